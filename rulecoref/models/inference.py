"""Lay related pairs out for the linking kernels, and run passes of them over a batch."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, Lists, filled, offsets_of, starts_run
from rulecoref.document.links import Links
from rulecoref.models import kernels, linking
from rulecoref.models.batch import Batch
from rulecoref.rules.joins import Related

_STEPS_FOR_EACH_VISIT = 20


class Inference:
    """The entities of one batch, as passes of inference join them."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        count = len(batch)
        rows = np.arange(count)
        self.entities = linking.Entities(
            root=rows.copy(),
            size=filled(count, 1),
            first=rows.copy(),
            next_member=rows.copy(),
            profiles=rows.copy(),
            next_profile=filled(count, -1),
            profile_first=rows.copy(),
            profile_last=rows.copy(),
            parent=filled(count, -1),
            label=filled(count, -1),
            share=np.zeros(count),
            is_anaphor=np.zeros(count, bool),
            is_resolved=np.zeros(count, bool),
        )

    @cached_property
    def _conflicts(self) -> linking.Conflicts:
        """Read before the first link, so a text with nothing to link never runs the constraints."""
        conflicts = self.batch.conflicts
        self.entities.profiles[conflicts.profile_of < 0] = -1
        return conflicts

    @property
    def chain_of(self) -> Array:
        """The first mention of each mention's entity."""
        return self.entities.first[self.entities.root]

    def run(
        self,
        related: Mapping[int, Related],
        choice: int = linking.NEAREST,
        candidates: linking.Candidates | None = None,
        ranks: Array | None = None,
    ) -> None:
        """One pass. `related` maps the number of each relation to its pairs, best relation first.

        `ranks[document, relation]` gives each document an order of its own; -1 leaves a relation out.
        """
        count = len(self.batch)
        related = {number: one for number, one in related.items() if one.has_pairs}
        if not related and (candidates is None or not len(candidates.weights)):
            return
        relations = self._lay_out(related, ranks) if related else _no_relations(count)
        if candidates is None:
            candidates = no_candidates(count)
        work = relations.entry_starts + relations.membership_starts + candidates.starts
        visits = (work[1:] > work[:-1]).nonzero()[0]
        if len(visits):
            tally = linking.Tally(
                found=np.zeros(count, np.intp),
                weight=np.zeros(count),
                mention=np.zeros(count, np.intp),
                best=np.zeros(count),
                seen_by=filled(count, -1),
            )
            steps = _STEPS_FOR_EACH_VISIT * len(visits) + int(
                (relations.entry_end - relations.entry_first).sum()
            )
            arguments = self.entities, self._conflicts, relations, candidates, tally, visits, choice
            kernels.run(linking.link_mentions, steps + len(candidates.weights), *arguments)

    def links(self) -> Links:
        """The links so far. Their confidence is the share of the evidence that each had."""
        names = [relation.name for relation in self.batch.pack.relations]
        entities = self.entities
        labels = np.where(entities.label == linking.PRONOUN, len(names), entities.label)
        return Links(
            self.chain_of, entities.parent, labels, entities.share, entities.is_anaphor, [*names, "pronoun"]
        )

    def _lay_out(self, related: Mapping[int, Related], ranks: Array | None) -> linking.Relations:
        count = len(self.batch)
        entries, buckets, memberships = [(NO_ROWS,) * 4], [NO_ROWS], [(NO_ROWS, NO_ROWS)]
        bucket_count, placed = count, 0

        def add(relation: int, anaphors: Array, starts: Array, ends: Array, targets: Array) -> None:
            nonlocal placed
            entries.append((anaphors, filled(len(anaphors), relation), starts + placed, ends + placed))
            buckets.append(targets)
            placed += len(targets)

        for relation, pairs in related.items():
            if len(pairs.anaphors):
                starts = starts_run(pairs.anaphors).nonzero()[0]
                add(
                    relation,
                    pairs.anaphors[starts],
                    starts,
                    np.concatenate((starts[1:], [len(pairs.anaphors)])),
                    pairs.antecedents,
                )
            if pairs.groups is not None:
                group_of = pairs.groups.of_mention
                anaphors, partners, antecedents = _useful(group_of, pairs.groups.partners)
                starts = partners.starts[group_of[anaphors]]
                add(
                    relation,
                    anaphors,
                    starts,
                    starts + partners.lengths[group_of[anaphors]],
                    partners.values + bucket_count,
                )
                memberships.append((antecedents, group_of[antecedents] + bucket_count))
                bucket_count += len(partners.starts)

        anaphors, labels, starts, ends = (np.concatenate(column) for column in zip(*entries, strict=True))
        if ranks is None:
            order = anaphors.argsort(kind="stable")
        else:
            rank = ranks[self.batch.frame.mention_document[anaphors], labels]
            order = np.lexsort((rank, anaphors))
            order = order[rank[order] >= 0]
        members, groups = (np.concatenate(column) for column in zip(*memberships, strict=True))
        runs = count + len(members)
        return linking.Relations(
            entry_starts=offsets_of(np.bincount(anaphors[order], minlength=count)),
            entry_relation=labels[order],
            entry_first=starts[order],
            entry_end=ends[order],
            buckets=np.concatenate(buckets),
            membership_starts=offsets_of(np.bincount(members, minlength=count)),
            memberships=groups[members.argsort(kind="stable")],
            latest_run=np.concatenate((np.arange(count), filled(bucket_count - count, -1))),
            next_run=filled(runs, -1),
            run_size=filled(runs, 1),
            run_mention=np.arange(runs),
        )


def _no_relations(count: int) -> linking.Relations:
    none = dict.fromkeys(linking.Relations._fields, NO_ROWS)
    starts = np.zeros(count + 1, np.intp)
    return linking.Relations(**none | {"entry_starts": starts, "membership_starts": starts})


def _useful(group_of: Array, partners: Lists) -> tuple[Array, Lists, Array]:
    """Keep only the anaphors, pairs of groups and antecedents where the antecedent can come first."""
    members = (group_of >= 0).nonzero()[0]
    groups, size = group_of[members], len(partners.starts)
    first, last = np.zeros(size, np.intp), np.zeros(size, np.intp)
    first[groups[::-1]], last[groups] = members[::-1], members
    owners, others = partners.flatten()
    is_useful = first[others] < last[owners]
    owners, others = owners[is_useful], others[is_useful]
    earliest, latest = np.full(size, len(group_of)), np.full(size, -1)
    np.minimum.at(earliest, owners, first[others])
    np.maximum.at(latest, others, last[owners])
    return (
        members[earliest[groups] < members],
        Lists.collect(owners, others, size),
        members[members < latest[groups]],
    )


def no_candidates(count: int) -> linking.Candidates:
    return linking.Candidates(np.zeros(count + 1, np.intp), NO_ROWS, np.zeros(0), np.zeros(count), False)


def weigh_candidates(
    count: int, pronouns: Array, antecedents: Array, weights: Array, unresolved: Array, is_pooled: bool
) -> linking.Candidates:
    """`pronouns` is in ascending order, and `unresolved` has a weight for each of the `count` mentions."""
    starts = offsets_of(np.bincount(pronouns, minlength=count))
    return linking.Candidates(starts, antecedents, np.maximum(weights, 1e-300), unresolved, is_pooled)
