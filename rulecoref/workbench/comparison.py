"""Compare two markings of one document link by link, as MUC counts links."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

from rulecoref.formats.tokenized import unescape
from rulecoref.scoring.alignment import Place
from rulecoref.scoring.marked import Chain, MarkedDocument, Mention

Member = TypeVar("Member", bound=Hashable)


class Layout:
    """The text that two markings share, and where their mentions are in it."""

    def __init__(self, one: MarkedDocument, other: MarkedDocument) -> None:
        if layout := one.layout or other.layout:
            self.text, offsets = layout()
            self.offsets: list[list[int]] = offsets.tolist()
        else:
            tokens = list(map(unescape, one.tokens))
            starts = accumulate((len(token) + 1 for token in tokens), initial=0)
            self.text = " ".join(tokens)
            self.offsets = [[start, start + len(token)] for start, token in zip(starts, tokens, strict=False)]

    def span(self, mention: Mention) -> tuple[int, int]:
        start = self.offsets[mention.start][0] if mention.start < len(self.offsets) else len(self.text)
        return start, max(start, self.offsets[mention.words[-1]][1]) if mention.words else start


def in_text_order(chains: list[Chain]) -> list[list[tuple[Place, Mention]]]:
    ordered = (
        sorted(
            (((number, place), mention) for place, mention in enumerate(chain)),
            key=lambda item: item[1].start,
        )
        for number, chain in enumerate(chains)
    )
    return sorted(ordered, key=lambda chain: chain[0][1].start)


def compared_links(
    chains: Sequence[Sequence[Member]], others: Sequence[Sequence[Member]]
) -> Iterator[tuple[Member, Member, bool]]:
    """Each mention but a chain's first, the one that it is linked to, and whether `others` join them too.

    The link goes to the nearest earlier mention on which both sides agree, or else to the one just before.
    """
    other_chain = {member: number for number, chain in enumerate(others) for member in chain}
    for chain in chains:
        latest: dict[int | None, Member] = {}
        for place, member in enumerate(chain):
            other = other_chain.get(member)
            if other is not None and other in latest:
                yield member, latest[other], True
            elif place:
                yield member, chain[place - 1], False
            latest[other] = member
