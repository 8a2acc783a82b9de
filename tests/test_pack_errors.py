"""A faulty pack gets one error that says where the fault is, and never a traceback."""

import re

import pytest
from own_rules import own_pack
from support import conllu, run, write

from rulecoref.packs.finding import find_pack
from rulecoref.packs.loading import compile_pack
from rulecoref.rules import joins

TEXT = conllu(f"She/PRON/2/nsubj saw/VERB/0/root {'a' * 40}/NOUN/2/obj it/PRON/2/obl Bo/PROPN/2/obl")


def resolve_with(folder, content):
    path = write(folder / "mine.yaml", content)
    return run("resolve", write(folder / "in.conllu", TEXT), "--lang", "ud", "--relations", path)


def assert_points_at_mark(folder, marked, message):
    """`§` stands before the character that the error has to point at."""
    result = resolve_with(folder, marked.replace("§", ""))
    *before, start = marked.partition("§")[0].split("\n")
    assert result.status == 2
    heading, line, caret = result.err.splitlines()
    assert f"mine.yaml:{len(before) + 1}:{len(start) + 1}: " in heading
    assert message in heading
    assert marked.partition("§")[2].replace("\t", " ").startswith(line[caret.index("^") :])


RULES = [
    ('anaphor.head.§lema == "a"', "Did you mean 'lemma'"),
    ('anaphor.§lemma == "a"', "Did you mean '.head.lemma'"),
    ('anaphor.head.§Gendr == "Fem"', "unknown feature 'Gendr'. Did you mean 'Gender'"),
    ('anaphor.head.Gender == §"Female"', "Did you mean 'Fem'"),
    ('anaphor.head.PronType contains §"Rell"', "Did you mean 'Rel'"),
    ('anaphor.head.upos in ["NOUN", §"PROPM"]', "Did you mean 'PROPN'"),
    ('anaphor.head.deprel == §"nsbj"', "Did you mean 'nsubj'"),
    ('anaphor.head.udeprel == §"nmod:poss"', "no subtype"),
    ('anaphor.number == §"Plural"', "Did you mean 'Plur'"),
    ("both are §pronuon", "Did you mean 'pronoun'"),
    ("anaphor.head is §pronoun", "Use its .mention"),
    ("§lenght(anaphor.words) > 1", "Did you mean 'length'"),
    ("§antecedant is name", "Did you mean 'antecedent'"),
    ("§mention is name", "This rule is about 'anaphor' and 'antecedent'"),
    ("§sentence_distanse < 2", "Did you mean 'sentence_distance'"),
    ('anaphor.head §== "a"', "cannot compare a word with text"),
    ("anaphor.text §in antecedent.text", "for a substring, use 'contains'"),
    ("both are name and §anaphor.text", "expected a test here, but this is text"),
    ("any(w is empty for w in §anaphor.head)", "'for' needs a list"),
    ("§prefix(anaphor.text) == anaphor.text", "Write prefix(TEXT, 3)"),
    ('anaphor.text matches §"(a"', "bad regular expression"),
    ('anaphor.text matches §"((a{99}){99}){99}"', "over 10,000"),
    ("anaphor.text == §'a'", "double quotes"),
    ("anaphor.text §= antecedent.text", "Compare with =="),
    ("both are name §both are name", "unexpected 'both'"),
    ("both are name and§", "ends too early"),
    ("§inherited", "no earlier rule"),
    ("§anaphor.chain_size > 1", "not known yet"),
    ("both are name and §mine", "cycle: mine → mine"),
]


@pytest.mark.parametrize("rule, message", RULES)
def test_a_faulty_rule(tmp_path, rule, message):
    assert_points_at_mark(tmp_path, f"# é\nrelations:\n  mine:\n    when: {rule}\n", message)


FILES = [
    ("relations:\n  mine:\n    when: >\n      both are name\n      and both are §nme\n", "'name'"),
    ('relations:\n  mine: "anaphor.text == \\"a\\" and both are §nme"\n', "'name'"),
    ("§relatoins: {}", "Did you mean 'relations'"),
    ("relations:\n  mine: {§wehn: true}", "Did you mean 'when'"),
    ("relations:\n  §acronim: {enabled: false}", "Did you mean 'acronym'"),
    ("constraints:\n  §absent: {enabled: false}", "no such rule"),
    ("enrich:\n  §absent: {enabled: false}", "no such rule"),
    ("relations:\n  mine: {when: true, trust: §maybe}", "true or false"),
    ("constraints:\n  mine: {never: true, scope: §links}", "Did you mean 'link'"),
    ("relations:\n  mine: true\n  §mine: false", "'mine' is repeated"),
    ("relations: {§mine: true}\ndefinitions: {mine: true}", "both a definition and a relation"),
    ("relations:\n§\tmine: true", "not tabs"),
    ("format: §x", "format cannot be"),
    ("lists: {a: §!!python/object:os.system [ls]}", "tags such as"),
    ("lists: {a: {file: §absent.txt}}", "no such file"),
    ('include: §"a\\0b"', "control character"),
    ("include: §mine.yaml", "cycle"),
    ("schemes: {default: {extends: §absent}}", "unknown scheme"),
    ("classes: {one: mention is other, other: mention is §one}", "cycle: one → other → one"),
    ("classes: {mine: §mention.head == word}", "Choose one"),
    ("attributes: {mine: [{when: true, value: word.form}, {value: §word.index}]}", "the case before"),
    ("pronouns: [{forms: [a], §gendr: Fem}]", "Did you mean 'gender'"),
    ("pronouns: [{forms: [a], gender: §Female}]", "Did you mean 'Fem'"),
    ("enrich: {mine: {when: true, set: {§lema: a}}}", "Did you mean 'lemma'"),
    ("enrich: {mine: {when: true, set: {Poss: §Yess}}}", "Did you mean 'Yes'"),
    ("enrich: {mine: {when: §word.mention is name, set: {lemma: a}}}", "not known yet"),
    ("classes: {pronoun: §word.index == 1}", "has to be a test of 'mention'"),
    ("classes: {can_be_pronoun: §mention.position == 1}", "has to be a test of 'word'"),
    ("classes: {function_word: §mention.position == 1}", "has to be a test of 'word'"),
    ("classes: {can_be_pronoun: §word is listed_pronoun}", "not known yet"),
    ("attributes: {gender: §mention.head}", "expected a feature"),
    ("attributes: {gender: §word.Gender}", "This rule is about 'mention'"),
    ("attributes: {§readings: mention.head}", "the engine's name"),
    ("properties: {§readings: [a]}", "the engine's name"),
    ("quotations: {speaker: §quote.head}", "expected a mention"),
    ("quotations: {speaker: §quote.speaker}", "not known yet"),
    *(
        (f"{section}: {{§replace: true}}", "'replace'")
        for section in ("classes", "attributes", "lists", "tables")
    ),
    *(
        (f"{section}: {{§replace: true}}", "'replace'")
        for section in ("properties", "mentions", "quotations")
    ),
]


@pytest.mark.parametrize("marked, message", FILES)
def test_a_faulty_file(tmp_path, marked, message):
    assert_points_at_mark(tmp_path, marked, message)


def chain_of(section, first, rule, count):
    steps = [f"  n{count - step}: {rule.format(f'n{count - step - 1}')}" for step in range(count)]
    return "\n".join([f"{section}:", *steps, f"  n0: {first}"])


LIMITS = {
    "brackets": ("relations:\n  mine: " + "(" * 5000 + "true" + ")" * 5000, "100 levels"),
    "negations": ("relations:\n  mine: " + "not " * 4000 + "true", "100 levels"),
    "length": ("relations:\n  mine: " + "true and " * 3000 + "true", "20,000 characters"),
    "classes": (chain_of("classes", "true", "mention is {}", 400), "100 levels"),
    "attributes": (chain_of("attributes", "word", "word.{}", 400), "100 levels"),
    "doubling": (chain_of("definitions", "both are name", "{0} and {0}", 20), "20,000 operations"),
    "yaml": ("lists: " + "[" * 500 + "]" * 500, "30 levels"),
    "aliases": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
        "100,000 values",
    ),
}


@pytest.mark.parametrize("content, message", LIMITS.values(), ids=LIMITS)
def test_a_file_past_a_limit(tmp_path, content, message):
    result = resolve_with(tmp_path, content)
    assert result.status == 2
    assert re.search(rf"mine.yaml:\d+:\d+: .*{message}", result.err)


def test_a_rule_within_the_limit_on_nesting_runs(tmp_path):
    content = chain_of("classes", "true", "mention is {}", 45) + "\nrelations: {mine: both are n45}"
    assert resolve_with(tmp_path, content).status == 0


def test_a_pattern_that_backtracks_is_stopped_and_its_rule_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("rulecoref.rules.patterns.SECONDS_ALLOWED", 0.05)
    result = resolve_with(tmp_path, 'relations:\n  mine: anaphor.text matches "(a|aa|a)+\\1[^a]"')
    assert result.status == 2
    assert re.search("mine.yaml:2: mine: .* backtracks", result.err)


def test_a_text_that_keeps_doubling_is_refused(tmp_path):
    doubled = chain_of("attributes", "mention.text", "mention.{0} + mention.{0}", 25)
    result = resolve_with(tmp_path, doubled + "\nrelations: {mine: anaphor.n25 == antecedent.n25}")
    assert (result.status, "limit of 50,000 characters" in result.err) == (2, True)


def test_too_many_pairs_are_refused_and_the_rule_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(joins, "MAX_PAIRS_TESTED", 3)
    monkeypatch.setattr(joins, "FEW_MENTIONS", 0)
    folder = own_pack(tmp_path, "relations: {mine: mention_distance > 0}")
    result = run("resolve", write(tmp_path / "in.conllu", TEXT), "--lang", folder)
    assert result.status == 2
    assert "pack.yaml:2: mine: the rule has to test more than" in result.err


@pytest.mark.parametrize(
    "content",
    [
        "",
        "relations:\nclasses:\n",
        "properties: {head: [a], 3rd: [b], gender: {replace: true}}",
        "properties: {person: {replace: true, values: [x]}}",
        "classes: {pronoun: mention.person == 3}",
        "classes: {pronoun: true, can_be_pronoun: false, listed_pronoun: mention is name}",
        "attributes: {forward: true, when: false, gender: [inherited], other: [inherited]}",
        "mentions: {heads: {replace: true}}",
        "mentions: {name: [inherited], trim: true, cut: {replace: true}}",
        "pronoun_resolution: {preferences: {replace: true}, candidates: true, anaphors: true, order: [1]}",
        "quotations: {marks: [], dash: true, dash_goes_on: true, when: true, speaker: quote}",
        "pronouns: [{forms: ['']}]\ntags: {upos: [], Gender: []}",
    ],
)
def test_an_odd_pack_runs_or_gets_a_located_error(tmp_path, content):
    result = resolve_with(tmp_path, content)
    assert result.status == 0 or re.search(r"error: \S+\.yaml:\d+:\d+: ", result.err)


def test_packs_that_extend_each_other_and_a_bad_table(tmp_path):
    path = write(tmp_path / "in.conllu", TEXT)
    write(tmp_path / "one/pack.yaml", "extends: ../other")
    write(tmp_path / "other/pack.yaml", "extends: ../one")
    assert "other/pack.yaml:1:10: these packs extend" in run("resolve", path, "--lang", tmp_path / "one").err
    write(tmp_path / "kinds.tsv", "a\tb\n\nc d\n")
    assert "kinds.tsv:3: expected 2 columns" in resolve_with(tmp_path, "tables: {a: {file: kinds.tsv}}").err


def test_several_faults_are_collected_each_once(tmp_path):
    content = """classes:
  broken: mention is nme
relations:
  uses_broken: both are broken
  sound: {when: both are name, trsut: true}
  mistyped: anaphor.txt == antecedent.text
constraints: {mine: anaphor}
pronouns: [{forms: [a], gender: Female}]
mentions: {trim: word.uppos == "X",
  chain_needs: word}
"""
    faults = []
    pack = compile_pack(find_pack("ud")[0], "default", [write(tmp_path / "mine.yaml", content)], faults)[0]
    lines = [int(re.search(r"mine.yaml:(\d+)", str(fault))[1]) for fault in faults]
    assert sorted(lines) == [2, 5, 6, 7, 8, 9, 10]
    assert {"sound", "uses_broken", "mistyped"} & {rule.name for rule in pack.relations} == {"sound"}
