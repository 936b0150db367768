"""Where elements lie: what is drawn, what the layout reports, and what it warns of."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

import ludopress
from ludopress.base.problems import Problems, did_you_mean, listed
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.spec.yamlfile import parse_yaml
from tests.support.decks import deck_pdf, told, write, write_deck
from tests.support.pages import Rendered, page_texts

pytestmark = pytest.mark.usefixtures("here")

LEFT, TOP = 9.75, 15.15  # of the first poker card on A4


def red_box(layout, **options):
    """Left, top, right and bottom of all that is red on the first card, read from the PDF."""
    layout = write("own.yaml", layout)
    pdf, problems = deck_pdf([{"name": "A"}], layout=layout, marks="none", **options)
    assert problems == ()
    red, green, _ = Rendered(pdf).crop(LEFT, TOP, 63.5, 88.9).convert("RGB").split()
    found = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127)).getbbox()
    return pytest.approx([n / 10 for n in found], abs=0.25)


def warnings(layout, rows=({"name": "A"},)):
    return told(ludopress.check(write_deck(rows), layout=write("own.yaml", layout)).problems)


def test_each_copy_has_its_number_and_the_total():
    rows = [{"name": "A", "qty": 2}, {"name": "Z", "qty": 0}, {"name": "B", "qty": 1}]
    write("own.yaml", 'front: {text: "{{ name }} {{ card.serial }}/{{ card.total }}"}')
    words = page_texts(deck_pdf(rows, layout="own.yaml")[0])[0].split()
    assert words[:6] == ["A", "1/3", "A", "2/3", "B", "3/3"]


def test_a_copy_whose_number_has_changed_is_printed_again():
    write("own.yaml", 'front: {text: "{{ name }} {{ card.serial }} {{ card.id }}"}')
    deck_pdf([{"name": "A", "qty": 2}, {"name": "B", "qty": 1}], layout="own.yaml", label="one")
    rows = [{"name": "A", "qty": 3}, {"name": "B", "qty": 1}]
    words = page_texts(deck_pdf(rows, layout="own.yaml", since="one")[0])[0].split()
    assert (words[:2], words[3:5]) == (["A", "3"], ["B", "4"])


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("path: M10 10 L20 12, stroke: red, width: 100%, height: 100%", [10, 10, 20, 12]),
        ("path: M5 30 H40, colour: red, stroke_width: 1mm", [4.5, 29.5, 40.5, 30.5]),
        ("path: M0 0 h8 v6 z, fill: red, left: 20mm, top: 3mm", [20, 3, 28, 9]),
    ],
)
def test_a_path_is_in_millimetres(keys, box):
    assert red_box(f"front: {{layers: {{road: {{{keys}}}}}}}") == box


@pytest.mark.parametrize("data", ["north", "M10 10", "L5", "M0 0 L1e9 0"])
def test_what_is_no_path_is_refused(data):
    assert warnings(f"front:\n  path: {data}") == [("own.yaml", 2, f'"{data}" is not a path')]


@pytest.mark.parametrize(
    ("parent", "own", "box"),
    [
        ("", "", [0, 0, 20, 20]),
        ("align: centre, valign: middle,", "", [21.75, 34.45, 41.75, 54.45]),
        ("", "top: 5mm,", [21.75, 5, 41.75, 25]),
    ],
)
def test_a_sized_layer_lies_where_the_manual_says(parent, own, box):
    dot = f"{{{own} width: 20mm, height: 20mm, fill: red}}"
    assert red_box(f"front: {{{parent} layers: {{dot: {dot}}}}}") == box


@pytest.mark.parametrize(
    "layout",
    [
        "front: {padding: 3, gap: 2, column: {a: {text: Two}, b: {row: {c: {grow: 1}, "
        "it: {fill: red, width: 30%}}, height: 20}}}",
        "size: 127x177.8mm\nscales: true\nfront: {layers: {it: {fill: red, right: 9, bottom: 20, "
        "width: 30, height: 10}}}",
        "front: {layers: {a: {rotate: 90, left: 9, top: 20, width: 40, height: 30, "
        "layers: {it: {fill: red, width: 10, height: 5}}}}}",
        "front: {padding: 5, row: {a: {width: 9}, it: {fill: red, width: 9, offset: 1 2 3 -9}}}",
        "front: {padding: 5, column: {a: {height: 70}, it: {fill: red, min_height: 30}}}",
    ],
)
def test_the_box_that_is_reported_is_the_one_that_is_printed(layout):
    compiled = CompiledLayout(parse_yaml(layout, "own.yaml", Problems()), [], Problems())
    found = compiled.boxes("front", {}, Files({}, {}), (63.5, 88.9), "basic")
    [box] = [element.box for element in found if element.name == "it"]
    assert red_box(layout, size="poker") == [box.x, box.y, box.right, box.bottom]


def test_an_offset_moves_nothing_else():
    layout = "front:\n column:\n  a: {height: 9, fill: %s, offset: 2 1 -20 3}\n"
    layout += "  b: {height: 9, fill: %s}"
    assert red_box(layout % ("red", "none")) == [2, 1, 45.5, 13]
    assert red_box(layout % ("none", "red")) == [0, 9, 63.5, 18]


def test_an_element_put_inside_another_keeps_its_type_and_its_conditions():
    write(
        "base.yaml",
        "front: {padding: 9, column: {box: {colour: red, if: name == 'A', padding: 9, row: "
        "{other: {before: it}, it: {path: M1 1 H9 V9, stroke_width: 2}}}}}",
    )
    layout = "extends: base.yaml\nchange: {it: {inside: front, left: 0, top: 0}}"
    assert red_box(layout) == [0, 0, 10, 10]
    pdf, _ = deck_pdf([{"name": "B"}], layout="own.yaml", marks="none")
    assert Rendered(pdf).crop(LEFT, TOP, 20, 20).convert("L").getextrema() == (255, 255)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("title: null", None),
        ("title: {inside: frnt}", 'there is no one element "frnt" to put "title" inside'),
        ("face: {inside: header}", 'there is no one element "header" to put "face" inside'),
        ("title: {inside: rules}", '"rules" holds "text", so it cannot hold elements'),
        ("header: {row: {title: {inside: front}}}", "`inside` is only for an element that is"),
    ],
)
def test_what_can_be_moved_or_removed(change, said):
    found = warnings(f"extends: classic\nchange:\n  {change}", [{"name": "A", "text": "B"}])
    assert [(line, text[: len(said)]) for _, line, text in found] == [(3, said)] * bool(said)


LID = "lid: {left: 5, top: 5, width: 40, height: 40, %s}"
UNDER = '"it" lies wholly under "lid"'


@pytest.mark.parametrize(
    ("it", "lid", "said"),
    [
        ("text: Hi, left: 70, top: 5, width: 20", "", '"it" lies off the card'),
        ("fill: red, top: -9, width: 5, height: 5", "", '"it" lies off the card'),
        ("text: Hello there, left: 55, top: 5, width: 30", "", '"it" runs over the card\'s edge'),
        ("text: Hi, left: 55, top: 5, width: 30", "", None),
        ("fill: red, top: -9, width: 20, height: 20", "", None),
        ("text: Hi, padding: 6", "fill: navy", UNDER),
        ("text: Hi, padding: 6", "picture: solid.png", UNDER),
        ("text: Hi, padding: 20", "fill: navy, shape: ellipse", UNDER),
        ("text: Hi, padding: 6", "fill: navy, shape: ellipse", None),
        ("text: Hi, padding: 6", "picture: clear.png", None),
        ("text: Hi, padding: 6", "fill: navy, opacity: 0.5", None),
        ("text: Hi, padding: 6", "stroke: navy", None),
        ("text: Hi, padding: 4", "fill: navy", None),
        ("stroke: red, stroke_width: 1, left: 5, top: 5, width: 40, height: 40", "fill: tan", None),
    ],
)
def test_an_element_that_cannot_be_seen_gets_a_warning(it, lid, said):
    Image.new("RGB", (400, 400), "teal").save("solid.png")
    Image.new("RGBA", (400, 400), (0, 0, 0, 40)).save("clear.png")
    found = warnings(f"front:\n  layers:\n    it: {{{it}}}\n    {LID % lid}")
    assert found == ([("own.yaml", 3, said)] if said else [])


def test_only_the_card_that_moves_an_element_off_is_named():
    rows = [{"name": f"C{x}", "x": x} for x in (*range(30), 90)]
    found = warnings("front: {layers: {it: {text: Hi, left: '{{ x }}', width: 9}}}", rows)
    assert found == [("own.yaml", 1, 'card "C90": "it" lies off the card')]


def test_an_element_that_shows_on_one_card_is_meant_to_be_hidden_on_the_rest():
    rows = [{"name": name} for name in "ABCDEFG"]
    lid = LID % "fill: navy, if: name != 'G'"
    assert warnings(f"front: {{layers: {{it: {{text: Hi, padding: 6}}, {lid}}}}}", rows) == []


@pytest.mark.slow
@pytest.mark.parametrize("theme", theme_names())
def test_a_theme_hides_nothing_of_its_own(theme):
    Image.new("RGB", (750, 1050), "teal").save("art.png")
    full = {"name": "A", "cost": 2, "type": "Spell", "text": "Draw.", "icon": "coin", "Power": 3}
    rows = [full | {"image": "art.png", "back": "art.png"}, full, {"name": "B"}]
    assert warnings(f"extends: {theme}", rows) == []
    assert warnings(f"extends: {theme}", rows[:1]) == []


@pytest.mark.slow
def test_choices_are_in_the_same_order_in_every_run():
    write("own.yaml", 'let: {a: b}\nfront: {row: {x: {repeat: 2, text: "{{ qqqqq }}"}}}')
    command = [sys.executable, "-m", "ludopress", "check", write_deck([{"name": "A", "hp": 1}])]
    said = {
        subprocess.run(
            [*command, "--layout", "own.yaml"],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            text=True,
            check=False,
        ).stderr
        for seed in "12"
    }
    assert len(said) == 1
    assert "choose from name, hp, " in said.pop()
    assert did_you_mean("?", set("dbeac")) == "choose from a, b, c, d or e"
    assert listed(frozenset("dbeac")) == "a, b, c, d and e"


@pytest.mark.parametrize(("left", "said"), [(5, []), (200, ['"it" lies off the card'])])
def test_a_runs_layout_is_looked_over_too(left, said):
    it = f"{{text: Hi, left: {left}, width: 9}}"
    write("own.yaml", f"extends: bingo\nchange: {{body: {{column: {{it: {it}}}}}}}")
    write("game.yaml", "title: T\nrun: {count: 4, bingo: {balls: 75}, layout: own.yaml}")
    assert [problem.message for problem in ludopress.check("game.yaml").problems] == said
