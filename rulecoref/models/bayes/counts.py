"""Kernels that keep each entity's members and counts as mentions come and go."""

from typing import Any

from rulecoref.models.bayes.draws import draw, uniform
from rulecoref.models.bayes.state import (
    Entities,
    Mentions,
    Priors,
)


def take(spare: Any) -> int:
    item: int = spare[len(spare) - 1]
    spare[len(spare) - 1] = spare[item]
    return item


def give_back(spare: Any, item: int) -> None:
    spare[item], spare[len(spare) - 1] = spare[len(spare) - 1], item


def count(mentions: Mentions, priors: Priors, entities: Entities, mention: int, change: int) -> None:
    """Add a mention to the entity that it is assigned to, or with -1 take it out."""
    entity, members = entities.of_mention[mention], entities.members
    entities.size[entity] += change
    entities.local_size[entity] += change
    before, after = (-1, members[entity])
    if change < 0:
        before, after = entities.previous_member[mention], entities.next_member[mention]
    else:
        entities.previous_member[mention], entities.next_member[mention] = before, after
    if after >= 0:
        entities.previous_member[after] = before if change < 0 else mention
    if before >= 0:
        entities.next_member[before] = after
    else:
        members[entity] = after if change < 0 else mention
    for place in range(priors.property_count):
        value = entities.values[mention * priors.property_count + place]
        if value >= 0:
            entities.value_counts[entity * priors.value_count + value] += change
            entities.value_totals[entity * priors.property_count + place] += change
    key = mentions.key[mention]
    if key < 0:
        return
    entities.key_total[entity] += change
    before, cell = -1, entities.cells[entity]
    while cell >= 0 and entities.cell_key[cell] != key:
        before, cell = cell, entities.next_cell[cell]
    if cell < 0:
        following = cell = take(entities.spare_cells)
        entities.cell_key[cell], entities.cell_count[cell], entities.next_cell[cell] = key, 1, -1
    else:
        entities.cell_count[cell] += change
        if entities.cell_count[cell]:
            return
        following = entities.next_cell[cell]
        give_back(entities.spare_cells, cell)
    if before >= 0:
        entities.next_cell[before] = following
    else:
        entities.cells[entity] = following


def key_count(entities: Entities, entity: int, key: int) -> int:
    cell = entities.cells[entity]
    while cell >= 0 and entities.cell_key[cell] != key:
        cell = entities.next_cell[cell]
    return entities.cell_count[cell] if cell >= 0 else 0


def property_fit(priors: Priors, entities: Entities, mention: int, entity: int) -> float:
    fit = 1.0
    for place in range(priors.property_count):
        value = entities.values[mention * priors.property_count + place]
        if value >= 0:
            fit *= entities.value_counts[entity * priors.value_count + value] + priors.value_prior[place]
            fit /= entities.value_totals[entity * priors.property_count + place] + priors.value_mass[place]
    return fit


def set_combination(priors: Priors, entities: Entities, mention: int, combination: int) -> None:
    size = priors.property_count
    entities.combination[mention] = combination
    for place in range(size):
        entities.values[mention * size + place] = priors.combination_values[combination * size + place]


def enter(entities: Entities, start: int, end: int, change: int) -> int:
    """Count a document's entities before it is swept, or with -1 forget them. Gives their number."""
    distinct = 0
    for mention in range(start, end):
        entity = entities.of_mention[mention]
        if entities.local_size[entity] == 0:
            entities.first[entity] = mention
            distinct += 1
        entities.local_size[entity] += change
        if change < 0:
            entities.first[entity] = -1
    return distinct


def seat(mentions: Mentions, priors: Priors, entities: Entities) -> None:
    """Count the assignments that sampling starts from."""
    for document in range(len(mentions.starts) - 1):
        for mention in range(mentions.starts[document], mentions.starts[document + 1]):
            if mentions.form[mention] >= 0:
                row, share = (
                    mentions.form[mention] * priors.combination_count,
                    uniform(entities.random, document),
                )
                drawn = draw(priors.cumulative, row, row + priors.combination_count, share)
                set_combination(priors, entities, mention, drawn - row)
            count(mentions, priors, entities, mention, 1)
    for entity in range(len(entities.size)):
        entities.local_size[entity] = 0
        if entities.size[entity] == 0:
            give_back(entities.spare_entities, entity)
