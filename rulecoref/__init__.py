"""Coreference resolution from rules, with no annotated data.

resolver = rulecoref.load("en")
for chain in resolver("Ada Byron wrote. She left.").chains:
    print(chain.name, [mention.text for mention in chain.mentions])
"""

import importlib
from typing import TYPE_CHECKING, Any

from rulecoref.parsers.registration import register_with_stanza

if TYPE_CHECKING:
    from rulecoref.api import Resolver, annotate, learn, load
    from rulecoref.errors import UserError
    from rulecoref.results import Chain, Document, Mention
    from rulecoref.scoring.score import score_files as score

__all__ = ["Chain", "Document", "Mention", "Resolver", "UserError", "annotate", "learn", "load", "score"]
_HOMES = {
    "Chain": "results:Chain",
    "Document": "results:Document",
    "Mention": "results:Mention",
    "UserError": "errors:UserError",
    "score": "scoring.score:score_files",
}


def __getattr__(name: str) -> Any:
    """Each name is imported on first use, so that `import rulecoref` costs nothing."""
    if name not in __all__:
        raise AttributeError(f"module 'rulecoref' has no attribute {name!r}")
    module, attribute = _HOMES.get(name, f"api:{name}").split(":")
    return getattr(importlib.import_module(f"rulecoref.{module}"), attribute)


def __dir__() -> list[str]:
    return __all__


register_with_stanza()
