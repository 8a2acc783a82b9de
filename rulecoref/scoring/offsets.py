"""Chains given as character offsets, as `--to json` writes them, put onto another file's tokens."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from os.path import commonprefix
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.errors import error_at
from rulecoref.formats.jsonlines import Record
from rulecoref.formats.tokenized import unescape
from rulecoref.scoring.marked import MarkedDocument, Mention, Zero


def _squeeze(text: str) -> tuple[str, list[int]]:
    """The text without white space, and each old offset's place in it."""
    is_kept = [not character.isspace() and character != "\ufeff" for character in text]
    return "".join(text.replace("\ufeff", "").split()), [0, *accumulate(map(int, is_kept))]


def from_offsets(record: Record) -> MarkedDocument:
    text, chains = record.fields.get("text"), record.fields["chains"]
    if not isinstance(text, str) or not isinstance(chains, list):
        raise record.error('expected a "text" and a list of "chains"')
    characters, places = _squeeze(text)

    def span(offsets: Any) -> range:
        if not isinstance(offsets, list) or [type(offset) for offset in offsets] != [int, int]:
            raise record.error(
                'expected each mention to have a "start", an "end" and a "head" of two offsets'
            )
        if not 0 <= offsets[0] <= offsets[1] <= len(text):
            raise record.error(f"offsets {offsets} are out of range: the text has {len(text)} characters")
        return range(places[offsets[0]], places[offsets[1]])

    zeros_at: Counter[int] = Counter()

    def mention(fields: Any) -> Mention:
        words = span([fields.get("start"), fields.get("end")] if isinstance(fields, dict) else None)
        head = words if fields.get("head") is None else span(fields["head"])
        if words and head:
            return Mention(words, None if head is words else head.start)
        zeros_at[head.start] += 1
        return Mention(words, None, Zero((head.start, zeros_at[head.start])))

    if not all(isinstance(chain, dict) and isinstance(chain.get("mentions"), list) for chain in chains):
        raise record.error('expected each chain to have a list of "mentions"')
    marked = [[mention(fields) for fields in chain["mentions"]] for chain in chains]
    relations = [[str(fields.get("relation") or "") for fields in chain["mentions"]] for chain in chains]

    def layout() -> tuple[str, Array]:
        starts = np.diff(places).nonzero()[0]
        return text, np.column_stack([starts, starts + 1])

    return MarkedDocument(
        record.id,
        record.path,
        record.line,
        list(characters),
        [0],
        marked,
        layout=layout,
        is_characters=True,
        relations=relations,
    )


def _token_bounds(document: MarkedDocument, reference: MarkedDocument) -> tuple[list[int], list[int]]:
    """Where each token of `reference` starts and ends among the characters of `document`."""
    characters = "".join(document.tokens)
    if reference.layout:
        text, offsets = reference.layout()
        spelled, places = _squeeze(text)
        starts, ends = np.array(places)[offsets].T.tolist()
    else:
        pieces = ["".join(token.split()) for token in reference.tokens]
        if "".join(pieces) != characters:
            pieces = list(map(unescape, pieces))
        spelled, ends = "".join(pieces), list(accumulate(map(len, pieces)))
        starts = [0, *ends][:-1]
    if spelled != characters:
        at = len(commonprefix([spelled, characters]))
        shown = slice(max(at - 10, 0), at + 10)
        message = (
            f"the text of document {document.id!r} differs from that of {reference.path}:{reference.line}: "
            f"spaces aside, it has {characters[shown]!r} for {spelled[shown]!r}"
        )
        raise error_at(document.path, document.line, message)
    return starts, ends


def onto_tokens(document: MarkedDocument, reference: MarkedDocument) -> MarkedDocument:
    """Each mention takes the tokens that it touches."""
    starts, ends = _token_bounds(document, reference)
    # The words of a multi-word token can share their offsets, and then the reference tells which is meant.
    known = {
        (starts[mention.words[0]], ends[mention.words[-1]]): mention
        for chain in reference.chains
        for mention in chain
        if mention.words and isinstance(mention.words, range)
    }

    def move(mention: Mention) -> Mention:
        words, twin = mention.words, None
        if words:
            start, end = words[0], words[-1] + 1
            twin = known.get((start, end))
            words = twin.words if twin else range(bisect_right(ends, start), bisect_left(starts, end))
        if mention.zero:
            place, order = mention.zero.node
            return Mention(words, None, Zero((bisect_left(starts, place), order)))
        if mention.head is None:
            return Mention(words, words[0] if len(words) == 1 else None)
        heads = range(bisect_right(ends, mention.head), bisect_right(starts, mention.head))
        if twin and twin.head in heads:
            return Mention(words, twin.head)
        ranks = reference.head_ranks
        return Mention(words, heads[0] if ranks is None else min(heads, key=ranks.__getitem__))

    return replace(
        document,
        tokens=reference.tokens,
        sentence_starts=reference.sentence_starts,
        chains=[[move(mention) for mention in chain] for chain in document.chains],
        layout=reference.layout,
        is_characters=False,
    )
