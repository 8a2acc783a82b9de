"""Read the jsonlines of neural resolvers: `sentences` of tokens, and `clusters` of spans."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rulecoref.errors import UserError, error_at
from rulecoref.formats.files import PathLike, decode, read_lines, stem_of
from rulecoref.formats.tokenized import Span, TokenizedDocument, speaker_of


@dataclass
class Record:
    """One line of a JSON Lines file."""

    fields: dict[str, Any]
    path: str
    line: int

    @property
    def id(self) -> str:
        names = (str(self.fields[key]) for key in ("doc_key", "id") if self.fields.get(key) not in (None, ""))
        return next(names, f"{stem_of(self.path)}-{self.line}")

    def error(self, message: str) -> UserError:
        return error_at(self.path, self.line, message)


def read_records(path: PathLike, skip: Callable[[UserError], None] | None = None) -> Iterator[Record]:
    """With `skip`, a bad line is handed to it, and the others are still read."""
    for number, data in read_lines(path):
        try:
            if line := decode(data, path, number).strip():
                yield _record(line, str(path), number)
        except UserError as error:
            if skip is None:
                raise
            skip(error)


def _record(line: str, path: str, number: int) -> Record:
    try:
        fields = json.loads(line)
        if "\\ud" in line or "\\uD" in line:
            json.dumps(fields, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])
        raise error_at(path, number, f"{half} is half of a character. Was the text cut short?") from None
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        raise error_at(path, number, f"bad JSON ({cause}). Write one whole document a line.") from None
    if not isinstance(fields, dict):
        raise error_at(path, number, "expected a JSON object. Write one whole document a line.")
    lowered = {key.strip().lower(): value for key, value in fields.items()}
    return Record(lowered | fields, path, number)


def tokenized_document(record: Record, predicted: bool = False) -> TokenizedDocument:
    """Of a record with both `clusters` and `predicted_clusters`, `predicted` takes the second."""
    fields = record.fields
    sentences: Any = fields.get("sentences")
    if not _is_nested(sentences, str):
        raise record.error('expected "sentences": a list of sentences, each a list of tokens')
    if "subtoken_map" in fields:
        raise record.error('"subtoken_map" shows that this file counts pieces of words. Convert it to words.')
    speakers = fields.get("speakers") or [[]] * len(sentences)
    if not _is_nested(speakers, object) or len(speakers) != len(sentences):
        raise record.error('expected "speakers" to hold a list for each sentence')
    document = TokenizedDocument(record.id, record.path, record.line)
    for tokens, labels in zip(sentences, speakers, strict=True):
        if tokens:
            document.sentences.append(tokens)
            document.speakers.append(speaker_of(str(labels[0])) if labels and labels[0] is not None else None)
    keys = ["predicted_clusters", "clusters"] if predicted else ["clusters", "predicted_clusters"]
    for key in [key for key in keys if key in fields][:1]:
        if not _is_nested(fields[key], list):
            raise record.error(f'expected "{key}" to be a list of chains, each a list of [first, last] spans')
        size = sum(map(len, sentences))
        document.chains = [[_span(record, span, size) for span in chain] for chain in fields[key] if chain]
    return document


def _is_nested(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(
        isinstance(inner, list) and all(isinstance(item, kind) for item in inner) for inner in value
    )


def _span(record: Record, span: list[Any], size: int) -> Span:
    if len(span) != 2 or type(span[0]) is not int or type(span[1]) is not int:
        raise record.error(f"bad span {json.dumps(span)[:60]}: expected [first, last], two whole numbers")
    if not 0 <= span[0] <= span[1] < size:
        raise record.error(
            f"span {span} is out of range: the document has {size} tokens, "
            "counted from 0, and a span includes its last token"
        )
    return span[0], span[1]
