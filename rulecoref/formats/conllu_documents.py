"""Split a CoNLL-U file into documents, without reading it whole."""

import re
from collections.abc import Iterator

import numpy as np

from rulecoref.document.corpus import SourceDocument
from rulecoref.formats.files import PathLike, read_blocks, stem_of

_BOM = b"\xef\xbb\xbf"
_NEWDOC = re.compile(rb"#(?<=\n#)[ \t]*(?i:newdoc)\b(?:[ \t]*(?i:id)[ \t]*=)?([^\n]*)")
_WORD_LINE = re.compile(rb"^[^#\s]", re.MULTILINE)


def read_documents(path: PathLike) -> Iterator[SourceDocument]:
    """Each document starts at the comments that hold a `# newdoc` with a new id."""
    line, count, identifier = 1, 0, b""
    pending = bytearray(b"\n")  # The leading line end lets one pattern find a comment on any line.

    def document(end: int) -> SourceDocument:
        name = identifier.decode(errors="replace") or stem_of(path) + (f"-{count + 1}" if count else "")
        return SourceDocument(bytes(memoryview(pending)[1:end]), name, str(path), line)

    for block in read_blocks(path):
        block = block.removeprefix(_BOM)
        if b"\r" in block:
            block = block.replace(b"\r\n", b"\n")
            if b"\n" not in block[:-1]:  # Lines that end in CR alone, which would pass for one comment.
                block = block.replace(b"\r", b"\n")
        position = len(pending) - 1
        pending += block
        while found := _NEWDOC.search(pending, position):
            position, new_identifier = found.end(), bytes(found[1].strip())
            if new_identifier and new_identifier == identifier:
                continue
            end = _comments_start(pending, found.start())
            if _WORD_LINE.search(pending, 0, end):
                yield (found_document := document(end))
                line += int(np.count_nonzero(np.frombuffer(found_document.data, np.uint8) == ord("\n")))
                count += 1
                del pending[1:end]
                position -= end - 1
            identifier = new_identifier
    if pending.strip():
        yield document(len(pending))


def _comments_start(data: bytearray, line_start: int) -> int:
    while line_start > 1:
        previous = data.rfind(b"\n", 0, line_start - 1) + 1
        if data[previous] != ord("#"):
            break
        line_start = previous
    return line_start
