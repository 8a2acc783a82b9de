"""Russian from end to end, on model-written parses."""

import pytest
from example_parses import example_chains

CASES = {
    "a familiar name": (["Ольга пришла.", "Оля устала."], [["Ольга", "Оля"]]),
    "a reflexive before its subject": (
        ["Ольга пришла.", "Свою сумку она забыла."],
        [["Ольга", "Свою", "она"]],
    ),
    "a plain possessive is not the subject": (["Ольга пришла.", "Маша взяла её сумку."], [["Ольга", "её"]]),
    "grammatical gender": (
        ["Ключ лежал под лампой.", "Она погасла.", "Он блестел."],
        [["Ключ", "Он"], ["лампой", "Она"]],
    ),
    "a shared surname": (["Иван Ткач пришёл.", "Ольга Ткач пришла."], []),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    assert example_chains(tmp_path, "ru", *sentences) == chains
