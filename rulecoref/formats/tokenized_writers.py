"""Write CoNLL-2012 and jsonlines. Both mark spans of tokens, so neither can hold a zero."""

import json
import re
from dataclasses import replace

import numpy as np

from rulecoref.formats.tokenized import Span, TokenizedDocument, brackets, tokenized_documents
from rulecoref.resolution import Resolution


def write_jsonlines(resolution: Resolution) -> bytes:
    lines = []
    for source, document in zip(resolution.corpus.documents, _documents(resolution), strict=True):
        speakers = zip(document.speakers, document.sentences, strict=True)
        record = {
            "doc_key": source.id,
            "sentences": document.sentences,
            "speakers": [[speaker or "-"] * len(tokens) for speaker, tokens in speakers],
            "clusters": document.chains,
        }
        lines.append(json.dumps(record, ensure_ascii=False) + "\n")
    return "".join(lines).encode()


def write_conll2012(resolution: Resolution) -> bytes:
    corpus = resolution.corpus
    tags = iter(corpus.strings.decode(corpus.columns["xpos"][corpus.surface]))
    lines = []
    for document in _documents(resolution):
        name, part = re.sub(r"\s+|^#", "_", document.id), int(document.part or 0)
        lines.append(f"#begin document ({name}); part {part:03d}")
        marks, position = brackets(document.chains), 0
        for speaker, tokens in zip(document.speakers, document.sentences, strict=True):
            speaker = "_".join((speaker or "-").split())
            for number, token in enumerate(tokens):
                token, tag = " ".join(token.split()) or "_", next(tags)
                mark = "|".join(marks.get(position + number, "-"))
                lines.append(f"{name}\t{part}\t{number}\t{token}\t{tag}\t*\t-\t-\t-\t{speaker}\t*\t{mark}")
            position += len(tokens)
            lines.append("")
        lines.append("#end document")
    return "".join(line + "\n" for line in lines).encode()


def _documents(resolution: Resolution) -> list[TokenizedDocument]:
    documents = zip(tokenized_documents(resolution.corpus), _chains(resolution), strict=True)
    return [replace(document, chains=chains) for document, chains in documents]


def _chains(resolution: Resolution) -> list[list[list[Span]]]:
    """The chains of each document. One that only a zero made a chain is left out."""
    corpus, mentions = resolution.corpus, resolution.mentions
    before = corpus.surface.searchsorted(corpus.document_starts)[resolution.document]
    firsts = corpus.surface.searchsorted(mentions.first) - before
    lasts = corpus.words_through[mentions.last] - 1 - before
    kept = ~corpus.is_empty[mentions.head]
    spans: list[dict[Span, None]] = [{} for _ in resolution.chain_document]
    for chain, first, last in np.stack([resolution.chain, firsts, lasts], 1)[kept].tolist():
        spans[chain][first, last] = None
    chains: list[list[list[Span]]] = [[] for _ in corpus.documents]
    sizes = np.bincount(resolution.chain).tolist()
    for document, found, size in zip(resolution.chain_document.tolist(), spans, sizes, strict=True):
        if len(found) >= min(size, 2):
            chains[document].append(list(found))
    return chains
