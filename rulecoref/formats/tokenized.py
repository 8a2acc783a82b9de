"""What the formats without trees hold: given tokens, and chains of spans over them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulecoref.document.corpus import Corpus, SourceDocument
from rulecoref.document.strings import MISSING

_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "/.": ".",
    "/?": "?",
    "/-": "-",
}

Span = tuple[int, int]
"""The first and last token, counted from 0 across the document."""


@dataclass
class TokenizedDocument:
    id: str
    path: str
    line: int
    sentences: list[list[str]] = field(default_factory=list)
    speakers: list[str | None] = field(default_factory=list)
    """One for each sentence."""
    chains: list[list[Span]] = field(default_factory=list)
    part: str | None = None
    """CoNLL-2012 cuts long texts into numbered parts, and each is a document of its own."""


@dataclass
class ParsedTokens(SourceDocument):
    """A parse of given tokens. They are kept, to be written back as they came."""

    given: TokenizedDocument | None = None


def tokenized_documents(corpus: Corpus) -> list[TokenizedDocument]:
    """The words and speakers of each document: as they were given, if they were."""
    forms = corpus.strings.decode(corpus.columns["form"][corpus.surface])
    starts = corpus.surface.searchsorted(corpus.sentence_starts).tolist()
    documents = [TokenizedDocument(source.id, source.path, source.line) for source in corpus.documents]
    sentences = zip(corpus.sentence_document.tolist(), corpus.sentence_speaker.tolist(), strict=True)
    for sentence, (number, speaker) in enumerate(sentences):
        documents[number].sentences.append(forms[starts[sentence] : starts[sentence + 1]])
        documents[number].speakers.append(None if speaker == MISSING else corpus.strings.text(speaker))
    return [
        (source.given if isinstance(source, ParsedTokens) else None) or document
        for source, document in zip(corpus.documents, documents, strict=True)
    ]


def brackets(chains: Iterable[list[Span]], prefix: str = "") -> dict[int, list[str]]:
    """The marks on each token: `1)` before `(2`, and `(3)` inside whichever there are."""
    spans = [(*span, f"{prefix}{number}") for number, chain in enumerate(chains) for span in chain]
    opening = {first for first, last, _ in spans if first < last}
    marks = defaultdict(list)
    for place, (first, last, label) in enumerate(spans):
        if first == last:
            marks[first].append((3 if first in opening else 0, 0, place, f"({label})"))
        else:
            marks[first].append((2, -last, place, f"({label}"))
            marks[last].append((1, -first, -place, f"{label})"))
    return {token: [mark[-1] for mark in sorted(found)] for token, found in marks.items()}


def unescape(token: str) -> str:
    """A token without the escapes of the Penn Treebank and OntoNotes."""
    return _ESCAPES.get(token, token)


def speaker_of(label: str) -> str | None:
    return None if label in ("", "-", "_", "*") else label
