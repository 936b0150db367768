"""What the engine is given: the rules, the bots, what to look for and what must always hold."""

from ludopress.games.tomorrowz_end.data import SQUARES, START, TomorrowzEdition
from ludopress.games.tomorrowz_end.play.bots import pilgrim
from ludopress.games.tomorrowz_end.play.state import Race, setup
from ludopress.games.tomorrowz_end.play.turns import turn
from ludopress.games.tomorrowz_end.spec import HEROES, PIECES
from ludopress.kit import Checklist, Count, Rules, SearchBot


def checklist(edition: TomorrowzEdition, players: int, bot: str) -> Checklist:
    spec, squares = edition.spec, range(1, SQUARES + 1)
    chances = {f"life_with_{n}": spec.judgement.chance_with(n) for n in range(PIECES + 1)}
    return Checklist(
        counts=[
            Count("lands on", squares, of="spaces"),
            Count("taken by Death", squares, of="spaces", every=False),
            Count("enters", [lair.room for lair in spec.lairs], of="spaces"),
            Count("Death card", squares, of="cards"),
            Count("Jester card", [lair.monster for lair in spec.lairs], of="cards"),
            Count("takes", spec.pieces, of="cards"),
            Count("Tomorrowz End card", list(dict.fromkeys(spec.event_deck)), of="cards"),
        ],
        exact=chances,
        even=("life_by_seat", "life_by_path"),
        about=_ABOUT
        | {
            f"life_with_{n}": f"Life among heroes judged with {n} of the five pieces."
            for n in range(PIECES + 1)
        },
    )


_ABOUT = {
    "rounds": "Rounds until the last hero is judged.",
    "minutes": "Every turn taken, at the spec's seconds_per_turn.",
    "life": "Heroes who go to the White King.",
    "life_by_seat": "Life for each hero.",
    "life_by_path": "Life by the path that the hero first chose.",
    "life_by_last_path": "Life by the path on which the hero was judged. Heroes who start again "
    "bring armour with them, so this flatters whichever path they prefer.",
    "path": "The path that heroes first choose.",
    "pieces": "Pieces of armour that a hero has when judged.",
    "taken_by_death": "Heroes whom Death takes (with gentle_death, sends back at least once).",
    "rounds_out": "Rounds that a hero watches after being judged.",
    "turns_in_rooms": "Turns that a hero begins in a room.",
    "score_by_seat": "The chance of Life that the hero's armour gave.",
    "lands on": "Where heroes land, by the dial, a hatch or a card.",
    "taken by Death": "Where Death takes heroes.",
    "enters": "The rooms that heroes are sent to.",
    "takes": "Vagabond cards taken.",
}


def invariant(race: Race) -> None:
    kept = [card for hero in race.heroes for card in hero.kept]
    assert sorted(race.events.pile + race.events.discards + kept) == sorted(race.spec.event_deck)
    assert sorted(race.deaths.pile + race.deaths.discards) == list(range(1, SQUARES + 1))
    assert len(race.jesters.pile + race.jesters.discards) == PIECES * race.spec.jester_cards
    for hero in race.heroes:
        assert len(set(hero.armour)) == len(hero.armour)
        assert (hero.square, "Repent") in hero.route.moves, "a hero has left their path"
        assert hero.trickster in hero.route.haunts, "a trickster has left the black squares"
        assert hero.lair is None or hero.square in hero.route.jesters
        assert hero.square != START or hero.trickster == START


RULES = Rules(
    setup=setup,
    turn=turn,
    players=range(2, len(HEROES) + 1),
    seats=HEROES,
    bots={"pilgrim": pilgrim, "search": SearchBot(bot=pilgrim)},
    checklist=checklist,
    invariant=invariant,
)
