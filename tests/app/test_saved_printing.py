"""A spec's `printing` does what the flags do, and leaves the edition alone."""

from pathlib import Path

import pypdf
import pytest

import ludopress
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

SPEC = "decks:\n  cards: {cards: [{name: Imp}]}\n"
LETTER = "printing: {paper: letter, bleed: 3mm}\n"


def width_of(made):
    pdf = next(file for file in made.files if file.suffix == ".pdf")
    return round(pypdf.PdfReader(pdf).pages[0].mediabox.width)


def test_it_prints_as_the_flags_would_and_a_flag_overrules_it():
    flagged = ludopress.build(write("game.yaml", SPEC), paper="letter", bleed="3mm", out="a")
    saved = ludopress.build(write("game.yaml", SPEC + LETTER), out="b")
    assert saved.edition.hash == flagged.edition.hash
    assert saved.files[0].read_bytes() == flagged.files[0].read_bytes()
    assert width_of(ludopress.export("game.yaml", to="cut")) == 612
    assert width_of(ludopress.build("game.yaml", paper="a4")) == 595


def test_check_reads_it_and_a_fault_has_its_line():
    assert not ludopress.check(write("game.yaml", SPEC + "printing: {margin: 95mm}\n")).ok
    [problem] = ludopress.check(write("game.yaml", SPEC + "printing:\n  paper: a44\n")).problems
    assert (problem.place.line, problem.key) == (4, ("printing", "paper"))


@pytest.mark.slow
def test_a_run_is_dealt_on_that_paper():
    ludopress.new(".", starter="bingo")
    write("game.yaml", Path("game.yaml").read_text() + "printing: {paper: letter}\n")
    assert width_of(ludopress.deal(".", count=2)) == 612
