"""What changes in a race, and the fixed tables from which it is played."""

from dataclasses import dataclass, field

from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.race.effects import price
from ludopress.declarative.race.model import Course, Effect, Goal, Option, Race, Result, Step
from ludopress.declarative.race.moves import Moves
from ludopress.declarative.race.spec import RulesSpec
from ludopress.declarative.race.wording import phrase
from ludopress.simulation.rules import Table
from ludopress.simulation.states import per_edition


@dataclass(frozen=True, slots=True)
class Offer:
    """An option, as a player is offered it."""

    words: str
    steps: Option = field(compare=False)
    price: Step | None = field(compare=False)

    def __str__(self) -> str:
        return self.words


Offers = tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class Face:
    """A face, a sector or a card. A source holds one for each copy."""

    name: str
    offers: Offers = field(compare=False)
    number: int = field(compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Playbook:
    rules: RulesSpec
    goal: Goal
    moves: Moves
    turn: Offers
    spaces: dict[int, Offers]
    dice: dict[str, tuple[Face, ...]]
    spinners: dict[str, tuple[Face, ...]]
    decks: dict[str, tuple[Face, ...]]


@dataclass(slots=True)
class Play:
    book: Playbook
    places: list[int]
    missing: list[int]
    purses: dict[str, list[int]]
    piles: dict[str, list[Face]]
    player: int = 0
    round: int = 1
    again: bool = False
    on_space: bool = False
    """The turn's move is over, and the player is doing what their space says."""
    won: bool = False
    """The player has won outright."""
    qualified: list[int] = field(default_factory=list)
    """Those who have done what ends the game."""


def parts_of(edition: OwnEdition) -> tuple[Race, Course, RulesSpec]:
    race, course, rules = edition.data.race, edition.data.course, edition.spec.rules
    assert race and course and rules, "only a game with rules is played"
    return race, course, rules


@per_edition
def playbook(edition: OwnEdition) -> Playbook:
    race, course, rules = parts_of(edition)
    return Playbook(
        rules,
        race.goal,
        Moves.on(course, rules.finish),
        _offers(race.turn),
        {space: _offers(kind.effect) for kind in course.specials for space in kind.spaces},
        *(
            {name: _faces(results) for name, results in sources.items()}
            for sources in (race.dice, race.spinners, race.decks)
        ),
    )


def setup(edition: OwnEdition, table: Table) -> Play:
    book = playbook(edition)
    return Play(
        book,
        places=book.moves.starts(book.rules.head_start, table.players),
        missing=[0] * table.players,
        purses={name: [start] * table.players for name, start in book.rules.counters.items()},
        piles={name: list(cards) for name, cards in book.decks.items()},
    )


def _offers(effect: Effect) -> Offers:
    return tuple(Offer(phrase(option), option, price(option)) for option in effect)


def _faces(results: tuple[Result, ...]) -> tuple[Face, ...]:
    faces = ([Face(r.name, _offers(r.effect), r.number)] * r.copies for r in results)
    return tuple(face for copies in faces for face in copies)
