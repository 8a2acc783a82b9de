"""What each name stands for in each layer of a pack, since a later layer may reuse it for something else."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rulecoref.packs.layers import Fragment

# The prefix of each section's names. Within a layer, a later section hides an earlier one.
_PREFIXES = {
    "tables": "",
    "lists": "",
    "relations": "",
    "definitions": "",
    "classes": "is ",
    "attributes": ".",
}


class Version(NamedTuple):
    name: str
    layer: int
    section: str
    entry: Any
    key: str
    """What compiled rules call it: the name for its last rule, and NAME@NUMBER for the others."""


def versions_of_names(stages: Sequence[Fragment]) -> dict[str, list[Version]]:
    """`stages` holds the pack as it stands after each layer."""
    versions: dict[str, list[Version]] = {}
    latest: dict[tuple[str, str], Any] = {}
    for layer, stage in enumerate(stages):
        for section, prefix in _PREFIXES.items():
            entries = stage.get(section, {})
            if section == "attributes":
                entries = dict.fromkeys([*stage["properties"], "readings"]) | entries
            for name, entry in entries.items():
                if latest.get((section, name), ...) is not entry:
                    latest[section, name] = entry
                    known = versions.setdefault(prefix + name, [])
                    known.append(
                        Version(prefix + name, layer, section, entry, f"{prefix}{name}@{len(known)}")
                    )
    for name, known in versions.items():
        rules = [at for at, version in enumerate(known) if version.section not in ("lists", "tables")]
        if rules:
            known[rules[-1]] = known[rules[-1]]._replace(key=name)
    return versions
