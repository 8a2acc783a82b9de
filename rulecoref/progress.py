"""Progress bars and tables, for people at a terminal."""

import logging
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from rulecoref.errors import notices

Item = TypeVar("Item")


def progress(items: Iterable[Item], label: str, unit: str) -> Iterable[Item]:
    """A bar on standard error, if that is a terminal and notices of progress are wanted."""
    if not (notices.isEnabledFor(logging.INFO) and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, desc=label, unit=f" {unit}", leave=False, delay=0.2)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], right: Iterable[int] = ()) -> str:
    """Aligned columns. Those numbered in `right` align to the right."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    numeric = set(right)
    return "\n".join(
        "  ".join(
            cell.rjust(width) if place in numeric else cell.ljust(width)
            for place, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in lines
    )
