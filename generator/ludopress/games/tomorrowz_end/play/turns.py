"""One turn, in the rulebook's order. The game ends when every hero has been judged."""

from ludopress.games.tomorrowz_end.data import SIDES, START
from ludopress.games.tomorrowz_end.play import events, fate
from ludopress.games.tomorrowz_end.play.state import KINGS_DIAL, LOGO, Hero, Race
from ludopress.games.tomorrowz_end.spec import HEROES
from ludopress.kit import Outcome, Table


def turn(race: Race, table: Table) -> Outcome | None:
    hero = _next_hero(race)
    table.turn_of(hero.seat)

    # 1. Spin the King's dial and move. In a room, try to get out instead.
    if hero.lair:
        hero.room_turns += 1
        _fight(race, hero, table)
    else:
        _walk(race, hero, table)

    # 2. Spin the Trickster dial.
    if hero.in_the_open:
        steps = table.chance("Trickster dial", range(1, race.spec.trickster_dial + 1))
        fate.move_trickster(hero, steps, table)
        if hero.trickster == hero.square:
            fate.face_trickster(race, hero, table)

    # 3. Draw a Death card.
    if hero.in_the_open:
        fate.draw_death_card(race, table)

    return None if any(other.playing for other in race.heroes) else _outcome(race, table)


def _next_hero(race: Race) -> Hero:
    race.turns += 1
    while True:
        race.seat += 1
        if race.seat == len(race.heroes):
            race.seat, race.round = 0, race.round + 1
        if race.heroes[race.seat].playing:
            return race.heroes[race.seat]


def _walk(race: Race, hero: Hero, table: Table) -> None:
    word = table.chance("King's dial", KINGS_DIAL)
    if card := race.card_with(hero, "dial"):
        spun, word = word, table.choose(hero.seat, "turn the dial", KINGS_DIAL, spun=word)
        if word != spun:
            race.spend(hero, card, table)
    if hero.square == START:
        side = table.choose(hero.seat, "path", SIDES, word=word)
        hero.route = race.routes[SIDES.index(side)]
        hero.first_side = hero.first_side or side
    square = hero.route.moves[hero.square, word]
    if _land(race, hero, square, table) and square in hero.route.jesters:
        _enter_room(race, hero, table)


def _land(race: Race, hero: Hero, square: int, table: Table) -> bool:
    """Death comes first, then the trickster. Returns whether the Jester still has his turn."""
    fate.arrive(race, hero, square, table)
    if hero.in_the_open and hero.trickster == square:
        fate.face_trickster(race, hero, table)
        return False
    return hero.in_the_open


def _enter_room(race: Race, hero: Hero, table: Table) -> None:
    monster = race.jesters.draw(table)
    race.jesters.discards.append(monster)
    hero.lair = next(lair for lair in race.spec.lairs if lair.monster == monster)
    table.note("enters", hero.lair.room, player=hero.seat)
    _fight(race, hero, table)


def _fight(race: Race, hero: Hero, table: Table) -> None:
    """Without the right piece, roll once. With it, leave by the hatch, onto the Jester square."""
    assert hero.lair
    key = hero.lair.piece
    if key not in hero.armour and events.roll_armory_die(race, hero, table) == LOGO:
        events.play_event(race, hero, table)
    if key in hero.armour:
        table.note("escapes", hero.lair.room, player=hero.seat)
        hero.lair = None
        _land(race, hero, hero.square, table)


def _outcome(race: Race, table: Table) -> Outcome:
    """A hero's score is the chance of Life that their armour gave: the result, less the dice."""
    table.measure("rounds", race.round)
    table.measure("minutes", race.turns * race.spec.seconds_per_turn / 60)
    for hero in race.heroes:
        life = bool(hero.life)
        table.measure("life", life)
        table.measure(f"life_with_{len(hero.armour)}", life)
        table.measure("life_by_seat", life, by=HEROES[hero.seat])
        table.measure("life_by_path", life, by=hero.first_side)
        table.measure("life_by_last_path", life, by=hero.route.side)
        table.measure("path", str(hero.first_side))
        table.measure("pieces", len(hero.armour))
        table.measure("taken_by_death", hero.met_death)
        table.measure("rounds_out", race.round - hero.last_round)
        table.measure("turns_in_rooms", hero.room_turns)
    return Outcome(
        [hero.seat for hero in race.heroes if hero.life],
        scores=[race.spec.judgement.chance_with(len(hero.armour)) for hero in race.heroes],
    )
