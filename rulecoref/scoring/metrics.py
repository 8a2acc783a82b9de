"""The metrics, as counts that add up over documents, and the scores that follow from counts."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.scoring.alignment import Alignment
from rulecoref.scoring.assignment import best_pairs

METRICS = ("muc", "bcub", "ceafe", "ceafm", "lea", "blanc")
COUNTED = (*METRICS[:-1], "blanc_links", "blanc_non_links")
CONLL_ROWS = slice(0, 3)
_BLANC_ROWS = slice(5, 7)


def count(alignment: Alignment) -> Array:
    """A row for each of COUNTED: the numerator and denominator of recall, then those of precision."""
    overlaps = Counter((key[0], response[0]) for key, response in alignment.pairs)
    gold, system = (np.array(list(map(len, chains)), float) for chains in (alignment.gold, alignment.system))
    keys, responses = np.array(list(overlaps), np.intp).reshape(-1, 2).T
    shared = np.array(list(overlaps.values()), float)
    similarities = dict(zip(overlaps, (2 * shared / (gold[keys] + system[responses])).tolist(), strict=True))
    entity_similarity = sum(similarities[pair] for pair in best_pairs(similarities))
    mention_similarity = sum(overlaps[pair] for pair in best_pairs(overlaps))
    links = _links(shared).sum()
    linked_in_either = sum(_links(np.bincount(side, shared)).sum() for side in (keys, responses)) - links
    non_links = _links(shared.sum()) - linked_in_either
    # LEA gives a singleton one link, to itself.
    lone_matches = ((gold[keys] == 1) & (system[responses] == 1)).sum()

    def fractions(sizes: Array, owners: Array) -> Array:
        mentions, size = sizes.sum(), sizes[owners]
        return np.array(
            [
                ((shared - 1).sum(), mentions - len(sizes)),
                ((shared**2 / size).sum(), mentions),
                (entity_similarity, len(sizes)),
                (mention_similarity, mentions),
                ((size * _links(shared) / np.maximum(_links(size), 1)).sum() + lone_matches, mentions),
                (links, _links(sizes).sum()),
                (non_links, _links(mentions) - _links(sizes).sum()),
            ]
        )

    return np.hstack([fractions(gold, keys), fractions(system, responses)])


def totals(counts: Iterable[Array]) -> dict[str, Any]:
    """The scores, in percent, of documents with these counts."""
    summed = sum(counts, np.zeros((len(COUNTED), 4)))
    figures = _percentages(summed)
    # BLANC averages over the kinds of link that either side has.
    is_present = summed[_BLANC_ROWS, 1::2].any(axis=1)
    blanc = figures[_BLANC_ROWS].sum(axis=0) / max(is_present.sum(), 1)
    scores: dict[str, Any] = {"conll": float(conll_f1(summed))}
    for metric, row in zip(METRICS, [*figures[: _BLANC_ROWS.start], blanc], strict=True):
        scores[metric] = dict(zip(("recall", "precision", "f1"), row.tolist(), strict=True))
    return scores


def conll_f1(summed: Array) -> Array:
    """The mean F1 of MUC, B³ and CEAF-e, for one table of summed counts or a stack of them."""
    return _percentages(summed[..., CONLL_ROWS, :])[..., 2].mean(axis=-1)


def _percentages(counts: Array) -> Array:
    recall, precision = _ratio(counts[..., 0], counts[..., 1]), _ratio(counts[..., 2], counts[..., 3])
    return 100 * np.stack([recall, precision, _ratio(2 * recall * precision, recall + precision)], axis=-1)


def _ratio(numerator: Array, denominator: Array) -> Array:
    return numerator / np.where(denominator > 0, denominator, np.inf)


def _links(sizes: Array) -> Array:
    return sizes * (sizes - 1) / 2
