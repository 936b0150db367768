"""Draws Stepping Stones from its edition alone."""

from ludopress import kit

SIZE = (180, 250)
FROGS = ("#c8402f", "#2468ad", "#2e8550", "#7a4aa8")
NUMBER = kit.Style(font="Fredoka", size=16, weight=600, align="centre", colour="#1d3b4a")
RULE = (
    "Roll two dice and hop by either. Land on a wave, and go back to the bank. First across wins."
)


def centres(stones):
    """The bank and then each stone, to and fro up the river in rows of six."""
    rise = 175 / (stones // 6)
    places = (divmod(stone, 6) for stone in range(stones + 1))
    return [(20 + 28 * (5 - n if row % 2 else n), 222 - rise * row - 2 * n) for row, n in places]


def river(edition, low_ink=False):
    water = "#ffffff" if low_ink else kit.linear((0, 0), (0, 250), "#a5e0e6", "#3f9fc7")
    points = centres(edition.data.stones)
    scene = [
        kit.Shape(kit.bled(*SIZE), water),
        kit.Shape(kit.smooth(points), stroke="#1d3b4a", width=0.6, dash=(1, 2)),
        kit.text(edition.title, 90, 18, NUMBER.but(size=30)),
        kit.text(RULE, 90, 243, NUMBER.but(size=10, weight=500)),
    ]
    symbols = dict.fromkeys(edition.data.slippery, "big-wave") | {
        0: "frog",
        len(points) - 1: "flag",
    }
    for stone, (x, y) in enumerate(points):
        scene.append(kit.Shape(kit.ellipse(x, y + 1, 12.5, 11.5), "#000000", opacity=0.2))
        scene.append(kit.Shape(kit.ellipse(x, y, 12, 11), "#eee8d8", "#1d3b4a", 0.4))
        if stone in symbols:
            scene.append(kit.icon(symbols[stone], x, y, 14, NUMBER.colour))
        else:
            scene.append(kit.text(str(stone), x, y, NUMBER, middle=True))
    return scene


def draw(edition, printing, problems):
    parts = [kit.board("river", river(edition, printing.low_ink), size=SIZE)]
    parts += (kit.token("frogs", [kit.icon("frog", 10, 10, 14, colour)]) for colour in FROGS)
    opening = kit.Opening(
        blurb=RULE,
        needs=["Two dice"],
        assembly=kit.assembly_steps(parts),
        credit="Icons from game-icons.net by Lorc, Delapouite and others, CC BY 3.0.",
    )
    return [kit.Document(name="stepping-stones", components=parts, opening=opening)]


def board_map(edition):
    spaces = dict(enumerate(centres(edition.data.stones)))
    return kit.BoardMap(kit.Page(*SIZE, river(edition)), spaces, radius=7)
