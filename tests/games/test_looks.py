"""The art that games find by name is all there, and their decks have sheets to themselves."""

import pytest
import yaml

import ludopress
from ludopress.base.resources import CONTENT, TEMPLATES
from ludopress.games import find_game, game_names
from ludopress.games.odd_places.draw.apparitions import LIKENESSES
from ludopress.games.tomorrowz_end.draw.omens import PAINTED
from ludopress.kit import Printing, Problems
from ludopress.printing.components.rulebook.pages import Book
from ludopress.printing.imposition.sheets import impose
from ludopress.printing.layout.flow.blocks import Heading
from tests.support.paper import crossed


@pytest.mark.parametrize(
    ("game", "cards", "drawn"),
    [("odd-places", "inhabitants", LIKENESSES), ("tomorrowz-end", "events", PAINTED)],
)
def test_each_card_has_a_drawing_and_each_drawing_a_card(game, cards, drawn):
    spec = yaml.safe_load((CONTENT / game / "game.yaml").read_bytes())
    assert {card["icon"] for card in spec[cards].values()} == drawn
    assert {file.stem for file in (TEMPLATES / game / "art").glob("*.svg")} == drawn


@pytest.mark.slow
@pytest.mark.parametrize("name", game_names())
def test_no_vignette_has_lost_its_heading(name, monkeypatch):
    lost, pages = set(), Book.pages

    def watched(book, blocks):
        lost.update(set(book.look.vignettes) - {b.text for b in blocks if isinstance(b, Heading)})
        return pages(book, blocks)

    monkeypatch.setattr(Book, "pages", watched)
    find_game(name).draw(ludopress.generate(name), Printing(), Problems())
    assert lost == set()


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("name", game_names())
def test_no_long_cut_between_a_decks_cards_runs_into_a_shaped_part(name, paper):
    printing = Printing(paper=paper)
    for document in find_game(name).draw(ludopress.generate(name), printing, Problems()):
        for sheet in impose([p for p in document.components if p.kind != "rulebook"], printing):
            parts = [spot.part for spot in sheet.placed]
            decks = {part.name for part in parts if part.kind == "card" and part.back is not None}
            shaped = any(part.outline for part in parts)
            assert not (decks and shaped and crossed(sheet, "card")), (document.name, decks)
