"""A short story, and a pack with so few rules that every link in it is known."""

from support import conllu, write

HE = "Gender=Masc|Number=Sing|Person=3|PronType=Prs"
SHE = "Gender=Fem|Number=Sing|Person=3|PronType=Prs"
FERRY = "A/DET/2/det ferry/NOUN/3/nsubj/Gender=Neut docked/VERB/0/root ./PUNCT/3/punct"
LATE = "The/DET/2/det ferry/NOUN/4/nsubj/Gender=Neut was/AUX/4/cop late/ADJ/0/root ./PUNCT/4/punct"
BUS = "The/DET/2/det bus/NOUN/3/nsubj/Gender=Neut left/VERB/0/root ./PUNCT/3/punct"
ANN = "Ann/PROPN/2/nsubj/Gender=Fem waved/VERB/0/root ./PUNCT/2/punct"
SAW = f"She/PRON/2/nsubj/{SHE} saw/VERB/0/root her/PRON/2/obj/{SHE} ./PUNCT/2/punct"
STORY = conllu("# newdoc id = story", FERRY, LATE, BUS, ANN, SAW)

PACK = """\
format: 1
language: en
extends: ud
relations:
  replace: true
  same_noun:
    description: The heads have one lemma.
    when: both are nominal and anaphor.head.lemma == antecedent.head.lemma
    trust: true
constraints:
  replace: true
  one_verb:
    description: Two arguments of a verb differ.
    never: anaphor.head.parent == antecedent.head.parent
"""


def small_pack(folder, more=""):
    return write(folder / "pack" / "pack.yaml", PACK + more).parent


def with_gold(text, **entities):
    """Marks the words with these forms as one-word mentions of the entities that are given for them."""
    lines = [line.split("\t") for line in text.split("\n")]
    for cells in lines:
        if len(cells) == 10 and cells[1] in entities:
            cells[9] = f"Entity=({entities[cells[1]]})"
    return "\n".join(map("\t".join, lines))
