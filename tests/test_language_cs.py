"""Czech from end to end, on model-written parses."""

import pytest
from example_parses import example_chains

CASES = {
    "a dropped subject and a clitic": (
        ["Jana potkala Petra.", "Pozdravila ho."],
        [["Jana", "∅"], ["Petra", "ho"]],
    ),
    "the participle shows gender": (["Jana potkala Petra.", "Odešel."], [["Petra", "∅"]]),
    "weather has no subject": (["Rostou města jako Brno.", "Pršelo."], []),
    "a possessive adjective": (["Jana potkala Petra.", "Petrův pes štěkal."], [["Petra", "Petrův"]]),
    "a reflexive possessive": (["Jana dala Evě svou knihu."], [["Jana", "svou"]]),
    "a vocative": (["Jano, vidím tě."], [["Jano", "tě"]]),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    assert example_chains(tmp_path, "cs", *sentences) == chains
