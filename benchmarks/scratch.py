"""Scratch cards a second on one core, beside a script on svgwrite and CairoSVG that draws the same.

Run it from the checkout with ``python -m benchmarks.scratch``. It needs the system's cairo.

Ludopress deals, proves, and writes fronts, backs, answers and JSONL. The baseline is handed cards
that are already dealt and a board that is already SVG, and only adds each card's marks and converts
its front. Times are processor time, so a busy machine does not favour either.
"""

import io
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cairosvg
import svgwrite

import ludopress
from ludopress.exporters.svg import svg_element
from ludopress.games.portalnomicon.art import measures
from ludopress.games.portalnomicon.art.front import serial_text
from ludopress.games.portalnomicon.draw import Printer
from ludopress.kit import Group, Page, Shape, Shared
from ludopress.layout.scene import Text

CARDS = (1000, 10_000)
BASELINE_CARDS = 10
INK = "#2a1a10"


def command_seconds(folder, *arguments):
    """Of a whole process, from its start to its exit."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "ludopress", "scratch", "--jobs", "1", *map(str, arguments)]
    environment = os.environ | {"LUDOPRESS_CACHE": str(folder / "cache")}
    subprocess.run(command, check=True, env=environment, stderr=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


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


def baseline_card(board_svg, board, layout, card):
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
    svg = board_svg.removesuffix("</svg>") + marks.tostring() + "</svg>"
    pdf = io.BytesIO()
    cairosvg.svg2pdf(svg.encode(), write_to=pdf)
    return pdf.getvalue()


def baseline(edition):
    """Seconds and bytes for a card."""
    fronts = Printer(edition, "paint", low_ink=False).fronts
    board_svg = svg_element(Page(measures.WIDTH, measures.HEIGHT, flattened([fronts.board(0)])))
    cards = (edition.data.samples * BASELINE_CARDS)[:BASELINE_CARDS]
    board = edition.data.boards[0]
    baseline_card(board_svg, board, fronts.layout, cards[0])
    start = time.process_time()
    size = sum(len(baseline_card(board_svg, board, fronts.layout, card)) for card in cards)
    return (time.process_time() - start) / len(cards), size / len(cards)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first_run = command_seconds(folder, "--out", folder / "first")
        seconds, size = baseline(ludopress.generate(folder / "first" / "edition.json"))
        print("| | cards | cards a second | against the baseline | KB of PDF a card |")
        print("|---|--:|--:|--:|--:|")
        print(
            f"| svgwrite + CairoSVG | {BASELINE_CARDS} | {1 / seconds:,.1f} | 1× "
            f"| {size / 1000:.2f} |"
        )
        for count in CARDS:
            out = folder / str(count)
            rate = count / command_seconds(
                folder, "--count", count, "--format", "pdf,jsonl", "--out", out
            )
            size = sum(pdf.stat().st_size for pdf in out.glob("print/cards*.pdf")) / count
            print(
                f"| `ludopress scratch` | {count:,} | {rate:,.0f} | {rate * seconds:.0f}× "
                f"| {size / 1000:.2f} |"
            )
    print(f"\nA first run of 10 cards on a new board, grading included: {first_run:.1f} s.")


if __name__ == "__main__":
    main()
