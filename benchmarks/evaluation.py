"""Resolve a gold corpus without its labels, and judge each link against them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from corpora import GoldCorpus, unlabelled

from rulecoref.engine import Engine
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import MarkedMention, read_entities
from rulecoref.inputs import in_batches
from rulecoref.models.interface import LocalShards
from rulecoref.options import Options
from rulecoref.resolution import Resolution
from rulecoref.scoring.alignment import align
from rulecoref.scoring.marked import MarkedDocument, from_corpus
from rulecoref.scoring.score import score_documents

KINDS = ("zero", "participant", "pronoun", "name", "nominal")


@dataclass
class Verdict:
    """One mention that the system linked, or should have."""

    kind: str
    outcome: str
    """right; wrong (a false antecedent); spurious (it has none); missed; or undetected."""
    relation: str
    confidence: float
    mention: str
    chosen: str
    gold: str


@cache
def gold_documents(corpus: GoldCorpus, split: str) -> list[MarkedDocument]:
    read = read_corpus(corpus.documents(split))
    return from_corpus(read, read_entities(read))


def marked(resolution: Resolution) -> list[MarkedDocument]:
    mentions: list[list[MarkedMention]] = [[] for _ in resolution.corpus.documents]
    spans = resolution.mentions
    for document, chain, head, first, last in zip(
        resolution.document, resolution.chain, spans.head.tolist(), spans.first, spans.last, strict=True
    ):
        mentions[document].append(MarkedMention(str(chain), list(range(first, last + 1)), head, {}, True))
    return from_corpus(resolution.corpus, mentions)


class Evaluation:
    def __init__(
        self,
        corpus: GoldCorpus,
        split: str = "dev",
        lang: str | None = None,
        empty_nodes: bool = True,
        half: int | None = None,
        **options: Any,
    ) -> None:
        """`lang` replaces the corpus's pack and scheme. `half` scores only the even (0) or odd documents."""
        self.engine = engine = Engine(
            lang or corpus.lang, Options(**{"scheme": None if lang else corpus.scheme} | options)
        )
        documents = corpus.documents(split)
        if engine.options.mentions != "gold":
            documents = [unlabelled(document, empty_nodes) for document in documents]
        batches = list(map(engine.prepare, in_batches(documents)))
        if engine.options.learn:
            engine.parameters = engine.learn(LocalShards(batches))
        self.resolutions = list(map(engine.resolve, batches))
        self.system = [document for resolution in self.resolutions for document in marked(resolution)]
        self.gold = gold_documents(corpus, split)
        self.scored = range(len(self.gold))[slice(None) if half is None else slice(half, None, 2)]

    def score(self, scored: Any = None, **options: Any) -> dict[str, Any]:
        numbers = self.scored if scored is None else scored
        return score_documents([self.gold[n] for n in numbers], [self.system[n] for n in numbers], **options)

    @cached_property
    def conll(self) -> float:
        return float(self.score()["conll"])

    def verdicts(self) -> Iterator[Verdict]:
        number = 0
        for resolution in self.resolutions:
            kinds = np.select([resolution.frame.named(f"is {kind}") for kind in KINDS], KINDS, "other")
            for document in range(len(resolution.corpus.documents)):
                if number in self.scored:
                    yield from _judge(resolution, document, kinds, self.gold[number], self.system[number])
                number += 1


def _in_context(document: MarkedDocument, mention: Any, before: int = 12, after: int = 6) -> str:
    tokens, start = document.tokens, mention.start
    end = mention.words[-1] + 1 if mention.words else start
    inside = tokens[start:end] if end - start < 12 else [*tokens[start : start + 10], "…"]
    return " ".join(
        [*tokens[max(start - before, 0) : start], f"[{' '.join(inside) or '∅'}]", *tokens[end : end + after]]
    )


def _judge(
    resolution: Resolution, document: int, kinds: Any, gold: MarkedDocument, system: MarkedDocument
) -> Iterator[Verdict]:
    alignment = align(gold, system)
    links, corpus, shown = resolution.links, resolution.corpus, resolution.shown
    places = (resolution.document == document).nonzero()[0]
    chains: dict[int, list[int]] = {}
    for place in places.tolist():
        chains.setdefault(resolution.chain[place], []).append(place)
    members = list(chains.values())
    gold_of = {members[chain][place]: key for key, (chain, place) in alignment.pairs}
    mention_of = {
        place: mention
        for chain, found in zip(members, system.chains, strict=True)
        for place, mention in zip(chain, found, strict=True)
    }

    def gold_antecedent(key: tuple[int, int] | None) -> str:
        if not key or not key[1]:
            return ""
        earlier = alignment.gold[key[0]][key[1] - 1]
        distance = alignment.gold[key[0]][key[1]].start - earlier.start
        return f"{_in_context(gold, earlier, 4, 3)} ({distance} words back)"

    linked = set()
    for place in places[resolution.label[places] >= 0].tolist():
        other = resolution.parent[place]
        key, other_key = gold_of.get(place), gold_of.get(other)
        linked.add(key)
        is_right = key is not None and other_key is not None and key[0] == other_key[0]
        yield Verdict(
            kinds[shown[place]],
            "right" if is_right else "wrong" if key and key[1] else "spurious",
            links.names[resolution.label[place]],
            resolution.confidence[place],
            _in_context(system, mention_of[place]),
            _in_context(system, mention_of[other], 4, 3),
            gold_antecedent(key),
        )
    words = corpus.surface[corpus.document[corpus.surface] == document]
    for number, chain in enumerate(alignment.gold):
        for place, mention in enumerate(chain[1:], 1):
            if (number, place) not in linked:
                head = (
                    -1
                    if mention.head is None
                    else resolution.frame.word_field("word.mention", words[mention.head])
                )
                kind = "zero" if mention.zero else kinds[head] if head >= 0 else "other"
                outcome = "undetected" if kind == "other" else "missed"
                yield Verdict(
                    kind, outcome, "", 0.0, _in_context(gold, mention), "", gold_antecedent((number, place))
                )
