"""A corpus and its mentions as rules see them: columns that are computed when first read."""

import weakref
from functools import cached_property
from typing import Any

import numpy as np

from rulecoref.document import trees
from rulecoref.document.arrays import NO_ROWS, Array, Lists, count_earlier, filled, pairs_within
from rulecoref.document.corpus import Corpus
from rulecoref.document.mentions import Mentions
from rulecoref.rules import evaluate, scope, text_operations  # noqa: F401  They register the operations.
from rulecoref.rules import values as vectors
from rulecoref.rules.cues import CuedWords
from rulecoref.rules.memory import Memory
from rulecoref.rules.nodes import MENTION, WORD, Node, Program
from rulecoref.rules.quotations import Quotations, find_quotations
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import MEMORIES, Step, step_of
from rulecoref.rules.vocabulary import FIELDS, NEEDS_CHAINS, NEEDS_MENTIONS
from rulecoref.rules.voices import Voices, find_voices
from rulecoref.rules.word_fields import (
    OUTLINE_FIELDS,
    fields_from,
    outline_columns,
    pronoun_entries,
    pronoun_values,
    text_source,
    word_column,
)

_OF_WORDS, _OF_MENTIONS = MEMORIES[WORD], MEMORIES[MENTION]
_OF_OTHER_MENTIONS = NEEDS_MENTIONS | {"mention.position", "mention.next", "mention.previous", "occurrences"}


class _Memories(dict[str, Memory]):
    """Each is made when it is first used, since the number of spans depends on rules about words."""

    def __init__(self, frame: "Frame") -> None:
        self.frame = frame

    def __missing__(self, name: str) -> Memory:
        frame = self.frame
        if name in _OF_WORDS:
            memory = self[name] = Memory(frame, WORD, len(frame.corpus.parent))
        else:
            memory = self[name] = Memory(frame, MENTION, len(frame.mentions.head), frame.span_count)
        return memory


class Frame:
    """Values of the type mention number the mentions, then the quotations, then wordless voices.

    Every column ends in one extra missing value, so that row -1 reads as missing.
    """

    def __init__(
        self,
        program: Program,
        corpus: Corpus,
        mentions: Mentions | None = None,
        columns: dict[str, Any] | None = None,
        words: "Frame | None" = None,
    ) -> None:
        self.program, self.corpus, self.strings = program, corpus, corpus.strings
        self.mentions = Mentions.none() if mentions is None else mentions
        self._outline = outline_columns(corpus)
        self.columns: dict[str, Any] = columns or self._outline.copy()
        self.occurrences: dict[Step, Array] = {}
        self._words = words
        """The frame that computes all that does not depend on the mentions, if not this one."""
        self._chain_of: Array | None = None
        # A cycle would keep the batch in memory until the collector next runs.
        self._self: Frame = weakref.proxy(self)
        self.memories = _Memories(self._self)
        self.cued: CuedWords = CuedWords(program.cues, corpus) if words is None else words.cued
        if words is not None:
            self.memories[WORD] = words.memories[WORD]

    def with_mentions(self, mentions: Mentions) -> "Frame":
        """A frame for other mentions, which shares what is known of the words."""
        words = self._words or self
        columns = {} if len(words.mentions) else words.columns.copy()
        if "word.quotations" in self.columns:
            columns["word.quotations"] = self.columns["word.quotations"]
        return Frame(self.program, self.corpus, mentions, columns, words)

    def edit(self, columns: dict[str, Array]) -> None:
        """Change columns of the words, before there are mentions. Fields that stay true are kept."""
        self.corpus = self.corpus.with_columns(**columns)
        for name in columns:
            self.cued.read(self.corpus, name)
            for field in fields_from(name):
                self.columns.pop(field, None)
        if vars(self).pop("_pronoun_entries", None):
            self.columns = {
                name: kept for name, kept in self.columns.items() if not name.startswith("pronoun")
            }
        for memory in self.memories.values():
            memory.forget()

    def keeping(self, rows: Array) -> "Frame":
        """A frame for some of the mentions, which also keeps what does not depend on the others."""
        if len(rows) == len(self.mentions):
            return self
        frame = self.with_mentions(self.mentions.take(rows))
        rows = np.append(rows, np.arange(len(self.mentions), self.span_count + 1))
        frame.memories[MENTION].adopt(self.memories[MENTION], _OF_OTHER_MENTIONS, rows)
        return frame

    def set_chains(self, chain_of: Array) -> None:
        """Give `times_mentioned` and `chain_size` the chains found so far."""
        self._chain_of = chain_of
        if stale := self.columns.keys() & NEEDS_CHAINS:
            for name in stale:
                del self.columns[name]
            self.occurrences.clear()
            vars(self).pop("all_pairs", None)
            for names in MEMORIES.values():
                self.memories.pop(names[-1], None)

    def scope(self, **bindings: Array) -> Scope:
        return Scope(self._self, bindings, len(next(iter(bindings.values()))))

    def evaluate(self, rule: Node, **bindings: Array) -> Any:
        """The values may be shared, and are not to be changed."""
        return self.scope(**bindings)[step_of(self.program, rule)]

    def select_words(self, test: Node, words: Array | None = None) -> Array:
        step = step_of(self.program, test)
        return (
            NO_ROWS
            if step.needs & self.cued.absent
            else self.memories[_OF_WORDS[step.stage]].select(step, words)
        )

    def select_mentions(self, test: Node, mentions: Array | None = None) -> Array:
        step = step_of(self.program, test)
        return self.memories[_OF_MENTIONS[step.stage]].select(step, mentions)

    def of_mentions(self, rule: Node, mentions: Array | None = None) -> Any:
        """A rule about `mention`, for these or for all, with nothing computed twice."""
        step = step_of(self.program, rule)
        rows = np.arange(len(self.mentions)) if mentions is None else mentions
        return self.memories[_OF_MENTIONS[step.stage]].recall(step, rows)

    def named(self, name: str) -> Any:
        """A class (`is NAME`) or an attribute (`.NAME`) of every mention."""
        return self.of_mentions(self.program.named[name])

    @cached_property
    def all_pairs(self) -> Scope:
        """Each mention with every other of its document."""
        anaphors, antecedents = pairs_within(tuple(self.mention_document.tolist()))
        return self.scope(anaphor=anaphors, antecedent=antecedents)

    @cached_property
    def mention_document(self) -> Array:
        return self.corpus.document[self.mentions.head]

    @cached_property
    def quotations(self) -> Quotations:
        if "word.quotations" not in self.columns:
            self.columns["word.quotations"] = (
                find_quotations(self) if len(self.mentions) else Quotations.none()
            )
        return self.columns["word.quotations"]

    @cached_property
    def voices(self) -> Voices:
        return find_voices(self)

    @cached_property
    def span_count(self) -> int:
        return len(self.mentions) + len(self.quotations.spans)

    def spans_only(self, rows: Array) -> Array:
        """A voice has no words, and so no attribute but its text."""
        return np.minimum(rows, self.span_count)

    def word_field(self, name: str, words: Array) -> Any:
        if name == "word.children":
            return self.corpus.children.take(words)
        if name == "word.ancestors":
            return trees.ancestors(self.corpus.parent, words)
        if name == "word.descendants":
            return trees.descendants(self.corpus.children, words)
        if name.startswith("word.feats."):  # There are many, so none is kept for all words.
            column, convert = text_source(name, self.program)
            assert convert is not None
            return self.strings.convert(name, convert, self.word_column(f"word.{column}")[words])
        return self.word_column(name)[words]

    def word_column(self, name: str) -> Any:
        if name not in self.columns:
            field = name.partition(".")[2]
            if self._words is not None and name not in NEEDS_MENTIONS:
                self.columns[name] = self._words.word_column(name)
            elif name.startswith("pronoun"):
                entry_of, entries = self._pronoun_entries
                self.columns[name] = pronoun_values(self, field, entries)[entry_of]
            else:
                self.columns[name] = vectors.with_missing(word_column(self, field))
                if field in OUTLINE_FIELDS:
                    self._outline[name] = self.columns[name]
        return self.columns[name]

    @cached_property
    def _pronoun_entries(self) -> tuple[Array, list[list[dict[str, str]]]]:
        return pronoun_entries(self)

    def mention_field(self, name: str, rows: Array) -> Any:
        if name == "mention.text":
            return self._texts(rows)
        return self._known_column(name).take(rows)

    def _known_column(self, name: str) -> Any:
        if name not in self.columns:
            self.columns[name] = self._mention_column(name.removeprefix("mention."))
        return self.columns[name]

    def _mention_column(self, name: str) -> vectors.Values:
        count = len(self.mentions)
        if name in ("head", "first", "last"):
            return np.concatenate([getattr(self.mentions, name), getattr(self.quotations.spans, name), [-1]])
        heads = self._known_column("mention.head")
        if name == "words":
            return self._word_lists(heads, *map(self._known_column, ("mention.first", "mention.last")))
        if name in ("sentence", "paragraph"):
            return self.word_field(f"word.{name}", heads)
        if name == "quote":
            # A quotation's own opening mark lies outside it, in the one around it.
            first = self._known_column("mention.first")
            return self.word_field("word.quote", np.concatenate([heads[:count], first[count:]]))
        if name in ("speaker", "addressee"):
            return vectors.with_missing(getattr(self.voices, name))
        rows, document = np.arange(count), self.mention_document
        if name == "position":
            found = rows - document.searchsorted(document) + 1.0
        elif name in ("next", "previous"):
            neighbours = rows + (1 if name == "next" else -1)
            found = np.where(np.append(document, -1)[neighbours] == document, neighbours, -1)
        else:
            chain_of = rows if self._chain_of is None else self._chain_of
            counts = (
                count_earlier(chain_of) + 1 if name == "times_mentioned" else np.bincount(chain_of)[chain_of]
            )
            found = counts.astype(float)
        column = vectors.missing_scalars(FIELDS[MENTION][name], self.span_count + 1)
        column[:count] = found
        return column

    def _word_lists(self, heads: Array, first: Array, last: Array) -> Lists:
        corpus = self.corpus
        starts = corpus.words_through[first] - ~corpus.is_empty[first]
        lengths = corpus.words_through[last] - starts
        zeros = (lengths == 0).nonzero()[0]
        starts[zeros], lengths[zeros] = len(corpus.surface) + np.arange(len(zeros)), 1
        lengths[-1] = 0
        return Lists(starts, lengths, np.concatenate([corpus.surface, heads[zeros]]))

    def _texts(self, rows: Array) -> Array:
        codes = filled(len(rows), -1)
        spans = ((rows >= 0) & (rows < self.span_count)).nonzero()[0]
        if len(spans):
            first, last = (self.mention_field(f"mention.{end}", rows[spans]) for end in ("first", "last"))
            texts = self.corpus.texts_of(first, last)
            codes[spans] = self.strings.codes([" ".join(text.split()) for text in texts])
        voices = (rows >= self.span_count).nonzero()[0]
        if len(voices):
            codes[voices] = self.voices.labels[rows[voices] - self.span_count]
        return codes
