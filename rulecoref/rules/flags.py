"""Tests of few rows. A set of them is an integer with a byte for each, which is far quicker than an array.

Each function gives those of the `wanted` rows of a scope for which its test holds. Callers pass over a test
that needs an absent cue.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.rules.cues import FEW_WORDS

if TYPE_CHECKING:
    from rulecoref.rules.scope import Scope
    from rulecoref.rules.steps import Step

Passing = Callable[["Scope", "Step", int], int]
DEAR = "mention.text"
"""One row that needs this has the whole batch's text laid out, so no row reads it in vain."""
_BOOL, _BYTE = np.dtype(bool), np.dtype(np.uint8)
_from_bytes = int.from_bytes


def as_mask(flags: int, size: int) -> Array:
    return np.frombuffer(flags.to_bytes(size, "little"), _BOOL)


def as_numbers(numbers: int, size: int) -> Array:
    return np.frombuffer(numbers.to_bytes(size, "little"), _BYTE)


def passing_for(test: "Step") -> Passing:
    if test.clauses:
        return _connected
    if test.op == "literal":
        return lambda scope, test, wanted: wanted if test.value else 0
    if DEAR in test.reads or test.op == "matches":
        return _dear
    return _remembered if test.op == "remembered" and test.args[0].is_span else _computed


def _connected(scope: "Scope", test: "Step", wanted: int) -> int:
    left, known = wanted, scope.known
    for clause, has_to_hold in test.clauses:
        if has_to_hold:
            left = left & known[clause] if clause in known else clause.passing(scope, clause, left)
        elif clause in known:
            left &= ~known[clause]
        elif not clause.needs & scope.absent:
            left ^= clause.passing(scope, clause, left)
        if not left:
            break
    return wanted ^ left if test.op == "or" else left


def _computed(scope: "Scope", test: "Step", wanted: int) -> int:
    flags = scope.known[test] = _from_bytes(test.run(scope, test).tobytes(), "little")
    return wanted & flags


def _remembered(scope: "Scope", test: "Step", wanted: int) -> int:
    """A class or a term is tested for all words or mentions, and then looked up."""
    whole, body = scope.frame.memories[test.memory].whole, test.value
    if whole is None or whole.size > FEW_WORDS:
        return _computed(scope, test, wanted)
    known = whole.known
    if body not in known:
        known[body] = whole.every and body.passing(whole, body, whole.every)
    if (flags := known[body]) and (whole is not scope or test.args[0].op != "variable"):
        flags = _from_bytes(scope[test.places].translate(flags.to_bytes(256, "little")), "little")
    scope.known[test] = flags
    return wanted & flags


def cued(scope: "Scope", test: "Step", wanted: int) -> int:
    bit, column, byte, shift = test.cue
    if not bit & scope.cued.covered:
        return _computed(scope, test, wanted)
    rows, width = scope.cued.rows[column]
    found = scope[test.places].translate(rows[byte::width].ljust(256, b"\0"))
    flags = scope.known[test] = _from_bytes(found, "little") >> shift & scope.every
    return wanted & flags


def _dear(scope: "Scope", test: "Step", wanted: int) -> int:
    """Where rows cost more than calls, as with a regular expression, only the wanted ones are computed."""
    if wanted == scope.every:
        return _computed(scope, test, wanted)
    holds = as_mask(wanted, scope.size).copy()
    holds[holds] = scope.part(test, holds.nonzero()[0])[test]
    return _from_bytes(holds.tobytes(), "little")
