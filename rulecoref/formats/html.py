"""Chains as a page that needs nothing but a browser, or as part of a notebook."""

from collections.abc import Mapping

import numpy as np

from rulecoref.document.arrays import starts_run
from rulecoref.packs.pack import Pack
from rulecoref.resolution import Resolution
from rulecoref.results import Document
from rulecoref.workbench.html_page import ROOT_CLASSES, encoded, page_head, page_tail, script, style
from rulecoref.workbench.html_view import HELP, Mark, View, document_html

PAGE_HEAD = encoded(page_head("Coreference chains", "html_view") + HELP)
PAGE_TAIL = encoded(page_tail(script("html_view")))
_PRONOUN = "The pronoun goes to the best of the candidates that the constraints allow."


def descriptions_of(pack: Pack) -> dict[str, str]:
    return {relation.name: relation.description for relation in pack.relations if relation.description}


def write_html(resolution: Resolution) -> bytes:
    """The documents of one batch, to stand between PAGE_HEAD and PAGE_TAIL."""
    corpus, descriptions = resolution.corpus, descriptions_of(resolution.batch.pack)
    starts = corpus.layout[1][corpus.sentence_starts[:-1], 0]
    opens_paragraph = starts_run(corpus.sentence_paragraph)
    bounds = corpus.sentence_document.searchsorted(np.arange(len(corpus.documents) + 1))
    sections = []
    for number, document in enumerate(resolution.documents()):
        sentences = slice(*bounds[number : number + 2])
        view = _view_of(document, descriptions)
        view.sentence_starts = starts[sentences].tolist()
        view.paragraph_starts = starts[sentences][opens_paragraph[sentences]][1:].tolist()
        sections.append(document_html(view))
    return encoded("".join(sections))


def notebook_html(document: Document, descriptions: Mapping[str, str] | None = None) -> str:
    """`descriptions` says what each relation means, as `descriptions_of` gives it."""
    section = document_html(_view_of(document, descriptions or {}), stands_bare=True)
    return f'{style("html_view")}<div class="{ROOT_CLASSES}">\n{section}{HELP}</div>\n{script("html_view")}'


def _view_of(document: Document, descriptions: Mapping[str, str]) -> View:
    marks: list[Mark] = []
    for number, chain in enumerate(document.chains, 1):
        first = len(marks)
        for mention in chain.mentions:
            linked_to = None if mention.antecedent is None else first + mention.antecedent
            marks.append(
                Mark(mention.start, mention.end, number, mention.relation, linked_to, mention.confidence)
            )
    names = [chain.name for chain in document.chains]
    # The base pack serves any language, so its code names none.
    lang = "" if document.lang == "ud" else document.lang
    return View(document.id, document.text, marks, names, lang, {"pronoun": _PRONOUN, **descriptions})
