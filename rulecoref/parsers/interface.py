"""What each parser offers, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from rulecoref.errors import UserError

Tokens = list[list[str]]
"""A document's given tokens, in sentences."""


@dataclass
class Parse:
    """One parsed document. The columns have a value for each word, counted from 0 across the document.

    `parsers.source.source_document` makes it safe to read, so the parser's own output will do:
    empty values, words of white space only, and sentences of any length.
    """

    forms: Sequence[str]
    lemmas: Sequence[str]
    upos: Sequence[str]
    xpos: Sequence[str]
    feats: Sequence[str]
    heads: Sequence[int] | Any
    """A root has -1, or its own number."""
    deprels: Sequence[str]
    sentence_starts: Sequence[int] | Any
    text: str | None = None
    offsets: Sequence[tuple[int, int]] | Any = None
    """With `text`: each word's start and end in it. Each word of a multi-word token has the token's."""
    ner: Sequence[str] | None = None
    """Tags such as `B-PERSON`, or None if the parser has no NER."""
    multiword: list[tuple[int, int, str]] = field(default_factory=list)
    """The first word, last word and form of each multi-word token."""
    speakers: Sequence[str] | None = None
    """Of each word."""
    rebuild: str | None = None
    """The entry of the pack's `parsers` that turns these trees into UD."""


class Parser(Protocol):
    """Loads its model on first use, so that `convert` needs none. One thread uses it at a time."""

    def parse_texts(self, texts: Sequence[str]) -> list[Parse]: ...

    def parse_tokens(self, documents: Sequence[Tokens]) -> list[Parse]:
        """One word for each token. A document that is all one sentence is split into sentences."""

    def convert(self, parsed: Any) -> Parse:
        """From the library's own document, which has to have trees."""


def split_parser_name(name: str) -> tuple[str, str | None]:
    library, _, model = name.partition(":")
    if library.lower() not in ("stanza", "spacy"):
        raise UserError(f"unknown parser {name!r}. Choose stanza, spacy or spacy:MODEL.")
    return library.lower(), model or None


def parser_named(name: str, language: str) -> Parser:
    """`name` is `stanza[:MODELS_DIR]` or `spacy[:MODEL]`."""
    library, model = split_parser_name(name)
    if library == "spacy":
        from rulecoref.parsers.spacy_parser import SpacyParser

        return SpacyParser(language, model)
    from rulecoref.parsers.stanza_parser import StanzaParser

    return StanzaParser(language, model)
