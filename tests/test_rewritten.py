"""`--to rewritten`. The chains are given, so that these tests do not depend on the model's choices."""

import re

import numpy as np
import pytest
from raw_support import parser_of, prepared
from support import conllu, run, write

from rulecoref.document.links import Links
from rulecoref.formats.rewritten import MAX_NESTED_LENGTH, rewritten_texts
from rulecoref.resolution import Resolution

_MARK = re.compile(r"\{(\d+)\}")


def rewritten(marked, lang="en"):
    """`{n}` stands before the head of a mention of chain n. Of two with one head, it is the longer."""
    pieces = _MARK.split(marked)
    batch = prepared("".join(pieces[::2]), lang)
    starts = batch.frame.corpus.layout[1][batch.frame.mentions.head, 0]
    is_spoken = ~batch.frame.corpus.is_empty[batch.frame.mentions.head]
    rows = np.arange(len(batch))
    chain_of, firsts = rows.copy(), {}
    for start, chain in zip(np.cumsum(list(map(len, pieces[::2]))), pieces[1::2], strict=False):
        row = ((starts == start) & is_spoken).nonzero()[0][0]
        chain_of[row] = firsts.setdefault(chain, row)
    is_linked = chain_of != rows
    parent = np.where(is_linked, chain_of, -1)
    links = Links(chain_of, parent, is_linked - 1, np.ones(len(rows)), is_linked, ["given"])
    return rewritten_texts(Resolution(batch, links))[0]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1}Nora fed {1}her cat. I like {1}her.", "Nora fed Nora's cat. I like Nora."),
        ("{1}Nora smiled. I took {1}hers.", "Nora smiled. I took Nora's."),
        ("The {1}girls sold {1}their bikes.", "The girls sold the girls' bikes."),
        ("The {1}children ate {1}their soup.", "The children ate the children's soup."),
        ("{1}Nora and Paul sold {1}their car.", "Nora and Paul sold Nora and Paul's car."),
        ("I saw the {1}vet. {1}She waved.", "I saw the vet. The vet waved."),
        ("{1}Lind came. {1}She sat. {1}Nora Lind left.", "Lind came. Nora Lind sat. Nora Lind left."),
        ("The {1}vet, who lives here, said {1}she’d come.", "The vet, who lives here, said the vet’d come."),
        ("{1}Paul's dog bit {1}him.", "Paul's dog bit Paul."),
        (
            "The last song came from {1}Nora\r\nLind.\r\n\r\n\t{1}She  bowed. 😀 ",
            "The last song came from Nora\r\nLind.\r\n\r\n\tNora Lind  bowed. 😀 ",
        ),
        (
            "The {1}vet came. {1}Her {2}dog barked, so I fed {2}it.",
            "The vet came. The vet's dog barked, so I fed the vet's dog.",
        ),
        (
            "{1}Nora came. {1}Her {2}dog ran, so I fed {2}it.",
            "Nora came. Nora's dog ran, so I fed Nora's dog.",
        ),
        ("Her {2}dog barked, so I fed {2}it.", "Her dog barked, so I fed her dog."),
    ],
)
def test_english(marked, expected):
    assert rewritten(marked) == expected


@pytest.mark.parametrize(
    ("lang", "marked", "expected"),
    [
        ("de", "{1}Eva sucht {1}ihren Hut.", "Eva sucht Evas Hut."),
        ("de", "Der {1}Arzt kam, weil {1}er Zeit hatte.", "Der Arzt kam, weil der Arzt Zeit hatte."),
        ("es", "{1}Marta Ruiz llegó. Hablé con {1}ella.", "Marta Ruiz llegó. Hablé con Marta Ruiz."),
        ("fr", "La {1}directrice arrive. {1}Elle sourit.", "La directrice arrive. La directrice sourit."),
    ],
)
def test_other_languages(lang, marked, expected):
    assert rewritten(marked, lang) == expected


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "{1}Nora hurt {1}herself."),
        ("en", '"{1}I am tired," said {1}Nora.'),
        ("en", "{1}She came, and {1}she left."),
        ("en", "The {1}owner of {1}his own shop smiled."),
        ("en", '"My {1}brother is ill," said Nora. {1}He was in bed.'),
        ("en", "The {1}teacher called. {1}They were angry."),
        ("de", "Der {1}Arzt kam. Wir dankten {1}ihm."),
        ("de", "{1}Eva wohnt in {1}ihrem alten Haus."),
        ("es", "{1}Marta perdió {1}su maleta. Yo {1}la ayudé."),
        ("es", "El {1}médico llegó. Hablamos de {1}él."),
        ("fr", "Le {1}directeur arrive. Je {1}le vois, et je pense qu'{1}il dort."),
    ],
)
def test_what_cannot_be_inflected_stays(lang, marked):
    assert rewritten(marked, lang) == _MARK.sub("", marked)


def test_nested_replacements_stay_short():
    steps = (f"{{{n}}}He phoned {{{n}}}his {{{n + 1}}}father. " for n in range(60))
    sentences = rewritten("{0}Paul left. " + "".join(steps)).split(". ")
    assert sentences[2] == "Paul's father phoned Paul's father's father"
    assert max(map(len, sentences)) < 3 * MAX_NESTED_LENGTH


def test_the_base_pack_replaces_only_subjects_by_subjects(tmp_path):
    name, pronoun = "Gender=Fem|Number=Sing", "Gender=Fem|Number=Sing|Person=3|PronType=Prs"
    text = conllu(
        f"Ana/PROPN/2/nsubj/Case=Nom|{name} spava/VERB/0/root",
        f"Ona/PRON/2/nsubj/Case=Nom|{pronoun} sanja/VERB/0/root",
        f"Vidim/VERB/0/root nju/PRON/1/obj/Case=Acc|{pronoun}",
    )
    result = run("resolve", write(tmp_path / "a.conllu", text), "--lang", "ud", "--to", "rewritten")
    assert result.out == "Ana spava Ana sanja Vidim nju\n"


def test_the_command_keeps_every_other_byte(tmp_path):
    parser_of("en")
    first = write(tmp_path / "a.txt", "\ufeffNora  lost her keys.\r\n\r\n🦉")
    options = ("--lang", "en", "--parser", "spacy:en_core_web_sm", "--to", "rewritten")
    result = run("resolve", first, write(tmp_path / "b.txt", "Hurry!"), *options)
    assert result.out == "\ufeffNora  lost Nora's keys.\r\n\r\n🦉\nHurry!"
