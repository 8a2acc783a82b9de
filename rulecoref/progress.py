"""Progress bars and tables, for people at a terminal."""

import logging
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar
from unicodedata import category, east_asian_width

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
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    numeric = set(right)

    def padded(place: int, cell: str) -> str:
        padding = " " * (widths[place] - _width(cell))
        return padding + cell if place in numeric else cell + padding

    return "\n".join("  ".join(map(padded, range(len(line)), line)).rstrip() for line in lines)


def _width(text: str) -> int:
    """On a terminal, combining marks take no column and Chinese characters two."""
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(one) in "WF") for one in text if category(one) not in ("Mn", "Me", "Cf"))
