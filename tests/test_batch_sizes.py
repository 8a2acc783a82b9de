"""Rules run in different ways on a sentence, a page and a corpus, and the links are the same."""

import pytest
from support import ROOT, chain_texts, conllu, resolved, write

import rulecoref
from rulecoref.rules.cues import FEW_WORDS
from rulecoref.rules.joins import ENTITIES_LOOKED_AT, FEW_MENTIONS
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


def with_rules(tmp_path, rules):
    return "--lang", "ud", "--relations", write(tmp_path / "mine.yaml", rules)


@pytest.mark.parametrize("between", [ENTITIES_LOOKED_AT - 1, ENTITIES_LOOKED_AT])
def test_linking_looks_as_far_back_alone_as_in_a_corpus(tmp_path, between):
    options = with_rules(
        tmp_path,
        'relations: {mine: anaphor.head.form == "last" and antecedent.head.form != "last"}\n'
        'constraints: {mine: {never: anaphor.head.form == "last" and antecedent.head.form != "first"}}',
    )
    nouns = ["first", *(f"other{number}" for number in range(between)), "last"]
    document = conllu("# newdoc", *(f"{noun}/NOUN/0/root" for noun in nouns))
    alone = chain_texts(resolved(tmp_path, document, *options)[0])
    assert alone == ([["first", "last"]] if between < ENTITIES_LOOKED_AT else [])
    assert chain_texts(resolved(tmp_path, document * FEW_MENTIONS, *options)[0]) == alone


@pytest.mark.parametrize("depth", [7, 8, 9, 16, 17, 40])
def test_a_deep_word_has_all_its_ancestors_and_is_in_their_phrases(tmp_path, depth):
    options = with_rules(
        tmp_path,
        f"relations: {{mine: length(anaphor.head.ancestors) == {depth} "
        "and antecedent.head == last(anaphor.head.ancestors)}",
    )
    words = [f"w{level}/NOUN/{level}/{'obj' if level else 'root'}" for level in range(depth + 1)]
    (document,) = resolved(tmp_path, conllu(" ".join(words)), *options)
    assert chain_texts(document) == [[" ".join(f"w{level}" for level in range(depth + 1)), f"w{depth}"]]


@pytest.mark.parametrize("count", [255, 256, 257])
def test_an_attribute_may_have_more_cases_than_a_byte_can_number(tmp_path, count):
    cases = "".join(f'    - {{when: mention.head.form == "w{n}", value: {n}}}\n' for n in range(count))
    options = with_rules(
        tmp_path,
        f"attributes:\n  own:\n{cases}relations: {{mine: anaphor.own == antecedent.own + {count - 1}}}",
    )
    text = conllu(*(f"w{number}/NOUN/0/root" for number in (0, 1, count - 1, count)))
    assert chain_texts(resolved(tmp_path, text, *options)[0]) == [["w0", f"w{count - 1}"]]


def test_lone_sentences_of_one_length_differ_by_an_empty_node(tmp_path):
    options = with_rules(tmp_path, "relations: {mine: antecedent.head.next.next == anaphor.head}")
    plain = conllu("cats/NOUN/2/nsubj chase/VERB/0/root mice/NOUN/2/dep often/ADV/2/advmod")
    first, second, third = conllu("cats/NOUN/2/nsubj chase/VERB/0/root mice/NOUN/2/dep").splitlines()[:3]
    with_empty = "\n".join([first, "1.1\t_\t_\tVERB\t_\t_\t_\t_\t2:conj\t_", second, third, "", ""])
    for text in (plain, with_empty, plain):
        assert chain_texts(resolved(tmp_path, text, *options)[0]) == [["cats", "mice"]]


@pytest.mark.parametrize("count", [30, FEW_MENTIONS])
def test_loops_that_are_too_long_for_all_pairs_run_as_a_join(tmp_path, monkeypatch, count):
    monkeypatch.setattr("rulecoref.document.arrays.MAX_EXPANSION", 500)
    options = with_rules(
        tmp_path,
        "relations:\n  mine: any(w.form == antecedent.head.form for w in anaphor.words) "
        "and mention_distance == 1",
    )
    nouns = [*(f"w{number}" for number in range(count - 2)), "cat", "cat"]
    text = conllu(*(f"{noun}/NOUN/0/root" for noun in nouns))
    assert chain_texts(resolved(tmp_path, text, *options)[0]) == [["cat", "cat"]]
