"""`rulecoref learn`."""

import argparse

from rulecoref.cli.arguments import add_model_arguments, add_pack_arguments, options_of
from rulecoref.engine import Engine
from rulecoref.inputs import in_batches, read_inputs
from rulecoref.models.interface import LocalShards, model_named
from rulecoref.models.parameters import save_parameters


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_pack_arguments(parser)
    add_model_arguments(parser)
    parser.add_argument("-o", "--output", required=True, metavar="PARAMS.json")


def run(arguments: argparse.Namespace) -> int:
    engine = Engine(arguments.lang, options_of(arguments))
    parameters = engine.learn(
        LocalShards(list(map(engine.prepare, in_batches(read_inputs(arguments.files)))))
    )
    save_parameters(parameters, arguments.output)
    print(model_named(engine.options.model).report(parameters))
    return 0
