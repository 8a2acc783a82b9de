import json
import re

import pytest
import yaml
from support import SHARED, chain_texts, conllu, needs_shared, resolved, run, write
from workbench_support import ANN, FERRY, HE, SAW, with_gold

ME = "Number=Sing|Person=1|PronType=Prs"
THIRD = "Mood=Ind|Number=Sing|Person=3|VerbForm=Fin"
OWNED = "Gender=Fem|Number=Sing|Poss=Yes|PronType=Prs"


def draft(folder, text, code="xx", name="pack"):
    result = run("new", code, "--from", write(folder / "trees.conllu", text), "-o", folder / name)
    assert result.status == 0, result.err
    return folder / name, result.out


def rows_of(pack):
    rows = yaml.load((pack / "pronouns.yaml").read_bytes(), yaml.BaseLoader)["pronouns"] or []
    table = {}
    for row in rows:
        for form in row.pop("forms"):
            table.setdefault(form, []).append(row)
    return table


def contents(pack):
    return {path.relative_to(pack): path.read_bytes() for path in pack.rglob("*") if path.is_file()}


def test_the_draft_passes_check_and_resolves_with_its_own_parameters(tmp_path):
    pack, report = draft(tmp_path, conllu(FERRY, ANN, SAW), code="Turkish")
    assert "The pronoun table has 2 forms." in report
    assert rows_of(pack)["she"] == [{"person": "3", "number": "Sing", "gender": "Fem"}]
    assert run("check", pack).status == 0
    assert json.loads((pack / "parameters" / "ranked.default.json").read_bytes())["language"] == "tr"
    (document,) = resolved(tmp_path, conllu(ANN, ANN), "--lang", pack)
    assert document["lang"] == "tr" and chain_texts(document) == [["Ann", "Ann"]]


def test_gold_chains_in_the_treebank_change_nothing(tmp_path):
    text = conllu(*[FERRY, ANN, SAW] * 300)
    plain, _ = draft(tmp_path, text, name="plain")
    marked, _ = draft(tmp_path, with_gold(text, ferry="e1", She="e1", Ann="e2"), name="marked")
    assert contents(plain) == contents(marked)


def test_it_never_overwrites_but_may_fill_an_empty_folder(tmp_path):
    (tmp_path / "pack").mkdir()
    pack, _ = draft(tmp_path, conllu(ANN))
    before = contents(tmp_path)
    for target in (pack, pack / "pack.yaml", tmp_path):
        result = run("new", "xx", "--from", tmp_path / "trees.conllu", "-o", target)
        assert result.status == 2 and "never overwrites" in result.err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("code", "text", "message"),
    [("xx", "", "no sentences"), ("xx", "1\tbroken\n", "trees.conllu:1"), ("x: y", conllu(ANN), "code")],
)
def test_bad_input_leaves_no_folder(tmp_path, code, text, message):
    result = run("new", code, "--from", write(tmp_path / "trees.conllu", text), "-o", tmp_path / "pack")
    assert result.status == 2 and message in result.err and not (tmp_path / "pack").exists()


def test_forms_that_mean_something_in_yaml_stay_text(tmp_path):
    forms = [
        "on",
        "no",
        "null",
        "'s",
        '"',
        "*a",
        "&b",
        "!c",
        "{d}",
        "e,f]",
        "#g",
        "$h",
        "i:",
        "-",
        "1",
        "j\\",
    ]
    pack, _ = draft(
        tmp_path, conllu(*[f"left/VERB/0/root {form}/PRON/1/nsubj/{HE}" for form in forms]), code="no"
    )
    assert set(rows_of(pack)) == set(forms)
    assert run("check", pack).status == 0


def test_a_form_keeps_its_readings_and_is_not_taken_for_the_article(tmp_path):
    article = "la/DET/2/det/Definite=Def|PronType=Art casa/NOUN/0/root"
    singular, plural = (
        f"la/PRON/2/obj/Number={one}|Person=3|PronType=Prs vio/VERB/0/root" for one in ("Sing", "Plur")
    )
    pack, _ = draft(tmp_path, conllu(*[article, singular, plural] * 3))
    listed = run("match", "pronoun", tmp_path / "trees.conllu", "--lang", pack).out
    assert len(rows_of(pack)["la"]) == 2
    assert "6 of 9 mentions" in listed and listed.count("number=Sing") == listed.count("number=Plur") == 3


def test_a_possessive_gets_its_owner_and_not_the_features_of_the_thing_owned(tmp_path):
    mine = f"me/PRON/2/nsubj/{ME} sold/VERB/0/root ma/DET/4/det/{OWNED} cart/NOUN/2/obj/Gender=Fem"
    his = f"han/PRON/2/nsubj/{HE} sold/VERB/0/root hans/DET/4/det/{OWNED} cart/NOUN/2/obj/Gender=Fem"
    table = rows_of(draft(tmp_path, conllu(*[mine, his, his] * 4))[0])
    assert table["ma"] == [{"person": "1", "number": "Sing", "possessive": "Yes"}]
    assert table["hans"] == [{"person": "3", "number": "Sing", "gender": "Masc", "possessive": "Yes"}]


@pytest.mark.parametrize("is_dropped", [True, False])
def test_it_sees_whether_subjects_are_dropped(tmp_path, is_dropped):
    named, bare = f"Ana/PROPN/2/nsubj/Number=Sing vino/VERB/0/root/{THIRD}", f"Cantó/VERB/0/root/{THIRD}"
    overt = f"Él/PRON/2/nsubj/{HE} cantó/VERB/0/root/{THIRD}"
    pack, report = draft(tmp_path, conllu(*[named, bare if is_dropped else overt] * 5))
    assert ("Subjects are dropped" in report) == is_dropped
    zeros = run("match", "zero", write(tmp_path / "text.conllu", conllu(named, bare)), "--lang", pack).out
    assert ("[∅] Cantó" in zeros) == is_dropped


def test_zeros_are_written_if_the_treebank_has_them_or_the_scheme_asks(tmp_path):
    text = conllu(f"Ana/PROPN/2/nsubj vino/VERB/0/root/{THIRD}", f"Cantó/VERB/0/root/{THIRD}")
    with_zeros = text.replace("1\tCantó", "0.1\t_\t_\tPRON\t_\t_\t_\t_\t1:nsubj\t_\n1\tCantó")
    plain, marked = (
        draft(tmp_path, text * 5, name="plain")[0],
        draft(tmp_path, with_zeros * 5, name="marked")[0],
    )
    chains = [
        chain_texts(resolved(tmp_path, text, "--lang", *options)[0])
        for options in ([plain], [plain, "--scheme", "zeros"], [marked])
    ]
    assert chains == [[], [["Ana", ""]], [["Ana", ""]]]


@pytest.mark.parametrize(
    ("sentence", "finding"),
    [
        ("båten/NOUN/0/root/Definite=Def", "Definiteness is marked on the noun"),
        ("el/DET/2/det/Definite=Def barco/NOUN/0/root", "There is a definite article"),
        ("лодка/NOUN/0/root/Gender=Fem", "Most nouns are bare"),
        ("лодка/NOUN/0/root//_", "100% of nouns and names have no lemma"),
    ],
)
def test_it_reports_how_nouns_are_marked(tmp_path, sentence, finding):
    assert finding in draft(tmp_path, conllu(*[sentence] * 4))[1]


def test_compound_lemmas_and_pronouns_with_no_features_are_still_linked(tmp_path):
    first = "민수가/PROPN/3/nsubj//민수+가 학교를/NOUN/3/obj//학교+를 보았다/VERB/0/root"
    second = "그는/PRON/3/nsubj//그+는 선생을/NOUN/3/obj//선생+을 보았다/VERB/0/root"
    third = "그가/PRON/2/nsubj//그+가 왔다/VERB/0/root"
    pack, _ = draft(tmp_path, conllu(*[first, second, third] * 4))
    (document,) = resolved(tmp_path, conllu(first, second, third), "--lang", pack)
    assert chain_texts(document) == [["민수가", "그는", "그가"]]


def test_it_learns_quotation_marks_that_the_base_pack_lacks(tmp_path):
    quotation = f"»/PUNCT/3/punct Jeg/PRON/3/nsubj/{ME} går/VERB/5/ccomp «/PUNCT/3/punct"
    speech = f"{quotation} sagde/VERB/0/root Ida/PROPN/5/nsubj"
    pack, _ = draft(tmp_path, conllu(*[speech] * 3))
    assert chain_texts(resolved(tmp_path, conllu(speech), "--lang", pack)[0]) == [["Jeg", "Ida"]]
    assert "speech_verbs: [sagde]" in (pack / "words.yaml").read_text("utf-8")


@needs_shared
@pytest.mark.parametrize(
    ("code", "drops_subjects"), [("ar", True), ("hi", False), ("it", True), ("zh", False)]
)
def test_real_treebanks_give_packs_that_pass_check(tmp_path, code, drops_subjects):
    result = run(
        "new", code, "--from", SHARED / "unannotated" / f"{code}_pud.conllu.gz", "-o", tmp_path / code
    )
    assert ("Subjects are dropped" in result.out) == drops_subjects
    assert int(re.search(r"table has (\d+)", result.out)[1]) >= 10
    assert run("check", tmp_path / code).status == 0
