"""Columns and sheets are read as their owner meant them."""

import shlex
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.spec.cardlists.kinds import kind_of
from tests.support.cardlists import read, read_one, write_text, write_xlsx
from tests.support.decks import write
from tests.support.pages import page_texts


def roles(text, **options):
    (deck,) = ludopress.generate(write("cards.csv", text), **options).data.decks
    return list(deck.roles.values())


def picture(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (900, 600), "teal").save(name)


@pytest.mark.parametrize(
    "heading", ["Duplication", "duplicates", "Qty in deck", "COPIESINDECK", "print_count", "Repeat"]
)
def test_other_tools_headings_for_counts(tmp_path, heading):
    text = f"{heading},Title,Description\n3,Ferry,Cross.\n0,Old Ferry,Cut.\n,Toll,Pay.\n"
    assert [row.copies for row in read_one(write_text(tmp_path, text)).rows] == [3, 0, 1]


def test_a_heading_that_may_be_a_count_needs_numbers(here):
    assert roles("Name,Repeat\nImp,yes\nElf,no\n") == ["name", "line"]


@pytest.mark.parametrize("join", [" ".join, "_".join, "-".join, ".".join, "".join])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_headings_of_several_words(tmp_path, join, case):
    meant = {
        "set name": "line",
        "artist name": "line",
        "spell name": "name",
        "rules description": "text",
        "upkeep cost": "line",
        "casting cost": "cost",
        "text color": "line",
        "spell count": "line",
        "number of copies": "count",
        "monster art file": "image",
        "back image link": "back",
    }
    header = ",".join(join(map(case, heading.split())) for heading in meant)
    cards = read_one(write_text(tmp_path, f"{header}\nA,B,C,D,1,2,red,3,4,a.png,b.png\n"))
    assert list(cards.roles.values()) == list(meant.values())


def test_a_column_that_names_pictures_is_the_art(here):
    for name in ("otter.png", "heron.png", "hearts.png"):
        picture(name)
    assert roles("Name,Portrait\nOtter,otter.png\nCrab,crab.png\n") == ["name", "image"]
    assert roles("Name,Portrait\nA,otter\nB,Heron\n") == ["name", "image"]
    assert roles("Name,Source\nA,gone.png\n") == ["name", "line"]
    assert roles("Name,House\nA,hearts\nB,hearts\n") == ["name", "line"]
    assert roles("Name,Portrait\nA,otter.png\n", columns={"portrait": "line"}) == ["name", "line"]


@pytest.mark.parametrize("cell", ["art.pdf#2", "art.pdf#page=2", "imp.svgz", "IMP.AVIF"])
def test_any_picture_that_can_be_read_looks_like_one(cell):
    assert kind_of(cell) == "picture"


def test_an_answer_is_on_the_back_of_its_question(here):
    write("cards.csv", "Question,Answer\nWhich gas?,Carbon dioxide\nSeven times eight?,56\n")
    front, back = page_texts(ludopress.build("cards.csv").files[0])
    assert ["Which gas?" in front, "Carbon" in front, "Carbon dioxide" in back] == [1, 0, 1]


@pytest.mark.parametrize(
    ("header", "meant"),
    [
        ("Frage,Antwort", ["text", "back"]),
        ("Q,A", ["text", "back"]),
        ("Term,Definition", ["name", "back"]),
        ("Name,Answer", ["name", "line"]),
    ],
)
def test_other_pairs(here, header, meant):
    assert roles(f"{header}\nWhich gas is it?,Argon\nWhich year was it?,Last\n") == meant


def test_an_answer_stays_in_front_where_the_deck_has_a_back(here):
    assert roles("Question,Answer\nWhich gas?,Argon\n", back="Quiz") == ["text", "line"]


BOATS = [("Name", "Type", "Cargo"), ("Ferry", "boat", "salt"), ("Barge", "boat", "2 timber, salt")]
GOODS = [("Name", "Type", "Icon File"), ("salt", "Good", "s.png"), ("timber", "Good", "t.png")]


def test_a_sheet_that_is_only_looked_up_is_no_deck(tmp_path):
    path = write_xlsx(tmp_path, {"Primitives": GOODS, "Boats": BOATS})
    cards = read_one(path)
    assert [row.cells["Name"] for row in cards.rows] == ["Ferry", "Barge"]
    assert '"Primitives" is not taken for cards' in cards.notes[-1]
    assert len(read(path, sheets=("Boats", "Primitives"))[0]) == 2


@pytest.mark.parametrize("heading", ["Text", "Qty"])
def test_cards_that_another_deck_names_are_still_cards(tmp_path, heading):
    goods = [("Name", "Type", heading), ("salt", "Good", 1), ("timber", "Good", 2)]
    assert len(read(write_xlsx(tmp_path, {"Boats": BOATS, "Goods": goods}))[0]) == 2


def test_a_sheet_that_explains_the_types_is_no_deck(tmp_path):
    kinds = [("Type", "Description"), ("boat", "It floats."), ("cart", "It rolls.")]
    assert read_one(write_xlsx(tmp_path, {"Boats": BOATS, "Kinds": kinds})).cards == 2


@pytest.mark.parametrize("cell", ["img/otter.png", "../img/otter.png"])
def test_the_hint_for_art_beside_the_lists_folder_works(here, cell):
    picture("img/otter.png")
    source = write("data/cards.csv", f"name,image\nOtter,{cell}\n")
    built = ludopress.build(source)
    assert not built.edition.assets
    *_, flag, folder = shlex.split(built.problems[0].hint)
    assert flag == "--allow-folder"
    built = ludopress.build(source, allow_folders=[folder])
    assert (len(built.edition.assets), built.problems) == (1, ())
