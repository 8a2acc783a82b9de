"""A batch of documents as columns, with one row for each word or empty node."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np

from rulecoref.document.arrays import Array, Lists, filled
from rulecoref.document.strings import MISSING, Strings

TEXT_COLUMNS = ("form", "lemma", "upos", "xpos", "feats", "deprel")


class Content(Protocol):
    """CoNLL-U, or a parser's words, which become CoNLL-U when asked."""

    def __bytes__(self) -> bytes: ...

    def __len__(self) -> int: ...


@dataclass
class SourceDocument:
    """One document with its trees, as every reader and parser hands it over."""

    content: Content
    id: str
    path: str = "<input>"
    line: int = 1
    number: int = 0
    """Its place in the run, which keeps entity ids unique in the output."""
    text: str | None = None
    """The raw text that was parsed, if there was one."""
    offsets: Array | None = None
    """With `text`: the start and end of each word in it, a row for each word."""
    parser: str | None = None
    """The entry of the pack's `parsers` that still has to rebuild its trees into UD."""

    @cached_property
    def data(self) -> bytes:
        """As CoNLL-U."""
        return bytes(self.content)


class Source(Protocol):
    """What a corpus was read from, for what is read only on demand."""

    def misc(self, key: str) -> tuple[Array, list[str], Array]:
        """The source rows that have `key` in MISC, its values, and which of them each row has."""

    def layout(self, corpus: "Corpus") -> tuple[list[str], Array]:
        """The text of each document, and the start and end of each source row in it."""


@dataclass
class Corpus:
    strings: Strings
    documents: list[SourceDocument]
    genres: list[str | None]
    source: Source
    # A value for each word:
    columns: dict[str, Array]
    """The codes of TEXT_COLUMNS, and of the MISC attributes read so far, as `misc.KEY`."""
    parent: Array
    is_empty: Array
    sentence: Array
    origin: Array
    """The row in the source, or -1 for an empty node that a rule inserted."""
    # A value for each sentence:
    sentence_document: Array
    sentence_paragraph: Array
    sentence_speaker: Array
    sentence_addressee: Array
    edited: frozenset[str] = field(default_factory=frozenset)
    """The columns that rules have changed since they were read."""

    def __len__(self) -> int:
        return len(self.parent)

    def with_columns(self, parent: Array | None = None, **columns: Array) -> "Corpus":
        """A copy with these changes, which keeps all that it has computed from the rest."""
        changed = object.__new__(Corpus)
        vars(changed).update(vars(self), columns=self.columns | columns, edited=self.edited.union(columns))
        if parent is not None:
            changed.parent, changed.edited = parent, changed.edited | {"parent"}
            vars(changed).pop("children", None)
        return changed

    def column(self, name: str) -> Array:
        if name not in self.columns:
            rows, values, value_of = self.source.misc(name.removeprefix("misc."))
            codes = filled(len(self.origin) + 1, MISSING)
            codes[rows] = self.strings.codes(values)[value_of]
            self.columns[name] = codes[self.origin]
        return self.columns[name]

    @cached_property
    def document(self) -> Array:
        return self.sentence_document[self.sentence]

    @cached_property
    def sentence_starts(self) -> Array:
        """The first row of each sentence, and then the number of rows."""
        return self.sentence.searchsorted(np.arange(len(self.sentence_document) + 1))

    @cached_property
    def document_starts(self) -> Array:
        return self.document.searchsorted(np.arange(len(self.documents) + 1))

    @cached_property
    def surface(self) -> Array:
        """The rows that are words, not empty nodes."""
        return (~self.is_empty).nonzero()[0]

    @cached_property
    def words_through(self) -> Array:
        """How many words the corpus has up to and including each row."""
        return (~self.is_empty).cumsum()

    @cached_property
    def index(self) -> Array:
        """The CoNLL-U id of each word. An empty node has that of the word before it."""
        before = self.words_through - ~self.is_empty
        return self.words_through - before[self.sentence_starts[self.sentence]]

    @cached_property
    def children(self) -> Lists:
        """With an empty list at the end, for row -1."""
        attached = (self.parent >= 0).nonzero()[0]
        ordered = np.sort(self.parent[attached] << 32 | attached)
        return Lists.collect(ordered >> 32, ordered & 0xFFFFFFFF, len(self) + 1)

    @cached_property
    def layout(self) -> tuple[list[str], Array]:
        """The text of each document, and the start and end of each row in its document's text."""
        texts, offsets = self.source.layout(self)
        offsets = offsets[self.origin]
        for row in self.is_empty.nonzero()[0].tolist():
            # A zero sits where the next word of its sentence starts, or else after the last word.
            through = int(self.words_through[row])
            after = self.surface[min(through, len(self.surface) - 1)]
            is_inside = after > row and self.sentence[after] == self.sentence[row]
            offsets[row] = offsets[after, 0] if is_inside else offsets[self.surface[through - 1], 1]
        return texts, offsets

    def texts_of(self, first: Array, last: Array) -> list[str]:
        """The text from each `first` row through each `last` row."""
        texts, offsets = self.layout
        spans = zip(
            self.document[first].tolist(), offsets[first, 0].tolist(), offsets[last, 1].tolist(), strict=True
        )
        return [texts[document][start:end] for document, start, end in spans]
