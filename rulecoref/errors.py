"""The one error that users see, and the channel for notices."""

import logging
from collections.abc import Iterable

notices = logging.getLogger("rulecoref")


class UserError(Exception):
    """A mistake in the input, a pack or an option. Its text is the whole message."""


def error_at(path: object, line: int, message: str) -> UserError:
    return UserError(f"{path}:{line}: {message}")


def suggest(name: str, valid: Iterable[str]) -> str:
    """A sentence that names the nearest valid choices, to follow an error message."""
    import difflib

    by_lower = {choice.lower(): choice for choice in sorted(valid)}
    nearest = [by_lower[match] for match in difflib.get_close_matches(name.lower(), by_lower, 3, 0.5)]
    if nearest:
        return f" Did you mean {' or '.join(repr(choice) for choice in nearest)}?"
    if 0 < len(by_lower) <= 20:
        return f" Choose from: {', '.join(by_lower.values())}."
    return ""
