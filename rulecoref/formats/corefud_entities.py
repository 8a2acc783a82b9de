"""Read the mentions that a CorefUD file marks in MISC `Entity=`."""

import re
from collections import defaultdict
from dataclasses import dataclass

from rulecoref.document.arrays import Array
from rulecoref.document.corpus import Corpus
from rulecoref.document.trees import depths
from rulecoref.formats.conllu_reader import lines_of

DEFAULT_FIELDS = "eid-etype-head-other"
_DECLARATION = re.compile(rb"^#[ \t]*global\.Entity[ \t]*=[ \t]*(\S+)", re.MULTILINE | re.IGNORECASE)
_BRACKET = re.compile(r"(\()?([^()]+)(\))?")
_PART = re.compile(r"(.*)\[(\d{1,6})/(\d{1,6})\]")


@dataclass
class MarkedMention:
    entity: str
    words: list[int]
    """Rows of the corpus, in order. A discontinuous mention has gaps."""
    head: int
    fields: dict[str, str]
    """The bracket's other fields, and the `key:value` items of `other`."""
    is_head_given: bool = True
    """False where the file names no head, so that it was taken from the tree."""


def head_ranks(corpus: Corpus) -> Array:
    """The word of lowest rank heads a span: the highest in the tree, then punctuation, then empty nodes."""
    is_punctuation = corpus.columns["upos"] == corpus.strings.code("PUNCT")
    return depths(corpus.parent)[0] + len(corpus) * (is_punctuation + 2 * corpus.is_empty)


def read_entities(corpus: Corpus) -> list[list[MarkedMention]]:
    """The marked mentions of each document, in the order in which they open."""
    lines = lines_of(corpus)
    source_rows, values, value_of = lines.misc("Entity")
    rows = (corpus.origin >= 0).nonzero()[0][source_rows]
    bounds = rows.searchsorted(corpus.document_starts).tolist()
    marks = list(zip(rows.tolist(), map(values.__getitem__, value_of.tolist()), strict=True))
    ranks = head_ranks(corpus)
    declaration = DEFAULT_FIELDS
    documents = []
    for number, document in enumerate(corpus.documents):
        if found := _DECLARATION.search(document.data):
            declaration = found[1].decode()
        mentions = _read_brackets(corpus, marks[bounds[number] : bounds[number + 1]], declaration.split("-"))
        for mention in mentions:
            place = mention.fields.pop("head", "")
            if place.isdecimal() and len(place) < 7 and 0 < int(place) <= len(mention.words):
                mention.head = mention.words[int(place) - 1]
            elif place:
                message = f"head {place!r} of {mention.entity} is not one of its {len(mention.words)} words"
                raise lines.row_error(corpus.origin[mention.words[0]], message)
            else:
                mention.head = mention.words[int(ranks[mention.words].argmin())]
                mention.is_head_given = False
        documents.append(mentions)
    return documents


def _read_brackets(corpus: Corpus, marks: list[tuple[int, str]], names: list[str]) -> list[MarkedMention]:
    mentions: list[MarkedMention] = []
    unclosed: dict[str, list[tuple[int, MarkedMention]]] = defaultdict(list)
    unfinished: dict[tuple[str, int], list[MarkedMention]] = defaultdict(list)

    def fault(row: int, message: str) -> Exception:
        return lines_of(corpus).row_error(corpus.origin[row], f"unbalanced brackets in Entity: {message}")

    for row, value in marks:
        for opens, body, closes in _BRACKET.findall(value):
            label, *rest = body.split("-", len(names) - 1) if opens else [body]
            if opens:
                part = _PART.fullmatch(label)
                entity, number, count = (part[1], int(part[2]), int(part[3])) if part else (label, 1, 1)
                if number == 1:
                    mention = MarkedMention(entity, [], -1, {})
                    mentions.append(mention)
                elif unfinished[entity, number - 1]:
                    mention = unfinished[entity, number - 1].pop()
                else:
                    raise fault(row, f"{label} has no earlier part")
                mention.fields.update(_named_fields(names[1:], rest))
                if number < count:
                    unfinished[entity, number].append(mention)
                unclosed[label].append((row, mention))
            elif not closes:
                raise fault(row, f"{body!r} has no bracket")
            if closes:
                if not unclosed[label]:
                    raise fault(row, f"{label} closes but was never opened")
                first, mention = unclosed[label].pop()
                if corpus.sentence[first] != corpus.sentence[row]:
                    raise fault(first, f"{label} is not closed in its sentence")
                mention.words = sorted({*mention.words, *range(first, row + 1)})
    for label, stack in unclosed.items():
        if stack:
            raise fault(stack[0][0], f"{label} is never closed")
    return mentions


def _named_fields(names: list[str], values: list[str]) -> dict[str, str]:
    fields = {name: value for name, value in zip(names, values, strict=False) if value}
    for item in fields.pop("other", "").split(","):
        key, _, value = item.partition(":")
        if key:
            fields.setdefault(key, value)
    return fields
