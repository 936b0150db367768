"""The deck through an SVG template: Jinja2 fills each sheet, and CairoSVG prints it."""

import csv
import textwrap
from pathlib import Path

import cairosvg
import jinja2
import pypdfium2

environment = jinja2.Environment(autoescape=True)
sheet = environment.from_string(Path(__file__).with_name("sheet.svg").read_text(encoding="utf-8"))
with Path("deck.csv").open(encoding="utf-8") as file:
    cards = [card | {"lines": textwrap.wrap(card["text"], 38)} for card in csv.DictReader(file)]

deck = pypdfium2.PdfDocument.new()
for start in range(0, len(cards), 9):
    svg = sheet.render(cards=cards[start : start + 9]).encode()
    page = cairosvg.svg2pdf(svg, url=str(Path("sheet.svg").resolve()), unsafe=True)
    deck.import_pages(pypdfium2.PdfDocument(page))
deck.save("deck.pdf")
