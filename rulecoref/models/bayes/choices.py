"""The links that `full` chooses among: those of the pack's relations, and a pronoun's candidates."""

from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, expand, number_distinct, offsets_of, starts_run
from rulecoref.models.batch import Batch
from rulecoref.models.bayes.state import Choices
from rulecoref.models.interface import Parameters
from rulecoref.models.parameters import ranking
from rulecoref.models.passes import link_relations
from rulecoref.models.preferences import PronounWeights, weighed_candidates
from rulecoref.rules import joins
from rulecoref.rules.planner import is_structural


class Offers(NamedTuple):
    """Possible links. An anaphor takes one of those of each stage, and the stages go best first."""

    stage: Array
    anaphor: Array
    antecedent: Array
    weight: Array
    label: Array


def places_in_runs(keys: Array) -> Array:
    """How many equal keys come before each, where equal keys are together."""
    rows = np.arange(len(keys))
    return rows - np.maximum.accumulate(np.where(starts_run(keys), rows, 0))


def nearest_pairs(related: joins.Related, most: int) -> joins.Pairs:
    """Each anaphor's nearest antecedents, nearest first, without listing all the pairs of groups."""
    anaphors, antecedents = related.anaphors, related.antecedents
    if related.groups is not None:
        owners, runs = related.groups.runs()
        kept = np.minimum(runs.lengths, most)
        places, positions = expand(runs.starts + runs.lengths - kept, kept)
        anaphors = np.append(anaphors, owners[places])
        antecedents = np.append(antecedents, runs.values[positions])
    order = np.lexsort((antecedents, abs(anaphors - antecedents), anaphors))
    order = order[places_in_runs(anaphors[order]) < most]
    return anaphors[order], antecedents[order]


def find_offers(batch: Batch, ranked: Parameters) -> Offers:
    """`ranked` says which relations are kept, in what order, and how pronouns choose."""
    pack, priors = batch.pack, batch.pack.sections["bayes"]["links"]
    order = ranking(pack, ranked["relations"])
    shared_stage = len(order)
    parts: list[tuple[Array, ...]] = [(NO_ROWS, NO_ROWS, NO_ROWS, np.zeros(0), NO_ROWS)]
    for place, number in enumerate(order):
        relation = pack.relations[number]
        pairs = nearest_pairs(batch.related(relation), int(priors["antecedents"]))
        in_tree = is_structural(relation.test)
        stage, odds = (place, priors["tree"]) if in_tree else (shared_stage, priors["relation"])
        ones = np.ones(len(pairs[0]), np.intp)
        parts.append((stage * ones, *pairs, float(odds) * ones, number * ones))
    offers = _joined(parts)
    keys = offers.stage << 32 | offers.anaphor
    rows = np.sort(number_distinct(keys, offers.antecedent)[1])
    rows = rows[keys[rows].argsort(kind="stable")]
    offers = _taken(offers, rows)
    offers.weight[:] *= priors["falloff"] ** places_in_runs(keys[rows])

    learned = PronounWeights(batch.pack, ranked.get("pronouns", {}))
    candidates = weighed_candidates(link_relations(batch, order), learned)
    pronouns = np.arange(len(batch)).repeat(np.diff(candidates.starts))
    # Until the odds of having no antecedent are learned, it counts as one more unlikely candidate.
    none = candidates.unresolved[pronouns]
    none = np.where(none > 0, none, np.bincount(pronouns, candidates.weights)[pronouns] / priors["relation"])
    ones = np.ones(len(pronouns), np.intp)
    weights = candidates.weights / none
    return _joined(
        [
            offers,
            (
                (shared_stage + 1) * ones,
                pronouns,
                candidates.antecedents,
                weights,
                len(pack.relations) * ones,
            ),
        ]
    )


def _joined(parts: list[tuple[Array, ...]]) -> Offers:
    return Offers(*map(np.concatenate, zip(*parts, strict=True)))


def _taken(offers: Offers, rows: Array) -> Offers:
    return Offers(*(column[rows] for column in offers))


def lay_out(batch: Batch, offers: Offers) -> tuple[Offers, Choices]:
    """Add the option of no link, of weight 1, and order the options by document and stage."""
    firsts = number_distinct(offers.stage, offers.anaphor)[1]
    owners = offers.anaphor[firsts]
    options = _joined(
        [offers, Offers(offers.stage[firsts], owners, owners, np.ones(len(firsts)), owners * 0 - 1)]
    )
    document = batch.frame.mention_document[options.anaphor]
    keys = -options.antecedent, -options.weight, options.anaphor, options.stage, document
    options = _taken(options, np.lexsort(keys))
    places = places_in_runs(options.stage << 32 | options.anaphor)
    starts = np.append((places == 0).nonzero()[0], len(places))
    choice_of = (places == 0).cumsum() - 1
    # Whole numbers add up exactly, so a document's sums do not depend on those before it.
    ticks = np.ceil(options.weight / options.weight[starts[choice_of]] * 2**32).astype(np.int64)
    running = offsets_of(ticks)
    cumulative = (running[1:] - running[starts[choice_of]]) / np.diff(running[starts])[choice_of]
    linking = (options.anaphor != options.antecedent).nonzero()[0]
    ends = np.append(options.anaphor[linking], options.antecedent[linking])
    return options, Choices(
        document_starts=batch.frame.mention_document[options.anaphor[starts[:-1]]].searchsorted(
            np.arange(len(batch.frame.corpus.documents) + 1)
        ),
        owner=options.anaphor[starts[:-1]],
        starts=starts,
        target=options.antecedent,
        cumulative=cumulative,
        chosen=(options.label < 0).nonzero()[0],
        choice_of=choice_of,
        touching_starts=offsets_of(np.bincount(ends, minlength=len(batch))),
        touching=np.tile(linking, 2)[ends.argsort(kind="stable")],
        is_moving=np.zeros(len(batch), bool),
        largest_move=int(batch.pack.sections["bayes"]["links"]["largest_move"]),
    )
