"""From the tallies of a rule to an estimate of how many of its new links are true, and why."""

from math import prod
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.models.gate.proposals import BY_PLACE, BY_WORDS, IN_TREE
from rulecoref.models.gate.tallies import Tally

TRUE_LINKS_AGREE = 0.88
TRUE_LINKS_ANCHORED = 0.85
ANCHORED_ARE_TRUE = 0.85
LEFT_OVER_ARE_TRUE = 0.5
"""A cautious share, for anchored links that the accepted relations may have left on purpose."""
DISPLACING_ARE_TRUE = 0.2
MOSTLY_FORBIDDEN = 0.8
FEW_ANCHORS = 0.5
NEIGHBOURS_AGREE = 0.1
"""Mentions of one sentence agree this much more than chance, as a share of the rest."""
DOUBT = 0.15
"""The share of the posterior that lies below the cautious estimate."""

_SHARES = np.linspace(0.005, 0.995, 100)


class Estimate(NamedTuple):
    links: int
    """Those that the constraints allow."""
    added: int
    """Those that the accepted relations do not make."""
    likely: float
    cautious: float
    """The share of the added links that are true: the best guess, and one that the text supports."""
    precision: float
    """Of all its links."""
    reason: str


class _Bound(NamedTuple):
    likely: float
    cautious: float
    reason: str


def estimate(tallies: Array) -> Estimate:
    parts = [Tally(*row) for row in tallies]
    total = Tally(*tallies.sum(axis=0))
    links = int(total.proposed - total.forbidden)
    if total.forbidden > max(MOSTLY_FORBIDDEN * total.proposed, 4):
        reason = f"the pack's constraints forbid {total.forbidden / total.proposed:.0%} of its pairs"
        share = links / total.proposed
        return Estimate(links, int(total.proposed), share, 0.0, share, reason)

    groups = [(part.doubtful, _doubtful(kind, part)) for kind, part in enumerate(parts) if part.doubtful]
    groups += [(part.new_repeats, _recapture(part)) for part in parts if part.new_repeats]
    groups += [
        (
            total.new_unlikely,
            _Bound(0.0, 0.0, "it links phrases that seldom corefer, such as a noun and its modifier"),
        ),
        (
            total.new_anchored,
            _Bound(ANCHORED_ARE_TRUE, LEFT_OVER_ARE_TRUE, "most of its new links are anchored"),
        ),
        (
            total.displacing,
            _Bound(
                DISPLACING_ARE_TRUE, 0.0, "it takes pronouns from the antecedents that the preferences favour"
            ),
        ),
        (
            max(total.contradicted - total.confirmed, 0),
            _Bound(0.0, 0.0, "it mostly contradicts the relations that are kept"),
        ),
    ]
    added = sum(size for size, _ in groups)
    if not added:
        reason = "other relations already make its links" if links else "it finds no links in this text"
        return Estimate(links, 0, ANCHORED_ARE_TRUE, ANCHORED_ARE_TRUE, _precision(total, 0.0), reason)
    likely = sum(size * bound.likely for size, bound in groups) / added
    cautious = sum(size * bound.cautious for size, bound in groups) / added
    reason = max(groups, key=lambda group: group[0])[1].reason
    return Estimate(links, int(added), likely, cautious, _precision(total, likely * added), reason)


def _precision(total: Tally, true_added: float) -> float:
    return float(
        (ANCHORED_ARE_TRUE * total.confirmed + true_added + 1) / (total.proposed - total.forbidden + 2)
    )


def _doubtful(kind: int, part: Tally) -> _Bound:
    """Each kind of evidence rules out its own share of the links. The strictest gives the reason."""
    if kind == IN_TREE or not part.found_here:
        bounds = [_agreement(kind, part)]
    elif kind == BY_PLACE:
        bounds = [_decoys(part), _agreement(kind, part, hope=2)]
    else:
        # With decoys to vouch for shared words, agreement only has to leave that standing.
        hopeful = _agreement(kind, part, hope=4)
        bounds = [_decoys(part), hopeful._replace(cautious=hopeful.likely)]
    # A rule about other words, such as initials, is not meant to find anchored links.
    if part.doubtful_unanchored and (kind != BY_WORDS or part.anchors > FEW_ANCHORS * part.unanchored):
        recapture = _recapture(part)
        most = 1 - part.doubtful_unanchored / part.doubtful * (1 - recapture.likely)
        bounds.append(_Bound(most, most, recapture.reason))
    return _Bound(
        prod(one.likely for one in bounds), prod(one.cautious for one in bounds), min(bounds).reason
    )


def _recapture(part: Tally) -> _Bound:
    """Most true links are anchored, so those that are limit how many of the others can be true."""
    most = min(
        part.anchors * (1 - TRUE_LINKS_ANCHORED) / TRUE_LINKS_ANCHORED / part.unanchored, ANCHORED_ARE_TRUE
    )
    share = part.anchors / (part.anchors + part.unanchored)
    return _Bound(
        most, most, f"{share:.0%} of its links are anchored, against {TRUE_LINKS_ANCHORED:.0%} of true ones"
    )


def _agreement(kind: int, part: Tally, hope: int = 1) -> _Bound:
    """True links agree, and the rest do so by chance. `hope` is the Beta prior's first parameter."""
    if not part.blind:
        return _Bound(hope / (hope + 1), 0.0, "its links say nothing about agreement")
    chance, observed = part.agreeing_by_chance / part.blind, part.blind_agreeing / part.blind
    chance += NEIGHBOURS_AGREE * (1 - chance) * (kind == IN_TREE)
    # Chance is itself an estimate, so even very many links leave some doubt.
    weight = part.blind / (1 + part.blind / 400)
    expected = np.clip(
        _SHARES * max(TRUE_LINKS_AGREE, (1 + chance) / 2) + (1 - _SHARES) * chance, 1e-6, 1 - 1e-6
    )
    logs = weight * (observed * np.log(expected) + (1 - observed) * np.log1p(-expected)) + (
        hope - 1
    ) * np.log(_SHARES)
    posterior = np.exp(logs - logs.max())
    posterior /= posterior.sum()
    likely, cautious = posterior @ _SHARES, _SHARES[posterior.cumsum().searchsorted(DOUBT)]
    # A rule or constraint that asks for agreement sheds the false links that lack it.
    factor = min(max(part.doubtful_agreeing / part.doubtful, observed) / max(observed, 0.05), 2.0)
    reason = f"{observed:.0%} of its new links agree, against {chance:.0%} by chance"
    excess = (part.parallel - part.parallel_by_chance) / max(part.blind - part.parallel_by_chance, 1)
    if kind == IN_TREE and excess > 0:
        factor *= max(1 - 2 * excess, 0)
        if excess > 0.15:
            reason = (
                "its pairs are alike in form, as coordinated phrases are, so their agreement proves little"
            )
    return _Bound(min(likely * factor, 1.0), min(cautious * factor, 1.0), reason)


def _decoys(part: Tally) -> _Bound:
    here, elsewhere = part.found_here, part.found_in_decoys
    likely = 1 - (elsewhere + 0.5) / (here + 1)
    cautious = 1 - (elsewhere + 1 + elsewhere**0.5) / (here + 1)
    reason = f"it finds {here:,.0f} links here, and {elsewhere:,.0f} by chance in unrelated text"
    return _Bound(max(likely, 0.0), max(cautious, 0.0), reason)
