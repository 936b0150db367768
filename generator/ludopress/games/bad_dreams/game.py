"""Bad Dreams, as the registry finds it."""

from ludopress.games.bad_dreams.data import Dream
from ludopress.games.bad_dreams.draw.kit import board_map, draw
from ludopress.games.bad_dreams.generate import generate
from ludopress.games.bad_dreams.play.rules import RULES
from ludopress.games.bad_dreams.spec import BadDreamsSpec
from ludopress.kit import Game

GAME = Game(
    name="bad-dreams",
    spec=BadDreamsSpec,
    data=Dream,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
)
