"""Decide which system mention stands for which gold one, as the CorefUD scorer does."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Set
from dataclasses import dataclass

from rulecoref.errors import UserError, suggest
from rulecoref.scoring.assignment import Pair, best_pairs
from rulecoref.scoring.marked import Chain, MarkedDocument, Mention, Node

MATCHES = ("head", "partial", "exact")
LABELLED_DEPENDENCY_WEIGHT = 10

Place = tuple[int, int]
"""The number of a chain, and that of a mention in it."""


@dataclass
class Alignment:
    gold: list[Chain]
    system: list[Chain]
    """The chains that are scored: without repeated mentions, and without singletons unless they count."""
    pairs: list[tuple[Place, Place]]
    """Each gold mention that was found, and the system mention that stands for it."""


def check_match(match: str) -> None:
    if match not in MATCHES:
        raise UserError(f"unknown match {match!r}.{suggest(str(match), MATCHES)}")


def align(
    gold: MarkedDocument, system: MarkedDocument, match: str = "head", singletons: bool = False
) -> Alignment:
    """Zeros pair first, by their dependencies; then equal mentions; then the rest, as `match` allows."""
    check_match(match)

    def identity(mention: Mention) -> Hashable:
        return (mention.words, *_head(mention)) if match == "head" or not mention.words else mention.words

    gold_chains, system_chains = (_scored_chains(side, identity, singletons) for side in (gold, system))
    (gold_places, keys), (system_places, responses) = (
        _in_text_order(gold_chains),
        _in_text_order(system_chains),
    )
    pairs = []

    def settle(found: Iterable[Pair]) -> None:
        for key, response in found:
            pairs.append((gold_places[key], system_places[response]))
            del keys[key], responses[response]

    settle(_pair_by_weight(keys, responses, _parents, _parents, _dependency_agreement))
    settle(_pair_equals(keys, responses, identity))
    if match == "head":
        settle(_pair_by_weight(keys, responses, _head, _head, _coverage))
    elif match == "partial":
        settle(_pair_by_weight(keys, responses, _head, _nodes, _coverage_from_within))
    return Alignment(gold_chains, system_chains, sorted(pairs))


def _scored_chains(
    document: MarkedDocument, identity: Callable[[Mention], Hashable], singletons: bool
) -> list[Chain]:
    chains = (list({identity(mention): mention for mention in chain}.values()) for chain in document.chains)
    return [chain for chain in chains if len(chain) > (0 if singletons else 1)]


def _in_text_order(chains: list[Chain]) -> tuple[list[Place], dict[int, Mention]]:
    ordered = sorted(
        (
            mention.start,
            mention.words[-1] if mention.words else -1,
            len(mention.words),
            mention.zero.node if mention.zero else (),
            (number, place),
        )
        for number, chain in enumerate(chains)
        for place, mention in enumerate(chain)
    )
    places = [entry[-1] for entry in ordered]
    return places, dict(enumerate(chains[number][place] for number, place in places))


def _pair_equals(
    keys: dict[int, Mention], responses: dict[int, Mention], identity: Callable[[Mention], Hashable]
) -> list[Pair]:
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for number, key in keys.items():
        waiting[identity(key)].append(number)
    return [
        (equals.popleft(), number)
        for number, response in responses.items()
        if (equals := waiting.get(identity(response)))
    ]


def _pair_by_weight(
    keys: dict[int, Mention],
    responses: dict[int, Mention],
    key_anchors: Callable[[Mention], Iterable[Hashable]],
    response_anchors: Callable[[Mention], Iterable[Hashable]],
    weigh: Callable[[Mention, Mention], float],
) -> list[Pair]:
    """Only mentions that share an anchor are weighed."""
    anchored = defaultdict(list)
    for number, key in keys.items():
        for anchor in key_anchors(key):
            anchored[anchor].append(number)
    weights = {
        (key_number, number): weight
        for number, response in responses.items()
        for anchor in response_anchors(response)
        for key_number in anchored.get(anchor, ())
        if (weight := weigh(keys[key_number], response))
    }
    return best_pairs(weights)


def _head(mention: Mention) -> list[int | Node]:
    if mention.zero:
        return [mention.zero.node]
    return [] if mention.head is None else [mention.head]


def _nodes(mention: Mention) -> set[int | Node]:
    return {*mention.words, *mention.empty_nodes, *_head(mention)}


def _coverage(key: Mention, response: Mention) -> float:
    nodes = _nodes(key)
    return len(nodes & _nodes(response)) / len(nodes)


def _coverage_from_within(key: Mention, response: Mention) -> float:
    return _coverage(key, response) if set(response.words) <= set(key.words) else 0.0


def _parents(mention: Mention) -> Set[Node]:
    return {parent for parent, _ in mention.zero.dependencies} if mention.zero else frozenset()


def _dependency_agreement(key: Mention, response: Mention) -> float:
    assert key.zero and response.zero
    labelled = _dice(key.zero.dependencies, response.zero.dependencies)
    return LABELLED_DEPENDENCY_WEIGHT * labelled + _dice(_parents(key), _parents(response))


def _dice(first: Set[Hashable], second: Set[Hashable]) -> float:
    return 2 * len(first & second) / (len(first) + len(second))
