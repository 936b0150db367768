"""How a run looks, judged from its PDF."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import ludopress
from ludopress.declarative.copies.model import Copy
from ludopress.declarative.copies.printer import DRIFT, Printer, covers_of
from ludopress.declarative.copies.samples import samples
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.scene import Page, Shape
from ludopress.spec.printing import Printing
from tests.support.covers import covered, grey
from tests.support.pages import Rendered, page_texts

slow = pytest.mark.slow
CODE = "7K3M-9QXD"
TICKET = {"prizes": {"Hamper": 1, "Mug": 4}}
WORDS = [f"word{letter}" for letter in "abcdefghijkl"]
VALUES = {
    "goals": {"pick": 2, "from": "goals.csv"},
    "bonus": {"number": "2..12"},
    "field": {"grid": "4x4", "holds": {"Tree": 3, "Glade": 2}},
    "island": {"map": {"grid": "5x4", "terrain": {"sea": 3, "forest": 2}}},
    "caves": {"maze": {"grid": "6x5", "finds": ["Key"]}},
}
KINDS = {
    "match": {"ticket": TICKET},
    "reveal": {"ticket": TICKET | {"play": "reveal"}},
    "lucky": {"ticket": TICKET | {"play": "lucky number"}},
    "75": {"bingo": 75},
    "90": {"bingo": 90},
    "words": {"bingo": {"words": WORDS, "grid": "3x3"}},
    "values": {"values": VALUES},
    "pack": {"pack": {"from": "set", "slots": [{"count": 2}]}},
}
NUMBER = {"text": "{{ copy.serial }} {{ copy.code }}"}
GAME = {"grid": "{{ panels }}", "cover": True, "height": 30}
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
LOGO += b'<path d="M0 0H9V9H0" fill="#f0f"/></svg>'
LINE = "For the *roof* {coin} fund. "
LINE += "Claim your prize at the stall by the gate before five o’clock. Thank you"

pytestmark = pytest.mark.usefixtures("here")


def some(*names):
    """The first is quick, and the rest are slow."""
    return [pytest.param(name, marks=[slow] * (n > 0)) for n, name in enumerate(names)]


def game(run, layout=None, **more):
    spec = {"title": "Fair", "run": {"count": 10, **run}, **more}
    if "pack" in run:
        spec["decks"] = {"set": {"cards": [{"name": word} for word in WORDS]}}
    if layout:
        spec["run"]["layout"] = "own.yaml"
        Path("own.yaml").write_text(json.dumps(layout))
    Path("goals.csv").write_text("Name,Hit Points\nFerry,3\nFord,5\nBridge,8\n")
    Path("game.yaml").write_text(json.dumps(spec))
    return "game.yaml"


def column(**elements):
    return {"front": {"padding": 3, "column": elements}}


def printer_of(source, **options):
    edition = ludopress.generate(source)
    return Printer(edition, covers_of(edition)[0], **{"low_ink": False} | options), edition


def pdf_of(parts):
    return pdf_bytes([Page(part.width, part.height, part.front) for part in parts])


def first_copy(source, **options):
    printer, edition = printer_of(source, **options)
    copy = samples(edition, 1)[0][0]
    return copy.values, pdf_of(printer.cards([copy], [CODE]))


def problems_of(source):
    return [f"{p.level}: {p.message}" for p in ludopress.check(source).problems]


@pytest.mark.parametrize("kind", some(*KINDS))
def test_every_kind_bears_its_title_number_logo_and_line_as_typed(kind):
    assert len(LINE) == 100 and problems_of(game(KINDS[kind])) == []
    _, pdf = first_copy("game.yaml", logo=LOGO, line=LINE)
    text = page_texts(pdf)[0]
    assert "Fair" in text and f"No. 000001-{CODE}" in text and LINE in text
    assert (255, 0, 255) in {c for _, c in Rendered(pdf, dpi=50).image.getcolors(1 << 24)}


@slow
@pytest.mark.parametrize("kind", KINDS)
def test_low_ink_is_mostly_paper_and_a_theme_changes_the_look(kind):
    def ink(theme, low):
        pdf = first_copy(game(KINDS[kind], theme=theme), low_ink=low)[1]
        return 1 - grey(pdf).mean() / 255

    assert ink("night", True) < min(0.16, 0.7 * ink("night", False))
    assert ink("snow", False) != ink("night", False)


@pytest.mark.parametrize("kind", some("75", "90", "words"))
def test_bingo_prints_its_squares_in_order_and_the_caller_has_every_call(kind):
    values, pdf = first_copy(game(KINDS[kind]))
    squares = [str(cell) for row in values["grid"] for cell in row if cell]
    assert " ".join(squares) in page_texts(pdf)[0].replace(" FREE", "")

    printer, _ = printer_of("game.yaml")
    sheet, *tokens = page_texts(pdf_of(printer.tools(Printing())))
    calls = WORDS if kind == "words" else [str(n + 1) for n in range(int(kind))]
    assert sorted(re.findall(r"word\w|\d+", sheet)) == sorted(calls)
    assert [re.search(r"word\w|\d+", token)[0] for token in tokens] == calls


@pytest.mark.parametrize("kind", some("lucky", "match", "reveal"))
def test_all_that_differs_between_tickets_stays_covered_if_the_cover_slips(kind):
    printer, edition = printer_of(game(KINDS[kind]))
    copies = [Copy(1, copy.values) for copy, _ in samples(edition, 4)]
    assert {bool(copy.values["prize"]) for copy in copies} == {True, False}
    # One at a time, as pdfium may round a line of text another way once it is in a form.
    parts = [printer.cards([copy], [CODE])[0] for copy in copies]
    mask = Page(parts[0].width, parts[0].height, [Shape(printer.mask(0), "#000000")])
    pdf = pdf_of(parts)
    differ = np.ptp([grey(pdf, page) for page in range(4)], axis=0) > 0
    assert differ.sum() > 1000 and covered(differ, grey(pdf_bytes([mask])) < 128, DRIFT)


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        (column(n=NUMBER, game=GAME | {"cover": False}), '"panels" outside a cover'),
        (column(n=NUMBER, game=GAME, star={"icon": "star", "if": "prize"}), '"prize" outside'),
        (column(n=NUMBER, game=GAME | {"fill": "{{ 'red' if copy.prize else '' }}"}), "outside"),
        (column(n=NUMBER, game=GAME) | {"back": {"text": "{{ prize }}"}}, '"prize" outside'),
        (column(n=NUMBER, game=GAME) | {"back": GAME}, "back has a cover"),
        (column(n=NUMBER), "never shows what a ticket has won"),
        (column(n=NUMBER, game=GAME | {"if": "false"}), "no cover of the layout's is drawn"),
        (
            column(n=NUMBER, game={"grid": "{{ prize | split }}", "each": {"c": GAME}}),
            "winners and losers do not look alike",
        ),
        (column(gap={"height": "{{ copy.serial }}"}, n=NUMBER, game=GAME), "not in the same place"),
        (column(n=NUMBER, game={"text": "{{ prize | length > 0 }}", "cover": True}), "look alike"),
        (column(n=NUMBER, game=GAME, odd={"text": "{{ prise }}"}), 'value called "prise"'),
        (column(n=NUMBER, game=GAME, art={"picture": "gone.png"}), "gone.png"),
        ({"size": "poker"}, "extends: ticket"),
        ({"extends": "bingo"}, "another kind of run"),
    ],
)
def test_a_faulty_ticket_layout_is_refused(layout, said):
    with pytest.raises(ludopress.InputError, match=said):
        ludopress.generate(game(KINDS["match"], layout))


@slow
def test_a_cover_that_moves_on_one_copy_alone_stops_the_run():
    layout = column(gap={"height": 5, "if": "copy.serial == 7"}, n=NUMBER, game=GAME)
    with pytest.raises(ludopress.InputError, match="not in the same place"):
        ludopress.deal(game(KINDS["match"], layout))


def test_what_a_layout_has_no_room_for_is_not_dropped_in_silence():
    assert "lacks the serial or the code" in problems_of(game(KINDS["match"], column(g=GAME)))[0]
    for flag, given in ("logo", LOGO), ("line", "Hello"):
        with pytest.raises(ludopress.InputError, match=f"no place for --{flag}"):
            printer_of("game.yaml", **{flag: given})
    game(KINDS["match"], column(g=GAME, line={"text": "{{ run.line }}", "max_lines": 1}))
    with pytest.raises(ludopress.InputError, match="does not fit"):
        printer_of("game.yaml", line=LINE)


@slow
def test_a_word_that_cannot_fit_is_named_though_no_sample_need_hold_it():
    words = [*map(str, range(300)), "so many words " * 4]
    small = {"bingo": {"words": words, "grid": "7x7"}, "size": "63x88mm"}
    warned = [p.message for p in ludopress.check(game(small)).problems if "cut short" in p.message]
    assert len(warned) == 1 and warned[0].startswith('"so many words')


def test_a_layout_reads_the_values_and_the_columns_of_what_was_picked():
    goal = {"repeat": "goals", "text": "{{ item }}={{ item.hit_points }}"}
    bonus = {"text": "{{ bonus }}/{{ copy.bonus }}/{{ copy.serial | pad(3) }}"}
    title = {"text": "{{ (run.title ~ 'ground') | truncate(6) }}"}
    values, pdf = first_copy(game(KINDS["values"], column(goal=goal, bonus=bonus, title=title)))
    goals = " ".join(f"{row['Name']}={row['Hit Points']}" for row in values["goals"])
    assert page_texts(pdf) == [f"{goals} {values['bonus']}/{values['bonus']}/001 Fairg…"]


def test_a_column_called_value_or_number_is_read_as_the_column():
    Path("loot.csv").write_text("Name,Value,Number\nGem,70,x\n")
    run = {"count": 1, "values": {"loot": {"pick": 1, "from": "loot.csv"}}}
    layout = column(a={"repeat": "loot", "text": "{{ item }} {{ item.value }} {{ item.number }}"})
    assert page_texts(first_copy(game(run, layout))[1]) == ["Gem 70 x"]


@slow
def test_a_long_list_is_set_in_columns_and_all_of_it_is_printed():
    things = [f"thing{n}" for n in range(100)]
    assert problems_of(game({"values": {"hunt": {"pick": 80, "from": things}}})) == []
    values, pdf = first_copy("game.yaml")
    assert re.findall(r"thing\d+", page_texts(pdf)[0]) == [row["name"] for row in values["hunt"]]


def test_a_file_that_a_value_names_is_kept_for_every_copy():
    for name in "123":
        Path(f"{name}.svg").write_bytes(LOGO.replace(b"f0f", name.encode() * 3))
    run = {"count": 3, "values": {"n": {"number": "1..3"}}}
    edition = ludopress.generate(game(run, column(art={"picture": "{{ n }}.svg"})))
    assert len(edition.assets) == 3


@slow
def test_the_usual_sheet_shows_every_value_whatever_it_is_called():
    run = {"values": VALUES | {"ink": {"number": "777..777"}, "item": {"number": "888..888"}}}
    values, pdf = first_copy(game(run))
    text = page_texts(pdf)[0]
    assert "777" in text and "888" in text and text.count("Glade") == 2
    assert all(f"{row['Name']} Hit points {row['Hit Points']}" in text for row in values["goals"])


@slow
@pytest.mark.parametrize("play", ["match 4 of 16", "match 3 of 6", "lucky number", "reveal"])
def test_twenty_long_prizes_fit_and_each_has_an_icon_of_its_own(play):
    prizes = {f"A weekend for two at the Harbour Hotel, with dinner, no. {n}": 1 for n in range(20)}
    assert problems_of(game({"count": 50, "ticket": {"prizes": prizes, "play": play}})) == []
    printer, _ = printer_of("game.yaml")
    (back,) = page_texts(pdf_bytes([Page(126, 64, printer.back)]))
    assert all(f"{name} (1)" in back for name in prizes)


def test_a_part_is_the_same_whatever_was_drawn_before_it():
    (used, edition), (new, _) = printer_of(game(KINDS["75"])), printer_of("game.yaml")
    copies, codes = zip(*samples(edition, 6), strict=True)
    used.cards(copies, codes)
    assert pdf_of(used.cards(copies[3:], codes[3:])) == pdf_of(new.cards(copies[3:], codes[3:]))


@slow
def test_shared_art_is_stored_once():
    printer, edition = printer_of(game(KINDS["match"] | {"count": 400}))
    few, many = (pdf_of(printer.cards(*zip(*samples(edition, n), strict=True))) for n in (200, 400))
    assert len(many) - len(few) < 200 * 1000 < 2 * len(few)


@slow
def test_a_press_refuses_packs_whose_backs_differ():
    spec = json.loads(Path(game(KINDS["pack"])).read_text())
    spec["decks"]["set"]["cards"] = [{"name": word, "back": word} for word in WORDS]
    Path("game.yaml").write_text(json.dumps(spec))
    with pytest.raises(ludopress.InputError, match="one back"):
        ludopress.deal("game.yaml", cover="press")


@slow
@pytest.mark.parametrize("name", ["raffle", "bingo", "roll-and-write"])
def test_a_starter_builds_marked_samples_and_deals_unmarked_copies(name):
    ludopress.new(name, starter=name)
    built, dealt = ludopress.build(name), ludopress.deal(name)
    assert built.problems == dealt.problems == ()
    sampled = " ".join(page_texts(built.files[0])[1:])
    assert sampled.count("SAMPLE") == sampled.count("-0000-0000") > 1
    printed = " ".join(page_texts(dealt.folder / "print/cards.pdf")[1:])
    records = list(map(json.loads, dealt.records[0].read_text().splitlines()))
    assert "SAMPLE" not in printed and len(records) == dealt.edition.spec.run.count
    assert all(f"{record['serial']:06}-{record['code']}" in printed for record in records)
    if name == "raffle":
        listed = " ".join(page_texts(dealt.folder / "private/winners.pdf"))
        won = [(r["code"], r["values"]["prize"]) for r in records if r["values"]["prize"]]
        assert re.findall(r"\d{6}-(\S+) (\w+)", listed) == won
