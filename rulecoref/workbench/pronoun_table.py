"""Draft a pronoun table from the features that a treebank gives each form."""

import math
from collections import Counter, defaultdict
from os.path import commonprefix
from typing import NamedTuple

import numpy as np

from rulecoref.workbench.survey import Survey

_MISSING = "_"
_LEAST_SHARE = 0.1
_FORM = ("mention.head.lower", "mention.head.upos")
# How often a sentence with "my" also has "I" or "me", and the log odds that a shared letter adds.
_COMPANY = 0.4
_LETTER_ODDS = 1.5
_THIRD = "3"
_FEWEST_OWNERS = 10
_OWNERS_AGREE = 0.8

Reading = tuple[tuple[str, str], ...]
"""The properties that have a value, with it."""


class Row(NamedTuple):
    form: str
    when: str
    reading: Reading
    count_in_treebank: int
    is_guess: bool = False


class PronounTable:
    def __init__(self, survey: Survey, told_by: dict[str, str]) -> None:
        self._survey, self._told_by = survey, told_by
        self._agreement = survey.names.program.agreement
        properties = [f"mention.{name}" for name in told_by]
        uses = survey.tally(["word is table_word"], "word.lower", "word.upos")
        tags = Counter(form for form, _ in uses)
        unknown = survey.tally(["mention is table_mention", "mention is unknown_owner"], *_FORM)
        readings: dict[str, dict[str, Counter[Reading]]] = defaultdict(lambda: defaultdict(Counter))
        for (form, tag, *values), count in survey.tally(
            ["mention is table_mention"], *_FORM, *properties
        ).items():
            if form != _MISSING and (reading := self._reading(values)):
                readings[form][tag][reading] += count
        self.rows: list[Row] = []
        guessed = []
        for form, of_tag in sorted(readings.items()):
            of_tag = {tag: counts for tag, counts in of_tag.items() if counts.total() * 2 >= uses[form, tag]}
            # One row will do, unless the form is also another word, as an article may be.
            is_one_word = tags[form] == len(of_tag) and len({_commonest(one) for one in of_tag.values()}) == 1
            for tag, counts in sorted(of_tag.items(), key=lambda item: -item[1].total()):
                when = [] if is_one_word or not tag.isalpha() else [f'word.upos == "{tag}"']
                if unknown[form, tag] == counts.total():
                    guessed.append(Row(form, " and ".join(when), _commonest(counts), counts.total()))
                else:
                    self.rows += self._rows(form, when, counts)
                if is_one_word:
                    break
        self.rows += self._with_owners(guessed)
        listed = {row.form for row in self.rows}
        others = survey.tally(["mention is other_pronoun or mention is unknown_owner"], _FORM[0])
        self.unlisted = [form for (form,), _ in others.most_common() if form not in listed]

    def _reading(self, values: list[str]) -> Reading:
        valid = self._survey.names.properties
        return tuple(
            (name, value)
            for name, value in zip(self._told_by, values, strict=True)
            if set(value.split(",")) <= set(valid[name])
        )

    def _rows(self, form: str, when: list[str], counts: Counter[Reading]) -> list[Row]:
        """A row for each reading that is not rare. Where there are several, FEATS go on choosing."""
        values = {name: self._values(name, counts) for name in self._told_by}
        name = next((name for name in values if len(values[name]) > 1), None)
        if name is None:
            reading = self._reading([found[0] for found in values.values()])
            return [Row(form, " and ".join(when), reading, counts.total())] if reading else []
        # FEATS may describe the thing owned, so they cannot choose between owners.
        is_told = name not in self._agreement or values["possessive"] == [_MISSING]
        rows = []
        for value in values[name]:
            own = Counter(
                {one: count for one, count in counts.items() if dict(one).get(name, _MISSING) == value}
            )
            rows += self._rows(form, when + [self._test(name, value)] * is_told, own)
        return rows

    def _values(self, name: str, counts: Counter[Reading]) -> list[str]:
        """The values that a property has, commonest first. Rare ones are taken for errors."""
        found: Counter[str] = Counter()
        for reading, count in counts.items():
            found[dict(reading).get(name, _MISSING)] += count
        least = _LEAST_SHARE * counts.total()
        if name not in self._agreement:
            least *= 3
        elif found[_MISSING] * 2 > counts.total():
            return [_MISSING]
        else:
            del found[_MISSING]  # Such uses are only less well marked.
        return [
            value
            for place, (value, count) in enumerate(found.most_common())
            if not place or count >= max(2, least)
        ]

    def _test(self, name: str, value: str) -> str:
        feature = f"word.{self._told_by[name]}"
        if value == _MISSING:
            return f"{feature} is missing"
        return f'{feature} {"agrees with" if name in self._agreement else "=="} "{value.partition(",")[0]}"'

    def _with_owners(self, possessives: list[Row]) -> list[Row]:
        """A possessive follows the pronoun that it is built on, or else the company that it keeps."""
        company = _Company(self._survey)
        stems = [row for row in self.rows if "reflexive" not in dict(row.reading)]
        numbers: dict[str, Counter[str]] = defaultdict(Counter)
        tests = ["mention is unknown_owner", "mention.likely_owner.number is not missing"]
        for (form, number), count in self._survey.tally(
            tests, _FORM[0], "mention.likely_owner.number"
        ).items():
            numbers[form[:1]][number] += count
        rows = []
        for row in possessives:
            built_on = [
                one
                for one in stems
                if one.form == row.form or (len(one.form) > 2 and row.form.startswith(one.form))
            ]
            stem = max(built_on, key=lambda one: (len(one.form), one.count_in_treebank), default=None)
            owner = stem.reading if stem else company.likeliest(row.form)
            if owner is None:
                continue
            if dict(owner).get("person", _THIRD) == _THIRD:
                owner = _third_person(owner, numbers[row.form[:1]])
            merged = dict(owner) | dict(row.reading)
            reading = self._reading([merged.get(name, _MISSING) for name in self._told_by])
            rows.append(row._replace(reading=reading, is_guess=True))
        return rows


def _commonest(counts: Counter[Reading]) -> Reading:
    return counts.most_common(1)[0][0]


def _third_person(guess: Reading, numbers: Counter[str]) -> Reading:
    """Hold a guess against the grammatical numbers of the likely owners, where there are enough of them."""
    third = (("person", _THIRD),)
    if numbers.total() < _FEWEST_OWNERS:
        return guess or third
    number, count = numbers.most_common(1)[0]
    if count < _OWNERS_AGREE * numbers.total():
        return third
    return guess if ("number", number) in guess else (*third, ("number", number))


class _Company:
    """The sentences in which each party to the speech is mentioned, and those of each possessive.

    Possessives that start with the same two letters are taken for forms of one word.
    """

    def __init__(self, survey: Survey) -> None:
        self._of_party: dict[Reading, set[tuple[int, int]]] = defaultdict(set)
        self._of_form: dict[str, set[tuple[int, int]]] = defaultdict(set)
        self._forms: dict[Reading, set[str]] = defaultdict(set)
        self._sentences = 0
        for number, frame in enumerate(survey.frames):
            heads, strings = frame.mentions.head, frame.strings
            forms = strings.decode(frame.word_field("word.lower", heads))
            person, count = (strings.decode(frame.named(f".{name}")) for name in ("person", "number"))
            sentences = frame.corpus.sentence[heads].tolist()
            for row in frame.named("is known_party").nonzero()[0].tolist():
                if (
                    person[row] in survey.names.properties["person"]
                    and count[row] in survey.names.properties["number"]
                ):
                    party = (("person", person[row]), ("number", count[row]))
                    self._of_party[party].add((number, sentences[row]))
                    self._forms[party].add(forms[row])
            for row in frame.named("is unknown_owner").nonzero()[0].tolist():
                self._of_form[forms[row][:2]].add((number, sentences[row]))
            self._sentences += len(np.unique(frame.corpus.sentence[heads[frame.named("is personal")]]))

    def likeliest(self, form: str) -> Reading | None:
        """No properties if it is none of the parties', and None if that is too close to call."""
        own = self._of_form[form[:2]]
        odds: dict[Reading, float] = {(): -math.inf}
        for party, sentences in sorted(self._of_party.items()):
            chance = (len(sentences) + 0.5) / (max(self._sentences, len(sentences)) + 1)
            expected = chance + (1 - chance) * _COMPANY
            together = len(own & sentences)
            letters = max(len(commonprefix([form, other])) for other in self._forms[party])
            odds[party] = (
                together * math.log(expected / chance)
                + (len(own) - together) * math.log(1 - _COMPANY)
                + _LETTER_ODDS * (min(letters, 2) or -1)
            )
        best = max(odds, key=odds.__getitem__)
        return best if odds[best] > 0 else () if odds[best] < -_LETTER_ODDS else None
