"""A small model-written corpus, for tests of how documents flow through the commands."""

from support import conllu

NAMES = ("Mary", "Alice", "Helen", "Susan", "Laura")
SHE = "PRON/2/nsubj/Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs"


def story(number):
    name = f"{NAMES[number % len(NAMES)]}/PROPN/3/nsubj/Number=Sing Holt/PROPN/1/flat/Number=Sing"
    return conllu(
        f"# newdoc id = story{number}",
        f"{name} sang/VERB/0/root ./PUNCT/3/punct",
        *[f"She/{SHE} left/VERB/0/root ./PUNCT/2/punct"] * (1 + number % 3),
        f"{name} won/VERB/0/root ./PUNCT/3/punct",
    )


def stories(count):
    return "".join(map(story, range(count)))


BAD_STORY = conllu("# newdoc id = broken", "It/PRON/9/nsubj fell/VERB/0/root")
