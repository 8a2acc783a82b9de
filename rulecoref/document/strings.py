"""Interned strings, so that columns of text are columns of integers."""

from collections.abc import Callable, Hashable, Iterable

import numpy as np

from rulecoref.document.arrays import Array

MISSING = -1
_UNKNOWN = -2


class Strings:
    """Gives each text a code. `_` and the empty text are missing."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self._codes = {"_": MISSING, "": MISSING}
        self._results: dict[Hashable, Array] = {}

    def code(self, text: str) -> int:
        code = self._codes.get(text)
        if code is None:
            code = self._codes[text] = len(self.texts)
            self.texts.append(text)
        return code

    def codes(self, texts: Iterable[str]) -> Array:
        texts = list(texts)
        known = self._codes
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, range(len(self.texts), len(self.texts) + len(new)), strict=True))
        self.texts += new
        return np.fromiter(map(known.__getitem__, texts), np.intp, len(texts))

    def text(self, code: int) -> str:
        return "_" if code == MISSING else self.texts[code]

    def decode(self, codes: Array) -> list[str]:
        return list(map([*self.texts, "_"].__getitem__, codes.tolist()))

    def apply(
        self, key: Hashable, function: Callable[[str], int], codes: Array, missing: int = MISSING
    ) -> Array:
        """Map texts to integers of -1 or more, calling `function` once for each distinct text."""
        results = self._results.get(key)
        if results is None or len(results) <= len(self.texts):
            grown = np.full(len(self.texts) * 9 // 8 + 64, _UNKNOWN, np.int32)
            if results is not None:
                grown[: len(results) - 1] = results[:-1]
            grown[MISSING] = missing
            results = self._results[key] = grown
        found = results[codes]
        unknown = codes[found == _UNKNOWN]
        if len(unknown):
            results[unknown] = _UNKNOWN - 1
            distinct = (results < _UNKNOWN).nonzero()[0]
            results[distinct] = list(map(function, map(self.texts.__getitem__, distinct.tolist())))
            found = results[codes]
        return found

    def convert(self, key: Hashable, function: Callable[[str], str], codes: Array) -> Array:
        code = self.code
        return self.apply(key, lambda text: code(function(text)), codes).astype(np.intp)

    def test(self, key: Hashable, function: Callable[[str], bool], codes: Array) -> Array:
        return self.apply(key, function, codes, missing=0) > 0

    def lower(self, codes: Array) -> Array:
        return self.convert("lower", str.lower, codes)
