"""Playtests, downloads and other results in Chromium, and when they go out of date."""

import io
import zipfile
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect

import ludopress
from ludopress.studio.project import in_full
from tests.studio.browsing import (
    CARDS,
    PATIENCE,
    RECORD,
    SMALL_RACE,
    option,
    save,
    saved_by,
    set_option,
    view,
)
from tests.support.decks import write
from tests.support.studio import serving

pytestmark = pytest.mark.slow

SPEC = "decks:\n  cards: {cards: cards.csv}\n"


def test_a_web_page_is_offered_only_for_what_can_be_played(page):
    write("cards.csv", CARDS)
    with serving(write("game.yaml", SPEC), {}) as address:
        page.goto(address)
        view(page, "Downloads")
        expect(page.get_by_role("button", name="Web page")).to_be_hidden()
        save("game.yaml", SMALL_RACE)
        expect(page.get_by_role("button", name="Web page")).to_be_visible()


def test_what_only_check_finds_is_shown_too(page):
    cards = write("cards.csv", "name,text,text@fr\nImp,Bites.,{no-such-icon}\n")
    problem = ludopress.check(cards).problems[-1]
    assert problem.message.startswith("in fr: ")
    with serving(cards, {}) as address:
        page.add_init_script(f"addEventListener('DOMContentLoaded', {RECORD})")
        page.goto(address)
        expect(page.locator("#problems")).to_contain_text(problem.message, ignore_case=True)
        assert not any("Up to date" in moment for moment in page.evaluate("[...seen]"))


def test_a_verdict_stands_only_for_its_own_edition_and_settings(page):
    with serving(write("game.yaml", SMALL_RACE), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        games, verdict = page.get_by_label("Games", exact=True).first, page.locator(".done strong")
        games.fill("40")
        page.get_by_role("button", name="Run playtest").click()
        expect(verdict).to_have_text("Playable")
        played = ludopress.generate("game.yaml").hash
        expect(page.locator(".done")).to_contain_text(f"edition {played}")

        page.evaluate(RECORD)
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
        assert f"Drawing|{in_full(Path('game.yaml'))} · edition {played}|Playable" in moments

        games.fill("50")
        games.blur()
        expect(page.locator(".done.outdated")).to_contain_text("Changed since: games.")


def test_the_odds_of_a_deck_go_out_of_date_with_it_but_not_with_the_paper(page):
    write("cards.csv", CARDS.replace("Bites.,2", "Bites.,9"))
    with serving(write("game.yaml", SPEC), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        page.get_by_role("button", name="Run playtest").click()
        set_option(page, "print.paper", "a3")
        expect(page.locator(".field.changed")).to_contain_text("Paper")
        expect(page.locator(".done strong")).to_have_text("The odds are ready")
        save("cards.csv", CARDS)
        expect(page.locator(".done strong")).to_have_text("Out of date")


def test_a_download_is_the_whole_kit_as_last_changed_and_says_when_it_no_longer_is(page):
    write("cards/cards.csv", CARDS)
    with serving(write("cards/game.yaml", SPEC), {"back": "Mine"}) as address:
        page.goto(address)
        view(page, "Downloads")
        held = []
        page.route("**/changes", lambda route: held.append(route), times=1)
        option(page, "print.backs").select_option("manual")
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")
        set_option(page, "print.paper", "letter")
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
        set_option(page, "print.paper", "a4")
        expect(page.locator(".done.outdated")).to_contain_text("Changed since: paper.")
        set_option(page, "print.paper", "letter")
        expect(page.locator(".done strong")).to_have_text("Ready")


def test_a_reload_keeps_a_running_playtest_in_view(page):
    with serving(write("game.yaml", SMALL_RACE), {}) as address:
        page.goto(address)
        view(page, "Playtest")
        page.get_by_label("Games", exact=True).first.fill("50000000")
        page.get_by_role("button", name="Run playtest").click()
        expect(page.get_by_role("button", name="Stop")).to_be_enabled()
        page.reload()
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_label("Games", exact=True).first).to_have_value("50000000")
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#playtest .job .problems")).to_contain_text("stopped")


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
