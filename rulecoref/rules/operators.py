"""Type-check comparisons and functions, and choose the operation that computes each."""

from collections.abc import Callable

from rulecoref.errors import suggest
from rulecoref.rules.nodes import (
    FEATURE,
    LIST,
    MENTION,
    NUMBER,
    TEST,
    TEXT,
    WORD,
    Node,
    any_of,
    is_list,
    item_type,
    negate,
    variable,
)
from rulecoref.rules.vocabulary import FUNCTIONS

TEXTS = (TEXT, FEATURE)


class Mismatch(Exception):
    """A type error. `operand` says which operand the caret should point at, if one."""

    def __init__(self, message: str, operand: int | None = None) -> None:
        super().__init__(message)
        self.operand = operand


def describe(type: str) -> str:
    if is_list(type):
        return f"a {type}{'' if item_type(type) == TEXT else 's'}"
    return type if type == TEXT else f"a {type}"


def field_of(name: str, type: str, owner: Node) -> Node:
    return Node(f"{owner.type}_field", type, (owner,), f"{owner.type}.{name}")


def each(items: Node, body: Callable[[Node], Node], condition: Callable[[Node], Node] | None = None) -> Node:
    """`[body(x) for x in items if condition(x)]`, with lists of lists made flat."""
    item = variable("#", item_type(items.type))
    value = body(item)
    args = (items, value) if condition is None else (items, value, condition(item))
    return Node("map", LIST + item_type(value.type), args, item.value)


def as_text(node: Node) -> Node:
    """A number written where a feature's value is meant, as in `Person == 3`."""
    if node.op == "literal" and node.type == NUMBER:
        return Node("literal", TEXT, value=f"{node.value:g}")
    if node.op == "items" and node.type == LIST + NUMBER and all(item.op == "literal" for item in node.args):
        return Node("items", LIST + TEXT, tuple(map(as_text, node.args)))
    return node


def literal_texts(node: Node) -> tuple[str, ...] | None:
    items = node.args if node.op == "items" else (node,)
    is_literal = all(item.op == "literal" and item.type == TEXT for item in items)
    return tuple(item.value for item in items) if is_literal else None


def align(left: Node, right: Node) -> tuple[Node, Node]:
    def adapted(node: Node, other: Node) -> Node:
        if node.op == "items" and not node.args:
            return Node("items", LIST + item_type(other.type))
        if node.type == MENTION and node.value in ("mention.speaker", "mention.addressee"):
            return field_of("text", TEXT, node) if item_type(other.type) == TEXT else node
        return as_text(node) if item_type(other.type) == FEATURE else node

    return adapted(left, right), adapted(right, left)


def are_alike(left: str, right: str) -> bool:
    same_items = item_type(left) == item_type(right) or {item_type(left), item_type(right)} == set(TEXTS)
    return same_items and is_list(left) == is_list(right)


def compare(operator: str, left: Node, right: Node) -> Node:
    # A pack's list is kept in lower case. Membership of it lowers the item by itself.
    if right.op == "pack_list" and operator not in ("in", "subset of"):
        left = _lowered(left)
    elif left.op == "pack_list" and (operator != "contains" or is_list(right.type)):
        right = _lowered(right)
    found = _comparison(operator, left, right)
    if found is None:
        hint = ""
        if operator == "in" and right.type == TEXT:
            hint = " 'in' is membership of a list; for a substring, use 'contains'."
        elif WORD in (item_type(left.type), item_type(right.type)) and not are_alike(left.type, right.type):
            hint = " A word's text is its .form, .lower or .lemma."
        raise Mismatch(
            f"'{operator}' cannot compare {describe(left.type)} with {describe(right.type)}.{hint}"
        )
    return found


def _lowered(node: Node) -> Node:
    return call("lower", [node]) if item_type(node.type) == TEXT and node.op != "pack_list" else node


def _comparison(operator: str, left: Node, right: Node) -> Node | None:
    both_lists = is_list(left.type) and are_alike(left.type, right.type)
    both_texts = left.type in TEXTS and right.type in TEXTS
    match operator:
        case "==" if both_texts:
            if left.op == "literal" or (left.type, right.type) == (TEXT, FEATURE):
                left, right = right, left
            if right.op == "literal":
                return Node("one_of", TEST, (left,), (right.value,))
            return Node("equal" if left.type == right.type else "overlap", TEST, (left, right))
        case "==" if are_alike(left.type, right.type):
            return Node("equal", TEST, (left, right))
        case "<" | "<=" if left.type == right.type == NUMBER:
            return Node(operator, TEST, (left, right))
        case ">" | ">=" if left.type == right.type == NUMBER:
            return Node(operator.replace(">", "<"), TEST, (right, left))
        case "in":
            return _membership(left, right)
        case "contains" if right.op == "pack_list":
            return _comparison("subset of", right, left)
        case "contains" if is_list(left.type) != is_list(right.type) or left.type == FEATURE:
            return _membership(right, left)
        case "contains" | "starts with" | "ends with" if both_texts or both_lists:
            return Node(operator.split()[0], TEST, (left, right))
        case "starts with" | "ends with" if left.type in TEXTS and right.type == LIST + TEXT:
            if not right.free:
                return Node("affixed", TEST, (left, right), operator.split()[0])
            affix = variable("#affix", TEXT)
            test = Node(operator.split()[0], TEST, (left, affix))
            return Node("any", TEST, (right, test), affix.value)
        case "starts with" | "ends with" if are_alike(left.type, LIST + right.type):
            return compare("==", call("first" if operator == "starts with" else "last", [left]), right)
        case "subset of" if both_lists and (right.op == "pack_list" or literal_texts(right)):
            item = variable("#", item_type(left.type))
            return negate(Node("any", TEST, (left, negate(compare("in", item, right))), item.value))
        case "subset of" if both_lists:
            return Node("subset", TEST, (left, right))
        case "matches" if left.type in TEXTS:
            return Node("matches", TEST, (left,), _pattern(right, 1))
        case "agrees with" if both_lists and LIST + FEATURE in (left.type, right.type):
            one, other = variable("#left", item_type(left.type)), variable("#right", item_type(right.type))
            shared = Node("any", TEST, (right, Node("overlap", TEST, (one, other))), other.value)
            unknown = [Node("missing", TEST, (side,)) for side in (left, right)]
            return any_of(*unknown, Node("any", TEST, (left, shared), one.value))
        case "agrees with" if are_alike(left.type, right.type) and left.type != TEST:
            return Node("agrees", TEST, (left, right))
    return None


def _membership(item: Node, collection: Node) -> Node | None:
    if collection.type == FEATURE and item.type in TEXTS:
        return compare("==", collection, item)
    if not are_alike(LIST + item.type, collection.type) or is_list(item.type):
        return None
    if collection.op == "pack_list":
        return Node("listed", TEST, (item,), collection.value)
    if texts := literal_texts(collection):
        return Node("one_of", TEST, (item,), texts)
    if item.type == item_type(collection.type):
        return Node("in", TEST, (item, collection))
    member = variable("#member", item_type(collection.type))
    return Node("any", TEST, (collection, compare("==", member, item)), member.value)


def _pattern(node: Node, operand: int) -> str:
    import regex

    if node.op != "literal" or node.type != TEXT:
        raise Mismatch("a regular expression has to be written out, in double quotes", operand)
    # The library unrolls counted repeats, so nested ones could fill the memory.
    repeats = 1
    for count in regex.findall(r"\{(\d+)[,}]", node.value):
        repeats *= max(int(count[:9]), 1)
    if repeats > 10_000:
        raise Mismatch("the counts of repeats in this regular expression multiply to over 10,000", operand)
    try:
        regex.compile(node.value)
    except (regex.error, RecursionError, OverflowError, ValueError) as error:
        raise Mismatch(f"bad regular expression: {error}", operand) from None
    return str(node.value)


def call(name: str, args: list[Node]) -> Node:
    if name not in FUNCTIONS:
        raise Mismatch(f"unknown function {name!r}.{suggest(name, FUNCTIONS)}")
    first, types = args[0], [TEXT if node.type == FEATURE else node.type for node in args]
    is_texts = types in ([LIST + TEXT], [LIST + FEATURE])
    match name, types:
        case "first" | "last", [type] if is_list(type):
            return Node(name, item_type(type), (first,))
        case "length", [type] if is_list(type) or type == TEXT:
            return Node("length", NUMBER, (first,))
        case "lower" | "upper", ["text"]:
            return Node("convert", TEXT, (first,), (name,))
        case "initials", ["text"]:
            return Node("convert", TEXT, (first,), (name,))
        case "initials", _ if is_texts:
            return call("join", [each(first, lambda text: Node("convert", TEXT, (text,), ("prefix", 1)))])
        case "join", _ if is_texts:
            return Node("join", TEXT, (first,))
        case "join", ["list of text", "text"] if args[1].op == "literal":
            return Node("join", TEXT, (first,), args[1].value)
        case "prefix" | "suffix", ["text", "number"] if args[1].op == "literal" and args[1].value >= 1:
            return Node("convert", TEXT, (first,), (name, int(min(args[1].value, 1e6))))
        case "replace", ["text", "text", "text"] if args[2].op == "literal":
            return Node("convert", TEXT, (first,), (name, _pattern(args[1], 1), args[2].value))
        case "lookup", ["table", "text"]:
            return Node("convert", TEXT, (args[1],), (name, first.value))
        case "lookup", ["table", "list of text"]:
            return each(args[1], lambda text: call(name, [first, text]))
        case "lower" | "upper" | "prefix" | "suffix" | "replace", ["list of text", *_]:
            return each(first, lambda text: call(name, [text, *args[1:]]))
        case "log", ["number"]:
            return Node("log", NUMBER, (first,))
        case "occurrences" | "occurrences_before", [_] if len(first.free) == 1:
            owner = next(node for node in first.walk() if node.op == "variable" and node.value in first.free)
            if owner.type == MENTION and first.type != "table":
                return Node("occurrences", NUMBER, (owner, first), name == "occurrences_before")
    given = " and ".join(describe(node.type) for node in args)
    raise Mismatch(f"{name} cannot take {given}. Write {FUNCTIONS[name]}.")
