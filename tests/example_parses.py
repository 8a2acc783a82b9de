"""Resolve a text that is put together from the parsed sentences of a pack's examples."""

from support import ROOT, resolved


def example_chains(folder, code, *sentences):
    """Each chain as a list of texts, with ∅ for a zero."""
    blocks = (ROOT / "languages" / code / "examples.conllu").read_text(encoding="utf-8").split("\n\n")
    parses = [next(block for block in blocks if f"# text = {sentence}\n" in block) for sentence in sentences]
    (document,) = resolved(folder, "\n\n".join(parses) + "\n\n", "--lang", code)
    return [[mention["text"] or "∅" for mention in chain["mentions"]] for chain in document["chains"]]
