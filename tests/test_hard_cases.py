"""Cases that a rule language for many languages has to express. The parses are model-written."""

import re

from own_rules import chains, own_pack, probe
from support import SHARED, chain_texts, conllu, needs_shared, resolved, write

from rulecoref.packs.loading import load_pack
from rulecoref.rules.planner import plan

PEOPLE = (
    "Mira/PROPN/3/nsubj Holt/PROPN/1/flat sang/VERB/0/root",
    "Mira/PROPN/3/nsubj Vance/PROPN/1/flat played/VERB/0/root",
    "Vance/PROPN/2/nsubj bowed/VERB/0/root",
)
SURNAME = """
relations:
  surname: both are name and last(anaphor.name_words).lemma == last(antecedent.name_words).lemma
"""
GIVEN_NAMES = """
attributes:
  given:
    - {when: length(mention.name_words) > 1, value: first(mention.name_words).lower}
constraints:
  other_people:
    never: not (anaphor.given agrees with antecedent.given)
"""


def test_a_name_is_matched_by_its_last_word_though_its_first_is_the_head(tmp_path):
    (document,) = resolved(tmp_path, conllu(*PEOPLE), "--lang", own_pack(tmp_path, SURNAME))
    assert chain_texts(document) == [["Mira Vance", "Vance"]]
    assert document["chains"][0]["mentions"][1]["relation"] == "surname"


def test_a_constraint_holds_through_a_third_mention_unless_its_scope_is_the_link(tmp_path):
    text = (*PEOPLE[1:], "Ida/PROPN/3/nsubj Vance/PROPN/1/flat left/VERB/0/root")
    assert chains(tmp_path, SURNAME + GIVEN_NAMES, *text) == [["Mira Vance", "Vance"]]
    direct = SURNAME + GIVEN_NAMES + "    scope: link\n"
    assert chains(tmp_path, direct, *text) == [["Mira Vance", "Vance", "Ida Vance"]]


def test_modifiers_may_follow_the_noun(tmp_path):
    rules = """
relations:
  adds_nothing: >
    anaphor.head.lemma == antecedent.head.lemma
    and anaphor.modifiers.lemma subset of antecedent.modifiers.lemma
"""
    assert chains(
        tmp_path,
        rules,
        "Una/DET/2/det torre/NOUN/4/nsubj alta/ADJ/2/amod cayó/VERB/0/root",
        "La/DET/2/det torre/NOUN/4/nsubj baja/ADJ/2/amod resistió/VERB/0/root",
        "La/DET/2/det torre/NOUN/4/nsubj alta/ADJ/2/amod ardió/VERB/0/root",
    ) == [["Una torre alta", "La torre alta"]]


def test_initials_skip_function_words(tmp_path):
    assert chains(
        tmp_path,
        "relations: {short: anaphor.head.form == initials(antecedent.words)}",
        "The/DET/2/det Guild/PROPN/6/nsubj of/ADP/5/case River/ADJ/5/amod Pilots/PROPN/2/nmod "
        "met/VERB/0/root",
        "The/DET/2/det GRP/PROPN/3/nsubj voted/VERB/0/root",
    ) == [["The Guild of River Pilots", "The GRP"]]


def test_a_suffix_of_any_length_and_letter_case_is_a_join(tmp_path):
    rules = "relations: {ending: lower(antecedent.head.lemma) ends with lower(anaphor.head.lemma)}"
    assert chains(
        tmp_path,
        rules,
        "Die/DET/2/det Hafenbehörde/NOUN/3/nsubj//Hafenbehörde prüft/VERB/0/root",
        "Der/DET/2/det Hafen/NOUN/3/nsubj//Hafen ruht/VERB/0/root",
        "Die/DET/2/det Behörde/NOUN/3/nsubj//Behörde schweigt/VERB/0/root",
    ) == [["Die Hafenbehörde", "Die Behörde"]]
    pack = load_pack(tmp_path / "own")
    assert all(branch.is_join for branch in plan(pack.relations[0].test))


def test_a_subject_or_a_noun_is_found_far_up_the_tree(tmp_path):
    rules = """
relations:
  own: >
    anaphor.head.Reflex == "Yes"
    and antecedent.head == first([c for c in anaphor.head.ancestors.children if c.deprel == "nsubj"])
  which: >
    anaphor.head.PronType == "Rel"
    and antecedent.head == first([w for w in anaphor.head.ancestors if w.udeprel == "acl"]).parent
"""
    assert chains(
        tmp_path,
        rules,
        "Kari/PROPN/2/nsubj ville/VERB/0/root prøve/VERB/2/xcomp finne/VERB/3/xcomp nøkkelen/NOUN/4/obj "
        "til/ADP/7/case døra/NOUN/5/nmod i/ADP/9/case huset/NOUN/7/nmod sitt/DET/9/det/Poss=Yes|Reflex=Yes",
        "barns/NOUN/0/root the/DET/3/det doors/NOUN/6/nsubj of/ADP/5/case which/PRON/3/nmod/PronType=Rel "
        "creak/VERB/1/acl:relcl",
    ) == [["Kari", "sitt"], ["barns the doors of which creak", "which"]]


def test_binding_holds_by_way_of_a_third_mention(tmp_path):
    rules = """
relations:
  nearby: anaphor is pronoun and mention_distance <= 2
  same_name: both are name and anaphor.head.lemma == antecedent.head.lemma
"""
    binding = "constraints: {bound: anaphor.head.parent == antecedent.head.parent}"
    text = ("Eva/PROPN/2/nsubj came/VERB/0/root", "Eva/PROPN/2/nsubj thanked/VERB/0/root her/PRON/2/obj")
    assert chains(tmp_path, rules, *text) == [["Eva", "Eva", "her"]]
    assert chains(tmp_path, rules + binding, *text) in ([["Eva", "Eva"]], [["Eva", "her"]])


def test_the_pronoun_table_wins_over_the_features_of_the_thing_owned(tmp_path):
    rules = """
pronouns:
  - {forms: [seine], number: Sing, gender: Masc}
  - {forms: [ihr], number: Sing, gender: Fem}
  - {forms: [ihr, leur], number: Plur}
"""
    found = probe(
        tmp_path,
        rules,
        "Mann/NOUN/0/root/Gender=Masc|Number=Sing Frau/NOUN/1/conj/Gender=Fem|Number=Sing "
        "Väter/NOUN/1/conj/Gender=Masc|Number=Plur",
        "Seine/DET/0/root/Gender=Fem|Number=Sing|Poss=Yes",
        "IHR/DET/0/root/Gender=Masc|Number=Sing|Poss=Yes",
        "leur/DET/0/root/Number=Sing|Poss=Yes",
    )
    assert found.pairs("anaphor is pronoun and antecedent is nominal and anaphor agrees with antecedent") == [
        ("Seine", "Mann"),
        ("IHR", "Frau"),
        ("IHR", "Väter"),
        ("leur", "Väter"),
    ]
    assert found.values("mention.gender", "mention is pronoun") == ["Masc", "_", "_"]


def test_the_speaker_is_a_mention_that_comes_later(tmp_path):
    rules = """
relations:
  says_i: {when: anaphor.person == 1 and anaphor.speaker == antecedent, forward: true}
  says_you: {when: anaphor.person == 2 and anaphor.addressee == antecedent, symmetric: true}
"""
    assert chains(
        tmp_path,
        rules,
        '"/PUNCT/3/punct I/PRON/3/nsubj/Person=1 fed/VERB/9/ccomp your/PRON/5/nmod/Person=2 cat/NOUN/3/obj '
        ',/PUNCT/7/punct Omar/PROPN/3/vocative "/PUNCT/3/punct called/VERB/0/root Lena/PROPN/9/nsubj',
    ) == [["I", "Lena"], ["your", "Omar"]]


def test_a_dropped_subject_takes_its_person_from_the_auxiliary(tmp_path):
    rules = """
attributes:
  finite_part: first([w for w in [word] + word.children if w.VerbForm == "Fin"])
enrich:
  dropped:
    when: word.upos == "VERB" and not any(c.deprel == "nsubj" for c in word.children)
    insert: {upos: PRON, deprel: nsubj, Person: word.finite_part.Person, before: word.finite_part}
relations:
  goes_on: anaphor.head is empty and anaphor.person == 3 and antecedent is name
"""
    text = conllu(
        "Inés/PROPN/2/nsubj viaja/VERB/0/root",
        "He/AUX/2/aux/Person=1|VerbForm=Fin esperado/VERB/0/root",
        "Ha/AUX/2/aux/Person=3|VerbForm=Fin vuelto/VERB/0/root",
    )
    (document,) = resolved(tmp_path, text, "--lang", own_pack(tmp_path, rules))
    ((name, zero),) = (chain["mentions"] for chain in document["chains"])
    assert (name["text"], zero["text"], zero["relation"]) == ("Inés", "", "goes_on")
    assert zero["start"] == zero["end"] == document["text"].index("Ha vuelto")


@needs_shared
def test_the_sample_pack_of_the_contract_resolves(tmp_path):
    sample = re.search(r"```yaml\n(.*?)```", (SHARED / "RULES.md").read_text(), re.DOTALL)[1]
    folder = write(tmp_path / "sample" / "pack.yaml", sample).parent
    write(folder / "titles.txt", "Frau\n")
    write(folder / "demonyms.tsv", "dänisch\tDänemark\n")
    text = conllu(
        "Ein/DET/3/det/Definite=Ind roter/ADJ/3/amod Kran/NOUN/4/nsubj kippte/VERB/0/root",
        "Der/DET/2/det/Definite=Def Kran/NOUN/3/nsubj brach/VERB/0/root",
    )
    assert chain_texts(resolved(tmp_path, text, "--lang", folder)[0]) == [["Ein roter Kran", "Der Kran"]]
    assert "acronym" not in [rule.name for rule in load_pack(folder).relations]
