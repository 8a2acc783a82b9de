"""Spanish, end to end, on model-written parses. A zero has no text."""

import pytest
from romance_features import FEM, MASC, OWN, THE, VERB
from support import chain_texts, conllu, resolved

CASES = {
    "a dropped subject goes on, and the clitic takes the other": (
        [
            f"Elena/PROPN/2/nsubj buscó/VERB/0/root/{VERB}/buscar a/ADP/4/case Rosa/PROPN/2/obj",
            f"La/PRON/2/obj encontró/VERB/0/root/{VERB}/encontrar",
        ],
        [["Elena", ""], ["Rosa", "La"]],
    ),
    "the person of a zero is on its auxiliary": (
        [
            f"Pablo/PROPN/2/nsubj salió/VERB/0/root/{VERB}/salir",
            "He/AUX/2/aux/Mood=Ind|Number=Sing|Person=1|VerbForm=Fin/haber "
            "esperado/VERB/0/root/VerbForm=Part",
            f"Ha/AUX/2/aux/{VERB}/haber vuelto/VERB/0/root/VerbForm=Part",
        ],
        [["Pablo", ""]],
    ),
    "sus agrees with the things owned": (
        [
            f"Elena/PROPN/2/nsubj perdió/VERB/0/root/{VERB}/perder sus/DET/4/det/Number=Plur|{OWN} "
            "libros/NOUN/2/obj/Gender=Masc|Number=Plur",
        ],
        [["Elena", "sus"]],
    ),
    "usted takes the third person": (
        [
            f"Pablo/PROPN/2/nsubj salió/VERB/0/root/{VERB}/salir",
            f"Usted/PRON/2/nsubj perdió/VERB/0/root/{VERB}/perder su/DET/4/det/{OWN} llave/NOUN/2/obj/{FEM}",
        ],
        [["Usted", "su"]],
    ),
    "neuter lo and the weather refer to nothing": (
        [
            f"Pablo/PROPN/2/nsubj salió/VERB/0/root/{VERB}/salir",
            f"Llueve/VERB/0/root/{VERB}/llover",
            f"Elena/PROPN/3/nsubj lo/PRON/3/obj sabe/VERB/0/root/{VERB}/saber",
        ],
        [],
    ),
    "a clitic doubles its object": (
        [
            f"Pablo/PROPN/3/nsubj le/PRON/3/iobj escribió/VERB/0/root/{VERB}/escribir a/ADP/5/case "
            "Elena/PROPN/3/iobj",
        ],
        [["le", "Elena"]],
    ),
    "gender picks a thing": (
        [
            f"Pablo/PROPN/2/nsubj compró/VERB/0/root/{VERB}/comprar una/DET/4/det/Definite=Ind "
            f"mesa/NOUN/2/obj/{FEM}",
            f"La/PRON/2/obj pintó/VERB/0/root/{VERB}/pintar",
        ],
        [["Pablo", ""], ["una mesa", "La"]],
    ),
    "modifiers after the noun tell things apart": (
        [
            f"El/DET/2/det/{THE} molino/NOUN/4/nsubj/{MASC} alto/ADJ/2/amod ardió/VERB/0/root/{VERB}",
            f"El/DET/2/det/{THE} molino/NOUN/4/nsubj/{MASC} bajo/ADJ/2/amod resistió/VERB/0/root/{VERB}",
        ],
        [],
    ),
}


@pytest.mark.parametrize(("sentences", "chains"), CASES.values(), ids=CASES)
def test_chains(tmp_path, sentences, chains):
    (document,) = resolved(tmp_path, conllu(*sentences), "--lang", "es")
    assert [chain for chain in chain_texts(document) if len(chain) > 1] == chains
