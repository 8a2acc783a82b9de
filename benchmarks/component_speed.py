"""The time that the spaCy component, the Stanza processor and the API take on parsed texts."""

import statistics
import time
from collections.abc import Callable
from typing import Any

import spacy
from raw_text import gap_rows
from stanza.utils.conll import CoNLL

import rulecoref
from rulecoref.formats.conllu_writer import write_trees
from rulecoref.parsers import spacy_component  # noqa: F401  It registers the factory.
from rulecoref.parsers.source import source_document
from rulecoref.parsers.stanza_processor import RulecorefProcessor
from rulecoref.progress import table

SENTENCE = "Nora Lind told her brother that she had sold the boat to his old teacher."
BANDS = [(f"{low} to {high}", low, high) for low, high in ((1, 10), (11, 20), (21, 30), (31, 60))]
BANDS += [("over 60", 61, 10_000), ("any number", 1, 10_000)]
GOAL_SECONDS = 0.003


class _Processor(RulecorefProcessor):
    def _check_requirements(self) -> None:
        """There is no pipeline before it: its documents come parsed."""


def milliseconds(work: Callable[..., Any], given: list[Any], runs: int) -> float:
    times = []
    for _ in range(runs + 1):
        start = time.perf_counter()
        list(work(given))
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[1:])


def as_stanza(conllu: bytes) -> Any:
    return CoNLL.conll2doc(input_str=conllu.decode())


def by_length(nlp: Any, component: Any, texts: list[str]) -> str:
    """Sentences that it has not seen, each straight after the parser, which leaves the caches cold."""
    times = []
    for text in [sentence.text for doc in nlp.pipe(texts) for sentence in doc.sents]:
        start = time.perf_counter()
        doc = nlp(text)
        parsed = time.perf_counter()
        component(doc)
        times.append((len(doc), parsed - start, time.perf_counter() - parsed))
    rows = []
    for name, shortest, longest in BANDS:
        found = [row[1:] for row in times if shortest <= row[0] <= longest]
        medians = (f"{1000 * statistics.median(column):.1f}" for column in zip(*found, strict=True))
        in_time = statistics.mean(own <= GOAL_SECONDS for _, own in found)
        rows.append((name, len(found), *medians, f"{in_time:.0%}"))
    return table(
        ("tokens", "sentences", "en_core_web_sm", "component", "within 3 ms"), rows, right=range(1, 5)
    )


def report() -> str:
    nlp = spacy.load("en_core_web_sm")
    component = nlp.create_pipe("rulecoref")
    processor = _Processor({"lang": "en"}, None, "cpu")
    texts = [row["Text"] for row in gap_rows()[:1024]]
    rows = []
    for name, given, runs in (
        ("one sentence", [SENTENCE], 101),
        ("one page", ["\n\n".join(texts[:12])], 21),
        ("one long text", ["\n\n".join(texts[:256])], 3),
        ("1,024 short texts", texts, 5),
    ):
        docs = list(nlp.pipe(given))
        sources = (source_document(component.parser.convert(doc)) for doc in docs)
        parsed = [as_stanza(write_trees(component.engine.prepare([source]).parsed)) for source in sources]
        parsing = milliseconds(nlp.pipe, given, max(runs // 3, 1))
        own = milliseconds(component.pipe, docs, runs)
        others = (
            milliseconds(processor.bulk_process, parsed, runs),
            milliseconds(rulecoref.load("en").pipe, docs, runs),
        )
        figures = f"{parsing:.1f}", f"{own:.1f}", f"{own / parsing:.0%}", *(f"{one:.1f}" for one in others)
        rows.append((name, f"{sum(map(len, docs)):,}", *figures))
    header = "milliseconds for", "tokens", "en_core_web_sm", "component", "added", "Stanza processor", "API"
    unseen = [row["Text"] for row in gap_rows()[1024:1324]]
    return table(header, rows, right=range(1, 7)) + "\n\n" + by_length(nlp, component, unseen)
