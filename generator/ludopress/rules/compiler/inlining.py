"""Takes a value of the typed tree; returns it with terms inlined and its variables made fresh."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ludopress.base.problems import InputError, quoted
from ludopress.rules import board as b
from ludopress.rules import values as v
from ludopress.rules.compiler.code import PLACE, Let, Listed, Lookup, Total, call
from ludopress.rules.compiler.sight import Sight
from ludopress.rules.compiler.writer import Writer
from ludopress.rules.program import Material, Program
from ludopress.rules.steps import Lasting
from ludopress.rules.tree import Node, found_in, with_children
from ludopress.rules.values import CARD, IT, NUMBER, THE_GROUP, THIS, YOU, Select, Value, Var

Names = Mapping[Var, Value]
"""What each variable of the tree stands for here."""

MAX_SIZE, MAX_NESTING = 300_000, 16


class TooLarge(InputError):
    def __init__(self) -> None:
        super().__init__(
            "the rules are too large once their actions and terms are written out",
            f"nest them under {MAX_NESTING} deep, and use each less often within another",
        )


def all_of(*tests: Value) -> Value:
    return tests[0] if len(tests) == 1 else v.Joined("and", tests)


def exists(among: Select, *tests: Value) -> Value:
    return v.Has("at least", v.number(1), replace(among, filters=among.filters + tests))


def _nearest(node: b.Nearest) -> Value:
    among, ends = node.among, (node.origin, node.among.var)
    measure = call("distance" if node.way == "nearest" else "ahead", *ends)
    if node.way == "previous":
        measure = call("ahead", *ends[::-1])
    others = (*among.filters, v.Side("other", among.var, node.origin))
    return v.One("the", replace(among, filters=others, best=v.Best(False, measure)))


def named_spaces(material: Material) -> tuple[int, ...]:
    """For each word, the first space of that name."""
    spaces = range(material.board.spaces if material.board else 0, 0, -1)
    first = {material.columns["name"].cells[space]: space for space in spaces}
    return tuple(first.get(word, 0) for word in range(len(material.words)))


class Inliner:
    def __init__(self, program: Program, writer: Writer) -> None:
        self._program, self._writer = program, writer
        self._material = program.material
        self.sight = Sight(program.material)
        self.bests: list[tuple[Select, v.Best]] = []
        self._size = self._depth = 0
        self._lasting: dict[str, list[tuple[frozenset[int], Lasting]]] = {}
        self._in_lasting = False
        for column in program.texts.values():
            faces: dict[Any, set[int]] = {}
            for face, text in column.cells.items():
                for lasting in text.body if isinstance(text.body, tuple) else ():
                    faces.setdefault(lasting, set()).add(face)
            for lasting, having in faces.items():
                self._lasting.setdefault(lasting.column, []).append((frozenset(having), lasting))

    def grow(self) -> None:
        self._size += 1
        if self._size > MAX_SIZE:
            raise TooLarge

    def value(self, node: Any, names: Names) -> Any:
        self.grow()
        match node:
            case v.Var() if node not in names:
                raise InputError(
                    "this needs a player, and nobody acts here",
                    "say who, as in: everyone draws 5 cards; or put it under `each player`",
                )
            case v.Var():
                return names[node]
            case v.Players(first=v.Var() as first) if first not in names:
                return v.Players()  # with nobody acting, they come in the order of their seats
            case v.Pick():
                return names[node.among.var]
            case v.Term():
                return self._term(node, names)
            case v.Select():
                return self.select(node, names)
            case v.Aggregate():
                among = self.select(node.among, names)
                value = self.value(node.value, {**names, node.among.var: among.var})
                return v.Aggregate(node.how, value, among)
            case v.Has():
                amount, among = self.value((node.amount, node.among), names)
                test = v.Has(node.relation, amount, among)
                player = node.player and self.value(node.player, names)
                return (
                    all_of(v.Not(v.Compare("is", player, v.Const(v.PLAYER, 0))), test)
                    if player
                    else test
                )
            case v.Compare(relation="is"):
                return self._equality(node, names)
            case v.Column() if node.name in self._lasting:
                return self._changed(node, self.value(node.of, names))
            case b.Nearest():
                return self.value(_nearest(node), names)
        return self._plain(with_children(node, lambda part: self.value(part, names)))

    def _plain(self, node: Any) -> Any:
        """What speaks of a board, in the terms of flat code."""
        match node:
            case b.Place():
                return v.Stored(CARD, PLACE, node.player)
            case b.Space():
                return v.Const(CARD, node.number)
            case b.Named():
                return Lookup(CARD, named_spaces(self._material), node.word)
            case b.Distance():
                return call("distance", node.one, node.other)
            case b.Adjacent():
                return call("adjacent", node.one, node.other, sort=v.TEST)
            case b.Die():
                notes = self._writer.code.notes
                notes += [b.rolled(node)] * (b.rolled(node) not in notes)
                thrown = Lookup(NUMBER, node.faces, call("below", len(node.faces)))
                return call("noted_throw", notes.index(b.rolled(node)), thrown)
        return node

    def _equality(self, node: v.Compare, names: Names) -> Value:
        """Nothing is true of a missing card, not even that it has no suit. Two blanks differ."""
        left, right = node.left, node.right
        tests: list[Value] = [v.Compare("is", *self.value((left, right), names))]
        of = getattr(left, "of", getattr(left, "card", None))
        if of and right == v.Const(right.sort, 0) and right.sort != NUMBER:
            tests.append(call("present", self.value(of, names), sort=v.TEST))
        if (one := self._filled(left)) and (other := self._filled(right)):
            tests.append(self.value(v.Joined("or", (one, other)), names))
        return all_of(*tests)

    def _filled(self, value: Value) -> Value | None:
        """For a column of numbers that has blanks, the test that this cell is not one."""
        if not isinstance(value, v.Column) or value.sort != NUMBER or value.name in self._lasting:
            return None
        cells = self._material.columns[value.name].cells
        faces = frozenset(face for face, cell in enumerate(cells) if cell is not None)
        return v.IsKind(value.of, faces) if len(faces) < len(cells) - 1 else None

    def let(self, value: Value, body: Any) -> Value:
        """``body`` gets something cheap to read that stands for the value."""
        made: Value
        if isinstance(value, v.Var | v.Const):
            made = body(value)
        else:
            self.sight.sources[var := self._writer.var(value.sort)] = value
            made = Let(var, value, body(var))
        return made

    def _term(self, node: v.Term, names: Names) -> Value:
        term = self._program.terms[node.name]
        given = [(YOU, node.you), (THE_GROUP if term.about == "group" else IT, node.it)]
        used = set(found_in(term.value, Var))
        known = [
            (var, value) for var, value in given if value in names or not isinstance(value, Var)
        ]
        values = [(var, self.value(value, names)) for var, value in known if value and var in used]

        def inlined(bound: dict[Var, Value]) -> Value:
            if len(bound) == len(values):
                return self.value(term.value, bound)  # type: ignore[no-any-return]
            var, value = values[len(bound)]
            return self.let(value, lambda cheap: inlined(bound | {var: cheap}))

        if self._depth >= MAX_NESTING:
            raise TooLarge
        self._depth += 1
        try:
            return inlined({})
        finally:
            self._depth -= 1

    def select(self, among: Select, names: Names) -> Select:
        var, source = self._writer.var(among.var.sort), self.value(among.source, names)
        self.sight.sources[var] = source
        inner = {**names, among.var: var}
        # `a die in bag` reads no face, if the game has nothing but dice.
        every = v.IsKind(among.var, frozenset(self._material.faces))
        among = replace(among, filters=tuple(test for test in among.filters if test != every))
        filters = tuple(self.value(among.filters[:1], inner))
        if filters and (own := self._own_piles(source, filters[0])):
            source = self.sight.sources[var] = own
            filters = ()
        filters += self.value(among.filters[1:], inner)
        if isinstance(source, v.Words):
            facts = self._material.columns[source.column]
            if cards := source.cards:
                has = v.Compare("is", v.Column(facts.sort, source.column, cards.var), var)
                filters = (exists(cards, has), *filters)
            numbers = sorted({cell for cell in facts.cells if cell is not None})
            source = Listed(tuple(numbers) if facts.sort == NUMBER else facts.order)
        found = Select(source, var, filters)
        if among.best:
            best = self.value(among.best, inner)
            self.bests.append((found, best))
            peak = v.Aggregate("highest" if best.most else "lowest", best.value, found)
            found = Select(source, var, (*filters, v.Compare("is", best.value, peak)))
        return found

    def _own_piles(self, source: Node, test: Value) -> v.Cards | None:
        """`your creatures` are sought only in your piles, if every pile in play has a player."""
        if not (isinstance(source, v.Cards) and isinstance(test, v.Side) and test.which == "your"):
            return None
        piles = [pile for pile in source.piles if isinstance(pile, v.Pile) and not pile.owner]
        if not source.implied or not all(self._material.piles[p.name].each for p in piles):
            return None
        return v.Cards(tuple(replace(pile, owner=test.to) for pile in piles))

    def _changed(self, column: v.Column, card: Value) -> Value:
        if self._in_lasting:
            message = f"a lasting effect cannot read {quoted(column.name)}, which one changes"
            raise InputError(message, "read another column")
        name = f"lasting_{list(self._lasting).index(column.name)}"
        return self.let(
            card, lambda it: v.Arithmetic("plus", replace(column, of=it), call(name, it))
        )

    def define_lasting(self, column: str) -> None:
        """As a function of the card whose column is read."""
        card, bearer = self._writer.var(CARD), self._writer.var(CARD)
        names = {YOU: v.Holder(bearer), THIS: bearer, IT: bearer}
        in_play = [
            v.Pile(n) for n, pile in self._material.piles.items() if pile.facing == "in play"
        ]
        if not in_play:
            raise InputError("no pile is in play, so nothing lasts", "make a pile `in play`")
        amounts = []
        self._in_lasting = True
        try:
            for faces, lasting in self._lasting[column]:
                source = self.value(lasting.cards.source, names)
                member = (
                    v.Within(card, source.piles)
                    if isinstance(source, v.Cards)
                    else v.Compare("is", card, bearer)
                )
                tests = (*lasting.cards.filters, *[lasting.test] * bool(lasting.test))
                tests = self.value(tests, {**names, lasting.cards.var: card})
                applies = all_of(v.IsKind(bearer, faces), member, *tests)
                amount = self.value(lasting.amount, names)
                amounts.append(v.Cases(((amount, applies),), v.number(0)))
        finally:
            self._in_lasting = False
        total = Total(tuple(amounts))
        if secret := self.sight.secrets(total, None):
            message = f"a lasting effect reads cards in {quoted(secret[0].name)}, which are hidden"
            raise InputError(message, "it may count them, but not look at them")
        bearers = Select(v.Cards(tuple(in_play)), bearer)
        name = f"lasting_{list(self._lasting).index(column)}"
        self._writer.code.functions[name] = (card,), v.Aggregate("total", total, bearers)

    @property
    def lasting_columns(self) -> list[str]:
        return list(self._lasting)
