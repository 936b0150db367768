"""Takes a run's spec; reads the lists that it names, and refuses what cannot be dealt."""

import re
from itertools import combinations
from pathlib import PurePath

from ludopress.base.problems import InputError, Place, blaming, counted, did_you_mean, quoted
from ludopress.declarative.copies.dealers import dealer_for
from ludopress.declarative.copies.dealers.tickets import symbols_for
from ludopress.declarative.copies.model import RunData
from ludopress.declarative.copies.spec import BingoSpec, Listing, PackSpec, RunSpec
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.decks import matches
from ludopress.spec.cardlists import read_card_lists
from ludopress.spec.cardlists.model import Role
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.folder import Folder

_MOST_WORDS = 1000
_HEADING = re.compile(r"(bingo )?(word|phrase|item|square|term|goal)s?( list)?:?", re.IGNORECASE)
_Rows = list[tuple[dict[str, str], Place | None]]


def read_run(run: RunSpec, decks: tuple[Deck, ...], folder: Folder) -> RunData:
    """An InputError's keys start within `run`."""
    with blaming(run.kind):
        if run.ticket:
            data = RunData(symbols=symbols_for(run.ticket, run.count))
        elif run.bingo:
            data = RunData(words=_words(run.bingo, decks, folder))
        elif run.pack:
            data = _pools(run.pack, decks)
        else:
            data = _lists(run, decks, folder)
        dealer = dealer_for(run, data)
    with blaming("count"):
        dealer.refuse(run.serials)
    return data


def _table(
    listing: Listing, decks: tuple[Deck, ...], folder: Folder
) -> tuple[_Rows, dict[str, Role]]:
    """Without the rows whose count is 0."""
    if not isinstance(listing, str):
        return [({"name": entry}, None) for entry in listing], {"name": "name"}
    for deck in decks:
        if deck.name == listing:
            held = zip(_cards(deck), deck.places, deck.copies, strict=True)
            return [(row, place) for row, place, copies in held if copies], deck.roles
    cards, *others = read_card_lists(folder.find(listing), folder.problems)
    if others:
        hint = "keep the list in a file of its own"
        folder.problems.warn(f"only the sheet {quoted(cards.name)} of {listing} is read", hint)
    rows: _Rows = [(row.cells, row.place) for row in cards.rows if row.copies]
    if rows and not cards.headed:
        # Among words, nothing sets a heading apart but what it says.
        first, place = rows[0][0][cards.columns[0]], rows[0][1]
        if _HEADING.fullmatch(first) or first.casefold() == PurePath(listing).stem.casefold():
            del rows[0]
        elif not first.isdecimal():
            hint = "begin the file with a line of headings, the first of which is: name"
            folder.problems.warn(f"{quoted(first)} is taken for an entry", hint, place=place)
    return rows, cards.roles


def _cards(deck: Deck) -> list[dict[str, str]]:
    columns = deck.own_columns()
    return [{column: row[n] for column, n in columns.items()} for row in deck.rows]


def _naming(roles: dict[str, Role]) -> str:
    """The column by which a row is known."""
    named = [column for column in roles if roles[column] == "name"]
    named += (column for column in roles if roles[column] not in ("count", "hidden", "image"))
    return [*named, *roles][0]


def _once_each(rows: _Rows, folder: Folder, key: tuple[str, ...]) -> list[dict[str, str]]:
    kept: dict[tuple[str, ...], dict[str, str]] = {}
    for row, place in rows:
        cells = tuple(" ".join(cell.casefold().split()) for cell in row.values())
        if cells in kept:
            cause = f"{quoted(next(filter(None, row.values())))} is listed twice, and is used once"
            folder.problems.warn(cause, "remove one", place=place, key=() if place else key)
        elif any(cells):
            kept[cells] = row
    return list(kept.values())


def _words(bingo: BingoSpec, decks: tuple[Deck, ...], folder: Folder) -> tuple[str, ...]:
    if bingo.words is None:
        return tuple(str(ball + 1) for ball in range(bingo.balls or 0))
    with blaming("words"):
        rows, roles = _table(bingo.words, decks, folder)
        # A card list's guess at its names may fall on the notes beside the words.
        headed = [c for c in roles if c.casefold() == "name" or _HEADING.fullmatch(c)]
        column = [*headed, _naming(roles)][0]
        rows = [({"word": row[column]}, place) for row, place in rows]
        words = [row["word"] for row in _once_each(rows, folder, ("run", "bingo", "words"))]
        if len(words) < (squares := bingo.grid[0] * bingo.grid[1] - bingo.has_free):
            raise InputError(
                f"a card takes {squares} words, and there are {len(words)}",
                f"add at least {squares - len(words)}, or make the grid smaller",
            )
        if len(words) > _MOST_WORDS:
            cause = f"there are {len(words):,} words; the limit is {_MOST_WORDS:,}"
            raise InputError(cause, "a game with over 100 takes long to call")
    return tuple(words)


def _lists(run: RunSpec, decks: tuple[Deck, ...], folder: Folder) -> RunData:
    lists, list_roles = {}, {}
    for name, value in (run.values or {}).items():
        if value.pick and value.source:
            with blaming(name, "from"):
                rows, list_roles[name] = _table(value.source, decks, folder)
                lists[name] = tuple(_once_each(rows, folder, ("run", "values", name, "from")))
                if len(lists[name]) < value.pick:
                    cause = f"{value.pick} cannot be picked from a list of {len(lists[name])}"
                    raise InputError(cause, "add to the list, or pick fewer")
    return RunData(lists=lists, list_roles=list_roles)


def _pools(pack: PackSpec, decks: tuple[Deck, ...]) -> RunData:
    if not (deck := next((deck for deck in decks if deck.name == pack.deck), None)):
        hint = did_you_mean(pack.deck, [deck.name for deck in decks]) or "add it under decks"
        raise InputError(f"there is no deck {quoted(pack.deck)}", hint, key=("from",))
    cards, pools = _cards(deck), []
    for number, slot in enumerate(pack.slots):
        where = {find_column(name, deck.columns) or name: v for name, v in slot.where.items()}
        matched = matches(where, cards, ("slots", number, "where"))
        pools.append(tuple(n + 1 for n, match in enumerate(matched) if match and deck.copies[n]))
    # Slots may share cards, so each set of them must have enough between them (Hall's theorem).
    for size in range(1, 2 if pack.repeats else len(pools) + 1):
        for slots in combinations(range(len(pools)), size):
            wanted = sum(pack.slots[n].count for n in slots)
            there = len({row for n in slots for row in pools[n]})
            if there < (1 if pack.repeats else wanted):
                takes = "this slot takes" if size == 1 else f"{size} slots together take"
                raise InputError(
                    f"{takes} {counted(wanted, 'card')}, and the deck has {there} to suit",
                    "add cards, or take fewer" + "; or allow repeats: true" * bool(there),
                    key=("slots", slots[-1]),
                )
    names = (card[_naming({c: deck.roles[c] for c in card})] for card in cards)
    return RunData(pools=tuple(pools), names=tuple(names))
