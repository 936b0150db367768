"""Small decks for tests."""

import csv
from pathlib import Path

import ludopress


def write_deck(rows, name="cards.csv"):
    columns = list(dict.fromkeys(key for row in rows for key in row))
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, columns)
        table.writeheader()
        table.writerows(rows)
    return name


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def deck_pdf(rows, **options):
    """The bytes of the deck's PDF, and the build's warnings."""
    built = ludopress.build(write_deck(rows), out="out", **options)
    return built.files[0].read_bytes(), built.problems


def coloured(count, back="", **options):
    """The PDF of plain cards, red and blue by turns. ``back`` is a line of their layout."""
    write("flat.yaml", 'front: {fill: "{{ colour }}"}\n' + back)
    rows = [{"name": n, "colour": ("#ff0000", "#0000ff")[n % 2]} for n in range(count)]
    return deck_pdf(rows, layout="flat.yaml", **options)[0]


def told(problems):
    """Each problem as (file's name, line, message)."""
    return [(Path(p.place.file).name, p.place.line, p.message) for p in problems]
