"""What a compiled rule reads, and versions of it that read less."""

from collections.abc import Callable

from rulecoref.packs.pack import Pack
from rulecoref.rules.nodes import PAIR, Node, Program, all_of, any_of, constant, negate
from rulecoref.rules.planner import Branch

_WORDING = {"word.form", "word.lower", "word.lemma", "mention.text"}
_PLACES = {
    *(f"word.{name}" for name in ("sentence", "paragraph", "position", "index", "quote")),
    *(f"mention.{name}" for name in ("sentence", "paragraph", "position", "quote", "speaker", "addressee")),
}


def is_lexical(program: Program, branch: Branch) -> bool:
    """Whether it joins mentions by their words, or by something computed from them."""
    joined = [*branch.keys, *([[side.rule for side in branch.index]] if branch.index else [])]
    return any(all(_carries(program, side, _WORDING) for side in sides) for sides in joined)


def _carries(program: Program, value: Node, fields: set[str]) -> bool:
    """Whether one of the fields flows into the value, and does not merely choose it."""
    if value.op == "named":
        return value.value in fields or _carries(program, program.named[value.value], fields)
    if value.op.endswith("_field"):
        return value.value in fields
    sources = value.args[:2] if value.op == "map" else value.args[1::2] if value.op == "cases" else value.args
    return any(_carries(program, source, fields) for source in sources)


def blinded(pack: Pack, test: Node) -> Node:
    """The test without its clauses that compare what the gate's own `agree` compares."""
    program = pack.program
    compared = {
        node.value
        for node in pack.sections["gate"]["agree"].walk()
        if node.op == "named" and node.type != "test"
    }
    compared |= {f".{name}" for name in program.agreement}
    compared |= {f"word.feats.{name.capitalize()}" for name in program.agreement}
    return _without(test, lambda clause: _carries(program, clause, compared))


def unplaced(program: Program, test: Node) -> Node:
    """The test without its clauses that compare places or words' identity. Limits on distance stay."""

    def compares_places(clause: Node) -> bool:
        if any(part.op == "distance" for part in clause.args):
            return False
        identities = any(
            part.op in ("equal", "in") and part.args[0].type in ("word", "mention") and len(part.free) > 1
            for part in clause.walk()
        )
        return identities or _carries(program, clause, _PLACES)

    return _without(test, compares_places)


def _without(test: Node, is_dropped: Callable[[Node], bool], lets_through: bool = True) -> Node:
    if test.free != PAIR:
        return test
    if test.op == "not":
        return negate(_without(test.args[0], is_dropped, not lets_through))
    if test.op in ("and", "or"):
        parts = [_without(part, is_dropped, lets_through) for part in test.args]
        return all_of(*parts) if test.op == "and" else any_of(*parts)
    return constant(lets_through) if is_dropped(test) else test
