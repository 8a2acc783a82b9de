"""Fuzz the rule parser, compiler and joins: `python tests/fuzz/fuzz_rules.py -max_total_time=600`.

Anything but a UserError is a finding, and so are pairs that depend on how a rule is run.
Mutation starts from random well-typed rules. Atheris keeps the result of each comparison of arrays
that it traces, so add `-rss_limit_mb=6000`.
"""

import contextlib
import json
import re
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["rulecoref"]):
    from random_rules import FORMS, PACK, random_batch, random_rule

    import rulecoref.packs.building  # noqa: F401
    from rulecoref.errors import UserError
    from rulecoref.packs.finding import find_pack
    from rulecoref.packs.loading import compile_pack
    from rulecoref.rules import cues, joins, scope
    from rulecoref.rules.compiler import OF_PAIR
    from rulecoref.rules.frame import Frame

TOKEN = re.compile(r'"[^"]*"|\w+|[<>=!]=|\S')
TOKENS = sorted(
    {
        token
        for forms in FORMS.values()
        for token in TOKEN.findall(re.sub(r"<[%+]?\w+>|[$%@]", " ", " ".join(forms)))
    }
    | {"anaphor", "antecedent", "quote", "readings", "inherited", "addressee", "chain_size"}
)

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "pack.yaml")
    path.write_text(json.dumps(PACK))
    pack, names, _ = compile_pack(find_pack("ud")[0], relations=[path])


def rule_from(data):
    """Raw text, or a rule with some tokens changed, or with a part of the wrong type."""
    provider = atheris.FuzzedDataProvider(data)
    mode, random = provider.ConsumeIntInRange(0, 3), Random(provider.ConsumeUInt(4))
    if mode == 0:
        return provider.ConsumeUnicodeNoSurrogates(500)
    if mode == 1:
        form = random.choice(FORMS[random.choice(list(FORMS))])
        kinds = ["mention", "word", "words", "text", "texts", "feature", "number", "literal", "test"]
        wrong = re.sub(
            r"<([%+]?)(?!order|includes)\w+>", lambda found: f"<{found[1]}{random.choice(kinds)}>", form
        )
        FORMS["wrong"] = [wrong]
        rule = random_rule(random, "wrong", 2)
        del FORMS["wrong"]
        return random.choice(["{0}", "{0} is missing", "{0} == {0}", "{0} agrees with {0}"]).format(
            f"({rule})"
        )
    tokens = TOKEN.findall(random_rule(random, depth=2))
    for _ in range(provider.ConsumeIntInRange(0, 3)):
        at = provider.ConsumeIntInRange(0, len(tokens))
        tokens[at : at + provider.ConsumeIntInRange(0, 3)] = [provider.PickValueInList(TOKENS)]
    return " ".join(tokens)


def run_one(data):
    with contextlib.suppress(UserError):
        test = names.test(rule_from(data), OF_PAIR)
        _, corpus, mentions = random_batch(Random(len(data)))
        found = []
        for scope.FEW_ROWS, cues.FEW_WORDS, joins.FEW_MENTIONS in (
            (0, 0, 0),
            (1500, 255, 0),
            (1500, 255, 1500),
        ):
            pairs = joins.relate(Frame(pack.program, corpus, mentions), test, len(data) % 2 == 0).pairs()
            found.append([column.tolist() for column in pairs])
        assert found[0] == found[1] == found[2]
    pack.program.steps.clear()


if __name__ == "__main__":
    atheris.Setup(sys.argv, run_one)
    atheris.Fuzz()
