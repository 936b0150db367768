import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from tests.support.decks import deck_pdf, told, write, write_deck
from tests.support.pages import Rendered, page_sizes, page_texts
from tests.support.proofing import TOLERANCE, difference

CARDS = """Name,Qty,Type,Text,Attack,_note
Imp,3,Beast,Draw.,2,secret
Zap,1,Spell,Burn.,,
Old,0,Spell,x,,
"""
RED = (255, 0, 0)


def manifest(folder):
    return json.loads(Path(folder, "manifest.json").read_text())


def test_one_command_makes_a_deck_and_says_how_it_read_the_list(run):
    result = run("build", write("cards.csv", CARDS))
    assert (result.exit_code, result.stdout) == (0, "")
    assert '"Qty" as copies' in result.stderr
    (text,) = page_texts("output/cards/cards.pdf")
    assert [text.count(word) for word in ("Imp", "Attack 2", "Zap", "Old", "secret")] == [
        3,
        3,
        1,
        0,
        0,
    ]
    assert manifest("output/cards")["components"] == [
        {"name": "cards", "kind": "card", "count": 4, "size_mm": [63.5, 88.9]}
    ]


def test_set_reaches_a_deck_whose_name_has_a_dot(run):
    run("build", write("my.cards.csv", CARDS), "--set", "decks.my.cards.size=mini", "--out", "o")
    assert manifest("o")["components"][0]["size_mm"] == [44.45, 63.5]


def test_a_flag_corrects_a_column(run):
    run("build", write("cards.csv", CARDS), "--column", "Attack=count", "--column", "Qty=hidden")
    assert manifest("output/cards")["components"][0]["count"] == 4
    assert "Old" in page_texts("output/cards/cards.pdf")[0]


@pytest.mark.parametrize(
    ("where", "count"),
    [(["type=spell"], 1), (["Name=Imp,Zap"], 4), (["name=Imp,Zap", "Attack=2"], 3)],
)
def test_where_prints_only_some_cards(run, where, count):
    run("build", write("cards.csv", CARDS), *(f"--where={condition}" for condition in where))
    (folder,) = Path("output/cards").iterdir()
    assert manifest(folder)["components"][0]["count"] == count


@pytest.mark.parametrize(("where", "hint"), [("typ=Spell", '"type"'), ("type=Spel", '"Spell"')])
def test_where_that_picks_nothing_is_an_error(run, where, hint):
    result = run("build", write("cards.csv", CARDS), "--where", where)
    assert (result.exit_code, f"did you mean {hint}" in result.stderr) == (2, True)
    assert not Path("output").exists()


def test_a_back_cell_is_a_picture_or_else_text(here):
    Image.new("RGB", (500, 700), RED).save("back.png")
    pdf, problems = deck_pdf([{"name": "A", "back": "back.png"}, {"name": "B", "back": "Lima"}])
    assert problems == ()
    assert Rendered(pdf, 1).at(170, 60) == RED
    assert "Lima" in page_texts(pdf)[1]
    assert "back.png" not in page_texts(pdf)[1]


def test_a_type_never_gets_a_colour_that_another_card_chose(here):
    write("own.yaml", 'front: {text: "{{ card.tint }}"}')
    rows = [{"name": colour, "colour": colour} for colour in ("blau", "grün", "red")]
    rows += [{"name": kind, "type": kind} for kind in "ABCDE"]
    pdf, _ = deck_pdf(rows, layout="own.yaml")
    assert len({word for word in page_texts(pdf)[0].split() if word.startswith("#")}) == 8


def test_a_deck_has_backs_only_when_given_some(here):
    assert len(page_sizes(deck_pdf([{"name": "A"}])[0])) == 1
    assert "Omens" in page_texts(deck_pdf([{"name": "A"}], back="Omens")[0])[1]


def test_pictures_are_found_and_the_missing_or_coarse_are_named(here):
    Path("art").mkdir()
    Image.new("RGB", (700, 500), RED).save("art/dragon.png")
    Image.new("RGB", (200, 150), RED).save("art/small.png")
    names = {
        "A": "Art\\Dragon.PNG",
        "B": "art/dragon",
        "Lost": "art/lost.png",
        "Tiny": "art/small.png",
    }
    pdf, problems = deck_pdf(
        [{"name": name, "text": "x", "image": file} for name, file in names.items()]
    )
    assert Rendered(pdf).at(40, 45) == Rendered(pdf).at(105, 45) == RED
    assert told(problems) == [
        ("cards.csv", 4, 'card "Lost" has no picture: there is no file "art/lost.png"'),
        (
            "cards.csv",
            5,
            'card "Tiny": picture "art/small.png" prints at 93 dpi, and will look coarse',
        ),
    ]


def test_a_spec_reads_outside_its_folder_only_when_allowed(here):
    Image.new("RGB", (700, 500), RED).save("private.png")
    cards = write("game/cards.csv", "name,text,image\nA,x,../private.png\n")
    built = ludopress.build(cards, out="out")
    assert "outside" in built.problems[0].message
    assert built.edition.assets == {}
    assert len(ludopress.build(cards, out="out", allow_folders=[here]).edition.assets) == 1
    write("stolen.csv", "name\nA\n")
    (problem,) = ludopress.check(
        write("game/game.yaml", "decks: {a: {cards: ../stolen.csv}}")
    ).problems
    assert (problem.level, "outside" in problem.message) == ("error", True)


def test_check_reports_every_problem_in_one_run(run):
    write("cards.csv", "name,qty,image\nImp,two,\nOgre,1,lost.png\n")
    write("own.yaml", "extends: classic\nchange:\n  title: {size: big}\n")
    write(
        "game.yaml",
        "titel: Test\ndecks:\n  a:\n    cards: cards.csv\n    layout: own.yaml\n    size: pokr\n"
        "  b:\n    cards: gone.csv\n  c:\n    cards: [{name: A}]\n    layout: clasic\n",
    )
    result = run("check", ".", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (2, False)
    assert sorted((problem["file"], problem["line"]) for problem in report["problems"]) == [
        *(("cards.csv", 2), ("cards.csv", 3)),
        *(("game.yaml", 1), ("game.yaml", 6), ("game.yaml", 8), ("game.yaml", 11), ("own.yaml", 3)),
    ]
    assert all(problem["hint"] for problem in report["problems"])
    assert not Path("output").exists()


def test_check_gives_the_cells_and_counts_copies(run):
    report = json.loads(run("check", write("cards.csv", CARDS), "--json").stdout)
    (deck,) = report["decks"]
    assert (report["ok"], report["problems"], deck["name"], deck["cards"]) == (True, [], "cards", 4)
    assert deck["rows"][0] == dict(
        zip(deck["columns"], ["Imp", "3", "Beast", "Draw.", "2", "secret"], strict=True)
    )


def test_csv_and_yaml_print_the_same_bytes(here):
    from_csv = ludopress.build(write("a/cards.csv", "name;qty;text\r\nNo;2;010\r\n"), out="a/out")
    from_yaml = ludopress.build(
        write("b/cards.yaml", "- {name: No, qty: 2, text: 010}"), out="b/out"
    )
    texts = [
        page_texts(built.files[0])[0].replace(built.edition.hash, "")
        for built in (from_csv, from_yaml)
    ]
    assert texts[0] == texts[1]
    assert texts[0].startswith("No 010 No 010")


def test_a_saved_edition_reprints_without_its_sources(here):
    Path("game").mkdir()
    Image.new("RGB", (700, 500), RED).save("game/a.png")
    write_deck([{"name": "Imp", "text": "x", "image": "a.png"}], "game/cards.csv")
    first = ludopress.build("game/cards.csv", out="first")
    shutil.rmtree("game")
    again = ludopress.build("first/edition.json", out="again")
    assert again.files[0].read_bytes() == first.files[0].read_bytes()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("Imp", "Elf"), "changed after"),
        (('"format":1,"game":"c', '"format":9,"game":"c'), "upgrade"),
        (("}\n", ""), "not valid JSON"),
    ],
)
def test_a_damaged_edition_is_refused(run, change, message):
    run("build", write("cards.csv", CARDS))
    path = Path("output/cards/edition.json")
    path.write_text(path.read_text().replace(*change))
    result = run("build", path, "--out", "again")
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.slow
def test_svg_and_png_match_the_pdf(here, cairo):
    rows = [{"name": "Imp", "cost": 2, "text": "Pay {coin}.", "icon": "imp"}]
    pdf, png, svg = ludopress.build(write_deck(rows), out="out", format="pdf,svg,png").files
    assert difference(pdf.read_bytes(), svg.read_bytes()) <= TOLERANCE
    assert Image.open(png).size == (2480, 3508)


def test_a_game_with_needs_opens_with_a_page_of_them(here):
    spec = write("game.yaml", "title: Omens\nneeds: [Two dice]\ndecks: {a: {cards: [{name: A}]}}")
    first, second = page_texts(ludopress.build(spec, out="out").files[0])
    assert all(words in first for words in ("Omens", "Two dice", "sheet 1 of 2"))
    assert "sheet 2 of 2" in second
