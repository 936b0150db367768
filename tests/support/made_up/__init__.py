"""Makes up valid games from a seed, with every form of the rules language. They make no sense."""

import csv
from dataclasses import dataclass
from random import Random

import yaml

from ludopress.base.problems import Place, Problems
from ludopress.rules.compiler.flattening import flatten
from ludopress.rules.playing.engine import Playable
from ludopress.rules.program import Material
from ludopress.rules.reading import Sheet, read_program
from ludopress.spec.nodes import Node
from tests.support.made_up.grammar import PRONOUNS, Grammar

_NAMES = ("Imp", "Ox", "Elk", "Hex", "Jinx", "Keep", "Tor", "Owl", "Yak")
_TRIGGERS = (
    *("When played", "When destroyed", "When another is destroyed", "When another is played"),
    *("When drawn", "When another is drawn", "When kept"),
)
_SIDES = {"Skull": 1, "Sword": 2, "Shield": 3}
_DESTROY = "if its holder is nobody, move it to market, otherwise move it to its holder's discards"
_EACH_TURN = (
    "draw 1 card, gain 1 coin, refresh",
    "play a card in hand or buy a card in market or destroy a card or keep the top card in market",
    "rest or trade or charge a card in field, add 1000 to trace",
    "do the effect of a random card in every field and market, do its bonus",
    "if pot is 77, do the perk of hand",
)
"""So that the made-up actions and card texts are run."""
_TERMS = {
    "cheap": "its cost is at most 1",
    "hurt": "its damage is more than 0 or its keeper is not nobody",
    "worth": "3 if it is a fort, its power plus 1 if its suit is Suns, otherwise its cost",
    "wealth": "coins plus the number of cards in field",
    "crowd": "the number of players",
    "busy": "there are at least 2 cards in market",
    "matched": "the number of different suit in the group is 1",
    "sum": "the total cost of the group",
}


@dataclass(eq=False)
class Phrase:
    rule: str
    scope: frozenset
    words: str
    plain: str = "nothing"
    """What it becomes if it is at fault again and again."""


class MadeUp:
    def __init__(self, seed):
        self._rng = rng = Random(seed)
        self.teams, self.has_dice = rng.choice([0, 0, 0, 2]), rng.random() < 0.4
        self.players = (
            (4, rng.choice([4, 6])) if self.teams else rng.choice([(1, 3), (2, 4), (2, 2)])
        )
        self._all = {"luck", "acts", *["teams"] * bool(self.teams), *["dice"] * self.has_dice}
        self._made = Grammar(rng).made
        self.repairs, whole = [], None
        while not whole:
            assert len(self.repairs) < 300, f"no game can be made up: {self.repairs[-1]}"
            self._limits = {}
            self.rules = self._rules()
            self._cards()
            whole = self._mended()
        self.program, self.code = whole
        self.playable = Playable(self.code, str(seed), 64)

    def _phrase(self, rule, scope, plain="nothing"):
        return Phrase(rule, frozenset(scope), self._made(rule, scope), plain)

    def _lines(self, scope, depth, most=3, *, afresh=False):
        """A structure is a pair of its key and its lines."""
        rng, lines, scope = self._rng, [], set(scope)
        for _ in range(rng.randint(1, most)):
            inner = set(scope)
            if not depth or rng.random() < 0.6:
                lines.append(self._phrase("phrase", inner if afresh else scope))
                continue
            key = self._phrase("structure", inner, "if pot is not 7")
            if key.words == "together":
                body = [self._phrase("own phrase", inner - PRONOUNS) for _ in range(2)]
            else:
                body = self._lines(
                    inner, depth - 1, afresh=key.words in ("choose", "first possible")
                )
            if key.words.startswith(("take turns", "repeat until")):
                body += [
                    self._fixed("add 1 to clock"),
                    self._fixed("if clock is more than 2, stop"),
                ]
            lines.append((key, body))
            if key.words.startswith("if") and not afresh and rng.random() < 0.5:
                lines.append(
                    (self._phrase("else", set(scope), "otherwise"), self._lines(scope, 0, 1))
                )
        return lines

    def _fixed(self, words):
        return Phrase("", frozenset(), words)

    def _rules(self):
        rng, anyone = self._rng, self._all
        you, card = anyone | {"you"}, anyone | {"you", "it"}

        def after(words, scope):
            return [
                self._fixed(words),
                *[self._phrase("own step", scope - {"acts"})] * rng.randint(0, 1),
            ]

        top = rng.choice(["", " but the top card"])
        rules = {
            "counters": {"points": 0, "coins": 3, "life": 5, "foe": "nobody"},
            "shared": {
                "pot": 1,
                "clock": 0,
                "peek": 0,
                "trace": 0,
                "lead": "nobody",
                "heir": "nobody",
            }
            | {"trump": rng.choice(["no suit", "Suns"]), "prize": "no card", "crest": "no card"},
            "marks": {"damage": 0, "keeper": "nobody"},
            "piles": {
                "deck": f"each, face down, holds beasts, refills from discards{top}",
                "hand": "each, private",
                "field": "each, in play",
                "discards": "each, face up",
                "stash": "each, face down",
                "lane": "each, 2 piles, face up",
                "supply": "face down, holds spells and forts"
                + rng.choice(["", ", refills from altar"]),
                "market": "face up" + rng.choice(["", "", ", refills from supply"]),
                "row": "3 piles, face up",
                "altar": "in play",
            }
            | ({"cup": "face up, holds bones", "pocket": "each, private"} if self.has_dice else {}),
            "terms": _TERMS,
            "actions": {
                "play it": after(
                    rng.choice(["move it to field, do its effect", "move it to field"]), card
                ),
                "buy it": after("pay coins equal to its cost, move it to discards", card),
                "destroy it": [self._fixed(_DESTROY)],
                "keep it": after("move it to field", card),
                "charge it": [self._phrase("demand", set(card)) for _ in range(rng.randint(1, 2))],
                "rest": self._lines(you - {"acts"}, 1, 2),
                "trade": [self._phrase("sentence", you - {"acts"})],
                "refresh": [self._fixed("move the top card in supply to market")],
            },
            "setup": [
                self._fixed("everyone draws 3 cards, everyone moves the top card in deck to field"),
                self._fixed("move the top 3 cards in supply to market"),
                self._fixed("for each row, move the top 2 cards in supply to that row"),
                self._fixed("move the top card in supply to altar"),
                *self._lines(anyone, 1, 1),
            ],
            "win": self._made("goal", anyone),
        }
        always = [self._phrase("keeping", set(anyone)) for _ in range(rng.choice([0, 0, 1, 3]))]
        always += [self._fixed("each player whose life is 0 drops out")] * ("last" in rules["win"])
        usual = [self._fixed(words) for words in _EACH_TURN]
        if rng.random() < 0.4:
            own = [self._phrase("own phrase", set(you)) for _ in range(3)]
            usual.append((self._fixed("together"), own))
        turn = [*usual, *self._lines(you, 2, 3), *self._lines(you, 1, 3)]
        if rng.random() < 0.6:
            self._limits = {"rounds": rng.randint(3, 6), "equal_turns": rng.random() < 0.4}
            rules["turn"] = turn
        else:
            each = self._fixed("each player"), turn
            rules["play"] = [
                (self._fixed("repeat 4 times"), [each, *self._lines(anyone | {"loop"}, 2)])
            ]
        return rules | ({"always": always} if always else {})

    def _cards(self):
        rng, scope = self._rng, self._all | {"you", "it", "this"}
        texts = ["Effect", "Bonus", "Perk", *rng.sample(_TRIGGERS, rng.choice([0, 1, 3]))]
        texts += ["Lasting"] * (rng.random() < 0.5)
        self.columns = ["Name", "Type", "Suit", "Rank", "Cost", "Power", *texts]
        self.copies = [1, *(rng.choice([1, 2, 3]) for _ in _NAMES[1:])]
        self.rows = []
        for n, name in enumerate(_NAMES):
            kind = ("Spell", "Beast", "Beast", "Spell", "Fort", "Beast", "Fort", "Spell", "Beast")[
                n
            ]
            self.copies[n] += 2 * (n > 0 and kind != "Beast")
            suit = ("Suns", "Moons", "Stars", "")[n if n < 3 else rng.randrange(4)]
            rank = ("Low", "Middle", "High")[n if n < 3 else rng.randrange(3)]
            power = rng.choice(["", "", "0", "1", "2"]) if n else "1"
            row = [name, kind, suit, rank, str(rng.randrange(4)), power]
            for column in texts:
                rule = {"Lasting": "lasting", "Perk": "own step"}.get(column, "sentence")
                rule = rng.choice([rule, "own step"]) if rule == "sentence" else rule
                filled = rng.random() < 0.25 or texts.index(column) == n
                row.append(self._phrase(rule, set(scope), "") if filled else "")
            self.rows.append(row)

    def _mended(self):
        """A phrase that is at fault, as one that reads a hidden card is, is made up again."""
        for attempt in range(5):
            places, problems = [], Problems()
            program = read_program(
                self._node(self.rules, places),
                self._sheets(places),
                Material(players=self.players, teams=self.teams),
                problems,
                **self._limits,
            )
            code = None
            with problems.catching():
                code = None if problems.failed else flatten(program, problems)
            if not problems.failed:
                return program, code
            for problem in (problem for problem in problems if problem.level == "error"):
                self.repairs.append(problem)
                phrases = places[problem.place.line] if problem.place else places[0]
                if not (phrases := [phrase for phrase in phrases if phrase.rule]):
                    return None
                for phrase in [p for p in phrases if p.words in str(problem)] or phrases:
                    scope = set(phrase.scope - PRONOUNS if attempt else phrase.scope)
                    plain = attempt > 1 or phrase.rule in ("structure", "else")
                    phrase.words = phrase.plain if plain else self._made(phrase.rule, scope)
        return None

    def _node(self, part, places, key=None):
        """Each line number leads to the phrases that were written there."""
        place = Place("game.yaml", len(places))
        places.append([found for found in (part, key) if isinstance(found, Phrase)])
        match part:
            case dict():
                return Node({k: self._node(item, places) for k, item in part.items()}, place)
            case list():
                return Node([self._node(item, places) for item in part], place)
            case (key, body):
                return Node({key.words: self._node(body, places, key)}, place)
        return Node(_words(part), place)

    def _sheets(self, places):
        rows = [[_words(cell) for cell in row] for row in self.rows]
        at = [Place("cards.csv", len(places) + n) for n in range(len(rows))]
        places += [[cell for cell in row if isinstance(cell, Phrase)] for row in self.rows]
        cards = Sheet("things", self.columns, rows, self.copies, {"Name": "name"}, at)
        sides = [[side] for side in _SIDES]
        dice = Sheet("bones", ["name"], sides, list(_SIDES.values()), {"name": "name"}, dice=3)
        return [cards, dice]

    def spec(self):
        rules = self._node(self.rules, []).plain() | self._limits
        rules |= {"players": "{}-{}".format(*self.players), "teams": self.teams, "practice": 64}
        faces = [side for side, count in _SIDES.items() for _ in range(count)]
        dice = {"dice": {"bones": {"count": 3, "faces": faces}}} if self.has_dice else {}
        return {
            "title": "Made Up",
            "decks": {"things": {"cards": "cards.csv"}},
            **dice,
            "rules": rules,
        }

    def write(self, folder):
        """As a designer's files. Returns the spec's path."""
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([*map(_words, row), n] for row, n in zip(self.rows, self.copies, strict=True))
            csv.writer(file).writerows([[*self.columns, "Qty"], *rows])
        text = yaml.safe_dump(self.spec(), sort_keys=False, width=10_000)
        (folder / "game.yaml").write_text(text, encoding="utf-8")
        return folder / "game.yaml"


def _words(part):
    return part.words if isinstance(part, Phrase) else str(part)
