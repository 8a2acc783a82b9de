"""What all documents share: the pack's priors plus learned counts, as probabilities."""

from itertools import product

import numpy as np

from rulecoref.document.arrays import Array, number_distinct, offsets_of
from rulecoref.models.batch import Batch
from rulecoref.packs.bayes_section import KINDS
from rulecoref.packs.pack import Pack

Table = dict[str, dict[str, float]]
# The share of a pronoun's prior at which `full` takes a value as seen.
_SURE = 0.9


def kinds_given_salience(pack: Pack, counts: Table) -> Array:
    rows = np.array(
        [
            np.add(bucket["prior"], [counts.get(bucket["name"], {}).get(kind, 0) for kind in KINDS])
            for bucket in pack.sections["bayes"]["salience"]["buckets"]
        ],
        float,
    )
    return rows / rows.sum(1, keepdims=True)


class Properties:
    """The properties of a batch's mentions. Mentions that are alike in all of them share a row."""

    def __init__(self, batch: Batch, is_pronoun: Array) -> None:
        self._section = section = batch.pack.sections["bayes"]
        frame, declared = batch.frame, section["properties"]
        self.sizes = np.array([len(entry["values"]) for entry in declared.values()], np.intp)
        self.concentrations = np.array([entry["concentration"] for entry in declared.values()], float)
        self.offsets = offsets_of(self.sizes)[:-1]
        self.combinations = np.array(list(product(*map(range, self.sizes))), np.intp)
        self.names = ["/".join(values) for values in product(*(one["values"] for one in declared.values()))]

        rows = np.arange(len(batch))
        forms = np.where(is_pronoun, frame.word_field("word.lower", frame.mentions.head), -1)
        columns = [forms, *(frame.evaluate(entry["value"], mention=rows) for entry in declared.values())]
        self.row_of, firsts = number_distinct(*columns)
        described = list(zip(*(frame.strings.decode(column[firsts]) for column in columns), strict=True))
        self.weights = [
            np.array([self._weights(name, row[0], row[place]) for row in described]).reshape(-1, size)
            for place, (name, size) in enumerate(zip(declared, self.sizes, strict=True), 1)
        ]
        listed = {*batch.pack.program.pronouns, *section["pronouns"]}
        # A pronoun that the pack does not list is known by its values, so parameters hold none of the text.
        self.forms = [row[0] if row[0] in listed else "/".join(row[1:]) for row in described]

    def _weights(self, name: str, form: str, allowed: str) -> list[float]:
        values = self._section["properties"][name]["values"]
        given = self._section["pronouns"].get(form, {}).get(name) or dict.fromkeys(allowed.split(","), 1)
        weights = [given.get(value, 0) for value in values]
        if not any(weights):
            return [1.0] * len(values)
        return [weight / max(weights) or self._section["pronoun_heads"]["mismatch"] for weight in weights]

    def observed(self) -> Array:
        """For each mention and property, the one value that it allows, or -1."""
        values = np.full((len(self.forms), len(self.sizes)), -1)
        for place, weights in enumerate(self.weights):
            is_sure = weights.max(1) >= _SURE * weights.sum(1)
            values[is_sure, place] = weights.argmax(1)[is_sure] + self.offsets[place]
        return values[self.row_of]

    def forms_given_values(self, counts: Table) -> Array:
        """P(a row's pronoun | each combination of values).

        Every combination has the same prior mass, so the result does not depend on the batch.
        """
        prior = self._section["pronoun_heads"]["concentration"]
        table = np.full((len(self.forms), len(self.names)), float(prior))
        for place, weights in enumerate(self.weights):
            table *= weights[:, self.combinations[:, place]]
        totals = np.full(len(self.names), prior * self._section["pronoun_heads"]["vocabulary"], float)
        for place, name in enumerate(self.names):
            if name in counts:
                table[:, place] += [counts[name].get(form, 0) for form in self.forms]
                totals[place] += sum(counts[name].values())
        return table / totals
