"""What a model decides: the chains, and the links that made them."""

from dataclasses import dataclass

from rulecoref.document.arrays import Array


@dataclass
class Links:
    """A value for each mention. The links of a chain form a tree that points toward its first mention."""

    chain_of: Array
    """The first mention of its chain."""
    parent: Array
    """The mention that it is linked to, or -1."""
    label: Array
    """The place in `names` of the link's relation, or -1."""
    confidence: Array
    is_anaphor: Array
    """Whether it is the anaphor of that link. If not, its parent is."""
    names: list[str]
