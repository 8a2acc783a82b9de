"""The default model: relations that unlabelled text supports, then pronouns by learned preferences."""

from dataclasses import replace
from functools import partial

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.links import Links
from rulecoref.errors import notices
from rulecoref.models.batch import Batch
from rulecoref.models.informativeness import (
    Orders,
    PairCounts,
    Scores,
    best_first,
    count_pairs,
    informativeness,
    maximise,
    starting_order,
)
from rulecoref.models.interface import Linker, Parameters, Shards
from rulecoref.models.parameters import current_entries, new_parameters, ranking
from rulecoref.models.passes import link_all, link_relations
from rulecoref.models.preferences import PronounWeights
from rulecoref.options import Options
from rulecoref.packs.pack import Pack
from rulecoref.progress import table

FEWEST_MENTIONS = 1000
"""Less text than this cannot tell a good relation from a bad one."""
UNJUDGED_PRECISION = 0.5
_SMOOTHING_PAIRS = 5


def linker(pack: Pack, parameters: Parameters, options: Options) -> Linker:
    entries = current_entries(pack.relations, parameters["relations"])
    # The learner has no evidence for what is trusted, and the author's word is worth as much as none.
    precisions = [
        max(entries.get(rule.name, {}).get("precision", UNJUDGED_PRECISION), UNJUDGED_PRECISION * rule.trust)
        for rule in pack.relations
    ]
    pronouns = PronounWeights(pack, parameters.get("pronouns", {}))
    return partial(_link, ranking(pack, parameters["relations"]), pronouns, np.array([*precisions, 0.0]))


def _link(order: list[int], pronouns: PronounWeights, precisions: Array, batch: Batch) -> Links:
    links = link_all(batch, order, pronouns).links()
    # A relation's link is as good as the relation, less so where rival entities fit it too.
    by_relation = precisions[links.label] * (1 + links.confidence) / 2
    is_pronoun = links.label == len(precisions) - 1
    return replace(links, confidence=np.where(is_pronoun, links.confidence, by_relation))


def _count(batch: Batch, order: list[int]) -> Array:
    frame = batch.frame
    related = [batch.related(batch.pack.relations[number]) for number in order]
    chain_of = link_relations(batch, order).chain_of
    counts: Array = count_pairs(related, chain_of, frame.mention_document, len(frame.corpus.documents)).sum(
        axis=0
    )
    return counts


def learn(shards: Shards, pack: Pack, shipped: Parameters, options: Options) -> Parameters:
    from rulecoref.models.gate import judge_all
    from rulecoref.models.preference_learning import learn_preferences

    start = starting_order(pack, options)
    mentions = sum(shards.map(len))
    if mentions < FEWEST_MENTIONS:
        notices.warning(
            f"Too little text to judge the relations: {mentions:,} mentions, and it takes "
            f"{FEWEST_MENTIONS:,}. The pack's own parameters are kept."
        )
        return _unchanged(pack, shipped, options)

    numbers = {relation.name: number for number, relation in enumerate(pack.relations)}
    verdicts = dict(zip(numbers, judge_all(shards, pack, shipped), strict=True))

    def step(orders: Orders) -> Scores:
        counts = np.sum(shards.map(_count, [numbers[name] for name in orders[""]]), axis=0)
        # G² grows with the number of pairs. Per pair, it says how much one of them tells.
        found = (informativeness(PairCounts(*row)) / (row[1] + _SMOOTHING_PAIRS) for row in counts)
        return {
            "": {
                name: max(score * verdicts[name].precision, 0.01)
                for name, score in zip(orders[""], found, strict=True)
            }
        }

    scores = maximise({"": [name for name in start if verdicts[name].kept]}, step, options.iterations)[0][""]
    order = [numbers[name] for name in best_first(scores)]
    entries = [
        {"name": name, "score": round(float(scores.get(name, 0.0)), 2), **verdicts[name]._asdict()}
        | {"fingerprint": pack.relations[numbers[name]].fingerprint}
        for name in best_first(dict.fromkeys(numbers, 0.0) | scores)
    ]
    pronouns = learn_preferences(shards, pack, order, shipped.get("pronouns", {}))
    return new_parameters(pack, "ranked", mentions=mentions, relations=entries, pronouns=pronouns)


def _unchanged(pack: Pack, shipped: Parameters, options: Options) -> Parameters:
    """With no fingerprint that fits, a relation stays one that is used as written and still to be judged."""
    entries = current_entries(pack.relations, shipped["relations"])
    unjudged = {
        "score": 0.0,
        "kept": True,
        "reason": "too little text to judge: used as written",
        "fingerprint": "",
    }
    others = [
        {"name": relation.name, **unjudged} for relation in pack.relations if relation.name not in entries
    ]
    places = {name: place for place, name in enumerate(options.start)}
    relations = sorted([*entries.values(), *others], key=lambda entry: places.get(entry["name"], len(places)))
    return shipped | new_parameters(pack, "ranked", relations=relations)


def report(parameters: Parameters) -> str:
    rows = [
        (
            entry["name"],
            f"{entry['score']:.2f}",
            f"{entry.get('links', 0):,}",
            f"{entry.get('added', 0):,}",
            "" if entry.get("estimate") is None else f"{entry['estimate']:.2f}",
            "yes" if entry["kept"] else "NO",
            entry.get("reason", ""),
        )
        for entry in parameters["relations"]
    ]
    weights = [
        (entry["name"], f"{entry['weight']:+.2f}")
        for entry in parameters.get("pronouns", {}).get("preferences", [])
    ]
    return (
        table(("relation", "score", "links", "new", "estimate", "kept", "reason"), rows, right=range(1, 5))
        + "\n\nNew links are those that no other kept relation makes. The estimate is their precision.\n\n"
        + table(("pronoun preference", "weight"), weights, right=(1,))
    )
