"""The Age of Tomorrowz End, as the registry finds it."""

from ludopress.games.tomorrowz_end import records
from ludopress.games.tomorrowz_end.board import TomorrowzData
from ludopress.games.tomorrowz_end.bots import pilgrim
from ludopress.games.tomorrowz_end.draw.documents import draw
from ludopress.games.tomorrowz_end.draw.table import board_map
from ludopress.games.tomorrowz_end.generate import generate
from ludopress.games.tomorrowz_end.rules import turn
from ludopress.games.tomorrowz_end.spec import HEROES, TomorrowzSpec
from ludopress.games.tomorrowz_end.state import setup
from ludopress.kit import Game, Rules, SearchBot

GAME = Game(
    name="tomorrowz-end",
    spec=TomorrowzSpec,
    data=TomorrowzData,
    generate=generate,
    draw=draw,
    rules=Rules(
        setup=setup,
        turn=turn,
        players=range(2, len(HEROES) + 1),
        seats=HEROES,
        bots={"pilgrim": pilgrim, "search": SearchBot(bot=pilgrim)},
        checklist=records.checklist,
        invariant=records.invariant,
    ),
    board_map=board_map,
)
