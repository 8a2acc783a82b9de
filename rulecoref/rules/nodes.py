"""The compiled form of a rule: a tree of typed operations, which saves as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from rulecoref.rules.cues import Cues

TEST, NUMBER, TEXT, FEATURE, WORD, MENTION = "test", "number", "text", "feature", "word", "mention"
READINGS = "readings"
"""All of a mention's agreement properties at once; a pronoun may have several readings."""
LIST = "list of "
ANAPHOR, ANTECEDENT = "anaphor", "antecedent"
PAIR = frozenset({ANAPHOR, ANTECEDENT})
BINDERS = ("map", "any")
"""These bind the variable in their `value` for all their arguments but the first."""


class Node:
    __slots__ = ("op", "type", "args", "value", "source", "free", "size", "step", "_key")

    def __init__(
        self, op: str, type: str, args: tuple["Node", ...] = (), value: Any = None, source: str = ""
    ) -> None:
        self.op, self.type, self.args, self.value = op, type, args, value
        self.source = source
        """The clause as its author wrote it, for explanations."""
        self.step: Any = None
        """Its form in `steps.py`, once it has run."""
        self._key: str | None = None
        self.size: int = 1
        self.free: frozenset[str] = frozenset((value,) if op == "variable" else ())
        for argument in args:
            self.size += argument.size
            self.free = argument.free if self.free <= argument.free else self.free | argument.free
        if op in BINDERS:
            self.free -= {value}

    @property
    def key(self) -> str:
        """Equal for nodes that compute the same thing."""
        if self._key is None:
            self._key = f"{self.op}:{self.value!r}({','.join(argument.key for argument in self.args)})"
        return self._key

    def __reduce__(self) -> tuple[Any, ...]:
        return Node, (self.op, self.type, self.args, self.value, self.source)

    def __repr__(self) -> str:
        return self.key

    def with_args(self, args: tuple["Node", ...]) -> "Node":
        return Node(self.op, self.type, args, self.value, self.source)

    def with_source(self, source: str) -> "Node":
        return Node(self.op, self.type, self.args, self.value, source)

    def walk(self) -> Iterator["Node"]:
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += node.args

    def rename(self, names: dict[str, str]) -> "Node":
        if self.free.isdisjoint(names):
            return self
        if self.op == "variable":
            return variable(names[self.value], self.type)
        return self.with_args(tuple(argument.rename(names) for argument in self.args))

    def swapped(self) -> "Node":
        return self.rename({ANAPHOR: ANTECEDENT, ANTECEDENT: ANAPHOR})

    def to_data(self) -> dict[str, Any]:
        return {"": [self.op, self.type, self.value, self.source, *self.args]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Any:
        """An `object_hook` for JSON, which leaves other objects as they are."""
        if "" not in data:
            return data
        op, type, value, source, *args = data[""]
        return cls(op, type, tuple(args), tuple(value) if isinstance(value, list) else value, source)


same_node = lru_cache(maxsize=4096)
"""Each batch builds the same rules again. Given the same nodes, it also gets their plans and steps."""


@same_node
def as_role(rule: Node, role: str) -> Node:
    """A rule about `mention`, as one about the anaphor or the antecedent."""
    return rule.rename({MENTION: role})


def variable(name: str, type: str = MENTION) -> Node:
    return Node("variable", type, value=name)


def constant(value: bool) -> Node:
    return Node("literal", TEST, value=value, source=str(value).lower())


@same_node
def negate(test: Node) -> Node:
    if test.op == "literal":
        return constant(not test.value)
    return test.args[0] if test.op == "not" else Node("not", TEST, (test,), source=f"not ({test.source})")


def all_of(*tests: Node) -> Node:
    return _connect("and", tests, neutral=True)


def any_of(*tests: Node) -> Node:
    return _connect("or", tests, neutral=False)


@same_node
def _connect(op: str, tests: tuple[Node, ...], neutral: bool) -> Node:
    tests = tuple(test for test in tests if not (test.op == "literal" and test.value is neutral))
    return Node(op, TEST, tests) if len(tests) > 1 else tests[0] if tests else constant(neutral)


def is_list(type: str) -> bool:
    return type.startswith(LIST)


def item_type(type: str) -> str:
    return type.removeprefix(LIST)


@dataclass
class Program:
    """All that compiled rules refer to by name."""

    named: dict[str, Node] = field(default_factory=dict)
    """Classes, under `is NAME`, and attributes. Each has the free variable `word` or `mention`."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    tables: dict[str, dict[str, str]] = field(default_factory=dict)
    ner: dict[str, str] = field(default_factory=dict)
    agreement: list[str] = field(default_factory=list)
    pronouns: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """The readings of each form: its properties, and under `when` a test of the word."""
    quotations: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._sets: dict[str, frozenset[str]] = {}
        self._reads: dict[str, frozenset[str]] = {}
        self.cues = Cues()
        self.steps: dict[tuple[Any, ...], Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Program, tuple(getattr(self, part.name) for part in fields(self))

    def list_set(self, name: str) -> frozenset[str]:
        if name not in self._sets:
            self._sets[name] = frozenset(self.lists[name])
        return self._sets[name]

    def reads(self, node: Node) -> frozenset[str]:
        """The built-in fields and the names that a rule reads, directly or not."""
        found: set[str] = set()
        for part in node.walk():
            if part.op in ("word_field", "mention_field", "pronoun_field"):
                found.add(part.value)
            elif part.op == "occurrences":
                found.add(part.op)
            elif part.op == "named":
                found |= self.name_reads(part.value)
        return frozenset(found)

    def name_reads(self, name: str) -> frozenset[str]:
        if name not in self._reads:
            self._reads[name] = self.reads(self.named[name]) | {f"named {name}"}
        return self._reads[name]
