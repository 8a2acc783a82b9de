import pytest
from support import conllu, run, write
from workbench_support import ANN, STORY, small_pack, with_gold


@pytest.fixture
def match(tmp_path):
    def ask(rule, *options, text=STORY):
        return run(
            "match", rule, write(tmp_path / "story.conllu", text), "--lang", small_pack(tmp_path), *options
        )

    return ask


def test_a_relation_by_name_shows_pairs_in_context_their_number_and_an_estimate(match):
    out = match("same_noun").out
    assert "story:2:2  [A ferry] docked . [The ferry] was late" in out
    assert "1 pair, for 1 anaphor." in out and "Estimated precision" in out and "gold" not in out


def test_an_expression_shows_the_values_that_are_asked_for(match):
    out = match("both are nominal and sentence_distance <= 2", "--show", "anaphor.head.lemma").out
    assert "3 pairs, for 2 anaphors." in out and out.count('anaphor.head.lemma is "bus"') == 2


def test_gold_chains_give_the_true_precision_and_leave_the_estimate_alone(match):
    rule, gold = "both are nominal and sentence_distance <= 2", with_gold(STORY, ferry="e1", bus="e2")
    out = match(rule, text=gold).out
    assert "0.50 (1 of 2) for each anaphor's nearest antecedent, 0.33 (1 of 3) for all pairs" in out
    assert match(rule).out.partition("Estimated")[2] in out
    wrong = match(rule, "--only", "wrong", text=gold).out
    assert wrong.count("  wrong  ") == 2 and "  right  " not in wrong


def test_pairs_of_a_much_repeated_name_are_counted_and_sampled(match):
    out = match("anaphor.head.lemma == antecedent.head.lemma", "--most", "4", text=conllu(*[ANN] * 2000)).out
    assert "1,999,000 pairs, for 1,999 anaphors. 4 are shown" in out and out.count("[Ann]") == 8


def test_a_constraint_lists_the_pairs_that_it_forbids(match):
    out = match("one_verb").out
    assert "[She] saw [her]" in out and "Estimated" not in out


@pytest.mark.parametrize("rule", ["mention is pronoun", "pronoun"])
def test_a_rule_about_one_mention_lists_mentions_with_their_attributes(match, rule):
    out = match(rule).out
    assert "story:5:3" in out and "person=3 number=Sing gender=Fem" in out and "2 of 6 mentions." in out


def test_a_word_that_heads_no_mention_can_be_asked_about(match):
    assert "heads no mention" in match('word.lower == "docked"').out
    assert '(word.upos is "VERB")' in match("mention is name", "--at", "docked").out
    assert (
        'false: word.upos == "NOUN"  (word.upos is "ADJ")' in match('word.upos == "NOUN"', "--at", "2:4").out
    )


def test_a_value_is_counted(match):
    lines = match("mention.head.upos").out.splitlines()
    assert [line.split() for line in lines[1:4]] == [["3", '"NOUN"'], ["2", '"PRON"'], ["1", '"PROPN"']]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["same_nuon"], "'same_noun'"),
        (["anaphor.head.lema == antecedent.head.lemma"], "^"),
        (["anaphor.head.lemma"], "expected"),
        (["mine.yaml"], "add --relations mine.yaml"),
        (["same_noun", "--params", "lost.json"], "lost.json: No such file"),
        (["mention.head == word"], "Choose one"),
        (["same_noun", "--only", "right"], "gold"),
        (["pronoun", "--at", "tram"], "no mention or word"),
    ],
)
def test_mistakes_get_one_message(match, arguments, message):
    result = match(*arguments)
    assert (result.status, result.out) == (2, "") and message in result.err


def test_a_rule_with_too_many_pairs_is_named_once(match):
    result = match("anaphor != antecedent", text=conllu(*[ANN] * 8000))
    assert result.status == 2 and result.err.count("<rule>") == 1
