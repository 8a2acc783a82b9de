"""The CPU time that the component adds to en_core_web_sm, on GAP's texts."""

import argparse
import cProfile
import pstats
import statistics
import time
from collections.abc import Callable
from typing import Any

import spacy
from raw_text import gap_rows

from rulecoref.parsers import spacy_component  # noqa: F401  It registers the factory.

SENTENCE = "Nora Lind told her brother that she had sold the boat to his old teacher."


def cpu_seconds(work: Callable[[], Any], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", choices=["sentence", "long text", "pipe"])
    profiled = parser.parse_args().profile
    nlp = spacy.load("en_core_web_sm")
    component = nlp.create_pipe("rulecoref")
    texts = [row["Text"] for row in gap_rows()[:256]]
    for name, given, runs in (
        ("sentence", [SENTENCE], 101),
        ("long text", ["\n\n".join(texts)], 3),
        ("pipe", texts, 3),
    ):
        docs = list(nlp.pipe(given))

        def resolve(docs: Any = docs) -> None:
            list(component.pipe(docs))

        resolve()
        own = cpu_seconds(resolve, runs + 2)
        parsing = cpu_seconds(lambda given=given: list(nlp.pipe(given)), runs // 3)
        words = sum(map(len, docs))
        print(
            f"{name}, {words:,} tokens: {1000 * own:.1f} ms on {1000 * parsing:.1f} ms, {own / parsing:.0%}"
        )
        if name == profiled:
            with cProfile.Profile() as profile:
                cpu_seconds(resolve, runs)
            pstats.Stats(profile).sort_stats("cumulative").print_stats(45)


if __name__ == "__main__":
    main()
