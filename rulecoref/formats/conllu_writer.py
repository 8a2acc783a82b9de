"""Write CorefUD by splicing chains into the input's own bytes, so that all else passes through."""

import re
from collections.abc import Sequence

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.document.corpus import TEXT_COLUMNS, Corpus
from rulecoref.formats.conllu_lines import DEPREL, DEPS, HEAD, LEMMA, MISC, ConlluLines
from rulecoref.formats.conllu_reader import lines_of
from rulecoref.formats.corefud_brackets import DECLARATION, coreference_attributes
from rulecoref.resolution import Resolution
from rulecoref.rules.values import has_any

_GOLD_ATTRIBUTES = (b"Entity=", b"Bridge=", b"SplitAnte=", b"Split=")
_GOLD_DECLARATION = re.compile(rb"#[ \t]*global\.Entity\b", re.IGNORECASE)
_NEWDOC = re.compile(rb"(?:\n|#[^\n]*\n)*?#[ \t]*newdoc\b[^\n]*\n", re.IGNORECASE)


class Edits:
    """Replacements of byte ranges. Insertions at one place keep the order in which they were added."""

    def __init__(self, lines: ConlluLines) -> None:
        self.lines = lines
        self._starts, self._ends = [NO_ROWS], [NO_ROWS]
        self._texts: list[bytes] = []

    def replace(self, starts: Array, ends: Array, texts: Sequence[str] | None = None) -> None:
        self._starts.append(starts)
        self._ends.append(ends)
        self._texts += [b""] * len(starts) if texts is None else map(str.encode, texts)

    def apply(self) -> bytes:
        starts, ends = np.concatenate(self._starts), np.concatenate(self._ends)
        order = (starts * 2 + (ends > starts)).argsort(kind="stable")
        pieces = [b""] * (2 * len(order) + 1)
        pieces[::2] = self.lines.between(
            np.append(0, ends[order]), np.append(starts[order], len(self.lines.bytes))
        )
        pieces[1::2] = map(self._texts.__getitem__, order.tolist())
        return b"".join(pieces)


def write_conllu(resolution: Resolution) -> bytes:
    corpus = resolution.corpus
    edits = _trees(resolution.batch.parsed)
    rows, attributes = coreference_attributes(resolution)
    is_new = corpus.origin[rows] < 0
    if (corpus.origin < 0).any():
        of_new_rows = {int(rows[place]): attributes[place] for place in is_new.nonzero()[0]}
        _add_empty_nodes(edits, corpus, resolution.batch.parsed, of_new_rows)
        attributes = [attributes[place] for place in (~is_new).nonzero()[0].tolist()]
    _replace_coreference(edits, edits.lines.row_nodes[corpus.origin[rows[~is_new]]], attributes)
    _declare_entities(edits)
    return edits.apply()


def write_trees(corpus: Corpus) -> bytes:
    """The documents with any trees that rules rebuilt, and no chains added."""
    return _trees(corpus).apply()


def _trees(corpus: Corpus) -> Edits:
    lines = lines_of(corpus)
    edits = Edits(lines)
    surplus = (lines.is_blank & np.append(True, lines.is_blank[:-1] | lines.is_comment[:-1])).nonzero()[0]
    edits.replace(lines.line_starts[surplus], lines.line_ends[surplus] + 1)
    if corpus.edited:
        words = corpus.surface
        columns = [corpus.strings.decode(corpus.columns[name][words]) for name in TEXT_COLUMNS[1:]]
        columns.insert(HEAD - LEMMA, list(map(str, _head_ids(corpus, words))))
        nodes = lines.row_nodes[corpus.origin[words]]
        edits.replace(*lines.bounds(LEMMA, DEPREL, nodes), list(map("\t".join, zip(*columns, strict=True))))
    return edits


def _head_ids(corpus: Corpus, rows: Array) -> list[int]:
    ids: list[int] = np.append(corpus.index, 0)[corpus.parent[rows]].tolist()
    return ids


def _declare_entities(edits: Edits) -> None:
    lines = edits.lines
    comments = lines.is_comment.nonzero()[0]
    third_bytes = lines.bytes[lines.line_starts[comments] + 2]
    likely = comments[has_any(np.array(list(b"gGlL \t")), 256)[third_bytes]]
    old = [
        line
        for line, start in zip(likely, lines.line_starts[likely].tolist(), strict=True)
        if _GOLD_DECLARATION.match(lines.data, start)
    ]
    edits.replace(lines.line_starts[old], lines.line_ends[old] + 1)
    places, texts = [], []
    offsets = lines.document_offsets.tolist()
    for document, start, end in zip(lines.documents, offsets, offsets[1:], strict=False):
        if document.data.strip():
            found = _NEWDOC.match(lines.data, start, end)
            places.append(found.end() if found else start)
            texts.append(("" if found else f"# newdoc id = {' '.join(document.id.split())}\n") + DECLARATION)
    edits.replace(np.array(places, np.intp), np.array(places, np.intp), texts)


def _replace_coreference(edits: Edits, new_nodes: Array, new_attributes: list[str]) -> None:
    lines = edits.lines
    nodes, starts, ends = lines.attributes
    is_old = np.zeros(len(nodes), bool)
    for name in _GOLD_ATTRIBUTES:
        is_old[lines.attributes_with(name)] = True
    is_changed = np.zeros(len(lines.node_lines), bool)
    is_changed[nodes[is_old]] = is_changed[new_nodes] = True
    items = is_changed[nodes].nonzero()[0]
    nodes, starts, ends = nodes[items], starts[items], ends[items]
    is_old = is_old[items] | (ends == starts) | ((ends == starts + 1) & (lines.bytes[starts] == ord("_")))
    kept = np.bincount(nodes[~is_old], minlength=len(is_changed))
    follows_kept = (~is_old).cumsum() > (kept.cumsum() - kept)[nodes]

    # One edit puts the new attributes in the place of the old ones that lead the column.
    changed = is_changed.nonzero()[0]
    misc_starts, lead_ends = lines.bounds(MISC, MISC, changed)
    staying = (~is_old).nonzero()[0][::-1]
    lead_ends[changed.searchsorted(nodes[staying])] = starts[staying]
    texts = np.array(["_", ""], object).take(kept[changed], mode="clip")
    bars = np.array(["", "|"], object).take(kept[new_nodes], mode="clip")
    texts[changed.searchsorted(new_nodes)] = np.array(new_attributes, object) + bars
    edits.replace(misc_starts, lead_ends, texts.tolist())
    edits.replace(starts[is_old & follows_kept] - 1, ends[is_old & follows_kept])


def _add_empty_nodes(edits: Edits, corpus: Corpus, parsed: Corpus, attributes: dict[int, str]) -> None:
    lines = edits.lines
    rows = (corpus.origin < 0).nonzero()[0]
    is_leading = corpus.index[rows] == 0
    before = corpus.surface[corpus.words_through[rows] - 1]
    places = lines.line_ends[lines.node_lines[lines.row_nodes[corpus.origin[before]]]] + 1
    places[is_leading] = lines.line_starts[lines.sentence_lines[corpus.sentence[rows[is_leading]]]]
    parts = rows - np.where(is_leading, corpus.sentence_starts[corpus.sentence[rows]] - 1, before)
    columns = (corpus.strings.decode(corpus.columns[name][rows]) for name in TEXT_COLUMNS)
    nodes = zip(
        rows.tolist(),
        corpus.index[rows].tolist(),
        parts.tolist(),
        _head_ids(corpus, rows),
        *columns,
        strict=True,
    )
    texts = [
        "\t".join(
            [
                f"{index}.{part}",
                *tags,
                "_",
                "_",
                f"{head}:{'dep' if deprel == '_' else deprel}",
                attributes.get(row, "_"),
            ]
        )
        + "\n"
        for row, index, part, head, *tags, deprel in nodes
    ]
    edits.replace(places, places, texts)

    # An empty node is part of the enhanced graph, which UD wants for every word or for none.
    words = parsed.surface
    starts, ends = lines.bounds(DEPS, DEPS, lines.row_nodes[words])
    blank = (ends - starts <= 1).nonzero()[0]
    basic = zip(
        _head_ids(parsed, words[blank]),
        parsed.strings.decode(parsed.columns["deprel"][words[blank]]),
        strict=True,
    )
    edits.replace(starts[blank], ends[blank], [f"{head}:{deprel}" for head, deprel in basic])
