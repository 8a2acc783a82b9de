"""The paired approximate randomization test, over documents."""

from collections.abc import Sequence

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.scoring.metrics import CONLL_ROWS, conll_f1

TRIALS = 10_000
_TRIALS_AT_ONCE = 100
_ROUNDING = 1e-9


def randomization_test(first: Sequence[Array], second: Sequence[Array], seed: int = 0) -> float:
    """Two-sided p: how often swapping the systems' documents at random parts their CoNLL F1 as widely."""
    ours, theirs = np.array(first)[:, CONLL_ROWS], np.array(second)[:, CONLL_ROWS]
    our_sum, their_sum, gaps = ours.sum(axis=0), theirs.sum(axis=0), theirs - ours
    observed = abs(conll_f1(our_sum) - conll_f1(their_sum))
    random = np.random.default_rng(seed)
    as_wide = 0
    for _ in range(TRIALS // _TRIALS_AT_ONCE):
        moved = np.tensordot(random.random((_TRIALS_AT_ONCE, len(gaps))) < 0.5, gaps, 1)
        differences = abs(conll_f1(our_sum + moved) - conll_f1(their_sum - moved))
        as_wide += int((differences >= observed - _ROUNDING).sum())
    return (as_wide + 1) / (TRIALS + 1)
