"""`build --label` and `--since`, judged by the PDFs that come out."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.app.log import fields
from ludopress.app.log.changes import changes_between
from ludopress.printing.components.board import board
from ludopress.printing.components.card import card
from ludopress.printing.components.rulebook import rulebook
from ludopress.printing.documents.tables import csv_bytes
from ludopress.printing.layout.templates import reading
from ludopress.printing.layout.text import Style, text
from ludopress.spec.printing import Printing
from tests.support.decks import write, write_deck
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here")

NAMES = ["Imp", "Ogre", "Witch", "Knight", "Dragon"]
HOME = Path("cards-playtests")


def deck(**changes):
    rows = [{"name": name, "text": "Draw a card.", "count": "2"} for name in NAMES]
    return [row | changes.get(row["name"], {}) for row in rows]


def build(rows, **options):
    return ludopress.build(write_deck(rows), **options)


def printed_names(built):
    return sorted(re.findall("|".join([*NAMES, "Ghost"]), " ".join(page_texts(built.files[0]))))


def test_only_what_changed_is_printed(run):
    build(deck(), label="v1")
    rows = deck(Imp={"text": "Steal."}, Ogre={"count": "5"}, Witch={"count": "1"})
    rows = [{"name": "Ghost", "text": "Boo.", "count": "1"}, *reversed(rows[:-1])]
    built = build(rows, since="v1")
    assert printed_names(built) == ["Ghost", "Imp", "Imp", "Ogre", "Ogre", "Ogre"]

    listed = re.findall(
        r"(\w+) +(\d) × cards: (\w+)", run("build", "cards.csv", "--since", "v1").stderr
    )
    assert listed == [
        ("replace", "2", "Imp"),
        ("add", "1", "Ghost"),
        ("add", "3", "Ogre"),
        ("remove", "1", "Witch"),
        ("remove", "2", "Dragon"),
    ]
    (paper,) = page_texts(built.folder / "cards-changes.pdf")
    assert re.search("Replace.*Imp.*Add.*Ghost.*Ogre.*Remove.*Witch.*Dragon", paper)
    assert Path("output/cards/cards.pdf").is_file()


def test_nothing_changed_is_nothing_printed(run):
    build(deck(), label="v1")
    build(deck(Imp={"text": "Steal."}), since="v1")
    write_deck(deck()[::-1])
    result = run("build", "cards.csv", "--since", "V1", "--paper", "letter", "--ink", "low")
    assert result.exit_code == 0 and "Nothing has changed since v1" in result.stderr
    assert not list(Path("output/cards/since-v1").glob("*.pdf"))


def test_a_printing_outlasts_its_output_and_a_new_theme(monkeypatch, here):
    build(deck(), label="v1")
    shutil.rmtree("output")
    themes = shutil.copytree(reading._THEMES, here / "templates/layouts")
    classic = themes / "classic.yaml"
    classic.write_text(classic.read_text("utf-8").replace("Vollkorn", "Cinzel"), "utf-8")
    monkeypatch.setattr(reading, "_THEMES", themes)
    monkeypatch.setattr("ludopress.declarative.decks.own_layout.TEMPLATES", here / "templates")
    assert printed_names(build(deck(Ogre={"text": "Smash."}), since="v1")) == ["Ogre", "Ogre"]


def test_a_label_is_never_given_to_another_printing():
    first = build(deck(), label="v1").edition.hash
    build(deck()[::-1], label="v1")
    with pytest.raises(ludopress.InputError, match='"v1" already names a different printing'):
        build(deck(Imp={"count": "3"}), label="V1", out="second")
    stored = json.loads((HOME / "printings/label-v1.json").read_text())
    assert stored == {"format": 1, "label": "v1", "number": 1, "edition": first}
    assert not Path("second").exists()


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"since": "v11"}, 'did you mean "v1"'),
        ({"label": "../v2"}, "cannot name a printing"),
        ({"label": "=1+1"}, "cannot name a printing"),
        ({"label": "v2", "where": {"name": "Imp"}}, "is for the whole game"),
    ],
)
def test_bad_labels_are_refused(options, told):
    build(deck(), label="v1")
    with pytest.raises(ludopress.InputError, match=told):
        build(deck(), **options)


def test_a_record_from_a_later_release_is_refused_clearly():
    build(deck(), label="v1")
    write(HOME / "printings/label-v1.json", '{"format": 2, "label": "v1"}')
    with pytest.raises(ludopress.InputError, match=r"label-v1\.json"):
        build(deck(), since="v1")


def test_a_card_that_gains_a_namesake_is_not_printed_again():
    build(deck(), label="v1")
    built = build([*deck(), {"name": "Imp", "text": "Hide.", "count": "1"}], since="v1")
    assert printed_names(built) == ["Imp"]


def test_boards_and_rules_are_compared_by_what_they_show():
    def kit(on_card="Imp", on_board="Start", rule="Roll."):
        drawn = [[text(words, 5, 20, Style())] for words in (on_card, on_board)]
        parts = [card("omens", drawn[0]), board("map", drawn[1], size=(150, 150))]
        return [
            *parts,
            rulebook(f"{rule}\n\n{{% parts %}}", Printing(), title="Trial", parts=parts),
        ]

    def changed(**edits):
        return [
            (change.action, change.part.kind) for change in changes_between(kit(), kit(**edits))
        ]

    assert changed() == []
    assert changed(on_card="Ogre") == [("replace", "card")]
    assert changed(rule="Roll twice.") == [("replace", "rulebook")]
    assert ("replace", "board") in changed(on_board="Go")


@pytest.mark.slow
def test_a_built_in_game_prints_only_its_extra_copies():
    first = ludopress.build("tomorrowz-end", label="v1")
    assert ludopress.build("tomorrowz-end", since="v1").files == ()
    whole = json.loads((first.folder / "manifest.json").read_text())["components"]
    (jesters,) = (part["count"] for part in whole if part["name"] == "Jester-cards")
    more = first.edition.spec.jester_cards + 1
    built = ludopress.build("tomorrowz-end", since="v1", set={"jester_cards": more})
    parts = json.loads((built.folder / "manifest.json").read_text())["components"]
    assert [(p["name"], p["count"]) for p in parts if p["kind"] != "rulebook"] == [
        ("Jester-cards", jesters // (more - 1))
    ]


def test_the_forms_ask_for_every_column_of_the_blank_tables():
    write(HOME / fields.GAMES, theirs := "printing,game,winner,Shortcuts\nv1,1,2,4\n")
    record, feedback = page_texts(build(deck(), label="v1").folder / "cards-forms.pdf")
    assert (HOME / fields.GAMES).read_text() == theirs and "Shortcuts" in record
    for name, page in ((fields.NOTES, record), (fields.FEEDBACK, feedback)):
        (columns,) = csv.reader((HOME / name).read_text("utf-8-sig").splitlines())
        assert set(columns) <= set(page.split())
    assert set(fields.COLUMNS[fields.GAMES]) <= set(record.split())


@pytest.mark.parametrize("paper", ["letter", "a3"])
def test_forms_are_two_pages_however_the_kit_is_printed(paper):
    built = build(deck(), label="v1", paper=paper, landscape=True, backs="fold", bleed="3mm")
    assert len(page_texts(built.folder / "cards-forms.pdf")) == 2


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "cell", ["=1+1", "+1", "-2", "@SUM(A1)", " \t=1", "＝1", "a;=1", "a\t=1", "a\n=1"]
)
def test_no_cell_is_a_formula_whatever_the_delimiter(cell, delimiter):
    rows = csv.reader(
        csv_bytes([["x", cell]]).decode("utf-8-sig").splitlines(), delimiter=delimiter
    )
    assert not [c for row in rows for c in row if c.strip('" ').startswith(tuple("=+-@＝"))]


def test_the_list_of_ids_holds_no_formula():
    built = build([{"id": "=A1", "name": "@cmd", "text": "Hi."}], label="v1")
    rows = list(csv.reader((built.folder / "card-ids.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[1][1], rows[1][3]) == ("'=A1", "'@cmd")
