"""Mentions as columns."""

from dataclasses import dataclass, field

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, starts_run


@dataclass
class Mentions:
    """Spans of corpus rows, ordered by head, and the longer first in a tie."""

    head: Array
    first: Array
    last: Array
    gapped: dict[int, list[int]] = field(default_factory=dict)
    """The rows of each discontinuous mention, which only gold annotation gives."""

    @classmethod
    def none(cls) -> "Mentions":
        return cls(NO_ROWS, NO_ROWS, NO_ROWS)

    def __len__(self) -> int:
        return len(self.head)

    def take(self, rows: Array) -> "Mentions":
        gapped = {}
        if self.gapped:
            gapped = {new: self.gapped[old] for new, old in enumerate(rows.tolist()) if old in self.gapped}
        return Mentions(self.head[rows], self.first[rows], self.last[rows], gapped)

    def ordered(self) -> "Mentions":
        """In order, and without repeats."""
        order = np.lexsort((self.first, self.first - self.last, self.head))
        is_new = np.zeros(len(order), bool)
        for column in (self.head, self.first, self.last):
            is_new |= starts_run(column[order])
        return self.take(order[is_new])
