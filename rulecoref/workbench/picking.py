"""Find the mentions and words that a user names, by text or by position."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.errors import UserError, suggest
from rulecoref.workbench.display import ZERO, Display

HOW_TO_PICK = "its text, or the position of its head as [DOCUMENT:]SENTENCE:WORD"
_POSITION = re.compile(r"(?:(.+):)?(\d{1,9}):(\d{1,9})(\.\d+)?")


class Pick(NamedTuple):
    batch: int
    word: int
    mention: int
    """-1 if the word heads none."""


def pick(displays: Sequence[Display], wanted: str, document: str | None = None) -> list[Pick]:
    """By position; or else by a mention's whole text; or else by a word, with the mention that it heads."""
    check_document(displays, document)
    name = wanted.strip()
    name = name[1:-1] if len(name) > 2 and name[0] + name[-1] == "[]" else name
    for find in (_at_position, _with_text, _with_form):
        picks = [
            Pick(number, word, mention)
            for number, display in enumerate(displays)
            for word, mention in zip(*(column.tolist() for column in find(display, name)), strict=True)
            if document in (None, display.document(word))
        ]
        if picks:
            return picks
    forms = {form for one in displays for form in one.corpus.strings.decode(one.corpus.columns["form"])}
    hint = "" if _POSITION.fullmatch(name) or len(forms) <= 20 else suggest(name, forms)
    raise UserError(f"there is no mention or word {wanted!r}.{hint} Give {HOW_TO_PICK}.")


def check_document(displays: Sequence[Display], document: str | None) -> None:
    known = [source.id for display in displays for source in display.corpus.documents]
    if document is not None and document not in known:
        raise UserError(f"there is no document {document!r}.{suggest(document, known)}")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", "".join(text.split())).casefold()


def _headed(display: Display, words: Array) -> tuple[Array, Array]:
    return words, display.frame.word_field("word.mention", words)


def _at_position(display: Display, name: str) -> tuple[Array, Array]:
    corpus, position = display.corpus, _POSITION.fullmatch(name)
    if position is None:
        return NO_ROWS, NO_ROWS
    sentence = corpus.sentence - corpus.sentence_document.searchsorted(corpus.document) + 1
    is_named = np.array([position[1] in (None, source.id) for source in corpus.documents], bool)
    is_there = (sentence == int(position[2])) & (corpus.index == int(position[3]))
    words = (is_there & (corpus.is_empty == bool(position[4])) & is_named[corpus.document]).nonzero()[0]
    return _headed(display, words)


def _with_text(display: Display, name: str) -> tuple[Array, Array]:
    mentions, folded = display.frame.mentions, _folded(name)
    texts = display.corpus.texts_of(mentions.first, mentions.last)
    rows = np.array([_folded(text or ZERO) == folded for text in texts], bool).nonzero()[0]
    return mentions.head[rows], rows


def _with_form(display: Display, name: str) -> tuple[Array, Array]:
    corpus, folded = display.corpus, _folded(name)
    is_named = corpus.strings.test(
        ("form", folded), lambda form: _folded(form) == folded, corpus.columns["form"]
    )
    return _headed(display, is_named.nonzero()[0])
