"""The links that a rule proposes in a batch, with what the pack's evidence says of each."""

from dataclasses import dataclass

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, distinct
from rulecoref.models.batch import Batch
from rulecoref.models.gate.reading import blinded, is_lexical, unplaced
from rulecoref.packs.pack import Rule
from rulecoref.rules import joins
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import Node, any_of
from rulecoref.rules.planner import Branch, plan, with_terms

IN_TREE, BY_WORDS, BY_PLACE = KINDS = range(3)
"""How a branch pairs mentions: by the tree, by their words, or by neither."""
FURTHEST = 2048
DECOY_REACH = 256
CONTROL_SHIFTS = (-17, -7, -3, 3, 7, 17)


@dataclass
class Proposed:
    """Each anaphor with its nearest antecedent."""

    anaphors: Array
    antecedents: Array
    is_unlikely: Array
    is_anchored: Array
    repeats: Array
    agrees: Array


@dataclass
class Part:
    """What the branches of one kind propose, and what each of them is compared with."""

    links: Proposed
    is_forbidden: Array
    needs_anchor: Array
    blind: Proposed
    """The links of the rule when it cannot see agreement."""
    agrees_by_chance: Array
    is_parallel: Array
    parallel_by_chance: Array
    found_here: Array
    found_in_decoys: Array
    """Anaphors that find an antecedent in other words in their own context, and in a strange one."""


def propose(batch: Batch, rule: Rule) -> dict[int, Part]:
    frame, pack = batch.frame, batch.pack
    evidence = pack.sections["gate"]
    blind_test = blinded(pack, rule.test)
    blind_kinds = _by_kind(frame, plan(blind_test))
    parts = {}
    for kind, branches in _by_kind(frame, plan(rule.test)).items():
        links = _proposed(batch, branches, rule.forward)
        if not len(links.anaphors):
            continue
        pairs = links.anaphors, links.antecedents
        blind = links
        if blind_test.key != rule.test.key and kind in blind_kinds:
            branches = blind_kinds[kind]
            blind = _proposed(batch, branches, rule.forward)
        controls = _controls(frame, branches, blind)
        in_order = np.maximum(*pairs), np.minimum(*pairs)
        parts[kind] = Part(
            links,
            is_forbidden=_holds(
                frame, any_of(*[constraint.test for constraint in pack.constraints]), in_order
            ),
            needs_anchor=_holds(frame, evidence["anchorable"], pairs) & (kind != IN_TREE),
            blind=blind,
            agrees_by_chance=_by_chance(frame, evidence["agree"], blind.anaphors, controls),
            is_parallel=_holds(frame, evidence["parallel"], (blind.anaphors, blind.antecedents)),
            parallel_by_chance=_by_chance(frame, evidence["parallel"], blind.anaphors, controls),
            **_against_decoys(batch, rule, kind),
        )
    return parts


def _by_kind(frame: Frame, branches: list[Branch]) -> dict[int, list[Branch]]:
    kinds: dict[int, list[Branch]] = {}
    for branch in branches:
        kind = (
            IN_TREE if branch.is_structural else BY_WORDS if is_lexical(frame.program, branch) else BY_PLACE
        )
        kinds.setdefault(kind, []).append(branch)
    return kinds


def _holds(frame: Frame, test: Node, pairs: joins.Pairs) -> Array:
    holds: Array = frame.evaluate(with_terms(test), anaphor=pairs[0], antecedent=pairs[1])
    return holds


def _proposed(batch: Batch, branches: list[Branch], forward: bool) -> Proposed:
    frame, evidence = batch.frame, batch.pack.sections["gate"]
    nearest = np.full(len(batch), -1)
    for branch in branches:
        anaphors, antecedents = joins.sides(frame, branch)
        low, high = joins.reach(frame, anaphors, branch.windows)
        high = np.minimum(high, anaphors + FURTHEST) if forward else anaphors
        _find_nearest(
            frame, branch, anaphors, antecedents, np.maximum(low, anaphors - FURTHEST), high, nearest
        )
    anaphors = (nearest >= 0).nonzero()[0]
    pairs = anaphors, nearest[anaphors]
    is_anchored, repeats, agrees = (
        _holds(frame, evidence[name], pairs) for name in ("anchored", "repeats", "agree")
    )
    is_unlikely = _holds(frame, evidence["unlikely"], pairs) | _holds(
        frame, evidence["unlikely"], pairs[::-1]
    )
    return Proposed(*pairs, is_unlikely, is_anchored & ~is_unlikely, repeats, agrees)


def _find_nearest(
    frame: Frame, branch: Branch, anaphors: Array, antecedents: Array, low: Array, high: Array, nearest: Array
) -> None:
    """Raise `nearest` to the last antecedent in range. The range widens only while none is found."""
    width = 16 if not branch.is_structural else 2 * FURTHEST
    while len(anaphors):
        start = np.maximum(low, high - width)
        first, second = joins.join(frame, branch, anaphors, antecedents, start, high)
        np.maximum.at(nearest, first, np.where(first == second, -1, second))
        going_on = (start > low) & (nearest[anaphors] < start)
        anaphors, low, high, width = anaphors[going_on], low[going_on], start[going_on], width * 12


def _against_decoys(batch: Batch, rule: Rule, kind: int) -> dict[str, Array]:
    """Give each anaphor as many mentions of another document as it had of its own."""
    frame, count = batch.frame, len(batch)
    nearest = np.full((2, count), -1)
    branches = [] if kind == IN_TREE else _by_kind(frame, unplaced(frame.program, rule.test)).get(kind, [])
    for branch in branches:
        anaphors, antecedents = joins.sides(frame, branch)
        start, end = joins.reach(frame, anaphors, {})
        low, high = joins.reach(frame, anaphors, branch.windows)
        low = np.maximum(low, anaphors - DECOY_REACH)
        high = np.minimum(high, anaphors + DECOY_REACH) if rule.forward else anaphors
        is_alone = end - start == count
        # Only a rule of the neighbourhood can take its decoys from far away in its own document.
        start, end = np.where(is_alone, low - DECOY_REACH, start), np.where(is_alone, high + DECOY_REACH, end)
        size, scatter = high - low, anaphors * 7919 % DECOY_REACH
        decoy = np.where(
            start >= size + scatter, start - size - scatter, np.minimum(end + scatter, count - size)
        )
        usable = ((decoy + size <= start) | (decoy >= end)) & (~is_alone | (kind == BY_PLACE))
        for found, begin in zip(nearest, (low, decoy), strict=True):
            _find_nearest(
                frame, branch, anaphors[usable], antecedents, begin[usable], (begin + size)[usable], found
            )
    evidence = batch.pack.sections["gate"]
    is_explained = any_of(evidence["anchored"], evidence["repeats"])
    is_found, is_set_aside = nearest >= 0, np.zeros(count, bool)
    for found, row in zip(nearest, is_found, strict=True):
        anaphors = row.nonzero()[0]
        is_set_aside[anaphors[_holds(frame, is_explained, (anaphors, found[anaphors]))]] = True
    here, elsewhere = ((row & ~is_set_aside).nonzero()[0] for row in is_found)
    return {"found_here": here, "found_in_decoys": elsewhere}


def _controls(frame: Frame, branches: list[Branch], links: Proposed) -> Array:
    """For each link, other antecedents of its word class, near it, that pass the rule's filters; or -1."""
    pool = np.concatenate([NO_ROWS, *(joins.sides(frame, branch)[1] for branch in branches)])
    word_class = frame.word_field("word.upos", frame.mentions.head) + 1
    unit = frame.mention_document * (int(word_class.max()) + 1) + word_class
    pool = distinct(pool)
    pool = pool[unit[pool].argsort(kind="stable")]
    place_of = np.zeros(len(unit), np.intp)
    place_of[pool] = np.arange(len(pool))
    starts, ends = (unit[pool].searchsorted(unit[links.antecedents], side) for side in ("left", "right"))
    shifted = place_of[links.antecedents] - starts + np.array(CONTROL_SHIFTS)[:, None]
    controls = pool[starts + shifted % (ends - starts)]
    return np.where((controls == links.antecedents) | (controls == links.anaphors), -1, controls)


def _by_chance(frame: Frame, test: Node, anaphors: Array, controls: Array) -> Array:
    """How often each anaphor passes the test with its controls. With none, it always does."""
    is_control = controls >= 0
    links = is_control.nonzero()[1]
    passes = np.bincount(links, _holds(frame, test, (anaphors[links], controls[is_control])), len(anaphors))
    counts = is_control.sum(axis=0)
    return np.where(counts > 0, passes / np.maximum(counts, 1), 1.0)
