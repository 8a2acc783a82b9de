"""What many tests share: short parses, the command line, and the data beside the checkout."""

import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

import pytest

from rulecoref.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared data is not beside the checkout")


def conllu(*sentences):
    """CoNLL-U from words written `form/UPOS/head/deprel[/FEATS[/lemma]]`. Lines that start with # pass."""
    lines = []
    for sentence in sentences:
        if sentence.startswith("#"):
            lines.append(sentence)
            continue
        for number, word in enumerate(sentence.split(), 1):
            form, upos, head, deprel, feats, lemma = (word.split("/") + ["", ""])[:6]
            lemma = lemma or (form if upos == "PROPN" else form.lower())
            lines.append(f"{number}\t{form}\t{lemma}\t{upos}\t_\t{feats or '_'}\t{head}\t{deprel}\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    """Run a command in this process."""
    out, err = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline=""), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    out.flush()
    return Result(status, out.buffer.getvalue().decode(), err.getvalue())


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def resolved(folder, text, *options):
    """The JSON of each document that `resolve` writes for this CoNLL-U."""
    result = run("resolve", write(folder / "input.conllu", text), "--to", "json", *options)
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


def chain_texts(document):
    return [[mention["text"] for mention in chain["mentions"]] for chain in document["chains"]]
