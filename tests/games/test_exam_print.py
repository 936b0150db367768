"""The printing half of the exam that every game sits. A new game sits it unasked."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from reportlab.pdfgen.canvas import Canvas

from ludopress.app.exam import rebuilding_faults, run_exam
from ludopress.game.drawing import drawn
from ludopress.games import find_game, game_names
from ludopress.kit import (
    Document,
    Page,
    Printing,
    Problems,
    Shape,
    Shared,
    Style,
    board,
    place,
    printed,
    rect,
    text,
    token,
)
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import page_images
from ludopress.spec.options import LoadOptions
from tests.support import proofs
from tests.support.built_in import opened, usual_documents
from tests.support.matrices import quick

PAPERS = ("a4", "letter", "a3")
BACKS = ("long-edge", "short-edge", "manual", "fold", "none")

every_game = pytest.mark.parametrize("name", game_names())
one_game_quickly = pytest.mark.parametrize(
    "name", quick(game_names(), game_names().index("tomorrowz-end"))
)


def manifest_of(result):
    return json.loads((result.folder / "manifest.json").read_bytes())


def documents_of(edition, printing):
    problems = Problems()
    documents = find_game(edition.game).draw(edition, printing, problems)
    assert list(problems) == []
    return documents


def print_faults(data, edition, margin):
    faults = {
        "labels": proofs.labelling_faults(data, edition),
        "margins": proofs.pages_inked_in_margin(data, margin),
        "fonts": proofs.loose_fonts(data),
        "type": proofs.small_type(data),
    }
    return {kind: found for kind, found in faults.items() if found}


def assert_prints_well(edition, **options):
    printing = Printing(**options)
    for document in documents_of(edition, printing):
        for file in printed(document, printing, title=edition.title, edition=edition.hash):
            if file.role != "calibration":
                assert print_faults(file.data, edition.hash, min(printing.inset)) == {}, file.path


def counted_on_paper(documents):
    """Print each part as a dot in its set's colour, and count the dots on the sheets."""
    parts = [part for document in documents for part in document.components]
    colours = {name: f"#{n:02x}c830" for n, name in enumerate({part.name for part in parts})}

    def dotted(part):
        dot = [Shape(rect(1.5, 1.5, 2.5, 2.5), colours[part.name])]
        outline = part.outline and rect(0, 0, part.width, part.height)
        return replace(part, front=dot, back=None, outline=outline, folds=None)

    counts = Counter(part.name for part in parts if part.kind == "rulebook")
    for document in documents:
        dots = [dotted(part) for part in document.components if part.kind != "rulebook"]
        for image in page_images(proofs.pdf(dots), dpi=30) if dots else ():
            for name in {part.name for part in dots}:
                dot = proofs.mask(image, colours[name])
                counts[name] += int((dot[1:, 1:] & ~dot[:-1, 1:] & ~dot[1:, :-1]).sum())
    return counts


@one_game_quickly
def test_the_built_kit_prints_well(name, built):
    manifest = manifest_of(built(name))
    pdfs = [file for file in manifest["files"] if file["path"].endswith(".pdf")]
    assert pdfs[0]["role"] == "print"
    for file in pdfs:
        data = (built(name).folder / file["path"]).read_bytes()
        assert print_faults(data, manifest["edition"], 6.35) == {}, file["path"]


@pytest.mark.parametrize(
    "options",
    quick(
        [
            {"paper": "letter", "backs": "fold", "ink": "low"},
            {"paper": "a3", "backs": "manual", "rulebook": "booklet"},
        ]
    ),
    ids=lambda options: options["paper"],
)
def test_a_kit_prints_well_on_other_paper(options):
    """The smallest with a board. The slow tests print every game in every way."""
    assert_prints_well(opened("bad-dreams").edition, **options)


@one_game_quickly
def test_it_fits_the_shortest_paper_folded_and_with_low_ink(name):
    problems = Problems()
    drawn(opened(name), Printing(paper="letter", backs="fold", ink="low"), problems)
    assert list(problems) == []


@pytest.mark.slow
@every_game
def test_it_passes_the_whole_exam(name):
    assert {test: faults for test, faults in run_exam(name, LoadOptions()) if faults} == {}


@pytest.mark.slow
@every_game
@pytest.mark.parametrize(
    ("paper", "backs", "ink", "form"),
    list(product(PAPERS, BACKS, ("colour", "low"), ("pages", "booklet"))),
)
def test_it_prints_well_in_every_way(name, paper, backs, ink, form):
    assert_prints_well(opened(name).edition, paper=paper, backs=backs, ink=ink, rulebook=form)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "options", [{"landscape": True}, {"bleed": "3mm", "gutter": "2mm"}, {"margin": "10mm"}], ids=str
)
def test_it_prints_well_with_less_room(name, paper, options):
    assert_prints_well(opened(name).edition, paper=paper, **options)


@one_game_quickly
def test_another_process_makes_the_same_edition_and_the_same_bytes(name, built, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "271")
    assert list(rebuilding_faults(name, LoadOptions(), built(name))) == []


@one_game_quickly
def test_the_printed_parts_match_the_manifest(name, built):
    listed = Counter()
    for entry in manifest_of(built(name))["components"]:
        listed[entry["name"]] += entry["count"]
    assert counted_on_paper(usual_documents(name)) == listed


def test_dots_count_copies_and_a_tiled_board_once():
    parts = [token("coins", [], count=70), board("board", [], size=(500, 400))]
    assert counted_on_paper([Document(name="kit", components=parts)]) == {"coins": 70, "board": 1}


@pytest.mark.parametrize(
    ("planted", "label", "kinds"),
    [
        ([], "edition e1 · sheet 1 of 1", []),
        ([], "edition e2 · sheet 1 of 1", ["labels"]),
        ([], "edition e1 · sheet 1 of 2", ["labels"]),
        ([Shape(rect(4, 100, 10, 1), "#eeeeee")], "edition e1 · sheet 1 of 1", ["margins"]),
        (
            [place([Shared([text("shrunk", 90, 90, Style(size=11))])], scale=0.5)],
            "edition e1 · sheet 1 of 1",
            ["type"],
        ),
    ],
)
def test_planted_faults_are_found(planted, label, kinds):
    data = pdf_bytes([Page(210, 297, [text(label, 20, 20, Style(size=6)), *planted])])
    assert list(print_faults(data, "e1", 6.35)) == kinds


def test_a_font_that_is_not_embedded_is_found():
    canvas = Canvas(None)
    canvas.drawString(100, 100, "Helvetica")
    assert proofs.loose_fonts(canvas.getpdfdata()) == {"/Helvetica"}
