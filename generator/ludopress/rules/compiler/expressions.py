"""Takes a value of flat code; returns it in the runtime's Python.

A set becomes a function with a loop. Whatever in it does not depend on the loop is worked out
before the call, and functions that come out alike are written once.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ludopress.rules import values as v
from ludopress.rules.compiler import code as c
from ludopress.rules.compiler.layout import Layout
from ludopress.rules.runtime.codes import MISSING
from ludopress.rules.tree import Node, children
from ludopress.rules.values import CARD, NUMBER, PLAYER, Select, Value, column_of

Names = Mapping[Node, str]
"""The source of each variable, and of each value that has been worked out already."""
Lines = list[str]

_BITS = 62
_SIGNS = {"is": "==", "at least": ">=", "at most": "<=", "more than": ">", "less than": "<"}


def indented(lines: Lines, depth: int = 1) -> Lines:
    return ["    " * depth + line for line in lines]


class Expressions:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._material = layout, layout.material
        self.tables: dict[tuple[int, ...], str] = {}
        self.functions: dict[str, str] = {}
        """The name of each, by the rest of its source."""

    def of(self, node: Value, names: Names) -> str:
        if node in names:
            return names[node]
        write: Callable[[Any, Names], str] = getattr(self, f"_{type(node).__name__.lower()}")
        return write(node, names)

    def _all(self, names: Names, *nodes: Value) -> str:
        return ", ".join(self.of(node, names) for node in nodes)

    def _table(self, table: tuple[int, ...], index: str) -> str:
        return f"T.{self.tables.setdefault(table, f't{len(self.tables)}')}[{index}]"

    def _const(self, node: v.Const, names: Names) -> str:
        return str(node.value)

    def _call(self, node: c.Call, names: Names) -> str:
        if node.name == "present":
            absent = MISSING if node.arguments[0].sort == NUMBER else 0
            return f"({self.of(node.arguments[0], names)} != {absent})"
        return f"{node.name}({self._all(names, *node.arguments)})"

    def _lookup(self, node: c.Lookup, names: Names) -> str:
        return self._table(node.table, self.of(node.index, names))

    def _slot(self, node: v.Stored, of: str) -> str:
        step = len(self._layout.marks) if node.of and node.of.sort == CARD else 1
        return f"{self._layout.slots[node.name]} + {of} * {step}"

    def _stored(self, node: v.Stored, names: Names) -> str:
        return f"G.values[{self._slot(node, self.of(node.of, names) if node.of else '0')}]"

    def _address(self, node: c.Address, names: Names) -> str:
        stored, first = node.stored, self._layout.slots[node.stored.name]
        if not stored.of:
            return str(first)
        step = len(self._layout.marks) if stored.of.sort == CARD else 1
        return f"slot_of({first}, {self.of(stored.of, names)}, {step})"

    def _column(self, node: v.Column, names: Names) -> str:
        cells = [cell or 0 for cell in self._material.columns[node.name].cells]
        cells[0] = MISSING if node.sort == NUMBER else 0
        return self._table(tuple(cells), f"S.face[{self.of(node.of, names)}]")

    def _iskind(self, node: v.IsKind, names: Names) -> str:
        face = f"S.face[{self.of(node.card, names)}]"
        if len(node.faces) == 1:
            return f"({face} == {min(node.faces)})"
        flags = tuple(int(n in node.faces) for n in range(len(self._material.faces) + 1))
        return f"({self._table(flags, face)} != 0)"

    def _holder(self, node: v.Holder, names: Names) -> str:
        return f"S.holder[{self.of(node.card, names)}]"

    def _seat(self, node: v.Seat, names: Names) -> str:
        return f"{node.which}_player({self.of(node.of, names) if node.of else ''})"

    def _side(self, node: v.Side, names: Names) -> str:
        of, to = self.of(node.of, names), self.of(node.to, names)
        if node.which == "other":
            return f"({of} != {to})"
        player = f"S.holder[{of}]" if node.of.sort == CARD else of
        test = {"your": "same", "rival": "are_rivals", "team": "are_allies"}[node.which]
        return f"{test}({player}, {to})"

    def _before(self, node: v.Before, names: Names) -> str:
        return f"sits_before({self._all(names, node.one, node.other)})"

    def _isout(self, node: v.IsOut, names: Names) -> str:
        return f"is_out({self.of(node.player, names)})"

    def _span(self, pile: Value, names: Names) -> tuple[str, int]:
        """The first of the piles, which is 0 if they are missing, and how many there are."""
        if not isinstance(pile, v.Pile) or pile in names:
            return self.of(pile, names), 1
        kind, first = self._material.piles[pile.name], self._layout.first_pile[pile.name]
        several = kind.several or 1
        if kind.each and not pile.owner:
            return str(first), self._material.copies_of(kind)
        start = str(first)
        if pile.owner:
            start = f"slot_of({first - several}, {self.of(pile.owner, names)}, {several})"
        if pile.index:
            return f"nth_pile({start}, {self.of(pile.index, names)}, {several})", 1
        return start, several

    def _pile(self, node: v.Pile, names: Names) -> str:
        return self._span(node, names)[0]

    def _size(self, piles: tuple[Value, ...], names: Names) -> str:
        spans = [self._span(pile, names) for pile in piles]
        sizes = [f"G.size[{first}]" if n == 1 else f"size_of({first}, {n})" for first, n in spans]
        return f"({' + '.join(sizes) or 0})"

    def _empty(self, node: v.Empty, names: Names) -> str:
        there = "".join(f" and {self._span(pile, names)[0]} != 0" for pile in node.piles)
        return f"({self._size(node.piles, names)} == 0{there})"

    def _within(self, node: v.Within, names: Names) -> str:
        card, spans = self.of(node.card, names), [self._span(pile, names) for pile in node.piles]
        return f"({' or '.join(f'lies_in({card}, {first}, {n})' for first, n in spans) or 0})"

    def _throw(self, node: v.Throw, names: Names) -> str:
        return f"throw_total({node.dice}, {node.sides})"

    def _scale(self, node: v.Scale, names: Names) -> str:
        return self._table(
            (0, *node.steps), f"within({self.of(node.by, names)}, {len(node.steps)})"
        )

    def _per(self, node: v.Per, names: Names) -> str:
        count = f"positive({self.of(node.count, names)})"
        return f"times({count} // {node.every}, {node.amount})"

    def _rank(self, word: Value, names: Names, column: str = "") -> str:
        order = self._material.columns[column or column_of(word.sort)].order
        ranks = {word: rank for rank, word in enumerate(order, 1)}
        table = tuple(ranks.get(word, MISSING) for word in range(len(self._material.words)))
        return self._table(table, self.of(word, names))

    def _word(self, sort: str, rank: str) -> str:
        order = self._material.columns[column_of(sort)].order
        return self._table((0, *order, 0), f"within({rank}, {len(order) + 1})")

    def _arithmetic(self, node: v.Arithmetic, names: Names) -> str:
        op, right = node.op.split()[0], self.of(node.right, names)
        if node.sort != NUMBER:
            return self._word(node.sort, f"{op}({self._rank(node.left, names)}, {right})")
        return f"{op}({self.of(node.left, names)}, {right})"

    def _cases(self, node: v.Cases, names: Names) -> str:
        cases = (f"{self.of(v, names)} if {self.of(test, names)} else " for v, test in node.cases)
        return f"({''.join(cases)}{self.of(node.otherwise, names)})"

    def _not(self, node: v.Not, names: Names) -> str:
        return f"(not {self.of(node.test, names)})"

    def _joined(self, node: v.Joined, names: Names) -> str:
        return f"({f' {node.op} '.join(self.of(test, names) for test in node.tests)})"

    def _compare(self, node: v.Compare, names: Names) -> str:
        a, b = node.left, node.right
        if node.relation != "is" and a.sort != NUMBER:
            left, right = self._rank(a, names), self._rank(b, names, column_of(a.sort))
        else:
            left, right = self.of(a, names), self.of(b, names)
        if node.relation != "is":
            return f"{node.relation.replace(' ', '_')}({left}, {right})"
        if isinstance(b, v.Const):
            return f"({left} == {right})"
        return f"{'equal' if a.sort == NUMBER else 'same'}({left}, {right})"

    def _function(self, node: Node, names: Names, body: Callable[[dict[Node, str]], Lines]) -> str:
        given = list(dict.fromkeys(self._invariants(node, set(), top=True)))
        inner: dict[Node, str] = {value: f"a{n}" for n, value in enumerate(given)}
        parameters = ", ".join(f"{name}: int" for name in inner.values())
        source = "\n".join([f"({parameters}) -> int:", *indented(body(inner))])
        name = self.functions.setdefault(source, f"f{len(self.functions)}")
        return f"{name}({self._all(names, *given)})"

    def _invariants(self, node: Node, bound: set[v.Var], *, top: bool = False) -> Iterator[Value]:
        """The largest parts that mean the same throughout the node."""
        whole = isinstance(node, Value) and not (top or isinstance(node, v.Const))
        joined = isinstance(node, v.Pile) and self._material.is_joined(node)
        if whole and not joined and not c.free_in(node) & bound:
            assert isinstance(node, Value)
            yield node
            return
        bound = bound | {var} if (var := c.bound_by(node)) else bound
        parts = list(children(node))
        if isinstance(node, c.Scan):
            parts = [node.among, *node.call.arguments]
        elif isinstance(node, c.Address):
            parts = list(children(node.stored))
        for part in parts:
            yield from self._invariants(part, bound)

    def _let(self, node: c.Let, names: Names) -> str:
        def body(inner: dict[Node, str]) -> Lines:
            value = self.of(node.value, inner)
            return [f"it = {value}", f"return {self.of(node.body, inner | {node.var: 'it'})}"]

        return self._function(node, names, body)

    def _total(self, node: c.Total, names: Names) -> str:
        def body(inner: dict[Node, str]) -> Lines:
            lines = [f"total += counted({self.of(value, inner)})" for value in node.values]
            return ["total = 0", *lines, "return total"]

        return self._function(node, names, body)

    def over(
        self,
        node: Node,
        among: Select,
        names: Names,
        each: Callable[[Names], Lines],
        *,
        start: str = "0",
        result: str = "found",
        from_top: bool = False,
    ) -> str:
        """A call that goes through the set. ``each`` may set ``found``, and may return."""

        def body(inner: dict[Node, str]) -> Lines:
            within = inner | {among.var: "it"}
            lines = each(within)
            if among.filters:
                lines = [f"if {self.of(v.Joined('and', among.filters), within)}:", *indented(lines)]
            if any(part not in inner for part in _loops(node, inner)[1:]):
                lines = ["if S.work > MOST_WORK:", "    break", *lines]
            lines = [f"found = {start}", *self._loop(among, inner, lines, from_top)]
            if not isinstance(source := among.source, v.Groups):
                return [*lines, f"return {result}"]
            # The groups are of a list, which must be closed on each way out.
            cards = self.scan(c.Scan(source.cards, c.call("push", source.cards.var)), inner)
            lines = [line.replace("return", "close_list(first); return") for line in lines]
            return [
                *("first = open_list()", cards, "groups = group_count(first)", *lines),
                *(f"found = {result}", "close_list(first)", "return found"),
            ]

        return self._function(node, names, body)

    def _loop(self, among: Select, names: Names, body: Lines, from_top: bool) -> Lines:
        source, inside = among.source, indented(body)
        match source:
            case v.Cards():
                end, onward = ("top", "below") if from_top else ("bottom", "above")
                scan = ["S.work += G.size[pile] + 2", f"it = S.{end}[pile]", "while it:", *inside]
                scan.append(f"    it = S.{onward}[it]")
                lines = []
                for pile in source.piles[:: -1 if from_top else 1]:
                    first, count = self._span(pile, names)
                    loop = [f"first = {first}", f"for pile in range(first, past(first, {count})):"]
                    if from_top:
                        loop[1] = f"for n in range(first, past(first, {count})):"
                        loop.append(f"    pile = 2 * first + {count - 1} - n")
                    lines += [f"pile = {first}", *scan] if count == 1 else loop + indented(scan)
                return lines
            case v.Piles():
                first, count = self._span(source.pile, names)
                loop = [f"first = {first}", f"for it in range(first, past(first, {count})):"]
                return [*loop, "    if T.owner[it] <= S.players:", *indented(inside)]
            case v.Players():
                first = self.of(source.first, names) if source.first else "1"
                loop = [f"it = max({first}, 1)", "S.work += 8", "for _ in range(S.players):"]
                return [*loop, "    if not is_out(it):", *indented(inside), "    it = left_of(it)"]
            case c.Listed():
                loop = [f"S.work += {len(source.values)}", f"for n in range({len(source.values)}):"]
                return [*loop, f"    it = {self._table(source.values, 'n')}", *inside]
            case v.Numbers():
                low, high = self.of(source.low, names), self.of(source.high, names)
                return [f"for it in range({low}, numbers_end({low}, {high})):", *inside]
            case v.Members():
                group = self.of(source.group, names)
                loop = [
                    f"left = members({group})",
                    "while left:",
                    f"    it = member({group}, left)",
                ]
                return [*loop, "    left &= left - 1", *inside]
            case v.Groups():
                size = f"popcount(n) == {self.of(source.size, names)}" if source.size else "n"
                loop = ["for n in range(1, groups):", f"    if {size}:"]
                return [*loop, "        it = group_of(first, n)", *indented(inside)]
        assert isinstance(source, v.Just)
        return [f"it = {self.of(source.value, names)}", "for _ in range(it != 0):", *inside]

    def scan(self, node: c.Scan, names: Names) -> str:
        return self.over(node, node.among, names, lambda inner: [self.of(node.call, inner)])

    def _one(self, node: v.One, names: Names) -> str:
        source = node.among.source
        if isinstance(source, v.Cards) and len(source.piles) == 1 and not node.among.filters:
            first, count = self._span(source.piles[0], names)
            if count == 1:
                return f"S.{'top' if node.how == 'top' else 'bottom'}[{first}]"
        none, from_top = str(MISSING if node.sort == NUMBER else 0), node.how == "top"
        return self.over(
            node, node.among, names, lambda _: ["return it"], start=none, from_top=from_top
        )

    def _count(self, node: v.Count, names: Names) -> str:
        if isinstance(node.among.source, v.Cards) and not node.among.filters:
            return self._size(node.among.source.piles, names)
        return self.over(node, node.among, names, lambda _: ["found += 1"])

    def _has(self, node: v.Has, names: Names) -> str:
        whole = isinstance(node.among.source, v.Cards) and not node.among.filters
        some: dict[object, str] = {("at least", v.number(1)): "!=", ("is", v.number(0)): "=="}
        if not whole and (sign := some.get((node.relation, node.amount))):
            return f"({self.over(node, node.among, names, lambda _: ['return 1'])} {sign} 0)"
        count, amount = self._count(v.Count(node.among), names), self.of(node.amount, names)
        return f"({count} {_SIGNS[node.relation]} counted({amount}))"

    def _aggregate(self, node: v.Aggregate, names: Names) -> str:
        how, is_word = node.how, bool(column_of(node.value.sort))

        def value(inner: Names) -> str:
            if is_word:
                return self._rank(node.value, inner)
            read = self.of(node.value, inner)
            return f"or_missing({read})" if node.value.sort in (PLAYER, CARD) else read

        def over(line: str, **how: str) -> str:
            each = lambda inner: [line.format(value(inner))]  # noqa: E731
            return self.over(node, node.among, names, each, **how)  # type: ignore[arg-type]

        if how == "total":
            return over("found += counted({})", result="checked(found)")
        if how in ("highest", "lowest"):
            found = over(f"found = {how}(found, {{}})", start=str(MISSING))
            return self._word(node.sort, found) if is_word else found
        if is_word and len(self._material.columns[column_of(node.value.sort)].order) <= _BITS:
            result = "popcount(found)" if how == "different" else "longest_bits(found)"
            return over("found |= rank_bit({})", result=result)
        return over("push_new(found, {})", start="open_list()", result=f"close_{how}(found)")


def _loops(node: Node, known: Names) -> list[Node]:
    """The sets that must be gone through for each member: its own comes first."""
    if node in known:
        return []
    inner = [found for part in children(node) for found in _loops(part, known)]
    return [node, *inner] if isinstance(node, Select) or _is_own_call(node) else inner


def _is_own_call(node: Node) -> bool:
    return isinstance(node, c.Call) and node.name.startswith("lasting")
