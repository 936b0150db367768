"""Ids and revisions, read back from the printed cards."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import Problems
from ludopress.game.drawing import drawn
from ludopress.printing.layout.scene import Text, walk
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.spec.measures import POINT
from ludopress.spec.options import CheckOptions
from tests.support.decks import write, write_deck
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here")

ROWS = [
    {"name": "Imp", "text": "Steal a coin.", "cost": "1", "attack": "1", "health": "2"},
    {"name": "Imp", "text": "Steal two coins.", "cost": "2", "attack": "2", "health": "1"},
    {"name": "Ogre", "text": "Smash.", "cost": "5", "attack": "6", "health": ""},
    {"name": "", "text": "Nothing happens.", "cost": "", "attack": "", "health": ""},
    {"name": "", "text": "Rain falls.", "cost": "", "attack": "", "health": ""},
]


PINNED = {
    "Steal a coin.": ("SSGRTC-SKS", "8e6b"),
    "Steal two coins.": ("SSGRTC-MFH", "6303"),
    "Smash.": ("XKK6SX", "2bcf"),
    "Nothing happens.": ("MJSAQR", "8656"),
    "Rain falls.": ("DHYCZ1", "7d15"),
}


def cards(rows, **options):
    problems, options = Problems(), CheckOptions(set={"stamp": "true"}, **options)
    (document,) = drawn(LOADER.open(write_deck(rows), options, problems), options, problems)
    assert not problems.failed
    return document.components


def stamps(rows, **options):
    found = (card.fields for card in cards(rows, **options))
    return {f["text"]: (f["card.id"], f["card.revision"]) for f in found}


def test_ids_and_revisions_are_pinned_for_good():
    assert stamps(ROWS) == PINNED


@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(st.permutations(ROWS), st.permutations(list(ROWS[0])))
def test_the_order_of_rows_and_columns_changes_nothing(rows, columns):
    assert stamps([{column: row[column] for column in columns} for row in rows]) == PINNED


def test_an_edit_changes_that_cards_revision_alone():
    rows = [row | {"cost": "6"} if row["name"] == "Ogre" else row for row in ROWS]
    edited = stamps(rows)
    code, revision = edited.pop("Smash.")
    assert code == PINNED["Smash."][0] and revision != PINNED["Smash."][1]
    assert edited.items() < PINNED.items()


def test_what_is_not_printed_is_no_revision():
    assert stamps([row | {"count": "3", "_todo": "art", "speed": ""} for row in ROWS]) == PINNED


def test_an_id_column_outlasts_a_new_name():
    before, after = (stamps([{"_id": "A7", "name": n, "text": "Hi."}])["Hi."] for n in "XY")
    assert before[0] == after[0] == "A7" and before[1] != after[1]


def test_a_repeated_id_is_told_apart_and_reported():
    rows = [{"id": "7", "name": name, "text": f"{name} acts."} for name in ("Imp", "Ogre")]
    assert len({code for code, _ in stamps(rows).values()}) == 2
    (problem,) = ludopress.check("cards.csv", set={"stamp": "true"}).problems
    assert (problem.place.line, problem.message) == (3, 'an earlier card has the id "7" too')


def test_a_repainted_picture_is_a_revision():
    rows = [{"name": "Imp", "text": "A.", "image": "imp.png"}, {"name": "Ogre", "text": "B."}]
    found = []
    for colour in ("red", "blue"):
        Image.new("RGB", (900, 900), colour).save("imp.png")
        found.append(stamps(rows))
    assert found[0]["A."] != found[1]["A."] and found[0]["B."] == found[1]["B."]


def test_a_layout_and_the_hidden_cells_that_it_reads_are_part_of_a_revision():
    def revision(secret, size):
        write("own.yaml", f"front: {{text: '{{{{ _secret }}}}', size: {size}}}")
        return stamps([{"name": "Imp", "text": "A.", "_secret": secret}], layout="own.yaml")["A."]

    assert len({revision("x", 9), revision("y", 9), revision("x", 12)}) == 3


def test_a_layout_can_print_them_unasked():
    write("own.yaml", "front: {text: '<{{ card.id }}/{{ card.revision }}>'}")
    built = ludopress.build(write_deck(ROWS), layout="own.yaml")
    assert re.search(rf"<{PINNED['Smash.'][0]}/[0-9a-f]{{4}}>", page_texts(built.files[0])[0])


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_themes_print_them_at_six_points(theme, size):
    (card,) = cards(ROWS[2:3], layout=theme, size=size)
    texts = [(item, matrix) for item, matrix in walk(card.front) if isinstance(item, Text)]
    (points,) = [
        item.size * matrix[0] / POINT
        for item, matrix in texts
        if any(card.fields["card.id"] in word.text for word in item.words)
    ]
    assert points == pytest.approx(6, abs=0.01)


def test_a_plain_build_prints_none():
    built = ludopress.build(write_deck(ROWS))
    assert PINNED["Smash."][0] not in page_texts(built.files[0])[0]
    assert not list(Path().glob("*playtests"))
