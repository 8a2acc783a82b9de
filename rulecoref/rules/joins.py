"""Run planned joins, giving the pairs of mentions for which a rule holds."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rulecoref.document.arrays import (
    NO_ROWS,
    Array,
    Lists,
    TooManyItems,
    distinct,
    expand,
    filled,
    number_distinct,
)
from rulecoref.errors import UserError
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import ANAPHOR, ANTECEDENT, Node
from rulecoref.rules.planner import Branch, Side, plan, unplanned
from rulecoref.rules.steps import step_of
from rulecoref.rules.values import has_any, identities, is_present

FEW_MENTIONS = 80
"""Trying all their pairs beats any join."""
ENTITIES_LOOKED_AT = 24
"""Linking looks this far into a group. More antecedents always form groups, so batches change no link."""
MAX_PAIRS_TESTED = 300_000_000
MAX_PAIRS_KEPT = 30_000_000
_PAIRS_AT_ONCE = 100_000
_FEWEST_PAIRS_AT_ONCE = 5_000
_LONGEST_INDEXED_TEXT = 100
_KEY_BITS = (1 << 17) - 1
_PAST_ALL_PAIRS = np.array([np.iinfo(np.intp).max])

Pairs = tuple[Array, Array]
NO_PAIRS: Pairs = (NO_ROWS, NO_ROWS)


class Groups(NamedTuple):
    """Mentions of one document that are alike in all that a rule reads form a group."""

    of_mention: Array
    """Each mention's group, or -1."""
    partners: Lists
    """For each group of anaphors, its groups of antecedents, in ascending order."""

    def holds(self, anaphors: Array, antecedents: Array) -> Array:
        owners, partners = self.partners.flatten()
        wanted = self.of_mention[anaphors] << 32 | self.of_mention[antecedents]
        held = np.append(owners << 32 | partners, _PAST_ALL_PAIRS)
        return held[held.searchsorted(wanted)] == wanted

    def runs(self) -> tuple[Array, Lists]:
        """Each anaphor once for each of its partners, with that group's earlier members in order."""
        members = (self.of_mention >= 0).nonzero()[0]
        ordered = np.sort(self.of_mention[members] << 32 | members)
        owners, partners = self.partners.take(self.of_mention[members]).flatten()
        anaphors, starts = members[owners], ordered.searchsorted(partners << 32)
        ends = ordered.searchsorted(partners << 32 | anaphors)
        return anaphors, Lists(starts, ends - starts, ordered & 0xFFFFFFFF)


class Related(NamedTuple):
    """The pairs of a rule: some listed, and the rest as groups. No pair is in both."""

    anaphors: Array
    antecedents: Array
    groups: Groups | None = None

    @property
    def has_pairs(self) -> bool:
        return len(self.anaphors) > 0 or self.groups is not None

    def pairs(self) -> Pairs:
        """Every pair, in order. Groups can hold very many, so the models do not call this."""
        if self.groups is None:
            return self.anaphors, self.antecedents
        anaphors, runs = self.groups.runs()
        places, antecedents = runs.flatten()
        return unite([self[:2], (anaphors[places], antecedents)])


def unite(parts: list[Pairs]) -> Pairs:
    """The distinct pairs, ordered by their first and then their second."""
    keys = distinct(np.concatenate([NO_ROWS, *(first << 32 | second for first, second in parts)]))
    return keys >> 32, keys & 0xFFFFFFFF


def has_few_mentions(frame: Frame) -> bool:
    return len(frame.mentions.head) <= FEW_MENTIONS


def try_all_pairs(frame: Frame, test: Node, forward: bool = False) -> Pairs:
    scope = frame.all_pairs
    try:
        rows = scope.select(step_of(frame.program, unplanned(test, forward)))
    except TooManyItems:
        return list_pairs(frame, plan(test), forward)
    return (scope.bindings[ANAPHOR][rows], scope.bindings[ANTECEDENT][rows]) if len(rows) else NO_PAIRS


def relate(frame: Frame, test: Node, forward: bool = False) -> Related:
    if has_few_mentions(frame):
        anaphors, antecedents = try_all_pairs(frame, test, forward)
        if len(anaphors) <= ENTITIES_LOOKED_AT or np.bincount(anaphors).max() <= ENTITIES_LOOKED_AT:
            return Related(anaphors, antecedents)
    branches = plan(test)
    listed = list_pairs(frame, [branch for branch in branches if forward or branch.is_local], forward)
    groups = group_pairs(frame, [branch for branch in branches if not (forward or branch.is_local)])
    if groups is not None and len(listed[0]):
        is_new = ~groups.holds(*listed)
        listed = listed[0][is_new], listed[1][is_new]
    return Related(*listed, groups)


def sides(frame: Frame, branch: Branch) -> Pairs:
    """The mentions that pass a branch's filters, as anaphors and as antecedents."""
    anaphors = frame.select_mentions(branch.filters[0])
    antecedents = frame.select_mentions(branch.filters[1]) if len(anaphors) else NO_ROWS
    return (anaphors, antecedents) if len(antecedents) else NO_PAIRS


def list_pairs(frame: Frame, branches: list[Branch], forward: bool = False) -> Pairs:
    parts = []
    for branch in branches:
        anaphors, antecedents = sides(frame, branch)
        if len(anaphors):
            low, high = reach(frame, anaphors, branch.windows)
            found = join(frame, branch, anaphors, antecedents, low, high if forward else anaphors)
            is_pair = found[0] != found[1]
            parts.append((found[0][is_pair], found[1][is_pair]))
    return unite(parts) if parts else NO_PAIRS


def group_pairs(frame: Frame, branches: list[Branch]) -> Groups | None:
    count = len(frame.mentions)
    live = [(branch, found) for branch in branches if len((found := sides(frame, branch))[0])]
    if not live:
        return None
    passes = [has_any(rows, count) for _, found in live for rows in found]
    members = np.logical_or.reduce(passes).nonzero()[0]
    terms = {term.key: term for branch, _ in live for term in branch.terms}
    columns = [identities(frame.of_mentions(term, members)) for term in terms.values()]
    numbers, firsts = number_distinct(
        frame.mention_document[members], *(mask[members] for mask in passes), *columns
    )
    group_of = filled(count, -1)
    group_of[members] = numbers
    is_first = has_any(members[firsts], count)
    parts = []
    for branch, (anaphors, antecedents) in live:
        anaphors, antecedents = anaphors[is_first[anaphors]], antecedents[is_first[antecedents]]
        found = join(frame, branch, anaphors, antecedents, *reach(frame, anaphors, {}))
        parts.append((group_of[found[0]], group_of[found[1]]))
    return Groups(group_of, Lists.collect(*unite(parts), len(firsts)))


def reach(frame: Frame, anaphors: Array, windows: dict[str, int]) -> Pairs:
    """The range of mentions around each anaphor that lies in its document and in the windows."""
    if "mention bounds" not in frame.columns:
        corpus, heads = frame.corpus, frame.mentions.head
        starts = (heads.searchsorted(rows) for rows in (corpus.document_starts, corpus.sentence_starts))
        frame.columns["mention bounds"] = *starts, corpus.sentence[heads]
    document_starts, sentence_starts, sentence = frame.columns["mention bounds"]
    document = frame.mention_document[anaphors]
    low, high = document_starts[document], document_starts[document + 1]
    for unit, limit in windows.items():
        limit = max(limit, -1)
        if unit == "position":
            start, end = anaphors - limit, anaphors + limit + 1
        else:
            start = sentence_starts.take(sentence[anaphors] - limit, mode="clip")
            end = sentence_starts.take(sentence[anaphors] + limit + 1, mode="clip")
        low, high = np.maximum(low, start), np.minimum(high, end)
    return low, high


def join(frame: Frame, branch: Branch, anaphors: Array, antecedents: Array, low: Array, high: Array) -> Pairs:
    """Pair each anaphor with the antecedents from its `low` up to its `high` that satisfy the branch."""
    (left, left_keys), (right, right_keys) = _keyed(frame, branch, (anaphors, antecedents))
    ordered = np.concatenate((right_keys << 32 | antecedents[right], _PAST_ALL_PAIRS))
    ordered.sort()
    starts, bounds = ordered.searchsorted(left_keys << 32 | low[left]), left_keys << 32 | high[left]
    paired = (ordered[starts] < bounds).nonzero()[0]
    left, starts = left[paired], starts[paired]
    lengths = ordered.searchsorted(bounds[paired]) - starts
    found, kept = [NO_PAIRS], 0
    for chunk in _chunks(lengths):
        places, positions = expand(starts[chunk], lengths[chunk])
        first, second = anaphors[left[chunk]][places], ordered[positions] & 0xFFFFFFFF
        if branch.remainder.op != "literal":
            rows = _passing(frame, branch.remainder, first, second)
            first, second = first[rows], second[rows]
        found.append((first, second))
        kept += len(first)
        if kept > MAX_PAIRS_KEPT:
            raise _too_many("holds for", MAX_PAIRS_KEPT)
    if len(found) == 2:
        return found[1]
    return np.concatenate([part[0] for part in found]), np.concatenate([part[1] for part in found])


def _passing(frame: Frame, test: Node, anaphors: Array, antecedents: Array) -> Array:
    try:
        return frame.scope(anaphor=anaphors, antecedent=antecedents).select(step_of(frame.program, test))
    except TooManyItems:
        if len(anaphors) < _FEWEST_PAIRS_AT_ONCE:
            raise
    half = len(anaphors) // 2
    earlier = _passing(frame, test, anaphors[:half], antecedents[:half])
    return np.append(earlier, half + _passing(frame, test, anaphors[half:], antecedents[half:]))


def _too_many(verb: str, limit: int) -> UserError:
    return UserError(
        f"the rule {verb} more than the limit of {limit:,} pairs of mentions. "
        "Give it an equality, or a limit such as sentence_distance <= 5."
    )


def _chunks(lengths: Array) -> Iterator[slice]:
    ends = lengths.cumsum()
    if len(ends) and ends[-1] > MAX_PAIRS_TESTED:
        raise _too_many("has to test", MAX_PAIRS_TESTED)
    start = 0
    while start < len(ends) and ends[-1]:
        stop = max(int(ends.searchsorted(ends[start] - lengths[start] + _PAIRS_AT_ONCE, "right")), start + 1)
        yield slice(start, stop)
        start = stop


def _keyed(frame: Frame, branch: Branch, mentions: Pairs) -> list[Pairs]:
    """For each side, places in `mentions` with their keys. A pair has to share a key."""
    places = [np.arange(len(rows)) for rows in mentions]
    columns: list[list[Array]] = [[], []]
    if branch.index:
        for side, (owners, keys) in enumerate(_index_keys(frame, branch.index, mentions)):
            places[side], columns[side] = owners, [keys]
    for terms in branch.keys:
        # The smaller side goes first, and the other keeps only those that may share its keys.
        is_wanted = None
        for side in (0, 1) if len(places[0]) <= len(places[1]) else (1, 0):
            found = frame.of_mentions(terms[side], mentions[side].take(places[side]))
            keys = identities(found)
            fits = filled(len(keys), True) if isinstance(found, Lists) else is_present(found)
            if is_wanted is None:
                is_wanted = has_any(keys & _KEY_BITS, _KEY_BITS + 1)
            else:
                fits &= is_wanted.take(keys & _KEY_BITS)
            rows = fits.nonzero()[0]
            places[side] = places[side].take(rows)
            columns[side] = [column.take(rows) for column in (*columns[side], keys)]
    joined = [np.concatenate(pair) for pair in zip(*columns, strict=True)]
    if not joined:
        keys = np.zeros(len(places[0]) + len(places[1]), np.intp)
    elif len(joined) == 1 and not (joined[0] >> 31).any():
        keys = joined[0]
    else:
        keys = number_distinct(*joined)[0]
    return [(places[0], keys[: len(places[0])]), (places[1], keys[len(places[0]) :])]


def _index_keys(frame: Frame, index: tuple[Side, Side], mentions: Pairs) -> list[Pairs]:
    found = [frame.of_mentions(side.rule, rows) for side, rows in zip(index, mentions, strict=True)]
    items = []
    for values in found:
        if isinstance(values, Lists):
            owners, keys = values.flatten()
        else:
            owners = is_present(values).nonzero()[0]
            keys = values[owners]
        items.append((owners, identities(keys)))
    for own, other in ((0, 1), (1, 0)):
        if index[own].keys == "rarest":
            items[own], items[other] = _rarest(
                items[own], items[other], len(mentions[own]), len(mentions[other])
            )
        elif index[own].keys != "items":
            items[own] = _parts_of_texts(frame, index[own].keys, *items[own], items[other][1])
    return items


def _rarest(parts: Pairs, wholes: Pairs, part_count: int, whole_count: int) -> tuple[Pairs, Pairs]:
    """A list inside another shares its rarest item with it. An empty one is inside all."""
    numbers = number_distinct(np.concatenate([parts[1], wholes[1]]))[0] + 1
    own, other = numbers[: len(parts[1])], numbers[len(parts[1]) :]
    ranks = np.full(part_count, 1 << 62)
    np.minimum.at(ranks, parts[0], np.bincount(other, minlength=len(numbers) + 1)[own] << 32 | own)
    wholes = np.append(wholes[0], np.arange(whole_count)), np.append(other, np.zeros(whole_count, np.intp))
    return (np.arange(part_count), ranks & 0xFFFFFFFF), wholes


def _parts_of_texts(frame: Frame, kind: str, owners: Array, codes: Array, sought: Array) -> Pairs:
    """For each text, those of `sought` that it starts with, ends with or contains."""
    texts = frame.strings.texts
    known = {texts[code]: code for code in distinct(sought).tolist()}
    sizes = sorted(set(map(len, known)))
    numbers, firsts = number_distinct(codes)
    parts = []
    for text in map(texts.__getitem__, codes[firsts].tolist()):
        if kind == "starts":
            pieces = {text[:size] for size in sizes}
        elif kind == "ends":
            pieces = {text[-size:] for size in sizes}
        elif len(text) > _LONGEST_INDEXED_TEXT:
            pieces = {piece for piece in known if piece in text}
        else:
            pieces = {text[start : start + size] for size in sizes for start in range(len(text) - size + 1)}
        parts.append([known[piece] for piece in pieces if piece in known])
    lengths = np.array(list(map(len, parts)), np.intp)
    flat = np.array([code for part in parts for code in part], np.intp)
    places, keys = Lists(lengths.cumsum() - lengths, lengths, flat).take(numbers).flatten()
    return owners[places], keys
