"""The flat arrays that the sampler's kernels work on."""

from typing import Any, NamedTuple

PRONOUN, PROPER, NOMINAL = range(3)
KIND_COUNT = 3
FINITE, DIRICHLET, HIERARCHICAL = range(3)


class Mentions(NamedTuple):
    """What is observed."""

    starts: Any
    """The first mention of each document, and then the end."""
    kind: Any
    key: Any
    """What its entity keeps count of, or -1: its head word, or in `full` its profile of constraints."""
    form: Any
    """A pronoun's row in the distribution over pronouns, or -1."""
    # The mentions with the same head word are `alike[alike_start : alike_start + alike_count]`.
    alike: Any
    alike_start: Any
    alike_count: Any


class Priors(NamedTuple):
    process: int
    entity_count: int
    concentration: float
    stick_power: float
    """1 over the concentration of the corpus's process."""
    head_concentration: float
    vocabulary: float
    property_count: int
    value_count: int
    """The values of all properties are numbered together."""
    value_prior: Any
    value_mass: Any
    combination_count: int
    combination_values: Any
    cumulative: Any
    """For each form, running sums of P(form | combination), scaled to end at 1."""


class Entities(NamedTuple):
    """The latent variables, and each entity's counts."""

    of_mention: Any
    combination: Any
    values: Any
    """At `mention * property_count + property`; -1 where it is summed out."""
    size: Any
    value_counts: Any
    value_totals: Any
    # In the document that is being swept.
    local_size: Any
    first: Any
    # Linked lists of each entity's mentions, and of its distinct keys in a pool of cells.
    members: Any
    next_member: Any
    previous_member: Any
    key_total: Any
    cells: Any
    next_cell: Any
    cell_key: Any
    cell_count: Any
    # Lists of what is not in use. Each starts at its last place.
    spare_cells: Any
    spare_entities: Any
    popularity: Any
    """In `hdp`, each entity's weight in the corpus, and last the weight that is left for new ones."""
    moving: Any
    random: Any


class Salience(NamedTuple):
    is_used: bool
    decay: float
    memory: int
    deepest: int
    """An entity that this many others outrank is in the last bucket."""
    bucket_of_rank: Any
    unmentioned: int
    likelihood: Any
    """P(kind | bucket), at `bucket * KIND_COUNT + kind`."""
    bucket: Any
    # Scratch space.
    proposed: Any
    affected: Any
    score: Any
    found: Any
    passed: Any


class Choices(NamedTuple):
    """In `full`, each choice links its owner to one of its options. The owner itself stands for none."""

    document_starts: Any
    owner: Any
    starts: Any
    target: Any
    cumulative: Any
    """Running sums of the weights of a choice's options, best first, scaled to end at 1."""
    chosen: Any
    choice_of: Any
    # The options that start or end at each mention.
    touching_starts: Any
    touching: Any
    is_moving: Any
    largest_move: int
