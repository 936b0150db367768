"""The Games behind a designer's spec that has more than card lists: without rules, and with."""

from dataclasses import replace

from ludopress.declarative.art.kit import board_map, draw
from ludopress.declarative.parts.generating import generate
from ludopress.declarative.parts.model import OwnData, OwnSpec
from ludopress.declarative.race.rules import RULES
from ludopress.game.model import Game

PRINTED = Game(name="", spec=OwnSpec, data=OwnData, generate=generate, draw=draw)
PLAYED = replace(PRINTED, rules=RULES, board_map=board_map)
