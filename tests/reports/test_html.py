import re
from base64 import b64decode
from html.parser import HTMLParser

import pytest

from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.colours import WHITE, contrast
from ludopress.reports.heat import RAMP, census
from ludopress.reports.html import comparison_html, playtest_html
from ludopress.reports.plots import histogram, scale_for
from ludopress.reports.text import comparison_text, playtest_text
from ludopress.simulation.comparison import Comparison, Variant
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Checklist, Count, Outcome
from ludopress.simulation.statistics import Estimate, Metric
from tests.support import snakes, tricks
from tests.support.toys import played, toy

MARKUP = '"><script>{{ 7*7 }}</script>\x1b[2J'


class Read(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(page.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_report_is_one_file_with_the_real_board():
    result = played(snakes, 50)
    board = snakes.board_map(result.match.edition)
    page = Read(playtest_html(result, board))
    picture, use = page.links
    assert b64decode(picture.removeprefix("data:image/svg+xml;base64,")) == svg_bytes(board.page)
    assert use == "#board"
    assert not re.search(r"url\(|@import", page.text)


def test_heat_lies_on_its_space_and_darkens_with_the_count():
    result = played(snakes, 200)
    board = snakes.board_map(result.match.edition)
    discs = census(result.match.checklist.counts[0], result.tally, board).discs
    (home,) = (disc for disc in discs if disc.sighting.name == "100")
    assert (home.x, home.y, home.sighting.times) == (10, 10, 200)
    by_count = [disc.colour for disc in sorted(discs, key=lambda disc: disc.sighting.times)]
    assert by_count == sorted(by_count, key=lambda colour: contrast(colour, WHITE))
    assert by_count[-1] == RAMP[-1]


def test_the_random_bot_stands_beside_the_games_own():
    result = played(tricks, 50)
    text = Read(playtest_html(result)).text
    for metrics in (result.metrics, result.baseline.metrics()):
        assert metrics["lead_wins"].mean().show(True) in text


def test_users_text_stays_text():
    def turn(state, table):
        table.measure(MARKUP, table.chance("die", (1, 2)))
        table.measure("word", MARKUP)
        return Outcome([0], ending=MARKUP)

    checklist = Checklist(counts=[Count(MARKUP, [MARKUP], of="cards")], about={MARKUP: MARKUP})
    aims = {MARKUP: {"max": 0}}
    match = toy(turn, title=MARKUP, seed=MARKUP, aims=aims, checklist=lambda *_: checklist)
    result = playtest(match, range(40))
    comparison = Comparison((Variant({MARKUP: MARKUP}, result),) * 2)
    for page in map(Read, (playtest_html(result), comparison_html(comparison))):
        assert "script" not in page.tags
        assert MARKUP in page.text
    assert "\x1b" not in playtest_text(result) + comparison_text(comparison)


@pytest.mark.parametrize(("cards", "games"), [(14, 1), (14, 2), (2, 5)])
def test_a_report_can_be_made_of_next_to_nothing(cards, games):
    result = played(tricks, games, cards=cards, aims={"turns": {"min": 1}})
    comparison = Comparison((Variant({"a": "1"}, result), Variant({"a": "2"}, played(tricks, 3))))
    texts = [playtest_text(result), comparison_text(comparison)]
    for text in (*texts, playtest_html(result).decode(), comparison_html(comparison).decode()):
        assert result.verdict in text
        assert not re.search(r"\b(nan|inf)\b", text)


def test_a_scale_has_round_ticks_that_hold_the_intervals():
    scale = scale_for([Estimate(0.3, 0.27, 0.34)], True, 0)
    assert [label for _, label in scale.ticks()] == ["0%", "10%", "20%", "30%", "40%"]
    assert scale.at(0.3) == 75


def test_a_histogram_keeps_empty_bins_and_true_heights():
    metric = Metric()
    metric.add([1, 1, 1, 1, 3, 4, 4], 0)
    assert histogram([metric]) == [("1", (100,)), ("2", (0,)), ("3", (25,)), ("4", (50,))]
