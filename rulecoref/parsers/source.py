"""Turn a parser's output into a document that is safe to read, and to write as CoNLL-U."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from rulecoref.document.arrays import NO_ROWS, Array
from rulecoref.document.corpus import SourceDocument
from rulecoref.document.trees import MAX_SENTENCE_WORDS, MAX_TREE_DEPTH, depths, is_shallow
from rulecoref.formats.conllu_text import place_words
from rulecoref.formats.parsed_words import Words
from rulecoref.parsers.interface import Parse

_UNSAFE = re.compile(r"[\s\x00-\x1f\x7f\ufeff]")
_BLANK = re.compile(r"[\s\x00-\x1f\x7f\ufeff]*")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r|\u2029")
_LINE_BREAK = re.compile(r"[\n\r\u2028]")


def source_document(
    parse: Parse, identifier: str = "1", misc: Mapping[str, dict[int, str]] | None = None
) -> SourceDocument:
    """Words of white space only are left out, so find a word again by its offsets.

    Where there are none of those, `misc` may give some words a value for further keys of MISC.
    """
    parse = _without_blanks(parse)
    count = len(parse.forms)
    text = parse.text if count else parse.text or ""
    offsets = None if text is None else np.array(parse.offsets if count else (), np.intp).reshape(count, 2)
    starts = _sentence_starts(parse)
    columns = list(
        map(_safe, (parse.forms, parse.lemmas, parse.upos, parse.xpos, parse.feats, parse.deprels))
    )
    heads = _trees(parse, starts, columns[-1]) if count else NO_ROWS
    touching = () if offsets is None else (offsets[1:, 0] <= offsets[:-1, 1]).nonzero()[0].tolist()
    joined, tokens = dict.fromkeys(touching, "No"), []
    for first, last, form in parse.multiword:
        form = _safe([form])[0] or "_"
        tokens.append((first, last, form, last in joined))
        for word in range(first, last + 1):
            joined.pop(word, None)
        if offsets is not None:
            start, end = offsets[first].tolist()
            if end - start == len(form):
                offsets[first : last + 1] = place_words(form, columns[0][first : last + 1], start)
    tags = {word: tag for word, tag in enumerate(_safe(parse.ner or ())) if tag and tag != "O"}
    words = Words(
        name=_safe([identifier])[0] or "_",
        columns=columns,
        heads=heads,
        misc={"SpaceAfter": joined, "ner": tags, **(misc or {})},
        multiword=tokens,
        sizes=[end - start for start, end in pairwise(starts)],
        starts_paragraph=_paragraph_starts(text, offsets, starts[:-1]),
        speakers=_safe([parse.speakers[start] if parse.speakers else "" for start in starts[:-1]]),
    )
    return SourceDocument(words, identifier, text=text, offsets=offsets, parser=parse.rebuild)


def is_blank(form: str) -> bool:
    return _BLANK.fullmatch(form) is not None


def _are_plain(texts: Sequence[str]) -> bool:
    whole = "".join(texts)
    return whole.isprintable() and " " not in whole and unicodedata.is_normalized("NFC", whole)


def _safe(texts: Sequence[str]) -> list[str]:
    """In NFC, and with single spaces for all that would break a line of CoNLL-U."""
    if _are_plain(texts):
        return list(texts)
    safe = {text: " ".join(_UNSAFE.sub(" ", text).split()) for text in set(texts)}
    whole = unicodedata.normalize("NFC", "\t".join(map(safe.__getitem__, texts)))
    return whole.encode(errors="replace").decode().split("\t")


def _without_blanks(parse: Parse) -> Parse:
    if all(parse.forms) and _are_plain(parse.forms):
        return parse
    blanks = set(filter(is_blank, set(parse.forms)))
    if not blanks:
        return parse
    is_kept = np.array([form not in blanks for form in parse.forms])
    kept = is_kept.nonzero()[0].tolist()
    new_number = np.append(0, is_kept.cumsum())
    heads = np.append(np.asarray(parse.heads, np.intp), -1)
    is_skipped = np.append(~is_kept, False)
    for _ in range(len(heads).bit_length()):
        heads = np.where(is_skipped[heads], heads[heads], heads)
    heads = np.where((heads < 0) | is_skipped[heads], -1, new_number[heads])
    names = ("forms", "lemmas", "upos", "xpos", "feats", "deprels", "offsets", "ner", "speakers")
    columns = {name: getattr(parse, name) for name in names if getattr(parse, name) is not None}
    tokens = [(int(new_number[a]), int(new_number[b + 1]) - 1, form) for a, b, form in parse.multiword]
    return replace(
        parse,
        heads=heads[kept],
        sentence_starts=new_number[np.asarray(parse.sentence_starts, np.intp)],
        multiword=[token for token in tokens if token[0] < token[1]],
        **{name: [column[word] for word in kept] for name, column in columns.items()},  # type: ignore[arg-type]
    )


def _sentence_starts(parse: Parse) -> list[int]:
    """The first word of each sentence and then the count, with those over the limit cut into parts."""
    starts = sorted({0, *map(int, parse.sentence_starts), len(parse.forms)})
    token_start = {word: first for first, last, _ in parse.multiword for word in range(first, last + 1)}
    cuts = []
    for start, end in pairwise(starts):
        while end - start > MAX_SENTENCE_WORDS:
            start = max(token_start.get(start + MAX_SENTENCE_WORDS, start + MAX_SENTENCE_WORDS), start + 1)
            cuts.append(start)
    return sorted(starts + cuts)


def _trees(parse: Parse, starts: list[int], deprels: list[str]) -> Array:
    """One tree a sentence: a word that is cut off from its root, or too far below it, hangs from it."""
    given, words = np.asarray(parse.heads, np.intp), np.arange(len(deprels))
    sentence = np.array(starts[1:]).searchsorted(words, "right")
    is_given_root = (given < 0) | (given == words)
    heads = np.where(is_given_root | (sentence[given] != sentence), -1, given)
    if not is_shallow(heads):
        depth, is_cyclic = depths(heads)
        heads[is_cyclic | (depth % (MAX_TREE_DEPTH // 2) == 0)] = -1
    roots: dict[int, int] = {}
    for word in sorted((heads < 0).nonzero()[0].tolist(), key=lambda word: not is_given_root[word]):
        root = roots.setdefault(sentence[word], word)
        heads[word], deprels[word] = (-1, "root") if root == word else (root, "dep")
    return heads


def _paragraph_starts(text: str | None, offsets: Array | None, firsts: list[int]) -> list[bool]:
    """Blank lines part paragraphs. In a text that has none, line breaks between sentences do."""
    if text is None or offsets is None or not firsts:
        return [False] * len(firsts)
    pattern = _BLANK_LINE if _BLANK_LINE.search(text, offsets[0, 0], offsets[-1, 1]) else _LINE_BREAK
    return [True] + [
        bool(pattern.search(text, offsets[word - 1, 1], offsets[word, 0])) for word in firsts[1:]
    ]
