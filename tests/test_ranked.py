"""The default model: what it keeps, what it learns about pronouns, and what it says."""

import json
import random

import pytest
import yaml
from support import ROOT, SHARED, chain_texts, conllu, needs_shared, resolved, run, write

from rulecoref.models import kernels

SYLLABLES = ["ba", "do", "ki", "lu", "me", "no", "pa", "ri", "su", "te"]
BAD = {
    "same_first_letter": (
        "both are nominal and prefix(anaphor.head.form, 1) == prefix(antecedent.head.form, 1)"
    ),
    "same_role": "anaphor.head.deprel == antecedent.head.deprel and sentence_distance == 1",
    "agreeing_neighbours": "both are nominal and mention_distance <= 2 and anaphor agrees with antecedent",
    "modifier": 'anaphor.head.deprel == "nmod" and anaphor.head.parent == antecedent.head',
}
# The made-up language shortens a noun to its first three syllables and an x.
CLIPPED = (
    'anaphor.head.form == prefix(antecedent.head.form, 6) + "x" and anaphor.head.form != antecedent.head.form'
)


def made_up_corpus(documents=30):
    """A pronoun stands for the object of the sentence before, although a modifier is nearer."""
    chance, sentences = random.Random(0), []

    def noun():
        features = (
            f"Definite=Ind|Gender={chance.choice(['Masc', 'Fem'])}|Number={chance.choice(['Sing', 'Plur'])}"
        )
        return "".join(chance.choices(SYLLABLES, k=5)), features

    for number in range(documents):
        sentences.append(f"# newdoc id = {number}")
        for _ in range(10):
            (subject, own), (thing, its), (modifier, other) = noun(), noun(), noun()
            pronoun = its.replace("Definite=Ind|", "") + "|Person=3|PronType=Prs"
            sentences += [
                f"{subject}/NOUN/2/nsubj/{own} saw/VERB/0/root {thing}/NOUN/2/obj/{its} "
                f"{modifier}/NOUN/3/nmod/{other}",
                f"ze/PRON/2/nsubj/{pronoun} fell/VERB/0/root",
                f"take/VERB/0/root {subject[:6]}x/NOUN/1/obl/{own}",
            ]
    return conllu(*sentences)


def learn(folder, corpus, relations, *options):
    file = write(folder / "relations.yaml", json.dumps({"relations": relations}))
    result = run(
        "learn", corpus, "--lang", "ud", "--relations", file, "-o", folder / "learned.json", *options
    )
    assert result.status == 0, result.err
    parameters = json.loads((folder / "learned.json").read_text())
    return {entry["name"]: entry for entry in parameters["relations"]}, parameters, result


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranked")
    trusted = {
        "trusted": {"when": BAD["modifier"] + ' and anaphor.head.form starts with "ba"', "trust": True}
    }
    return folder, *learn(
        folder, write(folder / "text.conllu", made_up_corpus()), BAD | {"clipped": CLIPPED} | trusted
    )


def options_of(folder):
    return "--lang", "ud", "--relations", folder / "relations.yaml", "--params", folder / "learned.json"


def test_only_relations_that_the_text_supports_are_kept(learned):
    _, entries, parameters, _ = learned
    assert {name: entries[name]["kept"] for name in (*BAD, "clipped", "trusted")} == dict.fromkeys(
        BAD, False
    ) | {"clipped": True, "trusted": True}
    assert entries["clipped"]["links"] == 300 and entries["clipped"]["estimate"] > 0.7
    scores = [entry["score"] for entry in parameters["relations"]]
    assert scores == sorted(scores, reverse=True)


def test_learn_gives_its_reasons(learned):
    lines = {line.split()[0]: line for line in learned[3].out.splitlines() if line}
    assert "NO" in lines["modifier"] and "constraints forbid 100%" in lines["modifier"]
    assert "yes" in lines["trusted"] and "trusted, although" in lines["trusted"]


def test_pronoun_preferences_come_from_agreement_alone(learned):
    noun = "NOUN/{}/Definite=Ind|Gender=Fem|Number=Sing".format
    text = conllu(
        f"kata/{noun('2/nsubj')} saw/VERB/0/root wola/{noun('2/obj')} hena/{noun('3/obl')}",
        "ze/PRON/2/nsubj/Gender=Fem|Number=Sing|Person=3|PronType=Prs fell/VERB/0/root",
    )
    assert chain_texts(resolved(learned[0], text, "--lang", "ud")[0]) == [["kata", "ze"]]
    assert chain_texts(resolved(learned[0], text, *options_of(learned[0]))[0]) == [["wola", "ze"]]


def test_a_rejected_relation_links_nothing_until_it_is_edited(learned, tmp_path):
    folder = learned[0]
    text = write(tmp_path / "two.conllu", conllu("kata/NOUN/0/root", "see/VERB/0/root kipu/NOUN/1/obj"))
    assert "Entity=(" not in run("resolve", text, *options_of(folder)).out
    edited = write(
        tmp_path / "edited.yaml",
        json.dumps({"relations": {"same_first_letter": "inherited and sentence_distance < 9"}}),
    )
    result = run("resolve", text, *options_of(folder), "--relations", edited)
    assert "relation:same_first_letter" in result.out
    assert "same_first_letter" in result.err and "rulecoref learn" in result.err


@pytest.mark.parametrize(
    ("merges", "chains"),
    [(False, [["Ada", "Ada"], ["Bo", "Bo"]]), (True, [["Ada", "Ada", "Bo", "Bo"]])],
)
def test_a_relation_that_merges_joins_mentions_that_are_already_linked(tmp_path, merges, chains):
    text = conllu(*(f"{name}/PROPN/2/nsubj fell/VERB/0/root" for name in ("Ada", "Ada", "Bo", "Bo")))
    late = {"when": 'anaphor.sentence == 4 and antecedent.head.form == "Ada"', "merges": merges}
    file = write(tmp_path / "late.yaml", json.dumps({"relations": {"late": late}}))
    assert chain_texts(resolved(tmp_path, text, "--lang", "ud", "--relations", file)[0]) == chains


@pytest.mark.parametrize("model", ["ranked", "informative"])
def test_compiled_inference_gives_the_same_bytes(learned, monkeypatch, model):
    command = "resolve", learned[0] / "text.conllu", *options_of(learned[0])[:4], "--model", model
    plain = run(*command).out
    monkeypatch.setattr(kernels, "STEPS_WORTH_COMPILING", 0)
    assert run(*command).out == plain and plain.count("relation:") > 200


def test_too_little_text_keeps_the_packs_parameters(tmp_path):
    entries, parameters, result = learn(
        tmp_path, write(tmp_path / "short.conllu", made_up_corpus(1)), {"clipped": CLIPPED}
    )
    shipped = json.loads((ROOT / "languages/ud/parameters/ranked.default.json").read_text())
    assert "Too little text" in result.err
    assert (
        parameters["relations"][:-1] == shipped["relations"] and parameters["pronouns"] == shipped["pronouns"]
    )
    assert entries["clipped"]["kept"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "learned.json:1: bad JSON"),
        ('{"format": 2, "relations": []}', "format"),
        ('{"format": 1, "relations": [{"name": "a"}]}', "required"),
    ],
)
def test_bad_parameters_are_refused(tmp_path, content, cause):
    text, parameters = (
        write(tmp_path / "a.conllu", made_up_corpus(1)),
        write(tmp_path / "learned.json", content),
    )
    result = run("resolve", text, "--lang", "ud", "--params", parameters)
    assert result.status == 2 and cause in result.err


@needs_shared
@pytest.mark.parametrize(
    ("corpus", "pack"),
    [("en_gum", ("en", "--scheme", "gum")), ("no_bokmaalnarc", ("ud",)), ("ru_rucor", ("ud",))],
)
def test_noise_is_rejected_on_real_text(tmp_path, corpus, pack):
    noise = yaml.safe_load((SHARED / "noise-relations.yaml").read_bytes())["relations"]
    entries, _, _ = learn(tmp_path, SHARED / "corpora" / corpus / "dev.conllu", noise, "--lang", *pack)
    assert [name for name in noise if entries[name]["kept"]] == []
    assert entries["apposition"]["kept"] and entries["acronym"]["kept"]
