"""Documents to a validated corpus."""

import re

import numpy as np

from rulecoref.document.arrays import Array, filled, starts_run
from rulecoref.document.corpus import TEXT_COLUMNS, Corpus, SourceDocument
from rulecoref.document.strings import MISSING, Strings
from rulecoref.document.trees import MAX_SENTENCE_WORDS, MAX_TREE_DEPTH, depths
from rulecoref.formats.conllu_lines import DEPREL, DEPS, FEATS, FORM, HEAD, LEMMA, UPOS, ConlluLines
from rulecoref.formats.parsed_words import ParsedSource, Words, corpus_of_words

DEPENDENCY = re.compile(r"(?:^|\|)(\d{1,6})(?:\.(\d{1,6}))?:([^|]*)", re.ASCII)
"""An entry of DEPS: its head, the part after the dot of an empty head, and its relation."""
_KEYS = ("newpar", "speaker", "addressee", "meta::genre")
_COMMENT = re.compile(rf"#[ \t]*({'|'.join(_KEYS)})(?:[ \t]*=(.*)|\s|$)", re.IGNORECASE | re.ASCII)


def read_corpus(
    documents: list[SourceDocument], needs_trees: bool = True, strings: Strings | None = None
) -> Corpus:
    """Without `needs_trees`, as for scoring, a word whose HEAD is `_` has no parent."""
    strings = strings or Strings()
    words = [document.content for document in documents if isinstance(document.content, Words)]
    if words and len(words) == len(documents):
        corpus = corpus_of_words(documents, words, strings)
    else:
        corpus = _read_lines(documents, needs_trees, strings)
    corpus.columns["upos"] = strings.convert("upper", str.upper, corpus.columns["upos"])
    corpus.columns["deprel"] = strings.lower(corpus.columns["deprel"])
    return corpus


def _read_lines(documents: list[SourceDocument], needs_trees: bool, strings: Strings) -> Corpus:
    lines = ConlluLines(documents)
    rows = lines.row_nodes
    is_empty = np.zeros(len(rows), bool)
    is_empty[rows.searchsorted(list(lines.empty_ids))] = True
    sentence_offsets = lines.line_starts[lines.sentence_lines]
    sentence_document = lines.document_offsets.searchsorted(sentence_offsets, "right") - 1
    speakers, addressees = np.full((2, len(sentence_offsets)), MISSING)
    corpus = Corpus(
        strings=strings,
        documents=documents,
        genres=[None] * len(documents),
        source=lines,
        columns=_read_columns(lines, strings),
        parent=filled(len(rows), -1),
        is_empty=is_empty,
        sentence=lines.node_sentence[rows],
        origin=np.arange(len(rows)),
        sentence_document=sentence_document,
        sentence_paragraph=np.zeros(len(sentence_offsets), np.intp),
        sentence_speaker=speakers,
        sentence_addressee=addressees,
    )
    sizes = np.bincount(corpus.sentence[corpus.surface], minlength=len(sentence_offsets))
    _check_ids(lines, corpus, sizes)
    _attach_words(lines, corpus, sizes, needs_trees)
    _attach_empty_nodes(lines, corpus, sizes)
    _read_comments(lines, corpus, sentence_offsets)
    return corpus


def lines_of(corpus: Corpus) -> ConlluLines:
    if isinstance(corpus.source, ParsedSource):
        return corpus.source.lines
    assert isinstance(corpus.source, ConlluLines)
    return corpus.source


def _read_columns(lines: ConlluLines, strings: Strings) -> dict[str, Array]:
    columns = {}
    for first, last in ((FORM, LEMMA), (UPOS, FEATS)):
        texts, text_of = lines.distinct(*lines.bounds(first, last, lines.row_nodes))
        codes = strings.codes("\t".join(texts).split("\t") if texts else []).reshape(-1, last - first + 1)
        for name, column in zip(TEXT_COLUMNS[first - FORM :], codes.T, strict=False):
            columns[name] = column[text_of]
    deprels, deprel_of = lines.distinct(*lines.bounds(DEPREL, DEPREL, lines.row_nodes))
    columns["deprel"] = strings.codes(deprels)[deprel_of]
    return columns


def _check_ids(lines: ConlluLines, corpus: Corpus, sizes: Array) -> None:
    ids = lines.node_ids[lines.row_nodes]
    for row in (ids != corpus.index).nonzero()[0][:1]:
        expected = f"{corpus.index[row]}.1" if corpus.is_empty[row] else corpus.index[row]
        hint = " Is a blank line missing before this sentence?" if ids[row] == 1 else ""
        raise lines.row_error(row, f"bad id: expected {expected}.{hint}")
    for sentence in (sizes == 0).nonzero()[0][:1]:
        raise lines.line_error(lines.sentence_lines[sentence], "this sentence has no words")
    tokens = lines.is_token.nonzero()[0]
    if not len(tokens):
        return
    firsts, lasts = lines.node_ids[tokens], np.array(lines.token_lasts, np.intp)
    sentences = lines.node_sentence[tokens]
    is_bad = (lasts < firsts) | (lasts > sizes[sentences]) | (firsts < 1)
    is_bad |= np.append(lines.node_ids, -1)[tokens + 1] != firsts
    is_bad[1:] |= (sentences[1:] == sentences[:-1]) & (firsts[1:] <= lasts[:-1])
    for node in tokens[is_bad][:1]:
        raise lines.node_error(node, "bad id: this range does not match the words after it")


def _attach_words(lines: ConlluLines, corpus: Corpus, sizes: Array, needs_trees: bool) -> None:
    words = corpus.surface
    heads = lines.integers(HEAD)[lines.row_nodes[words]]
    limits = sizes[corpus.sentence[words]]
    for place in (((heads < 0) & needs_trees) | (heads > limits)).nonzero()[0][:1]:
        text = lines.slices(HEAD, HEAD, lines.row_nodes[words[[place]]])[0].decode()
        if text == "_":
            message = "this sentence has no tree: HEAD is _. Parse the text with `rulecoref annotate`."
        else:
            message = f"head {text!r} is out of range: the sentence has {limits[place]} words"
        raise lines.row_error(words[place], message)
    attached = (heads > 0).nonzero()[0]
    corpus.parent[words[attached]] = words[attached + heads[attached] - corpus.index[words[attached]]]
    depth, is_cyclic = depths(corpus.parent)
    for row in is_cyclic.nonzero()[0][:1]:
        raise lines.row_error(row, "the heads form a cycle: this word never reaches the root")
    if needs_trees:
        for sentence in (sizes > MAX_SENTENCE_WORDS).nonzero()[0][:1]:
            message = f"this sentence has {sizes[sentence]:,} words, and the limit is {MAX_SENTENCE_WORDS:,}"
            raise lines.line_error(lines.sentence_lines[sentence], message)
        for row in (depth > MAX_TREE_DEPTH).nonzero()[0][:1]:
            raise lines.row_error(row, f"this tree is deeper than the limit of {MAX_TREE_DEPTH} levels")


def _attach_empty_nodes(lines: ConlluLines, corpus: Corpus, sizes: Array) -> None:
    """An empty node takes its parent and relation from its first DEPS entry that names a word."""
    rows = corpus.is_empty.nonzero()[0]
    nodes = lines.row_nodes[rows]
    places = zip(corpus.sentence[rows].tolist(), nodes.tolist(), rows.tolist(), strict=True)
    empty_rows = {(sentence, *lines.empty_ids[node]): row for sentence, node, row in places}
    for row, deps in zip(rows.tolist(), lines.slices(DEPS, DEPS, nodes), strict=True):
        sentence = int(corpus.sentence[row])
        entries = DEPENDENCY.findall(deps.decode())
        for head, part, deprel in sorted(entries, key=lambda entry: bool(entry[1]))[:1]:
            if int(head) > sizes[sentence]:
                raise lines.row_error(row, f"head {head} in DEPS is out of range")
            corpus.columns["deprel"][row] = corpus.strings.code(deprel)
            if part:
                corpus.parent[row] = empty_rows.get((sentence, int(head), int(part)), -1)
            elif int(head):
                words_before = corpus.words_through[row] - corpus.index[row]
                corpus.parent[row] = corpus.surface[words_before + int(head) - 1]
    if len(rows):
        # DEPS is a graph, so empty nodes may depend on each other in a ring.
        depth, is_cyclic = depths(corpus.parent)
        corpus.parent[corpus.is_empty & (is_cyclic | (depth > MAX_TREE_DEPTH))] = -1


def _read_comments(lines: ConlluLines, corpus: Corpus, sentence_offsets: Array) -> None:
    comments = lines.is_comment.nonzero()[0]
    comments = comments[comments < lines.sentence_lines.max(initial=0)]
    starts, ends = lines.line_starts[comments], lines.line_ends[comments]
    # Most comments are a sentence's own id and text. The others repeat, and each is read once.
    is_own = np.zeros(len(comments), bool)
    for prefix in (b"# text", b"# sent_id"):
        is_own[lines.starts_with(starts, prefix)] = True
    texts, text_of = lines.distinct(starts[~is_own], ends[~is_own])
    sentences = sentence_offsets.searchsorted(starts[~is_own])
    matches = list(map(_COMMENT.match, texts))
    keys = np.array([_KEYS.index(found[1].lower()) if found else -1 for found in matches], np.intp)[text_of]
    values = corpus.strings.codes([(found and found[2] or "").strip() for found in matches])[text_of]
    newpar, speaker, addressee, genre = (keys == key for key in range(len(_KEYS)))

    starts_paragraph = starts_run(corpus.sentence_document)
    starts_paragraph[sentences[newpar]] = True
    corpus.sentence_paragraph[:] = starts_paragraph.cumsum() - 1
    corpus.sentence_speaker[sentences[speaker]] = values[speaker]
    corpus.sentence_addressee[sentences[addressee]] = values[addressee]
    for document, code in zip(corpus.sentence_document[sentences[genre]], values[genre], strict=True):
        corpus.genres[document] = None if code == MISSING else corpus.strings.text(code)
