import io
from itertools import combinations

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ludopress.printing.imposition.packing import grid_cost, pack
from tests.support.decks import coloured, deck_pdf, write
from tests.support.matrices import quick
from tests.support.pages import Rendered, find_text, page_sizes, page_texts

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@given(
    st.lists(
        st.tuples(st.sampled_from([20, 44, 63.5, 120]), st.sampled_from([20, 68, 88.9, 180])),
        max_size=60,
    )
)
def test_everything_is_packed_once_inside_the_area_without_overlap(sizes):
    sheets = pack(sizes, (197, 272))
    assert sorted(spot.item for sheet in sheets for spot in sheet) == list(range(len(sizes)))
    for sheet in sheets:
        assert not any(a.box.overlaps(b.box) for a, b in combinations(sheet, 2))
        for item, box, turned in sheet:
            assert box[2:] == (sizes[item][::-1] if turned else sizes[item])
            assert min(box.x, box.y, 197 - box.right, 272 - box.bottom) > -0.001


def test_small_parts_fill_the_room_beside_large_ones():
    assert len(pack([(63.5, 88.9)] * 10 + [(44, 68)] * 8 + [(20, 20)] * 30, (197, 272))) == 2


def test_cards_are_not_scattered_where_that_saves_no_sheet():
    sheets = pack([(130, 130)] + [(63.5, 88.9)] * 18, (197, 272))
    assert [len(sheet) for sheet in sheets] == [1, 9, 9]


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 2), ("letter", 2), ("a3", 1)])
def test_poker_cards_go_nine_to_a_sheet(here, paper, sheets):
    assert len(page_sizes(coloured(18, paper=paper))) == sheets


def test_bleed_surrounds_the_trim_and_marks_sit_on_it(here):
    page = Rendered(coloured(4, size="80x120mm", bleed="3mm"))
    left, top = 105 - 86, 148.5 - 126
    # Each face, with its bleed, is one flat colour: no neighbour and no mark reaches into it.
    for column, colour in enumerate((RED, BLUE)):
        assert page.colours(left + 86 * column + 0.2, top + 0.2, 85.6, 251.6) == {colour}
    assert page.at(left - 0.3, 100) == WHITE

    def marks(strip):
        return [n / 10 for n, grey in enumerate(strip.convert("L").tobytes()) if grey < 200]

    across, down = marks(page.crop(0, top - 2, 210, 0.1)), marks(page.crop(left - 2, 0, 0.1, 280))
    for found, cuts in ((across, (22, 102, 108, 188)), (down, (25.5, 145.5, 151.5, 271.5))):
        assert all(any(abs(at - cut) < 0.15 for cut in cuts) for at in found)
        assert all(any(abs(at - cut) < 0.15 for at in found) for cut in cuts)


def test_a_gutter_parts_the_cards(here):
    page = Rendered(coloured(2, size="80x120mm", gutter="4mm"))
    assert [page.at(x, 100) for x in (102.7, 103.3, 106.7, 107.3)] == [RED, WHITE, WHITE, BLUE]


def test_where_ticks_have_no_room_the_cut_is_a_hairline(here):
    page = Rendered(coloured(9, paper="letter"))
    assert page.colours(12.7 + 63.5 - 0.3, 40, 0.6, 0.1) - {RED, BLUE}
    assert page.colours(12.7 + 0.2, 6.35 + 0.2, 63.1, 88.5) == {RED}


@pytest.mark.parametrize("paper", [pytest.param("a4", marks=pytest.mark.slow), "letter"])
@pytest.mark.parametrize(
    ("options", "margin"), quick([({}, 6), ({"bleed": "3mm"}, 6), ({"margin": "12mm"}, 11.8)], 1)
)
def test_nothing_lies_where_the_printer_cannot_reach(here, paper, options, margin):
    pdf, _ = deck_pdf([{"name": n, "back": "Back"} for n in range(9)], paper=paper, **options)
    for number, (width, height) in enumerate(page_sizes(pdf)):
        left, top, right, bottom = Rendered(pdf, number, dpi=127).inked()
        assert min(left, top, width - right, height - bottom) >= margin


def test_a_card_larger_than_the_paper_gives_both_sizes(run):
    write("cards.csv", "name\nImp\n")
    result = run("build", "cards.csv", "--size", "63x88in")
    assert result.exit_code == 2
    for told in ("1600.2 × 2235.2 mm", "210 × 297 mm", "did you mean 63 × 88 mm"):
        assert told in result.stderr


def test_every_sheet_is_labelled_and_has_a_true_ruler(here):
    pdf = coloured(10)
    assert [f"sheet {n} of 2" in text for n, text in enumerate(page_texts(pdf), 1)] == [True, True]
    ((_, caption),) = find_text(pdf, 0, "50 mm")
    ruler = Rendered(pdf).crop(caption.x + 4, caption.y - 1.2, 54, 3).convert("L")
    left, _, right, _ = ruler.point(lambda grey: grey < 200).getbbox()
    assert (right - left) / 10 == pytest.approx(50, abs=0.25)


def test_one_picture_on_500_cards_is_stored_once(here):
    Image.effect_noise((600, 500), 90).convert("RGB").save("art.jpg")
    pdf, _ = deck_pdf([{"name": n, "image": "art.jpg"} for n in range(500)])
    assert pdf.count(b"/Subtype /Image") == 1
    assert len(pypdf.PdfReader(io.BytesIO(pdf)).pages[-1].images) >= 1


@pytest.mark.parametrize("size", [(63.5, 88.9), (88.9, 63.5), (70, 121), (60, 60), (250, 100)])
def test_a_grids_cost_is_what_packing_it_comes_to(size):
    for count in (1, 8, 9, 10, 100):
        sheets = pack([size] * count, (197, 272))
        turned = sum(spot.turned for sheet in sheets for spot in sheet)
        assert grid_cost(size, count, (197, 272)) == (len(sheets), turned)
