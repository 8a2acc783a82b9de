"""The published variants' Metropolis-Hastings move, which leaves the exact posterior unchanged."""

from rulecoref.models.bayes.counts import (
    count,
    enter,
    give_back,
    key_count,
    property_fit,
    set_combination,
    take,
)
from rulecoref.models.bayes.draws import draw, uniform
from rulecoref.models.bayes.salience import salience_accepts
from rulecoref.models.bayes.state import FINITE, HIERARCHICAL, PRONOUN, Entities, Mentions, Priors, Salience

TRIES = 4
"""The proposals in one sweep for a pronoun."""
# A proposal is a new entity, or that of any mention, of one nearby, or of one with the same head.
NEW, ANY = 0.15, 0.15
NEAR_BEFORE, NEAR_AFTER = 10, 4
EARLY_ODDS = 1000.0


def reseat(
    mentions: Mentions,
    priors: Priors,
    entities: Entities,
    salience: Salience,
    document: int,
    mention: int,
    used: int,
) -> int:
    """Propose another entity for a mention. Takes and gives the number of the document's entities."""
    of_mention, random, popularity = entities.of_mention, entities.random, entities.popularity
    start, end, rest = mentions.starts[document], mentions.starts[document + 1], len(popularity) - 1
    old, key, combination = of_mention[mention], mentions.key[mention], entities.combination[mention]
    low, high = (0, len(of_mention)) if priors.process == HIERARCHICAL else (start, end)
    near_low, near_high = max(start, mention - NEAR_BEFORE), min(end, mention + NEAR_AFTER + 1)
    near = 1 - NEW - ANY if key < 0 else 0.1
    alike, alike_count = 1 - NEW - ANY - near, mentions.alike_count[mention]

    way, share, other = uniform(random, document), uniform(random, document), mention
    if way < ANY:
        other = low + int(share * (high - low))
    elif way < ANY + near:
        other = near_low + int(share * (near_high - near_low))
    elif way < 1 - NEW and key >= 0:
        other = mentions.alike[mentions.alike_start[mention] + int(share * alike_count)]
    is_alone = entities.size[old] == 1
    is_new = other == mention and not is_alone
    new = entities.spare_entities[len(entities.spare_entities) - 1] if is_new else of_mention[other]
    # Half of the time a pronoun's values are drawn afresh from P(form | values), which then cancels.
    is_redrawn = mentions.form[mention] >= 0 and uniform(random, document) < 0.5
    if new == old and not is_redrawn:
        return used

    count(mentions, priors, entities, mention, -1)
    used_by_others, ratio = used - is_alone, 1.0
    for side in range(2):
        entity = new if side else old
        if side and is_redrawn:
            row = mentions.form[mention] * priors.combination_count
            drawn = draw(priors.cumulative, row, row + priors.combination_count, uniform(random, document))
            set_combination(priors, entities, mention, drawn - row)
        size, same = entities.size[entity], key_count(entities, entity, key) if key >= 0 else 0
        weight = 1.0 * size if size else priors.concentration
        if priors.process == FINITE:
            weight = size + priors.concentration * (1 if size else priors.entity_count - used_by_others)
        elif priors.process == HIERARCHICAL:
            shared = popularity[entity] if size else popularity[rest] + (popularity[old] if is_alone else 0.0)
            weight = entities.local_size[entity] + priors.concentration * shared
        if key >= 0:
            weight *= same + priors.head_concentration
            weight /= entities.key_total[entity] + priors.head_concentration * priors.vocabulary
        # The chance of proposing this entity. Drawing the mention itself proposes a new one.
        neighbours, chance = 0, 0.0
        if size:
            for neighbour in range(near_low, near_high):
                neighbours += of_mention[neighbour] == entity and neighbour != mention
        else:
            neighbours, size, same, chance = 1, 1, 1, NEW
        chance += ANY * size / (high - low) + near * neighbours / (near_high - near_low)
        chance += alike * same / alike_count
        weight *= property_fit(priors, entities, mention, entity) / chance
        ratio = ratio * weight if side else 1 / weight

    # Delayed acceptance: a hopeless move is turned down before the costly look at later mentions.
    late = min(max(ratio, 1 / EARLY_ODDS), EARLY_ODDS)
    is_accepted = uniform(random, document) < ratio / late
    if is_accepted:
        bar = uniform(random, document) / late
        of_mention[mention], entities.moving[0] = new, mention
        is_accepted = (
            bar < 1 if new == old else salience_accepts(mentions, entities, salience, document, 1, old, bar)
        )
    if not is_accepted:
        of_mention[mention] = old
        if is_redrawn:
            set_combination(priors, entities, mention, combination)
    elif is_new:
        take(entities.spare_entities)
        popularity[new] = popularity[rest] * (1 - uniform(random, document) ** priors.stick_power)
        popularity[rest] -= popularity[new]
        used += 1
    elif is_alone and new != old:
        give_back(entities.spare_entities, old)
        popularity[rest] += popularity[old]
        used -= 1
    count(mentions, priors, entities, mention, 1)
    return used


def sweep_mentions(mentions: Mentions, priors: Priors, entities: Entities, salience: Salience) -> None:
    for document in range(len(mentions.starts) - 1):
        start, end = mentions.starts[document], mentions.starts[document + 1]
        used = enter(entities, start, end, 1)
        for mention in range(start, end):
            for _ in range(TRIES if mentions.kind[mention] == PRONOUN else 1):
                used = reseat(mentions, priors, entities, salience, document, mention, used)
        enter(entities, start, end, -1)
