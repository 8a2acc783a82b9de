"""`rulecoref check`."""

import argparse

from rulecoref.workbench.checking import check, find_target
from rulecoref.workbench.display import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="PACK_DIR|RELATIONS.yaml")
    parser.add_argument("--lang", metavar="CODE|PACK_DIR", help="the pack that a relation file is for")
    parser.add_argument("--parser", default="stanza")


def run(arguments: argparse.Namespace) -> int:
    report = check(find_target(arguments.target, arguments.lang), arguments.parser)
    for kind, messages in (("fault", report.faults), ("warning", report.warnings)):
        for message in messages:
            print(f"{kind}: {message}\n")
    for note in report.notes:
        print(f"{note}\n")
    found = counted(len(report.faults), "fault") if report.faults else "No faults"
    warnings = f", {counted(len(report.warnings), 'warning')}" if report.warnings else ""
    print(f"{found}{warnings}. {counted(report.passed, 'example')} passed.")
    return 1 if report.faults else 0
