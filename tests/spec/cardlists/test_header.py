import pytest

from tests.support.cardlists import read, read_one, refusal, values, write_text, write_xlsx

BODY = "Imp,Draw a card.,1\nOrc,Fight.,2\n"
ROWS = [["Imp", "Draw a card.", "1"], ["Orc", "Fight.", "2"]]


@pytest.mark.parametrize(
    "top",
    [
        "",
        "\n,,\n",
        "My game\n\n",
        "Cards,,\nVersion 3,,\n,,\n",
        "Title:,Lantern Run\n",
        "Exported on,2024-05-01,by me\n",
        "# made for the spring test, do not share\n",
        ",Front,\n",
    ],
)
@pytest.mark.parametrize("header", ["Name,Text,Cost", " NAME , Rules  Text ,cost,,"])
def test_titles_and_empty_rows_above_the_header(tmp_path, top, header):
    cards = read_one(write_text(tmp_path, f"{top}{header}\n\n{BODY},,\n"))
    assert values(cards) == ROWS
    assert list(cards.roles.values()) == ["name", "text", "cost"]
    assert cards.rows[0].place.line == top.count("\n") + 3
    titles = [line for line in top.splitlines() if line.strip(",")]
    assert sum("taken for a title" in note for note in cards.notes) == len(titles)


@pytest.mark.parametrize(
    "text", ["Type,Icone,Texte\nTitre,,Titre\nCarte,sun,Merci\n", "title,text\ntitle,Go\nImp,Run\n"]
)
def test_a_first_card_that_looks_like_a_header(tmp_path, text):
    assert values(read_one(write_text(tmp_path, text))) == [
        line.split(",") for line in text.splitlines()[1:]
    ]


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        "0,Normal,#ff00ff\n1,Fire,#00ffff\n",
        "Imp,Effect,3\nOrc,Creature,2\n",
        "Mana,Effect,3\nOrc,Creature,2\n",
        "Imp,Creature,1\nMana,Effect,3\nOrc,Creature,2\n",
        "Imp,Fire\nOrc,Fire\nElf,Air\n",
        "Apple\nPear\nBack\n",
        "Imp,,,1\nOrc,big,slow,2\n",
    ],
)
def test_with_no_header_every_row_is_a_card(tmp_path, text):
    cards = read_one(write_text(tmp_path, text))
    assert not cards.headed
    assert len(cards.rows) == cards.cards == text.count("\n")
    assert cards.columns[0] == "Column 1"


@pytest.mark.parametrize(
    "text", ["Beast,Legs\nAnt,6\nCat,4\n", "Word,Meaning\nchat,cat\nos,bone\n"]
)
def test_a_header_of_unknown_words(tmp_path, text):
    cards = read_one(write_text(tmp_path, text))
    assert (cards.headed, len(cards.rows)) == (True, 2)


def test_a_doubtful_first_row_is_reported_and_can_be_settled(tmp_path):
    path = write_text(tmp_path, "French,English\nchat,cat\nchien,dog\n")
    (cards,), (warning,) = read(path)
    assert len(cards.rows) == 3
    assert "--header 1" in warning.hint
    assert read_one(path, header=1).columns == ("French", "English")
    assert len(read_one(path, header="none").rows) == 3
    assert "line 9" in refusal(path, header=9).message


def test_a_repeated_header_and_a_total_are_no_cards(tmp_path):
    cards = read_one(write_text(tmp_path, "Name,Qty\nImp,2\nName,Qty\nOrc,3\nTotal,5\n"))
    assert values(cards) == [["Imp", "2"], ["Orc", "3"]]
    assert "line 3" in cards.notes[1]
    assert "Line 5" in cards.notes[2]


CARDS = [["Imp", "3", "0.1", "Draw."], ["Orc", "5", "0.2", "Fight."], ["Elf", "X", "1", "Hide."]]


@pytest.fixture(params=["csv", "xlsx"])
def saved(request, tmp_path):
    def save(*rows):
        rows = [["name", "cost", "speed", "text"], *rows]
        if request.param == "xlsx":
            return write_xlsx(tmp_path, {"Deck": rows})
        return write_text(tmp_path, "".join(",".join(row) + "\n" for row in rows))

    return save


@pytest.mark.parametrize("total", [["Total", "8", "1.3"], ["SUM:", "", "1.30"]])
@pytest.mark.parametrize("units", [["", "(gold)", "(m/s)"], ["[text]", "[gold]", "[m/s]"]])
def test_units_and_a_total_of_any_column_are_no_cards(saved, units, total):
    cards = read_one(saved(units, *CARDS, total))
    assert values(cards) == CARDS
    assert [note.split(" ", 1)[1] for note in cards.notes[1:]] == [
        "2 is taken for units and not printed.",
        "6 is taken for a total and not printed.",
    ]


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ([["", "gold", "m/s"], *CARDS], 2),
        ([*CARDS, ["Total", "9", "1.3"]], 5),
        ([*CARDS, ["Average", "4"]], 5),
    ],
)
def test_a_row_that_may_be_a_card_is_kept_and_pointed_at(saved, rows, line):
    (cards,), (warning,) = read(saved(*rows))
    assert (len(cards.rows), warning.level, warning.place.line) == (4, "warning", line)


@pytest.mark.parametrize(
    "rows",
    [
        [*CARDS, ["Total", "8", "1.3", "Win."]],
        [*CARDS, ["Total"]],
        [*CARDS, ["", "8", "1.3"]],
        [["(Blank)"], *CARDS],
        [["", "X", "2"], *CARDS],
    ],
)
def test_a_card_that_only_resembles_such_a_row_is_a_card(saved, rows):
    assert len(read_one(saved(*rows)).rows) == 4


def test_a_card_named_total_is_kept(tmp_path):
    assert read_one(write_text(tmp_path, "Name,Qty\nImp,2\nOrc,3\nTotal,1\n")).cards == 6


@pytest.mark.parametrize("text", ["", "\n,,\n", "name,text\n"])
def test_no_cards(tmp_path, text):
    assert "no cards" in refusal(write_text(tmp_path, text)).message


def test_a_title_above_a_list_with_no_header_is_reported(tmp_path):
    path = write_text(tmp_path, f"My game\n{BODY}")
    (cards,), (warning,) = read(path)
    assert (values(cards), warning.level) == (ROWS, "warning")
    assert len(read_one(path, header="none").rows) == 3


def test_notes_count_lines_in_a_text_file_and_rows_in_a_workbook(tmp_path):
    rows = [["name", "qty"], ["Two\nlines", 1], ["Orc", 2], ["Total", 3]]
    text = write_text(tmp_path, 'name,qty\n"Two\nlines",1\nOrc,2\nTotal,3\n')
    assert read_one(text).notes[-1].startswith("Line 5 is taken for a total")
    book = write_xlsx(tmp_path, {"Deck": rows})
    assert read_one(book).notes[-1].startswith("Row 4 is taken for a total")
