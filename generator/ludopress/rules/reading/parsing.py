"""Takes a phrase and a rule of the grammar; returns its one reading, or says what is wrong.

The grammar is a table of forms, each a pattern and a function that builds a node from its parts:

    word   a|b   verb~ (or its third person)   (kept|as|text)   [optional parts]   <rule>

``<rule:lens>`` is read in a scope that the lens makes from the parts so far. Every reading is
found, so that a phrase with two can be refused. The `everyday` forms are tried only on a phrase
that the others cannot read, so that adding one never changes what a phrase means.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ludopress.base.problems import InputError, quoted
from ludopress.rules.english import third_person
from ludopress.rules.reading.faults import Objection, Stumble, explain
from ludopress.rules.reading.names import Vocabulary
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.tokens import tokens
from ludopress.rules.steps import Act, Deed
from ludopress.rules.tree import Node, Origin, found_in, walk
from ludopress.rules.values import Sort, Value, Var

MAX_LENGTH = 1000
_MOST_WORK = 60_000
_MEANINGS = {
    "Stored": "a counter or a mark",
    "Column": "a column",
    "Term": "a term",
    "IsKind": "a kind of card",
}
_NOTHING = set[str](), set[str]()

Reading = tuple[Any, int]
"""A node, and the word after its last."""
F = TypeVar("F", bound=Callable[..., Any])


class _Part(NamedTuple):
    words: frozenset[str] = frozenset()
    kept: bool = False
    rule: str = ""
    lens: str = ""
    optional: tuple[_Part, ...] = ()

    @property
    def yields(self) -> int:
        return sum(part.yields for part in self.optional) + (self.kept or bool(self.rule))


_Table = dict[str, list[tuple[tuple[_Part, ...], Callable[..., Any]]]]
_FORMS: _Table = defaultdict(list)
_EVERYDAY: _Table = defaultdict(list)
_ON_BOARD: _Table = defaultdict(list)
_TERMINALS: dict[str, Callable[[Parser, int, Scope], Iterable[Reading]]] = {}
_LENSES: dict[str, Callable[[Scope, Scope, tuple[Any, ...]], Scope | None]] = {}
_WORDS: set[str] = set()
_BOARD_WORDS: set[str] = set()


def _parts(pattern: str, known: set[str]) -> tuple[_Part, ...]:
    found = []
    for item in re.findall(r"\[[^]]*\]|<\w[^>]*>|\S+", pattern):
        if item[0] == "[":
            found.append(_Part(optional=_parts(item[1:-1], known)))
        elif item[0] == "<" and item[-1] == ">":
            rule, _, lens = item[1:-1].partition(":")
            found.append(_Part(rule=rule, lens=lens))
        else:
            words = set(item.strip("()~").split("|"))
            words |= set(map(third_person, words)) if "~" in item else set()
            known.update(words)
            found.append(_Part(frozenset(words), kept=item[0] == "("))
    return tuple(found)


def form(rule: str, *patterns: str) -> Callable[[F], F]:
    """The function gets a `Context` and the parts. It returns None where they do not suit it."""
    return partial(_add_forms, _FORMS, rule, patterns)


def everyday(rule: str, *patterns: str) -> Callable[[F], F]:
    """Another way to say what a `form` says. It gives way to one that reads the same words."""
    return partial(_add_forms, _EVERYDAY, rule, patterns)


def on_board(rule: str, *patterns: str) -> Callable[[F], F]:
    """An `everyday` form that only a game with a board has. To any other, its words are unknown."""
    return partial(_add_forms, _ON_BOARD, rule, patterns)


def _add_forms(table: _Table, rule: str, patterns: Iterable[str], build: F) -> F:
    known = _BOARD_WORDS if table is _ON_BOARD else _WORDS
    table[rule] += ((_parts(pattern, known), build) for pattern in patterns)
    return build


def terminal(rule: str) -> Callable[[F], F]:
    """A rule that looks words up, in place of a pattern."""
    return partial(_register, _TERMINALS, rule)


def lens(name: str) -> Callable[[F], F]:
    """It gets the scope so far, the form's own, and the parts. None rules the reading out."""
    return partial(_register, _LENSES, name)


def _register(table: dict[str, Any], name: str, function: F) -> F:
    table[name] = function
    return function


@dataclass(frozen=True)
class Context:
    parser: Parser
    scope: Scope
    start: int
    end: int

    @property
    def vocabulary(self) -> Vocabulary:
        return self.parser.vocabulary

    @property
    def origin(self) -> Origin:
        whole = self.parser.origin
        return replace(whole, words=self.words, serial=whole.serial + self.start)

    @property
    def words(self) -> str:
        return self.parser.text(self.start, self.end)

    def var(self, sort: Sort, other: int = 0) -> Var:
        """The same words give the same variable, however they are reached; or their ``other``."""
        return Var(sort, self.parser.origin.serial + self.start + other * 2 * MAX_LENGTH)


class Parser:
    def __init__(self, origin: Origin, vocabulary: Vocabulary) -> None:
        self.origin, self.vocabulary = origin, vocabulary
        self._tokens = tokens(origin.words)
        while self._tokens and self._tokens[-1].word == ".":
            self._tokens.pop()
        self.words = [token.word for token in self._tokens]
        self._known: dict[tuple[str, int, Scope], list[Reading]] = {}
        self._everyday = False
        self._stumble = Stumble()
        self.work = 0

    def text(self, start: int, end: int) -> str:
        end = min(end, len(self._tokens))
        if start >= end:
            return ""
        return self.origin.words[self._tokens[start].start : self._tokens[end - 1].end]

    def whole(self, rule: str, scope: Scope) -> Any:
        try:
            found = self.read(rule, 0, scope)
        except RecursionError:
            raise _tangled() from None
        whole = [node for node, end in found if end == len(self.words)]
        if not (whole or self._everyday):
            self._everyday, self._known = True, {}
            return self.whole(rule, scope)
        if len(whole) == 1:
            return whole[0]
        if whole:
            raise self._two_readings(whole[0], whole[1])
        for _, end in found:
            self._stumble.miss(end)
        self._stumble.whole = any(end == self._stumble.at for _, end in found)
        known = _WORDS | _BOARD_WORDS if self.vocabulary.material.board else _WORDS
        raise explain(self._stumble, rule, self.words, self.text, self.vocabulary, known)

    def expected(self, rule: str, scope: Scope) -> tuple[set[str], set[str]]:
        """The words, and the categories of name, that could follow the last word."""
        self.read(rule, 0, scope)
        stumble = self._stumble
        return (stumble.words, stumble.categories) if stumble.at == len(self.words) else _NOTHING

    def _two_readings(self, *readings: Any) -> InputError:
        """Each is shown with brackets round the fewest words that only it takes together."""
        parts = [set(walk(reading)) for reading in readings]
        spans = [
            {
                (at, end): node
                for (_, at, _), found in self._known.items()
                for node, end in found
                if isinstance(node, Node) and node in own
            }
            for own in parts
        ]
        shown = []
        for own, other, others in zip(spans, spans[::-1], parts[::-1], strict=True):
            grouped = [span for span in own if span not in other]
            meant = [span for span in own if own[span] not in others]
            start, end = min(grouped or meant or [(0, 0)], key=lambda span: span[1] - span[0])
            what = "" if grouped or not meant else f", as {_meaning(own[start, end])}"
            before, after = self.text(max(0, start - 4), start), self.text(end, end + 6)
            words = f"{before} [{self.text(start, end)}] {after}".strip()
            cut = "… " * (start > 4) + words + " …" * (end + 6 < len(self.words))
            shown.append(quoted(cut, 240) + what)
        hint = "name one part as a term, put it in another order, or rename one of the two"
        return InputError(f"this can be read in two ways: {shown[0]}; or {shown[1]}", hint)

    def read(self, rule: str, at: int, scope: Scope) -> list[Reading]:
        key = rule, at, scope
        if key not in self._known:
            found = _TERMINALS[rule](self, at, scope) if rule in _TERMINALS else self._forms(*key)
            self._known[key] = self._distinct(found, at)
        return self._known[key]

    def _distinct(self, found: Iterable[Reading], at: int) -> list[Reading]:
        """Two of a sort are enough to show that the words are ambiguous."""
        alike: dict[tuple[int, object], list[Any]] = defaultdict(list)
        for node, end in found:
            others = alike[end, getattr(node, "sort", None)]
            if len(others) < (2 if isinstance(node, Node) else 6) and node not in others:
                others.append(node)
        return [(node, end) for (end, _), nodes in alike.items() for node in nodes]

    def _forms(self, rule: str, at: int, scope: Scope) -> Iterator[Reading]:
        found = list(self._built(_FORMS, rule, at, scope))
        yield from found
        if self._everyday:
            taken = {end for _, end in found}
            yield from self._built(_EVERYDAY, rule, at, scope, taken)
            if self.vocabulary.material.board:
                yield from self._built(_ON_BOARD, rule, at, scope, taken)

    def _built(
        self, table: _Table, rule: str, at: int, scope: Scope, taken: Container[int] = ()
    ) -> Iterator[Reading]:
        inner = replace(scope, about=None) if scope.about else scope
        for parts, build in table[rule]:
            for values, end in self._match(parts, at, inner, scope, ()):
                self._spend(1 + (end - at) // 32)
                if end in taken:
                    continue
                try:
                    if (node := build(Context(self, scope, at, end), *values)) is not None:
                        yield node, end
                except Objection as objection:
                    self.object(at, end, objection)

    def _match(
        self, parts: tuple[_Part, ...], at: int, scope: Scope, own: Scope, values: tuple[Any, ...]
    ) -> Iterator[tuple[tuple[Any, ...], int]]:
        while parts and parts[0].words:
            if at >= len(self.words) or self.words[at] not in parts[0].words:
                self._stumble.miss(at, parts[0].words)
                return
            values += (self.words[at],) * parts[0].kept
            parts, at = parts[1:], at + 1
        if not parts:
            yield values, at
            return
        part, rest = parts[0], parts[1:]
        if part.optional:
            yield from self._match(part.optional + rest, at, scope, own, values)
            yield from self._match(rest, at, scope, own, values + (None,) * part.yields)
        elif inner := _LENSES[part.lens](scope, own, values) if part.lens else scope:
            self._spend(1)
            for node, end in self.read(part.rule, at, inner):
                later = scope.after(node) if rest else scope
                yield from self._match(rest, end, later, own, (*values, node))

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > _MOST_WORK:
            raise _tangled()

    def named(self, category: str, at: int) -> list[tuple[str, int]]:
        found = list(self.vocabulary.names.find(category, self.words, at))
        if not found:
            self.want(at, category)
        return found

    def want(self, at: int, category: str) -> None:
        self._stumble.miss(at, category=category)

    def object(self, start: int, end: int, objection: Objection) -> None:
        self._stumble.object(end, objection)


def _meaning(node: Node) -> str:
    part = next(iter(found_in(node, Deed)), node)
    if isinstance(part, Deed):
        return "your action" if isinstance(part, Act) else "a built-in step"
    other = f"a {part.sort.rpartition(':')[2]}" if isinstance(part, Value) else "a set"
    return _MEANINGS.get(type(part).__name__, other)


def _tangled() -> InputError:
    return InputError("this phrase is too tangled to read", "name a part of it as a term")
