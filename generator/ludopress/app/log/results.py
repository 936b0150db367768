"""Takes the rows of a playtest's tables; returns the games, feedback and notes, each once.

A row is whatever its cells make it, so the three tables may as well be one.
"""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ludopress.app.log.fields import BEST_RATING, ON_SCREEN, PLAYED, RATINGS, REMARKS
from ludopress.app.log.rows import LEDGER, RESULTS, Row, is_unknown
from ludopress.base.problems import InputError, Place, Problems, counted, quoted

MAX_PLAYERS = 100
_NOBODY = ("none", "nobody", "no one", "0")
_EVERYONE = ("all", "everyone")
_TIE = re.compile(r"\b(?:tied?|drawn?|shared)\b")
_NUMBER = re.compile(r"[-+]?\d{1,12}(?:[.,]\d{1,12})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TRUTHS = {"yes": True, "true": True, "y": True, "no": False, "false": False, "n": False}

Sample = float | bool | str
Extras = tuple[tuple[str, Sample], ...]


@dataclass(frozen=True, kw_only=True)
class Item:
    printing: str
    game: str
    row: Row = field(compare=False)
    again: int
    """As its row's."""

    @property
    def place(self) -> Place:
        return self.row.place


@dataclass(frozen=True, kw_only=True)
class Played(Item):
    date: str
    players: int | None
    winners: tuple[int, ...] | None
    """Seats from 0. None where it was not written down."""
    scores: tuple[float | None, ...]
    measures: Extras
    on_screen: bool = False


@dataclass(frozen=True, kw_only=True)
class Feedback(Item):
    player: str
    ratings: Extras


@dataclass(frozen=True, kw_only=True)
class Note(Item):
    card: str
    kind: str
    """``note``, or the column of a remark on the feedback form."""
    text: str


@dataclass
class Results:
    games: list[Played] = field(default_factory=list)
    feedback: list[Feedback] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


T = TypeVar("T", bound=Item)


def results_of(
    rows: Iterable[Row], seats: Callable[[str], Sequence[str]], problems: Problems
) -> Results:
    """Every row has a ``printing``; ``seats`` gives the names of a printing's seats."""
    found = Results()
    for row in rows:
        with problems.catching(row.place):
            _read(row, seats(row.cells["printing"]), found, problems)
    results = Results(_once(found.games, problems), _once(found.feedback, problems))
    results.notes = _once(found.notes, Problems())
    _warn_of_namesakes(results.games, problems)
    _warn_of_namesakes([form for form in results.feedback if form.player], problems)
    _warn_of_words([(game, game.measures) for game in results.games], problems)
    _warn_of_words([(form, form.ratings) for form in results.feedback], problems)
    return results


def _read(row: Row, seats: Sequence[str], found: Results, problems: Problems) -> None:
    cells = row.cells
    item: dict[str, Any] = {"printing": cells["printing"], "game": cells.get("game", "")}
    item |= {"row": row, "again": row.again}
    extras = sorted((_metric(name), _sample(cells[name])) for name in row.own)
    if row.kind == "game":
        parts = _parts(cells.get("scores", ""))
        scores = tuple(None if is_unknown(part) else _number(part, "scores") for part in parts)
        players = _players(cells, scores)
        numbers = [(name, _amount(cells[name], name)) for name in RESULTS[3:] if name in cells]
        winners = None
        if not is_unknown(winner := cells.get("winner", "?")):
            winners = _winners(winner, players, scores, seats, row.place, problems)
        played = Played(
            **item,
            date=cells.get("date", ""),
            players=players,
            winners=winners,
            scores=scores,
            measures=(*numbers, *extras),
            on_screen=row.said.get(PLAYED) == ON_SCREEN,
        )
        found.games.append(played)
        extras = []
    if row.is_form:
        ratings = (*((n, _rating(cells[n], n)) for n in RATINGS if n in cells), *extras)
        found.feedback.append(Feedback(**item, player=cells.get("player", ""), ratings=ratings))
    for kind in ("note", *REMARKS):
        if text := cells.get(kind):
            card = cells.get("card", "") if kind == "note" else ""
            found.notes.append(Note(**item, card=card, kind=kind, text=text))


def _once(items: Iterable[T], problems: Problems) -> list[T]:
    """A copy of a row in another table is the same row. Within a table, rows that are alike are
    separate games or people, unless a game's number (and a player's name) says otherwise."""
    seen: Counter[tuple[T, str]] = Counter()
    kept: dict[tuple[T, int], T] = {}
    doubted: dict[tuple[str, str], list[tuple[T, T]]] = defaultdict(list)
    for item in items:
        seen[item, item.row.table] += 1
        named = item.player if isinstance(item, Feedback) else isinstance(item, Played)
        first = kept.setdefault(
            (item, 1 if item.game and named else seen[item, item.row.table]), item
        )
        if first is not item and item.row.is_bare:
            doubted[first.row.table, item.row.table].append((first, item))
    for (first, item), *others in doubted.values():
        more = f", like {counted(len(others), 'other')}" * bool(others)
        problems.warn(
            f"this row is the same as {first.place}, so it counts once{more}",
            "unless it is a copy, give it a game number or a date",
            place=item.place,
        )
    return list(kept.values())


def _warn_of_namesakes(items: Sequence[Item], problems: Problems) -> None:
    """Numbers may start again on another date, but scores and turns seldom repeat with them."""
    first: dict[object, Item] = {}
    for item in items:
        cells = item.row.cells
        if not item.game or item.row.distinct:
            continue
        name = (item.printing, item.game, item.player if isinstance(item, Feedback) else "")
        keys: list[object] = [(name, cells.get("date"))]
        if isinstance(item, Played) and (item.scores or item.measures):
            keys.append(replace(item, date=""))
        for key in keys:
            if (earlier := first.setdefault(key, item)) is not item:
                other = "another date" if isinstance(key, Played) else "other results"
                hint = "give each game its own number, or remove the row that is wrong"
                if item.row.table == LEDGER:
                    hint = (
                        "if they are one game, log the right table with --from and --as corrected"
                    )
                problems.warn(
                    f"{item.row.name} is also at {earlier.place}, with {other}; both are counted",
                    hint,
                    place=item.place,
                )


def _warn_of_words(items: Sequence[tuple[Item, Extras]], problems: Problems) -> None:
    """A column of a printing that has figures is averaged, and its words cannot be."""
    samples = [(item, name, sample) for item, extras in items for name, sample in extras]
    figures = {(item.printing, name) for item, name, s in samples if not isinstance(s, str)}
    for item, name, sample in samples:
        if isinstance(sample, str) and (item.printing, name) in figures:
            problems.warn(
                f"{quoted(sample)} under {quoted(name)} is not counted",
                "write a number, or yes or no, as other rows do; or ? if it is unknown",
                place=item.place,
            )


def _metric(heading: str) -> str:
    """As the simulation spells its names."""
    return "_".join(heading.casefold().split())


def _sample(cell: str) -> Sample:
    cell = unicodedata.normalize("NFKC", cell).rstrip(".") or cell
    if _NUMBER.fullmatch(cell.replace("−", "-")):
        return _number(cell, "a column of yours")
    return _TRUTHS.get(cell.casefold(), " ".join(cell.casefold().split()))


def _parts(cell: str) -> list[str]:
    """Commas part a list, unless something else does and they look like decimal commas."""
    pieces = re.split(r"\s*[/;|]\s*|,?\s+", cell.strip())
    return [part for part in (pieces if len(pieces) > 1 else cell.split(",")) if part]


def _number(cell: str, column: str) -> float:
    plain = cell.replace("−", "-")
    if not _NUMBER.fullmatch(plain):
        raise InputError(f"{quoted(cell)} under {column} is not a number", "write it in digits")
    if _THOUSANDS.fullmatch(plain):
        hint = "write it with no mark for thousands, and at most two decimals"
        raise InputError(f"{quoted(cell)} under {column} can be read in two ways", hint)
    return float(plain.replace(",", "."))


def _amount(cell: str, column: str) -> float:
    if column == "minutes":
        if ":" in cell:
            hint = "write the minutes alone, such as 75"
            raise InputError(f"{quoted(cell)} under minutes may be hours or minutes", hint)
        cell = re.sub(r"(?i)\s*(minutes|mins?|m)$", "", cell)
    if (number := _number(cell, column)) < 0:
        raise InputError(f"{quoted(cell)} under {column} is below zero", "correct it")
    return number


def _players(cells: dict[str, str], scores: Sequence[float | None]) -> int | None:
    if "players" not in cells:
        return len(scores) if len(scores) > 1 else None
    players = _number(cells["players"], "players")
    if not (players.is_integer() and 1 <= players <= MAX_PLAYERS):
        cause = f"{quoted(cells['players'])} is not a number of players"
        raise InputError(cause, f"write a whole number from 1 to {MAX_PLAYERS}")
    if scores and len(scores) != players:
        cause = f"{quoted(cells['scores'])} is not one score for each of {players:g} players"
        raise InputError(cause, "write them in the order of the seats, with spaces: 12 9 15")
    return int(players)


def _winners(
    cell: str,
    players: int | None,
    scores: Sequence[float | None],
    seats: Sequence[str],
    place: Place,
    problems: Problems,
) -> tuple[int, ...] | None:
    words = cell.casefold().rstrip(".")
    if players is None:
        problems.warn("with no number of players, the winner is not counted", "add it", place=place)
        return None
    if words in _NOBODY + _EVERYONE:
        return () if words in _NOBODY else tuple(range(players))
    if _TIE.fullmatch(words):
        return _level(scores) or tuple(range(players))
    for number, seat in enumerate(seats, 1):
        words = re.sub(rf"\b{re.escape(seat.casefold())}\b", str(number), words)
    numbers = re.sub(
        r"[.,]0+\b|seat|player|\bp(?=\d)|and|[,;&+/:()]", " ", _TIE.sub("", words)
    ).split()
    if not numbers or not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        hint = "write the winner's seat, such as 2; or 1 3 for a shared win; or none"
        problems.warn(f"{quoted(cell)} is no seat, so this win is not counted", hint, place=place)
        return None
    if not all(1 <= int(number) <= players for number in numbers):
        cause = f"the winner is {quoted(cell)}, but there were {players} seats"
        raise InputError(cause, "seats count from 1, in the order of play")
    return tuple(sorted({int(number) - 1 for number in numbers}))


def _level(scores: Sequence[float | None]) -> tuple[int, ...]:
    """The seats that share the highest score; or else the lowest, which wins in some games."""
    known = [score for score in scores if score is not None]
    for best in (max(known), min(known)) if known else ():
        if known.count(best) > 1:
            return tuple(seat for seat, score in enumerate(scores) if score == best)
    return ()


def _rating(cell: str, column: str) -> float:
    rating = _number(cell, column) if _NUMBER.fullmatch(cell) else math.nan
    if not 1 <= rating <= BEST_RATING:
        cause = f"{quoted(cell)} under {column} is not a rating"
        raise InputError(cause, f"write 1 to {BEST_RATING}, or leave it empty")
    return rating
