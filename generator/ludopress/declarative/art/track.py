"""Draws a track: its ground, its spaces with their numbers and symbols, its jumps and its key."""

from math import dist

from ludopress.declarative.art import jumps
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.legend import SWATCH, Entry, legend
from ludopress.declarative.art.scenery import Disc, frame, landscape
from ludopress.declarative.race import wording
from ludopress.declarative.race.course import side_panel
from ludopress.declarative.race.model import Course, Jump, Special
from ludopress.declarative.race.spec import BoardSpec
from ludopress.generators.tracks import Track
from ludopress.printing.layout.colours import BLACK, WHITE, mix, readable_on
from ludopress.printing.layout.geometry import Box, Point, polar
from ludopress.printing.layout.icons import icon
from ludopress.printing.layout.outlines import Outline, circle, joined, line, polygon, rect, star
from ludopress.printing.layout.scene import Item, Page, Shape, place
from ludopress.printing.layout.text import text

_ROAD = 0.9
"""Its width, in steps."""


def board_page(easel: Easel, board: BoardSpec) -> Page:
    size, course = board.size, easel.data.course
    own = [item for face in easel.own_faces("board") for item in face.front]
    ground = [*easel.filling(board.picture, size, board.picture_bleed), *own]
    if course is None:
        return Page(*size, ground)
    entries = key_entries(easel, course)
    if race := easel.data.race:
        entries[:0] = [
            Entry("To win", wording.aim(race.goal), []),
            Entry("On your turn", wording.sentence(race.turn), []),
        ]
    panel, taken = legend(easel, side_panel(size), easel.edition.title, entries)
    if not ground:
        stream = easel.stream("board")
        ground = landscape(easel, size, stream, discs=_covered(course), boxes=[taken])
        ground += frame(easel, size)
    return Page(*size, [*ground, *_spaces(easel, course), *panel])


def key_entries(easel: Easel, course: Course) -> list[Entry]:
    half, entries = SWATCH / 2, []
    for special in course.specials:
        fill, ink = _colours(easel, course, special)
        tile = Shape(rect(0, 0, SWATCH, SWATCH, 2), fill, easel.theme.deep, 0.3)
        art = [tile, *easel.mark(special.icon, half, half, SWATCH * 0.74, ink)]
        if special.spaces:
            entries.append(Entry(wording.titled(special.name), special.sentence, art))
    for kind in dict.fromkeys(jump.kind for jump in course.jumps):
        drawn = jumps.jump(kind, (-2, 22), (22, -2), 24)
        entries.append(Entry(kind.title(), wording.JUMPS[kind], [place([drawn], scale=0.5)]))
    return entries


def _covered(course: Course) -> list[Disc]:
    step = course.step
    if not course.road:
        return [(x, y, step * 0.72) for x, y in course.centres]
    ends = [(*course.centres[n], step * 0.72) for n in (0, -1)]
    for (ax, ay), (bx, by) in (_span(course, jump) for jump in course.jumps):
        ends += ((ax + (bx - ax) * n / 8, ay + (by - ay) * n / 8, step / 6) for n in range(9))
    return ends + [(x, y, step * _ROAD / 2 + 1.5) for x, y in course.road[::3]]


def _colours(easel: Easel, course: Course, special: Special) -> tuple[str, str]:
    """Of such a space, and of what is drawn on it."""
    # The first three inks are those of the jumps.
    inks = (*easel.theme.inks[3:], *easel.theme.inks[:3])
    colour = special.colour or inks[course.specials.index(special) % len(inks)]
    if easel.low_ink:
        return mix(colour, WHITE, 0.85), mix(colour, BLACK, 0.45)
    return colour, readable_on(mix(colour, BLACK, 0.15))


def _cell(course: Course, space: int) -> Outline:
    if course.road:
        return polygon(*Track(course.road).cell(space, course.step * _ROAD))
    return rect(*Box(*course.centres[space], 0, 0).grown(course.step / 2))


def _spaces(easel: Easel, course: Course) -> list[Item]:
    theme, step = easel.theme, course.step
    specials = {space: special for special in course.specials for space in special.spaces}
    starts = {jump.start: jump for jump in course.jumps}
    cells = {space: _cell(course, space) for space in range(1, course.home + (not course.road))}
    whole = joined(cells.values())
    under: list[Item] = [
        Shape(whole, stroke=BLACK, width=5, opacity=0.0 if easel.low_ink else 0.13),
        Shape(whole, stroke=theme.deep, width=2),
    ]
    over: list[Item] = []
    small = easel.display.but(size=max(7, step * 0.4))
    for space, outline in cells.items():
        x, y = course.centres[space]
        fill = easel.inked(theme.road[space % 2])
        if special := specials.get(space):
            fill, ink = _colours(easel, course, special)
            style = small.but(colour=ink, halo=fill, halo_width=0.15)
            # The disc keeps the symbol clear of a snake or a ladder that passes over the space.
            label = [
                Shape(circle(x, y - step * 0.09, step * 0.25), fill),
                *easel.mark(special.icon, x, y - step * 0.09, step * 0.5, ink),
                text(str(space), x, y + step * 0.29, style, middle=True),
            ]
        else:
            if jump := starts.get(space):
                fill = mix(jumps.COLOURS[jump.kind], WHITE, 0.85 if easel.low_ink else 0.62)
            style = easel.display.but(size=step * 0.8, halo=fill, halo_width=0.14)
            label = [text(str(space), x, y, style, middle=True)]
        under.append(Shape(outline, fill, theme.deep, 0.4))
        over += label if space < course.home else []
    arrows = [] if course.road else _ways_on(easel, course)
    drawn = [
        jumps.jump(jump.kind, *_span(course, jump), step, number)
        for number, jump in enumerate(course.jumps)
    ]
    return [*under, *arrows, *_ends(easel, course), *drawn, *over]


def _span(course: Course, jump: Jump) -> tuple[Point, Point]:
    """A jump to Start or to the finish ends on its rim, clear of its name."""
    start, end = course.centres[jump.start], course.centres[jump.end]
    spare = min(0.3 * course.step / dist(start, end), 0.2) * (jump.end in (0, course.home))
    return start, (end[0] + (start[0] - end[0]) * spare, end[1] + (start[1] - end[1]) * spare)


def _ways_on(easel: Easel, course: Course) -> list[Item]:
    """A grid shows its direction with a pointer into each row, and walls between the rows."""
    pointers, walls, step = [], [], course.step
    rows = sorted({y for _, y in course.centres})
    for (ax, ay), (bx, by) in zip(course.centres, course.centres[1:], strict=False):
        angle = 270 if by < ay else 0 if bx > ax else 180
        x, y = (ax + bx) / 2, (ay + by) / 2
        pointers.append(polygon(*(polar(x, y, step * 0.075, angle + n) for n in (0, 120, 240))))
    for (x, y), (_, next_y) in zip(course.centres[1:], course.centres[2:], strict=False):
        if y == next_y and y != rows[0]:
            walls.append(line((x - step / 2, y - step / 2), (x + step / 2, y - step / 2)))
    deep = easel.theme.deep
    return [Shape(joined(walls), stroke=deep, width=1), Shape(joined(pointers), deep)]


def _ends(easel: Easel, course: Course) -> list[Item]:
    theme, step = easel.theme, course.step
    radius = step * (0.66 if course.road else 0.58)

    def label(words: str, name: str, centre: Point, ink: str) -> list[Item]:
        x, y = centre
        box = Box(x - radius * 0.75, y + radius * 0.1, radius * 1.5, radius * 0.5)
        return [
            icon(name, x, y - radius * 0.3, radius * 0.75, ink),
            easel.words(words, box, 18, ink),
        ]

    start, finish = course.centres[0], course.centres[-1]
    return [
        Shape(circle(*start, radius), easel.inked(theme.deep), theme.deep, 1),
        Shape(circle(*start, radius - 0.8), stroke=theme.gold, width=0.6),
        *label("Start", "flying-flag", start, theme.deep if easel.low_ink else theme.paper),
        Shape(
            star(*finish, radius * 1.1, radius * 0.95, 18), easel.inked(theme.gold), theme.deep, 0.8
        ),
        *label("Finish", "trophy", finish, easel.on_gold),
    ]
