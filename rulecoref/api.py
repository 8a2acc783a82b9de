"""The Python API. The commands are a thin layer over it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Unpack

from rulecoref import tasks
from rulecoref.engine import Engine, Engines
from rulecoref.errors import UserError
from rulecoref.formats.files import PathLike, format_of
from rulecoref.formats.writers import frame_of, writer_of
from rulecoref.inputs import Item, Unparsed, from_record, with_boms
from rulecoref.models.interface import Parameters
from rulecoref.models.parameters import save_parameters
from rulecoref.options import Keywords, Options, options_from
from rulecoref.outputs import check_output, write_results
from rulecoref.resolution import Resolution
from rulecoref.results import Document
from rulecoref.runner import Routed, Run

Files = PathLike | Iterable[PathLike]
Source = Any
"""A string, a Stanza `Document`, a spaCy `Doc`, or a mapping with `text` and perhaps `id` and `lang`."""


class Resolver:
    """Made by `load`. It can be pickled, and shared between threads."""

    def __init__(self, lang: PathLike | None, options: Options) -> None:
        self.options = options
        self.engines = Engines(lang, options)

    def __call__(self, document: Source) -> Document:
        """Resolve one document, in this process."""
        result: Document = self._one(document, Resolution.documents)[0]
        return result

    def rewrite(self, document: Source) -> str:
        """The document's text, with its third-person pronouns replaced."""
        from rulecoref.formats.rewritten import rewritten_texts

        text: str = self._one(document, rewritten_texts)[0]
        return text

    def pipe(self, documents: Iterable[Source]) -> Iterator[Document]:
        """Resolve a stream of documents, in order and each with the pack of its language."""
        run = Run(self.engines)
        for batch in run.resolve(self._routed(run, documents), Resolution.documents):
            yield from batch

    def read(self, files: Files, input_format: str | None = None) -> Iterator[Document]:
        """Resolve the documents of some files, as a stream."""
        run = Run(self.engines)
        for batch in run.resolve(run.route(run.read(_paths(files), input_format)), Resolution.documents):
            yield from batch

    def write(
        self,
        files: Files,
        output: PathLike | None = None,
        to: str | None = None,
        input_format: str | None = None,
    ) -> int:
        """Resolve files into `output` or standard output. Returns how many documents were skipped."""
        paths, run = _paths(files), Run(self.engines)
        to = to or format_of(output or "") or "conllu"
        is_conllu = to == "conllu" == (input_format or format_of(output or ""))
        check_output(self.options.files, output)
        replaces_input = check_output(paths, output, keeps_input=is_conllu)
        items = run.read(paths, input_format)
        results = run.resolve(run.route(with_boms(items) if to == "rewritten" else items), writer_of(to))
        write_results(run, results, output, frame_of(to), replaces_input)
        return run.skipped

    def learn(self, documents: Iterable[Source]) -> Parameters:
        """Parameters learned from documents in memory, to give to `load` as `params`."""
        run = Run(self.engines)
        return run.learn(self._routed(run, documents))

    def _one(self, document: Source, write: tasks.Write) -> Any:
        run = Run(self.engines, replace(self.options, jobs=1, scheduler=None, keep_going=False))
        (result,) = run.resolve([self._item(document, 1)], write)
        return result

    def _routed(self, run: Run, documents: Iterable[Source]) -> Routed:
        if isinstance(documents, str | Mapping):
            raise UserError("expected many documents, not one. Put it in a list.")
        for number, document in enumerate(documents):
            try:
                engine, item = self._item(document, number + 1)
            except UserError as error:
                run.skip(f"document {number + 1}: {error}")
                continue
            item.number = number
            yield engine, item

    def _item(self, document: Source, number: int) -> tuple[Engine, Item]:
        if isinstance(document, str):
            return self.engines.of(None), Unparsed(str(number), text=document)
        if isinstance(document, Mapping):
            item = from_record({"id": number, **document}, "<input>", number)
            return self.engines.of(item.lang), item
        from rulecoref.parsers.parsing import convert, library_of

        library = library_of(document)
        if library is None:
            kind = type(document).__name__
            raise UserError(f"expected a string, a mapping, a Stanza Document or a spaCy Doc, not {kind}")
        if library == "stanza":
            engine = self.engines.of(document.lang)
        else:
            engine = self.engines.default or self.engines.of(document.lang_)
        return engine, convert(document, library, engine.pack.language, str(number))


def load(lang: PathLike | None = None, **options: Unpack[Keywords]) -> Resolver:
    """A resolver for a language code or a pack's folder. With neither, each document names its language."""
    return Resolver(lang, options_from(options))


def learn(
    files: Files,
    lang: PathLike | None = None,
    output: PathLike | None = None,
    input_format: str | None = None,
    **options: Unpack[Keywords],
) -> Parameters:
    """Learn parameters from files with no labels, and save them if `output` is given."""
    return learn_files(files, lang, output, input_format, options_from({**options, "learn": True}))[0]


def learn_files(
    files: Files, lang: PathLike | None, output: PathLike | None, input_format: str | None, options: Options
) -> tuple[Parameters, int]:
    """Also returns how many documents were skipped."""
    paths, run = _paths(files), Run(Engines(lang, options))
    if output is not None:
        check_output([*paths, *options.files], output)
        if not os.path.isdir(os.path.dirname(output) or "."):
            raise UserError(f"cannot write {output}: No such file or directory")
    parameters = run.learn(run.route(run.read(paths, input_format)))
    if output is not None:
        save_parameters(parameters, output)
    return parameters, run.skipped


def annotate(
    files: Files,
    lang: PathLike | None = None,
    output: PathLike | None = None,
    input_format: str | None = None,
    **options: Unpack[Keywords],
) -> int:
    """Parse files into CoNLL-U, in `output` or standard output. Returns how many documents were skipped."""
    from rulecoref.parsers.parsing import without_trees

    paths, run = _paths(files), Run(Engines(lang, options_from(options), resolves=False))
    check_output(paths, output)
    if format_of(output or "") not in (None, "conllu"):
        raise UserError(f"annotate writes CoNLL-U, so end the name of {output} with .conllu")
    items = without_trees(run.read(paths, input_format), run.skip)
    write_results(run, run.stream(run.route(items), tasks.annotated), output)
    return run.skipped


def _paths(files: Files) -> list[PathLike]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)
