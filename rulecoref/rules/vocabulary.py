"""The built-in attributes and functions, with their types."""

from rulecoref.rules.nodes import LIST, MENTION, NUMBER, TEXT, WORD

FIELDS = {
    WORD: {
        **dict.fromkeys(["form", "lower", "lemma", "upos", "xpos", "deprel", "udeprel", "ner"], TEXT),
        **dict.fromkeys(["index", "position", "depth", "sentence", "paragraph"], NUMBER),
        **dict.fromkeys(["parent", "root", "next", "previous", "following", "preceding"], WORD),
        **dict.fromkeys(["children", "ancestors", "descendants"], LIST + WORD),
        **dict.fromkeys(["mention", "phrase", "quote"], MENTION),
    },
    MENTION: {
        "head": WORD,
        "words": LIST + WORD,
        "text": TEXT,
        **dict.fromkeys(["speaker", "addressee", "quote", "next", "previous"], MENTION),
        **dict.fromkeys(["position", "sentence", "paragraph", "times_mentioned", "chain_size"], NUMBER),
    },
}
WORD_CLASSES = ("empty", "listed_pronoun")
BUILT_IN_NAMES = {
    *(f".{name}" for name in (*FIELDS[WORD], *FIELDS[MENTION], "misc", "pronoun")),
    *(f"is {name}" for name in WORD_CLASSES),
    *("true", "false", "sentence_distance", "mention_distance"),
}
FUNCTIONS = {
    "any": "any(TEST for w in LIST)",
    "all": "all(TEST for w in LIST)",
    "first": "first(LIST)",
    "last": "last(LIST)",
    "length": "length(LIST or TEXT)",
    "lower": "lower(TEXT)",
    "upper": "upper(TEXT)",
    "initials": "initials(LIST)",
    "join": 'join(LIST) or join(LIST, " ")',
    "prefix": "prefix(TEXT, 3)",
    "suffix": "suffix(TEXT, 3)",
    "replace": 'replace(TEXT, "pattern", "replacement")',
    "lookup": "lookup(TABLE, TEXT)",
    "log": "log(NUMBER)",
    "occurrences": "occurrences(VALUE OF A MENTION)",
    "occurrences_before": "occurrences_before(VALUE OF A MENTION)",
}

# Fields that exist only from some stage on.
NEEDS_CHAINS = frozenset({"mention.times_mentioned", "mention.chain_size"})
NEEDS_VOICES = NEEDS_CHAINS | {"mention.speaker", "mention.addressee"}
NEEDS_QUOTES = NEEDS_VOICES | {"mention.quote", "word.quote"}
NEEDS_MENTIONS = NEEDS_QUOTES | {"word.mention", "word.phrase"}
