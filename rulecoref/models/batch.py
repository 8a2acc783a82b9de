"""What every model starts from: a batch's mentions, related pairs and constraints."""

from functools import cached_property
from typing import Any

from rulecoref.detection import detect_mentions, gold_mentions
from rulecoref.document.corpus import Corpus
from rulecoref.enrichment import enrich
from rulecoref.models.conflicts import index_conflicts
from rulecoref.models.linking import Conflicts
from rulecoref.packs.pack import Pack, Rule
from rulecoref.rules import joins
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import ANAPHOR, ANTECEDENT, Node, all_of, negate
from rulecoref.rules.planner import plan


class Batch:
    """Each relation is evaluated once, however many times a learner asks for it."""

    def __init__(self, pack: Pack, corpus: Corpus, uses_gold_mentions: bool = False) -> None:
        self.pack, self.uses_gold_mentions = pack, uses_gold_mentions
        frame = Frame(pack.program, corpus)
        if corpus.documents and corpus.documents[0].parser:
            frame = enrich(frame, pack.sections["parsers"].get(corpus.documents[0].parser, []))
        self.parsed = frame.corpus
        """The input with UD trees, before the pack's `enrich` rules."""
        frame = enrich(frame, pack.sections["enrich"], may_insert=not uses_gold_mentions)
        self.frame = gold_mentions(frame) if uses_gold_mentions else detect_mentions(pack, frame)
        self.notes: dict[str, Any] = {}
        """Where a learner keeps its work on this batch between steps."""
        self._related: dict[tuple[str, bool], joins.Related] = {}

    def __len__(self) -> int:
        return len(self.frame.mentions)

    def allowed(self, test: Node) -> Node:
        """The test, less the pairs that a constraint on direct links forbids."""
        return all_of(test, *[negate(rule.test) for rule in self.pack.constraints if rule.scope == "link"])

    def related(self, relation: Rule, filters_singletons: bool = False) -> joins.Related:
        key = relation.name, filters_singletons
        if key not in self._related:
            test = self.allowed(relation.test)
            if filters_singletons:
                singleton = self.pack.sections["mentions"]["singleton"]
                both = [singleton.rename({"mention": role}) for role in (ANAPHOR, ANTECEDENT)]
                test = all_of(test, negate(all_of(*both)))
            with relation.named_in_errors():
                self._related[key] = joins.relate(self.frame, test, relation.forward)
        return self._related[key]

    @cached_property
    def conflicts(self) -> Conflicts:
        return index_conflicts(self.frame, [rule for rule in self.pack.constraints if rule.scope == "chain"])

    def pronoun_candidates(self) -> joins.Pairs:
        """Each pronoun with each antecedent that the pack considers for it, agreeing or not."""
        rules = self.pack.sections["pronoun_resolution"]
        test = self.allowed(all_of(rules["anaphors"].rename({"mention": ANAPHOR}), rules["candidates"]))
        return joins.list_pairs(self.frame, plan(self.pack.program, test))
