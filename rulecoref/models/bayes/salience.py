"""Kernels for the salience of entities, and for what a move does to that of later mentions."""

from typing import Any

from rulecoref.models.bayes.counts import (
    enter,
)
from rulecoref.models.bayes.state import (
    KIND_COUNT,
    Entities,
    Mentions,
    Salience,
)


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


def find_buckets(mentions: Mentions, entities: Entities, salience: Salience) -> None:
    for document in range(len(mentions.starts) - 1):
        start, end = mentions.starts[document], mentions.starts[document + 1]
        enter(entities, start, end, 1)
        for mention in range(start, end):
            salience.bucket[mention] = salience.unmentioned
            if entities.first[entities.of_mention[mention]] != mention:
                salience.bucket[mention] = bucket_at(salience, entities.of_mention, start, mention)
        enter(entities, start, end, -1)
