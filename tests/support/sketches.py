"""Very small games, each played by the compiled module and by the interpreter, which must agree."""

import csv

import yaml

from ludopress.base.problems import InputError, Place, Problems
from ludopress.rules.compiler.flattening import flatten
from ludopress.rules.playing.engine import Playable
from ludopress.rules.playing.records import Records
from ludopress.rules.program import Material
from ludopress.rules.reading import Sheet, read_program
from ludopress.rules.values import CARD, PILE
from ludopress.spec.yamlfile import parse_yaml
from tests.support.interpreter.compared import Comparison
from tests.support.interpreter.table import Pile

CARDS = {
    "Ant": "pet,Red,1,1,1",
    "Bat": "pet,Blue,2,,1",
    "Cat": "pet,Red,3,,1",
    "Gem": "ware,Blue,2,0,2",
    "Urn": "ware,,5,,1",
    "Oak": "tree,Red,1,2,2",
    "Yew": "tree,Blue,4,3,1",
}
"""Each player holds the pets. The wares are in the market, and the trees in the deck."""
TABLE = {
    "counters": {"points": 0, "coins": 3},
    "shared": {"pot": 0, "log": 0, "lead": "nobody"},
    "marks": {"damage": 0},
    "piles": {
        "hand": "each, private, holds pets",
        "field": "each, in play",
        "market": "face up, holds wares",
        "deck": "face down, holds trees, refills from discards",
        "discards": "face up",
        "box": "face down",
    },
    "terms": {"shifted": "log times 10"},
    "win": "most points",
}


def note(digit):
    """Steps that write a digit at the end of `log`, to show the order in which things happen."""
    return f"set log to shifted plus {digit}"


def sketch(texts=None, *, players=2, teams=0, dice=(), rounds=None, equal_turns=False, **keys):
    """``texts`` has each column's phrases, by card. Returns the program, and the game to play."""
    rules = TABLE | {
        k: TABLE[k] | v if isinstance(TABLE.get(k), dict) else v for k, v in keys.items()
    }
    texts, problems = texts or {}, Problems()
    rows = list(csv.reader(f"{name},{facts}" for name, facts in CARDS.items()))
    cards = Sheet(
        "things",
        ["Name", "Type", "Suit", "Cost", "Power", *texts],
        [[*row[:-1], *(cells.get(row[0], "") for cells in texts.values())] for row in rows],
        [int(row[-1]) for row in rows],
        {"Name": "name"},
        [Place("cards.csv", line) for line in range(2, len(rows) + 2)],
    )
    bones = Sheet(
        "bones", ["name"], [[side] for side in dice], [1] * len(dice), {"name": "name"}, dice=2
    )
    # The keys that were given come first, so that a test can count their lines.
    written = yaml.safe_dump(dict.fromkeys(keys) | rules, sort_keys=False, width=1000)
    program = read_program(
        parse_yaml(written, "game.yaml", problems),
        [cards, *[bones] * bool(dice)],
        Material(players=(players, players), teams=teams),
        problems,
        rounds=rounds,
        equal_turns=equal_turns,
    )
    if not problems.failed:
        code = flatten(program, problems)
    if problems.failed:
        raise InputError.of(problem for problem in problems if problem.level == "error")
    return program, Playable(code, "sketch", 64)


class Played:
    """``answers`` are options as `asked` names them. After the last, the first option is taken."""

    def __init__(self, play=None, *answers, seed=0, **keys):
        program, self.playable = sketch(**({"play": play} if play else {}), **keys)
        self.asked, self._answers, self._faces = [], list(answers), program.material.faces
        self._machine, players = self.playable.machine(thinks=False), program.material.players[0]
        compiled = self.playable.compiled
        comparison = Comparison(program, compiled, self._machine, players, seed, self._answer)
        self.ending, self.game = comparison.play(), comparison.game
        self.winners = comparison.over and comparison.over.winners
        self.fault = Records.read(compiled, self._machine, players, "G", 1).fault()
        assert not self._answers, f"never asked for {self._answers}"

    def _answer(self, comparison, options):
        table, player = comparison.game.table, self._machine["S", "asker"][0]

        def name(option):
            if option.sort == CARD and table.sees(player, option.value):
                return self._faces[table.cards[option.value].face].name
            found = {CARD: "unseen", PILE: getattr(option.value, "index", 0), "": option.words}
            return found.get(option.sort, option.value)

        names = list(map(name, options))
        self.asked.append((player, sorted(names, key=str)))
        return names.index(self._answers.pop(0)) if self._answers else 0

    def __getitem__(self, name):
        """A shared value, or each player's counter."""
        table = self.game.table
        if table.material.stores[name].kind == "shared":
            return table.get(name)
        return [table.get(name, player) for player in table.seats]

    def pile(self, name, owner=None, *, in_order=False):
        table = self.game.table
        names = [self._faces[table.cards[c].face].name for c in table.piles[Pile(name, owner)]]
        return names if in_order else sorted(names)


def first(*lines):
    """A `play` in which only the first player acts."""
    return [{"the first player": list(lines)}]
