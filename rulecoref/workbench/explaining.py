"""Say why mentions were linked, or why not."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from rulecoref.progress import table
from rulecoref.rules.nodes import Node
from rulecoref.workbench.clauses import Finding, examine, indented
from rulecoref.workbench.display import counted, shortened
from rulecoref.workbench.picking import Pick
from rulecoref.workbench.reasons import Block, Candidate, Link, Reasons

_MOST_CANDIDATES = 6
_MOST_MEMBERS = 8
_NEAREST_MISSES = 3
_LEAST_WEIGHT = 0.05
_LEAST_SHARE = 0.005


def every_link(reasons: Reasons, document: str | None) -> Iterator[str]:
    """Each link of the chains that are written, in brief."""
    chains = {reasons.chain_of[mention] for mention in reasons.written}
    links_in: list[list[Link]] = [[] for _ in reasons.corpus.documents]
    for link in reasons.links:
        if reasons.chain_of[link.anaphor] in chains:
            links_in[reasons.frame.mention_document[link.anaphor]].append(link)
    for source, links in zip(reasons.corpus.documents, links_in, strict=True):
        if document in (None, source.id):
            yield f"# {source.id}: {counted(len(links), 'link')}"
            for link in links:
                yield _link_line(reasons, link)
                yield from indented(_in_brief(reasons, link))
            yield ""


def _link_line(reasons: Reasons, link: Link) -> str:
    anaphor, antecedent = (
        reasons.mention(one) + " (not written)" * (one not in reasons.written) for one in link[:2]
    )
    return f"{anaphor} → {antecedent}  by {link.relation}, confidence {link.confidence:.2f}"


def _description(reasons: Reasons, link: Link) -> list[str]:
    rule = reasons.relations.get(link.relation)
    return [] if rule is None else [" ".join(rule.description.split()) or shortened(rule.test.source, 110)]


def _in_brief(reasons: Reasons, link: Link) -> Iterator[str]:
    yield from _description(reasons, link)
    rivals = [
        f"{name} → {reasons.mention(offered)}"
        for name in reasons.used
        if (offered := reasons.nearest(name, link.anaphor)) >= 0
        and reasons.chain_of[offered] != reasons.chain_of[link.anaphor]
    ]
    if rivals:
        yield f"rivals: {', '.join(rivals[:3])}"
    if link.relation not in reasons.relations and (candidates := reasons.candidates(link.anaphor)):
        shown = [
            f"{_candidate(reasons, one)} {one.share:.0%}"
            + " (blocked)" * _was_passed_over(reasons, link.anaphor, one, candidates)
            for one in candidates[:3]
            if one.share >= _LEAST_SHARE
        ]
        yield f"candidates: {', '.join(shown)}"


def _candidate(reasons: Reasons, candidate: Candidate) -> str:
    return "no antecedent" if candidate.mention < 0 else reasons.mention(candidate.mention)


def _is_chosen(reasons: Reasons, pronoun: int, candidate: Candidate) -> bool:
    return candidate.mention >= 0 and bool(reasons.chain_of[candidate.mention] == reasons.chain_of[pronoun])


def _was_passed_over(
    reasons: Reasons, pronoun: int, candidate: Candidate, candidates: list[Candidate]
) -> bool:
    ahead = candidates[: candidates.index(candidate) + 1]
    return not any(one.mention < 0 or _is_chosen(reasons, pronoun, one) for one in ahead)


def _blocked(reasons: Reasons, block: Block) -> str:
    pair = f"{reasons.mention(block.anaphor)} and {reasons.mention(block.antecedent)}"
    return f"blocked by {block.constraint.name}, on {pair}"


def _why_linked(reasons: Reasons, link: Link) -> Iterator[str]:
    yield _link_line(reasons, link)
    yield from indented(_description(reasons, link))
    if rule := reasons.relations.get(link.relation):
        yield from indented(_examine(reasons, rule.test, link.anaphor, link.antecedent).lines)


def _examine(reasons: Reasons, test: Node, anaphor: int, antecedent: int) -> Finding:
    return examine(reasons, test, anaphor=anaphor, antecedent=antecedent)


def _introduce(reasons: Reasons, picked: Pick) -> Iterator[str]:
    _, word, mention = picked
    if mention < 0:
        yield f"{reasons.place(word)}  {reasons.word_context(word)}"
        yield from indented([reasons.word_facts(word), *reasons.heads_none(word, in_full=True)])
    else:
        yield f"{reasons.place(word)}  {reasons.context(mention)}"
        yield from indented([reasons.mention_facts(mention), *_why_unwritten(reasons, mention)])


def _why_unwritten(reasons: Reasons, mention: int) -> Iterator[str]:
    if mention in reasons.written or len(reasons.chain(mention)) == 1:
        return
    reasons.frame.set_chains(reasons.chain_of)
    rules = reasons.pack.sections["mentions"]
    hiding = [name for name, test in rules["hide"].items() if examine(reasons, test, mention=mention).holds]
    if hiding:
        yield f"linked but not written: mentions.hide.{hiding[0]} hides it"
    elif not len(reasons.frame.select_mentions(rules["chain_needs"], reasons.chain(mention))):
        yield "linked but not written: no mention of its chain passes mentions.chain_needs"
    else:
        yield "linked but not written: the rest of its chain is hidden"


def one_mention(reasons: Reasons, picked: Pick) -> Iterator[str]:
    yield from _introduce(reasons, picked)
    mention = picked.mention
    if mention < 0:
        return
    members = reasons.chain(mention).tolist()
    if len(members) > 1:
        shown = [reasons.mention(one) for one in members[:_MOST_MEMBERS]] + ["…"] * (
            len(members) > _MOST_MEMBERS
        )
        yield from indented([f"chain of {len(members):,}: {', '.join(shown)}"])
    yield ""
    links = [link for link in reasons.links if link.anaphor == mention]
    for link in links:
        yield from _why_linked(reasons, link)
    offers = _offers(reasons, mention, links)
    if not links:
        yield "It was given no antecedent." + " No relation holds with an earlier mention." * (not offers)
    if offers:
        yield f"\n{table(('relation', 'nearest antecedent', 'outcome'), offers)}"
    yield from _weighing(reasons, mention, has_link=bool(links))


def _offers(reasons: Reasons, mention: int, links: list[Link]) -> list[tuple[str, str, str]]:
    rows = []
    for name in [*reasons.used, *(name for name in reasons.relations if name not in reasons.used)]:
        if (offered := reasons.nearest(name, mention)) >= 0:
            rows.append((name, reasons.mention(offered), _outcome(reasons, name, mention, offered)))
            for link in links:
                if link.relation == name and reasons.chain_of[offered] != reasons.chain_of[mention]:
                    rows.append((name, reasons.mention(link.antecedent), "won"))
    return rows


def _outcome(reasons: Reasons, relation: str, mention: int, offered: int) -> str:
    """What came of a pair for which a relation holds."""
    links = [link for link in reasons.links if link.anaphor == mention]
    if relation not in reasons.used:
        return reasons.rejection(relation)
    if reasons.chain_of[offered] == reasons.chain_of[mention]:
        return "won" if any(link.relation == relation for link in links) else "same chain"
    earlier = reasons.used[: reasons.used.index(relation)]
    better = [link for link in links if link.relation in earlier]
    if better and reasons.is_ranked and not reasons.relations[relation].merges:
        return f"outranked by {better[0].relation}"
    if block := reasons.block(mention, offered):
        return _blocked(reasons, block)
    for name in [*earlier, relation]:
        nearest = reasons.nearest(name, mention)
        if nearest >= 0 and reasons.chain_of[nearest] == reasons.chain_of[mention]:
            return f"lost to {reasons.mention(nearest)}, which {name} offered first"
    return "not chosen"


def _weighing(reasons: Reasons, pronoun: int, has_link: bool, rival: int = -1) -> Iterator[str]:
    considered, candidates = reasons.considered(pronoun), reasons.candidates(pronoun)
    if not considered:
        anaphors = reasons.pack.sections["pronoun_resolution"]["anaphors"]
        if not has_link and examine(reasons, anaphors, mention=pronoun).holds:
            yield "Pronoun resolution has no candidate for it."
        elif not has_link and reasons.frame.named("is pronoun")[pronoun]:
            yield "It is not among pronoun_resolution.anaphors:"
            yield from indented(examine(reasons, anaphors, mention=pronoun).lines)
        return
    shown = [
        one
        for place, one in enumerate(candidates)
        if place < _MOST_CANDIDATES
        or _is_chosen(reasons, pronoun, one)
        or (min(rival, one.mention) >= 0 and reasons.chain_of[rival] == reasons.chain_of[one.mention])
    ]
    mentions = [one.mention for one in shown if one.mention >= 0]
    scores = dict(zip(mentions, reasons.preferences(pronoun, mentions), strict=True)) if mentions else {}
    rows = []
    for one in shown:
        remarks = ["chosen"] * _is_chosen(reasons, pronoun, one)
        if _was_passed_over(reasons, pronoun, one, candidates) and (
            block := reasons.block(pronoun, one.mention)
        ):
            remarks.append(_blocked(reasons, block))
        elif one.mention >= 0:
            weights = sorted(
                zip(scores[one.mention], reasons.pack.preferences, strict=True),
                key=lambda item: -abs(item[0]),
            )
            remarks.append(
                ", ".join(
                    f"{rule.name} {weight:+.1f}"
                    for weight, rule in weights[:4]
                    if abs(weight) >= _LEAST_WEIGHT
                )
            )
        rows.append((f"{one.share:.0%}", _candidate(reasons, one), ": ".join(filter(None, remarks))))
    if rows:
        yield f"\n{table(('share', 'candidate', 'weightiest preferences'), rows, right=(0,))}"
    agreeing = reasons.agreeing(pronoun)
    if others := [mention for mention in reversed(considered) if mention not in agreeing]:
        listed = [reasons.mention(mention) for mention in others[:_MOST_CANDIDATES]]
        yield f"These disagree with it: {', '.join(listed + ['…'] * (len(others) > len(listed)))}"


def nearest_pairs(
    ones: Sequence[Pick], others: Sequence[Pick], all_reasons: Sequence[Reasons]
) -> list[tuple[Pick, Pick]]:
    """Each pick of the rarer text with the nearest of the other in its document, the later one first."""

    def document(picked: Pick) -> tuple[int, int]:
        return picked.batch, int(all_reasons[picked.batch].corpus.document[picked.word])

    def is_pronoun(picked: Pick) -> bool:
        return picked.mention >= 0 and bool(pronouns[picked.batch][picked.mention])

    def remoteness(pair: tuple[Pick, Pick]) -> tuple[bool, int]:
        """A pronoun is usually asked about as the anaphor."""
        return is_pronoun(pair[1]) and not is_pronoun(pair[0]), pair[0].word - pair[1].word

    pronouns = [reasons.frame.named("is pronoun") for reasons in all_reasons]
    ones, others = sorted((ones, others), key=len)
    in_document: dict[tuple[int, int], list[Pick]] = {}
    for other in others:
        in_document.setdefault(document(other), []).append(other)
    pairs = set()
    for one in ones:
        listed = in_document.get(document(one), [])
        place = bisect_left(listed, one)
        if partners := [other for other in listed[max(place - 1, 0) : place + 2] if other != one]:
            pairs.add(min(((max(one, other), min(one, other)) for other in partners), key=remoteness))
    return sorted(pairs, key=lambda pair: (remoteness(pair)[0], pair))


def one_pair(reasons: Reasons, later: Pick, earlier: Pick) -> Iterator[str]:
    yield from _introduce(reasons, earlier)
    yield from _introduce(reasons, later)
    anaphor, antecedent = later.mention, earlier.mention
    if min(anaphor, antecedent) < 0:
        yield "\nThey are not linked: only mentions can be."
    elif reasons.chain_of[anaphor] == reasons.chain_of[antecedent]:
        path = reasons.path(anaphor, antecedent)
        yield f"\nThey are linked {'directly' if len(path) == 1 else f'through {len(path):,} links'}."
        for link in path:
            yield from _why_linked(reasons, link)
        if len(path) == 1:
            if len(offers := _offers(reasons, path[0].anaphor, path)) > (
                path[0].relation in reasons.relations
            ):
                yield f"\n{table(('relation', 'nearest antecedent', 'outcome'), offers)}"
            yield from _weighing(reasons, path[0].anaphor, has_link=True)
    else:
        yield "\nThey are not linked."
        yield from _why_apart(reasons, anaphor, antecedent)


def _why_apart(reasons: Reasons, anaphor: int, antecedent: int) -> Iterator[str]:
    blocks = [
        Block(rule, anaphor, antecedent)
        for rule in reasons.pack.constraints
        if rule.scope == "link" and _examine(reasons, rule.test, anaphor, antecedent).holds
    ]
    is_link_blocked = bool(blocks)
    for block in filter(None, [reasons.block(anaphor, antecedent), *blocks]):
        rule = block.constraint
        forbidden = "One chain for both" if rule.scope == "chain" else "A direct link"
        yield f"{forbidden} is {_blocked(reasons, block)}."
        yield from indented([" ".join(rule.description.split())] * bool(rule.description))
        yield from indented(_examine(reasons, rule.test, block.anaphor, block.antecedent).lines)
    for link in reasons.links:
        if link.anaphor == anaphor:
            yield f"Instead: {_link_line(reasons, link)}"

    misses: list[tuple[str, Finding]] = []
    for name, rule in reasons.relations.items():
        pairs = [(anaphor, antecedent), (antecedent, anaphor)][: 1 + rule.forward]
        findings = {pair: _examine(reasons, rule.test, *pair) for pair in pairs}
        pair = max(pairs, key=lambda pair: findings[pair].nearness)
        if findings[pair].holds:
            outcome = "blocked" if is_link_blocked else _outcome(reasons, name, *pair)
            yield f"{name} holds, but: {outcome}."
        else:
            misses.append((name, findings[pair]))
    yield from _as_candidate(reasons, anaphor, antecedent)
    misses.sort(key=lambda miss: (miss[1].failed, -miss[1].passed))
    if misses:
        none = "No relation holds. " * (len(misses) == len(reasons.relations))
        yield f"\n{none}The relations that come nearest:"
    for name, finding in misses[:_NEAREST_MISSES]:
        yield name
        yield from indented(finding.lines)
    stopped: dict[str, list[str]] = {}
    for name, finding in misses[_NEAREST_MISSES:]:
        stopped.setdefault(shortened(finding.clause, 60), []).append(name)
    if stopped:
        rows = [(clause, ", ".join(names)) for clause, names in stopped.items()]
        yield f"\n{table(('first false clause', 'of the other relations'), rows)}"


def _as_candidate(reasons: Reasons, anaphor: int, antecedent: int) -> Iterator[str]:
    rules = reasons.pack.sections["pronoun_resolution"]
    if not examine(reasons, rules["anaphors"], mention=anaphor).holds:
        return
    name = reasons.mention(antecedent)
    if not (finding := _examine(reasons, rules["candidates"], anaphor, antecedent)).holds:
        yield f"{name} is not among pronoun_resolution.candidates:"
        yield from indented(finding.lines)
    elif antecedent in reasons.agreeing(anaphor):
        yield from _weighing(reasons, anaphor, has_link=True, rival=antecedent)
    elif antecedent in reasons.considered(anaphor):
        own, theirs = (
            reasons.value(reasons.pack.program.named[".readings"], mention=one)
            for one in (anaphor, antecedent)
        )
        yield f"{name} is a candidate, but it or its chain disagrees: {theirs}, against {own}."
