"""Fuzz the pack loader: `python tests/fuzz/fuzz_packs.py -max_total_time=600`.

Anything but a UserError is a finding. A pack that loads also has to resolve a small text.
"""

import contextlib
import json
import sys
import tempfile
from functools import lru_cache
from pathlib import Path
from random import Random

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["rulecoref"], exclude=["rulecoref.rules", "rulecoref.models"]):
    from random_rules import random_document

    from rulecoref.errors import UserError
    from rulecoref.formats.conllu_reader import read_corpus
    from rulecoref.models.batch import Batch
    from rulecoref.packs import building, layers  # noqa: F401
    from rulecoref.packs.finding import find_pack
    from rulecoref.packs.loading import compile_pack
    from rulecoref.packs.pack import Pack
    from rulecoref.packs.schema import validate
    from rulecoref.packs.yaml_file import parse_yaml
    from rulecoref.resources import DATA
    from rulecoref.rules import compiler

# The base pack is the same in every run, and parsing it again would take nearly all the time.
layers.parse_yaml = lru_cache(100)(parse_yaml)
layers.validate = lambda data, path, faults: path.startswith(str(DATA)) or validate(data, path, faults)
compiler.parse = lru_cache(2000)(compiler.parse)

BASE = find_pack("ud")[0]
TEXTS = [path.read_bytes() for path in sorted(BASE.parent.glob("[ue][dn]/*.yaml"))]
ODD_VALUES = [
    True,
    0,
    "",
    "a",
    "inherited",
    "word",
    "mention",
    "[]",
    [],
    {},
    ["inherited"],
    {"replace": True},
]
ODD_KEYS = ["replace", "enabled", "when", "value", "file", "items", "readings", "pronoun", "head", "gender"]


def branches(value, keys=()):
    """Every value in a file, with the keys that lead to it. None stands for an item of a list."""
    yield keys, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else ((None, item) for item in value[:3]):
            yield from branches(part, (*keys, key))


BRANCHES = [found for text in TEXTS for found in branches(parse_yaml(text.decode(), "")) if found[0]]


def file_from(provider):
    """A shipped file with some bytes changed, or one of its branches with a strange key or value."""
    pick = provider.PickValueInList
    if provider.ConsumeIntInRange(0, 3) == 0:
        text = pick(TEXTS)[: provider.ConsumeIntInRange(0, 2000)]
        at = provider.ConsumeIntInRange(0, len(text))
        return text[:at] + provider.ConsumeBytes(200) + text[at:]
    keys, value = pick(BRANCHES)
    value = pick([value, pick(ODD_VALUES), pick(BRANCHES)[1]])
    keys = pick([keys, (*keys[:-1], pick(ODD_KEYS)), (*keys, pick(ODD_KEYS)), ("schemes", "default", *keys)])
    for key in reversed(keys):
        value = [value] if key is None else {key: value}
    return json.dumps(value, ensure_ascii=False).encode()


def run_one(data):
    content = file_from(atheris.FuzzedDataProvider(data))
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(UserError):
        # Most files fail here, which saves reading the base pack.
        validate(parse_yaml(content.decode(errors="replace"), "fuzzed"), "fuzzed")
        path, faults = Path(folder, "pack.yaml"), [] if len(data) % 2 else None
        path.write_bytes(content)
        pack = compile_pack(BASE, relations=[path], faults=faults)[0]
        if not faults:
            batch = Batch(
                Pack.from_json(pack.to_json()), read_corpus([random_document(Random(len(data)))[1]])
            )
            for relation in pack.relations:
                batch.related(relation)
            batch.pronoun_candidates()


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_one)
    atheris.Fuzz()
