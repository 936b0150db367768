"""Takes a program; says what its rules read, and how large its numbers are likely to grow.

Only the rules are consulted, and never a bot, so no playtest can change an edition.
"""

from collections.abc import Iterator

from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.board import LAPS
from ludopress.rules.english import spellings
from ludopress.rules.program import Program
from ludopress.rules.tree import Node, found_in, walk

_UNKNOWN = 20
"""For a number that is worked out from itself."""
_HANDFUL = 8
"""The cards that are taken to be counted or added up at once."""


def nodes_of(program: Program) -> Iterator[Node]:
    """Of its rules, terms, actions and cards."""
    return walk(program.parts)


def columns_read(program: Program) -> set[str]:
    """The keys of the columns of numbers and words that players must be able to see."""
    material, found = program.material, set[str]()
    for node in nodes_of(program):
        if isinstance(node, v.Column):
            found.add(node.name)
        elif isinstance(node, v.IsKind | v.Words | s.Lasting):
            found.add(node.column)
    held = " ".join(word for pile in material.piles.values() for word in pile.held).casefold()
    decks = {face.deck.casefold() for face in material.faces.values()}
    for key, facts in material.columns.items():
        words = {material.words[word].casefold() for word in facts.order} - decks
        if any(f" {form} " in f" {held} " for word in words for form in spellings(word)):
            found.add(key)
    return found & material.columns.keys()


class Reach:
    def __init__(self, program: Program) -> None:
        self._program, self._nodes = program, list(nodes_of(program))
        self._known: dict[str, int] = {}
        self._terms: dict[str, int] = {}
        self._chosen = {
            n.var: n.source
            for n in self._nodes
            if isinstance(n, v.Select) and isinstance(n.source, v.Numbers)
        }

    def changes(self, name: str) -> list[tuple[str, v.Value]]:
        """Each verb that changes it, with the amount or the new value."""
        board, found = self._program.material.board, list[tuple[str, v.Value]]()
        if name == LAPS and board and board.counts_laps:
            found.append(("gain", v.number(1)))
        for node in self._nodes:
            if isinstance(node, s.Change | s.Steal | s.Set) and node.target.name == name:
                verb = node.verb if isinstance(node, s.Change) else type(node).__name__.lower()
                found.append((verb, node.value if isinstance(node, s.Set) else node.amount))
        return found

    def may_be_negative(self, name: str, trail: tuple[str, ...] = ()) -> bool:
        if name in trail:
            return False
        return self._program.material.stores[name].start.value < 0 or any(
            verb == "subtract"
            or (verb in ("gain", "add", "set") and self._negative(amount, (*trail, name)))
            for verb, amount in self.changes(name)
        )

    def _negative(self, value: v.Value, trail: tuple[str, ...]) -> bool:
        match value:
            case v.Const(value=number) | v.Per(amount=number):
                return number < 0
            case v.Column(name=name) if facts := self._program.material.columns.get(name):
                return any((cell or 0) < 0 for cell in facts.cells)
            case v.Stored(name=name):
                return self.may_be_negative(name, trail)
            case v.Term(name=name) if name not in trail:
                return self._negative(self._program.terms[name].value, (*trail, name))
            case v.Scale(steps=steps):
                return min(steps) < 0
            case v.Arithmetic(op="minus"):
                return True
        return any(self._negative(part, trail) for part in _parts(value))

    def most(self, name: str) -> int:
        """An estimate that errs upwards."""
        if name not in self._known:
            self._known[name] = _UNKNOWN
            store, changes = self._program.material.stores[name], self.changes(name)
            base = max([abs(store.start.value), *(self._size(x) for w, x in changes if w == "set")])
            steps = (x for verb, x in changes if verb not in ("set", "pay", "lose"))
            step = max(map(self._size, steps), default=0)
            grown = base + self._growth(name, step)
            self._known[name] = max(grown, self._target(name) + step if step else 0)
        return self._known[name]

    def _growth(self, name: str, step: int) -> int:
        """What gains of this size add up to before any is spent. It rises by leaps, so that
        tuning a card seldom changes the other parts."""
        bodies = tuple(text.body for text in self._program.different_texts)
        on_cards = any(change.target.name == name for change in found_in(bodies, s.Change))
        if self._program.material.stores[name].kind == "mark":
            return 0 if not step else 9 if step <= 9 else 2 * step
        if step <= 1 and not on_cards:
            return 9 * step
        return 25 if step <= 8 else 49 if step <= 30 else 3 * step

    def _target(self, name: str) -> int:
        """The greatest number that it is tested against."""
        pairs = [(n.left, n.right) for n in self._nodes if isinstance(n, v.Compare)]
        if goal := self._program.goal.first_to:
            pairs.append((goal[1], v.number(goal[0])))
        limits = (
            right.value
            for left, right in pairs
            if isinstance(left, v.Stored) and left.name == name and isinstance(right, v.Const)
        )
        return max(limits, default=0)

    def _size(self, value: v.Value) -> int:
        match value:
            case v.Const(value=number):
                return abs(number)
            case v.Column(name=name) if facts := self._program.material.columns.get(name):
                return max(abs(cell or 0) for cell in facts.cells)
            case v.Stored(name=name):
                return self.most(name)
            case v.Term(name=name):
                if name not in self._terms:
                    self._terms[name] = self._size(self._program.terms[name].value)
                return self._terms[name]
            case v.Var() if numbers := self._chosen.get(value):
                return self._size(numbers.high)
            case v.Pick(among=v.Select(source=v.Numbers(high=high))):
                return self._size(high)
            case v.Throw(dice=dice, sides=sides):
                return dice * sides
            case v.Scale(steps=steps):
                return max(map(abs, steps))
            case v.Per(amount=amount, every=every, count=count):
                return abs(amount) * max(1, self._size(count) // max(every, 1))
            case v.Aggregate(how="total", value=each):
                return _HANDFUL // 2 * self._size(each)
            case v.Arithmetic(op="plus", left=left, right=right):
                return self._size(left) + self._size(right)
            case v.Arithmetic(op="times", left=left, right=right):
                return min(self._size(left) * self._size(right), 1_000_000)
        return max(map(self._size, _parts(value)), default=_HANDFUL)


def _parts(value: v.Value) -> list[v.Value]:
    """The numbers that a number is made from."""
    match value:
        case v.Cases(cases=cases, otherwise=otherwise):
            return [*(result for result, _ in cases), otherwise]
        case v.Arithmetic(left=left, right=right):
            return [left, right]
        case v.Aggregate(how="total" | "highest" | "lowest", value=each):
            return [each]
    return []
