"""The deck as a careful programmer would script it: canvas calls, each picture stored once."""

import csv
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 63.5 * mm, 88.9 * mm

rl_config.useA85 = 0
pdfmetrics.registerFont(TTFont("title", "title.ttf"))
pdfmetrics.registerFont(TTFont("body", "body.ttf"))
canvas = Canvas("deck.pdf", pagesize=A4)
left, top = (A4[0] - 3 * WIDTH) / 2, (A4[1] + 3 * HEIGHT) / 2

with Path("deck.csv").open(encoding="utf-8") as file:
    for number, card in enumerate(csv.DictReader(file)):
        if number and number % 9 == 0:
            canvas.showPage()
        canvas.saveState()
        canvas.translate(left + number % 3 * WIDTH, top - (number % 9 // 3 + 1) * HEIGHT)
        canvas.setFillColor("#1d1815")
        canvas.rect(0, 0, WIDTH, HEIGHT, stroke=0, fill=1)
        canvas.setFillColor("#fbf5e4")
        canvas.roundRect(3 * mm, 3 * mm, WIDTH - 6 * mm, HEIGHT - 6 * mm, 2 * mm, stroke=0, fill=1)
        canvas.drawImage(card["image"], 5 * mm, 46 * mm, 53.5 * mm, 30 * mm)
        canvas.setFillColor("#d9b65f")
        canvas.circle(9 * mm, 81 * mm, 4 * mm, fill=1)
        canvas.setFillColor("#241a12")
        canvas.setFont("title", 11)
        canvas.drawCentredString(9 * mm, 79.7 * mm, card["cost"])
        canvas.drawString(14.5 * mm, 79.7 * mm, card["name"])
        canvas.setFont("title", 8)
        canvas.drawString(5 * mm, 42 * mm, card["type"])
        text = canvas.beginText(5 * mm, 37 * mm)
        text.setFont("body", 9.5, 10.5)
        text.textLines(simpleSplit(card["text"], "body", 9.5, 53.5 * mm))
        canvas.drawText(text)
        canvas.restoreState()
canvas.save()
