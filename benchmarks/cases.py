"""Judge a resolved text against a case, in which `[[span|n]]` marks a mention of chain n."""

import re
from itertools import combinations
from typing import Any

from rulecoref.results import Document

_MARK = re.compile(r"\[\[(.*?)\|(\d+)\]\]", re.DOTALL)


def plain_text(case: dict[str, Any]) -> str:
    return _MARK.sub(r"\1", case["marked"])


def faults_of(case: dict[str, Any], document: Document, rewritten: str) -> list[str]:
    """A mark stands for the mention whose head lies in it and whose span is closest. 0 is in no chain."""
    marks, removed = [], 0
    for mark in _MARK.finditer(case["marked"]):
        start = mark.start() - removed
        end = start + len(mark[1])
        removed += len(mark[0]) - len(mark[1])
        found = [
            (abs(mention.start - start) + abs(mention.end - end), number)
            for number, chain in enumerate(document.chains)
            for mention in chain.mentions
            if start <= mention.head[0] < mention.head[1] <= end
        ]
        marks.append((f"{mark[1]!r} at {start}", mark[2], min(found)[1] if found else None))
    faults = [f"{name} is in a chain" for name, label, chain in marks if label == "0" and chain is not None]
    for (name, label, chain), (other, other_label, other_chain) in combinations(marks, 2):
        is_linked = chain is not None and chain == other_chain
        if "0" not in (label, other_label) and is_linked != (label == other_label):
            faults.append(f"{name} is {'' if is_linked else 'not '}linked to {other}")
    if not marks and document.chains:
        faults.append("there are chains")
    if rewritten != case.get("rewritten", rewritten if marks else document.text):
        faults.append(f"it is rewritten as {rewritten!r}")
    return faults
