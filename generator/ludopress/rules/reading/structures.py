"""Takes a body as YAML holds it, a phrase or a list; returns its statement, and reports faults."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, quoted
from ludopress.rules import steps as s
from ludopress.rules.reading.names import Vocabulary
from ludopress.rules.reading.parsing import MAX_LENGTH, Parser
from ludopress.rules.reading.phrases import EMPTY, inside
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.tree import Origin
from ludopress.rules.values import CARD, IT, PLAYER, YOU, Var
from ludopress.spec.nodes import Node

_MOST_FAULTS = 50
_MOST_PHRASES = 5000
_STRUCTURES = (
    *("if", "otherwise", "choose", "first possible", "you may", "repeat", "repeat until"),
    *("for each", "each player", "take turns", "together"),
)


class Reader:
    def __init__(self, vocabulary: Vocabulary, problems: Problems) -> None:
        self.vocabulary, self.problems = vocabulary, problems
        self.phrases: list[str] = []
        self.broken: set[str] = set()
        """Names whose own faults have been reported. A phrase that uses one is not blamed."""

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
        return f" {key_of(name)} " in f" {key_of(phrase)} "

    def attempt(self, rule: str, origin: Origin, scope: Scope) -> Any:
        try:
            return self._parse(rule, origin, scope)
        except InputError:
            return None

    def read(self, rule: str, origin: Origin, scope: Scope) -> Any:
        """None if it is at fault."""
        if self.problems.failed and len(self.problems) >= _MOST_FAULTS:
            return None
        try:
            return self._parse(rule, origin, scope)
        except InputError as error:
            if not any(self.mentions(origin.words, name) for name in self.broken):
                card = "" if origin.within.startswith("rules.") else f"{origin.within}: "
                found = (replace(p, message=card + p.message) for p in error.problems)
                self.problems.add(found, origin.place)
            self.broken |= set(re.findall(r"(?i)\bas ([^\W\d]+)", origin.words))
            return None

    def _parse(self, rule: str, origin: Origin, scope: Scope) -> Any:
        if len(origin.words) > MAX_LENGTH:
            hint = "name its parts as actions or terms"
            raise InputError(f"a phrase is over {MAX_LENGTH:,} characters long", hint)
        return Parser(origin, self.vocabulary).whole(rule, scope)

    def body(self, node: Node, scope: Scope, within: str) -> s.Statement:
        return self._body(node, scope, within)[0]

    def _body(self, node: Node, scope: Scope, within: str) -> tuple[s.Statement, Scope]:
        if not node.value:
            hint = "give it a step, or write: nothing"
            self.problems.error("nothing follows this colon", hint, place=node.place)
            return EMPTY, scope
        if isinstance(node.value, str):
            phrase = self.read("phrase", self.origin(node.value, node.place, within), scope)
            return (phrase, scope.after(phrase)) if phrase else (EMPTY, _lenient(scope))
        lines: list[s.Statement] = []
        for key, item in _lines(node):
            if key is None:
                line, scope = self._body(item, scope, within)
                lines.append(line)
            elif re.match(r"(?i)\s*(otherwise|else)\b", key):
                self._otherwise(lines, key, item, scope, within)
            else:
                lines.append(self._structure("key", key, item, scope, within))
        return s.Block(tuple(lines), lines=True), scope

    def _structure(self, rule: str, key: str, node: Node, scope: Scope, within: str) -> s.Statement:
        origin = self.origin(key, node.place, within)
        if rule == "key" and not self.attempt(rule, origin, scope) and _is_unknown(key):
            hint = "a colon begins a structure, such as `if …:`; within a phrase, use a comma"
            hint = did_you_mean(" ".join(key.split()[:2]), _STRUCTURES, otherwise=hint)
            self.problems.error(f"{quoted(key)} is not a structure", hint, place=node.place)
            found = None
        else:
            found = self.read(rule, origin, scope)
        if found is None:
            self._body(node, _lenient(scope if scope.you else scope.acted_by(YOU)), within)
            return s.If(origin, YOU, EMPTY)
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


def _is_unknown(key: str) -> bool:
    first = {name.split()[0] for name in _STRUCTURES} | {"every", "the", "a", "its", "others"}
    return key_of(key).split(" ")[0] not in first


def _lenient(scope: Scope) -> Scope:
    """After a fault, the pronouns may mean what the faulty words would have picked."""
    return replace(scope, it=scope.it or Var(CARD, IT.id), they=scope.they or Var(PLAYER, YOU.id))
