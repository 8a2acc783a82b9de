"""Find mentions by a pack's rules, or take those that the input marks."""

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.document.mentions import Mentions
from rulecoref.document.trees import climb
from rulecoref.packs.pack import Pack
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import Node, all_of, any_of, negate
from rulecoref.rules.values import has_any


def detect_mentions(pack: Pack, frame: Frame) -> Frame:
    candidates = frame.with_mentions(find_candidates(pack, frame))
    kept = candidates.select_mentions(negate(any_of(*pack.sections["mentions"]["drop"].values())))
    return candidates.keeping(kept)


def find_candidates(pack: Pack, frame: Frame) -> Mentions:
    """Every mention that a head rule proposes, before any is dropped."""
    rules, corpus = pack.sections["mentions"], frame.corpus
    by_keep: dict[str, list[dict[str, Node]]] = {}
    for rule in rules["heads"].values():
        by_keep.setdefault(rule["keep"].key, []).append(rule)
    found = [(NO_ROWS, NO_ROWS, NO_ROWS)]
    for alike in by_keep.values():
        heads = frame.select_words(any_of(*[rule["when"] for rule in alike]))
        if len(heads) and len(zeros := heads[corpus.is_empty[heads]]):
            found.append((zeros, zeros, zeros))
            heads = heads[~corpus.is_empty[heads]]
        if len(heads):
            found.append(_spans(frame, heads, all_of(rules["cut"], negate(alike[0]["keep"]))))
    head, first, last = (np.concatenate(column) for column in zip(*found, strict=True))
    is_trimmed = has_any(frame.select_words(rules["trim"]), len(corpus))
    for edge, step in ((first, "word.next"), (last, "word.previous")):
        rows = (edge != head).nonzero()[0]
        while len(rows := rows[is_trimmed[edge[rows]]]):
            edge[rows] = frame.word_field(step, edge[rows])
            rows = rows[edge[rows] != head[rows]]
    return Mentions(head, first, last).ordered()


def _spans(frame: Frame, heads: Array, cut: Node) -> tuple[Array, Array, Array]:
    """The longest run of words around each head that hang from it, not through a cut child."""
    corpus = frame.corpus
    ranks = corpus.words_through - 1
    pairs = [heads << 32 | ranks[heads]]
    has_head = has_any(corpus.sentence[heads], len(corpus.sentence_document))
    climbing = has_head[corpus.sentence[corpus.surface]].nonzero()[0]
    children = has_any(heads, len(corpus) + 1)[corpus.parent].nonzero()[0]
    is_inside = has_any(frame.select_words(negate(cut), children), len(corpus))
    for places, above, below in climb(corpus.parent, corpus.surface[climbing]):
        inside = is_inside[below].nonzero()[0]
        pairs.append(above[inside] << 32 | climbing[places[inside]])
    ordered = np.sort(np.concatenate(pairs))
    breaks = np.concatenate([[0], (ordered[1:] != ordered[:-1] + 1).nonzero()[0] + 1, [len(ordered)]])
    runs = breaks.searchsorted(ordered.searchsorted(pairs[0]), "right")
    first, last = ordered[breaks[runs - 1]], ordered[breaks[runs] - 1]
    return heads, corpus.surface[first & 0xFFFFFFFF], corpus.surface[last & 0xFFFFFFFF]


def gold_mentions(frame: Frame) -> Frame:
    from rulecoref.formats.corefud_entities import read_entities

    marked = [mention for document in read_entities(frame.corpus) for mention in document]
    columns = np.array([(one.head, one.words[0], one.words[-1]) for one in marked], np.intp).reshape(-1, 3).T
    gapped = {
        row: one.words for row, one in enumerate(marked) if one.words[-1] - one.words[0] >= len(one.words)
    }
    return frame.with_mentions(Mentions(columns[0], columns[1], columns[2], gapped).ordered())
