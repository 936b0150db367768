"""A rulebook's sheets, turned over and folded as paper is, must read 1, 2, 3 and stand upright."""

import pytest

from ludopress.kit import Component, Page, Style, text
from tests.support.pages import find_text, page_sizes, page_texts
from tests.support.proofs import labelling_faults, pdfs

STEPS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}


def book(count, size=(148.5, 210)):
    pages = [Page(*size, [text(f"PAGE{n + 1:02}", 60, 100, Style())]) for n in range(count)]
    return Component(
        name="rulebook", kind="rulebook", width=size[0], height=size[1], front=[], faces=pages
    )


def halves(data, page):
    """A side's page numbers from left to right as it is read, and the way that it reads."""
    found = find_text(data, page, r"PAGE\d+")
    (heading,) = {spot.heading for _, spot in found}
    dx, dy = STEPS[heading]
    found.sort(key=lambda match: match[1].x * dx + match[1].y * dy)
    return [int(name[4:]) for name, _ in found], (dx, dy)


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize("count", [4, 12])
def test_a_folded_stack_reads_in_order(count, backs, landscape):
    files = pdfs([book(count)], rulebook="booklet", backs=backs, landscape=landscape)
    width, height = page_sizes(files["kit.pdf"])[0]
    assert sorted((width, height)) == [210, 297]
    before, after = [], []
    for sheet in range(count // 4):
        if backs == "manual":
            front, back = (files["kit.pdf"], sheet), (files["kit-backs.pdf"], sheet)
        else:
            front, back = ((files["kit.pdf"], 2 * sheet + side) for side in (0, 1))
        (last, first), (dx, dy) = halves(*front)
        (second, third), back_heading = halves(*back)
        # Turned about its upright edge, what ran right runs left; about the other, down runs up.
        about_upright = backs == "manual" or (backs == "long-edge") == (height > width)
        through_paper = (-dx, dy) if about_upright else (dx, -dy)
        assert back_heading == (-through_paper[0], -through_paper[1])
        before, after = [*before, first, second], [third, last, *after]
    assert before + after == list(range(1, count + 1))
    assert labelling_faults(files["kit.pdf"], "e1d1") == []


@pytest.mark.parametrize("backs", ["fold", "none"])
def test_one_sided_sheets_each_fold_into_a_leaf(backs):
    (data,) = pdfs([book(8)], rulebook="booklet", backs=backs).values()
    assert [halves(data, n)[0] for n in range(4)] == [[1, 2], [3, 4], [5, 6], [7, 8]]
    assert "fold print outwards" in page_texts(data)[0]


@pytest.mark.parametrize(("backs", "sheets"), [("long-edge", 2), ("manual", 3), ("none", 3)])
def test_whole_pages_come_in_order_in_one_file(backs, sheets):
    (data,) = pdfs([book(3, (210, 297))], backs=backs).values()
    assert [halves(data, n) for n in range(3)] == [([n], (1, 0)) for n in (1, 2, 3)]
    assert f"sheet {sheets} of {sheets}" in page_texts(data)[-1]
    assert labelling_faults(data, "e1d1") == []
