"""The lines of a CoNLL-U batch, indexed so that a column is read without a loop over words."""

import re
from functools import cached_property

import numpy as np

from rulecoref.document.arrays import Array, number_distinct, offsets_of, scramble, starts_run
from rulecoref.document.corpus import Corpus, SourceDocument
from rulecoref.errors import UserError, error_at
from rulecoref.formats.files import decode

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
_TRAILING_BLANKS = re.compile(rb"^((?:[^#\n][^\n]*)?[^#\s])?[ \t]+$", re.MULTILINE)
_TWO_NUMBERS = re.compile(rb"(\d{1,6})([-.])(\d{1,6})")
_BLOCK = 16
_EITHER_CASE = 0xDF
_FEW_RANGES = 100
_PADDING = b"\0" * _BLOCK
_MASKS = (np.tri(_BLOCK + 1, _BLOCK, -1, np.uint8) * np.uint8(255)).view(f"V{_BLOCK}").ravel()


class ConlluLines:
    """Node lines are words, empty nodes and multi-word tokens. Rows are the first two."""

    def __init__(self, documents: list[SourceDocument]) -> None:
        self.documents = documents
        parts = [_with_blank_line(document.data) for document in documents]
        self._index(parts)
        last_bytes = self.bytes[self.line_ends[~self.is_comment] - 1]
        if ((last_bytes == ord(" ")) | (last_bytes == ord("\t"))).any():
            self._index([_TRAILING_BLANKS.sub(rb"\1", part) for part in parts])
        self._find_fields()
        self._number_nodes()

    def _index(self, parts: list[bytes]) -> None:
        for document, part in zip(self.documents, parts, strict=True):
            if not part.isascii():
                decode(part, document.path, document.line)
        self.data = b"".join([*parts, _PADDING])
        self.bytes = np.frombuffer(self.data, np.uint8)[: -len(_PADDING)]
        self.document_offsets = offsets_of(np.array([len(part) for part in parts], np.intp))
        controls = (self.bytes <= ord("\n")).nonzero()[0]
        kinds = self.bytes[controls]
        if (kinds < ord("\t")).any():
            controls, kinds = controls[kinds >= ord("\t")], kinds[kinds >= ord("\t")]
        self._separators = controls
        line_ends = (kinds == ord("\n")).nonzero()[0]
        self.line_ends = controls[line_ends]
        self.line_starts = np.concatenate(([0], self.line_ends + 1))[:-1]
        self._line_separators = np.concatenate(([0], line_ends + 1))
        self.is_blank = self.line_starts == self.line_ends
        self.is_comment = self.bytes[self.line_starts] == ord("#")

    def _find_fields(self) -> None:
        self.node_lines = (~(self.is_blank | self.is_comment)).nonzero()[0]
        counts = (self._line_separators[1:] - self._line_separators[:-1])[self.node_lines]
        for node in (counts != 10).nonzero()[0][:1]:
            raise self.node_error(node, f"expected 10 columns separated by tabs, but found {counts[node]}")
        self._first_tab = self._line_separators[self.node_lines]
        starts_sentence = starts_run(self.node_lines - np.arange(len(counts)))
        blanks_before = self.is_blank.cumsum()[self.node_lines]
        for node in (starts_sentence & ~starts_run(blanks_before)).nonzero()[0][:1]:
            message = "a comment follows a word. Leave a blank line between sentences."
            raise self.line_error(self.node_lines[node] - 1, message)
        self.node_sentence = starts_sentence.cumsum() - 1
        self.sentence_lines = self.node_lines[starts_sentence]

    def _number_nodes(self) -> None:
        self.node_ids = self.integers(ID)
        self.is_token = np.zeros(len(self.node_lines), bool)
        self.token_lasts: list[int] = []
        self.empty_ids: dict[int, tuple[int, int]] = {}
        others = (self.node_ids < 0).nonzero()[0]
        for node, text in zip(others.tolist(), self.slices(ID, ID, others), strict=True):
            found = _TWO_NUMBERS.fullmatch(text)
            if not found:
                message = f"bad id {text.decode()!r}: expected a number such as 3, 3-4 or 3.1"
                raise self.node_error(node, message)
            self.node_ids[node] = int(found[1])
            if found[2] == b"-":
                self.is_token[node] = True
                self.token_lasts.append(int(found[3]))
            else:
                self.empty_ids[node] = int(found[1]), int(found[3])
        self.row_nodes = (~self.is_token).nonzero()[0]

    def line_error(self, line: int, message: str) -> UserError:
        number = int(self.document_offsets.searchsorted(self.line_starts[line], "right")) - 1
        first_line = self.line_starts.searchsorted(self.document_offsets[number])
        document = self.documents[number]
        return error_at(document.path, document.line + int(line - first_line), message)

    def node_error(self, node: int, message: str) -> UserError:
        return self.line_error(self.node_lines[node], message)

    def row_error(self, row: int, message: str) -> UserError:
        return self.node_error(self.row_nodes[row], message)

    def bounds(self, first: int, last: int, nodes: Array | slice = slice(None)) -> tuple[Array, Array]:
        """Where the columns from `first` through `last` start and end in the data."""
        tab = self._first_tab[nodes]
        starts = (
            self.line_starts[self.node_lines[nodes]]
            if first == ID
            else self._separators[first - 1 :].take(tab) + 1
        )
        return starts, self._separators[last:].take(tab)

    def between(self, starts: Array, ends: Array) -> list[bytes]:
        data = self.data
        return [data[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]

    def slices(self, first: int, last: int, nodes: Array) -> list[bytes]:
        return self.between(*self.bounds(first, last, nodes))

    def distinct(self, starts: Array, ends: Array) -> tuple[list[str], Array]:
        """The texts of these ranges of the data, and which each has. Of many, hashing drops the repeats."""
        if len(starts) < _FEW_RANGES:
            texts = self._texts_between(starts, ends)
            return texts, np.arange(len(texts))
        blocks = np.ndarray(len(self.bytes) + 1, f"V{_BLOCK}", self.data, strides=(1,))
        hashes = np.zeros(len(starts), np.uint64)
        rows, positions, left = np.arange(len(starts)), starts, ends - starts
        while len(rows):
            parts = blocks[positions].view(np.uint64) & _MASKS.take(left, mode="clip").view(np.uint64)
            mixed = hashes[rows]
            for part in parts.reshape(len(rows), -1).T:
                mixed = scramble(mixed + part)
            hashes[rows] = mixed
            longer = (left > _BLOCK).nonzero()[0]
            rows, positions, left = rows[longer], positions[longer] + _BLOCK, left[longer] - _BLOCK
            if 0 < len(rows) < _FEW_RANGES:
                rests = self.between(positions, positions + left)
                known = {rest: number for number, rest in enumerate(rests, 1)}
                hashes[rows] += np.array([known[rest] for rest in rests], np.uint64)
                break
        numbers, firsts = number_distinct(hashes.view(np.int64))
        return self._texts_between(starts[firsts], ends[firsts]), numbers

    def _texts_between(self, starts: Array, ends: Array) -> list[str]:
        return b"\n".join(self.between(starts, ends)).decode().split("\n")[: len(starts)]

    def integers(self, column: int) -> Array:
        """A column of numbers for every node, with -1 for anything else."""
        starts, ends = self.bounds(column, column)
        lengths = ends - starts
        values = np.zeros(len(starts), np.intp)
        is_bad = (lengths == 0) | (lengths > 6)
        for place in range(min(int(lengths.max(initial=0)), 6)):
            longer = (lengths > place).nonzero()[0]
            digits = self.bytes[starts[longer] + place] - np.uint8(ord("0"))
            is_bad[longer[digits > 9]] = True
            values[longer] = values[longer] * 10 + digits
        values[is_bad] = -1
        return values

    def starts_with(self, positions: Array, prefix: bytes, fold_case: bool = False) -> Array:
        """Which of the positions, by their place in `positions`, hold `prefix`."""
        eights = np.ndarray(len(self.bytes) + 1, "<u8", self.data, strides=(1,))
        part = prefix[:8]
        mask = int.from_bytes([_EITHER_CASE if fold_case else 0xFF] * len(part), "little")
        found = (eights[positions] & np.uint64(mask) == int.from_bytes(part, "little") & mask).nonzero()[0]
        if len(prefix) > 8:
            found = found[self.starts_with(positions[found] + 8, prefix[8:], fold_case)]
        return found

    @cached_property
    def attributes(self) -> tuple[Array, Array, Array]:
        """The node, start and end of each item of every MISC column, in order."""
        misc_starts, misc_ends = self.bounds(MISC, MISC)
        bars = (self.bytes == ord("|")).nonzero()[0]
        first_bar = bars.searchsorted(misc_starts)
        counts = bars.searchsorted(misc_ends) - first_bar + 1
        offsets = offsets_of(counts)
        nodes = np.arange(len(counts)).repeat(counts)
        ends = np.append(bars, 0)[np.arange(len(nodes)) + (first_bar - offsets[:-1])[nodes]]
        ends[offsets[1:] - 1] = misc_ends
        starts = np.append(0, ends[:-1] + 1)[: len(ends)]
        starts[offsets[:-1]] = misc_starts
        return nodes, starts, ends

    @cached_property
    def _attribute_initials(self) -> Array:
        return self.bytes.take(self.attributes[1]) & _EITHER_CASE

    def attributes_with(self, prefix: bytes) -> Array:
        """Which of `attributes` start so, in any letter case."""
        likely = (self._attribute_initials == prefix[0] & _EITHER_CASE).nonzero()[0]
        return likely[self.starts_with(self.attributes[1][likely], prefix, fold_case=True)]

    def misc(self, key: str) -> tuple[Array, list[str], Array]:
        nodes, starts, ends = self.attributes
        prefix = key.encode() + b"="
        found = self.attributes_with(prefix)
        found = found[~self.is_token[nodes[found]]]
        return self.row_nodes.searchsorted(nodes[found]), *self.distinct(
            starts[found] + len(prefix), ends[found]
        )

    def layout(self, corpus: Corpus) -> tuple[list[str], Array]:
        from rulecoref.formats.conllu_text import lay_out

        return lay_out(self, corpus)


def _with_blank_line(data: bytes) -> bytes:
    return data if data.endswith(b"\n\n") else data + b"\n\n"
