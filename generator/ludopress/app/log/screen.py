"""Takes a game that was finished on screen; adds its result to the folder of playtests."""

import hashlib
from collections.abc import Sequence
from datetime import date
from itertools import count
from pathlib import Path

from ludopress.app.log.archive import Archive
from ludopress.app.log.fields import ON_SCREEN, PLAYED
from ludopress.app.log.folders import folders_of
from ludopress.app.log.ledger import locked
from ludopress.base.problems import InputError
from ludopress.declarative.playing import playable_of
from ludopress.declarative.saved_pictures import without_metadata
from ludopress.game.spec import Opened
from ludopress.printing.documents.saving import save
from ludopress.printing.documents.tables import csv_bytes
from ludopress.rules.playing.moves import Moves
from ludopress.spec.files import MEGABYTE, read_bytes

_COLUMNS = ("printing", "game", "date", "players", "winner", "scores", "turns")
_HEADING = csv_bytes([(*_COLUMNS, PLAYED, "_seats", "_replay")])


def log_on_screen(opened: Opened, seats: Sequence[str], seed: int, answers: Sequence[int]) -> Path:
    """``seats`` are `person` or bots' names. The result is worked out here, from the answers.

    Returns the table that holds it. To log a game twice adds nothing.
    """
    if "person" not in seats:
        raise InputError("only bots played this game", "for bots' games, run a playtest")
    edition, moves = opened.edition, Moves(len(seats), seed, answers)
    records = moves.played(game := playable_of(edition))
    if (outcome := records.outcome()) is None:
        raise InputError("this game broke down, and has no result", "mend the rules first")
    code = moves.code(game)
    number = f"screen-{hashlib.sha256(f'{edition.hash} {code}'.encode()).hexdigest()[:8]}"
    row = (
        *(edition.hash, number, date.today().isoformat(), len(seats)),
        " ".join(str(seat + 1) for seat in outcome.winners) or "none",
        # With a true minus sign, which no spreadsheet takes for the start of a formula.
        " ".join(f"{score:.0f}".replace("-", "−") for score in outcome.scores),
        *(int(records.turns[0]), ON_SCREEN, " ".join(seats), code),
    )
    homes = folders_of(edition.game, opened.spec)
    with locked(homes[0]):
        Archive(homes).keep(without_metadata(edition))
        path, table = _table_in(homes[0])
        if number.encode() not in table:
            save(path, table + csv_bytes([row]).decode("utf-8-sig").encode(), replace=True)
    return path


def _table_in(home: Path) -> tuple[Path, bytes]:
    """One that has been saved in another form is left as it is, and the next is begun."""
    for number in count(1):
        path = home / f"on-screen{f'-{number}' * (number > 1)}.csv"
        table = read_bytes(path, limit=64 * MEGABYTE) if path.exists() else _HEADING
        if table.startswith(_HEADING) and table.endswith(b"\n"):
            break
    return path, table
