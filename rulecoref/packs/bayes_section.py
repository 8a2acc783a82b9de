"""Compile the `bayes` section, and refuse the priors that its schema cannot judge."""

from math import prod

from rulecoref.errors import suggest
from rulecoref.packs.layers import Fragment, enabled
from rulecoref.packs.namespace import Namespace
from rulecoref.rules.compiler import OF_MENTION
from rulecoref.rules.nodes import FEATURE, TEXT, Node
from rulecoref.rules.operators import describe
from rulecoref.rules.source import fault

KINDS = ("pronoun", "proper", "nominal")
UNMENTIONED = "none"
MAX_COMBINATIONS = 5_000


def build_bayes(names: Namespace, given: Fragment) -> Fragment:
    properties = {name: _property(names, name, entry) for name, entry in enabled(given["properties"])}
    if prod(len(entry["values"]) for entry in properties.values()) > MAX_COMBINATIONS:
        message = f"the values of the properties have more than {MAX_COMBINATIONS:,} combinations"
        raise fault(list(properties)[-1], message)
    mentions, across = given["mentions"], given["cross_document"]
    return given | {
        "mentions": {key: names.test(mentions[key], OF_MENTION) for key in ("pronoun", "proper")}
        | {"head": _text(names, mentions, "head")},
        "properties": properties,
        "pronouns": {
            form.lower(): _pronoun_prior(prior, properties, given["properties"])
            for form, prior in given.get("pronouns", {}).items()
        },
        "salience": given["salience"] | {"buckets": _buckets(names, given["salience"])},
        "cross_document": {key: _text(names, across, key) for key in ("name", "abbreviation")}
        | {"distinctive": names.test(across["distinctive"], OF_MENTION)},
    }


def _written(entry: Fragment, key: str) -> str:
    """The key as the file has it, which knows its line."""
    return next(written for written in entry if written == key)


def _text(names: Namespace, entry: Fragment, key: str) -> Node:
    node = names.cases(entry[key], OF_MENTION)
    if node.type not in (TEXT, FEATURE):
        rule = entry[key] if isinstance(entry[key], str) else _written(entry, key)
        raise fault(rule, f"expected text here, but this is {describe(node.type)}")
    return node


def _check_value(place: str, name: str, value: str, valid: list[str]) -> None:
    if value not in valid:
        raise fault(place, f"{name} has no value {value!r}.{suggest(value, map(str, valid))}")


def _property(names: Namespace, name: str, entry: Fragment) -> Fragment:
    values = [str(value) for value in names.required(entry, "values", name)]
    if "value" in entry:
        rule = _text(names, entry, "value")
        for case in entry["value"] if isinstance(entry["value"], list) else [entry["value"]]:
            written = case["value"] if isinstance(case, dict) else case
            if (node := names.value(written, OF_MENTION)).op == "literal" and node.value != "_":
                for value in node.value.split(","):
                    _check_value(written, name, value, values)
    elif f".{name}" in names.choices("."):
        rule = _text(names, {"value": f"mention.{name}"}, "value")
        known = names.properties.get(name) or values
        for value in entry["values"]:
            _check_value(value if isinstance(value, str) else name, name, str(value), known)
    else:
        raise fault(name, f"mentions have no attribute {str(name)!r}, so this property needs a 'value'")
    return {"values": values, "value": rule, "concentration": entry.get("concentration", 0.1)}


def _pronoun_prior(prior: Fragment, properties: Fragment, declared: Fragment) -> Fragment:
    for name, weights in prior.items():
        if name not in declared:
            raise fault(name, f"unknown property {str(name)!r}.{suggest(name, map(str, properties))}")
        if name in properties:
            values = properties[name]["values"]
            for value in weights:
                _check_value(value, name, str(value), values)
            if not any(weights.values()):
                raise fault(name, f"at least one value of {name} needs a weight above 0")
    return prior


def _buckets(names: Namespace, salience: Fragment) -> list[Fragment]:
    """From the most salient to the least, and last the one for entities not yet mentioned."""
    buckets: dict[int, Fragment] = {}
    for name, entry in enabled(salience["buckets"]):
        if name == UNMENTIONED:
            raise fault(name, "this bucket is always there. Its prior is 'unmentioned'.")
        if (rank := entry.get("rank")) is None:
            raise fault(name, f"the bucket {str(name)!r} needs a 'rank'")
        if rank in buckets:
            raise fault(name, f"this bucket starts at the same rank as {str(buckets[rank]['name'])!r}")
        buckets[rank] = {"name": name, "rank": int(rank), "prior": entry.get("prior", {})}
    if 1 not in buckets:
        place = buckets[min(buckets)]["name"] if buckets else _written(salience, "buckets")
        raise fault(place, "the first bucket has to start at rank 1")
    ordered = [*map(buckets.get, sorted(buckets)), {"name": UNMENTIONED, "prior": salience["unmentioned"]}]
    return [one | {"prior": [one["prior"].get(kind, 1) for kind in KINDS]} for one in ordered if one]
