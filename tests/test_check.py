import json

import pytest
from support import conllu, run, write
from workbench_support import ANN, BUS, FERRY, LATE, SAW, STORY, small_pack

from rulecoref.packs.finding import shipped_packs

SAME_LEMMA = "anaphor.head.lemma == antecedent.head.lemma"
SAME = "[A ferry] docked. [The ferry] was late."
OTHER = "[A ferry] docked. [The bus] left."


def relation_file(
    folder, holds=(), fails=(), when=SAME_LEMMA, sentences=(FERRY, LATE, BUS, ANN, SAW), **more
):
    if sentences:
        write(folder / "examples.conllu", conllu(*sentences))
    entry = {"when": when, "examples": {"holds": holds, "fails": fails}, **more}
    return write(folder / "mine.yaml", f"relations:\n  mine: {json.dumps(entry, ensure_ascii=False)}\n")


@pytest.mark.parametrize("code", shipped_packs())
def test_shipped_packs_have_no_faults(code):
    result = run("check", code)
    assert result.status == 0, result.out
    assert "Parsed" not in result.out


def test_several_faults_come_in_one_run_with_place_caret_and_nearest_name(tmp_path):
    path = write(
        tmp_path / "typos.yaml",
        "relations:\n"
        "  one: anaphor.head.lema == antecedent.head.lemma\n"
        '  two: anaphor.head.upos == "NUON" and sentence_distance <= 1\n'
        "  three: anaphor is pronuon and sentence_distance <= 1\n",
    )
    result = run("check", path)
    assert result.status == 1
    assert f"{path}:2:21:" in result.out and f"\n{' ' * 24}^\n" in result.out
    assert all(nearest in result.out for nearest in ("'lemma'", "'NOUN'", "'pronoun'", "3 faults"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("definitions:\n  one: two\n  two: one\n", "cycle"),
        ("relations:\n  one: true\n  one: false\n", "repeated"),
        ("relations:\n  one: anaphor.head == 3\n", ":2:"),
        ("relations: [\n", "bad YAML"),
        ("schemes:\n  strict:\n    classes: {odd: mention.hed is missing}\n", "'head'"),
    ],
)
def test_a_fault_gives_status_1(tmp_path, text, message):
    result = run("check", write(tmp_path / "bad.yaml", text))
    assert result.status == 1 and message in result.out


@pytest.mark.parametrize("target", ["nowhere.yaml", "no/folder", "tr"])
def test_a_target_that_is_not_there_is_a_mistake(target):
    assert run("check", target).status == 2


def test_examples_are_found_by_their_text_whatever_the_spacing(tmp_path):
    result = run(
        "check", relation_file(tmp_path, [SAME, "A [ferry]  docked .\nThe [ferry] was late ."], [OTHER])
    )
    assert (result.status, result.out) == (0, "No faults. 3 examples passed.\n")


def test_parses_may_be_saved_with_a_bom_and_crlf(tmp_path):
    path = relation_file(tmp_path, [SAME])
    write(tmp_path / "examples.conllu", "\ufeff" + conllu(FERRY, LATE).replace("\n", "\r\n").rstrip())
    assert run("check", path).status == 0


def test_a_failing_example_shows_the_clause_and_its_values(tmp_path):
    result = run("check", relation_file(tmp_path, holds=[OTHER], fails=[SAME]))
    assert result.status == 1
    assert "mine should hold, but fails" in result.out and "mine should fail, but holds" in result.out
    assert (
        f'false: {SAME_LEMMA}  (anaphor.head.lemma is "bus", antecedent.head.lemma is "ferry")' in result.out
    )


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("[A ferry] docked.", "has 1"),
        ("[A ferry] [docked.", "never closed"),
        ("[A ferry] [docked].", "[docked] is not a mention"),
        ("[Ann] waved. [∅] The bus left.", "marks a zero"),
        ("[A tram] came. [It] left.", "no parse"),
    ],
)
def test_a_badly_marked_example_is_a_fault(tmp_path, example, message):
    result = run("check", relation_file(tmp_path, [example]))
    assert result.status == 1 and message in result.out


def test_an_example_can_mark_a_zero_that_enrich_inserts(tmp_path):
    when = "anaphor is zero and sentence_distance == 1"
    path = relation_file(
        tmp_path, ["[Ann] waved. [∅] Sang."], when=when, sentences=[ANN, "Sang/VERB/0/root ./PUNCT/1/punct"]
    )
    rule = 'enrich:\n  sang: {when: word.lower == "sang", insert: {upos: "PRON", deprel: "nsubj"}}\n'
    write(path, path.read_text(encoding="utf-8") + rule)
    assert run("check", path).out == "No faults. 1 example passed.\n"


def test_a_forward_relation_may_have_its_anaphor_first(tmp_path):
    example, when = "[She] saw her. [Ann] waved.", "anaphor is pronoun and sentence_distance <= 1"
    assert run("check", relation_file(tmp_path, [example], when=when, forward=True)).status == 0
    assert run("check", relation_file(tmp_path, [example], when=when)).status == 1


def test_examples_of_a_constraint_and_under_a_scheme(tmp_path):
    pack = small_pack(
        tmp_path,
        '    examples: {holds: ["[She] saw [her]."]}\n'
        "schemes:\n  loose:\n    relations:\n      same_noun:\n"
        f"        when: sentence_distance == 1\n        examples: {{holds: ['{OTHER}']}}\n",
    )
    write(pack / "examples.conllu", conllu(FERRY, BUS, SAW))
    assert run("check", pack).out == "No faults. 2 examples passed.\n"


@pytest.mark.parametrize(("language", "summary"), [("en", "No faults, 1 warning."), ("fi", "No faults.")])
def test_inherited_examples_only_warn_and_only_in_one_language(tmp_path, language, summary):
    parent = small_pack(tmp_path, f"    examples: {{holds: ['{SAME}']}}\n")
    write(parent / "examples.conllu", conllu(FERRY, LATE))
    child = write(tmp_path / "child" / "pack.yaml", f"format: 1\nlanguage: {language}\nextends: ../pack\n")
    result = run("check", child.parent)
    assert result.status == 0 and summary in result.out


def test_new_examples_are_parsed_once_and_kept(tmp_path):
    pytest.importorskip("en_core_web_sm")
    path = relation_file(tmp_path, ["[The tram] stopped. Ann got on [the tram]."], sentences=[ANN])
    first = run("check", path, "--lang", "en", "--parser", "spacy:en_core_web_sm")
    assert first.status == 0 and "Parsed 1 new example" in first.out
    kept = (tmp_path / "examples.conllu").read_text(encoding="utf-8")
    assert kept.startswith(conllu(ANN)) and "\tobl\t" in kept
    assert run("check", path, "--parser", "spacy:no_such_model").out == "No faults. 1 example passed.\n"


def test_with_no_parser_it_says_what_to_do(tmp_path):
    result = run(
        "check", relation_file(tmp_path, [SAME], sentences=()), "--lang", "en", "--parser", "spacy:none"
    )
    assert result.status == 1 and "write their CoNLL-U into" in result.out
    assert not (tmp_path / "examples.conllu").exists()


def test_a_corpus_shows_dead_redundant_and_slow_rules(tmp_path):
    rules = write(
        tmp_path / "more.yaml",
        "relations:\n"
        '  dead: anaphor.head.lemma == "tram" and sentence_distance <= 1\n'
        "  needless: same_noun and sentence_distance <= 1\n"
        "  slow: both are nominal and anaphor.head.lemma != antecedent.head.lemma\n"
        "constraints:\n  idle: sentence_distance == 9\n",
    )
    result = run("check", rules, write(tmp_path / "story.conllu", STORY), "--lang", small_pack(tmp_path))
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in result.out.splitlines() if line}
    assert result.status == 0
    assert rows["dead"] == "0 0 never fires"
    assert rows["needless"] == "1 1 adds nothing to same_noun"
    assert rows["slow"] == "2 1 slow: not a join"
    assert "never fire: idle" in result.out and "same_noun" not in rows
