"""Whatever a parser returns becomes a corpus, and CoNLL-U that reads as the same corpus."""

import unicodedata
from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rulecoref.document.corpus import TEXT_COLUMNS
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.parsers.interface import Parse
from rulecoref.parsers.shown_text import ShownText
from rulecoref.parsers.source import source_document


def parse_of(forms, heads, starts=(0,)):
    ends = np.cumsum([len(form) for form in forms], dtype=int).tolist()
    offsets = [(end - len(form), end) for form, end in zip(forms, ends, strict=True)]
    none = [""] * len(forms)
    return Parse(forms, forms, none, none, none, heads, none, starts, "".join(forms), offsets)


@given(st.data())
def test_any_words_and_heads_give_one_tree_a_sentence(data):
    forms = data.draw(st.lists(st.text("a#😀_ \t\r\n\x85", min_size=1, max_size=3), min_size=1, max_size=9))
    words = st.integers(0, len(forms) - 1)
    heads = [data.draw(words | st.just(-1)) for _ in forms]
    corpus = read_corpus([source_document(parse_of(forms, heads, sorted(data.draw(st.sets(words)))), "a\nb")])
    rows = np.arange(len(corpus))
    assert corpus.texts_of(rows, rows) == [form for form in forms if form.strip()]
    assert corpus.sentence[corpus.parent < 0].tolist() == list(range(len(corpus.sentence_document)))


@st.composite
def parses(draw):
    texts = st.text("aB#_= \t\n:e\u0301\x00\ufeff", max_size=3) | st.sampled_from(["O", "\ud800", "root"])
    forms = draw(st.lists(texts, max_size=7))
    count, column = len(forms), st.lists(texts, min_size=len(forms), max_size=len(forms))
    heads = [draw(st.integers(-1, count - 1)) for _ in forms]
    parse = parse_of(forms, heads, [0] + [word for word in range(2, count) if draw(st.booleans())])
    names = "lemmas", "upos", "xpos", "feats", "deprels", "ner", "speakers"
    parse = replace(parse, **{name: draw(column) for name in names})
    if count > 1 and draw(st.booleans()):
        parse.multiword.append((0, 1, "ab"))
    return parse if draw(st.booleans()) else replace(parse, text=None, offsets=None)


def contents(corpus):
    names = *TEXT_COLUMNS, "misc.NER", "misc.SpaceAfter"
    texts = [corpus.column(name) for name in names] + [corpus.sentence_speaker, corpus.sentence_addressee]
    numbers = corpus.parent, corpus.sentence, corpus.document, corpus.sentence_paragraph, corpus.layout[1]
    return [*map(corpus.strings.decode, texts), *(column.tolist() for column in numbers), corpus.layout[0]]


@given(st.lists(parses(), min_size=1, max_size=3))
def test_the_words_and_their_conllu_give_the_same_corpus(found):
    documents = list(map(source_document, found))
    written = [replace(document, content=document.data) for document in documents]
    assert contents(read_corpus(documents)) == contents(read_corpus(written))


def test_a_sentence_past_the_limits_is_cut_and_flattened():
    corpus = read_corpus([source_document(parse_of(["a"] * 4500, range(-1, 4499)))])
    assert np.bincount(corpus.sentence).tolist() == [2000, 2000, 500]


def test_line_breaks_part_paragraphs_only_where_there_are_no_blank_lines():
    def paragraphs(first_gap, second_gap):
        parse = parse_of(["a", first_gap, "b", second_gap, "c", "\n\n"], [-1] * 6, [0, 2, 4])
        return read_corpus([source_document(parse)]).sentence_paragraph.tolist()

    assert paragraphs("\n", " ") == [0, 1, 1]
    assert paragraphs("\n", "\r\n \r\n") == [0, 0, 1]


@given(
    st.lists(
        st.tuples(st.text("aé한ệ😀", min_size=1, max_size=3), st.sampled_from(["", " ", "\r\n", "\ufeff"]))
    )
)
def test_words_are_found_again_in_text_with_separate_accents_and_unseen_marks(pairs):
    original = unicodedata.normalize("NFD", "".join(map("".join, pairs)))
    shown, offsets, end = ShownText(original), [], 0
    for word, _ in pairs:
        start = shown.text.index(word, end)
        offsets.append((start, end := start + len(word)))
    found = shown.in_original(np.array(offsets, int).reshape(-1, 2))
    assert [original[start:end] for start, end in found] == [
        unicodedata.normalize("NFD", word) for word, _ in pairs
    ]
