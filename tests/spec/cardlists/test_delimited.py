import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludopress.spec.cardlists.delimited import read_delimited
from tests.support.cardlists import read, read_one, refusal, values, write_text

DECK = [
    ["Name", "Text", "Qty"],
    ["Fée", 'Say "hello", then; draw.\nDiscard één.', "2"],
    ["Cut & Run", "{{ 7*7 }} <3 50% C:\\new", "1"],
]


def saved(delimiter=",", **options):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter, **options).writerows(DECK)
    return stream.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_every_way_of_saving_gives_the_same_deck(tmp_path, delimiter, encoding, quoting):
    path = write_text(tmp_path, saved(delimiter, quoting=quoting), encoding=encoding)
    (cards,), problems = read(path)
    assert [list(cards.columns), *values(cards)] == DECK
    assert [(row.place.line, row.copies) for row in cards.rows] == [(2, 2), (4, 1)]
    assert len(problems) == (encoding in ("utf-16-be", "cp1252"))


def test_shift_jis(tmp_path):
    path = write_text(tmp_path, "名前,効果,枚数\n竜,表のカードを引く,３\n", encoding="shift_jis")
    (cards,), (warning,) = read(path)
    assert (values(cards), cards.cards) == ([["竜", "表のカードを引く", "３"]], 3)
    assert "cp932" in warning.message
    assert read_one(path, encoding="Shift-JIS") == cards


@pytest.mark.parametrize("line", ["sep=;", '"sep=;"', "SEP=;;;"])
def test_a_sep_line_sets_the_delimiter_and_keeps_line_numbers(tmp_path, line):
    cards = read_one(write_text(tmp_path, f"{line}\r\n{saved(';')}"))
    assert values(cards) == DECK[1:]
    assert cards.rows[0].place.line == 3


def test_decimal_commas_do_not_separate_cells(tmp_path):
    cards = read_one(write_text(tmp_path, "Imp;1,5;2,5\nOrc;2,5;3,5\n"))
    assert values(cards) == [["Imp", "1,5", "2,5"], ["Orc", "2,5", "3,5"]]


@pytest.mark.parametrize("name", ["cards.txt", "cards.csv"])
def test_one_card_a_line(tmp_path, name):
    lines = ["Sing a song.", "Jump, then clap.", "Hop, skip, and jump.", "Wait, then go; run."]
    cards = read_one(write_text(tmp_path, "\n".join(lines), name))
    assert values(cards) == [[line] for line in lines]
    assert cards.roles == {"Column 1": "text"}


def test_the_delimiter_can_be_set(tmp_path):
    path = write_text(tmp_path, "name:text\nImp:a,b\n")
    assert values(read_one(path, delimiter=":")) == [["Imp", "a,b"]]


def test_hand_typed_quotes_print_as_typed(tmp_path):
    text = 'name, text\nImp, "Run!" she said\nOrc, "a,\nb" \nElf, 6" tall\n'
    cards = read_one(write_text(tmp_path, text))
    assert values(cards) == [["Imp", '"Run!" she said'], ["Orc", "a,\nb"], ["Elf", '6" tall']]
    assert [row.place.line for row in cards.rows] == [2, 3, 5]


def test_an_unclosed_quote_swallows_no_cards(tmp_path):
    text = 'name,text\nImp,"Draw\nOrc,Fight\nElf,"Hide"\n'
    (cards,), (error,) = read(write_text(tmp_path, text))
    assert [row.cells["name"] for row in cards.rows] == ["Imp", "Orc", "Elf"]
    assert (error.level, error.place.line) == ("error", 2)


CELL = st.text('ab,;"\n\t é', max_size=8).map(lambda text: f"x{text}x".replace("\n", "x\n"))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.lists(CELL, min_size=2, max_size=2), max_size=4), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_is_read_back(rows, delimiter):
    stream = io.StringIO()
    rows = [["name", "text"], *rows]
    csv.writer(stream, delimiter=delimiter, lineterminator="\n").writerows(rows)
    table = read_delimited(stream.getvalue(), "cards.csv", None, prose=False)
    assert [record.cells for record in table.records] == rows


def test_text_copied_from_a_page_or_a_terminal(tmp_path):
    path = write_text(tmp_path, "```csv\nname,text\nImp,\x1b[32mGo\x1b[0m\n```\n")
    assert "--encoding" in refusal(path).hint  # so many control characters look binary
    cards = read_one(path, encoding="utf-8")
    assert (values(cards), cards.rows[0].place.line) == ([["Imp", "Go"]], 3)
