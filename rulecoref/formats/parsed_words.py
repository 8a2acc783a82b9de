"""A parser's words: read as a corpus directly, and written as CoNLL-U only for a writer that needs it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, pairwise

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.document.corpus import TEXT_COLUMNS, Corpus, SourceDocument
from rulecoref.document.strings import Strings
from rulecoref.formats.conllu_lines import ConlluLines

_BYTES_OF_A_LINE = 70


@dataclass
class Words:
    """One document, with one tree a sentence, and no text that CoNLL-U cannot hold. Empty is missing."""

    name: str
    columns: list[list[str]]
    """Those of TEXT_COLUMNS."""
    heads: Array
    """Counted across the document. A root has -1."""
    misc: dict[str, dict[int, str]]
    """For each key, its value at the words that have one."""
    multiword: list[tuple[int, int, str, bool]]
    """The first word, last word and form of each token, and whether the next one is joined to it."""
    # A value for each sentence:
    sizes: list[int]
    starts_paragraph: list[bool]
    speakers: list[str]

    def __len__(self) -> int:
        """About that of its CoNLL-U."""
        return _BYTES_OF_A_LINE * len(self.heads)

    def __bytes__(self) -> bytes:
        if not self.sizes:
            return b""
        rows, shown = self._rows()
        slug = re.sub(r"[\s/]", "_", self.name)
        lines = [f"# newdoc id = {self.name}"]
        for number, (start, end) in enumerate(pairwise(accumulate(self.sizes, initial=0))):
            if self.starts_paragraph[number]:
                lines.append("# newpar")
            lines.append(f"# sent_id = {slug}-{number + 1}")
            if self.speakers[number]:
                lines.append(f"# speaker = {self.speakers[number]}")
            lines += [f"# text = {''.join(shown[start:end]).rstrip()}", *rows[start:end], ""]
        return ("\n".join(lines) + "\n").encode()

    def _rows(self) -> tuple[list[str], list[str]]:
        """The line or lines of each word, and its part of the sentence's text."""
        forms, *tags, deprels = ([value or "_" for value in column] for column in self.columns)
        numbers = np.concatenate([np.arange(1, size + 1) for size in self.sizes])
        ids = list(map(str, numbers.tolist()))
        heads = map(str, np.append(numbers, 0)[self.heads].tolist())
        joined = self.misc.get("SpaceAfter", {})
        shown = [form if word in joined else form + " " for word, form in enumerate(forms)]
        for first, last, form, is_joined in self.multiword:
            shown[first : last + 1] = [form if is_joined else form + " "] + [""] * (last - first)
            fields = f"{ids[first]}-{ids[last]}", form, *"_" * 7, "SpaceAfter=No" if is_joined else "_"
            ids[first] = "\t".join(fields) + f"\n{ids[first]}"
        misc = ["_"] * len(forms)
        for key, values in self.misc.items():
            for word, value in values.items():
                misc[word] = f"{key}={value}" if misc[word] == "_" else f"{misc[word]}|{key}={value}"
        columns = ids, forms, *tags, heads, deprels, ["_"] * len(forms), misc
        return list(map("\t".join, zip(*columns, strict=True))), shown


class ParsedSource:
    """The `Source` of a corpus whose documents all hold `Words`."""

    def __init__(self, documents: list[SourceDocument], words: list[Words]) -> None:
        self._documents, self._words = documents, words
        self.starts = list(accumulate([len(one.heads) for one in words], initial=0))

    @cached_property
    def lines(self) -> ConlluLines:
        return ConlluLines(self._documents)

    def misc(self, key: str) -> tuple[Array, list[str], Array]:
        rows: list[int] = []
        values: list[str] = []
        for start, words in zip(self.starts, self._words, strict=False):
            for name, found in words.misc.items():
                if name.lower() == key.lower():
                    rows += [start + word for word in found]
                    values += found.values()
        return np.array(rows, np.intp), values, np.arange(len(rows))

    def layout(self, corpus: Corpus) -> tuple[list[str], Array]:
        texts = [one.text for one in self._documents if one.text is not None]
        offsets = [one.offsets for one in self._documents if one.offsets is not None]
        if len(texts) == len(offsets) == len(self._documents):
            return texts, np.concatenate(offsets)
        return self.lines.layout(corpus)


def corpus_of_words(documents: list[SourceDocument], words: list[Words], strings: Strings) -> Corpus:
    source = ParsedSource(documents, words)
    texts: list[str] = []
    for parts in zip(*[one.columns for one in words], strict=True):
        texts += chain.from_iterable(parts)
    columns = dict(zip(TEXT_COLUMNS, strings.codes(texts).reshape(len(TEXT_COLUMNS), -1), strict=True))
    parent = np.concatenate([one.heads for one in words])
    for start, end in pairwise(source.starts[1:]):
        parent[start:end] += start * (parent[start:end] >= 0)
    sizes = [size for one in words for size in one.sizes]
    opens = [is_new or not place for one in words for place, is_new in enumerate(one.starts_paragraph)]
    return Corpus(
        strings=strings,
        documents=documents,
        genres=[None] * len(documents),
        source=source,
        columns=columns,
        parent=parent,
        is_empty=np.zeros(len(parent), bool),
        sentence=np.arange(len(sizes)).repeat(sizes),
        origin=np.arange(len(parent)),
        sentence_document=np.array([place for place, one in enumerate(words) for _ in one.sizes], np.intp),
        sentence_paragraph=np.array(list(accumulate(opens, initial=-1))[1:], np.intp),
        sentence_speaker=strings.codes([name for one in words for name in one.speakers]),
        sentence_addressee=strings.codes([""] * len(sizes)),
    )
