import gzip
import json
from pathlib import Path

import pytest

from rulecoref.errors import UserError
from rulecoref.formats.conll2012 import read_conll2012
from rulecoref.formats.jsonlines import read_records, tokenized_document
from rulecoref.scoring.reading import read_marked

FORMATS = Path(__file__).parents[2] / "shared" / "formats"

FULL = """\
#begin document (talk/one); part 001
talk/one   1   0   My     PRP$   (NP*   -   -   -   Ida   *   (7|(3)
talk/one   1   1   boat   NN     *)     -   -   -   Ida   *   7)

talk/one   1   0   It     PRP    (S*    -   -   -   -     *   (7)
talk/one   1   1   #      SYM    *)     -   -   -   -     *   -
#end document
"""
SHORT = "# begin document \n0\tMy\t(7(3)\n1\tboat\t7)\n\n0\tIt\t(7)\n1\t#\t_\n# end document\n"
SENTENCES = [["My", "boat"], ["It", "#"]]
CHAINS = [[(0, 0)], [(0, 1), (2, 2)]]
RECORD = {"doc_key": "one", "sentences": SENTENCES, "clusters": CHAINS}


def saved(tmp_path, text, name="file.conll"):
    path = tmp_path / name
    path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return path


def test_conll2012_gives_name_part_and_speakers(tmp_path):
    [document] = read_conll2012(saved(tmp_path, FULL))
    assert (document.id, document.part, document.speakers) == ("talk/one", "001", ["Ida", None])


@pytest.mark.parametrize("text", [FULL, SHORT])
@pytest.mark.parametrize(
    "spoil",
    [
        str,
        lambda text: text.replace("\t7)\n", "\t7)\t\n"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "\n\n" + text.replace("\n\n", "\n \n\n"),
        lambda text: text[: text.rindex("\n#")] + "\n",
        lambda text: text.replace("begin document", "Begin Document"),
    ],
)
def test_conll2012_as_users_save_it(tmp_path, text, spoil):
    documents = list(read_conll2012(saved(tmp_path, spoil(text) * 2, "file.conll.gz")))
    assert [(document.sentences, document.chains) for document in documents] == [(SENTENCES, CHAINS)] * 2


def test_conll2012_with_an_empty_last_column(tmp_path):
    [document] = read_conll2012(saved(tmp_path, "d\t0\t0\tOld\t_\t\nd\t0\t1\tIda\t_\t(1)\n"))
    assert (document.id, document.chains) == ("file", [[(1, 1)]])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\t7)", "\t_", r"conll:2: unbalanced brackets: 7 is never closed"),
        ("\t(7)", "\t9)", r"conll:5: unbalanced brackets: 9 closes"),
        ("\t(7)", "\t7", r"conll:5: bad coreference column"),
        ("1\tboat\t7)", "boat", r"conll:3: expected CoNLL-2012 columns"),
    ],
)
def test_conll2012_errors_name_the_line(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        list(read_conll2012(saved(tmp_path, SHORT.replace(old, new))))


def test_jsonlines_gives_gold_or_predicted_chains(tmp_path):
    record = RECORD | {"speakers": [["Ida", "Ida"], ["-", "-"]], "predicted_clusters": [[[1, 1], [3, 3]]]}
    path = saved(tmp_path, f"\ufeff{json.dumps(record)}\r\n\r\n", "file.jsonlines")
    [read] = read_records(path)
    gold, system = tokenized_document(read), tokenized_document(read, predicted=True)
    assert (gold.id, gold.sentences, gold.speakers, gold.chains) == ("one", SENTENCES, ["Ida", None], CHAINS)
    assert system.chains == [[(1, 1), (3, 3)]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"sentences": [', "bad JSON"),
        ("[]", "expected a JSON object"),
        ({"sentences": ["My boat"]}, 'expected "sentences"'),
        ({"speakers": [["Ida"]]}, 'expected "speakers"'),
        ({"clusters": [[0, 1]]}, 'expected "clusters"'),
        ({"clusters": [[[0, 4]]]}, "out of range: the document has 4 tokens"),
        ({"clusters": [[[2, 1]]]}, "out of range"),
        ({"clusters": [[[0, "1"]]]}, "bad span"),
        ({"subtoken_map": [0, 0, 1, 2]}, "pieces of words"),
        ('{"sentences": [["Hi"]]}', "nothing to score"),
        ({"text": "Hi", "chains": [{"mentions": [{"start": 0, "end": 3}]}]}, "out of range"),
        ({"text": "Hi", "chains": [{"mentions": [{"start": 0}]}]}, "expected each mention"),
    ],
)
def test_json_errors_name_the_line(tmp_path, line, message):
    line = line if isinstance(line, str) else json.dumps(RECORD | line)
    with pytest.raises(UserError, match=f"jsonl:3: .*{message}"):
        read_marked(saved(tmp_path, f"{json.dumps(RECORD)}\n\n{line}\n", "file.jsonl"))


@pytest.mark.parametrize("text", [FULL, SHORT, json.dumps(RECORD)])
def test_the_first_line_tells_the_format_under_any_name(tmp_path, text):
    [document] = read_marked(saved(tmp_path, text, "file.key"))
    assert (document.tokens, document.sentence_starts) == (["My", "boat", "It", "#"], [0, 2])


@pytest.mark.parametrize("name", ["file.conllu", "file.conll", "file.json"])
def test_an_empty_file_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="no documents"):
        read_marked(saved(tmp_path, "\n", name))


@pytest.mark.skipif(not FORMATS.exists(), reason="needs ../shared")
@pytest.mark.parametrize("name", ["litbank_bleak_house.conll", "ontogum_byron.conll", "ud_gum_byron.conllu"])
def test_published_files_lose_no_mention(name):
    [document] = read_marked(FORMATS / name)
    lines = (FORMATS / name).read_text(encoding="utf-8").splitlines()
    marks = [line.split("\t")[-1] for line in lines if "\t" in line]
    if name.endswith("conllu"):
        marks = [item for mark in marks for item in mark.split("|") if item.startswith("Entity=")]
    assert sum(map(len, document.chains)) == "".join(marks).count("(") > 0
