"""Read a file of any format that marks chains."""

from rulecoref.errors import UserError
from rulecoref.formats.conll2012 import read_conll2012
from rulecoref.formats.conllu_documents import read_documents
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.corefud_entities import read_entities
from rulecoref.formats.files import PathLike, Peeked, format_of
from rulecoref.formats.jsonlines import read_records, tokenized_document
from rulecoref.scoring.marked import MarkedDocument, from_corpus, from_tokenized
from rulecoref.scoring.offsets import from_offsets


def read_marked(path: PathLike, predicted: bool = False) -> list[MarkedDocument]:
    """`predicted` says that this is a system's file, where jsonlines may hold the gold chains too."""
    path = Peeked(path)
    # Keys and responses go by any name, so the first lines decide where they can.
    match path.seen_format() or format_of(path):
        case "conll2012":
            documents = [from_tokenized(document) for document in read_conll2012(path)]
        case "json" | "jsonlines":
            documents = []
            for record in read_records(path):
                if "chains" in record.fields:
                    documents.append(from_offsets(record))
                elif "clusters" in record.fields or "predicted_clusters" in record.fields:
                    documents.append(from_tokenized(tokenized_document(record, predicted)))
                else:
                    raise record.error(
                        'nothing to score: expected "clusters", "predicted_clusters" or "chains"'
                    )
        case _:
            sources = list(read_documents(path))
            corpus = read_corpus(sources, needs_trees=False) if sources else None
            documents = [] if corpus is None else from_corpus(corpus, read_entities(corpus))
    if not documents:
        raise UserError(f"{path}: the file has no documents")
    return documents
