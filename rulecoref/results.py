"""Resolved documents as plain objects, named as in the JSON output."""

from dataclasses import dataclass, field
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
class SplitAntecedent:
    """A plural mention that stands for several entities, with the nearest mention of each."""

    anaphor: Mention
    parts: list[Mention]


@dataclass
class Document:
    id: str
    lang: str
    text: str
    chains: list[Chain]
    split_antecedents: list[SplitAntecedent] = field(default_factory=list)
    descriptions: dict[str, str] = field(default_factory=dict, repr=False, compare=False)
    """What each relation means, for the view in a notebook."""

    def to_dict(self) -> dict[str, Any]:
        chains = [_given(chain) | {"mentions": list(map(_given, chain.mentions))} for chain in self.chains]
        splits = [
            {"anaphor": _given(split.anaphor), "parts": list(map(_given, split.parts))}
            for split in self.split_antecedents
        ]
        plain = {"id": self.id, "lang": self.lang, "text": self.text, "chains": chains}
        return plain | ({"split_antecedents": splits} if splits else {})

    def _repr_html_(self) -> str:
        from rulecoref.formats.html import notebook_html

        return notebook_html(self, self.descriptions)


def _given(result: object) -> dict[str, Any]:
    given = {key: value for key, value in vars(result).items() if value is not None}
    if "head" in given:
        given["head"] = list(given["head"])
    return given
