"""The markup of the HTML pages. test_html_browser.py tests what they do."""

import json
from collections import defaultdict
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED, needs_shared, run, write

from rulecoref.formats.html import notebook_html
from rulecoref.results import Chain, Document, Mention
from rulecoref.workbench.chart import ranking_page


class Page(HTMLParser):
    """The text of a page's paragraphs, and the attributes and text of each mention."""

    def __init__(self, markup):
        super().__init__()
        self.open, self.text, self.paragraphs, self.marks, self.texts = [], "", 0, {}, defaultdict(str)
        self.feed(markup)
        assert not self.open

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "mark":
            self.marks.setdefault(attributes["data-mention"], attributes)
        self.paragraphs += tag == "p" and "dir" in attributes
        if tag not in ("meta", "link", "br"):
            self.open.append((tag, attributes))

    def handle_endtag(self, tag):
        assert self.open.pop()[0] == tag

    def handle_data(self, data):
        if self.open and self.open[-1][0] in ("p", "mark") and "dir" in dict(self.open).get("p", ()):
            self.text += data
            for tag, attributes in self.open:
                if tag == "mark":
                    self.texts[attributes["data-mention"]] += data

    def having(self, name):
        return [self.texts[key] for key, mark in self.marks.items() if name in mark["class"].split()]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text('ab <&"\n😀ب', max_size=20), st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20))))
def test_any_spans_give_nested_elements_with_the_same_text(text, ends):
    spans = [sorted(min(end, len(text)) for end in pair) for pair in ends]
    chains = [Chain("", [Mention(text[start:end], start, end, (start, end))]) for start, end in spans]
    page = Page(notebook_html(Document("d", "en", text, chains)))
    assert "".join(page.text.replace("∅", "").split()) == "".join(text.split())
    assert len(page.having("rc-zero")) == sum(start == end for start, end in spans)
    assert [page.texts[str(number)].replace("∅", "") for number in range(len(spans))] == [
        text[start:end] for start, end in spans
    ]


def test_a_long_paragraph_is_cut_between_sentences():
    markup = notebook_html(Document("d", "en", "The tide came in. " * 1000, []))
    assert Page(markup).paragraphs > 10
    assert markup.count('<p dir="ltr">The tide') == Page(markup).paragraphs


WORDS = ["Ida", "met", "Bo", ".", "She", "thanked", "him", "and", "his", "dog", ".", "It", "barked"]
GOLD = [[[0, 0], [4, 4]], [[2, 2], [6, 6], [8, 8]], [[8, 9], [11, 11]]]


def clusters(path, chains):
    return write(path, json.dumps({"doc_key": "<b>d</b>", "sentences": [WORDS], "clusters": chains}))


def test_score_marks_wrong_and_missed_links(tmp_path):
    gold = clusters(tmp_path / "gold.jsonlines", GOLD)
    system = clusters(tmp_path / "system.jsonlines", [[[0, 0], [6, 6], [8, 8]], [[4, 4], [5, 5]]])
    result = run("score", gold, system, "--match", "exact", "--html", tmp_path / "errors.html")
    assert result.out == run("score", gold, system, "--match", "exact").out
    markup = (tmp_path / "errors.html").read_text("utf-8")
    page = Page(markup)
    assert page.having("rc-wrong") == ["thanked", "him"]
    assert page.having("rc-missed") == ["She", "him", "It"]
    assert page.having("rc-unfound") == ["Bo", "his dog", "It"]
    assert "2 wrong links, 3 missed links" in markup and "<b>d" not in markup


def test_score_shows_the_text_of_json_with_its_spaces(tmp_path):
    mentions = [{"start": 0, "end": 3}, {"start": 10, "end": 13}]
    record = {"id": "d", "text": "Ida left. She ran.", "chains": [{"mentions": mentions}]}
    path = write(tmp_path / "chains.json", json.dumps(record))
    assert run("score", path, path, "--html", tmp_path / "errors.html").status == 0
    page = Page((tmp_path / "errors.html").read_text("utf-8"))
    assert (page.text, list(page.texts.values())) == (record["text"], ["Ida", "She"])


def test_score_does_not_write_the_page_over_its_input(tmp_path):
    gold = clusters(tmp_path / "gold.jsonlines", GOLD)
    before = gold.read_bytes()
    result = run("score", gold, gold, "--html", gold)
    assert (result.status, gold.read_bytes()) == (2, before)
    assert "both input and output" in result.err


@needs_shared
@pytest.mark.parametrize("output", ["system.conllu", "system.json"])
def test_the_marked_links_are_those_that_muc_counts(tmp_path, output):
    gold, system = SHARED / "corpora/es_ancora/dev.conllu", tmp_path / output
    assert run("resolve", gold, "--lang", "ud", "-o", system).status == 0
    muc = json.loads(run("score", gold, system, "--json", "--html", tmp_path / "errors.html").out)["muc"]
    markup = (tmp_path / "errors.html").read_text("utf-8")
    right, wrong, missed = map(markup.count, ('="Right link"', 'data-relation="Wrong', "data-missed="))
    assert 100 * right / (right + wrong) == pytest.approx(muc["precision"], abs=0.01)
    assert 100 * right / (right + missed) == pytest.approx(muc["recall"], abs=0.01)


def test_the_chart_shows_each_relation_and_preference():
    relations = [
        {"name": "same_name", "score": 8, "kept": True, "links": 1200, "estimate": 0.9, "precision": 0.85},
        {
            "name": "<i>rhyme",
            "score": 2,
            "kept": False,
            "estimate": None,
            "reason": "<i>no better than chance",
        },
    ]
    preferences = [{"name": "far", "weight": -1.0}, {"name": "subject", "weight": 3.0}]
    markup = ranking_page({"relations": relations, "pronouns": {"preferences": preferences}})
    Page(markup)
    assert "<i>" not in markup
    for shown in ("1,200", "90%", "8.00", "&lt;i&gt;rhyme", "rejected: &lt;i&gt;no better", "1 kept of 2"):
        assert shown in markup
    assert "margin-left:25.0%;width:75.0%" in markup
    assert "<td>85%</td>" in ranking_page({"relations": relations[:1]})
    assert "0 kept of 0" in ranking_page({"relations": []})
