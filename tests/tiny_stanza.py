"""Stanza models that know a few model-written sentences by heart. They test the wiring, never accuracy."""

import json
import random
import shutil

import torch
from stanza.models import lemmatizer, mwt_expander, parser, tagger, tokenizer
from stanza.models.langid.model import LangIDBiLSTM
from stanza.utils.datasets import prepare_tokenizer_data
from support import conllu

NAME = "PROPN/{}/Number=Sing"
SHE = "PRON/2/nsubj/Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs/she"
HER = "PRON/{}/nmod:poss/Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs/her"
PAST = "VERB/0/root/Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
MAN = "PROPN/{}/Gender=Masc|Number=Sing"
ENGLISH = {
    "Mary Holt sang.": f"Mary/{NAME.format('3/nsubj')} Holt/{NAME.format('1/flat')} sang/{PAST} "
    "./PUNCT/3/punct",
    "She left.": f"She/{SHE} left/{PAST} ./PUNCT/2/punct",
    "She sold her boat.": f"She/{SHE} sold/{PAST} her/{HER.format(4)} boat/NOUN/2/obj/Number=Sing "
    "./PUNCT/2/punct",
    "Holt won.": f"Holt/{NAME.format('2/nsubj')} won/{PAST} ./PUNCT/2/punct",
}
SPANISH = {
    "Pablo vino del mar.": f"Pablo/{MAN.format('2/nsubj')} vino/{PAST} de/ADP/5/case "
    "el/DET/5/det/Definite=Def|PronType=Art mar/NOUN/2/obl/Gender=Masc|Number=Sing ./PUNCT/2/punct",
    "Durmió.": f"Durmió/{PAST} ./PUNCT/1/punct",
    "Pablo cantó.": f"Pablo/{MAN.format('2/nsubj')} cantó/{PAST} ./PUNCT/2/punct",
}
SMALL = "--hidden_dim 32 --deep_biaff_hidden_dim 32 --word_emb_dim 16 --tag_emb_dim 16 --num_layers 1"
BY_HEART = "--no_char --no_pretrain --word_cutoff 0 --dropout 0 --word_dropout 0 --no_second_optim"
NO_NOISE = "--augment_nopunct 0 --drop_initial_punct_prob 0 --optim adam --lr 0.02"
PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse")


def train(folder):
    """Models for en and es, a tokenizer alone for de, and one that tells en from es. None has NER."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    _train_parser(folder)
    _train_language_identifier(folder / "multilingual" / "langid" / "tiny.pt")
    torch.set_num_threads(threads)
    resources = {}
    offered = {"en": PROCESSORS, "es": PROCESSORS, "de": PROCESSORS[:1], "multilingual": ["langid"]}
    for language, names in offered.items():
        resources[language] = {name: {"tiny": {}} for name in names}
        resources[language]["packages"] = {"default": dict.fromkeys(names, "tiny")}
        for name in set(names) & set(PROCESSORS):
            (folder / language / name).mkdir(parents=True)
            shutil.copy(folder / f"{name}.pt", folder / language / name / "tiny.pt")
    resources["fr"] = resources["en"]  # Listed, but not on disk.
    (folder / "resources.json").write_text(json.dumps(resources))


def _train_parser(folder):
    parses = ENGLISH | SPANISH
    texts = list(parses) * 4
    random.Random(0).shuffle(texts)
    trees = conllu(*(parses[text] for text in texts)).replace("3\tde\t", "3-4\tdel" + "\t_" * 8 + "\n3\tde\t")
    treebank, text, labels, expansions = (
        folder / name for name in ("a.conllu", "a.txt", "labels", "mwt.json")
    )
    treebank.write_text(trees, encoding="utf-8")
    text.write_text("\n\n".join(" ".join(texts[at : at + 4]) for at in range(0, len(texts), 4)), "utf-8")
    prepare_tokenizer_data.main([str(text), str(treebank), "-o", str(labels), "-m", str(expansions)])
    files = ["--train_file", treebank, "--eval_file", treebank, "--output_file", folder / "predicted"]

    def run(trainer, name, settings, *paths):
        saved = ["--shorthand", "en_tiny", "--save_dir", folder, "--save_name", f"{name}.pt", "--cpu"]
        trainer.main([*settings.split(), *map(str, [*saved, *paths])])

    run(
        tokenizer,
        "tokenize",
        "--lang en --steps 60 --lr0 0.02 --emb_dim 16 --hidden_dim 16 --batch_size 8 --max_seqlen 100 "
        "--dropout 0 --unit_dropout 0 --feat_unit_dropout 0 --tok_noise 0 --split_mwt_prob 0",
        *("--txt_file", text, "--label_file", labels, "--mwt_json_file", expansions),
        *("--dev_txt_file", text, "--dev_label_file", labels),
    )
    run(mwt_expander, "mwt", "--lang en --dict_only", *files, "--gold_file", treebank)
    run(lemmatizer, "lemma", "--dict_only", *files)
    steps = f"--lang en {SMALL} {BY_HEART} {NO_NOISE} --max_steps 40 --eval_interval 40"
    run(tagger, "pos", f"{steps} --fix_eval_interval --composite_deep_biaff_hidden_dim 8", *files)
    run(parser, "depparse", f"{steps} --no_checkpoint", *files)


def _train_language_identifier(path):
    torch.manual_seed(0)
    letters = ["<PAD>", "UNK", *sorted(set("".join(ENGLISH | SPANISH)))]
    numbers = {letter: number for number, letter in enumerate(letters)}
    model = LangIDBiLSTM(numbers, {"en": 0, "es": 1}, 1, 8, 8, weights=torch.ones(2))
    optimizer = torch.optim.Adam(model.parameters(), 0.05)
    for _ in range(8):
        for text in ENGLISH | SPANISH:
            optimizer.zero_grad()
            scores = model(torch.tensor([[numbers[letter] for letter in text]]))
            model.loss(scores, torch.tensor([int(text in SPANISH)])).backward()
            optimizer.step()
    path.parent.mkdir(parents=True)
    model.save(path)
