"""Portalnomicon, as the registry finds it."""

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.draw.kit import board_map, draw
from ludopress.games.portalnomicon.generate import generate
from ludopress.games.portalnomicon.play import bots, rules
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Game, Rules, SearchBot

RULES = Rules(
    setup=rules.setup,
    turn=rules.turn,
    players=(1,),
    seats=("thief",),
    bots={"best": bots.best, "casual": bots.casual, "search": SearchBot(bot=bots.casual)},
    checklist=rules.checklist,
    invariant=rules.invariant,
    turn_limit=100,
)

GAME = Game(
    name="portalnomicon",
    spec=Spec,
    data=Data,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
)
