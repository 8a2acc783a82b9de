"""`rulecoref score`: compare a system's chains with gold ones."""

import argparse
import json
import sys
from typing import Any

from rulecoref.errors import UserError
from rulecoref.formats.files import open_output
from rulecoref.progress import table

LABELS = {
    "muc": "MUC",
    "bcub": "B-cubed",
    "ceafe": "CEAF-e",
    "ceafm": "CEAF-m",
    "lea": "LEA",
    "blanc": "BLANC",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "gold", metavar="GOLD", help="the right chains: CorefUD, CoNLL-2012, jsonlines or JSON"
    )
    parser.add_argument("system", metavar="SYSTEM", help="the chains to score, in any of those formats")
    parser.add_argument(
        "--match",
        type=str.lower,
        choices=("head", "partial", "exact"),
        default="head",
        help="when two mentions count as the same (default: head)",
    )
    parser.add_argument("--singletons", action="store_true", help="also score chains of one mention")
    parser.add_argument("--against", metavar="OTHER", help="test whether another system's CoNLL F1 differs")
    parser.add_argument("--seed", type=int, default=0, help="the seed of that test (default: 0)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("--html", metavar="FILE", help="also write a page with wrong and missed links marked")


def run(arguments: argparse.Namespace) -> int:
    from rulecoref.outputs import check_output
    from rulecoref.scoring.reading import read_marked
    from rulecoref.scoring.score import score_documents

    if arguments.seed < 0:
        raise UserError("--seed must be 0 or more")
    if arguments.html:
        check_output([*filter(None, (arguments.gold, arguments.system, arguments.against))], arguments.html)
    gold, system = read_marked(arguments.gold), read_marked(arguments.system, predicted=True)
    scores = score_documents(
        gold,
        system,
        match=arguments.match,
        singletons=arguments.singletons,
        against=None if arguments.against is None else read_marked(arguments.against, predicted=True),
        seed=arguments.seed,
    )
    if arguments.html:
        from rulecoref.workbench.html_errors import errors_page

        with open_output(arguments.html) as stream:
            stream.write(errors_page(gold, system, scores))
    report = json.dumps(scores, indent=2) if arguments.json else _table(scores, arguments.against)
    print(report, file=sys.stderr if arguments.html == "-" else sys.stdout)
    return 0


def _table(scores: dict[str, Any], other_name: str | None) -> str:
    documents = f"{scores['documents']:,} document{'' if scores['documents'] == 1 else 's'}"
    rows = [
        (label, *(f"{scores[metric][part]:.2f}" for part in ("recall", "precision", "f1")))
        for metric, label in LABELS.items()
    ]
    rows.append(("CoNLL", "", "", f"{scores['conll']:.2f}"))
    lines = [
        f"{documents}, {scores['match']} match, {'with' if scores['singletons'] else 'without'} singletons",
        "",
        table(("", "Recall", "Precision", "F1"), rows, right=(1, 2, 3)),
    ]
    if other := scores.get("against"):
        lines += [
            "",
            f"Against {other_name}: CoNLL F1 {other['conll']:.2f}, difference {other['difference']:+.2f}, "
            f"p = {other['p']:.4f} (approximate randomization, {other['trials']:,} trials)",
        ]
    return "\n".join(lines)
