"""How much paper the built-in kits take, and what shares a sheet."""

from operator import length_hint

import pytest

from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.base.resources import TEMPLATES
from ludopress.game.drawing import draw
from ludopress.kit import Printing
from ludopress.printing.documents.document import print_jobs
from ludopress.spec.options import LoadOptions
from tests.support.paper import crossed

MOST_SHEETS = {
    "atmosfear": (24, 23),
    "bad-dreams": (6, 7),
    "odd-places": (29, 31),
    "portalnomicon": (9, 9),
    "tomorrowz-end": (16, 16),
    "battler": (9, 9),
    "bingo": (4, 4),
    "deck-builder": (13, 13),
    "dice": (8, 8),
    "drafting": (10, 10),
    "race": (8, 8),
    "raffle": (3, 3),
    "roll-and-write": (2, 2),
    "shedding": (10, 10),
    "trick-taker": (8, 8),
}
"""On A4 and on Letter, with the rulebook. A figure may be lowered, and never raised."""
QUICK = [("tomorrowz-end", "a4"), ("race", "letter")]


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        pytest.param(name, paper, marks=[pytest.mark.slow] * ((name, paper) not in QUICK))
        for name in MOST_SHEETS
        for paper in ("a4", "letter")
    ],
)
def test_a_kit_wastes_no_paper_and_no_boards_cut_crosses_a_loose_part(name, paper):
    printing, starter = Printing(paper=paper), TEMPLATES / "starters" / name / "game.yaml"
    with reporting() as problems:
        opened = LOADER.open(str(starter) if starter.exists() else name, LoadOptions(), problems)
        documents = draw(opened, printing, problems)
    jobs = [job for document in documents for job in print_jobs(document, printing, "", "")]
    sheets = sum(length_hint(job.pages()) // (2 if job.duplex else 1) for job in jobs)
    assert sheets <= MOST_SHEETS[name][paper == "letter"]
    for document in documents:
        for stack in document.stacks(printing) if document.role != "rules" else ():
            assert len({sheet.has_back for sheet in stack.sheets}) == 1, document.name
            assert not any(crossed(sheet, "board") for sheet in stack.sheets), document.name
