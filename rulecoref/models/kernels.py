"""Run sequential loops as plain Python on small inputs, and compiled by Numba on large ones."""

import zlib
from collections.abc import Callable
from functools import cache
from inspect import isfunction
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np

from rulecoref.errors import notices

# Loading Numba takes about as long as Python does for this many steps of a loop.
STEPS_WORTH_COMPILING = 7_000_000
_steps_so_far = 0
_registered: set[Any] = set()


def expect_steps(steps: int) -> None:
    """Count work toward compiling every later call.

    Linking does not call this: over a stream it would save a tenth of the time for half as much memory again.
    """
    global _steps_so_far
    _steps_so_far += steps


def run(kernel: Callable[..., Any], steps: int, *arguments: Any) -> Any:
    """Call a kernel that takes numbers, flat arrays and named tuples of them."""
    if _steps_so_far + steps < STEPS_WORTH_COMPILING:
        return kernel(*map(_as_views, arguments))
    compiled = _compiled(kernel)
    return compiled(*arguments)


def _as_views(value: Any) -> Any:
    """Python indexes a memoryview, and reads a slot, several times faster than an array or a named tuple."""
    if not isinstance(value, tuple):
        return value.data if isinstance(value, np.ndarray) else value
    record = _with_slots(type(value))()
    for name, part in zip(record.__slots__, value, strict=True):
        setattr(record, name, part.data if type(part) is np.ndarray else _as_views(part))
    return record


@cache
def _with_slots(named_tuple: Any) -> Any:
    return type(named_tuple.__name__, (), {"__slots__": named_tuple._fields})


def _globals_read(function: Any) -> list[Any]:
    return list(map(function.__globals__.get, function.__code__.co_names))


def _with_helpers(kernel: Callable[..., Any]) -> list[Any]:
    found: list[Any] = [kernel]
    for function in found:
        found += [helper for helper in _globals_read(function) if isfunction(helper) and helper not in found]
    return found


@cache
def _announce_compiling() -> None:
    notices.warning("Compiling the inner loops for large inputs. This happens once.")


def _stamp(functions: list[Any]) -> int:
    """Numba's cache watches only a kernel's own file, and not its helpers or the numbers that they import."""
    files = sorted({function.__code__.co_filename for function in functions})
    numbers = [value for one in functions for value in _globals_read(one) if isinstance(value, int | float)]
    return zlib.crc32(b"".join(Path(file).read_bytes() for file in files) + repr(numbers).encode())


@cache
def _compiled(kernel: Callable[..., Any]) -> Any:
    import numba
    from numba.core import event
    from numba.extending import register_jitable

    class Announcer(event.Listener):
        def on_start(self, started: Any) -> None:
            if started.data["dispatcher"] is compiled:
                _announce_compiling()

        def on_end(self, ended: Any) -> None:
            pass

    functions = _with_helpers(kernel)
    named = FunctionType(kernel.__code__, kernel.__globals__, argdefs=kernel.__defaults__)
    named.__qualname__ += f"_{_stamp(functions):x}"
    for helper in functions:
        if helper not in _registered:
            _registered.add(helper)
            register_jitable(_nrt=False)(helper)
    try:
        compiled = numba.njit(cache=True, nogil=True, _nrt=False)(named)
    except RuntimeError:  # No folder is writable, so each process compiles for itself.
        compiled = numba.njit(nogil=True, _nrt=False)(named)
    event.register("numba:compile", Announcer())
    return compiled
