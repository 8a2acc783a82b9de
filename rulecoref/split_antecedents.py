"""Find plural mentions that stand for several entities, as in "Ann met Bo. They left"."""

from dataclasses import replace
from itertools import groupby

import numpy as np

from rulecoref.document.arrays import Array, expand
from rulecoref.document.links import Links
from rulecoref.models.batch import Batch
from rulecoref.rules.nodes import ANTECEDENT, all_of, any_of, as_role, negate

MAX_MENTIONS_BACK = 30
MAX_PARTS = 3

Splits = dict[int, list[int]]
"""The parts of each anaphor, in order. All are rows of the batch."""


def find_splits(batch: Batch, links: Links) -> tuple[Splits, Links]:
    """The splits, and the links without those that a split replaces."""
    frame, rules = batch.frame, batch.pack.sections["split_antecedents"]
    anaphors = frame.select_mentions(rules["anaphors"])
    if not len(anaphors):
        return {}, links
    above = links.parent[anaphors]
    is_open = above < 0
    linked = (~is_open & links.is_anaphor[anaphors] & (above < anaphors)).nonzero()[0]
    is_open[linked] = frame.evaluate(rules["instead_of"], anaphor=anaphors[linked], antecedent=above[linked])
    is_written = negate(any_of(*batch.pack.sections["mentions"]["hide"].values()))
    anaphors = frame.select_mentions(is_written, anaphors[is_open])
    if not len(anaphors):
        return {}, links

    document = frame.mention_document
    lowest = np.maximum(document.searchsorted(document[anaphors]), anaphors - MAX_MENTIONS_BACK)
    owners, parts = expand(lowest, anaphors - lowest)
    test = all_of(rules["parts"], as_role(is_written, ANTECEDENT))
    holds = frame.evaluate(test, anaphor=anaphors[owners], antecedent=parts)
    holds = holds & (links.chain_of[parts] != links.chain_of[anaphors[owners]])
    splits = _nearest_groups(batch, links.chain_of, anaphors[owners[holds]], parts[holds])
    cut = [anaphor for anaphor in splits if links.parent[anaphor] >= 0]
    return splits, _without(links, np.array(cut)) if cut else links


def _nearest_groups(batch: Batch, chain_of: Array, anaphors: Array, parts: Array) -> Splits:
    """Go back a sentence at a time, until there are two entities or more."""
    mentions, splits = batch.frame.mentions, {}
    sentences = batch.frame.corpus.sentence[mentions.head[parts]]
    rows = zip(
        *(column[::-1].tolist() for column in (anaphors, sentences, chain_of[parts], parts)), strict=True
    )
    for anaphor, candidates in groupby(rows, lambda row: row[0]):
        found: dict[int, int] = {}
        for _, in_sentence in groupby(candidates, lambda row: row[1]):
            for _, _, chain, part in in_sentence:
                found.setdefault(chain, part)
            if len(found) > 1:
                break
        if 1 < len(found) <= MAX_PARTS and mentions.gapped.keys().isdisjoint([anaphor, *found.values()]):
            splits[anaphor] = sorted(found.values())
    return dict(sorted(splits.items()))


def _without(links: Links, cut: Array) -> Links:
    """Each of `cut` starts a chain, with all the mentions that are linked through it."""
    rows = np.arange(len(links.parent))
    parent, label = links.parent.copy(), links.label.copy()
    parent[cut] = label[cut] = -1
    root = np.where(parent < 0, rows, parent)
    while (root != root[root]).any():
        root = root[root]
    first = rows.copy()
    np.minimum.at(first, root, rows)
    return replace(links, chain_of=first[root], parent=parent, label=label)
