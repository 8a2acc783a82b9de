"""The operations that look inside texts. Each runs once for a distinct text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from rulecoref.document.arrays import Array, Lists, number_distinct
from rulecoref.rules.evaluate import Bindings, evaluate, operation, strict
from rulecoref.rules.nodes import Node
from rulecoref.rules.patterns import limited, within_limit
from rulecoref.rules.values import identities, map_text_pairs

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame


@operation("affixed")
def _affixed(frame: "Frame", node: Node, bindings: Bindings, size: int) -> Array:
    """Whether a text starts or ends with an item of a list that is the same for every row."""
    texts, given = node.args
    affixes = tuple(frame.strings.decode(evaluate(frame, given, {}, 1).row(0)))
    test = str.startswith if node.value == "starts" else str.endswith
    codes = evaluate(frame, texts, bindings, size)
    return frame.strings.test((node.value, affixes), lambda text: test(text, affixes), codes)


@strict("matches")
def _matches(frame: "Frame", node: Node, codes: Array) -> Array:
    return frame.strings.test(("matches", node.value), limited(node.value), codes)


@strict("convert")
def _convert(frame: "Frame", node: Node, codes: Array) -> Array:
    name, *options = node.value
    function: Callable[[str], str] = {
        "lower": str.lower,
        "upper": str.upper,
        "initials": lambda text: "".join(word[0] for word in text.split()),
        "prefix": lambda text: text[: options[0]],
        "suffix": lambda text: text[-options[0] :],
        "lookup": lambda text: frame.program.tables[options[0]].get(text.lower(), "_"),
    }.get(name) or limited(*options)
    return frame.strings.convert(node.value if options else name, function, codes)


@strict("concatenate")
def _concatenate(frame: "Frame", node: Node, left: Array, right: Array) -> Array:
    def joined_code(one: str, other: str) -> int:
        return frame.strings.code(within_limit(one + other))

    joined = map_text_pairs(frame.strings, joined_code, left, right)
    return np.where((left >= 0) & (right >= 0), joined, -1)


@strict("join")
def _join(frame: "Frame", node: Node, lists: Lists) -> Array:
    numbers, firsts = number_distinct(identities(lists))
    texts = frame.strings.decode(lists.take(firsts).flatten()[1])
    ends = lists.lengths[firsts].cumsum().tolist()
    joined = ["".join(texts[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
    within_limit(max(joined, key=len))
    return frame.strings.codes(joined)[numbers]
