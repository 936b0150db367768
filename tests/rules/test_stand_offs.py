import pytest

import ludopress
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

SIEGE = """
title: Siege
rules:
  players: 2
  practice: 9600
  counters: {walls: 3}
  shared: {weather: 0}
  setup: set weather to a throw of %s
  always: each player whose walls are 0 drops out
  turn:
    - if weather is more than 1: the first player loses 1 wall
    - otherwise:
        - choose: [%s]
  win: last left
"""
HOLDING = "'set walls to 3, others lose 1 wall', nothing"


def verdict(dice, options):
    found = ludopress.playtest(write("game.yaml", SIEGE % (dice, options)), games=300).as_json()
    kinds = {finding["kind"]: finding["level"] for finding in found["findings"]}
    return found["verdict"], kinds


def test_a_rare_stand_off_is_a_warning_and_the_game_is_built():
    said, kinds = verdict("1d40", HOLDING)
    assert (said, kinds["stand-off"]) == ("playable", "warning")
    assert ludopress.build("game.yaml", out="kit").edition.title == "Siege"


def test_frequent_stand_offs_make_a_game_unplayable():
    said, kinds = verdict("1d3", HOLDING)
    assert (said, kinds["stand-off"]) == ("unplayable", "error")


def test_a_rare_loop_that_nobody_can_leave_is_no_stand_off():
    said, kinds = verdict("1d40", "set walls to 3, set walls to 2")
    assert (said, kinds["endless-loop"]) == ("unplayable", "error")
