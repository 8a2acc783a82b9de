"""Turn samples into one set of links. Each mention joins the entity that most samples put it in."""

import copy

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.links import Links
from rulecoref.models.bayes.sampling import Sampler
from rulecoref.models.bayes.state import PRONOUN
from rulecoref.models.conflicts import index_conflicts
from rulecoref.models.inference import Inference, weigh_candidates


def agree_on_links(sampler: Sampler, count: int) -> Links:
    samples = np.zeros((count, len(sampler.batch)), np.int32)
    links = (_by_choices if sampler.variant.has_relations else _by_neighbours)(sampler, samples)
    is_linked = links.parent >= 0
    links.confidence = np.where(is_linked, (samples == samples[:, links.parent]).mean(0), 0.0)
    return links


def _vote(inference: Inference, anaphors: Array, antecedents: Array, votes: Array) -> None:
    """A vote for the anaphor itself is one for no link."""
    count, is_link = len(inference.batch), anaphors != antecedents
    against = np.bincount(anaphors[~is_link], votes[~is_link], count).astype(float)
    inference.entities.is_resolved[:] = False
    found = anaphors[is_link], antecedents[is_link], votes[is_link].astype(float)
    inference.run({}, candidates=weigh_candidates(count, *found, against, True))


def _by_choices(sampler: Sampler, samples: Array) -> Links:
    options, inference = sampler.options, Inference(sampler.batch)
    votes = np.zeros(len(options.stage), np.intp)
    for number, sample in enumerate(sampler.samples(len(samples))):
        samples[number] = sample
        votes[sampler.choices.chosen] += 1
    voted = votes.nonzero()[0]
    voted = voted[options.stage[voted].argsort(kind="stable")]
    for rows in np.split(voted, np.diff(options.stage[voted]).nonzero()[0] + 1):
        _vote(inference, options.anaphor[rows], options.antecedent[rows], votes[rows])
    links = inference.links()
    linked = (links.parent >= 0).nonzero()[0]
    above, is_anaphor = links.parent[linked], links.is_anaphor[linked]
    pairs = options.anaphor[voted] << 32 | options.antecedent[voted]
    order = pairs.argsort(kind="stable")
    found = pairs[order].searchsorted(np.where(is_anaphor, linked << 32 | above, above << 32 | linked))
    links.label[linked] = options.label[voted[order[found]]]
    return links


def _by_neighbours(sampler: Sampler, samples: Array) -> Links:
    """A sample votes for the latest earlier mention of the same entity."""
    rows = np.arange(len(sampler.batch))
    previous = np.tile(rows, (len(samples), 1))
    for number, sample in enumerate(sampler.samples(len(samples))):
        samples[number] = sample
        order = sample.argsort(kind="stable")
        follows = (np.diff(sample[order]) == 0) & (np.diff(sampler.document[order]) == 0)
        previous[number, order[1:][follows]] = order[:-1][follows]
    pairs, votes = np.unique(rows << 32 | previous, return_counts=True)
    unconstrained = copy.copy(sampler.batch)
    unconstrained.conflicts = index_conflicts(sampler.batch.frame, [])
    inference = Inference(unconstrained)
    _vote(inference, pairs >> 32, pairs & 0xFFFFFFFF, votes)
    links = inference.links()
    pronoun = len(links.names) - 1
    links.label = np.select(
        [links.parent < 0, sampler.mentions.kind == PRONOUN, sampler.head == sampler.head[links.parent]],
        [-1, pronoun, pronoun + 1],
        pronoun + 2,
    )
    links.names += ["shared_head", "shared_entity"]
    return links
