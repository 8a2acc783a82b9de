"""What the formats without trees hold: given tokens, and chains of spans over them."""

from dataclasses import dataclass, field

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


def unescape(token: str) -> str:
    """A token without the escapes of the Penn Treebank and OntoNotes."""
    return _ESCAPES.get(token, token)


def speaker_of(label: str) -> str | None:
    return None if label in ("", "-", "_", "*") else label
