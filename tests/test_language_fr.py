"""French, end to end, on model-written parses."""

import pytest
from romance_features import FEM, MASC, OWN, THE, VERB
from support import chain_texts, conllu, resolved

CASES = {
    "sa agrees with the thing owned": (
        [
            f"Paul/PROPN/2/nsubj cherche/VERB/0/root/{VERB}/chercher sa/DET/4/det/{FEM}|{OWN} "
            f"montre/NOUN/2/obj/{FEM}",
        ],
        [["Paul", "sa"]],
    ),
    "leur is plural though marked singular": (
        [
            f"Les/DET/2/det/{THE} voisins/NOUN/3/nsubj/Gender=Masc|Number=Plur/voisin "
            f"montrent/VERB/0/root leur/DET/5/det/Number=Sing|{OWN} jardin/NOUN/3/obj/{MASC}",
        ],
        [["Les voisins", "leur"]],
    ),
    "gender picks a thing": (
        [
            f"Paul/PROPN/2/nsubj achète/VERB/0/root/{VERB}/acheter une/DET/4/det/Definite=Ind "
            f"lampe/NOUN/2/obj/{FEM}",
            f"Il/PRON/3/nsubj la/PRON/3/obj nettoie/VERB/0/root/{VERB}/nettoyer",
        ],
        [["Paul", "Il"], ["une lampe", "la"]],
    ),
    "empty il, on and se are not the man": (
        [
            f"Paul/PROPN/3/nsubj se/PRON/3/obj lève/VERB/0/root/{VERB}/lever",
            f"Il/PRON/2/nsubj pleut/VERB/0/root/{VERB}/pleuvoir",
            f"On/PRON/2/nsubj/{MASC}|Person=3 frappe/VERB/0/root/{VERB}/frapper",
        ],
        [],
    ),
    "y is a place": (
        [
            f"Paul/PROPN/2/nsubj habite/VERB/0/root/{VERB}/habiter à/ADP/4/case Lyon/PROPN/2/obl",
            f"Il/PRON/3/nsubj y/PRON/3/iobj travaille/VERB/0/root/{VERB}/travailler",
        ],
        [["Paul", "Il"], ["Lyon", "y"]],
    ),
    "a pronoun comes before its name": (
        [
            f"Quand/SCONJ/3/mark elle/PRON/3/nsubj rentre/VERB/6/advcl/{VERB} ,/PUNCT/3/punct "
            f"Marie/PROPN/6/nsubj chante/VERB/0/root/{VERB}",
        ],
        [["elle", "Marie"]],
    ),
    "speaker and polite addressee": (
        [
            "«/PUNCT/4/punct Je/PRON/4/nsubj/Person=1 vous/PRON/4/obj/Person=2 attends/VERB/0/root "
            ",/PUNCT/6/punct Paul/PROPN/4/conj »/PUNCT/4/punct ,/PUNCT/9/punct "
            f"dit/VERB/4/parataxis/{VERB}/dire Marie/PROPN/9/nsubj",
        ],
        [["Je", "Marie"], ["vous", "Paul"]],
    ),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    (document,) = resolved(tmp_path, conllu(*sentences), "--lang", "fr")
    assert [chain for chain in chain_texts(document) if len(chain) > 1] == chains
