"""The gold corpora that the benchmarks read, from the folder `shared` beside the checkout."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from rulecoref.document.corpus import SourceDocument
from rulecoref.inputs import read_inputs

SHARED = Path(__file__).resolve().parents[2] / "shared"

_OTHER_COMMENTS = re.compile(
    rb"^# (?!newdoc|newpar\b|sent_id|text =|speaker|addressee|meta::genre).*\n", re.M
)
_MISC = re.compile(rb"\t([^\t\n]*)$", re.M)
_EMPTY_NODE = re.compile(rb"^\d+\.\d+\t.*\n", re.M)


@dataclass(frozen=True)
class GoldCorpus:
    name: str
    lang: str
    scheme: str

    def path(self, split: str = "dev") -> Path:
        return SHARED / "corpora" / self.name / ("dev.conllu" if split == "dev" else "train.conllu.gz")

    def documents(self, split: str = "dev") -> list[SourceDocument]:
        return list(read_inputs([self.path(split)]))


CORPORA = {
    corpus.name: corpus
    for corpus in (
        GoldCorpus("en_gum", "en", "gum"),
        GoldCorpus("en_ontogum", "en", "ontonotes"),
        GoldCorpus("en_litbank", "en", "litbank"),
        GoldCorpus("es_ancora", "es", "ancora"),
        GoldCorpus("ru_rucor", "ru", "rucor"),
        GoldCorpus("no_bokmaalnarc", "nb", "narc"),
        GoldCorpus("fr_democrat", "fr", "democrat"),
        GoldCorpus("de_potsdamcc", "de", "potsdam"),
        GoldCorpus("hu_korkor", "hu", "korkor"),
        GoldCorpus("cs_faust", "cs", "default"),
    )
}


def unlabelled(document: SourceDocument, keep_empty_nodes: bool = True) -> SourceDocument:
    """Only what a parser and a transcript would give: the rest can give the gold away."""

    def kept(misc: re.Match[bytes]) -> bytes:
        items = [item for item in misc[1].split(b"|") if item.startswith((b"SpaceAfter=", b"ner="))]
        return b"\t" + (b"|".join(items) or b"_")

    data = _MISC.sub(kept, _OTHER_COMMENTS.sub(b"", document.data))
    return replace(document, content=data if keep_empty_nodes else _EMPTY_NODE.sub(b"", data))
