"""Decks in which any two cards share exactly one symbol."""

import cmath
import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

import ludopress
from ludopress.generators.streams import Stream
from ludopress.generators.strewing import strewn
from ludopress.generators.symbols import PER_CARD, one_in_common
from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.scene import Page
from tests.support.decks import write
from tests.support.own_games import beyond, edition, faults, parts, words

pytestmark = pytest.mark.usefixtures("here")

WORDS = ["would", "their", "friend", "people", "because", "through", "cat"]
ROOMS = {"round": (70, 70), "hex": (60, 69.28), "rectangle": (54, 79)}


@pytest.mark.parametrize("per_card", PER_CARD)
def test_any_two_cards_share_exactly_one(per_card):
    cards = [set(card) for card in one_in_common(per_card)]
    assert len(cards) == per_card**2 - per_card + 1
    assert {len(card) for card in cards} == {per_card}
    assert {len(a & b) for a, b in combinations(cards, 2)} == {1}
    assert Counter(n for card in cards for n in card) == dict.fromkeys(range(len(cards)), per_card)


def corners(box):
    turn, across, down = cmath.rect(1, math.radians(box.angle)), box.width / 2, box.height / 2
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return [complex(box.x, box.y) + turn * complex(a * across, b * down) for a, b in signs]


def meet(one, other):
    """Whether two edges cross, or one box holds a corner of the other."""

    def left(a, b, point):
        return ((b - a).conjugate() * (point - a)).imag > 0

    ours, theirs = (list(zip(box, box[1:] + box[:1], strict=True)) for box in (one, other))
    return (
        any(
            left(a, b, c) != left(a, b, d) and left(c, d, a) != left(c, d, b)
            for a, b in ours
            for c, d in theirs
        )
        or all(left(a, b, other[0]) for a, b in ours)
        or all(left(a, b, one[0]) for a, b in theirs)
    )


@pytest.mark.parametrize("shape", ROOMS)
def test_strewn_boxes_keep_apart_and_inside(shape):
    width, height = size = ROOMS[shape]
    for seed in range(16):
        stream = Stream(seed)
        aspects = [stream.choice((1, 1, 0.4, 3, 7)) for _ in range(PER_CARD[seed % 8])]
        boxes = strewn(stream, aspects, shape, size)
        assert [box.width / box.height for box in boxes] == pytest.approx(aspects)
        assert sum(box.width * box.height for box in boxes) > 0.1 * width * height
        outlines = list(map(corners, boxes))
        assert not any(meet(*pair) for pair in combinations(outlines, 2))
        assert meet(outlines[0], corners(boxes[0]._replace(angle=boxes[0].angle + 30)))
        for point in (point for outline in outlines for point in outline):
            if shape == "rectangle":
                assert max(abs(point.real) - width / 2, abs(point.imag) - height / 2) < 0
            else:
                assert beyond(shape, width, point.real, point.imag) < 0


def test_the_printed_words_share_exactly_one():
    cards = parts(f"decks:\n  d: {{symbols: {WORDS}, words: true}}")
    shown = [set(words(card.front)) for card in cards]
    assert (len(shown), set().union(*shown)) == (7, set(WORDS))
    assert {len(a & b) for a, b in combinations(shown, 2)} == {1}


def test_pictures_are_printed_whole_and_apart():
    colours = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255), (0, 255, 255), (0, 0, 0)]
    colours.append((255, 255, 0))
    rows = ["Image"]
    for number, colour in enumerate(colours):
        rows.append(f"{number}.png")
        write(f"art/{number}.png", "")
        Image.new("RGB", (800, 400), colour).save(f"art/{number}.png")
    write("art/list.csv", "\n".join(rows))
    spec = "decks:\n  d: {symbols: art/list.csv, shape: hex}"
    cards, shown = parts(spec), []
    for card in cards:
        (image,) = rendered([Page(*card.size, card.front)], (346, 400))
        pixels = np.asarray(image.convert("RGB"))
        areas = [
            int((abs(pixels - np.array(colour)) < 9).all(axis=2).sum()) / 25 for colour in colours
        ]
        shown.append({n for n, area in enumerate(areas) if area > 5})
        boxes = (card.fields[f"_place_{n}"].split(",") for n in (1, 2, 3))
        whole = sum(float(box[2]) * float(box[3]) for box in boxes)
        assert sum(areas) == pytest.approx(whole, rel=0.06)
    assert {len(a & b) for a, b in combinations(shown, 2)} == {1}


def test_the_seed_alone_decides_the_deck():
    spec = "decks:\n  d: {symbols: 21, sample: 9}"
    first, again, other = (edition(spec, seed=seed).data.decks[0] for seed in "aab")
    assert first.rows == again.rows != other.rows
    assert len(first.rows) == 9


def test_since_prints_only_the_cards_of_a_changed_symbol():
    ludopress.build(write("game.yaml", "decks:\n  d: {symbols: [a, b, c, d, e, f, g]}"), label="v1")
    later = ludopress.build(
        write("game.yaml", "decks:\n  d: {symbols: [a, b, c, d, e, f, h]}"), since="v1"
    )
    assert len((later.folder / "card-ids.csv").read_text().splitlines()) == 8
    assert '"count": 3' in (later.folder / "manifest.json").read_text()


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("symbols: 7\n    per_card: 7", "4: no whole deck with 7 symbols a card"),
        ("symbols: 7\n    per_card: 99", "4: a card has 3 to 12 symbols"),
        ("symbols: 50\n    per_card: 8", "3: 8 symbols a card take 57 different ones, not 50"),
        ("symbols: [a, b]", "3: 3 symbols a card take 7 different ones, not 2"),
        ("symbols: 1000000", "3: ludopress can choose 7 to 91 icons"),
        ("symbols: 13\n    sample: 14", "4: with 4 symbols a card, a deck has 2 to 13 cards"),
        ("symbols: 57\n    size: 25mm", "4: 8 symbols are too many for a card of 25 × 25 mm"),
        ("symbols:\n    - Cat\n    - cats", '5: "cats" looks the same as "cat"'),
        ("symbols: [a, b, c, d, e, f, lost.png]", '3: there is no file "lost.png"'),
        (f"symbols: [a, b, c, d, e, f, {'g' * 80}]", '3: "ggg'),
        ("symbols: 7\n    layout: modern", "4: this layout does not show the symbols"),
        ("cards: [a]\n    per_card: 3", "4: per_card does nothing without symbols"),
    ],
)
def test_an_impossible_demand_is_named(keys, fault):
    assert faults(f"decks:\n  d:\n    {keys}")[0].startswith(f"game.yaml:{fault}")


def test_symbols_that_are_left_over_are_named():
    assert faults("decks:\n  d: {symbols: 9}", "warning") == [
        "game.yaml:2: the last 2 symbols will be on no card"
    ]
