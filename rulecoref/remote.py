"""What runs in a Dask worker's process."""

import atexit
import contextlib
import gc
import logging
import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable
from functools import cache, lru_cache
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from rulecoref.engine import Engine
from rulecoref.errors import UserError, notices
from rulecoref.tasks import Outcome, work

_WATCH_SECONDS = 0.5


class Reply(NamedTuple):
    outcome: Outcome | UserError
    notices: list[str]


# Arguments travel as bytes, since Dask would search lists and tuples for tasks of its own.
def start(engine: bytes, call: bytes) -> Reply:
    return _reply([], work, _engine(engine), *pickle.loads(call))


def then(held: Reply, call: bytes) -> Reply:
    function, arguments = pickle.loads(call)
    if isinstance(held.outcome, UserError):
        return held
    return _reply(list(held.notices), function, held.outcome, *arguments)


@lru_cache(16)
def _engine(pickled: bytes) -> Engine:
    engine: Engine = pickle.loads(pickled)
    return engine


def _reply(said: list[str], function: Callable[..., Outcome], *arguments: Any) -> Reply:
    """Notices and a user's mistakes go back to the user, not to the worker's log."""

    def keep(record: logging.LogRecord) -> bool:
        said.append(record.getMessage())
        return False

    notices.addFilter(keep)
    try:
        return Reply(function(*arguments), said)
    except UserError as error:
        return Reply(UserError(str(error)), said)
    finally:
        notices.removeFilter(keep)


def own_worker(collection_thresholds: tuple[int, int, int]) -> None:
    gc.set_threshold(*collection_thresholds)
    # A local worker has nothing to save, and freeing its objects one by one is slow.
    atexit.register(os._exit, 0)


def start_in_child(engine: bytes, call: bytes) -> Reply:
    """A worker has threads, and with them each of glibc's locks costs more. That slows spaCy by a seventh."""
    child = _child()
    try:
        child.send((engine, call))
        reply: Reply | Exception = child.recv()
    except (EOFError, OSError):
        os._exit(1)  # Dask runs the task again when a worker is lost.
    if isinstance(reply, Exception):
        raise reply
    return reply


@cache
def _child() -> Connection:
    ours, theirs = multiprocessing.Pipe()
    spawn = multiprocessing.get_context("spawn")
    spawn.Process(target=_serve, args=(theirs, gc.get_threshold()), daemon=True).start()
    theirs.close()
    return ours


def _serve(worker: Connection, collection_thresholds: tuple[int, int, int]) -> None:
    own_worker(collection_thresholds)
    parent = os.getppid()
    # One document can take minutes to parse, and no thread may watch for the worker's end.
    signal.signal(signal.SIGALRM, lambda *_: os.getppid() == parent or os._exit(1))
    signal.siginterrupt(signal.SIGALRM, False)
    signal.setitimer(signal.ITIMER_REAL, _WATCH_SECONDS, _WATCH_SECONDS)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            task = worker.recv()
            try:
                worker.send(start(*task))
            except Exception as error:
                worker.send(error)
