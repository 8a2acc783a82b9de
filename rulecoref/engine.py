"""A pack, a model and its parameters: all that turns parsed documents into chains."""

from rulecoref.document.corpus import SourceDocument
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.files import PathLike
from rulecoref.models.batch import Batch
from rulecoref.models.interface import Parameters, Shards, model_named
from rulecoref.models.parameters import read_parameters, shipped_parameters
from rulecoref.options import Options
from rulecoref.packs.loading import load_pack
from rulecoref.resolution import Resolution


class Engine:
    """Plain data, so that it can be pickled, and shared between threads."""

    def __init__(self, lang: PathLike, options: Options) -> None:
        model_named(options.model)
        self.options = options
        self.pack = load_pack(lang, options.scheme, options.relations)
        if options.params is None:
            self.parameters = shipped_parameters(self.pack, options.model)
        else:
            self.parameters = read_parameters(options.params, options.model)

    def prepare(self, documents: list[SourceDocument]) -> Batch:
        return Batch(self.pack, read_corpus(documents), self.options.mentions == "gold")

    def learn(self, shards: Shards) -> Parameters:
        return model_named(self.options.model).learn(shards, self.pack, self.parameters, self.options)

    def resolve(self, batch: Batch, parameters: Parameters | None = None) -> Resolution:
        links = model_named(self.options.model).resolve(batch, parameters or self.parameters, self.options)
        return Resolution(batch, links, self.options.singletons)
