"""Draws a board of listed spaces: its ground, its links, each space by its layout, and its key."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from math import atan2, degrees, dist

from ludopress.base.problems import Problems, listed
from ludopress.declarative.art import links
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.legend import SWATCH, Entry, legend
from ludopress.declarative.art.pieces import outline_of
from ludopress.declarative.art.scenery import Disc, frame, landscape
from ludopress.declarative.boards.model import LINKS, SPACES, Plan, Spot
from ludopress.declarative.boards.planning import field_of
from ludopress.declarative.decks.values import card_values
from ludopress.declarative.model import Deck
from ludopress.declarative.race.course import side_panel
from ludopress.declarative.race.spec import BoardSpec
from ludopress.declarative.race.wording import titled
from ludopress.printing.components.board import board
from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import shaped
from ludopress.printing.layout.colours import BLACK, WHITE, deepened
from ludopress.printing.layout.geometry import Box, Point, placement, polar
from ludopress.printing.layout.outlines import Outline, circle, joined, polygon, rect, star
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, place
from ludopress.printing.layout.templates.frames import Overflow
from ludopress.rules.board import Go
from ludopress.rules.reading.sheets import key_of
from ludopress.rules.tree import found_in

_KEYED = "card.keyed"
"""A layout that reads this leaves a space's text to the key."""
_CUTS = {"hex": "hex", "routes": "round"}
_PATCH = "**Spaces:** cut each out, and stick it over the old one on the board."

Faces = dict[tuple[int, tuple[float, float]], Component]
"""By row and size."""


def listed_board(easel: Easel, spec: BoardSpec, plan: Plan) -> Component:
    deck = easel.data.faces[SPACES]
    faces, keyed = _faces(easel, deck, plan)
    entries = [*_aim(easel, plan), *_link_entries(easel, plan), *_space_entries(easel, deck, keyed)]
    panel, taken = _key(easel, spec, plan, entries)
    under = [*_ground(easel, spec, plan, taken), *_links(easel, plan), *_beds(easel, plan)]
    over = [*_rims(easel, plan), *_arrows(easel, plan), *_start(easel, plan), *panel]
    spaces, patches = [], []
    for number, spot in enumerate(plan.spots, 1):
        if face := faces.get((spot.row, spot.size)):
            box = spot.box
            cut = _outline(plan, spot).transformed(placement(-box.x, -box.y))
            spaces.append(place([Group(face.front, clip=cut)], box.x, box.y))
            patches.append(_patch(face, plan, number))
    whole = board("board", [*under, *spaces, *over], size=spec.size)
    return replace(whole, patches=patches, bare=[*under, *over])


def _patch(face: Component, plan: Plan, number: int) -> Component:
    cut = shaped(face, _CUTS[plan.shape]) if plan.shape in _CUTS else face  # type: ignore[arg-type]
    fields = {**face.fields, "card.at": str(number)}
    return replace(cut, kind="tile", back=None, count=1, fields=fields, assembly=_PATCH)


def _outline(plan: Plan, spot: Spot, grown: float = 0) -> Outline:
    if plan.shape in _CUTS:
        return outline_of(_CUTS[plan.shape], spot.centre, spot.size[0] + 2 * grown)
    return rect(*spot.box.grown(grown))


def _faces(easel: Easel, deck: Deck, plan: Plan) -> tuple[Faces, list[int]]:
    """Also the rows whose text is left to the key: as it has no room."""
    wanted = dict.fromkeys((spot.row, spot.size) for spot in plan.spots)
    keyed = set[int]()
    if _KEYED in repr(deck.layout):
        keyed = {row for row, size in wanted if not _fits(easel, deck, plan, row, size)}
    brief = deck.layout | {"let": (deck.layout.get("let") or {}) | {_KEYED: "yes"}}
    faces: Faces = {}
    for size, in_key in dict.fromkeys((size, row in keyed) for row, size in wanted):
        rows = sorted(row for row, own in wanted if own == size and (row in keyed) == in_key)
        sized = _only(deck, rows, size).model_copy(update={"layout": brief} if in_key else {})
        drawn = easel.drawn_faces(sized, ids=True)
        faces |= {
            (row, size): replace(face, front=[Shared(face.front)])
            for row, face in zip(rows, drawn if len(drawn) == len(rows) else (), strict=False)
        }
    return faces, sorted(keyed)


def _only(deck: Deck, rows: Sequence[int], size: tuple[float, float]) -> Deck:
    copies = tuple(int(row in rows) for row in range(len(deck.rows)))
    return deck.model_copy(update={"copies": copies, "size": size})


def _fits(easel: Easel, deck: Deck, plan: Plan, row: int, size: tuple[float, float]) -> bool:
    """A round space has room for a few words only."""
    cells = zip(deck.columns, deck.rows[row], strict=True)
    words = "".join(cell for column, cell in cells if deck.roles[column] == "text")
    if not words or (plan.shape == "routes" and len(words) > size[0] * 0.5):
        return not words
    trial = copy(easel)
    trial.problems = Problems()
    trial.drawn_faces(_only(deck, [row], size))
    return not any(isinstance(problem, Overflow) for problem in trial.problems)


def _ground(easel: Easel, spec: BoardSpec, plan: Plan, key: Box) -> list[Item]:
    """A picture fills a ring's board. Otherwise it lies under the spaces, beside the key."""
    if plan.shape == "ring" and (
        picture := easel.filling(spec.picture, spec.size, spec.picture_bleed)
    ):
        band = Shape(
            rect(*Box(0, 0, *spec.size).grown(-4)), stroke=easel.inked(easel.theme.deep), width=4
        )
        return [*picture, band, *frame(easel, spec.size)]
    field = field_of(spec.size)
    picture = easel.picture(spec.picture, field)
    discs: list[Disc] = [
        (*s.centre, s.size[1] / 2 + 1.5) for s in plan.spots if plan.shape in _CUTS
    ]
    for (ax, ay), (bx, by) in (route.line for route in plan.routes):
        steps = int((abs(bx - ax) + abs(by - ay)) / 5) + 1
        discs += ((ax + (bx - ax) * n / steps, ay + (by - ay) * n / steps, 5) for n in range(steps))
    boxes = [key, *[field] * bool(picture), *(s.box for s in plan.spots if plan.shape not in _CUTS)]
    ground = landscape(easel, spec.size, easel.stream("board"), discs=discs, boxes=boxes)
    if picture:
        ground += [*picture, Shape(rect(*field), stroke=easel.theme.deep, width=0.8)]
    return [*ground, *frame(easel, spec.size)]


def _links(easel: Easel, plan: Plan) -> Iterator[Item]:
    for route in plan.routes:
        yield from links.bed(easel, route.line)
        yield from links.link(easel, plan.kinds[route.kind], route.line)
    for route in plan.routes:
        yield from links.label(easel, plan.kinds[route.kind], route.label, route.label_at)


def _beds(easel: Easel, plan: Plan) -> list[Item]:
    whole = joined(_outline(plan, spot) for spot in plan.spots)
    shadow = Shape(whole, stroke=BLACK, width=4.5, opacity=0.16)
    rim = Shape(whole, WHITE, easel.theme.deep, 0.8 if easel.low_ink else 2.2)
    return [rim] if easel.low_ink else [shadow, rim]


def _rims(easel: Easel, plan: Plan) -> list[Item]:
    whole = joined(_outline(plan, spot) for spot in plan.spots)
    return [Shape(whole, stroke=easel.theme.deep, width=0.5)]


def _inside(plan: Plan) -> Box:
    """Of a ring."""
    boxes = [spot.box for spot in plan.spots]
    corner = min(boxes, key=lambda box: box.x + box.y)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(corner.x, corner.y, right - corner.x, bottom - corner.y).grown(-corner.width)


def _arrows(easel: Easel, plan: Plan) -> Iterator[Item]:
    """A ring points the way at each space's edge."""
    theme, spots = easel.theme, plan.spots
    ways = zip(spots, (*spots[1:], spots[0]), strict=True) if plan.shape == "ring" else ()
    pointers = []
    for here, there in ways:
        (x, y), (to_x, to_y) = here.centre, there.centre
        angle = round(degrees(atan2(to_y - y, to_x - x)) / 90) * 90
        side = here.size[angle % 180 != 0] / 2
        edge: Point = polar(x, y, side, angle)
        if angle % 180:  # clear of the name and the numbers, which are in the middle
            edge = edge[0] + here.size[0] * (0.5 if angle < 0 else -0.5), edge[1]
        size = min(2.4, min(here.size) * 0.07)
        pointers.append(polygon(*(polar(*edge, size, angle + n) for n in (0, 125, 235))))
    if pointers:
        yield Shape(joined(pointers), easel.inked(theme.gold), theme.deep, 0.35)


def _start(easel: Easel, plan: Plan) -> list[Item]:
    """A flag beside the first space's icon; or on a place's rim, away from its links."""
    first = plan.spots[0]
    (x, y), side = first.centre, min(first.size)
    radius = min(max(side * 0.09, 3), 5)
    centre = first.box.x + radius + 0.8, y - side * (0.2 if plan.shape == "hex" else 0.04)
    if plan.shape == "routes":
        ends = [plan.spots[a + b - 2].centre for a, b, _ in plan.graph.links if 1 in (a, b)]
        ways = [polar(x, y, side / 2, degrees(atan2(to[1] - y, to[0] - x))) for to in ends]
        rim = (polar(x, y, side / 2 - 0.5, angle) for angle in (215, 325, 235, 305, 195, 345, 270))
        centre = max(rim, key=lambda at: min(12, *(dist(at, way) for way in ways)))
    return _flag(easel, centre, radius) if _has_start(easel) else []


def _flag(easel: Easel, centre: Point, radius: float) -> list[Item]:
    theme = easel.theme
    seal = Shape(
        star(*centre, radius * 1.08, radius * 0.92, 14), easel.inked(theme.gold), theme.deep
    )
    return [seal, *easel.mark("flying-flag", *centre, radius * 1.25, easel.on_gold)]


def _key(
    easel: Easel, spec: BoardSpec, plan: Plan, entries: Sequence[Entry]
) -> tuple[list[Item], Box]:
    if plan.shape != "ring":
        return legend(easel, side_panel(spec.size), easel.edition.title, entries)
    room = _inside(plan).grown(-6)
    width = min(room.width, 120 if len(entries) < 3 else 140)
    panel = Box(room.centre[0] - width / 2, room.y, width, room.height)
    items, taken = legend(easel, panel, easel.edition.title, entries, wide=True)
    down = (room.height - taken.height) / 2
    return [place(items, 0, down)], taken._replace(y=taken.y + down)


def _aim(easel: Easel, plan: Plan) -> Iterator[Entry]:
    if script := easel.data.script:
        from ludopress.rules.wording import Wording

        yield Entry("To win", Wording(script.program).aim(), [])
        if _has_start(easel) and plan.shape != "ring":
            yield Entry("Start", "", _flag(easel, (SWATCH / 2, SWATCH / 2), SWATCH * 0.45))


def _has_start(easel: Easel) -> bool:
    """Not if the setup puts the pawns elsewhere."""
    script = easel.data.script
    return bool(script and not found_in(script.program.setup, Go))


def _link_entries(easel: Easel, plan: Plan) -> Iterator[Entry]:
    ends = (0.0, SWATCH), (2 * SWATCH, SWATCH)
    for number, kind in enumerate(plan.kinds):
        first = next(n for n, route in enumerate(plan.routes) if route.kind == number)
        words = " ".join(filter(None, (kind.facts, *_link_text(easel, plan, first))))
        art = [
            *links.link(easel, kind, ends),
            *links.label(easel, kind, kind.tag, (SWATCH, SWATCH)),
        ]
        if len(plan.kinds) > 1 or words or kind.name != "link":
            yield Entry(titled(kind.name), words, [place(art, scale=0.5)])
    said = [f"{letter}: {heading}." for letter, heading in plan.letters.items()]
    if any(length > 1 for *_, length in plan.graph.links):
        said.insert(0, "The number on a link is its length.")
    if said:
        yield Entry("Links", " ".join(said), [])


def _link_text(easel: Easel, plan: Plan, link: int) -> Iterator[str]:
    deck, script = easel.data.faces[LINKS], easel.data.script
    rows = [row for row, copies in zip(deck.rows, deck.copies, strict=True) for _ in range(copies)]
    for column, cell in zip(deck.columns, rows[link], strict=True):
        if script and key_of(column) in script.program.texts:
            from ludopress.rules.wording import Wording

            yield Wording(script.program).card(key_of(column), len(plan.spots) + link + 1)
        elif deck.roles[column] == "text" or column.lower().startswith("when "):
            yield cell


def _space_entries(easel: Easel, deck: Deck, keyed: Sequence[int]) -> Iterator[Entry]:
    """Spaces that say the same have one entry, under their type if they are all of it."""
    rows, groups = list(card_values(deck, title="", low_ink=False)), dict[str, list[int]]()
    for column, index in deck.printed_columns().items():
        for values, cells in zip(rows, deck.rows, strict=True):
            values[deck.roles[column]] = cells[index]
    for row in keyed:
        if rows[row]["text"]:
            groups.setdefault(rows[row]["text"], []).append(row)
    for words, members in groups.items():
        first, half = rows[members[0]], SWATCH / 2
        same = [n for n, row in enumerate(rows) if deck.copies[n] and row["type"] == first["type"]]
        names = listed(dict.fromkeys(rows[row]["name"] for row in members))
        by_type = first["type"] and same == members and len(members) > 1
        colour = deepened(first["card.tint"] or easel.theme.deep)
        art: list[Item] = [Shape(circle(half, half, half), easel.inked(colour), colour)]
        if len({rows[row]["card.emblem"] for row in members}) == 1:
            ink = colour if easel.low_ink else WHITE
            art += easel.mark(first["card.emblem"], half, half, SWATCH * 0.7, ink)
        alike = len({rows[row]["card.tint"] for row in members}) == 1
        yield Entry(first["type"] if by_type else names, words, art * alike, deck.markup)
