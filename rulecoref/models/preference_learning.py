"""EM for the pronoun model of `preferences.py`."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

from rulecoref.document.arrays import Array, number_distinct, starts_run
from rulecoref.models.batch import Batch
from rulecoref.models.interface import Shards
from rulecoref.models.passes import link_relations
from rulecoref.models.preferences import NO_ANTECEDENT, Forms, feature_values, find_choices, weights_of
from rulecoref.packs.pack import Pack
from rulecoref.progress import progress

ITERATIONS = 30
PRIOR_PRECISION = 4.0
LEARNED_PRECISION = 25.0
"""Of the Gaussian prior on a new weight, and on one that was learned before."""
MOST_BACKGROUND_SHARE = 0.2
"""Of pronouns whose form only follows their document's habits. With little agreement, EM would say all."""
BACKGROUND_SMOOTHING = 3.0
UNRESOLVED_SHARE = 0.08
UNRESOLVED_PULL = 2.0
"""Where agreement says little, no antecedent explains a form as well as any, so its share is held."""
STEP = 1.7
"""EM's own steps are short, and up to twice as long still climb."""


class _Table(NamedTuple):
    """A batch's candidates, ordered by pronoun. Each pronoun's last is having no antecedent."""

    starts: Array
    owners: Array
    features: Array
    pair_of: Array
    pairs: list[tuple[str, str]]
    background: Array


class _Expectations(NamedTuple):
    pronouns: int
    from_background: float
    gradient: Array
    curvature: Array | None
    counts: dict[tuple[str, str], float]


def _background(readings: Array, documents: Array) -> Array:
    """The chance of each pronoun's form among the other pronouns of its document.

    A text about a woman has many a "she" and many candidates that agree, near or far. Without this
    explanation, distant candidates would take the credit, and the preferences would come out too flat.
    """

    def alike(*columns: Array) -> Array:
        numbers, _ = number_distinct(*columns)
        return np.bincount(numbers)[numbers]

    overall = alike(readings) / len(readings)
    others = alike(documents, readings) - 1 + BACKGROUND_SMOOTHING * overall
    chances: Array = others / (alike(documents) - 1 + BACKGROUND_SMOOTHING)
    return chances.astype(np.float32)


def _table(batch: Batch, order: list[int]) -> _Table:
    if batch.notes.get("pronoun table", (None,))[0] != order:
        # Those that relations leave are a biased sample: their likeliest candidate often disagreed.
        choices = find_choices(link_relations(batch, order), all_pronouns=True)
        starts = starts_run(choices.pronouns).nonzero()[0]
        ends = np.append(starts[1:], len(choices.pronouns))[: len(starts)]
        count = len(batch.pack.preferences)
        features = np.zeros((count + 1, len(choices.pronouns) + len(starts)), np.float32)
        is_real = np.insert(np.ones(len(choices.pronouns), bool), ends, False)
        for number, values in feature_values(batch, choices):
            features[number, is_real] = values
        features[count] = ~is_real
        own = np.insert(choices.pronoun_readings, ends, choices.pronoun_readings[starts])
        other = np.insert(choices.antecedent_readings, ends, -2)
        pair_of, firsts = number_distinct(own, other)
        text = batch.frame.strings.text
        pairs = [(text(own[row]), NO_ANTECEDENT if other[row] == -2 else text(other[row])) for row in firsts]
        owners = np.arange(len(starts)).repeat(ends - starts + 1)
        documents = batch.frame.mention_document[choices.pronouns[starts]]
        background = _background(choices.pronoun_readings[starts], documents)
        batch.notes["pronoun table"] = (
            order,
            _Table(starts + np.arange(len(starts)), owners, features, pair_of, pairs, background),
        )
    table: _Table = batch.notes["pronoun table"][1]
    return table


def _expect(
    batch: Batch, order: list[int], weights: Array, forms: Forms, background_share: float, curves: bool
) -> _Expectations:
    starts, owners, features, pair_of, pairs, background = _table(batch, order)
    if not len(starts):
        return _Expectations(0, 0.0, np.zeros(len(weights)), np.zeros((len(weights),) * 2), {})
    scores = weights.astype(np.float32) @ features
    ends = np.append(starts[1:], len(owners)) - 1
    scores[ends] += np.log(ends - starts)
    prior = np.exp(scores - np.maximum.reduceat(scores, starts)[owners])
    prior /= np.add.reduceat(prior, starts)[owners]
    likelihood = np.array([forms.probability(*pair) for pair in pairs], np.float32)
    posterior = prior * likelihood[pair_of]
    by_candidates = np.add.reduceat(posterior, starts)
    total = by_candidates + np.float32(background_share / (1 - background_share)) * background
    posterior /= total[owners]
    explained = by_candidates / total
    unresolved = np.minimum(prior[ends], 0.999)
    curvature = None
    if curves:
        weighted = features * prior
        means = np.add.reduceat(weighted, starts, axis=1)
        curvature = (weighted @ features.T - means @ means.T).astype(float)
        apart = features[:, ends] - means
        curvature += (
            UNRESOLVED_PULL
            * (apart * (np.maximum(unresolved, UNRESOLVED_SHARE) / (1 - unresolved)))
            @ apart.T
        )
    counts = dict(zip(pairs, np.bincount(pair_of, posterior, len(pairs)), strict=True))
    pull = prior * ((unresolved - UNRESOLVED_SHARE) / (1 - unresolved))[owners]
    pull[ends] = UNRESOLVED_SHARE - unresolved
    surprise = posterior - prior * explained[owners]
    gradient = (features @ (surprise + np.float32(UNRESOLVED_PULL) * pull)).astype(float)
    return _Expectations(len(starts), float((1 - explained).sum()), gradient, curvature, counts)


def learn_preferences(
    shards: Shards, pack: Pack, order: list[int], earlier: dict[str, Any]
) -> dict[str, Any]:
    """The relations in `order` give the chains so far. `earlier` centres the prior."""
    weights = centre = np.append(weights_of(pack, earlier), earlier.get("unresolved", 0.0))
    forms, pronouns, background_share = Forms({}), 0, MOST_BACKGROUND_SHARE
    precisions = np.append(np.where(centre[:-1] == 0, PRIOR_PRECISION, LEARNED_PRECISION), PRIOR_PRECISION)
    prior = np.diag(precisions)
    curvature = prior
    for iteration in progress(range(ITERATIONS), "Pronouns", "rounds"):
        curves = iteration < 4 or iteration % 5 == 0
        parts = shards.map(_expect, order, weights, forms, background_share, curves)
        if curves:
            curvature = sum((part.curvature for part in parts if part.curvature is not None), prior)
        gradient = sum((part.gradient for part in parts), precisions * (centre - weights))
        step = STEP * np.linalg.solve(curvature, gradient)
        weights = weights + step / max(np.abs(step).max(), 1.0)
        counts: dict[str, dict[str, float]] = {}
        for part in parts:
            for (pronoun, antecedent), count in part.counts.items():
                counts.setdefault(antecedent, defaultdict(float))[pronoun] += count
        forms = Forms(
            {
                antecedent: {
                    pronoun: round(float(row[pronoun]), 1) for pronoun in sorted(row) if row[pronoun] >= 0.1
                }
                for antecedent, row in sorted(counts.items())
            }
        )
        pronouns = sum(part.pronouns for part in parts)
        from_background = sum(part.from_background for part in parts)
        background_share = min((from_background + 1) / (pronouns + 2), MOST_BACKGROUND_SHARE)
    return {
        "learned_from": pronouns,
        "preferences": [
            {"name": rule.name, "weight": round(float(weight), 3), "fingerprint": rule.fingerprint}
            for rule, weight in zip(pack.preferences, weights, strict=False)
        ],
        "unresolved": round(float(weights[-1]), 3),
        "counts": {antecedent: row for antecedent, row in forms.counts.items() if row},
    }
