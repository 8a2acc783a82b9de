"""Opening input, and replacing output only once it is whole."""

import gzip
import os
import re
import sys
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO, cast

from rulecoref.errors import UserError, error_at

BLOCK_BYTES = 1 << 20
FORMAT_OF_SUFFIX = {
    ".conllu": "conllu",
    ".conll": "conll2012",
    ".json": "json",
    ".jsonl": "jsonlines",
    ".jsonlines": "jsonlines",
    ".ndjson": "jsonlines",
    ".html": "html",
    ".txt": "text",
}
_OPENINGS = {
    "conll2012": rb"#\s*(?i:begin\s+document)\b",
    "conllu": rb"# ?(?:newdoc\b|sent_id ?=|global\.\w+ ?=)|(?:#.*\n\s*+)*+[01][-.\d]*(?:\t.*?){6}",
    "jsonlines": rb'\{\s*"',
}
_GZIP_OPENING = b"\x1f\x8b"

PathLike = str | os.PathLike[str]


def _is_compressed(path: PathLike) -> bool:
    return Path(path).suffix.lower() == ".gz"


def _uncompressed(path: PathLike) -> Path:
    return Path(path).with_suffix("") if _is_compressed(path) else Path(path)


def format_of(path: PathLike) -> str | None:
    return FORMAT_OF_SUFFIX.get(_uncompressed(path).suffix.lower())


def stem_of(path: PathLike) -> str:
    stem = "stdin" if os.fspath(path) == "-" else _uncompressed(path).stem
    return os.fsencode(stem).decode(errors="replace")


def read_blocks(path: PathLike) -> Iterator[bytes]:
    """The bytes of a file, or of standard input for `-`, in blocks of whole lines."""
    if isinstance(path, Peeked):
        yield from path.blocks
        return
    lines = 1
    try:
        with ExitStack() as stack:
            opener = gzip.open if _is_compressed(path) else open
            stream = sys.stdin.buffer if path == "-" else stack.enter_context(opener(path, "rb"))
            while block := stream.read(BLOCK_BYTES):
                block += stream.readline()
                if _is_compressed(path):
                    lines += block.count(b"\n")
                yield block
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise error_at(
            path, lines, f"the gzip file is cut off or damaged after this line ({error})"
        ) from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None


class Peeked:
    """Stands for a file whose first block has been looked at, since a pipe can be read only once."""

    def __init__(self, path: PathLike) -> None:
        self.name, blocks = os.fspath(path), read_blocks(path)
        self.head = next(blocks, b"")
        self.blocks = chain([self.head], blocks)
        if self.head.startswith(_GZIP_OPENING):
            raise UserError(f"{self}: this is compressed. Unpack it, or give a file whose name ends in .gz.")

    def seen_format(self) -> str | None:
        """The format that the first lines show, if they show one."""
        head = self.head.removeprefix(BOM_UTF8).lstrip()[:20_000]
        return next((name for name, opening in _OPENINGS.items() if re.match(opening, head)), None)

    def __fspath__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return "stdin" if self.name == "-" else self.name


def read_lines(path: PathLike) -> Iterator[tuple[int, bytes]]:
    """Each line with its number, and without its line end."""
    return enumerate((line for block in read_blocks(path) for line in block.splitlines()), 1)


def decode(data: bytes, path: PathLike, first_line: int = 1) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = first_line + error.object.count(b"\n", 0, error.start)
        byte = error.object[error.start]
        raise error_at(path, line, f"byte 0x{byte:02x} is not UTF-8. Save the file as UTF-8.") from None


def read_text(path: PathLike) -> str:
    """A whole file, less its BOM, with its line ends as they are."""
    return decode(b"".join(read_blocks(path)), path)


@contextmanager
def open_output(path: PathLike | None) -> Iterator[BinaryIO]:
    """Standard output, or a file that takes the place of `path` only if the block succeeds."""
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    is_device = os.path.exists(path) and not os.path.isfile(path)
    target = Path(path if is_device else os.path.realpath(path))
    draft = target if is_device else target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.part")
    try:
        with ExitStack() as stack:
            stream: BinaryIO = stack.enter_context(open(draft, "wb" if is_device else "xb"))
            if target.is_file():
                os.chmod(draft, target.stat().st_mode)
            if _is_compressed(path):
                stream = cast(BinaryIO, stack.enter_context(gzip.GzipFile("", "wb", 6, stream, mtime=0)))
            yield stream
        if not is_device:
            draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if not is_device and os.path.exists(draft):
            draft.unlink()
