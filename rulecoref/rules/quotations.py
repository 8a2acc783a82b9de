"""Find quotations from the marks that the pack lists."""

from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, expand, filled, starts_run
from rulecoref.document.corpus import Corpus
from rulecoref.document.mentions import Mentions

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

MAX_NESTED_QUOTATIONS = 4


@dataclass
class Quotations:
    spans: Mentions
    """Each with its marks, in the order in which they open."""
    continues: Array
    """Whether each goes on from one that the paragraph before left open."""

    @classmethod
    def none(cls) -> "Quotations":
        return cls(Mentions.none(), NO_ROWS)

    def innermost(self, frame: "Frame") -> Array:
        """The innermost quotation of speech that each word is in, as a value of the type mention."""
        found = filled(len(frame.corpus), -1)
        if not len(self.spans):
            return found
        rows = len(frame.mentions) + np.arange(len(self.spans))
        speech = frame.evaluate(frame.program.quotations["when"], quote=rows).nonzero()[0]
        first, last = self.spans.first[speech], self.spans.last[speech]
        owners, words = expand(first + 1, last - first)
        found[words] = rows[speech[owners]]
        return found


def find_quotations(frame: "Frame") -> Quotations:
    corpus, rules = frame.corpus, frame.program.quotations
    spans = _between_marks(frame) + _after_dashes(frame, frame.select_words(rules["dash"]))
    spans = sorted(span for span in spans if span[1] > span[0] + 1)
    if not spans:
        return Quotations.none()
    first, last, continues = np.array(spans).T
    # The head is the highest word of the first sentence inside the marks.
    # A mark governs nothing, so a last word that does is part of a quotation that was never closed.
    ends = last + (corpus.children.lengths[last] > 0)
    ends = np.minimum(ends, corpus.sentence_starts[corpus.sentence[first + 1] + 1])
    _, words = expand(first + 1, ends - first - 1)
    is_leaf = corpus.children.lengths[words] == 0
    ranks = (frame.word_field("word.depth", words).astype(np.intp) * 2 + is_leaf) << 32 | words
    heads = np.minimum.reduceat(ranks, (ends - first - 1).cumsum() - (ends - first - 1)) & 0xFFFFFFFF
    return Quotations(Mentions(heads, first, last), continues > 0)


def _between_marks(frame: "Frame") -> list[tuple[int, int, bool]]:
    corpus, strings, rules = frame.corpus, frame.strings, frame.program.quotations
    rows = strings.among(frozenset(chain(*rules["marks"])), corpus.columns["form"]).nonzero()[0]
    if not len(rows) or not len(rows := frame.select_words(rules["is_mark"], rows)):
        return []
    closers: dict[str, set[str]] = {}
    for opening, closing in rules["marks"]:
        closers.setdefault(opening, set()).add(closing)
    paragraphs = corpus.sentence_paragraph[corpus.sentence]
    paragraph_ends = paragraphs.searchsorted(paragraphs[rows], "right") - 1
    marks = zip(
        rows.tolist(),
        [strings.texts[code] for code in corpus.columns["form"][rows].tolist()],
        _leanings(frame, rows).tolist(),
        paragraph_ends.tolist(),
        strict=True,
    )
    spans: list[tuple[int, int, bool]] = []
    stack: list[tuple[int, str, bool]] = []
    paragraph_end = -1

    def close_with_sentence(keep: int) -> None:
        while len(stack) > keep:
            start, _, continues = stack.pop()
            spans.append((start, min(_sentence_end(corpus, start + 1), paragraph_end), continues))

    for row, mark, leaning, end in marks:
        continues = False
        if end != paragraph_end:
            # Speech that runs over paragraphs opens each of them, and closes only the last.
            is_next = row == paragraph_end + 1 and corpus.document[row] == corpus.document[row - 1]
            continues = bool(stack) and is_next and stack[0][1] == mark
            close_with_sentence(continues)
            if continues:
                start, _, was_continued = stack.pop()
                spans.append((start, paragraph_end, was_continued))
            paragraph_end = end
        matching = [depth for depth, opened in enumerate(stack) if mark in closers[opened[1]]]
        if matching and (mark not in closers or leaning <= 0):
            del stack[matching[-1] + 1 :]
            start, _, was_continued = stack.pop()
            spans.append((start, row, was_continued))
        elif mark in closers and leaning >= 0:
            if stack and (stack[-1][1] == mark or len(stack) == MAX_NESTED_QUOTATIONS):
                start, _, was_continued = stack.pop()
                spans.append((start, min(_sentence_end(corpus, start + 1), row - 1), was_continued))
            stack.append((row, mark, continues))
    close_with_sentence(0)
    return spans


def _leanings(frame: "Frame", rows: Array) -> Array:
    """1 where only the next word touches a mark, so that it opens; -1 where only the last does."""
    no_space = frame.strings.code("No")
    before = frame.word_field("word.previous", rows)
    touches_last = frame.word_field("word.misc.SpaceAfter", before) == no_space
    touches_next = frame.word_field("word.misc.SpaceAfter", rows) == no_space
    return touches_next.astype(int) - touches_last


def _sentence_end(corpus: Corpus, row: int) -> int:
    return int(corpus.sentence_starts[corpus.sentence[min(row, len(corpus) - 1)] + 1]) - 1


def _after_dashes(frame: "Frame", dashes: Array) -> list[tuple[int, int, bool]]:
    """A dash opens speech up to the end of its sentence, and of those that the pack says go on."""
    if not len(dashes):
        return []
    corpus = frame.corpus
    roots = frame.word_field("word.root", corpus.sentence_starts[:-1])
    goes_on = frame.evaluate(frame.program.quotations["dash_goes_on"], word=roots)
    goes_on = goes_on & ~starts_run(corpus.sentence_paragraph)
    goes_on[corpus.sentence[dashes]] = False
    stops = np.append((~goes_on).nonzero()[0], len(roots))
    ends = corpus.sentence_starts[stops[stops.searchsorted(corpus.sentence[dashes], "right")]] - 1
    return [(start, end, False) for start, end in zip(dashes.tolist(), ends.tolist(), strict=True)]
