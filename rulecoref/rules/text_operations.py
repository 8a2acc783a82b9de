"""The operations that look inside texts. Each runs once for a distinct text."""

from collections.abc import Callable

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.rules.evaluate import operation
from rulecoref.rules.patterns import limited, within_limit
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import Step
from rulecoref.rules.values import map_text_pairs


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


@operation("matches")
def _matches(scope: Scope, step: Step) -> Array:
    codes = scope[step.args[0]]
    return scope.strings.test(("matches", step.value), limited(step.value), codes)


_CONVERSIONS: dict[str, Callable[..., Callable[[str], str]]] = {
    "lower": lambda: str.lower,
    "upper": lambda: str.upper,
    "initials": lambda: lambda text: "".join(word[0] for word in text.split()),
    "prefix": lambda count: lambda text: text[:count],
    "suffix": lambda count: lambda text: text[-count:],
    "replace": limited,
}


@operation("convert")
def _convert(scope: Scope, step: Step) -> Array:
    codes = scope[step.args[0]]
    name, *options = step.value
    if name == "lookup":
        table = scope.frame.program.tables[options[0]]
        # Two packs may see one text, and have different tables of this name.
        return scope.strings.convert(step, lambda text: table.get(text.lower(), "_"), codes)
    return scope.strings.convert(step.value if options else name, _CONVERSIONS[name](*options), codes)


@operation("concatenate")
def _concatenate(scope: Scope, step: Step) -> Array:
    left, right = scope[step.args[0]], scope[step.args[1]]

    def joined_code(one: str, other: str) -> int:
        return scope.strings.code(within_limit(one + other))

    joined = map_text_pairs(scope.strings, joined_code, left, right)
    return np.where((left >= 0) & (right >= 0), joined, -1)


@operation("join")
def _join(scope: Scope, step: Step) -> Array:
    lists = scope[step.args[0]]
    texts = scope.strings.decode(lists.flatten()[1])
    ends = lists.lengths.cumsum().tolist()
    separator = step.value or ""
    joined = [separator.join(texts[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
    within_limit(max(joined, key=len))
    return scope.strings.codes(joined)
