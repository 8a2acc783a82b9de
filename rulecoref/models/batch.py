"""What every model starts from: a batch's mentions, related pairs and constraints."""

import os
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

from rulecoref.detection import detect_mentions, gold_mentions
from rulecoref.document.corpus import Corpus
from rulecoref.enrichment import enrich
from rulecoref.models.conflicts import index_conflicts
from rulecoref.models.linking import Conflicts
from rulecoref.models.screening import screened
from rulecoref.packs.finding import BASE_PACK, shipped_packs
from rulecoref.packs.loading import load_pack
from rulecoref.packs.pack import Pack, Rule
from rulecoref.resources import LANGUAGES
from rulecoref.rules import joins
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import ANAPHOR, ANTECEDENT, Node, all_of, as_role, negate
from rulecoref.rules.planner import plan

_shipped_pack = cache(load_pack)


def _tree_rules(pack: Pack, parser: str) -> list[str]:
    return [rule["name"] for rule in pack.sections["parsers"].get(parser, [])]


def _with_ud_trees(pack: Pack, corpus: Corpus) -> Frame:
    """A pack with no rules of its own for a parser's trees borrows those that ship for its language."""
    parser = corpus.documents[0].parser if corpus.documents else None
    if not parser:
        return Frame(pack.program, corpus)
    lender = pack
    is_apart = f"{LANGUAGES}{os.sep}{pack.language}" not in pack.folders and pack.language in shipped_packs()
    if is_apart and _tree_rules(pack, parser) == _tree_rules(_shipped_pack(BASE_PACK), parser):
        lender = _shipped_pack(pack.language)
    frame = enrich(Frame(lender.program, corpus), lender.sections["parsers"].get(parser, []))
    return frame if lender is pack else Frame(pack.program, frame.corpus)


class Batch:
    """Each relation is evaluated once, however many times a learner asks for it."""

    def __init__(self, pack: Pack, corpus: Corpus, uses_gold_mentions: bool = False) -> None:
        self.pack, self.uses_gold_mentions = pack, uses_gold_mentions
        frame = _with_ud_trees(pack, corpus)
        self.parsed = frame.corpus
        """The input with UD trees, before the pack's `enrich` rules."""
        frame = enrich(frame, pack.sections["enrich"], may_insert=not uses_gold_mentions)
        self.frame = gold_mentions(frame) if uses_gold_mentions else detect_mentions(pack, frame)
        self._link_guards = [negate(rule.test) for rule in pack.constraints if rule.scope == "link"]
        self.notes: dict[str, Any] = {}
        """Where a learner keeps its work on this batch between steps."""
        self._related: dict[tuple[str, bool], joins.Related] = {}

    def __len__(self) -> int:
        return len(self.frame.mentions)

    def allowed(self, test: Node) -> Node:
        """The test, less the pairs that a constraint on direct links forbids."""
        return all_of(test, *self._link_guards) if self._link_guards else test

    def related(self, relation: Rule, filters_singletons: bool = False) -> joins.Related:
        key = relation.name, filters_singletons
        if key not in self._related:
            test = self.allowed(relation.test)
            if filters_singletons:
                singleton = self.pack.sections["mentions"]["singleton"]
                both = [as_role(singleton, role) for role in (ANAPHOR, ANTECEDENT)]
                test = all_of(test, negate(all_of(*both)))
            with relation.named_in_errors():
                self._related[key] = joins.relate(self.frame, test, relation.forward)
        return self._related[key]

    def may_hold(self, rules: list[Rule]) -> Sequence[int]:
        """The places of those that are worth running."""
        return (
            screened(rules, self.frame.all_pairs) if joins.has_few_mentions(self.frame) else range(len(rules))
        )

    @cached_property
    def conflicts(self) -> Conflicts:
        rules = [rule for rule in self.pack.constraints if rule.scope == "chain"]
        return index_conflicts(self.frame, [rules[place] for place in self.may_hold(rules)])

    def pronoun_candidates(self) -> joins.Pairs:
        """Each pronoun with each antecedent that the pack considers for it, agreeing or not."""
        rules = self.pack.sections["pronoun_resolution"]
        test = self.allowed(all_of(as_role(rules["anaphors"], ANAPHOR), rules["candidates"]))
        if joins.has_few_mentions(self.frame):
            return joins.try_all_pairs(self.frame, test)
        return joins.list_pairs(self.frame, plan(test))
