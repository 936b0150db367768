"""The page at a phone's width, and by keyboard alone."""

from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect

from tests.studio.browsing import (
    CARDS,
    RACE,
    cell,
    go_home,
    option,
    tab_to,
    tile,
    type_cells,
    view,
)
from tests.support.decks import write
from tests.support.studio import serving

pytestmark = pytest.mark.slow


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
        for name in ("Options", "Downloads", "Playtest", "Cards", "Parts"):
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
        while page.locator(":focus").text_content() != "Playtest":
            keys.press("ArrowRight")
        tab_to(page, page.get_by_label("Games", exact=True).first)
        keys.insert_text("40")
        keys.press("Enter")
        expect(page.get_by_role("progressbar")).to_be_visible()
        report = page.frame_locator("iframe").locator("header")
        expect(report).to_contain_text("40 games")
        expect(report).to_contain_text("Ladders, Again")


def test_on_a_phone_an_error_shows_at_its_field(page):
    with serving(write("cards.csv", CARDS), {}) as address:
        page.set_viewport_size({"width": 360, "height": 700})
        page.goto(address)
        view(page, "Options")
        option(page, "print.bleed").fill("9mm")
        page.keyboard.press("Enter")
        error = page.locator(".field", has=page.locator("[name='print.bleed']")).locator(".error")
        expect(error).to_contain_text("Bleed must be at most 6")
        expect(error).to_be_in_viewport(ratio=0.9)
        assert "--" not in page.locator("#session").inner_text()


def test_by_keyboard_alone_from_an_empty_start_to_a_pdf(page):
    with serving(None, {}) as address:
        go_home(page, address)
        keys = page.keyboard
        tab_to(page, page.get_by_role("button", name="Blank deck"))
        keys.press("Enter")
        keys.type("Moths\n")
        expect(page.locator("#status")).to_have_text("Up to date")
        tab_to(page, page.get_by_role("tab", name="Parts"))
        keys.press("ArrowRight")
        tab_to(page, cell(page, "Lantern"))
        keys.press("ArrowDown")
        type_cells(page, "Moth", "Insect", "1", "Flies to a lantern.")
        keys.press("Control+s")
        expect(page.locator("#save")).to_have_text("Saved")
        assert "\nMoth,Insect,1,Flies to a lantern.," in Path("moths/cards.csv").read_text()
        while page.evaluate("document.activeElement.role") != "tab":
            keys.press("Shift+Tab")
        while page.locator(":focus").text_content() != "Downloads":
            keys.press("ArrowRight")
        tab_to(page, page.get_by_role("button", name="The whole kit"))
        with page.expect_download() as download:
            keys.press("Enter")
        pages = pypdf.PdfReader(download.value.path()).pages
        assert "Flies to a lantern." in " ".join(sheet.extract_text() for sheet in pages)
