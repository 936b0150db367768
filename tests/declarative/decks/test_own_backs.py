"""A layout of the designer's own drops nothing that they gave in silence."""

import pytest
from PIL import Image

import ludopress
from tests.support.decks import told, write, write_deck
from tests.support.exports import colour_at, picture
from tests.support.pages import Rendered, page_texts

pytestmark = pytest.mark.usefixtures("here")

FRONT = 'front: {text: "{{ name }}", padding: 5mm}\n'
GREEN = (0, 160, 0)


def built(layout, rows=({"name": "Imp"},), **options):
    return ludopress.build(write_deck(rows), layout=write("own.yaml", layout), **options)


def test_a_back_picture_is_printed_and_exported_when_the_layout_has_no_back():
    Image.new("RGB", (750, 1050), GREEN).save("back.png")
    build = built(FRONT, back="back.png")
    colours = Rendered(build.files[0], 1, 50.8).image.getcolors(9999)
    assert max(n for n, colour in colours if colour == GREEN) == pytest.approx(127 * 178, rel=0.03)
    exported = ludopress.export("cards.csv", to="mpc", layout="own.yaml", back="back.png")
    assert build.problems == exported.problems == ()
    assert GREEN in [colour_at(picture(file), 0, 0) for file in exported.folder.rglob("*.png")]


def test_a_back_column_is_printed_when_the_layout_has_no_back():
    rows = [{"name": "Imp", "back": "Fiends"}, {"name": "Elf", "back": ""}]
    build = built(FRONT, rows)
    front, back = page_texts(build.files[0])
    assert ("Imp" in front, "Fiends" in front, back.count("Fiends")) == (True, False, 1)
    assert page_texts(ludopress.build(build.folder, out="again").files[0]) == [front, back]


@pytest.mark.parametrize("column", ["back", "Reverse"])
def test_a_back_column_that_the_front_shows_makes_no_back(column):
    build = built(
        f'front: {{text: "{{{{ {column.lower()} }}}}"}}',
        [{"name": "Imp", column: "Answer"}],
        columns={column: "back"},
    )
    assert (len(page_texts(build.files[0])), build.problems) == (1, ())


@pytest.mark.parametrize(
    "back", ["back: {text: Fixed}", "back: null", 'back: {picture: "{{ card.back_picture }}"}']
)
def test_a_layouts_own_back_wins_with_a_warning(back):
    build = built(FRONT + back, back="Fiends")
    assert "Fiends" not in "".join(page_texts(build.files[0]))
    message = 'the layout\'s own `back` leaves out the back "Fiends"'
    assert told(build.problems) == [("own.yaml", 2, message)]


def test_the_account_names_the_columns_that_the_layout_leaves_out():
    rows = [{"name": "Imp", "cost": "1", "Hit Points": "2", "_note": "x", "text": ""}]
    (deck,) = built(FRONT, rows).edition.data.decks
    assert 'The layout does not print "cost" or "Hit Points".' in deck.account()
    (deck,) = built("extends: plain", rows).edition.data.decks
    assert "does not print" not in deck.account()


@pytest.mark.parametrize(
    ("options", "words"),
    [({"ink": "low"}, "no low-ink form"), ({"set": {"stamp": True}}, "no place for ids")],
)
def test_an_option_that_the_layout_ignores_is_reported(options, words):
    (problem,) = built(FRONT, **options).problems
    assert words in problem.message
    assert built("extends: plain", **options).problems == ()


def test_a_pieces_picture_that_its_layout_leaves_out_is_reported():
    Image.new("RGB", (300, 300), GREEN).save("coin.png")
    write("own.yaml", FRONT)
    spec = write("game.yaml", "tokens:\n  coin:\n    picture: coin.png\n    layout: own.yaml")
    message = 'the layout does not show the picture "coin.png"'
    assert told(ludopress.check(spec).problems) == [("game.yaml", 4, message)]


def test_an_added_back_leaves_the_front_its_own_font_column():
    layout = 'front: {text: "{{ name }} in {{ title_font }}"}'
    build = built(layout, [{"name": "Imp", "Title font": "large"}], back="Fiends")
    front, back = page_texts(build.files[0])
    assert ("Imp in large" in front, "Fiends" in back) == (True, True)
