"""German, end to end, on model-written parses."""

import pytest
from support import chain_texts, conllu, resolved

THE = "Definite=Def|PronType=Art/der"
MASC, FEM, NEUT = (f"Gender={gender}|Number=Sing" for gender in ("Masc", "Fem", "Neut"))
VERB = "Number=Sing|Person=3|VerbForm=Fin"
OWN = "Poss=Yes|PronType=Prs"

CASES = {
    "gender picks a thing": (
        [
            f"Der/DET/2/det/{THE} Hammer/NOUN/3/nsubj/{MASC} "
            f"traf/VERB/0/root die/DET/5/det/{THE} Vase/NOUN/3/obj/{FEM}",
            f"Sie/PRON/2/nsubj zerbrach/VERB/0/root/{VERB} "
            f"und/CCONJ/5/cc er/PRON/5/nsubj fiel/VERB/2/conj/{VERB}",
        ],
        [["Der Hammer", "er"], ["die Vase", "Sie"]],
    ),
    "a possessive has its owner's gender": (
        [
            f"Anna/PROPN/2/nsubj/{FEM} gab/VERB/0/root Paul/PROPN/2/iobj/{MASC} "
            f"ihren/DET/5/det:poss/{MASC}|{OWN} Hut/NOUN/2/obj/{MASC}"
        ],
        [["Anna", "ihren"]],
    ),
    "dessen is not the subject": (
        [
            f"Peter/PROPN/2/nsubj/{MASC} zeigte/VERB/0/root Paul/PROPN/2/iobj/{MASC} "
            f"dessen/PRON/5/nmod/PronType=Dem Zimmer/NOUN/2/obj/{NEUT}"
        ],
        [["Paul", "dessen"]],
    ),
    "polite Sie is not a third person": (
        [
            f"Die/DET/2/det/{THE} Gäste/NOUN/3/nsubj/Number=Plur kamen/VERB/0/root",
            f"Suchen/VERB/0/root Sie/PRON/1/nsubj Ihren/DET/4/det:poss/{OWN} Hut/NOUN/1/obj/{MASC}",
        ],
        [["Sie", "Ihren"]],
    ),
    "a compound is shortened, and empty es is left out": (
        [
            f"Das/DET/2/det/{THE} Segelboot/NOUN/3/nsubj/{NEUT} kam/VERB/0/root",
            f"Es/PRON/2/nsubj regnete/VERB/0/root/{VERB}/regnen",
            f"Das/DET/2/det/{THE} Boot/NOUN/3/nsubj/{NEUT} sank/VERB/0/root",
        ],
        [["Das Segelboot", "Das Boot"]],
    ),
    "a new subject takes the pronoun": (
        [
            f"Paul/PROPN/2/nsubj/{MASC} kochte/VERB/0/root",
            f"Er/PRON/2/nsubj sang/VERB/0/root/{VERB}",
            f"Der/DET/2/det/{THE} Arzt/NOUN/3/nsubj/{MASC} kam/VERB/0/root",
            f"Er/PRON/2/nsubj klopfte/VERB/0/root/{VERB}",
        ],
        [["Paul", "Er"], ["Der Arzt", "Er"]],
    ),
    "initials skip the article": (
        [
            f"Die/DET/3/det/{THE} Freie/ADJ/3/amod Bühne/NOUN/4/nsubj/{FEM} klagte/VERB/0/root",
            f"Die/DET/2/det/{THE} FB/PROPN/3/nsubj/{FEM} verlor/VERB/0/root",
        ],
        [["Die Freie Bühne", "Die FB"]],
    ),
    "a pronoun comes before its name": (
        [
            f"Bevor/SCONJ/3/mark sie/PRON/3/nsubj ging/VERB/5/advcl/{VERB} ,/PUNCT/3/punct "
            f"aß/VERB/0/root/{VERB} Anna/PROPN/5/nsubj/{FEM}"
        ],
        [["sie", "Anna"]],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_chains(tmp_path, case):
    sentences, chains = CASES[case]
    (document,) = resolved(tmp_path, conllu(*sentences), "--lang", "de")
    assert chain_texts(document) == chains
