"""Each kind of edit in Chromium, through Save and a restart; and undo, conflicts and leaving."""

import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import ludopress
from ludopress.studio.project import in_full
from tests.studio.browsing import (
    cell,
    drop,
    go_home,
    option,
    picture,
    press_save,
    retype,
    set_option,
    shown_pdf,
    tile,
    type_cells,
    view,
)
from tests.support.decks import write
from tests.support.studio import serving

pytestmark = pytest.mark.slow

SPEC = "# Mine.\ntitle: Imps  # for now\ndecks:\n  cards:\n    cards: cards.csv  # see the sheet\n"
LIST = b'\xef\xbb\xbfname;text;count\r\nImp;"Bites.";2\r\nOwl;Hoots.;1\r\nFog;Hides.;1\r\n'


@pytest.fixture(autouse=True)
def _project(here):
    write("game/game.yaml", SPEC)
    Path("game/cards.csv").write_bytes(LIST)
    Image.new("RGB", (900, 900), "red").save("red.png")


def on_disk():
    return {path.as_posix(): path.read_bytes() for path in Path("game").rglob("*.*")}


def a_cell(page):
    retype(page, "Hoots.", "Stares; blinks.")
    return {"game/cards.csv": LIST.replace(b"Hoots.", b'"Stares; blinks."')}


def rows(page):
    cell(page, "Owl").click()
    page.get_by_role("button", name="Remove").click()
    expect(cell(page, "Owl")).to_have_count(0)
    page.get_by_role("button", name="Add a card").click()
    expect(page.locator(".typing textarea")).to_have_value("New card")
    type_cells(page, "Ant", "Carries.")
    return {"game/cards.csv": LIST.replace(b"Owl;Hoots.;1\r\n", b"") + b"Ant;Carries.;\r\n"}


def a_column(page):
    page.get_by_role("button", name="Add a column").click()
    page.keyboard.type("Cost\n")
    expect(page.locator("#grid td:last-child").first).to_be_focused()
    page.keyboard.type("3\n")
    wider = LIST.replace(b"\r\n", b";\r\n").replace(b"count;", b"count;Cost")
    return {"game/cards.csv": wider.replace(b";2;", b";2;3")}


def a_picture(page):
    view(page, "Parts")
    drop(page, "red.png", on=tile(page, "Owl"))
    wider = LIST.replace(b"\r\n", b";\r\n").replace(b"count;", b"count;Image")
    listed = wider.replace(b"Hoots.;1;", b"Hoots.;1;art/red.png")
    return {"game/cards.csv": listed, "game/art/red.png": Path("red.png").read_bytes()}


def options(page):
    view(page, "Parts")
    set_option(page, "spec.title", "Owls")
    set_option(page, "spec.decks.cards.back", "[Prototype]")
    set_option(page, "print.paper", "letter")
    expect(page.locator("#parts .caption").first).to_have_text("Shared back")
    assert "[Prototype]" in picture(page, page.locator("#parts img").first)
    more = '    back: "[Prototype]"\nprinting:\n  paper: letter\n'
    return {"game/game.yaml": (SPEC.replace("Imps", "Owls") + more).encode()}


def a_layout_of_ones_own(page):
    view(page, "Parts")
    page.get_by_role("button", name="Add files").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(write("own.yaml", "extends: modern\n"))
    expect(option(page, "spec.decks.cards.layout")).to_contain_text("own.yaml")
    set_option(page, "spec.decks.cards.layout", "own.yaml")
    spec = SPEC + "    layout: own.yaml\n"
    return {"game/game.yaml": spec.encode(), "game/own.yaml": b"extends: modern\n"}


@pytest.mark.parametrize("edit", [a_cell, rows, a_column, a_picture, options, a_layout_of_ones_own])
def test_after_save_and_a_restart_the_command_builds_what_the_page_showed(page, run, edit):
    before, first = on_disk(), ludopress.generate("game").hash
    with serving("game", {}) as address:
        page.goto(address)
        view(page, "Cards")
        changes = edit(page)
        expect(page.locator("#source")).not_to_contain_text(first)
        pdf = shown_pdf(page)
        shown = page.locator("#source").text_content()
        assert on_disk() == before
        press_save(page)
    assert on_disk() == before | changes
    with serving("game", {}) as address:
        page.goto(address)
        expect(page.locator("#source")).to_have_text(shown)
    assert run("build", "game", "--out", "kit").exit_code == 0
    assert Path("kit/game.pdf").read_bytes() == pdf


def test_undo_and_redo_cross_views_and_a_save(page):
    with serving("game", {}) as address:
        page.goto(address)
        set_option(page, "spec.title", "Owls")
        view(page, "Cards")
        retype(page, "Hoots.", "Stares.")
        press_save(page)
        page.keyboard.press("Control+z")
        expect(cell(page, "Hoots.")).to_be_visible()
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#title")).to_have_text("Imps")
        page.keyboard.press("Control+Shift+z")
        expect(page.locator("#title")).to_have_text("Owls")
        press_save(page)
    assert Path("game/cards.csv").read_bytes() == LIST


def test_a_file_that_changed_on_disk_is_kept_and_so_is_the_edit(page):
    with serving("game", {}) as address:
        page.goto(address)
        view(page, "Cards")
        retype(page, "Hoots.", "Mine.")
        expect(page.locator("#undo")).to_have_attribute("title", "Undo: Change text")
        Path("game/cards.csv").write_bytes(theirs := LIST.replace(b"Hides.", b"Theirs."))
        expect(page.locator("#conflicts")).to_contain_text("cards.csv has changed on disk")
        page.keyboard.press("Control+s")
        expect(page.locator("#notice")).to_contain_text("changed on disk")
        page.get_by_role("button", name="keep mine as a copy").click()
        expect(cell(page, "Theirs.")).to_be_visible()
    assert Path("game/cards.csv").read_bytes() == theirs
    assert Path("game/cards-mine.csv").read_bytes() == LIST.replace(b"Hoots.", b"Mine.")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_write_outside_the_project_is_refused(page, here):
    Path("elsewhere").mkdir()
    Path("game/art").symlink_to(here / "elsewhere")
    with serving("game", {}) as address:
        page.goto(address)
        drop(page, "red.png", on=tile(page, "Owl"))
        expect(page.locator("#notice")).to_contain_text("outside the project")
        expect(page.locator("#save")).to_have_attribute("aria-disabled", "true")
    assert list(Path("elsewhere").iterdir()) == []


def test_leaving_with_unsaved_edits_asks_first(page, monkeypatch):
    monkeypatch.chdir("game")
    with serving(None, {}) as address:
        go_home(page, address)
        page.locator("#recent a", has_text=in_full(Path())).click()
        view(page, "Cards")
        retype(page, "Hoots.", "Stares.")
        expect(page.locator("#save")).to_have_attribute("aria-disabled", "false")
        with page.expect_event("dialog") as asked:
            page.close(run_before_unload=True)
        assert asked.value.type == "beforeunload"
        asked.value.dismiss()
        for choice in ("Stay", "Save"):
            page.get_by_role("link", name="All games").click()
            page.get_by_role("dialog").get_by_role("button", name=choice).click()
        expect(page.locator("#home")).to_be_visible()
    assert b"Stares." in Path("cards.csv").read_bytes()


def test_an_enlarged_card_leads_to_its_row_where_icons_are_offered(page):
    cards = "name,type,text,image\nImp,Beast,Bites.,imp\nOwl,Bird,Hoots.,owl\n"
    with serving(write("cards.csv", cards), {}) as address:
        page.goto(address)
        tile(page, "Owl").click()
        page.get_by_role("button", name="Edit", exact=True).click()
        expect(cell(page, "Owl")).to_be_focused()
        page.keyboard.press("End")
        page.keyboard.type("old-lant")
        offer = page.get_by_role("option", name="old-lantern", exact=True)
        expect(offer).to_be_visible()
        assert page.locator("#grid").evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
        offer.click()
        page.keyboard.press("Enter")
        press_save(page)
    assert Path("cards.csv").read_text().splitlines()[-1] == "Owl,Bird,Hoots.,old-lantern"


def test_an_effect_has_completions_and_its_error_as_it_is_typed(page):
    ludopress.new("toys", starter="battler")
    with serving("toys", {}) as address:
        page.goto(address)
        view(page, "Cards")
        cell(page, "draw 1 card").first.click()
        page.keyboard.type(", gain 2 ke")
        expect(page.locator("#cell-problems")).to_contain_text('"ke"')
        expect(page.locator("#offers li")).to_have_text(["keys"])
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator("#cell-problems li")).to_have_count(0)
        page.keyboard.press("Control+s")
        expect(page.locator("#save")).to_have_text("Saved")
    assert ',"draw 1 card, gain 2 keys",' in Path("toys/cards.csv").read_text()
