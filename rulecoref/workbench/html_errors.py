"""A system's chains in the HTML view, with its wrong and missed links marked as MUC counts them."""

from collections.abc import Mapping, Sequence
from typing import Any

from rulecoref.scoring.alignment import align
from rulecoref.scoring.marked import MarkedDocument, Mention
from rulecoref.scoring.pairing import pair_documents
from rulecoref.workbench.comparison import Layout, compared_links, in_text_order
from rulecoref.workbench.display import counted
from rulecoref.workbench.html_page import encoded, page_head, page_tail, script
from rulecoref.workbench.html_view import HELP, Mark, View, document_html

RIGHT, WRONG, SPURIOUS = "Right link", "Wrong link", "Wrong mention"
DESCRIPTIONS = {
    RIGHT: "The gold has both mentions in one chain.",
    WRONG: "The gold does not have this mention in one chain with any that the system puts before it.",
    SPURIOUS: "The system links this mention, but it is in no gold chain that is scored.",
}
_KEY = (
    '<p class="rc-key"><span class="rc-c0 rc-wrong">wrong link</span> '
    '<span class="rc-c0 rc-missed">missed link</span> <span class="rc-unfound">only in the gold</span> '
    "<kbd>E</kbd> goes to the next error.</p>\n"
)


def errors_page(
    gold: Sequence[MarkedDocument], system: Sequence[MarkedDocument], scores: Mapping[str, Any]
) -> bytes:
    """`scores` are those of the same documents, and say how mentions are matched."""
    views = [_view_of(*pair, scores["match"], scores["singletons"]) for pair in pair_documents(gold, system)]
    errors = ", ".join(_error_counts([mark for view in views for mark in view.marks]))
    heading = f"<h1>CoNLL F1 {scores['conll']:.2f} <small>{scores['match']} match, {errors}</small></h1>\n"
    head = page_head("Wrong and missed links", "html_view") + heading + _KEY + HELP
    return encoded(head + "".join(map(document_html, views)) + page_tail(script("html_view")))


def _error_counts(marks: list[Mark]) -> list[str]:
    return [
        counted(sum(mark.is_wrong for mark in marks), "wrong link"),
        counted(sum(mark.missed is not None for mark in marks), "missed link"),
    ]


def _view_of(gold: MarkedDocument, system: MarkedDocument, match: str, singletons: bool) -> View:
    alignment = align(gold, system, match, singletons)
    layout = Layout(gold, system)
    text, offsets = layout.text, layout.offsets
    marks: list[Mark] = []

    def add(mention: Mention, chain: int) -> int:
        marks.append(Mark(*layout.span(mention), chain))
        return len(marks) - 1

    system_chains, gold_chains = in_text_order(alignment.system), in_text_order(alignment.gold)
    mark_of = {
        place: add(mention, number)
        for number, chain in enumerate(system_chains, 1)
        for place, mention in chain
    }
    found = {gold_place: mark_of[system_place] for gold_place, system_place in alignment.pairs}
    gold_marks = [
        [found[place] if place in found else add(mention, -number) for place, mention in chain]
        for number, chain in enumerate(gold_chains, 1)
    ]
    system_marks = [[mark_of[place] for place, _ in chain] for chain in system_chains]
    for number, partner, is_shared in compared_links(system_marks, gold_marks):
        mark = marks[number]
        mark.relation, mark.linked_to, mark.is_wrong = RIGHT if is_shared else WRONG, partner, not is_shared
    for number in set(mark_of.values()) - set(found.values()):
        if marks[number].is_wrong:
            marks[number].relation = SPURIOUS
    for number, partner, is_shared in compared_links(gold_marks, system_marks):
        marks[number].missed = None if is_shared else partner

    names = [text[marks[chain[0]].start : marks[chain[0]].end] for chain in system_marks]
    sentences = [offsets[token][0] for token in gold.sentence_starts[1:] if token < len(offsets)]
    return View(
        gold.id,
        text,
        marks,
        names,
        descriptions=DESCRIPTIONS,
        sentence_starts=sentences,
        remarks=_error_counts(marks),
    )
