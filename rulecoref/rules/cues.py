"""An index of a short text: which of its words have the tags and texts that rules ask for."""

from collections.abc import Callable, Hashable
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
    name: Hashable
    texts: Callable[[str], list[str]]


class Cue(NamedTuple):
    """A set of texts in a view."""

    bit: int
    """Its place in a set of cues."""
    column: str
    byte: int
    shift: int
    """The same place, in a set that is written as bytes."""


class Cues:
    """Those of one program's rules, added as each rule first runs."""

    def __init__(self) -> None:
        self._cues: dict[tuple[Hashable, frozenset[str]], Cue] = {}
        self.views: dict[str, dict[Hashable, tuple[View, dict[str, int]]]] = {}
        """For each column, its views by name, each with the cues of each text."""
        self.of_column: dict[str, int] = {}

    def add(self, view: View, texts: frozenset[str]) -> Cue:
        with _adding:
            if (view.name, texts) not in self._cues:
                number = len(self._cues) + 1
                cue = self._cues[view.name, texts] = Cue(1 << number, view.column, *divmod(number, 8))
                _, of_text = self.views.setdefault(view.column, {}).setdefault(view.name, (view, {}))
                for text in texts - {"_", ""}:
                    of_text[text] = of_text.get(text, 0) | cue.bit
                # Last, so that another thread never takes a cue for absent before it has its texts.
                self.of_column[view.column] = self.of_column.get(view.column, 0) | cue.bit
            return self._cues[view.name, texts]


class _CuesOfCodes(dict[int, bytes]):
    """The cues of each text of a column, as `width` bytes."""

    def __init__(self, cues: Cues, column: str, strings: Strings) -> None:
        self.covered = cues.of_column[column]
        self.width = (self.covered.bit_length() + 7) // 8
        self._views, self._texts = list(cues.views[column].values()), strings.texts
        self._rows: dict[int, bytes] = {}
        self.cues_in: dict[bytes, int] = {}
        self[MISSING] = self._row(0)

    def _row(self, found: int) -> bytes:
        """Few rows differ, and shared ones stay in the processor's cache."""
        if found not in self._rows:
            row = self._rows[found] = found.to_bytes(self.width, "little")
            self.cues_in[row] = found
        return self._rows[found]

    def __missing__(self, code: int) -> bytes:
        found = 0
        for view, of_text in self._views:
            for text in view.texts(self._texts[code]):
                found |= of_text.get(text, 0)
        return self.setdefault(code, self._row(found & self.covered))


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
        present = reduce(or_, map(known.cues_in.__getitem__, set(rows)), 0)
        self.covered |= known.covered
        self.absent = (self.absent | known.covered) ^ present
