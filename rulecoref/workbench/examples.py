"""Read the marked texts under `examples:`, and test a rule on each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rulecoref.formats.corefud_entities import head_ranks
from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_PAIR
from rulecoref.rules.nodes import Node
from rulecoref.rules.source import Written, fault
from rulecoref.workbench.clauses import examine
from rulecoref.workbench.display import ZERO, Display, Span
from rulecoref.workbench.example_parses import PARSES_FILE

_PIECE = re.compile(rf"\\[\[\]]|\[\s*{ZERO}?\s*\]|.", re.DOTALL)


@dataclass
class Example:
    written: Written
    rule: str
    test: Node
    forward: bool
    should_hold: bool

    @property
    def parses_path(self) -> Path:
        return Path(self.written.path).with_name(PARSES_FILE)


class NoMention(Exception):
    """A bracket holds words that the pack does not take for a mention."""


def find_examples(names: Namespace) -> Iterator[Example]:
    for section in ("definitions", "relations", "constraints"):
        for name, entry in names.merged.get(section, {}).items():
            for verdict, texts in entry.get("examples", {}).items():
                is_constraint = section == "constraints"
                rule = names.required(entry, "never", name) if is_constraint else name
                test = names.test(rule, OF_PAIR) if is_constraint else names.named(name)
                assert test is not None
                for text in texts:
                    yield Example(text, str(name), test, entry.get("forward", False), verdict == "holds")


def unmarked(written: str) -> tuple[str, list[Span]]:
    """The text, and its two mentions as offsets that count no white space."""
    text, size = "", 0
    opened: list[tuple[int, int]] = []
    spans: list[Span] = []
    for piece in _PIECE.finditer(written):
        if piece[0] == "[":
            opened.append((size, piece.start()))
        elif piece[0] == "]":
            if not opened:
                raise fault(written, "this bracket closes nothing", piece.start())
            spans.append((opened.pop()[0], size))
        elif piece[0][0] == "[":
            spans.append((size, size))
        else:
            text += piece[0][-1]
            size += not piece[0].isspace()
    if opened:
        raise fault(written, "this bracket is never closed", opened[-1][1])
    if len(spans) != 2 or not size:
        raise fault(
            written, f"an example is a text with two mentions in [brackets], but this has {len(spans)}"
        )
    return " ".join(text.split()), spans


def failure(example: Example, display: Display, document: int) -> str | None:
    """What is wrong, if the rule does not do what the example says."""
    first, second = sorted(_marked(display, document, span) for span in unmarked(example.written)[1])
    if first == second:
        return f"both brackets mark one mention, [{display.text(first)}]"
    pairs = [(second, first), (first, second)][: 1 + example.forward]
    findings = [examine(display, example.test, anaphor=one, antecedent=other) for one, other in pairs]
    finding = max(findings, key=lambda finding: finding.nearness)
    if finding.holds == example.should_hold:
        return None
    anaphor, antecedent = map(display.text, pairs[findings.index(finding)])
    outcome = "should hold, but fails" if example.should_hold else "should fail, but holds"
    summary = f"{example.rule} {outcome} for the anaphor [{anaphor}] and the antecedent [{antecedent}]"
    return "\n    ".join([summary, *finding.lines])


def _marked(display: Display, document: int, span: Span) -> int:
    corpus, mentions = display.corpus, display.frame.mentions
    texts, offsets = corpus.layout
    visible = np.cumsum([0, *(not character.isspace() for character in texts[document])])
    words = np.arange(*corpus.document_starts[document : document + 2])
    starts, ends = visible[offsets[words]].T
    own = (display.frame.mention_document == document).nonzero()[0]
    if span[0] == span[1]:
        return _nearest_zero(display, own, words[min(ends.searchsorted(span[0], "right"), len(words) - 1)])
    inside = words[(starts < span[1]) & (ends > span[0]) & ~corpus.is_empty[words]]
    misfit = abs(mentions.first[own] - inside[0]) + abs(mentions.last[own] - inside[-1])
    if not misfit.all():
        return int(own[misfit.argmin()])
    # A word of a multi-word token, such as a clitic, may share its offsets with the others.
    for head in inside[head_ranks(corpus)[inside].argsort(kind="stable")]:
        if len(headed := (mentions.head[own] == head).nonzero()[0]):
            return int(own[headed[misfit[headed].argmin()]])
        if (offsets[inside] != offsets[head]).any():
            break
    found = ", ".join(f"[{display.text(mention)}]" for mention in own) or "none"
    marked = corpus.texts_of(inside[:1], inside[-1:])[0]
    raise NoMention(f"[{marked}] is not a mention. The mentions of this example are: {found}")


def _nearest_zero(display: Display, mentions: np.ndarray, word: int) -> int:
    corpus, heads = display.corpus, display.frame.mentions.head[mentions]
    zeros = (corpus.is_empty[heads] & (corpus.sentence[heads] == corpus.sentence[word])).nonzero()[0]
    if not len(zeros):
        raise NoMention(f"[{ZERO}] marks a zero, but neither the parse nor `enrich` gives its sentence one")
    return int(mentions[zeros[abs(heads[zeros] - word + 0.5).argmin()]])
