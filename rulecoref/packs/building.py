"""Compile merged layers into a pack."""

import hashlib
from collections.abc import Callable
from functools import reduce
from typing import Any

from rulecoref.errors import suggest
from rulecoref.packs.faults import Faults, noting
from rulecoref.packs.layers import RULE_SECTIONS, Fragment, Layers, enabled
from rulecoref.packs.namespace import Namespace
from rulecoref.packs.pack import Pack, Rule
from rulecoref.packs.sections import SECTIONS
from rulecoref.rules.compiler import OF_PAIR, OF_WORD
from rulecoref.rules.nodes import NUMBER, TEST, Node, Program
from rulecoref.rules.source import Written, fault
from rulecoref.rules.vocabulary import NEEDS_CHAINS, NEEDS_MENTIONS, NEEDS_QUOTES, NEEDS_VOICES

_OF_QUOTE = {"quote": "mention"}
_RULE_SETTINGS = ("description", "trust", "merges", "forward", "scope")


def build_pack(layers: Layers, names: Namespace, faults: Faults = None) -> Pack:
    merged, program = layers.merged, names.program
    names.compile_all(faults)
    _check_switches(merged, faults)

    def rules(section: Fragment, key: str, build: Callable[[str, Any], Node]) -> list[Rule]:
        found = []
        for name, entry in enabled(section):
            with noting(faults):
                found.append(_rule(names, name, entry, key, build(name, names.required(entry, key, name))))
        return found

    relations = rules(
        merged["relations"],
        "when",
        lambda name, rule: names.available(rule, names.relation(name), NEEDS_CHAINS),
    )
    constraints = rules(
        merged["constraints"], "never", lambda _, rule: names.test(rule, OF_PAIR, NEEDS_CHAINS)
    )
    preferences = rules(
        merged["pronoun_resolution"]["preferences"],
        "value",
        lambda _, rule: names.compiler.compile(rule, OF_PAIR, TEST, NUMBER),
    )
    names.faults = faults
    program.pronouns = _pronouns(names)
    program.quotations = _quotations(names)
    sections: dict[str, Any] = {}
    for name, build in SECTIONS.items():
        with noting(faults):
            sections[name] = build(names, merged.get(name, {}))
    names.faults = None
    return Pack(
        language=str(merged["language"]),
        name=str(merged["name"]),
        scheme=layers.scheme,
        schemes={name: about.get("description", "") for name, about in layers.schemes.items()},
        folders=[str(folder) for folder in layers.folders],
        program=program,
        relations=relations,
        constraints=constraints,
        preferences=preferences,
        sections=sections,
    )


def _check_switches(merged: Fragment, faults: Faults) -> None:
    """A misspelt name would leave on the rule that it was meant to switch off. Relations are all compiled."""
    for keys in sorted(RULE_SECTIONS - {("relations",)}):
        section = reduce(lambda part, key: part.get(key, {}), keys, merged)
        for name, entry in section.items():
            if entry == {"enabled": False}:
                hint = suggest(name, (str(other) for other in section if other != name))
                with noting(faults):
                    raise fault(name, f"there is no such rule as {str(name)!r} to switch off.{hint}")


def _rule(names: Namespace, name: str, entry: Fragment, key: str, test: Node) -> Rule:
    # A preference's weight stays valid when a class that it reads is refined.
    described = test.key if key == "value" else _described(names.program, test, entry.get("forward", False))
    return Rule(
        name=name,
        test=test,
        fingerprint=hashlib.sha256(described.encode()).hexdigest()[:12],
        place=_place(entry[key]),
        **{part: entry[part] for part in _RULE_SETTINGS if part in entry},
    )


def _described(program: Program, test: Node, forward: bool) -> str:
    """The rule, the classes and attributes that it reads, and the lists and tables that it names."""
    named = sorted(read.removeprefix("named ") for read in program.reads(test) if read.startswith("named "))
    parts = [test.key, str(forward), *(program.named[name].key for name in named)]
    for node in test.walk():
        if node.op in ("listed", "pack_list"):
            parts.append(str(program.lists[node.value]))
        elif node.op == "convert" and node.value[0] == "lookup":
            parts.append(str(sorted(program.tables[node.value[1]].items())))
    return "\n".join(parts)


def _place(text: Written) -> str:
    return f"{text.path}:{(text.content or '').count(chr(10), 0, text.start) + 1}"


def _pronouns(names: Namespace) -> dict[str, list[dict[str, Any]]]:
    too_early = NEEDS_MENTIONS | {"pronoun", *(f"pronoun.{name}" for name in names.properties)}
    with noting(names.faults):
        gate = names.named("is can_be_pronoun")
        assert gate is not None
        names.available(names.merged["classes"]["can_be_pronoun"]["when"], gate, too_early)
    table: dict[str, list[dict[str, Any]]] = {}
    for entry in names.merged.get("pronouns", []):
        reading: dict[str, Any] = {}
        for key, given in entry.items():
            if key == "when":
                reading[key] = names.test(given, OF_WORD, too_early)
            elif key != "forms":
                with noting(names.faults):
                    reading[key] = ",".join(sorted(_property_values(names, key, given)))
        for form in entry["forms"] if isinstance(entry["forms"], list) else [entry["forms"]]:
            if form:
                table.setdefault(form.lower(), []).append(reading)
    return table


def _property_values(names: Namespace, key: str, given: Any) -> list[str]:
    if key not in names.properties:
        hint = suggest(key, map(str, ["forms", "when", *names.properties]))
        raise fault(key, f"unknown property {str(key)!r}.{hint} A pack declares its own under 'properties'.")
    valid = {value.lower(): str(value) for value in names.properties[key]}
    if "yes" in valid:
        valid.setdefault("true", valid["yes"])
    values = []
    for written in given if isinstance(given, list) else [given]:
        for value in map(str.strip, written.split(",")):
            if value.lower() not in valid:
                hint = suggest(value, valid.values())
                raise fault(
                    written, f"{key} has no value {value!r}.{hint} A pack adds values under 'properties'."
                )
            values.append(valid[value.lower()])
    return values


def _quotations(names: Namespace) -> dict[str, Any]:
    given = names.merged["quotations"]
    rules: dict[str, Any] = {"marks": given["marks"]}
    for key in ("is_mark", "dash", "dash_goes_on"):
        rules[key] = names.test(given[key], OF_WORD, NEEDS_MENTIONS)
    rules["when"] = names.test(given["when"], _OF_QUOTE, NEEDS_QUOTES)
    for key in ("speaker", "addressee"):
        rules[key] = Node("cases", "mention")
        with noting(names.faults):
            person = names.cases(given[key], _OF_QUOTE, Node("variable", "mention", value="quote"))
            rules[key] = names.available(given[key], person, NEEDS_VOICES)
    return rules
