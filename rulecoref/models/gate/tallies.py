"""Count, in one batch, the evidence on the links that a rule adds to those of the accepted relations."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.gate.proposals import IN_TREE, KINDS, Part, Proposed, propose
from rulecoref.models.passes import link_all
from rulecoref.models.preferences import PronounWeights
from rulecoref.packs.pack import Rule
from rulecoref.rules.values import has_any


class Tally(NamedTuple):
    """Of one kind of branch. All are sums, so the tallies of batches add up."""

    proposed: float
    forbidden: float
    anchors: float
    unanchored: float
    """Of all its links, those that are anchored, and those that should be and are not."""
    confirmed: float
    contradicted: float
    """Links whose anaphor an accepted relation has put in the same chain, or in another."""
    displacing: float
    """Links that take a pronoun from the antecedent that the preferences give it."""
    new_unlikely: float
    new_anchored: float
    new_repeats: float
    """New links that are not anchored, but repeat a word."""
    # The other new links are the ones in doubt.
    doubtful: float
    doubtful_agreeing: float
    doubtful_unanchored: float
    blind: float
    blind_agreeing: float
    agreeing_by_chance: float
    parallel: float
    parallel_by_chance: float
    found_here: float
    found_in_decoys: float


class Baseline(NamedTuple):
    """The relations and the pronoun parameters that were in use before this learning."""

    order: list[int]
    pronouns: dict[str, Any]


def _parts(batch: Batch, rule: Rule) -> dict[int, Part]:
    key = f"proposals of {rule.fingerprint}"
    if key not in batch.notes:
        with rule.named_in_errors():
            batch.notes[key] = propose(batch, rule)
    parts: dict[int, Part] = batch.notes[key]
    return parts


def _pronoun_choices(batch: Batch, baseline: Baseline) -> Array:
    if batch.notes.get("baseline", (None,))[0] != baseline:
        entities = link_all(batch, baseline.order, PronounWeights(batch.pack, baseline.pronouns)).entities
        links = (entities.label == linking.PRONOUN).nonzero()[0]
        ends = links, entities.parent[links]
        choices = np.full(len(batch), -1)
        choices[np.maximum(*ends)] = np.minimum(*ends)
        batch.notes["baseline"] = baseline, choices
    found: Array = batch.notes["baseline"][1]
    return found


def _components(count: int, anaphors: Array, antecedents: Array) -> Array:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(anaphors), bool), (anaphors, antecedents)), shape=(count, count))
    labels: Array = connected_components(graph, directed=False)[1]
    return labels


class _Accepted:
    """Roughly the chains that some relations make, without running inference."""

    def __init__(self, batch: Batch, accepted: Sequence[int], baseline: Baseline) -> None:
        count = len(batch)
        tree = [(NO_ROWS, NO_ROWS)]
        followed = np.full(count, -1)
        for number in accepted:
            for kind, part in _parts(batch, batch.pack.relations[number]).items():
                anaphors, antecedents = (
                    part.links.anaphors[~part.is_forbidden],
                    part.links.antecedents[~part.is_forbidden],
                )
                if kind == IN_TREE:
                    tree.append((anaphors, antecedents))
                else:
                    followed[anaphors] = np.where(followed[anaphors] < 0, antecedents, followed[anaphors])
        self.is_linked = followed >= 0
        choices = _pronoun_choices(batch, baseline)
        anaphors, antecedents = (np.concatenate(column) for column in zip(*tree, strict=True))
        self.is_chosen = (choices >= 0) & ~self.is_linked & ~has_any(anaphors, count)

        def chains() -> Array:
            others = (followed >= 0).nonzero()[0]
            return _components(count, np.append(anaphors, others), np.append(antecedents, followed[others]))

        self.before_pronouns = chains()
        followed[self.is_chosen] = choices[self.is_chosen]
        self.chain = chains()

    def sort(self, kind: int, links: Proposed) -> tuple[Array, Array, Array]:
        """Which links are confirmed, contradicted and displacing. The rest are new."""
        if kind == IN_TREE:
            # Such a link is made whatever else links its anaphor, and before any pronoun is resolved.
            never = np.zeros(len(links.anaphors), bool)
            return (
                self.before_pronouns[links.anaphors] == self.before_pronouns[links.antecedents],
                never,
                never,
            )
        own, other = self.chain[links.anaphors], self.chain[links.antecedents]
        is_linked, merges = self.is_linked[links.anaphors], own.astype(np.int64) << 32 | other
        # Once a new link has joined two chains, later links between them only confirm it.
        is_same = (own == other) | (is_linked & np.isin(merges, merges[~is_linked]))
        displaces = ~is_same & self.is_chosen[links.anaphors] & ~links.is_anchored
        return is_same, ~is_same & is_linked, displaces


def tally(batch: Batch, rules: Sequence[Rule | int], accepted: Sequence[int], baseline: Baseline) -> Array:
    """A Tally for each rule and kind of branch. A number stands for that relation of the pack."""
    tallies = np.zeros((len(rules), len(KINDS), len(Tally._fields)))
    if not len(batch):
        return tallies

    @lru_cache(maxsize=1)  # Rules that are not accepted all meet the same relations.
    def chains_of(numbers: tuple[int, ...]) -> _Accepted:
        return _Accepted(batch, numbers, baseline)

    for place, given in enumerate(rules):
        rule = given if isinstance(given, Rule) else batch.pack.relations[given]
        others = chains_of(tuple(number for number in accepted if number != given))
        for kind, part in _parts(batch, rule).items():
            tallies[place, kind] = _count(kind, part, others)
    return tallies


def _count(kind: int, part: Part, accepted: _Accepted) -> Tally:
    links, is_allowed = part.links, ~part.is_forbidden
    confirmed, contradicted, displacing = accepted.sort(kind, links)
    is_new = is_allowed & ~(confirmed | contradicted | displacing)
    repeats = links.repeats & ~links.is_anchored
    doubtful = is_new & ~(links.is_anchored | links.is_unlikely | repeats)
    unanchored = repeats | (part.needs_anchor & ~links.is_anchored)
    blind = ~np.logical_or.reduce(accepted.sort(kind, part.blind)) & ~part.blind.is_anchored
    blind &= ~(part.blind.is_unlikely | part.blind.repeats)
    is_open = ~(accepted.is_linked | accepted.is_chosen)
    return Tally(
        proposed=len(is_new),
        forbidden=part.is_forbidden.sum(),
        anchors=(links.is_anchored & is_allowed).sum(),
        unanchored=(unanchored & is_allowed).sum(),
        confirmed=(confirmed & is_allowed).sum(),
        contradicted=(contradicted & is_allowed).sum(),
        displacing=(displacing & is_allowed).sum(),
        new_unlikely=(is_new & links.is_unlikely).sum(),
        new_anchored=(is_new & links.is_anchored).sum(),
        new_repeats=(is_new & repeats & ~links.is_unlikely).sum(),
        doubtful=doubtful.sum(),
        doubtful_agreeing=(doubtful & links.agrees).sum(),
        doubtful_unanchored=(doubtful & unanchored).sum(),
        blind=blind.sum(),
        blind_agreeing=part.blind.agrees[blind].sum(),
        agreeing_by_chance=part.agrees_by_chance[blind].sum(),
        parallel=part.is_parallel[blind].sum(),
        parallel_by_chance=part.parallel_by_chance[blind].sum(),
        found_here=is_open[part.found_here].sum(),
        found_in_decoys=is_open[part.found_in_decoys].sum(),
    )
