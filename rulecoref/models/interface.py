"""What each model offers, and how a learner reaches its batches."""

import importlib
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol, TypeVar, cast

from rulecoref.document.links import Links
from rulecoref.errors import UserError, suggest
from rulecoref.models.batch import Batch
from rulecoref.options import Options
from rulecoref.packs.pack import Pack

MODELS = ("ranked", "informative", "bayes")

Counts = TypeVar("Counts")
Parameters = dict[str, Any]
Linker = Callable[[Batch], Links]


class Shards(Protocol):
    """The batches of a corpus, in this process or on workers."""

    def map(self, function: Callable[..., Counts], *arguments: Any) -> list[Counts]:
        """`function(batch, *arguments)` for each batch, in order.

        The function has to be importable and to return counts. What it leaves in `batch.notes`
        may be lost between calls, so it is only ever a cache.
        """


class LocalShards:
    def __init__(self, batches: list[Batch]) -> None:
        self.batches = batches

    def map(self, function: Callable[..., Counts], *arguments: Any) -> list[Counts]:
        return [function(batch, *arguments) for batch in self.batches]


class Model(Protocol):
    """A module of `rulecoref.models`."""

    def linker(self, pack: Pack, parameters: Parameters, options: Options) -> Linker:
        """It serves many batches, from any thread, and can be pickled."""

    def learn(self, shards: Shards, pack: Pack, shipped: Parameters, options: Options) -> Parameters:
        """New parameters. `shipped` are the pack's own, for whatever the text cannot settle."""

    def report(self, parameters: Parameters) -> str:
        """What was learned, for people to read."""


@cache
def model_named(name: str) -> Model:
    if name not in MODELS:
        raise UserError(f"unknown model {name!r}.{suggest(name, MODELS)}")
    return cast(Model, importlib.import_module(f"rulecoref.models.{name}"))
