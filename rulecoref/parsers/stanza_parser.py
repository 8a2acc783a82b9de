"""Parse with Stanza, from models that are already on disk."""

import os
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate
from typing import Any

from rulecoref.errors import UserError
from rulecoref.packs.finding import BASE_PACK
from rulecoref.parsers.interface import Parse, Tokens

PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse", "ner")


class StanzaParser:
    def __init__(self, language: str, folder: str | None = None) -> None:
        self.language, self.folder = language, folder

    @cached_property
    def pipeline(self) -> Any:
        if self.language == BASE_PACK:
            raise UserError("Stanza needs to know the language. Give its code to --lang, in place of ud.")
        import stanza
        from stanza.resources import common

        folder = os.path.expanduser(self.folder or common.DEFAULT_MODEL_DIR)
        where = f", model_dir={folder!r}" if self.folder else ""
        missing = UserError(
            f"Stanza's models for {self.language} are not in {folder}. Get them with: "
            f'python -c "import stanza; stanza.download({self.language!r}{where})" '
            "Or parse with spaCy: add --parser spacy."
        )
        try:
            resources = common.get_language_resources(common.load_resources_json(folder), self.language)
            if not resources:
                raise missing
            default = resources.get("packages", {}).get("default", resources)
            names = [name for name in PROCESSORS if name in default]
            if "depparse" not in names:
                raise UserError(f"Stanza has no dependency parser for {self.language}. Give it as CoNLL-U.")
            return stanza.Pipeline(
                self.language, folder, processors=",".join(names), download_method=None, logging_level="ERROR"
            )
        except FileNotFoundError:
            raise missing from None

    def parse_texts(self, texts: Sequence[str]) -> list[Parse]:
        if not texts:
            return []
        with _one_thread():
            return list(map(self.convert, self.pipeline.bulk_process(texts)))

    def parse_tokens(self, documents: Sequence[Tokens]) -> list[Parse]:
        from stanza import Document

        def words(tokens: list[str]) -> list[dict[str, Any]]:
            return [{"id": number, "text": token} for number, token in enumerate(tokens, 1)]

        if not documents:
            return []
        with _one_thread():
            split = [self._split(given[0]) if len(given) == 1 else given for given in documents]
            unparsed = [Document(list(map(words, sentences))) for sentences in split]
            return list(map(self.convert, self.pipeline(unparsed, processors=PROCESSORS[2:])))

    def _split(self, tokens: list[str]) -> Tokens:
        """Sentences start where the tokenizer starts them, or else at the next given token."""
        places = list(accumulate((len(token) + 1 for token in tokens), initial=0))
        found = self.pipeline.processors["tokenize"].process(" ".join(tokens)).sentences
        starts = sorted({0, len(tokens), *(bisect_left(places, one.tokens[0].start_char) for one in found)})
        return [tokens[start:end] for start, end in zip(starts, starts[1:], strict=False)]

    def convert(self, parsed: Any) -> Parse:
        words = [word for sentence in parsed.sentences for word in sentence.words]
        if any(word.head is None for word in words) or (not words and (parsed.text or "").strip()):
            raise UserError("this Stanza document has no trees. Add depparse to the pipeline's processors.")
        tokens = [token for sentence in parsed.sentences for token in sentence.tokens]
        text, spans = _layout(parsed.text, tokens)
        starts = list(accumulate((len(sentence.words) for sentence in parsed.sentences), initial=0))[:-1]
        places = [pair for pair in zip(starts, parsed.sentences, strict=True) for _ in pair[1].words]
        firsts = accumulate((len(token.words) for token in tokens), initial=0)
        return Parse(
            forms=[word.text for word in words],
            lemmas=[word.lemma or "" for word in words],
            upos=[word.upos or "" for word in words],
            xpos=[word.xpos or "" for word in words],
            feats=[word.feats or "" for word in words],
            heads=[
                start + word.head - 1 if word.head else -1
                for word, (start, _) in zip(words, places, strict=True)
            ],
            deprels=[word.deprel or "" for word in words],
            sentence_starts=starts,
            text=text,
            offsets=[span for token, span in zip(tokens, spans, strict=True) for _ in token.words],
            ner=[token.ner or "" for token in tokens for _ in token.words],
            multiword=[
                (first, first + len(token.words) - 1, token.text)
                for token, first in zip(tokens, firsts, strict=False)
                if len(token.words) > 1
            ],
            speakers=[getattr(sentence, "speaker", None) or "" for _, sentence in places],
        )


def _layout(text: str | None, tokens: list[Any]) -> tuple[str, list[tuple[int, int]]]:
    """A document that was read from CoNLL-U has no text, or no offsets, so both are rebuilt."""
    if isinstance(text, str) and all(token.start_char is not None for token in tokens):
        return text, [(token.start_char, token.end_char) for token in tokens]
    pieces = [token.text + token.spaces_after for token in tokens]
    starts = accumulate(map(len, pieces), initial=0)
    spans = [(start, start + len(token.text)) for token, start in zip(tokens, starts, strict=False)]
    return "".join(pieces).rstrip(), spans


@contextmanager
def _one_thread() -> Iterator[None]:
    """PyTorch's sums depend on the number of threads, and the trees must not depend on `--jobs`."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
