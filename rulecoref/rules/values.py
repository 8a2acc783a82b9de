"""How each type of the rule language is held in arrays, and what is missing in each."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array, Lists, expand, filled, map_distinct, scramble
from rulecoref.document.strings import Strings
from rulecoref.rules.nodes import NUMBER, TEST, is_list, item_type

# A test is a bool and a number a float, NaN if missing. The rest are rows or codes, -1 if missing.
Values = Array | Lists
_MISSING = {"b": np.array([False]), "f": np.array([np.nan]), "i": np.array([-1])}
_ZERO = np.zeros((), np.intp)  # NumPy takes longer to convert a 0 than to compare a few rows with it.


def missing_scalars(type: str, size: int) -> Array:
    if type == TEST:
        return np.zeros(size, bool)
    return filled(size, np.nan if type == NUMBER else -1)


def missing_values(type: str, size: int) -> Values:
    if is_list(type):
        return Lists(np.zeros(size, np.intp), np.zeros(size, np.intp), missing_scalars(item_type(type), 0))
    return missing_scalars(type, size)


def with_missing(values: Values) -> Any:
    """The values, and then one that is missing."""
    if isinstance(values, Lists):
        none = _ZERO.reshape(1)
        return Lists(
            np.concatenate((values.starts, none)), np.concatenate((values.lengths, none)), values.values
        )
    return np.concatenate((values, _MISSING[values.dtype.kind]))


def is_present(values: Values) -> Array:
    if isinstance(values, Lists):
        return values.lengths > _ZERO
    return values == values if values.dtype.kind == "f" else values >= _ZERO


def is_missing(values: Values) -> Array:
    if isinstance(values, Lists):
        return values.lengths == _ZERO
    return values != values if values.dtype.kind == "f" else values < _ZERO


def put(target: Values, rows: Array, values: Values) -> Values:
    if isinstance(target, Lists):
        assert isinstance(values, Lists)
        target.starts[rows] = values.starts + len(target.values)
        target.lengths[rows] = values.lengths
        return Lists(target.starts, target.lengths, np.concatenate([target.values, values.values]))
    target[rows] = values
    return target


def identities(values: Values) -> Array:
    """Integers that are equal where the values are. Those of lists are 64-bit hashes."""
    if not isinstance(values, Lists):
        return (
            (values + 0.0).view(np.int64) if values.dtype.kind == "f" else values.astype(np.int64, copy=False)
        )
    owners, positions = expand(values.starts, values.lengths)
    mixed = scramble(identities(values.values.take(positions)).view(np.uint64) + np.uint64(1))
    mixed = scramble(mixed + (positions - values.starts[owners]).view(np.uint64))
    sums = np.append(np.uint64(0), mixed.cumsum())
    ends = values.lengths.cumsum()
    return (sums[ends] - sums[ends - values.lengths]).view(np.int64)


def has_any(owners: Array | int, size: int) -> Array:
    found = np.zeros(size, bool)
    found[owners] = True
    return found


def map_text_pairs(
    strings: Strings, function: Callable[[str, str], float], left: Array, right: Array
) -> Array:
    """Call `function` once for each distinct pair of texts."""
    text = strings.text
    if len(left) > 2000:
        # Features have few values, so a table of all their pairs saves a sort.
        (rows, row_of), (columns, column_of) = (_compact(strings, codes) for codes in (left, right))
        if len(rows) * len(columns) <= len(left) // 4:
            table = np.array([function(text(row), text(column)) for row in rows for column in columns])
            return table[row_of * len(columns) + column_of]
    return map_distinct(lambda one, other: function(text(one), text(other)), left, right)


def _compact(strings: Strings, codes: Array) -> tuple[list[int], Array]:
    is_used = has_any(codes + 1, len(strings.texts) + 1)
    return (is_used.nonzero()[0] - 1).tolist(), (is_used.cumsum() - 1)[codes + 1]


@lru_cache(maxsize=1 << 14)
def sets_overlap(one: str, other: str) -> bool:
    return one != "_" and not set(one.split(",")).isdisjoint(other.split(","))


def sets_agree(one: str, other: str) -> bool:
    return one == "_" or other == "_" or sets_overlap(one, other)


@lru_cache(maxsize=1 << 16)
def readings_agree(one: str, other: str) -> bool:
    """Readings are separated by `;`, and the properties of each by `/`."""
    return any(
        all(map(sets_agree, first.split("/"), second.split("/")))
        for first in one.split(";")
        for second in other.split(";")
    )


def describe_readings(strings: Strings, listed: Array, properties: Sequence[Array]) -> Array:
    """The readings that the pronoun table lists, or else the one that the properties make."""

    def described(code: int, *codes: int) -> int:
        return code if code >= 0 else strings.code("/".join(map(strings.text, codes)))

    return map_distinct(described, listed, *properties)
