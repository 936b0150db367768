"""Tiles, tokens, standees, dice, mats and pads from lists; and round and hex decks."""

import csv
import json
import math
from pathlib import Path

import pytest
from openpyxl import Workbook

import ludopress
from ludopress.printing.formats.inked import inked_box
from ludopress.printing.layout.scene import Text, walk
from ludopress.printing.layout.templates.reading import theme_names
from tests.support.decks import write
from tests.support.own_games import beyond, edition, faults, parts, words
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here")

ROWS = "Name,Points,Count\nForest,1,3\nHill,2,2\nMill,7,1\n"
CARDS = """Name,Type,Cost,Text,Icon,Attack,Back
Ember Drake,Creature,3,When it attacks deal 1 damage.,dragon-head,4,Beasts of the far north
The Long Winter of Sorrow,Event,,"Each player discards two cards, then draws one. If you have no creatures, gain 2 and look at the top three cards of the deck.",moon,,
Fox,,,,fox,,
Truce,Spell,1,Nobody may attack until your next turn.,,,
Lantern,,,,,,
"""  # noqa: E501


def ids(folder):
    with Path(folder, "card-ids.csv").open(encoding="utf-8-sig") as file:
        tiles = (row for row in csv.DictReader(file) if row["deck"] == "a")
        return {row["name"]: (row["id"], row["revision"]) for row in tiles}


@pytest.mark.parametrize("group", ["tiles", "tokens", "standees", "mats"])
def test_a_list_gives_a_set_its_pieces_and_backs(group):
    write("list.csv", ROWS)
    made = parts(f"{group}:\n  land: {{cards: list.csv, count: 2, back: Moor}}")
    assert [(p.kind, p.name, p.count) for p in made] == [(group[:-1], "land", n) for n in (6, 4, 2)]
    for part, name, points in zip(made, ("Forest", "Hill", "Mill"), "127", strict=True):
        assert {name, points} <= set(words(part.front))
        assert "Moor" in words(part.faces[1].scene if part.faces else part.back)


def test_a_layout_reads_any_column_and_may_change_the_usual_one():
    write("list.csv", ROWS)
    write("own.yaml", 'extends: tile\nchange:\n  title: {text: "{{ name }} x{{ points * 2 }}"}')
    made = parts("tiles:\n  land: {cards: list.csv, shape: hex, layout: own.yaml}")
    assert "Mill x14" in words(made[2].front)


def test_since_prints_only_the_rows_that_changed():
    write("list.csv", ROWS)
    spec = write("game.yaml", "tiles:\n  a: {cards: list.csv}\ntokens:\n  b: {cards: list.csv}")
    first = ludopress.build(spec, label="v1", out="one")
    before = ids("one")
    assert " · ".join(before["Mill"]) in "".join(page_texts(first.files[0]))
    write("list.csv", "Name,Points,Count\nMill,7,1\nHill,5,2\nForest,1,4\n")
    later = ludopress.build(spec, since="v1", out="two")
    counts = json.loads((later.folder / "manifest.json").read_bytes())["components"]
    assert {(entry["kind"], entry["count"]) for entry in counts} == {("tile", 3), ("token", 3)}
    assert "Mill" not in "".join(page_texts(later.files[0]))
    after = ids(later.folder)
    assert after["Mill"] == before["Mill"]
    assert after["Hill"][0] == before["Hill"][0]
    assert after["Hill"][1] != before["Hill"][1]


def test_a_mat_is_printed_again_when_its_zones_change():
    def stamp(zones):
        spec = f"stamp: true\nmats:\n  m: {{cards: [Gull], size: 180x120, zones: [{zones}]}}"
        (mat,) = parts(spec)
        assert f"{mat.fields['card.id']} · {mat.fields['card.revision']}" in words(mat.front)
        return mat.fields["card.digest"]

    assert stamp("Deck, Hold") != stamp("Deck, Cargo")


def test_a_die_from_a_list_is_played_as_one_in_the_spec():
    write("die.csv", "Name,Effect,Count\n1,,2\n3,,3\nGust,forward 5,1\n")
    race = "board: {spaces: 20}\nrules: {players: 2}\ndice:\n  wind: "
    inline = "[{name: 1, count: 2}, {name: 3, count: 3}, {name: Gust, effect: forward 5}]"
    listed = edition(race + "{cards: die.csv}")
    assert listed.data.race == edition(race + inline).data.race
    (die,) = parts("dice:\n  wind: {cards: die.csv}")
    assert [words(face.scene) for face in die.faces] == [["1"]] * 2 + [["3"]] * 3 + [["Gust"]]


def test_a_mat_has_room_for_a_card_in_each_zone_and_is_tiled():
    write("mats.csv", 'Name,Zones\nGull,"Deck, Hold, Crew, Loot, Lost"\nTern,\n')
    spec = "mats:\n  ships: {cards: mats.csv, zones: [Bilge], track: 12}"
    gull, tern = parts(spec)
    assert gull.width > 5 * 63.5
    assert words(gull.front)[1:] == ["Deck", "Hold", "Crew", "Loot", "Lost", *map(str, range(13))]
    assert words(tern.front)[:3] == ["Tern", "Bilge", "0"]
    pages = "".join(page_texts(ludopress.build("game.yaml", out="out").files[0]))
    assert "A1" in pages
    assert "Lost" in pages


def test_a_pad_lists_its_rows_or_its_rounds():
    pads = parts("title: Moor\npads:\n  score: [Sheep, Walls]\n  rounds: {rows: 3, count: 9}")
    assert [(pad.kind, pad.count) for pad in pads] == [("pad", 4), ("pad", 9)]
    assert words(pads[0].front) == ["Moor", "Score", "Name", "Sheep", "Walls", "Total"]
    assert words(pads[1].front)[3:] == ["1", "2", "3", "Total"]


def test_lists_and_labels_are_translated():
    write("list.csv", "Name,Name@fr\nForest,Forêt\n")
    write("strings.csv", "text,text@fr\nHold,Cale\nGull,Mouette\n")
    spec = "tiles:\n  t: {cards: list.csv}\nmats:\n  m: {pieces: [Gull], zones: [Hold]}"
    mat, tile = parts(spec, lang="fr")
    assert (words(tile.front), words(mat.front)) == (["Forêt"], ["Mouette", "Cale"])


@pytest.mark.parametrize("shape", ["round", "hex"])
@pytest.mark.parametrize("theme", theme_names())
def test_shaped_cards_keep_their_text_inside_the_cut(theme, shape):
    write("cards.csv", CARDS)
    look = "colours: teal\n" * (shape == "hex")
    cards = parts(
        f"{look}stamp: true\ndecks:\n  d: {{cards: cards.csv}}", layout=theme, shape=shape
    )
    assert len(cards) == 5
    for card in cards:
        assert card.height == pytest.approx(80)
        assert card.outline.verbs == ("MCCCCZ" if shape == "round" else "MLLLLLZ")
        assert card.fields["Name"] in " ".join(words(card.front))
        for item, matrix in (*walk(card.front), *walk(card.back or ())):
            if isinstance(item, Text) and (box := inked_box(item, matrix)):
                xs = (x - card.width / 2 for x in (box.x, box.right))
                corners = [(x, y - card.height / 2) for x in xs for y in (box.y, box.bottom)]
                assert max(beyond(shape, card.width, *corner) for corner in corners) < -3.2


def test_a_shaped_cards_size_is_its_width():
    (card,) = parts("decks:\n  d: {cards: [Imp], shape: hex, size: 60mm}")
    assert card.size == pytest.approx((60, 120 / math.sqrt(3)))


def test_a_name_that_does_not_fit_is_named_with_its_line():
    (warning,) = faults(f"title: Moor\ntokens:\n  t: [{'long ' * 30}]", "warning")
    assert warning.startswith('game.yaml:3: in tokens, "long long')
    assert "even at 6 pt" in warning


@pytest.mark.parametrize(
    ("spec", "fault"),
    [
        ("tiles:\n  t:\n    cards: lost.csv", "game.yaml:3: there is no file"),
        ("tiles:\n  t: {cards: list.csv, pieces: [a]}", "game.yaml:2: this set has both"),
        ("tiles:\n  t: {cards: list.csv, count: 400}", "game.yaml:2: the set has 2,400 pieces"),
        ("tokens:\n  t: {cards: bad.csv}", "bad.csv:3: "),
        ("dice:\n  d:\n    cards: [a, b]", "game.yaml:3: a die has 6 faces, not 2"),
        ("dice:\n  d: {cards: list.csv, faces: [1,2,3,4,5,6]}", "game.yaml:2: this die has both"),
        ("mats:\n  m: {cards: zones.csv}", "zones.csv:2: this has 30 zones"),
        ("tiles:\n  t: {cards: two.xlsx}", 'game.yaml:2: "t" is one set, but "two.xlsx" holds'),
    ],
)
def test_a_fault_is_named_with_its_line(spec, fault):
    write("list.csv", ROWS)
    write("bad.csv", "Name,Count\nA,1\nB,two\n")
    write("zones.csv", f'Name,Zones\nA,"{",".join("z" * 30)}"\n')
    book = Workbook()
    for sheet in (book.active, book.create_sheet("More")):
        for row in ROWS.splitlines():
            sheet.append(row.split(","))
    book.save("two.xlsx")
    assert faults(spec + "\nstandees: {s: [Fox]}")[0].startswith(fault)


def test_sets_of_one_name_are_counted_apart_on_the_first_page():
    write("list.csv", ROWS)
    spec = "description: Lay them.\ntiles: {land: {cards: list.csv}}\n"
    built = ludopress.build(write("game.yaml", spec + "boxes: {land: {tray: [60mm, 60mm, 30mm]}}"))
    first = " ".join(page_texts(built.files[0])[0].split())
    assert "6 land tiles" in first
    assert "1 land box" in first


def test_a_tile_takes_an_icon_from_a_word_of_its_name():
    write("list.csv", "Name,Points\nShark,1\nKelp Forest,2\nGrand Hotel,3\n")
    (faces,) = edition("tiles: {reef: {cards: list.csv}}").data.faces.values()
    assert [row[faces.columns.index("_icon")] for row in faces.rows] == ["shark-fin", "forest", ""]
