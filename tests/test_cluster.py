"""One process, two, and a real cluster on loopback give the same bytes."""

import json
import os
import shutil
import signal
import sys

import pytest
from stories import BAD_STORY, stories
from support import run, write

import rulecoref
from rulecoref import inputs

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    from rulecoref.cluster import local_cluster

    with local_cluster(2) as cluster, distributed.Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture
def address(client):
    client.wait_for_workers(2)
    return client.scheduler.address


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "BATCH_BYTES", 2500)
    return write(tmp_path / "stories.conllu", stories(16))


def test_two_processes_learn_and_resolve_like_one(corpus):
    command = ["resolve", corpus, "--lang", "en", "--model", "informative", "--learn"]
    alone = run(*command)
    assert alone.out.count("# newdoc") == 16 and "Entity=" in alone.out
    assert run(*command, "--jobs", 2) == alone


@pytest.mark.parametrize(
    "options", [[], ["--to", "json", "--cross-document"], ["--model", "bayes", "--seed", "3"]], ids=str
)
def test_a_cluster_resolves_like_one_process(corpus, address, options):
    alone = run("resolve", corpus, "--lang", "en", *options)
    assert alone.status == 0, alone.err
    assert run("resolve", corpus, "--lang", "en", *options, "--scheduler", address) == alone


@pytest.mark.parametrize("command, step", [("resolve", "start"), ("learn", "then")])
def test_a_killed_worker_changes_nothing(corpus, client, address, monkeypatch, command, step):
    from rulecoref.cluster import DaskWorkers

    arguments = [command, corpus, "--lang", "en", "-o", "-"]
    alone = run(*arguments)
    victim = min(client.run(os.getpid).values())
    submit, calls = getattr(DaskWorkers, step), []

    def submit_and_kill(*given):
        calls.append(submit(*given))
        if len(calls) == (4 if command == "resolve" else 11):
            calls[0].result()
            os.kill(victim, signal.SIGKILL)
        return calls[-1]

    monkeypatch.setattr(DaskWorkers, step, submit_and_kill)
    assert run(*arguments, "--scheduler", address) == alone and alone.status == 0
    client.wait_for_workers(2)
    assert victim not in client.run(os.getpid).values()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, workers parse in their own process")
@pytest.mark.parametrize("victims", ["none", "parsers", "workers"])
def test_raw_text_on_two_processes_survives_a_kill(tmp_path, monkeypatch, victims):
    import psutil

    from rulecoref.cluster import DaskWorkers

    pytest.importorskip("en_core_web_sm")
    monkeypatch.setattr(inputs, "BATCH_CHARACTERS", 100)
    lines = (json.dumps({"id": day, "text": f"Nora rowed {day} miles. She slept."}) for day in range(2, 14))
    command = ["resolve", write(tmp_path / "in.jsonl", "\n".join(lines)), "--lang", "en", "--parser", "spacy"]
    alone, submit, calls, started = run(*command), DaskWorkers.start, [], []
    assert alone.status == 0 and "Entity=" in alone.out

    def submit_and_kill(self, *given):
        calls.append(submit(self, *given))
        if len(calls) == 3:
            calls[0].result()
            workers = list(map(psutil.Process, self.client.run(os.getpid).values()))
            parsers = [child for worker in workers for child in worker.children()]
            started.extend(workers + parsers)
            for victim in {"none": [], "parsers": parsers[:1], "workers": workers[:1]}[victims]:
                victim.kill()
        return calls[-1]

    monkeypatch.setattr(DaskWorkers, "start", submit_and_kill)
    assert run(*command, "--jobs", 2) == alone
    assert len(started) > 2
    left = psutil.wait_procs(started, timeout=20)[1]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in left)


def test_a_custom_pack_reaches_workers_that_cannot_read_it(tmp_path, corpus, address):
    rule = 'anaphor.head.form == "She" and antecedent.head.form == "Mary"'
    pack = write(
        tmp_path / "mine" / "pack.yaml",
        f"format: 1\nextends: en\nrelations:\n  replace: true\n  own:\n    when: {rule}\n",
    )
    resolver = rulecoref.load(pack.parent, scheduler=address)
    shutil.rmtree(pack.parent)
    documents = list(resolver.read(corpus))
    assert [document.id for document in documents] == [f"story{number}" for number in range(16)]
    assert documents[15].chains[0].mentions[1].relation == "own"


def test_a_bad_document_is_reported_as_in_one_process(tmp_path, corpus, address):
    files = [corpus, write(tmp_path / "bad.conllu", BAD_STORY + stories(2))]
    for options, status in (([], 2), (["--learn"], 2), (["--keep-going"], 1)):
        alone = run("resolve", *files, "--lang", "en", *options)
        assert alone.status == status and "bad.conllu:2:" in alone.err
        assert run("resolve", *files, "--lang", "en", *options, "--scheduler", address) == alone


def test_the_local_cluster_listens_on_loopback_only(client, address):
    import psutil

    processes = [psutil.Process(), *map(psutil.Process, client.run(os.getpid).values())]
    sockets = [one for process in processes for one in process.net_connections() if one.status == "LISTEN"]
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


def test_a_scheduler_that_has_stopped_is_named(corpus, monkeypatch):
    from rulecoref import cluster

    with cluster.local_cluster(0) as stopped:
        address = stopped.scheduler_address
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    result = run("resolve", corpus, "--lang", "en", "--scheduler", address)
    assert result.status == 2 and f"cannot reach a Dask scheduler at {address}" in result.err


def test_a_scheduler_that_stops_part_way_is_named(corpus, monkeypatch):
    from rulecoref import cluster

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with cluster.local_cluster(0) as doomed:
        start = cluster.DaskWorkers.start
        monkeypatch.setattr(cluster.DaskWorkers, "start", lambda *given: (start(*given), doomed.close())[0])
        result = run("resolve", corpus, "--lang", "en", "--scheduler", doomed.scheduler_address)
    assert result.status == 2 and "connection to the Dask scheduler was lost" in result.err


def test_the_missing_extra_gets_its_command(corpus, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "rulecoref.cluster", raising=False)
    result = run("resolve", corpus, "--lang", "en", "--jobs", 2)
    assert result.status == 2 and 'pip install "rulecoref[dask]"' in result.err
