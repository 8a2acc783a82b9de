"""Parse with spaCy, and read the Docs that it parsed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from operator import add
from typing import TYPE_CHECKING, Any

import numpy as np

from rulecoref.document.arrays import Array, offsets_of
from rulecoref.errors import UserError
from rulecoref.parsers.interface import Parse, Tokens
from rulecoref.parsers.sentence_hints import CONTINUES, STARTS, sentence_hints

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

# A table has a row for each token, and these columns.
_ATTRIBUTES = ["ORTH", "LEMMA", "POS", "TAG", "MORPH", "DEP", "ENT_TYPE"]
_ATTRIBUTES += ["ENT_IOB", "HEAD", "SENT_START", "SPACY", "IDX", "LENGTH"]
_ORTH, _LEMMA, _POS, _TAG, _MORPH, _DEP, _ENT_TYPE = range(7)
_ENT_IOB, _HEAD, _STARTS, _SPACE, _IDX, _LENGTH = range(7, 13)
_INSIDE, _BEGINS = 1, 3

MAX_PIECE_TOKENS = 4000
"""The most that the model sees at once. More would take memory, and the time to fill it."""
_MAX_KNOWN_TEXTS = 200_000
_SIZES = ("lg", "md", "sm")
_UNREADABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\ud800-\udfff]")
# The models were trained on straight marks, and take "n’t" for a noun.
_PLAIN_MARKS = str.maketrans("’‘“”„«»", "''" + '"' * 5)


class SpacyParser:
    def __init__(self, language: str, model: str | None = None) -> None:
        self.language, self.model = language.partition("-")[0], model

    @cached_property
    def nlp(self) -> "Language":
        try:
            import spacy
        except ImportError:
            raise UserError("spaCy is not installed. Run: pip install 'rulecoref[spacy]'") from None
        name = self.model or self._installed_model(spacy.util.get_installed_models())
        try:
            nlp = spacy.load(name, exclude=["rulecoref"])
        except OSError:
            raise UserError(f"spaCy has no model {name!r}. Run: python -m spacy download {name}") from None
        if self.language != "ud" and nlp.lang not in (self.language, "xx"):
            raise UserError(f"the spaCy model {name!r} is for {nlp.lang!r}, not {self.language!r}")
        if not any("token.dep" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
            raise UserError(f"the spaCy model {name!r} has no dependency parser")
        return nlp

    def _installed_model(self, installed: list[str]) -> str:
        if self.language == "ud":
            raise UserError("the base pack has no language. Name a model with --parser spacy:MODEL.")
        names = sorted(name for name in installed if name.startswith(f"{self.language}_"))
        for name in [*(name for size in _SIZES for name in names if name.endswith(size)), *names]:
            return name
        command = f"python -m spacy download {self.language}_core"
        raise UserError(
            f"spaCy has no model for {self.language!r}. Run the one that spacy.io/models lists:\n"
            f"  {command}_web_sm\n  {command}_news_md"
        )

    def parse_texts(self, texts: Sequence[str]) -> list[Parse]:
        tables = []
        for text in texts:
            readable = _UNREADABLE.sub(" ", text)
            tokens = self.nlp.tokenizer(readable)
            table = _table(tokens)[tokens.to_array("IS_SPACE") == 0]
            table[:-1, _SPACE] = np.diff(table[:, _IDX]) > table[:-1, _LENGTH]
            words = _texts(table[:, _ORTH], self.nlp.vocab)
            table[:, _STARTS] = sentence_hints(readable, words, table[:, _IDX].copy())
            tables.append(table)
        self._annotate(tables)
        return [_parse(table, self.nlp.vocab, text) for table, text in zip(tables, texts, strict=True)]

    def parse_tokens(self, documents: Sequence[Tokens]) -> list[Parse]:
        vocab, tables = self.nlp.vocab, []
        from spacy.tokens import Doc

        for sentences in documents:
            words = [word or "_" for word in chain.from_iterable(sentences)]
            table = _table(Doc(vocab, words, [*map(_has_space, words, words[1:] + ["_"])]))
            if len(sentences) == 1:
                table[:, _STARTS] = sentence_hints("", words, table[:, _IDX].copy())
            else:
                table[:, _STARTS] = CONTINUES
                starts = offsets_of(np.array(list(map(len, sentences))))
                table[starts[starts < len(words)], _STARTS] = STARTS
            tables.append(table)
        self._annotate(tables)
        return [_parse(table, vocab, None) for table in tables]

    def convert(self, parsed: "Doc") -> Parse:
        table = _table(parsed)
        if len(table) and not any(table[:, _DEP]):
            raise UserError("this spaCy Doc has no trees. Its pipeline needs a parser, before rulecoref.")
        parse = _parse(table, parsed.vocab, None)
        # Several times as fast as `parsed.text`.
        parse.text = "".join(map(add, parse.forms, map(["", " "].__getitem__, table[:, _SPACE].tolist())))
        return parse

    def _annotate(self, tables: list[Array]) -> None:
        """Fill in the tables. The model is not shown emoji, which it would take for names."""
        from spacy.tokens import Doc

        vocab, pieces, led = self.nlp.vocab, [], []
        for table in tables:
            words = _texts(table[:, _ORTH], vocab)
            is_shown = np.array([not _is_picture(word) for word in words], bool)
            led.append(_attach_pictures(table, is_shown, vocab))
            pieces += [(table, words, rows) for rows in _pieces(table, is_shown.nonzero()[0])]
        docs = (
            Doc(
                vocab,
                [words[row].translate(_PLAIN_MARKS) for row in rows.tolist()],
                (table[rows, _SPACE] > 0).tolist(),
                sent_starts=[STARTS, *table[rows[1:], _STARTS].tolist()],
            )
            for table, words, rows in pieces
        )
        longest = max((len(rows) for _, _, rows in pieces), default=1)
        parsed = self.nlp.pipe(docs, batch_size=MAX_PIECE_TOKENS // longest)
        for (table, _, rows), doc in zip(pieces, parsed, strict=True):
            found = _table(doc)
            found[:, _HEAD] = rows[np.arange(len(rows)) + found[:, _HEAD]] - rows
            table[rows, _LEMMA:_SPACE] = found[:, _LEMMA:_SPACE]
        for table, rows in zip(tables, led, strict=True):
            table[rows, _STARTS] = CONTINUES


def _table(doc: "Doc") -> Array:
    table: Array = doc.to_array(_attribute_ids()).view(np.int64)
    return table


@cache
def _attribute_ids() -> list[int]:
    from spacy.attrs import IDS

    return [IDS[name] for name in _ATTRIBUTES]


_known_texts: dict[int, str] = {}
"""spaCy's hash of a text is the same in every vocabulary, and slow to look up there."""


def _texts(hashes: Array, vocab: "Vocab") -> list[Any]:
    global _known_texts
    if len(_known_texts) > _MAX_KNOWN_TEXTS:
        _known_texts = {}
    keys, known = hashes.view(np.uint64).tolist(), _known_texts
    try:
        return list(map(known.__getitem__, keys))
    except KeyError:
        known.update((key, vocab.strings[key]) for key in set(keys).difference(known))
        return list(map(known.__getitem__, keys))


def _parse(table: Array, vocab: "Vocab", text: str | None) -> Parse:
    texts = _texts(table[:, :_ENT_IOB].ravel(), vocab)
    forms, lemmas, upos, xpos, feats, deprels, types = [texts[column::_ENT_IOB] for column in range(_ENT_IOB)]
    prefixes = {_BEGINS: "B-", _INSIDE: "I-"}
    return Parse(
        forms,
        lemmas,
        upos,
        xpos,
        feats,
        np.arange(len(table)) + table[:, _HEAD],
        deprels,
        (table[:, _STARTS] == STARTS).nonzero()[0].tolist(),
        text,
        np.add.accumulate(table[:, _IDX:], axis=1),
        [
            type and prefixes.get(place, "") + type
            for type, place in zip(types, table[:, _ENT_IOB].tolist(), strict=True)
        ],
        rebuild="spacy",
    )


def _has_space(word: str, following: str) -> bool:
    """Models read the spaces, which given tokens have lost."""
    return word not in "([“-" and following[0] not in ".,;:!?)]”%-'’"


@lru_cache(maxsize=1 << 16)
def _is_picture(word: str) -> bool:
    return all(one > "\u2000" and unicodedata.category(one) in ("So", "Sk", "Cf", "Mn", "Cn") for one in word)


def _attach_pictures(table: Array, is_shown: Array, vocab: "Vocab") -> Array:
    """Each hangs from the token before it, or at a sentence's start from the next. Returns those next."""
    rows = (~is_shown).nonzero()[0]
    tags = np.array([vocab.strings.add(tag) for tag in ("PUNCT", "punct")], np.uint64).view(np.int64)
    table[rows, _POS], table[rows, _DEP] = tags
    table[rows, _HEAD] = -1
    for row in rows.tolist():
        if row + 1 < len(table) and (row == 0 or table[row, _STARTS] == STARTS):
            table[row, _HEAD], table[row + 1, _STARTS] = 1, STARTS
    return rows[table[rows, _HEAD] == 1] + 1


def _pieces(table: Array, rows: Array) -> Iterator[Array]:
    """Cut where a sentence is known to start, if there is such a place."""
    while len(rows) > MAX_PIECE_TOKENS:
        window = rows[1 : MAX_PIECE_TOKENS + 1]
        places = (table[window, _STARTS] == STARTS).nonzero()[0].tolist()
        cut = places[-1] + 1 if places else MAX_PIECE_TOKENS
        yield rows[:cut]
        rows = rows[cut:]
    if len(rows):
        yield rows
