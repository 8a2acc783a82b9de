"""Validate a pack's file against the shipped JSON Schema."""

import json
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import ValidationError, best_match
from referencing import Registry, Resource

from rulecoref.errors import UserError, error_at, suggest
from rulecoref.packs.faults import Faults, noting
from rulecoref.resources import GRAMMARS
from rulecoref.rules.source import Written, fault

MAX_UNKNOWN_KEYS = 20
_TYPES = {"object": "keys with values", "array": "a list", "string": "text", "boolean": "true or false"}


@cache
def _validator(name: str) -> Draft202012Validator:
    schemas = {path.name: json.loads(path.read_bytes()) for path in GRAMMARS.glob("*.schema.json")}
    registry: Registry[Any] = Registry().with_resources(
        (name, Resource.from_contents(schema)) for name, schema in schemas.items()
    )
    return Draft202012Validator({"$ref": name}, registry=registry)


def first_error(data: Any, schema: str) -> ValidationError | None:
    error: ValidationError | None = best_match(_validator(schema).iter_errors(data))
    return error


def validate(data: Any, path: str, faults: Faults = None) -> None:
    """With `faults`, unknown keys are noted and taken out."""
    for _ in range(MAX_UNKNOWN_KEYS):
        error = first_error(data, "pack.schema.json")
        if error is None or error.validator != "additionalProperties":
            break
        with noting(faults):
            raise _explain(error, data, path)
        mapping: Any = error.instance
        del mapping[_unknown_key(error)]
    if error := error and first_error(data, "pack.schema.json"):
        raise _explain(error, data, path)


def _unknown_key(error: Any) -> Any:
    return next(key for key in error.instance if key not in error.schema.get("properties", {}))


def _explain(error: ValidationError, data: Any, path: str) -> UserError:
    place, value = None, data
    for step in error.absolute_path:
        if isinstance(value, dict):
            place = next(key for key in value if key == step)
        value = value[step]
        if isinstance(value, dict) and isinstance(step, int):
            place = next(iter(value), place)
    place = value if isinstance(value, Written) else place
    where = ".".join(step for step in error.absolute_path if isinstance(step, str)) or "the file"
    schema: Any = error.schema
    expected: Any = error.validator_value
    if place == "replace" and isinstance(value, bool):
        message = (
            f"{where.removesuffix('.replace')} cannot say 'replace' as a whole. Override its entries by name."
        )
    elif error.validator == "additionalProperties":
        place = _unknown_key(error)
        message = f"unknown key {str(place)!r} in {where}.{suggest(place, schema.get('properties', {}))}"
    elif error.validator == "type":
        types = [expected] if isinstance(expected, str) else expected
        message = f"{where} has to be {' or '.join(_TYPES.get(type, f'a {type}') for type in types)}"
    elif error.validator == "enum":
        message = f"{where} cannot be {str(value)[:60]!r}.{suggest(str(value), map(str, expected))}"
    elif error.validator == "pattern" and isinstance(error.instance, Written):
        place, message = error.instance, f"{str(error.instance)!r} is not a name: use letters, digits and _"
    else:
        message = f"{where}: {error.message[:200]}"
    return error_at(path, 1, message) if place is None else fault(place, message)
