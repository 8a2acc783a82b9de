import pytest
from support import conllu, run, write
from workbench_support import ANN, FERRY, LATE, STORY, small_pack

EDIT = """\
relations:
  same_noun: {enabled: false}
  bus: anaphor.head.lemma == "bus" and mention_distance == 1
"""


def resolved_to(folder, name, rules=None, text=STORY):
    more = ["--relations", write(folder / "edit.yaml", rules)] if rules else []
    source = write(folder / "story.conllu", text)
    assert run("resolve", source, "--lang", small_pack(folder), *more, "-o", folder / name).status == 0
    return folder / name


@pytest.mark.parametrize(("before", "after"), [("conllu", "conllu"), ("json", "json"), ("json", "conllu.gz")])
def test_links_gained_and_lost_come_with_their_relations(tmp_path, before, after):
    result = run("diff", resolved_to(tmp_path, f"a.{before}"), resolved_to(tmp_path, f"b.{after}", EDIT))
    changes = [line.split(None, 3) for line in result.out.splitlines() if line[:1] in ("+", "-")]
    assert result.status == 0
    assert [(sign, relation) for sign, _, relation, _ in changes] == [("-", "same_noun"), ("+", "bus")]
    assert "[A ferry] docked . [The ferry]" in changes[0][3] and "[The bus]" in changes[1][3]
    assert "1 link gained, 1 lost, 1 unchanged." in result.out


def test_relations_are_found_under_any_file_name(tmp_path):
    after = resolved_to(tmp_path, "b.json", EDIT).rename(tmp_path / "after")
    assert "  bus  " in run("diff", resolved_to(tmp_path, "a.conllu"), after).out


def test_formats_without_relations_are_compared_too(tmp_path):
    out = run("diff", resolved_to(tmp_path, "a.conll"), resolved_to(tmp_path, "b.jsonlines", EDIT)).out
    assert "1 link gained, 1 lost, 1 unchanged." in out


def test_exit_code_makes_it_a_regression_test(tmp_path):
    before = resolved_to(tmp_path, "a.conllu")
    same = run("diff", before, resolved_to(tmp_path, "b.json"), "--exit-code")
    assert (same.status, same.out) == (0, "0 links gained, 0 lost, 2 unchanged.\n")
    assert run("diff", before, resolved_to(tmp_path, "c.conllu", EDIT), "--exit-code").status == 1


def test_a_mention_that_leaves_the_middle_of_a_chain_costs_one_link(tmp_path):
    text, rules = (
        conllu(LATE, FERRY, LATE),
        "relations:\n  same_noun: anaphor.words.lower == antecedent.words.lower",
    )
    out = run(
        "diff", resolved_to(tmp_path, "a.conllu", text=text), resolved_to(tmp_path, "b.conllu", rules, text)
    ).out
    assert "0 links gained, 1 lost, 1 unchanged." in out and "story:2:2" in out


def test_runs_on_different_texts_are_refused(tmp_path):
    result = run(
        "diff", resolved_to(tmp_path, "a.conllu"), resolved_to(tmp_path, "b.conllu", text=conllu(ANN))
    )
    assert result.status == 2 and "differ" in result.err
