"""Scripted players for the fixed-market deck-builder, and games between them and the bots."""

from collections import Counter
from pathlib import Path

import ludopress
from ludopress.rules.playing.engine import BOTS
from tests.support.compiled import Sitting

FOLDER = Path(__file__).parents[1] / "rules" / "games" / "estates"


def money(coins, counties, owned):
    yield from ("County", "Guinea", "Shilling")


def money_with_forges(coins, counties, owned):
    yield from ("County", "Guinea", *["Forge"] * (coins == 4), "Shilling")


def tuned_money(coins, counties, owned):
    """It builds up before the first County, and turns to lesser land as the Counties run out."""
    if 7 + 2 * owned["Shilling"] + 3 * owned["Guinea"] > 18 or counties < 8:
        yield "County"
    yield from ["Manor"] * (counties <= 4) + ["Croft"] * (counties <= 2)
    yield from ("Guinea", *["Manor"] * (counties <= 6), "Shilling")


def duel(one, other, games, **options):
    """How often the first wins, loses and ties. Each is a script or a bot; seats alternate."""
    sitting = Sitting(ludopress.generate(FOLDER, **options), 2, thinks=True)
    machine, results = sitting.machine, Counter()
    machine.set("R", logging=0, tracking=0)
    if "learned" in (one, other):
        machine.span("W")[:] = sitting.game.weights()
    for game in range(games):
        seats, owned = (other, one) if game % 2 else (one, other), (Counter(), Counter())
        machine.call("begin", 2, game)
        while sitting.asking:
            seat = sitting["asker"] - 1
            if isinstance(seats[seat], str):
                sitting.answer(machine.call("choice", BOTS[seats[seat]]))
            else:
                sitting.answer(_scripted(sitting, seats[seat], owned[seat]))
        winners = list(sitting.outcome().winners)
        results["tied" if len(winners) > 1 else "won" if winners == [game % 2] else "lost"] += 1
    return results


def _scripted(sitting, script, owned):
    machine, code = sitting.machine, sitting.game.code
    count = machine["Q", "count"][0]
    if code.sites[machine["Q", "site"][0]].words.startswith("use"):
        return 0
    faces = (machine["S", "face"][card] for card in machine["Q", "value"][: count - 1])
    offered = [code.material.faces[face].name for face in faces]
    coins = sitting.counter("coins")[sitting["asker"] - 1]
    counties = sitting.pile("market").count("County")
    for name in script(coins, counties, owned):
        if name in offered:
            owned[name] += 1
            return offered.index(name)
    return count - 1
