"""Kernels (see `kernels.py`) for random numbers, with a stream for each document."""

from typing import Any

MODULI = (2147483563, 2147483399)


def uniform(random: Any, document: int) -> float:
    """L'Ecuyer's combined generator. Nothing overflows, so Python and Numba draw the same numbers."""
    one = random[2 * document] = random[2 * document] * 40014 % MODULI[0]
    two = random[2 * document + 1] = random[2 * document + 1] * 40692 % MODULI[1]
    share: float = ((one - two) % (MODULI[0] - 1) + 0.5) / (MODULI[0] - 1)
    return share


def draw(cumulative: Any, start: int, end: int, share: float) -> int:
    while start < end - 1:
        middle = (start + end - 1) >> 1
        if cumulative[middle] < share:
            start = middle + 1
        else:
            end = middle + 1
    return start
