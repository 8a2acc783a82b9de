"""`promote`, `repeat` and `feats` in enrich rules."""

from support import conllu, write

from rulecoref.document.corpus import SourceDocument
from rulecoref.engine import Engine
from rulecoref.options import Options

CHAIN = "go/VERB/0/root out/ADP/1/obl right/ADV/2/advmod of/ADP/2/dep town/NOUN/4/dep/Case=Nom|Number=Sing"


def enriched(folder, rules, sentence, column="deprel"):
    path = write(folder / "rules.yaml", "enrich:\n  replace: true\n" + rules)
    batch = Engine("ud", Options(relations=[path])).prepare([SourceDocument(conllu(sentence).encode(), "1")])
    corpus = batch.frame.corpus
    values = corpus.strings.decode(corpus.columns[column])
    return " ".join(f"{parent + 1}/{value}" for parent, value in zip(corpus.parent, values, strict=True))


def test_a_word_rises_past_a_parent_that_is_promoted_too(tmp_path):
    rules = '  up: {when: word.deprel == "dep", promote: {parent_as: case}}'
    assert enriched(tmp_path, rules, CHAIN) == "0/root 5/case 5/advmod 5/case 1/obl"


def test_children_that_stay_and_later_rules(tmp_path):
    rules = """
  look: {when: 'word.depth == 9 or any(c.udeprel == "aux" for c in word.children)', set: {lemma: never}}
  up: {when: word.form == "of", promote: {parent_as: case, stay: word.upos == "ADV"}}
  after: {when: 'word.depth == 1 and any(c.udeprel == "case" for c in word.children)', set: {deprel: nmod}}
"""
    assert enriched(tmp_path, rules, CHAIN) == "0/root 4/case 2/advmod 1/nmod 4/dep"


def test_only_the_first_of_several_is_promoted_and_never_a_root(tmp_path):
    rules = "  up: {when: word.index != 2, promote: {parent_as: flat}}"
    assert (
        enriched(tmp_path, rules, "a/X/2/dep b/X/4/obj c/X/2/dep d/X/0/root") == "4/obj 1/flat 1/dep 0/root"
    )


def test_repeat_ends_even_if_the_test_goes_on_holding(tmp_path):
    rules = """
  flatten: {when: word.depth > 1, set: {parent: word.parent.parent}, repeat: true}
  forever: {when: word.index == 2, set: {deprel: obj}, repeat: true}
"""
    assert enriched(tmp_path, rules, CHAIN) == "0/root 1/obj 1/advmod 1/dep 1/dep"


def test_feats_sets_and_removes_several(tmp_path):
    rules = """  mark: {when: word.index == 1, set: {feats: '"Gender=Fem|Case=_|Number=Plur"'}}"""
    sentence = "towns/NOUN/0/root/Case=Nom|Definite=Def|Number=Sing"
    assert enriched(tmp_path, rules, sentence, "feats") == "0/Definite=Def|Gender=Fem|Number=Plur"
