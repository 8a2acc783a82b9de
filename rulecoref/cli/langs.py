"""`rulecoref langs`."""

import argparse

from rulecoref.packs.finding import BASE_PACK, shipped_packs
from rulecoref.packs.layers import DEFAULT_SCHEME, Layers
from rulecoref.progress import table
from rulecoref.resources import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    rows = []
    for code in shipped_packs():
        layers = Layers(LANGUAGES / code, DEFAULT_SCHEME, ())
        rows.append((code, layers.merged["name"], ", ".join(layers.schemes)))
    print(table(("code", "language", "schemes"), rows))
    print(f"\nAny other language that Stanza parses uses the base pack, {BASE_PACK}.")
    return 0
