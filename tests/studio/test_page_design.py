"""The Design view in headless Chromium, used as a designer would use it."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.studio.browsing import (
    MARKUP,
    drop,
    picture,
    press_save,
    settled,
    shown_pdf,
    tab_to,
    view,
)
from tests.support.decks import write, write_deck
from tests.support.pages import page_texts
from tests.support.studio import serving

IMP = {"name": "Imp", "cost": 2, "type": "Beast", "text": "Bites.", "icon": "imp", "Power": 7}
ROWS = [IMP, IMP | {"name": "Fog", "icon": "", "type": "Weather", "text": "It hides all. " * 9}]
OWN = """\
# Our look.
front:
  padding: 5mm  # clear of the cut
  column:
    title: {text: "{{ name }}", size: 14}  # bold?
    rules: {text: "{{ text }}"}
"""


class Desk:
    """Lengths are millimetres on a poker card."""

    def __init__(self, page, address):
        self.page, self.card = page, page.locator("#design .card")
        page.goto(address)
        view(page, "Design")
        expect(self.card.locator("> img[src]")).to_be_visible()

    def scale(self):
        box = self.card.bounding_box()
        pixels = box["width"] / 69.5
        return box["x"] + 3 * pixels, box["y"] + 3 * pixels, pixels

    def point(self, x, y):
        left, top, pixels = self.scale()
        self.page.mouse.move(left + x * pixels, top + y * pixels, steps=2)

    def box(self, name=None):
        if name:
            self.choose(name)
        (left, top, pixels), box = self.scale(), self.card.locator(".chosen").bounding_box()
        return [n / pixels for n in (box["x"] - left, box["y"] - top, box["width"], box["height"])]

    def drag(self, start, end):
        self.point(*start)
        self.page.mouse.down()
        self.point(*end)
        self.page.mouse.up()
        self.done()

    def done(self):
        expect(self.page.locator("#design .desk")).not_to_have_attribute("aria-busy", "true")

    def row(self, name):
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def names(self):
        return self.page.locator("#design [role=treeitem] span").all_text_contents()

    def choose(self, name):
        self.row(name).click()

    def press(self, name):
        self.page.locator("#design").get_by_role("button", name=name, exact=True).click()
        self.done()

    def set(self, label, value):
        field = self.page.locator("#design .inspector").get_by_label(label, exact=True)
        if field.evaluate("(field) => field.matches('select')"):
            field.select_option(label=value)
        else:
            field.fill(value)
            field.press("Enter")
        self.done()

    def source(self):
        return self.card.locator("> img").get_attribute("src")

    def drawn(self):
        return picture(self.page, self.card.locator("> img"))


def near(*lengths):
    return pytest.approx(lengths, abs=0.15)


def built(source):
    command = [sys.executable, "-m", "ludopress", "build", source, "--out", "built"]
    subprocess.run(command, check=True, capture_output=True)
    return next(Path("built").glob("*.pdf")).read_bytes()


def test_a_drag_follows_the_pointer_and_is_saved(page):
    with serving(write_deck(ROWS), {}) as address:
        desk = Desk(page, address)
        desk.point(8, 8)
        page.mouse.down()
        desk.point(31.4, 70)
        # It follows the pointer, and snaps to the middle of the card.
        expect(desk.card.locator(".snap").first).to_be_attached()
        x, y, width, _ = held = desk.box()
        assert x + width / 2 == pytest.approx(63.5 / 2, abs=0.1)
        assert y == pytest.approx(66.3, abs=1)
        page.mouse.up()
        desk.done()
        assert desk.box() == near(*held)
        assert not Path("game.yaml").exists()
        press_save(page)
    assert "inside: front" in Path("cards-layout.yaml").read_text()


@pytest.mark.slow
def test_each_kind_of_edit_outlasts_a_restart_and_is_what_the_command_line_prints(page):
    Image.new("RGB", (400, 400), "teal").save("seal.png")
    page.set_viewport_size({"width": 1400, "height": 1000})
    with serving(write_deck(ROWS), {}) as address:
        desk = Desk(page, address)
        desk.set("Theme", "Modern")
        desk.set("Theme", "Classic")
        desk.set("Title font", "Cinzel")
        desk.set("Main colour", "darkred")

        x, y, width, height = desk.box("Art")
        type_top = desk.box("Type")[1]
        desk.choose("Art")
        page.keyboard.down("Alt")
        desk.drag((x + width / 2, y + height), (x + width / 2, y + height + 6))
        page.keyboard.up("Alt")
        assert desk.box() == near(x, y, width, height + 6)
        assert desk.box("Type")[1] == pytest.approx(type_top + 6, abs=0.15)

        desk.drag((20, type_top + 8), (20, y))  # along its column, to the far side of the art
        assert desk.names().index("Type") < desk.names().index("Art")
        assert desk.box()[1] == pytest.approx(y, abs=0.15)

        desk.choose("Title")
        for label, value in {"Size": "15", "Colour": "navy", "Align": "Left"}.items():
            desk.set(label, value)
        left = desk.box()[0]
        desk.set("Across", f"{left + 1}")
        assert desk.box()[0] == pytest.approx(left + 1, abs=0.15)

        desk.press("Text")
        desk.set("Text", "Power")
        desk.set("When", "type is Beast")
        x, y, width, _ = desk.box()
        desk.drag((x + width / 2, y - 22 / desk.scale()[2]), (60, y + 4))
        expect(page.get_by_label("Rotate", exact=True)).to_have_value("90")
        desk.press("Picture")
        desk.set("Fit", "Cover")
        desk.press("Duplicate")
        desk.press("Lower")
        assert desk.names()[-2:] == ["Image 2", "Image"]
        desk.row("Image 2").drag_to(desk.row("Header"))
        desk.done()
        expect(desk.row("Image 2")).to_have_attribute("aria-level", "4")
        desk.choose("Lines")
        desk.press("Remove")

        desk.press("Back")
        desk.press("Give every card a back")
        desk.choose("Back words")
        desk.set("Text", "Your own words…")
        desk.set("Text, as it is written", "Omens")
        page.locator("#design textarea").blur()
        expect(desk.row("Back words")).to_contain_text("Omens")
        desk.press("Front")
        expect(desk.row("Caption")).to_be_visible()
        press_save(page)
        shown, pdf = desk.drawn(), shown_pdf(page)

    with serving("cards.csv", {}) as address:
        assert Desk(page, address).drawn() == shown
    assert pdf == built("game.yaml")
    fronts, backs = page_texts(pdf)[:2]
    assert ("Power" in fronts, fronts.split().count("7"), backs.count("Omens")) == (False, 1, 2)
    assert len(Path("cards-layout.yaml").read_text().splitlines()) < 65


@pytest.mark.slow
def test_it_works_by_keyboard_and_every_step_can_be_undone_and_redone(page, monkeypatch):
    monkeypatch.setattr("ludopress.studio.drafts._MERGE_SECONDS", 600)  # however slow the machine
    write("game.yaml", f"title: Omens\ndecks: {{cards: {{cards: {write_deck(ROWS)}}}}}\n")
    with serving("game.yaml", {}) as address:
        desk, keys = Desk(page, address), page.keyboard
        pictures = [desk.source()]

        def step(*presses):
            for key in presses:
                keys.press(key)
            expect(desk.card.locator("> img")).not_to_have_attribute("src", pictures[-1])
            desk.done()
            pictures.append(desk.source())

        page.get_by_role("tab", name="Design").focus()
        tab_to(page, page.locator("#design .canvas"))
        for _ in range(4):
            keys.press("PageDown")
        expect(desk.row("Cost")).to_have_attribute("aria-selected", "true")
        step("]")
        x, y, width, height = desk.box()
        step("ArrowDown", "ArrowDown", "Shift+ArrowLeft", "Alt+ArrowDown")
        assert desk.box() == near(x - 2.5, y + 1, width, height + 0.5)
        tab_to(page, page.locator("#design [name=size]"))
        step("ArrowUp")
        page.locator("#design [role=treeitem][tabindex='0']").focus()
        keys.press("ArrowDown")
        expect(desk.row("Art")).to_be_focused()
        step("Alt+ArrowDown")
        step("Delete")
        assert "Art" not in desk.names()

        for key, wanted in (("Control+z", pictures[-2::-1]), ("Control+Shift+z", pictures[1:])):
            for source in wanted:
                keys.press(key)
                expect(desk.card.locator("> img")).to_have_attribute("src", source)
        desk.press("Restore Art")
        assert "Art" in desk.names()


@pytest.mark.slow
def test_a_layout_of_ones_own_changes_by_one_line_and_follows_the_disk(page):
    write("own.yaml", OWN)
    with serving(write_deck([IMP | {"name": MARKUP}]), {"layout": "own.yaml"}) as address:
        page.set_viewport_size({"width": 390, "height": 780})
        desk = Desk(page, address)
        desk.choose("Title")
        desk.set("Size", "huge")
        fault = page.locator("#design .refused .fault")
        expect(fault).to_contain_text('"huge" is not a length')
        expect(fault).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        desk.set("Size", "11")
        press_save(page)
        assert Path("own.yaml").read_text() == OWN.replace("size: 14", "size: 11")

        write("own.yaml", OWN.replace("rules", "words"))
        expect(desk.row("Words")).to_be_attached()
        write("own.yaml", OWN.replace("size", "sise"))
        expect(page.locator("#design .faults")).to_contain_text("sise")
        write("own.yaml", OWN)
        expect(desk.row("Rules")).to_be_visible()
        settled(page)
        assert page.evaluate("window.ran") is None


@pytest.mark.slow
def test_pictures_are_chosen_or_dropped_and_replace_no_file(page):
    Path("game").mkdir()
    for name, colour in (("seal.png", "teal"), ("game/seal.png", "navy")):
        Image.new("RGB", (400, 400), colour).save(name)
    own = Path("game/seal.png").read_bytes()
    with serving(write_deck(ROWS, "game/cards.csv"), {}) as address:
        desk = Desk(page, address)
        drop(page, "seal.png", on=desk.card)
        expect(page.locator("#design [name=picture]")).to_have_value("seal-2.png")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a file from this computer").click()
        chooser.value.set_files("seal.png")
        expect(page.locator("#design [name=picture]")).to_have_value("seal-3.png")
        press_save(page)
    assert Path("game/seal.png").read_bytes() == own
    assert Path("game/seal-3.png").read_bytes() == Path("seal.png").read_bytes()
    assert "picture: seal-3.png" in Path("game/cards-layout.yaml").read_text()
