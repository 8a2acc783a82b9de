"""The Python API on parsed files. Raw text and Stanza's documents are in test_stanza.py."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from stories import BAD_STORY, stories
from support import ROOT, run, write

import rulecoref
from rulecoref import inputs
from rulecoref.options import Keywords, Options


@pytest.fixture
def corpus(tmp_path):
    return write(tmp_path / "stories.conllu", stories(4))


def imported_by(code):
    script = f"import sys, rulecoref; {code}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT).split())


def test_heavy_libraries_are_imported_only_when_needed(corpus):
    assert "numpy" not in imported_by("pass")
    loaded = imported_by(f"list(rulecoref.load('en').read({str(corpus)!r}))")
    assert "numpy" in loaded and not loaded & {"stanza", "spacy", "torch", "dask", "numba"}


def test_reading_gives_what_the_command_writes(corpus):
    documents = list(rulecoref.load("en", singletons=True).read(corpus))
    written = run("resolve", corpus, "--lang", "en", "--singletons", "--to", "json").out
    assert [document.to_dict() for document in documents] == list(map(json.loads, written.splitlines()))
    assert [mention.text for mention in documents[0].chains[0].mentions] == ["Mary Holt", "She", "Mary Holt"]


def test_reading_streams(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "BATCH_BYTES", 1)
    documents = rulecoref.load("en").read(write(tmp_path / "a.conllu", stories(1) + BAD_STORY))
    assert next(documents).id == "story0"
    with pytest.raises(rulecoref.UserError, match="out of range"):
        next(documents)


def test_learn_write_and_score(tmp_path, corpus):
    saved, first, second = tmp_path / "params.json", tmp_path / "a.conllu", tmp_path / "b.jsonlines"
    parameters = rulecoref.learn(corpus, "en", saved, model="informative")
    assert json.loads(saved.read_text()) == parameters
    assert rulecoref.load("en", model="informative", params=parameters).write(corpus, first) == 0
    rulecoref.load("en", model="informative", params=saved).write([corpus], second)
    assert rulecoref.score(first, second)["conll"] == 100


@pytest.mark.parametrize("model", ["ranked", "informative", "bayes"])
def test_threads_share_a_pickled_resolver(corpus, model):
    resolver = rulecoref.load("en", model=model)
    expected, copy = list(resolver.read(corpus)), pickle.loads(pickle.dumps(resolver))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda path: list(copy.read(path)), [corpus] * 8)) == [expected] * 8


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: rulecoref.load("en", singeltons=True), "Did you mean 'singletons'"),
        (lambda: rulecoref.load("en", learn=True, params="a.json"), "Choose one"),
        (lambda: rulecoref.load("en", params={"model": "bayes"}), "for the model ranked"),
        (lambda: rulecoref.load("en")(b"Bytes."), "not bytes"),
        (lambda: rulecoref.load()("Which language?"), "language is not given"),
        (lambda: list(rulecoref.load("en").pipe("One text.")), "Put it in a list"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(rulecoref.UserError, match=message):
        call()


def test_every_option_is_a_typed_keyword():
    assert list(Keywords.__annotations__) == list(vars(Options()))
    assert all(getattr(rulecoref, name) for name in rulecoref.__all__)
