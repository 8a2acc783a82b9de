"""Show what a rule finds in a corpus, and how likely that is to be right."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rulecoref.document.arrays import Array
from rulecoref.errors import UserError, suggest
from rulecoref.formats.corefud_entities import MarkedMention, read_entities
from rulecoref.models.batch import Batch
from rulecoref.models.gate import judge_one
from rulecoref.models.interface import LocalShards, Parameters
from rulecoref.models.parameters import ranking
from rulecoref.packs.namespace import Namespace
from rulecoref.packs.pack import Pack, Rule
from rulecoref.progress import table
from rulecoref.rules.compiler import OF_MENTION, OF_PAIR, OF_WORD
from rulecoref.rules.joins import relate
from rulecoref.rules.nodes import MENTION, PAIR, TEST, WORD, Node
from rulecoref.rules.planner import plan
from rulecoref.rules.values import identities
from rulecoref.scoring.alignment import align
from rulecoref.scoring.marked import from_corpus
from rulecoref.workbench.clauses import examine, indented
from rulecoref.workbench.display import counted
from rulecoref.workbench.listing import Listing
from rulecoref.workbench.pairs import SLOW, PairRuns
from rulecoref.workbench.picking import Pick

EXPRESSION = "<rule>"


@dataclass
class Query:
    rule: Rule
    is_constraint: bool
    shown: dict[str, Node]
    """More values to show for each match."""
    most: int
    only: str | None

    @property
    def subject(self) -> str:
        free = self.rule.test.free
        return WORD if WORD in free else MENTION if MENTION in free else "pair"


def find_rule(text: str, pack: Pack, compiled: Callable[[], Namespace]) -> Rule:
    """The relation, constraint or class of that name, or else the text as an expression."""
    name = text.strip()
    for rule in (*pack.relations, *pack.constraints):
        if rule.name == name:
            return rule
    if re.fullmatch(r"\S+\.ya?ml", name, re.IGNORECASE):
        raise UserError(f"{name} is a file. Give the name of one of its rules, and add --relations {name}.")
    names = compiled()
    if name in names.choices(""):
        test = names.compiler.compile(name, OF_PAIR)
    elif f"is {name}" in names.choices("is "):
        test = pack.program.named[f"is {name}"]
    elif name.isidentifier():
        known = [*names.choices(""), *(rule.name for rule in pack.constraints)]
        known += [choice.removeprefix("is ") for choice in names.choices("is ")]
        raise UserError(
            f"the pack has no relation, constraint or class {name!r}.{suggest(name, map(str, known))}"
        )
    else:
        test = names.compiler.compile(text, {**OF_MENTION, **OF_WORD, **OF_PAIR})
        if test.free & PAIR or not test.free:
            test = names.test(text, OF_PAIR)
        elif len(test.free) > 1:
            raise UserError("this rule is about both 'mention' and 'word'. Choose one.")
        name = EXPRESSION
    return Rule(name, test, fingerprint="", place="match")


def compile_shown(
    expressions: Sequence[str], rule: Rule, compiled: Callable[[], Namespace]
) -> dict[str, Node]:
    variables = next((one for one in (OF_WORD, OF_MENTION) if rule.test.free == set(one)), OF_PAIR)
    return {text: compiled().compiler.compile(text, variables) for text in expressions}


def _spread(items: Sequence[tuple[int, ...]], most: int) -> list[tuple[int, ...]]:
    """An even sample, since the first matches would all be from one document."""
    count = min(most, len(items))
    return [items[place * len(items) // count] for place in range(count)]


def _values(query: Query, listing: Listing, **bindings: int) -> list[str]:
    return [f"{text} is {listing.value(node, **bindings)}" for text, node in query.shown.items()]


def _sampled(shown: int, total: int) -> str:
    return f" {shown:,} are shown, spread evenly; --most N shows more." if 0 < shown < total else ""


def _described(query: Query, listing: Listing, subject: str, row: int, in_full: bool = False) -> list[str]:
    word, mention = row, row
    if subject == WORD:
        mention = int(listing.frame.word_field("word.mention", np.array([row]))[0])
        role = [f"heads [{listing.text(mention)}]"] if mention >= 0 else listing.heads_none(word, in_full)
        context, facts = listing.word_context(word), [f"{listing.word_facts(word)}; {role[0]}", *role[1:]]
    else:
        word = listing.head(mention)
        context, facts = listing.context(mention), [listing.mention_facts(mention), listing.word_facts(word)]
    values = _values(query, listing, **{subject: row}) if subject == query.subject else []
    return [f"{listing.place(word)}  {context}", *indented(facts + values)]


def _rows(listing: Listing, subject: str) -> Array:
    return np.arange(len(listing.corpus if subject == WORD else listing.batch))


def match_one(query: Query, listings: Sequence[Listing]) -> Iterator[str]:
    """For a test of one mention or word."""
    subject, total = query.subject, 0
    found: list[tuple[int, ...]] = []
    for number, listing in enumerate(listings):
        select = listing.frame.select_words if subject == WORD else listing.frame.select_mentions
        found += [(number, row) for row in select(query.rule.test).tolist()]
        total += len(_rows(listing, subject))
    shown = _spread(found, query.most)
    for number, row in shown:
        yield from _described(query, listings[number], subject, row)
    yield (
        "\n" * bool(shown) + f"{len(found):,} of {counted(total, subject)}.{_sampled(len(shown), len(found))}"
    )


def count_values(query: Query, listings: Sequence[Listing]) -> Iterator[str]:
    """For a value of one mention or word: how often each occurs."""
    subject, rule = query.subject, query.rule.test
    counts: Counter[str] = Counter()
    for listing in listings:
        values = identities(listing.frame.evaluate(rule, **{subject: _rows(listing, subject)}))
        _, firsts, sizes = np.unique(values, return_index=True, return_counts=True)
        for row, size in zip(firsts.tolist(), sizes.tolist(), strict=True):
            counts[listing.value(rule, **{subject: row})] += size
    rows = [(f"{count:,}", value) for value, count in counts.most_common(query.most)]
    yield table((f"{subject}s", rule.source), rows, right=(0,))
    yield f"\n{counted(len(counts), 'value')} in {counted(counts.total(), subject)}."


def ask_about(query: Query, listings: Sequence[Listing], picks: Sequence[Pick]) -> Iterator[str]:
    """Whether a rule holds of each word or mention that was named, and why."""
    subject, test = query.subject, query.rule.test
    if subject == "pair":
        raise UserError("--at is for a rule about one mention or word. Ask `rulecoref explain` about a pair.")
    shown = _spread(picks, query.most)
    for number, word, mention in shown:
        listing, row = listings[number], word if subject == WORD else mention
        yield from _described(query, listing, *((subject, row) if row >= 0 else (WORD, word)), in_full=True)
        if row >= 0 and test.type == TEST:
            yield from indented(examine(listing, test, **{subject: row}).lines)
        elif row >= 0:
            yield from indented([f"{test.source} is {listing.value(test, **{subject: row})}"])
    if len(shown) < len(picks):
        yield f"\n{len(picks):,} places have that text.{_sampled(len(shown), len(picks))}"


def gold_entities(batch: Batch) -> Array | None:
    """Each mention's gold entity by head match: -1 if it has none, -2 if its document has no gold."""
    corpus, mentions = batch.frame.corpus, batch.frame.mentions
    if not any(b"Entity=" in source.data for source in corpus.documents):
        return None
    own: list[list[MarkedMention]] = [[] for _ in corpus.documents]
    columns = batch.frame.mention_document, mentions.head, mentions.first, mentions.last
    for row, (document, head, first, last) in enumerate(zip(*(one.tolist() for one in columns), strict=True)):
        own[document].append(MarkedMention(str(row), list(range(first, last + 1)), head, {}))
    entities = np.full(len(batch), -2)
    start = 0
    for gold, system in zip(
        from_corpus(corpus, read_entities(corpus)), from_corpus(corpus, own), strict=True
    ):
        if gold.chains:
            entities[start : start + len(system.chains)] = -1
            for (entity, _), (place, _) in align(gold, system, singletons=True).pairs:
                entities[start + place] = entity
        start += len(system.chains)
    return entities


def _outcomes(entities: Array | None, anaphors: Array, antecedents: Array) -> Array:
    """1 where the gold joins the pair, 0 where it does not, and -1 where there is no gold."""
    if entities is None:
        return np.full(len(anaphors), -1)
    own = entities[anaphors]
    return np.where(own == -2, -1, (own >= 0) & (own == entities[antecedents]))


def match_pairs(query: Query, listings: Sequence[Listing], parameters: Parameters) -> Iterator[str]:
    rule, runs = query.rule, []
    for listing in listings:
        if query.is_constraint:
            with rule.named_in_errors():
                runs.append(PairRuns(relate(listing.frame, rule.test)))
        else:
            runs.append(PairRuns(listing.batch.related(rule)))
    total = sum(map(len, runs))
    # Long chains have most of the pairs, so a sample takes only each anaphor's nearest.
    lists_all = total <= query.most
    found: list[tuple[int, ...]] = []
    tallies = np.zeros((2, 3), np.intp)
    for number, (listing, run) in enumerate(zip(listings, runs, strict=True)):
        gold, nearest = gold_entities(listing.batch), run.nearest()
        tallies[1] += np.bincount(_outcomes(gold, *nearest) + 1, minlength=3)
        for pairs in run.chunks() if gold is not None else ():
            tallies[0] += np.bincount(_outcomes(gold, *pairs) + 1, minlength=3)
        for pairs in run.chunks() if lists_all else [nearest]:
            columns = (column.tolist() for column in (*pairs, _outcomes(gold, *pairs)))
            found += [(number, *row) for row in zip(*columns, strict=True)]
    has_gold = bool(tallies[0].any())
    if query.only and total and not has_gold:
        raise UserError("--only needs gold chains, but the input marks none")
    found = sorted(row for row in found if query.only is None or row[3] == (query.only == "right"))

    shown = _spread(found, query.most)
    rows = []
    for number, anaphor, antecedent, outcome in shown:
        listing = listings[number]
        verdict = [("wrong", "right", "")[outcome]] * has_gold
        rows.append([listing.place(listing.head(anaphor)), *verdict, listing.context(anaphor, antecedent)])
        for value in _values(query, listing, anaphor=anaphor, antecedent=antecedent):
            rows.append([""] * (1 + has_gold) + [f"  {value}"])
    if rule.description:
        yield f"{rule.name}: {' '.join(rule.description.split())}\n"
    if rows:
        yield table(["anaphor", *["gold"] * has_gold, "pair"], rows) + "\n"
    anaphors = counted(int(tallies[1].sum()), "anaphor")
    yield f"{counted(total, 'pair')}, for {anaphors}.{_sampled(len(shown), total)}"
    if not total:
        return
    if not query.is_constraint:
        yield from _estimate(rule, listings, parameters)
        if not all(branch.is_join for branch in plan(rule.test)):
            yield f"This rule {SLOW}"
    if has_gold:
        of_pairs, of_links = (
            f"{right / max(right + wrong, 1):.2f} ({right:,} of {right + wrong:,})"
            for _, wrong, right in tallies
        )
        label = (
            "Joined in the gold, against this constraint"
            if query.is_constraint
            else "True precision, by the gold"
        )
        yield f"{label}: {of_links} for each anaphor's nearest antecedent, {of_pairs} for all pairs."


def _estimate(rule: Rule, listings: Sequence[Listing], parameters: Parameters) -> Iterator[str]:
    pack = listings[0].pack
    others = [n for n in ranking(pack, parameters["relations"]) if pack.relations[n].name != rule.name]
    verdict = judge_one(LocalShards([listing.batch for listing in listings]), pack, rule, others)
    yield f"Estimated precision, without labels: {verdict.precision:.2f}."
    added = f"It adds {counted(verdict.added, 'link')} to those of the other relations"
    yield added + ("." if verdict.estimate is None else f", at an estimated {verdict.estimate:.2f}.")
    yield f"The learner would {'keep' if verdict.kept or rule.trust else 'reject'} it: {verdict.reason}."
