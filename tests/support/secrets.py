"""Looks for ways in which a bot or a view could tell a card that its player has not seen.

The interpreter says what each player has seen. It plays beside the module, at random.
"""

from collections import Counter
from contextlib import contextmanager
from random import Random

from ludopress.rules.playing.machine import Machine
from ludopress.rules.runtime import codes
from tests.support.interpreter.compared import Comparison, player_counts

BOTS = {"random": codes.RANDOM, "learned": codes.LEARNED, "search": codes.SEARCH}


class Leak(AssertionError):
    pass


def thinking(playable):
    """Its learned bot has random weights, so that all it looks at counts."""
    machine, rng = Machine(playable.compiled.thinking), Random(0)
    weights, scale = machine["W", "weights"], machine["W", "scale"]
    for at in range(len(weights)):
        weights[at] = rng.random() * 0.2 - 0.1
    for at in range(len(scale)):
        scale[at] = 0.1
    machine.set("W", usual_lead=1.0)
    machine.set("R", tracking=1, rollouts=2)
    return machine


@contextmanager
def put_back(machine):
    before = bytes(machine.span("G", "K"))
    try:
        yield
    finally:
        machine.span("G", "K")[:] = before


def places(machine):
    """Each pile's cards, from the bottom."""
    above, piles = machine["S", "above"].tolist(), []
    for card in machine["S", "bottom"]:
        piles.append([])
        while card:
            piles[-1].append(card)
            card = above[card]
    return piles


def faces(machine):
    face = machine["S", "face"].tolist()
    return [[face[card] for card in pile] for pile in places(machine)]


def view(machine, player):
    """The table as the player's bot is handed it."""
    with put_back(machine):
        machine.call("disguise", player, 0)
        counters = machine["G", "values"].tolist()
        return faces(machine), counters


def thoughts(machine, bots=BOTS):
    """Each bot's choice at the open question, and how the learned one rates the options."""
    found = {}
    for name in bots:
        with put_back(machine):
            found[name] = machine.call("choice", BOTS[name])
            if name == "learned":
                found["ratings"] = machine["V", "score"][: machine["Q", "count"][0]].tolist()
    return found


class Watcher:
    """Plays one game. ``checks`` counts the questions at which each check was made."""

    def __init__(self, program, playable, machine, seed, *, view=view, thoughts=thoughts):
        counts, self._rng = player_counts(program), Random(seed)
        self._machine, self._view, self._thoughts = machine, view, thoughts
        self._seed, self._players = seed, counts[seed % len(counts)]
        self._game = Comparison(program, playable.compiled, machine, self._players, seed, self._at)
        self._material, self._layout = program.material, playable.compiled.layout
        self._history, self.checks = [], Counter()

    def play(self, most=60, every=3):
        self._every = every
        self._game.play(most)
        return self.checks

    def _same(self, what, one, other):
        if one != other:
            where = f"seed {self._seed}, question {len(self._history) + 1}"
            raise Leak(f"{what} ({where})\n  {one}\n  {other}")

    def _at(self, game, options):
        machine, table = self._machine, game.game.table
        player = machine["S", "asker"][0]
        if len(self._history) % self._every == self._seed % self._every:
            mind = self._view(machine, player), self._thoughts(machine)
            self._redealt(player, table, mind)
            self._in_another_world(player, table, mind)
        answer = self._rng.randrange(len(options))
        self._history.append((_public(machine), _offers(machine)[answer]))
        return answer

    def _stock(self, face):
        return face and min(self._material.faces[face].sides, default=face)

    def _redealt(self, player, table, mind):
        """A redeal keeps what the player sees and the cards of the game, and changes no mind."""
        machine, cards = self._machine, self._game.cards
        true = machine["S", "face"].tolist()
        with put_back(machine):
            machine.call("disguise", player, self._rng.getrandbits(63))
            dealt = machine["S", "face"].tolist()
            seen = [card for card, own in cards.items() if table.sees(player, own)]
            self._same("a card in sight changed", *([f[c] for c in seen] for f in (true, dealt)))
            stocks = (sorted(self._stock(f[card]) for card in cards) for f in (true, dealt))
            self._same("the game's cards changed", *stocks)
            self._same("a redeal changed the view", mind[0], self._view(machine, player))
            self._same("a redeal changed a bot's mind", mind[1], self._thoughts(machine))
        self._same("the true deal is ruled out", self._unexplained(player, true), [])
        self.checks["redeals"] += 1

    def _unexplained(self, player, true):
        """The cards left over when each unknown one is matched with a record that allows it."""
        machine, size = self._machine, len(self._layout.cards)
        records = range(player * size, player * size + machine["K", "count"][player])
        face, piles = machine["K", "face"], machine["K", "piles"]
        holders = {}

        def matched(card, tried):
            for record in records:
                allows = piles[record] >> machine["S", "pile"][card] - 1 & 1
                if allows and face[record] == self._stock(true[card]) and record not in tried:
                    tried.add(record)
                    if record not in holders or matched(holders[record], tried):
                        holders[record] = card
                        return True
            return False

        unknown = [c for c in self._game.cards if not machine["K", "known"][c] >> player & 1]
        return [card for card in unknown if not matched(card, set())]

    def _in_another_world(self, player, table, mind):
        """Two cards that the player has never seen change places from the start. If the game can
        go as it did, the player must have the same view, and their bots the same thoughts."""
        machine, start = self._machine, self._machine["T", "start_face"]
        unseen = [c for c, own in self._game.cards.items() if (player, own) not in table.seen]
        pile = machine["T", "start_pile"]
        pairs = [
            (a, b) for a in unseen for b in unseen if pile[a] == pile[b] and start[a] < start[b]
        ]
        if not pairs:
            return
        (a, b), now = self._rng.choice(pairs), (_public(machine), _offers(machine))
        with put_back(machine):
            texts = self._replayed(a, a)
            assert texts is not None
            if self._replayed(a, b) == texts and (_public(machine), _offers(machine)) == now:
                self._same("an unseen card changed the view", mind[0], self._view(machine, player))
                self._same("an unseen card changed a mind", mind[1], self._thoughts(machine))
                self.checks["worlds"] += 1

    def _replayed(self, a, b):
        """With those cards swapped: the texts that have run or are waiting, whose cards everyone
        has seen. None if the game went another way."""
        machine, start = self._machine, self._machine["T", "start_face"]
        logging = machine["R", "logging"][0]
        machine.set("R", logging=codes.EVERYTHING, events=0)
        try:
            start[a], start[b] = start[b], start[a]
            machine.call("begin", self._players, self._seed)
            start[a], start[b] = start[b], start[a]
            for public, answer in self._history:
                if _public(machine) != public or answer not in (offers := _offers(machine)):
                    return None
                machine.call("resume", offers.index(answer))
            texts = [event for event in machine.events() if event and event[0] == codes.TEXT]
            return texts, bytes(machine["S", "queue"])
        finally:
            machine.set("R", logging=logging, events=0)


def _offers(machine):
    count = machine["Q", "count"][0]
    return list(zip(machine["Q", "site"][:count], machine["Q", "value"][:count], strict=True))


def _public(machine):
    """How the game has gone, but for the cards' faces."""
    names = ("pc", "asker", "luck", "moves", "pile", "above", "holder", "moved_at", "shown", "out")
    fields = [("G", "status"), ("G", "values"), *(("S", name) for name in names)]
    return [bytes(machine[field]) for field in fields]


def watch(program, playable, seeds, **how):
    machine, checks = thinking(playable), Counter()
    for seed in seeds:
        checks += Watcher(program, playable, machine, seed).play(**how)
    return checks
