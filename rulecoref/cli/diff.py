"""`rulecoref diff`."""

import argparse

from rulecoref.cli.arguments import count
from rulecoref.workbench.differences import Differences


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", metavar="BEFORE", help="the output of `resolve`, in any format with chains")
    parser.add_argument("after", metavar="AFTER", help="that of another run on the same text")
    parser.add_argument("--most", type=count, metavar="N", help="links to list (default: all)")
    parser.add_argument("--exit-code", action="store_true", help="exit with 1 if any link has changed")


def run(arguments: argparse.Namespace) -> int:
    differences = Differences(arguments.before, arguments.after)
    print("\n".join(differences.lines(arguments.most)))
    return int(arguments.exit_code and bool(differences.changes))
