"""Compile the `rewrite` section."""

from rulecoref.packs.layers import Fragment
from rulecoref.packs.namespace import Namespace


def build_rewrite(names: Namespace, given: Fragment) -> Fragment:
    return given


def build_split_antecedents(names: Namespace, given: Fragment) -> Fragment:
    return given
