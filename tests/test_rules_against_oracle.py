"""The compiler, its joins and the constraints, held against a naive interpreter."""

import json
from itertools import combinations, permutations, product
from random import Random

import pytest
from oracle import Oracle
from random_rules import FORMS, PACK, random_batch, random_rule
from support import write

from rulecoref.models.batch import Batch
from rulecoref.models.interface import model_named
from rulecoref.models.parameters import shipped_parameters
from rulecoref.options import Options
from rulecoref.packs.finding import find_pack
from rulecoref.packs.loading import compile_pack
from rulecoref.packs.pack import Pack, Rule
from rulecoref.rules import cues, flags, joins, scope
from rulecoref.rules.compiler import OF_PAIR
from rulecoref.rules.frame import Frame
from rulecoref.rules.nodes import any_of
from rulecoref.rules.steps import step_of

ORACLE = Oracle(PACK)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """The base pack under the oracle's, with no other property left to agree in."""
    base, path = find_pack("ud")[0], tmp_path_factory.mktemp("oracle") / "pack.yaml"
    others = {name: {"agreement": False} for name in compile_pack(base)[0].program.agreement}
    pronouns = {"anaphors": "mention is pronoun", "candidates": "sentence_distance <= 2"}
    write(
        path, json.dumps(PACK | {"properties": others | PACK["properties"], "pronoun_resolution": pronouns})
    )
    return compile_pack(base, relations=[path])[:2]


@pytest.fixture(params=["a sentence", "a page", "a corpus"])
def size(request, monkeypatch):
    """Run the small batches of these tests in the way that an input of this size is run."""
    monkeypatch.setattr(joins, "FEW_MENTIONS", 1000 if request.param == "a sentence" else 0)
    for module in (cues, flags) if request.param != "a sentence" else ():
        monkeypatch.setattr(module, "FEW_WORDS", 0)
    if request.param == "a corpus":
        monkeypatch.setattr(scope, "FEW_ROWS", 0)
        monkeypatch.setattr(joins, "_PAIRS_AT_ONCE", 20)


def holds(rule, anaphor, antecedent):
    same_document = anaphor.head.document is antecedent.head.document
    return same_document and ORACLE.value(rule, anaphor=anaphor, antecedent=antecedent)


def check_rule(rule, names, mentions, frame):
    """All four of plain, symmetric, forward and both. Gives whether the rule tells pairs apart."""
    pairs = list(permutations(range(len(mentions)), 2))
    found = {(one, other) for one, other in pairs if holds(rule, mentions[one], mentions[other])}
    test = names.test(rule, OF_PAIR)
    for node, expected in (
        (test, found),
        (any_of(test, test.swapped()), found | {pair[::-1] for pair in found}),
    ):
        for forward in (False, True):
            # Only a frame that is made after a rule has run has its cues.
            used = Frame(frame.program, frame.corpus, frame.mentions) if forward else frame
            related = zip(
                *(column.tolist() for column in joins.relate(used, node, forward).pairs()), strict=True
            )
            assert list(related) == sorted(pair for pair in expected if forward or pair[0] > pair[1]), rule
    return bool(found)


@pytest.mark.parametrize("seed", range(5))
def test_random_rules_give_the_oracles_pairs(compiled, seed, size, request):
    (pack, names), random = compiled, Random(request.node.name)
    mentions, corpus, spans = random_batch(random)
    frame = Frame(pack.program, corpus, spans)
    assert sum(check_rule(random_rule(random), names, mentions, frame) for _ in range(25)) > 3


def test_a_rule_is_skipped_only_where_no_word_can_satisfy_it(compiled):
    (pack, names), random, skipped = compiled, Random(1), 0
    for _ in range(150):
        given, absent = random_rule(random, "filter", random.randint(1, 3)), 'anaphor.head.lemma == "unseen"'
        rule = random.choice(["{}", "({}) and {}", "({}) or {}", "not (({}) and {})"]).format(given, absent)
        step = step_of(pack.program, names.test(rule, OF_PAIR))
        mentions, corpus, spans = random_batch(random)
        frame = Frame(pack.program, corpus, spans)  # It knows the cues of the rules before it.
        skipped += bool(step.needs & frame.cued.absent)
        check_rule(rule, names, mentions, frame)
    assert skipped > 20


@pytest.mark.parametrize("kind", ["pair", "filter"])
def test_every_form_of_test_gives_the_oracles_pairs(compiled, kind, size, monkeypatch):
    (pack, names), random = compiled, Random(kind)
    for form in FORMS[kind]:
        monkeypatch.setitem(FORMS, "chosen", [form])
        mentions, corpus, spans = random_batch(random)
        frame = Frame(pack.program, corpus, spans)
        for depth in (1, 2):
            check_rule(random_rule(random, "chosen", depth), names, mentions, frame)


def planned_shapes():
    """Each window and each inverted index, in every direction, which chance alone would miss."""
    for distance, order, count in product(FORMS["distance"], FORMS["order"], ("0", "1", "1.5")):
        yield from (f"{distance} {order} {count}", f"not {count} {order} {distance}")
    for (one, other), includes in product(permutations(OF_PAIR), FORMS["includes"]):
        for value in ("head.form", "text", "words.upos"):
            yield f"{one}.{value} {includes} {other}.{value}"


def test_every_window_and_index_gives_the_oracles_pairs(compiled, size):
    (pack, names), (mentions, corpus, spans) = compiled, random_batch(Random(5))
    frame = Frame(pack.program, corpus, spans)
    assert sum(check_rule(rule, names, mentions, frame) for rule in planned_shapes()) > 60


def test_a_pack_is_the_same_after_the_cache(compiled):
    assert Pack.from_json(compiled[0].to_json()).to_json() == compiled[0].to_json()


CONSTRAINTS = {
    "listed": ["<pair> and sentence_distance <= 1", "<word> == <%word>", "<word> in <%words>"],
    "table": [
        "<feature> not agrees with <%feature>",
        "<filter> and <%filter>",
        "<text> == <%text>",
        "<pair>",
    ],
    "difference": [
        "<text> != <%text> and <filter>",
        "<%text> not agrees with <text>",
        "$.speaker != %.speaker",
    ],
    "mixed": ["<rule>"],
}


def linked(compiled, random, reach, monkeypatch):
    """Random constraints, and the links that random relations and pronouns make under them."""
    pack, names = compiled
    forbidden = [random_rule(random, "chosen", random.randint(1, 3)) for _ in range(random.randint(1, 2))]
    wanted = [
        random_rule(random, "pair", 1),
        "antecedent.head == anaphor.head.parent",
        "mention_distance < 4",
    ]
    for section, rules in (("relations", wanted), ("constraints", forbidden)):
        made = [
            Rule(rule, names.test(rule, OF_PAIR), "", "", scope=reach, forward=random.random() < 0.2)
            for rule in rules
        ]
        monkeypatch.setattr(pack, section, made)
    mentions, corpus, spans = random_batch(random)
    batch = Batch(pack, corpus)
    batch.frame = Frame(pack.program, corpus, spans)
    model = random.choice(["ranked", "informative"])
    return (
        forbidden,
        mentions,
        model_named(model).linker(pack, shipped_parameters(pack, model), Options())(batch),
    )


@pytest.mark.parametrize("plan", CONSTRAINTS)
def test_no_chain_holds_a_forbidden_pair(compiled, plan, size, monkeypatch):
    monkeypatch.setitem(FORMS, "chosen", CONSTRAINTS[plan])
    random, checked = Random(plan), 0
    for _ in range(20):
        forbidden, mentions, links = linked(compiled, random, "chain", monkeypatch)
        for earlier, later in combinations(range(len(mentions)), 2):
            if links.chain_of[earlier] == links.chain_of[later]:
                checked += 1
                assert not [rule for rule in forbidden if holds(rule, mentions[later], mentions[earlier])]
    assert checked > 50


def test_a_constraint_on_links_forbids_only_direct_ones(compiled, monkeypatch):
    monkeypatch.setitem(FORMS, "chosen", ["<rule>"])
    random, indirect = Random(0), 0
    for _ in range(20):
        forbidden, mentions, links = linked(compiled, random, "link", monkeypatch)
        for one, other in permutations(range(len(mentions)), 2):
            pair = (one, other) if links.is_anaphor[one] else (other, one)
            is_forbidden = any(holds(rule, *(mentions[row] for row in pair)) for rule in forbidden)
            assert not (is_forbidden and links.parent[one] == other), forbidden
            indirect += is_forbidden and links.chain_of[one] == links.chain_of[other]
    assert indirect
