"""Compile the `gate` section."""

from rulecoref.packs.layers import Fragment
from rulecoref.packs.namespace import Namespace


def build_gate(names: Namespace, given: Fragment) -> Fragment:
    return given
