"""Hungarian from end to end, on model-written parses."""

import pytest
from example_parses import example_chains

CASES = {
    "a dropped subject": (["Anna megérkezett.", "Leült."], [["Anna", "∅"]]),
    "a dropped owner": (["Anna megérkezett.", "A kabátja elázott."], [["Anna", "∅"]]),
    "a dropped object": (["Anna megérkezett.", "Péter meglátta."], [["Anna", "∅"]]),
    "a plural zero is not the singular topic": (["Anna megérkezett.", "Leültek."], []),
    "a demonstrative shifts the topic": (["Péter hívta a pincért, az odajött."], [["a pincért", "az"]]),
    "an inflected noun": (["Egy hajó kikötött.", "Láttam a hajót."], [["Egy hajó", "a hajót"]]),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    assert example_chains(tmp_path, "hu", *sentences) == chains
