"""Importing this module registers the Stanza processor `rulecoref`, which fills `doc.coref`."""

from functools import partial
from typing import Any

from stanza.models.common.doc import Word
from stanza.models.coref.coref_chain import CorefChain, CorefMention
from stanza.pipeline.processor import Processor, register_processor
from stanza.pipeline.registry import PIPELINE_NAMES

from rulecoref import tasks
from rulecoref.engine import Engines
from rulecoref.errors import UserError
from rulecoref.inputs import in_batches
from rulecoref.options import options_from
from rulecoref.parsers.parsing import convert
from rulecoref.parsers.source import is_blank
from rulecoref.resolution import Resolution

NAME = "rulecoref"
SETTINGS = ("pack", "scheme", "relations", "params", "model", "variant", "seed", "singletons")
_STANZA_SETTINGS = ("lang", "mode", "model_path", "pretagged")


class RulecorefProcessor(Processor):
    """Takes each of SETTINGS from the pipeline's keywords, as in `rulecoref_scheme="gum"`."""

    PROVIDES_DEFAULT = {NAME}
    REQUIRES_DEFAULT = {"tokenize", "pos", "lemma", "depparse"}

    def __init__(self, config: dict[str, Any], pipeline: Any, device: Any) -> None:
        super().__init__(config, pipeline, device)
        given = {name: value for name, value in config.items() if name not in _STANZA_SETTINGS}
        for name in given.keys() - set(SETTINGS):
            raise UserError(f"unknown setting {NAME}_{name}. Choose from: {', '.join(SETTINGS)}.")
        self.engine = Engines(given.pop("pack", config["lang"]), options_from(given)).of(None)

    def mark_inactive(self) -> None:
        """Stanza calls this when a processor that we need is missing. No model is held."""

    def process(self, doc: Any) -> Any:
        return self.bulk_process([doc])[0]

    def bulk_process(self, docs: list[Any]) -> list[Any]:
        waiting = iter(docs)
        sources = (convert(doc, "stanza", self.engine.pack.language, "1") for doc in docs)
        for batch in in_batches(sources):
            tasks.resolved(partial(_attach, docs=[next(waiting) for _ in batch]), self.engine, batch)
        return docs


def _attach(resolution: Resolution, docs: list[Any]) -> None:
    corpus, spans = resolution.corpus, resolution.mentions
    places = [
        (number, place)
        for doc in docs
        for number, sentence in enumerate(doc.sentences)
        for place, word in enumerate(sentence.words)
        if not is_blank(word.text)
    ]
    names = corpus.texts_of(spans.first[resolution.naming], spans.last[resolution.naming])
    numbers = resolution.chain_number.tolist()
    chains = [
        CorefChain(number - 1, [], name or "_", None) for number, name in zip(numbers, names, strict=True)
    ]
    firsts = corpus.surface.searchsorted(spans.first).tolist()
    lasts = (corpus.words_through[spans.last] - 1).tolist()
    naming = set(resolution.naming.tolist())
    for shown, (chain, first, last) in enumerate(zip(resolution.chain.tolist(), firsts, lasts, strict=True)):
        if first <= last:
            mention = CorefMention(*places[first], places[last][1] + 1)
            if shown in naming:
                chains[chain].representative_index = len(chains[chain].mentions)
        else:
            leads_sentence = corpus.index[spans.first[shown]] == 0
            number, place = places[first if leads_sentence else last]
            sentence = docs[resolution.document[shown]].sentences[number]
            # Stanza counts its zeros through the sentence, not from each word as UD does.
            node = (0 if leads_sentence else place + 1, len(sentence.empty_words) + 1)
            sentence.empty_words.append(Word(sentence, {"id": node, "text": "_", "lemma": "_"}))
            mention = CorefMention(number, node, node)
        chains[chain].mentions.append(mention)
    bounds = resolution.chain_document.searchsorted(range(len(docs) + 1)).tolist()
    for doc, start, end in zip(docs, bounds, bounds[1:], strict=False):
        doc.coref = chains[start:end]


if NAME not in PIPELINE_NAMES:
    register_processor(NAME)(RulecorefProcessor)
