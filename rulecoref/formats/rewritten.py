"""Write each document's text with its pronouns replaced, by the pack's `rewrite` rules."""

import re
from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import Array, expand, starts_run
from rulecoref.document.trees import descendants
from rulecoref.resolution import Resolution

# Pronouns inside replacements are replaced too, but only up to these limits.
MAX_NESTING = 8
MAX_NESTED_LENGTH = 200

_SPACES = re.compile(r"\s+")


class Replacement(NamedTuple):
    start: int
    end: int
    loses_capital: bool


class Edit(NamedTuple):
    start: int
    end: int
    replacement: Replacement
    prefix: str
    suffix: str
    takes_capital: bool


def write_rewritten(resolution: Resolution) -> bytes:
    """A line break parts documents. Raw text gets nothing at its end."""
    texts = zip(resolution.corpus.documents, rewritten_texts(resolution), strict=True)
    return "".join(
        "\n" * (source.number > 0) + text + "\n" * (source.text is None) for source, text in texts
    ).encode(errors="replace")


def rewritten_texts(resolution: Resolution) -> list[str]:
    texts = resolution.corpus.layout[0]
    return [_Rewriter(text, edits).whole() for text, edits in zip(texts, _edits(resolution), strict=True)]


def _edits(resolution: Resolution) -> list[list[Edit]]:
    """Those of each document, in order and apart from each other."""
    frame, corpus, shown = resolution.frame, resolution.corpus, resolution.shown
    rules, offsets = resolution.batch.pack.sections["rewrite"], corpus.layout[1]
    is_alone = _has_own_text(resolution)
    is_whole = is_alone[resolution.mentions.first] & is_alone[resolution.mentions.last]
    is_whole[list(resolution.mentions.gapped)] = False
    best = resolution.best_of((is_whole & frame.evaluate(rules["replacements"], mention=shown)).nonzero()[0])
    best_of_chain = np.full(len(resolution.chain_document), -1)
    best_of_chain[resolution.chain[best]] = np.arange(len(best))
    first, last = resolution.mentions.first[best], _last_words(resolution, shown[best])
    columns = offsets[first, 0], offsets[last, 1], frame.evaluate(rules["lower_case"], word=first)
    replacements = list(map(Replacement, *(column.tolist() for column in columns)))

    is_pronoun = is_whole & frame.evaluate(rules["pronouns"], mention=shown)
    places = (is_pronoun & (best_of_chain[resolution.chain] >= 0)).nonzero()[0]
    heads, chosen = resolution.mentions.head[places], best_of_chain[resolution.chain[places]]
    pair = {"anaphor": shown[places], "antecedent": shown[best[chosen]]}
    fits = frame.evaluate(rules["when"], **pair) & ((heads < first[chosen]) | (heads > last[chosen]))
    fits &= is_alone[heads] & starts_run(heads)
    prefixes, suffixes = (
        [
            "" if code < 0 else corpus.strings.text(code)
            for code in frame.evaluate(rules[key], **pair).tolist()
        ]
        for key in ("prefix", "suffix")
    )
    capitals = frame.evaluate(rules["upper_case"], **pair).tolist()
    edits: list[list[Edit]] = [[] for _ in corpus.documents]
    for row in fits.nonzero()[0].tolist():
        start, end = offsets[heads[row]].tolist()
        edit = Edit(start, end, replacements[chosen[row]], prefixes[row], suffixes[row], capitals[row])
        edits[corpus.document[heads[row]]].append(edit)
    return edits


def _has_own_text(resolution: Resolution) -> Array:
    """A zero has none, and the words of a fused token such as "del" share theirs."""
    corpus, offsets = resolution.corpus, resolution.corpus.layout[1]
    words = corpus.surface
    is_shared = (offsets[words[1:], 0] == offsets[words[:-1], 0]) & (np.diff(corpus.document[words]) == 0)
    is_alone = ~corpus.is_empty
    is_alone[words[1:][is_shared]] = is_alone[words[:-1][is_shared]] = False
    return is_alone


def _last_words(resolution: Resolution, mentions: Array) -> Array:
    frame, corpus, sections = resolution.frame, resolution.corpus, resolution.batch.pack.sections
    heads, last = frame.mentions.head[mentions], frame.mentions.last[mentions]
    owners, words = expand(heads + 1, last - heads)
    cut = (corpus.parent[words] == heads[owners]).nonzero()[0]
    cut = cut[frame.evaluate(sections["rewrite"]["cut"], word=words[cut])]
    starts = words[cut]
    np.minimum.at(starts, *descendants(corpus.children, words[cut]).flatten())
    np.minimum.at(last, owners[cut], np.maximum(starts - 1, heads[owners[cut]]))
    rows = (last > heads).nonzero()[0]
    while len(rows := rows[frame.evaluate(sections["mentions"]["trim"], word=last[rows])]):
        last[rows] -= 1
        rows = rows[last[rows] > heads[rows]]
    return last


class _Rewriter:
    def __init__(self, text: str, edits: list[Edit]) -> None:
        self.text, self.edits = text, edits
        self._starts = [edit.start for edit in edits]
        self._phrases: dict[Replacement, str] = {}
        self._open: list[Replacement] = []

    def whole(self) -> str:
        return self._between(0, len(self.text))

    def _between(self, start: int, end: int) -> str:
        pieces = []
        for edit in self.edits[bisect_left(self._starts, start) : bisect_left(self._starts, end)]:
            if edit.replacement not in self._open and len(self._open) < MAX_NESTING:
                phrase = edit.prefix + self._phrase(edit.replacement) + edit.suffix
                if edit.takes_capital and not self._open:
                    phrase = phrase[0].upper() + phrase[1:]
                pieces += [self.text[start : edit.start], phrase]
                start = edit.end
        return "".join(pieces) + self.text[start:end]

    def _phrase(self, replacement: Replacement) -> str:
        """The replacement as it is written in the middle of a sentence, on one line."""
        if replacement not in self._phrases:
            start, end, loses_capital = replacement
            self._open.append(replacement)
            phrase, plain = self._between(start, end), self.text[start:end]
            self._open.pop()
            if len(phrase) > MAX_NESTED_LENGTH:
                phrase = plain
            # Where the first word has been replaced, the phrase already starts as it should.
            if loses_capital and (phrase == plain or not self._is_edited(start)):
                phrase = phrase[0].lower() + phrase[1:]
            self._phrases[replacement] = _SPACES.sub(" ", phrase)
        return self._phrases[replacement]

    def _is_edited(self, start: int) -> bool:
        return bisect_left(self._starts, start) < bisect_left(self._starts, start + 1)
