"""A workbook's own bold, italic and colour reach the cards, and change nothing else."""

import pickle
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Color, Font

import ludopress
from ludopress.printing.layout.text.markup import Formatted
from tests.support.decks import write
from tests.support.pages import page_texts
from tests.support.type import fronts

pytestmark = pytest.mark.usefixtures("here")


def run_of(text, **font):
    return TextBlock(InlineFont(**font), text)


SWIFT = CellRichText(run_of("  Swift.", b=True), " Cross {coin} ", run_of("(once) ", i=True))


def build(*texts, fonts=None, **options):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Text", "Cost"])
    for number, text in enumerate(texts):
        book.active.append([f"Card{number}", text, CellRichText("1", run_of("0", b=True))])
    for cell, font in (fonts or {}).items():
        book.active[cell].font = font
    book.save("cards.xlsx")
    return ludopress.build("cards.xlsx", **options)


def looks(built, card=0):
    return {w.text: (w.font.partition("-")[2], w.colour) for w in fronts(built.edition)[card]}


def fonts_of(built, *words, card=0):
    return [looks(built, card)[word][0] for word in words]


def test_runs_keep_their_emphasis_and_a_card_with_the_same_words_stays_plain():
    built = build(*[SWIFT, str(SWIFT)] * 2)
    words = "Swift.", "Cross", "(once)"
    for card in (0, 2):
        assert fonts_of(built, *words, card=card) == ["700", "400", "400Italic"]
        assert fonts_of(built, *words, card=card + 1) == ["400"] * 3
    assert built.edition.data.decks[0].rows[0][1] == "Swift. Cross {coin} (once)"
    assert "{coin}" not in page_texts(built.files[0])[0]
    assert fonts_of(build(SWIFT, markup="none"), *words) == ["400"] * 3


def test_colours_are_kept_but_the_sheets_ink_is_not():
    text = CellRichText(
        run_of("own ", color="FFC00000"),
        run_of("accent ", color=Color(theme=5)),
        run_of("indexed ", color=Color(indexed=12)),
        run_of("black ", color="FF000000"),
        run_of("ink", color=Color(theme=1)),
    )
    found = looks(build(text, layout="plain"))
    assert [found[word][1] for word in str(text).split()] == [
        *("#c00000", "#c0504d", "#0000ff", "#1b1b1f", "#1b1b1f")
    ]


def test_a_whole_cell_counts_only_as_one_cards_bold_or_italic_text():
    marked = Font(b=True, strike=True, color="FFFF0000")
    built = build("Fly", "Swim", fonts={"B2": marked, "A2": Font(i=True, color="FFFF0000")})
    assert built.edition.data.decks[0].emphasis[0]["Text"] == (("Fly", "bold"),)
    assert "Name" not in built.edition.data.decks[0].emphasis[0]
    assert fonts_of(build("Fly", "Swim", fonts={"B2": marked, "B3": marked}), "Fly") == ["400"]


def test_a_cell_with_emphasis_is_still_a_value():
    write("own.yaml", "front: {text: \"{{ 'dear' if cost > 9 and cost == '10' else 'cheap' }}\"}")
    assert "dear" in looks(build(SWIFT, layout="own.yaml", where={"cost": "10"}))


def test_a_change_of_emphasis_is_printed_again():
    build(SWIFT, "Swim far", label="v1")
    built = build(SWIFT, CellRichText("Swim ", run_of("far", u="single")), since="v1")
    assert [name in page_texts(built.files[0])[0] for name in ("Card0", "Card1")] == [False, True]


def test_a_printing_that_never_read_emphasis_is_matched(monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("ludopress.declarative.decks.generating._emphasis", lambda cards: None)
        build(SWIFT, "Swim", label="v1")
    built = build(SWIFT, "Dive", since="v1")
    assert [name in page_texts(built.files[0])[0] for name in ("Card0", "Card1")] == [False, True]


def test_emphasis_survives_an_edition_and_the_way_to_a_worker():
    built = build(SWIFT)
    assert fonts_of(ludopress.build(built.folder / "edition.json", out="again"), "Swift.") == [
        "700"
    ]
    cell = Formatted([("a", "bold"), ("b", "")])
    assert pickle.loads(pickle.dumps(cell)).runs == cell.runs


def test_an_ods_has_emphasis_too():
    spaces = {name: name for name in ("office", "style", "table", "text")}
    declared = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for short, name in (spaces | {"fo": "xsl-fo-compatible"}).items()
    )
    styled = 'Pay <text:span text:style-name="T1">two<text:s/>fire</text:span></text:p><text:p>now'
    rows = "".join(
        "<table:table-row>"
        + "".join(f"<table:table-cell><text:p>{c}</text:p></table:table-cell>" for c in row)
        + "</table:table-row>"
        for row in (("Name", "Text"), ("Imp", styled))
    )
    with zipfile.ZipFile("cards.ods", "w") as book:
        book.writestr(
            "content.xml",
            f'<office:document-content {declared}><style:style style:name="T1">'
            '<style:text-properties fo:font-weight="bold" fo:color="#c9211e"/></style:style>'
            f'<table:table table:name="Cards">{rows}</table:table></office:document-content>',
        )
    found = looks(ludopress.build("cards.ods"))
    assert found["two"] == found["fire"] == ("700", "#c9211e")
    assert found["Pay"] == found["now"] == ("400", "#241a12")
