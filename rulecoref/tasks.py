"""The work on one batch, which is the same in this process and on a cluster's worker."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulecoref.document.corpus import SourceDocument
from rulecoref.engine import Engine
from rulecoref.errors import UserError
from rulecoref.inputs import Item, Unparsed
from rulecoref.models.batch import Batch
from rulecoref.models.interface import Parameters
from rulecoref.resolution import Resolution

Finish = Callable[[Engine, list[SourceDocument]], Any]
"""What to make of parsed documents. It has to be importable, to reach a worker."""
Write = Callable[[Resolution], Any]


@dataclass
class Outcome:
    """One result, or with `--keep-going` one for each stretch between the documents that failed."""

    results: list[Any]
    failures: list[str] = field(default_factory=list)

    def __sizeof__(self) -> int:
        # Dask weighs this before it moves a result to another worker.
        return sum(result.__sizeof__() for result in self.results)


def work(engine: Engine, items: Sequence[Item], finish: Finish) -> Outcome:
    if not engine.options.keep_going:
        return Outcome([finish(engine, engine.parse(items))])
    first = items[0]
    if isinstance(first, Unparsed) and first.lang is None and engine.options.mentions is None:
        engine.parse([Unparsed("", text=".")])  # A missing model is no fault of a document.
    failures: list[str] = []
    documents = [document for part in _salvage(engine.parse, items, failures) for document in part]
    return Outcome(_salvage(lambda part: finish(engine, part), documents, failures), failures)


def _salvage(function: Callable[[Any], Any], items: Sequence[Item], failures: list[str]) -> list[Any]:
    """Halve a batch that fails, until each bad document stands alone."""
    try:
        return [function(items)] if items else []
    except UserError as error:
        if len(items) == 1:
            failures.append(f"document {items[0].id!r}: {error}")
            return []
    half = len(items) // 2
    return _salvage(function, items[:half], failures) + _salvage(function, items[half:], failures)


def resolved(write: Write, engine: Engine, documents: list[SourceDocument]) -> Any:
    with engine.strings.borrow() as strings:
        return write(engine.resolve(engine.prepare(documents, strings)))


def annotated(engine: Engine, documents: list[SourceDocument]) -> bytes:
    from rulecoref.formats.conllu_writer import write_trees

    return write_trees(engine.prepare(documents).parsed)


class Shard:
    """A prepared batch that is kept for a learner. If it has to move, only its documents do."""

    def __init__(self, engine: Engine, documents: list[SourceDocument]) -> None:
        self.engine, self.documents = engine, documents
        len(self.batch)  # A bad document fails here, where it can still be skipped.

    @cached_property
    def batch(self) -> Batch:
        return self.engine.prepare(self.documents)

    def __getstate__(self) -> dict[str, Any]:
        return {"engine": self.engine, "documents": self.documents}

    def __sizeof__(self) -> int:
        return 10 * sum(len(document.content) for document in self.documents)


def failures_of(held: Outcome) -> Outcome:
    return Outcome([], held.failures)


def counted(held: Outcome, function: Callable[..., Any], *arguments: Any) -> Outcome:
    return Outcome([function(shard.batch, *arguments) for shard in held.results])


def resolved_with(held: Outcome, parameters: Parameters, write: Write) -> Outcome:
    return Outcome([write(shard.engine.resolve(shard.batch, parameters)) for shard in held.results])


def shards_of(held: Outcome) -> Outcome:
    return Outcome(held.results)


class Workers:
    """Does each task at once, in this process. A handle stands for an `Outcome`, wherever that is."""

    def start(self, engine: Engine, items: Sequence[Item], finish: Finish) -> Any:
        return work(engine, items, finish)

    def then(self, handle: Any, function: Callable[..., Outcome], *arguments: Any) -> Any:
        return function(handle, *arguments)

    def outcomes(self, handles: Iterable[Any]) -> Iterator[Outcome]:
        """In order, and drawing on `handles` only as far ahead as keeps the workers busy."""
        return iter(handles)
