import os
import subprocess
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from ludopress.base.problems import InputError
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Page, Shape, Text, walk
from ludopress.printing.layout.text import Paragraphs, Style, text_box, text_width
from ludopress.printing.layout.text.families import missing_glyph
from tests.support.decks import deck_pdf, told, write
from tests.support.pages import Rendered, page_texts
from tests.support.type import RICH, lines


def drawn(string, style=RICH, width=150):
    return list(walk([text_box(string, Box(0, 0, width, 99), style)]))


@pytest.mark.parametrize(
    "typed",
    [
        *("Cut & Run", "<3", "{{ 7*7 }}", "50%", "2 * 3 * 4", "2*3*4", "C:\\new", "*Only by day"),
        *(
            "<b>x</b>",
            "(a) [b]",
            "{% if x %}",
            "=1+1",
            "fine office",
            "Żółć",
            "Ελένη",
            "Дракон",
            "竜",
            "♥",
        ),
    ],
)
def test_a_cell_prints_as_typed(here, typed):
    pdf, _ = deck_pdf([{"name": "Imp", "text": typed}])
    assert f"Imp {typed} " in page_texts(pdf)[0]


@pytest.mark.parametrize(
    "string", ["Żółć", "Ελένη", "Дракон", "竜", "♥⚃✟☖", "🔥⚔️", "שלום", "مرحبا"]
)
def test_fallback_leaves_no_empty_box(string):
    texts = [item for item, _ in drawn(string, Style(font="Cinzel")) if isinstance(item, Text)]
    glyphs = [(word.font, g.id) for item in texts for word in item.words for g in word.glyphs]
    assert glyphs
    assert all(glyph and font.outline(glyph).verbs for font, glyph in glyphs)


def test_a_character_that_no_font_has_is_named(run):
    write("cards.csv", "name,text\nImp,ok\nOgre,a \U0010fffd b\n")
    result = run("build", "cards.csv")
    assert result.exit_code == 2
    assert 'cards.csv:3: error: card "Ogre": no font has (U+10FFFD' in result.stderr


def test_a_script_too_large_to_bundle_names_the_command(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert "sudo apt install fonts-noto-cjk" in str(missing_glyph("한"))
    assert "sudo apt install fonts-noto-core" in str(missing_glyph("ก"))


def test_pairs_are_kerned():
    assert text_width("AV", Style(font="Vollkorn")) < 0.95 * sum(
        text_width(letter, Style(font="Vollkorn")) for letter in "AV"
    )


def test_emphasis_changes_the_font():
    fonts = {
        word.text: word.font.name.partition("-")[2]
        for item, _ in drawn("a **b** *c* ***d*** **e *f* g**")
        for word in item.words
    }
    assert [fonts[letter] for letter in "abcdefg"] == [
        *("400", "700", "400Italic", "700Italic", "700", "700Italic", "700")
    ]


def test_html_is_read_only_when_asked():
    assert lines("<b>A</b><br/>B &amp; <script>", 99, Style(markup="html")) == ["A", "B & <script>"]
    assert lines("**A** {coin}", 99, Style()) == ["**A** {coin}"]


def test_a_long_word_is_broken_between_whole_letters():
    word = "e\u0301" * 60
    broken = lines(word, 30)
    assert "".join(broken) == word
    assert len(broken) > 2
    assert all(line.startswith("e") for line in broken)


@pytest.mark.parametrize("width", range(15, 40, 3))
def test_japanese_breaks_only_where_it_may(width):
    sentence = "カードを１枚引く。その後、「手札」を捨てる。ターンは終わり、次へ。"
    broken = lines(sentence, width)
    assert "".join(broken) == sentence
    assert not any(line[0] in "。、」" or line[-1] == "「" for line in broken)


@pytest.mark.parametrize("width", range(12, 30, 2))
def test_french_punctuation_stays_with_its_word(width):
    assert not any(
        line[0] in "!?:»" for line in lines("Attention : « un dé » ! Où ça ? Ici !", width)
    )


@pytest.mark.parametrize("width", range(11, 30, 2))
def test_icons_wrap_with_their_neighbours(width):
    broken = lines("Then pay {coin}{coin}: draw", width)
    assert " ".join(broken) == "Then pay @@: draw"
    assert any("@@:" in line for line in broken)


@pytest.mark.parametrize(
    ("typed", "together"),
    [
        ("Each player gains 2 {coin} and then draws", ["2 @"]),
        ("Each player gains {coin} 2 and then draws", ["@ 2"]),
        ("Each of them gains a {coin}.", ["a @."]),
        ("It is done. {coin} is all", ["@ is"]),
        ("You must pay {coin} 2 {heart} 3 now", ["@ 2", "@ 3"]),
        ("You must pay 1 {coin} 2 {heart} now", ["1 @", "2 @"]),
    ],
)
def test_an_icon_stays_with_its_number_or_its_word(typed, together):
    for width in range(12, 60):
        broken = lines(typed, width)
        assert all(any(pair in line for line in broken) for pair in together), broken


def test_a_word_is_parted_from_its_icon_before_it_is_broken():
    assert lines("Extraordinary {coin}", 22) == ["Extraordinary", "@"]


def test_a_title_that_must_be_broken_gets_a_warning(here):
    word = "Donaudampfschifffahrtsgesellschaftskapitänsmützenhalter"
    rows = [{"name": name, "cost": "1", "text": "Draw."} for name in (word[:24], word)]
    _, (warning,) = deck_pdf(rows)
    assert warning.place.line == 3
    assert warning.message.endswith('…" is too long for a line of "title", and is broken')


@pytest.mark.parametrize("size", [7, 20])
def test_icons_sit_on_the_line_and_scale_with_it(size):
    (words, _), (icon, matrix) = drawn("Pay {square}", RICH.but(size=size))
    box = icon.outline.transformed(matrix).bounds()
    assert isinstance(icon, Shape)
    assert box.bottom == pytest.approx(words.y, abs=0.08 * words.size)
    assert box.height == pytest.approx(0.75 * words.size)


def test_an_unknown_icon_prints_as_typed_with_a_warning(here):
    pdf, (warning,) = deck_pdf([{"name": "Imp", "text": "Pay {coim}"}])
    assert "Pay {coim}" in page_texts(pdf)[0]
    assert '"coin"' in warning.hint


def test_right_to_left_text_starts_at_the_right():
    texts = [item for item, _ in drawn("אבג 12 abc דה", width=100) if isinstance(item, Text)]
    assert [w.text for item in texts for w in item.words if w.text != " "] == [
        "דה",
        "abc",
        "12",
        "אבג",
    ]
    assert texts[-1].x + texts[-1].size * sum(w.width for w in texts[-1].words) == pytest.approx(
        100
    )


def test_arabic_letters_join():
    def ids(string):
        return [g.id for item, _ in drawn(string) for word in item.words for g in word.glyphs]

    assert len({*ids("ببب"), *ids("ب")}) == 4


def test_text_shrinks_before_it_overflows():
    words = "word " * 40
    room = Paragraphs(words, RICH).fit(50).height
    longer = Paragraphs(words * 2, RICH).fit(50, room, min_size=6)
    assert 6 < longer.size < 10
    assert longer.height <= room
    assert Paragraphs(words * 9, RICH).fit(50, room, min_size=6).overflows
    with pytest.raises(InputError, match="does not fit, even at 6 pt"):
        text_box(words * 9, Box(0, 0, 50, room), RICH, min_size=6)


def test_overflow_names_the_card_and_its_row(here):
    write("box.yaml", 'front: {layers: {rules: {text: "{{ text }}", width: 50mm, height: 22mm}}}')
    rows = [
        {"name": name, "text": "a goblin " * n} for name, n in (("A", 20), ("B", 40), ("Wall", 75))
    ]
    pdf, problems = deck_pdf(rows, layout="box.yaml")
    message = 'card "Wall": "rules" does not fit, even at 6 pt, and is cut short'
    assert told(problems) == [("cards.csv", 4, message)]
    assert page_texts(pdf)[0].count("…") == 1


def test_a_missing_font_is_an_error_with_near_names(run):
    write("cards.csv", "name\nImp\n")
    write("own.yaml", "extends: classic\nchange:\n  front:\n    font: Volkorn\n")
    result = run("build", "cards.csv", "--layout", "own.yaml")
    assert result.exit_code == 2
    assert 'own.yaml:4: error: there is no font called "Volkorn"' in result.stderr
    assert 'did you mean "Vollkorn"' in result.stderr


def save_mound_font(path, letter):
    """An OpenType font with CFF outlines, whose one letter is a solid mound."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    pen.curveTo((0, 900), (1000, 900), (1000, 0))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "Q"])
    builder.setupCharacterMap({ord(letter): "Q"})
    glyphs = {".notdef": T2CharStringPen(0, None).getCharString(), "Q": pen.getCharString()}
    builder.setupCFF("Mound", {}, glyphs, {})
    builder.setupHorizontalMetrics({".notdef": (0, 0), "Q": (1000, 0)})
    builder.setupHorizontalHeader()
    builder.save(path)


def test_the_systems_fonts_are_the_last_resort(here):
    save_mound_font("mound.otf", "\U0010fffc")
    write("cards.csv", "name,text\nImp,\U0010fffc\n")
    command = [sys.executable, "-m", "ludopress", "build", "cards.csv"]
    subprocess.run(command, env=os.environ | {"LUDOPRESS_FONTS": str(here)}, check=True)
    assert b"+Font-400" in (here / "output/cards/cards.pdf").read_bytes()


def test_a_cff_font_prints_and_can_be_searched(here):
    save_mound_font("mound.otf", "Q")
    write("own.yaml", "front: {text: Q, font: mound.otf, size: 100, align: centre, valign: middle}")

    pdf, _ = deck_pdf([{"name": "Imp"}], layout="own.yaml")
    assert page_texts(pdf)[0].startswith("Q")
    assert Rendered(pdf).at(9.75 + 31.75, 15.15 + 46) == (0, 0, 0)  # where a real Q is hollow


def test_control_characters_cannot_pose_as_markup():
    pdf = pdf_bytes([Page(99, 99, [text_box("a\x01b\x05coin\x06\tc", Box(0, 0, 99, 9), RICH)])])
    assert page_texts(pdf) == ["abcoin c"]


def test_an_endless_word_is_refused():
    with pytest.raises(InputError, match="2,000 characters without a space"):
        Paragraphs("." * 19_000, RICH)
