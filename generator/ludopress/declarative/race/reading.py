"""Takes a spec's rules, and the dice, spinners and decks that they use; returns the race.

Only what the rules can come to is read, so a deck that is merely printed may say anything.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from ludopress.base.problems import InputError, Key, Place, Problem, Problems, listed, quoted
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.faults import under
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.spec import Piece
from ludopress.declarative.race.effects import ORDINARY_DICE, Vocabulary, steps_of
from ludopress.declarative.race.model import LUCK, Course, Effect, Goal, Race, Result, Step, Verb
from ludopress.declarative.race.wording import colour_for, icon_for, sentence
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.spec.cardlists import Role
from ludopress.spec.cardlists.roles import find_column

MAX_WORK = 20_000
"""The most steps that an effect may lead to, over every face and card that it can turn up."""
MAX_CHAIN = 20
"""The most dice, spinners and decks that may lead one to the next."""
_MOST_FAULTS = 20
_GROUPS = {"spin": "spinners", "draw": "decks"}
_NOTHING: Effect = ((Step(verb="nothing"),),)
_ADDED: tuple[tuple[Role, Role, Callable[[Effect], str]], ...] = (
    ("icon", "image", icon_for),
    ("colour", "type", colour_for),
)
"""What a card gets from its effect, unless its deck has a column for either role."""


def vocabulary(spec: OwnSpec, decks: Sequence[Deck], home: int) -> Vocabulary:
    def is_number(face: Piece) -> bool:
        return bool(re.fullmatch("[0-9]+", face.effect or face.name or "0"))

    return Vocabulary(
        home=home,
        dice=spec.dice,
        odd_dice=[name for name, die in spec.dice.items() if not all(map(is_number, die.faces))],
        spinners=spec.spinners,
        decks=[deck.name for deck in decks] or spec.decks,
        counters=[*(spec.rules.counters if spec.rules else spec.tokens)],
        specials=spec.board.special if spec.board else (),
    )


def _source_of(step: Step) -> tuple[str, str]:
    return _GROUPS.get(step.verb, "dice"), step.names[0]


class RaceReader:
    def __init__(
        self, spec: OwnSpec, decks: Sequence[Deck], words: Vocabulary, problems: Problems
    ) -> None:
        self._spec, self._words, self._problems = spec, words, problems
        self._decks = {deck.name: deck for deck in decks}
        self._found: dict[str, dict[str, tuple[Result, ...]]] = {
            group: {} for group in ("dice", "spinners", "decks")
        }
        self._work: dict[tuple[str, str], int] = {}
        self._chains: dict[tuple[str, str], int] = {}
        self._open: list[tuple[str, str]] = []

    def read(self, rules: RulesSpec, course: Course) -> Race:
        spec, goal = self._spec, Goal(kind="home")
        usual = [*(f"roll {name}" for name in spec.dice), *(f"spin {n}" for n in spec.spinners)]
        turn = self._effect(str(rules.turn) or [*usual, "roll d6"][0], key=("rules", "turn"))
        for special in course.specials:
            with under(self._problems, "board", "special", special.name):
                self._follow(special.effect)
        with under(self._problems, "rules", "win"):
            goal = self._words.goal(rules.win)
        return Race(turn=turn, goal=goal, **self._found)

    def worded(self, deck: Deck) -> Deck:
        """A deck that the rules draw from, with each effect as the sentence to print."""
        column = find_column("effect", deck.columns)
        if deck.name not in self._found["decks"] or not column or self._problems.failed:
            return deck
        index = deck.columns.index(column)
        effects = [
            self._words.effect(row[index]) if copies else _NOTHING
            for row, copies in zip(deck.rows, deck.copies, strict=True)
        ]
        columns, roles = deck.columns, deck.roles | {column: "text"}
        rows = [
            (*row[:index], sentence(effect), *row[index + 1 :])
            for row, effect in zip(deck.rows, effects, strict=True)
        ]
        for other in columns:
            if other != column and roles[other] == "text":
                roles[other] = "line" if "flavour" in roles.values() else "flavour"
        for role, rival, pick in _ADDED:
            if not {role, rival} & set(roles.values()) and f"_{role}" not in columns:
                columns, roles = (*columns, f"_{role}"), roles | {f"_{role}": role}
                rows = [(*row, pick(effect)) for row, effect in zip(rows, effects, strict=True)]
        return deck.model_copy(update={"columns": columns, "roles": roles, "rows": tuple(rows)})

    def _effect(self, written: str, *, key: Key = (), place: Place | None = None) -> Effect:
        if len(self._problems) < _MOST_FAULTS or not self._problems.failed:
            try:
                self._follow(effect := self._words.effect(written))
                return effect
            except InputError as error:
                self._problems.add(
                    Problem(p.message, p.hint, place, key=key) for p in error.problems
                )
        return _NOTHING

    def _follow(self, effect: Effect) -> None:
        """Read all that the effect can turn up."""
        for step in steps_of([effect]):
            for name in step.names if step.verb in LUCK else ():
                self._source(step.verb, name)
        if self._work_of([effect]) > MAX_WORK:
            hint = "draw, spin and roll less often within one effect"
            raise InputError(f"this effect can lead to over {MAX_WORK:,} others", hint)

    def _work_of(self, effects: Iterable[Effect]) -> int:
        return sum(self._work[_source_of(s)] if s.verb in LUCK else 1 for s in steps_of(effects))

    def _source(self, verb: Verb, name: str) -> None:
        group = _GROUPS.get(verb, "dice")
        if (group, name) in self._open:
            ring = [quoted(other) for _, other in self._open[self._open.index((group, name)) :]]
            way = f" by way of {listed(ring[1:])}" if ring[1:] else ""
            message = f"{ring[0]} leads back to itself{way}, which could go on for ever"
            raise InputError(message, "write `play again` instead")
        if len(self._open) + self._chains.get((group, name), 1) > MAX_CHAIN:
            message = f"over {MAX_CHAIN} dice, spinners and decks lead one to the next"
            raise InputError(message, "shorten the chain")
        if name not in self._found[group]:
            self._open.append((group, name))
            results = self._cards(name) if group == "decks" else self._faces(group, name)
            self._open.pop()
            self._found[group][name] = results
            effects = {result.effect for result in results}
            self._work[group, name] = self._work_of(effects)
            onward = (self._chains[_source_of(s)] for s in steps_of(effects) if s.verb in LUCK)
            self._chains[group, name] = 1 + max(onward, default=0)

    def _faces(self, group: str, name: str) -> tuple[Result, ...]:
        if group == "spinners":
            key, faces = "sectors", self._spec.spinners[name].sectors
        elif name in self._spec.dice:
            key, faces = "faces", self._spec.dice[name].faces
        else:
            key, faces = "", tuple(Piece(name=str(n + 1)) for n in range(ORDINARY_DICE[name]))
        return tuple(
            Result(
                name=face.name or face.effect or "blank",
                effect=self._effect(face.effect or face.name, key=(group, name, key, number)),
                copies=face.count,
                obscure=bool(face.effect and (face.name or face.picture)),
            )
            for number, face in enumerate(faces)
            if face.count
        )

    def _cards(self, name: str) -> tuple[Result, ...]:
        if (deck := self._decks.get(name)) is None:
            return ()  # it could not be read, which has been reported
        column = find_column("effect", deck.columns)
        if not (column and any(deck.copies)):
            message = f"the rules draw from {quoted(name)}, but no card of it has an effect"
            hint = "give it a column headed effect, with cells like: forward 3"
            self._problems.error(message, hint, key=("decks", name))
            return ()
        title = next((c for c in deck.columns if deck.roles[c] == "name"), column)
        results, seen = [], Counter[str]()
        for row, copies, place in zip(deck.rows, deck.copies, deck.places, strict=True):
            if copies:
                cells = dict(zip(deck.columns, row, strict=True))
                seen[called := cells[title] or cells[column]] += 1
                called += f" ({seen[called]})" * (seen[called] > 1)
                effect = self._effect(cells[column], place=place)
                results.append(Result(name=called, effect=effect, copies=copies))
        return tuple(results)
