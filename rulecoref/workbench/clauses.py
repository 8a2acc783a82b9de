"""Find the clauses that decide a test, and the values that they read."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from rulecoref.rules.nodes import ANAPHOR, ANTECEDENT, MENTION, PAIR, TEST, Node
from rulecoref.workbench.display import Display, shortened

_DEEPEST_CLASS = 2
_LONGEST_CLAUSE = 110
_MOST_LINES = 6

Bindings = dict[str, int]


class Finding(NamedTuple):
    holds: bool
    lines: list[str]
    passed: int = 0
    """How many clauses held before the first false one: the more, the nearer the miss."""
    failed: int = 0
    clause: str = ""
    """The first false one, as written."""

    @property
    def nearness(self) -> tuple[bool, int, int]:
        return self.holds, self.passed, -self.failed


def examine(display: Display, test: Node, **bindings: int) -> Finding:
    """Whether the test holds: if so, its clauses, and if not, the first false one."""
    if _is_symmetric(test):
        swapped = {ANAPHOR: bindings[ANTECEDENT], ANTECEDENT: bindings[ANAPHOR]}
        straight, turned = (_examine(display, test.args[0], one, 0) for one in (bindings, swapped))
        if turned.nearness > straight.nearness:
            return turned._replace(lines=[*turned.lines, "(with the roles swapped)"])
        return straight
    return _examine(display, test, bindings, 0)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _is_symmetric(test: Node) -> bool:
    is_union = test.op == "or" and len(test.args) == 2 and test.free == PAIR
    return is_union and test.args[1].key == test.args[0].swapped().key


def _examine(display: Display, test: Node, bindings: Bindings, depth: int) -> Finding:
    if test.op not in ("and", "or"):
        return _clause(display, test, bindings, depth)
    parts = [_examine(display, part, bindings, depth) for part in test.args]
    if test.op == "or":
        best = max(parts, key=lambda part: part.nearness)
        if best.holds or best.passed:
            return best
        parts.sort(key=lambda part: part.nearness, reverse=True)
        return best._replace(
            lines=list(dict.fromkeys(line for part in parts for line in part.lines))[:_MOST_LINES]
        )
    passed = 0
    for part in parts:
        passed += part.passed
        if not part.holds:
            return part._replace(passed=passed, failed=sum(one.failed for one in parts))
    return Finding(True, [line for part in parts for line in part.lines], passed)


def _clause(display: Display, test: Node, bindings: Bindings, depth: int) -> Finding:
    frame = display.frame
    rows = {name: np.array([row]) for name, row in bindings.items()}
    holds = bool(frame.evaluate(test, **rows)[0])
    inner = test.args[0] if test.op == "not" else test
    values = [
        f"{name} is {display.value(part, **bindings)}" for name, part in _operands(inner, bindings).items()
    ]
    clause = shortened(test.source or inner.source, _LONGEST_CLAUSE)
    lines = [f"{str(holds).lower()}: {clause}" + (f"  ({', '.join(values)})" if values else "")]
    if not holds and depth < _DEEPEST_CLASS:
        reasons: list[str] = []
        if inner.op == "named":
            owner = int(frame.evaluate(inner.args[0], **rows)[0])
            if owner >= 0:
                body = frame.program.named[inner.value]
                reasons = _examine(display, body, {inner.args[0].type: owner}, depth + 1).lines
        elif inner.op in ("and", "or"):
            reasons = _examine(display, inner, bindings, depth + 1).lines
        lines += [f"  {reason}" for reason in reasons[:_MOST_LINES]]
    return Finding(holds, lines, int(holds), int(not holds), clause)


def _operands(test: Node, bindings: Bindings) -> dict[str, Node]:
    """The parts of a clause that have a value worth showing, by the text that was written for each."""
    found: dict[str, Node] = {}
    for part in test.args:
        if not part.free or not part.free <= set(bindings) or part.op == "variable" or part.type == TEST:
            continue
        if test.op == "named" and part.value == "mention.head":
            continue
        if part.source:
            found[shortened(part.source)] = part
        elif part.op == "named" and part.args[0].type == MENTION:
            found[part.args[0].source or str(part.args[0].value)] = part
        else:
            found |= _operands(part, bindings)
    return found
