"""The informativeness score of Moosavi & Strube (2014), and the EM that ranks relations by it."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import Array, expand, number_distinct
from rulecoref.errors import UserError, suggest
from rulecoref.options import Options
from rulecoref.packs.pack import Pack
from rulecoref.progress import progress
from rulecoref.rules.joins import Related

CUT_OFF = 15.0
MAX_ITERATIONS = 20


class PairCounts(NamedTuple):
    """The sums of equation 9, over the pairs of mentions in each document."""

    related_coreferent: int
    related: int
    coreferent: int
    total: int


def informativeness(counts: PairCounts) -> float:
    """Equation 10: Dunning's G², or 0 unless the relation makes coreference more likely."""
    hits, related, coreferent, total = map(int, counts)
    if hits * (total - related) <= (coreferent - hits) * related:
        return 0.0

    def log_likelihood(successes: int, trials: int) -> float:
        return sum(count * math.log(count / trials) for count in (successes, trials - successes) if count)

    apart = log_likelihood(hits, related) + log_likelihood(coreferent - hits, total - related)
    return 2 * (apart - log_likelihood(coreferent, total))


def count_pairs(related: list[Related], chain_of: Array, document: Array, document_count: int) -> Array:
    """The PairCounts of each relation, in each document."""

    def pairs_within(unit: Array) -> Array:
        return np.bincount(document, (np.bincount(unit)[unit] - 1) / 2, document_count)

    counts = np.zeros((document_count, len(related), 4))
    counts[:, :, 2], counts[:, :, 3] = pairs_within(chain_of)[:, None], pairs_within(document)[:, None]
    for number, pairs in enumerate(related):
        for column, unit in enumerate((chain_of, document)):
            counts[:, number, column] = np.bincount(document, _related_within(pairs, unit), document_count)
    return counts.round().astype(np.int64)


def _related_within(pairs: Related, unit: Array) -> Array:
    """For each mention, how many of its antecedents by the relation are in its own unit."""
    inside = pairs.anaphors[unit[pairs.anaphors] == unit[pairs.antecedents]]
    counts = np.bincount(inside, minlength=len(unit)).astype(float)
    if pairs.groups is not None:
        group_of, partners = pairs.groups
        members = (group_of >= 0).nonzero()[0]
        owners, places = expand(partners.starts[group_of[members]], partners.lengths[group_of[members]])
        anaphors = members[owners]
        keys, _ = number_distinct(
            np.append(group_of[members], partners.values[places]), np.append(unit[members], unit[anaphors])
        )
        ordered, sought = np.sort(keys[: len(members)] << 32 | members), keys[len(members) :] << 32
        earlier = ordered.searchsorted(sought | anaphors) - ordered.searchsorted(sought)
        counts += np.bincount(anaphors, earlier, len(unit))
    return counts


def starting_order(pack: Pack, options: Options) -> list[str]:
    """The given order, with the other relations after it; or a random one."""
    names = sorted(relation.name for relation in pack.relations)
    for name in options.start:
        if name not in names:
            raise UserError(f"--start names an unknown relation, {name!r}.{suggest(name, map(str, names))}")
    if not options.start:
        random.Random(options.seed).shuffle(names)
    return list(dict.fromkeys([*options.start, *names]))


Orders = dict[str, list[str]]
Scores = dict[str, dict[str, float]]


def maximise(start: Orders, step: Callable[[Orders], Scores], iterations: int | None) -> tuple[Scores, int]:
    """Alternate inference and scoring until the rankings repeat. Gives the scores and the rounds.

    Each key, such as a genre, has its own ranking. A score of 0 leaves a relation out.
    """
    scores = {
        key: {name: float(len(order) - place) for place, name in enumerate(order)}
        for key, order in start.items()
    }
    seen = [start]
    for _ in progress(range(MAX_ITERATIONS if iterations is None else iterations), "Ranking", "rounds"):
        scores = step(seen[-1])
        seen.append(
            {key: [name for name in best_first(found) if found[name]] for key, found in scores.items()}
        )
        if seen[-1] in seen[:-1]:
            break
    return scores, len(seen) - 1


def best_first(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=lambda name: (-scores[name], name))
