"""Plan a test of a pair as a union of joins: filters, keys, a window and a remainder."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from rulecoref.rules.nodes import (
    ANAPHOR,
    ANTECEDENT,
    LIST,
    MENTION,
    PAIR,
    TEST,
    TEXT,
    WORD,
    Node,
    all_of,
    item_type,
    negate,
    same_node,
    variable,
)

MAX_BRANCHES = 64
ROLES = (ANAPHOR, ANTECEDENT)


@dataclass(frozen=True)
class Side:
    """One side of an inverted index: a rule about `mention`, and how its value gives keys."""

    rule: Node
    keys: str = "items"
    """`items` (or the one value), `rarest` item, or every `starts`, `ends` or `contains` of a text."""


@dataclass
class Branch:
    filters: tuple[Node, Node]
    """For the anaphor and the antecedent, as tests of `mention`."""
    keys: list[tuple[Node, Node]] = field(default_factory=list)
    index: tuple[Side, Side] | None = None
    windows: dict[str, int] = field(default_factory=dict)
    """The greatest distance, by `sentence` or by `position`."""
    remainder: Node = all_of()
    terms: list[Node] = field(default_factory=list)
    """All that the keys and the remainder read of either mention."""

    @property
    def is_join(self) -> bool:
        return bool(self.keys or self.index or self.windows)

    @property
    def is_structural(self) -> bool:
        """Whether it pairs mentions by the identity of a word or mention, as rules of the tree do."""
        sides = [side.rule for side in self.index or ()] + [rule for pair in self.keys for rule in pair]
        return any(map(_is_identity, sides))

    @cached_property
    def is_local(self) -> bool:
        """Whether it reads where mentions are, so that no two are alike to it."""
        has_distance = any(node.op == "distance" for node in self.remainder.walk())
        return bool(self.windows) or has_distance or any(map(_is_identity, self.terms))


def _is_identity(term: Node) -> bool:
    return (
        item_type(term.type) == WORD or term.op == "variable" or term.value in ("word.phrase", "word.mention")
    )


@same_node
def plan(test: Node) -> list[Branch]:
    return _branches(conjuncts(test), MAX_BRANCHES)


@same_node
def is_structural(test: Node) -> bool:
    return all(branch.is_structural for branch in plan(test))


def conjuncts(test: Node) -> list[Node]:
    return _operands(test, "and", "or")


def alternatives(test: Node) -> list[Node]:
    return _operands(test, "or", "and")


def _operands(test: Node, op: str, dual: str) -> list[Node]:
    if test.op == op:
        parts = test.args
    elif test.op == "not" and test.args[0].op == dual:
        parts = tuple(map(negate, test.args[0].args))
    else:
        return [test]
    return [operand for part in parts for operand in _operands(part, op, dual)]


def _branches(clauses: list[Node], budget: int) -> list[Branch]:
    if any(clause.op == "literal" and not clause.value for clause in clauses):
        return []
    branch = _branch(clauses)
    unions = [clause for clause in clauses if clause.free == PAIR and 1 < len(alternatives(clause)) <= budget]
    if branch.is_join or not unions:
        return [branch]
    union = max(
        unions, key=lambda clause: all(_branch(conjuncts(part)).is_join for part in alternatives(clause))
    )
    others = [clause for clause in clauses if clause is not union]
    parts = alternatives(union)
    return [found for part in parts for found in _branches(others + conjuncts(part), budget // len(parts))]


def _branch(clauses: list[Node]) -> Branch:
    anaphor, antecedent = (
        all_of(*[_of_mention(clause) for clause in clauses if clause.free <= {role}]) for role in ROLES
    )
    branch = Branch((anaphor, antecedent))
    remainder = []
    for clause in clauses:
        if clause.free != PAIR:
            continue
        if window := _window(clause):
            unit, limit = window
            branch.windows[unit] = min(limit, branch.windows.get(unit, limit))
            if clause.op == "equal" and any(part.value for part in clause.args if part.op == "literal"):
                remainder.append(clause)
        elif clause.op == "equal" and clause.args[0].type != TEST and (sides := by_role(*clause.args)):
            branch.keys.append(sides)
        else:
            remainder.append(clause)
    branch.remainder = with_terms(all_of(*remainder))
    indexes = [index for index in map(_index, remainder) if index]
    in_tree = [index for index in indexes if any(_is_identity(side.rule) for side in index)]
    if in_tree and not branch.is_structural:
        branch.index = in_tree[0]
    elif indexes and not branch.keys:
        branch.index = indexes[0]
    terms = [rule for pair in branch.keys for rule in pair]
    terms += [node.value for node in branch.remainder.walk() if node.op == "term"]
    branch.terms = list({term.key: term for term in terms}.values())
    return branch


def _of_mention(rule: Node) -> Node:
    return rule.rename({ANAPHOR: "mention", ANTECEDENT: "mention"})


def by_role(one: Node, other: Node) -> tuple[Node, Node] | None:
    """The anaphor's side and the antecedent's, if each of the two reads just one of them."""
    for first, second in ((one, other), (other, one)):
        if (first.free, second.free) == ({ANAPHOR}, {ANTECEDENT}):
            return _of_mention(first), _of_mention(second)
    return None


@same_node
def with_terms(rule: Node) -> Node:
    """Mark the largest parts that read one mention alone."""
    if len(rule.free) == 1 and rule.free <= PAIR:
        return Node("term", rule.type, (variable(*rule.free),), _of_mention(rule), rule.source)
    return rule.with_args(tuple(map(with_terms, rule.args))) if rule.free & PAIR else rule


@same_node
def unplanned(test: Node, forward: bool) -> Node:
    """The test as it runs on all pairs. Unless it is `forward`, the antecedent has to come first."""
    is_earlier = Node("<", TEST, (variable(ANTECEDENT), variable(ANAPHOR)))
    return with_terms(test) if forward else all_of(with_terms(test), is_earlier)


def _window(clause: Node) -> tuple[str, int] | None:
    op, args = clause.op, clause.args
    if op == "not" and args[0].op in ("<", "<="):
        op, args = "<" if args[0].op == "<=" else "<=", args[0].args[::-1]
    if op in ("<", "<=") and args[0].op == "distance" and args[1].op == "literal":
        return args[0].value, math.ceil(args[1].value) - 1 if op == "<" else math.floor(args[1].value)
    if op == "equal" and {args[0].op, args[1].op} == {"distance", "literal"}:
        return _window(Node("<=", TEST, args if args[0].op == "distance" else args[::-1]))
    return None


def _index(clause: Node) -> tuple[Side, Side] | None:
    """Keys that both mentions must share for the clause to hold. It is still tested afterwards."""
    if clause.op in ("in", "subset", "starts", "ends", "contains"):
        part, whole = clause.args if clause.op in ("in", "subset") else clause.args[::-1]
        if whole.type.startswith(LIST):
            sides = Side(part, "rarest" if part.type.startswith(LIST) else "items"), Side(whole)
        else:
            sides = Side(part), Side(whole, clause.op)
        return _oriented(*sides)
    if clause.op == "any":
        items, item = clause.args[0], clause.value
        tests = conjuncts(clause.args[1])
        condition = all_of(*[test for test in tests if test.free <= {item} | items.free])
        for test in tests:
            for own, other in (test.args, test.args[::-1]) if test.op in ("equal", "in") else ():
                is_separable = item in own.free and own.free <= {item} | items.free and item not in other.free
                is_whole_list = test.op == "equal" and own.type.startswith(LIST)
                if is_separable and not is_whole_list and item_type(own.type) in (TEXT, WORD, MENTION):
                    keys = Node("map", LIST + item_type(own.type), (items, own, condition), item)
                    if found := _oriented(Side(keys), Side(other)):
                        return found
    return None


def _oriented(one: Side, other: Side) -> tuple[Side, Side] | None:
    rules = by_role(one.rule, other.rule)
    if rules is None:
        return None
    first, second = (one, other) if ANAPHOR in one.rule.free else (other, one)
    return Side(rules[0], first.keys), Side(rules[1], second.keys)
