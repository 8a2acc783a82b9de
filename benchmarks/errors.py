"""Score packs on gold corpora, and count or show their errors by kind of anaphor and by relation."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence

from corpora import CORPORA
from evaluation import Evaluation, Verdict

from rulecoref.cli.arguments import add_model_arguments, add_parameter_arguments
from rulecoref.errors import UserError
from rulecoref.progress import table

OUTCOMES = ("right", "wrong", "spurious", "missed", "undetected")


def error_table(verdicts: Sequence[Verdict], by: str) -> str:
    counts = Counter((getattr(verdict, by), verdict.outcome) for verdict in verdicts)
    outcomes = OUTCOMES if by == "kind" else OUTCOMES[:3]
    rows = []
    for name, _ in Counter(
        getattr(verdict, by) for verdict in verdicts if getattr(verdict, by)
    ).most_common():
        found = [counts[name, outcome] for outcome in outcomes]
        rows.append((name, *found, f"{100 * found[0] / max(sum(found[:3]), 1):.0f}"))
    return table((by, *outcomes, "precision"), rows, right=range(1, 7))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", choices=CORPORA)
    parser.add_argument("--split", choices=["dev", "train"], default="dev")
    parser.add_argument("--half", type=int, choices=[0, 1], help="score only the even or the odd documents")
    parser.add_argument("--lang", help="another pack, with its default scheme")
    parser.add_argument("--scheme")
    parser.add_argument("--relations", action="append")
    parser.add_argument("--mentions", choices=["gold"])
    parser.add_argument("--no-empty-nodes", dest="empty_nodes", action="store_false", help="as from a parser")
    add_model_arguments(parser)
    add_parameter_arguments(parser)
    parser.add_argument("--tables", action="store_true", help="count the errors")
    parser.add_argument(
        "--show", nargs="+", metavar="WORD", help="list errors of these kinds, outcomes and relations"
    )
    parser.add_argument("--most", type=int, default=40)
    options = {name: value for name, value in vars(parser.parse_args()).items() if value is not None}
    corpora, tables, show, most = (options.pop(name, None) for name in ("corpora", "tables", "show", "most"))
    for name in corpora:
        try:
            evaluation = Evaluation(CORPORA[name], **options)
        except UserError as error:
            parser.exit(2, f"{error}\n")
        score = evaluation.score()
        parts = (
            f"{key} R {score[key]['recall']:.1f} P {score[key]['precision']:.1f}"
            for key in ("muc", "bcub", "ceafe")
        )
        print(f"{name}: CoNLL {score['conll']:.2f} ({', '.join(parts)})")
        verdicts = list(evaluation.verdicts()) if tables or show else []
        if tables:
            print(f"\n{error_table(verdicts, 'kind')}\n\n{error_table(verdicts, 'relation')}\n")
        if show:
            found = [one for one in verdicts if {one.kind, one.outcome, one.relation}.issuperset(show)]
            found = [one for one in found if one.outcome != "right" or "right" in show]
            for one in random.Random(0).sample(found, min(most, len(found))):
                chosen = f"\n    {one.relation}: {one.chosen}" if one.relation else ""
                print(
                    f"{one.outcome}: {one.mention}{chosen}" + (f"\n    gold: {one.gold}" if one.gold else "")
                )


if __name__ == "__main__":
    main()
