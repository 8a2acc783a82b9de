"""The options that the commands and the API share."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulecoref.formats.files import PathLike


@dataclass(frozen=True)
class Options:
    scheme: str | None = None
    relations: Sequence[PathLike] = ()
    params: PathLike | None = None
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
