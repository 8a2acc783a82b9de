"""Find the rules that a corpus never uses, and the relations that add nothing to another."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from rulecoref.detection import find_candidates
from rulecoref.enrichment import enrich
from rulecoref.models.batch import Batch
from rulecoref.packs.pack import Pack, Rule
from rulecoref.progress import table
from rulecoref.rules.frame import Frame
from rulecoref.rules.joins import relate
from rulecoref.rules.planner import plan
from rulecoref.workbench.display import counted
from rulecoref.workbench.pairs import PairRuns


class Coverage:
    def __init__(self, pack: Pack, relations: list[Rule], constraints: list[Rule]) -> None:
        """Only these relations and constraints are reported, but any relation may make one needless."""
        self.pack, self.relations, self.constraints = pack, relations, constraints
        self.words = 0
        self.pairs: Counter[str] = Counter()
        self.anaphors: Counter[str] = Counter()
        self.covered_by = {
            rule.name: [other.name for other in pack.relations if other is not rule] for rule in relations
        }
        self.used: set[tuple[str, str]] = set()

    def add(self, batch: Batch) -> None:
        self.words += len(batch.frame.corpus.surface)
        runs = {rule.name: PairRuns(batch.related(rule)) for rule in self.pack.relations}
        for name, covering in self.covered_by.items():
            self.pairs[name] += len(runs[name])
            self.anaphors[name] += len(runs[name].nearest()[0])
            covering[:] = [other for other in covering if len(runs[other]) >= len(runs[name])]
            for pairs in runs[name].chunks():
                # A few pairs settle it for nearly every rival.
                for part in (slice(20), slice(None)):
                    tested = pairs[0][part], pairs[1][part]
                    covering[:] = [other for other in covering if runs[other].holds(*tested).all()]
                if not covering:
                    break
        self._find_used(batch)

    def _find_used(self, batch: Batch) -> None:
        sections = self.pack.sections
        for rule in self.constraints:
            if ("constraints", rule.name) not in self.used:
                with rule.named_in_errors():
                    if len(PairRuns(relate(batch.frame, rule.test))):
                        self.used.add(("constraints", rule.name))
        frame = Frame(self.pack.program, batch.parsed)
        for step in sections["enrich"]:
            self._note("enrich", step["name"], frame.select_words(step["when"]))
            frame = enrich(frame, [step])
        candidates = frame.with_mentions(find_candidates(self.pack, frame))
        for name, head in sections["mentions"]["heads"].items():
            self._note("heads", name, frame.select_words(head["when"]))
        for name, test in sections["mentions"]["drop"].items():
            self._note("drop", name, candidates.select_mentions(test))

    def _note(self, section: str, name: str, found: np.ndarray) -> None:
        if len(found):
            self.used.add((section, name))

    def report(self, is_whole_pack: bool) -> str:
        rows = [
            (rule.name, f"{self.pairs[rule.name]:,}", f"{self.anaphors[rule.name]:,}", self._remark(rule))
            for rule in self.relations
        ]
        parts = [
            f"In {counted(self.words, 'word')}:",
            table(("relation", "pairs", "anaphors", ""), rows, right=(1, 2)),
        ]
        names: dict[str, Iterable[str]] = {"constraints": [rule.name for rule in self.constraints]}
        if is_whole_pack:
            mentions = self.pack.sections["mentions"]
            names["enrich"] = [step["name"] for step in self.pack.sections["enrich"]]
            names |= {"heads": mentions["heads"], "drop": mentions["drop"]}
        unused = [
            f"Under {section}, these never fire: {', '.join(idle)}"
            for section, listed in names.items()
            if (idle := [name for name in listed if (section, name) not in self.used])
        ]
        return "\n\n".join(parts + ["\n".join(unused)] * bool(unused))

    def _remark(self, rule: Rule) -> str:
        remarks = []
        if not self.pairs[rule.name]:
            remarks.append("never fires")
        elif covering := self.covered_by[rule.name]:
            remarks.append(f"adds nothing to {', '.join(covering[:3])}")
        if not all(branch.is_join for branch in plan(rule.test)):
            remarks.append("slow: not a join")
        return "; ".join(remarks)
