"""Turn a parser's output into a document that the CoNLL-U reader accepts."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.corpus import SourceDocument
from rulecoref.document.trees import MAX_SENTENCE_WORDS, MAX_TREE_DEPTH, depths
from rulecoref.formats.conllu_text import place_words
from rulecoref.parsers.interface import Parse

_UNSAFE = re.compile(r"[\s\x00-\x1f\x7f\ufeff]")
_BLANK = re.compile(r"[\s\x00-\x1f\x7f\ufeff]*")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r|\u2029")
_LINE_BREAK = re.compile(r"[\n\r\u2028]")


def source_document(
    parse: Parse,
    identifier: str = "1",
    marks: Mapping[int, str] | None = None,
) -> SourceDocument:
    """Words of white space only are left out, so find a word again by its offsets.

    Where there are none of those, `marks` may add an attribute to the MISC of some words.
    """
    parse = _without_blanks(parse)
    count = len(parse.forms)
    offsets = None if parse.text is None else np.array(parse.offsets, np.intp).reshape(count, 2)
    if not count:
        return SourceDocument(b"", identifier, text=parse.text or "", offsets=offsets, parser=parse.rebuild)
    starts = _sentence_starts(parse)
    first_of = starts[:-1].repeat(np.diff(starts))
    heads, deprels = _trees(parse, starts, first_of)
    is_joined = [False] * count if offsets is None else [*(offsets[1:, 0] <= offsets[:-1, 1]).tolist(), False]
    forms = _column(parse.forms)
    shown = [form if joined else form + " " for form, joined in zip(forms, is_joined, strict=True)]
    misc = ["SpaceAfter=No" if joined else "" for joined in is_joined]
    ids = list(map(str, (np.arange(count) - first_of + 1).tolist()))
    for first, last, form in parse.multiword:
        form = _column([form])[0]
        shown[first : last + 1] = [form if is_joined[last] else form + " "] + [""] * (last - first)
        ids[first] = f"{ids[first]}-{ids[last]}\t{form}" + "\t_" * 7 + f"\t{misc[last] or '_'}\n{ids[first]}"
        misc[first : last + 1] = [""] * (last - first + 1)
        if offsets is not None:
            start, end = offsets[first].tolist()
            if end - start == len(form):
                offsets[first : last + 1] = place_words(form, forms[first : last + 1], start)
    tags = {word: f"ner={tag}" for word, tag in enumerate(parse.ner or ()) if tag and tag != "O"}
    for attributes in (tags, marks or {}):
        for word, attribute in attributes.items():
            misc[word] = f"{misc[word]}|{attribute}" if misc[word] else attribute
    columns = (
        ids,
        forms,
        *map(_column, (parse.lemmas, parse.upos, parse.xpos, parse.feats)),
        map(str, np.where(heads < 0, 0, heads - first_of + 1).tolist()),
        deprels,
        ["_"] * count,
        _column(misc),
    )
    rows = list(map("\t".join, zip(*columns, strict=True)))

    name = _column([identifier])[0]
    slug = re.sub(r"[\s/]", "_", name)
    paragraphs = _paragraph_starts(parse.text, offsets, starts)
    lines = [f"# newdoc id = {name}"]
    for number, (start, end) in enumerate(zip(starts.tolist(), starts[1:].tolist(), strict=False)):
        if start in paragraphs:
            lines.append("# newpar")
        lines.append(f"# sent_id = {slug}-{number + 1}")
        if parse.speakers and parse.speakers[start]:
            lines.append(f"# speaker = {_column([parse.speakers[start]])[0]}")
        lines += [f"# text = {''.join(shown[start:end]).rstrip()}", *rows[start:end], ""]
    data = unicodedata.normalize("NFC", "\n".join(lines) + "\n").encode(errors="replace")
    return SourceDocument(data, identifier, text=parse.text, offsets=offsets, parser=parse.rebuild)


def is_blank(form: str) -> bool:
    return _BLANK.fullmatch(form) is not None


def _column(values: Sequence[str | None]) -> list[str]:
    filled = [value or "_" for value in values]
    if _UNSAFE.search("".join(filled)):
        return [" ".join(_UNSAFE.sub(" ", value).split()) or "_" for value in filled]
    return filled


def _without_blanks(parse: Parse) -> Parse:
    blanks = {form for form in set(parse.forms) if is_blank(form)}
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


def _sentence_starts(parse: Parse) -> Array:
    """The first word of each sentence and then the count, with those over the limit cut into parts."""
    starts = sorted({0, *map(int, parse.sentence_starts), len(parse.forms)})
    token_start = {word: first for first, last, _ in parse.multiword for word in range(first, last + 1)}
    cuts = []
    for start, end in zip(starts, starts[1:], strict=False):
        while end - start > MAX_SENTENCE_WORDS:
            start = max(token_start.get(start + MAX_SENTENCE_WORDS, start + MAX_SENTENCE_WORDS), start + 1)
            cuts.append(start)
    return np.array(sorted(starts + cuts), np.intp)


def _trees(parse: Parse, starts: Array, first_of: Array) -> tuple[Array, list[str]]:
    """One tree a sentence: a word that is cut off from its root, or too far below it, hangs from it."""
    given, words = np.asarray(parse.heads, np.intp), np.arange(len(first_of))
    is_given_root = (given < 0) | (given == words)
    heads = np.where(is_given_root | (first_of[given] != first_of), -1, given)
    depth, is_cyclic = depths(heads)
    heads[is_cyclic | (depth % (MAX_TREE_DEPTH // 2) == 0)] = -1
    loose = (heads < 0).nonzero()[0]
    ranked = loose[np.lexsort((~is_given_root[loose], first_of[loose]))]
    roots = ranked[first_of[ranked].searchsorted(starts[:-1])]
    heads[loose] = roots[starts.searchsorted(loose, "right") - 1]
    heads[roots] = -1
    deprels = _column(parse.deprels)
    for word in loose.tolist():
        deprels[word] = "root" if heads[word] < 0 else "dep"
    return heads, deprels


def _paragraph_starts(text: str | None, offsets: Array | None, starts: Array) -> set[int]:
    """Blank lines part paragraphs. In a text that has none, line breaks between sentences do."""
    if text is None or offsets is None:
        return set()
    firsts = starts[1:-1]
    bounds = zip(firsts.tolist(), offsets[firsts - 1, 1].tolist(), offsets[firsts, 0].tolist(), strict=True)
    pattern = _BLANK_LINE if _BLANK_LINE.search(text, offsets[0, 0], offsets[-1, 1]) else _LINE_BREAK
    return {0} | {word for word, start, end in bounds if pattern.search(text, start, end)}
