"""A naive interpreter of the rule language, for one binding at a time. It shares only the grammar."""

import math
import operator
import re
from dataclasses import dataclass, field
from functools import cache

from rulecoref.rules import syntax

parse = cache(syntax.parse)
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
LIST_FIELDS = {"children", "ancestors", "descendants", "words"}


class Feature(str):
    """Values separated by commas."""


class PackList(list):
    """Matches in any letter case."""


@dataclass(eq=False)
class Voice:
    text: str | None


@dataclass(eq=False, repr=False)
class Word:
    form: str
    lemma: str | None
    upos: str
    xpos: str | None
    deprel: str
    feats: dict
    misc: dict
    index: float
    sentence: int
    paragraph: int
    position: int = 0
    parent: "Word | None" = None
    document: "Document | None" = None
    quote = None

    def others(self, test):
        return [word for word in self.document.words if test(word)]

    def neighbour(self, step, anywhere):
        side = self.others(lambda word: (word.position - self.position) * step > 0 and not word.empty)[::step]
        return side[0] if side and (anywhere or side[0].sentence == self.sentence) else None

    def headed(self, place):
        return ([one for one in self.document.mentions if one.head is self] or [None])[place]

    empty = property(lambda self: self.index % 1 > 0)
    lower = property(lambda self: self.form and self.form.lower())
    udeprel = property(lambda self: self.deprel.split(":")[0])
    ner = property(lambda self: self.misc.get("ner", "O")[2:] or None)
    ancestors = property(lambda self: [self.parent, *self.parent.ancestors] if self.parent else [])
    depth = property(lambda self: len(self.ancestors))
    root = property(lambda self: [self, *self.ancestors][-1])
    children = property(lambda self: self.others(lambda word: word.parent is self))
    descendants = property(lambda self: self.others(lambda word: self in word.ancestors))
    next = property(lambda self: self.neighbour(1, False))
    previous = property(lambda self: self.neighbour(-1, False))
    following = property(lambda self: self.neighbour(1, True))
    preceding = property(lambda self: self.neighbour(-1, True))
    mention = property(lambda self: self.headed(-1))
    phrase = property(lambda self: self.headed(0))


@dataclass(eq=False, repr=False)
class Mention:
    head: Word
    words: list
    speaker: Voice
    quote = None

    def neighbour(self, step):
        return dict(enumerate(self.head.document.mentions, 1)).get(self.position + step)

    text = property(lambda self: None if self.head.empty else " ".join(word.form for word in self.words))
    position = property(lambda self: self.head.document.mentions.index(self) + 1)
    sentence = property(lambda self: self.head.sentence)
    paragraph = property(lambda self: self.head.paragraph)
    next = property(lambda self: self.neighbour(1))
    previous = property(lambda self: self.neighbour(-1))


@dataclass(eq=False)
class Document:
    words: list = field(default_factory=list)
    mentions: list = field(default_factory=list)


def text(value):
    return None if value in ("", "_") else str(value)


def is_missing(value):
    return value is None or value == []


def flat(values):
    return [
        one for value in values for one in (value if isinstance(value, list) else [value]) if one is not None
    ]


def overlap(left, right):
    values = [set((one if isinstance(one, str) else f"{one:g}").split(",")) for one in (left, right)]
    return bool(values[0] & values[1])


def equal(left, right):
    if left is None or right is None:
        return False
    return overlap(left, right) if isinstance(left, Feature) != isinstance(right, Feature) else left == right


def member(item, items):
    if isinstance(items, PackList):
        return item is not None and any(one in items for one in item.lower().split(","))
    return any(equal(item, one) for one in flat([items]))


def agree(left, right):
    if is_missing(left) or is_missing(right):
        return True
    if isinstance(left, list):
        return any(agree(one, other) for one in left for other in right)
    return overlap(left, right) if Feature in (type(left), type(right)) else left == right


def includes(kind, whole, part):
    if whole is None or part is None:
        return False
    if isinstance(whole, str) and isinstance(part, list):
        return any(
            includes(kind, whole.lower() if isinstance(part, PackList) else whole, one) for one in part
        )
    if kind == "contains" and isinstance(whole, list | Feature) and not isinstance(part, list):
        return member(part, whole)
    if isinstance(whole, list) and not isinstance(part, list):
        return bool(whole) and equal(whole[0 if kind == "starts with" else -1], part)
    starts = range(len(whole) - len(part) + 1)
    starts = {"contains": starts, "starts with": starts[:1], "ends with": starts[-1:]}[kind]
    return any(whole[start : start + len(part)] == part for start in starts)


class Oracle:
    """`pack` is a pack's YAML as plain data. An attribute whose name ends in `s` has to be a list."""

    def __init__(self, pack):
        self.pack = pack

    def value(self, rule, **scope):
        return self.visit(parse(rule), scope)

    def visit(self, tree, scope):
        return getattr(self, f"_{tree.data}")(scope, *tree.children)

    def _any_of(self, scope, *parts):
        return any(self.visit(part, scope) for part in parts)

    def _all_of(self, scope, *parts):
        return all(self.visit(part, scope) for part in parts)

    def _negate(self, scope, part):
        return not self.visit(part, scope)

    def _group(self, scope, part):
        return self.visit(part, scope)

    def _text(self, scope, token):
        return text(token[1:-1])

    def _number(self, scope, sign, token):
        return float((sign or "") + token)

    def _items(self, scope, *parts):
        return flat(self.visit(part, scope) for part in parts)

    def _arithmetic(self, scope, left, sign, right):
        left, right = self.visit(left, scope), self.visit(right, scope)
        if left is None or right is None:
            return None
        return left + right if sign == "+" else left - right

    def _each(self, scope, body, name, source, condition):
        scopes = [scope | {str(name): item} for item in self.visit(source, scope)]
        return [self.visit(body, one) for one in scopes if condition is None or self.visit(condition, one)]

    def _loop(self, scope, *parts):
        return flat(self._each(scope, *parts))

    def _name(self, scope, name):
        if name in scope:
            return scope[name]
        if name in self.pack["definitions"]:
            return self.value(self.pack["definitions"][name], **scope)
        if name in self.pack["lists"]:
            return PackList(item.lower() for item in self.pack["lists"][name])
        if name in ("true", "false"):
            return name == "true"
        unit = {"sentence_distance": "sentence", "mention_distance": "position"}[name]
        return abs(getattr(scope["anaphor"], unit) - getattr(scope["antecedent"], unit))

    def _attribute(self, scope, subject, name, layer):
        name = f"{name}[{layer}]" if layer else str(name)
        if subject.data == "attribute" and subject.children[1] in ("misc", "pronoun"):
            subject, name = subject.children[0], f"{subject.children[1]}.{name}"
        owner = self.visit(subject, scope)
        if isinstance(owner, list):
            return flat(self.attribute(item, name) for item in owner)
        return self.attribute(owner, name)

    def attribute(self, owner, name):
        if owner is None or (isinstance(owner, Voice) and name != "text"):
            return (
                [] if name in LIST_FIELDS or (name in self.pack["attributes"] and name[-1] == "s") else None
            )
        if name.startswith("misc."):
            return owner.misc.get(name[5:])
        if name[0].isupper():
            return Feature(owner.feats[name]) if name in owner.feats else None
        if name.startswith("pronoun.") or name in self.pack["properties"]:
            readings = self.listed(owner) if "." in name else self.readings(owner)
            values = [reading.get(name.removeprefix("pronoun.")) for reading in readings]
            is_known = values and None not in values
            return Feature(",".join(sorted(set(",".join(values).split(","))))) if is_known else None
        return self.cases(owner, name) if name in self.pack["attributes"] else getattr(owner, name)

    def cases(self, owner, name):
        for case in self.pack["attributes"][name]:
            if self.value(case.get("when", "true"), word=owner, mention=owner):
                return self.value(case["value"], word=owner, mention=owner)
        return [] if name[-1] == "s" else None

    def listed(self, word):
        readings = [one for one in self.pack["pronouns"]["items"] if word.lower in one["forms"]]
        readings = [one for one in readings if self.value(one.get("when", "true"), word=word)]
        return readings if self.is_in(word, "can_be_pronoun") else []

    def readings(self, mention):
        listed = self.listed(mention.head) if self.is_in(mention, "pronoun") else []
        return listed or [{name: self.cases(mention, name) for name in self.pack["properties"]}]

    def is_in(self, owner, name):
        if name == "missing":
            return is_missing(owner)
        if owner is None or isinstance(owner, Voice):
            return False
        if name in self.pack["classes"]:
            return self.value(self.pack["classes"][name], word=owner, mention=owner)
        return owner.empty if name == "empty" else bool(self.listed(owner))

    def _has_class(self, scope, subject, negation, name):
        return self.is_in(self.visit(subject, scope), name) != bool(negation)

    def _pair_class(self, scope, quantifier, negation, name):
        count = sum(self.is_in(scope[role], name) != bool(negation) for role in ("anaphor", "antecedent"))
        return {"both": count == 2, "either": count > 0, "neither": count == 0}[quantifier]

    def _compare(self, scope, left, comparator, right):
        kind = " ".join(comparator.children).replace("!=", "not ==")
        holds = self.compare(kind.removeprefix("not "), self.visit(left, scope), self.visit(right, scope))
        return holds != kind.startswith("not ")

    def compare(self, kind, left, right):
        if kind in ORDERS:
            return left is not None and right is not None and ORDERS[kind](left, right)
        if kind == "agrees with" and isinstance(left, Mention) and isinstance(right, Mention):
            return any(
                all(
                    None in (one.get(name), other.get(name)) or overlap(one[name], other[name])
                    for name in self.pack["properties"]
                )
                for one in self.readings(left)
                for other in self.readings(right)
            )
        match kind:
            case "==":
                return equal(left.text if isinstance(left, Voice) and isinstance(right, str) else left, right)
            case "in":
                return member(left, right)
            case "subset of":
                return all(member(item, right) for item in left)
            case "matches":
                return left is not None and bool(re.fullmatch(right, left))
            case "agrees with":
                return agree(left, right)
        return includes(kind, left, right)

    def _call(self, scope, name, *parts):
        if name in ("any", "all"):
            return {"any": any, "all": all}[name](self._each(scope, *parts[0].children))
        if name == "lookup":
            table = {key.lower(): value for key, value in self.pack["tables"][parts[0].children[0]].items()}
            return self.on_texts(self.visit(parts[1], scope), lambda one: table.get(one.lower(), "_"))
        if name.startswith("occurrences"):
            role = str(next(parts[0].scan_values(lambda token: token in ("anaphor", "antecedent"))))
            mentions = scope[role].head.document.mentions
            mentions = mentions if name == "occurrences" else mentions[: scope[role].position - 1]
            own = self.visit(parts[0], scope)
            return (
                None if is_missing(own) else sum(self.visit(parts[0], {role: one}) == own for one in mentions)
            )
        return self.function(str(name), *(self.visit(part, scope) for part in parts))

    def function(self, name, value, *options):
        match name:
            case "first" | "last":
                return value[0 if name == "first" else -1] if value else None
            case "length":
                return None if value is None else len(value)
            case "log":
                return math.log(value) if value is not None and value > 0 else None
            case "join":
                return text((options[0] or "" if options else "").join(value))
            case "initials":
                items = value.split() if isinstance(value, str) else value or []
                forms = [one if isinstance(one, str) else self.content_form(one) for one in items]
                return text("".join(form[0] for form in forms if form))
            case "prefix":
                return self.on_texts(value, lambda one: one[: int(options[0])])
            case "suffix":
                return self.on_texts(value, lambda one: one[-int(options[0]) :])
            case "replace":
                return self.on_texts(value, lambda one: re.sub(options[0], options[1] or "", one))
        return self.on_texts(value, getattr(str, name))

    def content_form(self, word):
        return None if self.is_in(word, "function_word") else word.form

    def on_texts(self, value, function):
        if isinstance(value, list):
            return flat(text(function(item)) for item in value)
        return None if value is None else text(function(value))
