"""Takes a body as YAML holds it, a phrase or a list; returns its statement, and reports faults."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ludopress.base.problems import (
    InputError,
    Place,
    Problem,
    Problems,
    did_you_mean,
    listed,
    quoted,
)
from ludopress.rules import steps as s
from ludopress.rules.english import singular
from ludopress.rules.reading import everyday  # noqa: F401 (their forms)
from ludopress.rules.reading.advice import VERBS
from ludopress.rules.reading.faults import Typo, Unknown
from ludopress.rules.reading.names import Vocabulary
from ludopress.rules.reading.parsing import MAX_LENGTH, Parser
from ludopress.rules.reading.phrases import EMPTY, inside
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.values import CARD, PLAYER, TEST, YOU, Const, Var
from ludopress.spec.nodes import Node

_MOST_FAULTS = 50
_MOST_PHRASES = 5000
_MOST_WORK, _MOST_WASTED = 3_000_000, 150_000
"""The parser's, in all; and on phrases that it could not read, after which those faults must do."""
_STRUCTURES = (
    *("if", "otherwise", "choose", "first possible", "you may", "repeat", "repeat until"),
    *("for each", "each player", "take turns", "together"),
)
_KEYS = (
    *("players", "counters", "shared", "marks", "piles", "terms", "actions", "setup", "turn"),
    *("play", "always", "win", "teams", "rounds", "equal turns"),
)
_SOME_CARD, _SOMEONE = Var(CARD, -101), Var(PLAYER, -102)
"""What pronouns mean after a fault."""


class Reader:
    def __init__(self, vocabulary: Vocabulary, problems: Problems, *, partial: bool) -> None:
        self.vocabulary, self.problems, self._partial = vocabulary, problems, partial
        self.phrases: list[str] = []
        self.broken: set[str] = set()
        """Names whose own faults have been reported. A phrase that uses one is not blamed."""
        self._unknown: dict[str, list[Problem]] = defaultdict(list)
        self._work = self._wasted = 0

    def finish(self) -> None:
        """A name that the game lacks is reported once, with the other lines that have it."""
        for first, *others in self._unknown.values():
            places = [*dict.fromkeys(str(p.place) for p in others if p.place != first.place)]
            more = [f"{len(places) - 3} more"] * (len(places) > 3)
            also = f" (also at {listed([*places[:3], *more])})" if places else ""
            self.problems.add([replace(first, message=first.message + also)])

    def origin(self, words: str, place: Place | None, within: str) -> Origin:
        self.phrases.append(words)
        if len(self.phrases) > _MOST_PHRASES:
            message = f"the rules and cards have over {_MOST_PHRASES:,} phrases, which is the limit"
            raise InputError(message, "make the game smaller", place=place)
        known = place if place and place.file else None
        return Origin(words.strip(), within, known, len(self.phrases) * 4 * MAX_LENGTH)

    def phrase_origin(self, node: Node, within: str) -> Origin | None:
        if isinstance(node.value, str) and node.value.strip():
            return self.origin(node.value, node.place, within)
        hint = "write it on one line, with no colon"
        self.problems.error(f"{within} must be one phrase", hint, place=node.place)
        return None

    def mentions(self, phrase: str, name: str) -> bool:
        """In the singular or the plural."""
        return _stems(name) in _stems(phrase)

    def attempt(self, rule: str, origin: Origin, scope: Scope) -> Any:
        try:
            return self._parse(rule, origin, scope)
        except InputError:
            return None

    def read(self, rule: str, origin: Origin, scope: Scope) -> Any:
        """None if it is at fault, or rests on a line that is."""
        many = len(self.problems) >= _MOST_FAULTS or self._wasted > _MOST_WASTED
        if many and (self.problems.failed or self._unknown):
            self.problems.warn("the rest of the rules were not read", "mend these faults first")
            return None
        try:
            found = self._parse(rule, origin, scope)
            if not (scope.guessed and {_SOME_CARD, _SOMEONE} & {*found_in(found, Var)}):
                return found
        except InputError as error:
            guesses = {"that"} if scope.guessed else set()
            if not any(self.mentions(origin.words, name) for name in self.broken | guesses):
                self._report(error, rule, origin, scope)
        self.broken |= set(re.findall(r"(?i)\bas ([^\W\d]+)", origin.words))
        return None

    def _report(self, error: InputError, rule: str, origin: Origin, scope: Scope) -> None:
        card = "" if origin.within.startswith("rules.") else f"{origin.within}: "
        if (
            rule == "phrase"
            and _begins_structure(origin.words)
            and self.attempt("key", origin, scope)
        ):
            hint = (
                "add a comma and a step" if card else "end it with a colon, and put steps under it"
            )
            error = InputError(f"{quoted(origin.words)} has no steps to do", hint)
        found = [
            p if p.place else replace(p, message=card + p.message, place=origin.place)
            for p in error.problems
        ]
        if self._partial and not isinstance(error, Typo):
            del found[0]  # its names may be under a key that was lost
        elif isinstance(error, Unknown):
            unknown = found.pop(0)
            if error.word not in self.broken:
                self._unknown[singular(error.word)].append(unknown)
        self.problems.add(found)

    def _parse(self, rule: str, origin: Origin, scope: Scope) -> Any:
        if len(origin.words) > MAX_LENGTH:
            hint = "name its parts as actions or terms"
            raise InputError(f"a phrase is over {MAX_LENGTH:,} characters long", hint)
        if self._work > _MOST_WORK:
            self._wasted = self._work
            raise InputError("the rules and cards are too long to read", "write shorter phrases")
        parser = Parser(origin, self.vocabulary)
        try:
            return parser.whole(rule, scope)
        except InputError:
            self._wasted += parser.work
            raise
        finally:
            self._work += parser.work

    def body(self, node: Node, scope: Scope, within: str) -> s.Statement:
        return self._body(node, scope, within)[0]

    def _body(self, node: Node, scope: Scope, within: str) -> tuple[s.Statement, Scope]:
        if not node.value:
            hint = "indent its steps further than this line; or write: nothing"
            self.problems.error("this line has no steps", hint, place=node.place)
            return EMPTY, _lenient(scope)
        if isinstance(node.value, str):
            phrase = self.read("phrase", self.origin(node.value, node.place, within), scope)
            return (phrase, scope.after(phrase)) if phrase else (EMPTY, _lenient(scope))
        lines: list[s.Statement] = []
        for key, item in _lines(node):
            if key is not None and self._is_step(key, item, scope, within):
                key, item = None, Node(f"{key}: {item.value}", item.place)
            if key is None:
                line, scope = self._body(item, scope, within)
                lines.append(line)
            elif re.match(r"(?i)\s*(otherwise|else)\b", key):
                self._otherwise(lines, key, item, scope, within)
            else:
                lines.append(self._structure("key", key, item, scope, within))
        return s.Block(tuple(lines), lines=True), scope

    def _is_step(self, key: str, node: Node, scope: Scope, within: str) -> bool:
        """As in `pay 2 coins: draw 1 card`, which YAML has cut at the colon."""
        if not isinstance(node.value, str) or key_of(key) in _KEYS:
            return False
        if key_of(key).partition(" ")[0] in (
            "if",
            "otherwise",
            "repeat",
            "for",
            "each",
            "together",
        ):
            return False
        origin = Origin(key, within)
        return not self.attempt("key", origin, scope) and bool(self.attempt("step", origin, scope))

    def _structure(self, rule: str, key: str, node: Node, scope: Scope, within: str) -> s.Statement:
        origin, found = self.origin(key, node.place, within), None
        if key_of(key) in _KEYS:
            hint = "remove its dash, and indent it as far as the other keys of `rules`"
            self.problems.error(f"{quoted(key)} lies among the steps", hint, place=node.place)
            return EMPTY
        if rule == "key" and not _begins_structure(key) and not self.attempt(rule, origin, scope):
            hint = "join steps with commas; to name a group of steps, put it under `actions`"
            hint = did_you_mean(" ".join(key.split()[:2]), _STRUCTURES, otherwise=hint)
            message = f"{quoted(key)} cannot have a colon after it"
            if usage := VERBS.get(key_of(key)):
                self.problems.error(message, f"write it like: {usage}", place=node.place)
                return EMPTY
            self.problems.error(message, hint, place=node.place)
        else:
            found = self.read(rule, origin, scope)
        if found is None:
            self.broken |= set(re.findall(r"(?i)\bas ([^\W\d]+)", key))
            if node.value:
                self._body(node, _lenient(scope if scope.you else scope.acted_by(YOU)), within)
            return s.If(origin, Const(TEST, 1), EMPTY)
        if isinstance(found, s.Choice) and found.options:  # you may
            return replace(found, options=(self.body(node, scope, within), *found.options[1:]))
        if isinstance(found, s.Choice):
            return replace(found, options=self._options(node, scope, within, found))
        body = self.body(node, inside(found, scope), within)
        made: s.Statement = replace(found, **{"then" if isinstance(found, s.If) else "body": body})
        return made

    def _options(
        self, node: Node, scope: Scope, within: str, choice: s.Choice
    ) -> tuple[s.Statement, ...]:
        items = node.value if isinstance(node.value, list) and node.value else [node]
        options: list[s.Statement] = []
        for option in (self.body(item, scope, within) for item in items):
            alike = isinstance(option, s.Choice) and option.chooser == choice.chooser
            options += option.options if alike and isinstance(option, s.Choice) else [option]
        return tuple(options)

    def _otherwise(
        self, lines: list[s.Statement], key: str, node: Node, scope: Scope, within: str
    ) -> None:
        key = re.sub(r"(?i)^\s*else", "otherwise", key)
        if key_of(key) == "otherwise":
            branch = self.body(node, scope, within)
        else:
            branch = self._structure("else key", key, node, scope, within)
        if lines and lines[-1] is EMPTY:
            return  # it may be an `if` that is at fault
        if not lines or not (joined := _with_otherwise(lines[-1], branch)):
            hint = "put it straight after a line like `if …:`, at the same depth"
            self.problems.error("this `otherwise` has no `if`", hint, place=node.place)
        else:
            lines[-1] = joined


def _lines(node: Node) -> list[tuple[str | None, Node]]:
    """Each line's key, if it is a structure, and its body."""
    lines: list[tuple[str | None, Node]] = []
    for item in node.value if isinstance(node.value, list) else [node]:
        lines += item.fields().items() or [(None, item)]
    return lines


def _with_otherwise(line: s.Statement, branch: s.Statement) -> s.Statement | None:
    if isinstance(line, s.Sentence) and len(line.steps) == 1:
        line = line.steps[0]
    if not isinstance(line, s.If):
        return None
    if line.otherwise is None:
        return replace(line, otherwise=branch)
    deeper = _with_otherwise(line.otherwise, branch) if isinstance(line.otherwise, s.If) else None
    return deeper and replace(line, otherwise=deeper)


@lru_cache(maxsize=512)
def _stems(words: str) -> str:
    return f" {' '.join(map(singular, spelling(words[: MAX_LENGTH + 1])))} "


def _begins_structure(words: str) -> bool:
    first = {name.split()[0] for name in _STRUCTURES} | {"every", "the", "a", "its", "others"}
    return key_of(words).split(" ")[0] in first | {"unless", "while", "until", "everyone"}


def _lenient(scope: Scope) -> Scope:
    """After a fault, the pronouns may mean what the faulty words would have picked."""
    return replace(scope, it=scope.it or _SOME_CARD, they=scope.they or _SOMEONE, guessed=True)
