"""Rebuild each document's text from its tokens, and place every word in it."""

import numpy as np

from rulecoref.document.arrays import Array, expand, offsets_of
from rulecoref.document.corpus import Corpus
from rulecoref.formats.conllu_lines import FORM, ConlluLines


def lay_out(lines: ConlluLines, corpus: Corpus) -> tuple[list[str], Array]:
    is_word = ~lines.is_token
    is_word[list(lines.empty_ids)] = False
    words = is_word.nonzero()[0]
    node_document = corpus.sentence_document[lines.node_sentence]
    offsets = np.zeros((len(is_word), 2), np.intp)
    if all(document.text is not None for document in lines.documents):
        texts = [""] * len(lines.documents)
    else:
        texts = _join_tokens(lines, words, node_document, offsets)
    word_starts = node_document[words].searchsorted(np.arange(len(texts) + 1))
    for number, document in enumerate(lines.documents):
        if document.text is not None:
            texts[number] = document.text
            if document.offsets is not None and len(document.offsets):
                offsets[words[word_starts[number] : word_starts[number + 1]]] = document.offsets
    return texts, offsets[lines.row_nodes]


def _join_tokens(lines: ConlluLines, words: Array, node_document: Array, offsets: Array) -> list[str]:
    multiword = lines.is_token.nonzero()[0]
    sizes = np.array(lines.token_lasts, np.intp) - lines.node_ids[multiword] + 1
    parts = words[expand(words.searchsorted(multiword), sizes)[1]]
    is_shown = lines.is_token.copy()
    is_shown[words] = True
    is_shown[parts] = False
    tokens = is_shown.nonzero()[0]

    has_space = np.ones(len(is_shown), bool)
    has_space[lines.attributes[0][lines.attributes_with(b"SpaceAfter=No")]] = False
    documents = node_document[tokens]
    spaces = has_space[tokens] & (np.diff(documents, append=-1) == 0)
    starts, ends = lines.bounds(FORM, FORM, tokens)
    encoded = lines.bytes[expand(starts, ends - starts + spaces)[1]]
    encoded[encoded == ord("\t")] = ord(" ")  # The tab after a form stands in for its space.
    whole = encoded.tobytes().decode()
    positions = offsets_of(encoded & 0xC0 != 0x80)[offsets_of(ends - starts + spaces)]
    lengths = np.diff(positions) - spaces
    bounds = positions[documents.searchsorted(np.arange(len(lines.documents) + 1))]
    offsets[tokens, 0] = positions[:-1] - bounds[documents]
    offsets[tokens, 1] = offsets[tokens, 0] + lengths

    part_forms = [form.decode() for form in lines.slices(FORM, FORM, parts)]
    placed: list[tuple[int, int]] = []
    places = tokens.searchsorted(multiword).tolist()
    for place, start, size in zip(places, offsets[multiword, 0].tolist(), sizes.tolist(), strict=True):
        token = whole[positions[place] : positions[place] + lengths[place]]
        placed += place_words(token, part_forms[len(placed) : len(placed) + size], start)
    if placed:
        offsets[parts] = placed

    return [whole[start:end] for start, end in zip(bounds.tolist(), bounds[1:].tolist(), strict=False)]


def place_words(token: str, words: list[str], start: int) -> list[tuple[int, int]]:
    """The offsets of a multi-word token's words. They share its span unless they spell it."""
    if sum(map(len, words)) != len(token) or not token.lower().endswith(words[-1].lower()):
        return [(start, start + len(token))] * len(words)
    placed = []
    for word in words:
        placed.append((start, start + len(word)))
        start += len(word)
    return placed
