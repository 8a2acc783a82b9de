"""Accept relations one at a time, each on the links that it adds to those before it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rulecoref.models.gate.estimates import Estimate, estimate
from rulecoref.models.gate.tallies import Baseline, tally
from rulecoref.models.interface import Parameters, Shards
from rulecoref.models.parameters import current_entries, shipped_parameters
from rulecoref.packs.pack import Pack, Rule
from rulecoref.progress import progress

THRESHOLD = 0.4
REFUTED = 0.2
"""A relation that earlier learning kept is dropped only below this."""
UNPROVEN_SHARE = 0.002
"""Relations with too few links to prove themselves may together add this many for each mention."""


class Verdict(NamedTuple):
    links: int
    added: int
    estimate: float | None
    """The share of the links that it adds to the other relations' that are true, if it adds any."""
    precision: float
    kept: bool
    reason: str


def _estimates(
    shards: Shards, rules: Sequence[Rule | int], accepted: Sequence[int], baseline: Baseline
) -> list[Estimate]:
    """`accepted` may include the rules themselves: each is judged against the others."""
    return [
        estimate(tallies)
        for tallies in np.sum(shards.map(tally, list(rules), list(accepted), baseline), axis=0)
    ]


def _verdict(found: Estimate, kept: bool, reason: str | None = None) -> Verdict:
    likely = round(float(found.likely), 2) if found.added else None
    return Verdict(
        found.links, found.added, likely, round(min(found.precision, 1.0), 2), kept, reason or found.reason
    )


def _is_proven(found: Estimate) -> bool:
    return found.likely >= THRESHOLD and found.cautious >= 0.75 * THRESHOLD


def _unproven(found: Estimate, allowance: float) -> Verdict:
    if found.likely < THRESHOLD:
        return _verdict(found, False)
    if found.added <= allowance:
        return _verdict(found, True, f"it has too few links to prove or to harm: {found.reason}")
    return _verdict(found, False, f"the evidence is too weak: {found.reason}")


def judge_one(shards: Shards, pack: Pack, rule: Rule, accepted: list[int]) -> Verdict:
    """Judge a rule as a new relation, beside those of the pack that `accepted` numbers."""
    baseline = Baseline(accepted, shipped_parameters(pack, "ranked").get("pronouns", {}))
    (found,) = _estimates(shards, [rule], accepted, baseline)
    return (
        _verdict(found, True)
        if _is_proven(found)
        else _unproven(found, UNPROVEN_SHARE * sum(shards.map(len)))
    )


def judge_all(shards: Shards, pack: Pack, earlier: Parameters) -> list[Verdict]:
    """A verdict for each relation. Those that `earlier` kept come first, so no new one can oust them."""
    relations = pack.relations
    numbers = {relation.name: number for number, relation in enumerate(relations)}
    entries = current_entries(relations, earlier["relations"])
    settled = [numbers[name] for name, entry in entries.items() if entry["kept"]]
    settled += [
        number for number, relation in enumerate(relations) if relation.trust and number not in settled
    ]
    baseline = Baseline(settled, earlier.get("pronouns", {}))
    allowance = UNPROVEN_SHARE * sum(shards.map(len))

    verdicts: dict[int, Verdict] = {}
    for number, found in zip(settled, _estimates(shards, settled, settled, baseline), strict=True):
        if _is_proven(found):
            verdicts[number] = _verdict(found, True)
        elif relations[number].trust:
            verdicts[number] = _verdict(found, True, f"trusted, although {found.reason}")
        elif found.likely >= REFUTED or found.added <= allowance:
            verdicts[number] = _verdict(found, True, f"kept before, and not refuted here: {found.reason}")
        else:
            verdicts[number] = _verdict(found, False)
    accepted = [number for number in settled if verdicts[number].kept]

    new = [number for number in range(len(relations)) if number not in verdicts]
    alone = dict(zip(new, _estimates(shards, new, accepted, baseline), strict=True))
    new.sort(
        key=lambda number: (-round(alone[number].cautious, 1), alone[number].links, relations[number].name)
    )
    estimates = {}
    for number in progress(new, "Judging", "relations"):
        (estimates[number],) = _estimates(shards, [number], accepted, baseline)
        if _is_proven(estimates[number]):
            accepted.append(number)
    # A relation may have passed on links that a later, better one makes too.
    while on_trial := [number for number in accepted if number in estimates]:
        estimates.update(zip(on_trial, _estimates(shards, on_trial, accepted, baseline), strict=True))
        failing = [number for number in on_trial if not _is_proven(estimates[number])]
        if not failing:
            break
        accepted.remove(
            max(
                failing, key=lambda number: estimates[number].added * (THRESHOLD - estimates[number].cautious)
            )
        )

    for number in sorted(new, key=lambda number: (estimates[number].added, relations[number].name)):
        found = estimates[number]
        verdicts[number] = _verdict(found, True) if number in accepted else _unproven(found, allowance)
        if verdicts[number].kept and number not in accepted:
            allowance -= found.added
    return [verdicts[number] for number in range(len(relations))]
