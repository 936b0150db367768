"""The Play view in headless Chromium, used as a designer would use it; and its routes."""

import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ludopress
from tests.support.browser import browser, context  # noqa: F401
from tests.support.studio import serving
from tests.support.table import (
    NAMES,
    PATIENCE,
    SMALL,
    STARTERS,
    assert_same_in_python,
    click_any,
    kept,
    play_out,
    playable,
    small_game,
    start,
    tab,  # noqa: F401
    waiting,
)


def table_in(page):
    """The frame, once it has been set."""
    table = page.wait_for_selector("#play iframe").content_frame()
    table.wait_for_selector("body[data-place]")
    return table


def opened(page, address):
    page.goto(address)
    page.click("#tab-play")
    return table_in(page)


def named(table):
    said = table.evaluate("[...document.querySelectorAll('#felt .card')].map((c) => c.ariaLabel)")
    return {name for name in NAMES if name in " ".join(filter(None, said))}


@pytest.mark.slow
def test_a_designer_undoes_looks_asks_for_a_hint_and_logs_the_game(tab, run):  # noqa: F811
    game = playable(spec := small_game())
    with serving(str(spec), {}) as address:
        table = opened(tab, address)
        table.fill("#seed", "12")
        start(table, "person", "learned")
        assert waiting(table) == "yours" and table.is_disabled("#undo")
        line = SMALL.splitlines().index("    - together: move a card in hand to vault") + 1
        assert table.inner_text("#line") == f"game.yaml, line {line} move a card in hand to vault"

        first = table.inner_html("#felt")
        click_any(table, random.Random(1))
        assert waiting(table) == "yours" and len(kept(table)["answers"]) == 2
        table.click("#undo")
        assert waiting(table) == "yours"
        assert (table.inner_html("#felt"), kept(table)["answers"]) == (first, [])

        own = named(table)
        table.check("#show-all")
        assert len(own) == 4 and len(named(table)) == 9  # both hands, and the top of the deck
        table.uncheck("#show-all")
        assert named(table) == own

        table.click("#hint")
        advised = table.wait_for_selector(".card.advised").get_attribute("aria-label")
        assert re.search(rf"{re.escape(advised)}, which wins \d+%", table.inner_text("#advice"))

        play_out(table)
        outcome = assert_same_in_python(table, game)
        table.click("text=Add to the playtest log")
        table.wait_for_selector("text=Added to playtests/on-screen.csv")

    (printing,) = json.loads(run("log", ".", "--games", 0, "--json").stdout)["printings"]
    (sitting,) = printing["by_players"]
    assert (sitting["on_screen"], sitting["players"], sitting["games"]) == (True, 2, 1)
    means = [sitting["metrics"][f"score_by_seat[seat {seat}]"]["mean"] for seat in (1, 2)]
    assert means == list(outcome.scores)


@pytest.mark.slow
def test_the_table_fits_a_narrowed_window_and_keeps_the_keys(tab):  # noqa: F811
    with serving(str(small_game()), {}) as address:
        start(table := opened(tab, address))
        assert waiting(table) == "yours"
        tab.keyboard.press("ArrowRight")
        held = table.wait_for_selector("#felt .lit:focus")
        tab.set_viewport_size({"width": 360, "height": 740})
        assert tab.evaluate("document.documentElement.scrollHeight") == 740
        tab.set_viewport_size({"width": 1000, "height": 740})
        table.wait_for_function("(card) => !card.isConnected", arg=held)
        expect(table.locator("#felt .lit:focus")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("starter", STARTERS)
def test_each_starter_is_played_to_its_end(tab, starter):  # noqa: F811
    ludopress.new("game", starter=starter)
    with serving("game", {}) as address:
        start(table := opened(tab, address))
        play_out(table)
        assert_same_in_python(table, playable("game"))


@pytest.mark.slow
def test_a_game_never_goes_on_in_silence_after_a_change(tab):  # noqa: F811
    with serving(str(small_game()), {}) as address:
        start(table := opened(tab, address))
        assert waiting(table) == "yours"
        click_any(table, random.Random(1))
        assert waiting(table) == "yours"
        before = kept(table)

        # The title is no rule, so the same game goes on at the new table.
        small_game(SMALL.replace("Pocket", "Pin"))
        tab.wait_for_selector("#play-notice.changed")
        assert tab.eval_on_selector("#play iframe", "(frame) => frame.inert")
        tab.click("text=Set the table again")
        table = table_in(tab)
        assert waiting(table) == "yours"
        assert kept(table) == before and table.title().startswith("Pin")

        small_game(SMALL.replace("gain 1 point", "gain 2 points"))
        tab.click("text=Finish this game")
        assert "from before your changes" in tab.inner_text("#play-notice")
        assert table.locator("text=Gain 1 point").count()
        click_any(table, random.Random(1))

        tab.reload()
        assert "The rules have changed" in table_in(tab).inner_text("#stale")


@pytest.mark.slow
def test_a_playtests_replay_is_stepped_through_to_the_same_end(tab):  # noqa: F811
    spec = small_game(SMALL + "aims: {turns: {max: 1}}\n")
    with serving(str(spec), {}) as address:
        tab.goto(f"{address}?replay=3p-learned,random,search-17")
        table = table_in(tab)
        table.wait_for_selector("#prompt.replay")
        assert table.is_checked("#show-all")
        steps = []
        for button in ("Step", "Step", "Undo", "Undo"):
            steps.append(table.inner_text("#call"))
            table.click(f"button:text-is('{button}')")
            table.wait_for_selector("#prompt.replay")
        assert steps[1] == steps[3] != steps[2] and table.inner_text("#call") == steps[0]
        table.click("text=To the end")
        assert waiting(table) == "over"
        told = ludopress.playtest(spec, replay="3p-learned,random,search-17").text.splitlines()[-1]
        scores = [f"{score} for {seat}" for seat, score in re.findall(r"(seat \d) (\d+)", told)]
        assert f"points: {', '.join(scores)}." == table.inner_text("#call p").lower()

        table.click("#new-game")
        table.fill("#replay", "9p-learned-1")
        table.click("#replaying button")
        expect(table.locator("#refused")).to_contain_text("played by 9", timeout=PATIENCE)

        tab.click("#tab-playtest")
        tab.click("text=Run playtest")
        tab.locator("text=Step through it").first.click()
        table.wait_for_selector("#prompt.replay")
        table.select_option("#pace", "0")
        table.click("button:text-is('Step')")
        table.click("text=Play on as")
        play_out(table)


@pytest.mark.slow
def test_a_hints_odds_are_those_of_a_game_that_can_be_worked_out(tab):  # noqa: F811
    """To stick always wins. To gamble wins if the hidden card is one of 3 in 13."""
    rules = SMALL.partition("  actions:")[0].replace("2-3", "1").replace("400", "32")
    small_game(
        rules + "  turn:\n    - choose:\n        - everyone wins\n        - gain 1 point\n"
        "    - if the worth of the top card in deck is at most 4: everyone wins\n"
        "    - everyone loses\n  setup: move the Mitten to stall\n"
    )
    with serving(str(Path("game.yaml").resolve()), {}) as address:
        start(table := opened(tab, address))
        assert waiting(table) == "yours"
        table.click("#hint")
        table.wait_for_selector("#options .advised")
        best, gamble = map(int, re.findall(r"(\d+)%", table.inner_text("#advice")))
        assert best == 100 and gamble == pytest.approx(100 * 3 / 13, abs=4)
