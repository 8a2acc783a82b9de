"""Walks over dependency trees, for many words at once."""

from collections.abc import Iterator

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, check_total

MAX_SENTENCE_WORDS = 2000
MAX_TREE_DEPTH = 500
_FEW_WORDS, _LEVELS_AT_ONCE = 1000, 8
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


def is_shallow(parent: Array) -> bool:
    """Whether every word is under 16 levels deep, as nearly all are. Then none hangs on a cycle."""
    above = np.concatenate((parent, _NO_PARENT))
    for _ in range(4):
        above = above[above]
    return not np.count_nonzero(above + 1)


def climb(parent: Array, words: Array) -> Iterator[tuple[Array, Array, Array]]:
    """Some levels at a time: a place in `words`, an ancestor of that word, and its child on the way."""
    above, places = np.concatenate((parent, _NO_PARENT)), np.arange(len(words))
    while len(places):
        # Of few words, it is quicker to carry along those that have reached a root than to drop them.
        levels, count = [words], _LEVELS_AT_ONCE if len(words) <= _FEW_WORDS else 1
        for _ in range(count):
            levels.append(above[levels[-1]])
        higher = np.array(levels[1:]).T.ravel()
        found = (higher >= 0).nonzero()[0]
        yield places[found // count], higher[found], np.array(levels[:-1]).T.ravel()[found]
        goes_on = (above[levels[-1]] >= 0).nonzero()[0]
        places, words = places[goes_on], levels[-1][goes_on]


def ancestors(parent: Array, words: Array) -> Lists:
    """The ancestors of each word, nearest first."""
    owners, found = [NO_ROWS], [NO_ROWS]
    for places, above, _ in climb(parent, words):
        owners.append(places)
        found.append(above)
        check_total(sum(map(len, found)))
    return Lists.merge(owners, found, len(words))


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
