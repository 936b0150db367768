import pytest
from PIL import Image

import ludopress
from ludopress.base.problems import Problems
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.templates.model import Layout
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.spec.models import validate
from ludopress.spec.yamlfile import read_yaml
from tests.support.decks import deck_pdf, told, write, write_deck
from tests.support.matrices import quick
from tests.support.pages import Rendered, find_text, page_texts

LEFT, TOP = 9.75, 15.15  # of the first poker card on A4
RED, WHITE = (255, 0, 0), (255, 255, 255)
IMP = {"name": "Imp", "cost": "3", "text": "Draw.", "Hit Points": "10"}


def printed(layout, row=IMP, **options):
    pdf, problems = deck_pdf([row], layout=write("own.yaml", layout), marks="none", **options)
    assert problems == ()
    return pdf


def words(layout, row=IMP):
    return page_texts(printed(layout, row))[0].partition("cards ·")[0].strip()


def red_spans(pdf, *, across=True):
    """Where the first card's middle line is red, in millimetres from its edge."""
    page = Rendered(pdf)
    strip = page.crop(LEFT, TOP + 44, 63.5, 0.1) if across else page.crop(LEFT + 31, TOP, 0.1, 88.9)
    red = [False, *(green < 128 for green in strip.getchannel("G").tobytes()), False]
    return [n / 10 for n in range(len(red) - 1) if red[n] != red[n + 1]]


def faults(layout):
    return ludopress.check(write_deck([IMP]), layout=write("own.yaml", layout)).problems


@pytest.fixture(autouse=True)
def _here(here):
    pass


def test_a_row_shares_its_width():
    pdf = printed(
        "front: {padding: 2mm, gap: 1.5mm, row: {a: {fill: red, width: 10mm},"
        " b: {grow: 1}, c: {fill: red, grow: 2}}}"
    )
    assert red_spans(pdf) == pytest.approx([2, 12, 30.5, 61.5], abs=0.15)


def test_a_column_stacks_and_a_float_does_not():
    pdf = printed(
        "front: {column: {a: {height: 10mm}, f: {fill: red, bottom: 5mm, height: 3mm, width: 100%},"
        " b: {fill: red, height: 50%}}}"
    )
    assert red_spans(pdf, across=False) == pytest.approx([10, 54.45, 80.9, 83.9], abs=0.15)


def test_art_gives_way_before_text_shrinks():
    layout = (
        "front: {column: {art: {fill: red, height: 60mm, min_height: 20mm},"
        ' rules: {text: "{{ text }}", grow: 1, colour: lime}}}'
    )
    heights = [
        red_spans(printed(layout, {"name": "Imp", "text": "word " * count}), across=False)[1]
        for count in (5, 110, 200)
    ]
    assert heights[0] == pytest.approx(60, abs=0.15)
    assert 25 < heights[1] < 55
    assert heights[2] < 30


@pytest.mark.parametrize("cost", ["", "0", "1", "4"])
def test_one_pip_for_each_point_of_cost(cost):
    layout = "front: {gap: 2mm, row: {pip: {repeat: cost, fill: red, width: 5mm}, end: {grow: 1}}}"
    assert len(red_spans(printed(layout, IMP | {"cost": cost}))) == 2 * int(cost or 0)


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("hit_points", "10"),
        ("cell['Hit Points'] + cost", "13"),
        ("cost / 2", "1.5"),
        ("'big' if hit_points > cost else 'small'", "big"),
        ("'yes' if cost == 3 and name in ['Imp'] else 'no'", "yes"),
        ("name | upper ~ '!'", "IMP!"),
        ("{'Imp': 'small'}[name] or 'other'", "small"),
        ("flavour or 'none given'", "none given"),
        ("'a;b' | split(';') | length", "2"),
        ("'#ff0000' | darken(0.5)", "#800000"),
        ("card.number", "1"),
    ],
)
def test_expressions(expression, result):
    assert words(f'front: {{text: "{{{{ {expression} }}}}"}}') == result


def test_conditions_and_lists():
    layout = """
front:
  column:
    dear: {if: cost > 5, text: dear}
    cheap: {if: cost <= 5, text: cheap}
    word: {repeat: "text | split", text: "{{ item.number }}={{ item }}"}
"""
    assert words(layout, IMP | {"text": "fly, swim"}) == "cheap 1=fly 2=swim"


def test_extends_changes_only_what_it_names():
    write(
        "base.yaml",
        "let: {hail: Hello}\n"
        'front: {column: {a: {text: "{{ hail }}"}, b: {text: B}, c: {text: C}}}',
    )
    layout = """
extends: base.yaml
let: {hail: "Hi {{ name }}"}
change:
  b: null
  c: {before: a}
  front: {column: {d: {text: D}}}
"""
    assert words(layout) == "C Hi Imp D"


def test_a_misspelt_let_is_a_warning():
    (problem,) = faults("extends: classic\nlet:\n  titel_font: Oswald\n")
    assert (problem.level, problem.place.line) == ("warning", 3)
    assert '"title_font"' in problem.hint


def test_cards_are_not_blamed_for_a_faulty_layout():
    (problem,) = faults("extends: classic\nlet:\n  accent: #336699\n")
    assert problem.place.line == 3


def test_a_decimal_comma_between_braces_is_explained():
    (problem,) = faults("front: {height: 40,5mm}")
    assert "comma" in problem.hint


def test_a_ring_of_layouts_is_named():
    write("other.yaml", "extends: own.yaml\n")
    (problem,) = faults("extends: other.yaml\n")
    assert "own.yaml → other.yaml → own.yaml" in problem.message


def test_all_of_a_layouts_faults_are_reported_with_their_lines():
    problems = faults(
        """extends: classic
change:
  titel: {size: 9}
  title: {colur: red}
  rules: {size: huge}
  type: {text: "{{ hitpoints }}"}
  cost: {text: "{{ cost + }}"}
  flavour: {text: "{{ name | shout }}"}
"""
    )
    hints = {problem.place.line: problem.hint for problem in problems}
    assert sorted(hints) == [3, 4, 5, 6, 7, 8]
    assert all(hints.values())
    assert ['"title"' in hints[3], '"colour"' in hints[4], '"hit_points"' in hints[6]] == [True] * 3


@pytest.mark.parametrize(
    "value",
    [
        "{{ name.__class__ }}",
        "{{ name['__class__'] }}",
        "{{ name | attr('__class__') }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ self }}",
        "{{ name.upper() }}",
        "{{ range(9) }}",
        "{{ card.__class__ }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ name * 999999999 }}",
        "{{ '%999999999s' % name }}",
        "{% include 'cards.csv' %}",
        "{{ " + "(" * 400 + "1" + ")" * 400 + " }}",
    ],
    ids=lambda value: value[:30],
)
def test_a_template_cannot_reach_python(value):
    (problem,) = faults(f'front:\n  text: "{value}"\n')
    assert problem.level == "error"
    assert "<class" not in problem.message


def test_a_layout_cannot_grow_without_limit():
    doubling = "".join(f'  v{n + 1}: "{{{{ v{n} ~ v{n} }}}}"\n' for n in range(60))
    (problem,) = faults(f'let:\n  v0: x\n{doubling}front: {{text: "{{{{ v60 }}}}"}}')
    assert "grows past" in problem.message
    (problem,) = faults("front: " + "{repeat: 200, row: {a: " * 5 + "{fill: red}" + "}}" * 5)
    assert "elements on one card" in problem.message


def test_a_cell_that_breaks_a_layout_names_its_card():
    write("own.yaml", 'front: {fill: "{{ shade }}"}')
    rows = [{"name": "Imp", "shade": "red"}, {"name": "Ogre", "shade": "mud"}]
    problems = ludopress.check(write_deck(rows), layout="own.yaml").problems
    assert told(problems) == [
        ("cards.csv", 3, 'card "Ogre": the fill of "front": "mud" is not a colour')
    ]


@pytest.mark.parametrize(
    ("keys", "span", "corner"),
    [
        ("fit: cover", [0, 88.9], RED),
        ("fit: contain", [12.7, 76.2], WHITE),
        ("shape: ellipse", [0, 88.9], WHITE),
    ],
)
def test_pictures_cover_or_are_contained_or_masked(keys, span, corner):
    Image.new("RGB", (900, 900), RED).save("red.png")
    pdf = printed(f"front: {{picture: red.png, {keys}}}")
    assert red_spans(pdf, across=False) == pytest.approx(span, abs=0.15)
    assert Rendered(pdf).at(LEFT + 2, TOP + 2) == corner


def test_a_picture_at_the_edge_fills_the_bleed():
    Image.new("RGB", (1000, 1000), RED).save("red.png")
    pdf = printed(
        "front: {column: {art: {picture: red.png, height: 50mm}}}", size="150x150mm", bleed="3mm"
    )
    assert Rendered(pdf).crop(0, 0, 210, 280).getchannel("G").point(
        lambda g: g < 128
    ).getbbox() == (pytest.approx((270, 705, 1830, 1235), abs=2))


def test_own_icons_print_in_text():
    write(
        "sun.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
        '<rect width="1" height="1" fill="red"/></svg>',
    )
    layout = 'icons: {sun: {icon: sun.svg}}\nfront: {text: "{sun}", size: 72, valign: middle}'
    start, end = red_spans(printed(layout))
    assert end - start == pytest.approx(25.4, abs=0.2)


FULL = {
    "name": "Keeper of the Nine Lanterns",
    "type": "Creature",
    "cost": "12",
    "text": "When this arrives, draw two cards, then discard one. " * 4,
    "flavour": "Eight were lit.",
    "icon": "lantern",
    "Attack": "4",
    "back": "Riverlands",
}


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_has_only_a_layouts_keys(theme):
    """A build takes that on trust."""
    node = read_yaml(TEMPLATES / "layouts" / f"{theme}.yaml", problems := Problems())
    layout = validate(Layout, node)
    assert (layout.front or layout.change) and not list(problems)


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("size", quick(["poker", "mini", "tarot", "square", "poker landscape"], 1))
def test_every_theme_holds_a_full_card_at_every_size(theme, size):
    pdf, problems = deck_pdf([FULL], layout=theme, size=size)
    assert problems == ()
    front, back = page_texts(pdf)
    for cell in (FULL["name"], "12", FULL["text"], "Eight were lit.", "Attack 4"):
        assert cell.strip() in front
    assert "Riverlands" in back


@pytest.mark.parametrize("theme", theme_names())
def test_low_ink_is_mostly_white(theme):
    pdf, _ = deck_pdf([FULL], layout=theme, ink="low")
    for page, left in ((0, LEFT), (1, 210 - LEFT - 63.5)):
        greys = Rendered(pdf, page, dpi=100).crop(left, TOP, 63.5, 88.9).convert("L").tobytes()
        assert sum(greys) / len(greys) > 0.85 * 255


def test_text_keeps_inside_the_card():
    pdf, problems = deck_pdf([FULL | {"text": "goblin " * 900}])
    assert "cut short" in problems[0].message
    spots = [spot for _, spot in find_text(pdf, 0, "goblin")]
    assert all(LEFT < x < LEFT + 63.5 and TOP < y < TOP + 85 for x, y, _ in spots)
