"""Rules run in different ways on a sentence, a page and a corpus, and the links are the same."""

import pytest
from support import ROOT, conllu, resolved

import rulecoref
from rulecoref.rules.cues import FEW_WORDS
from rulecoref.rules.scope import FEW_ROWS


def short_documents(code):
    sentences = (ROOT / "languages" / code / "examples.conllu").read_text().strip().split("\n\n")
    return [
        f"# newdoc id = {start}\n" + "\n\n".join(sentences[start : start + 3]) + "\n\n"
        for start in range(0, len(sentences), 2)
    ]


@pytest.mark.parametrize("model", ["ranked", "informative", "bayes"])
@pytest.mark.parametrize("code", ["en", "es"])
def test_a_document_has_the_same_links_alone_and_in_a_corpus(tmp_path, code, model):
    documents, options = short_documents(code), ("--lang", code, "--model", model)
    page = "".join(documents)
    corpus = page * (FEW_ROWS * 8 // page.count("\n"))
    alone = [resolved(tmp_path, document, *options)[0] for document in documents]
    assert sum(bool(document["chains"]) for document in alone) > 1
    assert resolved(tmp_path, page, *options) == alone
    assert resolved(tmp_path, corpus, *options)[: len(alone)] == alone


def test_the_last_word_that_a_byte_can_name_is_not_taken_for_a_missing_one(tmp_path):
    rules, path = tmp_path / "mine.yaml", tmp_path / "story.conllu"
    rules.write_text('constraints: {mine: {never: anaphor.head.next.upos == "PRON"}}')
    resolver = rulecoref.load("en", relations=[rules])
    ending = "Nora/PROPN/2/nsubj blamed/VERB/0/root herself/PRON/2/obj"
    # The second time, the words are indexed for the rules that ran the first time.
    for count in 2 * list(range(FEW_WORDS - 1, FEW_WORDS + 3)):
        path.write_text(conllu(*["Yes/INTJ/0/root"] * (count - 3), ending))
        (document,) = resolver.read(path)
        assert [[one.text for one in chain.mentions] for chain in document.chains] == [["Nora", "herself"]]
