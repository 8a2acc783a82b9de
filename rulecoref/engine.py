"""A pack, a model and its parameters: all that turns parsed documents into chains."""

from collections.abc import Sequence
from dataclasses import replace

from rulecoref.document.corpus import SourceDocument
from rulecoref.document.strings import Strings, StringsPool
from rulecoref.errors import UserError, notices, suggest
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.files import PathLike
from rulecoref.inputs import Item, Unparsed
from rulecoref.models.batch import Batch
from rulecoref.models.interface import Linker, Parameters, Shards, model_named
from rulecoref.models.parameters import notice_unlearned, read_parameters, shipped_parameters
from rulecoref.options import Options
from rulecoref.packs.finding import known_languages, language_code
from rulecoref.packs.loading import load_pack
from rulecoref.packs.pack import Pack
from rulecoref.resolution import Resolution
from rulecoref.resources import DATA, LANGUAGES
from rulecoref.rules.nodes import Node


class Engine:
    """Plain data, so that it can be pickled, and shared between threads."""

    def __init__(self, lang: PathLike, options: Options) -> None:
        model_named(options.model)
        self.options = options
        self.pack = load_pack(lang, options.scheme, options.relations)
        if options.params is None:
            self.parameters = shipped_parameters(self.pack, options.model)
        elif isinstance(options.params, dict):
            if options.params.get("model") != options.model:
                raise UserError(f"these are not parameters that were learned for the model {options.model}")
            self.parameters = options.params
        else:
            self.parameters = read_parameters(options.params, options.model)
        if options.params is not None and (language := self.parameters.get("language")) not in (
            None,
            self.pack.language,
        ):
            notices.warning(
                f"The parameters were learned for {language}, and the pack is for {self.pack.language}."
            )
        self._needing_ner = _needing_ner(self.pack)
        self.strings = StringsPool()
        self._last_linker: tuple[Parameters, Linker] | None = None

    def parse(self, items: Sequence[Item]) -> list[SourceDocument]:
        """The items are a batch, so either all have trees or none has."""
        unparsed = [item for item in items if isinstance(item, Unparsed)]
        if not unparsed:
            return [item for item in items if isinstance(item, SourceDocument)]
        from rulecoref.parsers.parsing import parse

        return parse(unparsed, self.options.parser, self.pack.language, self.options.mentions == "gold")

    def prepare(self, items: Sequence[Item], strings: Strings | None = None) -> Batch:
        corpus = read_corpus(self.parse(items), strings=strings)
        if self._needing_ner and not len(corpus.source.misc("ner")[0]):
            names, self._needing_ner = ", ".join(self._needing_ner), []
            notices.warning(f"These relations read .ner, but the input has no named entities: {names}.")
        batch = Batch(self.pack, corpus, self.options.mentions == "gold")
        if self.options.mentions == "gold" and len(corpus) and not len(batch):
            notices.warning(f"--mentions gold finds no marked mentions in {items[0].path}.")
        return batch

    def learn(self, shards: Shards) -> Parameters:
        return model_named(self.options.model).learn(shards, self.pack, self.parameters, self.options)

    def resolve(self, batch: Batch, parameters: Parameters | None = None) -> Resolution:
        parameters, last = parameters or self.parameters, self._last_linker
        if last is None or last[0] is not parameters:
            linker = model_named(self.options.model).linker(self.pack, parameters, self.options)
            last = self._last_linker = parameters, linker
        return Resolution(batch, last[1](batch), self.options.singletons)


def _needing_ner(pack: Pack) -> list[str]:
    """A user's own relations that read `.ner`, other than by a name that shipped rules use without it."""
    folders, program = (str(LANGUAGES), str(DATA / "relations")), pack.program
    own = [rule for rule in pack.relations if not rule.place.startswith(folders)]
    if not own:
        return []
    shipped = [rule for rule in pack.relations + pack.constraints if rule.place.startswith(folders)]
    optional = frozenset().union(*(program.reads(rule.test) for rule in shipped))

    def needs_ner(test: Node) -> bool:
        names = [name for name in program.reads(test) - optional if name.startswith("named ")]
        bodies = [test, *(program.named[name.removeprefix("named ")] for name in names)]
        return any(part.value == "word.ner" for body in bodies for part in body.walk())

    return [rule.name for rule in own if needs_ner(rule.test)]


class Engines:
    """The engine of `lang`, and one for each other language that a document names."""

    def __init__(self, lang: PathLike | None, options: Options, resolves: bool = True) -> None:
        self.options, self._uses_parameters = options, resolves and not options.learn
        self._by_language: dict[str | None, Engine] = {}
        if lang is not None:
            engine = self._load(lang, options)
            self._by_language = {None: engine, engine.pack.language: engine}
        elif options.params is not None:
            raise UserError("--params needs --lang, to say which pack the parameters are for")

    @property
    def default(self) -> Engine | None:
        return self._by_language.get(None)

    def of(self, lang: str | None) -> Engine:
        """A document names a language, and never a folder."""
        if lang not in self._by_language:
            if lang is None:
                raise UserError('its language is not given. Add --lang, or "lang" to each JSON document.')
            code = language_code(lang)
            if code is None:
                raise UserError(f"unknown language {lang!r}.{suggest(lang, known_languages()[0])}")
            if code not in self._by_language:
                self._by_language.setdefault(code, self._load(code, replace(self.options, params=None)))
            self._by_language[lang] = self._by_language[code]
        return self._by_language[lang]

    def _load(self, lang: PathLike, options: Options) -> Engine:
        engine = Engine(lang, options)
        if self._uses_parameters:
            notice_unlearned(engine.pack, engine.parameters)
        return engine
