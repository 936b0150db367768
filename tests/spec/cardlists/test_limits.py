import random

import pytest

from ludopress.base.problems import InputError
from ludopress.spec.cardlists import limits
from tests.support.cardlists import (
    ods_cell,
    ods_row,
    parts_of,
    read,
    read_one,
    refusal,
    with_sheet_data,
    write_ods,
    write_text,
    write_xlsx,
    write_zip,
)
from tests.support.matrices import quick

ROWS = [["name", "text", "qty"], ["Fée", 'Say "hi", then go.', "2"], ["Orc", "Hit.", "1"]]


@pytest.mark.slow
def test_fifty_thousand_rows_are_read(tmp_path):
    assert read_one(write_text(tmp_path, "name,qty\n" + "Imp,2\n" * 50_000)).cards == 100_000


@pytest.mark.parametrize(
    ("row", "times", "limit"),
    quick(
        [
            ("Imp,1\n", limits.MAX_ROWS, "100,000 rows"),
            ("\n", limits.MAX_LINES, "1,100,000 lines"),
            ("a,", limits.MAX_COLUMNS + 1, "500 columns"),
            ("a", limits.MAX_CELL_LENGTH + 1, "the limit is 20,000"),
            ("a", 200_000, "the limit is 20,000"),
            ("a", limits.MAX_TEXT_BYTES, "32 MB"),
            ("Imp,10000\n", 21, "the limit is 200,000"),
        ],
        1,
        2,
        3,
        4,
        6,
    ),
)
def test_text_past_a_limit(tmp_path, row, times, limit):
    assert limit in refusal(write_text(tmp_path, "name,qty\n" + row * times)).message


def test_xlsx_past_a_limit(tmp_path):
    rows = "<row><c><v>1</v></c></row>" * (limits.MAX_ROWS + 1)
    assert "100,000 rows" in refusal(with_sheet_data(tmp_path, rows)).message
    far = '<row><c r="XFD1"><v>1</v></c></row>'
    assert "500 columns" in refusal(with_sheet_data(tmp_path, far)).message


def test_a_workbook_that_swells_when_unzipped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNZIPPED_BYTES", 1 << 20)
    assert "unzipped" in refusal(with_sheet_data(tmp_path, " " * (1 << 20))).message


@pytest.mark.parametrize(
    "row",
    [
        ods_row("x", attributes='table:number-rows-repeated="999999999"'),
        ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"')),
        ods_row(
            '<table:table-cell><text:p>a<text:s text:c="999999999"/></text:p></table:table-cell>'
        ),
    ],
)
def test_ods_repeats_past_a_limit(tmp_path, row):
    assert "limit" in refusal(write_ods(tmp_path, {"Deck": [row]})).message


def test_xml_entities(tmp_path):
    path = write_ods(tmp_path, {"Deck": [ods_row("x")]}, '<!DOCTYPE d [<!ENTITY a "aaaa">]>')
    assert "entities" in refusal(path).message


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        pieces = [b"", b'"', b"\n", b",", b"-", b"999999", b"\0", rng.randbytes(2)]
        data[at : at + rng.choice([0, 1, 1, 9])] = rng.choice(pieces)
    return bytes(data)


@pytest.mark.parametrize("kind", ["csv", "yaml", "xlsx", "ods"])
def test_a_mutated_file_gives_cards_or_a_clear_error(tmp_path, kind):
    path = {
        "csv": write_text(tmp_path, 'name,text,qty\nFée,"Say ""hi"", go.",2\nOrc,Hit.,1\n'),
        "yaml": write_text(
            tmp_path, "- name: Fée\n  qty: 2\n- {name: Orc, a: [b]}\n", "cards.yaml"
        ),
        "xlsx": write_xlsx(tmp_path, {"Deck": ROWS}),
        "ods": write_ods(tmp_path, {"Deck": [ods_row(*row) for row in ROWS]}),
    }[kind]
    whole, parts = path.read_bytes(), parts_of(path) if kind in ("xlsx", "ods") else {}
    rng = random.Random(kind)
    for _ in range(120):
        if parts and rng.random() < 0.7:
            name = rng.choice(sorted(parts))
            write_zip(path, parts | {name: mutated(parts[name], rng)})
        else:
            path.write_bytes(mutated(whole, rng))
        try:
            decks, problems = read(path)
            assert all(cards.rows for cards in decks)
        except InputError as error:
            problems = error.problems
            assert any(problem.level == "error" for problem in problems)
        assert all(problem.place and problem.hint for problem in problems)
