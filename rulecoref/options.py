"""The options that the commands and the API share."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from rulecoref.errors import UserError, suggest
from rulecoref.formats.files import PathLike
from rulecoref.parsers.interface import split_parser_name


@dataclass(frozen=True)
class Options:
    scheme: str | None = None
    relations: Sequence[PathLike] = ()
    params: PathLike | dict[str, Any] | None = None
    learn: bool = False
    model: str = "ranked"
    variant: str | None = None
    seed: int = 0
    mentions: str | None = None
    singletons: bool = False
    cross_document: bool = False
    parser: str = "stanza"
    keep_going: bool = False
    jobs: int = 1
    scheduler: str | None = None
    by_genre: bool = False
    start: Sequence[str] = ()
    iterations: int | None = None

    @property
    def files(self) -> list[PathLike]:
        """Those that the options name, which no output may replace."""
        return [*self.relations, *([self.params] if isinstance(self.params, str | os.PathLike) else [])]


class Keywords(TypedDict, total=False):
    """The options as keywords of the API, for type checkers."""

    scheme: str | None
    relations: PathLike | Sequence[PathLike]
    params: PathLike | dict[str, Any] | None
    learn: bool
    model: Literal["ranked", "informative", "bayes"]
    variant: str | None
    seed: int
    mentions: Literal["gold"] | None
    singletons: bool
    cross_document: bool
    parser: str
    keep_going: bool
    jobs: int
    scheduler: str | None
    by_genre: bool
    start: str | Sequence[str]
    iterations: int | None


MODELS_WITH = {"variant": ("bayes",), "by_genre": ("informative",), "start": ("ranked", "informative")}
FOR_LEARNING = ("by_genre", "start", "iterations")
LEAST = {"seed": 0, "iterations": 0, "jobs": 1}


def options_from(keywords: Mapping[str, Any]) -> Options:
    """Checked options. None stands for an option's default."""
    known = vars(Options())
    given = {name: value for name, value in keywords.items() if value is not None}
    for name in keywords.keys() - known.keys():
        raise UserError(f"unknown option {name!r}.{suggest(name, known)}")
    if isinstance(given.get("relations"), str | os.PathLike):
        given["relations"] = [given["relations"]]
    if isinstance(given.get("start"), str):
        given["start"] = [name.strip() for name in given["start"].split(",") if name.strip()]
    options = Options(**given)
    _check(options, {name for name, value in given.items() if value or name == "iterations"})
    return options


def _check(options: Options, used: set[str]) -> None:
    def flag(name: str) -> str:
        return "--" + name.replace("_", "-")

    for name, least in LEAST.items():
        value = getattr(options, name)
        if value is not None and (not isinstance(value, int) or value < least):
            raise UserError(f"{flag(name)} must be a whole number, {least} or more")
    for name, models in MODELS_WITH.items():
        if name in used and options.model not in models:
            raise UserError(f"{flag(name)} needs --model {' or '.join(models)}, not {options.model}")
    for name in FOR_LEARNING:
        if name in used and not options.learn:
            raise UserError(f"{flag(name)} applies only to learning. Add --learn, or run `rulecoref learn`.")
    if options.learn and options.params is not None:
        raise UserError("--params and --learn each give the parameters. Choose one.")
    if options.scheduler and options.jobs > 1:
        raise UserError("--jobs starts local processes, and --scheduler uses a cluster's. Choose one.")
    if options.mentions not in (None, "gold"):
        raise UserError(f"--mentions takes only gold, not {options.mentions!r}")
    split_parser_name(options.parser)
