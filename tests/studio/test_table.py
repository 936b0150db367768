"""Edits to the table of cards change only their own bytes of a list, however it was saved."""

import csv
import io
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ludopress
from ludopress.base.problems import InputError
from ludopress.spec.cardlists.cards import read_table
from ludopress.spec.cardlists.delimited import read_delimited
from ludopress.spec.cardlists.editing import Wanted, edited_text
from ludopress.spec.cardlists.model import Reading
from ludopress.studio import table
from ludopress.studio.session import Session
from tests.studio.client import answer
from tests.support.cardlists import write_xlsx
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")


class Table:
    """Calls the routes as the page does."""

    def __init__(self, source):
        self.session = Session(str(source), {})

    def shown(self):
        return answer(table.table(self.session))

    def do(self, route, row=0, **asked):
        shown = self.shown()
        named = {"deck": shown["deck"], "row": row, "was": shown["rows"][row]["cells"]}
        return answer(route(self.session, route.__annotations__["asked"](**named | asked)))


@contextmanager
def editing(data, name="cards.csv"):
    Path(name).write_bytes(data)
    yield (opened := Table(name))
    opened.session.drafts.save()


@pytest.mark.parametrize(
    ("text", "codec", "new", "written"),
    [
        ("name,text\nImp,Bites.\nOwl,OLD\n", "utf-8", "a, b", '"a, b"'),
        ("\ufeffname;text\r\nImp;Bites, hard.\r\nOwl;OLD", "utf-8", "a, é", "a, é"),
        ("\ufeffname\ttext\r\nImp\tBites.\r\nOwl\tOLD\r\n", "utf-16-le", "竜", "竜"),
        ('"name","text"\n"Imp","Bites."\n"Owl","OLD"\n', "utf-8", 'a "b"', 'a ""b""'),
        ("name, text\rImp, Bites.\rOwl, OLD\r", "utf-8", "Stares.", "Stares."),
        ('sep=|\nMy deck\n\nname|text\nImp|"A\nB"\r\n\nOwl|OLD|\n', "utf-8", "x", "x"),
        (
            "name,text\nÉlève,Il était une fois un garçon très âgé à Noël.\nOwl,OLD\n",
            "cp1252",
            "blé",
            "blé",
        ),
        ('name,text\nImp,"Run!" she said\nOwl,OLD\n', "utf-8", "a\nb", '"a\nb"'),
    ],
)
def test_one_cell_changes_and_every_other_byte_stays(text, codec, new, written):
    with editing(text.encode(codec)) as cards:
        cards.do(table.set_cell, 1, column="text", value=new)
    assert Path("cards.csv").read_bytes() == text.replace("OLD", written).encode(codec)
    assert Table("cards.csv").shown()["rows"][1]["cells"]["text"] == new


CELLS = st.text('ab ,;"\n', max_size=6).map(
    lambda t: "\n".join(map(str.strip, t.split("\n"))).strip()
)


@given(st.data(), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), st.sampled_from(",;\t"))
def test_any_edit_reads_back_in_pythons_own_reader(data, quoting, delimiter):
    old = [[f"Card {n}", data.draw(CELLS)] for n in range(data.draw(st.integers(1, 4)))]
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    writer.writerows([["name", "text"], *old])
    text = stream.getvalue()[: data.draw(st.sampled_from([None, -1]))]
    columns = ["name", "text", "cost"][: data.draw(st.integers(2, 3))]
    rows = []
    for origin, (name, words) in enumerate(old):
        for source in data.draw(st.sampled_from([[], [origin], [origin, None], [None]])):
            cells = [name, data.draw(st.just(words) | CELLS), data.draw(CELLS)]
            rows.append(Wanted(source, dict(zip(columns, cells, strict=False))))
    if rows:
        read = read_delimited(text, "a.csv", None, prose=False)
        edited = edited_text(text, read, read_table("a", read, Reading()), rows)
        found = list(csv.reader(io.StringIO(edited), delimiter=delimiter))
        assert found == [columns, *(list(row.cells.values()) for row in rows)]


def test_rows_and_columns_come_and_go_and_a_total_keeps_up():
    with editing(b"name,count\r\nImp,2\r\nOwl,1\r\nFog,4\r\nTotal,7\r\n") as cards:
        assert cards.do(table.add_row, 0, copied=True)["row"] == 1
        cards.do(table.remove_row, 2)
        cards.do(table.add_column, column="Text")
        cards.do(table.paste, 2, column="name", value='Mist\t3\t"A\nB"\r\nAnt\t1\r\n')
    assert Path("cards.csv").read_bytes() == (
        b'name,count,Text\r\nImp,2,\r\nImp 2,2,\r\nMist,3,"A\r\nB"\r\nAnt,1,\r\nTotal,8\r\n'
    )


def test_units_stay_and_a_total_of_any_column_keeps_up():
    with editing(b"name,cost\n,(gold)\nImp,2\nOwl,1.5\nFog,4\nTotal,7.5\n") as cards:
        cards.do(table.add_column, column="Text")
        cards.do(table.paste, 0, column="cost", value="3\tDraw.")
    assert Path("cards.csv").read_bytes() == (
        b"name,cost,Text\n,(gold)\nImp,3,Draw.\nOwl,1.5,\nFog,4,\nTotal,8.5\n"
    )


def test_a_guess_that_an_edit_would_change_is_stated_in_the_spec():
    with editing(b"Imp\nOwl\nFog\n") as cards:
        cards.do(table.set_cell, 0, column="Column 1", value="Name")
    assert ludopress.generate(".").data.decks[0].rows == (("Name",), ("Owl",), ("Fog",))


@pytest.mark.parametrize(
    ("route", "asked", "words"),
    [
        (table.set_cell, {"column": "name", "value": "竜"}, "which has no"),
        (table.set_cell, {"column": "name", "value": ""}, "cannot be left empty"),
        (table.set_cell, {"column": "name", "value": "x", "was": {"name": "Owl"}}, "has changed"),
        (table.remove_row, {}, "needs a card"),
        (table.add_column, {"column": "NAME"}, "of its own"),
        (table.paste, {"column": "name", "value": "a\tb"}, "room for 1 column"),
    ],
)
def test_what_cannot_be_written_is_refused_and_changes_nothing(route, asked, words):
    cards = Table(write("game.yaml", "decks:\n  a: {cards: a.csv, encoding: cp1252}\n"))
    write("a.csv", "name\nImp\n")
    with pytest.raises(InputError, match=words):
        cards.do(route, **asked)
    assert cards.session.drafts.files == {}


@pytest.mark.parametrize(
    ("name", "top", "pad"),
    [("cards.yaml", "---\n", ""), ("game.yaml", "decks:\n a:\n  cards:\n", "  ")],
)
def test_a_list_in_yaml_keeps_its_comments(name, top, pad):
    def listed(*lines):
        return (top + "".join(f"{pad}{line}\n" for line in lines)).encode()

    owl = ("# Wise.", "- name: Owl  # rename?")
    with editing(listed("- {name: Imp}", *owl, "  text: Hoots."), name) as cards:
        cards.do(table.set_cell, 1, column="text", value="No: [never]")
        cards.do(table.add_row, 0)
        cards.do(table.remove_row, 0)
    assert Path(name).read_bytes() == listed(*owl, '  text: "No: [never]"', "- {name: New card}")


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("cards.xlsx", "its own program"),
        ("cards.json", "the program that wrote it"),
        ("keyed.yaml", "text editor"),
        ("../lists/cards.csv", "outside the project"),
    ],
)
def test_a_list_that_cannot_be_written_back_is_shown_with_the_reason(cards, words):
    write("game/cards.json", '[{"name": "Imp", "text": "Bites."}]')
    write("game/keyed.yaml", "Imp: {text: Bites.}\n")
    write("lists/cards.csv", "name,text\nImp,Bites.\n")
    write_xlsx(Path("game"), {"A": [["name", "text"], ["Imp", "Bites."]]})
    opened = Table(write("game/game.yaml", f"decks:\n  a: {{cards: {cards}}}\n"))
    opened.session = Session("game", {"allow_folders": ["lists"]})
    assert opened.shown()["rows"][0]["cells"] == {"name": "Imp", "text": "Bites."}
    with pytest.raises(InputError, match=words):
        opened.do(table.set_cell, column="text", value="x")


@pytest.mark.parametrize(
    ("starter", "column", "typed", "offered", "wrong"),
    [
        (
            "battler",
            "When played",
            "draw 1 card, gain 2 k",
            "draw 1 card, gain 2 keys",
            "gain 2 kys",
        ),
        ("race", "effect", "back 2, ga", "back 2, gain 1 acorns", "gain 2 akorns"),
    ],
)
def test_an_effect_is_completed_and_tried_as_it_is_typed(starter, column, typed, offered, wrong):
    ludopress.new(".", starter=starter)
    cards = Table(".")
    assert {"name": column, "role": "effect"} in cards.shown()["columns"]
    assert offered in cards.do(table.complete, column=column, value=typed)
    assert cards.do(table.try_cell, column=column, value=offered) == []
    [problem] = cards.do(table.try_cell, column=column, value=wrong)
    assert (wrong.split()[-1] in problem["message"], cards.session.drafts.files) == (True, {})


def test_the_list_of_a_set_of_tokens_is_edited_too():
    write("coins.csv", "name,count\nGold,2\nSilver,3\n")
    with editing(b"tokens:\n  coins: {cards: coins.csv}\n", "game.yaml") as tokens:
        tokens.session.refresh()
        assert all(row["part"] for row in tokens.shown()["rows"])
        tokens.do(table.set_cell, 1, column="count", value="9")
    assert Path("coins.csv").read_text() == "name,count\nGold,2\nSilver,9\n"


def test_a_blank_in_a_pasted_column_keeps_the_cells_below_it_in_their_rows():
    with editing(b"name,cost\nImp,1\nOwl,2\nFog,3\n") as cards:
        cards.do(table.paste, 0, column="cost", value="7\r\n\r\n9\r\n")
    assert Path("cards.csv").read_bytes() == b"name,cost\nImp,7\nOwl,\nFog,9\n"
