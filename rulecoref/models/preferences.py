"""Weigh a pronoun's candidates, and learn the weights from unlabelled text.

A pronoun picks a candidate by a softmax over the pack's preferences, and then takes its form
from that candidate's properties. The form is all that we see, so EM finds the weights under
which the candidates that agree with it are the likely ones.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, filled, number_distinct
from rulecoref.models import linking
from rulecoref.models.batch import Batch
from rulecoref.models.inference import Inference, no_candidates, weigh_candidates
from rulecoref.models.parameters import current_entries
from rulecoref.models.screening import screened
from rulecoref.packs.pack import Pack
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import TEST
from rulecoref.rules.planner import with_terms
from rulecoref.rules.scope import FEW_ROWS
from rulecoref.rules.steps import step_of
from rulecoref.rules.values import describe_readings, map_text_pairs, readings_agree

PSEUDO_PRONOUNS = 10.0
"""How many pronouns of each kind of antecedent are assumed to follow agreement alone."""
NO_ANTECEDENT = ""


class Forms:
    """P(a pronoun's readings | those of its antecedent), from counts of the two together."""

    def __init__(self, counts: dict[str, dict[str, float]]) -> None:
        self.counts = counts
        self._overall: dict[str, float] = defaultdict(float)
        for row in counts.values():
            for pronoun, count in row.items():
                self._overall[pronoun] += count
        self._agreeing: dict[str, float] = {}

    def probability(self, pronoun: str, antecedent: str) -> float:
        if antecedent != NO_ANTECEDENT and not readings_agree(pronoun, antecedent):
            return 0.0
        if antecedent not in self._agreeing:
            self._agreeing[antecedent] = 1 + sum(
                count
                for other, count in self._overall.items()
                if antecedent == NO_ANTECEDENT or readings_agree(other, antecedent)
            )
        expected = (self._overall.get(pronoun, 0) + 1) / self._agreeing[antecedent]
        # Left to itself, having no antecedent would claim the forms that agree with everything.
        row = {} if antecedent == NO_ANTECEDENT else self.counts.get(antecedent, {})
        return (row.get(pronoun, 0) + PSEUDO_PRONOUNS * expected) / (sum(row.values()) + PSEUDO_PRONOUNS)


@dataclass
class Choices:
    """The pronouns that relations left, each with its candidates, and the readings of both."""

    pronouns: Array
    antecedents: Array
    pronoun_readings: Array
    antecedent_readings: Array

    def take(self, rows: Array) -> "Choices":
        return Choices(*(column[rows] for column in vars(self).values()))


def find_choices(inference: Inference, all_pronouns: bool = False) -> Choices:
    batch, chain_of = inference.batch, inference.chain_of
    batch.frame.set_chains(chain_of)
    pronouns, antecedents = batch.pronoun_candidates()
    if not all_pronouns:
        is_open = ~inference.entities.is_resolved[pronouns]
        pronouns, antecedents = pronouns[is_open], antecedents[is_open]
    if not len(pronouns):
        return Choices(NO_ROWS, NO_ROWS, NO_ROWS, NO_ROWS)
    own, pooled = batch.frame.named(".readings"), _chain_readings(batch.frame, chain_of)
    return Choices(pronouns, antecedents, own[pronouns], pooled[antecedents])


def _chain_readings(frame: Frame, chain_of: Array) -> Array:
    """Each mention's readings, with the properties that it lacks taken from its chain."""
    rule, rows = frame.program.named[".readings"], np.arange(len(chain_of))
    if rule.op != "readings":
        return frame.named(".readings")
    listed, *properties = (frame.of_mentions(part) for part in rule.args)
    for values in properties:
        known = (values >= 0).nonzero()[0][::-1]
        of_chain = filled(len(rows), -1)
        of_chain[chain_of[known]] = values[known]
        np.copyto(values, of_chain[chain_of], where=values < 0)
    return describe_readings(frame.strings, listed, properties)


def feature_values(batch: Batch, choices: Choices) -> Iterator[tuple[int, Array]]:
    """The number of each preference, and its value for each candidate. A missing number counts as 0.

    One that holds for no candidate may be left out.
    """
    scope = batch.frame.scope(anaphor=choices.pronouns, antecedent=choices.antecedents)
    for number in screened(batch.pack.preferences, scope, any_order=True):
        preference = batch.pack.preferences[number]
        with preference.named_in_errors():
            found = scope[step_of(batch.pack.program, with_terms(preference.test))]
        if scope.size > FEW_ROWS:
            scope.clear()
        yield number, found if preference.test.type == TEST else np.where(np.isfinite(found), found, 0.0)


def weights_of(pack: Pack, learned: dict[str, Any]) -> Array:
    entries = current_entries(pack.preferences, learned.get("preferences", []))
    return np.array(
        [entries[rule.name]["weight"] if rule.name in entries else 0.0 for rule in pack.preferences]
    )


class PronounWeights:
    """What was learned about pronouns, for the pack's preferences as they now stand."""

    def __init__(self, pack: Pack, learned: dict[str, Any]) -> None:
        self.forms = Forms(learned.get("counts", {}))
        self.preferences: list[float] = weights_of(pack, learned).tolist()
        self.unresolved = np.exp(learned["unresolved"]) if learned else 0.0


def weighed_candidates(inference: Inference, learned: PronounWeights) -> linking.Candidates:
    batch, strings = inference.batch, inference.batch.frame.strings
    choices = find_choices(inference)
    if not len(choices.pronouns):
        return no_candidates(len(batch))
    forms = learned.forms
    candidate_counts = np.bincount(choices.pronouns, minlength=len(batch))
    likelihood = map_text_pairs(
        strings, forms.probability, choices.pronoun_readings, choices.antecedent_readings
    )
    agreeing = likelihood.nonzero()[0]
    choices, likelihood = choices.take(agreeing), likelihood[agreeing]
    if not len(agreeing):
        return no_candidates(len(batch))
    scores = np.zeros(len(agreeing))
    for number, values in feature_values(batch, choices):
        scores += learned.preferences[number] * values
    unresolved = np.zeros(len(batch))
    numbers, firsts = number_distinct(choices.pronoun_readings)
    chances = [
        forms.probability(text, NO_ANTECEDENT) for text in strings.decode(choices.pronoun_readings[firsts])
    ]
    unresolved[choices.pronouns] = learned.unresolved * np.array(chances)[numbers]
    # Few candidates, as in a short text, weigh little together, and that says nothing against them.
    unresolved *= candidate_counts
    weights = likelihood * np.exp(scores.clip(-200, 200))
    return weigh_candidates(len(batch), choices.pronouns, choices.antecedents, weights, unresolved, True)
