"""The model of the game's `game.yaml`, and the numbers that the source fixes."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from ludopress.games.odd_places.cards import Class, Explorer, Inhabitant, ItemCard, Name, PopCorn
from ludopress.kit import GameSpec, InputError, Model, did_you_mean, quoted

PLAYERS = range(1, 5)
CLASSES: tuple[Class, ...] = get_args(Class)
ACTIONS = 6
ORGANISE_COST = 3
ASSIST_COST = 2
MOST_DICE = 3
SUCCESSES = {1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 2}
COMPASS = ("N", "E", "S", "W", "Turn", "Fate")
FORESTS = 6
BAG = {1: (1, 1), 2: (1, 2), 3: (2, 2), 4: (3, 2)}
"""Item and Padlock tokens in the Fate Bag, by the number of players."""
FORESTS_BELOW = {1: 2, 2: 2, 3: 1, 4: 0}
"""Forests that are shuffled with the Main Entrance, by the number of players."""
START, ENTRANCE, MAZE, SHED = "Start/Goal", "Main Entrance", "Hedge Maze", "Shed"

Floor = Literal["boards", "parquet", "tiles", "chequer", "flags", "carpet"]
Furniture = Literal[
    "bed", "wardrobe", "table", "sofa", "piano", "shelves", "bath", "basin", "stove", "counter",
    "crates", "barrels", "pew", "altar", "cot", "easel", "desk", "armchair", "plants", "washer",
    "hearth", "stairs", "trunk", "pelt", "rug", "jars",
]  # fmt: skip
Landmark = Literal["pond", "wreck", "camp", "graves", "well", "stones"]
Count = Annotated[int, Field(ge=1, le=40)]
Turns = Annotated[int, Field(ge=1, le=2000)]


class Room(Model):
    """What the generator is told about an indoor tile."""

    doors: int = Field(ge=1, le=4, description="Doors, each in the middle of a wall.")
    partitions: int = Field(1, ge=0, le=3, description="Inner walls, each two squares long.")
    hides: int = Field(1, ge=1, le=3, description="Hiding spots.")
    floor: Floor = Field("boards", description="How the floor is drawn.")
    furniture: tuple[Furniture, ...] = Field(
        min_length=1, max_length=8, description="What stands in it. The first are hiding spots."
    )
    deep: bool = Field(False, description="Whether it goes to the bottom of the stack.")

    @model_validator(mode="after")
    def _has_cover(self) -> Self:
        if self.hides > len(self.furniture):
            message = "each hiding spot needs a piece of furniture"
            raise InputError(message, "add furniture", key=("hides",))
        return self


class Tokens(Model):
    """How many of each token are printed."""

    fate: Count = Field(description="Fate tokens.")
    prey: Count = Field(description="Prey tokens.")
    footage: Count = Field(description="Footage tokens.")
    turn: Count = Field(description="Turn tokens.")
    item: Count = Field(description="Item tokens.")
    popcorn: Count = Field(description="PopCorn tokens.")
    padlock: Count = Field(description="Padlock tokens.")
    foliage: Count = Field(description="Foliage tokens.")
    path: Count = Field(description="Path tokens.")
    found: Count = Field(description="Found tokens.")
    not_found: Count = Field(description="Not Found tokens.")


class Pace(Model):
    """What the playing time on the pages is estimated from."""

    seconds_per_turn: int = Field(ge=1, le=600, description="What a turn is assumed to take.")
    turns: tuple[Turns, Turns, Turns, Turns] = Field(
        description="The playtest's mean turns with one, two, three and four players."
    )

    @property
    def minutes(self) -> list[int]:
        """To the nearest five."""
        return [5 * max(1, round(turns * self.seconds_per_turn / 300)) for turns in self.turns]


class OddSpec(GameSpec):
    """Odd Places."""

    rulebook: str = Field(max_length=200, description="The Markdown file of the rules.")
    tokens: Tokens = Field(description="How many of each token are printed.")
    pace: Pace | None = Field(None, description="What the playing time is estimated from.")
    maze_loops: int = Field(ge=0, le=8, description="Extra gaps in the Hedge Maze.")
    forests: dict[Name, Landmark] = Field(
        min_length=FORESTS, max_length=FORESTS, description="The Forests, and what lies in each."
    )
    rooms: dict[Name, Room] = Field(min_length=1, max_length=30, description="The indoor tiles.")
    diary: dict[Class, Annotated[str, Field(max_length=260)]] = Field(
        min_length=len(CLASSES), description="The page that rules out each class."
    )
    explorers: dict[Name, Explorer] = Field(
        min_length=8, max_length=24, description="Each two in a row share a profile card."
    )
    inhabitants: dict[Name, Inhabitant] = Field(max_length=48, description="What may live there.")
    items: dict[Name, ItemCard] = Field(max_length=80, description="The Item deck.")
    popcorn: dict[Name, PopCorn] = Field(max_length=80, description="The PopCorn deck.")

    @property
    def item_deck(self) -> list[str]:
        return [name for name, item in self.items.items() for _ in range(item.count)]

    @property
    def popcorn_deck(self) -> list[str]:
        return [name for name, card in self.popcorn.items() for _ in range(card.count)]

    @property
    def profile_cards(self) -> list[tuple[str, ...]]:
        """The explorers on each card. An odd one out has a card alone."""
        names = tuple(self.explorers)
        return [names[first : first + 2] for first in range(0, len(names), 2)]

    def stack_of(self, kind: Class) -> list[str]:
        return [name for name, one in self.inhabitants.items() if one.kind == kind]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        tiles = [START, ENTRANCE, MAZE, SHED]
        for field in ("forests", "rooms"):
            for name in getattr(self, field):
                if name in tiles:
                    message = f"two tiles are called {quoted(name)}"
                    raise InputError(message, "give each its own name", key=(field, name))
                tiles.append(name)
        places = [tile for tile in tiles if tile not in (START, MAZE)]
        for name, card in self.popcorn.items():
            if card.count and card.at is not None and card.at not in places:
                message = f"{quoted(name)} cannot be placed on {quoted(card.at)}"
                raise InputError(
                    message, did_you_mean(card.at, places), key=("popcorn", name, "at")
                )
        for kind in CLASSES:
            if not self.stack_of(kind):
                raise InputError(f"no inhabitant is {kind}", "add one", key=("inhabitants",))
        return self
