"""Stop at a pack's first fault or, for `check`, note each one and go on."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulecoref.errors import UserError

Faults = list[UserError] | None


@contextmanager
def noting(faults: Faults) -> Iterator[None]:
    """With a list, a fault ends only this block. One that many rules run into is noted once."""
    try:
        yield
    except UserError as error:
        if faults is None:
            raise
        if str(error) not in map(str, faults):
            faults.append(error)
