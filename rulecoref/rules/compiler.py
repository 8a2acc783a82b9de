"""Turn parsed rules into typed nodes, looking up each name that they use."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol

from rulecoref.errors import UserError, suggest
from rulecoref.rules import nodes, operators
from rulecoref.rules.nodes import (
    ANAPHOR,
    ANTECEDENT,
    FEATURE,
    LIST,
    MENTION,
    NUMBER,
    TEST,
    TEXT,
    WORD,
    Node,
    Program,
    is_list,
    item_type,
    variable,
)
from rulecoref.rules.operators import Mismatch, describe, each, field_of
from rulecoref.rules.source import fault
from rulecoref.rules.syntax import parse
from rulecoref.rules.vocabulary import FIELDS, WORD_CLASSES

MAX_NESTING = 100
MAX_OPERATIONS = 20_000

Variables = Mapping[str, str]
OF_WORD: Variables = {"word": WORD}
OF_MENTION: Variables = {"mention": MENTION}
OF_PAIR: Variables = {ANAPHOR: MENTION, ANTECEDENT: MENTION}


class Names(Protocol):
    """What a pack lets its rules refer to."""

    program: Program
    features: dict[str, list[str]]
    properties: dict[str, list[str]]

    def key(self, name: str, rule: str, owner: str = "") -> str | None:
        """The class (`is NAME`), attribute (`.NAME`) or test of a pair (`NAME`) that `rule` means, if any."""

    def named(self, name: str) -> Node | None:
        """The body that a key stands for, or None while it is being compiled."""

    def choices(self, prefix: str) -> Collection[str]:
        """The names of one of those three kinds."""

    def cycle(self, name: str) -> str: ...

    def check_value(self, subject: Node, value: str) -> str:
        """The value as `subject` would have it. Raises Mismatch if it never can."""


@dataclass(frozen=True)
class _Scope:
    rule: str
    variables: Mapping[str, Node]

    def fault(self, place: Any, message: str) -> UserError:
        return fault(self.rule, message, place.meta.start_pos if hasattr(place, "meta") else place.start_pos)


class Compiler:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._nesting = 0
        self._depths: dict[str, int] = {}

    def compile(self, rule: str, variables: Variables, *types: str) -> Node:
        """Compile a rule whose result has to be of one of `types`, if any are given."""
        scope = _Scope(rule, {name: variable(name, type) for name, type in variables.items()})
        node = self._typed(parse(rule), scope, *types)
        if node.size > MAX_OPERATIONS:
            raise fault(rule, f"with its definitions, this rule has over {MAX_OPERATIONS:,} operations")
        if self._depth(node) > MAX_NESTING:
            raise fault(rule, f"this rule is nested deeper than the limit of {MAX_NESTING} levels")
        return node

    def _depth(self, node: Node) -> int:
        deepest = max(map(self._depth, node.args), default=0)
        if node.op == "named":
            if node.value not in self._depths:
                self._depths[node.value] = self._depth(self._names.program.named[node.value])
            deepest = max(deepest, self._depths[node.value])
        return deepest + 1

    def _typed(self, tree: Any, scope: _Scope, *types: str) -> Node:
        node = self._visit(tree, scope)
        if node.type == "table" or (types and node.type not in types):
            expected = " or ".join(map(describe, types)) or "a value"
            raise scope.fault(tree, f"expected {expected} here, but this is {describe(node.type)}")
        return node

    def _visit(self, tree: Any, scope: _Scope) -> Node:
        self._nesting += 1
        try:
            if self._nesting > MAX_NESTING:
                raise scope.fault(tree, f"this rule is nested deeper than the limit of {MAX_NESTING} levels")
            node: Node = getattr(self, f"_{tree.data}")(scope, *tree.children)
        finally:
            self._nesting -= 1
        return node.with_source(" ".join(scope.rule[tree.meta.start_pos : tree.meta.end_pos].split()))

    @contextmanager
    def _pointing(self, scope: _Scope, default: Any, operands: Any = ()) -> Iterator[None]:
        try:
            yield
        except Mismatch as error:
            place = operands[error.operand] if operands and error.operand is not None else default
            raise scope.fault(place, str(error)) from None

    def _any_of(self, scope: _Scope, *parts: Any) -> Node:
        return nodes.any_of(*[self._typed(part, scope, TEST) for part in parts])

    def _all_of(self, scope: _Scope, *parts: Any) -> Node:
        return nodes.all_of(*[self._typed(part, scope, TEST) for part in parts])

    def _negate(self, scope: _Scope, part: Any) -> Node:
        return nodes.negate(self._typed(part, scope, TEST))

    def _group(self, scope: _Scope, part: Any) -> Node:
        return self._visit(part, scope)

    def _text(self, scope: _Scope, token: Any) -> Node:
        return Node("literal", TEXT, value=token[1:-1])

    def _number(self, scope: _Scope, sign: Any, token: Any) -> Node:
        if len(token) > 15:
            raise scope.fault(token, "this number has more than 15 digits")
        return Node("literal", NUMBER, value=float((sign or "") + token))

    def _arithmetic(self, scope: _Scope, left: Any, sign: Any, right: Any) -> Node:
        first = self._typed(left, scope)
        second = self._typed(right, scope)
        if first.type == second.type == NUMBER:
            return Node(str(sign), NUMBER, (first, second))
        if sign == "+" and {first.type, second.type} <= set(operators.TEXTS):
            return Node("concatenate", TEXT, (first, second))
        if sign == "+" and is_list(first.type) and first.type == second.type:
            return Node("chain", first.type, (first, second))
        raise scope.fault(sign, f"'{sign}' cannot take {describe(first.type)} and {describe(second.type)}")

    def _items(self, scope: _Scope, *parts: Any) -> Node:
        items = [self._typed(part, scope, TEXT, FEATURE, NUMBER, WORD, MENTION) for part in parts]
        for part, item in zip(parts, items, strict=True):
            if item.type != items[0].type:
                message = f"this is {describe(item.type)}, but the first item is {describe(items[0].type)}"
                raise scope.fault(part, message)
        return Node("items", LIST + (items[0].type if items else TEXT), tuple(items))

    def _bind(self, scope: _Scope, name: Any, source: Any) -> tuple[Node, Node, _Scope]:
        items = self._typed(source, scope)
        if not is_list(items.type):
            raise scope.fault(source, f"'for' needs a list, but this is {describe(items.type)}")
        # Named by depth, so that it can hide no other variable and its spelling does not matter.
        depth = 1 + max((node.value.count("#") for node in scope.variables.values()), default=0)
        item = variable("item" + "#" * depth, item_type(items.type))
        return items, item, replace(scope, variables={**scope.variables, str(name): item})

    def _loop(self, scope: _Scope, body: Any, name: Any, source: Any, condition: Any) -> Node:
        items, item, inner = self._bind(scope, name, source)
        value = self._typed(body, inner)
        if value.type == TEST:
            raise scope.fault(body, "a list cannot hold tests. Write any(TEST for w in LIST).")
        conditions = () if condition is None else (self._typed(condition, inner, TEST),)
        return Node("map", LIST + item_type(value.type), (items, value, *conditions), item.value)

    def _quantifier(self, scope: _Scope, is_all: bool, loop: Any) -> Node:
        body, name, source, condition = loop.children
        items, item, inner = self._bind(scope, name, source)
        test = self._typed(body, inner, TEST)
        conditions = () if condition is None else (self._typed(condition, inner, TEST),)
        witness = nodes.all_of(*conditions, nodes.negate(test) if is_all else test)
        found = Node("any", TEST, (items, witness), item.value)
        return nodes.negate(found) if is_all else found

    def _call(self, scope: _Scope, name: Any, *parts: Any) -> Node:
        if name in ("any", "all") and parts[0].data == "loop" and len(parts) == 1:
            return self._quantifier(scope, name == "all", parts[0])
        args = [self._visit(part, scope) for part in parts]
        if (
            name == "lookup"
            and parts[0].data == "name"
            and parts[0].children[0] in self._names.program.tables
        ):
            args[0] = Node("table", "table", value=str(parts[0].children[0]))
        if name == "initials" and args[0].type == MENTION:
            args[0] = field_of("words", LIST + WORD, args[0])
        if name == "initials" and args[0].type == LIST + WORD:
            args[0] = each(
                args[0],
                lambda word: field_of("form", TEXT, word),
                lambda word: nodes.negate(self._class_test(scope, word, "function_word", name)),
            )
        with self._pointing(scope, name, parts):
            return operators.call(str(name), args)

    def _compare(self, scope: _Scope, left: Any, comparator: Any, right: Any) -> Node:
        operator = " ".join(comparator.children).replace("!=", "not ==")
        positive = operator.removeprefix("not ")
        first, second = operators.align(self._typed(left, scope), self._typed(right, scope))
        is_membership = is_list(first.type) or (positive, first.type) == ("contains", FEATURE)
        if is_membership or positive in ("==", "in", "agrees with", "subset of"):
            first, second = self._known(scope, left, first, second), self._known(scope, right, second, first)
        if positive == "agrees with" and first.type == second.type == MENTION:
            first, second = (self._named(scope, owner, ".readings", comparator) for owner in (first, second))
        with self._pointing(scope, comparator, (left, right)):
            test = operators.compare(positive, first, second)
        return test if positive == operator else nodes.negate(test)

    def _known(self, scope: _Scope, tree: Any, values: Node, subject: Node) -> Node:
        """Refuse a tag or a feature's value that `subject` can never have."""
        if values.op == "items" and tree.data == "items":
            pairs = zip(tree.children, values.args, strict=True)
            return values.with_args(tuple(self._known(scope, part, item, subject) for part, item in pairs))
        if values.op != "literal" or values.type != TEXT:
            return values
        with self._pointing(scope, tree):
            return Node("literal", TEXT, value=self._names.check_value(subject, values.value))

    def _has_class(self, scope: _Scope, subject: Any, negation: Any, name: Any) -> Node:
        owner = self._typed(subject, scope)
        test = self._class_test(scope, owner, str(name), name)
        return nodes.negate(test) if negation else test

    def _pair_class(self, scope: _Scope, quantifier: Any, negation: Any, name: Any) -> Node:
        tests = []
        for role in self._pair(scope, quantifier):
            test = self._class_test(scope, role, str(name), name)
            is_negated = bool(negation) != (quantifier == "neither")
            source = f"{role.value} is {'not ' * is_negated}{name}"
            tests.append((nodes.negate(test) if is_negated else test).with_source(source))
        return nodes.any_of(*tests) if quantifier == "either" else nodes.all_of(*tests)

    def _pair(self, scope: _Scope, token: Any) -> list[Node]:
        if ANAPHOR not in scope.variables:
            here = " and ".join(repr(name) for name in scope.variables)
            raise scope.fault(token, f"{str(token)!r} is about a pair, but this rule has only {here}")
        return [variable(ANAPHOR), variable(ANTECEDENT)]

    def _class_test(self, scope: _Scope, owner: Node, name: str, place: Any) -> Node:
        if name == "missing" and owner.type != TEST:
            return Node("missing", TEST, (owner,))
        if key := self._key(scope, f"is {name}", owner.type):
            return self._named(scope, owner, key, place)
        if owner.type == WORD and name in WORD_CLASSES:
            if name == "listed_pronoun":
                return Node("pronoun_field", TEST, (owner,), "pronoun")
            return field_of(name, TEST, owner)
        valid = [choice[3:] for choice in self._names.choices("is ")] + ["missing", *WORD_CLASSES]
        raise scope.fault(place, f"unknown class {name!r} for {describe(owner.type)}.{suggest(name, valid)}")

    def _key(self, scope: _Scope, name: str, owner: str = "") -> str | None:
        """Look a name up, and compile it. That takes far more of Python's stack than a bracket does."""
        self._nesting += 1
        try:
            key = self._names.key(name, scope.rule, owner)
            if key:
                self._names.named(key)
            return key
        finally:
            self._nesting -= 1

    def _body(self, scope: _Scope, name: str, place: Any) -> Node:
        body = self._names.named(name)
        if body is None:
            raise scope.fault(place, f"this is a cycle: {self._names.cycle(name)}")
        return body

    def _named(self, scope: _Scope, owner: Node, name: str, place: Any) -> Node:
        body = self._body(scope, name, place)
        if owner.type not in (body.free or FIELDS):
            wanted = " or ".join(f"a {kind}" for kind in body.free or (WORD, MENTION))
            hint = {MENTION: " Use its .head.", WORD: " Use its .mention."}.get(owner.type, "")
            name = name.partition("@")[0]
            raise scope.fault(place, f"'{name}' is for {wanted}, but this is {describe(owner.type)}.{hint}")
        return Node("named", body.type, (owner,), name)

    def _name(self, scope: _Scope, token: Any) -> Node:
        name, program = str(token), self._names.program
        if name in scope.variables:
            return scope.variables[name]
        if name == "inherited":
            earlier = getattr(scope.rule, "inherited", None)
            if not isinstance(earlier, str):
                raise scope.fault(token, "there is no earlier rule of this name to inherit")
            return self._visit(parse(earlier), replace(scope, rule=earlier))
        if key := self._key(scope, name):
            self._pair(scope, token)
            return self._body(scope, key, token)
        if name in program.lists:
            return Node("pack_list", LIST + TEXT, value=name)
        if name in program.tables:
            return Node("table", "table", value=name)
        if name in ("true", "false"):
            return nodes.constant(name == "true")
        if name in ("sentence_distance", "mention_distance"):
            field = "sentence" if name == "sentence_distance" else "position"
            places = tuple(field_of(field, NUMBER, role) for role in self._pair(scope, token))
            return Node("distance", NUMBER, places, field)
        valid = [*scope.variables, *program.lists, *program.tables]
        if ANAPHOR in scope.variables:
            valid += ["sentence_distance", "mention_distance", *self._names.choices("")]
        hint = suggest(name, valid)
        if f"is {name}" in self._names.choices("is "):
            hint = f" It is a class: write '{next(iter(scope.variables))} is {name}'."
        elif name in (ANAPHOR, ANTECEDENT, "mention", "word"):
            hint = f" This rule is about {' and '.join(map(repr, scope.variables))}."
        raise scope.fault(token, f"unknown name {name!r}.{hint}")

    def _attribute(self, scope: _Scope, subject: Any, token: Any, layer: Any) -> Node:
        name = f"{token}[{layer}]" if layer else str(token)
        family = subject.children[1] if subject.data == "attribute" else None
        if family in ("misc", "pronoun") and not self._key(scope, f".{family}"):
            owner = self._typed(subject.children[0], scope, WORD, LIST + WORD)
            if family == "pronoun" and name not in self._names.properties:
                raise scope.fault(token, f"unknown property {name!r}.{suggest(name, self._names.properties)}")

            def member(word: Node) -> Node:
                if family == "misc":
                    return field_of(f"misc.{name}", TEXT, word)
                return Node("pronoun_field", FEATURE, (word,), f"pronoun.{name}")
        else:
            owner = self._typed(subject, scope)

            def member(word: Node) -> Node:
                return self._member(scope, word, name, token)

        found = each(owner, member) if is_list(owner.type) else member(owner)
        if found.type == LIST + TEST:
            raise scope.fault(token, "a list cannot hold tests. Write any(TEST for w in LIST).")
        return found

    def _member(self, scope: _Scope, owner: Node, name: str, token: Any) -> Node:
        if owner.type not in FIELDS:
            raise scope.fault(token, f"{describe(owner.type)} has no attributes")
        fields = FIELDS[owner.type]
        if key := self._key(scope, f".{name}", owner.type):
            if name not in fields:
                return self._named(scope, owner, key, token)
            # A pack's attribute hides a built-in one of the same owner, outside its own definition.
            body = self._names.named(key)
            if body is not None and (not body.free or owner.type in body.free):
                return Node("named", body.type, (owner,), key)
        if name in fields:
            return field_of(name, fields[name], owner)
        feature = re.sub(r"\[.*", "", name)
        if owner.type == WORD and feature in self._names.features:
            return field_of(f"feats.{name}", FEATURE, owner)
        valid = [*fields, *(choice[1:] for choice in self._names.choices("."))]
        hint = suggest(name, valid)
        if owner.type == WORD and (name[0].isupper() or name.capitalize() in self._names.features):
            hint = suggest(feature, self._names.features) + " A pack declares its own features under 'tags'."
            raise scope.fault(token, f"unknown feature {name!r}.{hint}")
        if owner.type == MENTION and (name in FIELDS[WORD] or feature in self._names.features):
            hint = f" Did you mean '.head.{name}'?"
        raise scope.fault(token, f"{describe(owner.type)} has no attribute {name!r}.{hint}")
