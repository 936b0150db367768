"""The rulebook, read back from its PDF."""

import random
import re
from itertools import groupby, pairwise

import numpy as np
import pytest

from ludopress.kit import (
    InputError,
    Look,
    Model,
    Page,
    Printing,
    Style,
    card,
    inventory,
    rulebook,
    text,
    token,
)
from ludopress.printing.components.names import called
from ludopress.printing.formats.pixels import page_images
from tests.support.matrices import quick
from tests.support.pages import Rendered, find_text, page_texts
from tests.support.proofs import flood, mask, pages_inked_in_margin, pdf, small_type

RED = "#ff0000"
PICTURES = {"red": Page(60, 40, flood(RED, 60, 40)), "map": Page(400, 200, flood(RED, 400, 200))}


def print_rules(markdown, printing=None, **options):
    printing = printing or {}
    options = {"title": "Trial", "pictures": PICTURES} | options
    return pdf([rulebook(markdown, Printing(**printing), **options)], **printing)


def words(markdown, **values):
    return " ".join(page_texts(print_rules(markdown, values=values)))


def red_box(data, page=0):
    found = np.argwhere(mask(Rendered(data, page, dpi=127).image, RED)) / 5
    return (*found.min(axis=0)[::-1], *found.max(axis=0)[::-1])


class Deck(Model):
    size: int = 30


def test_values_are_filled_in():
    text = words(
        "Deal {{ hand }} of {{deck.size}} to **{{ who }}**, {{ rate }}.",
        hand=5,
        deck=Deck(),
        who=["Ann", "Bo", "Cy"],
        rate=0.5,
    )
    assert "Deal 5 of 30 to Ann, Bo and Cy, 0.5." in text


@pytest.mark.parametrize(
    "value",
    [
        "**a** *b*",
        "{skull}",
        "{{ x }}",
        "{% parts %}",
        "![a](red)",
        "# a",
        "a | b",
        "<b>a</b> &amp;",
    ],
)
def test_a_value_never_becomes_markup(value):
    assert words("{{ x }}\n\n|A|\n|-|\n|{{ x }}|\n\n## {{ x }}", x=value).count(value) == 3


def test_html_and_escaped_stars_are_printed_as_typed():
    assert "<b>a</b> *b* <script>" in words(r"<b>a</b> \*b\* <script>")


def test_emphasis_and_icons_are_drawn_and_not_spelled():
    sources = "a word", "a **word**", "a *word*", "a word {skull}"
    printed = [print_rules(source) for source in sources]
    assert len({page_texts(data)[0] for data in printed}) == 1
    assert len({Rendered(data, dpi=72).image.tobytes() for data in printed}) == 4


@pytest.mark.parametrize(
    ("gentle", "mode", "expected"),
    [(True, "short", "1. one 2. soft 3. brief 4. end"), (False, "long", "1. one 2. hard 3. end!")],
)
def test_passages_follow_the_options_without_breaking_a_list(gentle, mode, expected):
    source = """
1. one
{% if gentle %}
1. soft
{% if mode == "short" %}
1. brief
{% endif %}
{% else %}
1. hard
{% endif %}
1. end{% if not gentle %}!{% endif %}
"""
    assert expected in words(source, gentle=gentle, mode=mode)
    assert expected in words(source.replace("\n", "\r\n"), gentle=gentle, mode=mode)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("{{ hnad }}", 'no value called "hnad".*did you mean "hand"'),
        ("{{ hand.__class__ }}", "no value called"),
        ("{{ deck }}", "holds several values"),
        ("{{ hand", "not closed"),
        ("{% if hnad %}{% endif %}", "no value called"),
        ("{% if hand %}", "never ends"),
        ("{% endif %}", "has no {% if %}"),
        ("{% if hand > 2 %}{% endif %}", "not a condition"),
        ("{% for x in y %}", "not a tag"),
        ("see {% parts %}", "within other text"),
        pytest.param("x" * 90_000, "too long for a word", id="endless"),
        ("```\n{% parts %}\n```", "within other text"),
        ("{skul}", 'no icon called "skul"'),
        ("![a](rad)", 'no picture called "rad".*did you mean "red"'),
        ('![a](red "middle")', "cannot be placed"),
        ("## ![a](red)", "cannot stand here"),
    ],
)
def test_a_fault_is_named_with_its_line(fault, message):
    source = "{% if off %}\nhidden\n{% endif %}\nA paragraph\n" + fault
    with pytest.raises(InputError, match=f"(?s)^rules.md:5: error: .*{message}"):
        words(source, hand=5, off=False, deck=Deck())


def test_rules_past_the_limit_are_refused():
    with pytest.raises(InputError, match="longer than 200,000"):
        words("word " * 50_000)


@pytest.mark.parametrize(
    "source",
    ["", "#", "-", "> ", "|a|\n|-|", "> " * 30 + "a", "- " * 30 + "a", "x" * 150, "```\na\n```"],
)
def test_odd_markdown_stays_on_the_page(source):
    assert pages_inked_in_margin(print_rules(source), 6.35) == []


def test_the_parts_list_counts_and_shows_every_set():
    tiny = [*flood(RED, 63, 88), text("Secret", 5, 20, Style())]
    parts = [
        card("omen-cards", tiny, count=4),
        card("omen-cards", tiny),
        token("coins", [], count=9),
    ]
    data = print_rules("{% parts %}", parts=parts)
    assert re.search("5 omen cards.*9 coins", page_texts(data)[0])
    assert mask(Rendered(data, dpi=72).image, RED).any()
    assert small_type(data) == {}


@pytest.mark.parametrize("side", quick(["left", "right"]))
def test_text_runs_beside_a_floated_picture_and_never_over_it(side):
    data = print_rules(f'![](red "{side} 30mm")\n\n' + "word " * 400, {"rulebook": "booklet"})
    left, top, right, bottom = red_box(data)
    assert (right - left, bottom - top) == pytest.approx((30, 20), abs=0.6)
    assert Rendered(data).colours(left + 0.3, top + 0.3, 29, 19) == {(255, 0, 0)}
    beside = [s.x for _, s in find_text(data, 0, "word") if top < s.y < bottom and s.x > 148.5]
    assert len(beside) > 20
    assert min(beside) > right if side == "left" else max(beside) < left


def test_a_picture_fits_its_column_or_spans_the_page():
    for title, least, most in ("", 60, 86), ("wide", 130, 180):
        left, _, right, _ = red_box(print_rules(f'Text.\n\n![Map](map "{title}")'))
        assert least < right - left < most


def test_a_long_table_repeats_its_header_in_each_column():
    text = words("|Roll|Effect|\n|-|-|\n" + "".join(f"|{n}|row{n}|\n" for n in range(150)))
    assert re.findall(r"row(\d+)", text) == [str(n) for n in range(150)]
    assert text.count("Roll Effect") >= 4


def random_rules(seed):
    """Every word names its block: H7 is in heading 7, and P8x3 is word 3 of paragraph 8."""
    rng, blocks = random.Random(seed), []
    for n in range(70):
        paragraph = " ".join(f"P{n}x{k}" for k in range(rng.randint(5, 70)))
        heading = rng.choice(["", "", f"## H{n}\n\n", f"### H{n}\n\n"])
        picture = rng.choice(["", "", "", "", f"![F{n}](map)\n\n", '![](red "right")\n\n'])
        blocks.append(heading + picture + rng.choice(["", "", "- ", "> "]) + paragraph)
    return "\n\n".join(blocks)


@pytest.mark.parametrize(
    ("seed", "paper"),
    [(2, "letter"), *(pytest.param(seed, "a4", marks=pytest.mark.slow) for seed in (1, 3))],
)
def test_no_word_is_lost_no_line_stranded_and_no_column_left_short(seed, paper):
    source = random_rules(seed)
    data = print_rules(source, {"paper": paper})
    pattern = r"H\d+|P\d+x\d+"
    texts = page_texts(data)
    assert re.findall(pattern, " ".join(texts)) == re.findall(pattern, source)

    assert sorted(re.findall(r"F\d+", " ".join(texts))) == sorted(re.findall(r"F\d+", source))

    columns = []
    for page in range(len(texts)):
        for _, found in groupby(
            find_text(data, page, pattern + r"|F\d+"), lambda match: match[1].x > 106
        ):
            lines = groupby(found, lambda match: round(match[1].y))
            columns.append([next(line)[0].partition("x")[0] for _, line in lines])
    assert len(columns) > 6
    for column, following in pairwise(columns):
        assert not column[-1].startswith("H")
        if column[-1] == following[0]:
            assert column[-2] == column[-1] == following[1]
    for image in list(page_images(data, dpi=25.4))[:-1]:
        ink = np.asarray(image.convert("L"))[:-18] < 250
        for half in ink[:, :104], ink[:, 110:]:
            assert np.flatnonzero(half.any(axis=1)).max() > 0.8 * len(ink)


@pytest.mark.parametrize("paper", quick(["a4", "letter", "a3"], 1))
@pytest.mark.parametrize("form", ["pages", "booklet"])
def test_a_look_keeps_out_of_the_margins_and_counts_as_one_part(paper, form):
    look = Look(paper="#fff0e0", banner=PICTURES["map"], cover=PICTURES["map"])
    printing = {"paper": paper, "rulebook": form, "margin": "10mm"}
    book = rulebook("word " * 900, Printing(**printing), title="Trial", look=look)
    assert pages_inked_in_margin(pdf([book], **printing), 10) == []
    assert [(kind, copies) for _, kind, _, copies in inventory([book])] == [("rulebook", 1)]
    assert form == "pages" or len(book.faces) % 4 == 0


def test_low_ink_leaves_the_paper_white():
    for ink, tinted in ("colour", True), ("low", False):
        data = print_rules("Text.", {"ink": ink}, look=Look(paper="#fff0e0"))
        assert mask(Rendered(data, dpi=30).image, "#fff0e0").any() == tinted


@pytest.mark.parametrize(
    ("name", "kind", "copies", "words"),
    [
        ("main", "card", 60, "cards"),
        ("main-box", "box", 1, "box"),
        ("luck", "card", 18, "luck cards"),
        ("event deck", "card", 1, "event card"),
        ("toy box", "card", 48, "toy box cards"),
        ("boss", "card", 4, "boss cards"),
        ("heroes", "standee", 4, "heroes"),
        ("player aid", "card", 4, "player aids"),
        ("diary-cards", "card", 1, "diary card"),
        ("weather", "die", 2, "weather dice"),
        ("die-stickers", "sheet", 1, "set of die stickers"),
    ],
)
def test_parts_are_counted_in_plain_english(name, kind, copies, words):
    assert called(name, kind, copies) == words
