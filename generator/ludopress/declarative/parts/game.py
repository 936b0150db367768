"""The Games behind a designer's spec that has more than card lists: printed, or also played."""

from dataclasses import replace

from ludopress.declarative.art.kit import board_map, draw
from ludopress.declarative.parts.generating import generate
from ludopress.declarative.parts.model import OwnData, OwnSpec
from ludopress.declarative.playing import RACE_RULES, SCRIPT_RULES
from ludopress.game.model import Game

PRINTED = Game(name="", spec=OwnSpec, data=OwnData, generate=generate, draw=draw)
RACED = replace(PRINTED, rules=RACE_RULES, board_map=board_map)
SCRIPTED = replace(PRINTED, rules=SCRIPT_RULES)
ON_BOARD = replace(SCRIPTED, board_map=board_map)
