"""Stepping Stones: its spec, its generator, and the Game that joins the parts."""

from pydantic import Field

from ludopress.kit import Game, GameSpec, Model

from .draw import board_map, draw
from .rules import RULES


class StonesSpec(GameSpec):
    stones: int = Field(24, ge=12, le=30, description="How many there are to cross.")
    slippery: int = Field(4, ge=0, le=5, description="How many of them send you back.")


class River(Model):
    stones: int
    slippery: tuple[int, ...]


def generate(spec, stream, folder):
    slippery = stream.fork("slippery").sample(range(3, spec.stones), spec.slippery)
    return River(stones=spec.stones, slippery=sorted(slippery))


GAME = Game(
    name="stepping-stones",
    spec=StonesSpec,
    data=River,
    generate=generate,
    draw=draw,
    rules=RULES,
    board_map=board_map,
)
