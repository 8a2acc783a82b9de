"""The model of Moosavi & Strube (2014), as published."""

from functools import partial

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.links import Links
from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference, weigh_candidates
from rulecoref.models.informativeness import (
    CUT_OFF,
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
from rulecoref.models.parameters import Entry, new_parameters, ranking
from rulecoref.options import Options
from rulecoref.packs.pack import Pack
from rulecoref.progress import table
from rulecoref.rules.nodes import TEST
from rulecoref.rules.planner import with_terms
from rulecoref.rules.values import map_text_pairs, readings_agree

ALL_GENRES = ""


def linker(pack: Pack, parameters: Parameters, options: Options) -> Linker:
    rankings = {ALL_GENRES: parameters["relations"], **parameters.get("genres", {})}
    return partial(_link, {genre: ranking(pack, entries) for genre, entries in rankings.items()})


def _link(rankings: dict[str, list[int]], batch: Batch) -> Links:
    return _infer(batch, rankings).links()


def _infer(batch: Batch, rankings: dict[str, list[int]]) -> Inference:
    relations, genres = batch.pack.relations, batch.frame.corpus.genres
    ranks = np.full((len(genres), len(relations)), -1)
    for document, genre in enumerate(genres):
        order = rankings.get(genre or ALL_GENRES, rankings[ALL_GENRES])
        ranks[document, order] = range(len(order))
    used = np.flatnonzero((ranks >= 0).any(axis=0)).tolist()
    if "hobbs order" not in batch.notes:
        batch.notes["hobbs order"] = _candidates_in_order(batch)
    inference = Inference(batch)
    related = {number: batch.related(relations[number], filters_singletons=True) for number in used}
    inference.run(related, linking.MOST_LIKELY, batch.notes["hobbs order"], ranks)
    return inference


def _candidates_in_order(batch: Batch) -> linking.Candidates:
    frame = batch.frame
    pronouns, antecedents = batch.pronoun_candidates()
    readings = frame.named(".readings")
    agree = map_text_pairs(
        frame.strings, readings_agree, readings[pronouns], readings[antecedents]
    ).nonzero()[0]
    pronouns, antecedents = pronouns[agree], antecedents[agree]
    keys = []
    for key in batch.pack.sections["pronoun_resolution"]["order"]:
        found = frame.evaluate(with_terms(key), anaphor=pronouns, antecedent=antecedents)
        keys.append(~found if key.type == TEST else found)
    order = np.lexsort((-antecedents, *keys[::-1], pronouns))
    # Only the order counts. Weights that fall with the place give the link a rough confidence.
    places = np.arange(len(pronouns)) - pronouns.searchsorted(pronouns)
    return weigh_candidates(
        len(batch), pronouns, antecedents[order], (places + 1.0) ** -2, np.zeros(len(batch)), False
    )


def _genres(batch: Batch) -> set[str]:
    return {genre for genre in batch.frame.corpus.genres if genre}


def _count(batch: Batch, orders: Orders) -> dict[str, Array]:
    """The E step, and the counts that the M step needs."""
    relations, frame = batch.pack.relations, batch.frame
    numbers = {relation.name: number for number, relation in enumerate(relations)}
    inference = _infer(batch, {genre: [numbers[name] for name in order] for genre, order in orders.items()})
    related = [batch.related(relation, filters_singletons=True) for relation in relations]
    genres = frame.corpus.genres
    counts = count_pairs(related, inference.chain_of, frame.mention_document, len(genres))
    return {key: counts[[key in (ALL_GENRES, genre) for genre in genres]].sum(axis=0) for key in orders}


def learn(shards: Shards, pack: Pack, shipped: Parameters, options: Options) -> Parameters:
    genres = sorted(set().union(*shards.map(_genres))) if options.by_genre else []

    def step(orders: Orders) -> Scores:
        parts = shards.map(_count, orders)
        scores: Scores = {}
        for key in orders:
            counts = np.sum([part[key] for part in parts], axis=0)
            found = [informativeness(PairCounts(*row)) for row in counts]
            scores[key] = {
                relation.name: score if score > CUT_OFF else max(score, 1e-3) if relation.trust else 0.0
                for relation, score in zip(pack.relations, found, strict=True)
            }
        return scores

    start = starting_order(pack, options)
    scores, rounds = maximise(dict.fromkeys([ALL_GENRES, *genres], start), step, options.iterations)
    fingerprints = {relation.name: relation.fingerprint for relation in pack.relations}

    def entries(found: dict[str, float]) -> list[Entry]:
        return [
            {
                "name": name,
                "score": round(found[name], 2),
                "kept": found[name] > 0,
                "fingerprint": fingerprints[name],
            }
            for name in best_first(found)
        ]

    parameters = new_parameters(pack, "informative", iterations=rounds, relations=entries(scores[ALL_GENRES]))
    return parameters | ({"genres": {genre: entries(scores[genre]) for genre in genres}} if genres else {})


def report(parameters: Parameters) -> str:
    rows = [
        (
            rank,
            entry["name"],
            f"{entry['score']:,.1f}",
            "yes" if entry["kept"] else f"no: G² is not above {CUT_OFF:g}",
        )
        for rank, entry in enumerate(parameters["relations"], 1)
    ]
    lines = [table(("rank", "relation", "score", "kept"), rows, right=(0, 2))]
    lines.append(f"\nEM stopped after {parameters['iterations']} iterations.")
    for genre, entries in parameters.get("genres", {}).items():
        lines.append(f"{genre}: {' > '.join(entry['name'] for entry in entries if entry['kept'])}")
    return "\n".join(lines)
