"""Apply a pack's `enrich` rules: set values, re-attach or promote words, and insert empty nodes."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from rulecoref.document.arrays import Array, number_distinct
from rulecoref.document.corpus import Corpus
from rulecoref.document.trees import MAX_TREE_DEPTH, depths, is_shallow
from rulecoref.rules.frame import Frame
from rulecoref.rules.values import has_any, map_text_pairs

EnrichRule = dict[str, Any]
MAX_REPEATS = 20


def enrich(frame: Frame, rules: list[EnrichRule], may_insert: bool = True) -> Frame:
    """Each rule sees the work of those before it, and acts on all its words at once. The frame is used up."""
    given = frame.corpus
    for rule in rules:
        if "insert" not in rule:
            turns = MAX_REPEATS if rule["repeat"] else 1
            while turns and len(words := frame.select_words(rule["when"])):
                frame.edit(_changes(frame, rule, words))
                turns -= 1
        elif may_insert:
            is_closed = has_any(given.document[given.is_empty], len(given.documents))
            words = frame.select_words(rule["when"], (~is_closed[frame.corpus.document]).nonzero()[0])
            if len(words):
                values = _values(frame, rule["insert"], words)
                frame = Frame(frame.program, _insert(frame.corpus, words, values))
    return frame


def _values(frame: Frame, assignments: dict[str, Any], words: Array) -> dict[str, Array]:
    return {target: frame.evaluate(node, word=words) for target, node in assignments.items()}


def _changes(frame: Frame, rule: EnrichRule, words: Array) -> dict[str, Array]:
    corpus, columns = frame.corpus, {}
    if "promote" in rule:
        words = words[corpus.parent[words] >= 0]
        words = words[number_distinct(corpus.parent[words])[1]]
        columns = _promoted(frame, words, **rule["promote"])
    return _set(corpus, words, _values(frame, rule.get("set", {}), words), columns)


def _promoted(frame: Frame, words: Array, deprel: Any, stay: Any) -> dict[str, Array]:
    """Each word takes its parent's place, relation and other children, and the parent hangs from it."""
    corpus = frame.corpus
    parent, deprels, size = corpus.parent.copy(), corpus.columns["deprel"].copy(), len(corpus) + 1
    demoted_deprels = frame.evaluate(deprel, word=words)
    moves = has_any(parent[words], size)[parent]
    moves[frame.select_words(stay, moves.nonzero()[0])] = False
    moves[words] = True
    while len(words):
        # A word whose parent is promoted too waits for it, and so rises past both.
        is_ready = ~has_any(words, size)[parent[words]]
        risen = words[is_ready]
        demoted = parent[risen]
        successor = np.append(np.arange(size - 1), -1)
        successor[demoted] = risen
        parent = np.where(moves, successor[parent], parent)
        parent[risen], deprels[risen] = parent[demoted], deprels[demoted]
        parent[demoted], deprels[demoted] = risen, demoted_deprels[is_ready]
        moves[demoted] = True
        words, demoted_deprels = words[~is_ready], demoted_deprels[~is_ready]
    return {"parent": parent, "deprel": deprels}


def _set(
    corpus: Corpus, words: Array, values: dict[str, Array], columns: dict[str, Array]
) -> dict[str, Array]:
    """Add the values to `columns`, which holds the columns that have changed."""
    for target, found in values.items():
        if target == "parent":
            columns[target] = _reattached(corpus, words, found)
            continue
        name = "feats" if target.startswith("feats.") else target
        if name not in columns:
            columns[name] = corpus.column(name).copy()
        if name == "feats":
            found = _with_features(corpus, columns[name][words], target[6:], found)
        columns[name][words] = found
    return columns


def _with_features(corpus: Corpus, feats: Array, name: str, values: Array) -> Array:
    """Without a name, each value is several features, written as in FEATS."""

    def combined(old: str, value: str) -> int:
        return corpus.strings.code(_merged(old, f"{name}={value}" if name else value))

    return map_text_pairs(corpus.strings, combined, feats, values)


@lru_cache(maxsize=1 << 14)
def _merged(old: str, new: str) -> str:
    features = {item.partition("=")[0]: item for item in f"{old}|{new}".split("|") if "=" in item}
    return "|".join(sorted((item for item in features.values() if not item.endswith("=_")), key=str.lower))


def _reattached(corpus: Corpus, words: Array, parents: Array) -> Array:
    """A sentence keeps its old tree if the new parents would not make one."""
    parent = corpus.parent.copy()
    is_inside = (parents < 0) | (corpus.sentence[parents] == corpus.sentence[words])
    parent[words[is_inside]] = parents[is_inside]
    if is_shallow(parent):
        return parent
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
    ordered = {target: found[order] for target, found in values.items()}
    return grown.with_columns(**_set(grown, places + np.arange(len(places)), ordered, {}))
