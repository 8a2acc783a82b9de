"""What is known of the words, or of the mentions, so that no class or attribute is computed twice."""

from collections.abc import Set
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import Array, distinct_rows
from rulecoref.rules import scope
from rulecoref.rules import values as vectors
from rulecoref.rules.nodes import MENTION, item_type
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import LIST_COST, Step

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame


class Memory:
    """Of few rows, a rule is computed for all at once. Of many, only for those that are asked about."""

    def __init__(self, frame: "Frame", owner: str, count: int, size: int = 0) -> None:
        """Only the first `count` rows can be selected. With quotations, `size` is larger."""
        self._frame, self._owner, self._count = frame, owner, count
        self._size = size = size or count
        self.whole = Scope(frame, {owner: np.arange(size)}, size) if size <= scope.FEW_ROWS else None
        self._known: dict[Step, tuple[vectors.Values, Array | None]] = {}
        """Values that end in a missing one, and which of them are computed, unless all are."""
        self._asked: set[Step] = set()
        self._selected: dict[tuple[Step, ...], Array] = {}

    def recall(self, body: Step, rows: Array) -> Any:
        if self.whole is None and body not in self._asked:
            self._asked.add(body)
            # Many cheap rules are asked for only once, and to remember them costs more than to run them.
            if body.cost < LIST_COST and 0 < len(rows) <= self._size and self._are_present(rows):
                return Scope(self._frame, {self._owner: rows}, len(rows))[body]
        found, is_known = self._known.get(body) or self._begin(body)
        if is_known is not None and False in (were_known := is_known.take(rows)).tobytes():
            new = distinct_rows(rows.compress(~were_known), self._size)
            found = vectors.put(found, new, Scope(self._frame, {self._owner: new}, len(new))[body])
            is_known[new] = True
            self._known[body] = found, None if is_known.all() else is_known
        return found.take(rows)

    def _are_present(self, rows: Array) -> bool:
        return bool(rows.min() >= 0 and rows.max() < self._size)

    def _begin(self, body: Step) -> tuple[vectors.Values, Array | None]:
        if self.whole is not None:
            known = self._known[body] = vectors.with_missing(self.whole[body]), None
            return known
        return vectors.missing_values(body.type, self._size + 1), vectors.has_any(-1, self._size + 1)

    def select(self, test: Step, rows: Array | None) -> Array:
        """The rows, among `rows` or all, for which a test holds."""
        if self.whole is not None:
            if rows is not None:
                return rows[self.whole[test][rows]] if len(rows) else rows
            rows = self.whole.select(test)
            return rows if self._count == self._size else rows[rows < self._count]
        if rows is not None:
            return rows.take(Scope(self._frame, {self._owner: rows}, len(rows)).select(test))
        # Many rules begin with the same clauses.
        rows, clauses = np.arange(self._count), test.args if test.op == "and" else (test,)
        for length, clause in enumerate(clauses, 1):
            if len(rows) and clauses[:length] not in self._selected:
                self._selected[clauses[:length]] = self.select(clause, rows)
            rows = self._selected.get(clauses[:length], rows)
        return rows

    def forget(self) -> None:
        for kept in (self._known, self._asked, self._selected):
            kept.clear()
        if self.whole is not None:
            self.whole.clear()
            self.whole.known.clear()
            self.whole.absent = self.whole.cued.absent

    def adopt(self, other: "Memory", stale: Set[str], rows: Array) -> None:
        """Keep what reads no stale field. `rows` are the other's numbers for ours, and then for none."""
        if self.whole is None:
            for step, (found, is_known) in other._known.items():
                if stale.isdisjoint(step.reads) and item_type(step.type) != MENTION:
                    self._asked.add(step)
                    self._known[step] = found.take(rows), None if is_known is None else is_known[rows]
