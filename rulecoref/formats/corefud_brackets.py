"""Put chains into the brackets of CorefUD's `Entity=`."""

from itertools import groupby
from urllib.parse import quote

import numpy as np

from rulecoref.document.arrays import Array, starts_run
from rulecoref.resolution import Resolution
from rulecoref.rules.values import has_any

DECLARATION = "# global.Entity = eid-etype-head-other\n"


def entity_ids(resolution: Resolution) -> list[str]:
    """An id for each chain, unique in the whole run."""
    numbers = [document.number for document in resolution.corpus.documents]
    chains = zip(resolution.chain_document.tolist(), resolution.chain_number.tolist(), strict=True)
    return [_entity_id(numbers[document], number) for document, number in chains]


def _entity_id(document: int, chain: int) -> str:
    return f"d{document + 1}e{chain}"


def escaped(value: str) -> str:
    return quote(value, safe="").replace("-", "%2D")


def coreference_attributes(resolution: Resolution) -> tuple[Array, list[str]]:
    """The rows of the corpus that get MISC attributes, in order, and the attributes of each."""
    mentions, chain_ids = resolution.mentions, entity_ids(resolution)
    ids = [chain_ids[chain] for chain in resolution.chain.tolist()]
    heads = (mentions.head - mentions.first + 1).tolist()
    others = _other_fields(resolution)
    first, last = mentions.first, mentions.last
    if mentions.gapped:
        first, last = _split_into_parts(resolution, ids, heads, others)
    split_ids, unshown = _split_ids(resolution, chain_ids)
    if unshown:
        added = resolution.frame.mentions.take(np.array(unshown))
        ids += map(split_ids.__getitem__, unshown)
        heads += (added.head - added.first + 1).tolist()
        others += [""] * len(unshown)
        first, last = np.append(first, added.first), np.append(last, added.last)
    is_single = first == last
    longer = (~is_single).nonzero()[0]
    brackets = [
        f"({entity}--{head}{other})" if single else f"({entity}--{head}{other}"
        for entity, head, other, single in zip(ids, heads, others, is_single.tolist(), strict=True)
    ]
    brackets += [ids[place] + ")" for place in longer.tolist()]

    # Closing brackets come before opening ones. A single word goes inside whichever there are.
    has_opening = has_any(first[longer], len(resolution.corpus))
    rows = np.append(first, last[longer])
    kinds = np.append(np.where(is_single, 3 * has_opening[first], 2), np.ones(len(longer), np.intp))
    nesting = np.append(-last, -first[longer])
    order = np.lexsort((np.append(np.arange(len(first)), -longer), nesting, rows * 4 + kinds))
    is_new_row = starts_run(rows[order])
    pieces = [""] * (2 * len(order))
    pieces[::2] = ["\nEntity=" if is_new else "" for is_new in is_new_row.tolist()]
    pieces[1::2] = map(brackets.__getitem__, order.tolist())
    rows, attributes = rows[order][is_new_row], "".join(pieces).split("\n")[1:]
    for anaphor, parts in resolution.splits.items():
        place = rows.searchsorted(resolution.frame.mentions.first[anaphor])
        pairs = ",".join(f"{split_ids[part]}<{split_ids[anaphor]}" for part in parts)
        attributes[place] += ("," if "|SplitAnte=" in attributes[place] else "|SplitAnte=") + pairs
    return rows, attributes


def _split_ids(resolution: Resolution, chain_ids: list[str]) -> tuple[dict[int, str], list[int]]:
    """The entity of each mention in a split, and those of them that are written only for its sake."""
    rows = sorted({row for anaphor, parts in resolution.splits.items() for row in (anaphor, *parts)})
    shown, documents = resolution.shown, resolution.corpus.documents
    counts = np.bincount(resolution.chain_document, minlength=len(documents))
    ids, unshown = {}, []
    for row, place in zip(rows, shown.searchsorted(rows).tolist(), strict=True):
        if place < len(shown) and shown[place] == row:
            ids[row] = chain_ids[resolution.chain[place]]
        else:
            document = resolution.frame.mention_document[row]
            counts[document] += 1
            ids[row] = _entity_id(documents[document].number, counts[document])
            unshown.append(row)
    return ids, unshown


def _other_fields(resolution: Resolution) -> list[str]:
    names = [escaped(name) for name in resolution.links.names]
    links = (
        np.where(resolution.label < 0, -1, resolution.label * 101 + (resolution.confidence * 100).round())
        .astype(int)
        .tolist()
    )
    texts = {link: f"-confidence:{link % 101 / 100},relation:{names[link // 101]}" for link in set(links)} | {
        -1: ""
    }
    others = list(map(texts.__getitem__, links))
    if resolution.entities is None:
        return others
    entities = [escaped(entity) for entity in resolution.entities]
    chains = resolution.chain.tolist()
    return [
        f"{other}{',' if other else '-'}entity:{entities[chain]}"
        for other, chain in zip(others, chains, strict=True)
    ]


def _split_into_parts(
    resolution: Resolution, ids: list[str], heads: list[int], others: list[str]
) -> tuple[Array, Array]:
    """Give each part of a discontinuous mention a bracket of its own, at the end of the lists."""
    mentions = resolution.mentions
    first, last = mentions.first.tolist(), mentions.last.tolist()
    for place, words in mentions.gapped.items():
        runs = [
            [word for _, word in run] for _, run in groupby(enumerate(words), lambda item: item[1] - item[0])
        ]
        entity, heads[place] = ids[place], words.index(mentions.head[place]) + 1
        ids[place], last[place] = f"{entity}[1/{len(runs)}]", runs[0][-1]
        for number, run in enumerate(runs[1:], 2):
            ids.append(f"{entity}[{number}/{len(runs)}]")
            heads.append(heads[place])
            others.append(others[place])
            first.append(run[0])
            last.append(run[-1])
    return np.array(first), np.array(last)
