"""Compiled games, played a question at a time, with their memory open to be read and set."""

import ludopress
from ludopress.declarative.playing import RACE_RULES, SCRIPT_RULES
from ludopress.rules.playing.records import Records
from ludopress.rules.playing.story import Story
from ludopress.rules.runtime import codes
from ludopress.simulation.match import new_match


def match_of(edition, players=None, bots=()):
    return new_match(RACE_RULES if edition.data.race else SCRIPT_RULES, edition, players, bots)


def figures(source, **options):
    """Each metric's mean."""
    metrics = ludopress.playtest(source, **options).as_json()["metrics"]
    return {name: metric["mean"] for name, metric in metrics.items()}


class Sitting:
    """Players are numbered from 1. It stops at each question, and before each turn if asked."""

    def __init__(self, edition, players, seed=0, *, pausing=False, thinks=False):
        self.game = match_of(edition, players, ["random"]).engine.game
        self.machine, self.players = self.game.machine(thinks=thinks), players
        self.layout, self.story = self.game.compiled.layout, Story(self.game.compiled)
        self.machine.set("R", logging=codes.EVERYTHING, pausing=pausing, tracking=thinks)
        self.machine.call("begin", players, seed)

    def __getitem__(self, name):
        """A field of `G` or `S` that holds one number."""
        region = "S" if name in ("asker", "current", "out", "direction", "luck") else "G"
        return self.machine[region, name][0]

    @property
    def asking(self):
        return self["status"] == codes.ASKING

    def options(self):
        sites, count = self.game.code.sites, self.machine["Q", "count"][0]
        found = []
        offers = zip(self.machine["Q", "site"][:count], self.machine["Q", "value"], strict=False)
        for site, value in offers:
            if sites[site].sort == "card":
                pile, face = self.machine["S", "pile"][value], self.machine["S", "face"][value]
                seen = self.machine["T", "seen_by"][pile] | self.machine["S", "shown"][value]
                value = face if seen >> self["asker"] & 1 else -pile
            found.append(self.story.option(site, value).replace("“", "").replace("”", ""))
        return found

    def answer(self, *options):
        """Each is an index, or the words that an option ends with."""
        for option in options:
            if isinstance(option, str):
                offered = self.options()
                (option,) = (n for n, words in enumerate(offered) if words.endswith(option))
            self.machine.call("resume", option)
        return self

    def counter(self, name):
        """A view of it for every player, which can be set."""
        first = self.layout.slots[name] + 1
        return self.machine["G", "values"][first : first + self.players]

    def shared(self, name):
        return self.machine["G", "values"][self.layout.slots[name]]

    def pile(self, name, owner=0, index=0):
        """The names of its cards, from the bottom."""
        (pile,) = (
            number
            for number, (kind, *place) in enumerate(self.layout.piles, 1)
            if kind.name == name and place == [owner, index]
        )
        names, card = [], self.machine["S", "bottom"][pile]
        while card:
            names.append(self.game.code.material.faces[self.machine["S", "face"][card]].name)
            card = self.machine["S", "above"][card]
        return names

    def records(self):
        return Records.read(self.game.compiled, self.machine, self.players, "G", 1)

    def outcome(self):
        return self.records().outcome() if self["status"] == codes.OVER else None

    def told(self):
        """What has happened since this was last asked."""
        return [line.strip() for line in self.story.lines(self.machine.events())]
