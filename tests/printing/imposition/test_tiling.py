"""Boards in pieces: cut from their rendered sheets, joined, and compared with the whole."""

import random
import re

import numpy as np
import pytest
from PIL import Image

from ludopress.kit import (
    InputError,
    Opening,
    Page,
    Printing,
    Shape,
    board,
    card,
    circle,
    inventory,
    tile,
)
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import page_images
from ludopress.printing.imposition.sheets import impose
from tests.support.matrices import quick
from tests.support.pages import page_texts
from tests.support.proofs import flood, mask, pages_inked_in_margin, pdf

SCALE, OVERLAP = 4, 10
DPI = 25.4 * SCALE


def spotted(size, seed):
    """Art with no white in it, and no two places alike."""
    rng = random.Random(seed)
    spots = [
        Shape(
            circle(rng.uniform(0, size[0]), rng.uniform(0, size[1]), rng.uniform(3, 12)),
            "#" + bytes(rng.randrange(160) for _ in range(3)).hex(),
        )
        for _ in range(600)
    ]
    return [*flood("#808040", *size), *spots]


def whole(scene, size):
    return next(page_images(pdf_bytes([Page(*size, scene)]), dpi=DPI))


def cut_out(front, back):
    """A piece's two sides. Its outline is found as the long lines of ink on the sheet's front."""
    ink = np.asarray(front.convert("L")) < 254
    rows, columns = (np.flatnonzero(ink.sum(axis) > 100 * SCALE) for axis in (1, 0))
    rows, columns = (_longest_run(found) for found in (rows, columns))
    # The blade takes the line, which is the outermost pixel.
    left, top, right, bottom = columns[0] + 1, rows[0] + 1, columns[-1], rows[-1]
    behind = back.crop((back.width - right, top, back.width - left, bottom))
    return front.crop((left, top, right, bottom)), behind


def _longest_run(numbers):
    return max(np.split(numbers, np.flatnonzero(np.diff(numbers) > 1) + 1), key=len)


def joined(data, size, *, turned, flip=0, overlap=OVERLAP):
    """The board's two sides, glued up as its first page says, going by each piece's label."""
    images, texts = list(page_images(data, dpi=DPI)), page_texts(data)
    front, back = (Image.new("RGB", [side * SCALE for side in size], "white") for _ in range(2))
    pieces = {}
    for n in range(0, len(images), 2):
        letter, row = re.search(r"piece ([A-Z])(\d+) of", texts[n]).groups()
        sides = cut_out(images[n], images[n + 1].rotate(flip))
        if turned:
            sides = sides[0].rotate(90, expand=True), sides[1].rotate(-90, expand=True)
        pieces[int(row) - 1, ord(letter) - ord("A")] = sides

    # Pixels are too coarse to add up along a row, so a piece's size is worked out and then checked.
    counts = [1 + max(key[axis] for key in pieces) for axis in (1, 0)]
    exact = (np.array(size) - OVERLAP) / counts + OVERLAP
    for piece, _ in pieces.values():
        assert np.array(piece.size) / SCALE == pytest.approx(exact, abs=0.4)

    def corner(row, column):
        return tuple(round(n) for n in (exact - overlap) * (column, row) * SCALE)

    for key in sorted(pieces):
        front.paste(pieces[key][0], corner(*key))
    for key in sorted(pieces, reverse=True):
        x, y = corner(*key)
        back.paste(pieces[key][1], (back.width - x - pieces[key][1].width, y))
    return front, back


def worst_difference(first, second):
    """Of the mean colours of squares 5 mm across, out of 255."""
    a, b = (np.asarray(image.reduce(5 * SCALE), int) for image in (first, second))
    return np.abs(a - b).max()


@pytest.mark.parametrize(
    ("size", "options", "sheets", "turned"),
    quick(
        [
            ((350, 250), {}, 2, False),
            ((350, 250), {"paper": "letter", "backs": "short-edge"}, 2, False),
            ((250, 350), {}, 2, True),
            ((560, 490), {}, 6, False),
            ((540, 720), {"paper": "a3"}, 4, False),
        ],
        1,
        2,
    ),
)
def test_the_pieces_meet_and_make_the_whole_board_on_both_sides(size, options, sheets, turned):
    arts = spotted(size, 1), spotted(size, 2)
    data = pdf([board("board", *arts, size=size)], **options)
    assert len(page_texts(data)) == 2 * sheets
    assert pages_inked_in_margin(data, 6.35) == []
    flip = 180 if options.get("backs") == "short-edge" else 0
    for made, art in zip(joined(data, size, turned=turned, flip=flip), arts, strict=True):
        assert worst_difference(made, whole(art, size)) < 35


def test_the_comparison_notices_a_seam_that_is_two_millimetres_out():
    size, art = (350, 250), spotted((350, 250), 1)
    made, _ = joined(pdf([board("board", art, art, size=size)]), size, turned=False, overlap=8)
    assert worst_difference(made, whole(art, size)) > 50


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 2), ("letter", 2), ("a3", 1)])
def test_the_largest_board_that_the_manual_promises(paper, sheets):
    for size in (369, 258), (258, 369):
        assert len(impose([board("board", [], size=size)], Printing(paper=paper))) == sheets


@pytest.mark.parametrize("size", [(370, 258), (369, 259)])
def test_a_larger_board_takes_more_letter_paper(size):
    assert len(impose([board("board", [], size=size)], Printing(paper="letter"))) > 2


def test_pieces_of_a_long_thin_board_share_sheets():
    assert len(impose([board("road", [], size=(1000, 80))], Printing())) == 2


def test_the_first_page_says_how_to_join_and_counts_one_board():
    big, small = (board("board", [], size=size) for size in ((350, 250), (150, 150)))
    first = page_texts(pdf([big], opening=Opening()))[0]
    assert "Boards in pieces" in first
    assert "1 board 350 × 250 mm" in first
    assert "Boards in pieces" not in page_texts(pdf([small], opening=Opening()))[0]
    assert inventory([big]) == [("board", "board", (350, 250), 1)]


def test_boards_of_one_name_are_told_apart():
    text = " ".join(page_texts(pdf([board("land", [], size=(300, 250)) for _ in range(2)])))
    assert re.findall(r"land \d · piece \w+", text) == [
        f"land {n} · piece {name}" for n in (1, 2) for name in ("A1", "B1")
    ]


@pytest.mark.parametrize(("make", "size", "sheets"), [(board, (350, 250), 4), (tile, 170, 2)])
def test_where_there_is_no_room_to_fold_the_back_is_printed_apart(make, size, sheets):
    part = make("big", flood("#ff0000", 350, 250), flood("#0000ff", 350, 250), size=size)
    data = pdf([part], backs="fold", opening=Opening())
    first, *texts = page_texts(data)
    assert "Separate backs" in first
    assert len(texts) == sheets
    for image, text in zip(list(page_images(data, dpi=20))[1:], texts, strict=True):
        assert mask(image, "#0000ff" if "big, back" in text else "#ff0000").mean() > 0.4


@pytest.mark.parametrize(
    "part",
    [
        card("big", [], size=(350, 250)),
        tile("big", [], size=350),
        board("big", [], size=(9e5, 9e5)),
    ],
    ids=lambda part: part.kind,
)
def test_other_parts_and_absurd_boards_stay_errors(part):
    with pytest.raises(InputError, match="too large for A4"):
        impose([part], Printing())
