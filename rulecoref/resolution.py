"""A resolved batch: the mentions that are written, in chains."""

from functools import cached_property

import numpy as np

from rulecoref.document.arrays import Array, starts_run
from rulecoref.document.links import Links
from rulecoref.document.mentions import Mentions
from rulecoref.models.batch import Batch
from rulecoref.results import Chain, Document, Mention, SplitAntecedent
from rulecoref.rules.nodes import TEST, any_of, negate
from rulecoref.rules.values import has_any
from rulecoref.split_antecedents import find_splits


class Resolution:
    """`shown` lists the mentions to write, as rows of the batch. The other columns run beside it."""

    def __init__(self, batch: Batch, links: Links, singletons: bool = False) -> None:
        self.batch, self.frame, self.corpus = batch, batch.frame, batch.frame.corpus
        self.frame.set_chains(links.chain_of)
        self.splits, self.links = find_splits(batch, links)
        """A split's anaphor and parts are rows of the batch, and need not be in `shown`."""
        if self.links is not links:
            links = self.links
            self.frame.set_chains(links.chain_of)
        rules, chain_of, count = batch.pack.sections["mentions"], links.chain_of, len(batch)
        least = 1 if singletons else 2
        shown = (np.bincount(chain_of)[chain_of] >= least).nonzero()[0]
        if not batch.uses_gold_mentions:
            is_wanted = has_any(chain_of[self.frame.select_mentions(rules["chain_needs"], shown)], count)
            shown = self.frame.select_mentions(
                negate(any_of(*rules["hide"].values())), shown[is_wanted[chain_of[shown]]]
            )
        self.shown = shown = shown[np.bincount(chain_of[shown])[chain_of[shown]] >= least]
        self.document = self.frame.mention_document[shown]

        first_shown = np.zeros(count, np.intp)
        first_shown[chain_of[shown[::-1]]] = np.arange(len(shown))[::-1]
        first = first_shown[chain_of[shown]]
        self._is_first = is_first = first == np.arange(len(shown))
        self.chain = (is_first.cumsum() - 1)[first]
        """Chains are numbered through the batch, in the order of their first mentions."""
        self.chain_document = self.document[is_first]
        self.entities: list[str] | None = None
        """With `--cross-document`: the entity of each chain."""

    @cached_property
    def mentions(self) -> Mentions:
        return self.frame.mentions.take(self.shown)

    @cached_property
    def chain_number(self) -> Array:
        """The number of each chain within its document, from 1."""
        return np.arange(len(self.chain_document)) - self.chain_document.searchsorted(self.chain_document) + 1

    @cached_property
    def label(self) -> Array:
        return np.where(self._is_first, -1, self.links.label[self.shown])

    @cached_property
    def confidence(self) -> Array:
        return self.links.confidence[self.shown].round(2)

    @cached_property
    def parent(self) -> Array:
        """The place in `shown` of the mention that each is linked to, past hidden ones; or -1."""
        place_of = np.full(len(self.batch) + 1, -1)
        place_of[self.shown] = np.arange(len(self.shown))
        above = self.links.parent[self.shown]
        while (is_hidden := (above >= 0) & (place_of[above] < 0)).any():
            above[is_hidden] = self.links.parent[above[is_hidden]]
        first = (self.label < 0).nonzero()[0][self.chain]
        return np.where(self.label < 0, -1, np.where(above < 0, first, place_of[above]))

    @cached_property
    def naming(self) -> Array:
        """For each chain, the place in `shown` of the mention that names it best."""
        return self.best_of(np.arange(len(self.shown)))

    def best_of(self, places: Array) -> Array:
        """Of these places in `shown`, the one in each chain that names it best."""
        keys, chain = [], self.chain[places]
        for key in self.batch.pack.sections["mentions"]["name"]:
            found = self.frame.evaluate(key, mention=self.shown[places])
            keys.append(~found if key.type == TEST else found)
        order = np.lexsort((*keys[::-1], chain))
        return places[order[starts_run(chain[order])]]

    def _split_antecedents(self) -> list[list[SplitAntecedent]]:
        (texts, offsets), spans = self.corpus.layout, self.frame.mentions

        def mention(row: int) -> Mention:
            start, end = int(offsets[spans.first[row], 0]), int(offsets[spans.last[row], 1])
            text = texts[self.frame.mention_document[row]][start:end]
            return Mention(text, start, end, tuple(offsets[spans.head[row]].tolist()))

        found: list[list[SplitAntecedent]] = [[] for _ in texts]
        for anaphor, parts in self.splits.items():
            split = SplitAntecedent(mention(anaphor), list(map(mention, parts)))
            found[self.frame.mention_document[anaphor]].append(split)
        return found

    def documents(self) -> list[Document]:
        texts, offsets = self.corpus.layout
        spans, names = self.mentions, [*self.links.names, None]
        columns = zip(
            self.document.tolist(),
            offsets[spans.first, 0].tolist(),
            offsets[spans.last, 1].tolist(),
            offsets[spans.head].tolist(),
            self.label.tolist(),
            self.confidence.tolist(),
            strict=True,
        )
        mentions = [
            Mention(
                texts[document][start:end],
                start,
                end,
                tuple(head),
                names[label],
                confidence if label >= 0 else None,
            )
            for document, start, end, head, label, confidence in columns
        ]
        chains = [Chain(mentions[place].text, []) for place in self.naming.tolist()]
        places = []
        for number, mention in zip(self.chain.tolist(), mentions, strict=True):
            places.append(len(chains[number].mentions))
            chains[number].mentions.append(mention)
        for mention, parent in zip(mentions, self.parent.tolist(), strict=True):
            mention.antecedent = places[parent] if parent >= 0 else None
        for chain, entity in zip(chains, self.entities or (), strict=False):
            chain.entity = entity
        bounds = self.chain_document.searchsorted(np.arange(len(texts) + 1)).tolist()
        splits = self._split_antecedents()
        descriptions = {rule.name: rule.description for rule in self.batch.pack.relations if rule.description}
        return [
            Document(
                source.id,
                self.batch.pack.language,
                texts[number],
                chains[bounds[number] : bounds[number + 1]],
                splits[number],
                descriptions,
            )
            for number, source in enumerate(self.corpus.documents)
        ]
