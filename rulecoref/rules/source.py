"""Text that remembers where it was written, so that an error can point at it."""

from typing import Any

from rulecoref.errors import UserError


class Written(str):
    """A YAML scalar, with its file, that file's content, and its place there."""

    path = "<rule>"
    content: str | None = None
    start = 0
    style: str | None = None
    inherited: Any = None
    """What this overrides in an earlier layer of the pack."""


def fault(text: object, message: str, offset: int = 0) -> UserError:
    """An error with the file, line and column of `text[offset]`, and a caret under it."""
    written = text if isinstance(text, Written) else Written(text)
    if written.content is None:
        return fault_in(written.path, written, offset, message)
    content, position = written.content, written.start
    if written.style in (">", "|"):
        position = content.find("\n", position) + 1
    # Folding and quoting change only blanks and escapes, so the other characters appear in order.
    visible = "".join(written[: offset + 1].split())
    for character in visible:
        position = max(content.find(character, position), position) + 1
    return fault_in(written.path, content, position - (bool(visible) and offset < len(written)), message)


def fault_in(path: str, content: str, position: int, message: str) -> UserError:
    line_start = content.rfind("\n", 0, position) + 1
    column = position - line_start
    shown_from = max(column - 100, 0)
    line = content[line_start + shown_from : position + 100].split("\n")[0].replace("\t", " ").rstrip()
    number = content.count("\n", 0, position) + 1
    caret = " " * (column - shown_from) + "^"
    return UserError(f"{path}:{number}:{column + 1}: {message}\n    {line}\n    {caret}")
