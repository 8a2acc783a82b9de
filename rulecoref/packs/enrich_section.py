"""Compile `enrich` rules, and those under `parsers` that rebuild a parser's trees."""

from typing import Any

from rulecoref.errors import suggest
from rulecoref.packs.layers import Fragment, enabled
from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_WORD
from rulecoref.rules.nodes import FEATURE, TEXT, WORD, Node, variable
from rulecoref.rules.operators import field_of
from rulecoref.rules.source import fault
from rulecoref.rules.vocabulary import NEEDS_MENTIONS

_TEXT_TARGETS = ("form", "lemma", "upos", "xpos", "feats", "deprel", "ner")


def build_enrich(names: Namespace, given: Fragment) -> list[Fragment]:
    rules = []
    for name, entry in enabled(given):
        rule: Fragment = {
            "name": name,
            "when": names.test(names.required(entry, "when", name), OF_WORD, NEEDS_MENTIONS),
        }
        if ("set" in entry or "promote" in entry) == ("insert" in entry):
            raise fault(name, "an enrich rule needs either 'insert', or 'set' or 'promote'")
        if "insert" in entry:
            rule["insert"] = _assignments(names, entry["insert"], {"parent", "before", "after"})
        else:
            rule["repeat"] = entry.get("repeat", False)
            rule["set"] = _assignments(
                names, entry.get("set", {}), set() if "promote" in entry else {"parent"}
            )
        if "promote" in entry:
            rule["promote"] = _assignments(names, {"deprel": entry["promote"]["parent_as"]}, set()) | {
                "stay": names.test(entry["promote"].get("stay", "false"), OF_WORD, NEEDS_MENTIONS)
            }
        rules.append(rule)
    return rules


def build_parsers(names: Namespace, given: Fragment) -> dict[str, list[Fragment]]:
    with names.any_tags():
        return {parser: build_enrich(names, entry.get("enrich", {})) for parser, entry in given.items()}


def _assignments(names: Namespace, given: dict[str, Any], word_targets: set[str]) -> dict[str, Node]:
    """The value for each target. A feature's target is `feats.NAME`."""
    assignments = {}
    for key, value in given.items():
        if key in word_targets:
            target, type = str(key), WORD
        elif key in _TEXT_TARGETS or key.startswith("misc."):
            target, type = "misc.ner" if key == "ner" else str(key), TEXT
        elif key.partition("[")[0] in names.features:
            target, type = f"feats.{key}", FEATURE
        else:
            valid = [*word_targets, *_TEXT_TARGETS, *names.features]
            raise fault(key, f"a rule cannot set {str(key)!r}.{suggest(key, valid)}")
        node = names.cases(value, OF_WORD, field_of(target, type, variable("word", WORD)))
        assignments[target] = names.available(value, node, NEEDS_MENTIONS)
    return assignments
