"""Parts other than plain cards, at The Game Crafter and through the other exports."""

import json

import numpy as np
import pytest

import ludopress
from ludopress.printing.components.board import board
from ludopress.printing.components.box import tuck_box
from ludopress.printing.components.flats import tile
from ludopress.printing.layout.outlines import circle, rect
from ludopress.printing.layout.scene import Shape
from ludopress.spec.measures import CARD_SIZES
from tests.support.decks import write
from tests.support.exports import export_parts, manifest, painted, picture, table

RED, BLUE, GREEN = "#ff0000", "#0000ff", "#00ff00"
GAME = """
tiles:
  land: {cards: [Forest, Hill], shape: hex, back: Land}
mats:
  ships: {size: 4x4in, zones: [Hold]}
pads:
  score: {rows: 2, count: 1}
decks:
  round: {cards: [Sun, Moon], shape: round, size: 3.5in, back: Sky}
  hex: {cards: [Bee, Wasp], shape: hex, back: Hive}
"""
pytestmark = pytest.mark.usefixtures("here")


def ordered(part):
    exported = export_parts([part], to="tgc")
    (row,) = table(exported.files[0])
    return row, picture(exported.folder / row["face"]), exported.problems


def extent(image, colour):
    """The left, top, right and bottom of what has that colour, in pixels."""
    rows, columns = np.nonzero((abs(np.asarray(image) - np.array(colour)) < 60).all(axis=2))
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_hex_tile_lies_on_a_flat_and_is_scaled_to_the_shops():
    dot = Shape(circle(25, 28.87, 25), BLUE)  # it touches every flat
    row, face, (warning,) = ordered(tile("land", [dot], size=50, shape="hex", ground=RED))
    assert (row["product"], face.size) == ("Medium Hex Tile", (825, 750))
    assert "scaled to 112%" in warning.message
    assert extent(face, (0, 0, 255)) == pytest.approx((83, 45, 742, 705), abs=2)
    assert face.getchannel("G").getextrema() == (0, 0)  # no paper shows


def test_a_square_tile_is_a_tile_and_not_a_card_of_its_size():
    row, face, problems = ordered(tile("land", [], size=63.5, ground=RED))
    assert (row["product"], face.size, problems) == ("Medium Square Tile", (825, 825), ())


def test_a_tile_is_never_scaled_far():
    parts = [tile("fits", [], size=50.8), tile("odd", [], size=160)]
    assert [e["name"] for e in manifest(export_parts(parts, to="tgc"))["left_out"]] == ["odd"]


def test_a_board_keeps_its_size_within_a_border_of_its_edges_colour():
    art = [*painted(RED, (180, 90)), Shape(rect(10, 10, 160, 70), BLUE)]
    row, face, (warning,) = ordered(board("map", art, size=(180, 90)))
    assert (row["product"], face.size) == ("Domino Board", (1275, 2475))
    assert "203.2 × 101.6 mm" in warning.message
    left, top, right, bottom = extent(face, (0, 0, 255))
    assert (right - left, bottom - top) == pytest.approx((70 / 25.4 * 300, 160 / 25.4 * 300), abs=2)
    assert face.getpixel((0, 0)) == face.getpixel((1274, 2474)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("size", "cards", "thickness", "pixels", "front", "back_at"),
    [
        ("poker", 54, 0.32, (2325, 1950), (279, 429, 1038, 1488), 1281),
        ("poker", 30, 0.6, (2550, 1950), (362, 513, 1120, 1571), 1444),
        ("square", 20, 0.32, (2850, 1800), (274, 409, 1332, 1542), 1548),
    ],
)
def test_a_tuck_box_is_drawn_on_the_shops_net(size, cards, thickness, pixels, front, back_at):
    size = CARD_SIZES[size]
    sides = painted(BLUE, size), painted(GREEN, size)
    box = tuck_box("box", *sides, cards=cards, size=size, thickness=thickness, ground=RED)
    row, face, _ = ordered(box)
    assert (face.size, row["back"]) == (pixels, "")
    assert extent(face, (0, 0, 255)) == pytest.approx(front, abs=2)
    assert extent(face, (0, 255, 0))[0] == pytest.approx(back_at, abs=2)


def test_a_deck_that_no_box_holds_is_named():
    parts = [tile("land", [], size=50.8), tuck_box("box", [], cards=109)]
    (left_out,) = export_parts(parts, to="tgc").left_out
    assert "holds 109" in left_out.message


@pytest.mark.slow
def test_a_whole_game_is_ordered_and_what_remains_is_named():
    write("rules.md", "## Aim\n\nWin.")
    spec = write("game.yaml", f"{GAME}rulebook: rules.md\nstandees: {{crew: [Fox]}}")
    exported = ludopress.export(spec, to="tgc")
    rows = table(exported.files[0])
    assert {row["set"]: row["product"] for row in rows} == {
        "round": "Circle Deck",
        "hex": "Hex Deck",
        "ships": "Small Square Mat",
        "land": "Small Hex Tile",
        "score": "Small Color Score Pad",
        "rulebook": "Large Booklet",
    }
    assert {row["back"] for row in rows if row["set"] == "land"} == {"land/back.png"}
    pages = [picture(exported.folder / row["face"]) for row in rows if row["set"] == "rulebook"]
    assert [page.size for page in pages] == [(1575, 2475)] * 4
    assert [problem.message.split()[0] for problem in exported.left_out] == ['"crew"']


def test_they_all_reach_the_simulator():
    exported = ludopress.export(write("game.yaml", GAME), to="tts")
    states = json.loads(exported.files[0].read_bytes())["ObjectStates"]
    kinds = {state["Nickname"]: state["Name"] for state in states}
    tiles = dict.fromkeys(("land", "ships", "score"), "Custom_Tile")
    assert (kinds, exported.left_out) == ({"round": "DeckCustom", "hex": "Bag", **tiles}, ())
    (deck,) = (state for state in states if state["Name"] == "DeckCustom")
    assert [sheet["Type"] for sheet in deck["CustomDeck"].values()] == [4]


def test_they_all_reach_a_cutter():
    exported = ludopress.export(write("game.yaml", GAME), to="cut")
    counts = {entry["name"]: entry["count"] for entry in manifest(exported)["components"]}
    assert counts == {"round": 2, "hex": 2, "land": 2, "ships": 1, "score": 1}
    assert any(path.suffix == ".dxf" for path in exported.files)
