"""The log of the joint probability of the mentions and of the sampler's state."""

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.models.bayes.sampling import Sampler, count_before
from rulecoref.models.bayes.state import FINITE, HIERARCHICAL, KIND_COUNT


def log_likelihood(sampler: Sampler) -> float:
    """A product of predictive probabilities, each mention given those before it."""
    mentions, priors, entities = sampler.mentions, sampler.priors, sampler.entities
    entity = entities.of_mention
    factors = [_links(sampler)] if sampler.variant.has_relations else [_entities(sampler), _heads(sampler)]
    for place, values in enumerate(entities.values.reshape(len(entity), priors.property_count).T):
        seen = values >= 0
        same, total = count_before(entity[seen], values[seen]), count_before(entity[seen])
        factors.append((same + priors.value_prior[place]) / (total + priors.value_mass[place]))
    pronouns = mentions.form >= 0
    factors.append(sampler.form_likelihood[mentions.form[pronouns], entities.combination[pronouns]])
    if sampler.variant.has_salience:
        factors.append(sampler.salience.likelihood[sampler.salience.bucket * KIND_COUNT + mentions.kind])
    elif sampler.variant.has_properties:
        factors.append(np.bincount(mentions.kind)[mentions.kind] / len(entity))
    return float(sum(np.log(factor).sum() for factor in factors))


def _links(sampler: Sampler) -> Array:
    weights, choices = sampler.options.weight, sampler.choices
    return weights[choices.chosen] / np.bincount(choices.choice_of, weights)


def _entities(sampler: Sampler) -> Array:
    priors, entity, document = sampler.priors, sampler.entities.of_mention, sampler.document
    size, before, alpha = count_before(document, entity), count_before(document), priors.concentration
    if priors.process == FINITE:
        unused = priors.entity_count - count_before(document, (size == 0).astype(np.intp))
        return (size + alpha * np.where(size, 1, unused)) / (before + alpha * priors.entity_count)
    if priors.process == HIERARCHICAL:
        return (size + alpha * sampler.entities.popularity[entity].clip(1e-300)) / (before + alpha)
    return np.where(size, size, alpha) / (before + alpha)


def _heads(sampler: Sampler) -> Array:
    key, priors = sampler.mentions.key, sampler.priors
    entity, prior = sampler.entities.of_mention[key >= 0], priors.head_concentration
    return (count_before(entity, key[key >= 0]) + prior) / (count_before(entity) + prior * priors.vocabulary)
