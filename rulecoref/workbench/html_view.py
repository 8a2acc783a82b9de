"""A document as HTML: its text in paragraphs, with the mentions marked."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

from rulecoref.workbench.display import ZERO, counted

COLOURS = 10
LONGEST_NAME = 40
PARAGRAPH_CHARACTERS = 1500
"""A longer paragraph is cut between sentences: a browser lays out only the paragraphs that are in sight."""
HELP = (
    '<p class="rc-help" hidden>Point at a mention to light its chain, and select it to see why it is linked.'
    "<br><span><kbd>←</kbd> <kbd>→</kbd> mentions</span> "
    "<span><kbd>↑</kbd> <kbd>↓</kbd> along the chain</span> "
    "<span><kbd>Enter</kbd> select</span> <span><kbd>A</kbd> follow the link</span> "
    "<span><kbd>Esc</kbd> close</span></p>\n"
)


@dataclass
class Mark:
    start: int
    end: int
    chain: int
    """From 1. Negative numbers group gold mentions that are in no chain of the system."""
    relation: str | None = None
    linked_to: int | None = None
    """A place in the view's marks, as is `missed`."""
    confidence: float | None = None
    is_wrong: bool = False
    missed: int | None = None
    """The mention that it should have been linked to."""


@dataclass
class View:
    id: str
    text: str
    marks: list[Mark]
    names: list[str]
    """One for each chain."""
    lang: str = ""
    descriptions: Mapping[str, str] = field(default_factory=dict)
    paragraph_starts: Sequence[int] = ()
    sentence_starts: Sequence[int] = ()
    remarks: Sequence[str] = ()


def document_html(view: View, stands_bare: bool = False) -> str:
    """`stands_bare` adds chain numbers and tooltips that show even if the style and script are stripped."""
    sizes = Counter(mark.chain for mark in view.marks if mark.chain > 0)
    facts = ", ".join([counted(len(sizes), "chain"), counted(sizes.total(), "mention"), *view.remarks])
    # Colours go round by size, so that the largest chains all differ.
    colours = {chain: f"rc-c{rank % COLOURS}" for rank, (chain, _) in enumerate(sizes.most_common())}
    chains = "".join(
        f'<button type="button" class="{colours[chain]}" data-chain="{chain}">'
        f"<b>{chain}</b> <bdi>{escape(_short(view.names[chain - 1]))}</bdi></button> "
        for chain, _ in sorted(sizes.most_common(COLOURS))
    )
    relations = "".join(
        f"<dt>{escape(name)}</dt><dd>{escape(view.descriptions[name])}</dd>"
        for name in sorted({mark.relation for mark in view.marks if mark.relation} & view.descriptions.keys())
    )
    return (
        f'<section class="rc-document">\n<h2><bdi>{escape(view.id)}</bdi> <small>{facts}</small></h2>\n'
        f'<div class="rc-chains" dir="{_direction(view.text)}">{chains}</div>\n'
        f'<div class="rc-text" lang="{escape(view.lang)}">\n'
        f"{_text_html(view, colours, stands_bare)}</div>\n<dl hidden>{relations}</dl>\n</section>\n"
    )


def _short(name: str) -> str:
    name = " ".join(name.split()) or ZERO
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _direction(text: str) -> str:
    """That of most letters. `dir="auto"` goes by the first, which may belong to a foreign name."""
    kinds = Counter(map(unicodedata.bidirectional, "" if text.isascii() else text[:300]))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"


def _paragraphs(view: View) -> Iterator[tuple[int, int]]:
    text = view.text

    def ends_of(pattern: str) -> list[int]:
        return [found.end() for found in re.finditer(pattern, text)]

    breaks = {*view.paragraph_starts, *ends_of(r"\n\s*\n")}
    sentences = view.sentence_starts or ends_of(r"[.!?؟।]\s+|[。\n]")
    start = 0
    for place in sorted({*breaks, *sentences}):
        if start < place < len(text) and (place in breaks or place - start > PARAGRAPH_CHARACTERS):
            yield start, place
            start = place
    yield start, len(text)


def _text_html(view: View, colours: Mapping[int, str], stands_bare: bool) -> str:
    """Elements must nest, so a mention that crosses another, or a paragraph's end, comes in pieces."""
    text, marks = view.text, view.marks
    starting: dict[int, list[int]] = defaultdict(list)
    for number, mark in sorted(
        enumerate(marks), key=lambda item: (item[1].start < item[1].end, -item[1].end)
    ):
        starting[mark.start].append(number)
    ending = Counter(mark.end for mark in marks if mark.start < mark.end)
    paragraph_ends = dict(_paragraphs(view))
    inside: list[int] = []
    pieces: list[str] = []
    tags: dict[int, tuple[int, bool]] = {}

    def begin(number: int, is_first: bool) -> None:
        inside.append(number)
        tags[number] = len(pieces), is_first
        pieces.append("")  # The start tag says whether this is the last piece, so it is written at the end.

    def finish(is_last: bool) -> int:
        number = inside.pop()
        place, is_first = tags.pop(number)
        colour = colours.get(marks[number].chain, "rc-unfound")
        pieces[place] = _start_tag(view, number, colour, is_first, is_last, stands_bare)
        pieces.append(f"<sub>{marks[number].chain}</sub></mark>" if stands_bare and is_last else "</mark>")
        return number

    written = 0
    for place in sorted({*starting, *ending, *paragraph_ends, len(text)}):
        words = escape(text[written:place], quote=False)
        pieces.append(words.rstrip() if place in paragraph_ends and not inside else words)
        written = place
        interrupted = []
        while inside and (ending[place] or place in paragraph_ends):
            if marks[inside[-1]].end == place:
                ending[place] -= 1
                finish(is_last=True)
            else:
                interrupted.append(finish(is_last=False))
        if place in paragraph_ends:
            direction = _direction(text[place : paragraph_ends[place]])
            pieces.append(("</p>\n" if place else "") + f'<p dir="{direction}">')
        for number in reversed(interrupted):
            begin(number, is_first=False)
        for number in starting.get(place, ()):
            begin(number, is_first=True)
            if marks[number].end == place:
                pieces.append(ZERO)
                finish(is_last=True)
    return "".join(pieces) + "</p>\n"


def _start_tag(view: View, number: int, colour: str, is_first: bool, is_last: bool, stands_bare: bool) -> str:
    mark = view.marks[number]
    before = view.text[max(mark.start - 1, 0) : mark.start]
    states = {
        " rc-zero": mark.start == mark.end,
        # Padding inside a word would part the letters of a joined script.
        " rc-joined": not is_first or (before.isalpha() and mark.start < mark.end),
        " rc-unfinished": not is_last,
        " rc-wrong": mark.is_wrong,
        " rc-missed": mark.missed is not None,
    }
    attributes: dict[str, object] = {
        "class": colour + "".join(name for name, holds in states.items() if holds),
        "data-mention": number,
        "data-chain": mark.chain,
    }
    if is_first:
        attributes["data-relation"] = mark.relation and escape(mark.relation)
        attributes["data-to"] = mark.linked_to
        attributes["data-confidence"] = None if mark.confidence is None else f"{mark.confidence:.2f}"
        attributes["data-missed"] = mark.missed
    if stands_bare and mark.linked_to is not None:
        other = view.marks[mark.linked_to]
        attributes["title"] = escape(f"{mark.relation}: {_short(view.text[other.start : other.end])}")
    return (
        "<mark" + "".join(f' {key}="{value}"' for key, value in attributes.items() if value is not None) + ">"
    )
