"""`rulecoref score`: compare a system's chains with gold ones."""

import argparse
import json
from typing import Any

from rulecoref.errors import UserError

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


def run(arguments: argparse.Namespace) -> int:
    from rulecoref.scoring.score import score_files

    if arguments.seed < 0:
        raise UserError("--seed must be 0 or more")
    scores = score_files(
        arguments.gold,
        arguments.system,
        match=arguments.match,
        singletons=arguments.singletons,
        against=arguments.against,
        seed=arguments.seed,
    )
    print(json.dumps(scores, indent=2) if arguments.json else _table(scores, arguments.against))
    return 0


def _table(scores: dict[str, Any], other_name: str | None) -> str:
    documents = f"{scores['documents']:,} document{'' if scores['documents'] == 1 else 's'}"
    lines = [
        f"{documents}, {scores['match']} match, {'with' if scores['singletons'] else 'without'} singletons",
        "",
        f"{'':8}{'Recall':>10}{'Precision':>11}{'F1':>8}",
    ]
    for metric, label in LABELS.items():
        lines.append("{:8}{recall:10.2f}{precision:11.2f}{f1:8.2f}".format(label, **scores[metric]))
    lines.append(f"{'CoNLL':8}{scores['conll']:29.2f}")
    if other := scores.get("against"):
        lines += [
            "",
            f"Against {other_name}: CoNLL F1 {other['conll']:.2f}, difference {other['difference']:+.2f}, "
            f"p = {other['p']:.4f} (approximate randomization, {other['trials']:,} trials)",
        ]
    return "\n".join(lines)
