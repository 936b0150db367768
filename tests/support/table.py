"""Plays at the table in a browser as a person would, and plays the same game again in Python."""

import json
import random
from pathlib import Path

import pytest
import yaml

from ludopress.app.load import LOADER
from ludopress.base.problems import Problems
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.playing import playable_of
from ludopress.rules.playing.engine import BOTS, ROLLOUTS
from ludopress.rules.playing.moves import Moves
from ludopress.rules.runtime import codes
from ludopress.spec.options import LoadOptions
from tests.support.decks import write

PATIENCE = 120_000
STARTERS = [
    spec.parent.name
    for spec in sorted((TEMPLATES / "starters").glob("*/game.yaml"))
    if "rules" in yaml.safe_load(spec.read_text("utf-8"))
]
MARKUP = "<img src=x onerror=ran=1>"
NAMES = ["Anvil", "Bugle", "Comet", "Dynamo", "Ember", "Fable", "Goblet", "Harp", "Ivory"]
NAMES += ["Jester", "Kettle", "Lantern", "Mitten", MARKUP]

SMALL = """
title: Pocket </title> Money
decks:
  things: {cards: things.csv, markup: none}
rules:
  players: 2-3
  practice: 400
  counters: {points: 0}
  piles:
    deck: face down, holds things
    hand: each, private
    vault: each, private
    stall: face up
  actions:
    sell it: move it to stall, gain points equal to its worth
  setup: everyone draws 4 cards
  play:
    - together: move a card in hand to vault
    - repeat 2 times:
        - each player: sell a card in hand or gain 1 point
  win: most points
"""

_WAITS = "#curtain[open], #prompt:is(.yours, .over)"
_ACTS = "#felt .lit, #options button"


def small_game(rules=SMALL):
    """No two of its cards have one name, and some are never seen."""
    write("things.csv", "name,worth\n" + "".join(f"{n},{2 + k}\n" for k, n in enumerate(NAMES)))
    return Path(write("game.yaml", rules)).resolve()


def playable(source):
    return playable_of(LOADER.open(str(source), LoadOptions(), Problems()).edition)


@pytest.fixture
def tab(context, here):
    """Breaking the page's policy, or asking another host for anything, fails the test."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    said, page.asked = [], []
    page.on("console", lambda message: said.append(message.text))
    page.on("request", lambda request: page.asked.append(request.url))
    page.add_init_script("crypto.getRandomValues = (numbers) => numbers.fill(7)")
    yield page
    assert [text for text in said if "Content Security Policy" in text] == []
    own = ("http://127.0.0.1:", "file:", "blob:", "data:")
    assert [url for url in page.asked if not url.startswith(own)] == []


def start(table, *seats, pace="0"):
    """``table`` is a page or a frame. With no seats, they are left as they are."""
    table.wait_for_selector("#start")
    if seats:
        table.check(f'#counts input[value="{len(seats)}"]')
    for number, who in enumerate(seats, 1):
        table.select_option(f'[aria-label="Who has seat {number}"]', who)
    table.eval_on_selector("#pace", f"(list) => {{ list.value = '{pace}'; list.onchange(); }}")
    table.click("#start")


def waiting(table):
    """For a person, or for ever: `curtain`, `yours` or `over`."""
    table.wait_for_selector(_WAITS)
    return table.evaluate(
        "document.querySelector('#curtain').open ? 'curtain' : "
        "document.querySelector('#prompt').className"
    )


def click_any(table, luck):
    """A lit card or a button, with the mouse. A card may be overlapped, so at its near edge."""
    acts = table.locator(_ACTS)
    act = acts.nth(luck.randrange(acts.count()))
    edge = {"x": 9, "y": 18} if "card" in act.get_attribute("class") else None
    act.click(position=edge, timeout=PATIENCE / 4)
    further = table.locator("#sheet[open] figure button")
    if further.count():
        further.nth(luck.randrange(further.count())).click()


def play_out(table, each=lambda: None, most=3000):
    luck = random.Random(1)
    for _ in range(most):
        state = waiting(table)
        each()
        if state == "over":
            return
        table.click("#curtain button") if state == "curtain" else click_any(table, luck)
    pytest.fail("the game did not end")


def kept(table):
    """The game as the page has stored it: its seed, seats and answers."""
    [stored] = table.evaluate("Object.values(localStorage).filter((v) => v.includes('answers'))")
    return json.loads(stored)["setup"]


def replayed(game, setup):
    """Python's machine after those answers. Each bot must have chosen there as it does here."""
    machine, seats = game.machine(thinks=True), setup["seats"]
    machine.span("W")[:] = game.weights()
    machine.set("R", tracking=1, rollouts=ROLLOUTS)
    machine.call("begin", len(seats), int(setup["seed"]))
    for answer in setup["answers"]:
        who = seats[machine["S", "asker"][0] - 1]["who"]
        assert who == "person" or answer == machine.call("choice", BOTS.get(who, codes.ADVISED))
        machine.call("resume", answer)
    return machine


def assert_same_in_python(table, game):
    """The winners, every counter and the size of every pile, as the page shows them."""
    setup = kept(table)
    names = [seat["name"] for seat in setup["seats"]]
    outcome = Moves(len(names), int(setup["seed"]), setup["answers"]).played(game).outcome()
    machine, layout = replayed(game, setup), game.compiled.layout
    shown = table.evaluate(
        """(names) => names.map((name) => {
          const seat = [...document.querySelectorAll(".seat")].find((s) => s.ariaLabel === name);
          const all = (found) => [...seat.querySelectorAll(found)].map((b) => b.textContent);
          return [all(".flag"), all("header .amount b"), all(".title b")];
        })""",
        names,
    )
    stores = [
        store
        for name, store in game.code.material.stores.items()
        if store.kind == "counter" and not name.startswith("#")
    ]
    for player, (flag, amounts, sizes) in enumerate(shown, 1):
        assert flag == ["Winner"] * (player - 1 in outcome.winners)
        for store, amount in zip(reversed(stores), reversed(amounts), strict=False):
            value = machine["G", "values"][layout.slots[store.name] + player]
            assert store.start.sort != "number" or amount == f"{value:,}"
        assert len(amounts) >= len(stores)
        own = [n for n, (_, owner, _) in enumerate(layout.piles, 1) if owner == player]
        assert sizes == [str(machine["G", "size"][pile]) for pile in own]
    return outcome
