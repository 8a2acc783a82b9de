"""Turn the files that a user names into batches of documents."""

from collections.abc import Iterable, Iterator, Sequence

from rulecoref.document.corpus import SourceDocument
from rulecoref.formats.conllu_documents import read_documents
from rulecoref.formats.files import PathLike

BATCH_BYTES = 10_000_000


def read_inputs(paths: Sequence[PathLike]) -> Iterator[SourceDocument]:
    documents = (document for path in paths for document in read_documents(path))
    for number, document in enumerate(documents):
        document.number = number
        yield document


def in_batches(documents: Iterable[SourceDocument]) -> Iterator[list[SourceDocument]]:
    """The batches depend on the documents alone, so that results do not depend on `--jobs`."""
    batch: list[SourceDocument] = []
    size = 0
    for document in documents:
        if batch and (size + len(document.data) > BATCH_BYTES or document.parser != batch[0].parser):
            yield batch
            batch, size = [], 0
        batch.append(document)
        size += len(document.data)
    if batch:
        yield batch
