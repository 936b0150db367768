"""A small game with a little of everything, into which a test writes what a designer might."""

import csv
import re
from functools import cache

import pytest

from ludopress.app.load import LOADER
from ludopress.base.problems import Place, Problems
from ludopress.rules.program import Material
from ludopress.rules.reading import Sheet, read_program
from ludopress.spec.nodes import Node
from ludopress.spec.options import LoadOptions
from ludopress.spec.yamlfile import parse_yaml
from tests.support.decks import write

CARDS = """Name,Type,Cost,Attack,Qty,Effect
Porter,Crew,1,0,8,gain 1 coin and 1 point
Barge,Ship,2,1,6,draw 1 card
Old Fort,Fort,4,3,2,gain 2 points
"""
GAME = """decks:
  harbour: {cards: cards.csv}
rules:
  players: 2-4
  counters: {coins: 0, life: 9, points: 0}
  shared: {pot: 0}
  marks: {damage: 0}
  piles:
    deck: each, face down, holds harbour, refills from discards
    hand: each, private
    fleet: each, in play
    discards: each, face up
    market: face up
    trash: face up
  terms:
    cheap: its cost is at most 2
  actions:
    play it: move it to fleet, do its effect
    buy it: pay coins equal to its cost, move it to discards
  setup:
    - everyone draws 3 cards
    - everyone moves the top card in deck to market
  turn:
    - play a card in hand
    - you may buy a card in market
    - move a card in fleet to trash
  win: first to 10 points
"""


def problems_of(old, new):
    """Of the game, written into the working folder with that one change to either file."""
    assert old in GAME + CARDS, old
    write("cards.csv", CARDS if old in GAME else CARDS.replace(old, new, 1))
    problems = Problems()
    with problems.catching():
        LOADER.open(write("game.yaml", GAME.replace(old, new, 1)), LoadOptions(), problems)
    return list(problems)


@cache
def _bare_rules():
    """With little to read, so that a table of phrases is quick."""
    rules = parse_yaml(GAME, "game.yaml", Problems()).get("rules")
    actions = {"play it": "do its effect", "buy it": "nothing"}
    brief = Node.of({"setup": "nothing", "turn": "win", "actions": actions}, rules.place)
    return rules.merged(brief).without(("win",))


def read_cell(phrase):
    """As the effect of the card on line 2 of cards.csv: its tree, and the errors."""
    columns, *rows = csv.reader(CARDS.splitlines())
    rows = [[*row[:-1], "" if number else phrase] for number, row in enumerate(rows)]
    places, problems = [Place("cards.csv", n) for n in (2, 3, 4)], Problems()
    roles = {"Name": "name", "Qty": "count"}
    sheet = Sheet("harbour", columns, rows, [8, 6, 2], roles, places)
    program = read_program(_bare_rules(), [sheet], Material(players=(2, 4)), problems)
    errors = [problem for problem in problems if problem.level == "error"]
    return program.texts["effect"].cells[1].body, errors


def meaning(phrase):
    """Its tree as text, with the variables numbered as they come."""
    tree, errors = read_cell(phrase)
    assert not errors, str(errors[0])
    seen = {}
    return re.sub(
        r"Var\('[^']*', -?\d{3,}\)",
        lambda var: f"#{seen.setdefault(var[0], len(seen))}",
        repr(tree),
    )


def sampled(cases, every):
    """A table's cases, of which only one in so many is quick."""
    slow = pytest.mark.slow
    return [pytest.param(case, marks=[slow] * bool(n % every)) for n, case in enumerate(cases)]
