"""One-sided sheets in a file of their own, and loose parts clear of long cuts."""

import random
from collections import Counter
from itertools import combinations

import pytest

import ludopress
from ludopress.kit import Printing, board, card, token
from ludopress.printing.imposition.sheets import impose
from tests.support.decks import write
from tests.support.pages import page_texts
from tests.support.paper import crossed

GAME = """title: Mixed
decks: {omens: {cards: [{name: Comet, count: 9}], back: Omen}}
board: {spaces: 12, size: 250x180mm}
rulebook: rules.md
"""


def built(**options):
    write("rules.md", "Race.")
    files = ludopress.build(write("mixed.yaml", GAME), **options).files
    return {file.stem: page_texts(file) for file in files}


def test_the_first_page_says_how_to_print_each_file(here):
    files = built()
    first, empty, fronts, backs = files["mixed"]
    assert "Comet" in fronts and "Omen" in backs and "back of sheet 1" in empty
    assert ["Finish" in page for page in files["mixed-one-sided"]] == [True]
    assert "Print this file two-sided, flipped on the long edge" in first
    assert "Print mixed-one-sided and mixed-rules one-sided" in first.replace("\ufffe", "-")
    assert "--ink low" in first
    assert "--ink low" not in built(ink="low")["mixed"][0]


@pytest.mark.parametrize(
    ("backs", "names"),
    [
        ("manual", ["mixed-fronts", "mixed-backs", "flip-test", "mixed-one-sided", "mixed-rules"]),
        ("fold", ["mixed", "mixed-rules"]),
        ("none", ["mixed", "mixed-rules"]),
    ],
)
def test_other_ways_to_make_backs(here, backs, names):
    assert list(built(backs=backs)) == names


def test_tokens_leave_a_boards_sheet_where_that_costs_nothing():
    parts = [board("b", [], size=(150, 150)), token("t", [], count=90)]
    sheets = impose(parts, Printing())
    assert [{spot.part.name for spot in sheet.placed} for sheet in sheets] == [{"b"}, {"t"}]


def test_no_boards_cut_crosses_a_loose_part_and_every_part_is_printed_once():
    rng, shared = random.Random(3), 0
    for _ in range(60):
        size = rng.randint(60, 400), rng.randint(60, 300)
        parts = [
            board("board", [], size=size),
            card("cards", [], rng.choice([[], None]), count=rng.randint(0, 12)),
            *(
                token(f"t{n}", [], size=rng.randint(12, 45), shape=shape, count=rng.randint(1, 9))
                for n, shape in enumerate(("round", "square", "hex"))
            ),
        ]
        printing = Printing(
            paper=rng.choice(["a4", "letter"]), bleed=rng.choice([0, 3]), gutter=rng.choice([0, 2])
        )
        sheets = impose(parts, printing, by_sides=rng.random() < 0.5)
        counts = Counter(spot.part.name for sheet in sheets for spot in sheet.placed)
        assert all(counts[part.name] == part.count for part in parts[1:])
        for sheet in sheets:
            assert not crossed(sheet, "board")
            trims = [spot.trim.grown(-0.01) for spot in sheet.placed]
            assert not any(a.overlaps(b) for a, b in combinations(trims, 2))
            shared += {"board", "token"} <= {spot.part.kind for spot in sheet.placed}
    assert shared > 10
