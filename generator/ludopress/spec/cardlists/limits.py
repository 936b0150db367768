"""What is refused as a card list: other kinds of file, and sizes past a limit.

Each limit lies well above real use.
"""

from ludopress.base.problems import InputError, Place
from ludopress.spec.files import MEGABYTE

MAX_TEXT_BYTES = 32 * MEGABYTE
MAX_WORKBOOK_BYTES = 128 * MEGABYTE
"""Larger than the limit on text, since a workbook may hold pictures, which are never unzipped."""
MAX_UNZIPPED_BYTES = 96 * MEGABYTE
MAX_LINES = 1_100_000
"""Empty lines included: a spreadsheet may save all 1,048,576 of its rows."""
MAX_ROWS = 100_000
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_CELL_LENGTH = 20_000
MAX_CHARACTERS = 32_000_000
MAX_SHEETS = 200
MAX_ROW_COPIES = 10_000
MAX_DECK_COPIES = 200_000


def unreadable(kind: str) -> InputError:
    return InputError(
        f"this is {kind}, which cannot be read as a card list",
        "save or export the cards as XLSX or CSV",
    )


def past_limit(limit: int, things: str, place: Place) -> InputError:
    return InputError(
        f"there are more than {limit:,} {things}, which is the limit",
        "split the list, or remove what the game does not use",
        place=place,
    )
