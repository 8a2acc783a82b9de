"""Raw text and given tokens through a real Stanza pipeline, and our processor inside one."""

import json
import pickle
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, chain_texts, run, write

import rulecoref
from rulecoref import inputs

ENGLISH = "Mary Holt sang. She left."
SPANISH = "Pablo vino del mar. Pablo cantó."
PROCESSORS = "tokenize,mwt,pos,lemma,depparse"
TOKENS = [["Mary", "Holt", "sang", "."], ["She", "left", "."]]


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    import tiny_stanza

    folder = tmp_path_factory.mktemp("stanza")
    tiny_stanza.train(folder)
    return folder


@pytest.fixture(scope="session")
def parser(models):
    return f"stanza:{models}"


@pytest.fixture(scope="session")
def resolver(parser):
    return rulecoref.load("en", parser=parser)


@pytest.fixture
def resolve(parser):
    def resolve(*arguments, status=0):
        result = run("resolve", *arguments, "--parser", parser)
        assert result.status == status, result.err
        return result

    return resolve


def pipeline(models, lang="en", processors=f"{PROCESSORS},rulecoref", **settings):
    import stanza

    return stanza.Pipeline(lang, str(models), processors=processors, download_method=None, **settings)


def records(result):
    return [json.loads(line) for line in result.out.splitlines()]


def json_lines(*documents):
    return "".join(json.dumps(document) + "\n" for document in documents)


def coref_texts(doc):
    return [
        [
            " ".join(word.text for word in doc.sentences[one.sentence].words[one.start_word : one.end_word])
            for one in chain.mentions
        ]
        for chain in doc.coref
    ]


def test_raw_text_is_resolved_offline(tmp_path, models, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    note = write(tmp_path / "note.txt", ENGLISH)
    result = run("resolve", note, "--lang", "en", "--to", "json", "--parser", f"stanza:{models}/.")
    (document,) = records(result)
    assert (document["id"], document["lang"], document["text"]) == ("note", "en", ENGLISH)
    assert chain_texts(document) == [["Mary Holt", "She"]]


@pytest.mark.parametrize("lang", ["fr", "it"])
def test_a_missing_model_gets_its_command(tmp_path, resolve, lang):
    note, kept = write(tmp_path / "note.txt", "Oui."), write(tmp_path / "out.json", "kept")
    result = resolve(note, "--lang", lang, "--keep-going", "-o", kept, status=2)
    assert f"stanza.download('{lang}'" in result.err
    assert kept.read_text() == "kept"


def test_raw_text_that_cannot_be_parsed_says_why(tmp_path, resolve):
    note = write(tmp_path / "note.txt", "Ja.")
    assert "no dependency parser for de" in resolve(note, "--lang", "de", status=2).err
    assert "needs to know the language" in resolve(note, "--lang", "ud", status=2).err
    assert "raw text" in resolve(note, "--lang", "en", "--mentions", "gold", status=2).err


def test_annotate_saves_a_valid_parse_that_resolves_alike(tmp_path, parser, resolve):
    notes = [write(tmp_path / folder / "note.txt", SPANISH) for folder in ("a", "b")]
    saved = tmp_path / "saved.conllu"
    assert run("annotate", *notes, "--lang", "es", "--parser", parser, "-o", saved).status == 0
    assert "3-4\tdel\t" in saved.read_text("utf-8") and "Entity" not in saved.read_text("utf-8")
    for to in ("json", "conllu"):
        direct = resolve(*notes, "--lang", "es", "--to", to).out
        assert resolve(saved, "--lang", "es", "--to", to).out == direct
    pytest.importorskip("udtools")
    command = [sys.executable, "-c", "from udtools.cli import main; exit(main())", "--lang", "ud"]
    output = write(tmp_path / "out.conllu", direct)
    checked = subprocess.run([*command, "--level", "2", "--coref", output], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_annotate_parses_the_words_of_conllu_without_trees(tmp_path, parser, resolve):
    lines = (
        "".join(f"{n}\t{word}" + "\t_" * 8 + "\n" for n, word in enumerate(words, 1)) for words in TOKENS
    )
    bare, saved = write(tmp_path / "bare.conllu", "\n".join(lines)), tmp_path / "saved.conllu"
    assert "annotate" in resolve(bare, "--lang", "en", status=2).err
    assert run("annotate", bare, "--lang", "en", "--parser", parser, "-o", saved).status == 0
    assert chain_texts(records(resolve(saved, "--lang", "en", "--to", "json"))[0]) == [["Mary Holt", "She"]]


PIECES = ["Mary", "Holt", "She", "her", "del", "😀", "é", ".", ENGLISH, " ", "  ", "\r\n", "\t", "\ufeff"]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_offsets_point_at_words_of_the_unchanged_text(parser, text):
    document = rulecoref.load("en", parser=parser, singletons=True)(text)
    assert document.text == text
    for mention in (mention for chain in document.chains for mention in chain.mentions):
        assert text[mention.start : mention.end] == mention.text == mention.text.strip() != ""
        assert mention.start <= mention.head[0] < mention.head[1] <= mention.end


def test_text_resolves_alike_however_it_was_saved(tmp_path, resolve):
    text = "Mary Holt sang.\n\nShe sold her boat.\n"
    clean = resolve(write(tmp_path / "note.txt", text), "--lang", "en").out
    saved = write(tmp_path / "windows" / "note.TXT", "\ufeff" + text.replace("\n", "\r\n"))
    assert resolve(saved, "--lang", "en").out == clean
    assert clean.count("# newpar") == 2
    (document,) = records(resolve(saved, "--lang", "en", "--to", "json"))
    assert chain_texts(document) == [["Mary Holt", "She", "her"]]
    rewritten = resolve(saved, "--lang", "en", "--to", "rewritten").out
    assert rewritten.startswith("\ufeffMary Holt sang.\r\n\r\nMary")


def test_an_empty_text_is_a_document_with_no_chains(tmp_path, resolve):
    files = [write(tmp_path / "empty.txt", ""), write(tmp_path / "note.txt", ENGLISH)]
    found = records(resolve(*files, "--lang", "en", "--to", "json"))
    assert [len(document["chains"]) for document in found] == [0, 1]
    for to in ("conllu", "conll2012", "jsonlines", "text", "html", "rewritten"):
        resolve(files[0], "--lang", "en", "--to", to)


def test_mixed_languages_keep_their_order(tmp_path, parser, resolve):
    documents = [
        {"id": "a", "lang": "es", "text": SPANISH},
        {"id": "b", "lang": "en-GB", "text": ENGLISH},
        {"id": 3, "lang": "ES", "text": SPANISH},
    ]
    stream = write(tmp_path / "mixed.jsonl", "\ufeff" + json_lines(*documents).replace("\n", "\r\n\r\n"))
    found = records(resolve(stream, "--to", "json"))
    assert [(one["id"], one["lang"]) for one in found] == [("a", "es"), ("b", "en"), ("3", "es")]
    assert [chain_texts(one) for one in found[:2]] == [[["Pablo", "Pablo"]], [["Mary Holt", "She"]]]
    from_python = rulecoref.load(parser=parser).pipe(iter(documents))
    assert json.loads(json.dumps([document.to_dict() for document in from_python])) == found
    assert "one language" in run("learn", stream, "--parser", parser, "-o", tmp_path / "p.json").err


def test_keep_going_names_each_bad_line_of_a_stream(tmp_path, resolve):
    good = {"id": "good", "lang": "en", "text": ENGLISH}
    bad = [{"id": "lost", "text": "Hm."}, good | {"lang": str(tmp_path)}, good | {"text": 3}]
    lines = (
        json_lines(good, *bad, good | {"text": "\ud83d"}) + "{broken\n" + json_lines(good | {"lang": "fr"})
    )
    stream = write(tmp_path / "stream.jsonl", lines + json_lines(good))
    assert "stream.jsonl:2: document 'lost'" in resolve(stream, status=2).err
    result = resolve(stream, "--keep-going", "--to", "json", status=1)
    assert [document["id"] for document in records(result)] == ["good", "good"]
    assert all(f"stream.jsonl:{line}:" in result.err for line in range(2, 7))
    assert "stanza.download('fr'" in result.err


def test_documents_that_share_an_id_stay_apart_in_conllu(tmp_path, resolve):
    stream = write(tmp_path / "twice.jsonl", json_lines(*[{"id": "same", "text": ENGLISH}] * 2))
    resolve(stream, "--lang", "en", "-o", tmp_path / "out.conllu")
    assert len(records(resolve(tmp_path / "out.conllu", "--lang", "en", "--to", "json"))) == 2


@pytest.mark.parametrize("sentences", [TOKENS, [TOKENS[0] + TOKENS[1]]])
def test_given_tokens_come_back_as_they_were(tmp_path, resolve, sentences):
    given = {"doc_key": "song", "sentences": sentences, "clusters": [[[2, 2], [5, 5]]]}
    source = write(tmp_path / "song.jsonlines", json_lines(given))
    (found,) = records(resolve(source, "--lang", "en", "--to", "jsonlines"))
    assert (found["doc_key"], found["sentences"]) == ("song", sentences)
    assert found["clusters"] == [[[0, 1], [4, 4]]]
    resolve(source, "--lang", "en", "-o", tmp_path / "song.conll")
    assert records(resolve(tmp_path / "song.conll", "--lang", "en", "--to", "jsonlines")) == [found]


def test_gold_mentions_of_conll2012_keep_their_spans_escapes_and_parts(tmp_path, resolve):
    words = zip([*TOKENS[0], "-LRB-"], ["-", "(7)", "(8", "8)", "-"], strict=True)
    rows = "".join(f"bc/x 2 {n} {word} NN * - - - Ann * {mark}\n" for n, (word, mark) in enumerate(words))
    source = write(tmp_path / "x.v4_gold_conll", f"#begin document (bc/x); part 002\n{rows}\n#end document\n")
    gold = [source, "--lang", "en", "--mentions", "gold", "--singletons"]
    (found,) = records(resolve(*gold, "--to", "jsonlines"))
    assert (found["doc_key"], found["sentences"][0][-1], found["speakers"][0][0]) == (
        "bc/x_2",
        "-LRB-",
        "Ann",
    )
    assert sorted(span for chain in found["clusters"] for span in chain) == [[1, 1], [2, 3]]
    assert resolve(*gold, "--to", "conll2012").out.startswith("#begin document (bc/x); part 002\n")


def test_a_resolver_can_be_pickled_and_shared_between_threads(resolver):
    texts = [ENGLISH, "Holt won. She sold her boat."] * 4
    expected = list(map(resolver, texts))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pickle.loads(pickle.dumps(resolver)), texts)) == expected


def test_pipe_reads_only_a_batch_ahead(resolver, monkeypatch):
    monkeypatch.setattr(inputs, "BATCH_CHARACTERS", 100)
    texts = iter([ENGLISH] * 50)
    assert next(resolver.pipe(texts)).chains[0].name == "Mary Holt"
    assert len(list(texts)) > 40


def test_rewrite(resolver):
    assert resolver.rewrite("Mary Holt sang.\r\n\r\nShe left.") == "Mary Holt sang.\r\n\r\nMary Holt left."


def test_parameters_learned_in_memory_can_be_loaded(parser):
    learned = rulecoref.load("en", parser=parser, model="informative").learn([ENGLISH, "Holt won."])
    document = rulecoref.load("en", parser=parser, model="informative", params=learned)(ENGLISH)
    assert document.chains[0].name == "Mary Holt"


def test_a_resolver_takes_stanza_documents(models):
    from stanza.utils.conll import CoNLL

    resolver, doc = rulecoref.load("en"), pipeline(models, processors=PROCESSORS)(ENGLISH)
    assert [mention.text for mention in resolver(doc).chains[0].mentions] == ["Mary Holt", "She"]
    assert resolver(CoNLL.conll2doc(input_str=f"{doc:C}\n\n")) == resolver(doc)
    with pytest.raises(rulecoref.UserError, match="depparse"):
        resolver(pipeline(models, processors="tokenize,mwt")(ENGLISH))


def test_the_processor_fills_coref_as_stanzas_own_does(models):
    nlp = pipeline(models)
    doc = nlp(ENGLISH)
    assert coref_texts(doc) == [["Mary Holt", "She"]]
    (chain,) = doc.coref
    assert (chain.index, chain.representative_text, chain.representative_index) == (0, "Mary Holt", 0)
    assert doc.sentences[1].words[0].coref_chains[0].chain is chain
    assert "representative_text" in str(doc)
    docs = nlp.bulk_process(["Holt won.", "", ENGLISH])
    assert list(map(coref_texts, docs)) == [[], [], [["Mary Holt", "She"]]]
    assert coref_texts(pipeline(models, rulecoref_singletons=True)("Holt won.")) == [["Holt"]]


def test_the_processor_numbers_zeros_as_stanza_does(models):
    doc = pipeline(models, "es")("Pablo vino del mar. Durmió.")
    zero = doc.coref[0].mentions[1]
    assert (zero.sentence, zero.start_word, zero.end_word) == (1, (0, 1), (0, 1))
    assert doc.sentences[1].empty_words[0].coref_chains[0].chain is doc.coref[0]


def test_the_processor_says_what_it_needs(models):
    from stanza.pipeline.core import PipelineRequirementsException

    with pytest.raises(PipelineRequirementsException, match="depparse"):
        pipeline(models, processors="tokenize,mwt,rulecoref")
    with pytest.raises(rulecoref.UserError, match="rulecoref_schem"):
        pipeline(models, rulecoref_schem="gum")


def test_the_processor_runs_in_a_multilingual_pipeline(models):
    import stanza

    configs = {lang: {"processors": f"{PROCESSORS},rulecoref"} for lang in ("en", "es")}
    nlp = stanza.MultilingualPipeline(str(models), lang_configs=configs, download_method=None)
    docs = nlp([SPANISH, ENGLISH, SPANISH])
    pablo = [["Pablo", "Pablo"]]
    assert list(map(coref_texts, docs)) == [pablo, [["Mary Holt", "She"]], pablo]
    assert [document.lang for document in rulecoref.load().pipe(docs)] == ["es", "en", "es"]


def test_the_examples_of_the_manual_run(models, monkeypatch, capsys):
    import stanza

    monkeypatch.setattr(stanza.resources.common, "DEFAULT_MODEL_DIR", str(models))
    for name in ("Pipeline", "MultilingualPipeline"):
        monkeypatch.setattr(
            stanza, name, partial(getattr(stanza, name), model_dir=str(models), download_method=None)
        )
    names = {}
    exec(
        "\n".join(re.findall(r"```python(.*?)```", (ROOT / "docs/pipelines.md").read_text("utf-8"), re.S)),
        names,
    )
    assert capsys.readouterr().out.splitlines() == [
        "Mary Holt [('Mary Holt', 0, 9), ('She', 16, 19)]",
        "Mary Holt [(0, 0, 2), (1, 0, 1)]",
        "a en 1",
        "b es 1",
    ]
    assert [len(doc.coref) for doc in names["docs"]] == [1, 1]


def test_two_processes_parse_to_the_same_bytes(tmp_path, parser, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(inputs, "BATCH_CHARACTERS", 100)
    documents = [{"lang": "en", "text": ENGLISH}] * 3 + [{"lang": "es", "text": SPANISH}] * 3
    command = ["annotate", write(tmp_path / "mixed.jsonl", json_lines(*documents)), "--parser", parser]
    alone = run(*command)
    assert alone.out.count("# newdoc") == 6
    assert run(*command, "--jobs", 2) == alone


@pytest.mark.parametrize("imports", ["rulecoref, stanza", "stanza, rulecoref"])
def test_importing_the_package_registers_the_processor(imports):
    script = f"import {imports}; assert 'rulecoref' in stanza.pipeline.registry.PIPELINE_NAMES"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)
