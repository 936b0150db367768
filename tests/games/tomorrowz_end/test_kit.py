"""What is printed, read back from the PDF; and what a user's own spec can change."""

import re
from collections import Counter

import numpy as np
import pytest

import ludopress
from ludopress.games.tomorrowz_end.draw.book import book
from ludopress.games.tomorrowz_end.draw.cards import decks
from ludopress.games.tomorrowz_end.draw.pieces import coin
from ludopress.games.tomorrowz_end.game import GAME
from ludopress.kit import InputError, Page, Printing, Problems, SpecOptions, edition_of
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from tests.support.built_in import usual_documents
from tests.support.matrices import quick
from tests.support.pages import Rendered, find_text, page_texts


def words_on(pages):
    return page_texts(pdf_bytes(pages))


def fronts(parts, name):
    chosen = [part for part in parts if part.name == name]
    return words_on([Page(part.width, part.height, part.front) for part in chosen])


def own(tmp_path, lines):
    (tmp_path / "game.yaml").write_text(f"game: tomorrowz-end\n{lines}", encoding="utf-8")
    return str(tmp_path)


def test_every_part_is_there():
    pieces, cards, _ = usual_documents("tomorrowz-end")
    parts = [*pieces.components, *cards.components]
    counts = Counter()
    for part in parts:
        counts[part.name] += part.count
    assert counts == {
        "board": 1, "King’s-dial": 1, "Trickster-dial": 1, "coin": 1,
        "Die-of-Die": 1, "Die-of-Die-stickers": 1, "Armory-die": 1, "Armory-die-stickers": 1,
        "hero-tiles": 6, "trickster-tiles": 6, "Death-tile": 1, "hatch-markers": 6,
        "Death-cards": 34, "Vagabond-cards": 30, "Jester-cards": 15, "Tomorrowz-End-cards": 21,
    }  # fmt: skip
    numbers = [int(re.search(r"\d+", card)[0]) for card in fronts(parts, "Death-cards")]
    assert sorted(numbers) == list(range(1, 35))
    die = fronts(parts, "Die-of-Die")[0]
    assert (die.count("Life"), die.count("Death")) == (1, 5)


def test_the_coin_keeps_both_faces_without_backs():
    assert fronts(coin(Printing(backs="none")), "coin-faces") == ["Truth", "Trick"]


def test_heat_maps_and_rules_agree_with_the_printed_board(edition):
    board_map = GAME.board_map(edition)
    pdf = pdf_bytes([board_map.page])
    picture = Rendered(pdf, dpi=50)
    numbers = [(int(word), at) for word, at in find_text(pdf, 0, r"\d+")]
    for square in edition.data.board.squares:
        x, y = board_map.spaces[square.number]
        assert any(
            n == square.number and abs(at.x - x) < 2 and abs(at.y - y) < 8 for n, at in numbers
        )
        assert (sum(picture.at(x - 8, y + 3)[:3]) < 200) == square.black
        cap = np.asarray(picture.crop(x - 6, y - 6, 4, 4))
        assert ((cap[..., 0] > 180) & (cap[..., 1] < 90)).any() == square.jester
    for lair in edition.spec.lairs:
        ((_, at),) = find_text(pdf, 0, lair.room)
        assert 15 < board_map.spaces[lair.room][1] - at.y < 25


def test_a_users_card_is_printed_and_played(tmp_path):
    lines = """events:
      A *Lucky* {{ Day }}:
        effects: [{do: roll, times: 4}]
      Cockcrow: {count: 0}"""
    edition = edition_of(GAME, own(tmp_path, lines), SpecOptions(), Problems())
    cards = fronts(decks(edition, low_ink=False), "Tomorrowz-End-cards")
    assert "A *Lucky* {{ Day }} Roll the Armory die 4 more times." in cards[-1]
    assert not any("Cockcrow" in card for card in cards)
    tally = playtest(new_match(GAME.rules, edition, 4), range(100), thorough=False).tally
    assert tally.times["Tomorrowz End card"]["A *Lucky* {{ Day }}"] > 0
    assert tally.times["Tomorrowz End card"]["Cockcrow"] == 0


def test_the_rulebook_follows_the_option(edition, tmp_path):
    gentle = edition_of(GAME, own(tmp_path, "gentle_death: true"), SpecOptions(), Problems())
    texts = [" ".join(words_on(book(e, Printing(), parts=()).faces)) for e in (edition, gentle)]
    assert ["or Death takes you" in text for text in texts] == [True, False]
    assert ["Our ruling: gentle Death" in text for text in texts] == [False, True]


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    quick(
        [
            (
                "events:\n  Oops:\n    effects:\n    - {do: gain, piece: Feet of Irini}",
                5,
                "Feet of Eirini",
            ),
            ("events:\n  Oops:\n    effects:\n    - {do: rol}", 5, "roll"),
            ("events:\n  Oops:\n    effects:\n    - {do: lure, steps: 0}", 5, "does nothing"),
            (
                "events:\n  Oops:\n    effects: [{do: keep, power: ward}, {do: roll}]",
                4,
                "follow a keep",
            ),
            ("events:\n  Cockcrow:\n    icon: roster", 4, "rooster"),
            ("seed: 2\nevents:\n  Cockcrow:\n    legend: " + "W" * 110, 4, "does not fit"),
            ("seed: 2\nrulebook: nowhere.md", 3, "no file"),
            ("board:\n  jesters: 5\n  balance: 0", 4, "no board was found"),
        ],
        0,
        4,
    ),
)
def test_a_mistake_is_named_with_its_line(tmp_path, lines, line, words):
    with pytest.raises(InputError) as caught:
        ludopress.build(own(tmp_path, lines), out=tmp_path / "out")
    (problem,) = caught.value.problems
    assert (problem.place.line, words in str(problem)) == (line, True)
