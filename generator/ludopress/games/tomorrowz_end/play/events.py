"""Draws a Tomorrowz End card for a hero in a room, and runs its effects."""

from typing import assert_never

from ludopress.games.tomorrowz_end.data import START
from ludopress.games.tomorrowz_end.effects import (
    Banish,
    Effect,
    Gain,
    Hatch,
    Herd,
    Keep,
    Lure,
    Reap,
    Roll,
)
from ludopress.games.tomorrowz_end.play import fate
from ludopress.games.tomorrowz_end.play.state import LOGO, Hero, Race
from ludopress.kit import Table


def roll_armory_die(race: Race, hero: Hero, table: Table) -> str:
    face = table.chance("Armory die", (*race.spec.pieces, LOGO))
    if face != LOGO:
        fate.take(hero, face, table)
    return face


def play_event(race: Race, hero: Hero, table: Table) -> None:
    if not race.events.pile and not race.events.discards:
        return  # Heroes are keeping every card.
    name = race.events.draw(table)
    event = race.spec.events[name]
    (hero.kept if event.power else race.events.discards).append(name)
    for effect in event.effects:
        _run(effect, race, hero, table)


def _run(effect: Effect, race: Race, hero: Hero, table: Table) -> None:
    match effect:
        case Gain():
            _gain(effect, race, hero, table)
        case Roll():
            for _ in range(effect.times):
                roll_armory_die(race, hero, table)
        case Lure():
            fate.move_trickster(hero, effect.steps, table)
        case Banish():
            _banish(effect, race, hero)
        case Reap():
            _reap(effect, race, hero, table)
        case Herd():
            _herd(effect, race, table)
        case Hatch():
            jesters = hero.route.jesters
            squares = {"first": jesters[:1], "last": jesters[-1:], "any": jesters}[effect.to]
            hero.square = table.choose(hero.seat, "hatch", squares)
            table.note("hatch on", hero.square, player=hero.seat)
        case Keep():
            table.note("keeps the card", player=hero.seat)
        case _:
            assert_never(effect)


def _gain(effect: Gain, race: Race, hero: Hero, table: Table) -> None:
    takers = [taker for taker in race.heroes if taker.playing and _on_offer(effect, race, taker)]
    if effect.who == "you":
        takers = [taker for taker in takers if taker is hero]
    elif effect.who == "another":
        seats = [taker.seat for taker in takers if taker is not hero]
        takers = [race.heroes[table.choose(hero.seat, "gift", seats)]] if seats else []
    for taker in takers:
        fate.take(taker, table.choose(taker.seat, "piece", _on_offer(effect, race, taker)), table)


def _on_offer(effect: Gain, race: Race, hero: Hero) -> list[str]:
    key = (hero.lair.piece,) if hero.lair else ()
    pieces = {"choice": race.spec.pieces, "key": key}.get(effect.piece, (effect.piece,))
    return [piece for piece in pieces if piece not in hero.armour]


def _banish(effect: Banish, race: Race, hero: Hero) -> None:
    if effect.who == "death":
        race.death = START
        return
    for haunted in race.heroes if effect.who == "tricksters" else [hero]:
        haunted.trickster = START


def _reap(effect: Reap, race: Race, hero: Hero, table: Table) -> None:
    if not effect.pick:
        for _ in range(effect.cards):
            fate.draw_death_card(race, table)
        return
    cards = [race.deaths.draw(table) for _ in range(effect.cards)]
    race.deaths.discards += cards
    fate.move_death(race, table.choose(hero.seat, "Death's square", cards), table)


def _herd(effect: Herd, race: Race, table: Table) -> None:
    """Tricksters keep to black squares, so only Death and the path's end can be met."""
    for hero in race.heroes:
        if not hero.in_the_open:
            continue
        behind = [white for white in hero.route.whites if white < hero.square]
        if effect.way == "forward":
            fate.arrive(race, hero, hero.route.moves[hero.square, "Repent"], table)
        elif behind:
            fate.arrive(race, hero, behind[-1], table)
