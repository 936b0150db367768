"""The palette, the type, and the few brush strokes that every drawing is made of."""

from ludopress.kit import (
    Brush,
    Gradient,
    Group,
    Item,
    Matrix,
    Outline,
    Scene,
    Shape,
    Stop,
    Style,
    circle,
    ellipse,
    mix,
    path,
    star,
)

INK = "#1d1733"
NIGHT, DUSK, HAZE = "#191b42", "#343a7c", "#8d93d6"
CREAM, WHITE = "#fdf3d7", "#ffffff"
GOLD, RUST, ROSE = "#f4bd4f", "#d9583b", "#f0a09a"
TEAL, MOSS, PLUM, VIOLET = "#3f9c9a", "#7fb23f", "#5b2a72", "#c77dff"
WOOD, SKIN = "#a8683c", "#f8cfa6"

FONT = "Vollkorn"
LABEL = Style(font=FONT, weight=700, colour=INK, align="centre", size=8)
TITLE = Style(font=FONT, weight=800, italic=True, colour=CREAM, align="centre", leading=1.0)

_BRUSH = Brush(INK, edge=1.6, line=1.4)
inked, wash, pen, limb = _BRUSH.inked, _BRUSH.wash, _BRUSH.pen, _BRUSH.limb


def dark(colour: str, share: float = 0.3) -> str:
    """Shadows lean to the blue of the night."""
    return mix(colour, NIGHT, share)


def pale(colour: str, share: float = 0.35) -> str:
    return mix(colour, CREAM, share)


def body(shape: str | Outline, colour: str, *marks: Item, width: float = 1.6) -> Group:
    """A rounded form, lit from the upper left, with ``marks`` kept inside it."""
    ground = wash(shape, colour)
    outline = ground.outline
    box = outline.bounds()
    stops = (Stop(0, CREAM, 0.25), Stop(0.45, colour, 0), Stop(1, NIGHT, 0.38))
    light = wash(outline, Gradient((box.x, box.y), (box.right, box.bottom), stops))
    inside = Group((ground, *marks, light), clip=outline)
    return Group((inside, pen(outline, width)))


def eye(x: float, y: float, radius: float, white: str = WHITE, look: float = 0.2) -> Group:
    pupil = x + radius * look
    return Group(
        (
            inked(ellipse(x, y, radius, radius * 1.12), white, 1.2),
            wash(circle(pupil, y, radius * 0.52), INK),
            wash(circle(pupil - radius * 0.18, y - radius * 0.22, radius * 0.18), WHITE),
        )
    )


def twinkle(x: float, y: float, radius: float, colour: str = CREAM, opacity: float = 1.0) -> Shape:
    return Shape(star(x, y, radius, radius * 0.3, 4), colour, opacity=opacity)


def crescent(x: float, y: float, radius: float) -> Outline:
    unit = path("M.3-.95A1 1 0 1 0 .92.4A.8.8 0 0 1 .3-.95Z")
    return unit.transformed(Matrix(radius, 0, 0, radius, x, y))


def both_sides(scene: Scene, axis: float = 0.0) -> Group:
    """The scene, and its mirror image about an upright line."""
    return Group((*scene, Group(scene, Matrix(-1, 0, 0, 1, 2 * axis, 0))))
