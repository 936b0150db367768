"""The cards of one deck look alike, whichever of them are printed, and however."""

import pytest

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import Problems
from ludopress.declarative.decks import drawing
from ludopress.declarative.decks.redrawing import Redrawer
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.spec.options import LoadOptions
from ludopress.spec.printing import Printing
from tests.support.decks import write_deck
from tests.support.matrices import quick
from tests.support.pages import find_text, page_texts
from tests.support.type import fronts

pytestmark = pytest.mark.usefixtures("here")

THEMES = ["classic", "plain", "modern", "starship", "storybook"]
SENTENCE = "Move one boat across the river and take a coin from the bank. "


def deck(*lengths, **cells):
    return [
        {"name": f"Card{n}", "text": "Go\n" + (SENTENCE * 20)[:length].strip(), **cells}
        for n, length in enumerate(lengths)
    ]


def openings(edition):
    """Each card's first word stands alone on its line, so its place tells the alignment."""
    return [next(word for word in words if word.text == "Go") for words in fronts(edition)]


def built(rows, **options):
    return ludopress.build(write_deck(rows), **options)


@pytest.mark.parametrize("theme", quick(THEMES, 2))
@pytest.mark.parametrize("lengths", [(134, 180), (20, 80, 100, 175), (20, 160, 240, 260)])
def test_texts_that_fit_have_one_size_and_one_alignment(theme, lengths):
    words = openings(built(deck(*lengths), layout=theme).edition)
    assert len({(word.size, round(word.x, 1)) for word in words}) == 1


def test_texts_that_must_shrink_have_few_sizes():
    rows = deck(*range(20, 520, 20), icon="sword")
    rows[0]["icon"] = ""
    words = openings(built(rows).edition)
    assert {round(word.x, 1) for word in words} == {6.6}
    assert words[0].size == words[1].size > words[-1].size
    assert len({word.size for word in words}) <= 3


def test_one_long_card_changes_no_other():
    before, after = (openings(built(deck(30, 40, 50, 60, n)).edition) for n in (70, 900))
    assert after[:4] == before[:4]
    assert after[4].size < after[0].size


def test_a_card_that_is_printed_again_matches_its_deck():
    def go(result):
        [*_, (_, found)] = find_text(result.files[0], 0, "Go")
        return round((found.x - 9.75) % 63.5)

    first = go(built(deck(30, 40), label="v1"))
    grown = deck(30, 40, 300, 300)
    for options in ({"since": "v1", "label": "v2"}, {"since": "v2"}):
        result = built(grown, **options)
        assert "Card0" not in page_texts(result.files[0])[0]
        assert go(result) == first
        grown[3]["text"] += " Rest."
    whole = go(built(grown))
    assert whole < first - 10
    assert go(built(grown, where={"name": "Card0"})) == whole


def test_a_card_that_is_redrawn_alone_matches_its_deck():
    redrawer = Redrawer()
    for lengths in ((30, 40), (30, 50), (30, 300)):
        opened = LOADER.open(write_deck(deck(*lengths)), LoadOptions(), Problems())
        looks = [
            [Fingerprints().of(card.front) for card in document.components]
            for draw in (redrawer.cached(opened).game.draw, drawing.draw)
            for document in draw(opened.edition, Printing(), Problems())
        ]
        assert looks[0] == looks[1]


@pytest.mark.parametrize("theme", quick(THEMES, 1))
def test_a_long_labelled_line_runs_across_its_box(theme):
    rows = [{"name": "Keeper", "text": "Opens", "History": SENTENCE * 4, "Age": "Old"}]
    [words] = fronts(built(rows, layout=theme).edition)
    label = next(word for word in words if word.text == "History")
    paragraph = [word for word in words if word.text in SENTENCE.split()]
    assert min(word.x for word in paragraph) == pytest.approx(label.x)
    assert max(word.right for word in paragraph) - label.x > 40
    assert {word.font[-3:] for word in paragraph} == {"400"}
    assert int(next(word for word in words if word.text == "Old").font[-3:]) >= 600


def test_a_right_to_left_card_is_so_throughout():
    hebrew = {"name": "HP", "text": "HP של היריב יורד.", "type": "Boss", "cost": "3", "כוח": "7"}
    english = hebrew | {"text": "Say שלום to a friend.", "כוח": ""}
    right, left = (
        {word.text: word.x for word in reversed(words)}
        for words in fronts(built([hebrew, english], layout="plain").edition)
    )
    assert right["3"] < 15 < 45 < min(right["HP"], right["Boss"])
    assert right["7"] < right["כוח"]
    assert max(left["HP"], left["Boss"]) < 15 < 45 < left["3"]
