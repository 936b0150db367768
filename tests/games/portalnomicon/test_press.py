"""The press's plates, judged on the files and on rendered pages."""

import csv
import json
import re
import shutil
from functools import cache
from itertools import product

import numpy as np
import pypdf
import pytest
from PIL import Image

from ludopress.games.portalnomicon.commands import REFEREE
from ludopress.games.portalnomicon.draw.measures import centre, talisman_at
from ludopress.kit import InputError, Press
from tests.support.covers import PIXELS, covered, grey, marks_that_differ
from tests.support.pages import MM, page_sizes, page_texts
from tests.support.scratch import SAVED_RUN, command, records, saved_edition, scratch

PLATES = ("cards", "backs", "mask", "overprint")


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    Image.new("RGBA", (40, 20), (200, 30, 30, 128)).save(folder / "logo.png")
    flags = "--cover", "press", "--overprint", "--logo", folder / "logo.png"
    return scratch(folder / "run", "--start", 101, "--count", 10, *flags) / "print"


@pytest.fixture(scope="module")
def one_up(tmp_path_factory):
    flags = "--cover", "press", "--press-sheet", "one-up", "--count", 5
    return scratch(tmp_path_factory.mktemp("one-up"), *flags) / "print"


@cache
def source(pdf):
    """Every dictionary and every content stream, as text."""
    reader = pypdf.PdfReader(pdf)
    objects = [reader.get_object(number) for number in reader.xref[0]]
    streams = (o for o in objects if hasattr(o, "get_data") and o.get("/Subtype") != "/Image")
    return " ".join([*map(repr, objects), *(o.get_data().decode() for o in streams)])


def inks(pdf):
    found = re.findall(r"(\S+) (\S+) (\S+) (\S+) [kK]\b", source(pdf))
    return {tuple(map(float, amounts)) for amounts in found}


@pytest.mark.parametrize("plate", PLATES)
def test_a_plate_is_cmyk_within_the_ink_limit_and_has_no_font(job, plate):
    pdf = job / f"{plate}.pdf"
    assert not re.search(r"DeviceRGB|/Font|\bBT\b|\d (rg|RG)\b", source(pdf))
    assert max(map(sum, inks(pdf) - {(1, 1, 1, 1)})) <= 3
    assert page_sizes(pdf)[0] == (450, 320)


def test_the_mask_is_solid_black_alone_and_hidden_marks_are_a_tint(job):
    assert inks(job / "mask.pdf") == {(0, 0, 0, 1)}
    assert (0, 0, 0, 0.6) in inks(job / "cards.pdf")


def test_the_mask_covers_every_hidden_mark_by_1_6_mm(one_up):
    hidden = marks_that_differ(one_up / "cards.pdf", range(5), ignoring=(87, 165, 127, 171))
    mask = grey(one_up / "mask.pdf") < 200
    assert hidden.sum() > 100 * PIXELS**2
    assert covered(hidden, mask, 1.6)
    assert not covered(hidden, np.roll(mask, 3, axis=0), 1.6)
    assert grey(one_up / "cards.pdf")[hidden].min() > 90, "hidden marks are a tint, never solid"
    spaces = [centre(space.cell) for space in saved_edition().data.boards[0].spaces]
    for x, y in [*spaces, *map(talisman_at, range(3))]:
        assert mask[round((y + 2.7) * PIXELS), round((x + 3) * PIXELS)]


def test_one_up_pages_are_a_card_and_its_bleed(one_up):
    for plate in PLATES[:3]:
        page = pypdf.PdfReader(one_up / f"{plate}.pdf").pages[0]
        assert [float(n) * MM for n in page.trimbox] == pytest.approx([3, 3, 130, 181], abs=0.01)
        assert page.bleedbox == page.mediabox


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sheet", "size", "gripper"),
    [("sra3", (450, 320), 19), ("12.5x19in", (482.6, 317.5), 19), ("500x330mm", (500, 330), 80)],
)
def test_rendered_plates_register(tmp_path, sheet, size, gripper):
    flags = "--cover", "press", "--overprint", "--press-sheet", sheet, "--gripper", gripper
    folder = scratch(tmp_path, "--count", 24, *flags) / "print"
    assert page_sizes(folder / "mask.pdf") == [size]
    cards, backs, mask, overprint = (grey(folder / f"{plate}.pdf") for plate in PLATES)
    backs = backs[:, ::-1]

    def ring(ink):
        """Where the ink of each register target lies, found from the sheet's sides."""
        columns = np.flatnonzero(mask.min(axis=0) < 128)
        found = []
        for x in (
            slice(columns[0], columns[0] + 6 * PIXELS),
            slice(columns[-1] - 6 * PIXELS, None),
        ):
            edge = columns[0] + 3 if x.stop else columns[-1] - 3
            rows = np.flatnonzero(mask[:, edge] < 200)
            for y in (rows[0], rows[-1]):
                weight = 255.0 - ink[y - 4 * PIXELS : y + 4 * PIXELS, x]
                found.append(
                    [(weight * at).sum() / weight.sum() for at in np.indices(weight.shape)]
                )
        return np.array(found) / PIXELS

    for plate in (cards, backs, mask, overprint):
        assert np.abs(ring(plate) - ring(mask)).max() < 0.1
        rows, columns = (np.flatnonzero(plate.min(axis=n) < 250) / PIXELS for n in (1, 0))
        assert min(rows[0], columns[0], size[0] - columns[-1]) >= 13
        assert size[1] - rows[-1] >= gripper

    # Serials and the slug differ from sheet to sheet too, but in black, and hidden marks are grey.
    pages = [grey(folder / "cards.pdf", n) for n in range(6)]
    tinted = np.any([abs(page.astype(int) - 128) < 8 for page in pages], axis=0)
    hidden = tinted & (np.ptp(pages, axis=0) > 80)
    # Taking a pixel off every edge leaves nothing of the black type's grey fringes.
    hidden = np.all([np.roll(hidden, by, (0, 1)) for by in product((-1, 0, 1), repeat=2)], axis=0)
    assert hidden.sum() > 200 * PIXELS**2
    assert covered(hidden, mask < 200, 1.7)
    assert not covered(hidden, np.roll(mask < 200, 4, axis=0), 1.7)
    assert covered((overprint < 128) & (cards < 250) & (backs < 250), mask < 250, 0)
    assert (backs[hidden] < 128).mean() > 0.6, "the dense pattern lies behind the tablet"


def test_cut_piles_come_out_in_serial_order(job):
    sheets = [[card.serial for card in REFEREE.on_pages(job / "cards.pdf", [n])] for n in range(3)]
    piles = [[sheet[n] for sheet in sheets if n < len(sheet)] for n in range(4)]
    assert [serial for pile in piles for serial in pile] == list(range(101, 111))
    with (job / "piles.csv").open(encoding="ascii") as file:
        listed = [[int(row[key]) for key in ("first", "last")] for row in csv.DictReader(file)]
    assert listed == [[pile[0], pile[-1]] for pile in piles]


def test_verify_reads_a_press_run(one_up):
    result = command("verify", one_up.parent)
    assert (result.exit_code, "5 printed cards" in result.output) == (0, True), result.output


def test_the_ticket_and_the_proof_give_no_card_away(job):
    (ticket,) = page_texts(job / "ticket.pdf")
    for words in ("10 scratch cards, numbered 101 to 110", "450 × 320 mm, 4 up", "3 sheets, net"):
        assert words in ticket
    proof = " ".join(page_texts(job / "proof.pdf"))
    assert "000000" in proof.replace(" ", "")
    assert not [card for card in records(job.parent) if card["code"] in proof]


def test_a_top_up_has_papers_of_its_own(job, tmp_path):
    folder = shutil.copytree(job.parent, tmp_path / "run")
    said = command("scratch", folder, "--count", 13).output
    assert "for cards 111 to 113, print cards-00002.pdf, with ticket-2.pdf" in said
    assert "copies" not in said
    for name in ("ticket.pdf", "piles.csv", "cards.pdf"):
        assert (folder / "print" / name).read_bytes() == (job / name).read_bytes()
    (ticket,) = page_texts(folder / "print/ticket-2.pdf")
    for words in ("3 scratch cards, numbered 111 to 113", "cards-00002.pdf and no", "piles-2.csv"):
        assert words in ticket
    piles = (folder / "print/piles-2.csv").read_text("utf-8").splitlines()[1:]
    assert [row.rpartition(",")[2] for row in piles] == ["111", "112", "113"]


def test_cards_with_no_backs_come_with_a_sheet_of_rules(tmp_path):
    scratch(tmp_path, "--cover", "press", "--backs", "none", "--count", 1)
    assert "in any order" in page_texts(tmp_path / "print/rules.pdf")[0]


@pytest.mark.slow
def test_each_board_has_its_own_sheets_and_mask(tmp_path):
    flags = "--boards", 2, "--start", 2, "--count", 7, "--press-sheet", "one-up", "--overprint"
    assert command("scratch", "--cover", "press", "--out", tmp_path, *flags).exit_code == 0
    files = json.loads((tmp_path / "manifest.json").read_bytes())["files"]
    masks = [grey(tmp_path / file["path"]) < 200 for file in files if file["role"] == "mask"]
    for board, serials in enumerate(([3, 5, 7], [2, 4, 6, 8])):
        pdf, pages = tmp_path / f"print/cards-board-{board + 1}.pdf", range(len(serials))
        assert [card.serial for card in REFEREE.on_pages(pdf, pages)] == serials
        hidden = marks_that_differ(pdf, pages, ignoring=(87, 165, 127, 171))
        assert [covered(hidden, mask, 1.6) for mask in masks] == [board == 0, board == 1]
    assert command("verify", tmp_path).exit_code == 0


@pytest.mark.parametrize(("sheet", "up"), [((450, 320), 4), ((320, 450), 4), ((1000, 700), 21)])
def test_a_sheet_holds_as_many_as_fit_and_stacks_them(sheet, up):
    press = Press((127, 178), sheet, gripper=19, margin=13, bleed=3, gutter=0)
    assert len(press.trims) == up
    assert press.trims == sorted(press.trims, key=lambda trim: (trim.y, trim.x))
    for count in (1, up, up + 1, 2000):
        sheets = press.stacked(range(count))
        assert len(sheets) == -(-count // up)
        for number, held in enumerate(sheets):
            assert list(held) == [n * len(sheets) + number for n in range(len(held))]
        assert sum(map(len, sheets)) == count
    with pytest.raises(InputError, match="no room"):
        Press((127, 178), sheet, gripper=600, margin=13, bleed=3, gutter=0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--overprint"], "add --cover press"),
        (["--cover", "press", "--format", "svg"], "SVG cannot"),
        (["--cover", "press", "--press-sheet", "13x19"], "has no room"),
        (["--cover", "press", "--press-sheet", "450x320in"], "check the unit"),
        (["--cover", "press", "--press-sheet", "huge"], "sra3"),
        (["--cover", "press", "--back-offset", "1mm,1mm"], "no use for --back-offset"),
        (["--cover", "press", "--backs", "short-edge"], "from side to side"),
        (["--cover", "labels", "--margin", "15mm"], "too large"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_written(tmp_path, flags, message):
    result = command("scratch", SAVED_RUN, *flags, "--out", tmp_path / "out")
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert not list(tmp_path.iterdir())
