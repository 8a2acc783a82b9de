"""`rulecoref learn`."""

import argparse
import os
import sys

from rulecoref.api import learn_files
from rulecoref.cli import arguments as shared
from rulecoref.errors import UserError
from rulecoref.formats.files import open_output
from rulecoref.models.interface import model_named
from rulecoref.outputs import check_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    shared.add_pack_arguments(parser, needs_lang=False)
    shared.add_model_arguments(parser)
    shared.add_input_arguments(parser)
    parser.add_argument("-o", "--output", required=True, metavar="PARAMS.json")
    parser.add_argument("--html", metavar="FILE", help="also save the ranking as a chart")
    shared.add_run_arguments(parser)
    parser.set_defaults(learn=True)


def run(arguments: argparse.Namespace) -> int:
    options = shared.options_of(arguments)
    if arguments.html:
        check_output([*arguments.files, *options.files], arguments.html)
        if os.path.realpath(arguments.html) == os.path.realpath(arguments.output):
            raise UserError("-o and --html name one file. Give each its own.")
    parameters, skipped = learn_files(
        arguments.files, arguments.lang, arguments.output, arguments.input_format, options
    )
    if arguments.html:
        from rulecoref.workbench.chart import ranking_page

        with open_output(arguments.html) as stream:
            stream.write(ranking_page(parameters).encode())
    report = model_named(options.model).report(parameters)
    print(report, file=sys.stderr if "-" in (arguments.output, arguments.html) else sys.stdout)
    return 1 if skipped else 0
