"""Rebuild the shipped parameters from unlabelled text, for every model and scheme of the packs named."""

import argparse
from pathlib import Path

from corpora import CORPORA, SHARED, unlabelled

from rulecoref.engine import Engine
from rulecoref.errors import notices
from rulecoref.inputs import in_batches, read_inputs
from rulecoref.models.interface import MODELS, LocalShards
from rulecoref.models.parameters import parameters_path, save_parameters
from rulecoref.options import Options
from rulecoref.packs.finding import BASE_PACK
from rulecoref.packs.loading import load_pack
from rulecoref.resources import LANGUAGES


def _dev(*names: str) -> list[Path]:
    return [CORPORA[name].path() for name in names]


def _unannotated(*codes: str) -> list[Path]:
    return [SHARED / "unannotated" / f"{code}_pud.conllu.gz" for code in codes]


# The base pack comes first, since the others start from its parameters.
TEXTS = {
    BASE_PACK: _dev(*(name for name in CORPORA if name not in ("en_ontogum", "cs_faust")))
    + _unannotated("ar", "hi", "it", "tr", "zh"),
    "en": [CORPORA["en_gum"].path("train")],
    "nb": [CORPORA["no_bokmaalnarc"].path("train")],
    **{corpus.lang: _dev(name) for name, corpus in CORPORA.items() if corpus.lang not in ("en", "nb")},
    **{code: _unannotated(code) for code in ("it", "zh")},
}


def rebuild(code: str, models: list[str]) -> None:
    folder = LANGUAGES / code
    # The old ones would be the prior of the new.
    for model in models:
        for old in folder.glob(f"parameters/{model}.*.json"):
            old.unlink()
    (folder / "parameters").mkdir(exist_ok=True)
    texts = [[unlabelled(document) for document in read_inputs([path])] for path in TEXTS[code]]
    # The default scheme comes last, or the others would start from its parameters.
    for scheme in reversed(load_pack(code).schemes):
        batches = []
        for model in models:
            engine = Engine(code, Options(scheme=scheme, model=model))
            batches = batches or [engine.prepare(batch) for text in texts for batch in in_batches(text)]
            path = parameters_path(folder, model, scheme)
            save_parameters(engine.learn(LocalShards(batches)), path)
            print(path.relative_to(LANGUAGES.parent), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", metavar="CODE", help="all unless given")
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    arguments = parser.parse_args()
    if unknown := set(arguments.packs) - set(TEXTS):
        parser.error(f"no text is listed for {', '.join(sorted(unknown))}")
    notices.setLevel("ERROR")
    for code in TEXTS:
        if code in arguments.packs or not arguments.packs:
            rebuild(code, arguments.models)


if __name__ == "__main__":
    main()
