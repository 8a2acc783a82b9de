"""Array idioms that the whole engine shares."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulecoref.errors import UserError

Array = NDArray[Any]

MAX_EXPANSION = 30_000_000
NO_ROWS: Array = np.zeros(0, np.intp)


def offsets_of(lengths: Array) -> Array:
    offsets = np.zeros(len(lengths) + 1, np.intp)
    lengths.cumsum(out=offsets[1:])
    return offsets


def expand(starts: Array, lengths: Array) -> tuple[Array, Array]:
    """Enumerate ranges: for each of their elements, the number of its range and its value."""
    ends = lengths.cumsum()
    total = int(ends[-1]) if len(ends) else 0
    if total > MAX_EXPANSION:
        raise UserError(
            f"a rule builds lists of {total:,} items on this input, and the limit is {MAX_EXPANSION:,}. "
            "Nest fewer loops in it, or split the longest sentences."
        )
    owners = np.arange(len(lengths)).repeat(lengths)
    return owners, np.arange(total) + (starts - ends + lengths)[owners]


def number_distinct(*columns: Array) -> tuple[Array, Array]:
    """Number the distinct rows of integer columns. Also gives the first row of each number."""
    combined = np.zeros(len(columns[0]), np.int64)
    if not len(combined):
        return NO_ROWS, NO_ROWS
    bound = 1
    for column in columns:
        low = int(column.min())
        width = int(column.max()) - low + 1
        if width >= 2**31:
            column, low, width = np.unique(column, return_inverse=True)[1], 0, len(column)
        if bound * width >= 2**62:
            combined, bound = np.unique(combined, return_inverse=True)[1], len(combined)
        combined = combined * width + (column - low)
        bound *= width
    order = combined.argsort()
    ordered = combined[order]
    is_new = np.ones(len(ordered), bool)
    is_new[1:] = ordered[1:] != ordered[:-1]
    numbers = np.empty(len(ordered), np.intp)
    numbers[order] = is_new.cumsum() - 1
    return numbers, np.minimum.reduceat(order, is_new.nonzero()[0])


class Lists(NamedTuple):
    """A list for each row: `values[starts[row] : starts[row] + lengths[row]]`."""

    starts: Array
    lengths: Array
    values: Array

    @classmethod
    def collect(cls, owners: Array, values: Array, size: int) -> "Lists":
        """Group `values` by their rows, which must be in ascending order."""
        lengths = np.bincount(owners, minlength=size)
        return cls(lengths.cumsum() - lengths, lengths, values)

    def take(self, rows: Array) -> "Lists":
        return Lists(self.starts[rows], self.lengths[rows], self.values)

    def flatten(self) -> tuple[Array, Array]:
        owners, positions = expand(self.starts, self.lengths)
        return owners, self.values[positions]

    def row(self, row: int) -> Array:
        return self.values[self.starts[row] : self.starts[row] + self.lengths[row]]
