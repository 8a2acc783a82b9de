"""`rulecoref explain`."""

import argparse

from rulecoref.cli.arguments import (
    add_input_arguments,
    add_model_arguments,
    add_pack_arguments,
    add_parameter_arguments,
    count,
    options_of,
)
from rulecoref.engine import Engine
from rulecoref.errors import UserError
from rulecoref.models.interface import LocalShards
from rulecoref.models.parameters import notice_unlearned
from rulecoref.runner import prepared_batches
from rulecoref.workbench import explaining
from rulecoref.workbench.picking import HOW_TO_PICK, check_document, pick
from rulecoref.workbench.reasons import Reasons


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("mention", nargs="?", metavar="MENTION", help=f"{HOW_TO_PICK} (default: every link)")
    parser.add_argument("other", nargs="?", metavar="OTHER", help="a second mention, to ask about the pair")
    add_pack_arguments(parser)
    add_input_arguments(parser)
    add_model_arguments(parser)
    add_parameter_arguments(parser)
    parser.add_argument("--document", metavar="ID", help="look only in this document")
    parser.add_argument(
        "--most",
        type=count,
        default=3,
        metavar="N",
        help="places to explain, if a text has several (default: 3)",
    )


def run(arguments: argparse.Namespace) -> int:
    engine = Engine(arguments.lang, options_of(arguments))
    batches = list(prepared_batches(engine, [arguments.file], arguments.input_format))
    if arguments.learn:
        engine.parameters = engine.learn(LocalShards(batches))
    notice_unlearned(engine.pack, engine.parameters)
    reasons = [Reasons(engine, batch) for batch in batches]
    if arguments.mention is None:
        check_document(reasons, arguments.document)
        for one in reasons:
            for line in explaining.every_link(one, arguments.document):
                print(line)
        return 0
    picks = pick(reasons, arguments.mention, arguments.document)
    if arguments.other is None:
        answers = [explaining.one_mention(reasons[one.batch], one) for one in picks]
    else:
        pairs = explaining.nearest_pairs(picks, pick(reasons, arguments.other, arguments.document), reasons)
        if not pairs:
            raise UserError(
                f"no document has both {arguments.mention!r} and another mention {arguments.other!r}"
            )
        answers = [explaining.one_pair(reasons[pair[0].batch], *pair) for pair in pairs]
    print(f"\n\n{'-' * 40}\n".join("\n".join(lines) for lines in answers[: arguments.most]))
    if len(answers) > arguments.most:
        print(f"\nThese are the first {arguments.most:,} of {len(answers):,}. Give a position, or --most N.")
    return 0
