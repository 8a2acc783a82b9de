"""Find, read and save learned parameters, and match them to a pack's relations."""

import json
from pathlib import Path
from typing import Any

from rulecoref.errors import UserError, error_at, notices
from rulecoref.formats.files import PathLike, open_output, read_text
from rulecoref.models.interface import Parameters
from rulecoref.packs.pack import Pack, Rule
from rulecoref.resources import LANGUAGES

FORMAT = 1
Entry = dict[str, Any]


def new_parameters(pack: Pack, model: str, **learned: Any) -> Parameters:
    return {
        "format": FORMAT,
        "model": model,
        "language": pack.language,
        "scheme": pack.scheme,
        "relations": [],
    } | learned


def parameters_path(folder: PathLike, model: str, scheme: str) -> Path:
    return Path(folder, "parameters", f"{model}.{scheme}.json")


def shipped_parameters(pack: Pack, model: str) -> Parameters:
    """The pack's own for its scheme or else the default one, or those of a pack that it extends."""
    for folder in pack.folders:
        for scheme in (pack.scheme, "default"):
            path = parameters_path(folder, model, scheme)
            if path.is_file():
                return (
                    json.loads(path.read_bytes())
                    if LANGUAGES in path.parents
                    else read_parameters(path, model)
                )
    return new_parameters(pack, model)


def read_parameters(path: PathLike, model: str) -> Parameters:
    from rulecoref.packs.schema import first_error

    def refuse(name: str) -> None:
        raise UserError(f"{path}: {name} is not a number that parameters can hold")

    try:
        parameters: Parameters = json.loads(read_text(path), parse_constant=refuse)
    except json.JSONDecodeError as error:
        raise error_at(path, error.lineno, f"bad JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise UserError(f"{path}: these are not parameters that `rulecoref learn` saved") from None
    if fault := first_error(parameters, "parameters.schema.json"):
        raise UserError(f"{path}: bad parameters at {fault.json_path}: {fault.message[:200]}")
    if parameters.get("model", model) != model:
        learned_for = parameters["model"]
        raise UserError(f"{path} holds parameters for the model {learned_for}. Add --model {learned_for}.")
    return parameters


def save_parameters(parameters: Parameters, path: PathLike | None) -> None:
    with open_output(path) as stream:
        stream.write(json.dumps(parameters, indent=1, ensure_ascii=False).encode() + b"\n")


def current_entries(rules: list[Rule], entries: list[Entry]) -> dict[str, Entry]:
    """The entries, by name and in order, that were learned about the rules as they now stand."""
    fingerprints = {rule.name: rule.fingerprint for rule in rules}
    return {
        entry["name"]: entry
        for entry in entries
        if entry["name"] in fingerprints
        and entry.get("fingerprint", fingerprints[entry["name"]]) == fingerprints[entry["name"]]
    }


def ranking(pack: Pack, entries: list[Entry]) -> list[int]:
    """The numbers of the relations to use, best first. New and edited ones come last, as written."""
    numbers = {relation.name: number for number, relation in enumerate(pack.relations)}
    learned = current_entries(pack.relations, entries)
    kept = [name for name, entry in learned.items() if entry["kept"] or pack.relations[numbers[name]].trust]
    return [numbers[name] for name in kept] + [
        number for name, number in numbers.items() if name not in learned
    ]


def notice_unlearned(pack: Pack, parameters: Parameters) -> None:
    learned = current_entries(pack.relations, parameters["relations"])
    if names := [relation.name for relation in pack.relations if relation.name not in learned]:
        notices.warning(
            f"Used as written, since new or edited after the parameters were learned: {_some(names)}. "
            "Run `rulecoref learn` to judge them."
        )
    if parameters.get("model") == "ranked":
        learned = current_entries(pack.preferences, parameters.get("pronouns", {}).get("preferences", []))
        if names := [preference.name for preference in pack.preferences if preference.name not in learned]:
            notices.warning(
                f"These pronoun preferences have no weight until `rulecoref learn` is run: {_some(names)}."
            )


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
