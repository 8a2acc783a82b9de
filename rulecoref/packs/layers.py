"""Read a pack's files, and merge them with those it extends, a scheme and relation files."""

import copy
import os
import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from rulecoref.errors import UserError, error_at, suggest
from rulecoref.formats.files import decode
from rulecoref.packs.faults import Faults
from rulecoref.packs.finding import BASE_PACK, PACK_FILE, find_pack
from rulecoref.packs.schema import validate
from rulecoref.packs.yaml_file import parse_yaml
from rulecoref.resources import DATA, LANGUAGES
from rulecoref.rules.source import Written, fault

DEFAULT_SCHEME = "default"
MAX_FILE_BYTES = 50_000_000
MAX_CHAINED_FILES = 30
# Where a rule may be written alone, for short, and the key that it then stands for.
_SHORTHAND: dict[tuple[str, ...], str] = {
    ("classes",): "when",
    ("definitions",): "when",
    ("relations",): "when",
    ("constraints",): "never",
    ("pronoun_resolution", "preferences"): "value",
    ("gate", "evidence"): "when",
    **{("mentions", part): "when" for part in ("heads", "cut", "drop", "hide")},
}
RULE_SECTIONS = {*_SHORTHAND, ("enrich",)} - {("classes",), ("definitions",)}

Fragment = dict[str, Any]


class Layers:
    """`merged` is the pack as one fragment. `files` holds a checksum of each file that it came from."""

    def __init__(
        self, folder: Path, scheme: str, relation_files: Sequence[Path], faults: Faults = None
    ) -> None:
        self._faults = faults
        self.files: dict[str, int] = {}
        self.folders: list[Path] = []
        layers = self._pack(folder)
        for path in relation_files:
            layers.append(self._fragments(path, None, ()))
        self.schemes: Fragment = {DEFAULT_SCHEME: {}}
        for layer in layers:
            for fragment in layer:
                for name, overlay in fragment.get("schemes", {}).items():
                    about = {key: overlay[key] for key in ("description", "extends") if key in overlay}
                    self.schemes[name] = self.schemes.get(name, {}) | about
        lineage = self._lineage(scheme)
        self.scheme = str(lineage[-1])
        self.merged: Fragment = {}
        self.stages: list[Fragment] = []
        """The pack as it stands after each layer."""
        self.layer_of = {
            cast(Written, key).path: at for at, layer in enumerate(layers) for one in layer for key in one
        }
        # Each layer takes its own part of the scheme, so that a later layer has the last word.
        for layer in layers:
            overlays = [
                one["schemes"][name] for name in lineage for one in layer if name in one.get("schemes", {})
            ]
            for fragment in layer:
                self._add(fragment)
            for overlay in overlays:
                self._add({key: value for key, value in overlay.items() if key != "description"})
            self.stages.append(dict(self.merged))

    def _lineage(self, scheme: str) -> list[str]:
        name = next((known for known in self.schemes if known.lower() == scheme.lower()), None)
        if name is None:
            raise UserError(f"this pack has no scheme {scheme!r}.{suggest(scheme, map(str, self.schemes))}")
        lineage = [name]
        while parent := self.schemes[lineage[0]].get("extends"):
            if parent not in self.schemes:
                raise fault(
                    parent, f"unknown scheme {str(parent)!r}.{suggest(parent, map(str, self.schemes))}"
                )
            if parent in lineage:
                raise fault(parent, "these schemes extend each other in a cycle")
            lineage.insert(0, parent)
        return lineage

    def _pack(self, folder: Path) -> list[list[Fragment]]:
        self.folders.append(folder)
        fragments = self._fragments(folder / PACK_FILE, None, ())
        if folder.resolve() == (LANGUAGES / BASE_PACK).resolve():
            return [fragments]
        parent = fragments[-1].get("extends", BASE_PACK)
        try:
            parent_folder, _ = find_pack(parent, folder)
        except UserError as error:
            raise fault(parent, str(error)) from None
        if parent_folder in self.folders:
            raise fault(parent, "these packs extend each other in a cycle")
        if len(self.folders) > MAX_CHAINED_FILES:
            raise fault(parent, f"over {MAX_CHAINED_FILES} packs extend each other")
        return [*self._pack(parent_folder), fragments]

    def _fragments(self, path: Path, named_by: Written | None, within: tuple[str, ...]) -> list[Fragment]:
        """What a file includes, and then the file itself."""
        real = os.path.realpath(path)
        if real in within:
            raise fault(named_by, "these files include each other in a cycle")
        if named_by is not None and real in self.files:
            return []
        if len(within) > MAX_CHAINED_FILES:
            raise fault(named_by, f"includes are nested deeper than the limit of {MAX_CHAINED_FILES} files")
        data = parse_yaml(self._read(path, named_by), str(path))
        validate(data, str(path), self._faults)
        fragments = []
        for name in _as_list(data.get("include", [])):
            beside = path.parent / name
            is_shipped = name.startswith("relations/") and not os.path.exists(beside)
            fragments += self._fragments(DATA / name if is_shipped else beside, name, (*within, real))
        return [*fragments, data]

    def _read(self, path: Path, named_by: Written | None) -> str:
        try:
            if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
                reason = f"it is over {MAX_FILE_BYTES:,} bytes" if path.is_file() else "there is no such file"
                raise OSError(0, reason)
            data = path.read_bytes()
        except OSError as error:
            message = f"cannot read {path}: {error.strerror}"
            raise (UserError(message) if named_by is None else fault(named_by, message)) from None
        self.files[str(path.resolve())] = zlib.crc32(data)
        # CoNLL-U is in NFC, and so the words that are to match it have to be.
        return unicodedata.normalize("NFC", decode(data, path))

    def _add(self, fragment: Fragment) -> None:
        for key, value in fragment.items():
            if key in ("lists", "tables"):
                section = self.merged[key] = dict(self.merged.get(key, {}))
                for name, given in value.items():
                    if key == "lists":
                        section[name] = self._extended(section.get(name, []), given)
                    else:
                        section[name] = self._table(section.get(name, {}), given)
            elif key == "pronouns":
                self.merged[key] = self._extended(self.merged.get(key, []), value)
            elif key not in ("include", "schemes", "extends"):
                self.merged[key] = _merge(self.merged.get(key), value, (key,))

    def _lines(self, name: Written) -> list[tuple[Path, int, str]]:
        path = Path(name.path).parent / name
        lines = enumerate(self._read(path, name).splitlines(), 1)
        return [(path, number, text) for number, line in lines if (text := line.strip()) and text[0] != "#"]

    def _extended(self, earlier: list[Any], given: Any) -> list[Any]:
        given = {"items": given} if isinstance(given, list) else given
        items = [_cell(text) for name in _as_list(given.get("file", [])) for _, _, text in self._lines(name)]
        return ([] if given.get("replace") else earlier) + items + given.get("items", [])

    def _table(self, earlier: dict[str, str], given: Fragment) -> dict[str, str]:
        table = {} if given.get("replace") is True else dict(earlier)
        is_inline = given.keys().isdisjoint({"file", "items", "replace"})
        for name in _as_list(given.get("file", [])):
            for path, number, text in self._lines(name):
                cells = [_cell(cell) for cell in text.split("\t")]
                if len(cells) != 2:
                    raise error_at(
                        path, number, f"expected 2 columns separated by a tab, but found {len(cells)}"
                    )
                table[cells[0].lower()] = cells[1]
        entries = given if is_inline else given.get("items", {})
        return table | {key.lower(): str(value) for key, value in entries.items()}


def _cell(text: str) -> str:
    """Without the no-break spaces of a web page, or the quotes that a spreadsheet puts around it."""
    text = " ".join(text.split())
    return text[1:-1].replace('""', '"') if len(text) > 2 and text[0] == text[-1] == '"' else text


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _merge(earlier: Any, later: Any, keys: tuple[str, ...]) -> Any:
    if isinstance(later, str) and keys[:-1] in _SHORTHAND:
        later = {_SHORTHAND[keys[:-1]]: later}
    if keys[0] == "properties" and len(keys) == 2 and isinstance(later, list):
        later = {"values": later}
    if isinstance(later, dict):
        merged = dict(earlier) if isinstance(earlier, dict) else {}
        if later.get("replace") is True:
            # Rules are only switched off, because other rules may name them.
            kept = merged if keys in RULE_SECTIONS else {}
            merged = {
                name: rule if name in later else rule | {"enabled": False} for name, rule in kept.items()
            }
        if "examples" not in later and "inherited" not in str(
            later.get("when", later.get("never", "inherited"))
        ):
            merged.pop("examples", None)  # They were written for the rule that this one replaces.
        for key, value in later.items():
            if key == "replace" and keys == ("attributes",):
                raise fault(key, "attributes cannot say 'replace'. Each one replaces the one of its name.")
            if key != "replace" or not isinstance(value, bool):
                merged[key] = _merge(merged.get(key), value, (*keys, key))
        return merged
    if isinstance(later, list) and keys[0] in ("tags", "properties"):
        return (earlier or []) + later
    if isinstance(later, list):
        spliced = [] if earlier is None else _as_list(earlier)
        return [item for given in later for item in (spliced if given == "inherited" else [given])]
    if isinstance(later, Written):
        later = copy.copy(later)
        later.inherited = earlier
    return later


def enabled(section: Fragment) -> list[tuple[str, Fragment]]:
    return [(name, entry) for name, entry in section.items() if entry.get("enabled", True)]
