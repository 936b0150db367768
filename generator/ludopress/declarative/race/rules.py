"""The rules of any race in YAML, as the simulator takes them."""

from typing import Any

from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.race.state import Play, parts_of, playbook, setup
from ludopress.declarative.race.turns import LANDED, turn
from ludopress.simulation.rules import Checklist, Count, Decision, Rules


def _players(edition: OwnEdition) -> range:
    fewest, most = parts_of(edition)[2].players
    return range(fewest, most + 1)


def _racer(decision: Decision) -> Any:
    # Loaded late: it needs numpy, and many races offer no choice.
    from ludopress.declarative.race.bot import racer

    return racer(decision)


def _checklist(edition: OwnEdition, players: int, bot: str) -> Checklist:
    book = playbook(edition)
    decks = (Count(name, [*dict.fromkeys(cards)], of="cards") for name, cards in book.decks.items())
    return Checklist(
        counts=[Count(LANDED, range(1, book.moves.home + 1), of="spaces"), *decks],
        about={
            LANDED: "How often a player arrives on each space, by any means.",
            "rounds": "How many rounds a game lasts, counting one that is cut short.",
            "shared_win": "Games that several players win together.",
            "held_at_the_end": "How many of each counter a player has when the game ends.",
        },
    )


def _invariant(play: Play) -> None:
    stops = play.book.moves.stops
    assert all(stops[place] == place for place in play.places), "a player has missed a jump"
    assert all(min(purse) >= 0 for purse in play.purses.values()), "a player is in debt"


def _position(play: Play) -> object:
    return play.places, play.purses


RULES = Rules(
    setup=setup,
    turn=turn,
    players=_players,
    bots={"racer": _racer},
    checklist=_checklist,
    invariant=_invariant,
    position=_position,
)
