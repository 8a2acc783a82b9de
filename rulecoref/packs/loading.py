"""Load a pack, from the cache if none of its files has changed."""

import contextlib
import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from rulecoref.errors import UserError, notices
from rulecoref.formats.files import PathLike, open_output
from rulecoref.packs.faults import Faults
from rulecoref.packs.finding import find_pack, known_languages
from rulecoref.packs.pack import Pack
from rulecoref.resources import GRAMMARS, PACKAGE

if TYPE_CHECKING:
    from rulecoref.packs.namespace import Namespace

MAX_CACHED_PACKS = 200


def load_pack(lang: PathLike, scheme: str | None = None, relations: Sequence[PathLike] = ()) -> Pack:
    folder, fallback = find_pack(os.fspath(lang))
    scheme = scheme or "default"
    request = json.dumps([str(folder), scheme, [os.path.realpath(path) for path in relations]])
    entry = cache_folder() / f"{folder.name[:40]}-{zlib.crc32(request.encode()):08x}.json"
    pack = _read_cached(entry, request)
    if pack is None:
        pack, _, files = compile_pack(folder, scheme, relations)
        _write_cached(entry, request, files, pack)
    if fallback:
        pack.language, pack.name = fallback, known_languages()[0][fallback]
        notices.warning(f"{pack.name} has no pack of its own, so the base pack, ud, is used.")
    return pack


def compile_pack(
    folder: Path, scheme: str = "default", relations: Sequence[PathLike] = (), faults: Faults = None
) -> tuple[Pack, "Namespace", dict[str, int]]:
    """The pack, a namespace to compile more rules in, and the checksums of its files.

    With a list as `faults`, a faulty rule is noted there and left out, so the pack is fit only for
    running the examples of the rest. A file that cannot be read or has the wrong shape still raises.
    """
    from rulecoref.packs.building import build_pack
    from rulecoref.packs.layers import Layers
    from rulecoref.packs.namespace import Namespace

    layers = Layers(folder, scheme, [Path(path) for path in relations], faults)
    names = Namespace(layers.stages, layers.layer_of)
    return build_pack(layers, names, faults), names, layers.files


def cache_folder() -> Path:
    return Path(os.environ.get("RULECOREF_CACHE") or user_cache_path("rulecoref"))


def _compiler_version() -> int:
    folders = (PACKAGE / "rules", PACKAGE / "packs", GRAMMARS)
    files = [entry for folder in folders for entry in os.scandir(folder) if entry.is_file()]
    return zlib.crc32(str(sorted((entry.path, entry.stat().st_mtime_ns) for entry in files)).encode())


def _read_cached(entry: Path, request: str) -> Pack | None:
    try:
        header, _, body = entry.read_bytes().partition(b"\n")
        asked, version, checksum, files = json.loads(header)
        is_current = (asked, version, checksum) == (request, _compiler_version(), zlib.crc32(body))
        if is_current and all(zlib.crc32(Path(path).read_bytes()) == known for path, known in files.items()):
            return Pack.from_json(body)
    except (OSError, ValueError, TypeError, AttributeError):
        pass
    return None


def _write_cached(entry: Path, request: str, files: dict[str, int], pack: Pack) -> None:
    body = pack.to_json().encode()
    header = json.dumps([request, _compiler_version(), zlib.crc32(body), files]).encode()
    # Without a cache, each run only takes longer.
    with contextlib.suppress(OSError, UserError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with open_output(entry) as stream:
            stream.write(header + b"\n" + body)
        for old in sorted(entry.parent.glob("*-????????.json"), key=os.path.getmtime)[:-MAX_CACHED_PACKS]:
            old.unlink()
