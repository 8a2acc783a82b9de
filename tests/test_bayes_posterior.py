"""The sampler's frequencies against a posterior that is enumerated from the model's definition."""

from collections import Counter
from itertools import combinations, product
from math import prod

import pytest
from support import conllu, write

from rulecoref.engine import Engine
from rulecoref.inputs import read_inputs
from rulecoref.models import kernels
from rulecoref.models.bayes import start_sampler
from rulecoref.options import Options

SWEEPS = 30_000
K, ALPHA, GAMMA, HEAD, WORDS, VALUE, MISMATCH = 3, 0.8, 1.5, 0.3, 4, 0.4, 0.2
KIND_PRIORS = {"top": (6, 2, 1), "high": (2, 3, 2), "low": (1, 2, 5), "none": (1, 4, 3)}
PACK = """
format: 1
language: xx
extends: ud
relations:
  replace: true
  same_lemma: neither is pronoun and anaphor.head.lemma == antecedent.head.lemma
  pet: anaphor.head.lemma == "cat" and antecedent is name
constraints:
  replace: true
  late_cat: anaphor.head.lemma == "cat" and antecedent.head.lemma == "she"
pronouns:
  - {{forms: [she], person: 3, gender: Fem}}
  - {{forms: [it], person: 3, gender: Neut}}
bayes:
  entities:
    {{count: {K}, finite_concentration: {ALPHA}, concentration: {ALPHA}, corpus_concentration: {GAMMA}}}
  heads: {{concentration: {HEAD}, vocabulary: {WORDS}}}
  properties:
    replace: true
    gender: {{values: [Fem, Neut], concentration: {VALUE}}}
  pronoun_heads: {{mismatch: {mismatch}}}
  links: {{tree: 2, relation: 2, falloff: 0.5, largest_move: 3}}
  salience:
    decay: {decay}
    memory: {memory}
    unmentioned: {none}
    buckets:
      replace: true
      top: {{rank: 1, prior: {top}}}
      high: {{rank: 2, prior: {high}}}
      low: {{rank: 3, prior: {low}}}
"""
TAGS = {"Ada": "PROPN", "cat": "NOUN", "she": "PRON", "it": "PRON"}
KIND = {"PRON": 0, "PROPN": 1, "NOUN": 2}
GENDER = {"she": "Fem", "it": "Neut"}


@pytest.fixture(autouse=True)
def compiled(monkeypatch):
    monkeypatch.setattr(kernels, "STEPS_WORTH_COMPILING", 0)


def sampled(folder, variant, documents, decay=0.5, memory=30):
    """The sampler, and the frequency of each partition."""
    priors = {name: f"{{pronoun: {a}, proper: {b}, nominal: {c}}}" for name, (a, b, c) in KIND_PRIORS.items()}
    mismatch = 0.01 if variant == "full" else MISMATCH
    write(
        folder / "pack.yaml",
        PACK.format(**globals(), **priors, decay=decay, memory=memory, mismatch=mismatch),
    )
    lines = []
    for number, words in enumerate(documents):
        lines += [f"# newdoc id = d{number}", *(f"{word}/{TAGS[word]}/0/root" for word in words)]
    engine = Engine(folder, Options(model="bayes", variant=variant))
    batch = engine.prepare(list(read_inputs([write(folder / "in.conllu", conllu(*lines))])))
    assert len(batch) == sum(map(len, documents))
    sampler = start_sampler(batch, {}, engine.options)
    return sampler, Counter(canonical(sample.tolist()) for sample in sampler.samples(SWEEPS))


def canonical(entities):
    return tuple(map(list(dict.fromkeys(entities)).index, entities))


def partitions(size):
    return sorted({canonical(labels) for labels in product(range(size), repeat=size)})


def polya(items, prior, size):
    return prod((items[:n].count(item) + prior) / (n + prior * size) for n, item in enumerate(items))


def restaurant(seats, concentration):
    return prod(
        (seats[:n].count(seat) or concentration) / (n + concentration) for n, seat in enumerate(seats)
    )


def by_entity(entities, items):
    return [
        [item for e, item in zip(entities, items, strict=True) if e == one and item] for one in set(entities)
    ]


def heads(entities, words):
    return prod(polya(group, HEAD, WORDS) for group in by_entity(entities, words))


def genders(entities, values):
    return prod(polya(group, VALUE, 2) for group in by_entity(entities, values))


def heads_and_pronouns(entities, words):
    total = 0
    for values in product(*(("Fem", "Neut") if word in GENDER else (None,) for word in words)):
        wrong = sum(value != GENDER.get(word) for word, value in zip(words, values, strict=True))
        total += genders(entities, values) * MISMATCH**wrong
    return total * heads(entities, [word not in GENDER and word for word in words])


def kinds(entities, words, decay, memory):
    chance = 1
    for now, (entity, word) in enumerate(zip(entities, words, strict=True)):
        scores = Counter()
        for then in range(max(now - memory, 0), now):
            scores[entities[then]] += decay ** (now - then)
        rank = sum(score > scores[entity] for score in scores.values()) if entity in scores else 2
        prior = KIND_PRIORS[("top", "high", "low")[min(rank, 2)] if entity in entities[:now] else "none"]
        chance *= prior[KIND[TAGS[word]]] / sum(prior)
    return chance


def assert_close(frequencies, weights):
    total = sum(weights.values())
    assert all(weights.get(partition) for partition in frequencies)
    assert max(weights.values()) < 0.6 * total
    distance = sum(abs(frequencies[key] / SWEEPS - weight / total) for key, weight in weights.items()) / 2
    assert distance < 0.025


WORDS_OF_ONE = ["Ada", "she", "cat", "Ada", "it"]


@pytest.mark.parametrize(
    ("variant", "decay", "memory"),
    [("finite", 0.5, 30), ("dp", 0.5, 30), ("pronoun", 0.5, 30)]
    + [("salience", 0.5, 30), ("salience", 0.9, 30), ("salience", 0.5, 2)],
)
def test_one_document(tmp_path, variant, decay, memory):
    words, weights = WORDS_OF_ONE, Counter()
    for entities in product(range(K), repeat=len(words)) if variant == "finite" else partitions(len(words)):
        weight = polya(entities, ALPHA, K) if variant == "finite" else restaurant(entities, ALPHA)
        weight *= (heads if variant in ("finite", "dp") else heads_and_pronouns)(entities, words)
        weights[canonical(entities)] += weight * (
            kinds(entities, words, decay, memory) if variant == "salience" else 1
        )
    assert_close(sampled(tmp_path, variant, [words], decay, memory)[1], weights)


def test_entities_shared_by_documents(tmp_path):
    one, two = ["Ada", "cat", "she"], ["Ada", "it"]
    weights = Counter()
    for first, second in product(partitions(len(one)), partitions(len(two))):
        tables = [*first, *(max(first) + 1 + table for table in second)]
        for dishes in partitions(max(tables) + 1):
            entities = [dishes[table] for table in tables]
            weights[canonical(entities)] += (
                restaurant(first, ALPHA)
                * restaurant(second, ALPHA)
                * restaurant(dishes, GAMMA)
                * heads_and_pronouns(entities, one + two)
                * kinds(entities[:3], one, 0.5, 30)
                * kinds(entities[3:], two, 0.5, 30)
            )
    assert_close(sampled(tmp_path, "hdp", [one, two])[1], weights)


def test_links_under_constraints(tmp_path):
    words = ["Ada", "she", "cat", "Ada", "it", "she"]
    sampler, frequencies = sampled(tmp_path, "full", [words])
    offered = {}
    for stage, anaphor, antecedent, weight, _ in zip(*sampler.options, strict=True):
        offered.setdefault((stage, anaphor), []).append((anaphor, antecedent, weight))
    assert {(2, 0, 2.0), (3, 0, 2.0)} <= {option for options in offered.values() for option in options}
    weights = Counter()
    for links in product(*offered.values()):
        entities = list(range(len(words)))
        for anaphor, antecedent, _ in links:
            entities = [entities[antecedent] if one == entities[anaphor] else one for one in entities]
        together = [
            (words[a], words[b]) for a, b in combinations(range(len(words)), 2) if entities[a] == entities[b]
        ]
        if ("she", "cat") not in together:
            weights[canonical(entities)] += (
                prod(weight for *_, weight in links)
                * genders(entities, list(map(GENDER.get, words)))
                * kinds(entities, words, 0.5, 30)
            )
    assert_close(frequencies, weights)
