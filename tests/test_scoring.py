import argparse
import json
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SHARED, needs_shared

from rulecoref.cli import score as command
from rulecoref.errors import UserError
from rulecoref.formats.conllu_documents import read_documents
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import MarkedMention
from rulecoref.formats.tokenized import TokenizedDocument
from rulecoref.scoring import assignment
from rulecoref.scoring.marked import from_corpus, from_tokenized
from rulecoref.scoring.metrics import METRICS
from rulecoref.scoring.reading import read_marked
from rulecoref.scoring.score import score_documents, score_files

# Each row is: id, form, head (or DEPS, for an empty node), Entity.
GOLD = "1 The 3 (a; 2 old 3 _; 3 pilot 4 a); 4 says 0 _; 5 she 6 (a); 6 flies 4 _; 7 gliders 6 (b)"
TOKENS = ["The", "old", "pilot", "says", "she", "flies", "gliders"]


@pytest.fixture
def save(tmp_path):
    def write(text, suffix):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.{suffix}"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def conllu(rows):
    lines = ["# newdoc"]
    for number, form, head, entity in map(str.split, rows.split(";")):
        tree = ["_", "_", head] if "." in number else [head, "dep", "_"]
        lines.append("\t".join([number, form, *"____", *tree, "_" if entity == "_" else f"Entity={entity}"]))
    return "\n".join(lines) + "\n\n"


def jsonlines(chains, tokens=TOKENS):
    return json.dumps({"sentences": [tokens], "clusters": chains}) + "\n"


def offsets(text, *mentions):
    mentions = [{"start": start, "end": end, "head": head} for start, end, *head in mentions]
    return json.dumps({"text": text, "chains": [{"mentions": mentions}]})


def document(chains):
    spans = [[(word, word) for word in chain] for chain in chains]
    return from_tokenized(TokenizedDocument("d", "d", 1, [["word"] * 12], [None], spans))


def figures(scores, metric):
    return scores[metric]["recall"] / 100, scores[metric]["precision"] / 100


def test_metrics_worked_out_on_paper():
    scores = score_documents([document([[0, 1, 2, 3], [4, 5]])], [document([[0, 1, 2], [3, 4, 5, 6]])])
    expected = {
        "muc": (3 / 4, 3 / 5),
        "bcub": ((10 / 4 + 2) / 6, (3 + 5 / 4) / 7),
        "ceafe": ((6 / 7 + 4 / 6) / 2,) * 2,
        "ceafm": (5 / 6, 5 / 7),
        "lea": ((4 * 3 / 6 + 2) / 6, (3 + 4 * 1 / 6) / 7),
        "blanc": ((4 / 7 + 6 / 8) / 2, (4 / 9 + 6 / 12) / 2),
    }
    for metric in METRICS:
        assert figures(scores, metric) == pytest.approx(expected[metric]), metric
    assert scores["conll"] == pytest.approx(sum(scores[name]["f1"] for name in METRICS[:3]) / 3)


@pytest.mark.parametrize(
    ("span", "found_by"),
    [((0, 2), {"head", "partial", "exact"}), ((1, 2), {"head", "partial"}), ((0, 1), set()), ((2, 3), set())],
)
@pytest.mark.parametrize("match", ["head", "partial", "exact"])
def test_matching_with_heads_from_the_file_that_has_trees(save, span, found_by, match):
    gold, system = save(conllu(GOLD), "conllu"), save(jsonlines([[span, (4, 4)]]), "jsonl")
    assert score_files(gold, system, match=match)["muc"]["f1"] == 100 * (match in found_by)
    if match != "partial":
        assert score_files(system, gold, match=match)["muc"]["f1"] == 100 * (match in found_by)


def test_singletons_count_only_on_request(save):
    gold, system = save(conllu(GOLD), "conllu"), save(jsonlines([[(0, 2), (4, 4)]]), "jsonl")
    assert score_files(gold, system)["conll"] == 100
    assert figures(score_files(gold, system, singletons=True), "ceafe") == (0.5, 1)


def test_without_trees_the_match_is_exact_with_a_notice(save, caplog):
    gold, system = (save(jsonlines([[(first, 2), (4, 4)]]), "jsonl") for first in (0, 1))
    scores = score_files(gold, system)
    assert (scores["match"], scores["muc"]["f1"]) == ("exact", 0)
    assert "Using exact match" in caplog.text


@pytest.mark.parametrize("match", ["head", "partial", "exact"])
def test_empty_nodes_do_not_shift_words(save, match):
    padded = "0.1 _ 4:obl _; " + GOLD.replace("2 old", "1.1 _ 3:amod _; 2 old")
    gold, system = save(conllu(GOLD), "conllu"), save(conllu(padded), "conllu")
    assert score_files(gold, system, match=match)["conll"] == 100
    assert score_files(system, gold, match=match)["conll"] == 100


@pytest.mark.parametrize(("deps", "f1"), [("3:nsubj", 100), ("3:obj", 100), ("2:nsubj", 0)])
def test_zeros_pair_by_their_dependencies(save, deps, f1):
    gold = save(conllu("1 Eva 2 (a); 2 vino 0 _; 2.1 _ 3:nsubj (a); 3 cantó 2 _"), "conllu")
    system = save(conllu(f"1 Eva 2 (a); 2 vino 0 _; 3 cantó 2 _; 3.1 _ {deps} (a)"), "conllu")
    assert score_files(gold, system)["muc"]["f1"] == f1


def test_a_zero_that_a_rule_inserted_pairs_by_its_parent(save):
    gold = save(conllu("1 Eva 2 (a); 2 vino 0 _; 2.1 _ 3:nsubj (a); 3 cantó 2 _"), "conllu")
    system = save(conllu("1 Eva 2 _; 2 vino 0 _; 3 cantó 2 _; 3.1 _ 3:nsubj _"), "conllu")
    corpus = read_corpus(list(read_documents(system)))
    corpus.origin[3] = -1
    mentions = [MarkedMention("a", [row], row, {}) for row in (0, 3)]
    assert score_documents(read_marked(gold), from_corpus(corpus, [mentions]))["conll"] == 100


def test_offsets_align_to_tokens_whatever_the_spacing(save):
    system = save(
        offsets("The  old\r\npilot says she flies gliders\n", (5, 15, 10, 15), (21, 24, 21, 24)), "json"
    )
    gold = save(conllu(GOLD), "conllu")
    assert score_files(gold, system)["conll"] == score_files(system, gold)["conll"] == 100
    assert score_files(gold, system, match="exact")["muc"]["f1"] == 0
    assert score_files(system, system)["conll"] == 100
    assert score_files(save(jsonlines([[(1, 2), (4, 4)]]), "jsonl"), system)["conll"] == 100


def test_offsets_align_to_multiword_tokens_and_zeros(save):
    rows = "0.1 _ 1:nsubj (a); 1 Habla 0 _; 2-3 del _ _; 2 de 4 _; 3 el 4 (a; 4 mar 1 a)"
    system = save(offsets("Habla del mar", (0, 0, 0, 0), (6, 13, 10, 13)), "json")
    assert score_files(save(conllu(rows), "conllu"), system, match="exact")["conll"] == 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (jsonlines([]) * 2, r"jsonl:2: .* no partner.* has 2 but .*conllu has 1"),
        (
            jsonlines([], ["The", "new"]),
            r"jsonl:1: .*word 2 of sentence 1 is 'new', where the gold has 'old'",
        ),
        (jsonlines([], TOKENS[:-1]), r"word 7 of sentence 1 is the end of the document"),
        (offsets("The new pilot"), r"jsonl:1: the text .* differs"),
    ],
)
def test_files_of_different_texts_are_refused(save, text, message):
    with pytest.raises(UserError, match=message):
        score_files(save(conllu(GOLD), "conllu"), save(text, "jsonl"))


def test_randomization_matches_the_exact_test():
    right, wrong = [document([[0, 1]])] * 4, [document([[2, 3]])] * 4
    against = score_documents(right, right, against=wrong)["against"]
    assert (against["conll"], against["difference"]) == (0, 100)
    assert against["p"] == pytest.approx(2 / 2**4, abs=0.01)
    assert against == score_documents(right, right, against=wrong)["against"]
    assert against != score_documents(right, right, against=wrong, seed=1)["against"]
    assert score_documents(right, wrong, against=wrong)["against"]["p"] == 1


def test_the_command_prints_a_table_or_json(save, capsys):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    gold, other = str(save(conllu(GOLD), "conllu")), str(save(jsonlines([]), "jsonl"))
    assert command.run(parser.parse_args([gold, gold, "--against", other])) == 0
    table = " ".join(capsys.readouterr().out.split())
    assert "CoNLL 100.00" in table and "difference +100.00" in table
    command.run(parser.parse_args([gold, other, "--json"]))
    assert json.loads(capsys.readouterr().out)["lea"] == {"recall": 0, "precision": 0, "f1": 0}


partitions = st.dictionaries(st.integers(0, 11), st.integers(0, 3)).map(
    lambda labels: [[word for word in labels if labels[word] == label] for label in set(labels.values())]
)


@given(partitions, partitions, st.booleans())
def test_swapping_the_sides_swaps_recall_and_precision(gold, system, singletons):
    forward = score_documents([document(gold)], [document(system)], singletons=singletons)
    backward = score_documents([document(system)], [document(gold)], singletons=singletons)
    for metric in METRICS:
        assert figures(forward, metric) == pytest.approx(figures(backward, metric)[::-1])
        assert 0 <= forward[metric]["f1"] <= 100 + 1e-9


@given(partitions, partitions)
def test_blanc_equals_a_count_of_pairs(gold, system):
    def links(chains):
        linked = {pair for chain in chains for pair in combinations(sorted(chain), 2)}
        return linked, set(combinations(sorted(sum(chains, [])), 2)) - linked

    kinds = zip(links(gold), links(system), strict=True)
    recalls = [len(wanted & found) / max(len(wanted), 1) for wanted, found in kinds if wanted or found]
    scores = score_documents([document(gold)], [document(system)], singletons=True)
    assert figures(scores, "blanc")[0] == pytest.approx(sum(recalls) / max(len(recalls), 1))


@given(st.dictionaries(st.tuples(*[st.integers(0, 4)] * 2), st.floats(0.01, 1)), st.sampled_from([0, 100]))
def test_assignment_equals_brute_force(weights, dense_cells):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assignment, "MAX_DENSE_CELLS", dense_cells)
        pairs = assignment.best_pairs(weights)
    best = max(sum(weights.get(pair, 0) for pair in enumerate(order)) for order in permutations(range(5)))
    assert sum(map(weights.get, pairs)) == pytest.approx(best)
    assert len(pairs) == len({row for row, _ in pairs}) == len({column for _, column in pairs})


@needs_shared
def test_every_figure_of_the_official_scorer():
    folder = SHARED / "scorer-cases"
    for case in json.loads((folder / "expected.json").read_text()):
        for key, singletons in (("with_singletons", True), ("without_singletons", False)):
            files = folder / case["key"], folder / case["response"]
            scores = score_files(*files, match=case["match"], singletons=singletons)
            for metric, expected in case[key].items():
                assert list(scores[metric].values()) == pytest.approx(expected, abs=0.0051), (
                    files,
                    key,
                    metric,
                )


@needs_shared
def test_published_formats_score_against_each_other():
    corefud, conll = SHARED / "formats/ud_gum_byron.conllu", SHARED / "formats/ontogum_byron.conll"
    assert score_files(corefud, corefud)["conll"] == pytest.approx(100)
    assert (
        100 > score_files(corefud, conll)["conll"] > score_files(corefud, conll, match="exact")["conll"] > 0
    )
