"""Chains as JSON, and as a listing for people to read."""

import json
import re

from rulecoref.progress import table
from rulecoref.resolution import Resolution

_LONGEST_SHOWN = 60


def write_json(resolution: Resolution) -> bytes:
    return "".join(
        json.dumps(document.to_dict(), ensure_ascii=False) + "\n" for document in resolution.documents()
    ).encode()


def printable(text: str) -> str:
    """One short line, with nothing in it that a terminal would obey."""
    text = re.sub(r"[\x00-\x1f\x7f-\x9f]", "\ufffd", " ".join(text.split())) or "∅"
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 1] + "…"


def write_listing(resolution: Resolution) -> bytes:
    lines = []
    for document in resolution.documents():
        count = len(document.chains)
        lines.append(f"{printable(document.id)}: {count or 'no'} chain{'' if count == 1 else 's'}\n")
        for number, chain in enumerate(document.chains, 1):
            rows = [
                (
                    "  ",
                    f"{mention.start}–{mention.end}",
                    printable(mention.text),
                    mention.relation or "",
                    "" if mention.confidence is None else f"{mention.confidence:.2f}",
                )
                for mention in chain.mentions
            ]
            lines.append(
                f"{number}. {printable(chain.name)}"
                + (f" ({chain.entity})" if chain.entity else "")
                + table([""] * 5, rows, right=(1,))
                + "\n"
            )
    return "".join(line + "\n" for line in lines).encode()
