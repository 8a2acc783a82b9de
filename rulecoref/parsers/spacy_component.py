"""The spaCy component: `nlp.add_pipe("rulecoref")`, after a parser."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import minibatch

from rulecoref import tasks
from rulecoref.engine import Engines
from rulecoref.inputs import in_batches
from rulecoref.options import Options, options_from
from rulecoref.parsers.source import source_document
from rulecoref.parsers.spacy_parser import SpacyParser
from rulecoref.resolution import Resolution

_OWN_KEY = re.compile(r"coref_(clusters|splits)_\d+")


class Component:
    """All that it keeps is in the pipeline's config, and all that it sets is in `doc.spans`."""

    def __init__(self, lang: str, options: Options) -> None:
        self.engine = Engines(lang, options).of(None)
        self.parser = SpacyParser(self.engine.pack.language)

    def __call__(self, doc: Doc) -> Doc:
        self._resolve([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            self._resolve(batch)
            yield from batch

    def _resolve(self, docs: list[Doc]) -> None:
        done = 0
        for sources in in_batches(source_document(self.parser.convert(doc)) for doc in docs):
            tasks.resolved(partial(_set_spans, docs=docs[done : done + len(sources)]), self.engine, sources)
            done += len(sources)


def _set_spans(resolution: Resolution, docs: list[Doc]) -> None:
    """A zero has no tokens, so it is left out, and so is a chain that is too short without it."""
    corpus, mentions = resolution.corpus, resolution.frame.mentions
    starts, tokens = corpus.layout[1][:, 0], np.zeros(len(corpus), np.intp)
    for doc, first, end in zip(docs, corpus.document_starts, corpus.document_starts[1:], strict=False):
        tokens[first:end] = doc.to_array("IDX").astype(np.intp).searchsorted(starts[first:end])
        for key in list(filter(_OWN_KEY.fullmatch, doc.spans)):
            del doc.spans[key]
    firsts, ends = tokens[mentions.first].tolist(), (tokens[mentions.last] + 1).tolist()
    is_zero, documents = corpus.is_empty[mentions.head].tolist(), resolution.frame.mention_document.tolist()
    counts: dict[tuple[int, str], int] = {}

    def add(kind: str, rows: list[int]) -> None:
        spoken = [row for row in rows if not is_zero[row]]
        if len(spoken) >= min(len(rows), 2):
            number = documents[rows[0]]
            doc, counts[number, kind] = docs[number], counts.get((number, kind), 0) + 1
            key = f"coref_{kind}_{counts[number, kind]}"
            doc.spans[key] = SpanGroup(
                doc, name=key, spans=[Span(doc, firsts[row], ends[row]) for row in spoken]
            )

    chains: list[list[int]] = [[] for _ in resolution.chain_document]
    for chain, row in zip(resolution.chain.tolist(), resolution.shown.tolist(), strict=True):
        chains[chain].append(row)
    for rows in chains:
        add("clusters", rows)
    for anaphor, parts in resolution.splits.items():
        if not is_zero[anaphor]:
            add("splits", [anaphor, *parts])


_DEFAULTS: dict[str, Any] = {
    "lang": None,
    "scheme": None,
    "relations": [],
    "params": None,
    "model": "ranked",
    "variant": None,
    "seed": 0,
    "singletons": False,
}


@Language.factory(
    "rulecoref", default_config=_DEFAULTS, requires=["token.dep", "token.pos"], assigns=["doc.spans"]
)
def make_component(
    nlp: Language,
    name: str,
    lang: str | None,
    scheme: str | None,
    relations: list[str],
    params: str | None,
    model: str,
    variant: str | None,
    seed: int,
    singletons: bool,
) -> Component:
    """`lang` is a pack's code or folder, and the pipeline's language unless given."""
    of_pack = {"scheme": scheme, "relations": relations, "params": params}
    options = options_from(
        {**of_pack, "model": model, "variant": variant, "seed": seed, "singletons": singletons}
    )
    return Component(lang or str(nlp.lang), options)
