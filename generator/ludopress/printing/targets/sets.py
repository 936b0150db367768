"""Takes components; returns them in sets, with a name and a back for each."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from math import hypot
from typing import Literal

from ludopress.base.problems import Problems, counted, printable, quoted
from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.documents.output import file_name
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Scene, Shape, Text, walk
from ludopress.printing.layout.text import Paragraphs, Style
from ludopress.spec.cardlists.vocabulary import meanings
from ludopress.spec.locales import storable

Form = Literal["rectangle", "round", "hex", "several", "other"]

_SLATE = "#39424c"
_FORMS: dict[str, Form] = {"MLLLZ": "rectangle", "MLCLCLCLCZ": "rectangle", "MCCCCZ": "round"}


def sets_of(parts: Iterable[Component]) -> list[list[Component]]:
    """Parts of one name, kind, size and form belong together, as a deck's cards do."""
    sets: dict[Hashable, list[Component]] = {}
    for part in parts:
        if part.count:
            sets.setdefault((part.name, part.kind, part.size, form_of(part)), []).append(part)
    return list(sets.values())


def form_of(part: Component) -> Form:
    """A hex stands on a point. A sheet of stickers is ``several``."""
    if part.outline is None or part.faces:
        return "rectangle"
    verbs, numbers = part.outline.verbs, part.outline.numbers
    if verbs.count("M") > 1 and part.kind == "sheet":
        return "several"
    if verbs == "MLLLLLZ" and abs(part.height * 3**0.5 / 2 - part.width) < 0.01:
        return "hex" if abs(numbers[0] - part.width / 2) + abs(numbers[1]) < 0.01 else "other"
    form = _FORMS.get(verbs, "other")
    if form == "round" and abs(part.width - part.height) > 0.01:
        return "other"
    edges = (0, round(part.width, 2), round(part.height, 2))
    slanted = verbs == "MLLLZ" and any(round(number, 2) not in edges for number in numbers)
    return "other" if slanted else form


def spoken(name: str) -> str:
    return name.replace("-", " ")


def stem(name: str) -> str:
    """For part of a file's name."""
    words = re.sub(r"\W+", "-", storable(name)).strip("-")[:40].lower()
    return file_name(words or "part")


def title_of(part: Component) -> str:
    """What one card is called: its name, or else the largest words on it. It may be empty."""
    named = (part.fields[column] for column in _name_columns(tuple(part.fields)))
    name = next(filter(None, named), None) or _largest_words(part.front)
    return printable(" ".join(name.split()), 80)


@lru_cache(maxsize=64)
def _name_columns(columns: tuple[str, ...]) -> list[str]:
    """The likeliest first."""
    claims = [(m.rank, c) for c in columns for m in meanings(c)[:1] if m.role == "name"]
    return [column for _, column in sorted(claims)]


def _largest_words(scene: Scene) -> str:
    lines = [
        (round(item.size * hypot(matrix.c, matrix.d), 2), "".join(w.text for w in item.words))
        for item, matrix in walk(scene)
        if isinstance(item, Text)
    ]
    worded = [line for line in lines if sum(map(str.isalpha, line[1])) > 1] or lines
    largest = max((size for size, _ in worded), default=0)
    return " ".join(words for size, words in worded if size == largest)


def backs_of(parts: Sequence[Component], problems: Problems) -> list[Scene]:
    """A back for each part of a set. Backs that draw the same are the same object."""
    first = parts[0]
    plain = _plain_back(first.name, first.width, first.height) if first.kind == "card" else ()
    if plain and (bare := sum(part.count for part in parts if part.back is None)):
        problems.warn(
            f"{quoted(first.name)} has {counted(bare, 'card')} with no back, so a plain grey "
            "one with the deck's name is used",
            "for a card list, choose a picture or words with --back",
        )
    prints, known = Fingerprints(), dict[bytes, Scene]()
    backs = (plain if part.back is None else part.back for part in parts)
    return [known.setdefault(prints.of(back), back) for back in backs]


@lru_cache(maxsize=16)
def _plain_back(name: str, width: float, height: float) -> Scene:
    card = Box(0, 0, width, height)
    frame = card.grown(-min(5, width / 8, height / 8))
    room = frame.grown(-min(3, width / 16, height / 16))
    style = Style(size=19, weight=700, colour=WHITE, align="centre", markup="none")
    words = Paragraphs(spoken(name), style).fit(room.width, room.height, min_size=6)
    return (
        Shape(rect(*card.grown(FULL_BLEED)), _SLATE),
        Shape(rect(*frame, 2), stroke=WHITE, width=0.4),
        *words.drawn(room.x, (height - words.height) / 2, room.width),
    )
