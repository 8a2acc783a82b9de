"""The arguments that several commands share."""

import argparse
from dataclasses import fields

from rulecoref.models.interface import MODELS
from rulecoref.options import Options


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


def add_pack_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", required=True, metavar="CODE|PACK_DIR", help="the language pack")
    parser.add_argument("--scheme", metavar="NAME", help="an annotation convention of the pack")
    parser.add_argument(
        "--relations", action="append", metavar="FILE", help="a relation file to add to the pack"
    )
    parser.add_argument("--mentions", choices=["gold"], help="take the mentions that the input marks")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", choices=MODELS, help="ranked unless given")
    parser.add_argument("--variant", metavar="NAME", help="a variant of the bayes model")
    parser.add_argument("--seed", type=count, metavar="N")
    parser.add_argument("--by-genre", action="store_true", help="learn a ranking for each `# meta::genre`")
    parser.add_argument(
        "--start",
        type=lambda names: [name.strip() for name in names.split(",") if name.strip()],
        metavar="NAME,NAME,…",
        help="the ranking that learning starts from",
    )
    parser.add_argument(
        "--iterations", type=count, metavar="N", help="of learning; 0 keeps the starting ranking"
    )


def add_parameter_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--params", metavar="FILE", help="parameters that `learn` saved")
    source.add_argument("--learn", action="store_true", help="learn from the input before resolving it")


def options_of(arguments: argparse.Namespace) -> Options:
    given = {field.name: getattr(arguments, field.name, None) for field in fields(Options)}
    return Options(**{name: value for name, value in given.items() if value is not None})
