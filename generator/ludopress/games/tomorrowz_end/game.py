"""The Age of Tomorrowz End, as the registry finds it."""

from ludopress.games.tomorrowz_end.data import TomorrowzData
from ludopress.games.tomorrowz_end.draw.board import board_map
from ludopress.games.tomorrowz_end.draw.kit import draw
from ludopress.games.tomorrowz_end.generate import generate
from ludopress.games.tomorrowz_end.play.rules import RULES
from ludopress.games.tomorrowz_end.spec import TomorrowzSpec
from ludopress.kit import Game

GAME = Game(
    name="tomorrowz-end",
    spec=TomorrowzSpec,
    data=TomorrowzData,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
)
