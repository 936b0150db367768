"""Plays the compiled module and the interpreter side by side, up to the first difference."""

from collections import Counter
from random import Random

from ludopress.rules.compiler.code import ENDINGS, PLACE
from ludopress.rules.runtime import codes
from ludopress.rules.values import CARD, GROUP, NUMBER, PILE
from tests.support.interpreter.game import Game
from tests.support.interpreter.table import OverLimit, Pile

_FAULTS = {
    "number": codes.OVERFLOW,
    "queue": codes.QUEUE_FULL,
    "depth": codes.TOO_DEEP,
    "group": codes.GROUP_TOO_LARGE,
    "many": codes.TOO_MANY,
}


class Disagreement(AssertionError):
    pass


class _Enough(Exception):
    pass


class Comparison:
    """One game. At each question ``answer`` gets it and the options; None answers at random."""

    def __init__(self, program, compiled, machine, players, seed, answer=lambda *_: None):
        self.compiled, self.machine, self.players, self.seed = compiled, machine, players, seed
        self.game = Game(program, players, seed, self._ask)
        self.answers, self._rng, self._answer = [], Random(seed), answer
        piles = (Pile(kind.name, o or None, i or None) for kind, o, i in compiled.layout.piles)
        self._piles = dict(enumerate(piles, 1))
        # The module keeps numbers for the cards of empty seats too.
        dealt = enumerate(compiled.layout.cards, 1)
        ids = [card for card, (_, pile) in dealt if (self._piles[pile].owner or 0) <= players]
        self.cards = dict(zip(ids, self.game.table.cards, strict=True))
        """The interpreter's card for each of the module's."""

    def play(self, most=400):
        """Returns how the game ended, or which limit it met."""
        self._most, self.over = most, None
        self.machine.call("begin", self.players, self.seed)
        try:
            self.over = over = self.game.play()
        except _Enough:
            return "unfinished"
        except OverLimit as limit:
            if fault := _FAULTS.get(limit.args[0]):
                self._agree("the fault", self._field("G", "fault"), fault)
            return limit.args[0]
        self._agree("how the game stands", self._status(), (codes.OVER, 0))
        self._agree_on_table()
        seats, winners = self.game.table.seats, self._field("G", "winners")
        self._agree("the winners", [p for p in seats if winners >> p & 1], over.winners)
        self._agree("the ending", ENDINGS[self._field("G", "ending")], over.ending)
        scores = self.machine["G", "scores"][1 : len(over.scores) + 1].tolist()
        self._agree("the scores", scores, over.scores)
        return over.ending

    def _field(self, region, name):
        return self.machine[region, name][0]

    def _status(self):
        return self._field("G", "status"), self._field("G", "fault")

    def _agree(self, what, compiled, interpreted):
        if compiled == interpreted:
            return
        if isinstance(compiled, dict):
            keys = [key for key in compiled if compiled[key] != interpreted.get(key)]
            compiled, interpreted = ({k: d.get(k) for k in keys} for d in (compiled, interpreted))
        line = [None, *self.compiled.code.origins][self._field("G", "line")]
        raise Disagreement(
            f"{what}, with {self.players} players and seed {self.seed}, after {self.answers[-12:]} "
            f"({len(self.answers)} answers), near {line}\n"
            f"  compiled:    {compiled}\n  interpreted: {interpreted}"
        )

    def _ask(self, game, player, options):
        self._agree("how the game stands", self._status(), (codes.ASKING, 0))
        self._agree_on_table()
        self._agree("who is asked", self._field("S", "asker"), player)
        sites, count = self.compiled.code.sites, self._field("Q", "count")
        offers = zip(self.machine["Q", "site"][:count], self.machine["Q", "value"], strict=False)
        offered = [(sites[site], value) for site, value in offers]
        # An option is named by its whole first sentence. A group is known by its size.
        first_words = [option.words for option in options] + [""] * count
        compiled = [
            (
                words if site.words.startswith(words) else site.words,
                self._as(site.sort, n),
            )
            for (site, n), words in zip(offered, first_words, strict=False)
        ]
        interpreted = [(o.words, len(o.value) if o.sort == GROUP else o.value) for o in options]
        self._agree("the options", compiled, interpreted)
        if len(self.answers) == self._most:
            raise _Enough
        answer = self._answer(self, options)
        self.answers.append(self._rng.randrange(count) if answer is None else answer)
        self.machine.call("resume", self.answers[-1])
        return self.answers[-1]

    def _as(self, sort, value):
        """A value of the module's, as the interpreter has it."""
        if sort == GROUP:
            return (value & 0xFFF).bit_count()
        found = {CARD: self.cards, PILE: self._piles}.get(sort)
        return found.get(value) if found is not None else value if sort == NUMBER else value or None

    def _agree_on_table(self):
        table, machine, layout = self.game.table, self.machine, self.compiled.layout
        above, bottom = machine["S", "above"].tolist(), machine["S", "bottom"].tolist()
        piles = {}
        for number, pile in self._piles.items():
            if pile in table.piles:
                cards = [bottom[number]]
                for _ in range(machine["G", "size"][number]):
                    cards.append(above[cards[-1]])
                piles[pile] = tuple(self.cards.get(card) for card in cards[:-1])
        self._agree("the piles", piles, table.piles)

        face, holder, shown = (machine["S", name].tolist() for name in ("face", "holder", "shown"))
        compiled = {own: (face[n], holder[n] or None, shown[n]) for n, own in self.cards.items()}
        interpreted = {n: (c.face, c.holder, _bits(c.shown)) for n, c in table.cards.items()}
        self._agree("the cards' faces, holders and who was shown them", compiled, interpreted)

        values, compiled = machine["G", "values"].tolist(), {}
        places = {
            "shared": {None: 0},
            "counter": {player: player for player in table.seats},
            "mark": {own: n * len(layout.marks) for n, own in self.cards.items()},
        }
        for name, store in table.material.stores.items():
            for of, place in places[store.kind].items():
                compiled[name, of] = self._as(store.start.sort, values[layout.slots[name] + place])
        self._agree("the values", compiled, {slot: table.get(*slot) for slot in compiled})
        if table.material.board:
            places = [values[layout.slots[PLACE] + player] for player in table.seats]
            self._agree("the pawns", places, [self.game.place(p) for p in table.seats])
        self._agree("who is out", self._field("S", "out"), _bits(table.out))
        self._agree("the direction", self._field("S", "direction"), table.direction)
        self._agree("the turns", self._field("G", "turns"), self.game.turns)
        self._agree("the luck", self._field("S", "luck") % 2**64, table.luck.state)


def _bits(players):
    return sum(1 << player for player in players)


def player_counts(program):
    (fewest, most), teams = program.material.players, program.material.teams or 1
    return [count for count in range(fewest, most + 1) if count % teams == 0]


def compare(program, playable, seeds, most=400):
    """A game for each seed, at each size of table in turn. Counts the endings and the questions."""
    counts, found = player_counts(program), Counter()
    for seed in seeds:
        machine, players = playable.machine(thinks=False), counts[seed % len(counts)]
        comparison = Comparison(program, playable.compiled, machine, players, seed)
        found[comparison.play(most)] += 1
        found["questions"] += len(comparison.answers)
    return found
