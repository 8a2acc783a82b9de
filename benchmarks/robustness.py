"""What bad relations cost once `learn` has judged them, and what they would cost unjudged."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

import yaml
from bad_relations import CARELESS, random_relations
from corpora import CORPORA, SHARED
from evaluation import Evaluation

from rulecoref.errors import notices
from rulecoref.progress import table

SETTINGS = {"en_gum": None, "no_bokmaalnarc": "ud", "ru_rucor": "ud"}


def with_relations(corpus: str, relations: dict[str, Any], learn: bool = True) -> Evaluation:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bad.yaml")
        path.write_text(json.dumps({"relations": relations}))
        return Evaluation(CORPORA[corpus], lang=SETTINGS[corpus], relations=[path], learn=learn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="of the random relations")
    parser.add_argument(
        "--list", action="store_true", help="name the bad relations that were kept and add links"
    )
    arguments = parser.parse_args()
    notices.setLevel("ERROR")
    noise = yaml.safe_load((SHARED / "noise-relations.yaml").read_bytes())["relations"]
    sets = {name: {name: relation} for name, relation in noise.items()}
    sets |= {"those four together": noise, f"{len(CARELESS)} careless ones": CARELESS}
    sets |= {f"100 random ones, seed {seed}": random_relations(100, seed) for seed in arguments.seeds}
    clean = {corpus: with_relations(corpus, {}).conll for corpus in SETTINGS}
    rows = [["none", *(f"{score:.1f}" for score in clean.values())]]
    for label, relations in sets.items():
        rows.append([label])
        for corpus in SETTINGS:
            judged = with_relations(corpus, relations)
            kept = [
                one
                for one in judged.engine.parameters["relations"]
                if one["name"] in relations and one["kept"]
            ]
            unjudged = with_relations(corpus, relations, learn=False).conll
            rows[-1].append(
                f"{judged.conll - clean[corpus]:+.1f} ({len(kept)} kept; unjudged {unjudged:.1f})"
            )
            for entry in kept if arguments.list else ():
                if entry["added"]:
                    print(corpus, entry, relations[entry["name"]])
    print(table(("relations added", *SETTINGS), rows))


if __name__ == "__main__":
    main()
