"""Choose the command, and turn every way in which it can stop into an exit status."""

import argparse
import atexit
import gc
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence

from rulecoref.errors import UserError, notices

# Each is a module of this package, with `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "resolve": "Find the chains in text or CoNLL-U",
    "learn": "Judge and rank a pack's relations on unlabelled text",
    "score": "Score a system's chains against gold ones",
    "annotate": "Parse text once, and save it as CoNLL-U",
    "langs": "List the language packs",
    "new": "Draft a pack from an unlabelled treebank",
    "check": "Validate a pack or a relation file, and run its examples",
    "match": "Show what a rule finds in a corpus",
    "explain": "Say why two mentions were linked, or why not",
    "diff": "Show the links gained and lost between two runs",
}
MISTAKE, INTERRUPTED, PIPE_CLOSED, TERMINATED = 2, 130, 141, 143


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _own_process()
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter("rulecoref: %(message)s"))
    level = notices.level
    notices.addHandler(handler)
    notices.setLevel(logging.INFO)
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except UserError as error:
        notices.error(f"error: {error}")
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        notices.error("error: out of memory. Split the longest documents with `# newdoc`.")
        return MISTAKE
    except OSError as error:
        # Python would try to flush standard output again at exit, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        notices.error(f"error: {error.filename or 'cannot write the output'}: {error.strerror or error}")
        return MISTAKE
    finally:
        notices.removeHandler(handler)
        notices.setLevel(level)


def _own_process() -> None:
    # The engine makes many short-lived tuples and hardly any cycles.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Leaving by an exception removes unfinished output.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _run(argv: list[str]) -> int:
    # One core is fastest for these small matrices, and starting more threads slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(
        prog="rulecoref", description="Coreference resolution from rules, with no labels."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    parsers = {
        name: commands.add_parser(name, help=about, description=f"{about}.")
        for name, about in COMMANDS.items()
    }
    if argv[:1] == ["--version"]:
        from importlib.metadata import version

        print("rulecoref", version("rulecoref"))
        return 0
    if not argv or argv[0] not in COMMANDS:
        parser.parse_args(argv)
    command = importlib.import_module(f"rulecoref.cli.{argv[0]}")
    command.add_arguments(parsers[argv[0]])
    status: int = command.run(parsers[argv[0]].parse_intermixed_args(argv[1:]))
    return status
