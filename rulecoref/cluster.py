"""Share batches out with Dask, to local processes or to a cluster.

Each task carries all that it needs, so the scheduler can run it again when a worker dies.
"""

import gc
import logging
import pickle
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker
from typing import Any

from rulecoref import remote
from rulecoref.engine import Engine
from rulecoref.errors import UserError, notices
from rulecoref.inputs import Item, Unparsed
from rulecoref.tasks import Finish, Outcome, Workers

try:
    import dask
    import distributed
    from distributed.comm import CommClosedError
except ImportError:
    raise UserError(
        '--jobs and --scheduler need Dask. Install it with: pip install "rulecoref[dask]"'
    ) from None

BATCHES_AHEAD = 4
"""For each thread of the cluster."""
CONNECT_SECONDS = 10
LOOPBACK = "127.0.0.1"
# Dask's watchfulness suits long-lived clusters. Here it would take time from the cores that parse.
_LOCAL_SETTINGS: dict[str, Any] = {
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "10s",
    "distributed.nanny.pre-spawn-environ.MALLOC_TRIM_THRESHOLD_": None,
    "distributed.scheduler.worker-ttl": None,  # A parser may hold the interpreter for minutes.
    "distributed.scheduler.http.routes": [],
    "distributed.worker.daemon": False,  # Or it could not start a process to parse in.
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
}


class DaskWorkers(Workers):
    def __init__(self, client: Any, is_local: bool) -> None:
        self.client, self.is_local = client, is_local
        self._pickled: dict[Engine, bytes] = {}
        self._noticed: set[str] = set()

    def start(self, engine: Engine, items: Sequence[Item], finish: Finish) -> Any:
        if engine not in self._pickled:
            self._pickled[engine] = pickle.dumps(engine)
        parses_here = self.is_local and sys.platform == "linux" and isinstance(items[0], Unparsed)
        task = remote.start_in_child if parses_here else remote.start
        return self.client.submit(task, self._pickled[engine], pickle.dumps((items, finish)), pure=False)

    def then(self, handle: Any, function: Callable[..., Outcome], *arguments: Any) -> Any:
        return self.client.submit(remote.then, handle, pickle.dumps((function, arguments)), pure=False)

    def outcomes(self, handles: Iterable[Any]) -> Iterator[Outcome]:
        ahead = BATCHES_AHEAD * max(sum(self.client.nthreads().values()), 2)
        waiting: deque[Any] = deque()
        for handle in handles:
            waiting.append(handle)
            if len(waiting) > ahead:
                yield self._outcome(waiting.popleft())
        while waiting:
            yield self._outcome(waiting.popleft())

    def _outcome(self, future: Any) -> Outcome:
        try:
            reply: remote.Reply = future.result()
        except distributed.KilledWorker:
            raise UserError("a batch ended every worker that it was given to. Is memory short?") from None
        for notice in reply.notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                notices.warning(notice)
        if isinstance(reply.outcome, UserError):
            raise reply.outcome
        return reply.outcome


@contextmanager
def dask_workers(jobs: int, scheduler: str | None) -> Iterator[Workers]:
    with ExitStack() as stack:
        stack.enter_context(dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}))
        if scheduler is None:
            stack.enter_context(dask.config.set(_LOCAL_SETTINGS))
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="rulecoref-"))
            with _deaf_to_ctrl_c():
                cluster = stack.enter_context(local_cluster(jobs, local_directory=folder))
                client = stack.enter_context(distributed.Client(cluster, set_as_default=False))
            client.run(remote.own_worker, gc.get_threshold())
        else:
            client = _connect(scheduler)
            stack.callback(client.close)
        try:
            yield DaskWorkers(client, is_local=scheduler is None)
        except Exception as error:
            # Which error Dask raises depends on the call that first meets the closed connection.
            if client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
                raise
            raise UserError("the connection to the Dask scheduler was lost") from None


def local_cluster(jobs: int, **settings: Any) -> Any:
    """Processes that listen on loopback only, with no dashboard."""
    return distributed.LocalCluster(
        n_workers=jobs,
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
        memory_limit=0,
        silence_logs=logging.CRITICAL,
        **settings,
    )


def _connect(address: str) -> Any:
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    if not client.nthreads():
        notices.warning(f"Waiting for the cluster at {address} to get workers.")
    return client


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes that start here never see Ctrl-C. This one gets it afterwards, and closes them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it later would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
