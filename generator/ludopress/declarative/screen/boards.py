"""Takes a game's board; returns where each of its spaces lies, and what is said of it."""

from collections.abc import Iterator
from math import dist
from typing import Any

from ludopress.declarative.boards.model import Plan
from ludopress.declarative.race.model import Course
from ludopress.rules.program import Program
from ludopress.rules.reading.sheets import NAME
from ludopress.rules.values import NUMBER
from ludopress.rules.wording import Wording

Json = dict[str, Any]

_LABEL = 15.0
"""The width of the disc by which a link is picked, in millimetres, unless another is nearer."""


def track(course: Course) -> Json:
    """Its spaces go by their numbers, from Start at 0."""
    names = {0: "Start", course.home: "the finish"}
    kinds = {n: special for special in course.specials for n in special.spaces}
    spaces = [
        {
            "name": names.get(n, f"space {n}"),
            "at": centre,
            "size": (course.step * 0.86,) * 2,
            "text": f"{kinds[n].name}: {kinds[n].sentence}" if n in kinds else "",
        }
        for n, centre in enumerate(course.centres)
    ]
    return {"way": "track", "spaces": spaces}


def listed(plan: Plan, program: Program) -> Json:
    """Its spaces, and then its links, go by the numbers of their cards."""
    assert program.material.board
    noun, names, wording = (
        program.material.board.noun,
        program.material.face_names(),
        Wording(program),
    )
    places = [(spot.centre, spot.size, noun) for spot in plan.spots]
    labels = [route.label_at for route in plan.routes]
    for at in labels:
        width = min([_LABEL, *(dist(at, other) for other in labels if other != at)])
        places.append((at, (width, width), "link"))
    spaces = [
        {
            "card": card,
            "name": names[card - 1],
            "noun": kind,
            "at": at,
            "size": size,
            "facts": ", ".join(_facts(program, card)),
            "text": " ".join(filter(None, (wording.card(key, card) for key in program.texts))),
        }
        for card, (at, size, kind) in enumerate(places, 1)
    ]
    return {"way": plan.shape, "spaces": [None, *spaces]}


def _facts(program: Program, face: int) -> Iterator[str]:
    for key, facts in program.material.columns.items():
        if key != NAME and facts.sort == NUMBER and (cell := facts.cells[face]) is not None:
            yield f"{facts.heading.lower()} {cell:,}"
