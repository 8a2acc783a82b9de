"""Run steps for many bindings of their variables at once."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.rules.steps import Step
from rulecoref.rules.values import has_any, missing_values

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

FEW_ROWS = 1500
"""Up to this many, a call costs more than its rows do, so it pays to share one call among all."""
_DEAR = "mention.text"
"""One row that needs this has the whole batch's text laid out, so no row reads it in vain."""
_BOOL = np.dtype(bool)


class Scope(dict[Step, Any]):
    """Rows that bind a rule's variables. `scope[step]` has a value for each, and is not to be changed."""

    __slots__ = ("frame", "columns", "strings", "bindings", "size", "absent", "_known", "_all")

    def __init__(self, frame: "Frame", bindings: dict[str, Array], size: int) -> None:
        self.frame, self.bindings, self.size, self.absent = frame, bindings, size, frame.absent_cues
        self.columns, self.strings = frame.columns, frame.strings
        self._known: dict[Step, int] = {}
        self._all = int.from_bytes(b"\1" * size) if size <= FEW_ROWS else 0

    def __missing__(self, step: Step) -> Any:
        is_void = step.needs & self.absent or not self.size
        found = self[step] = missing_values(step.type, self.size) if is_void else step.run(self, step)
        return found

    def holds(self, test: Step) -> Array:
        """The values of `and`, `or` or `not`."""
        if self._all:
            return _mask(self.flags(test), self.size)
        if test.op == "not":
            return ~self[test.args[0]]
        if test.op == "and":
            return has_any(self.select(test), self.size)
        holds = self[test.args[0]].copy()
        for clause in test.args[1:]:
            holds[self.select(clause, (~holds).nonzero()[0])] = True
        return holds

    def at(self, step: Step, rows: Array) -> Any:
        """The values at some rows, which are distinct and in order."""
        if len(rows) == self.size:
            return self[step]
        if len(rows) and (step in self or (self._all and _DEAR not in step.reads)):
            return self[step].take(rows)
        bindings = {name: self.bindings[name].take(rows) for name in step.free}
        return Scope(self.frame, bindings, len(rows))[step]

    def select(self, test: Step, rows: Array | None = None) -> Array:
        """The rows, among `rows` or all, where a test holds. A clause meets only those still in play."""
        if self._all and rows is None:
            flags = self._passing(test, self._all)
            return _mask(flags, self.size).nonzero()[0] if flags else NO_ROWS
        for clause in test.args if test.op == "and" else (test,):
            if rows is None:
                rows = self[clause].nonzero()[0]
            elif len(rows):
                rows = rows.compress(self.at(clause, rows))
        assert rows is not None
        return rows

    def cases(self, tests: tuple[Step, ...]) -> Iterator[tuple[int, Array]]:
        """The number of each test that is the first to hold for some rows, and those rows."""
        if self._all:
            wanted = self._all
            for number, test in enumerate(tests):
                if wanted and (flags := self._passing(test, wanted)):
                    wanted ^= flags
                    yield number, _mask(flags, self.size).nonzero()[0]
            return
        is_open = np.ones(self.size, bool)
        for number, test in enumerate(tests):
            if len(rows := self.select(test, is_open.nonzero()[0])):
                is_open[rows] = False
                yield number, rows

    def flags(self, test: Step) -> int:
        """Of few rows, those where a test holds."""
        if test not in self._known:
            self._known[test] = self._passing(test, self._all)
        return self._known[test]

    def _passing(self, test: Step, wanted: int) -> int:
        """A set of few rows is an integer with a byte for each, which is far quicker than an array."""
        op, known = test.op, self._known
        if test.needs & self.absent:
            return 0
        if op == "and":
            for clause in test.args:
                wanted = wanted & known[clause] if clause in known else self._passing(clause, wanted)
                if not wanted:
                    break
            return wanted
        if op == "or":
            left = wanted
            for clause in test.args:
                left ^= left & known[clause] if clause in known else self._passing(clause, left)
                if not left:
                    break
            return wanted ^ left
        if op == "not":
            return wanted ^ self._passing(test.args[0], wanted)
        if test not in known:
            if _DEAR in test.reads and wanted != self._all:
                rows = _mask(wanted, self.size).nonzero()[0]
                return _flags(has_any(rows.compress(self.at(test, rows)), self.size))
            whole = self.frame.memories[test.memory].whole if op == "remembered" else None
            if whole is None or not test.args[0].is_span:
                known[test] = _flags(test.run(self, test))
            elif (flags := whole.flags(test.value)) and not (whole is self and test.args[0].op == "variable"):
                known[test] = _flags(_mask(flags, whole.size + 1)[self[test.args[0]]])
            else:
                known[test] = flags
        return wanted & known[test]


def _flags(mask: Array) -> int:
    return int.from_bytes(mask.tobytes(), "little")


def _mask(flags: int, size: int) -> Array:
    return np.frombuffer(flags.to_bytes(size, "little"), _BOOL)
