"""What the tests on raw text share: real spaCy models, each loaded once."""

from functools import cache

import pytest

from rulecoref.engine import Engine
from rulecoref.options import Options
from rulecoref.parsers.source import source_document
from rulecoref.parsers.spacy_parser import SpacyParser

MODELS = {"en": "en_core_web_sm", "de": "de_core_news_md", "es": "es_core_news_md", "fr": "fr_core_news_md"}


@cache
def parser_of(lang):
    pytest.importorskip(MODELS[lang])
    return SpacyParser(lang, MODELS[lang])


@cache
def engine_of(lang):
    return Engine(lang, Options())


def prepared(text, lang="en"):
    return engine_of(lang).prepare([source_document(parser_of(lang).parse_texts([text])[0])])


def resolution_of(text, lang="en"):
    return engine_of(lang).resolve(prepared(text, lang))
