"""Interned strings, so that columns of text are columns of integers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import count, islice
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array, distinct_rows

MISSING = -1
_UNKNOWN = -2
_PAIRS_KEPT = 1 << 14
MOST_TEXTS_REUSED = 100_000


class Strings:
    """Gives each text a code. `_` and the empty text are missing."""

    def __init__(self) -> None:
        self.texts = ["_"]
        self._codes = defaultdict(count(1).__next__, {"_": MISSING, "": MISSING})
        self._results: dict[Hashable, Array] = {}
        self._members: dict[frozenset[str], Array] = {}
        self._pair_tests: dict[Hashable, Callable[[int], bool]] = {}
        self.notes: dict[Hashable, Any] = {}
        """Where others keep what they have worked out about these codes."""

    def code(self, text: str) -> int:
        return self._codes.get(text) or int(self.codes([text])[0])

    def codes(self, texts: Collection[str]) -> Array:
        codes = np.fromiter(map(self._codes.__getitem__, texts), np.intp, len(texts))
        if new := len(self._codes) - len(self.texts) - 1:
            self.texts += list(islice(reversed(self._codes), new))[::-1]
        return codes

    def text(self, code: int) -> str:
        return "_" if code == MISSING else self.texts[code]

    def decode(self, codes: Array) -> list[str]:
        texts = self.texts
        return [texts[code] if code >= 0 else "_" for code in codes.tolist()]

    def apply(self, key: Hashable, function: Callable[[str], int], codes: Array) -> Array:
        """Map texts to integers of -1 or more, calling `function` once for each distinct text."""
        return self._remembered(key, function, codes, MISSING, np.int32)

    def convert(self, key: Hashable, function: Callable[[str], str], codes: Array) -> Array:
        return self._remembered(key, function, codes, MISSING, np.intp, gives_text=True)

    def test(self, key: Hashable, function: Callable[[str], bool], codes: Array) -> Array:
        return self._remembered(key, function, codes, False, np.int8).view(bool)

    def test_pairs(self, test: Callable[[str, str], bool], left: Array, right: Array) -> Array:
        """A row at a time, so for few rows. The latest results are kept."""
        if test not in self._pair_tests:
            self._pair_tests[test] = lru_cache(_PAIRS_KEPT)(partial(_test_packed, test, self.texts))
        pairs = (left << 32 | right - MISSING).tolist()
        return np.fromiter(map(self._pair_tests[test], pairs), bool, len(pairs))

    def among(self, members: frozenset[str], codes: Array) -> Array:
        known = self._members.get(members)
        if known is None:
            known = self._members[members] = self._mark(members)
        return known.take(codes, mode="clip") if known.ndim else codes == known

    def _mark(self, members: frozenset[str]) -> Array:
        """The code of a sole member, or a flag for each code. No text has the first code or a later one."""
        codes = self.codes(members)
        codes = codes[codes != MISSING]
        if len(codes) == 1:
            return codes.reshape(())
        is_member = np.zeros(len(self.texts) + 1, bool)
        is_member[codes] = True
        return is_member

    def lower(self, codes: Array) -> Array:
        return self.convert("lower", str.lower, codes)

    def _remembered(
        self,
        key: Hashable,
        function: Callable[[str], Any],
        codes: Array,
        missing: int,
        dtype: type,
        gives_text: bool = False,
    ) -> Array:
        results = self._results.get(key)
        if results is None or len(results) <= len(self.texts):
            grown: Array = np.full(len(self.texts) * 5 // 4 + 256, _UNKNOWN, dtype)
            if results is not None:
                grown[: len(results) - 1] = results[:-1]
            grown[MISSING] = missing
            results = self._results[key] = grown
        found = results.take(codes)
        # Each unknown result has this byte, and to look for it is quicker than to compare.
        if _UNKNOWN & 0xFF in found.tobytes() and len(unknown := codes[found == _UNKNOWN]):
            distinct = distinct_rows(unknown, len(results))
            computed = list(map(function, map(self.texts.__getitem__, distinct.tolist())))
            results[distinct] = self.codes(computed) if gives_text else computed
            return results.take(codes)
        return found


def _test_packed(test: Callable[[str, str], bool], texts: list[str], pair: int) -> bool:
    codes = pair >> 32, (pair & 0xFFFFFFFF) + MISSING
    return test(*["_" if code == MISSING else texts[code] for code in codes])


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
