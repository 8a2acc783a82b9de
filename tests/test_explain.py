import json

import pytest
from support import conllu, run, write
from workbench_support import ANN, BUS, FERRY, LATE, STORY, small_pack


@pytest.fixture
def explain(tmp_path):
    def ask(*arguments, text=STORY, rules=None):
        more = ["--relations", write(tmp_path / "more.yaml", rules)] if rules else []
        path = write(tmp_path / "story.conllu", text)
        return run("explain", path, "--lang", small_pack(tmp_path), *more, *arguments)

    return ask


def test_with_no_mention_it_explains_every_link_that_resolve_makes(explain, tmp_path):
    out = explain().out
    assert "2:2 [The ferry] → 1:2 [A ferry]  by same_noun" in out and "The heads have one lemma." in out
    assert "5:1 [She] → 4:1 [Ann]  by pronoun" in out and "candidates: 4:1 [Ann]" in out
    written = run("resolve", tmp_path / "story.conllu", "--lang", tmp_path / "pack", "--to", "json").out
    assert (
        f"# story: {sum(len(chain['mentions']) - 1 for chain in json.loads(written)['chains'])} links" in out
    )


@pytest.mark.parametrize("name", ["the ferry", "[The  Ferry]", "2:2", "story:2:2"])
def test_a_mention_is_picked_by_text_or_position(explain, name):
    out = explain(name).out
    assert out.startswith("story:2:2 ")
    assert 'true: anaphor.head.lemma == antecedent.head.lemma  (anaphor.head.lemma is "ferry"' in out


def test_the_relation_that_won_and_its_rivals(explain):
    text = conllu(FERRY, BUS, LATE)
    out = explain(
        "3:2", text=text, rules='relations:\n  last: anaphor.head.lemma == "ferry" and mention_distance == 1'
    ).out
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert "same_noun 1:2 [A ferry] won" in rows and "last 2:2 [The bus] outranked by same_noun" in rows


def test_a_pronoun_shows_its_candidates_and_the_constraint_that_blocked(explain):
    out = explain("her").out
    assert "blocked by one_verb, on 5:3 [her] and 5:1 [She]" in out
    assert "These disagree with it: 3:2 [The bus]" in out


def test_a_constraint_blocks_by_way_of_a_third_mention(explain):
    out = explain("her", "Ann").out
    assert "They are not linked." in out and "blocked by one_verb, on 5:3 [her] and 5:1 [She]" in out
    assert "Two arguments of a verb differ." in out


def test_an_unlinked_pair_shows_the_false_clause_with_its_values(explain):
    out = explain("The bus", "A ferry").out
    assert "No relation holds." in out
    assert '(anaphor.head.lemma is "bus", antecedent.head.lemma is "ferry")' in out


def test_a_pair_that_is_linked_through_others_shows_the_path(explain):
    out = explain("1:2", "3:2", text=conllu(FERRY, LATE, LATE)).out
    assert "through 2 links" in out and "3:2 [The ferry] → 2:2" in out and "2:2 [The ferry] → 1:2" in out


def test_a_relation_that_the_learner_rejected_says_so(explain, tmp_path):
    entries = [{"name": "next", "score": 0, "kept": False, "reason": "it links at random"}]
    saved = write(tmp_path / "p.json", json.dumps({"format": 1, "relations": entries}))
    out = explain(
        "The bus", "The ferry", "--params", saved, rules="relations:\n  next: mention_distance == 1"
    ).out
    assert "next holds, but: rejected by the learner: it links at random." in out


def test_dropped_and_hidden_mentions_name_their_rule(explain):
    rules = (
        'mentions:\n  drop: {buses: mention.head.lemma == "bus"}\n  hide: {women: mention.gender == "Fem"}'
    )
    assert "[The bus] is dropped by buses" in explain("bus", rules=rules).out
    assert "mentions.hide.women hides it" in explain("She", rules=rules).out


def test_a_text_with_many_places_is_cut_short_or_narrowed_to_a_document(explain):
    text = conllu("# newdoc id = a", ANN, ANN, ANN, "# newdoc id = b", ANN)
    assert "the first 3 of 4" in explain("Ann", text=text).out
    assert explain("Ann", "--document", "b", text=text).out.startswith("b:1:1 ")


@pytest.mark.parametrize("model", ["informative", "bayes"])
def test_other_models_are_explained_too(explain, model):
    assert "[The ferry]" in explain("--model", model).out
    assert explain("her", "Ann", "--model", model).status == 0


@pytest.mark.parametrize("arguments", [["tram"], ["9:9"], ["Ann", "Ann"], ["--document", "stroy"]])
def test_what_is_not_there_is_a_mistake(explain, arguments):
    result = explain(*arguments)
    assert (result.status, result.out) == (2, "")
