"""Interned strings, so that columns of text are columns of integers."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array, distinct_rows

MISSING = -1
_UNKNOWN = -2
MOST_TEXTS_REUSED = 100_000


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
        texts = self.texts
        return [texts[code] if code >= 0 else "_" for code in codes.tolist()]

    def apply(
        self, key: Hashable, function: Callable[[str], int], codes: Array, missing: int = MISSING
    ) -> Array:
        """Map texts to integers of -1 or more, calling `function` once for each distinct text."""
        return self._remembered(key, lambda texts: list(map(function, texts)), codes, missing, np.int32)

    def convert(self, key: Hashable, function: Callable[[str], str], codes: Array) -> Array:
        found = self._remembered(
            key, lambda texts: self.codes(map(function, texts)), codes, MISSING, np.int32
        )
        return found.astype(np.intp)

    def test(self, key: Hashable, function: Callable[[str], bool], codes: Array) -> Array:
        return self._remembered(key, lambda texts: list(map(function, texts)), codes, False, np.int8).view(
            bool
        )

    def lower(self, codes: Array) -> Array:
        return self.convert("lower", str.lower, codes)

    def _remembered(
        self, key: Hashable, compute: Callable[[Iterable[str]], Any], codes: Array, missing: int, dtype: type
    ) -> Array:
        results = self._results.get(key)
        if results is None or len(results) <= len(self.texts):
            grown: Array = np.full(len(self.texts) * 5 // 4 + 256, _UNKNOWN, dtype)
            if results is not None:
                grown[: len(results) - 1] = results[:-1]
            grown[MISSING] = missing
            results = self._results[key] = grown
        found = results[codes]
        places = (found == _UNKNOWN).nonzero()[0]
        if len(places):
            unknown = codes[places]
            distinct = distinct_rows(unknown, len(results))
            results[distinct] = compute(map(self.texts.__getitem__, distinct.tolist()))
            found[places] = results[unknown]
        return found


class StringsPool:
    """Lends one pack's `Strings` to a batch at a time, so that later batches reuse what is known of words."""

    def __init__(self) -> None:
        self._idle: list[Strings] = []

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return StringsPool, ()

    @contextmanager
    def borrow(self) -> Iterator[Strings]:
        try:
            strings = self._idle.pop()
        except IndexError:
            strings = Strings()
        yield strings
        if len(strings.texts) <= MOST_TEXTS_REUSED:
            self._idle.append(strings)
