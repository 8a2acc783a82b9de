"""Find the pack that a language code or a folder names."""

import json
import os
from pathlib import Path

from rulecoref.errors import UserError, suggest
from rulecoref.resources import LANGUAGES

BASE_PACK = "ud"
PACK_FILE = "pack.yaml"


def shipped_packs() -> list[str]:
    return sorted(path.parent.name for path in LANGUAGES.glob(f"*/{PACK_FILE}"))


def known_languages() -> tuple[dict[str, str], dict[str, str]]:
    """The name of each language code that Stanza knows, and the other spellings of some codes."""
    data = json.loads((LANGUAGES / "codes.json").read_bytes())
    return data["names"], data["aliases"]


def language_code(name: str) -> str | None:
    """The code for a code in any letter case, an alias, a language's name, or a tag such as en-GB."""
    names, aliases = known_languages()
    # Many languages also have a code of three letters, but packs and parsers go by that of two.
    short = {full: code for code, full in names.items() if len(code) == 2}
    usual = {code: short.get(full, code) for code, full in names.items()}
    spellings = {full.lower(): usual[code] for code, full in names.items()} | usual | aliases
    name = name.strip().lower().replace("_", "-")
    return spellings.get(name) or spellings.get(name.partition("-")[0])


def find_pack(name: str, beside: Path = Path()) -> tuple[Path, str | None]:
    """The pack's folder and, if a language had to take the base pack, that language's code."""
    if name in shipped_packs():
        return LANGUAGES / name, None
    folder = beside / name
    folder = folder.parent if folder.name == PACK_FILE else folder
    if os.path.isfile(folder / PACK_FILE):
        return folder.resolve(), None
    code = BASE_PACK if name.lower() == BASE_PACK else language_code(name)
    if code is not None:
        return (LANGUAGES / code, None) if code in shipped_packs() else (LANGUAGES / BASE_PACK, code)
    if os.path.isdir(folder) or "/" in name:
        raise UserError(f"{name} is not a pack: there is no {PACK_FILE} in it")
    hint = suggest(name, shipped_packs() + list(known_languages()[0]))
    raise UserError(f"unknown language {name!r}.{hint} `rulecoref langs` lists the packs.")
