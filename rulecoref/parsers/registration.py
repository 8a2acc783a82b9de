"""Have Stanza know our processor, whichever of the two is imported first.

Stanza has no entry points, and it passes over a processor that it does not know.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_PROCESSOR = "rulecoref.parsers.stanza_processor"


class _RegisteringLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _register()


class _StanzaFinder:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "stanza" else None
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        spec.loader = _RegisteringLoader(name, spec.loader.path)
        return spec


def _register() -> None:
    if "stanza.pipeline.processor" in sys.modules:
        import_module(_PROCESSOR)


def register_with_stanza() -> None:
    """Now if Stanza is loaded, and else when it is: loading it takes seconds."""
    sys.meta_path.insert(0, _StanzaFinder)
    _register()
