"""`rulecoref resolve`."""

import argparse
import sys

from rulecoref.api import Resolver
from rulecoref.cli import arguments as shared
from rulecoref.errors import notices
from rulecoref.formats.writers import WRITERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", default=["-"], metavar="FILE", help="or - for standard input")
    shared.add_pack_arguments(parser, needs_lang=False)
    shared.add_model_arguments(parser)
    shared.add_parameter_arguments(parser)
    parser.add_argument("--singletons", action="store_true", help="also write chains of one mention")
    parser.add_argument("--cross-document", action="store_true", help="say which chains are one entity")
    shared.add_input_arguments(parser)
    parser.add_argument("--to", type=str.lower, choices=WRITERS, help="unless the output's name says")
    parser.add_argument("-o", "--output", metavar="OUT", help="standard output unless given")
    shared.add_run_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    resolver = Resolver(arguments.lang, shared.options_of(arguments))
    if "-" in arguments.files and sys.stdin.isatty():
        notices.info("Reading what you type. End it with Ctrl-D.")
    on_terminal = arguments.output is None and sys.stdout.isatty()
    to = arguments.to or ("text" if on_terminal else None)
    return 1 if resolver.write(arguments.files, arguments.output, to, arguments.input_format) else 0
