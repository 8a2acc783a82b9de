"""Set the sampler up on a batch, and draw samples from it."""

from collections.abc import Iterator

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array, count_earlier, number_distinct, offsets_of
from rulecoref.models import kernels
from rulecoref.models.batch import Batch
from rulecoref.models.bayes import state
from rulecoref.models.bayes.choices import Offers, lay_out
from rulecoref.models.bayes.counts import seat
from rulecoref.models.bayes.distributions import Properties, kinds_given_salience
from rulecoref.models.bayes.draws import MODULI
from rulecoref.models.bayes.link_moves import sweep_links
from rulecoref.models.bayes.mention_moves import sweep_mentions
from rulecoref.models.bayes.salience import find_buckets
from rulecoref.models.bayes.variants import Variant
from rulecoref.models.interface import Parameters

_STEPS_FOR_EACH_MENTION = 100


def count_before(*columns: Array) -> Array:
    """For each row, how many earlier rows are the same."""
    return count_earlier(number_distinct(*columns)[0])


class Sampler:
    """One Markov chain for each document, or in `hdp` one for the batch."""

    def __init__(
        self, batch: Batch, variant: Variant, learned: Parameters, seed: int, offers: Offers | None
    ) -> None:
        self.batch, self.variant, self.section = batch, variant, batch.pack.sections["bayes"]
        frame, rows = batch.frame, np.arange(len(batch))
        self.document = frame.mention_document
        is_pronoun, is_proper, self.head = (
            frame.evaluate(self.section["mentions"][key], mention=rows)
            for key in ("pronoun", "proper", "head")
        )
        self.properties = Properties(batch, is_pronoun)
        self.form_likelihood = self.properties.forms_given_values(learned.get("pronoun_heads", {}))
        self.mentions = self._mentions(is_pronoun, is_proper)
        self.priors = self._priors()
        self.salience = self._salience(kinds_given_salience(batch.pack, learned.get("salience", {})))
        self.entities = self._entities(seed)
        self._burn_in = int(self.section["sampling"]["burn_in"])
        kernels.expect_steps(_STEPS_FOR_EACH_MENTION * len(batch) * self._burn_in)
        kernels.run(seat, 0, self.mentions, self.priors, self.entities)
        if offers is not None:
            self.options, self.choices = lay_out(batch, offers)
            self._sweep_links(is_start=True)
        if variant.process == state.HIERARCHICAL:
            self._generator = np.random.default_rng(seed)
            self.entities.popularity[:-1] = self.entities.size / len(batch)
        self.find_buckets()

    def samples(self, count: int) -> Iterator[Array]:
        """The entity of each mention after each sweep. The array is reused."""
        kernels.expect_steps(_STEPS_FOR_EACH_MENTION * len(self.batch) * count)
        for sweep in range(self._burn_in + count):
            self.sweep()
            if sweep >= self._burn_in:
                yield self.entities.of_mention

    def sweep(self) -> None:
        if self.variant.has_relations:
            self._sweep_links(is_start=False)
            return
        if self.variant.process == state.HIERARCHICAL:
            self._draw_popularity()
        kernels.run(sweep_mentions, 0, self.mentions, self.priors, self.entities, self.salience)

    def find_buckets(self) -> None:
        kernels.run(find_buckets, 0, self.mentions, self.entities, self.salience)

    def _sweep_links(self, is_start: bool) -> None:
        shared = self.mentions, self.priors, self.entities, self.salience
        kernels.run(sweep_links, 0, *shared, self.choices, self.batch.conflicts, is_start)

    def _draw_popularity(self) -> None:
        """Direct assignment: draw each entity's number of tables, and from those its weight."""
        of_mention, popularity = self.entities.of_mention, self.entities.popularity
        before, weight = (
            count_before(self.document, of_mention),
            self.priors.concentration * popularity[of_mention],
        )
        opens_table = self._generator.random(len(before)) * (before + weight) <= weight
        tables = np.bincount(of_mention, opens_table, len(popularity))
        tables[-1] = self.section["entities"]["corpus_concentration"]
        popularity[:] = self._generator.standard_gamma(tables)
        popularity /= popularity.sum()

    def _mentions(self, is_pronoun: Array, is_proper: Array) -> state.Mentions:
        variant = self.variant
        uses_form = is_pronoun & (variant.has_properties and not variant.has_relations)
        scope = self.document * (variant.process != state.HIERARCHICAL)
        group = number_distinct(scope, uses_form.astype(np.intp), self.head)[0]
        sizes = np.bincount(group)
        return state.Mentions(
            starts=self.document.searchsorted(np.arange(len(self.batch.frame.corpus.documents) + 1)),
            kind=np.select([is_pronoun, is_proper], [state.PRONOUN, state.PROPER], state.NOMINAL),
            key=self.batch.conflicts.profile_of if variant.has_relations else np.where(uses_form, -1, group),
            form=np.where(uses_form, self.properties.row_of, -1),
            alike=group.argsort(kind="stable"),
            alike_start=offsets_of(sizes)[group],
            alike_count=sizes[group],
        )

    def _priors(self) -> state.Priors:
        entities, heads, properties = self.section["entities"], self.section["heads"], self.properties
        is_finite = self.variant.process == state.FINITE
        running = self.form_likelihood.cumsum(1)
        return state.Priors(
            process=self.variant.process,
            entity_count=int(entities["count"]),
            concentration=float(entities["finite_concentration" if is_finite else "concentration"]),
            stick_power=1 / entities["corpus_concentration"],
            head_concentration=float(heads["concentration"]),
            vocabulary=float(heads["vocabulary"]),
            property_count=len(properties.sizes),
            value_count=int(properties.sizes.sum()),
            value_prior=properties.concentrations,
            value_mass=properties.concentrations * properties.sizes,
            combination_count=len(properties.names),
            combination_values=(properties.combinations + properties.offsets).flatten(),
            cumulative=(running / running[:, -1:]).flatten(),
        )

    def _salience(self, likelihood: Array) -> state.Salience:
        given, count = self.section["salience"], len(self.batch)
        ranks = np.array([bucket["rank"] for bucket in given["buckets"][:-1]]) - 1
        return state.Salience(
            is_used=self.variant.has_salience,
            decay=float(given["decay"]),
            memory=int(given["memory"]),
            deepest=int(ranks[-1]),
            bucket_of_rank=ranks.searchsorted(np.arange(ranks[-1] + 1), "right") - 1,
            unmentioned=len(ranks),
            likelihood=likelihood.flatten(),
            bucket=np.zeros(count, np.intp),
            proposed=np.full(count, -1),
            affected=np.zeros(count, np.intp),
            score=np.zeros(count + 1),
            found=np.zeros(count, np.intp),
            passed=np.zeros(count + 1, bool),
        )

    def _start(self) -> Array:
        """Mentions with one head word start together, and the others alone."""
        mentions, rows = self.mentions, np.arange(len(self.batch))
        if self.variant.has_relations:
            return rows
        start = np.where(mentions.key >= 0, mentions.alike[mentions.alike_start], rows)
        if self.variant.process == state.FINITE:
            opened, first = (start == rows).cumsum(), mentions.starts[self.document]
            start = first + (opened[start] - opened[first]) % self.priors.entity_count
        return start

    def _entities(self, seed: int) -> state.Entities:
        count, priors = len(self.batch), self.priors
        most = count + 1
        values = self.properties.observed()
        streams = [
            np.random.SeedSequence([seed, length]).generate_state(2) % (np.array(MODULI) - 1) + 1
            for length in np.diff(self.mentions.starts).tolist()
        ]
        return state.Entities(
            of_mention=self._start(),
            combination=np.zeros(count, np.intp),
            values=values.flatten() if self.variant.has_relations else np.full(values.size, -1),
            size=np.zeros(most, np.intp),
            value_counts=np.zeros(most * priors.value_count, np.int32),
            value_totals=np.zeros(most * priors.property_count, np.int32),
            local_size=np.zeros(most, np.intp),
            first=np.full(most, -1),
            members=np.full(most, -1),
            next_member=np.full(count, -1),
            previous_member=np.full(count, -1),
            key_total=np.zeros(most, np.intp),
            cells=np.full(most, -1),
            next_cell=np.full(count, -1),
            cell_key=np.full(count, -1),
            cell_count=np.zeros(count, np.intp),
            spare_cells=np.roll(np.arange(most), -1),
            spare_entities=np.full(most + 1, -1),
            popularity=np.zeros(most + 1),
            moving=np.zeros(count, np.intp),
            random=np.concatenate([NO_ROWS, *streams]),
        )
