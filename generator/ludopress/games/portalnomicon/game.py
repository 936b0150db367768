"""Portalnomicon, as the registry finds it."""

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.draw.kit import board_map, draw
from ludopress.games.portalnomicon.generate import generate
from ludopress.games.portalnomicon.play.rules import RULES
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Game

GAME = Game(
    name="portalnomicon",
    spec=Spec,
    data=Data,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
)
