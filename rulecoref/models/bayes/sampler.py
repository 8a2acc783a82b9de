"""Collapsed Metropolis-Hastings moves, each of which leaves the exact posterior unchanged.

These are kernels (see `kernels.py`), so they index arrays and do nothing else.
"""

from typing import Any

from rulecoref.models.bayes.state import (
    FINITE,
    HIERARCHICAL,
    KIND_COUNT,
    PRONOUN,
    Choices,
    Entities,
    Mentions,
    Priors,
    Salience,
)
from rulecoref.models.linking import Conflicts, forbids

MODULI = (2147483563, 2147483399)
TRIES = 4
"""The proposals in one sweep for a pronoun, or for a choice among links."""
# A proposal is a new entity, or that of any mention, of one nearby, or of one with the same head.
NEW, ANY = 0.15, 0.15
NEAR_BEFORE, NEAR_AFTER = 10, 4
EARLY_ODDS = 1000.0


def uniform(random: Any, document: int) -> float:
    """L'Ecuyer's combined generator. Nothing overflows, so Python and Numba draw the same numbers."""
    one = random[2 * document] = random[2 * document] * 40014 % MODULI[0]
    two = random[2 * document + 1] = random[2 * document + 1] * 40692 % MODULI[1]
    share: float = ((one - two) % (MODULI[0] - 1) + 0.5) / (MODULI[0] - 1)
    return share


def draw(cumulative: Any, start: int, end: int, share: float) -> int:
    while start < end - 1:
        middle = (start + end - 1) >> 1
        if cumulative[middle] < share:
            start = middle + 1
        else:
            end = middle + 1
    return start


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


def bucket_at(salience: Salience, of_mention: Any, start: int, mention: int) -> int:
    """The bucket of an entity that was mentioned before, just as it is mentioned again."""
    own, score, found = of_mention[mention], salience.score, salience.found
    others, weight = 0, 1.0
    for earlier in range(mention - 1, max(start, mention - salience.memory) - 1, -1):
        entity = of_mention[earlier]
        weight *= salience.decay
        if score[entity] == 0 and entity != own:
            found[others] = entity
            others += 1
        score[entity] += weight
        # Up to this decay one mention outweighs all before it, so the latest entity ranks first.
        if salience.decay <= 0.5 and (entity == own or others >= salience.deepest):
            break
    rank = 0 if score[own] else salience.deepest
    for place in range(others):
        if score[found[place]] > score[own]:
            rank += 1
        score[found[place]] = 0
    score[own] = 0
    return salience.bucket_of_rank[min(rank, salience.deepest)]


def affect(salience: Salience, mention: int, affected: int) -> int:
    if mention < 0 or salience.proposed[mention] >= 0:
        return affected
    salience.proposed[mention], salience.affected[affected] = 0, mention
    return affected + 1


def salience_accepts(
    mentions: Mentions, entities: Entities, salience: Salience, document: int, size: int, old: int, bar: float
) -> bool:
    """Whether the moving mentions, now assigned away from `old`, multiply P(kinds) by more than `bar`."""
    if not salience.is_used:
        return bar < 1
    of_mention, first, passed = entities.of_mention, entities.first, salience.passed
    start, end, new = mentions.starts[document], mentions.starts[document + 1], of_mention[entities.moving[0]]
    old_first, new_first = first[old], first[new]
    affected = affect(salience, new_first, 0)
    if of_mention[old_first] != old:
        first[old], member = -1, entities.members[old]
        while member >= 0:
            if start <= member < end and (first[old] < 0 or member < first[old]):
                first[old] = member
            member = entities.next_member[member]
        affected = affect(salience, first[old], affected)
    for place in range(size):
        moved = entities.moving[place]
        if first[new] < 0 or moved < first[new]:
            first[new] = moved
        others, later, last = 0, moved, min(end, moved + salience.memory + 1)
        while later < last and (others <= salience.deepest or salience.decay > 0.5):
            affected, entity = affect(salience, later, affected), of_mention[later]
            if not passed[entity] and entity != old and entity != new:
                passed[entity], others = True, others + 1
            later += 1
        for mention in range(moved, later):
            passed[of_mention[mention]] = False
    ratio = 1.0
    for place in range(affected):
        mention = salience.affected[place]
        bucket, kind = salience.unmentioned, mentions.kind[mention]
        if first[of_mention[mention]] != mention:
            bucket = bucket_at(salience, of_mention, start, mention)
        salience.proposed[mention] = bucket
        if bucket != salience.bucket[mention]:
            ratio *= salience.likelihood[bucket * KIND_COUNT + kind]
            ratio /= salience.likelihood[salience.bucket[mention] * KIND_COUNT + kind]
    for place in range(affected):
        mention = salience.affected[place]
        if ratio > bar:
            salience.bucket[mention] = salience.proposed[mention]
        salience.proposed[mention] = -1
    if not ratio > bar:
        first[old], first[new] = old_first, new_first
    return ratio > bar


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


def find_buckets(mentions: Mentions, entities: Entities, salience: Salience) -> None:
    for document in range(len(mentions.starts) - 1):
        start, end = mentions.starts[document], mentions.starts[document + 1]
        enter(entities, start, end, 1)
        for mention in range(start, end):
            salience.bucket[mention] = salience.unmentioned
            if entities.first[entities.of_mention[mention]] != mention:
                salience.bucket[mention] = bucket_at(salience, entities.of_mention, start, mention)
        enter(entities, start, end, -1)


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


def gather(entities: Entities, choices: Choices, choice: int, most: int) -> int:
    """List the mentions that stay tied to a choice's owner without its link, up to about `most`."""
    moving, size, done = entities.moving, 1, 0
    moving[0] = choices.owner[choice]
    choices.is_moving[moving[0]] = True
    while done < size <= most:
        mention = moving[done]
        for place in range(choices.touching_starts[mention], choices.touching_starts[mention + 1]):
            option = choices.touching[place]
            other = choices.choice_of[option]
            if choices.chosen[other] == option and other != choice:
                tied = choices.owner[other] + choices.target[option] - mention
                if not choices.is_moving[tied]:
                    choices.is_moving[tied], moving[size] = True, tied
                    size += 1
        done += 1
    return size


def may_join(entities: Entities, conflicts: Conflicts, mention: int, entity: int) -> bool:
    for place in range(conflicts.rival_starts[mention], conflicts.rival_starts[mention + 1]):
        if entities.of_mention[conflicts.rivals[place]] == entity:
            return False
    own = conflicts.profile_of[mention]
    cell = entities.cells[entity] if own >= 0 else -1
    while cell >= 0:
        their = entities.cell_key[cell]
        as_anaphor, as_antecedent = forbids(conflicts, own, their), forbids(conflicts, their, own)
        if as_anaphor and as_antecedent:
            return False
        member = entities.members[entity] if as_anaphor or as_antecedent else -1
        while member >= 0:
            if conflicts.profile_of[member] == their and (as_anaphor if member < mention else as_antecedent):
                return False
            member = entities.next_member[member]
        cell = entities.next_cell[cell]
    return True


def move(mentions: Mentions, priors: Priors, entities: Entities, size: int, new: int) -> float:
    """Put the moving mentions in an entity. Gives the factor on P(properties)."""
    ratio = 1.0
    for place in range(size):
        mention = entities.moving[place]
        count(mentions, priors, entities, mention, -1)
        ratio /= property_fit(priors, entities, mention, entities.of_mention[mention])
        ratio *= property_fit(priors, entities, mention, new)
        entities.of_mention[mention] = new
        count(mentions, priors, entities, mention, 1)
    return ratio


def relink(
    mentions: Mentions,
    priors: Priors,
    entities: Entities,
    salience: Salience,
    choices: Choices,
    conflicts: Conflicts,
    document: int,
    option: int,
    is_start: bool,
) -> bool:
    """Whether an option is accepted. If so, the mentions tied to its owner have moved along with it."""
    of_mention, spare, target = entities.of_mention, entities.spare_entities, choices.target[option]
    most = len(of_mention) if is_start else choices.largest_move
    size = gather(entities, choices, choices.choice_of[option], most)
    old = of_mention[entities.moving[0]]
    is_whole = size == entities.size[old]
    is_new = choices.is_moving[target] and not is_whole
    new = spare[len(spare) - 1] if is_new else of_mention[target]
    is_allowed = size <= most
    for place in range(size):
        mention = entities.moving[place]
        choices.is_moving[mention] = False
        is_allowed = is_allowed and (new == old or may_join(entities, conflicts, mention, new))
    if new == old or not is_allowed:
        return is_allowed
    ratio = move(mentions, priors, entities, size, new)
    if not is_start:
        bar = uniform(entities.random, document) / max(ratio, 1e-300)
        if not salience_accepts(mentions, entities, salience, document, size, old, bar):
            move(mentions, priors, entities, size, old)
            return False
    if is_new:
        take(spare)
    elif is_whole:
        give_back(spare, old)
        entities.first[old] = -1
    return True


def sweep_links(
    mentions: Mentions,
    priors: Priors,
    entities: Entities,
    salience: Salience,
    choices: Choices,
    conflicts: Conflicts,
    is_start: bool,
) -> None:
    """Propose other links for each choice. At the start, take the best that the constraints allow."""
    for document in range(len(mentions.starts) - 1):
        start, end = mentions.starts[document], mentions.starts[document + 1]
        enter(entities, start, end, 1)
        for choice in range(choices.document_starts[document], choices.document_starts[document + 1]):
            low, high = choices.starts[choice], choices.starts[choice + 1]
            for attempt in range(high - low if is_start else min(high - low - 1, TRIES)):
                option = low + attempt
                if not is_start:
                    # Proposals follow the weights of the links, which then cancel.
                    option = draw(choices.cumulative, low, high, uniform(entities.random, document))
                if option == choices.chosen[choice] or relink(
                    mentions, priors, entities, salience, choices, conflicts, document, option, is_start
                ):
                    choices.chosen[choice] = option
                    if is_start:
                        break
        enter(entities, start, end, -1)
