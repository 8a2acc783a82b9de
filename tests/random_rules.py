"""Random well-typed rules and small documents, and the pack that both draw on."""

import re

import numpy as np
from oracle import Document, Mention, Voice, Word

from rulecoref.document.corpus import SourceDocument
from rulecoref.document.mentions import Mentions
from rulecoref.formats.conllu_reader import read_corpus

PACK = {
    "lists": {"some_words": ["AB", "b", "he"]},
    "tables": {"some_table": {"Ab": "b", "b": "Ab", "he": "ba"}},
    "properties": {"number": [], "gender": []},
    "pronouns": {
        "replace": True,
        "items": [
            {"forms": ["he"], "number": "Sing", "gender": "Masc"},
            {"forms": ["sie"], "number": "Sing", "gender": "Fem,Neut"},
            {"forms": ["sie", "b"], "number": "Plur", "when": "word.index > 1"},
        ],
    },
    "classes": {
        "pronoun": 'mention.head.upos == "PRON"',
        "can_be_pronoun": 'word.upos in ["PRON", "DET"]',
        "function_word": 'word.upos == "DET"',
        "wide": "length(mention.words) > 1",
        "leaf": "word.children is missing",
    },
    "attributes": {
        "number": [{"value": "mention.head.Number"}],
        "gender": [{"when": "mention is wide", "value": '"Fem"'}, {"value": "mention.head.Gender"}],
        "tag": [
            {"when": "mention is pronoun", "value": "mention.head.lower"},
            {"when": "mention is wide", "value": "first(mention.words).lemma"},
        ],
        "helpers": [
            {"when": "mention is wide", "value": "mention.head.children"},
            {"when": "mention is pronoun", "value": "mention.head.ancestors"},
        ],
        "sister": [{"value": "first([c for c in word.parent.children if c != word])"}],
    },
    "definitions": {
        "same_tag": "anaphor.tag == antecedent.tag",
        "shares_a_word": "any(w.lower in antecedent.words.lower for w in anaphor.words)",
    },
}

# <type> is any form of that type. `$` is a mention of the pair, and `%` the other one. `@` is a loop's word.
FORMS = {
    "mention": "$ | $ | $ | $ | <word>.mention | <word>.phrase | <mention>.next | <mention>.previous"
    " | first(<words>.mention)",
    "word": "$.head | $.head | $.head | @ | @ | @ | <mention>.head | <word>.parent | <word>.root"
    " | <word>.next | <word>.previous | <word>.following | <word>.preceding | <word>.sister"
    " | first(<words>) | last(<words>)",
    "words": "$.words | $.words | <mention>.words | <word>.children | <word>.ancestors | <word>.descendants"
    " | <mention>.helpers | <words>.parent | <words>.children | [<word>, <word>] | (<words> + <words>)"
    " | [v for v in <words> if <+test>] | [<+words> for v in <words>]",
    "text": "$.head.lemma | <word>.form | <word>.lower | <word>.lemma | <word>.xpos | <word>.ner"
    " | <word>.misc.Key | <mention>.text | <mention>.tag | $.speaker.text | lower(<text>) | upper(<text>)"
    ' | prefix(<text>, 1) | suffix(<text>, 2) | replace(<text>, "a+", "") | lookup(some_table, <text>)'
    " | (<text> + <text>) | (<text> + <literal>) | first(<texts>) | last(<texts>) | join(<texts>)"
    ' | initials(<words>) | initials(<texts>) | initials($.text) | join(<texts>, " ")',
    "literal": '"a" | "b" | "ab" | "Ab" | "he" | "_" | "zz"',
    "texts": "$.words.lemma | <words>.lemma | <words>.lower | <words>.misc.Key | lower(<texts>)"
    " | prefix(<texts>, 1) | lookup(some_table, <texts>) | [<text>, <literal>] | (<texts> + <texts>)"
    " | [<+text> for v in <words> if <+test>]",
    "feature": "$.gender | <word>.Gender | <word>.Gender[psor] | <mention>.gender | <word>.pronoun.gender"
    " | first(<words>.Gender)",
    "number": "$.head.depth | <word>.index | <word>.position | <word>.depth | <word>.sentence"
    " | <word>.paragraph | <mention>.position | <mention>.sentence | <mention>.paragraph | length(<texts>)"
    " | length(<text>) | (<number> + <count>) | (<number> - <number>) | <distance> | last(<words>.depth)"
    " | occurrences($.head.lemma) | occurrences_before($.words.upos)",
    "count": "0 | 1 | 2 | 3 | -1 | 1.5",
    "distance": "sentence_distance | mention_distance",
    "order": "< | <= | > | >= | == | !=",
    "includes": "contains | starts with | ends with",
    "filter": "$ is pronoun | <mention> is not wide | <word> is leaf | <word> is empty"
    " | <word> is listed_pronoun"
    " | <text> is missing | <words> is not missing | <number> is missing | <feature> is missing"
    " | lookup(some_table, <text>) is missing | lookup(some_table, <word>.form) is not missing"
    ' | <text> == <literal> | <literal> != <text> | <word>.upos == "NOUN"'
    ' | <word>.udeprel in ["nsubj", "obj"]'
    ' | <word>.deprel == "nsubj:pass" | <feature> == "Fem" | <feature> in ["Masc", "Neut"]'
    ' | "Fem" in <feature> | <feature> agrees with "Masc" | <words>.Gender contains "Fem"'
    " | <word>.Person == 3"
    ' | <text> in some_words | <texts> subset of some_words | <texts> subset of ["a", "b"]'
    ' | <text> starts with some_words | <text> ends with ["b", "ie"] | <text> <includes> <literal>'
    ' | <text> matches "[Aa]b?" | <text> not matches ".*a" | <number> <order> <count> | log(<number>) > 0.5'
    ' | $.speaker == "Ann" | <texts> == [] | some_words contains <text> | true | false',
    "pair": "<text> == <%text> | <text> == <%text> | <word> == <%word> | <mention> == <%mention>"
    " | <texts> == <%texts> | <words> == <%words> | <feature> == <%feature> | <number> == <%number>"
    " | <number> <order> <%number> | <text> != <%text> | <text> in <%texts> | <word> in <%words>"
    " | <number> in <%words>.depth | <feature> in <%words>.Gender | <text> not in <%texts>"
    " | <texts> contains <%text> | <texts> subset of <%texts> | <words> subset of <%words>"
    " | <text> <includes> <%text> | <texts> <includes> <%texts> | <words> <includes> <%word>"
    " | <text> starts with <%texts> | <text> agrees with <%text> | <feature> agrees with <%feature>"
    " | <texts> agrees with <%texts> | <mention> agrees with <%mention> | $.speaker == %.speaker"
    " | <words>.Gender agrees with <%words>.Gender"
    " | any(<+text> == <%text> for v in <words>) | any(v == <%word> for v in <words> if <+filter>)"
    " | any(v.lemma in <%texts> and <+test> for v in <words>) | any(<%text> in <+texts> for v in <words>)"
    " | all(<+test> for v in <words> if <+filter>) | any(<+test> for v in <words>)"
    " | <distance> <order> <count> | <count> <order> <distance> | both are wide | neither is pronoun"
    " | either is not wide | same_tag | shares_a_word | (<filter>) == (<%filter>)",
    "test": "<pair> | <pair> | <%pair> | <filter> | <%filter> | not <test> | (<test> and <%test>)"
    " | (<test> or <%test>)",
    "rule": "<pair> | <%pair> | <pair> and <%pair> | <pair> or <%pair> | <pair> and <%filter> | <test>"
    " | (<pair> or <%pair>) and <test> | not (<pair> or <test>) | not (not <pair> and <test>)",
}
FORMS = {kind: forms.split(" | ") for kind, forms in FORMS.items()}


def random_rule(random, kind="rule", depth=4, roles=("anaphor", "antecedent"), looped="$.head"):
    """`<%type>` swaps the roles, and `<+type>` can use the variable of the loop that it is in."""
    form = random.choice(FORMS[kind]) if depth > 0 else FORMS[kind][0]
    name = f"w{random.randrange(3)}"

    def part(match):
        inner = name if match[1] == "+" else looped
        return random_rule(random, match[2], depth - 1, roles[:: -1 if match[1] == "%" else 1], inner)

    form = re.sub(r"<([%+]?)(\w+)>", part, re.sub(r"\bv\b", name, form))
    return form.replace("@", looped).replace("$", roles[0]).replace("%", roles[1])


def random_word(random, index, sentence, paragraph):
    def some(**choices):
        return {key: value for key, values in choices.items() if (value := random.choice([None, *values]))}

    forms = ["a", "b", "ab", "Ab", "ba", "aab", "he", "Sie"]
    genders = ["Fem", "Masc", "Fem,Masc", "Neut"]
    feats = some(Gender=genders, **{"Gender[psor]": genders}, Number=["Sing", "Plur"], Person=["1", "3"])
    return Word(
        form=None if index % 1 else random.choice(forms),
        lemma=random.choice([None, *forms[:5]]),
        upos=random.choice(["NOUN", "PRON", "DET"]),
        xpos=random.choice([None, "a", "b"]),
        deprel=random.choice(["nsubj", "nsubj:pass", "obj", "nmod"]),
        feats=feats,
        misc=some(Key=["a", "ab"], ner=["B-PER", "I-PER", "O"]),
        index=index,
        sentence=sentence,
        paragraph=paragraph,
    )


def random_sentence(random, sentence, paragraph):
    words = [random_word(random, index + 1, sentence, paragraph) for index in range(random.randint(1, 4))]
    attached = random.sample(words, len(words))
    for place, word in enumerate(attached[1:], 1):
        word.parent = random.choice(attached[:place])
    if random.random() < 0.4:
        after = random.randint(0, len(words))
        words.insert(after, random_word(random, after + 0.1, sentence, paragraph))
        words[after].parent = random.choice(attached)
    return words


def line_of(word):
    head = word.parent.index if word.parent else 0
    feats, misc = ("|".join(map("=".join, pairs.items())) for pairs in (word.feats, word.misc))
    tree = ["_", "_", f"{head}:{word.deprel}"] if word.empty else [str(head), word.deprel, "_"]
    cells = [f"{word.index:g}", word.form, word.lemma, word.upos, word.xpos, feats, *tree, misc]
    return "\t".join(cell or "_" for cell in cells)


def random_mentions(random, words, speaker):
    surface = [word for word in words if not word.empty]
    for head in words:
        if head.empty:
            yield Mention(head, [head], speaker)
            continue
        at, count = surface.index(head), random.choice([0, 1, 1, 2])
        spans = {(random.randint(0, at), random.randint(at + 1, len(surface))) for _ in range(count)}
        for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
            yield Mention(head, surface[start:end], speaker)


def random_document(random):
    document, lines, paragraph = Document(), [], 0
    voices = random.choice([[Voice(None)], [Voice("Ann"), Voice("b")]])
    for sentence in range(1, random.randint(2, 5)):
        if sentence == 1 or random.random() < 0.4:
            paragraph += 1
            lines.append("# newpar")
        words, speaker = random_sentence(random, sentence, paragraph), random.choice(voices)
        lines += [f"# speaker = {speaker.text}"] * bool(speaker.text) + [*map(line_of, words), ""]
        document.words += words
        document.mentions += random_mentions(random, words, speaker)
    for position, word in enumerate(document.words, 1):
        word.position, word.document = position, document
    return document, SourceDocument("\n".join([*lines, ""]).encode(), "random")


def random_batch(random):
    """Three documents: their mentions as objects, and the corpus and mentions as the engine holds them."""
    documents, sources = zip(*(random_document(random) for _ in range(3)), strict=True)
    row_of = {word: row for row, word in enumerate(word for one in documents for word in one.words)}
    mentions = [mention for document in documents for mention in document.mentions]
    rows = [[row_of[word] for word in (one.head, one.words[0], one.words[-1])] for one in mentions]
    return mentions, read_corpus(list(sources)), Mentions(*np.array(rows, np.intp).reshape(-1, 3).T)
