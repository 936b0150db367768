"""What a board adds to the rules before they are read: its piles, its dice and its laps."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ludopress.rules.board import LAPS, Board, Die
from ludopress.rules.english import spellings
from ludopress.rules.reading.declarations import held_sheets, phrases_in, piles_for
from ludopress.rules.reading.sheets import Sheet, key_of
from ludopress.spec.nodes import Node


def with_board(rules: Node, sheets: Sequence[Sheet], board: Board) -> tuple[Node, Board]:
    """A deck that is drawn by its name gets its piles, and a ring that speaks of laps a counter."""
    held = [sheet for sheet in held_sheets(rules, sheets) if sheet.laid or rules.fields("piles")]
    loose = [sheet for sheet in sheets if sheet not in held]
    said = _words(phrases_in(rules)) + _cells(held)
    while drawn := [sheet for sheet in loose if not sheet.dice and _is_drawn(sheet.name, said)]:
        for sheet in drawn:
            deck, discards = piles_for(sheet.name)
            lying = ["face down", f"holds {sheet.name}", f"refills from {discards}"]
            for name, pile in ((deck, ", ".join(lying)), (discards, "face up")):
                rules = rules.with_value(("piles", name), Node(pile, rules.place))
            loose.remove(sheet)
        said += _cells(drawn)
    groups = ("counters", "shared", "marks", "piles", "terms")
    names = {key_of(name) for group in groups for name in rules.fields(group)}
    laps = board.shape == "ring" and bool(re.search(" laps? ", said)) and not names & {LAPS, "lap"}
    if laps:
        rules = rules.with_value(("counters", LAPS), Node("0", rules.place))
    dice = tuple(die for sheet in loose if sheet.dice and (die := _die(sheet)))
    return rules, replace(board, dice=dice, counts_laps=laps)


def _words(phrases: Iterable[str]) -> str:
    return f" {' | '.join(map(key_of, dict.fromkeys(phrases)))} "


def _cells(sheets: Iterable[Sheet]) -> str:
    """Of the columns that may hold phrases."""
    return _words(
        row[n]
        for sheet in sheets
        for n, column in enumerate(sheet.columns)
        if sheet.roles.get(column) not in ("name", "flavour") and key_of(column) != "text"
        for row in sheet.rows
    )


def _is_drawn(deck: str, said: str) -> bool:
    names = "|".join(map(re.escape, sorted({key_of(deck), *spellings(key_of(deck))})))
    return bool(re.search(f" draws? ((an?|1|the|from|card) )*({names}) ", said))


def _die(sheet: Sheet) -> Die | None:
    """Only one whose faces are all numbers can be moved by."""
    if not all(re.fullmatch("[0-9]{1,3}", row[0]) for row in sheet.rows):
        return None
    sides = zip(sheet.rows, sheet.copies, strict=True)
    return Die(sheet.name, tuple(int(row[0]) for row, times in sides for _ in range(times)))
