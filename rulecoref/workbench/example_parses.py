"""The parses of a pack's examples, kept as CoNLL-U and found by their text."""

import re
from pathlib import Path

from rulecoref.document.corpus import SourceDocument
from rulecoref.errors import UserError
from rulecoref.formats.conllu_documents import read_documents
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.conllu_writer import write_trees
from rulecoref.formats.files import open_output
from rulecoref.models.batch import Batch
from rulecoref.packs.finding import BASE_PACK
from rulecoref.packs.pack import Pack
from rulecoref.parsers.interface import parser_named
from rulecoref.parsers.source import source_document

PARSES_FILE = "examples.conllu"
_DOCUMENT_COMMENT = re.compile(rb"^#[ \t]*(?i:newdoc|global\.|sent_id).*\n", re.MULTILINE)
_WORD_LINE = re.compile(rb"^\d", re.MULTILINE)


def squeezed(text: str) -> str:
    return "".join(text.split())


class Parses:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._sentences = _by_text(list(read_documents(path))) if path.exists() else {}

    def find(self, text: str) -> bytes | None:
        """The kept sentences that spell the text, the fewest if there is a choice."""
        text = squeezed(text)
        reached: dict[int, list[bytes]] = {len(text): []}
        for start in reversed(range(len(text))):
            for end in list(reached):
                if sentence := self._sentences.get(text[start:end]):
                    reached[start] = [sentence, *reached[end]]
                    break
        return b"".join(reached[0]) if 0 in reached else None

    def keep(self, parsed: bytes) -> None:
        """Add to the file. A sentence that is there may have been corrected, so it stays as it is."""
        found = _by_text([SourceDocument(parsed, "examples")])
        new = {text: sentence for text, sentence in found.items() if text not in self._sentences}
        earlier = self.path.read_bytes().rstrip(b"\r\n") if self.path.exists() else b""
        with open_output(self.path) as stream:
            stream.write((earlier + b"\n\n" if earlier else b"") + b"".join(new.values()))
        self._sentences |= new


def parse_texts(texts: list[str], pack: Pack, parser: str, language: str) -> bytes:
    """CoNLL-U with UD trees, whatever the parser's own are."""
    if language == BASE_PACK:
        raise UserError("their language is not known. Give it with --lang.")
    documents = list(map(source_document, parser_named(parser, language).parse_texts(texts)))
    return write_trees(Batch(pack, read_corpus(documents)).parsed)


def _by_text(documents: list[SourceDocument]) -> dict[str, bytes]:
    if not documents:
        return {}
    corpus = read_corpus(documents)
    texts = corpus.texts_of(corpus.sentence_starts[:-1], corpus.sentence_starts[1:] - 1)
    blocks = [
        _DOCUMENT_COMMENT.sub(b"", block.strip(b"\n")) + b"\n\n"
        for document in documents
        for block in re.split(rb"\n\s*\n", document.data)
        if _WORD_LINE.search(block)
    ]
    sentences: dict[str, bytes] = {}
    for text, block in zip(texts, blocks, strict=True):
        sentences.setdefault(squeezed(text), block)
    return sentences
