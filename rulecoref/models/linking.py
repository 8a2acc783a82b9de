"""The sequential part of inference: join each mention to an entity that the constraints allow.

These are kernels (see `kernels.py`), so they index arrays and do nothing else.
"""

from typing import Any, NamedTuple

from rulecoref.rules.joins import ENTITIES_LOOKED_AT

PRONOUN = -2
"""The label of a link that pronoun resolution made. Other labels number the relations."""
JOIN_THRESHOLD = 0.5
MOST_LIKELY, NEAREST, NEAREST_OF_EACH = range(3)
"""How to choose: by equations 2 to 5; by the best relation alone; once for every relation."""


class Entities(NamedTuple):
    """The entities so far. Each is known by one of its mentions, its root."""

    root: Any
    size: Any
    first: Any
    next_member: Any
    # An entity lists its distinct profiles, each with the first and last mention that has it.
    profiles: Any
    next_profile: Any
    profile_first: Any
    profile_last: Any
    # The links of an entity form a tree that points toward its first mention.
    parent: Any
    label: Any
    share: Any
    is_anaphor: Any
    """Whether a mention is the anaphor of the link to its parent, not the antecedent."""
    is_resolved: Any


class Conflicts(NamedTuple):
    """Chain-wide constraints: listed pairs of mentions, and tables of groups of them."""

    rival_starts: Any
    rivals: Any
    profile_of: Any
    """Mentions with one profile are in the same group of every table. -1 is in no table."""
    as_anaphor: Any
    as_antecedent: Any
    """For each profile, a bit for each table in which it can take that role."""
    table_count: int
    anaphor_group: Any
    antecedent_group: Any
    """At `profile * table_count + table`."""
    is_difference: Any
    """Such a table has values for groups, and forbids any two that differ."""
    partner_starts: Any
    partners: Any


class Relations(NamedTuple):
    """An entry ties an anaphor, by one relation, to buckets of antecedents.

    The first buckets are the single mentions, and the others are groups of them.
    """

    entry_starts: Any
    entry_relation: Any
    entry_first: Any
    entry_end: Any
    buckets: Any
    membership_starts: Any
    memberships: Any
    # A bucket lists the mentions that it holds so far, latest first, as runs of one entity.
    latest_run: Any
    next_run: Any
    run_size: Any
    run_mention: Any


class Candidates(NamedTuple):
    """For each pronoun, its antecedents with their weights, and the weight of having none."""

    starts: Any
    antecedents: Any
    weights: Any
    unresolved: Any
    is_pooled: bool
    """Whether an entity weighs as much as all its mentions, or as the best."""


class Tally(NamedTuple):
    """Scratch space: the entities found for one mention, and a weight and a mention for each root."""

    found: Any
    weight: Any
    mention: Any
    best: Any
    seen_by: Any


def forbids(conflicts: Conflicts, anaphor_profile: int, antecedent_profile: int) -> bool:
    tables = conflicts.as_anaphor[anaphor_profile] & conflicts.as_antecedent[antecedent_profile]
    table = 0
    while tables:
        if tables & 1:
            own = conflicts.anaphor_group[anaphor_profile * conflicts.table_count + table]
            other = conflicts.antecedent_group[antecedent_profile * conflicts.table_count + table]
            if conflicts.is_difference[table]:
                if own != other or own < 0:
                    return True
            else:
                low, end = conflicts.partner_starts[own], conflicts.partner_starts[own + 1]
                high = end
                while low < high:
                    middle = (low + high) >> 1
                    if conflicts.partners[middle] < other:
                        low = middle + 1
                    else:
                        high = middle
                if low < end and conflicts.partners[low] == other:
                    return True
        tables >>= 1
        table += 1
    return False


def may_merge(entities: Entities, conflicts: Conflicts, one: int, other: int) -> bool:
    if entities.size[one] > entities.size[other]:
        one, other = other, one
    member, rival_starts = one, conflicts.rival_starts
    while True:
        place = rival_starts[member]
        while place < rival_starts[member + 1]:
            if entities.root[conflicts.rivals[place]] == other:
                return False
            place += 1
        member = entities.next_member[member]
        if member == one:
            break
    own = entities.profiles[one]
    if own < 0:
        return True
    first, last, profile_of = entities.profile_first, entities.profile_last, conflicts.profile_of
    while own >= 0:
        their = entities.profiles[other]
        while their >= 0:
            if last[own] > first[their] and forbids(conflicts, profile_of[own], profile_of[their]):
                return False
            if last[their] > first[own] and forbids(conflicts, profile_of[their], profile_of[own]):
                return False
            their = entities.next_profile[their]
        own = entities.next_profile[own]
    return True


def link(
    entities: Entities, conflicts: Conflicts, anaphor: int, antecedent: int, label: int, share: float
) -> None:
    root, first = entities.root, entities.first
    entities.is_resolved[anaphor] = True
    small, large = root[anaphor], root[antecedent]
    is_anaphor = first[small] > first[large]
    mention, parent = (anaphor, antecedent) if is_anaphor else (antecedent, anaphor)
    old_label, old_share, was_anaphor = label, share, is_anaphor
    while mention >= 0:
        # Hang the later tree on the earlier one, turning round the links up to its old top.
        above = entities.parent[mention]
        if above >= 0:
            old_label, old_share = entities.label[mention], entities.share[mention]
            was_anaphor = entities.is_anaphor[mention]
        entities.parent[mention], entities.is_anaphor[mention] = parent, is_anaphor
        entities.label[mention], entities.share[mention] = label, share
        mention, parent = above, mention
        label, share, is_anaphor = old_label, old_share, not was_anaphor

    if entities.size[small] > entities.size[large]:
        small, large = large, small
    entities.size[large] += entities.size[small]
    if first[small] < first[large]:
        first[large] = first[small]
    next_member = entities.next_member
    member = small
    while root[member] == small:
        root[member] = large
        member = next_member[member]
    next_member[small], next_member[large] = next_member[large], next_member[small]

    moved = entities.profiles[small]
    while moved >= 0:
        following = entities.next_profile[moved]
        same = entities.profiles[large]
        while same >= 0 and conflicts.profile_of[same] != conflicts.profile_of[moved]:
            same = entities.next_profile[same]
        if same < 0:
            entities.next_profile[moved] = entities.profiles[large]
            entities.profiles[large] = moved
        else:
            entities.profile_first[same] = min(entities.profile_first[same], entities.profile_first[moved])
            entities.profile_last[same] = max(entities.profile_last[same], entities.profile_last[moved])
        moved = following


def gather(root: Any, relations: Relations, tally: Tally, entry: int, count: int, most_runs: int) -> int:
    """Add an entry's entities to the tally, with how many related mentions each has, and the latest."""
    weight, latest = tally.weight, tally.mention
    for place in range(relations.entry_first[entry], relations.entry_end[entry]):
        run = relations.latest_run[relations.buckets[place]]
        runs = 0
        while run >= 0 and runs != most_runs:
            mention = relations.run_mention[run]
            entity = root[mention]
            if weight[entity] == 0:
                tally.found[count] = entity
                count += 1
                latest[entity] = mention
            elif mention > latest[entity]:
                latest[entity] = mention
            weight[entity] += relations.run_size[run]
            run = relations.next_run[run]
            runs += 1
    return count


def enter_buckets(root: Any, relations: Relations, mention: int) -> None:
    for place in range(relations.membership_starts[mention], relations.membership_starts[mention + 1]):
        bucket = relations.memberships[place]
        run = relations.latest_run[bucket]
        if run >= 0 and root[relations.run_mention[run]] == root[mention]:
            relations.run_size[run] += 1
            relations.run_mention[run] = mention
        else:
            new = len(root) + place
            relations.latest_run[bucket], relations.next_run[new] = new, run
            relations.run_mention[new] = mention


def link_by_relations(
    entities: Entities, conflicts: Conflicts, relations: Relations, tally: Tally, mention: int, choice: int
) -> None:
    """A mention's entries come best relation first."""
    root = entities.root
    best, best_label, best_share = -1, -1, 0.0
    entry, end = relations.entry_starts[mention], relations.entry_starts[mention + 1]
    while entry < end and best_share < 1:
        label, count = relations.entry_relation[entry], 0
        while entry < end and relations.entry_relation[entry] == label:
            count = gather(
                root, relations, tally, entry, count, -1 if choice == MOST_LIKELY else ENTITIES_LOOKED_AT
            )
            entry += 1
        chosen, weight, total = -1, 0.0, 0.0
        for place in range(count):
            entity = tally.found[place]
            related, latest = tally.weight[entity], tally.mention[entity]
            tally.weight[entity] = 0
            if choice != MOST_LIKELY:
                total += related
                if latest > chosen and (
                    entity == root[mention] or may_merge(entities, conflicts, root[mention], entity)
                ):
                    chosen, weight = latest, related
            elif entity != root[mention] and may_merge(entities, conflicts, root[mention], entity):
                total += related
                # Equation 2: only an entity's most informative relation speaks for it.
                if tally.seen_by[entity] != mention and (
                    related > weight or (related == weight and latest > chosen)
                ):
                    chosen, weight = latest, related
                tally.seen_by[entity] = mention
        if chosen < 0:
            continue
        if choice == MOST_LIKELY:
            if weight / total > best_share:
                best, best_label, best_share = chosen, label, weight / total
            continue
        if root[chosen] != root[mention]:
            link(entities, conflicts, mention, chosen, label, weight / total)
        entities.is_resolved[mention] = True
        if choice == NEAREST:
            return
    if best_share >= JOIN_THRESHOLD:
        link(entities, conflicts, mention, best, best_label, best_share)


def link_pronoun(
    entities: Entities, conflicts: Conflicts, candidates: Candidates, tally: Tally, mention: int
) -> None:
    root, weights, found = entities.root, tally.weight, tally.found
    count, total = 0, candidates.unresolved[mention]
    for place in range(candidates.starts[mention], candidates.starts[mention + 1]):
        antecedent, weight = candidates.antecedents[place], candidates.weights[place]
        entity = root[antecedent]
        if weights[entity] == 0:
            found[count] = entity
            count += 1
            tally.best[entity] = 0
        if weight >= tally.best[entity]:
            tally.best[entity], tally.mention[entity] = weight, antecedent
        weights[entity] = weights[entity] + weight if candidates.is_pooled else tally.best[entity]
        total += weight
    while True:
        chosen, weight = -1, candidates.unresolved[mention]
        for place in range(count):
            if weights[found[place]] > weight:
                chosen, weight = found[place], weights[found[place]]
        if chosen < 0 or chosen == root[mention]:
            break
        if may_merge(entities, conflicts, root[mention], chosen):
            link(entities, conflicts, mention, tally.mention[chosen], PRONOUN, weight / max(total, weight))
            break
        total -= weight
        weights[chosen] = 0
    for place in range(count):
        weights[found[place]] = 0


def link_mentions(
    entities: Entities,
    conflicts: Conflicts,
    relations: Relations,
    candidates: Candidates,
    tally: Tally,
    visits: Any,
    choice: int,
) -> None:
    """One pass from left to right. A pronoun that no relation links goes to its best candidate."""
    entry_starts, membership_starts = relations.entry_starts, relations.membership_starts
    for mention in visits:
        if entry_starts[mention] < entry_starts[mention + 1]:
            link_by_relations(entities, conflicts, relations, tally, mention, choice)
        if candidates.starts[mention] < candidates.starts[mention + 1] and not entities.is_resolved[mention]:
            link_pronoun(entities, conflicts, candidates, tally, mention)
        if membership_starts[mention] < membership_starts[mention + 1]:
            enter_buckets(entities.root, relations, mention)
