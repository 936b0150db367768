"""The studio in headless Chromium, used as a designer would use it."""

import io
import re
import sys
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pypdf
import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import ludopress
from ludopress.studio.serving import serving
from tests.support.browser import browser, context  # noqa: F401
from tests.support.cardlists import write_xlsx
from tests.support.decks import write

CARDS = "name,text,count\nImp,Bites.,2\nOwl,Hoots.,1\nFog,Hides.,1\n"
MARKUP = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
RACE = Path(__file__).parents[2] / "examples" / "snakes-and-ladders"
PATIENCE = 60_000

SMALL_RACE = "board: {spaces: 30}\ndice: {die: [1, 2, 3, 4, 5, 6]}\nrules:\n  players: 4\n"

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# Notes each thing that the page ever shows as its status, beside the verdict at that moment.
_RECORD = """() => {
  window.seen = new Set();
  const text = (selector) => document.querySelector(selector)?.textContent;
  const note = () => seen.add([text("#status"), text("#source"), text(".done strong")].join("|"));
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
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


@pytest.fixture(scope="module")
def studio():
    """The address of one with no PATH."""
    with serving(None, {}) as address:
        yield address


def drop(page, *paths):
    page.evaluate(_DROP, [[str(path), list(Path(path).read_bytes())] for path in paths])


def go_home(page, address):
    page.route("**/banner", lambda route: route.abort())  # each would generate a game
    page.goto(address)
    expect(page.locator("#games a")).to_have_count(5)


def save(name, text):
    """As editors do, so that the studio never sees half a file."""
    Path(write(".saved", text)).replace(name)


def view(page, name):
    expect(page.locator("#source")).to_contain_text("edition")
    page.get_by_role("tab", name=name).click()


def option(page, name):
    """Its field, with its group unfolded."""
    field = page.locator(f"[name='{name}']")
    field.evaluate("(field) => field.closest('details').open = true")
    return field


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


def test_drop_a_csv_whose_markup_shows_as_text_and_download_its_pdf(page, studio):
    go_home(page, studio)
    drop(page, write("my cards.csv", f"{CARDS}{MARKUP},Sneaks.,1\n"))
    expect(page.locator("#parts .tile")).to_have_count(4)
    expect(page.locator("#parts .caption").last).to_have_text(MARKUP)
    assert "&lt;script&gt;" in picture(page, page.locator("#parts img").last)

    view(page, "Sheets")
    expect(page.locator("#sheets .tile")).to_have_count(1)
    view(page, "Downloads")
    [sheet] = pypdf.PdfReader(saved_by(page, "The whole kit").path()).pages
    assert sheet.extract_text().count("Bites.") == 2
    assert page.evaluate("window.ran") is None


@pytest.mark.slow
def test_of_files_dropped_together_none_is_left_out_in_silence(page, studio):
    sheets = {"Beasts": "Imp", "Settings": "Swamp"}
    write_xlsx(Path(), {sheet: [["name", "text"], [name, "Hi."]] for sheet, name in sheets.items()})
    go_home(page, studio)
    names, notes = page.locator("#parts .caption"), page.locator("#reading .note:visible")
    drop(page, write("credits.txt", "Art by Ann\n"), "cards.xlsx")
    expect(names).to_have_text(["Imp"])
    expect(notes).to_contain_text(['not used: "credits.txt"', 'Sheet "Settings" is not taken'])
    expect(page.locator("#reading")).to_contain_text('Read "name" as name; "text" as text.')

    drop(page, write("foes.csv", "name,cost\nOrc,1\n"), write("spells.csv", "name,cost\nFog,1\n"))
    expect(names).to_have_text(["Orc", "Fog"])
    expect(notes).to_have_text(["Line 1 is the header."] * 2)
    drop(page, write("spells.csv", "name,cost\nMist,1\n"))
    expect(names).to_have_text(["Orc", "Mist"])


@pytest.mark.slow
def test_what_only_check_finds_is_shown_too(page):
    cards = write("cards.csv", "name,text,text@fr\nImp,Bites.,{no-such-icon}\n")
    problem = ludopress.check(cards).problems[-1]
    assert problem.message.startswith("in fr: ")
    with serving(cards, {}) as address:
        page.add_init_script(f"addEventListener('DOMContentLoaded', {_RECORD})")
        page.goto(address)
        expect(page.locator("#problems")).to_contain_text(problem.message, ignore_case=True)
        assert not any("Up to date" in moment for moment in page.evaluate("[...seen]"))


@pytest.mark.slow
def test_a_verdict_stands_only_for_its_own_edition_and_settings(page):
    with serving(write("game.yaml", SMALL_RACE), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        games, verdict = page.get_by_label("Games", exact=True), page.locator(".done strong")
        games.fill("40")
        page.get_by_role("button", name="Run playtest").click()
        expect(verdict).to_have_text("Playable")
        played = ludopress.generate("game.yaml").hash
        expect(page.locator(".done")).to_contain_text(f"edition {played}")

        page.evaluate(_RECORD)
        # The second fault is dropped from the spec, which leaves the edition as it was.
        for more in ("  head_start: [20, 0, 0, 0]\n", "  no_such_key: 1\n"):
            save("game.yaml", SMALL_RACE + more)
            expect(verdict).to_have_text("Out of date")
            expect(page.locator(".done")).to_contain_text("Changed since: the game.")
            expect(page.locator("iframe")).to_have_count(0)
            save("game.yaml", SMALL_RACE)
            expect(verdict).to_have_text("Playable")
        moments = page.evaluate("[...seen]")
        assert all(played in moment for moment in moments if moment.endswith("Playable"))
        assert f"Drawing|game.yaml · edition {played}|Playable" in moments

        games.fill("50")
        games.blur()
        expect(page.locator(".done.outdated")).to_contain_text("Changed since: games.")


@pytest.mark.slow
def test_the_odds_of_a_deck_go_out_of_date_with_it_but_not_with_the_paper(page):
    with serving(write("cards.csv", CARDS.replace("Bites.,2", "Bites.,9")), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        page.get_by_role("button", name="Run playtest").click()
        option(page, "print.paper").select_option("a3")
        expect(page.locator("#flags")).to_contain_text("--paper a3")
        expect(page.locator(".done strong")).to_have_text("The odds are ready")
        save("cards.csv", CARDS)
        expect(page.locator(".done strong")).to_have_text("Out of date")


@pytest.mark.slow
def test_a_download_is_the_whole_kit_as_last_changed_and_says_when_it_no_longer_is(page):
    with serving(write("cards.csv", CARDS), {"back": "Mine"}) as address:
        page.goto(address)
        view(page, "Downloads")
        held = []
        page.route("**/changes", lambda route: held.append(route), times=1)
        option(page, "print.backs").select_option("manual")
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")
        option(page, "print.paper").select_option("letter")
        expect(page.locator("#status")).to_have_text("Drawing")
        with page.expect_download() as download:
            page.get_by_role("button", name="The whole kit").click()
            held[0].continue_()
        with zipfile.ZipFile(download.value.path()) as kit:
            names = sorted(name for name in kit.namelist() if name.endswith(".pdf"))
            pages = [pypdf.PdfReader(io.BytesIO(kit.read(name))).pages[0] for name in names]
        assert names == ["cards-backs.pdf", "cards-fronts.pdf", "flip-test.pdf"]
        assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {(612, 792)}

        expect(page.locator(".done strong")).to_have_text("Ready")
        option(page, "print.paper").select_option("a4")
        expect(page.locator(".done.outdated")).to_contain_text("Changed since: paper.")
        option(page, "print.paper").select_option("letter")
        expect(page.locator(".done strong")).to_have_text("Ready")


@pytest.mark.slow
def test_an_emptied_field_has_no_value(page):
    spec = "title: Imps\ndecks:\n  cards: {cards: cards.csv, back: Mine, size: 50x70mm}\n"
    write("cards.csv", CARDS)
    bare = ludopress.generate(write("game.yaml", "decks:\n  cards: {cards: cards.csv}\n"))
    with serving(write("game.yaml", spec), {"bleed": 3.0, "margin": (10.0,) * 4}) as address:
        page.goto(address)
        expect(page.locator("#parts h2")).to_contain_text("50 × 70 mm")
        deck = "spec.decks.cards"
        for name in ("spec.title", f"{deck}.back", f"{deck}.size", "print.bleed", "print.margin"):
            expect(option(page, name)).not_to_have_value("")
            option(page, name).fill("")
            option(page, name).blur()
        expect(page.locator("#status")).to_have_text("Up to date")
        expect(page.locator(".field.changed input")).to_have_count(5)
        assert page.locator(".changed input").evaluate_all("(all) => all.every((i) => !i.value)")
        expect(page.locator("#emptied code")).to_have_text("decks.cards.size")
        expect(page.locator("#source")).to_contain_text(bare.hash)
        expect(page.locator("#parts svg").first).to_have_attribute("viewBox", "0 0 63.5 88.9")


@pytest.mark.slow
def test_a_reload_keeps_a_running_playtest_in_view(page):
    with serving(write("game.yaml", SMALL_RACE), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        page.get_by_label("Games", exact=True).fill("50000000")
        page.get_by_role("button", name="Run playtest").click()
        expect(page.get_by_role("button", name="Stop")).to_be_enabled()
        page.reload()
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_label("Games", exact=True)).to_have_value("50000000")
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#playtest .problems")).to_contain_text("stopped")


@pytest.mark.slow
def test_a_second_tab_shares_results_and_breaks_no_link(page):
    with serving(write("cards.csv", CARDS), {}) as address:
        page.goto(address)
        view(page, "Downloads")
        first = saved_by(page, "The whole kit")
        second = page.context.new_page()
        second.set_default_timeout(PATIENCE)
        second.goto(address)
        view(second, "Downloads")
        expect(second.locator(".done strong")).to_have_text("Ready")
        saved = []
        page.on("download", lambda download: saved.append(download))
        newer = saved_by(second, "The whole kit")

        link = page.locator(".done a").first
        expect(link).to_have_attribute("href", newer.url.removeprefix(address))
        assert page.request.get(first.url).body() == Path(first.path()).read_bytes()
        assert saved == []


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


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_sample_ticket_can_be_scratched(page):
    ludopress.new("fair", starter="raffle")
    with serving("fair", {}) as address:
        page.goto(address)
        tile(page, "Scratch it").first.locator("button").click()
        page.locator("#viewer img").first.evaluate("(image) => image.decode()")
        box = page.locator("#viewer canvas").bounding_box()

        def look():
            return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")

        covered = look()
        page.get_by_role("button", name="Scratch the next").click()
        expect(page.locator("#scratching span")).to_contain_text("1 of 1")
        changed = ImageChops.difference(covered, look()).convert("L").point(lambda n: n > 90)
        assert changed.getbbox()[0] > box["width"] * 0.47  # the panels are on the right


@pytest.mark.slow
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

        def changed_from(before):
            difference = ImageChops.difference(before, look())
            return difference.convert("L").point(lambda value: value > 90).getbbox()

        def rub(*points):
            page.mouse.move(box["x"] + points[0][0] * scale, box["y"] + points[0][1] * scale)
            page.mouse.down()
            for x, y in points[1:]:
                page.mouse.move(box["x"] + x * scale, box["y"] + y * scale)
            page.mouse.up()

        covered = look()
        # The first block of the tablet is 37.2 mm down.
        rub((12, 40.2), (16, 40.2))
        _, top, _, bottom = changed_from(covered)
        assert 38 < top / scale < bottom / scale < 42.5

        # That block is still mostly covered, so it is the next.
        page.get_by_role("button", name="Scratch the next").press("Enter")
        expect(told).to_contain_text("1 of")
        left, top, right, bottom = (side / scale for side in changed_from(covered))
        assert left < 12 < 16 < right < 45
        assert 36 < top < 38 < 42.5 < bottom < 44

        page.get_by_role("button", name="Cover again").click()
        expect(told).to_contain_text("Rub the silver")
        rub((left, 38.5), (right, 38.5), (right, 40.2), (left, 40.2), (left, 42), (right, 42))
        expect(told).to_contain_text("1 of")
