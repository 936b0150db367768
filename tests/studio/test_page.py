"""The studio in Chromium: the few tests that `make test` runs, in one browser."""

import re
import sys
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

import ludopress
from tests.studio.browsing import (
    CARDS,
    MARKUP,
    cell,
    create,
    drop,
    go_home,
    picture,
    press_save,
    retype,
    tile,
    view,
)
from tests.support.decks import write
from tests.support.studio import serving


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


def test_a_dropped_list_is_edited_and_saved_and_its_markup_stays_text(page):
    with serving(None, {}) as address:
        go_home(page, address)
        drop(page, write("in/my cards.csv", f"{CARDS}{MARKUP},Sneaks.,1\n"))
        create(page, "Imps")
        expect(page.locator("#parts .caption").last).to_have_text(MARKUP)
        assert "&lt;script&gt;" in picture(page, page.locator("#parts img").last)
        view(page, "Cards")
        expect(cell(page, MARKUP)).to_be_visible()
        retype(page, "Hoots.", "Stares.")
        expect(page.locator("#save")).to_have_attribute("title", "Not saved: my cards.csv")
        assert "Hoots." in Path("imps/my cards.csv").read_text()
        press_save(page)
        assert ludopress.generate("imps").hash in page.locator("#source").text_content()
        assert "Stares." in Path("imps/my cards.csv").read_text()
        assert page.evaluate("window.ran") is None
