"""Beginning projects in Chromium, from a starter, from files and from a folder."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import ludopress
from ludopress.studio.project import in_full
from tests.studio.browsing import (
    create,
    drop,
    go_home,
    press_save,
    retype,
    view,
)
from tests.support.cardlists import write_xlsx
from tests.support.decks import write
from tests.support.studio import serving

pytestmark = pytest.mark.slow

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'


def test_a_folder_becomes_a_project_and_a_picture_finds_its_cell_later(page):
    write("in/Imps/cards.csv", "name,image\nImp,art/imp.png\nOwl,art/owl.png\n")
    write("in/Imps/.git/config", "")
    for name in ("in/Imps/imp.png", "owl.png"):
        Image.new("RGB", (900, 900), "red").save(name)
    with serving(None, {}) as address:
        go_home(page, address)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a folder").click()
        chooser.value.set_files("in/Imps")
        expect(page.locator("#naming code")).to_have_text(in_full(Path("imps")))
        create(page, "Imps")
        expect(page.locator("#status")).to_have_text("1 warning")
        drop(page, "owl.png")
        expect(page.locator("#status")).to_have_text("Up to date")
        press_save(page)
    names = sorted(path.name for path in Path("imps").rglob("*"))
    assert names == ["art", "cards.csv", "game.yaml", "imp.png", "owl.png"]
    assert ludopress.check("imps").problems == ()


def test_a_folder_can_be_dropped_with_all_that_is_in_it(page):
    write("in/Imps/cards.csv", "name,image\nImp,art/deep/imp.svg\n")
    for name in ("deep/imp", *range(120)):
        write(f"in/Imps/art/{name}.svg", SQUARE)
    with serving(None, {}) as address:
        go_home(page, address)
        dragged = {"items": [], "files": [str(Path("in/Imps").resolve())], "dragOperationsMask": 1}
        chromium = page.context.new_cdp_session(page)
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": 99, "y": 99, "data": dragged}
            chromium.send("Input.dispatchDragEvent", event)
        create(page, "Imps")
        expect(page.locator("#status")).to_have_text("Up to date")
    assert len(list(Path("imps/art").rglob("*.svg"))) == 121


def test_of_files_dropped_together_none_is_left_out_in_silence(page):
    sheets = {"Beasts": "Imp", "Settings": "Swamp"}
    write_xlsx(Path(), {sheet: [["name", "text"], [name, "Hi."]] for sheet, name in sheets.items()})
    with serving(None, {}) as address:
        go_home(page, address)
        names, notes = page.locator("#parts .caption"), page.locator("#reading .note:visible")
        drop(page, write("credits.txt", "Art by Ann\n"), "cards.xlsx")
        create(page, "Beasts")
        expect(names).to_have_text(["Imp"])
        expect(notes).to_contain_text(['not used: "credits.txt"', 'Sheet "Settings" is not taken'])
        for spell in ("Fog", "Mist"):
            drop(page, write("spells.csv", f"name,cost\n{spell},1\n"))
            expect(names).to_have_text(["Imp", spell])
        view(page, "Cards")
        expect(page.locator("#fixed")).to_contain_text("edited in its own program")
        expect(page.get_by_role("button", name="Add a card")).to_be_hidden()


def test_a_run_is_dealt_into_the_project(page, run):
    with serving(None, {}) as address:
        go_home(page, address)
        page.get_by_role("button", name="Bingo").click()
        create(page, "Owls")
        view(page, "Downloads")
        count = page.locator("#deal").get_by_label("Count")
        count.fill("0")
        count.blur()
        expect(page.locator("#deal .field .error")).to_contain_text("Count must be at least 1")
        count.fill("3")
        page.get_by_role("button", name="Deal", exact=True).click()
        expect(page.locator("#deal .done code")).to_contain_text("run-001")
        with page.expect_download() as download:
            page.locator("#deal .done a", has_text="cards.pdf").click()
        folder = Path("owls/output/owls/run-001")
        assert Path(download.value.path()).read_bytes() == (folder / "print/cards.pdf").read_bytes()
    assert len((folder / "private/cards.jsonl").read_text().splitlines()) == 3
    assert run("verify", folder).exit_code == 0


def test_balance_judges_the_cards_as_they_are_before_save(page):
    ludopress.new("race")
    with serving("race", {}) as address:
        page.goto(address)
        view(page, "Cards")
        retype(page, "Tailwind", "Gale")
        view(page, "Playtest")
        page.locator("#balance").get_by_label("Games").fill("2000")
        page.get_by_role("button", name="Run balance").click()
        expect(page.frame_locator("#balance iframe").locator("body")).to_contain_text("Gale")

        page.locator("#balance").get_by_label("Tune").fill("nothing=1..3")
        page.get_by_role("button", name="Run balance").click()
        expect(page.locator("#balance .job .error")).to_contain_text("nothing")
