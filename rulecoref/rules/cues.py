"""Which rules a short text cannot satisfy, since none of its words has the tag or form that they ask for."""

from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

_adding = Lock()


class Cues:
    """A cue is a set of texts for one field of a word. Each has a bit, in any letter case."""

    def __init__(self) -> None:
        self._bits: dict[tuple[str, frozenset[str]], int] = {}
        self._of_field: dict[str, int] = {}
        self._of_text: dict[str, dict[str, int]] = {}

    def bit(self, field: str, texts: frozenset[str]) -> int:
        with _adding:
            if (field, texts) not in self._bits:
                bit = self._bits[field, texts] = 1 << len(self._bits)
                of_text = self._of_text.setdefault(field, {})
                for text in map(str.lower, texts):
                    of_text[text] = of_text.get(text, 0) | bit
                # Last, so that another thread never takes a cue for absent before it has its texts.
                self._of_field[field] = self._of_field.get(field, 0) | bit
            return self._bits[field, texts]

    def absent(self, frame: "Frame", known: dict[str, int]) -> int:
        """The bits of the cues that no word has. `known` keeps those of each field."""
        absent = 0
        for field, bits in list(self._of_field.items()):
            if field not in known:
                texts, of_text = frame.strings.texts, self._of_text[field]
                present = 0
                for code in set(frame.word_column(field).tolist()) - {-1}:
                    present |= of_text.get(texts[code].lower(), 0)
                known[field] = bits & ~present
            absent |= known[field]
        return absent
