"""A corpus and its mentions as rules see them: columns that are computed when first read."""

from functools import cached_property
from typing import Any

import numpy as np

from rulecoref.document import trees
from rulecoref.document.arrays import Array, Lists, count_earlier, distinct_rows
from rulecoref.document.corpus import Corpus
from rulecoref.document.mentions import Mentions
from rulecoref.rules import text_operations  # noqa: F401  It registers its operations.
from rulecoref.rules import values as vectors
from rulecoref.rules.evaluate import evaluate, select
from rulecoref.rules.nodes import MENTION, WORD, Node, Program, item_type
from rulecoref.rules.quotations import Quotations, find_quotations
from rulecoref.rules.vocabulary import NEEDS_CHAINS, NEEDS_MENTIONS
from rulecoref.rules.voices import Voices, find_voices
from rulecoref.rules.word_fields import feature_value, pronoun_entries, pronoun_values, word_column

# Below this many rows, one call for all costs less than several calls for some.
_FEW_ROWS = 1500
_OF_OTHER_MENTIONS = NEEDS_MENTIONS | {"mention.position", "mention.next", "mention.previous", "occurrences"}


class Frame:
    """Values of the type mention number the mentions, then the quotations, then wordless voices.

    Every column ends in one extra missing value, so that row -1 reads as missing.
    """

    def __init__(self, program: Program, corpus: Corpus, mentions: Mentions | None = None) -> None:
        self.program, self.corpus, self.strings = program, corpus, corpus.strings
        self.mentions = Mentions.none() if mentions is None else mentions
        self.columns: dict[str, Any] = {}
        self._memory: dict[tuple[str, str], tuple[vectors.Values, Array | None]] = {}
        self._selected: dict[str, Array] = {}
        self._chain_of: Array | None = None

    def with_mentions(self, mentions: Mentions) -> "Frame":
        """A frame for other mentions, which keeps what is known of the words."""
        frame = Frame(self.program, self.corpus, mentions)
        frame.columns = {
            name: column
            for name, column in self.columns.items()
            if name.startswith(("word.", "pronoun")) and name not in NEEDS_MENTIONS
        }
        for (name, owner), known in self._memory.items():
            if owner == WORD and self.program.name_reads(name).isdisjoint(NEEDS_MENTIONS):
                frame._memory[name, owner] = known
        return frame

    def keeping(self, rows: Array) -> "Frame":
        """A frame for some of the mentions, which also keeps what does not depend on the others."""
        frame = self.with_mentions(self.mentions.take(rows))
        rows = np.append(rows, np.arange(len(self.mentions), self.span_count + 1))
        for (name, owner), (found, is_known) in self._memory.items():
            body = self.program.named.get(name)
            if owner != MENTION or body is None or item_type(body.type) == MENTION:
                continue
            if self.program.name_reads(name).isdisjoint(_OF_OTHER_MENTIONS):
                known = None if is_known is None else is_known[rows]
                frame._memory[name, owner] = vectors.take(found, rows), known
        return frame

    def set_chains(self, chain_of: Array) -> None:
        """Give `times_mentioned` and `chain_size` the chains found so far."""
        self._chain_of = chain_of
        self._selected.clear()
        for name in list(self.columns):
            if name in NEEDS_CHAINS or name.startswith("occurrences:"):
                del self.columns[name]
        for name, owner in list(self._memory):
            if name not in self.program.named or not self.program.name_reads(name).isdisjoint(NEEDS_CHAINS):
                del self._memory[name, owner]

    def evaluate(self, rule: Node, **bindings: Array) -> Any:
        return evaluate(self, rule, bindings, len(next(iter(bindings.values()))))

    def select_words(self, test: Node, words: Array | None = None) -> Array:
        words = np.arange(len(self.corpus)) if words is None else words
        return words[select(self, test, {"word": words}, len(words))]

    def select_mentions(self, test: Node, mentions: Array | None = None) -> Array:
        if mentions is not None:
            return mentions[select(self, test, {"mention": mentions}, len(mentions))]
        # Many rules begin with the same clauses.
        rows, key = np.arange(len(self.mentions)), ""
        for clause in test.args if test.op == "and" else (test,):
            key += clause.key
            if len(rows) and key not in self._selected:
                self._selected[key] = self.select_mentions(clause, rows)
            rows = self._selected.get(key, rows)
        return rows

    def named(self, name: str) -> Any:
        """A class (`is NAME`) or an attribute (`.NAME`) of every mention."""
        return self.remembered(name, self.program.named[name], MENTION, np.arange(len(self.mentions)))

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

    def remembered(self, name: str, body: Node, owner: str, rows: Array) -> Any:
        """The values of a rule about one word or mention, computing only those not yet known."""
        found, is_known = self._memory.get((name, owner)) or self._remember_nothing(body, owner)
        if is_known is not None and len(unknown := rows.compress(~is_known[rows])):
            size = len(is_known) - 1
            is_whole = size <= _FEW_ROWS or len(unknown) >= size
            new = (~is_known).nonzero()[0] if size <= _FEW_ROWS else distinct_rows(unknown, size)
            found = vectors.put(found, new, evaluate(self, body, {owner: new}, len(new)))
            is_known[new] = True
            self._memory[name, owner] = found, None if is_whole and is_known.all() else is_known
        return vectors.take(found, rows)

    def _remember_nothing(self, body: Node, owner: str) -> tuple[vectors.Values, Array]:
        size = len(self.corpus) if owner == WORD else self.span_count
        is_known = np.zeros(size + 1, bool)
        is_known[-1] = True
        return vectors.missing_values(body.type, size + 1), is_known

    def word_field(self, name: str, words: Array) -> Any:
        column = self.columns.get(name)
        if column is not None:
            return column[words]
        field = name.partition(".")[2]
        if name.startswith("pronoun"):
            if "pronoun entries" not in self.columns:
                self.columns["pronoun entries"] = pronoun_entries(self)
            entry_of, entries = self.columns["pronoun entries"]
            self.columns[name] = pronoun_values(self, field, entries)[entry_of]
        elif field.startswith("feats."):
            feats = self.word_field("word.feats", words)
            return self.strings.convert(name, lambda text: feature_value(text, field[6:]), feats)
        elif field == "children":
            children = self.corpus.children.take(words)
            return children._replace(lengths=children.lengths * (words >= 0))
        elif field == "ancestors":
            return trees.ancestors(self.corpus.parent, words)
        elif field == "descendants":
            return trees.descendants(self.corpus.children, words)
        else:
            self.columns[name] = _with_missing(word_column(self, field))
        return self.columns[name][words]

    def mention_field(self, name: str, rows: Array) -> Any:
        if name == "mention.text":
            return self._texts(rows)
        column = self.columns.get(name)
        if column is None:
            column = self.columns[name] = self._mention_column(name.removeprefix("mention."))
        return vectors.take(column, rows)

    def _mention_column(self, name: str) -> vectors.Values:
        count = len(self.mentions)
        if name in ("head", "first", "last"):
            return np.concatenate([getattr(self.mentions, name), getattr(self.quotations.spans, name), [-1]])
        heads, first, last = (self._span_column(part) for part in ("head", "first", "last"))
        if name == "words":
            return self._words(heads, first, last)
        if name in ("sentence", "paragraph"):
            return self.word_field(f"word.{name}", heads)
        if name == "quote":
            # A quotation's own opening mark lies outside it, in the one around it.
            return self.word_field("word.quote", np.concatenate([heads[:count], first[count:]]))
        if name in ("speaker", "addressee"):
            return _with_missing(getattr(self.voices, name))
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
        return _with_missing(found, self.span_count - count + 1)

    def _span_column(self, name: str) -> Array:
        return self.mention_field(f"mention.{name}", np.arange(self.span_count + 1))

    def _words(self, heads: Array, first: Array, last: Array) -> Lists:
        corpus = self.corpus
        starts = corpus.words_through[first] - ~corpus.is_empty[first]
        lengths = corpus.words_through[last] - starts
        zeros = (lengths == 0).nonzero()[0]
        starts[zeros], lengths[zeros] = len(corpus.surface) + np.arange(len(zeros)), 1
        lengths[-1] = 0
        return Lists(starts, lengths, np.concatenate([corpus.surface, heads[zeros]]))

    def _texts(self, rows: Array) -> Array:
        codes = np.full(len(rows), -1)
        spans = ((rows >= 0) & (rows < self.span_count)).nonzero()[0]
        if len(spans):
            first, last = (self.mention_field(f"mention.{end}", rows[spans]) for end in ("first", "last"))
            texts = self.corpus.texts_of(first, last)
            codes[spans] = self.strings.codes(" ".join(text.split()) for text in texts)
        voices = (rows >= self.span_count).nonzero()[0]
        if len(voices):
            codes[voices] = self.voices.labels[rows[voices] - self.span_count]
        return codes


def _with_missing(column: Array, count: int = 1) -> Array:
    missing = {"b": False, "f": np.nan}.get(column.dtype.kind, -1)
    return np.concatenate([column, np.full(count, missing, column.dtype)])
