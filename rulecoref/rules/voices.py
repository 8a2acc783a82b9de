"""Who speaks each mention, and to whom: from comments, the pack's rules and the taking of turns."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from rulecoref.document.arrays import Array, distinct, expand, number_distinct

if TYPE_CHECKING:
    from rulecoref.rules.frame import Frame

# Quotations further apart than this do not take turns.
MAX_SENTENCES_BETWEEN_TURNS = 3
# Up to this far apart, they are still likely to have the same two parties.
MAX_SENTENCES_WITHIN_SCENE = 12
# A commented speaker with this share of sentences in quotations is a character, and not the narrator.
QUOTED_SHARE_OF_CHARACTER = 0.8


class Voices(NamedTuple):
    """Speakers and addressees are mentions, or else voices, which are numbered after the spans."""

    speaker: Array
    addressee: Array
    labels: Array
    """The name that comments give each voice, if any."""


@dataclass
class _Turn:
    quotes: list[int]
    answers: bool
    """Whether it follows the turn before closely enough to be a reply."""
    who: int = -1
    whom: int = -1


def find_voices(frame: "Frame") -> Voices:
    corpus, count = frame.corpus, len(frame.mentions)
    sentences = len(corpus.sentence_document)
    # The voice with no label is the narrator. Each voice has an audience, for when none is named.
    labels = np.concatenate([corpus.sentence_speaker, corpus.sentence_addressee, np.full(sentences, -1)])
    numbers, firsts = number_distinct(np.concatenate([corpus.sentence_document] * 3), labels)
    speaking, addressed, narrator = (frame.span_count + numbers).reshape(3, sentences)
    listening = np.where(corpus.sentence_addressee >= 0, addressed, speaking + len(firsts))
    rows = np.arange(frame.span_count)
    sentence = corpus.sentence[frame.mention_field("mention.head", rows)]
    speaker, addressee = speaking[sentence], listening[sentence]

    quote_of = frame.mention_field("mention.quote", rows)
    quotes = rows[count:]
    quotes = quotes[frame.evaluate(frame.program.quotations["when"], quote=quotes)]
    unknown = frame.span_count + 2 * len(firsts)
    if len(quotes):
        is_nested = quote_of[quotes] >= 0
        of_character = _spoken_by_character(frame, quotes, speaking - frame.span_count)[sentence]
        is_open = is_nested | ~of_character[quotes]
        speakers, addressees = np.array(_attribute(frame, quotes, is_nested, unknown))
        speaker[quotes[is_open]], addressee[quotes[is_open]] = speakers[is_open], addressees[is_open]
        narrated = of_character[:count].nonzero()[0]
        speaker[narrated] = narrator[sentence[narrated]]
        addressee[narrated] = speaker[narrated] + len(firsts)
        quoted = (quote_of[:count] >= 0).nonzero()[0]
        speaker[quoted], addressee[quoted] = speaker[quote_of[quoted]], addressee[quote_of[quoted]]
    return Voices(speaker, addressee, np.append(labels[firsts], np.full(len(firsts) + 2 * len(quotes), -1)))


def _sentences(frame: "Frame", quotes: Array) -> tuple[Array, Array]:
    """The first and last sentence of each quotation."""
    spans, places = frame.quotations.spans, quotes - len(frame.mentions)
    return frame.corpus.sentence[spans.first[places]], frame.corpus.sentence[spans.last[places]]


def _spoken_by_character(frame: "Frame", quotes: Array, voice: Array) -> Array:
    """For each sentence, whether its comments are about its quotation, as in an annotated story."""
    opens, closes = _sentences(frame, quotes)
    is_quoted = np.zeros(len(voice))
    is_quoted[expand(opens, closes - opens + 1)[1]] = 1
    share = np.bincount(voice, is_quoted)[voice] / np.bincount(voice)[voice]
    is_labelled, document = frame.corpus.sentence_speaker >= 0, frame.corpus.sentence_document
    has_narrator = np.bincount(document, ~is_labelled)[document] > 0
    found: Array = is_labelled & has_narrator & (share >= QUOTED_SHARE_OF_CHARACTER)
    return found


def _attribute(frame: "Frame", quotes: Array, is_nested: Array, unknown: int) -> tuple[list[int], list[int]]:
    rules = frame.program.quotations
    given = [frame.evaluate(rules[role], quote=quotes) for role in ("speaker", "addressee")]
    people = distinct(np.concatenate(given))
    people = people[people >= 0]
    heads = frame.word_field("word.lower", frame.mention_field("mention.head", people))
    word_for = dict(zip(people.tolist(), heads.tolist(), strict=True))
    speakers, addressees = (role.tolist() for role in given)

    def first_given(parties: list[int], turn: _Turn) -> int:
        return next((parties[quote] for quote in turn.quotes if parties[quote] >= 0), -1)

    for scene in _scenes(frame, quotes, is_nested, speakers, word_for):
        for turn in scene:
            turn.who, turn.whom = first_given(speakers, turn), first_given(addressees, turn)
        _find_speakers(scene, word_for, unknown)
        _find_addressees(scene, word_for, unknown)
        for turn in scene:
            for quote in turn.quotes:
                speakers[quote] = speakers[quote] if speakers[quote] >= 0 else turn.who
                addressees[quote] = addressees[quote] if addressees[quote] >= 0 else turn.whom
    return speakers, addressees


def _differ(one: int, other: int, word_for: dict[int, int]) -> bool:
    """Two parties are taken for one if their mentions have the same head."""
    return one != other and word_for.get(one, -1) != word_for.get(other, -2)


def _find_speakers(scene: list[_Turn], word_for: dict[int, int], unknown: int) -> None:
    """Two parties alternate: from those named earlier, then from those named later, then with no names."""
    for place, turn in enumerate(scene):
        if turn.who < 0 and turn.answers:
            last = scene[place - 1]
            earlier = [one.who for one in scene[max(place - 4, 0) : place - 1]][::-1]
            if last.who < 0:
                earlier = earlier[: last.answers]
            options = [last.whom, *earlier]
            turn.who = next((one for one in options if one >= 0 and _differ(one, last.who, word_for)), -1)
    for place in reversed(range(len(scene) - 1)):
        turn, reply = scene[place], scene[place + 1]
        if turn.who < 0 and reply.answers:
            options = [one.who for one in scene[place + 2 : place + 3] if one.answers] + [reply.whom]
            turn.who = next((one for one in options if one >= 0 and _differ(one, reply.who, word_for)), -1)
    for place, turn in enumerate(scene):
        if turn.who < 0:
            goes_on = turn.answers and scene[place - 1].answers and scene[place - 2].who >= unknown
            turn.who = scene[place - 2].who if goes_on else unknown + 2 * turn.quotes[0]


def _find_addressees(scene: list[_Turn], word_for: dict[int, int], unknown: int) -> None:
    """A reply is to the last other speaker, and an opening to the next."""
    for place, turn in enumerate(scene):
        if turn.whom < 0:
            before, after = scene[max(place - 3, 0) : place][::-1], scene[place + 1 : place + 3]
            is_opening = not turn.answers and after and after[0].answers
            others = (one.who for one in (after + before if is_opening else before + after))
            turn.whom = next(
                (one for one in others if _differ(one, turn.who, word_for)), unknown + 2 * turn.quotes[0] + 1
            )


def _scenes(
    frame: "Frame", quotes: Array, is_nested: Array, speakers: list[int], word_for: dict[int, int]
) -> list[list[_Turn]]:
    """Group quotations into turns, and turns into scenes. A nested quotation is a scene of its own."""
    corpus, found, places = frame.corpus, frame.quotations, quotes - len(frame.mentions)
    opens, closes = _sentences(frame, quotes)
    paragraph, document = corpus.sentence_paragraph[opens].tolist(), corpus.sentence_document[opens].tolist()
    scenes: list[list[_Turn]] = []
    last = -1
    for quote in (~is_nested).nonzero()[0].tolist():
        gap = opens[quote] - closes[last]
        if last < 0 or document[last] != document[quote] or gap > MAX_SENTENCES_WITHIN_SCENE:
            scenes.append([_Turn([quote], False)])
        else:
            pair, is_near = (speakers[quote], speakers[last]), bool(gap <= MAX_SENTENCES_BETWEEN_TURNS)
            is_new_speaker = min(pair) >= 0 and _differ(*pair, word_for)
            is_adjacent = found.spans.first[places[quote]] == found.spans.last[places[last]] + 1
            is_same_turn = paragraph[last] == paragraph[quote] and not is_new_speaker and not is_adjacent
            if is_near and (is_same_turn or found.continues[places[quote]]):
                scenes[-1][-1].quotes.append(quote)
            else:
                scenes[-1].append(_Turn([quote], is_near))
        last = quote
    return scenes + [[_Turn([quote], False)] for quote in is_nested.nonzero()[0].tolist()]
