"""Documents as the scorer sees them, whatever their format: tokens, and chains of mentions."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.corpus import Corpus
from rulecoref.formats.conllu_lines import DEPS
from rulecoref.formats.conllu_reader import DEPENDENCY, lines_of
from rulecoref.formats.corefud_entities import MarkedMention, head_ranks
from rulecoref.formats.tokenized import TokenizedDocument

_ROOT = -1

Node = tuple[int, int]
"""(n, 0) is token n, (n, k) the k-th empty node before it, and (n, -1) the root of its sentence."""


class Zero(NamedTuple):
    """An empty node that heads a mention."""

    node: Node
    dependencies: frozenset[tuple[Node, str]] = frozenset()


class Mention(NamedTuple):
    words: Sequence[int]
    """Positions among the document's tokens, never empty nodes: a range, or a tuple if it has gaps."""
    head: int | None = None
    """None for a zero, and where the file gives neither a head nor a tree."""
    zero: Zero | None = None
    empty_nodes: tuple[Node, ...] = ()
    """Those inside the span. They matter only where one of them heads a mention of the other file."""

    @property
    def start(self) -> int:
        """Its first token. A lone zero has the token that follows it."""
        return self.words[0] if self.words or not self.zero else self.zero.node[0]

    @property
    def lacks_head(self) -> bool:
        return self.head is None and self.zero is None


Chain = list[Mention]


@dataclass
class MarkedDocument:
    id: str
    path: str
    line: int
    tokens: list[str]
    sentence_starts: list[int]
    chains: list[Chain]
    head_ranks: Array | None = None
    """Where there are trees: the token of lowest rank heads a span."""
    layout: Callable[[], tuple[str, Array]] | None = None
    """Gives the text and each token's start and end, where the tokens may not spell the text."""
    is_characters: bool = False
    """The file gave offsets and no tokens, so each character but white space stands as a token."""
    relations: Sequence[Sequence[str]] = ()
    """For each chain, what linked each of its mentions. Only our own CoNLL-U and JSON say."""


def from_tokenized(document: TokenizedDocument) -> MarkedDocument:
    chains = [
        [Mention(range(first, last + 1), first if first == last else None) for first, last in chain]
        for chain in document.chains
    ]
    tokens = [token for sentence in document.sentences for token in sentence]
    starts = [0, *accumulate(map(len, document.sentences))][:-1]
    return MarkedDocument(document.id, document.path, document.line, tokens, starts, chains)


def from_corpus(corpus: Corpus, mentions: Sequence[Sequence[MarkedMention]]) -> list[MarkedDocument]:
    """`mentions` has a list for each document, as `read_entities` gives."""
    tokens = corpus.strings.decode(corpus.columns["form"][corpus.surface])
    ranks = head_ranks(corpus)[corpus.surface]
    bounds = corpus.surface.searchsorted(corpus.document_starts)
    positions = corpus.words_through - ~corpus.is_empty - bounds[corpus.document]
    zeros = _read_zeros(corpus, positions)
    position_of = positions.tolist()
    sentence_starts = positions[corpus.sentence_starts[:-1]].tolist()
    first_sentences = corpus.sentence_document.searchsorted(np.arange(len(bounds))).tolist()
    documents = []
    for number, (source, marked) in enumerate(zip(corpus.documents, mentions, strict=True)):
        words = slice(*bounds[number : number + 2].tolist())
        has_trees = bool((corpus.parent[corpus.surface[words]] >= 0).any())
        chains: dict[str, Chain] = defaultdict(list)
        relations: dict[str, list[str]] = defaultdict(list)
        for mention in marked:
            span = _compact([position_of[row] for row in mention.words if row not in zeros])
            zero = zeros.get(mention.head)
            has_head = zero is None and (mention.is_head_given or has_trees or len(span) == 1)
            head = position_of[mention.head] if has_head else None
            inside = tuple(zeros[row].node for row in mention.words if row in zeros)
            chains[mention.entity].append(Mention(span, head, zero, inside))
            relations[mention.entity].append(mention.fields.get("relation", ""))
        documents.append(
            MarkedDocument(
                source.id,
                source.path,
                source.line,
                tokens[words],
                sentence_starts[first_sentences[number] : first_sentences[number + 1]],
                list(chains.values()),
                ranks[words] if has_trees else None,
                partial(_layout, corpus, number, words),
                relations=list(relations.values()),
            )
        )
    return documents


def _compact(positions: list[int]) -> Sequence[int]:
    if not positions:
        return range(0)
    span = range(positions[0], positions[-1] + 1)
    return span if len(span) == len(positions) else tuple(positions)


def _layout(corpus: Corpus, number: int, words: slice) -> tuple[str, Array]:
    texts, offsets = corpus.layout
    return texts[number], offsets[corpus.surface[words]]


def _read_zeros(corpus: Corpus, positions: Array) -> dict[int, Zero]:
    """Every empty node by its row, with all its DEPS, or with its one parent if a rule inserted it."""
    rows = corpus.is_empty.nonzero()[0].tolist()
    orders: dict[int, int] = {}
    for row in rows:
        follows_zero = row - 1 in orders and corpus.document[row - 1] == corpus.document[row]
        orders[row] = orders[row - 1] + 1 if follows_zero else 1

    def node(row: int) -> Node:
        return int(positions[row]), orders.get(row, 0)

    lines = lines_of(corpus)
    read = [row for row in rows if corpus.origin[row] >= 0]
    nodes = lines.row_nodes[corpus.origin[read]]
    deps_of = dict(zip(read, lines.slices(DEPS, DEPS, nodes), strict=True))
    empty_rows = {
        (int(corpus.sentence[row]), *lines.empty_ids[line_node]): row
        for row, line_node in zip(read, nodes.tolist(), strict=True)
    }
    zeros = {}
    for row in rows:
        sentence = int(corpus.sentence[row])
        first = int(positions[corpus.sentence_starts[sentence]])
        dependencies = set()
        for head, part, deprel in DEPENDENCY.findall(deps_of.get(row, b"").decode()):
            if not part:
                dependencies.add(
                    ((first + int(head) - 1, 0) if int(head) else (first, _ROOT), deprel.lower())
                )
            elif (parent := empty_rows.get((sentence, int(head), int(part)))) is not None:
                dependencies.add((node(parent), deprel.lower()))
        if row not in deps_of and corpus.parent[row] >= 0:
            dependencies.add(
                (node(int(corpus.parent[row])), corpus.strings.text(corpus.columns["deprel"][row]))
            )
        zeros[row] = Zero(node(row), frozenset(dependencies))
    return zeros
