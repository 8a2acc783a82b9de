"""The output formats, each imported only when it is asked for."""

import importlib
from collections.abc import Callable

from rulecoref.errors import UserError, suggest
from rulecoref.resolution import Resolution

WRITERS = {
    "conllu": "rulecoref.formats.conllu_writer:write_conllu",
    "conll2012": "rulecoref.formats.tokenized_writers:write_conll2012",
    "jsonlines": "rulecoref.formats.tokenized_writers:write_jsonlines",
    "html": "rulecoref.formats.html:write_html",
    "rewritten": "rulecoref.formats.rewritten:write_rewritten",
    "json": "rulecoref.formats.listing:write_json",
    "text": "rulecoref.formats.listing:write_listing",
}


def writer_of(name: str) -> Callable[[Resolution], bytes]:
    if name not in WRITERS:
        raise UserError(f"unknown output format {name!r}.{suggest(name, WRITERS)}")
    module, function = WRITERS[name].split(":")
    writer: Callable[[Resolution], bytes] = getattr(importlib.import_module(module), function)
    return writer


def frame_of(name: str) -> tuple[bytes, bytes]:
    """What a format has before its first document, and after its last."""
    if name != "html":
        return b"", b""
    from rulecoref.formats.html import PAGE_HEAD, PAGE_TAIL

    return PAGE_HEAD, PAGE_TAIL
