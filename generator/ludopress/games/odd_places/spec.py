"""The model of `game.yaml`, with its profiles and cards, and the numbers that the source fixes."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from ludopress.games.odd_places.effects import Effects, Modifiers, check_source
from ludopress.kit import Colour, GameSpec, InputError, Model, did_you_mean, quoted

Class = Literal["Human", "Cryptid", "Spectral", "Demonic"]
Signal = Literal["sight", "sound", "heat", "field"]
Damage = Literal["Bleeding", "Esoterism", "Martyrdom"]
Criterion = Literal[
    "footage", "device", "weapon", "alone", "nearest", "ran", "outdoors", "weakest", "strongest",
    "shaken", "calmest", "laden", "famous",
]  # fmt: skip

Name = Annotated[str, Field(min_length=1, max_length=24)]
Icon = Annotated[str, Field(max_length=60, description="Its picture: see `ludopress icons`.")]
Flavour = Annotated[str, Field(max_length=100, description="A line of story.")]
Copies = Annotated[int, Field(ge=0, le=4, description="Copies in the deck. 0 takes it out.")]
Counter = Annotated[int, Field(ge=1, le=6, description="The top of this counter.")]
TokenCount = Annotated[int, Field(ge=1, le=6)]
ByCrew = Annotated[tuple[Annotated[int, Field(ge=0, le=3)], ...], Field(min_length=4, max_length=4)]
Floor = Literal["boards", "parquet", "tiles", "chequer", "flags", "carpet"]
Furniture = Literal[
    "bed", "wardrobe", "table", "sofa", "piano", "shelves", "bath", "basin", "stove", "counter",
    "crates", "barrels", "pew", "altar", "cot", "easel", "desk", "armchair", "plants", "washer",
    "hearth", "stairs", "trunk", "pelt", "rug", "jars",
]  # fmt: skip
Landmark = Literal["pond", "wreck", "camp", "graves", "well", "stones"]
Count = Annotated[int, Field(ge=1, le=40)]
Turns = Annotated[int, Field(ge=1, le=2000)]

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


class Portrait(Model):
    """How an explorer is drawn."""

    skin: Colour = Field("#c98f68", description="The colour of the skin.")
    hair: Colour = Field("#2b2019", description="The colour of the hair.")
    coat: Colour = Field("#b5532f", description="The colour of the coat.")
    cut: Literal["short", "long", "bob", "curls", "bun", "shaved"] = Field(
        "short", description="The haircut."
    )
    wears: tuple[Literal["cap", "beanie", "lamp", "phones", "glasses", "beard"], ...] = Field(
        (), max_length=3, description="What is on the head and face."
    )


class Panic(Model):
    """What happens when Sanity runs out."""

    name: Name = Field(description="What the attack is called.")
    does: Effects = Field((), description="What happens as it begins.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes while it lasts.")


class Explorer(Model):
    """An explorer's profile."""

    role: Name = Field(description="What they are known for.")
    flavour: Flavour = ""
    portrait: Portrait = Field(Portrait(), description="How they are drawn.")
    run: Counter
    health: Counter
    sanity: Counter
    paths: tuple[TokenCount, TokenCount, TokenCount, TokenCount] = Field(
        description="Path tokens with one, two, three and four players."
    )
    popcorn: TokenCount = Field(description="PopCorn tokens that they put in the Fate Bag.")
    cover: int = Field(ge=0, le=6, description="Not Found tokens to go with one Found.")
    traits: Modifiers = Field({}, max_length=3, description="Action Traits.")
    cooldown: Effects = Field(description="What they recover as a round begins.")
    panic: Panic = Field(description="Their Panic Attack.")

    @model_validator(mode="after")
    def _effects_fit(self) -> Self:
        check_source(self.cooldown, "cooldown", "cooldown")
        check_source(self.panic.does, "panic", "panic", "does")
        return self


class Action(Model):
    """One line of an inhabitant's table."""

    name: Name = Field(description="What it is called.")
    signal: Signal | None = Field(None, description="The trace that it leaves, if any.")
    power: int = Field(1, ge=1, le=6, description="The successes that capture it.")
    does: Effects = Field((), description="What happens, in order.")


class Inhabitant(Model):
    """An inhabitant's profile."""

    kind: Class = Field(alias="class", description="Which of the four stacks it is in.")
    icon: Icon = "hooded-figure"
    flavour: Flavour = ""
    prey: tuple[Criterion, ...] = Field(
        min_length=1, max_length=3, description="How it picks the Prey, first things first."
    )
    speed: int = Field(ge=0, le=3, description="Tiles that it moves when it seeks.")
    through: Literal["doors", "walls"] = Field("doors", description="How it travels.")
    virtual: bool = Field(False, description="Whether it may spawn and move out of bounds.")
    keen: int = Field(0, ge=0, le=3, description="Not Found tokens that it takes from a hider.")
    dice: int = Field(ge=1, le=3, description="Black dice at its first spawn.")
    wary: ByCrew = Field((0, 0, 0, 0), description="Added to each power, with 1 to 4 players.")
    savage: ByCrew = Field((0, 0, 0, 0), description="Added to each wound, with 1 to 4 players.")
    traits: Effects = Field((), description="What happens at the end of its turn.")
    weakness: Damage = Field(description="The damage that costs it a die.")
    resistance: int = Field(ge=1, le=6, description="The successes that this takes.")
    actions: tuple[Action, ...] = Field(
        min_length=7, max_length=7, description="What it does on 0 to 6 successes."
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_source(self.traits, "inhabitant", "traits")
        for index, action in enumerate(self.actions):
            check_source(action.does, "inhabitant", "actions", index, "does")
        if self.virtual and self.through == "doors":
            message = "an inhabitant that needs doors could never leave virtual space"
            raise InputError(message, "add through: walls", key=("virtual",))
        return self


class ItemCard(Model):
    """An Item card."""

    kind: Literal["device", "weapon", "key", "aid"] = Field(description="What sort it is.")
    icon: Icon = "cardboard-box"
    flavour: Flavour = ""
    count: Copies = 1
    cost: int = Field(1, ge=0, le=6, description="Actions to use it, or to place it.")
    once: bool = Field(False, description="Whether it is used up.")
    signals: tuple[Signal, ...] = Field((), max_length=3, description="What a device registers.")
    area: bool = Field(False, description="Whether a device is placed, and works by itself.")
    damage: Damage | None = Field(None, description="What a weapon deals.")
    power: int = Field(1, ge=1, le=3, description="White dice that a device or weapon rolls.")
    range: int = Field(0, ge=0, le=3, description="How many doors or walls away it reaches.")
    through: Literal["doors", "walls"] = Field("doors", description="How its range is counted.")
    does: Effects = Field((), description="What happens, or also happens, when it is used.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes while it is active.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_source(self.does, "item", "does")
        for field, kind in (("signals", "device"), ("damage", "weapon")):
            if bool(getattr(self, field)) != (self.kind == kind):
                message = f"every {kind} needs {field}, and no other item has any"
                raise InputError(message, f"change the kind or the {field}", key=(field,))
        if self.area and (self.kind != "device" or self.does or self.once):
            message = "only a device that is never used up and has no effects can be placed"
            raise InputError(message, "remove area, or once and does", key=("area",))
        if not (self.signals or self.damage or self.does or self.modifiers):
            raise InputError("the item does nothing", "give it does or modifiers")
        if not self.once and (not self.cost or any(e.do in ("hurry", "find") for e in self.does)):
            raise InputError("the item could be used without end", "add once: true")
        return self


class PopCorn(Model):
    """A PopCorn card."""

    kind: Literal["evade", "investigate", "search", "wait", "permanent"] = Field(
        description="Its objective."
    )
    icon: Icon = "popcorn"
    flavour: Flavour = ""
    count: Copies = 1
    at: Name | None = Field(None, description="The tile that it goes on, if not the drawer's.")
    followers: int = Field(0, ge=0, le=99, description="Thousands, for whoever claims it.")
    cost: int = Field(1, ge=1, le=6, description="Actions to investigate or to search.")
    need: int = Field(1, ge=1, le=2, description="Successes to investigate.")
    reward: Effects = Field((), description="What happens to whoever claims it.")
    lingering: Effects = Field((), description="What happens on ending a turn there, unhidden.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes on its tile.")
    fate: Effects = Field((), description="What happens if Fate plays.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for field in ("reward", "lingering", "fate"):
            check_source(getattr(self, field), "popcorn", field)
        if any(effect.do == "hold" for effect in self.lingering):
            message = "an explorer who is held whenever a turn ends could never leave"
            raise InputError(message, "move hold to the card's fate", key=("lingering",))
        if self.kind == "permanent" and (self.followers or self.reward):
            message = "a permanent card is never claimed"
            raise InputError(message, "remove its followers and reward", key=("kind",))
        if self.kind == "permanent" and not (self.lingering or self.modifiers):
            raise InputError("the card does nothing", "give it lingering or modifiers")
        if self.kind != "permanent" and not self.followers:
            message = f"a card to {quoted(self.kind)} needs followers"
            raise InputError(message, "add followers: 2", key=("kind",))
        return self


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
