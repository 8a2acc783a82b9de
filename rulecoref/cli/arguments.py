"""The arguments that several commands share."""

import argparse
from dataclasses import fields
from typing import Any

from rulecoref.inputs import READERS
from rulecoref.models.interface import MODELS
from rulecoref.options import Options, options_from


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text!r}")
    return int(text)


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="input_format", type=str.lower, choices=READERS, help="unless the file's name says"
    )
    parser.add_argument(
        "--parser", metavar="stanza[:DIR]|spacy[:MODEL]", help="for input with no trees; stanza unless given"
    )


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep-going", action="store_true", help="name bad documents, and skip them")
    parser.add_argument("--jobs", type=count, metavar="N", help="local processes to share the work")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="a Dask cluster to share the work")


def add_pack_arguments(parser: argparse.ArgumentParser, needs_lang: bool = True) -> None:
    parser.add_argument("--lang", required=needs_lang, metavar="CODE|PACK_DIR", help="the language pack")
    parser.add_argument("--scheme", metavar="NAME", help="an annotation convention of the pack")
    parser.add_argument(
        "--relations", action="append", metavar="FILE", help="a relation file to add to the pack"
    )
    parser.add_argument(
        "--mentions", type=str.lower, choices=["gold"], help="take the mentions that the input marks"
    )


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=str.lower, choices=MODELS, help="ranked unless given")
    parser.add_argument("--variant", metavar="NAME", help="a variant of the bayes model")
    parser.add_argument("--seed", type=count, metavar="N")
    parser.add_argument("--by-genre", action="store_true", help="learn a ranking for each `# meta::genre`")
    parser.add_argument(
        "--start",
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
    return options_from(keywords_of(arguments))


def keywords_of(arguments: argparse.Namespace) -> dict[str, Any]:
    return {field.name: getattr(arguments, field.name, None) for field in fields(Options)}
