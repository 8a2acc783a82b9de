"""Write a run's results, without ever losing its input."""

import contextlib
import os
import stat
import sys
from collections.abc import Generator, Sequence

from rulecoref.errors import UserError, notices
from rulecoref.formats.files import PathLike, open_output
from rulecoref.progress import progress
from rulecoref.runner import Run


class _NothingWritten(Exception):
    pass


def check_output(paths: Sequence[PathLike], output: PathLike | None, keeps_input: bool = False) -> bool:
    """Whether the output is one of the inputs. That is refused unless it `keeps_input`, all of it."""
    is_stdout = output is None or output == "-"
    for path in paths:
        with contextlib.suppress(OSError):
            target = os.stat(sys.stdout.fileno() if output is None or is_stdout else output)
            source = os.stat(sys.stdin.fileno() if path == "-" else path)
            if stat.S_ISREG(target.st_mode) and os.path.samestat(source, target):
                if is_stdout or not keeps_input:
                    raise UserError(
                        f"{path} is both input and output, and would be lost. Write to another file."
                    )
                return True
    return False


def write_results(
    run: Run,
    results: Generator[bytes, None, None],
    output: PathLike | None,
    frame: tuple[bytes, bytes] = (b"", b""),
    replaces_input: bool = False,
) -> None:
    with contextlib.suppress(_NothingWritten), open_output(output) as stream, contextlib.closing(results):
        stream.write(frame[0])
        written = 0
        for data in results if stream.isatty() else progress(results, "Written", "batches"):
            written += stream.write(data)
            del data  # It would stay in memory beside the next batch.
        stream.write(frame[1])
        if run.skipped and replaces_input:
            raise UserError(f"{output} is left as it was, since its bad documents would be lost")
        if run.skipped and not written and output not in (None, "-"):
            notices.error(f"No document was good, so {output} is not written.")
            raise _NothingWritten
