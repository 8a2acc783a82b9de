"""`nlp.add_pipe("rulecoref")` in a real pipeline."""

import pickle

import pytest
from raw_support import MODELS, parser_of
from support import write

from rulecoref.errors import UserError

spacy = pytest.importorskip("spacy")
pytest.importorskip("rulecoref.parsers.spacy_component")

TEXTS = ["  Nora Lind  lost her keys.\n\n", "", "Hurry up!", "🦉 The farmer sold his goat.", " \n"]
EXPECTED = [
    {"coref_clusters_1": ["Nora Lind", "her"]},
    {},
    {},
    {"coref_clusters_1": ["The farmer", "his"]},
    {},
]


@pytest.fixture(scope="module")
def nlp():
    pytest.importorskip(MODELS["en"])
    nlp = spacy.load(MODELS["en"])
    nlp.add_pipe("rulecoref")
    return nlp


def groups(doc):
    return {key: [span.text for span in spans] for key, spans in doc.spans.items()}


def test_one_at_a_time_and_in_batches(nlp):
    assert [groups(nlp(text)) for text in TEXTS] == EXPECTED
    assert list(map(groups, nlp.pipe(TEXTS, batch_size=3))) == EXPECTED


def test_processes(nlp):
    assert list(map(groups, nlp.pipe(TEXTS, n_process=2, batch_size=2))) == EXPECTED


def test_saving(nlp, tmp_path):
    assert groups(spacy.tokens.Doc(nlp.vocab).from_bytes(nlp(TEXTS[0]).to_bytes())) == EXPECTED[0]
    nlp.to_disk(tmp_path)
    assert groups(spacy.load(tmp_path)(TEXTS[0])) == EXPECTED[0]
    restored = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert groups(restored(TEXTS[0])) == EXPECTED[0]
    component = pickle.loads(pickle.dumps(nlp.get_pipe("rulecoref")))
    assert groups(component(parser_of("en").nlp(TEXTS[0]))) == EXPECTED[0]


def test_only_its_own_spans_are_replaced(nlp):
    doc = parser_of("en").nlp(TEXTS[0])
    doc.spans["coref_clusters_7"] = doc.spans["mine"] = [doc[1:2]]
    assert groups(nlp.get_pipe("rulecoref")(doc)) == EXPECTED[0] | {"mine": ["Nora"]}


def test_split_antecedents(nlp):
    assert groups(nlp("Nora met Peter. They talked.")) == {"coref_splits_1": ["They", "Nora", "Peter"]}


def test_options(nlp):
    component = nlp.create_pipe("rulecoref", config={"singletons": True})
    assert ["a goat"] in groups(component(parser_of("en").nlp("Nora bought a goat."))).values()


def test_a_zero_has_no_span(nlp):
    doc = parser_of("es").nlp("Marta Ruiz llegó tarde. Perdió su maleta.")
    assert groups(nlp.create_pipe("rulecoref", config={"lang": "es"})(doc)) == {
        "coref_clusters_1": ["Marta Ruiz", "su"]
    }


def test_it_needs_a_parser():
    nlp = spacy.blank("en")
    nlp.add_pipe("rulecoref")
    with pytest.raises(UserError, match="needs a parser"):
        nlp("Nora lost her keys.")


def test_the_config_is_checked_and_unlearned_relations_are_noticed(tmp_path, caplog):
    with pytest.raises(UserError, match="--variant needs --model bayes"):
        spacy.blank("en").add_pipe("rulecoref", config={"variant": "dp"})
    mine = write(tmp_path / "mine.yaml", "relations:\n  replace: true\n  mine: {when: same_head}\n")
    spacy.blank("en").add_pipe("rulecoref", config={"relations": [str(mine)]})
    assert "mine. Run `rulecoref learn`" in caplog.text
