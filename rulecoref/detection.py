"""Find mentions by a pack's rules, or take those that the input marks."""

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.document.mentions import Mentions
from rulecoref.document.trees import climb
from rulecoref.packs.pack import Pack
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import any_of, negate
from rulecoref.rules.values import has_any


def detect_mentions(pack: Pack, frame: Frame) -> Frame:
    candidates = frame.with_mentions(find_candidates(pack, frame))
    kept = candidates.select_mentions(negate(any_of(*pack.sections["mentions"]["drop"].values())))
    return candidates.keeping(kept)


def find_candidates(pack: Pack, frame: Frame) -> Mentions:
    """Every mention that a head rule proposes, before any is dropped."""
    rules, corpus = pack.sections["mentions"], frame.corpus
    heads_by_keep: dict[str, list[Array]] = {}
    keeps = {}
    for rule in rules["heads"].values():
        keeps[rule["keep"].key] = rule["keep"]
        heads_by_keep.setdefault(rule["keep"].key, []).append(frame.select_words(rule["when"]))
    found = [(NO_ROWS, NO_ROWS, NO_ROWS)]
    for key, parts in heads_by_keep.items():
        if not any(map(len, parts)):
            continue
        is_head = has_any(np.concatenate(parts), len(corpus) + 1)
        zeros = (is_head[:-1] & corpus.is_empty).nonzero()[0]
        is_head[zeros] = False
        found.append((zeros, zeros, zeros))
        if np.count_nonzero(is_head):
            cut = frame.select_words(rules["cut"], is_head[corpus.parent].nonzero()[0])
            cut = cut[~frame.evaluate(keeps[key], word=cut)]
            found.append(_spans(frame, is_head[:-1], has_any(cut, len(corpus))))
    head, first, last = (np.concatenate(column) for column in zip(*found, strict=True))
    for edge, step in ((first, "word.next"), (last, "word.previous")):
        rows = (edge != head).nonzero()[0]
        while len(rows := rows[frame.evaluate(rules["trim"], word=edge[rows])]):
            edge[rows] = frame.word_field(step, edge[rows])
            rows = rows[edge[rows] != head[rows]]
    return Mentions(head, first, last).ordered()


def _spans(frame: Frame, is_head: Array, is_cut: Array) -> tuple[Array, Array, Array]:
    """The longest run of words around each head that hang from it, not through a cut child."""
    corpus = frame.corpus
    heads = is_head.nonzero()[0]
    ranks = corpus.words_through - 1
    pairs = [heads << 32 | ranks[heads]]
    has_head = has_any(corpus.sentence[heads], len(corpus.sentence_document))
    climbing = has_head[corpus.sentence[corpus.surface]].nonzero()[0]
    is_inside = is_head[corpus.parent] & ~is_cut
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
