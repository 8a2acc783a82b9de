"""The HTML view in headless Chromium."""

import json
import re
import shutil

import pytest
from support import conllu, run, write

from rulecoref.formats.html import notebook_html
from rulecoref.results import Chain, Document, Mention

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")

SENTENCES = [
    f"{first}/PROPN/2/nsubj met/VERB/0/root {second}/PROPN/2/obj ./PUNCT/2/punct"
    for first, second in [("Ida", "Bo"), ("Bo", "Ida"), ("Ida", "Bo")]
]
MARKUP = "\"'><img src=x onerror=alert(1)><script>alert(1)</script>&amp;"
CONTRAST = """node => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  const [ink, paper] = ["color", "backgroundColor"].map(property => {
    canvas.fillStyle = getComputedStyle(node)[property];
    canvas.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(v => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return paper / ink;
}"""


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, tmp_path):
    """Opens markup. Any request, dialog or script error fails the test."""
    page, events = browser.new_page(), []
    path = tmp_path / "shown.html"
    page.on("request", lambda request: request.url == path.as_uri() or events.append(request.url))
    page.on("pageerror", lambda error: events.append(error))
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))

    def opened(markup):
        page.goto(write(path, markup).as_uri())
        return page

    yield opened
    page.close()
    assert events == []


def page_of(folder, text, description="The names are spelled alike.", relation="same_name"):
    rule = {"description": description, "when": "anaphor.head.form == antecedent.head.form"}
    pack = {"language": "en", "extends": "ud", "relations": {relation: rule}}
    write(folder / "pack/pack.yaml", json.dumps(pack))
    entries = [{"name": relation, "score": 1, "kept": True}]
    parameters = write(folder / "parameters.json", json.dumps({"format": 1, "relations": entries}))
    options = ("--lang", folder / "pack", "--params", parameters, "--to", "html")
    result = run("resolve", write(folder / "input.conllu", text), *options)
    assert result.status == 0, result.err
    return result.out


def document_of(text, *chains, name="d", relation="same"):
    def mention(place, start, end):
        link = (relation, 0.75, place - 1) if place else ()
        return Mention(text[start:end], start, end, (start, end), *link)

    mentions = [[mention(place, *span) for place, span in enumerate(chain)] for chain in chains]
    return Document(name, name, text, [Chain(chain[0].text, chain) for chain in mentions])


def notebook_of(*documents, descriptions=None):
    cells = "".join(notebook_html(document, descriptions) for document in documents)
    return f'<!DOCTYPE html><meta charset="utf-8"><p id="host"><mark>Notes</mark></p>{cells}'


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def focus_after(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.evaluate("[...document.querySelectorAll('mark')].indexOf(document.activeElement)")


def test_pointing_lights_a_chain_and_selecting_gives_the_reason(show, tmp_path):
    page = show(page_of(tmp_path, conllu("# newdoc id = a", *SENTENCES, "# newdoc id = b", *SENTENCES)))
    page.locator("mark").nth(2).hover()
    assert texts(page, "mark.rc-lit") == ["Bo"] * 3
    page.mouse.move(0, 0)
    assert texts(page, "mark.rc-lit") == []
    page.locator("mark").nth(3).click()
    reason = page.get_by_role("status")
    assert re.search(r"Linked to Ida with confidence [01]\.\d\d", reason.inner_text())
    assert "same_name: The names are spelled alike." in reason.inner_text()
    reason.get_by_role("button", name="Ida").click()
    assert "starts its chain" in reason.inner_text()
    reason.get_by_role("button", name="Close").click()
    assert (reason.inner_text(), focus_after(page)) == ("", 0)


def test_the_keyboard_does_all_that_the_mouse_does(show, tmp_path):
    page = show(page_of(tmp_path, conllu(*SENTENCES)))
    assert focus_after(page, "Tab", "Tab", "Tab") == 0
    assert texts(page, "mark.rc-lit") == ["Ida"] * 3
    assert focus_after(page, "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown") == 5
    assert texts(page, ".rc-reason") == [""]
    assert focus_after(page, "ArrowUp", "Enter") == 2
    assert "Linked to Bo" in page.inner_text(".rc-reason")
    assert focus_after(page, "a", "ArrowLeft", "Escape") == 0
    assert texts(page, ".rc-reason") == [""]


def test_a_key_steps_through_the_errors(show, tmp_path):
    for name, chain in (("gold", [[0, 0], [1, 1], [3, 3]]), ("system", [[0, 0], [1, 1], [2, 2]])):
        record = {"doc_key": "d", "sentences": [["Ida", "she", "he", "her"]], "clusters": [chain]}
        write(tmp_path / f"{name}.jsonlines", json.dumps(record))
    run("score", tmp_path / "gold.jsonlines", tmp_path / "system.jsonlines", "--html", tmp_path / "out.html")
    page = show((tmp_path / "out.html").read_bytes())
    assert focus_after(page, "Tab", "Tab", "e") == 2
    assert "Wrong mention" in page.inner_text(".rc-reason")
    assert focus_after(page, "e") == 3
    assert "Missed link: the gold has it in one chain with she" in page.inner_text(".rc-reason")
    assert focus_after(page, "Shift+E") == 2


def test_nested_crossing_and_zero_mentions_can_each_be_selected(show):
    page = show(notebook_of(document_of("her old dog barks", [(0, 11), (12, 12)], [(0, 3), (8, 17)])))
    for number, reason in [(2, "her"), (1, "∅"), (3, "dog ∅barks")]:
        page.locator(f"[data-mention='{number}']").last.click()
        assert page.locator(".rc-reason b").first.inner_text() == reason
    assert texts(page, "mark.rc-lit") == ["her", "dog", " ∅barks"]


def test_arabic_runs_from_the_right_even_after_a_latin_name(show):
    page = show(notebook_of(document_of("Ida قالت إنها ستعود غدا", [(0, 3), (11, 13)])))
    first, second = (mark.bounding_box()["x"] for mark in page.locator(".rc-text mark").all())
    assert first > second > page.viewport_size["width"] / 2
    page.locator(".rc-text mark").first.click()
    page.keyboard.press("ArrowLeft")
    assert texts(page, ".rc-selected") == ["ها"]


def test_markup_in_the_input_stays_text(show, tmp_path):
    word = "<img,src=x><script>"
    sentences = [sentence.replace("Ida", word) for sentence in SENTENCES]
    page = show(page_of(tmp_path, conllu(f"# newdoc id = {MARKUP}", *sentences), MARKUP))
    page.locator("mark").nth(3).click()
    assert MARKUP in page.inner_text("h2") and MARKUP in page.inner_text(".rc-reason")
    assert page.locator("main img, main script").count() == 0

    size = len(MARKUP)
    document = document_of(MARKUP * 2, [(0, size), (size, 2 * size)], name=MARKUP, relation=MARKUP)
    page = show(notebook_of(document, descriptions={MARKUP: MARKUP}))
    page.locator("mark").last.click()
    assert page.inner_text(".rc-reason").count(MARKUP) == 4
    assert page.locator(".rulecoref img, .rulecoref script").count() == 0


def test_views_in_a_notebook_leave_it_and_each_other_alone(show):
    document = document_of("Ida said she left", [(0, 3), (9, 12)])
    styles = """[...document.querySelectorAll('body, #host, #host *')].map(node =>
        ['color', 'background', 'font', 'margin', 'padding'].map(name => getComputedStyle(node)[name]))"""
    plain = show(notebook_of()).evaluate(styles)
    page = show(notebook_of(document, document))
    assert page.evaluate(styles) == plain
    page.locator("mark").last.click()
    assert texts(page, "mark.rc-lit") == ["Ida", "she"]
    assert [bool(text) for text in texts(page, ".rc-reason")] == [False, True]


def test_a_view_is_readable_without_its_script_and_style(show):
    markup = notebook_of(document_of("Ida said she left", [(0, 3), (9, 12)]))
    page = show(re.sub(r"(?s)<(script|style)>.*?</\1>", "", markup))
    assert page.inner_text(".rc-text") == "Ida1 said she1 left"
    assert page.locator("mark").last.get_attribute("title") == "same: Ida"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_colour_is_readable_lit_or_not(show, scheme):
    page = show(notebook_of(document_of("word " * 10, *([(at, at + 4)] for at in range(0, 50, 5)))))
    page.emulate_media(color_scheme=scheme)
    ratios = set()
    for mark in page.locator(".rc-text mark").all():
        ratios.add(mark.evaluate(CONTRAST))
        mark.hover()
        ratios.add(mark.evaluate(CONTRAST))
    assert len(ratios) == 20
    assert (min(ratios) if scheme == "light" else 1 / max(ratios)) > 4.5


def test_a_document_of_100_000_words_is_laid_out_only_where_it_is_seen(show):
    text = "Ida said that she would walk to the harbour today. " * 10_000
    page = show(notebook_of(document_of(text, [(at, at + 3) for at in range(0, len(text), 51)])))
    page.locator(".rc-text mark").first.click()
    page.keyboard.press("End")
    assert "mention 10000 of 10000" in page.inner_text(".rc-reason")
    playwright.expect(page.locator(".rc-selected")).to_be_in_viewport()
    middle = page.locator("[data-mention='5000']")
    assert not middle.evaluate("mark => mark.checkVisibility({contentVisibilityAuto: true})")
