"""Which rules a short text cannot satisfy, since none of its words has the tag or form that they ask for."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

ANY_ROW = 1
"""The cue that every step needs. Only a scope with no rows lacks it."""
EVERY_CUE = -1
_adding = Lock()


class Cues:
    """A cue is a set of texts for one field of a word. Each has a bit, in any letter case."""

    def __init__(self) -> None:
        self._bits: dict[tuple[str, frozenset[str]], int] = {}
        self.of_field: dict[str, int] = {}
        self._of_text: dict[str, dict[str, int]] = {}

    def bit(self, field: str, texts: frozenset[str]) -> int:
        with _adding:
            if (field, texts) not in self._bits:
                bit = self._bits[field, texts] = ANY_ROW << len(self._bits) + 1
                of_text = self._of_text.setdefault(field, {})
                for text in map(str.lower, texts):
                    of_text[text] = of_text.get(text, 0) | bit
                # Last, so that another thread never takes a cue for absent before it has its texts.
                self.of_field[field] = self.of_field.get(field, 0) | bit
            return self._bits[field, texts]

    def absent(self, frame: "Frame", fields: Iterable[str]) -> int:
        """The bits of those cues of the fields that no word has."""
        absent, text = 0, frame.strings.texts.__getitem__
        for field in self.of_field.keys() & fields:
            bits, texts = self.of_field[field], map(text, set(frame.word_column(field).tolist()) - {-1})
            present = filter(None, map(self._of_text[field].get, map(str.lower, texts)))
            absent |= bits & ~reduce(or_, present, 0)
        return absent
