"""The one-to-one pairing of greatest weight, for sparse weights."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

Pair = tuple[int, int]
Weights = Mapping[Pair, float]

MAX_DENSE_CELLS = 1_000_000


def best_pairs(weights: Weights) -> list[Pair]:
    """Rows and columns are numbers from 0, and weights are positive. Ties favour low numbers."""
    chosen = []
    for edges in _components(weights):
        chosen += edges if len(edges) == 1 else _favourites(edges, weights) or _solve(edges, weights)
    return chosen


def _components(weights: Weights) -> Iterator[list[Pair]]:
    leaders: dict[int, int] = {}

    def leader(node: int) -> int:
        while (above := leaders.get(node, node)) != node:
            leaders[node] = leaders.get(above, above)
            node = leaders[node]
        return node

    for row, column in weights:
        leaders[leader(~column)] = leader(row)
    components = defaultdict(list)
    for edge in sorted(weights):
        components[leader(edge[0])].append(edge)
    yield from components.values()


def _favourites(edges: list[Pair], weights: Weights) -> list[Pair] | None:
    """If every row can have its best column, or every column its best row, nothing beats that."""
    for side in (0, 1):
        best: dict[int, Pair] = {}
        for edge in edges:
            if weights[edge] > weights[best.setdefault(edge[side], edge)]:
                best[edge[side]] = edge
        if len({edge[1 - side] for edge in best.values()}) == len(best):
            return list(best.values())
    return None


def _solve(edges: list[Pair], weights: Weights) -> list[Pair]:
    (row_names, rows), (column_names, columns) = (
        np.unique(side, return_inverse=True) for side in np.array(edges).T
    )
    values = np.array([weights[edge] for edge in edges], float)
    height, width = len(row_names), len(column_names)
    if height * width <= MAX_DENSE_CELLS:
        from scipy.optimize import linear_sum_assignment

        costs = np.zeros((height, width))
        costs[rows, columns] = -values
        rows, columns = linear_sum_assignment(costs)
    else:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import min_weight_full_bipartite_matching

        # Each row gets a spare column, to stay unpaired. Whole weights keep the solver clear of rounding.
        spare = np.arange(height)
        gains = np.append(np.round(values / values.max() * 2**32) + 1, np.ones(height))
        cells = np.append(rows, spare).astype(np.int32), np.append(columns, width + spare).astype(np.int32)
        rows, columns = min_weight_full_bipartite_matching(csr_array((gains, cells)), maximize=True)
        rows, columns = rows[columns < width], columns[columns < width]
    pairs = zip(row_names[rows].tolist(), column_names[columns].tolist(), strict=True)
    return [pair for pair in pairs if pair in weights]
