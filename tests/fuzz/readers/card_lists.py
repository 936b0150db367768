"""Card lists in every format that is read, through to the PDF or SVG of the deck."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

import ludopress
from ludopress.base.problems import Problems
from ludopress.spec.cardlists import read_card_lists
from tests.fuzz.mutations import few, in_bytes, in_lines, in_tree
from tests.fuzz.readers import using
from tests.fuzz.readers.workbooks import ods, xlsx
from tests.fuzz.words import NUMBERS, TEXTS

# fmt: off
_ROWS = [
    ["Name", "Type", "Cost", "Text", "Qty", "Art", "Colour", "Attack", "Back", "name@fr"],
    ["Imp", "Beast", 1, "Draw a card.", 2, "art/dawn.svg", "#c33", 2.5, "", "Lutin"],
    ["Ogre", "Beast", 4, 'Say "boo", then\n**gain** {coin}.', 1, "", "teal", 45000, "Lair", "Ogre"],
    ["Fée", "", 0, "", "", "sun", "", -1, "art/tide.svg", ""],
]
_HEADINGS = [
    "id", "_id", "icon", "flavour", "count", "Name", "Total", "_notes", "text@de", "@", "Column 1",
    "card", "item", "cell", "",
]
_ENCODINGS = ["utf-8"] * 8 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "shift-jis"]
_FLAGS = [
    {"header": "none"}, {"header": 2}, {"header": 99}, {"delimiter": "none"}, {"delimiter": "a"},
    {"encoding": "utf-16"}, {"encoding": "cp1251"}, {"sheets": ["Deck"]}, {"markup": "html"},
    {"markup": "html"}, {"columns": {"1": "count"}}, {"columns": {"Text": "image"}}, {"lang": "fr"},
]
# fmt: on
_MOST_PRINTED = 300


def card_lists(rng: Random, folder: Path) -> Iterator[str]:
    kind = rng.choice(["csv", "csv", "tsv", "txt", "xlsx", "xlsx", "ods", "yaml", "json"])
    write = {"xlsx": xlsx, "ods": ods, "yaml": _yaml, "json": _json}.get(kind, _delimited)
    data = write(rng, _table(rng))
    if rng.random() < (0.1 if kind in ("xlsx", "ods") else 0.5):
        data = rng.choice([in_bytes, in_lines])(rng, data)
    path = folder / f"cards.{kind}"
    path.write_bytes(data)
    using.copy(using.ROOT / "examples/own-layout/art", folder / "art")
    yield kind

    options = {"layout": rng.choice(["plain", "classic", "modern", "starship", "storybook"])}
    options |= rng.choice(_FLAGS) if rng.random() < 0.3 else {}
    errors = using.check(path, **options)
    cards = sum(deck.cards for deck in read_card_lists(path, Problems()))
    yield "read"
    if not errors:
        yield "drawn"
        if cards <= _MOST_PRINTED:
            using.build(rng, path, **options)
            yield "printed"
        ludopress.playtest(path, **options).html()


def _table(rng: Random) -> list[list]:
    rows = [list(row) for row in _ROWS]
    for _ in few(rng):
        at = rng.randrange(len(rows))
        row, change = rows[at], rng.random()
        column = rng.randrange(len(row) + 1)
        if change < 0.5:
            row[column : column + 1] = [rng.choice(rng.choice([TEXTS, TEXTS, NUMBERS]))]
        elif change < 0.7:
            rows[0][column : column + 1] = [rng.choice(_HEADINGS)]
        elif change < 0.8:
            rows = [each[:column] + each[column + rng.choice([1, 9]) :] for each in rows]
        else:
            others = [[], [[]], [row, row], [row[:column]], [["A title"], row], [row * 2]]
            rows[at : at + 1] = rng.choice(others)
            rows = rows or [[]]
    return rows


def _delimited(rng: Random, rows: list[list]) -> bytes:
    text, delimiter = io.StringIO(), rng.choice(",,;\t|")
    text.write(f"sep={delimiter}\n" if rng.random() < 0.05 else "")
    ending = rng.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(rng.choice(_ENCODINGS), errors="replace")


def _mappings(rng: Random, rows: list[list]):
    cards = [dict(zip(map(str, rows[0]), row, strict=False)) for row in rows[1:]]
    by_name = {str(next(iter(card.values()), "")): card for card in cards}
    tree = rng.choice([cards, cards, by_name, {"Deck": cards, "Spares": cards[:1]}])
    return in_tree(rng, tree) if rng.random() < 0.5 else tree


def _yaml(rng: Random, rows: list[list]) -> bytes:
    return using.as_yaml(rng, _mappings(rng, rows))


def _json(rng: Random, rows: list[list]) -> bytes:
    return json.dumps(_mappings(rng, rows), indent=1, ensure_ascii=rng.random() < 0.5).encode()
