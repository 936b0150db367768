"""What befalls a hero on a turn or by a card: armour, tricksters, Death and the last judgement."""

from ludopress.games.tomorrowz_end.data import START
from ludopress.games.tomorrowz_end.play.state import COIN, Hero, Race
from ludopress.kit import Table


def take(hero: Hero, piece: str, table: Table) -> None:
    """A piece that the hero already owns gives nothing."""
    if piece not in hero.armour:
        hero.armour.append(piece)
        table.note("takes", piece, player=hero.seat)


def move_trickster(hero: Hero, steps: int, table: Table) -> None:
    """Along black squares, no further than the last before the end, or back than the start."""
    haunts = hero.route.haunts
    hero.trickster = haunts[min(max(haunts.index(hero.trickster) + steps, 0), len(haunts) - 1)]
    table.note("trickster on", hero.trickster or "the start", player=hero.seat)


def face_trickster(race: Race, hero: Hero, table: Table) -> None:
    """Truth sends the trickster to the start alone. Trick sends them both."""
    call = "flip"
    if card := race.card_with(hero, "coin"):
        call = table.choose(hero.seat, "call the coin", ("flip", *COIN))
        if call != "flip":
            race.spend(hero, card, table)
    hero.trickster = START
    if (table.chance("coin", COIN) if call == "flip" else call) == "Trick":
        send_to_start(hero, table)


def send_to_start(hero: Hero, table: Table) -> None:
    hero.square = hero.trickster = START
    table.note("goes back to the start", player=hero.seat)


def draw_death_card(race: Race, table: Table) -> None:
    card = race.deaths.draw(table)
    race.deaths.discards.append(card)
    move_death(race, card, table)


def move_death(race: Race, square: int, table: Table) -> None:
    """He meets every hero on the square, whoever drew the card. He cannot reach a room."""
    race.death = square
    for hero in race.heroes:
        if hero.square == square and hero.in_the_open:
            meet_death(race, hero, table)


def meet_death(race: Race, hero: Hero, table: Table) -> None:
    if card := race.card_with(hero, "ward"):
        race.spend(hero, card, table)
        return
    hero.met_death = True
    table.note("taken by Death", hero.square, player=hero.seat)
    if race.spec.gentle_death:
        send_to_start(hero, table)
    else:
        judge(race, hero, table)


def arrive(race: Race, hero: Hero, square: int, table: Table) -> None:
    """What every landing begins with: Death comes first, and the end of a path is judgement."""
    hero.square = square
    table.note("lands on", square, player=hero.seat)
    if square == race.death:
        meet_death(race, hero, table)
    if hero.playing and hero.square == hero.route.end:
        judge(race, hero, table)


def judge(race: Race, hero: Hero, table: Table) -> None:
    """Any Life wins. The hero's game is over either way."""
    judgement = race.spec.judgement
    rolls = range(judgement.rolls_with(len(hero.armour)))
    hero.life = any(table.chance("Die of Die", judgement.die) == "Life" for _ in rolls)
    hero.last_round = race.round
    table.note("goes to", "the White King" if hero.life else "the Black King", player=hero.seat)
    while hero.kept:
        race.spend(hero, hero.kept[0], table)
