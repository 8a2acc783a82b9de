"""Apply a pack's `enrich` rules: set values, re-attach words and insert empty nodes."""

from dataclasses import replace
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.corpus import Corpus
from rulecoref.document.trees import MAX_TREE_DEPTH, depths
from rulecoref.rules.frame import Frame
from rulecoref.rules.values import has_any, map_text_pairs

EnrichRule = dict[str, Any]


def enrich(frame: Frame, rules: list[EnrichRule], may_insert: bool = True) -> Frame:
    """Each rule sees the work of those before it, and acts on all its words at once."""
    corpus = frame.corpus
    is_closed = has_any(corpus.document[corpus.is_empty], len(corpus.documents))
    for rule in rules:
        if "set" in rule:
            words = frame.select_words(rule["when"])
        elif may_insert:
            words = frame.select_words(rule["when"], (~is_closed[frame.corpus.document]).nonzero()[0])
        else:
            continue
        if len(words):
            given = rule.get("set") or rule.get("insert") or {}
            values = {target: frame.evaluate(node, word=words) for target, node in given.items()}
            change = _set if "set" in rule else _insert
            frame = Frame(frame.program, change(frame.corpus, words, values))
    return frame


def _set(corpus: Corpus, words: Array, values: dict[str, Array]) -> Corpus:
    columns: dict[str, Array] = {}
    for target, found in values.items():
        if target == "parent":
            columns[target] = _reattached(corpus, words, found)
            continue
        name = "feats" if target.startswith("feats.") else target
        column = columns.setdefault(name, corpus.column(name).copy())
        column[words] = found if name == target else _with_feature(corpus, column[words], target[6:], found)
    return corpus.with_columns(**columns)


def _with_feature(corpus: Corpus, feats: Array, name: str, values: Array) -> Array:
    def combined(old: str, value: str) -> int:
        items = [item for item in old.split("|") if item != "_" and not item.startswith(f"{name}=")]
        items += [] if value == "_" else [f"{name}={value}"]
        return corpus.strings.code("|".join(sorted(items, key=str.lower)))

    return map_text_pairs(corpus.strings, combined, feats, values)


def _reattached(corpus: Corpus, words: Array, parents: Array) -> Array:
    """A sentence keeps its old tree if the new parents would not make one."""
    parent = corpus.parent.copy()
    is_inside = (parents < 0) | (corpus.sentence[parents] == corpus.sentence[words])
    parent[words[is_inside]] = parents[is_inside]
    depth, is_cyclic = depths(parent)
    is_broken = has_any(corpus.sentence[is_cyclic | (depth > MAX_TREE_DEPTH)], len(corpus.sentence_document))
    return np.where(is_broken[corpus.sentence], corpus.parent, parent)


def _insert(corpus: Corpus, words: Array, values: dict[str, Array]) -> Corpus:
    def in_sentence(target: str) -> Array:
        given = values.pop(target, words)
        return np.where((given >= 0) & (corpus.sentence[given] == corpus.sentence[words]), given, words)

    places = in_sentence("after") + 1 if "after" in values else in_sentence("before")
    values.pop("before", None)
    parents = in_sentence("parent")
    order = places.argsort(kind="stable")
    places = places[order]
    moved = np.append(np.arange(len(corpus)) + places.searchsorted(np.arange(len(corpus)), "right"), -1)
    grown = replace(
        corpus,
        columns={name: np.insert(column, places, -1) for name, column in corpus.columns.items()},
        parent=moved[np.insert(corpus.parent, places, parents[order])],
        is_empty=np.insert(corpus.is_empty, places, True),
        sentence=np.insert(corpus.sentence, places, corpus.sentence[words[order]]),
        origin=np.insert(corpus.origin, places, -1),
    )
    return _set(
        grown, places + np.arange(len(places)), {target: found[order] for target, found in values.items()}
    )
