"""The names that a pack's rules may use, each compiled when it is first needed."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulecoref.errors import UserError, suggest
from rulecoref.packs.faults import Faults, noting
from rulecoref.packs.layers import Fragment
from rulecoref.packs.versions import Version, versions_of_names
from rulecoref.resources import GRAMMARS
from rulecoref.rules import nodes
from rulecoref.rules.compiler import OF_MENTION, OF_PAIR, OF_WORD, Compiler, Variables
from rulecoref.rules.nodes import FEATURE, READINGS, TEST, TEXT, WORD, Node, Program, item_type, variable
from rulecoref.rules.operators import TEXTS, Mismatch, are_alike, as_text, describe, field_of
from rulecoref.rules.source import fault
from rulecoref.rules.vocabulary import BUILT_IN_NAMES
from rulecoref.rules.word_fields import spelled_as_feature

_QUOTED_WORD = re.compile(r"[\w:,'’-]*")
_READ_BY_ENGINE = {"is pronoun": "mention", "is can_be_pronoun": "word", "is function_word": "word"}


class Namespace:
    def __init__(self, stages: Sequence[Fragment], layer_of: dict[str, int]) -> None:
        """`stages` holds the pack after each layer, and `layer_of` gives the layer of each file."""
        self._stages, self._layer_of = stages, layer_of
        self._versions = versions_of_names(stages)
        self._by_key = {one.key: one for known in self._versions.values() for one in known}
        self._earlier: dict[int, Namespace] = {}
        self.merged = merged = stages[-1]
        self.properties = {name: entry.get("values", []) for name, entry in merged["properties"].items()}
        self.program = Program(
            lists={name: sorted({item.lower() for item in items}) for name, items in merged["lists"].items()},
            tables=merged["tables"],
            ner={tag.upper(): label.upper() for tag, label in merged["ner"].items()},
            agreement=[name for name, entry in merged["properties"].items() if entry.get("agreement", True)],
        )
        self.features: dict[str, list[str]] = json.loads((GRAMMARS / "ud-tags.json").read_bytes())
        for name, values in merged.get("tags", {}).items():
            is_open = self.features.get(name) == []
            self.features[name] = [] if is_open else self.features.get(name, []) + values
        self._tags = {name: self.features.pop(name) for name in ("upos", "deprel")}
        self._choices = {
            "is ": {f"is {name}" for name in merged["classes"]},
            ".": {f".{name}" for name in (*merged["attributes"], *self.properties, "readings")},
            "": {*merged["definitions"], *merged["relations"]},
        }
        self._pair_tests: dict[str, Node] = {}
        self._open: list[str] = []
        self._failed: dict[str, UserError] = {}
        self.faults: Faults = None
        """While it is a list, a faulty test is noted there and compiles to `false`."""
        self._checks_tags = True
        self.compiler = Compiler(self)

    def choices(self, prefix: str) -> Collection[str]:
        return self._choices[prefix]

    def key(self, name: str, rule: str, owner: str = "") -> str | None:
        versions = self._versions.get(name, [])
        layer = self._layer_of.get(getattr(rule, "path", ""), len(self._stages))
        seen = [version for version in versions if version.layer <= layer]
        if not seen and (not versions or name in BUILT_IN_NAMES or name[1:] in self.features):
            return None
        own = (seen or versions)[-1]
        if own.section in ("lists", "tables"):
            return None
        later = reversed(versions[len(seen) :] if seen else [])
        return next((version for version in later if self._can_replace(version, own, owner)), own).key

    def _can_replace(self, later: Version, own: Version, owner: str) -> bool:
        """An inherited rule takes an override only of the same kind, owner and type, and with no cycle."""
        if later.section != own.section:
            return False
        failed = dict(self._failed)
        try:
            body = self.named(later.key)
            if body is None or (owner and not body.free <= {owner}):
                return False
            if own.section != "attributes" or own.name[1:] in self._stages[own.layer]["properties"]:
                return True
            if own.layer not in self._earlier:
                self._earlier[own.layer] = Namespace(self._stages[: own.layer + 1], self._layer_of)
            before = self._earlier[own.layer].named(own.name)
            return before is None or are_alike(before.type, body.type)
        except UserError:
            # A fault of its own is reported when it is compiled for itself.
            self._failed = failed
            return False

    def relation(self, name: str) -> Node:
        versions = self._versions[name]
        own = [version for version in versions if version.section == "relations"][-1]
        if any((version.section, version.layer) == ("definitions", own.layer) for version in versions):
            raise fault(name, f"{str(name)!r} is the name of both a definition and a relation")
        test = self.named(own.key)
        assert test is not None
        return test

    def compile_all(self, faults: Faults) -> None:
        """Check the last version of every name, whether or not a rule uses it."""
        for versions in self._versions.values():
            for version in {one.section: one for one in versions}.values():
                if version.section not in ("lists", "tables"):
                    with noting(faults):
                        self.named(version.key)

    def cycle(self, name: str) -> str:
        steps = [*self._open[self._open.index(name) :], name]
        return " → ".join(self._by_key[step].name.removeprefix("is ") for step in steps)

    def named(self, name: str) -> Node | None:
        compiled = self.program.named if name.startswith(("is ", ".")) else self._pair_tests
        if name not in compiled:
            if name in self._open:
                return None
            if name in self._failed:
                raise self._failed[name]
            self._open.append(name)
            try:
                compiled[name] = self._compile(self._by_key[name])
            except UserError as error:
                self._failed[name] = error
                raise
            finally:
                self._open.pop()
        return compiled[name]

    @contextmanager
    def any_tags(self) -> Iterator[None]:
        """For rules about a parser's own labels, which are not those of UD."""
        self._checks_tags = False
        try:
            yield
        finally:
            self._checks_tags = True

    def test(self, rule: str, variables: Variables, without: Collection[str] = ()) -> Node:
        """Compile a test that may not read the fields in `without`."""
        with noting(None if self._open else self.faults):
            return self.available(rule, self.compiler.compile(rule, variables, TEST), without)
        return nodes.constant(False)

    def available(self, rule: Any, node: Node, without: Collection[str]) -> Node:
        for field in sorted(self.program.reads(node).intersection(without)):
            raise fault(
                _first_text(rule),
                f"this rule reads .{field.partition('.')[2]}, which is not known yet when it runs",
            )
        return node

    def value(self, rule: str, variables: Variables, *types: str) -> Node:
        """Compile a value. YAML's own double quotes around one word make it a string."""
        if (
            getattr(rule, "style", None) == '"'
            and _QUOTED_WORD.fullmatch(rule)
            and (not types or TEXT in types)
        ):
            return Node("literal", TEXT, value=str(rule), source=f'"{rule}"')
        return self.compiler.compile(rule, variables, *types)

    def cases(self, given: Any, variables: Variables, subject: Node | None = None) -> Node:
        """Compile a value, or a list of cases. With `subject`, they are values for that feature."""
        args: list[Node] = []
        type = ""
        for case in given if isinstance(given, list) else [given]:
            case = case if isinstance(case, dict) else {"value": case}
            if subject is not None and subject.type in TEXTS and _is_bare_word(case["value"], variables):
                value = Node("literal", TEXT, value=str(case["value"]))
            else:
                value = self.value(case["value"], variables)
            if subject is not None:
                value = self.checked(case["value"], subject, as_text(value))
            if type and not are_alike(type, value.type):
                message = f"this is {describe(value.type)}, but the case before it is {describe(type)}"
                raise fault(case["value"], message)
            type = type if item_type(type) == FEATURE else value.type
            args += [self.test(case["when"], variables) if "when" in case else nodes.constant(True), value]
        if len(args) == 2 and args[0].value is True:
            return args[1]
        return Node("cases", type or TEXT, tuple(args))

    def checked(self, rule: str, subject: Node, value: Node) -> Node:
        if not are_alike(subject.type, value.type):
            raise fault(rule, f"expected {describe(subject.type)} here, but this is {describe(value.type)}")
        if value.op != "literal" or value.value in ("_", ""):
            return value
        try:
            parts = value.value.split(",") if subject.type == FEATURE else [value.value]
            return Node(
                "literal", TEXT, value=",".join(sorted(self.check_value(subject, part) for part in parts))
            )
        except Mismatch as error:
            raise fault(rule, str(error)) from None

    def check_value(self, subject: Node, value: str) -> str:
        while subject.op in ("map", "first", "last"):
            subject = subject.args[1 if subject.op == "map" else 0]
        name = subject.value if subject.op in ("word_field", "pronoun_field", "named") else ""
        name = name.removeprefix("word.").removeprefix("pronoun")
        valid: list[str] = []
        if name == "ner":
            return self.program.ner.get(value.upper(), value.upper())
        if name == "udeprel" and ":" in value:
            raise Mismatch(f".udeprel has no subtype. Compare .deprel with {value!r}.")
        if name.startswith("feats."):
            name = name[6:].partition("[")[0]
            valid = self.features[name]
            if not valid or value in valid:
                return spelled_as_feature(value)
        elif name.startswith("."):
            valid = self.properties.get(name[1:].partition("@")[0], [])
        elif name in ("upos", "deprel", "udeprel") and self._checks_tags:
            valid = self._tags[name.replace("udeprel", "deprel")]
        if valid and value.partition(":")[0] not in valid:
            raise Mismatch(f"{name.lstrip('.')} has no value {value!r}.{suggest(value, map(str, valid))}")
        return value

    def _compile(self, version: Version) -> Node:
        name, entry = version.name, version.entry
        if version.section in ("definitions", "relations"):
            test = self.test(self.required(entry, "when", name), OF_PAIR)
            return nodes.any_of(test, test.swapped()) if entry.get("symmetric") else test
        if name == ".readings":
            for key in (*self.merged["attributes"], *self.properties):
                if key == "readings":
                    raise fault(key, "'readings' is the engine's name for all of a mention's properties")
            properties = [self._of(variable("mention"), f".{key}") for key in self.program.agreement]
            return Node("readings", READINGS, (self._from_table("readings", None), *properties))
        given = entry
        if version.section == "attributes" and name[1:] in self.properties:
            subject = Node("named", FEATURE, value=name)
            return self._from_table(name[1:], given and self.cases(given, OF_MENTION, subject))
        if name.startswith("."):
            body = self.cases(given, {**OF_MENTION, **OF_WORD})
        else:
            given = self.required(entry, "when", name[3:])
            body = self.test(given, {**OF_MENTION, **OF_WORD})
            if name in _READ_BY_ENGINE and not body.free <= {owner := _READ_BY_ENGINE[name]}:
                raise fault(given, f"the class {name[3:]!r} has to be a test of '{owner}'")
        if len(body.free) > 1:
            raise fault(_first_text(given), "this is about both 'mention' and 'word'. Choose one.")
        return body

    def _from_table(self, name: str, otherwise: Node | None) -> Node:
        """The pronoun table has the first word on a pronoun's properties."""
        head = field_of("head", WORD, variable("mention"))
        is_listed = nodes.all_of(
            Node("pronoun_field", TEST, (head,), "pronoun"), self._of(variable("mention"), "is pronoun")
        )
        listed = Node("pronoun_field", FEATURE, (head,), f"pronoun.{name}")
        return Node(
            "cases", FEATURE, (is_listed, listed, *([nodes.constant(True), otherwise] if otherwise else []))
        )

    def _of(self, owner: Node, name: str) -> Node:
        """A class or property that the engine reads, though no rule of the pack names it here."""
        body = self.named(name)
        if body is None:
            given = self.merged["attributes"].get(name[1:]) or self.merged["classes"]["pronoun"]["when"]
            raise fault(_first_text(given), f"this is a cycle: {self.cycle(name)}")
        return Node("named", body.type, (owner,), name)

    def required(self, entry: Fragment, key: str, name: str) -> Any:
        if key not in entry:
            sections = [section for section in self.merged.values() if isinstance(section, dict)]
            section = next((section for section in sections if section.get(name) is entry), {})
            place = next((written for written in section if written == name), name)
            hint = suggest(name, (str(other) for other in section if other != name))
            raise fault(place, f"{str(name)!r} has no '{key}', and there is no such rule to inherit.{hint}")
        return entry[key]


def _is_bare_word(value: str, variables: Variables) -> bool:
    """Where text is needed, `Poss: Yes` can mean nothing else."""
    return bool(_QUOTED_WORD.fullmatch(value)) and value not in (*variables, "inherited")


def _first_text(given: Any) -> Any:
    while isinstance(given, list | dict) and given:
        given = given[0] if isinstance(given, list) else next(iter(given.values()))
    return given
