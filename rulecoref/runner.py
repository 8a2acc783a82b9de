"""Take a stream of documents through the engines in batches, and give the results in order."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from rulecoref import tasks
from rulecoref.engine import Engine, Engines
from rulecoref.errors import UserError, error_at, notices
from rulecoref.formats.files import PathLike
from rulecoref.inputs import Item, Unparsed, in_batches, read_inputs, with_declarations
from rulecoref.models.batch import Batch
from rulecoref.models.interface import Parameters
from rulecoref.options import Options
from rulecoref.resolution import Resolution
from rulecoref.tasks import Workers

Routed = Iterable[tuple[Engine, Item]]
Held = list[tuple[Engine, Any]]


def prepared_batches(
    engine: Engine, paths: Sequence[PathLike], input_format: str | None = None
) -> Iterator[Batch]:
    """Files of any format, in this process and with one pack."""
    return map(engine.prepare, in_batches(read_inputs(paths, input_format)))


class Run:
    """One pass over some documents. It counts those that `--keep-going` skips."""

    def __init__(self, engines: Engines, options: Options | None = None) -> None:
        self.engines, self.options = engines, options or engines.options
        self.skipped = 0

    def skip(self, error: UserError | str) -> None:
        if not self.options.keep_going:
            raise UserError(str(error)) from None
        self.skipped += 1
        notices.error(f"skipped {error}")

    def read(self, paths: Sequence[PathLike], input_format: str | None = None) -> Iterator[Item]:
        items = read_inputs(paths, input_format, self.skip if self.options.keep_going else None)
        return with_declarations(items) if self.options.mentions == "gold" else items

    def route(self, items: Iterable[Item]) -> Routed:
        """Each document with the engine of its language."""
        for item in items:
            try:
                yield self.engines.of(item.lang if isinstance(item, Unparsed) else None), item
            except UserError as error:
                self.skip(error_at(item.path, item.line, f"document {item.id!r}: {error}"))

    def resolve(self, documents: Routed, write: tasks.Write) -> Generator[Any, None, None]:
        """What `write` makes of each resolved batch."""
        if not (self.options.learn or self.options.cross_document):
            yield from self.stream(documents, partial(tasks.resolved, write))
            return
        with self._workers() as workers:
            held = self._hold(workers, documents)
            parameters = {engine: engine.parameters for engine, _ in held}
            if self.options.learn:
                parameters = {
                    engine: engine.learn(_HeldShards(workers, held, engine)) for engine in parameters
                }
            if self.options.cross_document:
                yield from map(write, self._across_documents(workers, held, parameters))
            else:
                handles = (
                    workers.then(handle, tasks.resolved_with, parameters[engine], write)
                    for engine, handle in held
                )
                yield from self._results(workers, handles)

    def stream(self, documents: Routed, finish: tasks.Finish) -> Generator[Any, None, None]:
        with self._workers() as workers:
            handles = (workers.start(engine, batch, finish) for engine, batch in _batches(documents))
            yield from self._results(workers, handles)

    def learn(self, documents: Routed) -> Parameters:
        with self._workers() as workers:
            held = self._hold(workers, documents)
            engines = list(dict(held))
            if len(engines) > 1:
                languages = ", ".join(engine.pack.language for engine in engines)
                raise UserError(f"parameters are learned for one language, and the input has {languages}")
            if not engines or not any(_HeldShards(workers, held, engines[0]).map(len)):
                raise UserError("there is nothing to learn from: the input has no mentions")
            return engines[0].learn(_HeldShards(workers, held, engines[0]))

    def _workers(self) -> AbstractContextManager[Workers]:
        if self.options.jobs == 1 and self.options.scheduler is None:
            return nullcontext(Workers())
        from rulecoref.cluster import dask_workers

        return dask_workers(self.options.jobs, self.options.scheduler)

    def _results(self, workers: Workers, handles: Iterable[Any]) -> Iterator[Any]:
        for outcome in workers.outcomes(handles):
            for failure in outcome.failures:
                self.skip(failure)
            while outcome.results:  # Nothing of this batch stays in memory beside the next.
                yield outcome.results.pop(0)

    def _hold(self, workers: Workers, documents: Routed) -> Held:
        held = [(engine, workers.start(engine, batch, tasks.Shard)) for engine, batch in _batches(documents)]
        list(self._results(workers, (workers.then(handle, tasks.failures_of) for _, handle in held)))
        return held

    def _across_documents(
        self, workers: Workers, held: Held, parameters: dict[Engine, Parameters]
    ) -> list[Resolution]:
        """Entities are shared between the documents of one language, all in this process."""
        from rulecoref.models.cross_document import assign_entities

        outcomes = workers.outcomes(workers.then(handle, tasks.shards_of) for _, handle in held)
        resolved = [
            (engine, engine.resolve(shard.batch, parameters[engine]))
            for (engine, _), outcome in zip(held, outcomes, strict=True)
            for shard in outcome.results
        ]
        for engine in parameters:
            own = [resolution for owner, resolution in resolved if owner is engine]
            assign_entities(own)
            for resolution in own if len(parameters) > 1 else ():
                resolution.entities = [f"{engine.pack.language}.{name}" for name in resolution.entities or ()]
        return [resolution for _, resolution in resolved]


class _HeldShards:
    """The batches of one engine, as a learner reaches them: only counts come back."""

    def __init__(self, workers: Workers, held: Held, engine: Engine) -> None:
        self.workers = workers
        self.handles = [handle for owner, handle in held if owner is engine]

    def map(self, function: Callable[..., Any], *arguments: Any) -> list[Any]:
        started = [self.workers.then(handle, tasks.counted, function, *arguments) for handle in self.handles]
        return [counts for outcome in self.workers.outcomes(started) for counts in outcome.results]


def _batches(documents: Routed) -> Iterator[tuple[Engine, list[Item]]]:
    for engine, pairs in groupby(documents, itemgetter(0)):
        for batch in in_batches(item for _, item in pairs):
            yield engine, batch
