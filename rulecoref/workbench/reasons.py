"""What a model had before it when it linked a batch: related pairs, candidates and constraints."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.engine import Engine
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference
from rulecoref.models.linking import Candidates
from rulecoref.models.parameters import current_entries, ranking
from rulecoref.models.passes import link_relations
from rulecoref.models.preferences import (
    Choices,
    PronounWeights,
    feature_values,
    find_choices,
    weighed_candidates,
)
from rulecoref.packs.pack import Rule
from rulecoref.rules.planner import is_structural, with_terms
from rulecoref.workbench.listing import Listing
from rulecoref.workbench.pairs import PairRuns

_PAIRS_AT_ONCE = 200_000


class Link(NamedTuple):
    anaphor: int
    antecedent: int
    relation: str
    confidence: float


class Candidate(NamedTuple):
    """An entity, by its weightiest mention, or -1 for having no antecedent."""

    mention: int
    share: float


class Block(NamedTuple):
    constraint: Rule
    anaphor: int
    antecedent: int


class Reasons(Listing):
    def __init__(self, engine: Engine, batch: Batch) -> None:
        super().__init__(batch)
        self.resolution = engine.resolve(batch)
        self.chain_of = self.resolution.links.chain_of
        self.is_ranked = engine.options.model == "ranked"
        self.relations = {rule.name: rule for rule in self.pack.relations}
        self._entries = current_entries(self.pack.relations, engine.parameters["relations"])
        self._order = ranking(self.pack, engine.parameters["relations"])
        self._pronouns = PronounWeights(self.pack, engine.parameters.get("pronouns", {}))
        self._nearest: dict[str, Array] = {}
        used = [self.pack.relations[number] for number in self._order]
        used.sort(key=lambda rule: not is_structural(rule.test))
        self.used = [rule.name for rule in used]
        """The relations that the model tries, in order."""

    @cached_property
    def links(self) -> list[Link]:
        """In the order of their anaphors."""
        found = self.resolution.links
        rows = (found.parent >= 0).nonzero()[0]
        columns = rows, found.parent[rows], found.is_anaphor[rows], found.label[rows], found.confidence[rows]
        return sorted(
            Link(*((row, parent) if is_anaphor else (parent, row)), found.names[label], confidence)
            for row, parent, is_anaphor, label, confidence in zip(
                *(one.tolist() for one in columns), strict=True
            )
        )

    @cached_property
    def written(self) -> set[int]:
        return set(self.resolution.shown.tolist())

    def chain(self, mention: int) -> Array:
        return (self.chain_of == self.chain_of[mention]).nonzero()[0]

    def path(self, one: int, other: int) -> list[Link]:
        """The links that join two mentions of a chain."""
        parent = self.resolution.links.parent
        ways = [[one], [other]]
        for way in ways:
            while parent[way[-1]] >= 0:
                way.append(int(parent[way[-1]]))
        shared = set(ways[0]) & set(ways[1])
        by_ends = {frozenset(link[:2]): link for link in self.links}
        steps = [mention for mention in ways[0] + ways[1][::-1] if mention not in shared]
        return [by_ends[frozenset((mention, int(parent[mention])))] for mention in steps]

    def nearest(self, relation: str, mention: int) -> int:
        """The nearest antecedent that a relation offers, or -1."""
        if relation not in self._nearest:
            anaphors, antecedents = PairRuns(self.batch.related(self.relations[relation])).nearest()
            self._nearest[relation] = np.full(len(self.batch), -1)
            self._nearest[relation][anaphors] = antecedents
        return int(self._nearest[relation][mention])

    def rejection(self, relation: str) -> str:
        reason = self._entries.get(relation, {}).get("reason")
        return "rejected by the learner" + (f": {reason}" if reason else "")

    def block(self, mention: int, other: int) -> Block | None:
        """A constraint that keeps their chains apart, by a pair as near to these two as there is."""
        own, theirs = self.chain(mention), self.chain(other)
        theirs = theirs[abs(theirs - other).argsort(kind="stable")]
        own = own[abs(own - mention).argsort(kind="stable")]
        for members in [own[:1], *np.array_split(own[1:], len(own) * len(theirs) // _PAIRS_AT_ONCE + 1)]:
            ones, others = members.repeat(len(theirs)), np.tile(theirs, len(members))
            later, earlier = np.maximum(ones, others), np.minimum(ones, others)
            found = []
            for rule in self.pack.constraints if len(later) else ():
                if rule.scope == "chain":
                    holds = self.frame.evaluate(with_terms(rule.test), anaphor=later, antecedent=earlier)
                    found += [(place, rule) for place in holds.nonzero()[0][:1].tolist()]
            if found:
                place, rule = min(found, key=lambda item: item[0])
                return Block(rule, int(later[place]), int(earlier[place]))
        return None

    @cached_property
    def _weighing(self) -> tuple[Inference, Choices, Candidates]:
        inference = link_relations(self.batch, self._order)
        return inference, find_choices(inference), weighed_candidates(inference, self._pronouns)

    def considered(self, pronoun: int) -> list[int]:
        """The mentions that the pack offers to a pronoun that no relation linked, agreeing or not."""
        if not self.is_ranked:
            return []
        choices = self._weighing[1]
        start, end = choices.pronouns.searchsorted([pronoun, pronoun + 1])
        return [int(mention) for mention in choices.antecedents[start:end]]

    def agreeing(self, pronoun: int) -> dict[int, float]:
        """The weight of each candidate that agrees."""
        if not self.is_ranked:
            return {}
        weighed = self._weighing[2]
        rows = slice(*weighed.starts[pronoun : pronoun + 2])
        return dict(zip(weighed.antecedents[rows].tolist(), weighed.weights[rows].tolist(), strict=True))

    def candidates(self, pronoun: int) -> list[Candidate]:
        """Best first."""
        weights = self.agreeing(pronoun)
        if not weights:
            return []
        entities: dict[int, list[int]] = {}
        for mention in sorted(weights, key=lambda mention: (-weights[mention], -mention)):
            entities.setdefault(self.chain_of[mention], []).append(mention)
        pooled = {members[0]: sum(map(weights.__getitem__, members)) for members in entities.values()}
        if unresolved := float(self._weighing[2].unresolved[pronoun]):
            pooled[-1] = unresolved
        total = sum(pooled.values())
        return sorted(
            (Candidate(one, weight / total) for one, weight in pooled.items()), key=lambda one: -one.share
        )

    def preferences(self, pronoun: int, antecedents: list[int]) -> Array:
        """What each preference adds to the score of each candidate: a row for each candidate."""
        self.frame.set_chains(self._weighing[0].chain_of)
        choices = self._weighing[1]
        start = int(choices.pronouns.searchsorted(pronoun))
        considered = self.considered(pronoun)
        choices = choices.take(np.array([start + considered.index(mention) for mention in antecedents]))
        weights = self._pronouns.preferences
        added = np.zeros((len(antecedents), len(weights)))
        for number, values in feature_values(self.batch, choices):
            added[:, number] = weights[number] * values
        return added
