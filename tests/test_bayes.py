"""The Bayesian model through the commands. The parses are model-written."""

import json

import pytest
from support import chain_texts, conllu, resolved, run, write

from rulecoref.models import kernels
from rulecoref.models.bayes.variants import VARIANTS

BAYES = ("--lang", "en", "--model", "bayes")
AS_MARKED = ("--scheme", "ace", "--mentions", "gold")
SING, A = "Number=Sing", "Definite=Ind|PronType=Art"
HE = "Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs"
SHE = HE.replace("Masc", "Fem")


def marked(text, spans):
    """The CoNLL-U with a gold mention, of an entity of its own, for each (sentence, first, last)."""
    sentences = [[line.split("\t") for line in block.splitlines()] for block in text.strip().split("\n\n")]
    for number, (sentence, first, last) in enumerate(spans):
        for place, bracket in ((first, f"(e{number}"), (last, ")" if first == last else f"e{number})")):
            word = sentences[sentence][place - 1]
            word[9] = ("Entity=" if word[9] == "_" else word[9]) + bracket
    return "".join("\n".join(map("\t".join, words)) + "\n\n" for words in sentences)


COMPANY = marked(
    conllu(
        f"Halvern/PROPN/2/compound/{SING} Marine/PROPN/13/nsubj/{SING} ,/PUNCT/8/punct "
        f"whose/PRON/5/nmod:poss/Poss=Yes|PronType=Rel yard/NOUN/8/nsubj/{SING} is/AUX/8/cop//be "
        f"in/ADP/8/case Norway/PROPN/2/acl:relcl/{SING} ,/PUNCT/8/punct is/AUX/13/cop//be a/DET/13/det/{A} "
        f"small/ADJ/13/amod firm/NOUN/0/root/{SING} ./PUNCT/13/punct",
        f"This/DET/2/det/{SING}|PronType=Dem ferry/NOUN/12/nsubj/{SING} ,/PUNCT/6/punct "
        "which/PRON/6/nsubj/PronType=Rel will/AUX/6/aux sail/VERB/2/acl:relcl from/ADP/8/case "
        f"Oban/PROPN/6/obl/{SING} to/ADP/10/case Mull/PROPN/6/obl/{SING} ,/PUNCT/6/punct floats/VERB/0/root "
        "./PUNCT/12/punct",
    ),
    [(0, 1, 2), (0, 4, 4), (0, 5, 5), (0, 8, 8), (0, 11, 13), (1, 1, 2), (1, 4, 4), (1, 8, 8), (1, 10, 10)],
)


def does(subject, verb="slept"):
    tag, features = {"He": ("PRON", HE), "She": ("PRON", SHE)}.get(subject, ("PROPN", SING))
    return f"{subject}/{tag}/2/nsubj/{features} {verb}/VERB/0/root ./PUNCT/2/punct"


def story(name, *subjects):
    return conllu(f"# newdoc id = {name}", *map(does, subjects))


STORY = story("one", "Mary", "She", "John", "He", "Mary", "She", "He", "Paris", "John")


def overlay(folder, section):
    return "--relations", write(folder / "priors.yaml", f"bayes:\n{section}\n")


@pytest.mark.parametrize(
    ("variant", "chains"),
    [
        ("dp", []),
        ("salience", [["Halvern Marine", "whose"], ["This ferry", "which"]]),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_salience_gives_relative_pronouns_their_nouns(tmp_path, variant, chains, seed):
    [document] = resolved(tmp_path, COMPANY, *BAYES, *AS_MARKED, "--variant", variant, "--seed", seed)
    assert chain_texts(document) == chains


def test_full_joins_a_name_and_its_description(tmp_path):
    [document] = resolved(tmp_path, COMPANY, *BAYES, *AS_MARKED)
    assert chain_texts(document) == [["Halvern Marine", "whose", "a small firm"], ["This ferry", "which"]]


def test_full_keeps_to_agreement(tmp_path):
    [document] = resolved(tmp_path, STORY, *BAYES)
    assert chain_texts(document) == [["Mary", "She", "Mary", "She"], ["John", "He", "He", "John"]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_link_has_a_relation_and_a_share_of_the_samples(tmp_path, variant):
    options = overlay(tmp_path, "  sampling: {samples: 20, published_samples: 20}")
    [document] = resolved(tmp_path, STORY, *BAYES, "--variant", variant, *options)
    links = [mention for chain in document["chains"] for mention in chain["mentions"][1:]]
    assert links
    for link in links:
        assert link["relation"]
        assert round(link["confidence"] * 20, 6) in range(1, 21)


@pytest.mark.parametrize("variant", VARIANTS)
def test_python_and_numba_give_the_same_bytes(tmp_path, monkeypatch, variant):
    found = []
    for threshold in (float("inf"), 0):
        monkeypatch.setattr(kernels, "STEPS_WORTH_COMPILING", threshold)
        found.append(
            resolved(tmp_path, STORY + story("two", "John", "He", "Tom", "He"), *BAYES, "--variant", variant)
        )
    assert found[0] == found[1]


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "hdp"])
def test_a_document_does_not_depend_on_its_neighbours(tmp_path, variant):
    text = story("two", "John", "Tom", "He", "Paris", "He", "Mary", "She")
    empty = conllu("# newdoc id = none", "Hello/INTJ/0/root")
    options = *BAYES, "--variant", variant
    assert resolved(tmp_path, STORY + empty + text, *options)[2:] == resolved(tmp_path, text, *options)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("text", ["Hello/INTJ/0/root", does("John"), does("He")])
def test_text_with_nothing_to_link(tmp_path, variant, text):
    assert resolved(tmp_path, conllu(text), *BAYES, "--variant", variant, "--learn")[0]["chains"] == []


def test_a_pronouns_prior_changes_a_link(tmp_path):
    text, options = story("s", "Robin", "He", "She"), (*BAYES, "--variant", "salience")
    strict = "  properties: {gender: {concentration: 1e-6}}\n  pronoun_heads: {mismatch: 1e-6}\n"
    [before] = resolved(tmp_path, text, *options, *overlay(tmp_path, strict))
    [after] = resolved(
        tmp_path,
        text,
        *options,
        *overlay(tmp_path, strict + "  pronouns: {she: {gender: {Fem: 1, Masc: 1}}}"),
    )
    assert chain_texts(before) == [["Robin", "He"]]
    assert chain_texts(after) == [["Robin", "He", "She"]]


def test_a_pack_can_add_a_property_and_drop_the_others(tmp_path):
    text = conllu(
        does("Robin"), does("He"), "I/PRON/2/nsubj/Number=Sing|Person=1|PronType=Prs slept/VERB/0/root"
    )
    found = []
    for properties in ("", ", person: {values: [1, 2, 3], concentration: 1e-6}"):
        section = f"  properties: {{replace: true{properties}}}\n  pronoun_heads: {{mismatch: 1e-6}}"
        found += map(
            chain_texts,
            resolved(tmp_path, text, *BAYES, "--variant", "salience", *overlay(tmp_path, section)),
        )
    assert found == [[["Robin", "He", "I"]], [["Robin", "He"]]]


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("entities: {concentration: -1}", "entities.concentration"),
        ("entities: {count: 0}", "entities.count"),
        ("heads: {concentration: none}", "has to be a number"),
        ("salience: {decay: 1.5}", "salience.decay"),
        ("salience: {unmentioned: {pronoun: -2}}", "unmentioned.pronoun"),
        ("salience: {buckets: {near: {rank: 2}}}", "same rank"),
        ("salience: {buckets: {replace: true, near: {rank: 2}}}", "rank 1"),
        ("pronouns: {he: {gender: {Masc: -1}}}", "gender.Masc"),
        ("pronouns: {he: {gender: {Mask: 1}}}", "Did you mean 'Masc'"),
        ("pronouns: {he: {gendre: {Masc: 1}}}", "Did you mean 'gender'"),
        ("pronouns: {he: {gender: {Masc: 0}}}", "above 0"),
        ("properties: {gender: {values: [Masc, Female]}}", "no value 'Female'"),
        ("properties: {colour: {values: [Red]}}", "needs a 'value'"),
        ("properties: {colour: {concentration: 1}}", "'values'"),
        ('properties: {type: {value: "PRES"}}', "Did you mean 'PERS'"),
        ("mentions: {head: mention.head}", "expected text"),
    ],
)
def test_an_impossible_prior_is_refused_with_its_place(tmp_path, section, message):
    options = overlay(tmp_path, f"  sampling: {{rounds: 1}}\n  {section}")
    result = run("resolve", write(tmp_path / "in.conllu", STORY), *BAYES, *options)
    assert result.status == 2
    assert "priors.yaml:3:" in result.err
    assert message in result.err


def test_an_unknown_variant_is_refused_with_the_valid_ones(tmp_path):
    result = run("resolve", write(tmp_path / "in.conllu", STORY), *BAYES, "--variant", "best")
    assert result.status == 2
    assert "finite, dp, pronoun, salience, hdp, full" in result.err


@pytest.mark.parametrize("variant", ["salience", "full"])
def test_resolve_reuses_what_learn_saved(tmp_path, variant):
    saved = tmp_path / "learned.json"
    result = run("learn", write(tmp_path / "in.conllu", STORY), *BAYES, "--variant", variant, "-o", saved)
    assert result.status == 0
    assert all(word in result.out for word in ("log-likelihood", "salience", "nominal", "top"))
    counts = json.loads(saved.read_text())["bayes"]["salience"]
    assert sum(row.get("pronoun", 0) for row in counts.values()) == pytest.approx(4, abs=1)
    assert "mary" not in saved.read_text().lower()
    learned = resolved(tmp_path, STORY, *BAYES, "--variant", variant, "--learn")
    assert resolved(tmp_path, STORY, *BAYES, "--params", saved) == learned


def test_learned_counts_change_links(tmp_path):
    learned = {"variant": "salience", "salience": {"none": {"pronoun": 10_000}, "top": {"proper": 10_000}}}
    learned |= {"pronoun_heads": {}, "log_likelihood": []}
    saved = write(tmp_path / "p.json", json.dumps({"format": 1, "relations": [], "bayes": learned}))
    text = story("s", "John", "He")
    assert resolved(tmp_path, text, *BAYES, "--variant", "salience")[0]["chains"]
    assert not resolved(tmp_path, text, *BAYES, "--params", saved)[0]["chains"]


def named(*words):
    rest = " ".join(f"{word}/PROPN/1/flat/{SING}" for word in words[1:])
    return f"{words[0]}/PROPN/{len(words) + 1}/nsubj/{SING} {rest} won/VERB/0/root"


@pytest.mark.parametrize("model", ["ranked", "bayes"])
def test_chains_of_one_entity_share_an_id_across_files(tmp_path, model):
    texts = {
        "a": [named("Mary", "Okoro"), named("Britain"), named("John"), named("World", "Chess", "Federation")],
        "b": [named("Mary", "Jane", "Okoro"), named("UK"), named("John"), named("WCF")],
    }
    files = [write(tmp_path / f"{name}.conllu", conllu(*sentences)) for name, sentences in texts.items()]
    result = run(
        "resolve",
        *files,
        "--lang",
        "en",
        "--model",
        model,
        "--singletons",
        "--cross-document",
        "--to",
        "json",
    )
    first, second = (
        [chain["entity"] for chain in json.loads(line)["chains"]] for line in result.out.splitlines()
    )
    assert first == ["mary_okoro", "united_kingdom", "a#3", "world_chess_federation"]
    assert second == ["mary_okoro", "united_kingdom", "b#3", "world_chess_federation"]
