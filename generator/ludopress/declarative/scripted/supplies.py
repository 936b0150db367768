"""Takes a program; returns the tokens, tracks, markers and dice that it is played with."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle, pairwise
from typing import Any

from ludopress.declarative.parts.spec import Marked
from ludopress.declarative.scripted.model import LONGEST_TRACK, Supply
from ludopress.declarative.scripted.reach import Reach, nodes_of
from ludopress.declarative.scripted.signs import same_name
from ludopress.rules import values as v
from ludopress.rules.board import Dash
from ludopress.rules.program import Program, Store
from ludopress.rules.tree import found_in
from ludopress.rules.whereabouts import LOOSE, Whereabouts

_AMOUNTS = [first * 10**power for power in range(11) for first in (1, 5)]
_SIZES = sorted([29, *(amount - 1 for amount in _AMOUNTS[2:])])
"""The amounts that a set of tokens may be made for."""
_TRACKS = (10, 20, 50, LONGEST_TRACK)
_FOR_CHANGE = {1: 2, 5: 1}
"""Further tokens for each player, so that change need seldom be made."""
_MARKED, _FLAGGED = 3, 7
"""For each player, the cards that are taken to bear an amount at once, or a mark of 0 or 1."""
_MOST_WORDS = 16


def supplies_of(
    program: Program, own: Iterable[str], signs: Mapping[str, Marked], inks: Sequence[str]
) -> Iterator[Supply]:
    """``own`` names the designer's sets of parts. A value that never changes needs nothing."""
    reach, stores = Reach(program), program.material.stores.values()
    stated = {store.name: signs.get(store.name, Marked()).colour for store in stores}
    spare = cycle([ink for ink in inks if not any(alike(ink, c) for c in stated.values())] or inks)
    for store in stores:
        form: dict[str, Any] = {"form": "own"}
        if not any(same_name(store.name, name) for name in own):
            form = _form(store, program, reach)
        if reach.changes(store.name):
            colour = stated[store.name] or next(spare)
            yield Supply(name=store.name, kind=store.kind, colour=colour, **form)
    rounds = program.rounds or LONGEST_TRACK
    if program.material.board and rounds < LONGEST_TRACK:
        track: dict[str, Any] = {"form": "track", "pieces": {"": 1}, "spaces": rounds + 1}
        yield Supply(name="rounds played", kind="shared", colour=next(spare), **track)


def alike(ink: str, other: str | None) -> bool:
    """Whether two colours could be taken for each other."""
    pairs = zip(bytes.fromhex(ink[1:]), bytes.fromhex((other or "#")[1:]), strict=False)
    return bool(other) and sum(abs(a - b) for a, b in pairs) < 110


def _form(store: Store, program: Program, reach: Reach) -> dict[str, Any]:
    material, sort = program.material, store.start.sort
    players = material.players[1]
    cards = sum(
        material.copies_of(pile) * material.faces[face].copies
        for pile in material.piles.values()
        for face in pile.holds
    )
    printed = _printed(store, program)
    holders = {"counter": players, "shared": 1, "mark": min(cards, _MARKED * min(players, 4))}[
        store.kind
    ]
    flagged = min(cards, _FLAGGED * players) if store.kind == "mark" else holders
    if printed:
        holders, flagged = min(holders, -(-printed // 3)), printed
    seats = [str(seat) for seat in range(1, players + 1)]
    markers = dict.fromkeys(seats if store.kind == "counter" else [""], 1)

    if column := v.column_of(sort):
        words = [material.words[word] for word in material.columns[column].order]
        copies = holders if len(words) <= _MOST_WORDS else min(holders, 2)
        return {"form": "words", "pieces": dict.fromkeys(words, copies)}
    if sort == v.PLAYER:
        marks = dict.fromkeys(seats, min(cards, 2 * _FLAGGED if players < 5 else _FLAGGED))
        if printed:
            marks = dict.fromkeys(seats, min(printed, max(2 * _FLAGGED, printed // 2)))
        return {"form": "players", "pieces": marks if store.kind == "mark" else markers}
    if sort == v.CARD:
        pairs = {str(number): 2 for number in range(1, holders + 1)}
        return {"form": "cards", "pieces": pairs if store.kind == "mark" else markers}

    most, signed = reach.most(store.name), reach.may_be_negative(store.name)
    if most <= 1 and not signed:
        return {"form": "flags", "pieces": {"": flagged}}
    verbs = {verb for verb, _ in reach.changes(store.name)}
    scored = found_in((program.goal.first_to, program.goal.measures), v.Stored)
    is_score = verbs <= {"gain", "add", *["lose"] * (store.start.value == 0)} and any(
        value.name == store.name for value in scored
    )
    if (store.kind == "shared" or is_score) and not signed and most < 3 * LONGEST_TRACK:
        # A score is never spent, so it grows for longer than the estimate allows.
        wanted = 2 * most if is_score and not program.goal.first_to else most
        spaces = next((spaces for spaces in _TRACKS if wanted < spaces), LONGEST_TRACK)
        laps = verbs != {"set"} or most >= spaces
        return {"form": "track", "pieces": markers, "spaces": spaces, "laps": laps}
    most = next((size for size in _SIZES if most <= size), _SIZES[-1])
    pieces = tokens_for(most, holders, change=store.kind != "mark")
    return {"form": "tokens", "pieces": pieces, "signed": signed}


def _printed(store: Store, program: Program) -> int:
    """For a mark that only spaces or links bear, how many of them there are."""
    kinds, piles = Whereabouts(program).marks[store.name], program.material.piles
    return 0 if LOOSE in kinds else sum(len(piles[name].holds) for name in kinds)


def tokens_for(most: int, holders: int, *, change: bool) -> dict[str, int]:
    """Enough that each holder can have any amount up to ``most``, all at once."""
    pieces = {}
    for amount, following in pairwise(_AMOUNTS):
        if needed := min(most // amount, following // amount - 1):
            spare = _FOR_CHANGE.get(amount, 0) * change
            pieces[str(amount)] = holders * min(needed + spare, most // amount)
    return pieces


def dice_thrown(program: Program) -> dict[int, int]:
    """For each number of sides, the most ordinary dice that are thrown at once."""
    throws = [(n.sides, n.dice) for n in nodes_of(program) if isinstance(n, v.Throw)]
    for dash in found_in(program.parts, Dash):
        dice = found_in(dash.dice, v.Throw)
        throws += ((d.sides, sum(e.dice for e in dice if e.sides == d.sides)) for d in dice)
    return dict(sorted(throws))
