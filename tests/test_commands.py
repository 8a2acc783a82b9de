"""How documents get into `resolve` and `learn` and out again, and what happens when a run stops."""

import gzip
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from stories import BAD_STORY, stories, story
from support import ROOT, chain_texts, conllu, resolved, run, write

from rulecoref import inputs

COMMAND = [sys.executable, "-m", "rulecoref", "resolve", "--lang", "en"]


@pytest.fixture
def corpus(tmp_path):
    return write(tmp_path / "stories.conllu", stories(3))


def resolve(*arguments):
    return run("resolve", *arguments, "--lang", "en")


def ids(result):
    return [json.loads(line)["id"] for line in result.out.splitlines()]


@pytest.mark.parametrize("name", ["out.conll", "out.jsonlines", "out.json.gz", "OUT.CONLL.GZ"])
def test_each_format_holds_the_same_chains(tmp_path, corpus, name):
    gold, system = tmp_path / "gold.conllu", tmp_path / name
    assert resolve(corpus, "-o", gold).status == resolve(corpus, "-o", system).status == 0
    assert json.loads(run("score", gold, system, "--match", "exact", "--json").out)["conll"] == 100


def test_score_reads_any_format_from_a_pipe(tmp_path, corpus):
    gold = write(tmp_path / "gold.conllu", resolve(corpus).out)
    command = [sys.executable, "-m", "rulecoref", "score", gold, "-", "--json"]
    scores = subprocess.check_output(command, input=resolve(corpus, "--to", "json").out.encode(), cwd=ROOT)
    assert json.loads(scores)["conll"] == 100


def test_score_passes_over_an_empty_document_that_conllu_cannot_hold(tmp_path, corpus):
    gold = write(tmp_path / "gold.conllu", resolve(corpus).out)
    lines = '{"id": "blank", "text": "", "chains": []}\n' + resolve(corpus, "--to", "json").out
    assert json.loads(run("score", gold, write(tmp_path / "a.json", lines), "--json").out)["conll"] == 100


def test_gzip_under_another_name_is_called_by_its_name(tmp_path):
    result = resolve(write(tmp_path / "a.conllu", gzip.compress(story(0).encode())))
    assert result.status == 2 and "a.conllu: this is compressed" in result.err


def test_conll2012_has_the_columns_of_the_shared_task(tmp_path):
    text = story(0).replace("story0", "a story\n# speaker = Ann Lee")
    lines = resolve(write(tmp_path / "a.conllu", text), "--to", "conll2012").out.splitlines()
    assert (lines[0], lines[-1]) == ("#begin document (a_story); part 000", "#end document")
    assert lines[1].split() == ["a_story", "0", "0", "Mary", "_", "*", "-", "-", "-", "Ann_Lee", "*", "(0"]


def test_formats_of_spans_leave_zeros_out(tmp_path):
    verb = "VERB/0/root/Mood=Ind|Number=Sing|Person=3|VerbForm=Fin"
    text = conllu(f"Pablo/PROPN/2/nsubj/Gender=Masc|Number=Sing vino/{verb}", f"Durmió/{verb}")
    assert chain_texts(resolved(tmp_path, text, "--lang", "es")[0]) == [["Pablo", ""]]
    result = run("resolve", tmp_path / "input.conllu", "--lang", "es", "--to", "jsonlines")
    assert json.loads(result.out)["clusters"] == []


def test_standard_input_is_read_as_what_it_holds(corpus):
    piped = subprocess.run(COMMAND, input=corpus.read_bytes(), capture_output=True, cwd=ROOT)
    assert piped.stdout.decode() == resolve(corpus).out


def test_a_name_that_belies_the_content_needs_from(tmp_path, corpus):
    misnamed = write(tmp_path / "stories.txt", corpus.read_bytes())
    assert "Add --from conllu" in resolve(misnamed).err
    assert resolve(misnamed, "--from", "conllu").out == resolve(corpus).out


@pytest.mark.parametrize(
    "name, content, message",
    [
        ("a.txt", b"One.\nCaf\xe9.", "a.txt:2: byte 0xe9 is not UTF-8"),
        ("a.txt", "One.".encode("utf-16-le"), "a.txt:1: this is not UTF-8 text"),
        ("a.jsonl", b'{\n "text": "Hm."\n}', "a.jsonl:1: bad JSON"),
        ("a.jsonl", b'\n{"id": "x", "body": "Hm."}', "a.jsonl:2: document 'x' needs \"text\""),
        ("a.conll", b"#begin document (a)\n0 It (1\n", "a.conll:2: unbalanced brackets"),
        ("a.conllu.gz", gzip.compress(stories(9).encode())[:-20], "a.conllu.gz:1: the gzip file is cut off"),
        ("a.html", b"<p>Hm.</p>", "HTML is not read"),
    ],
)
def test_bad_input_gets_one_message_and_the_output_stays(tmp_path, name, content, message):
    kept = write(tmp_path / "out.json", "kept")
    result = resolve(write(tmp_path / name, content), "-o", kept)
    assert result.status == 2 and message in result.err and result.err.count("error:") == 1
    assert kept.read_text() == "kept" and len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize(
    "options", [[], ["--learn", "--model", "informative"], ["--cross-document"]], ids=str
)
def test_keep_going_names_bad_documents_and_writes_the_rest(tmp_path, options):
    mixed = write(tmp_path / "mixed.conllu", story(0) + BAD_STORY + story(1) + story(2))
    result = resolve(tmp_path / "absent.conllu", mixed, "--keep-going", "--to", "json", *options)
    assert result.status == 1 and ids(result) == ["story0", "story1", "story2"]
    assert "absent.conllu: No such file" in result.err
    assert f"document 'broken': {mixed}:{story(0).count(chr(10)) + 2}: head '9'" in result.err


def test_keep_going_with_nothing_good_keeps_the_old_output(tmp_path):
    kept = write(tmp_path / "out.json", "kept")
    assert resolve(write(tmp_path / "bad.conllu", BAD_STORY), "--keep-going", "-o", kept).status == 1
    assert kept.read_text() == "kept"


def test_cross_document_joins_entities_across_batches(corpus, monkeypatch):
    monkeypatch.setattr(inputs, "BATCH_BYTES", 1)
    result = resolve(corpus, corpus, "--cross-document", "--to", "json")
    entities = [json.loads(line)["chains"][0]["entity"] for line in result.out.splitlines()]
    assert entities[:3] == entities[3:] and len(set(entities)) == 3


def test_batches_do_not_change_the_result(corpus, monkeypatch):
    together = resolve(corpus)
    monkeypatch.setattr(inputs, "BATCH_BYTES", 1)
    assert resolve(corpus) == together


def test_fields_that_a_file_declares_once_hold_in_every_batch(tmp_path, monkeypatch):
    def marked(number):
        text = story(number).replace("nsubj\t_\t_", "nsubj\t_\tEntity=(e1-2", 1)
        return text.replace("flat\t_\t_", "flat\t_\tEntity=e1)", 1)

    monkeypatch.setattr(inputs, "BATCH_BYTES", 1)
    text = "# global.Entity = eid-head\n" + marked(0) + marked(5)
    documents = resolved(tmp_path, text, "--lang", "en", "--mentions", "gold", "--singletons")
    assert [document["chains"][0]["mentions"][0]["head"] for document in documents] == [[5, 9]] * 2


def test_a_file_name_that_is_not_utf8_still_names_its_document(tmp_path):
    source = write(tmp_path / os.fsdecode(b"caf\xe9.conllu"), story(0).partition("\n")[2])
    assert ids(resolve(source, "--to", "json")) == ["caf\ufffd"]


def test_conllu_can_be_resolved_in_place(corpus):
    expected = resolve(corpus).out
    assert resolve(corpus, "-o", corpus).status == 0
    assert corpus.read_text() == expected


@pytest.mark.parametrize(
    "command", [["resolve", "--to", "json"], ["resolve", "--keep-going"], ["learn"], ["annotate"]], ids=str
)
def test_output_that_would_lose_its_input_is_refused(tmp_path, command):
    source = write(tmp_path / "a.conllu", story(0) + BAD_STORY)
    result = run(*command, source, "--lang", "en", "-o", source)
    assert result.status == 2 and "would be lost" in result.err
    assert source.read_text() == story(0) + BAD_STORY


@pytest.mark.parametrize(
    "options, message",
    [
        ("--variant full", "--variant needs --model bayes"),
        ("--learn --by-genre --model bayes", "--by-genre needs --model informative"),
        ("--model informative --iterations 0", "--iterations applies only to learning"),
        ("--jobs 0", "--jobs must be a whole number, 1 or more"),
        ("--jobs 2 --scheduler unused", "Choose one"),
        ("--parser udpipe", "unknown parser 'udpipe'"),
    ],
)
def test_options_that_do_not_apply_are_refused(corpus, options, message):
    result = resolve(corpus, *options.split())
    assert result.status == 2 and message in result.err


def test_no_output_replaces_a_relation_file_or_parameters(tmp_path, corpus):
    rules, params = write(tmp_path / "mine.yaml", "relations: {}\n"), tmp_path / "p.json"
    learn = ["learn", corpus, "--lang", "en", "--relations", rules]
    assert run(*learn, "-o", params).status == 0
    before = rules.read_bytes(), params.read_bytes()
    assert "would be lost" in run(*learn, "-o", rules).err
    assert "would be lost" in resolve(corpus, "--params", params, "-o", params).err
    assert "name one file" in run(*learn, "-o", params, "--html", params).err
    assert (rules.read_bytes(), params.read_bytes()) == before


def test_a_given_order_holds_on_too_little_text_to_judge(tmp_path, corpus):
    params = tmp_path / "p.json"
    run("learn", corpus, "--lang", "en", "--start", "acronym,apposition", "--iterations", 0, "-o", params)
    names = [entry["name"] for entry in json.loads(params.read_text())["relations"]]
    assert names[:2] == ["acronym", "apposition"] and len(set(names)) == len(names)


def test_parameters_of_another_language_are_noticed(tmp_path, corpus):
    params = tmp_path / "p.json"
    run("learn", corpus, "--lang", "en", "-o", params)
    assert "learned for en" in run("resolve", corpus, "--lang", "de", "--params", params).err
    assert "learned for" not in resolve(corpus, "--params", params).err


def test_conllu_needs_a_language(corpus):
    result = run("resolve", corpus)
    assert result.status == 2 and "Add --lang" in result.err


def test_learn_saves_parameters_and_a_chart(tmp_path, corpus):
    saved, chart = tmp_path / "params.json", tmp_path / "chart.html"
    result = run("learn", corpus, "--lang", "en", "-o", saved, "--html", chart)
    best = json.loads(saved.read_text())["relations"][0]["name"]
    assert result.status == 0 and best in chart.read_text("utf-8")
    assert resolve(corpus, "--params", saved).out == resolve(corpus, "--learn").out


def test_learn_refuses_an_empty_input(tmp_path):
    result = run("learn", write(tmp_path / "a.conllu", ""), "--lang", "en", "-o", tmp_path / "p.json")
    assert result.status == 2 and "nothing to learn from" in result.err


def test_only_a_users_own_need_of_ner_is_noticed(tmp_path, corpus):
    rules = write(
        tmp_path / "mine.yaml", "relations:\n  tagged:\n    when: anaphor.head.ner == antecedent.head.ner\n"
    )
    assert "no named entities: tagged" in resolve(corpus, "--relations", rules).err
    assert "named entities" not in resolve(corpus).err
    indirect = 'classes:\n  firm: mention.head.ner == "ORG"\n'
    indirect += "relations:\n  firms:\n    when: anaphor is firm and antecedent is firm\n"
    assert "entities: firms" in resolve(corpus, "--relations", write(tmp_path / "firms.yaml", indirect)).err
    tagged = write(tmp_path / "tagged.conllu", story(0).replace("\t_\n", "\tner=S-PERSON\n", 1))
    assert "named entities" not in resolve(tagged, "--relations", rules).err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_a_full_disk_gets_a_message(corpus):
    assert "cannot write /dev/full: No space left" in resolve(corpus, "-o", "/dev/full").err
    with open("/dev/full", "wb") as full:
        result = subprocess.run([*COMMAND, corpus], stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert result.returncode == 2 and result.stderr.endswith("No space left on device\n")


def test_a_closed_pipe_ends_quietly(corpus):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*COMMAND, corpus], stdout=writing, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    os.close(writing)
    assert result.returncode == 141 and "Error" not in result.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_leaves_the_output_as_it_was(tmp_path, stop):
    kept = write(tmp_path / "out.conllu", "kept")
    with subprocess.Popen(
        [*COMMAND, "-o", kept],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while len(os.listdir(tmp_path)) < 2 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(stop)
        assert process.wait() == 128 + stop and b"Traceback" not in process.stderr.read()
    assert os.listdir(tmp_path) == ["out.conllu"] and kept.read_text() == "kept"
