"""Turn the files that a user names into batches of documents."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

from rulecoref.document.corpus import SourceDocument
from rulecoref.errors import UserError, error_at, notices, suggest
from rulecoref.formats.conllu_documents import read_documents
from rulecoref.formats.files import PathLike, Peeked, format_of, read_text, stem_of

if TYPE_CHECKING:
    from rulecoref.formats.tokenized import TokenizedDocument

READERS = ("text", "conllu", "conll2012", "json", "jsonlines")
BATCH_BYTES = 10_000_000
BATCH_CHARACTERS = 20_000
"""Of text to parse: about half a second's work, which is worth a task and small enough to share out."""

Skip = Callable[[UserError], None]


@dataclass
class Unparsed:
    """Raw text, or given tokens, on the way to a parser."""

    id: str
    path: str = "<input>"
    line: int = 1
    text: str = ""
    tokens: "TokenizedDocument | None" = None
    lang: str | None = None
    number: int = 0
    had_bom: bool = False
    repeats_id: bool = False
    """The document before it has the same id, which in CoNLL-U would make them one."""


Item = SourceDocument | Unparsed
AnyItem = TypeVar("AnyItem", bound=Item)


def read_inputs(
    paths: Sequence[PathLike], input_format: str | None = None, skip: Skip | None = None
) -> Iterator[Item]:
    """With `skip`, what cannot be read is handed to it, and the rest is still read."""
    if input_format is not None and input_format not in READERS:
        raise UserError(f"unknown input format {input_format!r}.{suggest(input_format, READERS)}")
    if skip is None:
        for path in paths:  # Before hours are spent on the files that come first.
            if os.fspath(path) != "-" and not os.path.exists(path):
                raise UserError(f"{path}: No such file or directory")
    number, previous, stems = 0, None, Counter[str]()
    for path in paths:
        stem, first = stem_of(path), number
        stems[stem] += 1
        try:
            for item in _read_file(path, input_format, skip):
                if item.id == stem and stems[stem] > 1:
                    item.id = f"{stem}-{stems[stem]}"
                if isinstance(item, Unparsed):
                    item.repeats_id = item.id == previous
                item.number, previous = number, item.id
                number += 1
                yield item
            if number == first:
                notices.warning(f"{path} has no documents.")
        except UserError as error:
            if skip is None:
                raise
            skip(error)


def _read_file(path: PathLike, input_format: str | None, skip: Skip | None) -> Iterator[Item]:
    path = Peeked(path)
    match input_format or _format_of(path):
        case "conllu":
            yield from read_documents(path)
        case "text":
            text = read_text(path)
            if "\0" in text:
                line = text.count("\n", 0, text.index("\0")) + 1
                raise error_at(path, line, "this is not UTF-8 text: it has a NUL byte. Save it as UTF-8.")
            yield Unparsed(stem_of(path), str(path), text=text, had_bom=path.head.startswith(BOM_UTF8))
        case "conll2012":
            from rulecoref.formats.conll2012 import read_conll2012

            yield from map(given_tokens, read_conll2012(path, skip))
        case _:
            from rulecoref.formats.jsonlines import read_records

            for record in read_records(path, skip):
                try:
                    yield from_record(record.fields, record.path, record.line)
                except UserError as error:
                    if skip is None:
                        raise
                    skip(error)


def _format_of(path: Peeked) -> str:
    """The name decides. Where it says nothing, as for standard input, the first lines do."""
    named = format_of(path)
    if named == "html":
        raise UserError(f"{path}: HTML is not read. Save its text, or add --from text to parse it as it is.")
    if named not in (None, "text", "conll2012"):
        return named
    seen = path.seen_format() or named or "text"
    if named not in (None, seen):
        raise UserError(f"{path}: this looks like {seen}, not {named}. Add --from {seen} or --from {named}.")
    return seen


def from_record(fields: Mapping[str, Any], path: str, line: int) -> Unparsed:
    """A document with `text`, or with the `sentences` of jsonlines, and perhaps `id` and `lang`."""
    from rulecoref.formats.jsonlines import Record, tokenized_document

    record = Record(dict(fields), path, line)
    lang = fields.get("lang")
    if not isinstance(lang, str | None):
        raise record.error('expected "lang" to be a language code, such as "en"')
    if "sentences" in fields and not (isinstance(fields.get("text"), str) and "doc_key" not in fields):
        return given_tokens(tokenized_document(record), lang or None)
    if not isinstance(fields.get("text"), str):
        raise record.error(f'document {record.id!r} needs "text", a string, or "sentences", lists of tokens')
    return Unparsed(record.id, path, line, fields["text"], lang=lang or None)


def given_tokens(document: "TokenizedDocument", lang: str | None = None) -> Unparsed:
    part = int(document.part or 0)
    identifier = f"{document.id}_{part}" if part else document.id
    return Unparsed(identifier, document.path, document.line, tokens=document, lang=lang)


def with_boms(items: Iterable[Item]) -> Iterator[Item]:
    """For output that keeps every byte of a text. Offsets otherwise count from after the BOM."""
    for item in items:
        yield (
            replace(item, text="\ufeff" + item.text) if isinstance(item, Unparsed) and item.had_bom else item
        )


def with_declarations(items: Iterable[Item]) -> Iterator[Item]:
    """A file may name the fields of `Entity=` only once, and each batch has to know them."""
    declared: dict[str, bytes] = {}
    for item in items:
        if isinstance(item, SourceDocument):
            if found := re.search(rb"#[ \t]*(?i:global\.Entity)\b.*\n", item.data):
                declared[item.path] = found[0]
            elif item.path in declared:
                item = replace(item, content=declared[item.path] + item.data, line=item.line - 1)
        yield item


def in_batches(documents: Iterable[AnyItem]) -> Iterator[list[AnyItem]]:
    """The batches depend on the documents alone, so that results do not depend on `--jobs`."""
    batch: list[AnyItem] = []
    filled, previous = 0.0, None
    for document in documents:
        kind, share = _measure(document)
        if batch and (filled + share > 1 or kind != previous):
            yield batch
            batch, filled = [], 0
        batch.append(document)
        filled, previous = filled + share, kind
    if batch:
        yield batch


def _measure(item: Item) -> tuple[str, float]:
    """Which documents it can share a batch with, and how much of one it fills."""
    if isinstance(item, SourceDocument):
        return f"trees {item.parser}", (len(item.content) + 100) / BATCH_BYTES
    if item.tokens is None:
        return "text", (len(item.text) + 20) / BATCH_CHARACTERS
    return "tokens", (5 * sum(map(len, item.tokens.sentences)) + 20) / BATCH_CHARACTERS
