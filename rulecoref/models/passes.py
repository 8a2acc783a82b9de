"""The passes of inference that the ranked model makes."""

from typing import Any

from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference
from rulecoref.models.preferences import weighed_candidates
from rulecoref.packs.pack import Rule
from rulecoref.rules.planner import is_structural


def always_links(relation: Rule) -> bool:
    return relation.merges or is_structural(relation.test)


def link_relations(batch: Batch, order: list[int]) -> Inference:
    """Relations of the tree, and those that merge, link their pairs. Then come the rest, best first."""
    pack, inference = batch.pack, Inference(batch)
    always = [number for number in order if always_links(pack.relations[number])]
    others = [number for number in order if number not in always]
    for numbers, choice in ((always, linking.NEAREST_OF_EACH), (others, linking.NEAREST)):
        inference.run({number: batch.related(pack.relations[number]) for number in numbers}, choice)
    return inference


def link_all(batch: Batch, order: list[int], pronouns: dict[str, Any]) -> Inference:
    inference = link_relations(batch, order)
    inference.run({}, candidates=weighed_candidates(inference, pronouns))
    return inference
