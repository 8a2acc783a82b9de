"""Fuzz a reader: `python tests/fuzz/fuzz_formats.py conllu|conll2012 -max_total_time=600`.

Anything but a UserError is a finding. Each input is a list of edits to a valid file.
"""

import contextlib
import logging
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rulecoref.formats", "rulecoref.scoring"]):
    from rulecoref.engine import Engine
    from rulecoref.errors import UserError
    from rulecoref.formats import conll2012, conllu_documents, conllu_writer, listing
    from rulecoref.options import Options
    from rulecoref.scoring.score import score_files

VALID = {
    "conllu": """\
# newdoc id = a
# global.Entity = eid-etype-head-other
# speaker = Ida
1-2\tIda's\t_\t_\t_\t_\t_\t_\t_\t_
1\tIda\tIda\tPROPN\t_\tNumber=Sing\t3\tnmod:poss\t_\tEntity=(e2[1/2]--1(e1--1)
2\t's\t's\tPART\t_\t_\t1\tcase\t_\tEntity=e2[1/2])
3\tboat\tboat\tNOUN\t_\t_\t4\tnsubj\t_\t_
3.1\t_\t_\tPRON\t_\t_\t_\t_\t4:obj\tEntity=(e1--1)
4\tsank\tsink\tVERB\t_\t_\t0\troot\t_\tEntity=(e2[2/2]--1)|SpaceAfter=No

# newdoc id = b
1\t"\t"\tPUNCT\t_\t_\t2\tpunct\t_\t_
2\tvoy\tir\tVERB\t_\tPerson=1|VerbForm=Fin\t0\troot\t_\t_
3\tyo\tyo\tPRON\t_\tPerson=1\t2\tobj\t_\tEntity=(e3--1)

""",
    "conll2012": """\
#begin document (a); part 000
a 0 0 Ida NNP * - - - Ida * (1|(2)
a 0 1 sails VBZ * - - - Ida * 1)

a 0 0 She PRP * - - - - * (2)

#end document
# begin document
0\tBoats\t(1(2)
1\tsink\t1)
#end document
""",
}
PIECES = [
    *(bytes([byte]) for byte in b'\t\n\r #|=_-.:()[]/"019\0\xff'),
    b"\n\n",
    b"\xef\xbb\xbf",
    b"9" * 30,
    b"",
]

kind = sys.argv.pop(1)
path = Path(tempfile.mkdtemp(), "input.conllu" if kind == "conllu" else "input.conll")
engines = [Engine("es", Options(singletons=True, mentions=mentions)) for mentions in (None, "gold")]
logging.disable()


def edited(data):
    provider, text = atheris.FuzzedDataProvider(data), VALID[kind].encode()
    while provider.remaining_bytes():
        start, other = (provider.ConsumeIntInRange(0, len(text)) for _ in range(2))
        size, choice = provider.ConsumeIntInRange(0, 80), provider.ConsumeIntInRange(0, len(PIECES) + 3)
        piece = PIECES[choice] if choice < len(PIECES) else text[other : other + size]
        text = text[:start] + piece + text[start + (size if not piece else size % 3) :]
    return text


def check(data):
    path.write_bytes(edited(data))
    with contextlib.suppress(UserError):
        score_files(path, path)
    if kind == "conll2012":
        with contextlib.suppress(UserError):
            list(conll2012.read_conll2012(path))
        return
    for engine in engines:
        with contextlib.suppress(UserError):
            if documents := list(conllu_documents.read_documents(path)):
                resolution = engine.resolve(engine.prepare(documents))
                listing.write_json(resolution)
                conllu_writer.write_conllu(resolution)


atheris.Setup(sys.argv, check)
atheris.Fuzz()
