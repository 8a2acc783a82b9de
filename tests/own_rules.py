"""A small pack with rules of its own, so that tests do not depend on the shipped linguistics."""

from support import chain_texts, conllu, resolved, write

from rulecoref.document.corpus import SourceDocument
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.models.batch import Batch
from rulecoref.packs.loading import compile_pack
from rulecoref.rules import joins
from rulecoref.rules.compiler import OF_MENTION, OF_PAIR

PLAIN_PACK = """
relations: {replace: true}
constraints: {replace: true}
enrich: {replace: true}
pronouns: {replace: true}
pronoun_resolution: {anaphors: false}
mentions:
  heads:
    replace: true
    plain: word.upos in ["NOUN", "PROPN", "PRON"] and word.udeprel != "flat" or word.Poss == "Yes"
  cut:
    replace: true
    plain: word.udeprel in ["case", "cop", "nsubj", "cc", "conj"]
  drop: {replace: true}
  hide: {replace: true}
  trim: word.upos == "PUNCT"
  chain_needs: true
classes:
  pronoun: mention.head.upos in ["PRON", "DET"]
  name: mention.head.upos == "PROPN"
  nominal: mention.head.upos == "NOUN"
  can_be_pronoun: word.upos in ["PRON", "DET"]
attributes:
  person: mention.head.Person
  number: mention.head.Number
  gender: mention.head.Gender
  animacy: mention.head.Animacy
quotations:
  marks: [['"', '"'], [“, ”], [‘, ’]]
  is_mark: word.upos == "PUNCT"
  dash: word.index == 1 and word.form == "—"
  dash_goes_on: false
  when: any(w.upos == "VERB" for w in quote.words)
  speaker: first([c for c in quote.head.parent.children if c.deprel == "nsubj"]).mention
  addressee: first([w for w in quote.words if w.deprel == "vocative"]).mention
"""


def own_pack(folder, rules=""):
    """The folder of a pack that lays `rules` over the plain one."""
    write(folder / "plain" / "pack.yaml", PLAIN_PACK)
    return write(folder / "own" / "pack.yaml", f"extends: ../plain\n{rules}").parent


def chains(folder, rules, *sentences):
    return chain_texts(resolved(folder, conllu(*sentences), "--lang", own_pack(folder, rules))[0])


class Probe:
    """Asks rules about the mentions of a text."""

    def __init__(self, pack_folder, text, **options):
        self.pack, self.names, _ = compile_pack(pack_folder, **options)
        self.frame = Batch(self.pack, read_corpus([SourceDocument(text.encode(), "probe")])).frame
        self.mentions = self.values("mention.text")

    def values(self, rule, where="true"):
        """A text or a feature, for each mention."""
        rows = self.frame.select_mentions(self.names.test(where, OF_MENTION))
        found = self.frame.evaluate(self.names.compiler.compile(rule, OF_MENTION), mention=rows)
        return self.frame.strings.decode(found)

    def where(self, test):
        return self.values("mention.text", test)

    def pairs(self, rule):
        """Each anaphor with its antecedent."""
        found = joins.relate(self.frame, self.names.test(rule, OF_PAIR)).pairs()
        return [(self.mentions[one], self.mentions[other]) for one, other in zip(*found, strict=True)]


def probe(folder, rules, *sentences):
    return Probe(own_pack(folder, rules), conllu(*sentences))
