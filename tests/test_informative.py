"""The equations of Moosavi & Strube (2014), on cases small enough for paper."""

import json
import math

import pytest
from support import SHARED, needs_shared, resolved, run, write

from rulecoref.models.informativeness import PairCounts, informativeness

# Each mention is a word such as `a1x`. A relation compares one of its letters.
RELATIONS = """
classes:
  coded: mention.head.form matches "[a-z][0-9][a-z]"
relations:
  letter: both are coded and prefix(anaphor.head.form, 1) == prefix(antecedent.head.form, 1)
  ending: both are coded and suffix(anaphor.head.form, 1) == suffix(antecedent.head.form, 1)
mentions:
  singleton: mention.head.form contains "0"
"""


def document(words, genre="plain"):
    sentences = (f"1\t{word}\t{word}\tPROPN\t_\t_\t0\troot\t_\t_\n\n" for word in words.split())
    return f"# newdoc\n# meta::genre = {genre}\n" + "".join(sentences)


def options(folder, relations=RELATIONS):
    return "--lang", "ud", "--relations", write(folder / "coded.yaml", relations), "--model", "informative"


def infer(folder, words, order, relations=RELATIONS):
    fixed = "--learn", "--start", order, "--iterations", "0"
    (found,) = resolved(folder, document(words), *options(folder, relations), *fixed)
    return [" ".join(mention["text"] for mention in chain["mentions"]) for chain in found["chains"]], found


def test_a_tie_goes_to_the_more_informative_relation(tmp_path):
    # Both entities have probability 1, so equation 5 decides.
    assert infer(tmp_path, "a1x b2y a3y", "letter,ending")[0] == ["a1x a3y"]
    assert infer(tmp_path, "a1x b2y a3y", "ending,letter")[0] == ["b2y a3y"]


def test_the_likelier_entity_beats_the_better_relation(tmp_path):
    # The filter keeps a0p and a0q apart, so `letter` gives each 1/2, and `ending` gives b1y 1.
    assert infer(tmp_path, "a0p a0q b1y a2y", "letter,ending")[0] == ["b1y a2y"]


def test_probability_is_the_share_of_related_mentions(tmp_path):
    # Equation 3: the entity of a1p has two of the three mentions that begin with a.
    apart = (
        RELATIONS + 'constraints:\n  apart: anaphor.head.form == "a3q" and antecedent.head.form == "a1p"\n'
    )
    chains, found = infer(tmp_path, "a1p a2p a3q a4z", "letter,ending", apart)
    assert chains == ["a1p a2p a4z"]
    assert found["chains"][0]["mentions"][2]["confidence"] == 0.67


def test_a_half_joins_and_a_third_does_not(tmp_path):
    assert infer(tmp_path, "a0p a0q a1z", "letter,ending")[0] == ["a0q a1z"]
    assert infer(tmp_path, "a0p a0q a0r a1z", "letter,ending")[0] == []


def test_only_an_entitys_best_relation_speaks_for_it(tmp_path):
    # Equation 2: a0z also has the only `ending`, but `letter` ranks higher and gives it 1/3.
    assert infer(tmp_path, "a0p a0q a0z a1z", "letter,ending")[0] == []
    assert infer(tmp_path, "a0p a0q a0z a1z", "ending,letter")[0] == ["a0z a1z"]


def test_the_singleton_filter_needs_both_mentions(tmp_path):
    assert infer(tmp_path, "a0p a0q", "letter")[0] == []
    assert infer(tmp_path, "a0p a1q", "letter")[0] == ["a0p a1q"]


def test_the_score_is_one_sided_g_squared():
    # 8 of 10 related pairs corefer, and 2 of the 90 others.
    cells = [(8, 1), (2, 9), (2, 9), (88, 81)]
    expected = 2 * sum(seen * math.log(seen / chance) for seen, chance in cells)
    assert informativeness(PairCounts(8, 10, 10, 100)) == pytest.approx(expected)
    assert informativeness(PairCounts(0, 50, 40, 100)) == 0
    assert informativeness(PairCounts(0, 0, 10, 100)) == 0


def kept(entries):
    return [entry["name"] for entry in entries if entry["kept"] and entry["name"] in ("letter", "ending")]


def learned(folder, text, *more):
    result = run(
        "learn", write(folder / "text.conllu", text), *options(folder), "-o", folder / "p.json", *more
    )
    assert result.status == 0, result.err
    return json.loads((folder / "p.json").read_text()), result.out


def test_learning_counts_pairs_within_documents_and_cuts_at_15(tmp_path):
    # Each document has 6 pairs, and `letter` holds for just the 2 that corefer.
    parameters, printed = learned(tmp_path, document("a1p b1q a2r b2s") * 2)
    best = parameters["relations"][0]
    assert (best["name"], best["kept"]) == ("letter", True)
    assert best["score"] == pytest.approx(-2 * (4 * math.log(1 / 3) + 8 * math.log(2 / 3)), abs=0.01)
    assert "letter" in printed.splitlines()[1]
    assert kept(learned(tmp_path, document("a1p b1q a2r b2s"))[0]["relations"]) == []


def test_each_genre_gets_its_own_ranking(tmp_path):
    text = document("a1p b1q a2r b2s", "news") * 3 + document("a1p b1q c2p d2q", "verse") * 3
    parameters, _ = learned(tmp_path, text, "--by-genre")
    assert {genre: kept(entries) for genre, entries in parameters["genres"].items()} == {
        "news": ["letter"],
        "verse": ["ending"],
    }
    news, verse = resolved(
        tmp_path,
        document("a1p a2q", "news") + document("a1p a2q", "verse"),
        *options(tmp_path),
        "--params",
        tmp_path / "p.json",
    )
    assert (len(news["chains"]), len(verse["chains"])) == (1, 0)


def test_an_unknown_relation_cannot_start_the_ranking(tmp_path):
    result = run(
        "learn",
        write(tmp_path / "a.conllu", document("a1p")),
        *options(tmp_path),
        "--start",
        "leter",
        "-o",
        tmp_path / "p.json",
    )
    assert result.status == 2 and "'letter'" in result.err


@needs_shared
def test_em_reaches_one_ranking_from_any_start(tmp_path):
    def ranking(*start):
        arguments = "--lang", "en", "--scheme", "gum", "--model", "informative", "-o", tmp_path / "p.json"
        assert run("learn", SHARED / "corpora/en_gum/dev.conllu", *arguments, *start).status == 0
        return [entry["name"] for entry in json.loads((tmp_path / "p.json").read_text())["relations"]]

    first = ranking("--seed", "1")
    assert ranking("--seed", "2") == first == ranking("--start", ",".join(reversed(first)))
