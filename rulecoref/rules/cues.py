"""An index of a short text: which of its words have the tags and texts that rules ask for."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from threading import Lock
from typing import NamedTuple

from rulecoref.document.corpus import Corpus
from rulecoref.document.strings import MISSING, Strings

FEW_WORDS = 255
"""Up to this many, a byte can name a word, or none."""
ANY_ROW = 1
"""The cue that every step needs. Only a scope with no rows lacks it."""
EVERY_CUE = -1
_adding = Lock()


class View(NamedTuple):
    """The texts that a rule sees in one text of a column of the corpus."""

    column: str
    name: str
    texts: Callable[[str], list[str]]


class Cues:
    """A cue is a set of texts in a view. Each has a number, and a bit in a set of cues."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, frozenset[str]], int] = {}
        self.views: dict[str, dict[str, tuple[View, dict[str, int]]]] = {}
        """For each column, its views by name, each with the cues of each text."""
        self.of_column: dict[str, int] = {}

    def number(self, view: View, texts: frozenset[str]) -> int:
        with _adding:
            if (view.name, texts) not in self._numbers:
                number = self._numbers[view.name, texts] = len(self._numbers) + 1
                _, of_text = self.views.setdefault(view.column, {}).setdefault(view.name, (view, {}))
                for text in texts - {"_", ""}:
                    of_text[text] = of_text.get(text, 0) | 1 << number
                # Last, so that another thread never takes a cue for absent before it has its texts.
                self.of_column[view.column] = self.of_column.get(view.column, 0) | 1 << number
            return self._numbers[view.name, texts]


class _CuesOfCodes(dict[int, bytes]):
    """The cues of each text of a column, as `width` bytes."""

    def __init__(self, cues: Cues, column: str, strings: Strings) -> None:
        self.covered = cues.of_column[column]
        self.width = (self.covered.bit_length() + 7) // 8
        self._views, self._texts = list(cues.views[column].values()), strings.texts
        self[MISSING] = bytes(self.width)

    def __missing__(self, code: int) -> bytes:
        found = 0
        for view, of_text in self._views:
            for text in view.texts(self._texts[code]):
                found |= of_text.get(text, 0)
        return self.setdefault(code, (found & self.covered).to_bytes(self.width))


class CuedWords:
    """Of more than a few words, no cue is covered."""

    def __init__(self, cues: Cues, corpus: Corpus) -> None:
        self._cues = cues
        self.covered = self.absent = 0
        """The cues that were known when the words were read, and those of them that no word has."""
        self.rows: dict[str, tuple[bytes, int]] = {}
        """For each column, the cues of each word in turn, and how many bytes a word takes."""
        for column in list(cues.of_column):
            self.read(corpus, column)

    def read(self, corpus: Corpus, column: str) -> None:
        if len(corpus.parent) > FEW_WORDS or column not in self._cues.of_column:
            return
        notes, key = corpus.strings.notes, (self._cues, column)
        known = notes.get(key)
        if known is None or known.covered != self._cues.of_column[column]:
            known = notes[key] = _CuesOfCodes(self._cues, column, corpus.strings)
        rows = list(map(known.__getitem__, corpus.column(column).tolist()))
        self.rows[column] = b"".join(rows), known.width
        present = reduce(or_, map(int.from_bytes, set(rows)), 0)
        self.covered |= known.covered
        self.absent = (self.absent | known.covered) ^ present
