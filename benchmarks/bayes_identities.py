"""Judge the entities that span documents against GUM's `identity`, a Wikipedia title."""

from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple

from corpora import GoldCorpus
from evaluation import Evaluation

from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import read_entities
from rulecoref.models.cross_document import assign_entities


class Judged(NamedTuple):
    document: int
    identity: str | None
    """That of most of its mentions that have one."""
    entity: str
    name: str | None


def gold_identities(corpus: GoldCorpus, split: str) -> dict[tuple[int, int], str | None]:
    """By document and head word. Of the mentions that share a head, the shortest speaks for it."""
    read = read_corpus(corpus.documents(split))
    identities = {}
    for number, mentions in enumerate(read_entities(read)):
        before = read.document[read.surface].searchsorted(number)
        for mention in sorted(mentions, key=lambda one: -len(one.words)):
            identities[number, read.words_through[mention.head] - before] = mention.fields.get("identity")
    return identities


def judged_chains(corpus: GoldCorpus, split: str, **options: object) -> list[Judged]:
    evaluation = Evaluation(corpus, split, learn=True, **options)
    assign_entities(evaluation.resolutions)
    identities, chains, done = gold_identities(corpus, split), [], 0
    for resolution in evaluation.resolutions:
        read, frame = resolution.corpus, resolution.frame
        words = read.words_through[resolution.mentions.head]
        words = words - read.document[read.surface].searchsorted(resolution.document)
        votes = defaultdict(Counter)
        for chain, document, word in zip(resolution.chain, resolution.document, words, strict=True):
            if identity := identities.get((done + document, word)):
                votes[chain][identity] += 1
        is_name = frame.named("is name")[resolution.shown[resolution.naming]]
        written = [chain for document in resolution.documents() for chain in document.chains]
        for number, chain in enumerate(written):
            identity = votes[number].most_common(1)[0][0] if votes[number] else None
            name = chain.name.lower() if is_name[number] else None
            chains.append(Judged(done + resolution.chain_document[number], identity, chain.entity, name))
        done += len(read.documents)
    return chains


def pairs(chains: list[Judged], field: str) -> set[tuple[int, int]]:
    """The pairs of chains of different documents that have the same value in a field."""
    groups = defaultdict(list)
    for number, chain in enumerate(chains):
        if value := getattr(chain, field):
            groups[value].append(number)
    return {
        (one, other)
        for group in groups.values()
        for one, other in combinations(group, 2)
        if chains[one].document != chains[other].document
    }


def precision_and_recall(chains: list[Judged], field: str) -> tuple[float, float]:
    """A pair in which a chain has no identity counts as wrong."""
    gold, found = pairs(chains, "identity"), pairs(chains, field)
    return 100 * len(gold & found) / max(len(found), 1), 100 * len(gold & found) / max(len(gold), 1)
