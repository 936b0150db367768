"""Odd Places, as the registry finds it."""

from ludopress.games.odd_places.data import OddData
from ludopress.games.odd_places.draw.kit import draw
from ludopress.games.odd_places.generate import generate
from ludopress.games.odd_places.play.rules import RULES
from ludopress.games.odd_places.spec import OddSpec
from ludopress.kit import Game

GAME = Game(
    name="odd-places", spec=OddSpec, data=OddData, generate=generate, draw=draw, rules=RULES
)
