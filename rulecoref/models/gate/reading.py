"""What a compiled rule reads, and versions of it that read less."""

from collections.abc import Callable
from dataclasses import replace

from rulecoref.packs.pack import Pack
from rulecoref.rules.nodes import MENTION, PAIR, WORD, Node, Program, all_of, any_of, constant, negate
from rulecoref.rules.planner import Branch, plan

_WORDING = {"word.form", "word.lower", "word.lemma", "mention.text"}
_SURROUNDINGS = {
    f"word.{name}" for name in ("parent", "root", "ancestors", "next", "previous", "following", "preceding")
} | {"mention.next", "mention.previous"}
_PLACES = {
    *(f"word.{name}" for name in ("sentence", "paragraph", "position", "index", "quote")),
    *(f"mention.{name}" for name in ("sentence", "paragraph", "position", "quote", "speaker", "addressee")),
}


def is_lexical(program: Program, branch: Branch) -> bool:
    """Whether it joins mentions by their own words, or by something computed from them."""

    def is_wording(side: Node) -> bool:
        sources = _sources(program, side)
        return not sources.isdisjoint(_WORDING) and sources.isdisjoint(_SURROUNDINGS)

    joined = [*branch.keys, *([[side.rule for side in branch.index]] if branch.index else [])]
    return any(all(map(is_wording, sides)) for sides in joined)


def _sources(program: Program, value: Node) -> set[str]:
    """The fields and attributes that flow into a value, without those that merely choose it."""
    parts = value.args[:2] if value.op == "map" else value.args[1::2] if value.op == "cases" else value.args
    found = {source for part in parts for source in _sources(program, part)}
    if value.op == "named":
        found |= _sources(program, program.named[value.value])
    return found | {value.value} if value.op == "named" or value.op.endswith("_field") else found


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
    return _without(test, lambda clause: not _sources(program, clause).isdisjoint(compared))


def unplaced(program: Program, test: Node) -> list[Branch]:
    """The plan of a test without its clauses that compare places or identities. Its windows stay."""

    def has_distance(clause: Node) -> bool:
        return any(part.op == "distance" for part in clause.walk())

    def compares_places(clause: Node) -> bool:
        identities = any(
            part.op in ("equal", "in") and part.args[0].type in (WORD, MENTION) and len(part.free) > 1
            for part in clause.walk()
        )
        return identities or not (has_distance(clause) or _sources(program, clause).isdisjoint(_PLACES))

    branches = plan(_without(test, compares_places))
    return [replace(branch, remainder=_without(branch.remainder, has_distance)) for branch in branches]


def _without(test: Node, is_dropped: Callable[[Node], bool], lets_through: bool = True) -> Node:
    if test.free != PAIR:
        return test
    if test.op == "not":
        return negate(_without(test.args[0], is_dropped, not lets_through))
    if test.op in ("and", "or"):
        parts = [_without(part, is_dropped, lets_through) for part in test.args]
        return all_of(*parts) if test.op == "and" else any_of(*parts)
    return constant(lets_through) if is_dropped(test) else test
