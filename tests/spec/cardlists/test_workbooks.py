import datetime
import json
import unicodedata

import pytest

from tests.support.cardlists import (
    ods_cell,
    ods_row,
    parts_of,
    read,
    read_one,
    refusal,
    values,
    with_sheet_data,
    write_ods,
    write_text,
    write_xlsx,
    write_zip,
)

DECK = [["Name", "Qty", "Wood", "Text"], ["Log", 8, 1, "Build."], ["Axe", 2, 2, "Chop."]]
NAME_ROW = '<row><c t="inlineStr"><is><t>name</t></is></c></row>'


def test_the_same_deck_in_every_format(tmp_path):
    header = ["Name ", "Text", "Qty"]
    untidy = [[unicodedata.normalize("NFD", " Fée\xa0"), "One. \r\n\r\nTwo.", "2"], ["竜", "", "1"]]
    rows = [[*row, "", " "] for row in [header, *untidy]]
    csv = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    yaml = json.dumps([dict(zip(header, row, strict=True)) for row in untidy])
    # On Windows, openpyxl adds a carriage return of its own.
    rows = [[cell.replace("\r\n", "\n") for cell in row] for row in rows]
    for path in (
        write_text(tmp_path, csv),
        write_text(tmp_path, yaml, "cards.yml"),
        write_xlsx(tmp_path, {"Sheet1": rows, "Sheet2": []}),
        write_xlsx(tmp_path, {"Sheet1": rows}, name="cards.tsv"),
        write_ods(tmp_path, {"Sheet1": [ods_row(*row) for row in rows]}),
    ):
        cards = read_one(path)
        assert cards.roles == {"Name": "name", "Text": "text", "Qty": "count"}
        assert values(cards) == [["Fée", "One.\n\nTwo.", "2"], ["竜", "", "1"]]
        assert (cards.name, cards.cards) == ("cards", 3)


@pytest.mark.parametrize("iso_dates", [False, True])
def test_xlsx_cells_as_shown(tmp_path, iso_dates):
    def formats(book):
        book.iso_dates = iso_dates
        for cell, code in {"B4": "0%", "C4": "000", "D4": "d mmm yyyy"}.items():
            book.active[cell].number_format = code

    rows = [["My game"], [], ["name", *"bcde"], [3.0, 0.5, 7, datetime.date(2024, 3, 5), True]]
    cards = read_one(write_xlsx(tmp_path, {"Deck": rows}, formats))
    assert values(cards) == [["3", "50%", "007", "5 Mar 2024", "TRUE"]]
    assert cards.rows[0].place.line == 4


def test_saved_formulas_rich_text_and_error_values(tmp_path):
    cells = [
        "<c><f>2*3</f><v>6</v></c>",
        '<c t="str"><f>A1</f><v>a_x000D_\nb</v></c>',
        '<c t="str"><f>""</f><v></v></c>',
        '<c t="inlineStr"><is><r><t>竜</t></r><r><t>王</t></r><rPh><t>リュウ</t></rPh></is></c>',
        '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    ]
    path = with_sheet_data(tmp_path, NAME_ROW + "".join(f"<row>{cell}</row>" for cell in cells))
    (cards,), (warning,) = read(path)
    assert values(cards) == [["6"], ["a\nb"], ["竜王"], ["#DIV/0!"]]
    assert warning.message == 'cell A6 shows the error "#DIV/0!"'


def test_an_unsaved_formula_is_an_error_only_on_a_deck(tmp_path):
    sheets = {"Deck": [*DECK, ["Saw", 1, "=1+1"]], "Sums": [["Total", "=SUM(Deck!B:B)"]]}
    _, (error,) = read(write_xlsx(tmp_path, sheets))
    assert error.message == 'sheet "Deck": cell C4 holds a formula with no saved value'
    assert (error.level, error.place.line) == ("error", 4)


def test_formulas_saved_as_zero_and_never_calculated(tmp_path):
    rows = NAME_ROW + "<row><c><f>2*3</f><v>0</v></c></row>"
    _, (error,) = read(with_sheet_data(tmp_path, rows))
    assert "A2 holds a formula" in error.message


def test_a_cell_merged_downwards_belongs_to_each_card(tmp_path):
    rows = [["Type", "Name"], ["Foe", "Imp"], [None, "Orc"], [None, "Gem"]]
    xlsx = write_xlsx(tmp_path, {"Deck": rows}, lambda book: book.active.merge_cells("A2:A3"))
    merged = ods_row(ods_cell("Foe", 'table:number-rows-spanned="2"'), "Imp")
    covered = ods_row("<table:covered-table-cell/>", "Orc")
    ods = write_ods(tmp_path, {"Deck": [ods_row(*rows[0]), merged, covered, ods_row("", "Gem")]})
    for path in (xlsx, ods):
        assert values(read_one(path)) == [["Foe", "Imp"], ["Foe", "Orc"], ["", "Gem"]]


def test_ods_repeats_comments_spaces_and_formulas(tmp_path):
    empties = ods_cell("", 'table:number-columns-repeated="16384"')
    rich = (
        "<table:table-cell><office:annotation><text:p>note</text:p></office:annotation>"
        '<text:p>a<text:s text:c="2"/><text:span>b</text:span><text:line-break/>c</text:p>'
        "</table:table-cell>"
    )
    rows = [
        ods_row("name", "text", empties),
        ods_row(empties, attributes='table:number-rows-repeated="1000000000"'),
        ods_row(ods_cell("50%", 'office:value="0.5"'), rich),
        ods_row(
            ods_cell("x", 'table:number-columns-repeated="2"'),
            attributes='table:number-rows-repeated="2"',
        ),
        ods_row(ods_cell("", 'office:value="3"'), ods_cell("", 'table:formula="of:=1"')),
    ]
    (cards,), (error,) = read(write_ods(tmp_path, {"Deck": rows, "Hidden": rows}))
    assert values(cards) == [["50%", "a  b\nc"], ["x", "x"], ["x", "x"], ["3", ""]]
    assert "B1000000005 holds a formula" in error.message


def test_tables_about_the_cards_are_no_decks(tmp_path):
    sheets = {
        "Notes": [["Title", "Text"], ["Idea", "More axes."]],
        "Deck": DECK,
        "Rates": [["Resource", "VP rate"], ["Wood", 1.3]],
        "Wins": [["Name", "Win rate"], ["Log", 0.4], ["Axe", 0.6]],
        "Mix": [["Type", "Count"], ["Tool", 2]],
    }
    path = write_xlsx(tmp_path, sheets)
    cards = read_one(path)
    assert (cards.name, cards.cards) == ("cards", 10)
    assert '"Notes", "Rates", "Wins" and "Mix"' in cards.notes[-1]
    assert "--sheet" in cards.notes[-1]
    assert [cards.name for cards in read(path, sheets=("deck", "MIX"))[0]] == ["Deck", "Mix"]
    assert refusal(path, sheets=("Dek",)).hint == 'did you mean "Deck"?'


def test_three_decks_and_a_hidden_one(tmp_path):
    sheets = {
        "Tools": DECK,
        "Foes": [["Name", "Attack"], ["Imp", 1]],
        "Events": [["Texte"], ["Il pleut."]],
        "Old": DECK,
    }
    path = write_xlsx(tmp_path, sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden"))
    decks, problems = read(path, columns={"Attack": "cost"})
    assert ([cards.name for cards in decks], problems) == (["Tools", "Foes", "Events"], [])
    assert '"Old" (hidden)' in decks[0].notes[-1]


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"<!DOCTYPE html>", "web page"),
        (b"PK\3\4", "damaged"),
    ],
)
def test_other_files_are_named(tmp_path, start, kind):
    (tmp_path / "cards.xlsx").write_bytes(start + bytes(100))
    assert kind in refusal(tmp_path / "cards.xlsx").message


def test_a_numbers_file_is_named(tmp_path):
    path = write_zip(tmp_path / "cards.csv", {"Index/Document.iwa": "x"})
    assert "Numbers" in refusal(path).message


def test_pasted_pictures_are_not_passed_over_in_silence(tmp_path):
    path = write_xlsx(tmp_path, {"Deck": DECK})
    write_zip(path, parts_of(path) | {"xl/media/image1.png": "x"})
    assert any("Pictures pasted" in note for note in read_one(path).notes)
