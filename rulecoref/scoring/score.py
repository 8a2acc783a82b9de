"""Score a system's chains against gold ones.

The steps can also be taken one by one: `read_marked` or `from_corpus`, then `pair_documents`,
`align`, `count` and `totals`.
"""

from collections.abc import Sequence
from typing import Any

from rulecoref.errors import notices
from rulecoref.formats.files import PathLike
from rulecoref.scoring.alignment import align, check_match
from rulecoref.scoring.marked import MarkedDocument
from rulecoref.scoring.metrics import count, totals
from rulecoref.scoring.pairing import DocumentPair, lacks_heads, pair_documents
from rulecoref.scoring.reading import read_marked
from rulecoref.scoring.significance import TRIALS, randomization_test

FEWEST_TELLING_DOCUMENTS = 6


def score_files(
    gold: PathLike,
    system: PathLike,
    *,
    match: str = "head",
    singletons: bool = False,
    against: PathLike | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    """Scores in percent. With `against`, also a test of whether that system's CoNLL F1 differs."""
    check_match(match)
    return score_documents(
        read_marked(gold),
        read_marked(system, predicted=True),
        match=match,
        singletons=singletons,
        against=None if against is None else read_marked(against, predicted=True),
        seed=seed,
    )


def score_documents(
    gold: Sequence[MarkedDocument],
    system: Sequence[MarkedDocument],
    *,
    match: str = "head",
    singletons: bool = False,
    against: Sequence[MarkedDocument] | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    check_match(match)
    pairs = pair_documents(gold, system)
    other_pairs = [] if against is None else pair_documents(gold, against)
    match = possible_match(pairs + other_pairs, match)
    if gold and not any(document.chains for document in gold):
        notices.warning("%s marks no mentions, so every score is 0.", gold[0].path)
    counts, other_counts = (
        [count(align(*pair, match, singletons)) for pair in side] for side in (pairs, other_pairs)
    )
    scores = totals(counts) | {"match": match, "singletons": singletons, "documents": len(pairs)}
    if other_counts:
        if len(pairs) < FEWEST_TELLING_DOCUMENTS:
            notices.warning(
                "The test swaps whole documents: with fewer than %d, no difference can reach p < 0.05.",
                FEWEST_TELLING_DOCUMENTS,
            )
        other = totals(other_counts)
        scores["against"] = other | {
            "difference": scores["conll"] - other["conll"],
            "p": randomization_test(counts, other_counts, seed),
            "trials": TRIALS,
        }
    return scores


def possible_match(pairs: Sequence[DocumentPair], match: str) -> str:
    """`match`, or else exact match, with a notice, if it needs heads that cannot be had."""
    needing_heads = {"head": 2, "partial": 1, "exact": 0}[match]  # Both sides, the gold, or neither.
    for pair in pairs:
        for document in filter(lacks_heads, pair[:needing_heads]):
            notices.warning(
                "Using exact match: %s match needs heads, but %s gives none and neither file has trees.",
                match,
                document.path,
            )
            return "exact"
    return match
