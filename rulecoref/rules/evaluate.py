"""Run a compiled rule for many bindings of its variables at once."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, count_earlier, expand, number_distinct
from rulecoref.rules import values as vectors
from rulecoref.rules.nodes import FEATURE, MENTION, READINGS, TEST, TEXT, Node, is_list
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

Bindings = dict[str, Array]
Operation = Callable[["Frame", Node, Bindings, int], Any]
OPERATIONS: dict[str, Operation] = {}


def evaluate(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    """The rule's values, one for each of the `size` rows of the bindings."""
    if not size:
        return missing_values(node.type, 0)
    return OPERATIONS[node.op](frame, node, bindings, size)


def evaluate_at(frame: "Frame", node: Node, bindings: Bindings, size: int, rows: Array) -> Any:
    if len(rows) < size:
        bindings = {name: bindings[name][rows] for name in node.free}
    return evaluate(frame, node, bindings, len(rows))


def select(frame: "Frame", test: Node, bindings: Bindings, size: int, rows: Array | None = None) -> Array:
    """The rows, among `rows` or all, where a test holds. Each clause meets only those still in play."""
    for clause in test.args if test.op == "and" else (test,):
        if rows is None:
            rows = evaluate(frame, clause, bindings, size).nonzero()[0]
        elif len(rows):
            rows = rows.compress(evaluate_at(frame, clause, bindings, size, rows))
    assert rows is not None
    return rows


def operation(*names: str) -> Callable[[Operation], Operation]:
    def register(function: Operation) -> Operation:
        OPERATIONS.update(dict.fromkeys(names, function))
        return function

    return register


def strict(*names: str) -> Callable[[Callable[..., Any]], Operation]:
    """Register an operation that takes the values of all its arguments."""

    def register(function: Callable[..., Any]) -> Operation:
        def run(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
            arguments = [OPERATIONS[part.op](frame, part, bindings, size) for part in node.args]
            return function(frame, node, *arguments)

        return operation(*names)(run)

    return register


@operation("variable")
def _variable(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    return bindings[node.value]


@operation("literal")
def _literal(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    return np.full(size, frame.strings.code(node.value) if node.type in (TEXT, FEATURE) else node.value)


@operation("pack_list")
def _pack_list(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Lists:
    codes = frame.strings.codes(frame.program.lists[node.value])
    return Lists(np.zeros(size, np.intp), np.full(size, len(codes)), codes)


@operation("items")
def _items(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    if not node.args:
        return missing_values(node.type, size)
    items = np.stack([evaluate(frame, item, bindings, size) for item in node.args], axis=1).ravel()
    present = is_present(items).nonzero()[0]
    return Lists.collect(present // len(node.args), items[present], size)


@strict("chain")
def _chain(frame: "Frame", node: Node, left: Lists, right: Lists) -> Lists:
    (left_owners, left_items), (right_owners, right_items) = left.flatten(), right.flatten()
    owners = np.concatenate([left_owners, right_owners])
    order = owners.argsort(kind="stable")
    return Lists.collect(owners[order], np.concatenate([left_items, right_items])[order], len(left.starts))


@operation("and")
def _and(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    return has_any(select(frame, node, bindings, size), size)


@operation("or")
def _or(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    holds = has_any(select(frame, node.args[0], bindings, size), size)
    for clause in node.args[1:]:
        holds[select(frame, clause, bindings, size, (~holds).nonzero()[0])] = True
    return holds


@strict("not")
def _not(frame: "Frame", node: Node, holds: Array) -> Array:
    return ~holds


@operation("cases")
def _cases(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    """The arguments are tests and values in turn."""
    result = missing_values(node.type, size)
    is_open = np.ones(size, bool)
    for test, value in zip(node.args[::2], node.args[1::2], strict=True):
        rows = select(frame, test, bindings, size, is_open.nonzero()[0])
        if len(rows):
            result = vectors.put(result, rows, evaluate_at(frame, value, bindings, size, rows))
            is_open[rows] = False
    return result


def _enter(frame: "Frame", node: Node, bindings: Bindings, size: int) -> tuple[Array, Bindings]:
    owners, items = evaluate(frame, node.args[0], bindings, size).flatten()
    inner = {name: bindings[name][owners] for part in node.args[1:] for name in part.free - {node.value}}
    inner[node.value] = items
    return owners, inner


@operation("any")
def _any(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    owners, inner = _enter(frame, node, bindings, size)
    return has_any(owners[select(frame, node.args[1], inner, len(owners))], size)


@operation("map")
def _map(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Lists:
    owners, inner = _enter(frame, node, bindings, size)
    rows = select(frame, node.args[2], inner, len(owners)) if node.args[2:] else np.arange(len(owners))
    items = evaluate_at(frame, node.args[1], inner, len(owners), rows)
    if isinstance(items, Lists):
        present, items = items.flatten()
    else:
        present = is_present(items).nonzero()[0]
        items = items[present]
    return Lists.collect(owners[rows[present]], items, size)


@operation("word_field", "pronoun_field")
def _word_field(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    owner = node.args[0]
    return frame.word_field(node.value, OPERATIONS[owner.op](frame, owner, bindings, size))


@operation("mention_field")
def _mention_field(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    owner = node.args[0]
    rows = OPERATIONS[owner.op](frame, owner, bindings, size)
    return frame.mention_field(
        node.value, rows if node.value == "mention.text" else _spans(frame, owner, rows)
    )


def _spans(frame: "Frame", owner: Node, rows: Array) -> Array:
    """Only a computed mention, or a loop's variable, can be a voice."""
    is_plain = owner.type != MENTION or (owner.op == "variable" and "#" not in owner.value)
    return rows if is_plain else frame.spans_only(rows)


@strict("named")
def _named(frame: "Frame", node: Node, rows: Array) -> Any:
    owner = node.args[0]
    return frame.remembered(
        node.value, frame.program.named[node.value], owner.type, _spans(frame, owner, rows)
    )


@operation("term")
def _term(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Any:
    """A part of a pair's rule that reads one mention, and so is computed once for each."""
    owner, body = node.args[0], node.value
    return frame.remembered(body.key, body, MENTION, bindings[owner.value])


@operation("occurrences")
def _occurrences(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    owner, body = node.args
    if node.key not in frame.columns:
        rows = np.arange(len(frame.mentions))
        found = evaluate(frame, body, {owner.value: rows}, len(rows))
        groups, _ = number_distinct(frame.mention_document, identities(found))
        counts = np.full(frame.span_count + 1, np.nan)
        counts[rows] = count_earlier(groups) if node.value else np.bincount(groups)[groups]
        counts[rows[~is_present(found)]] = np.nan
        frame.columns[node.key] = counts
    return frame.columns[node.key][frame.spans_only(bindings[owner.value])]


@strict("readings")
def _readings(frame: "Frame", node: Node, listed: Array, *properties: Array) -> Array:
    return describe_readings(frame.strings, listed, properties)


@strict("missing")
def _missing(frame: "Frame", node: Node, found: Any) -> Array:
    return ~is_present(found)


@strict("one_of", "listed")
def _one_of(frame: "Frame", node: Node, codes: Array) -> Array:
    is_set, is_listed = node.args[0].type == FEATURE, node.op == "listed"
    if not is_set and not is_listed and len(node.value) == 1:
        code = frame.strings.code(node.value[0])
        return codes == (code if code >= 0 else -2)
    if is_listed:
        members, codes = frame.program.list_set(node.value), frame.strings.lower(codes)
    else:
        members = frozenset(node.value)
    if is_set:
        return frame.strings.test(
            (node.value, "any"), lambda text: not members.isdisjoint(text.split(",")), codes
        )
    return frame.strings.among((node.value, "whole"), members, codes)


@strict("equal")
def _equal(frame: "Frame", node: Node, left: Any, right: Any) -> Array:
    if isinstance(left, Lists):
        return _lists_match(left, right, NO_ROWS, left.lengths == right.lengths)
    return left == right if node.args[0].type == TEST else (left == right) & is_present(left)


def _lists_match(whole: Lists, part: Lists, shifts: Array, fits: Array) -> Array:
    """Whether `whole` has the items of `part`, from its `shifts` on."""
    owners, positions = expand(part.starts, part.lengths * fits)
    moves = whole.starts - part.starts + (shifts if len(shifts) else 0)
    differs = whole.values[positions + moves[owners]] != part.values[positions]
    return fits & ~has_any(owners[differs], len(fits))


@strict("overlap")
def _overlap(frame: "Frame", node: Node, left: Array, right: Array) -> Array:
    return map_text_pairs(frame.strings, vectors.sets_overlap, left, right)


@strict("agrees")
def _agrees(frame: "Frame", node: Node, left: Any, right: Any) -> Array:
    types = {part.type for part in node.args}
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
def _in(frame: "Frame", node: Node, items: Array, lists: Lists) -> Array:
    return _is_member(items, lists)


@strict("subset")
def _subset(frame: "Frame", node: Node, left: Lists, right: Lists) -> Array:
    owners, is_shared = _shared_items(left, right)
    return ~has_any(owners[~is_shared], len(left.starts))


_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "starts": str.startswith,
    "ends": str.endswith,
    "contains": operator.contains,
}


@strict(*_TEXT_TESTS)
def _includes(frame: "Frame", node: Node, whole: Any, part: Any) -> Array:
    if not isinstance(whole, Lists):
        test = _TEXT_TESTS[node.op]
        if node.args[1].op == "literal" and part[0] >= 0:
            affix = node.args[1].value
            return frame.strings.test((node.op, affix), lambda text: test(text, affix), whole)
        return map_text_pairs(frame.strings, test, whole, part) & (whole >= 0) & (part >= 0)
    spare = whole.lengths - part.lengths
    if node.op != "contains":
        return _lists_match(whole, part, spare if node.op == "ends" else NO_ROWS, spare >= 0)
    owners, shifts = expand(np.zeros_like(spare), np.maximum(spare + 1, 0))
    found = _lists_match(whole.take(owners), part.take(owners), shifts, np.ones(len(owners), bool))
    return has_any(owners[found], len(spare))


_ARITHMETIC = {"<": operator.lt, "<=": operator.le, "+": operator.add, "-": operator.sub}


@strict(*_ARITHMETIC)
def _arithmetic(frame: "Frame", node: Node, left: Array, right: Array) -> Array:
    return _ARITHMETIC[node.op](left, right)


@strict("distance")
def _distance(frame: "Frame", node: Node, left: Array, right: Array) -> Array:
    return np.abs(left - right)


@strict("log")
def _log(frame: "Frame", node: Node, numbers: Array) -> Array:
    return np.log(np.where(numbers > 0, numbers, np.nan))


@strict("first", "last")
def _end(frame: "Frame", node: Node, lists: Lists) -> Array:
    found = vectors.missing_scalars(node.type, len(lists.starts))
    rows = lists.lengths.nonzero()[0]
    found[rows] = lists.values[lists.starts[rows] + (lists.lengths[rows] - 1 if node.op == "last" else 0)]
    return found


@strict("length")
def _length(frame: "Frame", node: Node, found: Any) -> Array:
    if is_list(node.args[0].type):
        return found.lengths.astype(float)
    return np.where(found >= 0, frame.strings.apply("length", len, found), np.nan)
