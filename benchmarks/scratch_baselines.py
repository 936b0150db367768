"""Scratch cards through svgwrite and CairoSVG, as a script would make them.

Both baselines are handed cards that are already dealt and a board that is already SVG. They only
add each card's marks and convert its front.
"""

import io
import time

import cairosvg
import svgwrite

from ludopress.games.portalnomicon.draw import measures
from ludopress.games.portalnomicon.draw.front import serial_text
from ludopress.games.portalnomicon.draw.printer import Printer
from ludopress.kit import Group, Page, Shape, Shared
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.scene import Text

INK = "#2a1a10"
FILLS = {"medallion": "gold", "trap": "salmon", "arrow": "lightgreen", "portal": "violet"}
SECONDS = 4


def same_art(edition):
    """The board as ludopress draws it."""
    fronts = Printer(edition, "paint", low_ink=False).fronts
    page = Page(measures.WIDTH, measures.HEIGHT, flattened([fronts.board(0)]))
    return svg_bytes(page).decode()


def no_art(edition):
    """The least that could be played: a circle for each space, and a line for each link."""
    size = measures.WIDTH, measures.HEIGHT
    drawing = svgwrite.Drawing(size=[f"{side}mm" for side in size], debug=False)
    drawing.viewbox(0, 0, *size)
    spaces = edition.data.boards[0].spaces
    spots = [measures.centre(space.cell) for space in spaces]
    for space, spot in zip(spaces, spots, strict=True):
        for ahead in space.next:
            drawing.add(drawing.line(spot, spots[ahead], stroke=INK))
    for space, spot in zip(spaces, spots, strict=True):
        fill = FILLS.get(space.kind, "white")
        drawing.add(drawing.circle(spot, 3.5, fill=fill, stroke=INK, stroke_width=0.3))
    return drawing.tostring()


def flattened(scene):
    """With no art shared, since CairoSVG draws a `use` far more slowly than a plain path."""
    items = []
    for item in scene:
        if isinstance(item, Shared):
            items += flattened(item.items)
        elif isinstance(item, Group):
            items.append(item._replace(items=flattened(item.items)))
        else:
            items.append(Shape(item.outline(), item.colour) if isinstance(item, Text) else item)
    return items


def card_pdf(board_svg, edition, card):
    tablet, board = edition.spec.tablet, edition.data.boards[0]
    layout = measures.TabletLayout(tablet.blocks, tablet.block, folds=False)
    drawing = svgwrite.Drawing(debug=False)
    marks = drawing.g(font_family="sans-serif", font_weight="bold", text_anchor="middle", fill=INK)
    for block, numbers in enumerate(card.tablet):
        for place, number in enumerate(numbers):
            x, y = layout.at(block, place)
            marks.add(drawing.text(str(number), (x, y + 1.5), font_size=4.6))
    x, y = measures.SERIAL_AT
    marks.add(drawing.text(serial_text(card.serial), (x + 4.5, y + 1), font_size=3))
    for trap, spikes in zip(board.ids("trap"), card.spikes, strict=True):
        x, y = measures.centre(board.spaces[trap].cell)
        blades = f"M{x - 1.5} {y + 1.5}l.35-2.4.65 1.7.5-2.3.5 2.3.65-1.7.35 2.4z"
        ring = drawing.circle((x, y), 1.1, fill="none", stroke=INK, stroke_width=0.5)
        marks.add(drawing.path(blades) if spikes else ring)
    svg = board_svg.rstrip().removesuffix("</svg>") + marks.tostring() + "</svg>"
    pdf = io.BytesIO()
    cairosvg.svg2pdf(svg.encode(), write_to=pdf)
    return pdf.getvalue()


def cost(board_svg, edition):
    """Processor seconds and bytes for a card, once its fonts are loaded."""
    samples, sizes = edition.data.samples, []
    card_pdf(board_svg, edition, samples[0])
    start = time.process_time()
    while (seconds := time.process_time() - start) < SECONDS:
        sizes.append(len(card_pdf(board_svg, edition, samples[len(sizes) % len(samples)])))
    return seconds / len(sizes), sum(sizes) / len(sizes)
