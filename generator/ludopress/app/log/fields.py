"""The columns of a playtest's tables. The forms print them, and `log` reads them."""

import re
from collections.abc import Mapping
from pathlib import Path

from ludopress.base.problems import Problems
from ludopress.printing.documents.saving import save
from ludopress.printing.documents.tables import csv_bytes
from ludopress.spec.cardlists.records import Records, read_records

GAMES, NOTES, FEEDBACK = "games.csv", "notes.csv", "feedback.csv"
BEST_RATING = 5
RATINGS = {
    "fun": ("How much did you enjoy it?", "not at all", "very much"),
    "clarity": ("How clear were the rules and cards?", "baffling", "obvious"),
    "choices": ("Did your choices matter?", "never", "always"),
    "length": ("How long did it feel?", "too short", "too long"),
    "again": ("Would you play it again?", "never", "right now"),
}
"""Each question, and what its lowest and highest answers mean."""
REMARKS = {"best": "What was the best moment?", "change": "What one thing would you change?"}
COLUMNS = {
    GAMES: ("printing", "game", "date", "players", "winner", "scores", "turns", "minutes"),
    NOTES: ("printing", "game", "card", "note"),
    FEEDBACK: ("printing", "game", "player", *RATINGS, *REMARKS),
}
PLAYED, ON_SCREEN = "_played", "on screen"
"""A game with these words in that column is kept apart from those on paper."""
KNOWN = {column for columns in COLUMNS.values() for column in columns}

_SYNONYMS = {
    "printing": "label version edition",
    "game": "gameno gamenumber gameid session",
    "players": "playercount numberofplayers",
    "winner": "winners winningseat winnerseat",
    "scores": "score",
    "minutes": "mins duration",
    "card": "cardid cardname",
    "note": "notes comment comments cardnote",
}
_HEADINGS = {word: name for name in KNOWN for word in (name, *_SYNONYMS.get(name, "").split())}


def _heading(cell: str) -> str | None:
    return _HEADINGS.get(re.sub(r"[\W_]+", "", cell.casefold())) if len(cell) < 40 else None


def read_results(path: Path, problems: Problems) -> Records:
    hint = f"start with a row such as: {','.join(COLUMNS[GAMES])}"
    return read_records(path, problems, _heading, hint)


def write_blanks(home: Path) -> None:
    """A table that the user keeps, in this or any other format, is left alone."""
    for name, columns in COLUMNS.items():
        if not any(home.glob(f"{Path(name).stem}.*")):
            save(home / name, csv_bytes([columns]))


def own_columns(home: Path) -> Mapping[str, list[str]]:
    """The columns that the user has added to the tables of games and of feedback."""
    added: dict[str, list[str]] = {GAMES: [], FEEDBACK: []}
    ignored = Problems()  # `log` tells of a table's faults; they must not stop a printing
    for name in added:
        for path in sorted(home.glob(f"{Path(name).stem}.*")):
            with ignored.catching():
                headings = read_results(path, ignored).headings
                added[name] += [h for h in headings if h not in KNOWN and not h.startswith("_")]
    return added
