"""Atmosfear, as the registry finds it."""

from ludopress.games.atmosfear.data import AtmosfearData
from ludopress.games.atmosfear.draw.board import board_map
from ludopress.games.atmosfear.draw.kit import draw
from ludopress.games.atmosfear.draw.page import extras
from ludopress.games.atmosfear.generate import generate
from ludopress.games.atmosfear.play.rules import RULES
from ludopress.games.atmosfear.spec import AtmosfearSpec
from ludopress.kit import Game

GAME = Game(
    name="atmosfear",
    spec=AtmosfearSpec,
    data=AtmosfearData,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
    extras=extras,
)
