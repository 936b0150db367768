"""The studio in headless Chromium, used as a designer would use it."""

import io
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

import pypdf
import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from ludopress.studio.serving import serving
from tests.support.browser import browser, context  # noqa: F401
from tests.support.decks import write

CARDS = "name,text,count\nImp,Bites.,2\nOwl,Hoots.,1\nFog,Hides.,1\n"
MARKUP = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
RACE = Path(__file__).parents[2] / "examples" / "snakes-and-ladders"
PATIENCE = 60_000

_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def page(context, here):  # noqa: F811
    """Breaking the page's policy, or asking another host for anything, fails the test."""
    expect.set_options(timeout=PATIENCE)
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    said, asked = [], []
    page.on("console", lambda message: said.append(message.text))
    page.on("request", lambda request: asked.append(request.url))
    yield page
    expect.set_options(timeout=None)
    assert [text for text in said if "Content Security Policy" in text] == []
    assert [url for url in asked if not url.startswith(("http://127.0.0.1:", "file:"))] == []


def tile(page, name):
    return page.locator("#parts .tile").filter(has=page.locator(".caption", has_text=name))


def picture(page, image):
    """What the studio sends for an image, whose text is in its labels."""
    return page.evaluate("async (url) => (await fetch(url)).text()", image.get_attribute("src"))


def tab_to(page, locator):
    for _ in range(30):
        if locator.evaluate("(node) => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {locator}")


def test_the_command_opens_a_page_that_no_other_account_can(page, run, here, monkeypatch):
    temporary, seen = here / "temporary", {}
    temporary.mkdir()

    def browse(url):
        page.goto(url, wait_until="commit")
        expect(page.locator("#parts img")).to_have_count(3)
        page.locator("#parts img").first.evaluate("(image) => image.decode()")
        modes = {path.stat().st_mode & 0o777 for path in temporary.iterdir()}
        seen.update(opened=url, address=page.url, modes=modes, cookies=page.context.cookies())
        seen["bare"] = page.goto(urljoin(page.url, "/")).status
        raise KeyboardInterrupt

    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    monkeypatch.setattr("webbrowser.open", browse)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    told = run("studio", write("cards.csv", CARDS)).stderr
    assert f"The studio is at {seen['address']}\n" in told
    assert seen["opened"].startswith(temporary.resolve().as_uri())
    assert seen["address"].split("/")[3] not in seen["opened"]
    assert (seen["bare"], seen["cookies"], list(temporary.iterdir())) == (403, [], [])
    assert seen["modes"] == {0o700} or sys.platform == "win32"


def test_drop_a_csv_whose_markup_shows_as_text_and_download_its_pdf(page):
    with serving(None, {}) as address:
        page.route("**/banner", lambda route: route.abort())  # each would generate a game
        page.goto(address)
        expect(page.locator("#games a")).to_have_count(5)
        page.evaluate(_DROP, ["my cards.csv", f"{CARDS}{MARKUP},Sneaks.,1\n"])
        expect(page.locator("#parts .tile")).to_have_count(4)
        expect(page.locator("#parts .caption").last).to_have_text(MARKUP)
        assert "&lt;script&gt;" in picture(page, page.locator("#parts img").last)

        page.get_by_role("tab", name="Sheets").click()
        expect(page.locator("#sheets .tile")).to_have_count(1)
        page.get_by_role("tab", name="Downloads").click()
        with page.expect_download() as download:
            page.locator("#formats").get_by_role("button", name="PDF").click()
        [sheet] = pypdf.PdfReader(download.value.path()).pages
        assert sheet.extract_text().count("Bites.") == 2
        assert page.evaluate("window.ran") is None


def test_an_edit_shows_and_so_do_an_error_and_its_recovery(page):
    with serving(write("cards.csv", CARDS), {}) as address:
        page.goto(address)
        owl = tile(page, "Owl")
        expect(page.locator("#parts img")).to_have_count(3)
        others = [tile(page, name).locator("img").get_attribute("src") for name in ("Imp", "Fog")]

        write("cards.csv", CARDS.replace("Hoots", "Stares"))
        expect(owl.locator("img")).to_have_attribute("alt", re.compile("Stares"))
        assert "Stares." in picture(page, owl.locator("img"))
        assert others == [tile(page, n).locator("img").get_attribute("src") for n in ("Imp", "Fog")]

        write("cards.csv", CARDS.replace("Hoots.,1", "Blinks.,-4"))
        expect(owl.locator(".error")).to_contain_text("cards.csv, line 3")
        expect(page.locator("#problems")).to_contain_text("last good preview")
        assert "Stares." in picture(page, owl.locator("img"))

        Path(write("saved.tmp", CARDS.replace("Hoots", "Blinks"))).replace("cards.csv")
        expect(page.locator("#status")).to_have_text("Up to date")
        expect(owl.locator(".error")).to_have_count(0)
        assert "Blinks." in picture(page, owl.locator("img"))


def test_on_a_phone_a_large_deck_fits_and_is_drawn_only_as_it_is_seen(page):
    rows = "".join(f"Card {number},Text.\n" for number in range(500))
    with serving(write("cards.csv", f"name,text\n{rows}"), {}) as address:
        page.set_viewport_size({"width": 360, "height": 700})
        page.goto(address)
        expect(page.locator("#parts .tile")).to_have_count(500)
        expect(page.locator("#parts .trim").first).to_be_attached()
        assert page.locator("#parts img").count() < 20
        page.get_by_role("searchbox").fill("card 499")
        expect(tile(page, "Card 499").locator("img")).to_be_visible()
        for name in ("Options", "Downloads", "Playtest", "Parts"):
            page.get_by_role("tab", name=name).click()
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_by_keyboard_alone_change_a_game_and_playtest_it(page):
    with serving(str(RACE), {}) as address:
        page.goto(address)
        keys, source = page.keyboard, page.locator("#source")
        expect(source).to_contain_text("edition")
        first = source.text_content()
        tab_to(page, page.get_by_role("button", name="New seed"))
        keys.press("Enter")
        expect(source).not_to_have_text(first)

        tab_to(page, page.locator("#parts .tile > button").first)
        keys.press("ArrowRight")
        keys.press("Enter")
        expect(page.get_by_role("dialog").locator("img").first).to_be_visible()
        keys.press("Escape")
        expect(page.locator("#parts .tile > button").nth(1)).to_be_focused()

        tab_to(page, page.locator("[name='spec.title']"))
        keys.insert_text("Ladders, Again")
        keys.press("Enter")
        expect(page.locator("#title")).to_have_text("Ladders, Again")

        page.reload()
        expect(page.locator("#title")).to_have_text("Ladders, Again")
        tab_to(page, page.get_by_role("tab", name="Parts"))
        keys.press("ArrowRight")
        keys.press("ArrowRight")
        tab_to(page, page.get_by_label("Games", exact=True))
        keys.insert_text("40")
        keys.press("Enter")
        expect(page.get_by_role("progressbar")).to_be_visible()
        report = page.frame_locator("iframe").locator("header")
        expect(report).to_contain_text("40 games")
        expect(report).to_contain_text("Ladders, Again")


def test_a_cover_comes_off_where_it_is_scratched(page):
    with serving("portalnomicon", {"set": {"samples": "1"}}) as address:
        page.goto(address)
        tile(page, "Scratch it").first.locator("button").click()
        canvas, told = page.locator("#viewer canvas"), page.locator("#scratching span")
        page.locator("#viewer img").first.evaluate("(image) => image.decode()")
        box = canvas.bounding_box()
        scale = box["width"] / 133  # a card and its bleed

        def look():
            return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")

        covered = look()
        # The first block of the tablet is 37.2 mm down.
        page.mouse.move(box["x"] + 12 * scale, box["y"] + 40.2 * scale)
        page.mouse.down()
        page.mouse.move(box["x"] + 30 * scale, box["y"] + 40.2 * scale, steps=3)
        page.mouse.up()
        expect(told).to_contain_text("1 of")
        rubbed = ImageChops.difference(covered, look()).convert("L").point(lambda v: v > 90)
        _, top, _, bottom = rubbed.getbbox()
        assert 38 < top / scale < bottom / scale < 42.5

        page.get_by_role("button", name="Scratch the next").press("Enter")
        expect(told).to_contain_text("2 of")
