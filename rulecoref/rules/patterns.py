"""Limits on regular expressions and on built texts, so that no rule can hang a run."""

from collections.abc import Callable
from functools import lru_cache
from time import process_time
from typing import Any

from rulecoref.errors import UserError

SECONDS_ALLOWED = 2.0
SECONDS_FOR_EACH_TEXT = 1e-4
MAX_BUILT_CHARACTERS = 50_000


def within_limit(text: str) -> str:
    """A few rules that each double a text could fill the memory."""
    if len(text) > MAX_BUILT_CHARACTERS:
        raise UserError(f"a rule builds a text of more than the limit of {MAX_BUILT_CHARACTERS:,} characters")
    return text


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> Any:
    import regex

    return regex.compile(pattern)


def limited(pattern: str, replacement: str | None = None) -> Callable[[str], Any]:
    """A test of a whole text or, with `replacement`, a function that replaces every match."""
    compiled, deadline, calls = _compiled(pattern), 0.0, 0

    def apply(text: str) -> Any:
        nonlocal calls, deadline
        now = process_time()
        calls, deadline = calls + 1, deadline or now + SECONDS_ALLOWED
        left = max(deadline + calls * SECONDS_FOR_EACH_TEXT - now, 1e-3)
        try:
            if replacement is None:
                return compiled.fullmatch(text, timeout=left) is not None
            return within_limit(compiled.sub(lambda _: replacement, text, timeout=left))
        except (TimeoutError, MemoryError):
            raise UserError(
                f'the regular expression "{pattern}" backtracks for over {SECONDS_ALLOWED:g} seconds, '
                f"on {text[:60]!r}. Rewrite it without a repeat inside a repeat."
            ) from None

    return apply
