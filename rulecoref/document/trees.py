"""Walks over dependency trees, for many words at once."""

from collections.abc import Iterator

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, checked_total

MAX_SENTENCE_WORDS = 2000
MAX_TREE_DEPTH = 500
_NO_PARENT = np.array([-1])


def depths(parent: Array) -> tuple[Array, Array]:
    """Each word's distance from its root, and whether it hangs on a cycle instead."""
    above = np.concatenate((parent, _NO_PARENT))
    depth = (above >= 0).astype(np.intp)
    for _ in range(32):
        if not np.count_nonzero(above >= 0):
            break
        depth += depth[above]
        above = above[above]
    return depth[:-1], above[:-1] >= 0


def climb(parent: Array, words: Array) -> Iterator[tuple[Array, Array, Array]]:
    """One level at a time: which of `words` have an ancestor there, it, and its child on the way."""
    places = (words >= 0).nonzero()[0]
    below = words[places]
    while True:
        above = parent[below]
        attached = (above >= 0).nonzero()[0]
        if not len(attached):
            return
        places, above = places[attached], above[attached]
        yield places, above, below[attached]
        below = above


def ancestors(parent: Array, words: Array) -> Lists:
    """The ancestors of each word, nearest first."""
    levels = list(climb(parent, words))
    lengths = np.zeros(len(words), np.intp)
    for places, _, _ in levels:
        lengths[places] += 1
    ends = lengths.cumsum()
    starts, values = ends - lengths, np.empty(checked_total(ends), np.intp)
    for level, (places, above, _) in enumerate(levels):
        values[starts[places] + level] = above
    return Lists(starts, lengths, values)


def descendants(children: Lists, words: Array) -> Lists:
    """The descendants of each word, in the order of the text."""
    places = (words >= 0).nonzero()[0]
    level = words[places]
    found = [NO_ROWS]
    while len(level):
        owners, level = children.take(level).flatten()
        places = places[owners]
        found.append(places << 32 | level)
    ordered = np.sort(np.concatenate(found))
    return Lists.collect(ordered >> 32, ordered & 0xFFFFFFFF, len(words))
