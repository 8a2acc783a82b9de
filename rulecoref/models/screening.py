"""On a short text most rules hold for nothing, and it is quicker to find that out for all in one loop."""

from collections.abc import Sequence

from rulecoref.document.arrays import TooManyItems
from rulecoref.errors import UserError
from rulecoref.packs.pack import Rule
from rulecoref.rules.nodes import TEST
from rulecoref.rules.planner import unplanned
from rulecoref.rules.scope import Scope
from rulecoref.rules.steps import step_of


def screened(rules: Sequence[Rule], scope: Scope, any_order: bool = False) -> list[int]:
    """The places of these rules of pairs, less those of tests that hold for none of a few pairs."""
    if not scope.every:
        return list(range(len(rules))) if scope.size else []
    program, found = scope.frame.program, []
    for place, rule in enumerate(rules):
        step = step_of(program, unplanned(rule.test, any_order or rule.forward))
        try:
            if step.type != TEST or scope.flags(step):
                found.append(place)
        except TooManyItems:  # A join meets fewer pairs.
            found.append(place)
        except UserError:
            with rule.named_in_errors():
                raise
    return found
