"""Resolved documents as plain objects, named as in the JSON output."""

from dataclasses import dataclass
from typing import Any


@dataclass
class Mention:
    """Offsets count code points of the document's text. A zero's span and head have length 0."""

    text: str
    start: int
    end: int
    head: tuple[int, int]
    relation: str | None = None
    """What linked it to its chain. A chain's first mention has no link."""
    confidence: float | None = None
    antecedent: int | None = None
    """The place in the chain of the mention that it is linked to, which may be a later one."""


@dataclass
class Chain:
    name: str
    mentions: list[Mention]
    entity: str | None = None


@dataclass
class Document:
    id: str
    lang: str
    text: str
    chains: list[Chain]

    def to_dict(self) -> dict[str, Any]:
        chains = [_given(chain) | {"mentions": list(map(_given, chain.mentions))} for chain in self.chains]
        return _given(self) | {"chains": chains}


def _given(result: object) -> dict[str, Any]:
    return {key: value for key, value in vars(result).items() if value is not None}
