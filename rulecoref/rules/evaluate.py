"""The operations of the rule language. Each gives its values for all the rows of a scope at once."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, count_earlier, expand, filled, number_distinct
from rulecoref.rules import values as vectors
from rulecoref.rules.nodes import FEATURE, PAIR, READINGS, TEST, TEXT, is_list
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import OPERATIONS, Operation, Step
from rulecoref.rules.values import (
    describe_readings,
    has_any,
    identities,
    is_present,
    map_text_pairs,
    missing_values,
)

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame


def operation(*names: str) -> Callable[[Operation], Operation]:
    def register(function: Operation) -> Operation:
        OPERATIONS.update(dict.fromkeys(names, function))
        return function

    return register


def strict(*names: str) -> Callable[[Callable[..., Any]], Operation]:
    """Register an operation that takes the values of all its arguments."""

    def register(function: Callable[..., Any]) -> Operation:
        def run(scope: Scope, step: Step) -> Any:
            return function(scope.frame, step, *map(scope.__getitem__, step.args))

        return operation(*names)(run)

    return register


@operation("variable")
def _variable(scope: Scope, step: Step) -> Array:
    return scope.bindings[step.value]


@operation("as_bytes")
def _as_bytes(scope: Scope, step: Step) -> bytes:
    """Of few words or mentions. A missing one becomes 255."""
    return scope[step.args[0]].astype(np.uint8).tobytes()


@operation("literal")
def _literal(scope: Scope, step: Step) -> Array:
    return filled(scope.size, _constant(scope, step))


def _constant(scope: Scope, literal: Step) -> Any:
    return scope.strings.code(literal.value) if literal.type in (TEXT, FEATURE) else literal.value


@operation("pack_list")
def _pack_list(scope: Scope, step: Step) -> Lists:
    codes = scope.strings.codes(scope.frame.program.lists[step.value])
    return Lists(filled(scope.size, 0), filled(scope.size, len(codes)), codes)


@operation("items")
def _items(scope: Scope, step: Step) -> Any:
    if not step.args:
        return missing_values(step.type, scope.size)
    items = np.array([scope[item] for item in step.args]).T.ravel()
    present = is_present(items).nonzero()[0]
    return Lists.collect(present // len(step.args), items[present], scope.size)


@strict("chain")
def _chain(frame: "Frame", step: Step, left: Lists, right: Lists) -> Lists:
    (left_owners, left_items), (right_owners, right_items) = left.flatten(), right.flatten()
    owners = np.concatenate([left_owners, right_owners])
    order = owners.argsort(kind="stable")
    return Lists.collect(owners[order], np.concatenate([left_items, right_items])[order], len(left.starts))


operation("and", "or", "not")(Scope.holds)


@operation("cases")
def _cases(scope: Scope, step: Step) -> Any:
    """The arguments are tests and values in turn."""
    result = missing_values(step.type, scope.size)
    for number, rows in scope.cases(step.args[::2]):
        value = step.args[2 * number + 1]
        if len(rows) == scope.size:
            return scope[value]
        found = _constant(scope, value) if value.op == "literal" else scope.at(value, rows)
        result = vectors.put(result, rows, found)
    return result


@operation("loop")
def _loop(scope: Scope, step: Step) -> tuple[Array, Scope]:
    """A scope with a row for each item of some lists, and the row that each list is of."""
    item, outer = step.value
    owners, items = scope[step.args[0]].flatten()
    bindings = {name: scope.bindings[name].take(owners) for name in outer}
    bindings[item] = items
    return owners, Scope(scope.frame, bindings, len(owners))


@operation("any")
def _any(scope: Scope, step: Step) -> Array:
    owners, inner = scope[step.args[0]]
    return has_any(owners[inner.select(step.args[1])], scope.size)


@operation("map")
def _map(scope: Scope, step: Step) -> Lists:
    owners, inner = scope[step.args[0]]
    value = step.args[1]
    if step.args[2:]:
        rows = inner.select(step.args[2])
        owners, items = owners[rows], inner.at(value, rows)
    else:
        items = inner[value]
    if isinstance(items, Lists):
        present, items = items.flatten()
        owners = owners[present]
    elif value.op != "variable" or "#" not in value.value:  # A list's own items are never missing.
        present = is_present(items).nonzero()[0]
        owners, items = owners[present], items[present]
    return Lists.collect(owners, items, scope.size)


@operation("word_field", "pronoun_field")
def _word_field(scope: Scope, step: Step) -> Any:
    column, words = scope.columns.get(step.value), scope[step.args[0]]
    return scope.frame.word_field(step.value, words) if column is None else column.take(words)


@operation("mention_field")
def _mention_field(scope: Scope, step: Step) -> Any:
    frame, owner = scope.frame, step.args[0]
    is_whole = owner.is_span or step.value == "mention.text"
    return frame.mention_field(step.value, scope[owner] if is_whole else frame.spans_only(scope[owner]))


@operation("remembered")
def _remembered(scope: Scope, step: Step) -> Any:
    """A class, an attribute or a term, which is computed once for each word or mention."""
    frame, owner = scope.frame, step.args[0]
    memory = frame.memories[step.memory]
    if memory.whole is not None and owner.op == "variable":
        if scope is memory.whole:
            return scope[step.value]
        if owner.value in PAIR:  # Neither is ever missing.
            return memory.whole[step.value].take(scope.bindings[owner.value])
    return memory.recall(step.value, scope[owner] if owner.is_span else frame.spans_only(scope[owner]))


@operation("occurrences")
def _occurrences(scope: Scope, step: Step) -> Array:
    frame, (owner, body) = scope.frame, step.args
    if step not in frame.occurrences:
        rows = np.arange(len(frame.mentions))
        found = Scope(frame, {owner.value: rows}, len(rows))[body]
        groups, _ = number_distinct(frame.mention_document, identities(found))
        counts = filled(frame.span_count + 1, np.nan)
        counts[rows] = count_earlier(groups) if step.value else np.bincount(groups)[groups]
        counts[rows[~is_present(found)]] = np.nan
        frame.occurrences[step] = counts
    return frame.occurrences[step][frame.spans_only(scope[owner])]


@strict("readings")
def _readings(frame: "Frame", step: Step, listed: Array, *properties: Array) -> Array:
    return describe_readings(frame.strings, listed, properties)


@operation("missing")
def _missing(scope: Scope, step: Step) -> Array:
    return ~is_present(scope[step.args[0]])


@operation("one_of")
def _one_of(scope: Scope, step: Step) -> Array:
    members, codes = step.value, scope[step.args[0]]
    if step.args[0].type == FEATURE:
        return scope.strings.test(members, lambda text: not members.isdisjoint(text.split(",")), codes)
    return scope.strings.among(members, codes)


@operation("equal")
def _equal(scope: Scope, step: Step) -> Array:
    left, right = scope[step.args[0]], scope[step.args[1]]
    if isinstance(left, Lists):
        return _lists_match(left, right, NO_ROWS, left.lengths == right.lengths)
    return left == right if step.args[0].type == TEST else (left == right) & is_present(left)


def _lists_match(whole: Lists, part: Lists, shifts: Array, fits: Array) -> Array:
    """Whether `whole` has the items of `part`, from its `shifts` on."""
    owners, positions = expand(part.starts, part.lengths * fits)
    moves = whole.starts - part.starts + (shifts if len(shifts) else 0)
    differs = whole.values[positions + moves[owners]] != part.values[positions]
    return fits & ~has_any(owners[differs], len(fits))


@strict("overlap")
def _overlap(frame: "Frame", step: Step, left: Array, right: Array) -> Array:
    return map_text_pairs(frame.strings, vectors.sets_overlap, left, right)


@strict("agrees")
def _agrees(frame: "Frame", step: Step, left: Any, right: Any) -> Array:
    types = {part.type for part in step.args}
    if FEATURE in types or READINGS in types:
        agree = vectors.readings_agree if READINGS in types else vectors.sets_agree
        return map_text_pairs(frame.strings, agree, left, right)
    if isinstance(left, Lists):
        owners, is_shared = _shared_items(left, right)
        same = has_any(owners[is_shared], len(left.starts))
    else:
        same = left == right
    return same | ~is_present(left) | ~is_present(right)


def _shared_items(left: Lists, right: Lists) -> tuple[Array, Array]:
    """The row of each item of `left`, and whether `right` has it in that row."""
    owners, items = left.flatten()
    return owners, _is_member(items, right.take(owners))


def _is_member(items: Array, lists: Lists) -> Array:
    owners, members = lists.flatten()
    return has_any(owners[members == items[owners]], len(items))


@strict("in")
def _in(frame: "Frame", step: Step, items: Array, lists: Lists) -> Array:
    return _is_member(items, lists)


@strict("subset")
def _subset(frame: "Frame", step: Step, left: Lists, right: Lists) -> Array:
    owners, is_shared = _shared_items(left, right)
    return ~has_any(owners[~is_shared], len(left.starts))


_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "starts": str.startswith,
    "ends": str.endswith,
    "contains": operator.contains,
}


@strict(*_TEXT_TESTS)
def _includes(frame: "Frame", step: Step, whole: Any, part: Any) -> Array:
    if not isinstance(whole, Lists):
        test = _TEXT_TESTS[step.op]
        if step.args[1].op == "literal" and part[0] >= 0:
            affix = step.args[1].value
            return frame.strings.test((step.op, affix), lambda text: test(text, affix), whole)
        return map_text_pairs(frame.strings, test, whole, part) & (whole >= 0) & (part >= 0)
    spare = whole.lengths - part.lengths
    if step.op != "contains":
        return _lists_match(whole, part, spare if step.op == "ends" else NO_ROWS, spare >= 0)
    owners, shifts = expand(np.zeros_like(spare), np.maximum(spare + 1, 0))
    found = _lists_match(whole.take(owners), part.take(owners), shifts, np.ones(len(owners), bool))
    return has_any(owners[found], len(spare))


_ARITHMETIC = {"<": operator.lt, "<=": operator.le, "+": operator.add, "-": operator.sub}


@operation(*_ARITHMETIC)
def _arithmetic(scope: Scope, step: Step) -> Array:
    return _ARITHMETIC[step.op](scope[step.args[0]], scope[step.args[1]])


@strict("distance")
def _distance(frame: "Frame", step: Step, left: Array, right: Array) -> Array:
    return np.abs(left - right)


@strict("log")
def _log(frame: "Frame", step: Step, numbers: Array) -> Array:
    return np.log(np.where(numbers > 0, numbers, np.nan))


@strict("first", "last")
def _end(frame: "Frame", step: Step, lists: Lists) -> Array:
    found = vectors.missing_scalars(step.type, len(lists.starts))
    rows = lists.lengths.nonzero()[0]
    if len(rows):
        places = lists.starts if step.op == "first" else lists.starts + lists.lengths - 1
        found[rows] = lists.values[places[rows]]
    return found


@strict("length")
def _length(frame: "Frame", step: Step, found: Any) -> Array:
    if is_list(step.args[0].type):
        return found.lengths.astype(float)
    return np.where(found >= 0, frame.strings.apply("length", len, found), np.nan)
