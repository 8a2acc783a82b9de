"""`rulecoref new`."""

import argparse
import shlex
from pathlib import Path

from rulecoref.cli.arguments import options_of
from rulecoref.workbench.drafting import draft_pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="the language's code, such as tr")
    parser.add_argument(
        "--from",
        dest="treebanks",
        required=True,
        action="append",
        metavar="TREEBANK.conllu",
        help="trees, which need no chains; may be repeated",
    )
    parser.add_argument("--parser", metavar="stanza[:DIR]|spacy[:MODEL]", help="for input with no trees")
    parser.add_argument("-o", "--output", required=True, metavar="PACK_DIR", help="a new or empty folder")


def run(arguments: argparse.Namespace) -> int:
    folder = Path(arguments.output)
    print("\n".join(draft_pack(arguments.code, arguments.treebanks, folder, options_of(arguments).parser)))
    # A bare name such as `es` would mean the shipped pack.
    lang = shlex.quote(str(folder) if len(folder.parts) > 1 else f"./{folder}")
    print(f"\nUse the pack with --lang {lang}. {folder / 'pack.yaml'} says what to edit first.")
    return 0
