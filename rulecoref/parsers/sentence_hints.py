"""What layout and punctuation say about sentence breaks, which statistical parsers often get wrong."""

import re
from itertools import pairwise

import numpy as np

from rulecoref.document.arrays import Array

STARTS, UNKNOWN, CONTINUES = 1, 0, -1

_LINE = re.compile(r"(\S[^\r\n\u2028\u2029]*)(\s*)")
_STOP = re.compile(r"[.!?…。！？]+")
_CLOSING = re.compile(r"[\"'”’»)]+")
_OPENING = re.compile(r"[\"'“‘„«(`]+")
_MOST_WORDS_PER_STOP = 80


def sentence_hints(text: str, words: list[str], starts: Array) -> Array:
    """For each word, given with its offset: whether it starts a sentence, if that is plain."""
    ends = starts + np.fromiter(map(len, words), np.intp, len(words))
    is_spaced = [True, *(starts[1:] > ends[:-1]).tolist(), True]
    is_stop = [_STOP.fullmatch(word) is not None for word in words]
    is_punctuated = len(words) < _MOST_WORDS_PER_STOP * sum(is_stop)
    hints, follows_stop = np.zeros(len(words), np.intp), [False] * (len(words) + 1)
    for place, word in enumerate(words):
        before = words[place - 1] if place else ""
        closes = not is_spaced[place] and _CLOSING.fullmatch(word) is not None
        follows_stop[place + 1] = is_stop[place] or (closes and follows_stop[place])
        is_opened = not is_spaced[place] and is_spaced[place - 1] and _OPENING.fullmatch(before)
        is_reported = word[0].islower() and _CLOSING.fullmatch(before)
        if closes or is_opened or is_reported or (is_punctuated and (before.isalnum() or before == ",")):
            hints[place] = CONTINUES
        elif follows_stop[place] and is_spaced[place]:
            opens = not is_spaced[place + 1] and _OPENING.fullmatch(word)
            # A short or capitalised word before a stop may be an abbreviation that the tokenizer split.
            is_plain = before == "." and word[0].isupper() and len(words[place - 2]) > 3
            if (opens and word != "(") or (is_plain and words[place - 2].islower()):
                hints[place] = STARTS
    lines = list(_LINE.finditer(text))
    width = sorted(len(line[1]) for line in lines)[len(lines) * 3 // 4] if lines else 0
    for line, following in pairwise(lines):
        place = int(starts.searchsorted(following.start()))
        is_blank = len((line[2] + "x").splitlines()) > 2 or "\u2029" in line[2]
        is_unwrapped = follows_stop[place] or not is_punctuated or len(line[1]) < width / 2
        if is_blank or (is_unwrapped and not following[1][0].islower()):
            hints[place] = STARTS
    return hints
