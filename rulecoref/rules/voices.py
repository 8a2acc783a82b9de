"""Who speaks each mention, and to whom: from comments, the pack's rules and the taking of turns."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from rulecoref.document.arrays import Array, number_distinct

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

# Quotations further apart than this are not turns of one dialogue.
MAX_SENTENCES_BETWEEN_TURNS = 3


class Voices(NamedTuple):
    """Speakers and addressees are mentions, or else voices, which are numbered after the spans."""

    speaker: Array
    addressee: Array
    labels: Array
    """The name that comments give each voice, if any."""


def find_voices(frame: "Frame") -> Voices:
    corpus, count = frame.corpus, len(frame.mentions)
    sentences = len(corpus.sentence_document)
    labels = np.concatenate([corpus.sentence_speaker, corpus.sentence_addressee])
    numbers, firsts = number_distinct(np.tile(corpus.sentence_document, 2), labels)
    # The voice with no label is the narrator. Each voice has an audience, for when none is named.
    narrating = frame.span_count + numbers[:sentences]
    listening = np.where(
        labels[sentences:] >= 0, frame.span_count + numbers[sentences:], narrating + len(firsts)
    )
    rows = np.arange(frame.span_count)
    sentence = corpus.sentence[frame.mention_field("mention.head", rows)]
    speaker, addressee = narrating[sentence], listening[sentence]

    quote_of = frame.mention_field("mention.quote", rows)
    quotes = rows[count:]
    quotes = quotes[frame.evaluate(frame.program.quotations["when"], quote=quotes)]
    if len(quotes):
        unknown = frame.span_count + 2 * len(firsts)
        speaker[quotes], addressee[quotes] = _attribute(frame, quotes, quote_of[quotes] >= 0, unknown)
        quoted = (quote_of[:count] >= 0).nonzero()[0]
        speaker[quoted], addressee[quoted] = speaker[quote_of[quoted]], addressee[quote_of[quoted]]
    return Voices(speaker, addressee, np.append(labels[firsts], np.full(len(firsts) + 2 * len(quotes), -1)))


def _attribute(frame: "Frame", quotes: Array, is_nested: Array, unknown: int) -> tuple[list[int], list[int]]:
    rules = frame.program.quotations
    speakers = frame.evaluate(rules["speaker"], quote=quotes).tolist()
    addressees = frame.evaluate(rules["addressee"], quote=quotes).tolist()
    turns, follows = _turns(frame, quotes, is_nested, speakers)

    def first_given(people: list[int], turn: list[int]) -> int:
        return next((people[quote] for quote in turn if people[quote] >= 0), -1)

    who = [first_given(speakers, turn) for turn in turns]
    whom = [first_given(addressees, turn) for turn in turns]
    follows.append(False)
    for turn in reversed(range(len(turns) - 2)):
        opens_dialogue = not (follows[turn] and follows[turn - 1])
        if who[turn] < 0 and opens_dialogue and follows[turn + 1] and follows[turn + 2]:
            who[turn] = who[turn + 2]
    for turn in range(len(turns)):
        if who[turn] < 0 and follows[turn]:
            who[turn] = who[turn - 2] if follows[turn - 1] else whom[turn - 1]
        if who[turn] < 0:
            who[turn] = unknown + 2 * turn
    for turn, members in enumerate(turns):
        if whom[turn] < 0:
            other = who[turn - 1] if follows[turn] else who[turn + 1] if follows[turn + 1] else who[turn]
            whom[turn] = other if other != who[turn] else unknown + 2 * turn + 1
        for quote in members:
            speakers[quote] = speakers[quote] if speakers[quote] >= 0 else who[turn]
            addressees[quote] = addressees[quote] if addressees[quote] >= 0 else whom[turn]
    return speakers, addressees


def _turns(
    frame: "Frame", quotes: Array, is_nested: Array, speakers: list[int]
) -> tuple[list[list[int]], list[bool]]:
    """Group quotations into turns, and say whether each turn answers the one before it."""
    corpus, found = frame.corpus, frame.quotations
    places = quotes - len(frame.mentions)
    opens, closes = corpus.sentence[found.spans.first[places]], corpus.sentence[found.spans.last[places]]
    paragraph, document = corpus.sentence_paragraph[opens].tolist(), corpus.sentence_document[opens].tolist()
    turns: list[list[int]] = []
    follows: list[bool] = []
    for quote in (~is_nested).nonzero()[0].tolist():
        last = turns[-1][-1] if turns else quote
        gap = opens[quote] - closes[last]
        is_near = last != quote and document[last] == document[quote] and gap <= MAX_SENTENCES_BETWEEN_TURNS
        is_new_speaker = speakers[quote] >= 0 and speakers[last] >= 0 and speakers[quote] != speakers[last]
        is_same_turn = paragraph[last] == paragraph[quote] and not is_new_speaker
        if is_near and (is_same_turn or found.continues[places[quote]]):
            turns[-1].append(quote)
        else:
            turns.append([quote])
            follows.append(is_near)
    nested = is_nested.nonzero()[0].tolist()
    return turns + [[quote] for quote in nested], follows + [False] * len(nested)
