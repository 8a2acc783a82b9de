"""`rulecoref match`."""

import argparse
from functools import cache
from pathlib import Path

from rulecoref.cli.arguments import add_input_arguments, add_pack_arguments, count, options_of
from rulecoref.engine import Engine
from rulecoref.errors import UserError
from rulecoref.packs.loading import compile_pack
from rulecoref.rules.nodes import TEST
from rulecoref.runner import prepared_batches
from rulecoref.workbench import matching
from rulecoref.workbench.listing import Listing
from rulecoref.workbench.picking import HOW_TO_PICK, pick


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rule", metavar="RULE", help="the name of a relation, constraint or class, or an expression"
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_pack_arguments(parser)
    add_input_arguments(parser)
    parser.add_argument(
        "--params", metavar="FILE", help="say which other relations are kept, and their order"
    )
    parser.add_argument("--most", type=count, default=20, metavar="N", help="matches to show (default: 20)")
    parser.add_argument(
        "--show", action="append", default=[], metavar="EXPRESSION", help="a value to show for each match"
    )
    parser.add_argument("--only", choices=["right", "wrong"], help="show only such pairs, by the gold chains")
    parser.add_argument("--at", metavar="WORD", help=f"ask about one word or mention: {HOW_TO_PICK}")


def run(arguments: argparse.Namespace) -> int:
    engine = Engine(arguments.lang, options_of(arguments))
    pack = engine.pack
    # A rule's name needs only the pack, which may have come from the cache.
    names = cache(lambda: compile_pack(Path(pack.folders[0]), pack.scheme, engine.options.relations)[1])
    rule = matching.find_rule(arguments.rule, pack, names)
    shown = matching.compile_shown(arguments.show, rule, names)
    query = matching.Query(rule, rule in pack.constraints, shown, arguments.most, arguments.only)
    listings = list(map(Listing, prepared_batches(engine, arguments.files, arguments.input_format)))
    if not listings:
        raise UserError("there is nothing to match")
    if arguments.at is not None:
        lines = matching.ask_about(query, listings, pick(listings, arguments.at))
    elif query.subject == "pair":
        lines = matching.match_pairs(query, listings, engine.parameters)
    else:
        lines = (matching.match_one if rule.test.type == TEST else matching.count_values)(query, listings)
    print("\n".join(lines))
    return 0
