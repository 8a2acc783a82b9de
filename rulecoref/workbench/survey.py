"""Draw the conclusions of `drafting/findings.yaml` from a treebank."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_MENTION, OF_WORD
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import WORD

_FEWEST = 3
_MOST_VALUES = 40


@dataclass
class Conclusion:
    holds: bool
    share: float = 0.0
    values: list[str] = field(default_factory=list)


class Survey:
    def __init__(self, names: Namespace, frames: Sequence[Frame]) -> None:
        self.names, self.frames = names, frames

    def tally(self, tests: Sequence[str], *values: str) -> Counter[tuple[str, ...]]:
        """How many of the words or mentions that pass the tests have each combination of the values."""
        variables = {**OF_WORD, **OF_MENTION}
        compiled = [self.names.test(test, variables) for test in tests]
        columns = [self.names.compiler.compile(value, variables) for value in values]
        (subject,) = compiled[0].free
        counts: Counter[tuple[str, ...]] = Counter()
        for frame in self.frames:
            rows = np.arange(len(frame.corpus if subject == WORD else frame.mentions))
            for test in compiled:
                rows = (frame.select_words if subject == WORD else frame.select_mentions)(test, rows)
            found = [frame.strings.decode(frame.evaluate(column, **{subject: rows})) for column in columns]
            counts.update(zip(*found, strict=True) if found else {(): len(rows)})
        return counts

    def conclude(self, findings: dict[str, dict[str, Any]]) -> dict[str, Conclusion]:
        """Leaves out those that `given` or `unless` rule out."""
        conclusions: dict[str, Conclusion] = {}
        for name, finding in findings.items():
            true = {name for name, conclusion in conclusions.items() if conclusion.holds}
            if true.issuperset(finding.get("given", [])) and true.isdisjoint(finding.get("unless", [])):
                conclusions[name] = self._conclude(finding) if "among" in finding else Conclusion(True)
        return conclusions

    def _conclude(self, finding: dict[str, Any]) -> Conclusion:
        among, each = finding["among"], [finding["each"]] if "each" in finding else []
        totals = self.tally([among], *each)
        if "marks" in finding:
            counts: Counter[tuple[str, ...]] = Counter()
            for feature in finding["marks"]:
                counts[feature,] = self.tally([among, f"word.{feature} is not missing"]).total()
            totals = Counter(dict.fromkeys(counts, totals.total()))
        else:
            counts = self.tally([among, finding["count"]], *each)
        fewest = max(int(finding.get("fewest", _FEWEST)), float(finding.get("of_all", 0)) * totals.total())
        seen = self.tally([among, finding["some"]], *each) if "some" in finding else totals
        passing = [
            key
            for key, count in counts.most_common()
            if count >= max(fewest, float(finding.get("at_least", 0)) * totals[key])
            and seen[key]
            and "_" not in key
        ]
        values = [value for key in passing[:_MOST_VALUES] for value in key]
        return Conclusion(bool(passing), counts.total() / max(totals.total(), 1), values)
