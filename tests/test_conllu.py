"""CoNLL-U in and CorefUD out."""

import gzip
import json
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED, chain_texts, conllu, needs_shared, resolved, run, write

STORY = conllu(
    "# newdoc id = story",
    "Nora/PROPN/2/nsubj/Number=Sing sailed/VERB/0/root ./PUNCT/2/punct",
    "Storms/NOUN/2/nsubj/Number=Plur followed/VERB/0/root Nora/PROPN/2/obj/Number=Sing",
)
RICH = """\
# newdoc id = first
# meta::genre = letter
# sent_id = 1
# speaker = Ida
# text = Nora's boat sank.
1-2\tNora's\t_\t_\t_\t_\t_\t_\t_\t_
1\tNora\tNora\tPROPN\t_\tNumber=Sing\t3\tnmod:poss\t3:nmod:poss\tNote=a
2\t's\t's\tPART\t_\t_\t1\tcase\t1:case\t_
3\tboat\tboat\tNOUN\t_\tNumber=Sing\t4\tnsubj\t4:nsubj\t_
4\tsank\tsink\tVERB\t_\t_\t0\troot\t0:root\tSpaceAfter=No
5\t.\t.\tPUNCT\t_\t_\t4\tpunct\t4:punct\t_

# sent_id = 2
# text = Nora too
1\tNora\tNora\tPROPN\t_\tNumber=Sing\t0\troot\t1.1:nsubj\t_
1.1\tsank\tsink\tVERB\t_\t_\t_\t_\t0:root\tCopyOf=-1
2\ttoo\ttoo\tADV\t_\t_\t1\tadvmod\t1.1:advmod\t_

"""


def output(folder, text, *options):
    result = run("resolve", write(folder / "input.conllu", text), "--lang", "en", *options)
    assert result.status == 0, result.err
    return result.out


def without_coreference(text):
    text = re.sub(r"# global\.Entity.*\n", "", text)
    text = re.sub(r"\|(Entity|Bridge|SplitAnte)=[^|\n]*", "", text)
    return re.sub(
        r"\t(Entity|Bridge|SplitAnte)=[^|\n]*(\|)?", lambda found: "\t" if found[2] else "\t_", text
    )


def validate(path):
    command = [sys.executable, "-m", "udtools.cli", "--lang", "ud", "--level", "2", "--coref", path]
    report = subprocess.run(command, capture_output=True, text=True).stderr
    assert "*** PASSED ***" in report, report[-2000:]


def test_all_but_the_chains_passes_through(tmp_path):
    written = output(tmp_path, RICH)
    assert written.count("Entity=(d1e1") == 2
    assert without_coreference(written) == RICH
    validate(write(tmp_path / "output.conllu", written))


def test_text_is_rebuilt_from_tokens_and_spaces(tmp_path):
    (document,) = resolved(tmp_path, RICH, "--lang", "en")
    assert (document["id"], document["text"]) == ("first", "Nora's boat sank. Nora too")
    first, second = document["chains"][0]["mentions"]
    assert (first["head"], second["head"]) == ([0, 4], [18, 22])
    assert "relation" not in first and 0 < second["confidence"] <= 1


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["Entity=(e9--1)", "Bridge=e1<e2", "SplitAnte=e1<e2", "A=b", "Gloss=Entity=x"]),
        unique=True,
    )
)
def test_gold_annotation_has_no_effect(tmp_path_factory, items):
    def with_misc(items):
        return STORY.replace("\t_\n", f"\t{'|'.join(items) or '_'}\n")

    folder = tmp_path_factory.mktemp("gold")
    gold = with_misc(items).replace("story\n", "story\n# global.Entity = eid-etype\n")
    assert output(folder, gold) == output(folder, with_misc([item for item in items if item[0] in "AG"]))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + RICH,
        RICH.replace("\n", "\r\n"),
        RICH.replace("\n", "\r"),
        "\n\n" + RICH.replace("\n\n", "\n\n\n\n"),
        RICH.replace("\n\n", "\n \t\n"),
        RICH.replace("\t_\n", "\t_ \n"),
        RICH.rstrip("\n"),
    ],
    ids=["bom", "crlf", "cr", "blank lines", "blanks on blank lines", "trailing blanks", "no last line end"],
)
def test_a_file_as_people_save_it_gives_the_same_output(tmp_path, saved):
    assert output(tmp_path, saved) == output(tmp_path, RICH)


def test_tags_are_read_in_any_letter_case(tmp_path):
    shouted = STORY.replace("PROPN", "propn").replace("nsubj", "NSUBJ").replace("Number=Sing", "number=sing")
    assert resolved(tmp_path, shouted, "--lang", "en") == resolved(tmp_path, STORY, "--lang", "en")


def test_a_repeated_newdoc_id_continues_the_document(tmp_path):
    text = STORY.replace("\n\n1\tStorms", "\n\n# newdoc id = story\n1\tStorms") + STORY.replace(
        "story", "other"
    )
    documents = resolved(tmp_path, text, "--lang", "en")
    assert [(one["id"], chain_texts(one)) for one in documents] == [
        (name, [["Nora", "Nora"]]) for name in ("story", "other")
    ]


def test_entity_ids_are_unique_across_documents_and_files(tmp_path):
    paths = [write(tmp_path / f"{name}.conllu", STORY.replace("# newdoc id = story\n", "")) for name in "ab"]
    written = run("resolve", *paths, "--lang", "en").out
    assert re.findall(r"newdoc id = (\w+)", written) == ["a", "b"]
    assert re.findall(r"Entity=\((\w+)", written) == ["d1e1", "d1e1", "d2e1", "d2e1"]


def test_gold_mentions_keep_their_spans_heads_and_gaps(tmp_path):
    marks = {
        "Nora\tNora\tPROPN\t_\tNumber=Sing\t2\tnsubj": "(e1[1/2]--1)",
        "2\tpunct": "(e1[2/2]--1)",
        "0\troot": "(e2--1)",
    }
    text = STORY
    for line, mark in marks.items():
        text = text.replace(f"{line}\t_\t_", f"{line}\t_\tEntity={mark}", 1)
    written = write(tmp_path / "output.conllu", output(tmp_path, text, "--mentions", "gold", "--singletons"))
    score = run("score", tmp_path / "input.conllu", written, "--match", "exact", "--singletons", "--json")
    assert json.loads(score.out)["bcub"]["f1"] == 100


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("\troot\t_\t_\n3\t.", "\troot\t_\n3\t.", 3, "expected 10 columns"),
        ("2\tsailed", "two\tsailed", 3, "bad id 'two'"),
        ("2\tsailed", "7\tsailed", 3, "bad id: expected 2"),
        ("2\tsailed", "2-9\t_\t_\t_\t_\t_\t_\t_\t_\t_\n2\tsailed", 3, "range"),
        ("2\tobj", "9\tobj", 8, "out of range"),
        ("0\troot", "1\troot", 2, "cycle"),
        ("2\tnsubj", "_\t_", 2, "no tree"),
        ("\n\n1\tStorms", "\n1\tStorms", 5, "blank line"),
        ("\n\n1\tStorms", "\n# text = Storms\n1\tStorms", 5, "blank line"),
    ],
)
def test_a_bad_line_is_named_and_the_old_output_stays(tmp_path, old, new, line, cause):
    path = write(tmp_path / "bad.conllu", STORY.replace("story", "good") + STORY.replace(old, new, 1))
    kept = write(tmp_path / "output.conllu", "earlier work")
    result = run("resolve", path, "--lang", "en", "-o", kept)
    assert result.status == 2
    assert f"bad.conllu:{line + 9}: " in result.err and cause in result.err
    assert kept.read_text() == "earlier work"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["bad.conllu", "output.conllu"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        (
            "latin.conllu",
            STORY.replace("sailed", "søkte").encode("latin-1"),
            "latin.conllu:3: byte 0xf8 is not UTF-8",
        ),
        ("cut.conllu.gz", gzip.compress(STORY.encode())[:-12], "cut off"),
        (
            "long.conllu",
            conllu(" ".join(f"w/NOUN/{n}/nmod" for n in range(20_000))).encode(),
            "the limit is 2,000",
        ),
        (
            "deep.conllu",
            conllu(" ".join(f"w/NOUN/{n}/nmod" for n in range(900))).encode(),
            "limit of 500 levels",
        ),
    ],
    ids=["not utf-8", "cut gzip", "long sentence", "deep tree"],
)
def test_unreadable_input_is_refused_with_its_cause(tmp_path, name, data, cause):
    result = run("resolve", write(tmp_path / name, data), "--lang", "en")
    assert result.status == 2 and name in result.err and cause in result.err


@needs_shared
@pytest.mark.parametrize(("corpus", "lang"), [("en_gum", "en"), ("es_ancora", "ud")])
def test_real_output_is_valid_and_blind_to_the_gold(tmp_path, corpus, lang):
    gold = (SHARED / "corpora" / corpus / "dev.conllu").read_text(encoding="utf-8")
    written = output(tmp_path, gold, "--lang", lang)
    assert output(tmp_path, without_coreference(gold), "--lang", lang) == written
    assert without_coreference(written) == without_coreference(gold)
    validate(write(tmp_path / "output.conllu", written))
