"""Compile the `bayes` section."""

from rulecoref.packs.layers import Fragment
from rulecoref.packs.namespace import Namespace


def build_bayes(names: Namespace, given: Fragment) -> Fragment:
    return given
