"""Italian, end to end, on model-written parses. A zero has no text."""

import pytest
from romance_features import FEM, MASC, OWN, THE, VERB
from support import chain_texts, conllu, resolved

CASES = {
    "the participle shows who is meant": (
        [
            f"Anna/PROPN/2/nsubj parte/VERB/0/root/{VERB}/partire",
            f"Marco/PROPN/2/nsubj resta/VERB/0/root/{VERB}/restare",
            f"È/AUX/2/aux/{VERB}/essere arrivata/VERB/0/root/{FEM}|VerbForm=Part",
        ],
        [["Anna", ""]],
    ),
    "sua agrees with the thing owned": (
        [
            f"Marco/PROPN/2/nsubj vende/VERB/0/root/{VERB}/vendere la/DET/5/det/{THE} "
            f"sua/DET/5/det:poss/{FEM}|{OWN} casa/NOUN/2/obj/{FEM}",
        ],
        [["Marco", "sua"]],
    ),
    "a clitic is not the dropped subject": (
        [
            f"Anna/PROPN/2/nsubj cerca/VERB/0/root/{VERB}/cercare Giulia/PROPN/2/obj",
            f"La/PRON/2/obj trova/VERB/0/root/{VERB}/trovare",
        ],
        [["Anna", ""], ["Giulia", "La"]],
    ),
    "polite Lei is not a third person": (
        [
            f"Anna/PROPN/2/nsubj parte/VERB/0/root/{VERB}/partire",
            f"Forse/ADV/3/advmod Lei/PRON/3/nsubj cerca/VERB/0/root/{VERB}/cercare il/DET/6/det/{THE} "
            f"Suo/DET/6/det:poss/{OWN} cane/NOUN/3/obj/{MASC}",
        ],
        [["Lei", "Suo"]],
    ),
    "the weather has no subject": (
        [
            f"Marco/PROPN/2/nsubj parte/VERB/0/root/{VERB}/partire",
            f"Piove/VERB/0/root/{VERB}/piovere",
        ],
        [],
    ),
    "a noun and its name are one mention": (
        [
            f"Il/DET/2/det/{THE} pittore/NOUN/4/nsubj/{MASC} Neri/PROPN/2/nmod "
            f"parte/VERB/0/root/{VERB}/partire",
            f"Neri/PROPN/2/nsubj torna/VERB/0/root/{VERB}/tornare",
        ],
        [["Il pittore Neri", "Neri"]],
    ),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    (document,) = resolved(tmp_path, conllu(*sentences), "--lang", "it")
    assert [chain for chain in chain_texts(document) if len(chain) > 1] == chains
