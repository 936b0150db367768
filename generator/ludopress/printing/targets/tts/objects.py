"""The objects of a saved file, and how large the simulator makes each. Its unit is an inch."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from ludopress.printing.layout.scene import Page
from ludopress.spec.measures import INCH

State = dict[str, Any]

# Millimetres at a scale of 1, as other people have measured them. The simulator's makers do not
# publish them. Each object takes its other side from the shape of its picture.
CARD_HEIGHT = 3.1 * INCH
TILE_SHORT_SIDE = 2 * INCH
TOKEN_MEAN_SIDE = 3.7 * INCH
FIGURINE_BASE = INCH
DIE_EDGE = INCH


class Thing(NamedTuple):
    """What takes one place on the table."""

    stack: Sequence[State]
    """From the bottom up."""
    picture: Page
    """From above, at its true size."""
    is_board: bool = False


def state(
    kind: str,
    name: str,
    *,
    scale: float,
    upright: bool = False,
    turn: float = 0,
    face_down: bool = False,
    **fields: Any,
) -> State:
    """A flat object keeps its thickness at any scale; an ``upright`` one grows with it."""
    scale = round(scale, 5)
    return {
        "GUID": "",
        "Name": kind,
        # The simulator would read square brackets as markup.
        "Nickname": name.replace("[", "(").replace("]", ")"),
        "Transform": {
            "posX": 0.0,
            "posY": 0.0,
            "posZ": 0.0,
            # Turned half round, a picture reads the right way up from the first seat.
            "rotX": 0.0,
            "rotY": (180.0 + turn) % 360,
            "rotZ": 180.0 * face_down,
            "scaleX": scale,
            "scaleY": scale if upright else 1.0,
            "scaleZ": scale,
        },
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Tooltip": True,
        **fields,
    }


def custom_image(front: str, back: str = "", **settings: State) -> State:
    urls = {"ImageURL": front, "ImageSecondaryURL": back}
    return {**urls, "ImageScalar": 1.0, "WidthScale": 0.0, **settings}


def numbered(states: Sequence[State], edition: str) -> list[State]:
    """Copies in which every object, contained ones too, has a GUID of its own."""
    start = int.from_bytes(hashlib.sha256(edition.encode()).digest()[:3])
    return _numbered(states, count(start))


def _numbered(states: Sequence[State], numbers: Iterator[int]) -> list[State]:
    copies = [{**each, "GUID": f"{next(numbers) % 16**6:06x}"} for each in states]
    for copy in copies:
        if "ContainedObjects" in copy:
            copy["ContainedObjects"] = _numbered(copy["ContainedObjects"], numbers)
    return copies
