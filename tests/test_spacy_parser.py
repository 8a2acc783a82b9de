"""Raw text through spaCy's real models: offsets, sentences, and trees rebuilt into UD."""

import json
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from raw_support import MODELS, engine_of, parser_of, prepared, resolution_of
from support import ROOT, SHARED, chain_texts, needs_shared, run, write

import rulecoref
from rulecoref.errors import UserError
from rulecoref.formats.rewritten import rewritten_texts
from rulecoref.parsers import spacy_parser
from rulecoref.parsers.source import source_document
from rulecoref.parsers.spacy_parser import SpacyParser


def arcs(text, lang="en"):
    corpus = prepared(text, lang).parsed
    forms, deprels = (corpus.strings.decode(corpus.columns[name]) for name in ("form", "deprel"))
    heads = [[*forms, ""][parent] for parent in corpus.parent]
    return {f"{deprel}({head},{form})" for deprel, head, form in zip(deprels, heads, forms, strict=True)}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "The cat from the farm slept on a mat.", "nmod(cat,farm) case(farm,from) obl(slept,mat)"),
        ("en", "He jumped out of the boat.", "obl(jumped,boat) case(boat,out) case(boat,of)"),
        ("en", "My uncle is a pilot.", "root(,pilot) cop(pilot,is) nsubj(pilot,uncle) nmod:poss(uncle,My)"),
        ("en", "She is in Oslo.", "root(,Oslo) cop(Oslo,is) case(Oslo,in)"),
        ("en", "There is a problem.", "root(,is) expl(is,There) nsubj(is,problem)"),
        ("en", "It is hard to sleep.", "expl(hard,It) csubj(hard,sleep)"),
        ("en", "We met Dr. Paula Anne Weston.", "obj(met,Paula) flat(Paula,Weston) nmod:desc(Paula,Dr.)"),
        ("en", "I bought pears, figs and plums.", "conj(pears,figs) conj(pears,plums) cc(plums,and)"),
        ("en", "The man who called has left.", "acl:relcl(man,called) nsubj(called,who)"),
        ("en", "They didn’t let him go.", "advmod(let,n’t) obj(let,him) xcomp(let,go)"),
        ("en", '"Sit down, Tom," said Nora.', "vocative(Sit,Tom) nsubj(said,Nora)"),
        ("de", "Eva Kern hat im Garten gelesen.", "nsubj(gelesen,Eva) flat(Eva,Kern) obl(gelesen,Garten)"),
        ("de", "Sein Bruder ist ein Arzt.", "root(,Arzt) cop(Arzt,ist) det:poss(Bruder,Sein)"),
        ("de", "Wir kaufen Brot, Käse und Wein.", "conj(Brot,Käse) conj(Brot,Wein) cc(Wein,und)"),
        ("es", "Le dio un libro.", "iobj(dio,Le)"),
        ("fr", "Il a perdu son chapeau.", "nsubj(perdu,Il)"),
    ],
)
def test_trees_are_ud(lang, text, expected):
    assert set(expected.split()) <= arcs(text, lang)


def sentences(text):
    parse = parser_of("en").parse_texts([text])[0]
    starts = [parse.offsets[word][0] for word in parse.sentence_starts]
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Harbour news", "\r\n\r\n", "the ferry is late"],
        ["Minutes", "\n", "The board met on Monday and then spoke at length with\nMaria about the new roof."],
        ['"Is it far?" asked Nora.', " ", '"Not very."', " ", '"Good."'],
        ["We won. 🎉", "\n\n", "🎉 Nora sang."],
    ],
)
def test_sentences_follow_layout_and_quotation_marks(expected):
    assert sentences("".join(expected)) == expected[::2]


PIECES = {
    "en": ["Nora Lind", "she", "her dog", "didn’t", "he's", "saw", "cannot", "it"],
    "es": ["Marta", "del rey", "dárselo", "ella", "vio", "al niño", "su"],
}
NOISE = ["👩‍🔬", "🦉", "𝟟", "e\u0301", ".", '"', "\ufeff", "\x00", "_", "#", "\ud83d"]
SPACES = [" ", " ", "  ", "\r\n", "\r\n\r\n", "\t", "\u00a0", "\u2028", ""]


@pytest.mark.parametrize("lang", PIECES)
@settings(max_examples=60)
@given(data=st.data())
def test_offsets_give_each_mention_and_word(lang, data):
    pairs = st.tuples(st.sampled_from(PIECES[lang] * 2 + NOISE), st.sampled_from(SPACES))
    text = "".join(map("".join, data.draw(st.lists(pairs, max_size=25))))
    parse = parser_of(lang).parse_texts([text])[0]
    assert [text[start:end] for start, end in parse.offsets] == parse.forms
    resolution = resolution_of(text, lang)
    (document,) = resolution.documents()
    assert document.text == text
    starts, ends = {start for start, _ in parse.offsets}, {end for _, end in parse.offsets}
    for mention in (mention for chain in document.chains for mention in chain.mentions):
        assert text[mention.start : mention.end] == mention.text == mention.text.strip()
        assert mention.start <= mention.head[0] <= mention.head[1] <= mention.end
        assert not mention.text or (mention.start in starts and mention.end in ends)


def test_the_command_reads_raw_text(tmp_path):
    parser_of("en")
    text = "🦉 Nora  Lind lost\r\nher keys. 😀\r\n"
    result = run(
        "resolve", write(tmp_path / "a.txt", text), "--lang", "en", "--parser", "spacy", "--to", "json"
    )
    assert json.loads(result.out)["text"] == text
    assert chain_texts(json.loads(result.out)) == [["Nora  Lind", "her"]]


def test_accents_saved_as_separate_marks_change_no_word_and_no_chain():
    parser_of("en")
    resolver, text = rulecoref.load("en", parser="spacy"), "Zoë Lind\r\nsold her café. The café was old."
    composed, decomposed = resolver(text), resolver(unicodedata.normalize("NFD", text))
    assert ["her café", "The café"] in chain_texts(composed.to_dict())
    assert chain_texts(decomposed.to_dict()) == [
        [unicodedata.normalize("NFD", mention) for mention in chain]
        for chain in chain_texts(composed.to_dict())
    ]


def test_a_long_text_is_parsed_in_pieces(monkeypatch):
    monkeypatch.setattr(spacy_parser, "MAX_PIECE_TOKENS", 20)
    monkeypatch.setattr(parser_of("en").nlp, "max_length", 100)
    assert sentences("Nora fed her goat today. " * 30) == ["Nora fed her goat today."] * 30
    assert len(parser_of("en").parse_texts(["goat " * 70])[0].forms) == 70


def test_given_tokens_and_sentences_are_kept():
    given = [["Nora", "can't", "swim"], ["She", "sank", ".", "Twice", "."]]
    kept, split, empty = parser_of("en").parse_tokens([given, [["I", "left", ".", "She", "stayed", "."]], []])
    assert (kept.forms, kept.sentence_starts) == (given[0] + given[1], [0, 3])
    assert (split.sentence_starts, empty.forms) == ([0, 3], [])


def test_a_users_doc_with_white_space_tokens():
    doc = parser_of("en").nlp("  Nora Lind  lost her keys.\n\n")
    engine = engine_of("en")
    batch = engine.prepare([source_document(SpacyParser("en").convert(doc))])
    assert chain_texts(engine.resolve(batch).documents()[0].to_dict()) == [["Nora Lind", "her"]]
    with pytest.raises(UserError, match="no trees"):
        SpacyParser("en").convert(parser_of("en").nlp.make_doc("Not parsed."))


@pytest.mark.parametrize(
    ("language", "model", "message"),
    [
        ("hr", None, "python -m spacy download hr_core_news_md"),
        ("en", "en_core_web_absent", "python -m spacy download en_core_web_absent"),
        ("de", MODELS["en"], "is for 'en', not 'de'"),
        ("en", "blank:en", "no dependency parser"),
        ("ud", None, "--parser spacy:MODEL"),
    ],
)
def test_a_missing_or_wrong_model(language, model, message):
    parser_of("en")
    with pytest.raises(UserError, match=message):
        SpacyParser(language, model).parse_texts(["Hello."])


def test_a_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(UserError, match=r"pip install 'rulecoref\[spacy\]'"):
        SpacyParser("en").parse_texts(["Hello."])
    with pytest.raises(UserError, match=r"pip install 'rulecoref\[spacy\]'"):
        SpacyParser("en").parse_tokens([[["Hello"]]])


CASES = json.loads((SHARED / "cases/cases.json").read_bytes()) if SHARED.is_dir() else []


@needs_shared
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_cases(case, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from cases import faults_of, plain_text

    resolution = resolution_of(plain_text(case), case["lang"])
    assert faults_of(case, resolution.documents()[0], rewritten_texts(resolution)[0]) == []


def test_a_pack_on_the_base_pack_borrows_its_languages_rules_for_trees(tmp_path):
    parser_of("en")
    pack = write(tmp_path / "pack" / "pack.yaml", "format: 1\nlanguage: en\nextends: ud\n").parent
    text = write(tmp_path / "a.txt", "The cat sat on the mat.")
    own, shipped = (run("annotate", text, "--lang", lang, "--parser", "spacy").out for lang in (pack, "en"))
    assert own == shipped and "\tobl\t" in own
