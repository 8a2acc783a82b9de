"""Run steps for many bindings of their variables at once."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.rules.nodes import TEST
from rulecoref.rules.steps import Step
from rulecoref.rules.values import has_any, missing_values, with_missing

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

FEW_ROWS = 1500
"""Up to this many, a call costs more than its rows do, so it pays to share one call among all."""
_BOOL = np.dtype(bool)


class Scope(dict[Step, Any]):
    """Rows that bind a rule's variables. `scope[step]` has a value for each, and is not to be changed."""

    __slots__ = ("frame", "bindings", "size", "absent", "memory", "_flags", "_all")

    def __init__(self, frame: "Frame", bindings: dict[str, Array], size: int, memory: str = "") -> None:
        self.frame, self.bindings, self.size, self.absent = frame, bindings, size, frame.absent_cues
        self.memory = memory
        """The frame's memory that it stands for, by having all its rows."""
        self._flags: dict[Step, int] = {}
        self._all = int.from_bytes(b"\1" * size) if size <= FEW_ROWS else 0

    def __missing__(self, step: Step) -> Any:
        is_void = step.needs & self.absent or not self.size
        found = self[step] = missing_values(step.type, self.size) if is_void else step.run(self, step)
        return found

    def holds(self, test: Step) -> Array:
        """The values of `and`, `or` or `not`."""
        if self._all:
            return self._mask(self.flags(test))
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
        if len(rows) and (self._all or step in self):
            return self[step].take(rows)
        return Scope(self.frame, {name: self.bindings[name][rows] for name in step.free}, len(rows))[step]

    def select(self, test: Step, rows: Array | None = None) -> Array:
        """The rows, among `rows` or all, where a test holds. A clause meets only those still in play."""
        if self._all:
            wanted = (
                self._all if rows is None else int.from_bytes(has_any(rows, self.size).tobytes(), "little")
            )
            flags = self._passing(test, wanted)
            return self._mask(flags).nonzero()[0] if flags else NO_ROWS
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
                    yield number, self._mask(flags).nonzero()[0]
            return
        is_open = np.ones(self.size, bool)
        for number, test in enumerate(tests):
            if len(rows := self.select(test, is_open.nonzero()[0])):
                is_open[rows] = False
                yield number, rows

    def flags(self, test: Step) -> int:
        flags = self._flags[test] = self._passing(test, self._all)
        return flags

    def with_missing(self, step: Step) -> Any:
        """Of few rows: their values, and then a missing one."""
        if step.type == TEST:
            return np.frombuffer(self.flags(step).to_bytes(self.size + 1, "little"), _BOOL)
        return with_missing(self[step])

    def _mask(self, flags: int) -> Array:
        return np.frombuffer(flags.to_bytes(self.size, "little"), _BOOL)

    def _passing(self, test: Step, wanted: int) -> int:
        """A set of few rows is an integer with a byte for each, which is far quicker than an array."""
        flags = self._flags.get(test)
        if flags is not None:
            return flags & wanted
        if test.needs & self.absent:
            return 0
        op = test.op
        if op == "and":
            for clause in test.args:
                if not (wanted := self._passing(clause, wanted)):
                    break
            return wanted
        if op == "not":
            return wanted ^ self._passing(test.args[0], wanted)
        if op == "or":
            left = wanted
            for clause in test.args:
                if not (left := left ^ self._passing(clause, left)):
                    break
            return wanted ^ left
        if op == "remembered" and test.memory == self.memory and test.args[0].value in self.bindings:
            flags = self.flags(test.value)
        elif op == "remembered" and self.frame.memories[test.memory].is_never(test.value):
            flags = 0
        else:
            flags = int.from_bytes(test.run(self, test).tobytes(), "little")
        self._flags[test] = flags
        return flags & wanted
