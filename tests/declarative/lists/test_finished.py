"""Finished faces are printed whole, from edge to edge."""

import shutil

import pytest

import ludopress
from ludopress.base.problems import InputError
from tests.support.decks import write
from tests.support.faces import BLUE, GREEN, RED, cards, edges, face, listed, middle, seen
from tests.support.pages import page_texts

POKER = (63.5, 88.9)


def folder(*names):
    for name in names:
        face(f"faces/{name}.png", size=(50, 70))
    return "faces"


def test_a_folder_is_printed_in_natural_order_with_its_back(here):
    for number in (10, 2, 1):
        face(f"faces/{number}.png", (0, 0, number))
    face("faces/back.png", BLUE)
    deck = cards("faces")
    assert [middle(card) for card in deck] == [(0, 0, 1), (0, 0, 2), (0, 0, 10)]
    assert {(card.size, *edges(card), *edges(card, "back")) for card in deck} == {(POKER, RED, RED)}
    assert {middle(card, "back") for card in deck} == {BLUE}
    built = ludopress.build("faces")
    assert (len(page_texts(built.files[0])), built.problems) == (2, ())


@pytest.mark.parametrize(
    ("front", "back", "copies"),
    [
        ("Imp x3", "Imp back", 3),
        ("imp_front_x2", "imp_back", 2),
        ("imp-x2-front", "Imp-Back", 2),
        ("3x Imp", "back-imp", 3),
        ("imp[face,4]", "imp[back]", 4),
        ("imp[5]", "imp (back)", 5),
        ("imp (x2)", "Card Back", 2),
        ("ImpFront", "ImpBack", 1),
        ("front1", "back01", 1),
        ("deck_front_7", "deck_back_7", 1),
        ("fronts/imp x2", "backs/imp", 2),
        ("fronts/imp", "backs/blue", 1),
        ("imp (2)", "00_back", 1),
        ("imp@2x", "_back", 1),
        ("box3 750x1050", "Rückseite", 1),
    ],
)
def test_the_usual_names_for_backs_and_copies(here, front, back, copies):
    assert listed(folder(front, back)) == [(f"{front}.png", f"{back}.png", copies)]


def test_a_card_may_have_a_back_of_its_own_or_be_called_back(here):
    source = folder("Strike Back", "Comeback", "imp", "imp back", "back")
    assert listed(source) == [
        ("Comeback.png", "back.png", 1),
        ("imp.png", "imp back.png", 1),
        ("Strike Back.png", "back.png", 1),
    ]
    assert sum("printed as a face" in p.message for p in ludopress.build(source).problems) == 1


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["back"], "no faces"), (["a", "back", "verso"], "the same cards"), (["a x99999"], "limit")],
)
def test_what_is_wrong_with_a_folder(here, names, cause):
    with pytest.raises(InputError, match=cause):
        ludopress.generate(folder(*names))


def test_pictures_beside_a_list_are_no_deck(here):
    write("faces/cards.csv", "name\nImp\n")
    with pytest.raises(InputError, match=r'such as "cards\.csv"'):
        ludopress.generate(folder("imp"))


def test_a_list_of_nothing_but_pictures(here):
    face("one.png"), face("two.png", BLUE)
    deck = cards(write("cards.csv", "image,qty\none.png,2\ntwo.png,1\n"))
    assert [(card.count, card.size, edges(card)) for card in deck] == [
        (2, POKER, {RED}),
        (1, POKER, {RED}),
    ]
    assert edges(cards("cards.csv", layout="classic")[0]) != {RED}


def test_two_columns_of_pictures_with_no_header_are_faces_and_backs(here):
    face("one.png"), face("two.png", BLUE)
    (card,) = cards(write("cards.csv", "one.png,two.png\n"))
    assert (edges(card), middle(card, "back")) == ({RED}, BLUE)


def test_whole_cards_beside_their_names_get_a_hint(here, run):
    face("one.png", size=(750, 1050))
    source = write("cards.csv", "name,image\nImp,one.png\n")
    assert "--layout faces" in run("check", source).output
    assert edges(cards(source, layout="faces")[0]) == {RED}


def test_a_face_that_is_yet_to_be_drawn_shows_its_name(here):
    assert "imp.png" in page_texts(ludopress.build(write("c.csv", "image\nimp.png\n")).files[0])[0]


@pytest.mark.parametrize(
    ("pixels", "size"),
    [
        ((825, 1425), (69.85, 120.65)),
        ((525, 750), (44.45, 63.5)),
        ((822, 1122), POKER),
        ((700, 500), (88.9, 63.5)),
        ((400, 600), (59.3, 88.9)),
    ],
)
def test_the_size_is_that_of_the_faces(here, pixels, size):
    face("faces/a.png", size=pixels)
    assert ludopress.generate("faces").data.decks[0].size == size


def test_a_face_of_other_proportions_is_not_cropped_and_leaves_no_gap(here):
    face("faces/a.png", size=(400, 600))
    (card,) = cards("faces", size="poker")
    assert (edges(card), seen(card).at(12, 12)) == ({RED}, GREEN)


@pytest.mark.parametrize("layout", ["faces", "full.yaml"])
def test_a_face_that_lies_the_other_way_is_turned(here, layout):
    write("full.yaml", 'front: {picture: "{{ image }}"}')
    face("tall.png"), face("wide.png", size=(525, 375))
    source = write("cards.csv", "image,back\ntall.png,\nwide.png,wide.png\n")
    tall, wide = cards(source, layout=layout, bleed="3mm")
    assert (seen(tall).at(8, 8), edges(wide), edges(wide, "back")) == (GREEN, {RED}, {RED})
    # The tops of both sides lie along the same edge of the paper.
    assert (seen(wide).at(8, 80), seen(wide, "back").at(55, 8)) == (GREEN, GREEN)


@pytest.mark.parametrize(("fit", "size"), [("cover", (525, 375)), ("''", (600, 400))])
def test_a_background_is_not_turned(here, fit, size):
    write("full.yaml", f'front: {{picture: "{{{{ image }}}}", fit: {fit}}}')
    (card,) = cards(write("c.csv", f"image\n{face('a.png', BLUE, size)}\n"), layout="full.yaml")
    assert edges(card) == {RED, BLUE}


@pytest.mark.slow
def test_a_folder_is_a_deck_of_a_game_and_can_be_exported(here):
    folder("a x2", "b", "back")
    write("game.yaml", "title: Two\ndecks:\n  own: {cards: faces}\n  more: {cards: [Imp]}\n")
    assert [deck["cards"] for deck in ludopress.check(".").as_json()["decks"]] == [3, 1]
    assert ludopress.export("faces", to="tts").files


def test_since_prints_only_the_faces_that_changed(here, run):
    folder("a x2", "b", "c")
    run("build", "faces", "--label", "v1")
    shutil.move("faces/a x2.png", "faces/a x3.png")
    face("faces/b.png", BLUE, (50, 70))
    told = run("build", "faces", "--since", "v1").stderr
    changes = [line.split()[:5] for line in told.splitlines() if "× faces" in line]
    assert changes == [["replace", "1", "×", "faces:", "b"], ["add", "1", "×", "faces:", "a"]]
    write("faces/game.yaml", "decks: {faces: {cards: .}}")
    told = run("build", "faces", "--since", "v1").stderr
    assert ("1 × faces: b" in told, "Not printed" in told) == (True, False)
