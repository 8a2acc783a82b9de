"""Compile a pack or a relation file under each of its schemes, and run its examples."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from rulecoref.document.corpus import SourceDocument
from rulecoref.errors import UserError
from rulecoref.formats.conllu_reader import read_corpus
from rulecoref.formats.files import read_text
from rulecoref.models.batch import Batch
from rulecoref.packs.faults import noting
from rulecoref.packs.finding import BASE_PACK, PACK_FILE, find_pack
from rulecoref.packs.layers import DEFAULT_SCHEME
from rulecoref.packs.loading import compile_pack
from rulecoref.packs.namespace import Namespace
from rulecoref.packs.pack import Pack
from rulecoref.packs.yaml_file import parse_yaml
from rulecoref.rules.planner import plan
from rulecoref.rules.source import fault
from rulecoref.workbench.display import Display, counted
from rulecoref.workbench.example_parses import Parses, parse_texts
from rulecoref.workbench.examples import Example, NoMention, failure, find_examples, unmarked
from rulecoref.workbench.pairs import SLOW


@dataclass
class Target:
    """A pack, or relation files that are laid over one."""

    lang: str
    relations: list[Path]
    language: str | None = None
    """That of new examples, where the pack's own is not meant."""


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    own_files: set[str] = field(default_factory=set)
    passed: int = 0
    compiles: bool = True

    def add(self, message: object, is_fault: bool = True) -> None:
        """A message comes once, however many schemes give it."""
        messages = self.faults if is_fault else self.warnings
        if str(message) not in messages:
            messages.append(str(message))

    def owns(self, path: str) -> bool:
        return str(Path(path).resolve()) in self.own_files


def find_target(name: str, lang: str | None) -> Target:
    path = Path(name)
    if path.is_file() and path.name != PACK_FILE:
        return Target(lang or _declared_language(path), [path])
    if path.suffix.lower() in (".yaml", ".yml") and not path.exists():
        raise UserError(f"{name}: there is no such file")
    if find_pack(name)[1]:
        raise UserError(f"there is no pack {name!r}. `rulecoref new` drafts one.")
    return Target(name, [], lang)


def _declared_language(path: Path) -> str:
    try:
        declared = parse_yaml(read_text(path), str(path))
    except UserError:
        return BASE_PACK  # Compiling the file reports the fault.
    language = declared.get("language") if isinstance(declared, dict) else None
    return language if isinstance(language, str) else BASE_PACK


def check(target: Target, parser: str) -> Report:
    folder, fallback = find_pack(target.lang)
    report, seen = Report(), set()
    schemes = [DEFAULT_SCHEME]
    for scheme in schemes:
        faults: list[UserError] = []
        with noting(faults):
            pack, names, files = compile_pack(folder, scheme, target.relations, faults)
            if scheme == DEFAULT_SCHEME:
                schemes += [name for name in pack.schemes if name != DEFAULT_SCHEME]
            examples = [] if faults else list(find_examples(names))
        for error in faults:
            report.add(error)
        if faults:
            report.compiles = False
            continue
        own, related = _ownership(pack, list(files), target)
        report.own_files |= own
        _find_slow_rules(report, pack, names)
        waiting = []
        for example in examples:
            place = str(Path(example.written.path).resolve()), example.written.start, example.rule
            if place not in seen and (place[0] in own or place[0] in related):
                seen.add(place)
                waiting.append(example)
        parsed = _with_parses(report, waiting, pack, parser, target.language or fallback or pack.language)
        _run(report, pack, parsed)
    return report


def _ownership(pack: Pack, files: list[str], target: Target) -> tuple[set[str], set[str]]:
    """The target's own files, and those of the packs for the same language that lie under it."""
    roots = [str(Path(folder, PACK_FILE).resolve()) for folder in pack.folders]
    roots += [str(path.resolve()) for path in target.relations]
    files_of: dict[str, set[str]] = defaultdict(set)
    root = roots[0]
    for path in files:  # A file is read after the one that includes it.
        root = path if path in roots else root
        files_of[root].add(path)
    own = roots[-1] if target.relations else roots[0]
    alike = [root for root in roots if root != own and _declared_language(Path(root)) == pack.language]
    return files_of[own], {path for root in alike if pack.language != BASE_PACK for path in files_of[root]}


def _find_slow_rules(report: Report, pack: Pack, names: Namespace) -> None:
    rules = [(rule, "relations", "when") for rule in pack.relations]
    rules += [(rule, "constraints", "never") for rule in pack.constraints if rule.scope == "chain"]
    for rule, section, key in rules:
        written = names.merged[section][rule.name][key]
        # A constraint that reads no positions compares groups of alike mentions, which are few.
        is_slow = any(not branch.is_join and (key == "when" or branch.is_local) for branch in plan(rule.test))
        if is_slow and report.owns(written.path):
            report.add(fault(written, f"{rule.name} {SLOW}"), is_fault=False)


def _with_parses(
    report: Report, examples: list[Example], pack: Pack, parser: str, language: str
) -> list[tuple[Example, bytes]]:
    texts_in: dict[Path, list[tuple[Example, str]]] = defaultdict(list)
    for example in examples:
        try:
            texts_in[example.parses_path].append((example, unmarked(example.written)[0]))
        except UserError as error:
            report.add(error)
    parsed = []
    for path, texts in texts_in.items():
        try:
            parses = Parses(path)
        except UserError as error:
            report.add(error)
            continue
        texts = [(one, text) for one, text in texts if report.owns(one.written.path) or parses.find(text)]
        if new := list(dict.fromkeys(text for _, text in texts if not parses.find(text))):
            try:
                parses.keep(parse_texts(new, pack, parser, language))
                report.notes.append(f"Parsed {counted(len(new), 'new example')} into {path}.")
            except UserError as error:
                report.notes.append(
                    f"Cannot parse new examples: {error}\n"
                    f"Choose another parser with --parser, or write their CoNLL-U into {path}."
                )
        for example, text in texts:
            if data := parses.find(text):
                parsed.append((example, data))
            else:
                report.add(fault(example.written, f"this example has no parse in {path}"))
    return parsed


def _run(report: Report, pack: Pack, parsed: list[tuple[Example, bytes]]) -> None:
    if not parsed:
        return
    documents = [SourceDocument(data, str(number)) for number, (_, data) in enumerate(parsed)]
    display = Display(Batch(pack, read_corpus(documents)).frame)
    for number, (example, _) in enumerate(parsed):
        is_fault = report.owns(example.written.path)
        try:
            problem = failure(example, display, number)
        except NoMention as error:
            # Without its mentions no rule holds, but then the example tests nothing.
            problem, is_fault = str(error), is_fault and example.should_hold
        if problem is None:
            report.passed += 1
        else:
            summary, *details = problem.split("\n")
            report.add("\n".join([str(fault(example.written, summary)), *details]), is_fault)
