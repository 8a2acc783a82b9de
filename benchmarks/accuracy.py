"""Print the tables of docs/accuracy.md. Every figure is on gold trees, with the shipped parameters."""

import argparse
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from corpora import CORPORA
from errors import error_table
from evaluation import Evaluation

from rulecoref.engine import Engine
from rulecoref.errors import notices
from rulecoref.options import Options
from rulecoref.progress import table

GUM = CORPORA["en_gum"]
ENGLISH = [corpus for corpus in CORPORA.values() if corpus.lang == "en"]


def changed(overlay: dict[str, Any], **options: Any) -> Evaluation:
    """GUM dev, with a relation file laid over the pack."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "overlay.yaml")
        path.write_text(json.dumps(overlay))
        return Evaluation(GUM, relations=[path], **options)


def english() -> str:
    rows = []
    for corpus in ENGLISH:
        ranked, informative = Evaluation(corpus), Evaluation(corpus, model="informative")
        score = ranked.score(against=informative.system)
        train = f"{Evaluation(corpus, 'train').conll:.1f}" if corpus.path("train").exists() else ""
        metrics = (f"{score[name]['f1']:.1f}" for name in ("muc", "bcub", "ceafe"))
        figures = (f"{ranked.conll:.1f}", *metrics, train, f"{informative.conll:.1f}")
        rows.append((corpus.name, *figures, f"{score['against']['p']:.4f}"))
    return table(("corpus", "ranked", "MUC", "B³", "CEAF-e", "on train", "informative", "p"), rows)


def languages() -> str:
    rows = []
    for corpus in CORPORA.values():
        runs = [Evaluation(corpus, lang="ud"), Evaluation(corpus), Evaluation(corpus, model="bayes")]
        if corpus.lang in ("es", "hu", "cs"):
            runs.append(Evaluation(corpus, empty_nodes=False))
        rows.append([corpus.name, *(f"{run.conll:.1f}" for run in runs), ""][:5])
    return table(("corpus", "base pack", "own pack", "bayes", "no empty nodes"), rows)


def parts() -> str:
    engine = Engine(GUM.lang, Options(scheme=GUM.scheme))
    pack, learned = engine.pack, engine.parameters
    pronouns = learned["pronouns"]
    recency = [one | {"weight": -10.0 * (one["name"] == "mentions_back")} for one in pronouns["preferences"]]
    paper = {entry["name"] for entry in learned["relations"]} - set(PAPER_RELATIONS)
    by_g2 = Engine(GUM.lang, Options(scheme=GUM.scheme, model="informative")).parameters["relations"]
    order = {entry["name"]: place for place, entry in enumerate(by_g2)}
    runs = {
        "all parts": Evaluation(GUM),
        "only the paper's relations": changed({"relations": {name: {"enabled": False} for name in paper}}),
        "no constraints": changed(
            {"constraints": {rule.name: {"enabled": False} for rule in pack.constraints}}
        ),
        "no mention dropped": changed(
            {"mentions": {"drop": {name: {"enabled": False} for name in pack.sections["mentions"]["drop"]}}}
        ),
        "pronouns to the nearest that agrees": Evaluation(
            GUM, params=learned | {"pronouns": pronouns | {"preferences": recency, "unresolved": -90}}
        ),
        "relations in the order of G²": Evaluation(
            GUM,
            params=learned | {"relations": sorted(learned["relations"], key=lambda one: order[one["name"]])},
        ),
        "learned on dev itself": Evaluation(GUM, learn=True),
    }
    return table(("ranked on GUM dev", "CoNLL"), [(name, f"{run.conll:.1f}") for name, run in runs.items()])


PAPER_RELATIONS = (
    *("string_match", "compatible_head", "proper_head", "substring", "acronym", "same_speaker", "apposition"),
    *("demonym", "predicate_nominative", "role_apposition", "relative_pronoun"),
)


def informative() -> str:
    shipped = Evaluation(GUM, model="informative")
    others = [rule.name for rule in shipped.engine.pack.relations if rule.name not in PAPER_RELATIONS]
    only_paper = changed(
        {"relations": {name: {"enabled": False} for name in others}}, model="informative", learn=True
    )
    by_genre = Evaluation(GUM, model="informative", learn=True, by_genre=True)
    runs = {
        "shipped parameters": shipped,
        "learned on dev": Evaluation(GUM, model="informative", learn=True),
        "a ranking for each genre": by_genre,
        "no singleton filter": changed({"mentions": {"singleton": False}}, model="informative", learn=True),
        "only the paper's relations": only_paper,
    }
    ranking = [entry["name"] for entry in only_paper.engine.parameters["relations"] if entry["kept"]]
    genres = np.array([genre for resolution in shipped.resolutions for genre in resolution.corpus.genres])
    ranked = Evaluation(GUM)
    rows = [
        (
            genre,
            *(
                f"{run.score((genres == genre).nonzero()[0])['conll']:.1f}"
                for run in (shipped, by_genre, ranked)
            ),
        )
        for genre in sorted(set(genres))
    ]
    return "\n\n".join(
        [
            table(
                ("informative on GUM dev", "CoNLL"),
                [(name, f"{run.conll:.1f}") for name, run in runs.items()],
            ),
            "The paper's relations, as EM ranks them: " + " > ".join(ranking),
            table(("genre", "informative", "--by-genre", "ranked"), rows),
        ]
    )


def confidence() -> str:
    links = sorted(
        (one.confidence, number, one.outcome == "right")
        for number, one in enumerate(Evaluation(GUM).verdicts())
        if one.relation
    )
    confidences, _, is_right = np.array(links).T

    def row(label: str, chosen: Any) -> tuple[str, int, str]:
        return label, len(is_right[chosen]), f"{100 * is_right[chosen].mean():.0f}"

    bounds = (0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.001)
    bands = {
        f"{low:.1f} to {high:.1f}": (confidences >= low) & (confidences < high)
        for low, high in zip(bounds, bounds[1:], strict=False)
    }
    rows = [row(label, chosen) for label, chosen in bands.items() if chosen.any()]
    rows += [
        row("less confident half", slice(len(links) // 2)),
        row("more confident half", slice(len(links) // 2, None)),
    ]
    return table(("confidence", "links", "precision"), rows)


def errors() -> str:
    verdicts = list(Evaluation(GUM).verdicts())
    return f"{error_table(verdicts, 'kind')}\n\n{error_table(verdicts, 'relation')}"


TABLES: dict[str, Callable[[], str]] = {
    table.__name__: table for table in (english, languages, parts, informative, confidence, errors)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "tables", nargs="*", metavar="TABLE", help=f"of {', '.join(TABLES)}; all unless given"
    )
    notices.setLevel("ERROR")
    for name in parser.parse_args().tables or TABLES:
        print(TABLES[name](), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
