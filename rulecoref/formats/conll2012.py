"""Read CoNLL-2012: the shared task's columns, or only number, token and coreference."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain

from rulecoref.errors import UserError, error_at
from rulecoref.formats.files import PathLike, decode, read_lines, stem_of
from rulecoref.formats.tokenized import Span, TokenizedDocument, speaker_of

_BOUNDARY = re.compile(r"#\s*(begin|end)\s+document\b(.*)", re.IGNORECASE)
_NAME = re.compile(r"\(?(.*?)\)?;?(?:\s*\bpart\s+(\d+))?", re.IGNORECASE)
_BRACKET = re.compile(r"(\()?([^()|]+)(\))?|([()])")
_LAST_MARK = re.compile(r"\t(?:\(\d++\)?\|?|\d++\)\|?)+$")
_NO_MARK = ("", "-", "_", "*")
_WORD, _SPEAKER = 3, 9


def read_conll2012(
    path: PathLike, skip: Callable[[UserError], None] | None = None
) -> Iterator[TokenizedDocument]:
    """With `skip`, the error of a bad document is handed to it, and the others are still read."""
    name, start, count = "", 0, 0
    lines: list[tuple[int, bytes]] = []
    for number, data in chain(read_lines(path), [(0, b"#end document")]):
        line = data.decode("utf-8-sig", "replace").strip(" ")
        if boundary := _BOUNDARY.match(line):
            if lines or start:
                count += 1
                found = _NAME.fullmatch(name)
                assert found
                identifier = found[1] or stem_of(path) + (f"-{count}" if count > 1 else "")
                document = TokenizedDocument(identifier, str(path), start or lines[0][0], part=found[2])
                try:
                    yield _fill(document, [(row, _columns(decode(text, path, row))) for row, text in lines])
                except UserError as error:
                    if skip is None:
                        raise
                    skip(error)
            lines = []
            name, start = (boundary[2].strip(), number) if boundary[1].lower() == "begin" else ("", 0)
        elif line.strip() and not line.startswith("#"):
            lines.append((number, data))


def _columns(line: str) -> list[str]:
    line = line.strip(" ")
    # Some files leave an unmarked last column empty, so only tabs after a mark are stray.
    if line.endswith("\t") and _LAST_MARK.search(line.rstrip()):
        line = line.rstrip()
    return line.split("\t") if "\t" in line else re.split(" +", line)


def _fill(document: TokenizedDocument, rows: list[tuple[int, list[str]]]) -> TokenizedDocument:
    previous = -1
    marks = []
    for position, (line, columns) in enumerate(rows):
        is_short = len(columns) <= 3
        if len(columns) < 2 or not columns[0 if is_short else 2].strip().isdecimal():
            message = (
                "expected CoNLL-2012 columns: document, part, number, token, ..., coreference; "
                "or number, token, coreference"
            )
            raise error_at(document.path, line, message)
        if line != previous + 1:
            document.sentences.append([])
            has_speaker = len(columns) > _SPEAKER + 1
            document.speakers.append(speaker_of(columns[_SPEAKER].strip()) if has_speaker else None)
        previous, word = line, 1 if is_short else _WORD
        document.sentences[-1].append(columns[word].strip(" "))
        if len(columns) > word + 1 and (mark := columns[-1].strip()) not in _NO_MARK:
            marks.append((position, line, mark))
    document.chains = _read_chains(marks, document.path)
    return document


def _read_chains(marks: list[tuple[int, int, str]], path: str) -> list[list[Span]]:
    chains: dict[str, list[Span]] = defaultdict(list)
    unclosed: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for position, line, mark in marks:
        for opens, label, closes, _ in _BRACKET.findall(mark):
            if not opens and not closes:
                raise error_at(path, line, f"bad coreference column {mark!r}: expected (1, 1), (1) or -")
            if opens:
                unclosed[label].append((position, line))
            if closes:
                if not unclosed[label]:
                    raise error_at(path, line, f"unbalanced brackets: {label} closes but was never opened")
                chains[label].append((unclosed[label].pop()[0], position))
    for label, stack in unclosed.items():
        if stack:
            raise error_at(path, stack[0][1], f"unbalanced brackets: {label} is never closed")
    return sorted(sorted(spans) for spans in chains.values())
