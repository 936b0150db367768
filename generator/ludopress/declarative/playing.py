"""The rules of a designer's game, race or not, as the simulator takes them."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ludopress.base.problems import Problems
from ludopress.declarative.parts.model import OwnEdition
from ludopress.rules.playing.adapter import compiled_rules
from ludopress.simulation.states import per_edition

if TYPE_CHECKING:
    from ludopress.rules.playing.engine import Playable
    from ludopress.rules.program import Program


def _players(edition: OwnEdition) -> list[int]:
    rules = edition.spec.rules
    assert rules, "only a game with rules is played"
    fewest, most = rules.players
    return [count for count in range(fewest, most + 1) if count % (rules.teams or 1) == 0]


@per_edition
def _race(edition: OwnEdition) -> Playable:
    from ludopress.declarative.race.compiling import race_code
    from ludopress.game.edition_guard import guard
    from ludopress.rules.playing.engine import Playable

    race, course, rules = edition.data.race, edition.data.course, edition.spec.rules
    assert race and course and rules
    compiled = guard(race_code, edition.place) if edition.place else race_code
    return Playable(compiled(race, course, rules), edition.spec.seed, rules.practice)


def _script(edition: OwnEdition) -> Playable:
    script = edition.data.script
    assert script
    return _playable(script.program, edition.spec.seed, script.rules.practice)


@lru_cache(maxsize=4)
def _playable(program: Program, seed: str, practice: int) -> Playable:
    from ludopress.rules.compiler.flattening import flatten
    from ludopress.rules.playing.engine import Playable

    code = flatten(program, problems := Problems())
    problems.stop_if_failed()
    return Playable(code, seed, practice)


def playable_of(edition: OwnEdition) -> Playable:
    return _race(edition) if edition.data.race else _script(edition)


_LANDED = {"landed": "How often a player arrives on each space, by any means."}
RACE_RULES = compiled_rules(_race, _players, own_bot="racer", about=_LANDED)
SCRIPT_RULES = compiled_rules(_script, _players, about=_LANDED)
