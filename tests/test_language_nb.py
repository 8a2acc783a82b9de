"""Norwegian, end to end, on model-written parses."""

import pytest
from support import chain_texts, conllu, resolved

THE_MASC, THE_NEUT = (f"Definite=Def|Gender={gender}|Number=Sing" for gender in ("Masc", "Neut"))
OWN = "Poss=Yes|PronType=Prs"

CASES = {
    "sin is the subject's": (
        [
            "Ola/PROPN/2/nsubj ga/VERB/0/root "
            f"Per/PROPN/2/iobj hatten/NOUN/2/obj/{THE_MASC} sin/PRON/4/nmod/{OWN}"
        ],
        [["Ola", "sin"]],
    ),
    "hans is another's": (
        [
            "Ola/PROPN/2/nsubj ga/VERB/0/root "
            f"Per/PROPN/2/iobj hatten/NOUN/2/obj/{THE_MASC} hans/PRON/4/nmod/{OWN}"
        ],
        [["Per", "hans"]],
    ),
    "hun follows sex and den the noun": (
        [
            f"Læreren/NOUN/2/nsubj/{THE_MASC}/lærer kjøpte/VERB/0/root bilen/NOUN/2/obj/{THE_MASC}/bil",
            "Hun/PRON/2/nsubj vasket/VERB/0/root den/PRON/2/obj",
        ],
        [["Læreren", "Hun"], ["bilen", "den"]],
    ),
    "det stands for a neuter noun, but not for the weather": (
        [
            f"Kari/PROPN/2/nsubj kjøpte/VERB/0/root huset/NOUN/2/obj/{THE_NEUT}/hus",
            "Hun/PRON/2/nsubj malte/VERB/0/root det/PRON/2/obj",
            "Det/PRON/2/nsubj regnet/VERB/0/root//regne",
        ],
        [["Kari", "Hun"], ["huset", "det"]],
    ),
    "a team is de": (
        [f"Laget/NOUN/2/nsubj/{THE_NEUT}/lag vant/VERB/0/root", "De/PRON/2/nsubj jublet/VERB/0/root"],
        [["Laget", "De"]],
    ),
    "speech runs from a dash to its tag": (
        [
            "-/PUNCT/3/punct Jeg/PRON/3/nsubj/_/jeg fryser/VERB/0/root ./PUNCT/3/punct",
            "Jeg/PRON/2/nsubj går/VERB/0/root ,/PUNCT/4/punct "
            "sier/VERB/2/parataxis//si Kari/PROPN/4/nsubj ./PUNCT/2/punct",
            "-/PUNCT/3/punct Jeg/PRON/3/nsubj blir/VERB/0/root "
            ",/PUNCT/5/punct sier/VERB/3/parataxis//si Ola/PROPN/5/nsubj",
        ],
        [["Jeg", "Jeg", "Kari"], ["Jeg", "Ola"]],
    ),
    "I and you swap between turns": (
        [
            "«/PUNCT/3/punct Jeg/PRON/3/nsubj ser/VERB/0/root deg/PRON/3/obj »/PUNCT/3/punct ,/PUNCT/7/punct "
            "sa/VERB/3/parataxis//si Kari/PROPN/7/nsubj ./PUNCT/3/punct",
            "# newpar",
            "«/PUNCT/3/punct Jeg/PRON/3/nsubj hører/VERB/0/root "
            "deg/PRON/3/obj »/PUNCT/3/punct ,/PUNCT/7/punct "
            "sa/VERB/3/parataxis//si Ola/PROPN/7/nsubj ./PUNCT/3/punct",
        ],
        [["Jeg", "Kari", "deg"], ["deg", "Jeg", "Ola"]],
    ),
    "a new subject takes the pronoun": (
        [
            "Ola/PROPN/2/nsubj bakte/VERB/0/root",
            "Han/PRON/2/nsubj sang/VERB/0/root",
            f"Legen/NOUN/2/nsubj/{THE_MASC}/lege kom/VERB/0/root",
            "Han/PRON/2/nsubj banket/VERB/0/root",
        ],
        [["Ola", "Han"], ["Legen", "Han"]],
    ),
    "two names are de, and some of them are not": (
        [
            "Ola/PROPN/4/nsubj og/CCONJ/3/cc Kari/PROPN/1/conj kom/VERB/0/root",
            "De/PRON/2/nsubj spiste/VERB/0/root",
            "Noen/PRON/2/nsubj/Number=Plur|Person=3|PronType=Ind,Prs sov/VERB/0/root",
        ],
        [["Ola og Kari", "De"]],
    ),
    "polite De is not a third person": (
        [
            "Gjestene/NOUN/2/nsubj/Definite=Def|Number=Plur/gjest kom/VERB/0/root",
            f"Fant/VERB/0/root De/PRON/1/nsubj hatten/NOUN/1/obj/{THE_MASC} Deres/PRON/3/nmod/{OWN}",
        ],
        [["De", "Deres"]],
    ),
    "a pronoun comes before its name": (
        [
            "Før/SCONJ/3/mark hun/PRON/3/nsubj gikk/VERB/5/advcl "
            ",/PUNCT/3/punct spiste/VERB/0/root Kari/PROPN/5/nsubj"
        ],
        [["hun", "Kari"]],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_chains(tmp_path, case):
    sentences, chains = CASES[case]
    (document,) = resolved(tmp_path, conllu(*sentences), "--lang", "nb")
    assert chain_texts(document) == chains
