"""The steps of the model, each of which adds to the one before."""

from typing import NamedTuple

from rulecoref.errors import UserError
from rulecoref.models.bayes.state import DIRICHLET, FINITE, HIERARCHICAL


class Variant(NamedTuple):
    name: str
    process: int = DIRICHLET
    has_properties: bool = True
    has_salience: bool = True
    has_relations: bool = False


VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("finite", FINITE, has_properties=False, has_salience=False),
        Variant("dp", has_properties=False, has_salience=False),
        Variant("pronoun", has_salience=False),
        Variant("salience"),
        Variant("hdp", HIERARCHICAL),
        Variant("full", has_relations=True),
    )
}


def variant_named(name: str | None) -> Variant:
    if (name or "full") not in VARIANTS:
        raise UserError(f"unknown variant {name!r}. Choose from: {', '.join(VARIANTS)}.")
    return VARIANTS[name or "full"]
