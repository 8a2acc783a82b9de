"""Score the packs that `new` drafts, unedited, against the base pack and a same-lemma baseline."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from corpora import CORPORA, GoldCorpus, unlabelled
from evaluation import Evaluation, gold_documents

from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import MarkedMention
from rulecoref.progress import table
from rulecoref.scoring.marked import from_corpus
from rulecoref.scoring.score import score_documents
from rulecoref.workbench.drafting import draft_pack

DRAFTED = ("es_ancora", "ru_rucor", "no_bokmaalnarc", "fr_democrat", "de_potsdamcc", "hu_korkor")


def same_lemma(corpus: GoldCorpus) -> float:
    """Every noun, name and pronoun is a mention, and those of one lemma are a chain."""
    read = read_corpus(corpus.documents())
    tags, lemmas = read.columns["upos"], read.columns["lemma"]
    is_head = np.isin(tags, read.strings.codes(["NOUN", "PROPN", "PRON"])) & (lemmas >= 0)
    mentions: list[list[MarkedMention]] = [[] for _ in read.documents]
    for word in is_head.nonzero()[0].tolist():
        lemma = read.strings.text(lemmas[word]).lower()
        mentions[read.document[word]].append(MarkedMention(lemma, [word], word, {}))
    return float(score_documents(gold_documents(corpus, "dev"), from_corpus(read, mentions))["conll"])


def drafted(corpus: GoldCorpus, folder: Path) -> str:
    treebank = folder / f"{corpus.name}.conllu"
    treebank.write_bytes(b"".join(unlabelled(document).data for document in corpus.documents()))
    draft_pack(corpus.lang, [treebank], folder / corpus.name, "stanza")
    return str(folder / corpus.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=DRAFTED, metavar="CORPUS", help=", ".join(CORPORA))
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name in parser.parse_args().corpora:
            corpus = CORPORA[name]
            baseline = same_lemma(corpus)
            base, learned = (Evaluation(corpus, lang="ud", learn=learn).conll for learn in (False, True))
            draft = Evaluation(corpus, lang=drafted(corpus, Path(folder))).conll
            scores = [f"{score:.1f}" for score in (baseline, base, learned, draft)]
            rows.append((name, *scores, f"{draft - base:+.1f}", f"{draft - baseline:+.1f}"))
    header = ("corpus", "same lemma", "ud", "ud --learn", "draft", "over ud", "over same lemma")
    print(table(header, rows, right=range(1, len(header))))


if __name__ == "__main__":
    main()
