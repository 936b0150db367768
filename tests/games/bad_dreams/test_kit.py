import pytest

from ludopress.games.bad_dreams.data import SPOT
from ludopress.games.bad_dreams.draw.kit import board_map, draw
from ludopress.kit import Document, Printing, Problems, inventory, printed
from ludopress.printing.formats.pdf import pdf_bytes
from tests.games.bad_dreams.bedrooms import real_edition, with_options
from tests.support.built_in import usual_documents
from tests.support.matrices import quick
from tests.support.pages import Rendered, page_texts


def documents(edition, **printing):
    return draw(edition, Printing(**printing), Problems())


def texts_of(document, **printing):
    [file] = printed(document, Printing(**printing), title="Bad Dreams", edition="0")
    return page_texts(file.data)


def rules_text(kit):
    return " ".join(texts_of(kit[1]))


def test_the_kit_has_every_part_and_a_standee_is_as_wide_as_a_spot():
    parts = inventory(usual_documents("bad-dreams")[0].components)
    assert {part.name: part.copies for part in parts} == {
        "board": 1,
        "child": 1,
        "Limping Imp": 6,
        "Vampire Frog": 6,
        "Kikimora": 6,
        "blank-standees": 4,
        "clock": 1,
        "hour-marker": 1,
        "score-sheet": 1,
    }
    assert {part.size[0] for part in parts if part.kind == "standee"} == {SPOT}


@pytest.mark.parametrize(("paper", "sheets"), quick([("letter", 2), ("a4", 2), ("a3", 1)]))
def test_the_board_takes_two_small_sheets_or_one_large(paper, sheets):
    kit = documents(real_edition(), paper=paper)[0]
    board_alone = Document(name="board", components=kit.components[:1])
    assert len(texts_of(board_alone, paper=paper)) == sheets


def test_the_heat_map_has_each_spot_where_the_board_prints_it():
    board, heat = real_edition().data.board, board_map(real_edition())
    assert heat.page.scene[-1] == usual_documents("bad-dreams")[0].components[0].front[-1]
    page = Rendered(pdf_bytes([heat.page]), dpi=60)
    for spot, (x, y) in heat.spaces.items():
        grey = sum(page.crop(x - 5, y - 5, 10, 10).convert("L").resize((1, 1)).tobytes())
        if spot not in (board.start, board.goal):
            assert (grey < 190) == (spot in board.gateways), spot


def test_low_ink_leaves_the_floor_white():
    front = documents(real_edition(), ink="low")[0].components[0].front
    page = Rendered(pdf_bytes([board_map(real_edition()).page._replace(scene=front)]), dpi=60)
    greys = page.image.convert("L").histogram()
    assert greys[255] > sum(greys) / 2


def test_the_rulebook_prints_every_option_and_marks_our_rulings():
    text = rules_text(usual_documents("bad-dreams"))
    for option in ("More dice.", "Cunning apparitions.", "A cap on the Kikimora.", "Loose finish"):
        assert option in text
    assert "In play" not in text
    assert text.count("Our ruling.") == 7


def test_the_rulebook_takes_its_numbers_and_options_from_the_spec():
    options = {"loose_finish": True, "more_dice": True, "apparitions_choose": True}
    edition = with_options(hours=9, kikimora_cap=2, **options, **{"apparitions.imp.dice": 4})
    text = rules_text(documents(edition))
    assert text.count("(In play.)") == 4
    for words in ("lasted 9 hours", "at most 2 in a night", "night 14", "Limping Imp: 4 dice"):
        assert words in text
    assert "needs an exact number" not in text
