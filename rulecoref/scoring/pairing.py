"""Pair the documents of two files, over the same tokens and with heads where they can be had."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from rulecoref.errors import error_at
from rulecoref.formats.tokenized import unescape
from rulecoref.scoring.marked import MarkedDocument, Mention
from rulecoref.scoring.offsets import onto_tokens

DocumentPair = tuple[MarkedDocument, MarkedDocument]


def pair_documents(gold: Sequence[MarkedDocument], system: Sequence[MarkedDocument]) -> list[DocumentPair]:
    if len(gold) != len(system):  # CoNLL-U cannot hold a document with no words, as the other formats do.
        gold, system = ([document for document in side if document.tokens] for side in (gold, system))
    if len(gold) != len(system):
        shorter, longer = sorted((gold, system), key=len)
        extra = longer[len(shorter)]
        other = shorter[0].path if shorter else "the other file"
        message = (
            f"document {extra.id!r} has no partner: documents are paired in order, "
            f"and this file has {len(longer)} but {other} has {len(shorter)}"
        )
        raise error_at(extra.path, extra.line, message)
    return [_pair(key, response) for key, response in zip(gold, system, strict=True)]


def lacks_heads(document: MarkedDocument) -> bool:
    return any(mention.lacks_head for chain in document.chains for mention in chain)


def _pair(gold: MarkedDocument, system: MarkedDocument) -> DocumentPair:
    if system.is_characters:
        system = onto_tokens(system, gold)
    elif gold.is_characters:
        gold = onto_tokens(gold, system)
    if gold.tokens != system.tokens:
        _check_tokens(gold, system)
    return _borrow_heads(gold, system), _borrow_heads(system, gold)


def _check_tokens(gold: MarkedDocument, system: MarkedDocument) -> None:
    expected, found = (
        [*(repr(unescape(token)) for token in document.tokens), "the end of the document"]
        for document in (gold, system)
    )
    for position, (wanted, given) in enumerate(zip(expected, found, strict=False)):
        if wanted != given:
            starts = system.sentence_starts or [0]
            sentence = bisect_right(starts, position)
            message = (
                f"the tokens of document {system.id!r} differ from those of {gold.id!r} "
                f"({gold.path}:{gold.line}): word {position - starts[sentence - 1] + 1} of sentence "
                f"{sentence} is {given}, where the gold has {wanted}"
            )
            raise error_at(system.path, system.line, message)


def _borrow_heads(document: MarkedDocument, other: MarkedDocument) -> MarkedDocument:
    """A mention without a head takes that of the same span in `other`, or else the one in its trees."""
    ranks = other.head_ranks
    if ranks is None or not lacks_heads(document):
        return document
    heads = {mention.words: mention.head for chain in other.chains for mention in chain}
    rank_of = ranks.tolist().__getitem__

    def with_head(mention: Mention) -> Mention:
        if not mention.lacks_head:
            return mention
        head = heads.get(mention.words)
        return mention._replace(head=min(mention.words, key=rank_of) if head is None else head)

    return replace(document, chains=[[with_head(mention) for mention in chain] for chain in document.chains])
