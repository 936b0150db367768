"""A long deck is drawn as it is printed, in parts. Here a few dozen cards count as long."""

import io
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops
from pypdf import PdfReader

import ludopress
from ludopress import cli
from ludopress.base import workers
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.decks import long_decks
from ludopress.printing.formats.pdf import spreading
from tests.support.decks import told, write, write_deck
from tests.support.matrices import quick
from tests.support.pages import Rendered, page_texts

SPEC = "description: A long game.\ndecks:\n  cards: {cards: cards.csv, layout: own.yaml}\n"


def card(number):
    return {
        "name": f"Imp {number}",
        "type": ("Beast", "Spell")[number % 2],
        "image": ("solid.jpg", "clear.png", "")[number % 3],
        "text": {7: "word " * 900, 20: "Pay {coim}"}.get(number, f"Pay {number} {{coin}}, Ελένη."),
        "back": {3: "no room " * 900}.get(number, "Imps" * (number % 4 > 0)),
        "count": 1 + 2 * (number == 11),
    }


@pytest.fixture(autouse=True)
def _game(here):
    Image.radial_gradient("L").resize((900, 900)).convert("RGB").save("solid.jpg")
    Image.new("RGBA", (900, 900), (200, 0, 0, 128)).save("clear.png")
    Path("own.ttf").write_bytes((TEMPLATES / "fonts/vollkorn/Vollkorn.ttf").read_bytes())
    write("own.yaml", "extends: classic\nchange:\n  title: {font: own.ttf}\n")
    write("game.yaml", SPEC)
    write_deck([card(number) for number in range(24)])


def count_as_long(monkeypatch):
    monkeypatch.setattr(long_decks, "LONG", 10)
    monkeypatch.setattr(long_decks, "CARDS_FOR_A_WORKER", 5)
    monkeypatch.setattr(spreading, "PAGES_IN_A_PART", 3)


def built(**options):
    result = ludopress.build("game.yaml", out="out", **options)
    return result.files[0].read_bytes(), told(result.problems)


def test_workers_print_what_one_process_does_and_what_a_short_deck_would(monkeypatch):
    whole, warnings = built()
    count_as_long(monkeypatch)
    parts, late_warnings = built()
    assert built(jobs=2) == (parts, late_warnings)
    assert late_warnings == warnings
    assert [line for _, line, _ in warnings] == [5, 9, 22]

    assert parts != whole
    assert page_texts(parts) == page_texts(whole)
    for page in range(len(page_texts(whole))):
        ours, theirs = (Rendered(pdf, page, dpi=40).image for pdf in (parts, whole))
        # What is a form in one may be drawn in place in the other, and be smoothed a shade apart.
        assert max(ImageChops.difference(ours, theirs).tobytes()) < 16
    assert parts.count(b"/DCTDecode") == parts.count(b"/SMask") == 1
    PdfReader(io.BytesIO(parts), strict=True)


@pytest.mark.parametrize("backs", quick(["none", "fold", "manual"]))
def test_a_side_is_checked_whether_or_not_it_is_printed(monkeypatch, backs):
    whole, warnings = built(backs=backs)
    count_as_long(monkeypatch)
    parts, late_warnings = built(backs=backs)
    assert (page_texts(parts), late_warnings) == (page_texts(whole), warnings)


def test_a_faulty_card_is_named_and_nothing_is_written(monkeypatch):
    count_as_long(monkeypatch)
    write_deck([card(1)] * 20 + [card(2) | {"text": "\U0010fffd"}])
    with pytest.raises(ludopress.InputError, match=r'cards.csv:22: error: card "Imp 2": no font'):
        built()
    assert not Path("out").exists()


def test_an_embedded_fonts_extremes_are_those_that_fonttools_finds():
    resources = PdfReader(io.BytesIO(built()[0])).pages[0]["/Resources"]
    for embedded in resources["/Font"].values():
        data = embedded["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
        ours, theirs = TTFont(io.BytesIO(data)), TTFont(io.BytesIO(data))
        theirs["maxp"].recalc(theirs)
        for table, field in ("maxp", "maxPoints"), ("maxp", "maxContours"), ("head", "yMax"):
            assert getattr(ours[table], field) == getattr(theirs[table], field) > 0


@pytest.mark.slow
def test_a_script_with_no_main_guard_starts_no_process():
    write(
        "script.py",
        "import multiprocessing.process, ludopress\n"
        "import ludopress.declarative.decks.long_decks as decks\n"
        "decks.LONG = decks.CARDS_FOR_A_WORKER = 1\n"
        "multiprocessing.process.BaseProcess.start = None\n"
        "print(ludopress.build('game.yaml').files[0].suffix)\n",
    )
    assert subprocess.check_output([sys.executable, "script.py"], text=True).strip() == ".pdf"


def test_a_short_deck_does_not_so_much_as_load_the_code_for_processes():
    command = [sys.executable, "-X", "importtime", "-m", "ludopress", "build", "--jobs", "2"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "uharfbuzz" in imports
    assert "concurrent.futures.process" not in imports


@pytest.mark.parametrize(("backs", "parts"), [("none", 2), ("long-edge", 4)])
def test_parts_are_equal_and_come_in_fours(monkeypatch, backs, parts):
    count_as_long(monkeypatch)
    write_deck([card(1)] * 45)
    lengths, paint = [], spreading.painted

    def counting(pages, deflate):
        lengths.append(len(part := list(pages)))
        return paint(part, deflate)

    monkeypatch.setattr(spreading, "painted", counting)
    built(backs=backs)
    assert lengths == [3] * parts
    assert [spreading._part_length(pages) for pages in (0, 1, 7, 13)] == [3, 1, 2, 2]


@pytest.fixture
def started(monkeypatch):
    """How many workers each start asks for, on three cores. None is really started."""
    asked = []
    count_as_long(monkeypatch)
    monkeypatch.setattr(workers, "cores", lambda: 3)
    monkeypatch.setattr(
        workers, "warm_workers", lambda jobs, _: asked.append(jobs) or workers.local_workers(1)
    )
    return asked


@pytest.mark.parametrize("source", quick(["cards.csv", "game.yaml"]))
def test_the_command_uses_every_core_and_the_library_one(started, source):
    write_deck([card(1)] * 24)
    assert CliRunner().invoke(cli.ludopress, ["build", source]).exit_code == 0
    ludopress.build(source)
    assert started == [3, 1]


def test_a_list_of_many_lines_but_few_cards_is_printed_as_a_short_one(started):
    write_deck([card(1) | {"text": "a\nb\nc\nd\ne\nf"}] * 3)
    files = [ludopress.build("cards.csv", jobs=n, out=f"out{n}").files[0] for n in (1, 2)]
    assert started == [2]
    assert files[0].read_bytes() == files[1].read_bytes()


def test_a_worker_loads_neither_pydantic_nor_yaml():
    script = f"import sys, {', '.join(long_decks._NEEDED_BY_WORKERS)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"uharfbuzz", "pydantic", "yaml"} & set(loaded) == {"uharfbuzz"}


@pytest.mark.slow
def test_a_script_that_asks_for_jobs_with_no_main_guard_is_told_so():
    write(
        "script.py",
        "import ludopress, ludopress.declarative.decks.long_decks as decks\n"
        "decks.LONG = decks.CARDS_FOR_A_WORKER = 1\n"
        "try: ludopress.build('cards.csv', jobs=2)\n"
        "except ludopress.InputError as error: print(error)\n",
    )
    said = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True).stdout
    assert 'if __name__ == "__main__"' in said
