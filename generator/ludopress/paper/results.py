"""Takes the rows of a playtest's tables; returns the games, feedback and notes, each once.

A row is whatever its cells make it, so the three tables may as well be one.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from ludopress.paper.fields import BEST_RATING, KNOWN, RATINGS, REMARKS
from ludopress.problems import InputError, Place, Problems, quoted
from ludopress.spec.cardlists.records import Entry

MAX_PLAYERS = 100
_RESULTS = ("players", "winner", "scores", "turns", "minutes")
_FIGURES = ("players", "scores", "turns", "minutes", *RATINGS)
_UNKNOWN = ("?", "-", "–", "—", "n/a", "na", "nan", "unknown")
_SUMS = ("total", "totals", "sum", "average", "mean")
"""A row that a spreadsheet works out from the others is no game."""
_NOBODY = ("none", "nobody", "no one", "draw", "tie", "0", "-")
_NUMBER = re.compile(r"[-+]?\d{1,12}(?:[.,]\d{1,12})?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TRUTHS = {"yes": True, "true": True, "y": True, "no": False, "false": False, "n": False}

Sample = float | bool | str
Extras = tuple[tuple[str, Sample], ...]


@dataclass(frozen=True, kw_only=True)
class Item:
    printing: str
    game: str
    place: Place = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class Played(Item):
    date: str
    players: int | None
    winners: tuple[int, ...] | None
    """Seats from 0. None where it was not written down."""
    scores: tuple[float, ...]
    measures: Extras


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
    entries: Iterable[Entry], seats: Callable[[str], Sequence[str]], problems: Problems
) -> Results:
    """Every entry has a ``printing``; ``seats`` gives the names of a printing's seats."""
    found = Results()
    for entry in entries:
        with problems.catching(entry.place):
            _read(entry, seats(entry.cells["printing"]), found, problems)
    return Results(
        _numbered_once(_once(found.games), problems), _once(found.feedback), _once(found.notes)
    )


def _read(entry: Entry, seats: Sequence[str], found: Results, problems: Problems) -> None:
    cells, place = _measured(entry.cells), entry.place
    if cells.get("game", cells.get("date", "")).casefold().strip(": ") in _SUMS:
        return
    printing, game = (
        cells["printing"],
        re.sub(r"^0*(\d+)(?:[.,]0+)?$", r"\1", cells.get("game", "")),
    )
    extras = [(_metric(name), _sample(cell)) for name, cell in cells.items() if _is_own(name)]
    is_feedback = bool(cells.keys() & {"player", *RATINGS, *REMARKS})
    is_note = bool(cells.keys() & {"card", "note"})
    if cells.keys() & set(_RESULTS) or (extras and not is_feedback and not is_note):
        scores = tuple(_number(part, "scores") for part in _parts(cells.get("scores", "")))
        players = _players(cells, scores)
        numbers = [(name, _amount(cells[name], name)) for name in _RESULTS[3:] if name in cells]
        played = Played(
            printing=printing,
            game=game,
            place=place,
            date=cells.get("date", ""),
            players=players,
            winners=_winners(cells.get("winner", ""), players, seats, place, problems),
            scores=scores,
            measures=(*numbers, *sorted(extras)),
        )
        found.games.append(played)
        extras = []
    if is_feedback:
        ratings = (*((n, _rating(cells[n], n)) for n in RATINGS if n in cells), *sorted(extras))
        player = cells.get("player", "")
        found.feedback.append(
            Feedback(printing=printing, game=game, place=place, player=player, ratings=ratings)
        )
    for kind in ("note", *REMARKS):
        if text := cells.get(kind):
            card = cells.get("card", "") if kind == "note" else ""
            found.notes.append(
                Note(printing=printing, game=game, place=place, card=card, kind=kind, text=text)
            )


def _measured(cells: dict[str, str]) -> dict[str, str]:
    """With figures in plain digits, and without those that only say that nobody counted."""
    figures = {n: unicodedata.normalize("NFKC", cells[n]) for n in _FIGURES if n in cells}
    unknown = {name for name, cell in figures.items() if cell.casefold() in _UNKNOWN}
    return {name: cell for name, cell in (cells | figures).items() if name not in unknown}


def _once(items: Iterable[T]) -> list[T]:
    """A copy of a row in another file is the same row. Within a file, rows that are alike are
    separate games or people, unless a game's number (and a player's name) says otherwise."""
    seen: Counter[tuple[T, str]] = Counter()
    kept: dict[tuple[T, int], T] = {}
    for item in items:
        seen[item, item.place.file] += 1
        named = item.player if isinstance(item, Feedback) else isinstance(item, Played)
        kept.setdefault((item, 1 if item.game and named else seen[item, item.place.file]), item)
    return list(kept.values())


def _numbered_once(games: list[Played], problems: Problems) -> list[Played]:
    first: dict[tuple[str, str, str], Played] = {}
    for game in games:
        earlier = first.setdefault((game.printing, game.date, game.game), game)
        if game.game and earlier is not game:
            problems.warn(
                f"game {quoted(game.game)} of {game.printing} is also at {earlier.place}, with "
                "other results; both are counted",
                "give each game its own number, or remove the row that is wrong",
                place=game.place,
            )
    return games


def _is_own(heading: str) -> bool:
    return heading not in KNOWN and not heading.startswith("_")


def _metric(heading: str) -> str:
    """As the simulation spells its names."""
    return "_".join(heading.casefold().split())


def _sample(cell: str) -> Sample:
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


def _players(cells: dict[str, str], scores: Sequence[float]) -> int | None:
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
    cell: str, players: int | None, seats: Sequence[str], place: Place, problems: Problems
) -> tuple[int, ...] | None:
    words = cell.casefold()
    if not words:
        return None
    if players is None:
        problems.warn("with no number of players, the winner is not counted", "add it", place=place)
        return None
    if words in _NOBODY or words in ("all", "everyone"):
        return () if words in _NOBODY else tuple(range(players))
    for number, seat in enumerate(seats, 1):
        words = re.sub(rf"\b{re.escape(seat.casefold())}\b", str(number), words)
    numbers = re.sub(r"[.,]0+\b|seat|player|\bp(?=\d)|and|[,;&+/]", " ", words).split()
    if not numbers or not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
        hint = "write the winner's seat, such as 2; or 1 3 for a shared win; or none"
        problems.warn(f"{quoted(cell)} is no seat, so this win is not counted", hint, place=place)
        return None
    if not all(1 <= int(number) <= players for number in numbers):
        cause = f"the winner is {quoted(cell)}, but there were {players} seats"
        raise InputError(cause, "seats count from 1, in the order of play")
    return tuple(sorted({int(number) - 1 for number in numbers}))


def _rating(cell: str, column: str) -> float:
    rating = _number(cell, column) if _NUMBER.fullmatch(cell) else math.nan
    if not 1 <= rating <= BEST_RATING:
        cause = f"{quoted(cell)} under {column} is not a rating"
        raise InputError(cause, f"write 1 to {BEST_RATING}, or leave it empty")
    return rating
