"""The output formats, each imported only when it is asked for."""

import importlib
from collections.abc import Callable

from rulecoref.resolution import Resolution

WRITERS = {
    "conllu": "rulecoref.formats.conllu_writer:write_conllu",
    "json": "rulecoref.formats.listing:write_json",
    "text": "rulecoref.formats.listing:write_listing",
}


def writer_of(name: str) -> Callable[[Resolution], bytes]:
    module, function = WRITERS[name].split(":")
    writer: Callable[[Resolution], bytes] = getattr(importlib.import_module(module), function)
    return writer
