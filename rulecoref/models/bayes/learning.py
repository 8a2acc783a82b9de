"""Monte Carlo EM for what documents share: mention types by salience, and pronouns by properties."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from rulecoref.errors import notices
from rulecoref.models.batch import Batch
from rulecoref.models.bayes.choices import find_offers
from rulecoref.models.bayes.distributions import Table
from rulecoref.models.bayes.likelihood import log_likelihood
from rulecoref.models.bayes.sampling import Sampler
from rulecoref.models.bayes.state import KIND_COUNT
from rulecoref.models.bayes.variants import Variant
from rulecoref.models.interface import Parameters, Shards
from rulecoref.options import Options
from rulecoref.packs.bayes_section import KINDS
from rulecoref.packs.pack import Pack
from rulecoref.progress import progress

Cells = Counter[tuple[str, str]]


class Counts(NamedTuple):
    """Summed over the samples."""

    salience: Cells
    pronoun_heads: Cells
    log_likelihood: float
    mentions: int


def learn_counts(
    shards: Shards, pack: Pack, variant: Variant, ranked: Parameters, options: Options
) -> Parameters:
    sampling = pack.sections["bayes"]["sampling"]
    rounds = int(sampling["rounds"] if options.iterations is None else options.iterations)
    learned: Parameters = {"variant": variant.name, "salience": {}, "pronoun_heads": {}, "log_likelihood": []}
    for number in progress(range(1, rounds + 1), "Sampling", "rounds"):
        parts = shards.map(count_samples, variant, learned, ranked, options.seed)
        mean = sum(part.log_likelihood for part in parts) / max(sum(part.mentions for part in parts), 1)
        notices.info(f"Round {number} of {rounds}: log-likelihood {mean:.3f} for each mention")
        learned = learned | {
            "salience": _averaged([part.salience for part in parts], sampling["samples"]),
            "pronoun_heads": _averaged([part.pronoun_heads for part in parts], sampling["samples"]),
            "log_likelihood": [*learned["log_likelihood"], round(mean, 3)],
        }
    return learned


def _averaged(parts: list[Cells], samples: int) -> Table:
    table: Table = {}
    for (row, column), total in sum(parts, Counter()).items():
        if mean := round(total / samples):
            table.setdefault(row, {})[column] = mean
    return table


def count_samples(
    batch: Batch, variant: Variant, learned: Parameters, ranked: Parameters, seed: int
) -> Counts:
    if not len(batch):
        return Counts(Counter(), Counter(), 0.0, 0)
    offers = None
    if variant.has_relations:
        if batch.notes.get("bayes", (None,))[0] != ranked:
            batch.notes["bayes"] = ranked, find_offers(batch, ranked)
        offers = batch.notes["bayes"][1]
    sampler = Sampler(batch, variant, learned, seed, offers)
    mentions, properties = sampler.mentions, sampler.properties
    pronouns = (mentions.form >= 0).nonzero()[0]
    kinds = np.zeros((sampler.salience.unmentioned + 1, KIND_COUNT), np.intp)
    forms = np.zeros(sampler.form_likelihood.shape, np.intp)
    for _ in sampler.samples(int(sampler.section["sampling"]["samples"])):
        if not variant.has_salience:
            sampler.find_buckets()
        np.add.at(kinds, (sampler.salience.bucket, mentions.kind), 1)
        np.add.at(forms, (mentions.form[pronouns], sampler.entities.combination[pronouns]), 1)
    counts = Counts(Counter(), Counter(), log_likelihood(sampler), len(batch))
    for bucket, row in zip(sampler.section["salience"]["buckets"], kinds.tolist(), strict=True):
        counts.salience.update(
            {(str(bucket["name"]), kind): count for kind, count in zip(KINDS, row, strict=True)}
        )
    for form, combination in np.argwhere(forms).tolist():
        counts.pronoun_heads[properties.names[combination], properties.forms[form]] += int(
            forms[form, combination]
        )
    return counts
