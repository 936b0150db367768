"""Justified text, soft hyphens, directions, Korean, and other tools' markup."""

import io
from itertools import pairwise

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.colours import contrast
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Page, Shape, walk
from ludopress.printing.layout.text import Paragraphs, Style, text_box
from ludopress.printing.layout.text.codes import escaped
from ludopress.printing.layout.text.families import family_of_files
from tests.support.decks import deck_pdf, write
from tests.support.pages import find_text, page_texts
from tests.support.type import lines, placed

HTML = Style(markup="html")
FERRY = "Move one boat across the river and take a coin from the bank. "
HEBREW = "HP של היריב יורד בשלוש נקודות ואז אתה שולף קלף."
LONG_WORD = "Ver\xadteidigungs\xadbereitschafts\xadüber\xadprüfungs\xadkommission"


def drawn(string, style=HTML, width=50):
    return [text_box(string, Box(0, 0, width, 200), style)]


def edges(scene):
    """The left and right end of each line."""
    words = placed(scene)
    rows = [[w for w in words if w.y == y] for y in sorted({w.y for w in words})]
    return [(min(w.x for w in row), max(w.right for w in row)) for row in rows]


@pytest.mark.parametrize(
    "string",
    [
        FERRY * 2,
        "Move <b>one boat</b> over <u>the river and</u> take a <font color=red>red coin</font> "
        * 2,
        f"{HEBREW} {HEBREW}",
        "カードを１枚引く。その後、「手札」を捨てる。ターンは終わり、次へ。",
        "Es tagt an je\xaddem Tag die Kom\xadmis\xadsion von Ulm und tagt nie oh\xadne den Rat. "
        * 2,
    ],
)
def test_justified_lines_are_flush_but_for_the_last(string):
    *full, (left, right) = edges(drawn(string, HTML.but(align="justify"), 52))
    assert len(full) >= 2
    assert full == [pytest.approx((0, 52), abs=0.03)] * len(full)
    assert right - left < 51
    assert right == pytest.approx(52) if "HP" in string else left == 0


def test_a_line_of_two_short_words_is_not_pulled_apart():
    string = "Go to Donaudampfschifffahrtskapitän"
    assert edges(drawn(string, HTML.but(align="justify"))) == edges(drawn(string))


def test_a_theme_can_be_justified(here):
    write("mine.yaml", "extends: classic\nchange:\n  rules: {align: justify}\n")
    pdf, _ = deck_pdf([{"name": "Ferry", "text": FERRY * 2}], layout="mine.yaml")
    assert (FERRY * 2).strip() in page_texts(pdf)[0]
    letters = [found for _, found in find_text(pdf, 0, r"\S(?=\r)") if 40 < found.y < 90]
    ends = [found.x for found in letters[:-1]]
    assert len(ends) >= 3
    assert max(ends) - min(ends) < 1.5  # the middles of letters of different widths


@pytest.mark.parametrize("width", range(22, 90, 7))
def test_a_soft_hyphen_shows_only_where_a_line_breaks(width):
    broken = lines(f"Die {LONG_WORD} tagt.", width)
    whole = "".join(line[:-1] + "\xad" if line.endswith("-") else f"{line} " for line in broken)
    assert whole.replace("\xad", "") == f"Die {LONG_WORD} tagt. ".replace("\xad", "")
    for line, following in pairwise(broken):
        if line.endswith("-"):
            assert f"{line[-3:-1]}\xad{following[:2]}" in LONG_WORD


def test_a_word_that_is_not_broken_is_shaped_as_if_it_had_no_soft_hyphen():
    soft, plain = (Paragraphs(word, HTML).fit(99).width for word in ("A&shy;V\xadA", "AVA"))
    assert soft == plain


def test_soft_hyphens_spare_a_card_from_shrinking_and_serve_in_running_text():
    block = Paragraphs(f"Die {LONG_WORD} tagt.", Style(size=14)).fit(45, min_size=6)
    assert (block.size, block.broken) == (14, "")
    first = Prose(f"Die {LONG_WORD}", Style()).take_line(30)
    assert [piece.text for piece in first.lines[0].pieces] == ["Die", "Verteidigungs-"]


def test_a_right_to_left_text_may_start_with_a_latin_word():
    words = placed(drawn(f"{HEBREW}\n+2 HP"))
    assert (words[0].y, 50) == next((w.y, pytest.approx(w.right)) for w in words if w.text == "HP")
    stop, bonus, last = next(w for w in words if "." in w.text), *words[-2:]
    assert stop.x == min(w.x for w in words if w.y == stop.y)
    assert bonus.x < last.x < last.right == pytest.approx(50)


def test_a_quoted_word_turns_nothing_round_and_a_direction_can_be_stated():
    assert placed(drawn("Say שלום to a friend"))[0][:2] == ("Say", 0)
    assert placed(drawn(HEBREW, HTML.but(direction="ltr")))[0][:2] == ("HP", 0)
    assert edges(drawn("Go", HTML.but(direction="rtl")))[0][1] == pytest.approx(50)


def blocks_font(letters):
    """A font in which each of these is a square."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for corner in ((50, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    builder.setupGlyf(dict.fromkeys((".notdef", "square"), pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "square"), (1000, 50)))
    builder.setupHorizontalHeader()
    builder.save(file := io.BytesIO())
    return family_of_files((file.getvalue(),))


def test_korean_breaks_at_spaces():
    sentence = "상대방의 카드를 2장 확인하고 HP를 (그중에서) 선택하여 자신의 차례를 마칩니다."
    style = Style(font=blocks_font(set(sentence) - set("HP2(). ")))
    for width in range(20, 60, 3):
        assert " ".join(lines(sentence, width, style)) == sentence
    unspaced = Paragraphs("상대방의카드를" * 4, style).fit(40, min_size=6)
    assert (unspaced.size, unspaced.broken) == (10, "")


def test_html_gives_rules_colour_and_small_figures():
    scene = drawn(
        '<u>Once a</u> turn <s>pay</s> <span style="color:red">2 <b>fire</b></span> '
        "H<sub>3</sub>O x<sup>4</sup>",
        width=150,
    )
    words = {word.text: word for word in placed(scene)}
    under, through = (item.outline.bounds() for item, _ in walk(scene) if isinstance(item, Shape))
    assert (under.x, under.right) == pytest.approx((words["Once"].x, words["a"].right))
    assert (through.x, through.right) == pytest.approx((words["pay"].x, words["pay"].right))
    assert through.bottom < words["turn"].y < under.y
    assert {text for text, word in words.items() if word.colour == "#ff0000"} == {"2", "fire"}
    assert words["fire"].font.endswith("700")
    assert words["4"].y < words["O"].y < words["3"].y
    assert words["3"].size == words["4"].size < words["O"].size
    assert page_texts(pdf_bytes([Page(160, 20, scene)]))[0].startswith("Once a turn pay 2 fire H3O")


def test_nested_tags_restore_what_was_before():
    scene = drawn("<font color=red><b>a <font color=#00f><b>b</b></font> c</b></font> d")
    looks = [(word.colour, word.font[-3:]) for word in placed(scene)]
    assert looks == [("#ff0000", "700"), ("#0000ff", "700"), ("#ff0000", "700"), ("#000000", "400")]


@pytest.mark.parametrize(
    ("ink", "ground", "colour"), [("#000000", "#ffffff", "yellow"), ("#ffffff", "#101820", "navy")]
)
def test_a_colour_can_be_read_on_any_card(ink, ground, colour):
    [word] = placed(drawn(f"<font color={colour}>x</font>", HTML.but(colour=ink)))
    assert word.colour != ink
    assert contrast(word.colour, ground) >= 3


@pytest.mark.parametrize("align", ["start", "centre", "right"])
def test_a_list_hangs_from_signs_that_stand_under_each_other(align):
    source = f"Do:<ul>\n<li>{FERRY}<ol><li>One<li>Two</ol></li>\n<li>Discard</li>\n</ul>\nEnd"
    scene = drawn(source, HTML.but(align=align))
    words = placed(scene)
    rows = [[w for w in words if w.y == y] for y in sorted({w.y for w in words})]
    assert [row[0].text for row in rows] == ["Do:", "•", "and", "1", "2", "•", "End"]
    assert rows[1][0].x == pytest.approx(rows[5][0].x)
    assert rows[2][0].x == pytest.approx(rows[1][1].x) == rows[3][0].x
    assert all(left > -0.01 and right < 50.01 for left, right in edges(scene))


@pytest.mark.parametrize(
    "typed", ["a < b", "a <b and c> d", "x<y, z>w", "<blink>go</blink>", "<3 <sword>", "R&D &x;"]
)
def test_what_is_no_known_tag_stays_text(typed):
    assert lines(typed, 150, HTML) == [typed]


def test_a_name_never_becomes_markup():
    name = r"<u>*a*</u> {coin} \n &amp;"
    assert lines(escaped(name), 150, Style(markup="escapes")) == [name]


def test_tags_are_read_only_on_request(here):
    rows = [{"name": "Ferry", "text": "H<sub>2</sub>O<ul><li>Draw</li></ul>"}]
    pdf, (warning,) = deck_pdf(rows)
    assert "H<sub>2" in page_texts(pdf)[0]
    assert "--markup html" in warning.hint
    pdf, warnings = deck_pdf(rows, markup="html")
    assert "H2O • Draw" in page_texts(pdf)[0]
    assert not warnings


def test_backslashes_are_read_only_on_request(here):
    rows = [{"name": "Ferry", "text": r"Cross.\nSay \qahoy\q\c C:\\new"}]
    pdf, (warning,) = deck_pdf(rows)
    assert r"Cross.\nSay" in page_texts(pdf)[0]
    assert "--markup escapes" in warning.hint
    pdf, warnings = deck_pdf(rows, markup="escapes")
    assert find_text(pdf, 0, r'Cross\.\r\nSay "ahoy", C:\\new')
    assert not warnings
    assert not deck_pdf([{"name": "Path", "text": r"Open C:\new\note or ..\new"}])[1]
