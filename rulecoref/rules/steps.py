"""A rule as it runs: a graph of steps, in which rules share all that they have in common."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import TYPE_CHECKING, Any

from rulecoref.rules.cues import ANY_ROW, EVERY_CUE, Cue, View
from rulecoref.rules.flags import cued, passing_for
from rulecoref.rules.nodes import BINDERS, FEATURE, MENTION, PAIR, TEST, TEXT, WORD, Node, Program, is_list
from rulecoref.rules.vocabulary import NEEDS_CHAINS, NEEDS_MENTIONS
from rulecoref.rules.word_fields import text_source

if TYPE_CHECKING:
    from rulecoref.rules.scope import Scope

Operation = Callable[["Scope", "Step"], Any]
Clauses = tuple[tuple["Step", bool], ...]
"""Tests, each with whether it has to hold or to fail."""
OPERATIONS: dict[str, Operation] = {}
_FIELDS = ("word_field", "mention_field", "pronoun_field")
# What is missing, or false, when any of its arguments is.
_NEED_ALL = {*_FIELDS, *BINDERS, "and", "remembered", "loop", "one_of", "convert", "matches", "first", "last"}
LIST_COST = 12
MEMORIES = {
    WORD: (WORD, "word with mentions", "word with chains"),
    MENTION: (MENTION, MENTION, "mention with chains"),
}
"""Values are remembered by what they are of, and by their stage."""
_NOTHING: frozenset[str] = frozenset()


class Step:
    """The one object for all the nodes of a program that compute the same thing."""

    __slots__ = (
        *("op", "type", "args", "value", "run", "free", "reads", "is_span", "is_given", "cost"),
        *("stage", "memory", "needs", "clauses", "passing", "cue", "places"),
    )

    def __init__(self, op: str, type: str, args: tuple["Step", ...], value: Any) -> None:
        self.op, self.type, self.args, self.value = op, type, args, value
        self.run = OPERATIONS[op]
        self.free: frozenset[str] = frozenset((value,)) if op == "variable" else _NOTHING
        self.reads: frozenset[str] = frozenset((value,)) if op in _FIELDS else _NOTHING
        """The built-in fields, through classes and attributes too."""
        self.needs = ANY_ROW
        """The bits of the cues that a text must have, or else every value is missing or false."""
        if op == "remembered":
            self.reads = value.reads
        elif op == "occurrences":
            self.reads = frozenset((op,))
        elif op == "loop":
            self.free = value[1]
        for argument in args:
            self.free = argument.free if self.free <= argument.free else self.free | argument.free
            self.reads = argument.reads if self.reads <= argument.reads else self.reads | argument.reads
        if op in BINDERS:
            self.free = args[0].free
        self.cost: int = (LIST_COST if is_list(type) else 1) + sum([argument.cost for argument in args])
        """Its operations, less those of the classes and attributes that it reads."""
        self.stage = (not self.reads.isdisjoint(NEEDS_MENTIONS)) + (not self.reads.isdisjoint(NEEDS_CHAINS))
        """0 if it needs only words, 1 if mentions too, and 2 if chains."""
        self.memory = MEMORIES[args[0].type][value.stage] if op == "remembered" else ""
        self.is_span = type != MENTION or (op == "variable" and "#" not in value)
        """Only a computed mention, or a loop's variable, can be a voice."""
        self.is_given = op == "variable" and (value in PAIR or "#" in value)
        """A mention of a pair, or an item of a list, is never missing."""
        parts = args if op in ("and", "or", "not") else ()
        self.clauses: Clauses = tuple([clause for part in parts for clause in _clauses(part, op == "and")])
        """What makes `and` or `not` hold, and `or` fail."""
        self.passing = passing_for(self)
        self.cue: Cue
        self.places: Step
        """The words or mentions that it tests, with a byte for each."""


def _clauses(test: Step, holds: bool) -> Clauses:
    if test.op == "not":
        return _clauses(test.args[0], not holds)
    return test.clauses if test.op == ("and" if holds else "or") else ((test, holds),)


def step_of(program: Program, node: Node) -> Step:
    if node.step is None:
        node.step = _translate(program, node)
    step: Step = node.step
    return step


def _translate(program: Program, node: Node) -> Step:
    op, value = node.op, node.value
    args = tuple([step_of(program, argument) for argument in node.args])
    if op == "not" and args[0].op == "not":
        return args[0].args[0]
    if op == "missing" and args[0].op == "convert" and args[0].value[0] == "lookup":
        # As a test of the table's keys, it can have a cue.
        table = program.tables[args[0].value[1]]
        keys = frozenset(key for key in table if table[key] not in ("", "_"))
        op, args = "not", (_among(program, args[0].args[0], keys),)
    elif op == "named":
        op, value = "remembered", step_of(program, program.named[value])
    elif op == "term":
        return _term(program, args, step_of(program, value))
    elif op == "one_of":
        value = frozenset(value)
    elif op == "listed":
        return _among(program, args[0], program.list_set(value))
    elif op in BINDERS:
        # Loops over the same lists share their items.
        outer = _NOTHING.union(*[part.free for part in args[1:]]) - {value}
        args = (_shared(program, "loop", TEXT, args[:1], (value, outer)), *args[1:])
    return _shared(program, op, node.type, args, value)


def _term(program: Program, role: tuple[Step, ...], body: Step) -> Step:
    """`anaphor is X` and `anaphor is not X` both read what is known of the class."""
    if body.op == "variable":
        return role[0]
    if body.op == "not":
        return _shared(program, "not", TEST, (_term(program, role, body.args[0]),), None)
    is_named = body.op == "remembered" and body.args[0].op == "variable"
    return _shared(program, "remembered", body.type, role, body.value if is_named else body)


def _among(program: Program, text: Step, members: frozenset[str]) -> Step:
    """Whether a text, in lower case, is one of these."""
    if text.value != "word.lower":
        text = _shared(program, "convert", text.type, (text,), ("lower",))
    return _shared(program, "one_of", TEST, (text,), members)


def _shared(program: Program, *parts: Any) -> Step:
    step: Step | None = program.steps.get(parts)
    if step is None:
        step = Step(*parts)
        step.needs |= _needs(program, step)
        if step.op == "one_of":
            _index(program, step)
        elif step.op == "remembered" and step.type == TEST:
            step.places = _shared(program, "as_bytes", TEXT, step.args, None)
        program.steps[parts] = step
    return step


def _needs(program: Program, step: Step) -> int:
    op, args = step.op, step.args
    if op == "literal" and step.value is False:
        return EVERY_CUE
    if op in ("or", "cases"):
        options = args if op == "or" else args[::2]
        return reduce(and_, [option.needs for option in options]) if options else 0
    if op == "not":
        return args[0].args[0].needs if args[0].op == "missing" else 0
    if op not in _NEED_ALL and not (op == "equal" and args[0].type in (TEXT, WORD, MENTION)):
        return 0
    needs = step.value.needs if op == "remembered" else 0
    return reduce(or_, [argument.needs for argument in args], needs)


def _index(program: Program, test: Step) -> None:
    """Give a cue to a test that asks for some texts in a field of a word."""
    (subject,) = test.args
    is_folded = subject.op == "convert" and subject.value == ("lower",)
    field = subject.args[0] if is_folded else subject
    if field.op != "word_field":
        return
    column, convert = text_source(field.value, program)

    def texts(text: str) -> list[str]:
        text = convert(text) if convert else text
        text = text.lower() if is_folded else text
        return text.split(",") if subject.type == FEATURE else [text]

    test.cue = program.cues.add(View(column, (field.value, is_folded, subject.type), texts), test.value)
    test.needs |= test.cue.bit
    test.passing, test.places = cued, _shared(program, "as_bytes", TEXT, field.args, None)
