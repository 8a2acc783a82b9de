"""The built-in attributes of words, each as a column over the corpus."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING

import numpy as np

from rulecoref.document.arrays import Array, filled, number_distinct
from rulecoref.document.corpus import Corpus
from rulecoref.document.trees import depths
from rulecoref.rules.nodes import Program

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

_SPAN_PREFIX = re.compile(r"^[BIESLU]-", re.IGNORECASE)
_FEATURE = "word.feats."
_SOURCES = {"lower": "form", "udeprel": "deprel", "ner": "misc.ner", "root": "parent", "depth": "parent"}
"""The column of the corpus that a field comes from, where that has another name."""
_CONVERSIONS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "udeprel": lambda deprel: deprel.partition(":")[0],
}
OUTLINE_FIELDS = {"empty", "index", "position", "sentence", "paragraph"}
OUTLINE_FIELDS |= {"next", "previous", "following", "preceding"}
"""Those that depend only on where sentences and empty nodes are."""


@cache
def fields_from(column: str) -> list[str]:
    """Those that a frame keeps, and has to compute again when the column changes."""
    return [f"word.{name}" for name in (column, *_SOURCES) if _SOURCES.get(name, name) == column]


def outline_columns(corpus: Corpus) -> dict[str, Array]:
    """Where to keep the `OUTLINE_FIELDS`. Lone sentences of one length share them."""
    is_lone = len(corpus.sentence_document) == 1 and True not in corpus.is_empty.tobytes()
    return _of_lone_sentence(len(corpus.parent)) if is_lone else {}


@lru_cache(maxsize=128)
def _of_lone_sentence(length: int) -> dict[str, Array]:
    return {}


def text_source(field: str, program: Program) -> tuple[str, Callable[[str], str] | None]:
    """The column of the corpus that a text or a feature comes from, and how, unless as it is."""
    if field.startswith(_FEATURE):
        return "feats", partial(_feature_value, name=field.removeprefix(_FEATURE))
    name = field.removeprefix("word.")
    convert = partial(entity_label, labels=program.ner) if name == "ner" else _CONVERSIONS.get(name)
    return _SOURCES.get(name, name), convert


def word_column(frame: "Frame", name: str) -> Array:
    corpus = frame.corpus
    match name:
        case "empty":
            return corpus.is_empty
        case "parent":
            return corpus.parent
        case "root":
            roots = filled(len(corpus.sentence_document), -1)
            candidates = ((corpus.parent < 0) & ~corpus.is_empty).nonzero()[0][::-1]
            roots[corpus.sentence[candidates]] = candidates
            return roots[corpus.sentence]
        case "next" | "following":
            return _neighbours(corpus, corpus.words_through, name == "next")
        case "previous" | "preceding":
            return _neighbours(corpus, corpus.words_through - ~corpus.is_empty - 1, name == "previous")
        case "mention" | "phrase":
            order = np.arange(len(frame.mentions))[:: 1 if name == "mention" else -1]
            headed = filled(len(corpus), -1)
            headed[frame.mentions.head[order]] = order
            return headed
        case "quote":
            return frame.quotations.innermost(frame)
        case "index" | "position" | "depth" | "sentence" | "paragraph":
            return _number_column(corpus, name).astype(float)
    column, convert = text_source(f"word.{name}", frame.program)
    return corpus.strings.convert(name, convert, corpus.column(column)) if convert else corpus.column(column)


def _number_column(corpus: Corpus, name: str) -> Array:
    match name:
        case "index":
            return corpus.index + corpus.is_empty / 10
        case "position":
            return np.arange(len(corpus)) - corpus.document_starts[corpus.document] + 1
        case "depth":
            return depths(corpus.parent)[0]
    counted = corpus.sentence if name == "sentence" else corpus.sentence_paragraph[corpus.sentence]
    return counted - counted[corpus.document_starts[corpus.document]] + 1


def _neighbours(corpus: Corpus, ranks: Array, within_sentence: bool) -> Array:
    rows = np.append(corpus.surface, -1)[ranks]
    unit = corpus.sentence if within_sentence else corpus.document
    return np.where(unit[rows] == unit, rows, -1)


def entity_label(tag: str, labels: dict[str, str]) -> str:
    label = _SPAN_PREFIX.sub("", tag).upper()
    return "_" if label == "O" else labels.get(label, label)


def _feature_value(feats: str, name: str) -> str:
    prefix = name.lower() + "="
    for item in feats.split("|"):
        if item[: len(prefix)].lower() == prefix:
            return ",".join(sorted(map(spelled_as_feature, item[len(prefix) :].split(","))))
    return "_"


def spelled_as_feature(value: str) -> str:
    return value.capitalize() if value.islower() or value.isupper() else value


def pronoun_entries(frame: "Frame") -> tuple[Array, list[list[dict[str, str]]]]:
    """The readings that the pronoun table gives each word, as a number in a list of them."""
    table, strings = frame.program.pronouns, frame.strings
    forms = frame.word_column("word.lower")
    words = strings.among(frozenset(table), forms).nonzero()[0]
    words = frame.select_words(frame.program.named["is can_be_pronoun"], words)
    tests = {
        reading["when"].key: reading["when"]
        for form in set(strings.decode(forms[words]))
        for reading in table[form]
        if "when" in reading
    }
    holds = {key: frame.evaluate(test, word=words) for key, test in tests.items()}
    numbers, firsts = number_distinct(forms[words], *holds.values())
    entries = [
        [
            reading
            for reading in table[strings.texts[forms[words[first]]]]
            if "when" not in reading or holds[reading["when"].key][first]
        ]
        for first in firsts.tolist()
    ]
    entry_of = np.full(len(frame.corpus) + 1, -1)
    entry_of[words] = numbers
    return entry_of, [*entries, []]


def pronoun_values(frame: "Frame", name: str, entries: list[list[dict[str, str]]]) -> Array:
    """For each entry: whether it has a reading, all its readings, or one of its properties."""
    if not name:
        return np.array([bool(readings) for readings in entries])
    texts = []
    for readings in entries:
        if name == "readings":
            described = {"/".join(one.get(key, "_") for key in frame.program.agreement) for one in readings}
            texts.append(";".join(sorted(described)))
            continue
        values = {value for reading in readings for value in reading.get(name, "_").split(",")}
        # One reading that leaves an agreement property open leaves it open for the form.
        is_open = "_" in values and name in frame.program.agreement
        texts.append("_" if is_open else ",".join(sorted(values - {"_"})))
    return frame.strings.codes(texts)
