"""Relations that the learner should reject: careless ones, and random ones from the grammar."""

import random

_NOUNS = "neither is pronoun"
_SAME = "anaphor.head.{0} == antecedent.head.{0}".format

CARELESS = {
    "coordinated": 'anaphor.head.deprel == "conj" and anaphor.head.parent == antecedent.head',
    "modifier_and_head": (
        f'{_NOUNS} and anaphor.head.udeprel == "nmod" and anaphor.head.parent == antecedent.head'
    ),
    "head_and_modifier": "antecedent.head.parent == anaphor.head",
    "siblings": _SAME("parent"),
    "agreeing_siblings": f"{_SAME('parent')} and {_SAME('Number')} and {_NOUNS}",
    "grandparent": f"{_NOUNS} and anaphor.head.parent.parent == antecedent.head",
    "inside": "antecedent.head in anaphor.head.ancestors and both are nominal",
    "plural_obliques": (
        'anaphor.head.udeprel == "obl" and anaphor.head.Number == "Plur" '
        f'and antecedent.head.Number == "Plur" and {_SAME("parent")}'
    ),
    "neighbours": "mention_distance == 1",
    "agreeing_neighbours": f"{_NOUNS} and mention_distance <= 2 and anaphor agrees with antecedent",
    "equal_number": f"both are nominal and {_SAME('Number')} and sentence_distance <= 1",
    "nearby_names": "both are name and sentence_distance <= 2",
    "different_names": (
        "both are name and anaphor.head.lemma != antecedent.head.lemma and sentence_distance <= 1"
    ),
    "noun_after_name": "anaphor is nominal and antecedent is name and sentence_distance <= 1",
    "subjects": (
        'anaphor.head.deprel == "nsubj" and antecedent.head.deprel == "nsubj" and sentence_distance == 1'
    ),
    "next_sentence": (
        'anaphor.head.deprel == "obj" and antecedent.head.deprel == "root" and sentence_distance == 1'
    ),
    "same_paragraph": f"{_NOUNS} and anaphor.paragraph == antecedent.paragraph and {_SAME('deprel')}",
    "same_voice": f"anaphor.speaker == antecedent.speaker and {_SAME('upos')}",
    "same_verb": f"{_NOUNS} and {_SAME('parent.lemma')}",
    "same_word_before": f"{_NOUNS} and {_SAME('previous.lower')}",
    "shared_modifier": f"{_NOUNS} and any(w in antecedent.modifiers.lemma for w in anaphor.modifiers.lemma)",
    "first_letters": f"{_NOUNS} and prefix(anaphor.head.lower, 3) == prefix(antecedent.head.lower, 3)",
    "last_letters": f"{_NOUNS} and suffix(anaphor.head.lower, 3) == suffix(antecedent.head.lower, 3)",
    "same_initial": "both are name and prefix(anaphor.head.form, 1) == prefix(antecedent.head.form, 1)",
    "same_length": (
        f"{_NOUNS} and length(anaphor.words) == length(antecedent.words) and sentence_distance <= 2"
    ),
    "same_lemma": _SAME("lemma"),
    "any_pronouns": "both are pronoun and sentence_distance <= 1",
    "pronoun_to_nearest": "anaphor is pronoun and mention_distance <= 3 and anaphor agrees with antecedent",
    "pronoun_to_object": 'anaphor is pronoun and antecedent.head.deprel == "obj" and sentence_distance <= 1',
}

_VALUES = [
    *(
        f"{{}}.head.{field}"
        for field in ("deprel", "udeprel", "upos", "Number", "Gender", "Case", "index", "lemma", "lower")
    ),
    *(
        f"{{}}.head.{word}.{field}"
        for word in ("parent", "next", "previous")
        for field in ("lemma", "upos", "deprel")
    ),
    *(f"{end}({{}}.head.lemma, {size})" for end in ("prefix", "suffix") for size in (1, 2, 3, 4)),
    *(f"length({{}}.{part})" for part in ("head.form", "words", "modifiers", "head.children")),
    *(
        "first({}.words).lower",
        "last({}.words).lower",
        "{}.head.parent",
        "{}.number",
        "{}.gender",
        "{}.paragraph",
    ),
]
_PAIR_TESTS = [
    "anaphor.head.parent == antecedent.head",
    "antecedent.head.parent == anaphor.head",
    "anaphor.head.parent.parent == antecedent.head.parent",
    "antecedent.head in anaphor.head.ancestors",
    "anaphor.head.lemma in antecedent.words.lemma",
    "anaphor.modifiers.lemma subset of antecedent.modifiers.lemma",
    "antecedent.head.lemma ends with anaphor.head.lemma",
    "anaphor agrees with antecedent",
    "anaphor.head.Number agrees with antecedent.head.Number",
]
_FILTERS = [
    *(
        f"{who} {kind}"
        for who in ("both are", "neither is", "anaphor is", "antecedent is")
        for kind in ("pronoun", "name", "nominal")
    ),
    *(
        f'{role}.head.udeprel == "{deprel}"'
        for role in ("anaphor", "antecedent")
        for deprel in ("nsubj", "obj", "obl", "nmod", "conj")
    ),
    *(
        f'{role}.head.Number == "{number}"'
        for role in ("anaphor", "antecedent")
        for number in ("Sing", "Plur")
    ),
]
_WINDOWS = [f"sentence_distance <= {n}" for n in (0, 1, 2, 5)] + [
    f"mention_distance <= {n}" for n in (1, 3, 10)
]


def random_relations(count: int, seed: int) -> dict[str, str]:
    chance = random.Random(seed)

    def pair_test() -> str:
        if chance.random() < 0.25:
            return chance.choice(_PAIR_TESTS)
        value, operator = chance.choice(_VALUES), "!=" if chance.random() < 0.1 else "=="
        return f"{value.format('anaphor')} {operator} {value.format('antecedent')}"

    def relation() -> str:
        clauses = chance.sample(_FILTERS, chance.randint(0, 2)) + [
            pair_test() for _ in range(chance.randint(1, 2))
        ]
        return " and ".join(clauses + chance.sample(_WINDOWS, chance.random() < 0.6))

    return {f"random_{number}": relation() for number in range(count)}
