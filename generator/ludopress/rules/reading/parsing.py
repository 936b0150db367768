"""Takes a phrase and a rule of the grammar; returns its one reading, or says what is wrong.

The grammar is a table of forms, each a pattern and a function that builds a node from its parts:

    word   a|b   verb~ (or its third person)   (kept|as|text)   [optional parts]   <rule>

``<rule:lens>`` is read in a scope that the lens makes from the parts so far. Every reading is
found, so that a phrase with two can be refused.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ludopress.base.problems import InputError, did_you_mean, listed, quoted
from ludopress.rules.english import third_person
from ludopress.rules.reading.names import Vocabulary
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.tokens import tokens
from ludopress.rules.tree import Node, Origin, walk
from ludopress.rules.values import Sort, Value, Var

MAX_LENGTH = 1000
_MOST_WORK = 40_000
_CALLED = {"shared": "shared value", "text": "column of card text", "kind": "kind of card"}

Reading = tuple[Any, int]
"""A node, and the word after its last."""
F = TypeVar("F", bound=Callable[..., Any])


class Objection(Exception):
    """The words fit a form, but make no sense in it."""

    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


class _Part(NamedTuple):
    words: frozenset[str] = frozenset()
    kept: bool = False
    rule: str = ""
    lens: str = ""
    optional: tuple[_Part, ...] = ()

    @property
    def yields(self) -> int:
        return sum(part.yields for part in self.optional) + (self.kept or bool(self.rule))


_FORMS: dict[str, list[tuple[tuple[_Part, ...], Callable[..., Any]]]] = defaultdict(list)
_TERMINALS: dict[str, Callable[[Parser, int, Scope], Iterable[Reading]]] = {}
_LENSES: dict[str, Callable[[Scope, Scope, tuple[Any, ...]], Scope | None]] = {}
_KNOWN: set[str] = set()


def _parts(pattern: str) -> tuple[_Part, ...]:
    found = []
    for item in re.findall(r"\[[^]]*\]|<[^>]*>|\S+", pattern):
        if item[0] == "[":
            found.append(_Part(optional=_parts(item[1:-1])))
        elif item[0] == "<":
            rule, _, lens = item[1:-1].partition(":")
            found.append(_Part(rule=rule, lens=lens))
        else:
            words = set(item.strip("()~").split("|"))
            words |= set(map(third_person, words)) if "~" in item else set()
            _KNOWN.update(words)
            found.append(_Part(frozenset(words), kept=item[0] == "("))
    return tuple(found)


def form(rule: str, *patterns: str) -> Callable[[F], F]:
    """The function gets a `Context` and the parts. It returns None where they do not suit it."""

    def register(build: F) -> F:
        _FORMS[rule] += ((_parts(pattern), build) for pattern in patterns)
        return build

    return register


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

    def var(self, sort: Sort) -> Var:
        """The same words give the same variable, however they are reached."""
        return Var(sort, self.parser.origin.serial + self.start)


class Parser:
    def __init__(self, origin: Origin, vocabulary: Vocabulary) -> None:
        self.origin, self.vocabulary = origin, vocabulary
        self._tokens = tokens(origin.words)
        while self._tokens and self._tokens[-1].word == ".":
            self._tokens.pop()
        self.words = [token.word for token in self._tokens]
        self._known: dict[tuple[str, int, Scope], list[Reading]] = {}
        self._furthest = 0
        self._wanted: set[str] = set()
        self._categories: set[str] = set()
        self._objection: tuple[int, int, Objection] | None = None

    def text(self, start: int, end: int) -> str:
        if start >= end:
            return ""
        return self.origin.words[self._tokens[start].start : self._tokens[end - 1].end]

    def whole(self, rule: str, scope: Scope) -> Any:
        try:
            found = self.read(rule, 0, scope)
        except RecursionError:
            raise _tangled() from None
        whole = [node for node, end in found if end == len(self.words)]
        if len(whole) == 1:
            return whole[0]
        if whole:
            raise self._two_readings(whole[0], whole[1])
        for _, end in found:
            self._miss(end)
        raise self._failure()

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
            rest = self.text(end, len(self.words))
            words = f"{self.text(0, start)} [{self.text(start, end)}] {rest}"
            shown.append(quoted(words, 200) + what)
        hint = "name one part as a term, put it in another order, or rename one of the two"
        return InputError(f"this can be read in two ways: {shown[0]}; or {shown[1]}", hint)

    def read(self, rule: str, at: int, scope: Scope) -> list[Reading]:
        key = rule, at, scope
        if key not in self._known:
            if len(self._known) > _MOST_WORK:
                raise _tangled()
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
        inner = replace(scope, about=None) if scope.about else scope
        for parts, build in _FORMS[rule]:
            for values, end in self._match(parts, at, inner, scope, ()):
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
                self._miss(at, parts[0].words)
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
            for node, end in self.read(part.rule, at, inner):
                later = scope.after(node) if rest else scope
                yield from self._match(rest, end, later, own, (*values, node))

    def named(self, category: str, at: int) -> list[tuple[str, int]]:
        found = list(self.vocabulary.names.find(category, self.words, at))
        if not found:
            self.want(at, category)
        return found

    def want(self, at: int, category: str) -> None:
        self._miss(at)
        if at == self._furthest:
            self._categories.add(category)

    def _miss(self, at: int, wanted: Iterable[str] = ()) -> None:
        if at > self._furthest:
            self._furthest, self._wanted, self._categories = at, set(), set()
        if at == self._furthest:
            self._wanted.update(wanted)

    def object(self, start: int, end: int, objection: Objection) -> None:
        """The one that reaches furthest is kept; of those, the first."""
        if self._objection is None or end > self._objection[1]:
            self._objection = start, end, objection

    def _failure(self) -> InputError:
        at, names = self._furthest, self.vocabulary.names
        word = self.words[at] if at < len(self.words) else ""
        known = word in _KNOWN or bool(names.category_of(word))
        if self._objection and self._objection[1] + (known or not word) > at:
            return InputError(self._objection[2].message, self._objection[2].hint)
        offered = [name for c in sorted(self._categories) for name in names.all(c)]
        offered += sorted(w for w in self._wanted if w[0].isalpha() and w[:-1] not in self._wanted)
        before = self.text(max(0, at - 4), at)
        if not word:
            return InputError(f"the phrase stops short after {quoted(before)}", self._expected())
        written = self.text(at, at + 1)
        hint = ""
        for end in range(min(at + 3, len(self.words)), at, -1):
            # A name of several words is compared with as many.
            alike = [name for name in offered if len(name.split()) == end - at]
            hint = hint or did_you_mean(self.text(at, end), alike, otherwise=" ").strip()
        hint = hint if hint and not known else self._expected()
        if not known and word[0].isalpha():
            return InputError(f"the rules do not know the word {quoted(written)}", hint)
        category = names.category_of(word) if word not in _KNOWN else ""
        what = f"the {_CALLED.get(category, category)} " * bool(category) + quoted(written)
        where = f"follow {quoted(before)}" if before else "begin this phrase"
        return InputError(f"{what} cannot {where}", hint)

    def _expected(self) -> str:
        if self._furthest == 0 and "action" in self._categories:
            verbs = ["gain", "lose", "pay", "move", "draw", "set", "choose"]
            own = self.vocabulary.names.all("action")[:6]
            return f"begin with a step, such as {listed([*own, *verbs], 'or')}"
        wanted = []
        for category in sorted(self._categories):
            some = self.vocabulary.names.all(category)
            if some or category == "number":
                such = f" ({', '.join(some[:4])}{', …' * (len(some) > 4)})" * bool(some)
                article = "an" if category[0] == "a" else "a"
                wanted.append(f"{article} {_CALLED.get(category, category)}{such}")
        words = sorted(w for w in self._wanted if w[:-1] not in self._wanted and w != "are")
        if len(words) <= 8 or not wanted:
            wanted += map(quoted, words[:14])
        return f"here it takes {listed(wanted, 'or')}" if wanted else "end the phrase before it"


def _meaning(node: Node) -> str:
    called = {"Stored": "a counter or a mark", "Act": "your action", "Select": "a set"}
    kind = type(getattr(node, "deed", node)).__name__
    return called.get(kind, f"a {kind.lower()}" if isinstance(node, Value) else "a built-in step")


def _tangled() -> InputError:
    return InputError("this phrase is too tangled to read", "name a part of it as a term")
