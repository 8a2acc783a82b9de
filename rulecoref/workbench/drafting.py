"""Draft a pack from unlabelled trees, by the survey and the templates in `languages/ud/drafting/`."""

import os
import re
import shutil
import tempfile
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import Template
from typing import Any

import yaml

from rulecoref.document.corpus import Corpus
from rulecoref.engine import Engine
from rulecoref.errors import UserError, notices
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.files import PathLike
from rulecoref.inputs import in_batches, read_inputs
from rulecoref.models.batch import Batch
from rulecoref.models.interface import LocalShards
from rulecoref.models.parameters import parameters_path, save_parameters
from rulecoref.options import Options
from rulecoref.packs.finding import BASE_PACK, known_languages, language_code
from rulecoref.packs.layers import DEFAULT_SCHEME
from rulecoref.packs.loading import compile_pack
from rulecoref.packs.yaml_file import parse_yaml
from rulecoref.resources import GRAMMARS, LANGUAGES
from rulecoref.workbench.display import counted
from rulecoref.workbench.pronoun_table import PronounTable, Reading, Row
from rulecoref.workbench.survey import Survey

DRAFTING = LANGUAGES / BASE_PACK / "drafting"
FEW_WORDS = 5000
_CODE = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,39}")
_MOST_UNLISTED = 25


def draft_pack(code: str, treebanks: Sequence[PathLike], folder: Path, parser: str) -> list[str]:
    """Gives a report of what was found. The folder is written last, and only if all went well."""
    if not _CODE.fullmatch(code):
        raise UserError(f"{code!r} is not a language code: use letters, digits, - and _")
    _refuse_to_overwrite(folder)
    language = language_code(code) or code
    corpora = _read(treebanks, language, parser)
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        report = _write_rules(draft, language, corpora)
        report.append(_learn(draft, corpora))
        _refuse_to_overwrite(folder)
        folder.mkdir(parents=True, exist_ok=True)
        for path in draft.iterdir():
            shutil.move(path, folder)
    return report


def _refuse_to_overwrite(folder: Path) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already exists, and `new` never overwrites it. Give -o another folder.")


def _read(treebanks: Sequence[PathLike], language: str, parser: str) -> list[Corpus]:
    engine = Engine(BASE_PACK, Options(parser=parser))
    engine.pack.language = language
    corpora = [read_corpus(engine.parse(items)) for items in in_batches(read_inputs(treebanks))]
    words = sum(len(corpus.surface) for corpus in corpora)
    if not words:
        raise UserError(f"{treebanks[0]}: there are no sentences to draft a pack from")
    if words < FEW_WORDS:
        notices.warning(f"With only {counted(words, 'word')}, the draft will lack many pronouns.")
    return corpora


def _survey(folder: Path, language: str, corpora: list[Corpus]) -> Survey:
    pack, names, _ = compile_pack(folder, relations=[DRAFTING / "survey.yaml"])
    pack.language = language
    return Survey(names, [Batch(pack, corpus).frame for corpus in corpora])


def _write_rules(draft: Path, language: str, corpora: list[Corpus]) -> list[str]:
    path = DRAFTING / "findings.yaml"
    given = parse_yaml(path.read_text(encoding="utf-8"), str(path))
    report: list[str] = []
    sections: dict[str, str] = defaultdict(str)
    survey = _survey(LANGUAGES / BASE_PACK, language, corpora)
    for name, conclusion in survey.conclude(given["findings"]).items():
        finding = given["findings"][name]
        if text := finding.get("says" if conclusion.holds else "otherwise"):
            values = ", ".join(conclusion.values)
            report.append(Template(text).substitute(share=f"{conclusion.share:.0%}", values=values))
        for section, text in (
            finding.get("writes", {}).items() if conclusion.holds or "always" in finding else ()
        ):
            sections[section] += Template(text).substitute(values=_as_yaml(_writable(conclusion.values)))
    lists = textwrap.indent(sections.pop("lists", ""), "  ")
    _write(draft, "words.yaml", lists=lists.rstrip())
    _write(draft, "grammar.yaml", sections="\n".join(map(_section, sections, sections.values())))
    _write(draft, "relations.yaml")
    _write(draft, "pronouns.yaml", rows="")
    _write(
        draft,
        "pack.yaml",
        words=counted(sum(len(corpus.surface) for corpus in corpora), "word"),
        report="\n".join(f"#   {line}" for line in report),
        language=language,
        name=_as_yaml([known_languages()[0].get(language, language)])[1:-1],
    )
    # The table is read off the draft so far, which knows whose features a possessive has.
    table = PronounTable(_survey(draft, language, corpora), given["told_by"])
    _write(draft, "pronouns.yaml", rows="\n".join(_table_lines(table)))
    guesses = len({row.form for row in table.rows if row.is_guess})
    forms = counted(len({row.form for row in table.rows}), "form")
    return [*report, f"The pronoun table has {forms}" + (f", {guesses} of them guessed." if guesses else ".")]


def _section(keys: str, text: str) -> str:
    """A section may be named by a path of keys. A list there adds to the inherited one."""
    text += "- inherited\n" * text.startswith("- ")
    for key in reversed(keys.split(".")):
        text = f"{key}:\n{textwrap.indent(text, '  ')}"
    return text


def _write(draft: Path, name: str, /, **fields: str) -> None:
    template = Template((DRAFTING / "templates" / name).read_text(encoding="utf-8"))
    schema = GRAMMARS / ("pack.schema.json" if name == "pack.yaml" else "relations.schema.json")
    text = f"# yaml-language-server: $schema={schema.resolve().as_uri()}\n{template.substitute(fields)}"
    (draft / name).write_text(text.rstrip() + "\n", encoding="utf-8")


def _writable(texts: Iterable[str]) -> list[str]:
    """Those that fit on one line, which matters in a comment."""
    return [
        text for text in texts if all(unicodedata.category(one) not in ("Cc", "Zl", "Zp") for one in text)
    ]


def _as_yaml(value: Any) -> str:
    return yaml.safe_dump(
        value, default_flow_style=True, allow_unicode=True, width=1 << 30, sort_keys=False
    ).strip()


def _table_lines(table: PronounTable) -> list[str]:
    groups: dict[tuple[bool, Reading, str], list[Row]] = defaultdict(list)
    for row in sorted(table.rows, key=lambda row: -row.count_in_treebank):
        if _writable([row.form]):
            groups[row.is_guess, row.reading, row.when].append(row)
    lines = []
    for is_guess, heading in (
        (False, ""),
        (True, "  # The treebank does not say who owns these, so each is a guess."),
    ):
        keys = sorted(key for key in groups if key[0] == is_guess)
        lines += [heading] if heading and keys else []
        for key in keys:
            _, reading, when = key
            fields = [f"forms: {_as_yaml([row.form for row in groups[key]])}"]
            fields += [f"{name}: {f'[{value}]' if ',' in value else value}" for name, value in reading]
            lines.append(f"  - {{{', '.join(fields + [f'when: {when}'] * bool(when))}}}")
    if unlisted := _writable(table.unlisted)[:_MOST_UNLISTED]:
        lines += [
            "",
            "# The treebank says too little about these. Add a row for any that is a personal pronoun:",
            f"#   {_as_yaml(unlisted)}",
        ]
    return lines


def _learn(draft: Path, corpora: list[Corpus]) -> str:
    engine = Engine(draft, Options())
    # The draft only tunes the classes that the base pack's relations read, so their standing carries over.
    fingerprints = {rule.name: rule.fingerprint for rule in engine.pack.relations}
    for entry in engine.parameters["relations"]:
        entry["fingerprint"] = fingerprints.get(entry["name"], "")
    parameters = engine.learn(LocalShards([Batch(engine.pack, corpus) for corpus in corpora]))
    path = parameters_path(draft, engine.options.model, DEFAULT_SCHEME)
    path.parent.mkdir()
    save_parameters(parameters, path)
    kept = sum(entry["kept"] for entry in parameters["relations"])
    return f"The parameters keep {kept} of {counted(len(parameters['relations']), 'relation')}."
