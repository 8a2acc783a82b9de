"""What every page shares: its frame, with the style and the script written into it."""

from html import escape
from pathlib import Path

_FOLDER = Path(__file__).parent
# MathJax, in a notebook, would otherwise set the text between two dollar signs as a formula.
ROOT_CLASSES = "rulecoref tex2jax_ignore mathjax_ignore"


def style(*names: str) -> str:
    sheets = ((_FOLDER / f"{name}.css").read_text("utf-8") for name in ("html_page", *names))
    return f"<style>\n{''.join(sheets)}</style>\n"


def script(name: str) -> str:
    return f"<script>\n{(_FOLDER / f'{name}.js').read_text('utf-8')}</script>\n"


def page_head(title: str, sheet: str) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape(title)}</title>\n<link rel="icon" href="data:,">\n{style(sheet)}</head>\n'
        f'<body class="rulecoref-page">\n<main class="{ROOT_CLASSES}">\n'
    )


def page_tail(scripts: str = "") -> str:
    return f"</main>\n{scripts}</body>\n</html>\n"


def encoded(markup: str) -> bytes:
    """JSON input can hold half a surrogate pair, which UTF-8 cannot."""
    return markup.encode(errors="xmlcharrefreplace")
