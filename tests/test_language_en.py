"""English from raw text. The texts are model-written: `[[span|n]]` is in chain n, and 0 is in none."""

import pytest
from example_parses import example_chains
from raw_support import resolution_of
from support import ROOT, conllu, resolved, run

from rulecoref.formats.rewritten import rewritten_texts

CASES = {
    "speech": [
        (
            '"[[I|1]] found [[your|2]] glove," [[Nora|1]] told '
            '[[Peter|2]]. "[[You|2]] left it in [[my|1]] car."'
        ),
        (
            '[[Oliver|1]] turned to [[Grace|2]]. "Can [[you|2]] '
            'help [[me|1]]?" [[he|1]] asked.\n"[[I|2]] can," [[she|2]] said.'
        ),
        (
            '"Where did [[you|1]] park, [[Martha|1]]?" asked [[Colin|2]].\n"[[I|1]] parked '
            'behind [[your|2]] shop."\n"Then [[I|2]] will fetch [[you|1]] at six."'
        ),
        '[[Dr. Patel|1]] looked at [[the boy|2]]. "[[I|1]] think [[you|2]] have a fever," [[she|1]] said.',
        (
            '"[[I|1]] brought [[you|2]] soup," said [[Lena|1]].\n"Thank '
            '[[you|1]]," said [[Hugo|2]]. "[[I|2]] was hungry."'
        ),
        (
            "'[[I|1]] lost [[your|2]] pen, [[Sarah|2]],' whispered "
            "[[Ben|1]].\n'[[You|1]] owe [[me|2]] another,' [[she|2]] snapped."
        ),
        (
            '"[[I|1]] need [[your|2]] help," said [[Mrs. Dunn|1]] '
            'to [[the gardener|2]]. "Will [[you|2]] cut [[my|1]] hedge?"'
        ),
        (
            "“[[You|2]] are late, [[Mr. Gray|2]],” said [[Miss "
            "Poole|1]].\n\n“[[I|2]] beg [[your|1]] pardon.”\n\n“[[I|1]] shall dock [[your|2]] pay.”"
        ),
        (
            '"[[Emily|1]], [[you|1]] forgot [[your|1]] scarf," [[her|1]] '
            '[[father|2]] called. "[[I|2]] have it here."'
        ),
        '"Give [[me|1]] [[your|2]] hand," [[Noah|1]] told [[her|2]].',
    ],
    "names": [
        (
            "[[Laura Finch|1]] married [[David Finch|2]] in May. [[Laura|1]] is "
            "a vet, and [[David|2]] teaches. [[She|1]] drives [[him|2]] to work."
        ),
        (
            "[[John Avery|1]] hired [[John Baxter|2]]. [[Baxter|2]] resigned "
            "a year later, and [[Avery|1]] sold the firm."
        ),
        (
            "[[Margaret Ellis|1]] met [[Robert Ellis|2]] in court. "
            "[[Mrs. Ellis|1]] spoke first, and [[Mr. Ellis|2]] left."
        ),
        "[[William Stroud|1]] left early. [[Bill|1]] had a train to catch.",
        "[[James Whitlock Sr.|1]] founded the firm. [[James Whitlock Jr.|2]] sold it.",
        "[[The Bank of England|1]] wrote to [[the Bank of Japan|2]]. [[The Bank of Japan|2]] replied.",
        "[[Mrs. Abbott|1]] scolded [[Miss Abbott|2]]. [[Miss Abbott|2]] wept.",
        (
            "[[Professor Ingrid Halvorsen|1]] advised [[Mr. "
            "Tanaka|2]]. [[The professor|1]] liked [[his|2]] thesis."
        ),
    ],
    "gender": [
        "[[Ms. Okafor|1]] thanked [[Mr. Lindqvist|2]]. [[He|2]] had repaired [[her|1]] roof.",
        "[[Sir Aldous Crane|1]] greeted [[Lady Pemberton|2]]. [[She|2]] gave [[him|1]] a letter.",
        "[[The queen|1]] summoned [[the duke|2]]. [[He|2]] bowed to [[her|1]].",
        "[[Father Quinn|1]] blessed [[Sister Agatha|2]]. [[She|2]] thanked [[him|1]].",
    ],
    "organisations": [
        (
            "[[Norvex Ltd|1]] reported a loss on Tuesday. [[The company|1]] "
            "said [[it|1]] would close two plants. [[Its|1]] shares fell."
        ),
        "[[Brightwater Bank|1]] hired [[Susan Clay|2]]. [[She|2]] will lead [[the bank|1]]'s audit team.",
        (
            "[[The city council|1]] met on Friday. [[It|1]] "
            "approved the budget, and [[its|1]] members went home."
        ),
        "[[Halden Industries|1]] fired [[its|1]] director, [[Mark Soames|2]]. [[He|2]] sued [[the firm|1]].",
        (
            "[[The World Health Organization|1]] issued a warning. [[The WHO|1]] "
            "said [[it|1]] was worried. [[The agency|1]] asked for funds."
        ),
        (
            "[[Zentrix|1]] announced a new phone. [[The company|1]] "
            "expects strong sales, and [[it|1]] has hired staff."
        ),
        "[[Gorman & Sons|1]] raised [[its|1]] prices. [[The firm|1]] blamed fuel costs.",
        "[[The Riverside Trust|1]] bought [[a meadow|2]]. [[The charity|1]] will plant trees on [[it|2]].",
    ],
    "binding": [
        "[[Lucy|1]] said that [[Megan|2]] had hurt [[herself|2]].",
        "[[Lucy|1]] said that [[Megan|2]] had hurt [[her|1]].",
        "[[Brian|1]] asked [[Kevin|2]] to introduce [[himself|2]].",
        "[[Brian|1]] asked [[Kevin|2]] to call [[him|1]].",
        "[[Diana|1]]'s [[mother|2]] blamed [[her|1]].",
        "[[Clara|1]] promised [[Joan|2]] to behave [[herself|1]].",
        "[[Eve|1]] urged [[Molly|2]] to sell [[her|2]] car.",
        "[[Anna|1]] wanted [[Beth|2]] to forgive [[her|1]].",
        "[[Hal|1]] looked behind [[him|1]].",
    ],
    "coordination": [
        "[[Tom and Jerry|1]] opened a shop. [[They|1]] sell maps, and [[their|1]] prices are low.",
        "[[Ian, Polly and Ravi|1]] bought [[three tickets|2]]. [[They|1]] lost [[them|2]].",
        "[[My sister and I|1]] painted the shed. [[We|1]] ruined [[our|1]] shoes.",
        "[[Mr. and Mrs. Colby|1]] sold [[their|1]] farm. [[They|1]] moved to Kent.",
        "[[A fox and a crow|1]] met. [[They|1]] quarrelled.",
    ],
    "cataphora": [
        "When [[he|1]] woke up, [[Gerald|1]] called [[Amy|2]]. [[She|2]] did not answer.",
        "Although [[they|1]] were tired, [[the climbers|1]] went on.",
        "After [[it|1]] was repaired, [[the bridge|1]] reopened.",
        "In [[her|1]] first novel, [[Joanna Pryce|1]] described a flood.",
        "Because [[it|1]] needed cash, [[Orbis Inc.|1]] sold a factory.",
        "As soon as [[she|1]] saw the bill, [[the manager|1]] called [[Otto|2]].",
        "To [[her|1]] surprise, [[Nell|1]] won.",
    ],
    "dummy it": [
        "Jane bought [[a kettle|1]]. [[It|0]] is important to descale [[it|1]].",
        "[[The train|1]] stopped. [[It|0]] was snowing, and [[it|0]] was five o'clock.",
        "Max read [[the report|1]]. [[It|0]] seems that nobody checked [[it|1]].",
        "We took [[the ferry|1]]. [[It|0]] took three hours to cross the bay.",
        "She closed [[the window|1]]. [[It|0]] was getting dark. [[It|0]] had started to rain.",
        "The noise from [[the road|1]] made [[it|0]] hard to sleep.",
        "They lit [[the stove|1]]. [[It|0]] was cold outside. [[It|0]] was time to eat.",
        "Ed wrote [[a letter|1]]. [[It|0]] was in Paris that he posted [[it|1]].",
        "Al saw [[the barn|1]]. [[It|0]] looks like rain. [[It|0]] is two miles to the village.",
        "Kim lost [[the key|1]]. [[It|0]] was Tuesday. [[It|0]] surprised me that she found [[it|1]].",
    ],
}
REWRITTEN = [
    (
        "Tim Rowe lost his keys. His wife found them.",
        "Tim Rowe lost Tim Rowe's keys. Tim Rowe's wife found Tim Rowe's keys.",
    ),
    ("The farmers sold their sheep.", "The farmers sold the farmers' sheep."),
    ("Ada Moss hurt herself. The fault was hers.", "Ada Moss hurt herself. The fault was Ada Moss's."),
    ("The children lost their ball.", "The children lost the children's ball."),
]


@pytest.mark.parametrize(
    "marked", [pytest.param(text, id=f"{kind} {n}") for kind in CASES for n, text in enumerate(CASES[kind])]
)
def test_chains(marked, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from cases import faults_of, plain_text

    case = {"marked": marked}
    assert faults_of(case, resolution_of(plain_text(case)).documents()[0], "") == []


@pytest.mark.parametrize("text, expected", REWRITTEN)
def test_rewriting(text, expected):
    assert rewritten_texts(resolution_of(text)) == [expected]


def test_people_and_not_things_have_feelings():
    (document,) = resolution_of("Tom gave Lisa the tickets. They were delighted.").documents()
    (split,) = document.split_antecedents
    assert (split.anaphor.text, [part.text for part in split.parts]) == ("They", ["Tom", "Lisa"])


def test_the_reply_to_an_interviewer_names_who_was_asked(tmp_path):
    chains = example_chains(tmp_path, "en", "Why did you leave?", "I sold the farm and the herd.")
    assert chains == [["you", "I"]]


def test_a_vocative_is_the_addressee_of_a_transcript(tmp_path):
    assert example_chains(tmp_path, "en", "I rang twice.", "I heard, madam.") == [["I", "madam"]]


def test_the_us_of_a_name_is_not_the_country(tmp_path):
    shop = "visit/VERB/0/root Us/PROPN/1/obj"
    land = "visit/VERB/0/root America/PROPN/1/obj"
    text = conllu("# newdoc id = a", shop, shop, land, land, "# newdoc id = b", land, land)
    first, second = resolved(tmp_path, text, "--lang", "en", "--cross-document")
    (of_shop, of_land), (of_second,) = (
        [chain["entity"] for chain in document["chains"]] for document in (first, second)
    )
    assert of_shop != of_land == of_second


def test_the_examples_of_the_pack_hold():
    result = run("check", ROOT / "languages/en")
    assert result.status == 0, result.out + result.err
