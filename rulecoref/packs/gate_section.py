"""Compile the `gate` section."""

from rulecoref.packs.layers import Fragment
from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_PAIR
from rulecoref.rules.vocabulary import NEEDS_CHAINS


def build_gate(names: Namespace, given: Fragment) -> Fragment:
    return {key: names.test(rule, OF_PAIR, NEEDS_CHAINS) for key, rule in given.items()}
