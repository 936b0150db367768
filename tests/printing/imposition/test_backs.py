"""Backs are judged from where their words lie in the PDF, by turning the sheet over in the mind."""

import pytest

import ludopress
from tests.support.decks import deck_pdf, write, write_deck
from tests.support.pages import Rendered, find_text, page_sizes, page_texts

# Each side has one word at its centre and another above that, which shows which way is up.
LAYOUT = """
front:
  layers:
    middle: {text: "F{{ name }}x", align: centre, valign: middle}
    top: {text: "T{{ name }}x", align: centre, top: 5mm, width: 100%}
back:
  if: back
  layers:
    middle: {text: "B{{ name }}x", align: centre, valign: middle}
    top: {text: "U{{ name }}x", align: centre, top: 5mm, width: 100%}
"""
TEN = [{"name": n, "back": f"back {n}"} for n in range(10)]


@pytest.fixture(autouse=True)
def _layout(here):
    write("sides.yaml", LAYOUT)


def words(pdf, page):
    found = find_text(pdf, page, r"[FTBU]\d+x")
    return sorted((word, spot.x, spot.y) for word, spot in found)


def assert_behind(front, back, size, *, sideways, offset=(0, 0)):
    """Held to the light, each word of the back lies on its twin of the front."""
    width, height = size
    twins = [(word.translate(str.maketrans("BU", "FT")), x, y) for word, x, y in back]
    turned = [
        (word, width - x + offset[0], y - offset[1])
        if sideways
        else (word, x - offset[0], height - y + offset[1])
        for word, x, y in twins
    ]
    assert len(front) == len(turned)
    for word, x, y in front:
        assert any(w == word and abs(x - tx) < 0.4 and abs(y - ty) < 0.4 for w, tx, ty in turned), (
            word
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_every_back_lies_upright_behind_its_front(paper, landscape, backs):
    pdf, _ = deck_pdf(TEN, layout="sides.yaml", paper=paper, landscape=landscape, backs=backs)
    sizes = page_sizes(pdf)
    assert [len(words(pdf, page)) // 2 for page in range(len(sizes))] == (
        [8, 8, 2, 2] if landscape else [9, 9, 1, 1]
    )
    for page in (0, 2):
        sideways = (backs == "long-edge") != landscape
        assert_behind(words(pdf, page), words(pdf, page + 1), sizes[0], sideways=sideways)


def test_a_card_turned_to_pack_better_has_its_back_turned_the_other_way():
    pdf, _ = deck_pdf(TEN[:4], layout="sides.yaml", size="130x90mm")
    (_, front), (_, back) = (find_text(pdf, page, "[FB]0x")[0] for page in (0, 1))
    assert len(page_sizes(pdf)) == 2
    assert {front.heading, back.heading} == {"up", "down"}
    assert_behind(words(pdf, 0), words(pdf, 1), (210, 297), sideways=True)


def test_unequal_margins_keep_the_grid_centred_and_an_offset_moves_only_the_backs():
    options = {"layout": "sides.yaml", "margin": "3mm 9mm 8mm 4mm"}
    plain, _ = deck_pdf(TEN, **options)
    moved, _ = deck_pdf(TEN, **options, back_offset="1.5mm,-1mm")
    assert dict(find_text(plain, 0, "F4x"))["F4x"][:2] == pytest.approx((105, 148.5), abs=0.4)
    assert words(moved, 0) == words(plain, 0)
    assert_behind(words(moved, 0), words(moved, 1), (210, 297), sideways=True, offset=(1.5, -1))


def test_decks_with_and_without_backs_stay_paired():
    write_deck([{"name": n, "qty": 3} for n in range(10, 14)], "bare.csv")
    write_deck([{"name": n, "qty": 3, "back": "b"} for n in range(4)], "backed.csv")
    decks = "".join(f"  {n}: {{cards: {n}.csv, layout: sides.yaml}}\n" for n in ("bare", "backed"))
    pdf = ludopress.build(write("game.yaml", f"decks:\n{decks}"), out="out").files[0]
    assert len(page_sizes(pdf)) == 6
    assert sum(len(words(pdf, page)) for page in (1, 3, 5)) == 2 * 12
    for page in (0, 2, 4):
        backed = [word for word in words(pdf, page) if len(word[0]) == 3]
        assert_behind(backed, words(pdf, page + 1), (210, 297), sideways=True)


def test_a_printer_with_no_duplex_unit_gets_two_files_and_a_flip_test():
    built = ludopress.build(write_deck(TEN), layout="sides.yaml", backs="manual", out="out")
    fronts, backs, flip_test = built.files
    assert [file.name for file in built.files] == [
        "cards-fronts.pdf",
        "cards-backs.pdf",
        "flip-test.pdf",
    ]
    for page in (0, 1):
        assert_behind(words(fronts, page), words(backs, page), (210, 297), sideways=True)
        assert f"back of sheet {page + 1} of 2" in page_texts(backs)[page]
    assert len(page_sizes(flip_test)) == 2


@pytest.mark.parametrize("size", ["60x90mm", "90x60mm"])
def test_a_folded_back_lands_on_its_front(size):
    pdf, _ = deck_pdf(TEN[:1], layout="sides.yaml", backs="fold", size=size)
    at = {word[0]: (x, y) for word, x, y in words(pdf, 0)}
    along = 0 if abs(at["F"][0] - at["B"][0]) > 1 else 1
    crease = (at["F"][along] + at["B"][along]) / 2
    assert len(page_sizes(pdf)) == 1
    assert abs(at["F"][along] - at["B"][along]) == pytest.approx(60, abs=0.4)
    assert 2 * crease - at["U"][along] == pytest.approx(at["T"][along], abs=0.4)
    assert at["U"][1 - along] == pytest.approx(at["T"][1 - along], abs=0.4)


def test_backs_can_be_left_out():
    pdf, _ = deck_pdf(TEN, layout="sides.yaml", backs="none")
    assert [word[0][0] for page in (0, 1) for word in words(pdf, page) if word[0][0] in "BU"] == []
    assert len(page_sizes(pdf)) == 2


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_calibration_sheet_reads_zero_on_a_true_printer(run, backs):
    assert run("calibrate", "--backs", backs, "--out", "c").exit_code == 0
    pdf = "c/calibration.pdf"
    zeros = [spot for _, spot in find_text(pdf, 1, r"(?<![\d−.-])0(?![\d.,])")]
    assert Rendered(pdf).at(105, 130) == Rendered(pdf).at(85, 148.5) == (0, 0, 0)
    assert any(abs(spot.x - 105) < 0.2 for spot in zeros)
    assert any(abs(spot.y - 148.5) < 0.3 for spot in zeros)
    ((_, heading),) = find_text(pdf, 1, "Flip test: back")
    assert heading.heading == ("right" if backs == "long-edge" else "left")
