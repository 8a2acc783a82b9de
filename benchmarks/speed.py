"""Print the tables of docs/speed.md. Each command runs as a whole process, pinned to one core."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from corpora import CORPORA, SHARED, unlabelled

from rulecoref.document.corpus import SourceDocument
from rulecoref.formats.writers import WRITERS
from rulecoref.models.interface import MODELS
from rulecoref.progress import table

CORES = os.sched_getaffinity(0)
HERE = Path(__file__).parent
OURS = (sys.executable, "-m", "rulecoref")
GUM = ("--lang", "en", "--scheme", "gum")
_WORD = re.compile(rb"^\d+\t", re.M)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(*command: object, runs: int = 5) -> Cost:
    """The fastest of some runs, so that the first may fill the caches."""
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        with tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = status
            if status:
                errors.seek(0)
                raise SystemExit(f"{command} failed:\n{errors.read().decode()}")
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss / 1024))
    return min(costs)


class Input(NamedTuple):
    path: Path
    words: int


def save(path: Path, documents: Iterator[bytes], words: int) -> Input:
    """As many documents as it takes to reach `words`, each with an id of its own."""
    count = 0
    with path.open("wb") as stream:
        for number, data in enumerate(documents):
            stream.write(data.replace(b"# newdoc id = ", b"# newdoc id = %d-" % number))
            count += len(_WORD.findall(data))
            if count >= words:
                break
    return Input(path, count)


def documents_of(*paths: Path) -> Iterator[bytes]:
    from rulecoref.formats.conllu_documents import read_documents

    return cycle(document.data for path in paths for document in read_documents(path))


def english() -> Iterator[bytes]:
    gum = CORPORA["en_gum"]
    return documents_of(CORPORA["en_litbank"].path(), gum.path(), gum.path("train"))


def goals(folder: Path, peer: str | None) -> str:
    corpus = save(folder / "corpus.conllu", english(), 250_000)
    plain = save(
        folder / "plain.conllu", (unlabelled(SourceDocument(data, "")).data for data in english()), 250_000
    )
    large = save(folder / "large.conllu", english(), 2_500_000)
    single = Input(folder / "single.conllu", corpus.words)
    with corpus.path.open("rb") as lines, single.path.open("wb") as stream:
        stream.writelines(line for line in lines if not line.startswith(b"# newdoc"))
    train = save(folder / "train.conllu", documents_of(CORPORA["en_gum"].path("train")), 177_410)
    page = save(folder / "page.conllu", documents_of(CORPORA["en_gum"].path()), 1)
    os.sync()  # Or the first runs would wait for these files to reach the disk.
    output = "-o", folder / "output"
    runs = {
        "resolve, GUM and LitBank": (corpus, "resolve", *GUM, *output),
        "… without the gold annotation in the input": (plain, "resolve", *GUM, *output),
        "… with the default scheme": (corpus, "resolve", "--lang", "en", *output),
        "… as a single document": (single, "resolve", *GUM, *output),
        "… ten times as much": (large, "resolve", *GUM, *output),
        "resolve, one document": (page, "resolve", *GUM, *output),
        "resolve, GUM train": (train, "resolve", *GUM, *output),
        "… informative": (train, "resolve", *GUM, "--model", "informative", *output),
        "… bayes": (train, "resolve", *GUM, "--model", "bayes", *output),
        "learn, GUM train": (train, "learn", *GUM, *output),
        "… informative ": (train, "learn", *GUM, "--model", "informative", *output),
        "… bayes ": (train, "learn", *GUM, "--model", "bayes", *output),
    }
    costs = {
        name: (given, measure(*OURS, command, given.path, *rest))
        for name, (given, command, *rest) in runs.items()
    }
    rows = []
    pace = None
    if peer:
        cost = measure(peer, HERE / "peer.py", corpus.path, runs=1)
        costs["xrenner, GUM and LitBank"], pace = (corpus, cost), corpus.words / cost.seconds
    for name, (given, cost) in costs.items():
        speed = given.words / cost.seconds
        figures = (
            f"{cost.seconds:.2f}",
            f"{cost.megabytes:.0f}",
            f"{speed:,.0f}",
            f"{speed / pace:.0f}" if pace else "",
        )
        rows.append((name, f"{given.words:,}", *figures))
    cost = measure(sys.executable, "-c", "import stanza")
    rows.append(('python -c "import stanza"', "", f"{cost.seconds:.2f}", f"{cost.megabytes:.0f}", "", ""))
    return table(("run", "words", "seconds", "MB", "words/s", "× xrenner"), rows, right=range(1, 6))


def sizes(folder: Path, name: str, *paths: Path) -> list[Input]:
    """One sentence, one document and a corpus."""
    first = next(documents_of(*paths))
    sentence = next(part for part in first.split(b"\n\n") if len(_WORD.findall(part)) > 8) + b"\n\n"
    return [
        save(folder / f"{name}-sentence.conllu", iter([sentence]), 1),
        save(folder / f"{name}-document.conllu", documents_of(*paths), 1),
        save(folder / f"{name}-corpus.conllu", documents_of(*paths), 100_000),
    ]


def by_size(label: str, inputs: Sequence[Input], *command: object) -> list[str]:
    """`...` in the command stands for the input."""
    costs = [measure(*(given.path if part is ... else part for part in command), runs=2) for given in inputs]
    return [label, *(f"{cost.seconds:.2f}" for cost in costs), f"{inputs[-1].words / costs[-1].seconds:,.0f}"]


def commands(folder: Path, peer: str | None) -> str:
    inputs = sizes(folder, "en", CORPORA["en_gum"].path("train"))
    resolve = (*OURS, "resolve", ..., *GUM)
    rows = [by_size(f"resolve --model {model}", inputs, *resolve, "--model", model) for model in MODELS]
    rows += [by_size(f"resolve --to {to}", inputs, *resolve, "--to", to) for to in WRITERS if to != "conllu"]
    rows += [
        by_size("learn", inputs, *OURS, "learn", ..., *GUM, "-o", folder / "learned.json"),
        by_size("score", inputs, *OURS, "score", ..., ...),
        by_size("match string_match", inputs, *OURS, "match", "string_match", ..., *GUM),
        by_size("explain", inputs, *OURS, "explain", ..., *GUM),
        by_size("API, Resolver.read", inputs, sys.executable, "-c", _READ, ...),
    ]
    packs = {corpus.lang: corpus.path() for corpus in CORPORA.values() if corpus.lang != "en"}
    packs |= {code: SHARED / "unannotated" / f"{code}_pud.conllu.gz" for code in ("it", "zh")}
    packs |= {"en": CORPORA["en_gum"].path(), "ud": SHARED / "unannotated" / "tr_pud.conllu.gz"}
    for code, path in sorted(packs.items()):
        rows.append(
            by_size(
                f"resolve --lang {code}", sizes(folder, code, path), *OURS, "resolve", ..., "--lang", code
            )
        )
    return table(
        ("seconds for", "a sentence", "a document", "100,000 words", "words/s"), rows, right=range(1, 5)
    )


_READ = "import rulecoref, sys; list(rulecoref.load('en', scheme='gum').read(sys.argv[1]))"


def components(folder: Path, peer: str | None) -> str:
    from component_speed import report

    return report()


def editing(folder: Path, peer: str | None) -> str:
    """Each run has a relation file that no cached pack knows."""
    rows, dev, edited = [], CORPORA["en_gum"].path(), folder / "edited.yaml"
    for limit, command in enumerate((("match", "near"), ("learn", "-o", folder / "learned.json")), 1):
        edited.write_text(
            f"relations:\n  near: both are nominal and same_head and sentence_distance <= {limit}\n"
        )
        cost = measure(*OURS, *command, dev, *GUM, "--relations", edited, runs=1)
        rows.append((command[0], f"{cost.seconds:.2f}", f"{cost.megabytes:.0f}"))
    return table(("on GUM dev, after an edit", "seconds", "MB"), rows, right=(1, 2))


def processes(folder: Path, peer: str | None) -> str:
    texts = folder / "texts.jsonl"
    measure(*OURS, "resolve", CORPORA["en_gum"].path("train"), *GUM, "--to", "json", "-o", texts, runs=1)
    command = *OURS, "resolve", texts, "--from", "json", "--lang", "en", "--parser", "spacy:en_core_web_sm"
    os.sched_setaffinity(0, CORES)
    one, two = (measure(*command, "--jobs", jobs, runs=1).seconds for jobs in (1, 2))
    os.sched_setaffinity(0, {max(CORES)})
    rows = [("1", f"{one:.1f}", "1.0"), ("2", f"{two:.1f}", f"{one / two:.2f}")]
    return table(("--jobs, on the raw text of GUM train", "seconds", "speed-up"), rows, right=(1, 2))


# `components` loads spaCy into this process, whose memory would then count toward each child's peak.
TABLES = {table.__name__: table for table in (goals, commands, editing, processes, components)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "tables", nargs="*", metavar="TABLE", help=f"of {', '.join(TABLES)}; all unless given"
    )
    parser.add_argument("--peer", metavar="PYTHON", help="the interpreter of an environment that has xrenner")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(CORES)})
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.tables or TABLES:
            print(TABLES[name](Path(folder), arguments.peer), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
