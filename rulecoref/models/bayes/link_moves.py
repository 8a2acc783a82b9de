"""The Metropolis-Hastings move of `full`, which changes a link and takes along all that hangs on it."""

from rulecoref.models.bayes.counts import count, enter, give_back, property_fit, take
from rulecoref.models.bayes.draws import draw, uniform
from rulecoref.models.bayes.salience import salience_accepts
from rulecoref.models.bayes.state import Choices, Entities, Mentions, Priors, Salience
from rulecoref.models.linking import Conflicts, forbids

TRIES = 4
"""The proposals in one sweep for a choice among links."""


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
