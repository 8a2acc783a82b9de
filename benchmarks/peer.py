"""Run xrenner on CoNLL-U files. This runs in xrenner's own environment, so it imports nothing of ours."""

import sys

from xrenner import Xrenner


def documents(path: str) -> list[str]:
    """As xrenner wants them: plain words, blank DEPS and MISC, and no comments but the speaker."""
    found: list[list[str]] = []
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            columns = line.rstrip("\n").split("\t")
            if line.startswith("# newdoc"):
                found.append([])
            elif columns[0].isdigit():
                found[-1].append("\t".join([*columns[:8], "_", "_"]))
            elif line.startswith("# speaker") or not line.strip():
                found[-1].append(line.strip())
    return ["\n".join(document) + "\n" for document in found]


peer = Xrenner(model="eng", override="GUM", rule_based=True, no_seq=True)
peer.lex.filters["force_single_type_chains"] = False
for document in documents(sys.argv[1]):
    peer.analyze(document, "none")
