"""Inheritance, schemes, files of words, YAML as people write it, and the cache."""

import ast
import re
import unicodedata

import pytest
from own_rules import Probe, chains, own_pack, probe
from support import ROOT, chain_texts, conllu, resolved, run, write

from rulecoref.errors import UserError
from rulecoref.packs import loading
from rulecoref.packs.finding import find_pack, shipped_packs
from rulecoref.packs.loading import compile_pack, load_pack
from rulecoref.rules.joins import relate

TEXT = conllu("Otters/NOUN/2/nsubj eat/VERB/0/root Éclairs/NOUN/2/obj no/NOUN/2/obl")


def layered(folder, *layers, **options):
    files = [write(folder / f"layer{number}.yaml", layer) for number, layer in enumerate(layers[1:])]
    return Probe(own_pack(folder, layers[0]), TEXT, relations=files, **options)


def relations_of(pack):
    return {rule.name: rule for rule in pack.relations}


def test_a_users_pack_extends_english(tmp_path):
    pack = """
extends: en
pronouns:
  - {forms: [xe], person: 3, number: Sing, gender: Com}
relations:
  acronym: {enabled: false}
  same_craft: {when: anaphor.head.lemma == "ketch" and antecedent.head.lemma == "skiff", trust: true}
constraints:
  two_forts: {never: anaphor.head.lemma == "Orlo" and antecedent.head.lemma == "Orlo"}
"""
    folder = write(tmp_path / "mine" / "pack.yaml", pack).parent
    text = conllu(
        "The/DET/2/det skiff/NOUN/3/nsubj left/VERB/0/root Orlo/PROPN/3/obj",
        "The/DET/2/det ketch/NOUN/3/nsubj reached/VERB/0/root Orlo/PROPN/3/obj",
    )
    assert chain_texts(resolved(tmp_path, text, "--lang", "en")[0]) == [["Orlo", "Orlo"]]
    assert chain_texts(resolved(tmp_path, text, "--lang", folder)[0]) == [["The skiff", "The ketch"]]
    mine, english = load_pack(folder), load_pack("en")
    assert relations_of(mine).keys() == relations_of(english).keys() - {"acronym"} | {"same_craft"}
    assert mine.language == "en"
    found = Probe(folder, conllu("Xe/PRON/2/nsubj met/VERB/0/root him/PRON/2/obj"))
    assert found.values("mention.gender") == ["Com", "Masc"]


def test_entries_merge_by_name_and_field(tmp_path):
    first = "relations: {near: {when: mention_distance == 1, description: Near., forward: true}}"
    found = layered(
        tmp_path, first, "relations: {near: {trust: yes}}", "relations: {near: mention_distance == 2}"
    )
    (rule,) = found.pack.relations
    assert (rule.description, rule.forward, rule.trust) == ("Near.", True, True)
    assert found.pairs("near") == [("no", "Otters")]


def test_a_rule_that_is_switched_off_can_be_named_and_switched_on(tmp_path):
    layers = [
        "relations: {far: mention_distance == 2, near: mention_distance == 1}",
        "relations: {replace: on}",
    ]
    found = layered(tmp_path, *layers)
    assert (found.pack.relations, found.pairs("far")) == ([], [("no", "Otters")])
    assert list(relations_of(layered(tmp_path, *layers, "relations: {far: {enabled: on}}").pack)) == ["far"]


def test_inherited_stands_for_the_rule_or_the_cases_that_are_overridden(tmp_path):
    found = layered(
        tmp_path,
        'classes: {odd: mention.position == 1}\nattributes: {label: [{when: mention is odd, value: "old"}]}',
        "classes: {odd: inherited or mention.position == 3}\n"
        'attributes: {label: [{when: mention.position == 1, value: "new"}, inherited]}',
    )
    assert found.values("mention.label") == ["new", "_", "old"]


@pytest.mark.parametrize("replace", [False, True])
def test_lists_tables_and_pronouns_are_added_to_unless_replaced(tmp_path, replace):
    found = layered(
        tmp_path,
        "lists: {mine: [otters]}\ntables: {kinds: {otters: beast}}\npronouns: [{forms: [a], person: 1}]",
        f"lists: {{mine: {{items: [éclairs], replace: {replace}}}}}\n"
        f"tables: {{kinds: {{items: {{éclairs: cake}}, replace: {replace}}}}}\n"
        f"pronouns: {{items: [{{forms: [b], person: 2}}], replace: {replace}}}",
    )
    assert found.where("mention.text in mine") == ["Otters", "Éclairs"][replace:]
    assert found.values("lookup(kinds, mention.text)") == ["_" if replace else "beast", "cake", "_"]
    assert list(found.pack.program.pronouns) == ["a", "b"][replace:]


INHERITED_NAMES = """
lists: {foods: [éclairs]}
classes:
  early: word.index == 1
  chosen: mention.head is early
attributes:
  stem: prefix(mention.text, 2)
  shown: upper(mention.stem) + suffix(mention.text, 1)
definitions:
  apart: mention_distance == 2
relations:
  used: apart and antecedent is chosen and anaphor.text not in foods
"""


@pytest.mark.parametrize(
    "layer, own_test",
    [
        ("classes: {early: mention.position == 2}", "mention is early"),
        ("attributes: {stem: mention.position}", "mention.stem == 2"),
        ("attributes: {stem: word.lower}", 'mention.head.stem == "éclairs"'),
        ("attributes: {text: mention.head.lower}", None),
        ("attributes: {index: word.upos}", None),
        ("attributes: {head: mention.position}", "mention.head == 2"),
        ("relations: {apart: mention_distance == 1}", None),
        ("lists: {apart: [éclairs]}", "mention.text in apart"),
        ("definitions: {foods: true, used: false, mention_distance: false}", None),
        ("attributes: {stem: lower(mention.shown)}", 'mention.stem == "écs"'),
    ],
)
def test_a_name_reused_for_something_else_leaves_inherited_rules_alone(tmp_path, layer, own_test):
    found = layered(tmp_path, INHERITED_NAMES, layer)
    assert found.values("mention.shown") == ["OTs", "ÉCs", "NOo"]
    anaphors, antecedents = relate(found.frame, relations_of(found.pack)["used"].test).pairs()
    assert (anaphors.tolist(), antecedents.tolist()) == ([2], [0])
    assert own_test is None or found.where(own_test) == ["Éclairs"]


def test_an_override_of_the_same_kind_reaches_inherited_rules(tmp_path):
    layer = "classes: {early: word.index == 3}\nattributes: {stem: mention.head.upos}"
    found = layered(tmp_path, INHERITED_NAMES, layer)
    assert found.values("mention.shown", "mention is chosen") == ["NOUNs"]
    assert found.where("mention is chosen") == ["Éclairs"]


def test_every_name_of_the_english_pack_can_be_reused(tmp_path):
    names = compile_pack(find_pack("en")[0])[1]
    read_by_engine = {"pronoun", "can_be_pronoun", "function_word", "readings", *names.properties}
    lines = ["extends: en", "classes:"]
    for name in names.merged["classes"].keys() - read_by_engine:
        other = "word" if "mention" in names.named(f"is {name}").free else "mention"
        lines += [f"  {name}: {other}.sentence == 1"] * bool(names.named(f"is {name}").free)
    lines += [
        "attributes:",
        *(f"  {name}: '[1]'" for name in names.merged["attributes"].keys() - read_by_engine),
    ]
    lines += ["lists:", *(f"  {name}: [a]" for name in names.choices(""))]
    folder = write(tmp_path / "mine" / "pack.yaml", "\n".join(lines)).parent
    text = conllu("Tom/PROPN/2/nsubj fell/VERB/0/root", "He/PRON/2/nsubj hurt/VERB/0/root himself/PRON/2/obj")
    found, expected = (chain_texts(resolved(tmp_path, text, "--lang", lang)[0]) for lang in (folder, "en"))
    assert found == expected != []


SCHEMES = """
classes: {picked: mention.position == 1}
schemes:
  second: {classes: {picked: mention.position == 2}}
  both: {extends: second, classes: {picked: inherited or mention.position == 3}}
"""


def test_schemes_overlay_the_pack_and_a_later_layer_has_the_last_word(tmp_path):
    def picked(scheme, *layers):
        return layered(tmp_path, SCHEMES, *layers, scheme=scheme).where("mention is picked")

    assert [picked(name) for name in ("default", "SECOND", "both")] == [
        ["Otters"],
        ["Éclairs"],
        ["Éclairs", "no"],
    ]
    assert picked("second", "classes: {picked: mention.position == 3}") == ["no"]
    with pytest.raises(UserError, match="no scheme 'secnd'. Did you mean 'second'"):
        picked("secnd")


def test_an_including_file_comes_last_and_paths_are_relative_to_each_file(tmp_path):
    write(tmp_path / "own/parts/words.txt", "no")
    write(tmp_path / "own/parts/a.yaml", "lists: {mine: {file: words.txt}}\nclasses: {picked: false}")
    found = layered(tmp_path, "include: [parts/a.yaml]\nclasses: {picked: mention.text in mine}")
    assert found.where("mention is picked") == ["no"]


SAVED = {
    "clean": lambda text: text,
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines and comments": lambda text: "\n# A note\n" + text.replace("\n", " \n\n"),
    "no last line end": str.rstrip,
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" cake", "\xa0cake"),
    "quoted cells": lambda text: text if ":" in text else re.sub(r"[^\t\n]+", r'"\g<0>"', text),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_files_read_the_same_however_they_were_saved(tmp_path, saved):
    write(tmp_path / "words.txt", saved("oTTers\nÉCLAIRS\n"))
    write(tmp_path / "kinds.tsv", saved("OTTERS\tBeast\néclairs\tCream cake\n"))
    layer = "lists:\n  mine: {file: words.txt}\ntables:\n  kinds: {file: kinds.tsv}\n"
    found = layered(tmp_path, "", saved(layer + "classes:\n  picked: >\n    mention.text\n    in mine\n"))
    assert found.where("mention is picked") == ["Otters", "Éclairs"]
    assert found.values("lookup(kinds, mention.text)") == ["Beast", "Cream cake", "_"]


def test_a_list_matches_in_any_letter_case_in_every_comparison(tmp_path):
    found = layered(tmp_path, "lists: {starts_: [OTT], whole: [OTTERS]}")
    tests = ["mention.text starts with starts_", "mention.words.form agrees with whole"]
    tests += [
        "mention.words.form contains whole",
        "whole contains mention.text",
        "whole == mention.words.form",
    ]
    assert [found.where(test) for test in tests] == [["Otters"]] * 5


def test_words_that_yaml_takes_for_booleans_and_numbers_stay_text(tmp_path):
    rules = """
language: no
lists: {mine: [no, on, Yes, null, 007, 1.0]}
tables: {kinds: {no: off, repeat: on, format: 01}}
pronouns: [{forms: [on, no], person: 3, possessive: Yes}]
enrich:
  owns: {when: word.lower in mine, set: {Poss: Yes, Case: NOM, lemma: on}}
"""
    found = layered(tmp_path, rules)
    program = found.pack.program
    assert (found.pack.language, list(program.pronouns)) == ("no", ["on", "no"])
    assert program.lists["mine"] == ["007", "1.0", "no", "null", "on", "yes"]
    assert program.tables["kinds"] == {"no": "off", "repeat": "on", "format": "01"}
    assert found.values(
        "mention.head.lemma", 'mention.head.Poss == "Yes" and mention.head.Case == "NOM"'
    ) == ["on"]


def test_a_pack_declares_tags_and_renames_entity_labels(tmp_path):
    folder = own_pack(tmp_path, "tags: {Rank: [High]}\nner: {beast: ANIMAL}")
    found = Probe(folder, TEXT.replace("_\t2\tnsubj\t_\t_", "Rank=High\t2\tnsubj\t_\tner=B-BEAST"))
    assert found.where('mention.head.Rank == "High" and mention.head.ner == "ANIMAL"') == ["Otters"]


@pytest.mark.parametrize("edited", ["own/pack.yaml", "own/part.yaml", "own/words.txt", "extra.yaml"])
def test_an_edit_to_any_file_takes_effect_at_once(tmp_path, edited):
    folder = own_pack(tmp_path, "include: part.yaml\nlists: {mine: [old1]}")
    write(folder / "part.yaml", "lists: {mine: {items: [old2], file: words.txt}}")
    write(folder / "words.txt", "old3")
    files = [write(tmp_path / "extra.yaml", "lists: {mine: [old4]}")]
    assert load_pack(folder, None, files).program.lists["mine"] == ["old1", "old2", "old3", "old4"]
    write(tmp_path / edited, (tmp_path / edited).read_text().replace("old", "new"))
    assert load_pack(folder, None, files).program.lists["mine"][0].startswith("new")


def test_the_cache_is_used_and_a_corrupt_or_unwritable_one_is_harmless(tmp_path, monkeypatch):
    monkeypatch.setenv("RULECOREF_CACHE", str(tmp_path / "cache"))
    folder = own_pack(tmp_path)
    expected = load_pack(folder).to_json()
    (entry,) = (tmp_path / "cache").iterdir()
    with monkeypatch.context() as patch:
        patch.delattr(loading, "compile_pack")
        assert load_pack(folder).to_json() == expected
    saved = entry.read_bytes()
    no_files = re.sub(rb", \{.*\}\]\n", b", 0]\n", saved, count=1)
    for damaged in (
        b"",
        b"\xff\n",
        saved[:-99],
        saved.replace(b'"op', b'"xx').replace(b"upos", b"xpos"),
        no_files,
    ):
        entry.write_bytes(damaged)
        assert load_pack(folder).to_json() == expected
    monkeypatch.setenv("RULECOREF_CACHE", str(entry / "below a file"))
    assert load_pack(folder).to_json() == expected


def test_language_codes(tmp_path):
    path = write(tmp_path / "input.conllu", TEXT)
    assert {load_pack(code).language for code in ("EN", "en-GB", "English", "eng")} == {"en"}
    fallback = run("resolve", path, "--lang", "fi", "--to", "json")
    assert (fallback.status, "Finnish has no pack" in fallback.err) == (0, True)
    for code, message in (
        ("englsh", "unknown language"),
        ("a/b", "not a pack"),
        ("x" * 300, "unknown language"),
    ):
        result = run("resolve", path, "--lang", code)
        assert (result.status, message in result.err) == (2, True)


EXAMPLES = [
    pytest.param(example, id=f"{page}-{number}")
    for page in ("rules.md", "packs.md")
    for number, example in enumerate(
        re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    )
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_of_the_docs_run_on_english(tmp_path, example):
    result = run(
        "resolve",
        write(tmp_path / "in.conllu", TEXT),
        "--lang",
        "en",
        "--relations",
        write(tmp_path / "a.yaml", example),
    )
    assert result.status == 0, result.err


def test_no_module_tests_for_a_language_code():
    codes = set(shipped_packs()) - {"ud"}
    branching = ast.Compare | ast.MatchValue | ast.Dict | ast.Subscript
    found = [
        f"{path.name}:{part.lineno}"
        for path in (ROOT / "rulecoref").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, branching) or getattr(getattr(node, "func", None), "attr", "") == "startswith"
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and part.value in codes
    ]
    assert found == []


def test_enrich_sets_values_for_later_rules_and_the_output_keeps_the_input(tmp_path):
    rules = """
enrich:
  first: {when: word.lower == "eat", set: {upos: NOUN, misc.Kind: "verbal", Number: Sing}}
  second: {when: word.misc.Kind == "verbal", set: {Gender: [{when: word.Number == "Sing", value: Fem}]}}
"""
    assert layered(tmp_path, rules).values("mention.head.form", 'mention.gender == "Fem"') == ["eat"]
    result = run("resolve", write(tmp_path / "in.conllu", TEXT), "--lang", tmp_path / "own")
    assert "2\teat\teat\tVERB\t_\t_\t0" in result.out


def test_enrich_reattaches_a_word_unless_that_breaks_the_tree(tmp_path):
    moved = "enrich: {move: {when: word.index == 4, set: {parent: word.previous, deprel: nmod}}}"
    assert layered(tmp_path, moved).mentions == ["Otters", "Éclairs no", "no"]
    cyclic = "enrich: {move: {when: word.index == 2, set: {parent: word.previous}}}"
    assert layered(tmp_path, cyclic).values("mention.head.parent.form") == ["eat"] * 3


def test_an_inserted_node_is_written_and_is_not_inserted_twice(tmp_path):
    folder = own_pack(
        tmp_path, "enrich: {add: {when: word.index == 2, insert: {upos: PRON, deprel: iobj, after: word}}}"
    )
    once = run("resolve", write(tmp_path / "in.conllu", TEXT), "--lang", folder, "--singletons").out
    twice = run("resolve", write(tmp_path / "again.conllu", once), "--lang", folder, "--singletons").out
    for output in (once, twice):
        (node,) = (line.split("\t") for line in output.splitlines() if re.match(r"\d+\.", line))
        assert (node[0], node[3], node[8]) == ("2.1", "PRON", "2:iobj")


def test_a_span_loses_the_heads_own_preposition_and_copula_but_no_deeper_one(tmp_path):
    found = probe(
        tmp_path,
        "",
        "It/PRON/5/nsubj is/AUX/5/cop in/ADP/5/case a/DET/5/det jar/NOUN/0/root of/ADP/7/case "
        "ink/NOUN/5/nmod ./PUNCT/5/punct",
    )
    assert found.mentions == ["It", "a jar of ink", "ink"]


def test_a_coordination_and_its_first_part_share_a_head_and_the_longer_comes_first(tmp_path):
    rules = 'mentions: {heads: {all: {when: word.upos == "NOUN", keep: word.deprel == "conj"}}}'
    found = probe(tmp_path, rules, "salt/NOUN/0/root and/CCONJ/3/cc oil/NOUN/1/conj")
    assert found.mentions == ["salt and oil", "salt", "oil"]
    assert found.values("mention.head.mention.text + mention.head.phrase.text")[0] == "saltsalt and oil"


@pytest.mark.parametrize(
    "rule, expected",
    [
        ("drop: {mine: mention.position == 2}", []),
        ("hide: {mine: mention.times_mentioned == 2}", [["a", "c"]]),
        ("chain_needs: mention is name", []),
    ],
)
def test_a_dropped_mention_links_nothing_and_a_hidden_one_does(tmp_path, rule, expected):
    rules = f"mentions: {{{rule}}}\nrelations: {{next_to: sentence_distance == 1}}"
    assert chains(tmp_path, rules, "a/NOUN/0/root", "b/NOUN/0/root", "c/NOUN/0/root") == expected
