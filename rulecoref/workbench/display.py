"""Show words, mentions and the values of rules on one line each."""

from typing import Any

import numpy as np

from rulecoref.document.arrays import Lists
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import FEATURE, MENTION, NUMBER, READINGS, TEST, WORD, Node, item_type

ZERO = "∅"
MISSING = "missing"
_LONGEST_MENTION = 48
_LONGEST_GAP = 50
_MARGIN = 20
_MOST_ITEMS = 8

Span = tuple[int, int]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, most: int = _LONGEST_MENTION) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most * 2 // 3].rstrip()} … {text[-most // 4 :].lstrip()}"


def in_context(text: str, *spans: Span) -> str:
    """The spans in brackets, with a few words around each."""
    # Longer spans open first and close last, and a zero closes before anything else opens.
    marks = sorted(
        [(start, 2, -end, "[") for start, end in spans if start < end]
        + [(end, 0, -start, "]") for start, end in spans if start < end]
        + [(start, 1, 0, f"[{ZERO}] ") for start, end in spans if start == end]
    )
    first, last = marks[0][0], marks[-1][0]
    pieces = ["…" * (first > _MARGIN), _tail(text[max(first - _MARGIN - 1, 0) : first])]
    for (start, *_, mark), (end, *_) in zip(marks, marks[1:], strict=False):
        if end - start > _LONGEST_GAP:
            before, after = text[start : start + _MARGIN + 1], text[end - _MARGIN - 1 : end]
            pieces += [mark, _head(before), " … ", _tail(after)]
        else:
            pieces += [mark, text[start:end]]
    pieces += [marks[-1][-1], _head(text[last : last + _MARGIN + 1]), "…" * (len(text) - last > _MARGIN)]
    return " ".join("".join(pieces).split())


def _head(text: str) -> str:
    return text if len(text) <= _MARGIN else text.rpartition(" ")[0] or text[: _MARGIN // 2]


def _tail(text: str) -> str:
    return text if len(text) <= _MARGIN else text.partition(" ")[2] or text[-_MARGIN // 2 :]


class Display:
    """A position is `SENTENCE:WORD` within a document, and that of a mention is its head's."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.corpus = frame, frame.corpus

    def document(self, word: int) -> str:
        return self.corpus.documents[self.corpus.document[word]].id

    def position(self, word: int) -> str:
        corpus = self.corpus
        first = corpus.sentence[corpus.document_starts[corpus.document[word]]]
        return f"{corpus.sentence[word] - first + 1}:{corpus.index[word]}{'.1' * bool(corpus.is_empty[word])}"

    def place(self, word: int) -> str:
        return f"{self.document(word)}:{self.position(word)}"

    def head(self, mention: int) -> int:
        return int(self.frame.mentions.head[mention])

    def span(self, mention: int) -> Span:
        offsets, mentions = self.corpus.layout[1], self.frame.mentions
        return int(offsets[mentions.first[mention], 0]), int(offsets[mentions.last[mention], 1])

    def form(self, word: int) -> str:
        return ZERO if self.corpus.is_empty[word] else self.column("form", word)

    def column(self, name: str, word: int) -> str:
        return self.corpus.strings.text(self.corpus.columns[name][word])

    def text(self, mention: int) -> str:
        """Of a mention, a quotation or a voice."""
        mentions = self.frame.mentions
        if mention < len(mentions) and mentions.first[mention] == mentions.last[mention]:
            return shortened(self.form(self.head(mention)))
        code = self.frame.mention_field("mention.text", np.array([mention]))[0]
        return shortened(self.corpus.strings.text(code)) if code >= 0 else "an unnamed voice"

    def mention(self, mention: int) -> str:
        return f"{self.position(self.head(mention))} [{self.text(mention)}]"

    def context(self, *mentions: int) -> str:
        text = self.corpus.layout[0][self.frame.mention_document[mentions[0]]]
        return in_context(text, *map(self.span, mentions))

    def word_context(self, word: int) -> str:
        texts, offsets = self.corpus.layout
        return in_context(texts[self.corpus.document[word]], tuple(offsets[word].tolist()))

    def value(self, rule: Node, **bindings: int) -> str:
        found = self.frame.evaluate(rule, **{name: np.array([row]) for name, row in bindings.items()})
        if not isinstance(found, Lists):
            return self._scalar(rule.type, found[0])
        items = found.flatten()[1]
        shown = [self._scalar(item_type(rule.type), item) for item in items[:_MOST_ITEMS]]
        return f"[{', '.join(shown + ['…'] * (len(items) > _MOST_ITEMS))}]"

    def _scalar(self, type: str, value: Any) -> str:
        if type == TEST:
            return str(bool(value)).lower()
        if type == NUMBER:
            return MISSING if np.isnan(value) else f"{value:g}"
        if value < 0:
            return MISSING
        if type == WORD:
            return f"{self.position(value)} {self.form(value)}"
        if type == MENTION:
            return self.mention(value) if value < len(self.frame.mentions) else f"[{self.text(value)}]"
        text = self.corpus.strings.text(value)
        if type == READINGS:
            readings = ([part for part in one.split("/") if part != "_"] for one in text.split(";"))
            return " or ".join(" ".join(reading) or "anything" for reading in readings)
        return text if type == FEATURE else f'"{shortened(text)}"'
