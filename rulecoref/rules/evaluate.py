"""The operations of the rule language. Each gives its values for all the rows of a scope at once."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, count_earlier, expand, filled, number_distinct
from rulecoref.rules import values as vectors
from rulecoref.rules.nodes import FEATURE, NUMBER, READINGS, TEST, TEXT, is_list
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import OPERATIONS, Operation, Step
from rulecoref.rules.values import (
    describe_readings,
    has_any,
    identities,
    is_missing,
    is_present,
    map_text_pairs,
    missing_values,
)


def operation(*names: str) -> Callable[[Operation], Operation]:
    def register(function: Operation) -> Operation:
        OPERATIONS.update(dict.fromkeys(names, function))
        return function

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


@operation("chain")
def _chain(scope: Scope, step: Step) -> Lists:
    owners, items = zip(*[scope[part].flatten() for part in step.args], strict=True)
    return Lists.merge(owners, items, scope.size)


operation("and", "or", "not")(Scope.holds)


@operation("cases")
def _cases(scope: Scope, step: Step) -> Any:
    """The arguments are tests and values in turn."""
    chosen, used = scope.cases(step.args[::2])
    result = _literals(scope, step, chosen)
    for number in used:
        if (value := step.args[2 * number - 1]).op != "literal":
            rows = (chosen == number).nonzero()[0]
            if len(rows) == scope.size:
                return scope[value]
            result = vectors.put(result, rows, scope.at(value, rows))
    return result


def _literals(scope: Scope, cases: Step, chosen: Array) -> Any:
    """The value of each row's case where that is a literal, and else a missing one."""
    if is_list(cases.type):
        return missing_values(cases.type, scope.size)
    notes = scope.strings.notes
    if cases not in notes:
        notes[cases] = table = vectors.missing_scalars(cases.type, len(cases.args) // 2 + 1)
        for number, value in enumerate(cases.args[1::2], 1):
            if value.op == "literal":
                table[number] = _constant(scope, value)
    return notes[cases].take(chosen)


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
    return Lists.collect(*_mapped(scope, step), scope.size)


def _mapped(scope: Scope, step: Step) -> tuple[Array, Array]:
    """The row of each item, and the item."""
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
    elif not value.is_given:
        present = is_present(items).nonzero()[0]
        owners, items = owners[present], items[present]
    return owners, items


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
        if owner.is_given and owner.is_span:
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


@operation("readings")
def _readings(scope: Scope, step: Step) -> Array:
    listed, *properties = [scope[part] for part in step.args]
    return describe_readings(scope.strings, listed, properties)


@operation("missing")
def _missing(scope: Scope, step: Step) -> Array:
    return is_missing(scope[step.args[0]])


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
    is_plain = step.args[0].is_given or step.args[1].is_given or step.args[0].type in (TEST, NUMBER)
    return left == right if is_plain else (left == right) & is_present(left)


def _lists_match(whole: Lists, part: Lists, shifts: Array, fits: Array) -> Array:
    """Whether `whole` has the items of `part`, from its `shifts` on."""
    owners, positions = expand(part.starts, part.lengths * fits)
    moves = whole.starts - part.starts + (shifts if len(shifts) else 0)
    differs = whole.values[positions + moves[owners]] != part.values[positions]
    return fits & ~has_any(owners[differs], len(fits))


@operation("overlap")
def _overlap(scope: Scope, step: Step) -> Array:
    left, right = scope[step.args[0]], scope[step.args[1]]
    return _test_features(scope, vectors.sets_overlap, left, right)


def _test_features(scope: Scope, test: Callable[[str, str], bool], left: Array, right: Array) -> Array:
    return (
        scope.strings.test_pairs(test, left, right)
        if scope.every
        else map_text_pairs(scope.strings, test, left, right)
    )


@operation("agrees")
def _agrees(scope: Scope, step: Step) -> Array:
    left, right = scope[step.args[0]], scope[step.args[1]]
    types = {part.type for part in step.args}
    if FEATURE in types or READINGS in types:
        agree = vectors.readings_agree if READINGS in types else vectors.sets_agree
        return _test_features(scope, agree, left, right)
    if isinstance(left, Lists):
        owners, is_shared = _shared_items(left, right)
        same = has_any(owners[is_shared], len(left.starts))
    else:
        same = left == right
    return same | is_missing(left) | is_missing(right)


def _shared_items(left: Lists, right: Lists) -> tuple[Array, Array]:
    """The row of each item of `left`, and whether `right` has it in that row."""
    owners, items = left.flatten()
    return owners, _is_member(items, right.take(owners))


def _is_member(items: Array, lists: Lists) -> Array:
    owners, members = lists.flatten()
    return has_any(owners[members == items[owners]], len(items))


@operation("in")
def _in(scope: Scope, step: Step) -> Array:
    return _is_member(scope[step.args[0]], scope[step.args[1]])


@operation("subset")
def _subset(scope: Scope, step: Step) -> Array:
    left, right = scope[step.args[0]], scope[step.args[1]]
    owners, is_shared = _shared_items(left, right)
    return ~has_any(owners[~is_shared], len(left.starts))


_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "starts": str.startswith,
    "ends": str.endswith,
    "contains": operator.contains,
}


@operation(*_TEXT_TESTS)
def _includes(scope: Scope, step: Step) -> Array:
    whole, part = scope[step.args[0]], scope[step.args[1]]
    if not isinstance(whole, Lists):
        test = _TEXT_TESTS[step.op]
        if step.args[1].op == "literal" and part[0] >= 0:
            affix = step.args[1].value
            return scope.strings.test((step.op, affix), lambda text: test(text, affix), whole)
        return map_text_pairs(scope.strings, test, whole, part) & (whole >= 0) & (part >= 0)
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


@operation("distance")
def _distance(scope: Scope, step: Step) -> Array:
    return np.abs(scope[step.args[0]] - scope[step.args[1]])


@operation("log")
def _log(scope: Scope, step: Step) -> Array:
    numbers = scope[step.args[0]]
    return np.log(np.where(numbers > 0, numbers, np.nan))


@operation("first", "last")
def _end(scope: Scope, step: Step) -> Array:
    found, (given,) = vectors.missing_scalars(step.type, scope.size), step.args
    if given.op == "map":  # Its lists need not be built: the last item to be written stays.
        owners, items = _mapped(scope, given)
        direction = -1 if step.op == "first" else 1
        found[owners[::direction]] = items[::direction]
    elif len(rows := (lists := scope[given]).lengths.nonzero()[0]):
        places = lists.starts if step.op == "first" else lists.starts + lists.lengths - 1
        found[rows] = lists.values[places[rows]]
    return found


@operation("length")
def _length(scope: Scope, step: Step) -> Array:
    found = scope[step.args[0]]
    if is_list(step.args[0].type):
        return found.lengths.astype(float)
    return np.where(found >= 0, scope.strings.apply("length", len, found), np.nan)
