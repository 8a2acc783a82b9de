"""Run steps for many bindings of their variables at once."""

from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.rules.cues import EVERY_CUE
from rulecoref.rules.flags import DEAR, as_mask, as_numbers
from rulecoref.rules.steps import Step
from rulecoref.rules.values import has_any, missing_values

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

FEW_ROWS = 1500
"""Up to this many, a call costs more than its rows do, so it pays to share one call among all."""
_from_bytes = int.from_bytes


class Scope(dict[Step, Any]):
    """Rows that bind a rule's variables. `scope[step]` has a value for each, and is not to be changed."""

    __slots__ = ("frame", "columns", "strings", "bindings", "size", "cued", "absent", "known", "every")

    def __init__(self, frame: "Frame", bindings: dict[str, Array], size: int) -> None:
        self.frame, self.bindings, self.size = frame, bindings, size
        self.columns, self.strings = frame.columns, frame.strings
        self.cued = frame.cued
        self.absent = self.cued.absent if size else EVERY_CUE
        self.known: dict[Step, int] = {}
        """Of few rows, those where each test holds. See `flags.py`."""
        self.every = _from_bytes(b"\1" * size) if size <= FEW_ROWS else 0

    def __missing__(self, step: Step) -> Any:
        if step.needs & self.absent:
            return missing_values(step.type, self.size)
        found = self[step] = step.run(self, step)
        return found

    def flags(self, test: Step) -> int:
        """Of few rows, those where a test holds."""
        if test in self.known:
            return self.known[test]
        flags = self.known[test] = 0 if test.needs & self.absent else test.passing(self, test, self.every)
        return flags

    def holds(self, test: Step) -> Array:
        """The values of `and`, `or` or `not`."""
        if self.every:
            return as_mask(self.flags(test), self.size)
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
        if len(rows) and (step in self or (self.every and DEAR not in step.reads)):
            return self[step].take(rows)
        return self.part(step, rows)[step]

    def part(self, step: Step, rows: Array) -> "Scope":
        """A scope for a step at some rows."""
        return Scope(self.frame, {name: self.bindings[name].take(rows) for name in step.free}, len(rows))

    def select(self, test: Step, rows: Array | None = None) -> Array:
        """The rows, among `rows` or all, where a test holds. A clause meets only those still in play."""
        if self.every and rows is None:
            return as_mask(flags, self.size).nonzero()[0] if (flags := self.flags(test)) else NO_ROWS
        if test.needs & self.absent:
            return NO_ROWS
        for clause in test.args if test.op == "and" else (test,):
            if rows is None:
                rows = self[clause].nonzero()[0]
            elif len(rows):
                rows = rows.compress(self.at(clause, rows))
        assert rows is not None
        return rows

    def cases(self, tests: tuple[Step, ...]) -> tuple[Array, list[int]]:
        """For each row, the number from 1 of the first test that holds, or 0. Also the numbers in use."""
        used = []
        if (wanted := self.every) and len(tests) < 256:
            known, absent, numbers = self.known, self.absent, 0
            for number, test in enumerate(tests, 1):
                if test.needs & absent:
                    continue
                if flags := wanted & known[test] if test in known else test.passing(self, test, wanted):
                    numbers += flags * number
                    used.append(number)
                    if not (wanted := wanted ^ flags):
                        break
            return as_numbers(numbers, self.size), used
        chosen = np.zeros(self.size, np.min_scalar_type(len(tests)))
        for number, test in enumerate(tests, 1):
            if len(rows := self.select(test, (chosen == 0).nonzero()[0])):
                chosen[rows] = number
                used.append(number)
        return chosen, used
