"""Odd Places, as ludopress sees it."""

from ludopress.games.odd_places.draw.kit import draw
from ludopress.games.odd_places.generate import generate
from ludopress.games.odd_places.rules import RULES
from ludopress.games.odd_places.spec import OddSpec
from ludopress.games.odd_places.tiles import OddData
from ludopress.kit import Game

GAME = Game(
    name="odd-places", spec=OddSpec, data=OddData, generate=generate, draw=draw, rules=RULES
)
