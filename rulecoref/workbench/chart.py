"""What `learn` found, as a page of bar charts."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from rulecoref.workbench.display import counted
from rulecoref.workbench.html_page import page_head, page_tail

Entry = Mapping[str, Any]
_FORMATS = {"score": ",.2f", "weight": "+.2f", "links": ",.0f", "estimate": ".0%", "precision": ".0%"}


def ranking_page(parameters: Mapping[str, Any]) -> str:
    facts = ", ".join(
        f"{key} {parameters[key]}" for key in ("model", "language", "scheme") if key in parameters
    )
    parts = [f"<h1>What was learned <small>{escape(facts)}</small></h1>\n"]
    parts.append(_ranking("Relations", parameters["relations"]))
    parts += [
        _ranking(f"Relations in {genre}", entries) for genre, entries in parameters.get("genres", {}).items()
    ]
    if preferences := parameters.get("pronouns", {}).get("preferences"):
        by_weight = sorted(preferences, key=lambda entry: -entry["weight"])
        remark = "a positive weight favours a candidate"
        parts.append(_chart("Pronoun preferences", remark, by_weight, "weight", {}))
    return page_head("What was learned", "chart") + "".join(parts) + page_tail()


def _ranking(title: str, entries: Sequence[Entry]) -> str:
    def figure(key: str) -> Callable[[Entry], str]:
        return lambda entry: "–" if entry.get(key) is None else format(entry[key], _FORMATS[key])

    def verdict(entry: Entry) -> str:
        return ": ".join(filter(None, ["kept" if entry["kept"] else "rejected", entry.get("reason")]))

    columns = {key: figure(key) for key in ("links", "estimate") if any(key in entry for entry in entries)}
    kept = sum(entry["kept"] for entry in entries)
    remark = f"{kept:,} kept of {counted(len(entries), 'relation')}, in the order of use"
    # Where a model estimates precision, that says more than its score, which only gives the order.
    key = "precision" if all("precision" in entry for entry in entries) else "score"
    if key == "precision":
        remark += "; precision is estimated without gold"
    return _chart(title, remark, entries, key, columns | {"verdict": verdict})


def _chart(
    title: str, remark: str, entries: Sequence[Entry], key: str, columns: Mapping[str, Callable[[Entry], str]]
) -> str:
    """A table with a bar for the value of `key`, drawn from 0."""
    values = [0, *(entry[key] for entry in entries)]
    least, extent = min(values), (max(values) - min(values)) or 1
    rows = []
    for entry in entries:
        value = entry[key]
        kind = "rc-rejected" if not entry.get("kept", True) else "rc-negative" if value < 0 else "rc-kept"
        bar = f"margin-left:{(min(value, 0) - least) / extent:.1%};width:{abs(value) / extent:.1%}"
        cells = "".join(f'<td class="rc-{name}">{escape(cell(entry))}</td>' for name, cell in columns.items())
        rows.append(
            f'<tr class="{kind}"><th scope="row"><bdi>{escape(entry["name"])}</bdi></th><td>'
            f'{value:{_FORMATS[key]}}</td><td class="rc-bar"><div style="{bar}"></div></td>{cells}</tr>\n'
        )
    headings = "".join(f'<th scope="col" class="rc-{name}">{name}</th>' for name in columns)
    return (
        f'<h2>{escape(title)} <small>{remark}</small></h2>\n<table>\n<thead><tr><th scope="col">name</th>'
        f'<th scope="col">{key}</th><td></td>{headings}</tr></thead>\n'
        f"<tbody>\n{''.join(rows)}</tbody>\n</table>\n"
    )
