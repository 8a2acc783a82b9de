"""Print the tables of docs/bayes.md: `python benchmarks/bayes.py [PART…]`."""

import logging
import re
import sys
import tempfile
import time
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean, stdev
from typing import Any, NamedTuple

from bayes_identities import judged_chains, precision_and_recall
from corpora import CORPORA
from evaluation import Evaluation, gold_documents, marked

from rulecoref.engine import Engine
from rulecoref.errors import notices
from rulecoref.inputs import in_batches
from rulecoref.models.batch import Batch
from rulecoref.models.bayes import start_sampler
from rulecoref.models.bayes.distributions import kinds_given_salience
from rulecoref.models.bayes.variants import VARIANTS
from rulecoref.models.interface import LocalShards
from rulecoref.options import Options
from rulecoref.scoring.score import score_documents

GUM = CORPORA["en_gum"]
SEEDS = range(5)
SLIDES_MUC = {"pronoun": 64.1, "salience": 71.5, "hdp": 72.5}
SLIDES_SALIENCE = {
    "top": (0.75, 0.17, 0.08),
    "high": (0.55, 0.28, 0.17),
    "mid": (0.39, 0.40, 0.21),
    "low": (0.20, 0.45, 0.35),
    "none": (0.00, 0.88, 0.12),
}
SCRATCH = tempfile.TemporaryDirectory()


def show(header: tuple[str, ...], rows: Any) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def spread(values: list[float]) -> str:
    return f"{mean(values):.1f} ± {stdev(values):.1f}"


class Outcome(NamedTuple):
    conll: float
    muc: float
    salience: Any


@cache
def run(variant: str, seed: int, mentions: str | None = "gold", priors: str = "") -> Outcome:
    overlay = Path(SCRATCH.name, "priors.yaml")
    overlay.write_text(f"bayes: {{{priors}}}\n")
    options = {
        "variant": variant,
        "seed": seed,
        "mentions": mentions,
        "relations": [overlay] if priors else [],
    }
    evaluation = Evaluation(GUM, model="bayes", learn=True, **options)
    score, engine = evaluation.score(), evaluation.engine
    table = kinds_given_salience(engine.pack, engine.parameters["bayes"]["salience"])
    return Outcome(score["conll"], score["muc"]["f1"], table)


def variants() -> None:
    rows = []
    for mentions, names in (("gold", list(VARIANTS)), (None, ["full"])):
        for name in names:
            runs = [run(name, seed, mentions) for seed in SEEDS]
            found = spread([one.conll for one in runs]), spread([one.muc for one in runs])
            rows.append((f"`{name}`", mentions or "detected", *found, SLIDES_MUC.get(name, "")))
        score = Evaluation(GUM, learn=True, mentions=mentions).score()
        found = f"{score['conll']:.1f}", f"{score['muc']['f1']:.1f}"
        rows.append(("`--model ranked`", mentions or "detected", *found, ""))
    show(("Variant", "Mentions", "CoNLL F1", "MUC F1", "Slides' MUC F1"), rows)


def salience() -> None:
    columns = [[" / ".join(f"{share:.2f}" for share in row) for row in SLIDES_SALIENCE.values()]]
    widest = 0.0
    for name in ("salience", "full"):
        tables = [run(name, seed, "gold").salience for seed in SEEDS]
        average = sum(tables) / len(tables)
        columns.append([" / ".join(f"{share:.2f}" for share in row) for row in average])
        widest = max(widest, *(abs(table - average).max() for table in tables))
    show(("Bucket", "Slides", "`salience`", "`full`"), zip(SLIDES_SALIENCE, *columns, strict=True))
    print(f"No seed is further than {widest:.2f} from these means.\n")


def more_text() -> None:
    engine = Engine(GUM.lang, Options(model="bayes", scheme=GUM.scheme, mentions="gold"))
    dev, train = (list(map(engine.prepare, in_batches(GUM.documents(split)))) for split in ("dev", "train"))
    rows = []
    for name in ("salience", "full"):
        scores = []
        for seed in SEEDS:
            engine.options = replace(engine.options, variant=name, seed=seed)
            learned = engine.learn(LocalShards(dev + train))
            system = [document for batch in dev for document in marked(engine.resolve(batch, learned))]
            scores.append(score_documents(gold_documents(GUM, "dev"), system)["conll"])
        priors_alone = [run(name, seed, "gold", "sampling: {rounds: 0}").conll for seed in SEEDS]
        on_dev = [run(name, seed, "gold").conll for seed in SEEDS]
        rows.append((f"`{name}`", spread(priors_alone), spread(on_dev), spread(scores)))
    show(("Variant", "No rounds", "Learned on `dev`", "On `dev` and `train`"), rows)


def shortcuts() -> None:
    rows = []
    for name, priors in (
        ("salience", "salience: {memory: 300}"),
        ("salience", "sampling: {burn_in: 150}"),
        ("full", "sampling: {burn_in: 150, samples: 100}"),
        ("full", "links: {antecedents: 20, largest_move: 100000}"),
    ):
        scores = [
            spread([run(name, seed, "gold", *given).conll for seed in SEEDS]) for given in ((), (priors,))
        ]
        rows.append((f"`{name}`", f"`{priors}`", *scores))
    show(("Variant", "Change", "As shipped", "Changed"), rows)


def across_documents() -> None:
    rows = []
    for split, model, seeds in (("dev", "bayes", SEEDS), ("dev", "ranked", [0]), ("train", "ranked", [0])):
        runs = [judged_chains(GUM, split, model=model, seed=seed) for seed in seeds]
        cells = []
        for field in ("entity", "name"):
            for values in zip(*(precision_and_recall(chains, field) for chains in runs), strict=True):
                cells.append(spread(list(values)) if len(values) > 1 else f"{values[0]:.1f}")
        rows.append((f"`{split}`", f"`{model}`", *cells))
    show(("Text", "Model", "Precision", "Recall", "Equal names: precision", "Equal names: recall"), rows)


def _one_long_document(engine: Engine, count: int) -> Batch:
    """Copies of one text, so that only the length changes."""
    documents = GUM.documents("dev")[::8] * count
    data = re.sub(rb"(?m)^# newdoc.*\n", b"", b"".join(document.data for document in documents))
    return engine.prepare([replace(documents[0], content=data)])


def speed() -> None:
    engine, rows = Engine(GUM.lang, Options(model="bayes", scheme=GUM.scheme)), []
    for count in (1, 8, 64):
        batch, cells = _one_long_document(engine, count), []
        for name in ("salience", "full"):
            sweeps = start_sampler(batch, {}, replace(engine.options, variant=name)).samples(
                1 + 1280 // count
            )
            next(sweeps)
            started = time.process_time()
            done = sum(1 for _ in sweeps)
            cells.append(f"{(time.process_time() - started) / done / len(batch) * 1e6:.2f}")
        rows.append((f"{len(batch):,}", *cells))
    show(("Mentions in one document", "`salience`, µs a mention", "`full`, µs a mention"), rows)


PARTS = {part.__name__: part for part in (speed, variants, salience, more_text, shortcuts, across_documents)}

if __name__ == "__main__":
    notices.setLevel(logging.ERROR)
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
