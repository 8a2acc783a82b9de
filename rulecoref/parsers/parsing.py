"""Send raw text and given tokens through a parser."""

import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from rulecoref.document.corpus import SourceDocument
from rulecoref.errors import UserError, error_at
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import read_entities
from rulecoref.formats.tokenized import (
    ParsedTokens,
    TokenizedDocument,
    brackets,
    tokenized_documents,
    unescape,
)
from rulecoref.inputs import Item, Skip, Unparsed, given_tokens
from rulecoref.parsers.interface import Parse, Parser, parser_named
from rulecoref.parsers.shown_text import ShownText
from rulecoref.parsers.source import is_blank, source_document

MAX_LOADED_PARSERS = 12
_NO_WORDS = Parse([], [], [], [], [], [], [], [])
_parsing = threading.Lock()
"""Neither library promises that threads can share a model."""


@lru_cache(MAX_LOADED_PARSERS)
def _parser(name: str, language: str) -> Parser:
    return parser_named(name, language)


def parse(items: list[Unparsed], name: str, language: str, marks_gold: bool) -> list[SourceDocument]:
    """The items are all text, or all given tokens."""
    given = [item.tokens for item in items if item.tokens is not None]
    if marks_gold and not given:
        raise error_at(
            items[0].path, items[0].line, "--mentions gold needs marked mentions: this is raw text"
        )
    with _parsing:
        parser = _parser(name, language)
        parses = _parse_tokens(parser, given) if given else _parse_texts(parser, items)
    rebuild = next((found.rebuild for found in parses if found.rebuild), None)
    documents = []
    for item, found in zip(items, parses, strict=True):
        marks = brackets(item.tokens.chains, f"d{item.number + 1}e") if item.tokens and marks_gold else {}
        misc = {"Entity": {word: "".join(parts) for word, parts in marks.items()}}
        document = source_document(found, item.id + f"-{item.number + 1}" * item.repeats_id, misc)
        document = replace(
            document, id=item.id, path=item.path, line=item.line, number=item.number, parser=rebuild
        )
        documents.append(ParsedTokens(**vars(document), given=item.tokens) if given else document)
    return documents


def _parse_texts(parser: Parser, items: list[Unparsed]) -> list[Parse]:
    texts = [ShownText(item.text) for item in items]
    found = iter(parser.parse_texts([shown.text for shown in texts if not is_blank(shown.text)]))
    parses = []
    for item, shown in zip(items, texts, strict=True):
        parsed = _NO_WORDS if is_blank(shown.text) else next(found)
        offsets = np.array(parsed.offsets if len(parsed.forms) else [], np.intp).reshape(-1, 2)
        parses.append(replace(parsed, text=item.text, offsets=shown.in_original(offsets)))
    return parses


def _shown_token(token: str) -> str:
    return "_" if is_blank(token) else unicodedata.normalize("NFC", unescape(token))


def _parse_tokens(parser: Parser, documents: list[TokenizedDocument]) -> list[Parse]:
    tokens = [[list(map(_shown_token, words)) for words in document.sentences] for document in documents]
    found = iter(parser.parse_tokens([sentences for sentences in tokens if sentences]))
    parses = []
    for document, sentences in zip(documents, tokens, strict=True):
        speakers = [
            name or "" for name, words in zip(document.speakers, sentences, strict=True) for _ in words
        ]
        forms = [token for words in sentences for token in words]
        parsed = next(found) if sentences else _NO_WORDS
        parses.append(replace(parsed, forms=forms, text=None, offsets=None, speakers=speakers))
    return parses


def without_trees(items: Iterable[Item], skip: Skip) -> Iterator[Unparsed]:
    """The items, with CoNLL-U cut down to its words, speakers and marked mentions."""
    for item in items:
        try:
            yield (
                item
                if isinstance(item, Unparsed)
                else replace(given_tokens(_words(item)), number=item.number)
            )
        except UserError as error:
            skip(error)


def _words(source: SourceDocument) -> TokenizedDocument:
    corpus = read_corpus([source], needs_trees=False)
    chains = defaultdict(list)
    for mention in read_entities(corpus)[0]:
        if not corpus.is_empty[mention.head]:
            first, last = corpus.surface.searchsorted([mention.words[0], mention.words[-1] + 1]).tolist()
            chains[mention.entity].append((first, last - 1))
    return replace(tokenized_documents(corpus)[0], chains=list(chains.values()))


def library_of(document: Any) -> str | None:
    """`stanza` or `spacy` for one of their documents, which is told without importing either."""
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(document).__mro__}
    return "stanza" if ("stanza", "Document") in kinds else "spacy" if ("spacy", "Doc") in kinds else None


def convert(document: Any, library: str, language: str, identifier: str) -> SourceDocument:
    return source_document(_parser(library, language).convert(document), identifier)
