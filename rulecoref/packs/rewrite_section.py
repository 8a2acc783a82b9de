"""Compile the `rewrite` and `split_antecedents` sections."""

from rulecoref.packs.layers import Fragment
from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_MENTION, OF_PAIR, OF_WORD
from rulecoref.rules.nodes import TEXT, Node

_REWRITE_TESTS = {
    "pronouns": OF_MENTION,
    "replacements": OF_MENTION,
    "cut": OF_WORD,
    "when": OF_PAIR,
    "lower_case": OF_WORD,
    "upper_case": OF_PAIR,
}
_SPLIT_TESTS = {"anaphors": OF_MENTION, "parts": OF_PAIR, "instead_of": OF_PAIR}


def build_rewrite(names: Namespace, given: Fragment) -> Fragment:
    rules = {key: names.test(given.get(key, "false"), variables) for key, variables in _REWRITE_TESTS.items()}
    text = Node("literal", TEXT, value="")
    return rules | {key: names.cases(given.get(key, []), OF_PAIR, text) for key in ("prefix", "suffix")}


def build_split_antecedents(names: Namespace, given: Fragment) -> Fragment:
    return {key: names.test(given.get(key, "false"), variables) for key, variables in _SPLIT_TESTS.items()}
