"""Count and walk the pairs of a rule, without holding them all at once."""

from collections.abc import Iterator

import numpy as np

from rulecoref.document.arrays import Array, expand, starts_run
from rulecoref.rules.joins import Pairs, Related

SLOW = (
    "cannot be planned as a join, so it will be slow on long documents. "
    "Give each side of any 'or' an equality, or a limit such as sentence_distance <= 5."
)
_PAIRS_AT_ONCE = 1_000_000


class PairRuns:
    """Each run is an anaphor with a stretch of `antecedents`."""

    def __init__(self, related: Related) -> None:
        self._related = related
        anaphors, antecedents = related.anaphors, related.antecedents
        starts, lengths = np.arange(len(anaphors)), np.ones(len(anaphors), np.intp)
        if related.groups is not None:
            owners, runs = related.groups.runs()
            lengths = np.append(lengths, runs.lengths)
            starts = np.append(starts, runs.starts + len(antecedents))
            anaphors = np.append(anaphors, owners)
            antecedents = np.append(antecedents, runs.values)
        kept = lengths > 0
        self._anaphors, self._starts, self._lengths = anaphors[kept], starts[kept], lengths[kept]
        self._antecedents = antecedents

    def __len__(self) -> int:
        return int(self._lengths.sum())

    def chunks(self) -> Iterator[Pairs]:
        bounds = np.diff(self._lengths.cumsum() // _PAIRS_AT_ONCE).nonzero()[0] + 1
        for runs in np.split(np.arange(len(self._lengths)), bounds):
            places, positions = expand(self._starts[runs], self._lengths[runs])
            yield self._anaphors[runs][places], self._antecedents[positions]

    def nearest(self) -> Pairs:
        """Each anaphor with its nearest antecedent."""
        anaphors, lasts = self._anaphors, self._antecedents[self._starts + self._lengths - 1]
        order = np.lexsort((abs(anaphors - lasts), anaphors))
        order = order[starts_run(anaphors[order])]
        return anaphors[order], lasts[order]

    def holds(self, anaphors: Array, antecedents: Array) -> Array:
        related = self._related
        found = np.isin(anaphors << 32 | antecedents, related.anaphors << 32 | related.antecedents)
        if related.groups is not None:
            found |= related.groups.holds(anaphors, antecedents) & (antecedents < anaphors)
        return found
