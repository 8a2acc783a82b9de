"""The operations that look inside texts. Each runs once for a distinct text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from rulecoref.document.arrays import Array, Lists
from rulecoref.rules.evaluate import operation, strict
from rulecoref.rules.patterns import limited, within_limit
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import Step
from rulecoref.rules.values import map_text_pairs

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame


@operation("affixed")
def _affixed(scope: Scope, step: Step) -> Array:
    """Whether a text starts or ends with an item of a list that is the same for every row."""
    frame, (texts, given) = scope.frame, step.args
    test = str.startswith if step.value == "starts" else str.endswith
    affixes: tuple[str, ...] = ()

    def has_affix(text: str) -> bool:
        nonlocal affixes
        affixes = affixes or tuple(frame.strings.decode(Scope(frame, {}, 1)[given].row(0)))
        return test(text, affixes)

    return frame.strings.test(step, has_affix, scope[texts])


@strict("matches")
def _matches(frame: "Frame", step: Step, codes: Array) -> Array:
    return frame.strings.test(("matches", step.value), limited(step.value), codes)


_CONVERSIONS: dict[str, Callable[..., Callable[[str], str]]] = {
    "lower": lambda: str.lower,
    "upper": lambda: str.upper,
    "initials": lambda: lambda text: "".join(word[0] for word in text.split()),
    "prefix": lambda count: lambda text: text[:count],
    "suffix": lambda count: lambda text: text[-count:],
    "replace": limited,
}


@strict("convert")
def _convert(frame: "Frame", step: Step, codes: Array) -> Array:
    name, *options = step.value
    if name == "lookup":
        table = frame.program.tables[options[0]]
        # Two packs may see one text, and have different tables of this name.
        return frame.strings.convert(step, lambda text: table.get(text.lower(), "_"), codes)
    return frame.strings.convert(step.value if options else name, _CONVERSIONS[name](*options), codes)


@strict("concatenate")
def _concatenate(frame: "Frame", step: Step, left: Array, right: Array) -> Array:
    def joined_code(one: str, other: str) -> int:
        return frame.strings.code(within_limit(one + other))

    joined = map_text_pairs(frame.strings, joined_code, left, right)
    return np.where((left >= 0) & (right >= 0), joined, -1)


@strict("join")
def _join(frame: "Frame", step: Step, lists: Lists) -> Array:
    texts = frame.strings.decode(lists.flatten()[1])
    ends = lists.lengths.cumsum().tolist()
    separator = step.value or ""
    joined = [separator.join(texts[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
    within_limit(max(joined, key=len))
    return frame.strings.codes(joined)
