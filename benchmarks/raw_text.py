"""Accuracy without gold trees: corpora on spaCy's parses of their tokens, GAP, and the cases.

python benchmarks/raw_text.py trees en_gum --cache parses
python benchmarks/raw_text.py gap --cache parses --show 20
python benchmarks/raw_text.py cases
"""

import argparse
import csv
import hashlib
import json
import pickle
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from cases import faults_of, plain_text
from corpora import CORPORA, SHARED, GoldCorpus
from evaluation import Evaluation, marked

from rulecoref.document.corpus import Corpus, SourceDocument
from rulecoref.engine import Engine
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.rewritten import rewritten_texts
from rulecoref.inputs import in_batches
from rulecoref.models.interface import LocalShards
from rulecoref.options import Options
from rulecoref.parsers.source import source_document
from rulecoref.parsers.spacy_parser import SpacyParser
from rulecoref.resolution import Resolution
from rulecoref.results import Document
from rulecoref.scoring.score import score_documents


def parsed(lang: str, inputs: list[Any], model: str | None, cache: Path | None) -> list[Any]:
    """The parses of texts or of given tokens. The cache is a pickle, so use only your own."""
    key = hashlib.sha256(json.dumps([lang, model, inputs]).encode()).hexdigest()[:16]
    path = cache and cache / f"{lang}-{key}.pickle"
    if path and path.exists():
        return list(pickle.loads(path.read_bytes()))
    parser = SpacyParser(lang, model)
    parses = parser.parse_texts(inputs) if isinstance(inputs[0], str) else parser.parse_tokens(inputs)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(parses))
    return parses


def resolved(engine: Engine, documents: Sequence[SourceDocument]) -> list[Resolution]:
    batches = list(map(engine.prepare, in_batches(documents)))
    parameters = engine.learn(LocalShards(batches)) if engine.options.learn else None
    return [engine.resolve(batch, parameters) for batch in batches]


def reparsed(gold: Corpus, lang: str, model: str | None, cache: Path | None) -> list[SourceDocument]:
    """The gold tokens, sentences, paragraphs and speakers, with spaCy's tags and trees."""
    words = gold.surface
    forms = gold.strings.decode(gold.columns["form"][words])
    starts = gold.sentence[words].searchsorted(np.arange(len(gold.sentence_document) + 1)).tolist()
    tokens: list[list[list[str]]] = [[] for _ in gold.documents]
    for sentence, document in enumerate(gold.sentence_document.tolist()):
        tokens[document].append(forms[starts[sentence] : starts[sentence + 1]])
    documents = []
    for source, parse in zip(gold.documents, parsed(lang, tokens, model, cache), strict=True):
        document = source_document(parse, source.id)
        pairs = zip(*(one.data.strip().split(b"\n\n") for one in (source, document)), strict=True)
        lines = []
        for given, made in pairs:
            lines += [line for line in given.split(b"\n") if line.startswith(_KEPT_COMMENTS)]
            lines += [line for line in made.split(b"\n") if not line.startswith(b"#")] + [b""]
        documents.append(replace(document, content=b"\n".join(lines) + b"\n", number=source.number))
    return documents


_KEPT_COMMENTS = (b"# newdoc", b"# newpar", b"# speaker", b"# addressee", b"# meta::genre")


def attachment(gold: Corpus, rebuilt: Corpus) -> dict[str, float]:
    """UAS and LAS, without relation subtypes, of all words but punctuation, and of nouns and pronouns."""

    def columns(corpus: Corpus) -> tuple[Any, Any]:
        deprels = corpus.strings.decode(corpus.columns["deprel"][corpus.surface])
        heads = np.append(corpus.index, 0)[corpus.parent[corpus.surface]]
        return heads, np.array([deprel.partition(":")[0] for deprel in deprels])

    (heads, deprels), (found_heads, found_deprels) = columns(gold), columns(rebuilt)
    upos = np.array(gold.strings.decode(gold.columns["upos"][gold.surface]))
    scores = {}
    for name, rows in (("words", upos != "PUNCT"), ("nouns", np.isin(upos, ["NOUN", "PROPN", "PRON"]))):
        scores[f"{name} UAS"] = 100 * (heads == found_heads)[rows].mean()
        scores[f"{name} LAS"] = 100 * ((heads == found_heads) & (deprels == found_deprels))[rows].mean()
    return scores


def compare_trees(corpus: GoldCorpus, model: str | None, cache: Path | None, **options: Any) -> None:
    on_gold = Evaluation(corpus, empty_nodes=False, **options)
    gold = read_corpus(corpus.documents())
    documents = reparsed(gold, corpus.lang, model, cache)
    engine = Engine(corpus.lang, on_gold.engine.options)
    system = [document for resolution in resolved(engine, documents) for document in marked(resolution)]
    conll = score_documents(on_gold.gold, system)["conll"]
    scores = attachment(gold, engine.prepare(documents).parsed)
    print(
        f"{corpus.name}: CoNLL {on_gold.conll:.1f} on gold trees, {conll:.1f} on spaCy's,",
        f"loss {on_gold.conll - conll:.1f};",
        ", ".join(f"{name} {score:.1f}" for name, score in scores.items()),
    )


def gap_rows() -> list[dict[str, str]]:
    with (SHARED / "corpora/en_gap/gap-development.tsv").open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


def gap_answers(row: dict[str, str], document: Document) -> list[bool]:
    """Whether the pronoun's chain has a mention whose head lies in name A, and in name B."""
    start = int(row["Pronoun-offset"])
    chains = [chain for chain in document.chains if any(one.head[0] == start for one in chain.mentions)]
    heads = [mention.head[0] for chain in chains[:1] for mention in chain.mentions]
    return [any(0 <= head - int(row[f"{name}-offset"]) < len(row[name]) for head in heads) for name in "AB"]


def score_gap(model: str | None, cache: Path | None, show: int, **options: Any) -> None:
    """The official metric: F1 over the decisions on both names of every row."""
    rows = gap_rows()
    parses = parsed("en", [row["Text"] for row in rows], model, cache)
    resolutions = resolved(Engine("en", Options(**options)), list(map(source_document, parses)))
    documents = [document for resolution in resolutions for document in resolution.documents()]
    counts: Counter[tuple[str, bool, bool]] = Counter()
    for row, document in zip(rows, documents, strict=True):
        gender = "feminine" if row["Pronoun"].lower() in ("she", "her", "hers") else "masculine"
        gold, answers = [row[f"{name}-coref"] == "TRUE" for name in "AB"], gap_answers(row, document)
        for group in ("overall", gender):
            counts.update((group, *pair) for pair in zip(gold, answers, strict=True))
        if gold != answers and (show := show - 1) >= 0:
            _show_gap_error(row, document, gold)
    f1 = {}
    for group in ("overall", "masculine", "feminine"):
        right, missed, wrong = (
            counts[group, True, True],
            counts[group, True, False],
            counts[group, False, True],
        )
        f1[group] = 200 * right / (2 * right + missed + wrong)
        recall, precision = 100 * right / (right + missed), 100 * right / max(right + wrong, 1)
        print(f"GAP {group}: F1 {f1[group]:.1f} (R {recall:.1f}, P {precision:.1f})")
    print(f"feminine / masculine: {f1['feminine'] / f1['masculine']:.2f}")


def _show_gap_error(row: dict[str, str], document: Document, gold: list[bool]) -> None:
    start, text = int(row["Pronoun-offset"]), row["Text"]
    print(f"{row['ID']}: {text[:start]}>>{text[start:]}")
    print("  gold:", [row[name] for name, is_right in zip("AB", gold, strict=True) if is_right])
    for chain in document.chains:
        if any(mention.head[0] == start for mention in chain.mentions):
            print(
                "  chain:",
                ", ".join(f"{one.text[:40]} ({one.relation or 'first'})" for one in chain.mentions),
            )


def run_cases(model: str | None, cache: Path | None, **options: Any) -> None:
    """`model` is that for English. The other languages take an installed one."""
    cases, passed = json.loads((SHARED / "cases/cases.json").read_bytes()), 0
    for lang in sorted({case["lang"] for case in cases}):
        chosen = [case for case in cases if case["lang"] == lang]
        parses = parsed(lang, list(map(plain_text, chosen)), model if lang == "en" else None, cache)
        engine = Engine(lang, Options(**options) if lang == "en" else Options())
        for case, parse in zip(chosen, parses, strict=True):
            resolution = engine.resolve(engine.prepare([source_document(parse)]))
            faults = faults_of(case, resolution.documents()[0], rewritten_texts(resolution)[0])
            passed += not faults
            for fault in faults:
                print(f"{case['id']}: {fault}")
    print(f"{passed} of {len(cases)} cases pass")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["trees", "gap", "cases"])
    parser.add_argument("corpus", nargs="?", default="en_gum", choices=CORPORA)
    parser.add_argument("--spacy-model", help="en_core_web_sm for English, or else an installed one")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the parses between runs")
    parser.add_argument("--learn", action="store_true", help="learn from the input, without labels")
    parser.add_argument("--params")
    parser.add_argument("--relations", action="append", default=[])
    parser.add_argument("--show", type=int, default=0, help="how many of GAP's errors to print")
    given = parser.parse_args()
    corpus = CORPORA[given.corpus]
    options = {"learn": given.learn, "params": given.params, "relations": given.relations}
    model = given.spacy_model or ("en_core_web_sm" if corpus.lang == "en" else None)
    if given.what == "trees":
        compare_trees(corpus, model, given.cache, **options)
    elif given.what == "gap":
        score_gap(model, given.cache, given.show, **options)
    else:
        run_cases(model, given.cache, **options)


if __name__ == "__main__":
    main()
