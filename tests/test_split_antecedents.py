"""One mention for several entities, as in "Ann met Bo. They left"."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import chain_texts, conllu, resolved, run, write

THEY = "PRON/2/nsubj/Number=Plur|Person=3|PronType=Prs"
MET = "Nora/PROPN/2/nsubj/Number=Sing met/VERB/0/root Peter/PROPN/2/obj/Number=Sing"
LEFT = f"They/{THEY} left/VERB/0/root"


def splits(document):
    return [
        [mention["text"] for mention in (split["anaphor"], *split["parts"])]
        for split in document.get("split_antecedents", [])
    ]


def alone(name):
    return f"{name}/PROPN/2/nsubj/Number=Sing came/VERB/0/root"


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ([MET, LEFT], [["They", "Nora", "Peter"]]),
        ([alone("Nora"), alone("Peter"), LEFT], [["They", "Nora", "Peter"]]),
        ([alone("Mary"), MET, LEFT], [["They", "Nora", "Peter"]]),
        ([alone("Nora"), alone("Nora"), LEFT], []),
        ([MET, "# newdoc id = next", LEFT], []),
        ([alone("Nora") + " Emma/PROPN/4/nmod:poss/Number=Sing way/NOUN/2/obl/Number=Sing", LEFT], []),
        (["Nora/PROPN/4/nsubj and/CCONJ/3/cc Peter/PROPN/1/conj came/VERB/0/root", LEFT], []),
    ],
)
def test_which_mentions_are_parts(tmp_path, sentences, expected):
    assert splits(resolved(tmp_path, conllu(*sentences), "--lang", "en")[-1]) == expected


def test_json_chains_still_have_two_mentions(tmp_path):
    (document,) = resolved(tmp_path, conllu(MET, LEFT, LEFT), "--lang", "en")
    assert chain_texts(document) == [["They", "They"]]
    assert document["split_antecedents"][0]["parts"][1] == {
        "text": "Peter",
        "start": 9,
        "end": 14,
        "head": [9, 14],
    }


def test_a_split_replaces_a_poor_link(tmp_path):
    relations = """
relations:
  poor: {when: 'anaphor.head.lower == "they" and antecedent.head.lower == "rains"', trust: true}
"""
    rains = "Rains/NOUN/2/nsubj/Number=Plur/rain fell/VERB/0/root"
    options = ("--lang", "en", "--relations", write(tmp_path / "poor.yaml", relations))
    (document,) = resolved(tmp_path, conllu(rains, MET, LEFT), *options)
    assert (chain_texts(document), splits(document)) == ([], [["They", "Nora", "Peter"]])


def test_conllu_is_valid_and_has_the_parts(tmp_path):
    validator = Path(sys.executable).with_name("udvalidate")
    if not validator.exists():
        pytest.skip("udtools is not installed")
    lines = []
    for number, sentence in enumerate([alone("Peter"), MET, LEFT] * 2):
        lines += [f"# newdoc id = d{number}"] * (number % 3 == 0)
        lines += [f"# sent_id = {number}", f"# text = {re.sub(r'/[^ ]*', '', sentence)}", sentence]
    output = tmp_path / "out.conllu"
    assert (
        run("resolve", write(tmp_path / "in.conllu", conllu(*lines)), "--lang", "en", "-o", output).status
        == 0
    )
    text = output.read_text()
    assert re.findall(r"\t(\w+)\t.*\tEntity=\((d2e\d)", text) == [
        ("Peter", "d2e1"),
        ("Nora", "d2e2"),
        ("Peter", "d2e1"),
        ("They", "d2e3"),
    ]
    assert re.findall(r"SplitAnte=.*", text) == [
        "SplitAnte=d1e2<d1e3,d1e1<d1e3",
        "SplitAnte=d2e2<d2e3,d2e1<d2e3",
    ]
    checked = subprocess.run(
        [validator, "--lang", "ud", "--level", "2", "--coref", output], capture_output=True
    )
    assert checked.returncode == 0, checked.stderr.decode()
