"""A compiled pack. It is plain data, so it can be cached, pickled and sent to workers."""

import json
from dataclasses import dataclass, field, fields
from typing import Any

from rulecoref.errors import UserError
from rulecoref.rules.nodes import Node, Program


@dataclass
class Rule:
    """A relation, a constraint or a preference."""

    name: str
    test: Node
    fingerprint: str
    """Changes when the rule does, so that nothing learned about the old one is applied to it."""
    place: str
    description: str = ""
    trust: bool = False
    merges: bool = False
    forward: bool = False
    scope: str = "chain"

    def named_in_errors(self) -> "Rule":
        """For `with`. A generator would cost more than most rules do on one sentence."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, UserError):
            raise UserError(f"{self.place}: {self.name}: {error}") from None


@dataclass
class Pack:
    language: str
    name: str
    scheme: str
    schemes: dict[str, str]
    folders: list[str]
    """Its own folder, then those of the packs that it extends."""
    program: Program
    relations: list[Rule]
    constraints: list[Rule]
    preferences: list[Rule]
    sections: dict[str, Any] = field(default_factory=dict)
    """The other sections, with their rules compiled. See `packs/sections.py`."""

    def to_json(self) -> str:
        def plain(value: Any) -> Any:
            if isinstance(value, Node):
                return value.to_data()
            return {part.name: getattr(value, part.name) for part in fields(value)}

        return json.dumps(self, default=plain, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Pack":
        data = json.loads(text, object_hook=Node.from_data)
        for key in ("relations", "constraints", "preferences"):
            data[key] = [Rule(**rule) for rule in data[key]]
        return cls(**data | {"program": Program(**data["program"])})
