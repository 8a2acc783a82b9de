"""The text that a parser is shown, so that the way a file was saved cannot change its trees."""

import re
import unicodedata
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array

_UNSEEN = re.compile("\r(?=\n)|\ufeff")


class ShownText:
    """It has no CR and no BOM, and its accents are composed."""

    def __init__(self, original: str) -> None:
        self._removed = [match.start() - count for count, match in enumerate(_UNSEEN.finditer(original))]
        self.text = _UNSEEN.sub("", original).replace("\r", "\n")
        # Where each composed letter ends, and by how much the text has shrunk before each, and after all.
        self._letter_ends: list[int] = []
        self._shrunk = [0]
        if not unicodedata.is_normalized("NFC", self.text):
            import regex

            self.text = regex.sub(r"\X", self._composed, self.text)

    def _composed(self, letter: Any) -> str:
        composed = unicodedata.normalize("NFC", letter[0])
        saved = len(letter[0]) - len(composed)
        if saved > 0:
            self._shrunk.append(self._shrunk[-1] + saved)
            self._letter_ends.append(letter.end() - self._shrunk[-1])
        # A few letters grow instead, and a word that began inside one would have no place in the original.
        return composed if saved >= 0 else str(letter[0])

    def in_original(self, offsets: Array) -> Array:
        """The start and end of each word, from those in `text`."""
        starts, ends = (
            offsets + np.take(self._shrunk, np.searchsorted(self._letter_ends, offsets, "right"))
        ).T
        starts += np.searchsorted(self._removed, starts, "right")
        ends += np.searchsorted(self._removed, ends, "left")
        return np.column_stack((starts, ends))
