"""Index the chain-wide constraints, so that two entities are checked without listing their pairs."""

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, filled, number_distinct, offsets_of
from rulecoref.errors import UserError
from rulecoref.models.linking import Conflicts
from rulecoref.packs.pack import Rule
from rulecoref.rules import joins
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import TEXT, Node
from rulecoref.rules.planner import Branch, plan
from rulecoref.rules.values import has_any

MAX_TABLES = 62
_NO_TABLES = Conflicts._make([NO_ROWS] * len(Conflicts._fields))._replace(
    table_count=0, is_difference=np.zeros(0, bool)
)


def index_conflicts(frame: Frame, constraints: list[Rule]) -> Conflicts:
    count = len(frame.mentions)
    listed = []
    tables: list[tuple[Array, Array]] = []  # The group of each mention as anaphor and as antecedent.
    is_difference = []
    partners, partner_counts, group_count = [NO_ROWS], [NO_ROWS], 0
    for constraint in constraints:
        with constraint.named_in_errors():
            if joins.has_few_mentions(frame):
                listed.append(joins.try_all_pairs(frame, constraint.test))
                continue
            alike = []
            for branch in plan(constraint.test):
                if branch.windows or branch.is_structural:
                    listed.append(joins.list_pairs(frame, [branch]))
                elif compared := _difference(branch):
                    tables.append(_values(frame, branch, *compared))
                    is_difference.append(True)
                else:
                    alike.append(branch)
            groups = joins.group_pairs(frame, alike)
        if groups is not None and len(groups.partners.values):
            size, numbers = len(groups.partners.lengths), groups.of_mention + group_count
            roles = np.append(groups.partners.lengths > 0, False), has_any(groups.partners.values, size + 1)
            tables.append(
                (
                    np.where(roles[0][groups.of_mention], numbers, -2),
                    np.where(roles[1][groups.of_mention], numbers, -2),
                )
            )
            is_difference.append(False)
            partners.append(groups.partners.values + group_count)
            partner_counts.append(groups.partners.lengths)
            group_count += size
    if len(tables) > MAX_TABLES:
        raise UserError(f"a pack can have at most {MAX_TABLES} constraints without a limit on distance")

    listed = [pairs for pairs in listed if len(pairs[0])]
    mentions, rivals = joins.unite(listed + [pairs[::-1] for pairs in listed])
    rival_starts, profile_of = offsets_of(np.bincount(mentions, minlength=count)), filled(count, -1)
    if not tables:
        return _NO_TABLES._replace(rival_starts=rival_starts, rivals=rivals, profile_of=profile_of)
    columns = [column for table in tables for column in table]
    members = np.logical_or.reduce([column > -2 for column in columns]).nonzero()[0]
    profile_of[members], firsts = number_distinct(*(column[members] for column in columns))
    firsts = members[firsts]
    groups_of = [
        np.array([table[role][firsts] for table in tables], np.intp).reshape(len(tables), len(firsts)).T
        for role in (0, 1)
    ]
    bits = 1 << np.arange(len(tables))
    return Conflicts(
        rival_starts=rival_starts,
        rivals=rivals,
        profile_of=profile_of,
        as_anaphor=(groups_of[0] > -2) @ bits,
        as_antecedent=(groups_of[1] > -2) @ bits,
        table_count=len(tables),
        anaphor_group=groups_of[0].flatten(),
        antecedent_group=groups_of[1].flatten(),
        is_difference=np.array(is_difference, bool),
        partner_starts=offsets_of(np.concatenate(partner_counts)),
        partners=np.concatenate(partners),
    )


def _difference(branch: Branch) -> tuple[Node, Node, bool] | None:
    """Two values that only have to differ, and whether a missing one differs from everything."""
    test = branch.remainder
    if branch.is_join or test.op != "not" or test.args[0].op not in ("equal", "agrees"):
        return None
    terms = sorted(test.args[0].args, key=lambda term: sorted(term.free))
    if all(term.op == "term" and term.type in (TEXT, "mention", "word") for term in terms):
        return terms[0].value, terms[1].value, test.args[0].op == "equal"
    return None


def _values(
    frame: Frame, branch: Branch, anaphor: Node, antecedent: Node, missing_differs: bool
) -> tuple[Array, Array]:
    found = np.full((2, len(frame.mentions)), -2)
    for column, rows, term in zip(found, joins.sides(frame, branch), (anaphor, antecedent), strict=True):
        column[rows] = frame.of_mentions(term, rows)
    if not missing_differs:
        found[found == -1] = -2
    return found[0], found[1]
