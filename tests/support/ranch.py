"""A small Odd Places table to test one rule on: plain tiles, plain explorers, and any cards."""

from ludopress.games.odd_places.data import Tile
from ludopress.games.odd_places.play import site
from ludopress.games.odd_places.play.actions import ACTIONS, possible_actions
from ludopress.games.odd_places.play.plans import Box, Plan
from ludopress.games.odd_places.play.state import Haunt, Player, Show, State
from ludopress.games.odd_places.spec import CLASSES, Explorer, Inhabitant, ItemCard, PopCorn
from ludopress.printing.layout.scene import Text, walk
from tests.support.built_in import opened
from tests.support.scripted import ScriptedTable


def edition():
    return opened("odd-places").edition


def words_on(scene):
    """All its text, in the order in which it is drawn."""
    runs = (item.words for item, _ in walk(scene) if isinstance(item, Text))
    return " ".join(" ".join("".join(word.text for word in run) for run in runs).split())


def _room(name, doors, **more):
    return Tile(name=name, kind="room", doors=tuple(doors), hides=((0, 0),), **more)


def _outdoors(name, kind="forest", **more):
    return Tile(**{"name": name, "kind": kind, "chances": (2, 1, 3, 1), "hides": ((0, 0),)} | more)


# The Fate square of each is c3, and its hiding spot a1.
TILES = [
    Tile(name="Start/Goal", kind="start"),
    *(_outdoors(name) for name in ("Wood", "Copse")),
    _outdoors("Shed", "shed"),
    _outdoors("Main Entrance", "entrance", doors=("N",), chances=(0, 1, 1, 1)),
    Tile(name="Hedge Maze", kind="maze", compass=(2, 3), gap=(3, 3)),
    _room("Hall", "NESW"),
    _room("Passage", "NS"),
    _room("Nook", "N"),
    _room("Closet", "N"),
    _room("Split", "NS", walls=(((2, 2), (3, 2)),)),
]
EXPLORER = {
    "role": "Plain",
    "run": 3,
    "health": 4,
    "sanity": 4,
    "paths": (2, 2, 2, 1),
    "popcorn": 1,
    "cover": 2,
    "cooldown": [],
    "panic": {"name": "Panic"},
}
ITEMS = {
    "Camera": {"kind": "device", "signals": ["sight"], "power": 2, "cost": 2, "range": 1},
    "Trap": {"kind": "device", "signals": ["sight"], "power": 2, "cost": 3, "area": True},
    "Axe": {"kind": "weapon", "damage": "Bleeding", "power": 2, "cost": 2},
    "Key": {"kind": "key", "does": ["unlock"], "once": True, "cost": 0},
}


def inhabitant(does=(), **fields):
    """Every line of its table does the same, and is named for its successes."""
    actions = [{"name": n, "signal": "sight", "power": 2, "does": does} for n in range(7)]
    plain = {"class": "Human", "prey": ["weakest"], "speed": 1, "dice": 1, "resistance": 2}
    return Inhabitant.model_validate(plain | {"weakness": "Bleeding", "actions": actions} | fields)


class Ranch:
    """From south to north: Start/Goal, Wood, and unless ``built`` is false Main Entrance and Hall.

    Everyone stands on c3 of the northmost tile.
    """

    def __init__(self, players=1, *, built=True, items=None, popcorn=None, **explorer):
        cards = {
            "items": {k: ItemCard.model_validate(v) for k, v in (ITEMS | (items or {})).items()},
            "popcorn": {k: PopCorn.model_validate(v) for k, v in (popcorn or {}).items()},
        }
        spec = edition().spec.model_copy(update=cards)
        plans = {tile.name: tuple(Plan(tile, n) for n in range(4)) for tile in TILES}
        self.state = state = State(
            box=Box(spec, plans),
            areas={},
            outdoor_stack=[] if built else [["Copse", "Shed", "Hedge Maze", "Main Entrance"]],
            indoor_stack=[["Passage", "Nook", "Closet"]],
            items=spec.item_deck,
            popcorn=spec.popcorn_deck,
            diary=list(CLASSES),
            footage=players,
            full_bag=("Item", "Padlock", "PopCorn", "Fate"),
            bag=["Item", "Padlock", "PopCorn", "Fate"],
        )
        self.start, self.wood = self.lay("Start/Goal", 0, 0), self.lay("Wood", 0, -1)
        site.join(state, self.start, "N", None)
        here = self.wood
        if built:
            self.entrance, self.hall = self.lay("Main Entrance", 0, -2), self.lay("Hall", 0, -3)
            site.join(state, self.wood, "N", 2)
            state.paths.append((self.wood.place, "N"))
            here = self.hall
        card = Explorer.model_validate(EXPLORER | explorer)
        for seat in range(players):
            counters = card.run, card.health, card.sanity, 6
            state.players.append(Player(seat, "ABCD"[seat], card, here, "c3", 2, *counters))
        state.on_map = list(state.players)
        self.me, self.friend = state.players[0], state.players[-1]

    def lay(self, name, x, y, turns=0):
        return site.lay(self.state, self.state.box.plans[name][turns], (x, y), ScriptedTable())

    def haunt(self, at=None, does=(), **fields):
        card = inhabitant(does, **fields)
        haunt = self.state.haunt = Haunt("It", card, card.dice, card.wary[0], card.savage[0])
        haunt.place, haunt.action = at and at.place, at and card.actions[0]
        self.state.prey = self.me
        return haunt

    def show(self, name, area=None):
        (area or self.me.area).shows.append(Show(name, self.state.box.spec.popcorn[name]))

    def can(self, player=None):
        return possible_actions(self.state, player or self.me)

    def do(self, action, *script, by=None):
        assert action in self.can(by)
        return self.play(lambda state, table: ACTIONS[action](state, by or self.me, table), *script)

    def play(self, step, *script):
        """The script must be used up, so that a test also pins what is rolled and asked."""
        table = ScriptedTable(*script, players=len(self.state.players))
        step(self.state, table)
        assert not table.answers
        return table
