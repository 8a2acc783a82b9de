"""The links gained and lost between two runs."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulecoref.formats.files import PathLike
from rulecoref.progress import table
from rulecoref.scoring.alignment import align
from rulecoref.scoring.marked import MarkedDocument, Mention
from rulecoref.scoring.pairing import pair_documents
from rulecoref.scoring.reading import read_marked
from rulecoref.scoring.score import possible_match
from rulecoref.workbench.comparison import Layout, compared_links, in_text_order
from rulecoref.workbench.display import counted, in_context

LOST, GAINED = "-", "+"


class Change(NamedTuple):
    sign: str
    place: str
    relation: str
    context: str


class Differences:
    def __init__(self, before: PathLike, after: PathLike) -> None:
        pairs = pair_documents(read_marked(before, predicted=True), read_marked(after, predicted=True))
        self._match = possible_match(pairs, "head")
        self.changes: list[Change] = []
        self.kept = self.reshaped = 0
        for pair in pairs:
            self._compare(pair)

    def _compare(self, documents: tuple[MarkedDocument, MarkedDocument]) -> None:
        alignment = align(*documents, self._match)
        before_of = {alignment.system[c][m]: alignment.gold[d][n] for (d, n), (c, m) in alignment.pairs}
        self.reshaped += sum(new.words != old.words for new, old in before_of.items())
        # A mention of both runs is known by what it was before; the side keeps the others apart.
        before = [[(0, mention) for _, mention in chain] for chain in in_text_order(alignment.gold)]
        after = [
            [(0, before_of[mention]) if mention in before_of else (1, mention) for _, mention in chain]
            for chain in in_text_order(alignment.system)
        ]
        old, new = map(_relations, documents)
        new |= {before_of[mention]: name for mention, name in new.items() if mention in before_of}
        changed: list[tuple[Mention, Mention, str, str]] = []
        for sign, own, other, names in ((LOST, before, after, old), (GAINED, after, before, new)):
            for (_, mention), (_, partner), is_shared in compared_links(own, other):
                self.kept += is_shared and sign == GAINED
                if not is_shared:
                    changed.append((mention, partner, sign, names.get(mention) or names.get(partner, "")))
        layout = Layout(*documents) if changed else None
        for mention, partner, sign, relation in sorted(changed, key=lambda change: change[0].start):
            assert layout is not None
            context = in_context(layout.text, layout.span(partner), layout.span(mention))
            self.changes.append(Change(sign, _place(documents[0], mention), relation, context))

    def lines(self, most: int | None) -> Iterator[str]:
        shown = self.changes[:most]
        if shown:
            yield table(("", "mention", "relation", "link"), shown) + "\n"
        counts = Counter((change.relation, change.sign) for change in self.changes)
        names = [name for name, _ in Counter(change.relation for change in self.changes).most_common()]
        if any(names):
            rows = [
                (name or "not named", f"{counts[name, GAINED]:,}", f"{counts[name, LOST]:,}")
                for name in names
            ]
            yield table(("relation", "gained", "lost"), rows, right=(1, 2)) + "\n"
        gained = sum(change.sign == GAINED for change in self.changes)
        summary = (
            f"{counted(gained, 'link')} gained, {len(self.changes) - gained:,} lost, {self.kept:,} unchanged."
        )
        yield summary + f" {counted(self.reshaped, 'mention')} changed in extent." * bool(self.reshaped)


def _place(document: MarkedDocument, mention: Mention) -> str:
    """As `explain` takes it. JSON has no sentences or words."""
    if document.is_characters:
        return document.id
    word = mention.zero.node[0] if mention.zero else mention.start if mention.head is None else mention.head
    sentence = bisect_right(document.sentence_starts, word)
    index = word - document.sentence_starts[sentence - 1]
    return f"{document.id}:{sentence}:{f'{index}.1' if mention.zero else index + 1}"


def _relations(document: MarkedDocument) -> dict[Mention, str]:
    return {
        mention: name
        for chain, names in zip(document.chains, document.relations, strict=False)
        for mention, name in zip(chain, names, strict=False)
        if name
    }
