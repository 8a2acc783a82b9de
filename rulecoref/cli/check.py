"""`rulecoref check`."""

import argparse
from dataclasses import replace

from rulecoref.cli.arguments import add_input_arguments, options_of
from rulecoref.engine import Engine
from rulecoref.runner import prepared_batches
from rulecoref.workbench.checking import Report, Target, check, find_target
from rulecoref.workbench.coverage import Coverage
from rulecoref.workbench.display import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="PACK_DIR|RELATIONS.yaml")
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a corpus, to find rules that never fire or add nothing"
    )
    parser.add_argument(
        "--lang",
        metavar="CODE|PACK_DIR",
        help="the pack that a relation file is for (default: the file's `language`, or ud)",
    )
    parser.add_argument("--scheme", metavar="NAME", help="the scheme to run on the corpus")
    add_input_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    target = find_target(arguments.target, arguments.lang)
    report = check(target, options_of(arguments).parser)
    for kind, messages in (("fault", report.faults), ("warning", report.warnings)):
        for message in messages:
            print(f"{kind}: {message}\n")
    for note in report.notes:
        print(f"{note}\n")
    if arguments.files and report.compiles:
        print(f"{_coverage(arguments, target, report)}\n")
    found = counted(len(report.faults), "fault") if report.faults else "No faults"
    warnings = f", {counted(len(report.warnings), 'warning')}" if report.warnings else ""
    examples = f" {counted(report.passed, 'example')} passed." if report.compiles else ""
    print(f"{found}{warnings}.{examples}")
    return 1 if report.faults else 0


def _coverage(arguments: argparse.Namespace, target: Target, report: Report) -> str:
    engine = Engine(target.lang, replace(options_of(arguments), relations=target.relations))
    relations, constraints = (
        [rule for rule in rules if not target.relations or report.owns(rule.place.rpartition(":")[0])]
        for rules in (engine.pack.relations, engine.pack.constraints)
    )
    coverage = Coverage(engine.pack, relations, constraints)
    for batch in prepared_batches(engine, arguments.files, arguments.input_format):
        coverage.add(batch)
    return coverage.report(is_whole_pack=not target.relations)
