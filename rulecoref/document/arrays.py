"""Array idioms that the whole engine shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulecoref.errors import UserError

Array = NDArray[Any]

MAX_EXPANSION = 30_000_000
NO_ROWS: Array = np.zeros(0, np.intp)
_FEW_ROWS = 100
_ROWS_WORTH_SORTING = 250
_FEW_VALUES = 30
_ODD_FACTORS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xBF58476D1CE4E5B9)
_HALF = np.uint64(32)


class TooManyItems(UserError):
    """Fewer rows at once may still fit."""


def filled(size: int, value: float) -> Array:
    """As `np.full`, which takes twice as long on few rows."""
    values = np.empty(size, type(value))
    values.fill(value)
    return values


def offsets_of(lengths: Array) -> Array:
    offsets = np.zeros(len(lengths) + 1, np.intp)
    np.add.accumulate(lengths, dtype=np.intp, out=offsets[1:])
    return offsets


def expand(starts: Array, lengths: Array) -> tuple[Array, Array]:
    """Enumerate ranges: for each of their elements, the number of its range and its value."""
    ends = np.add.accumulate(lengths)
    check_total(total := int(ends[-1]) if len(ends) else 0)
    owners = np.arange(len(lengths)).repeat(lengths)
    return owners, np.arange(total) + (starts - ends + lengths).take(owners)


def check_total(total: int) -> None:
    if total > MAX_EXPANSION:
        raise TooManyItems(
            f"a rule builds lists of {total:,} items on this input, and the limit is {MAX_EXPANSION:,}. "
            "Nest fewer loops in it, or split the longest sentences."
        )


def starts_run(values: Array) -> Array:
    """Whether each value differs from the one before it. The first does."""
    is_new = filled(len(values), True)
    np.not_equal(values[1:], values[:-1], out=is_new[1:])
    return is_new


def distinct(values: Array) -> Array:
    """As `np.unique`, which is slower, and slow to import."""
    if len(values) < _FEW_VALUES:
        return np.array(sorted(set(values.tolist())), values.dtype)
    if not np.count_nonzero(values[1:] <= values[:-1]):
        return values
    ordered = np.sort(values)
    return ordered.compress(starts_run(ordered))


def distinct_rows(rows: Array, size: int) -> Array:
    """The same, of rows that are at least 0 and below `size`."""
    if len(rows) <= size:
        return distinct(rows)
    is_used = np.zeros(size, bool)
    is_used[rows] = True
    return is_used.nonzero()[0]


def scramble(hashes: Array) -> Array:
    """One round of a 64-bit hash, in place. Different inputs give different outputs."""
    for factor in _ODD_FACTORS:
        hashes *= factor
        hashes ^= hashes >> _HALF
    return hashes


def number_distinct(*columns: Array) -> tuple[Array, Array]:
    """Number the distinct rows of integer columns. Also gives the first row of each number.

    Rows that do not fit in 64 bits are told apart by a hash.
    """
    size = len(columns[0])
    if size < _FEW_ROWS:
        seen: dict[tuple[int, ...], int] = {}
        rows = zip(*[column.tolist() for column in columns], strict=True)
        firsts = np.fromiter(map(seen.setdefault, rows, range(size)), np.intp, size)
        distinct = np.fromiter(seen.values(), np.intp, len(seen))
        return distinct.searchsorted(firsts), distinct
    combined, bound = np.zeros(size, np.int64), 1
    for column in columns:
        low = int(column.min())
        width = int(column.max()) - low + 1
        bound *= width
        if bound < 2**63:
            combined *= width
            combined += column - low
        else:
            scramble(combined.view(np.uint64))
            combined += column
    if bound >= 2**63 >> size.bit_length():
        scramble(combined.view(np.uint64))
    # Sorting values, each with its place in the low bits, is several times faster than an argsort.
    bits = size.bit_length()
    is_narrow = bound << bits < 2**63
    order = np.sort((combined if is_narrow else combined >> bits) << bits | np.arange(size)) & (1 << bits) - 1
    ordered = combined[order]
    if not is_narrow and (ordered[1:] < ordered[:-1]).any():
        order = combined.argsort(kind="stable")
        ordered = combined[order]
    is_new = starts_run(ordered)
    numbers = np.empty(size, np.intp)
    numbers[order] = is_new.cumsum() - 1
    return numbers, order[is_new]


def map_distinct(function: Callable[..., Any], *columns: Array) -> Array:
    """Call `function` once for each distinct row of integer columns, and give its result for every row."""
    if len(columns[0]) > _ROWS_WORTH_SORTING:
        numbers, firsts = number_distinct(*columns)
        return np.array(list(map(function, *(column[firsts].tolist() for column in columns))))[numbers]
    rows = list(zip(*[column.tolist() for column in columns], strict=True))
    results = {row: function(*row) for row in dict.fromkeys(rows)}
    return np.array(list(map(results.__getitem__, rows))) if rows else NO_ROWS


def count_earlier(groups: Array) -> Array:
    """For each row, how many earlier rows have the same number in `groups`."""
    sizes, order = np.bincount(groups), groups.argsort(kind="stable")
    counts = np.empty(len(groups), np.intp)
    counts[order] = np.arange(len(groups)) - offsets_of(sizes)[groups[order]]
    return counts


@lru_cache(maxsize=64)
def pairs_within(groups: tuple[int, ...]) -> tuple[Array, Array]:
    """Each of a few rows with every other of its group. The result is shared."""
    rows, group = np.arange(len(groups)), np.array(groups)
    firsts, seconds = ((rows[:, None] != rows) & (group[:, None] == group)).nonzero()
    return firsts.copy(), seconds.copy()


@dataclass(slots=True)
class Lists:
    """A list for each row: `values[starts[row] : starts[row] + lengths[row]]`."""

    starts: Array
    lengths: Array
    values: Array

    @classmethod
    def collect(cls, owners: Array, values: Array, size: int) -> "Lists":
        """Group `values` by their rows, which must be in ascending order."""
        lengths = np.bincount(owners, minlength=size)
        return cls(np.add.accumulate(lengths) - lengths, lengths, values)

    @classmethod
    def merge(cls, owners: Sequence[Array], values: Sequence[Array], size: int) -> "Lists":
        """The same, of several parts. Each list has its items from the first part first."""
        rows = np.concatenate(owners)
        order = rows.argsort(kind="stable")
        return cls.collect(rows[order], np.concatenate(values)[order], size)

    def take(self, rows: Array) -> "Lists":
        return Lists(self.starts.take(rows), self.lengths.take(rows), self.values)

    def flatten(self) -> tuple[Array, Array]:
        owners, positions = expand(self.starts, self.lengths)
        return owners, self.values.take(positions)

    def row(self, row: int) -> Array:
        return self.values[self.starts[row] : self.starts[row] + self.lengths[row]]
