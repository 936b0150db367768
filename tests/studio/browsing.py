"""Steps that the tests of the studio's page share."""

from mimetypes import guess_type
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.decks import write

CARDS = "name,text,count\nImp,Bites.,2\nOwl,Hoots.,1\nFog,Hides.,1\n"
MARKUP = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
RACE = Path(__file__).parents[2] / "examples" / "snakes-and-ladders"
PATIENCE = 60_000

SMALL_RACE = "board: {spaces: 30}\ndice: {die: [1, 2, 3, 4, 5, 6]}\nrules:\n  players: 4\n"

_DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, type, data] of files) {
    dataTransfer.items.add(new File([new Uint8Array(data)], name, { type }));
  }
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# Notes each thing that the page ever shows as its status, beside the verdict at that moment.
RECORD = """() => {
  window.seen = new Set();
  const text = (selector) => document.querySelector(selector)?.textContent;
  const note = () => seen.add([text("#status"), text("#source"), text(".done strong")].join("|"));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
}"""


def drop(page, *paths, on=None):
    files = [[p.name, guess_type(p)[0] or "", list(p.read_bytes())] for p in map(Path, paths)]
    (on or page.locator("body")).evaluate(_DROP, files)


def go_home(page, address):
    page.route("**/banner", lambda route: route.abort())  # each would generate a game
    page.goto(address)
    expect(page.locator("#starters button").first).to_be_visible()


def save(name, text):
    """As editors do, so that the studio never sees half a file."""
    Path(write(".saved", text)).replace(name)


def view(page, name):
    expect(page.locator("#source")).to_contain_text("edition")
    page.get_by_role("tab", name=name, exact=True).click()


def option(page, name):
    """Its field, with its group unfolded."""
    field = page.locator(f"[name='{name}']")
    field.evaluate("(field) => field.closest('details').open = true")
    return field


def set_option(page, name, value):
    field = option(page, name)
    if field.evaluate("(field) => field.matches('select')"):
        field.select_option(value)
    else:
        field.fill(value)
        field.blur()


def saved_by(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


def tile(page, name):
    return page.locator("#parts .tile").filter(has=page.locator(".caption", has_text=name))


def picture(page, image):
    """What the studio sends for an image, whose text is in its labels."""
    return page.evaluate("async (url) => (await fetch(url)).text()", image.get_attribute("src"))


def tab_to(page, locator):
    for _ in range(40):
        if locator.evaluate("(node) => node === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {locator}")


def create(page, name):
    """Answers the question that begins a project."""
    page.locator("#project-name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text(name)


def cell(page, text):
    return page.locator("#grid").get_by_role("gridcell", name=text, exact=True)


def retype(page, old, new):
    cell(page, old).click()
    page.locator(".typing textarea").fill(new)
    page.keyboard.press("Enter")


def type_cells(page, *cells):
    """From the chosen cell rightwards."""
    for text in cells:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def settled(page):
    expect(page.locator("#status")).not_to_have_class("busy")


def press_save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#save")).to_have_text("Saved")
    settled(page)


def shown_pdf(page):
    view(page, "Downloads")
    return Path(saved_by(page, "The whole kit").path()).read_bytes()
