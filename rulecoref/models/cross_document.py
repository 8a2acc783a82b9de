"""Give the chains of one entity the same id in every document."""

import re
from collections import Counter, defaultdict

from rulecoref.resolution import Resolution


def assign_entities(resolutions: list[Resolution]) -> None:
    """A chain's id is its name, or its document and number if it has no name to be known by."""
    spelled_out: dict[str, set[str]] = defaultdict(set)
    named = [_chain_names(resolution, spelled_out) for resolution in resolutions]
    seen: Counter[str] = Counter()
    for resolution, names in zip(resolutions, named, strict=True):
        documents = []
        for source in resolution.corpus.documents:
            seen[source.id] += 1
            documents.append(source.id if seen[source.id] == 1 else f"{source.id}~{seen[source.id]}")
        resolution.entities = []
        for chain, document in enumerate(resolution.chain_document.tolist()):
            name = names.get(chain, f"{documents[document]}#{resolution.chain_number[chain]}")
            longer = spelled_out.get(name, ())
            resolution.entities.append(min(longer) if len(longer) == 1 else name)


def _slug(text: str) -> str:
    return "_".join(re.sub(r"[!-/:-@\[-`{-~]", " ", text.replace(".", "")).split())


def _chain_names(resolution: Resolution, spelled_out: dict[str, set[str]]) -> dict[int, str]:
    """Each chain's commonest distinctive name. Also notes what each abbreviation may stand for."""
    frame, rules = resolution.frame, resolution.batch.pack.sections["bayes"]["cross_document"]
    codes = frame.evaluate(rules["name"], mention=resolution.shown)
    places = (codes >= 0).nonzero()[0]
    places = places[frame.evaluate(rules["distinctive"], mention=resolution.shown[places])]
    short = frame.strings.decode(frame.evaluate(rules["abbreviation"], mention=resolution.shown[places]))
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for chain, text, letters in zip(
        resolution.chain[places].tolist(), frame.strings.decode(codes[places]), short, strict=True
    ):
        if name := _slug(text):
            votes[chain][name] += 1
            spelled_out[_slug(letters)].add(name)
    return {chain: names.most_common(1)[0][0] for chain, names in votes.items()}
