"""Describe one mention or one word as the pack sees it."""

from functools import cached_property

import numpy as np

from rulecoref.detection import find_candidates
from rulecoref.models.batch import Batch
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import MENTION
from rulecoref.workbench.clauses import examine, indented
from rulecoref.workbench.display import Display


class Listing(Display):
    def __init__(self, batch: Batch) -> None:
        super().__init__(batch.frame)
        self.batch, self.pack = batch, batch.pack

    @cached_property
    def _candidates(self) -> Frame:
        return self.frame.with_mentions(find_candidates(self.pack, self.frame))

    def word_facts(self, word: int) -> str:
        lemma, upos, deprel, feats = (
            self.column(name, word) for name in ("lemma", "upos", "deprel", "feats")
        )
        parent = self.corpus.parent[word]
        role = f"{deprel} of {self.form(parent)}" if parent >= 0 else deprel
        return ", ".join([f"lemma {lemma}", upos, role] + [feats] * (feats != "_"))

    def mention_facts(self, mention: int) -> str:
        """Its properties, and the classes that it is in."""
        named = self.pack.program.named
        properties = [
            f"{name}={value}"
            for name in self.pack.program.agreement
            if (value := self.value(named[f".{name}"], mention=mention)) != "missing"
        ]
        classes = [
            name.removeprefix("is ")
            for name, test in named.items()
            if name.startswith("is ")
            and test.free == {MENTION}
            and self.frame.of_mentions(test, np.array([mention]))[0]
        ]
        return "; ".join(filter(None, [" ".join(properties), ", ".join(sorted(classes))]))

    def heads_none(self, word: int, in_full: bool = False) -> list[str]:
        """Why a word heads no mention."""
        rules, candidates = self.pack.sections["mentions"], Display(self._candidates)
        for candidate in (candidates.frame.mentions.head == word).nonzero()[0].tolist():
            for name, test in rules["drop"].items():
                if (finding := examine(candidates, test, mention=candidate)).holds:
                    details = indented(finding.lines) if in_full else []
                    return [
                        f"heads no mention: [{candidates.text(candidate)}] is dropped by {name}",
                        *details,
                    ]
            return ["heads no mention that the input marks"]
        lines = ["heads no mention: no rule under mentions.heads takes it"]
        for name, rule in rules["heads"].items() if in_full else ():
            lines += indented([name, *indented(examine(self, rule["when"], word=word).lines)])
        return lines
