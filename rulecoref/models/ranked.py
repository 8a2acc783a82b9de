"""The default model: relations that unlabelled text supports, then pronouns by learned preferences."""

from rulecoref.document.links import Links
from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference
from rulecoref.models.interface import Parameters, Shards
from rulecoref.models.parameters import new_parameters, ranking
from rulecoref.models.preference_learning import learn_preferences
from rulecoref.models.preferences import weighed_candidates
from rulecoref.options import Options
from rulecoref.packs.pack import Pack
from rulecoref.progress import table
from rulecoref.rules.planner import is_structural


def link_relations(batch: Batch, order: list[int]) -> Inference:
    """Every relation of the tree links its pairs. Then each mention follows the best of the rest."""
    pack, inference = batch.pack, Inference(batch)
    in_tree = [number for number in order if is_structural(pack.program, pack.relations[number].test)]
    others = [number for number in order if number not in in_tree]
    for numbers, choice in ((in_tree, linking.NEAREST_OF_EACH), (others, linking.NEAREST)):
        inference.run({number: batch.related(pack.relations[number]) for number in numbers}, choice)
    return inference


def resolve(batch: Batch, parameters: Parameters, options: Options) -> Links:
    inference = link_relations(batch, ranking(batch.pack, parameters["relations"]))
    inference.run({}, candidates=weighed_candidates(inference, parameters.get("pronouns", {})))
    return inference.links()


def learn(shards: Shards, pack: Pack, shipped: Parameters, options: Options) -> Parameters:
    order = list(range(len(pack.relations)))
    entries = [
        {"name": rule.name, "score": len(order) - number, "kept": True, "fingerprint": rule.fingerprint}
        for number, rule in enumerate(pack.relations)
    ]
    return new_parameters(
        pack, "ranked", relations=entries, pronouns=learn_preferences(shards, pack, link_relations, order)
    )


def report(parameters: Parameters) -> str:
    rows = [(entry["name"], f"{entry['weight']:+.2f}") for entry in parameters["pronouns"]["preferences"]]
    return table(("pronoun preference", "weight"), rows, right=(1,))
