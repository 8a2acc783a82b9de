"""Chinese, end to end, on model-written parses."""

import pytest
from support import chain_texts, conllu, resolved

CASES = {
    "a title gives the sex": (
        [
            "王/PROPN/2/compound 女士/NOUN/3/nsubj 见到/VERB/0/root 李/PROPN/5/compound 先生/NOUN/3/obj",
            "他/PRON/2/nsubj 感谢/VERB/0/root 她/PRON/2/obj",
        ],
        [["王女士", "她"], ["李先生", "他"]],
    ),
    "a thing is not a person, in traditional script": (
        [
            "老師/NOUN/2/nsubj 買/VERB/0/root 了/AUX/2/aux 電腦/NOUN/2/obj",
            "它/PRON/3/nsubj 很/ADV/3/advmod 貴/ADJ/0/root",
        ],
        [["電腦", "它"]],
    ),
    "a name of unknown sex takes a pronoun": (
        ["布朗/PROPN/2/nsubj 到/VERB/0/root 了/AUX/2/aux", "她/PRON/3/nsubj 很/ADV/3/advmod 累/ADJ/0/root"],
        [["布朗", "她"]],
    ),
    "an owner needs no particle": (
        [
            "医生/NOUN/2/nsubj 到/VERB/0/root 了/AUX/2/aux",
            "他/PRON/2/compound 汽车/NOUN/3/nsubj 坏/VERB/0/root 了/AUX/3/aux",
        ],
        [["医生", "他"]],
    ),
    "a dropped subject goes on with the topic": (
        [
            "王芳/PROPN/2/nsubj 到/VERB/0/root 了/AUX/2/aux",
            "随后/ADV/2/advmod 买/VERB/0/root 了/AUX/2/aux 车票/NOUN/2/obj",
        ],
        [["王芳", ""]],
    ),
    "the weather has no subject": (
        ["王芳/PROPN/2/nsubj 到/VERB/0/root 了/AUX/2/aux", "下雨/VERB/0/root 了/AUX/1/aux"],
        [],
    ),
    "a plural suffix makes a group": (
        [
            "学生们/NOUN/2/nsubj 见到/VERB/0/root 校长/NOUN/2/obj",
            "他们/PRON/3/nsubj 很/ADV/3/advmod 高兴/ADJ/0/root",
        ],
        [["学生们", "他们"]],
    ),
    "a pronoun comes before its name": (
        [
            "在/ADP/3/mark 她/PRON/3/nsubj 离开/VERB/6/advcl "
            "前/ADP/3/mark 王芳/PROPN/6/nsubj 关/VERB/0/root 门/NOUN/6/obj"
        ],
        [["她", "王芳"]],
    ),
    "the speaker is I": (
        [
            "王芳/PROPN/2/nsubj 说/VERB/0/root ：/PUNCT/2/punct "
            "「/PUNCT/6/punct 我/PRON/6/nsubj 去/VERB/2/ccomp 」/PUNCT/6/punct"
        ],
        [["王芳", "我"]],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_chains(tmp_path, case):
    sentences, chains = CASES[case]
    (document,) = resolved(tmp_path, conllu(*sentences).replace("\t_\n", "\tSpaceAfter=No\n"), "--lang", "zh")
    assert chain_texts(document) == chains
