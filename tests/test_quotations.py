"""Who speaks to whom. The parses are model-written."""

from dataclasses import replace
from random import Random

import pytest
from own_rules import own_pack, probe
from random_rules import random_document

from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.models.batch import Batch
from rulecoref.packs.loading import compile_pack
from rulecoref.rules.compiler import OF_MENTION


def speech(pronoun, opening='"', closing='"', speaker=None, addressee=None):
    """A sentence such as `" I go Bo " said Al`, with any of its parts left out."""
    words = [f"{opening}/PUNCT/verb/punct"] * bool(opening) + [f"{pronoun}/PRON/verb/nsubj"]
    verb = len(words) + 1
    words += ["go/VERB/said/ccomp" if speaker else "go/VERB/0/root"]
    words += [f"{addressee}/PROPN/verb/vocative"] * bool(addressee) + [f"{closing}/PUNCT/verb/punct"] * bool(
        closing
    )
    said = len(words) + 1
    words += ["said/VERB/0/root", f"{speaker}/PROPN/said/nsubj"] * bool(speaker)
    return " ".join(words).replace("/verb/", f"/{verb}/").replace("/said/", f"/{said}/")


def narration(pronoun):
    return speech(pronoun, None, None)


PARAGRAPH = "# newpar"
AL_OPENS = 'Al/PROPN/2/nsubj said/VERB/0/root "/PUNCT/5/punct a/PRON/5/nsubj go/VERB/2/ccomp'
CASES = {
    "over sentences": ([AL_OPENS, narration("b"), speech("c", None), narration("d")], "Al Al Al _"),
    "over paragraphs": (
        [
            AL_OPENS,
            narration("b"),
            PARAGRAPH,
            speech("c", closing=None),
            PARAGRAPH,
            speech("d"),
            narration("e"),
        ],
        "Al Al Al Al _",
    ),
    "never closed": ([AL_OPENS, narration("b"), PARAGRAPH, narration("c")], "Al _ _"),
    "never opened": ([speech("a", None, "”"), speech("b", "“", "”", "Al"), narration("c")], "_ Al _"),
    "opened twice": ([speech("a", "“", None), narration("b"), speech("c", "“", "”", "Al")], "Al _ Al"),
    "a mark that ends the text": ([narration("a"), '"/PUNCT/0/root'], "_"),
    "nested": ([AL_OPENS, speech("b", "‘", "’", "Bo"), speech("c", None)], "Al Bo Al"),
    "one turn in a paragraph": (
        [speech("a"), narration("b"), speech("c", speaker="Al"), speech("d")],
        "Al _ Al Al",
    ),
    "marks back to back start a turn": (
        [speech("a", speaker="Al", addressee="Bo"), PARAGRAPH, speech("b"), speech("c")],
        "Al Bo Al",
    ),
    "a later turn names the speaker": (
        [speech("a", speaker="Al"), PARAGRAPH, speech("b"), PARAGRAPH, speech("c"), PARAGRAPH, speech("d")]
        + [PARAGRAPH, speech("e"), PARAGRAPH, speech("f", speaker="Bo")],
        "Al Bo Al Bo Al Bo",
    ),
    "one speaker twice running": (
        [
            speech("a", speaker="Bo"),
            PARAGRAPH,
            speech("b", speaker="Al"),
            PARAGRAPH,
            speech("c", speaker="Al"),
        ]
        + [PARAGRAPH, speech("d")],
        "Bo Al Al Bo",
    ),
    "a story's comments name who is quoted": (
        [narration("a"), "# speaker = Cy", speech("b", speaker="Al")],
        "_ Cy",
    ),
    "turns": (
        [speech("a", speaker="Al"), PARAGRAPH, speech("b", speaker="Bo")]
        + [PARAGRAPH, speech("c"), PARAGRAPH, speech("d")],
        "Al Bo Al Bo",
    ),
    "the addressee answers": ([speech("a", speaker="Al", addressee="Bo"), PARAGRAPH, speech("b")], "Al Bo"),
    "comments": (["# speaker = Cy", narration("a"), "# speaker = Di", narration("b")], "Cy Di"),
    "a quotation under a comment": (["# speaker = Cy", speech("a", speaker="Al")], "Al"),
}


@pytest.mark.parametrize("sentences, speakers", CASES.values(), ids=CASES)
def test_speakers(tmp_path, sentences, speakers):
    assert (
        probe(tmp_path, "", *sentences).values("mention.speaker.text", "mention is pronoun")
        == speakers.split()
    )


def test_addressees(tmp_path):
    text = [
        speech("a", speaker="Al"),
        PARAGRAPH,
        speech("b", speaker="Bo"),
        "# addressee = Cy",
        narration("c"),
    ]
    assert probe(tmp_path, "", *text).values("mention.addressee.text", "mention is pronoun") == [
        "Bo",
        "Al",
        "Cy",
    ]


def test_the_narrator_is_one_voice_and_an_unknown_speaker_another(tmp_path):
    found = probe(tmp_path, "", narration("a"), speech("b"), narration("c"), speech("d"))
    assert found.pairs("anaphor.speaker == antecedent.speaker") == [("c", "a"), ("d", "b")]
    assert found.pairs("anaphor.quote == antecedent.quote") == []


@pytest.mark.parametrize("goes_on, expected", [("false", ["a"]), ("true", ["a", "b"])])
def test_a_dash_opens_speech_within_its_paragraph(tmp_path, goes_on, expected):
    text = [speech("a", "—", None), narration("b"), PARAGRAPH, narration("c")]
    found = probe(tmp_path, f"quotations: {{dash_goes_on: {goes_on}}}", *text)
    assert found.where("mention.quote is not missing") == expected


def test_a_quoted_term_is_not_speech(tmp_path):
    found = probe(tmp_path, "", '"/PUNCT/2/punct kiln/NOUN/0/root "/PUNCT/2/punct', speech("a"))
    assert found.values("mention.quote.text") == ["_", '" a go "']


def test_marks_strewn_at_random_give_a_document_the_same_voices_in_any_batch(tmp_path):
    rules = "quotations: {is_mark: true, when: true, dash_goes_on: true, addressee: quote.head.mention}"
    pack, names, _ = compile_pack(own_pack(tmp_path, rules))
    asked = [
        names.compiler.compile(f"mention.{name}.text", OF_MENTION)
        for name in ("quote", "speaker", "addressee")
    ]

    def answers(documents):
        frame = Batch(pack, read_corpus(documents)).frame
        rows = frame.select_mentions(names.test("true", OF_MENTION))
        return list(
            zip(*(frame.strings.decode(frame.evaluate(rule, mention=rows)) for rule in asked), strict=True)
        )

    def with_marks(document):
        text = document.data.decode()
        for form, mark in {"a": '"', "ba": '"', "aab": "“", "Ab": "”", "b": "—"}.items():
            text = text.replace(f"\t{form}\t", f"\t{mark}\t")
        return replace(document, content=text.encode())

    random, quoted = Random(0), 0
    for _ in range(60):
        documents = [with_marks(random_document(random)[1]) for _ in range(3)]
        together = answers(documents)
        assert together == [answer for document in documents for answer in answers([document])]
        quoted += sum(answer[0] != "_" for answer in together)
    assert quoted > 50
