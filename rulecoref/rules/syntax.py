"""Parse a rule with Lark, and put its syntax errors in plain words."""

from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from rulecoref.resources import GRAMMARS
from rulecoref.rules.source import fault

MAX_RULE_CHARACTERS = 20_000
_HINTS = {
    "'": "Strings take double quotes.",
    '"': "This string is never closed.",
    "=": "Compare with ==.",
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not', or compare with !=.",
}
_KINDS = {"NAME": "a name", "STRING": "a string", "NUMBER": "a number", "$END": "the end of the rule"}


@cache
def _parser() -> Lark:
    grammar = (GRAMMARS / "rules.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", propagate_positions=True)


def parse(rule: str) -> Tree[Token]:
    if len(rule) > MAX_RULE_CHARACTERS:
        raise fault(rule, f"this rule is longer than the limit of {MAX_RULE_CHARACTERS:,} characters")
    try:
        return _parser().parse(str(rule))
    except UnexpectedCharacters as error:
        message = f"unexpected {error.char!r}. {_HINTS.get(error.char, '')}".rstrip()
        raise fault(rule, message, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        expected = ", ".join(sorted(map(_describe, error.accepts or error.expected)))
        if error.token.type == "$END":
            raise fault(rule, f"the rule ends too early. Expected {expected}.", len(rule)) from None
        message = f"unexpected {str(error.token)!r}. Expected {expected}."
        raise fault(rule, message, error.token.start_pos or 0) from None


def _describe(terminal: str) -> str:
    if terminal == "SIGN":
        return "'+', '-'"
    return _KINDS.get(terminal) or repr(_parser().get_terminal(terminal).pattern.value)
