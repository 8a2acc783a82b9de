"""The passes of inference that the ranked model makes."""

from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference
from rulecoref.models.preferences import PronounWeights, weighed_candidates
from rulecoref.rules.planner import is_structural


def link_relations(batch: Batch, order: list[int]) -> Inference:
    """A mention follows every relation of the tree, then the best of the rest, then each that merges."""
    relations, inference = batch.pack.relations, Inference(batch)
    order = [order[place] for place in batch.may_hold([relations[number] for number in order])]
    related = {number: pairs for number in order if (pairs := batch.related(relations[number])).has_pairs}
    in_tree = [number for number in related if is_structural(relations[number].test)]
    others = [number for number in related if number not in in_tree]
    merging = [number for number in others if relations[number].merges]
    each, best = linking.NEAREST_OF_EACH, linking.NEAREST
    for numbers, choice in ((in_tree, each), (others, best), (merging, each)):
        inference.run({number: related[number] for number in numbers}, choice)
    return inference


def link_all(batch: Batch, order: list[int], pronouns: PronounWeights) -> Inference:
    inference = link_relations(batch, order)
    inference.run({}, candidates=weighed_candidates(inference, pronouns))
    return inference
