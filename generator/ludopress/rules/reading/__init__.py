"""Takes the `rules` of a spec, and the cards; returns the typed program, with every fault in it.

`declarations` finds the names. `parsing` reads each phrase by the forms in `values`, `sets`,
`tests`, `steps` and `phrases`. `structures` reads the lists that hold the phrases.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from ludopress.base.problems import Problems, did_you_mean, listed, quoted
from ludopress.rules import board as b
from ludopress.rules import steps as s
from ludopress.rules import values as v
from ludopress.rules.english import participle
from ludopress.rules.program import (
    Action,
    Goal,
    Material,
    Phrases,
    Program,
    TermDefinition,
    Text,
    takes_card,
)
from ludopress.rules.reading.boards import with_board
from ludopress.rules.reading.checks import NO_WINNER, check_whole
from ludopress.rules.reading.declarations import Declarations
from ludopress.rules.reading.phrases import EMPTY
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.sheets import LASTING, Sheet
from ludopress.rules.reading.structures import Reader
from ludopress.rules.reading.tokens import spelling
from ludopress.rules.tree import Origin, found_in
from ludopress.rules.values import IT, THE_GROUP, THIS, YOU
from ludopress.spec.nodes import Node

__all__ = ["Sheet", "read_program"]

DRAW = "draw"
_YOURS = Scope(you=YOU, owner=YOU)


def read_program(
    rules: Node,
    sheets: Sequence[Sheet],
    table: Material,
    problems: Problems,
    *,
    rounds: int | None = None,
    equal_turns: bool = False,
    partial: bool = False,
) -> Program | None:
    """``table`` gives the players, teams and board. ``partial`` rules have lost keys at fault.

    After an error, the program lacks the phrases at fault. It is None if its names are in doubt.
    """
    if table.board:
        rules, board = with_board(rules, sheets, table.board)
        table = replace(table, board=board)
    declared = Declarations(rules, sheets, table, problems, partial=partial)
    in_doubt = partial or problems.failed
    reader = Reader(declared.vocabulary, problems, partial=partial)
    reader.broken |= declared.refused
    _read_terms(rules, reader)
    refused, written = {*_cardless(rules, reader)}, rules.fields("actions")
    actions = {
        name: Action(name, EMPTY, Origin(name, ""))
        if name in refused
        else _action(name, node, reader)
        for name, node in written.items()
    }
    bodies = {
        key: reader.body(given, _YOURS if key == "turn" else Scope(), f"rules.{key}")
        for key in ("setup", "play", "turn", "always")
        if (given := rules.get(key)) and given.value
    }
    play = bodies.get("play", EMPTY)
    if "turn" in bodies:
        origin = reader.origin("turn", rules.nearest(("turn",)).place, "rules.turn")
        play = s.Turns(origin, YOU, bodies["turn"])
    program = Program(
        material=declared.vocabulary.material,
        terms={n: t for n in rules.fields("terms") if (t := declared.vocabulary.terms.get(n))},
        actions=actions,
        texts={key: _texts(key, declared, reader) for key in declared.texts},
        setup=bodies.get("setup", EMPTY),
        play=play,
        by_turns="turn" in bodies,
        always=bodies.get("always"),
        goal=_goal(rules, reader, equal_turns),
        rounds=rounds,
        equal_turns=equal_turns,
    )
    program = replace(program, spaces_act=_spaces_act(program))
    reader.finish()
    if not (in_doubt or problems.failed):
        check_whole(program, rules, declared.cells, problems)
    elif not (partial or rules.get("win") or any("win" in p.casefold() for p in reader.phrases)):
        problems.error(*NO_WINNER, place=rules.place)
    return None if in_doubt else program


def _spaces_act(program: Program) -> bool:
    """Unless the rules say for themselves when a space's effect is done."""
    board, effects = program.material.board, program.texts.get(b.EFFECT)
    if not (board and effects and any(face <= board.spaces for face in effects.cells)):
        return False
    rules = program.setup, program.play, *(action.body for action in program.actions.values())
    done = (do.card for do in found_in(rules, s.Do) if do.column == b.EFFECT)
    return not any(isinstance(card, b.Place) for card in done)


def _cardless(rules: Node, reader: Reader) -> Iterator[str]:
    """An action whose first step speaks of `it` was meant to take a card."""
    for name, node in rules.fields("actions").items():
        first = Origin(str((node.get(0) or node).value), name)
        if takes_card(name) or not {"it", "its"} & {*spelling(first.words)}:
            continue
        taking = replace(_YOURS, it=IT)
        if not reader.attempt("phrase", first, _YOURS) and reader.attempt("phrase", first, taking):
            verb = re.sub(r"(?i)\s+(an? |the )?(card|die)s?$", "", name)
            message = f"the action {quoted(name)} speaks of `it`, but takes no card"
            reader.problems.error(message, f"call it {quoted(verb + ' it')}", place=node.place)
            reader.broken.add(verb)
            yield name


def _action(name: str, node: Node, reader: Reader) -> Action:
    scope, within = replace(_YOURS, it=IT if takes_card(name) else None), f"rules.actions.{name}"
    return Action(name, reader.body(node, scope, within), reader.origin(name, node.place, within))


def _read_terms(rules: Node, reader: Reader) -> None:
    """A term can be read once those that it uses have been, so it is tried again after each."""
    known, nodes = reader.vocabulary.terms, rules.fields("terms")
    scope = replace(_YOURS, it=IT, group=THE_GROUP)
    waiting = {
        name: reader.phrase_origin(node, f"rules.terms.{name}") for name, node in nodes.items()
    }
    mentioned = {
        name: {other for other in waiting if origin and reader.mentions(origin.words, other)}
        for name, origin in waiting.items()
    }
    tried: dict[str, set[str]] = {}
    while due := [
        name
        for name in waiting
        if name not in known and tried.get(name) != mentioned[name] - {*known}
    ]:
        name = min(due, key=lambda name: len(mentioned[name] - {*known}))
        tried[name], origin = mentioned[name] - {*known}, waiting[name]
        if origin and (value := reader.attempt("definition", origin, scope)):
            known[name] = TermDefinition(name, _about(value), value, origin)
    failed = {name: origin for name, origin in waiting.items() if name not in known}
    uses = {name: mentioned[name] & {*failed} for name in failed}
    for name, origin in failed.items():
        reached = set(uses[name])
        for _ in failed:
            reached |= {further for other in reached for further in uses[other]}
        if origin and name in reached:
            way = listed(map(quoted, sorted(uses[name] - {name})))
            message = f"the term {quoted(name)} uses itself" + f", by way of {way}" * bool(way)
            if name == min(n for n in reached if name in uses[n] or n == name):  # once for a ring
                reader.problems.error(message, "define it from other things", place=origin.place)
        elif origin and not reached:
            reader.read("definition", origin, scope)
    reader.broken |= set(failed)


def _about(value: v.Value) -> Literal["it", "group", "you", ""]:
    """A set of players that only starts from you is not about you."""
    used, starts = found_in(value, v.Var), [source.first for source in found_in(value, v.Players)]
    if THE_GROUP in used or IT in used:
        return "group" if THE_GROUP in used else "it"
    return "you" if used.count(YOU) > starts.count(YOU) else ""


def _texts(key: str, declared: Declarations, reader: Reader) -> Phrases:
    cells, scope = declared.cells, replace(_YOURS, it=IT, this=THIS)
    heading, read, texts = cells.headings[key], dict[str, Text](), {}
    for face, cell in cells.cells[key].items():
        if cell not in read:
            card = cells.faces[face]
            origin = reader.origin(cell, card.place, f"{card.name}, {heading}")
            body = reader.read("lastings" if key == LASTING else "phrase", origin, scope)
            read[cell] = Text(origin, body or (() if key == LASTING else EMPTY))
        texts[face] = read[cell]
    if not (key.startswith("when ") and texts):
        return Phrases(heading, texts)
    board = declared.vocabulary.material.board
    events = {"drawn": DRAW} | ({"passed": b.PASS} if board and board.shape != "grid" else {})
    for action in filter(takes_card, reader.vocabulary.names.all("action")):
        verb, *rest = spelling(action)[:-1]
        events[" ".join((participle(verb), *rest))] = action
    words = spelling(heading)[1:]
    event = " ".join(word for word in words if word not in ("another", "card", "is", "this", "it"))
    if event not in events and not any(
        reader.mentions(phrase, f"do {owner} {key}")
        for phrase in reader.phrases
        for owner in ("its", "the")
    ):
        known = [f"When {'another is ' * ('another' in words)}{name}" for name in events]
        hint = "add an action that ends in `it`: `destroy it` sets off When destroyed"
        reader.problems.error(
            f"nothing sets off the column {quoted(heading)}",
            did_you_mean(heading, known, otherwise=hint),
            place=next(iter(texts.values())).origin.place,
        )
    return Phrases(heading, texts, events.get(event, ""), "another" in words)


def _goal(rules: Node, reader: Reader, equal_turns: bool) -> Goal:
    node = rules.get("win")
    origin = reader.phrase_origin(node, "rules.win") if node and node.value else None
    if not origin or not (goals := reader.read("goals", origin, replace(_YOURS, about=YOU))):
        return Goal(origin or Origin("", "rules.win"))
    measures = tuple(goal for goal in goals if isinstance(goal, v.Best))
    first_to = goals[0] if isinstance(goals[0], tuple) else None
    if first_to and equal_turns and not measures:  # several may get there in the last round
        measures = (v.Best(True, first_to[1]),)
    return Goal(origin, goals[0] == "last left", first_to, measures)
