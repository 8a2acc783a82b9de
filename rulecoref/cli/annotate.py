"""`rulecoref annotate`."""

import argparse

from rulecoref.api import annotate
from rulecoref.cli import arguments as shared


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="or - for standard input")
    parser.add_argument("--lang", metavar="CODE|PACK_DIR", help="the language, or a pack for it")
    parser.add_argument(
        "--mentions", type=str.lower, choices=["gold"], help="keep the chains that the input marks"
    )
    shared.add_input_arguments(parser)
    parser.add_argument("-o", "--output", metavar="OUT.conllu", help="standard output unless given")
    shared.add_run_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    options = shared.keywords_of(arguments)
    skipped = annotate(arguments.files, arguments.lang, arguments.output, arguments.input_format, **options)
    return 1 if skipped else 0
