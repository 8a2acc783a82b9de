"""Compile the sections of a pack that configure one stage each."""

from collections.abc import Callable
from typing import Any

from rulecoref.packs.bayes_section import build_bayes
from rulecoref.packs.enrich_section import build_enrich, build_parsers
from rulecoref.packs.gate_section import build_gate
from rulecoref.packs.layers import Fragment, enabled
from rulecoref.packs.namespace import Namespace
from rulecoref.packs.rewrite_section import build_rewrite, build_split_antecedents
from rulecoref.rules.compiler import OF_MENTION, OF_PAIR, OF_WORD
from rulecoref.rules.nodes import NUMBER, TEST, Node, any_of
from rulecoref.rules.vocabulary import NEEDS_CHAINS, NEEDS_MENTIONS


def _mentions(names: Namespace, given: Fragment) -> Fragment:
    def word_test(rule: str) -> Node:
        return names.test(rule, OF_WORD, NEEDS_MENTIONS)

    def rules(part: str) -> list[tuple[str, str]]:
        return [(name, names.required(entry, "when", name)) for name, entry in enabled(given.get(part, {}))]

    return {
        "heads": {
            name: {"when": word_test(rule), "keep": word_test(given["heads"][name].get("keep", "false"))}
            for name, rule in rules("heads")
        },
        "cut": any_of(*[word_test(rule) for _, rule in rules("cut")]),
        "trim": word_test(given["trim"]),
        "drop": {name: names.test(rule, OF_MENTION, NEEDS_CHAINS) for name, rule in rules("drop")},
        "hide": {name: names.test(rule, OF_MENTION) for name, rule in rules("hide")},
        "chain_needs": names.test(given["chain_needs"], OF_MENTION),
        "singleton": names.test(given["singleton"], OF_MENTION, NEEDS_CHAINS),
        "name": [names.compiler.compile(rule, OF_MENTION, TEST, NUMBER) for rule in given["name"]],
    }


def _pronoun_resolution(names: Namespace, given: Fragment) -> Fragment:
    return {
        "anaphors": names.test(given["anaphors"], OF_MENTION),
        "candidates": names.test(given["candidates"], OF_PAIR),
        "order": [names.compiler.compile(rule, OF_PAIR, TEST, NUMBER) for rule in given["order"]],
    }


SECTIONS: dict[str, Callable[[Namespace, Fragment], Any]] = {
    "enrich": build_enrich,
    "parsers": build_parsers,
    "mentions": _mentions,
    "pronoun_resolution": _pronoun_resolution,
    "gate": build_gate,
    "bayes": build_bayes,
    "rewrite": build_rewrite,
    "split_antecedents": build_split_antecedents,
}
