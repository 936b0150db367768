"""The Options form edits the spec: a value at a time, with its errors at its field."""

from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.base.problems import InputError
from ludopress.studio.field_words import without_flags
from ludopress.studio.session import Session
from tests.support.cardlists import write_xlsx
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

CARDS = "name,text\nImp,Bites.\n"
SPEC = """\
# My game.
title: Imps   # for now

decks:
  # The only deck.
  cards: {cards: cards.csv, size: 50x70mm}  # small
"""
DECK = ("spec", "decks", "cards")


def opened(spec=SPEC, **flags):
    write("cards.csv", CARDS)
    return Session(write("game.yaml", spec), flags)


def field(session, *steps):
    session.refresh()
    return next(field for field in session.state(0)["fields"] if field["steps"] == steps)


def saved(session, name="game.yaml"):
    session.drafts.save()
    return Path(name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("steps", "value", "old", "new"),
    [
        (("spec", "title"), "Owls", "Imps ", "Owls "),
        ((*DECK, "size"), "tarot", "50x70mm", "tarot"),
        ((*DECK, "size"), "", ", size: 50x70mm", ""),
        ((*DECK, "back"), "[Prototype]", "70mm}", '70mm, back: "[Prototype]"}'),
        (("spec", "stamp"), True, "small\n", "small\nstamp: true\n"),
        (("print", "paper"), "letter", "small\n", "small\nprinting:\n  paper: letter\n"),
    ],
)
def test_one_value_changes_one_place(steps, value, old, new):
    (session := opened()).change(steps, value)
    shown = field(session, *steps)
    assert (shown["value"], shown["changed"], shown["problems"]) == (value, True, [])
    assert saved(session) == SPEC.replace(old, new)
    assert ludopress.generate(".").hash == session.opened().edition.hash
    assert not field(session, *steps)["changed"]


def test_going_back_to_a_default_leaves_nothing_to_save():
    session = opened()
    for steps, value, usual in (("print", "paper"), "a3", "a4"), (("spec", "stamp"), True, False):
        session.change(steps, value)
        session.change(steps, usual)
    assert session.drafts.files == {}


def test_a_flag_holds_until_its_field_is_changed():
    session = opened(paper="a3", seed="9")
    assert field(session, "print", "paper")["value"] == "a3"
    session.change(("print", "paper"), "letter")
    session.refresh()
    assert {sheet["size"] for sheet in session.sheets()} == {(215.9, 279.4)}
    assert session.state(0)["flags"] == ["--seed"]


@pytest.mark.parametrize(
    ("steps", "value", "words"),
    [
        ((*DECK, "size"), "huge", "is not a size"),
        (("print", "bleed"), "9mm", "Bleed must be at most 6"),
        (("print", "margin"), "95mm", "paper"),
        ((*DECK, "cards"), "gone.csv", "no file"),
        ((*DECK, "back"), "../private.png", "outside the game's folder"),
    ],
)
def test_an_error_is_at_its_field_and_names_no_flag(steps, value, words):
    Image.new("RGB", (900, 900)).save("private.png")
    write("game/cards.csv", CARDS)
    session = Session(write("game/game.yaml", SPEC), {})
    session.change(steps, value)
    shown = field(session, *steps)
    told = " ".join(f"{p['message']} {p['hint']}" for p in shown["problems"])
    assert (shown["value"], words in told) == (value, True), told
    assert "--" not in told.replace("--allow-folder", "")
    session.drafts.undo()
    assert field(session, *steps)["problems"] == []


def test_a_setting_has_its_error_too():
    (session := opened()).change(("playtest", "hand"), "0")
    [hand] = [f for f in session.state(0)["settings"] if f["steps"][1] == "hand"]
    assert hand["problems"][0]["message"].startswith("Hand must be at least 1")


def test_flags_in_hints_become_fields():
    told = "say which with --header 2 or --header none; use --column NAME=ROLE, or --landscape."
    assert without_flags(told) == (
        "say which with “Header: 2” or “Header: none”; use “What each column is”, or “Landscape”."
    )


def test_the_form_has_no_field_that_widens_what_is_read_or_run():
    session = opened()
    for steps in (("print", "allow_folders"), ("print", "back"), ("spec", "code")):
        with pytest.raises(InputError, match="no field"):
            session.change(steps, ".")


def test_a_dot_in_a_name_is_no_step():
    session = Session(write("my.cards.csv", CARDS), {})
    session.change(("spec", "decks", "my.cards", "size"), "50x70mm")
    assert session.opened().edition.data.decks[0].size == (50, 70)
    assert [f["steps"][-1] for f in session.state(0)["fields"] if f["changed"]] == ["size"]


def test_the_projects_own_layouts_are_offered():
    write("mine.yaml", "extends: modern\n")
    write("layouts/bare.yaml", "front:\n  text: Hi\n")
    choices = field(opened(), *DECK, "layout")["choices"]
    assert [name for name in choices if "." in name] == ["mine.yaml", "layouts/bare.yaml"]


def test_each_deck_of_a_workbook_has_its_own_options():
    rows = [["name", "text"], ["Imp", "Bites."]]
    write_xlsx(Path(), {"Beasts": rows, "Spells": rows})
    session = Session("cards.xlsx", {})
    session.change(("spec", "decks", "Spells", "size"), "50x70mm")
    session.change(("spec", "decks", "Beasts", "back"), "Grr")
    session.drafts.save()
    decks = ludopress.generate(".").data.decks
    assert [(d.name, d.size[0], d.back) for d in decks] == [
        ("Beasts", 63.5, "Grr"),
        ("Spells", 50, ""),
    ]


def test_an_edition_takes_printing_options_and_is_not_written():
    built = ludopress.build(write("cards.csv", CARDS))
    session = Session(str(built.folder / "edition.json"), {})
    session.change(("print", "bleed"), "9")
    assert field(session, "print", "bleed")["problems"]
    session.change(("print", "bleed"), "")
    session.change(("print", "paper"), "a3")
    assert (session.sheets()[0]["size"], session.drafts.files) == ((297, 420), {})


def test_a_folder_of_faces_keeps_its_options_inside_it():
    Path("faces").mkdir()
    Image.new("RGB", (750, 1050)).save("faces/imp.png")
    (session := Session("faces", {})).change(("spec", "decks", "faces", "back"), "Mine")
    session.drafts.save()
    assert ludopress.generate("faces").data.decks[0].back == "Mine"
