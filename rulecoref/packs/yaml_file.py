"""Read YAML as plain data whose texts know their place.

YAML's own typing would turn `no`, `on` and `Yes` into booleans, so scalars stay text
except under the keys named here.
"""

import re
from itertools import accumulate
from typing import Any

import yaml

from rulecoref.errors import UserError
from rulecoref.rules.source import Written, fault, fault_in

MAX_DEPTH = 30
MAX_ALIASED_VALUES = 100_000
_SWITCHES = {"enabled", "replace", "trust", "merges", "symmetric", "forward", "agreement", "repeat"}
_NUMERIC_SECTIONS = {"format", "bayes"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?(\d{1,15}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_yaml(content: str, path: str) -> Any:
    content = content.replace("\r\n", "\n").replace("\r", "\n")
    reader = _Reader(content, path)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        hint = ""
        if "\t" in content[reader.position(mark) :][:1]:
            hint = " Indent with spaces, not tabs."
        elif "mapping" in f"{error.context} {error.problem}":
            hint = " Check the indentation. A rule that starts with a quote or holds ': ' goes after '>'."
        raise reader.fault(mark, f"bad YAML: {error.problem}.{hint}") from None
    except yaml.YAMLError:
        position = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]|$", content)
        raise fault_in(
            path, content, position.start() if position else 0, "bad YAML: a control character"
        ) from None


def _is_switch(keys: tuple[str, ...]) -> bool:
    """In sections whose keys are the user's own words, such as `repeat`, only `replace` is one."""
    if keys[0] in ("tables", "pronouns", "ner", "attributes"):
        return keys[-1] == "replace" and len(keys) <= (3 if keys[0] == "tables" else 2)
    return keys[-1] in _SWITCHES and keys[-2:-1] not in (("set",), ("insert",))


class _Reader:
    def __init__(self, content: str, path: str) -> None:
        self._content, self._path = content, path
        self._line_starts = [0, *accumulate(len(line) + 1 for line in content.split("\n"))]
        self._events = yaml.parse(content, _LOADER)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._aliased = 0

    def position(self, mark: Any) -> int:
        line_start = self._line_starts[min(mark.line, len(self._line_starts) - 1)]
        return int(min(line_start + mark.column, len(self._content)))

    def fault(self, mark: Any, message: str) -> UserError:
        return fault_in(self._path, self._content, self.position(mark), message)

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                if found is not None:
                    raise self.fault(event.start_mark, "a file can hold only one YAML document")
                found = self._value(next(self._events), ())
        return {} if found is None else found

    def _value(self, event: Any, keys: tuple[str, ...]) -> Any:
        if len(keys) > MAX_DEPTH:
            raise self.fault(event.start_mark, f"this is nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag:
            raise self.fault(event.start_mark, f"YAML tags such as {event.tag} are not allowed")
        before = self._values
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, keys)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*keys, "")))
        else:
            value = self._mapping(keys)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self.fault(event.start_mark, f"the alias *{event.anchor} has no finished anchor before it")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            raise self.fault(
                event.start_mark, f"aliases repeat more than the limit of {MAX_ALIASED_VALUES:,} values"
            )
        return value

    def _mapping(self, keys: tuple[str, ...]) -> dict[Written, Any]:
        mapping: dict[Written, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent) or not event.value:
                raise self.fault(event.start_mark, "a key has to be a name")
            key = self._written(event)
            if key in mapping:
                raise fault(key, f"the key {str(key)!r} is repeated")
            mapping[key] = self._value(next(self._events), (*keys, key))
        # A heading with nothing under it says nothing.
        return {key: value for key, value in mapping.items() if value is not None}

    def _scalar(self, event: Any, keys: tuple[str, ...]) -> Any:
        if not event.style:
            if not event.value:
                return None
            keys = (keys[2:] if keys[:1] == ("schemes",) else keys) or ("",)
            if _is_switch(keys) and event.value.lower() in _BOOLEANS:
                return _BOOLEANS[event.value.lower()]
            if keys[0] in _NUMERIC_SECTIONS and _NUMBER.fullmatch(event.value):
                return int(event.value) if event.value.lstrip("+-").isdecimal() else float(event.value)
        return self._written(event)

    def _written(self, event: Any) -> Written:
        if "\0" in event.value:
            raise self.fault(event.start_mark, "bad YAML: a control character")
        text = Written(event.value)
        text.path, text.content, text.style = self._path, self._content, event.style
        text.start = self.position(event.start_mark)
        return text
