"""`rulecoref resolve`."""

import argparse
import sys
from collections.abc import Iterable

from rulecoref.cli.arguments import (
    add_model_arguments,
    add_pack_arguments,
    add_parameter_arguments,
    options_of,
)
from rulecoref.engine import Engine
from rulecoref.formats.files import format_of, open_output
from rulecoref.formats.writers import WRITERS, writer_of
from rulecoref.inputs import in_batches, read_inputs
from rulecoref.models.batch import Batch
from rulecoref.models.interface import LocalShards
from rulecoref.models.parameters import notice_unlearned


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", default=["-"], metavar="FILE")
    add_pack_arguments(parser)
    add_model_arguments(parser)
    add_parameter_arguments(parser)
    parser.add_argument("--singletons", action="store_true", help="also write chains of one mention")
    parser.add_argument("--to", choices=WRITERS)
    parser.add_argument("-o", "--output", metavar="OUT")


def run(arguments: argparse.Namespace) -> int:
    engine = Engine(arguments.lang, options_of(arguments))
    on_terminal = arguments.output is None and sys.stdout.isatty()
    write = writer_of(
        arguments.to or format_of(arguments.output or "") or ("text" if on_terminal else "conllu")
    )
    batches: Iterable[Batch] = map(engine.prepare, in_batches(read_inputs(arguments.files)))
    if arguments.learn:
        batches = list(batches)
        engine.parameters = engine.learn(LocalShards(batches))
    notice_unlearned(engine.pack, engine.parameters)
    with open_output(arguments.output) as stream:
        for batch in batches:
            stream.write(write(engine.resolve(batch)))
    return 0
