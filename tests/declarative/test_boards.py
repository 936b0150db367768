"""Boards whose spaces come from a list: what is printed, and what is refused."""

import re
import shutil
from itertools import combinations
from pathlib import Path

import pytest

import ludopress
from ludopress.base.problems import InputError
from tests.support.card_games import CARD_GAMES, ROOT, edition_of
from tests.support.pages import page_texts

PLACES = "Name,X,Y\nAsh,,\nBirch,,\nCedar,,\nDamson,,\n"
RING = "board: {shape: ring, cards: [{Name: Gate}, {Name: Lane, Qty: 7}]}\n"
ROUTES = "board: {shape: routes, cards: places.csv, links: links.csv}\n"
GRID = "board: {shape: grid, cards: places.csv, cells: %s}\n"
RULES = "rules:\n  players: 2\n  counters: {coins: 0}\n  rounds: 3\n  win: most coins\n  turn: %s\n"


def written(spec, links="From,To,Qty\n,,4\n", places=PLACES):
    for name, text in {"game.yaml": spec, "links.csv": links, "places.csv": places}.items():
        Path(name).write_text(text, "utf-8")
    return "."


def kit_text(source, **options):
    files = ludopress.build(source, **options).files
    kits = [file for file in files if file.suffix == ".pdf" and not file.stem.endswith("rules")]
    return " ".join(" ".join(text for file in kits for text in page_texts(file)).split())


def test_the_manuals_example_is_a_game(here):
    page = (ROOT / "docs/boards.md").read_text("utf-8").partition("## Rings, grids and routes")[2]
    (example,) = re.findall(r"```yaml\n(.*?)```", page, re.S)
    data = ludopress.generate(written(example)).data
    assert len(data.board.spots) == 12 and data.script.program.spaces_act


def test_a_ring_prints_its_spaces_in_words_and_has_pawns_and_markers(here):
    text = kit_text(CARD_GAMES["harbour-ring"], out="out")
    for words in ("Pilot Tower", "When passed: gain 4", "Draw a tide card.", "Rent 4", "Fox"):
        assert words in text
    supplies = {supply.name: supply for supply in edition_of("harbour-ring").data.outfit.supplies}
    assert supplies["owner"].pieces == dict.fromkeys("1234", 12)
    assert supplies["rounds played"].spaces == 21


def test_a_grid_joins_the_cells_that_share_an_edge(here):
    plan = ludopress.generate(written(GRID % "['Ash, Birch, Ash', 'Cedar, ., Damson']")).data.board
    assert [spot.row for spot in plan.spots] == [0, 0, 1, 2, 3]
    assert sorted(link[:2] for link in plan.graph.links) == [(1, 3), (1, 4), (2, 3), (2, 5)]


def test_hexagons_are_joined_exactly_where_they_touch(here):
    spec = "board: {shape: hex, cards: [{Name: Sea, Qty: 20}], cells: 5x4}"
    plan = ludopress.generate(written(spec)).data.board
    width, centres = plan.spots[0].size[0], [complex(*spot.centre) for spot in plan.spots]
    pairs = combinations(enumerate(centres, 1), 2)
    touching = {(a, b) for (a, one), (b, other) in pairs if abs(one - other) < 1.01 * width}
    assert {link[:2] for link in plan.graph.links} == touching and len(touching) == 43


def test_no_two_kinds_of_link_need_colour(here):
    links = "Colour,Style,Qty\nred,,1\nblue,,1\ngreen,dashed,1\npurple,dashed,2\n"
    plan = ludopress.generate(written(ROUTES, links)).data.board
    assert len({(kind.style, kind.tag) for kind in plan.kinds}) == 4
    assert [route.label for route in plan.routes] == ["", "", "G", "P", "P"]


def test_longer_links_get_more_room_and_their_columns_are_printed(here):
    links = "Type,Length,Toll,Tax,Qty\nRoad,1,2,5,2\nRoad,3,4,5,1\nRail,2,,6,1\n"
    plan = ludopress.generate(written(ROUTES, links)).data.board
    spans = [abs(complex(*route.line[0]) - complex(*route.line[1])) for route in plan.routes]
    assert max(spans[:2]) <= spans[3] <= spans[2]
    assert [route.label for route in plan.routes] == ["1 T2", "1 T2", "3 T4", "2"]
    assert all(words in kit_text(".") for words in ("Tax 6.", "T: Toll.", "Damson"))


@pytest.mark.parametrize("top", ["From,To,Length\n", "My links,,\n,,\nFrom,To,Length\n"])
def test_links_are_read_as_spreadsheets_save_them(here, top):
    links = top + "ash,Birch,2.0\nBirch,Cedar,1\nCedar,Damson ,3\n"
    graph = ludopress.generate(written(ROUTES, links)).data.board.graph
    assert graph.links == ((1, 2, 2), (2, 3, 1), (3, 4, 3))


def test_text_that_has_no_room_goes_in_the_key(here):
    long = "Stand on one leg, and recite the names of all the kings of the north, backwards."
    spec = RING.replace("7", "49").replace("Gate", f"Dare, Text: '{long * 2}'")
    assert ludopress.check(written(spec)).problems == ()
    assert "backwards." in kit_text(".")


def test_no_other_warning_sends_a_text_to_the_key(here):
    spec = RING.replace("Gate", "Outfitter, Text: 'Buy {nonsense}.'")
    assert kit_text(written(spec)).count("Outfitter") == kit_text(
        written(spec.replace("Outfitter", "Tailor"))
    ).count("Tailor")


def test_a_layout_of_your_own_draws_each_space(here):
    Path("own.yaml").write_text("front: {text: '{{ name | upper }} {{ x }}!'}", "utf-8")
    spec = "board: {shape: grid, cards: places.csv, layout: own.yaml}"
    assert "BIRCH 7!" in kit_text(written(spec, places="Name,X\nAsh,1\nBirch,7\n"))


@pytest.mark.slow
def test_since_prints_one_changed_space_but_a_whole_board_for_a_new_one(run):
    shutil.copytree(CARD_GAMES["harbour-ring"].parent, "game")
    spaces = Path("game/spaces.csv")
    run("build", "game", "--label", "v1")
    spaces.write_text(spaces.read_text("utf-8").replace("Tar Yard,5", "Tar Yard,6"), "utf-8")
    said = run("build", "game", "--since", "v1").output
    assert re.findall(r"(replace|add|remove) +(\d+) × (.*?)  ", said) == [
        ("replace", "1", "board: Tar Yard")
    ]
    (text,) = page_texts(next(Path().glob("**/since-v1/game.pdf")))
    assert "Tar Yard" in text and "Rope Walk" not in text
    spaces.write_text(spaces.read_text("utf-8") + "Slipway,5,2,visit this space,\n", "utf-8")
    assert re.search(r"replace +1 × board\n", run("build", "game", "--since", "v1").output)


@pytest.mark.slow
def test_tuning_changes_a_column_of_the_spaces_in_a_copy(here):
    spec = RING.replace("cards: [{Name: Gate}, {Name: Lane, Qty: 7}]", "cards: places.csv") + (
        "rules:\n  players: 2\n  counters: {coins: 0}\n  win: first to 40 coins\n"
        "  equal_turns: true\n"
        "  turn: roll d6, gain coins equal to the wage of your place\naims: {rounds: {max: 12}}\n"
    )
    written(spec, places="Name,Wage,Qty\nGate,1,1\nLane,2,7\n")
    *_, copy = ludopress.balance(".", games=40_000, tune={"Wage": "1..9"}).write("out")
    wages = re.findall(r",(\d),\d\n", (copy / "places.csv").read_text("utf-8"))
    assert int(wages[1]) - 1 == int(wages[0]) > 2


@pytest.mark.parametrize(
    ("spec", "files", "said"),
    [
        ("board: {shape: ring, spaces: 20}", {}, "game.yaml:1: .*needs a list of spaces"),
        ("board: {cards: places.csv}", {}, "needs its shape"),
        ("board: {shape: ring, cards: places.csv}", {}, "takes 8 to 200 spaces, and has 4"),
        ("board: {shape: ring, cards: [{Name: A, Qty: 90}]}", {}, "do not fit round the board"),
        ("board: {shape: grid, cards: places.csv, links: 3}", {}, "`links` is for a board"),
        (RING[:-2] + ", corners: [Gate, 3, 5, Pier]}", {}, 'no space "Pier"'),
        (RING[:-2] + ", corners: [1, 2, 5, 7]}", {}, "no space lies between"),
        (GRID % "3x3", {}, "3x3 is 9 cells, but the list has 4"),
        (GRID % "['Ash, Brich']", {}, 'did you mean "Birch"'),
        (GRID % "['Ash, Ash, ., Birch']", {}, "cell 4 of row 1 is cut off"),
        (ROUTES, {"links": "From,To\nAsh,Cedr\n"}, 'links.csv:2: .*no place called "Cedr"'),
        (ROUTES, {"links": "Start,End,Qty\nAsh,Birch,1\n"}, "links.csv:2: .*under no From and To"),
        (ROUTES, {"links": "From,To\nAsh,Ash\n"}, "to itself"),
        (ROUTES, {"links": "From,To\nAsh,\n"}, "only one end"),
        (ROUTES, {"links": "From,To,Qty\nAsh,Birch,3\n"}, "over two links"),
        (ROUTES, {"links": "Length,Qty\n1.5,4\n"}, "not the length of a link"),
        (ROUTES, {"links": "Style,Qty\ndoted,4\n"}, 'did you mean "dotted"'),
        (ROUTES, {"links": "From,To\nAsh,Birch\n"}, "game.yaml:1: .*no link leads from"),
        (ROUTES, {"places": "Name,X,Y\nAsh,120,3\nBirch,,\n"}, "places.csv:2: .*X and Y cannot"),
        (ROUTES + RULES % "roll d6", {}, "needs a ring"),
        (RING + RULES % "go to Lane", {}, "7 spaces are called"),
        (RING + RULES % "go along a link", {}, "link"),
        (RING + RULES % "gain 1 coin for each of your spaces", {}, "owner: nobody"),
        (RING + RULES % "move your place to bin\n  piles: {bin: face up}", {}, "cannot be moved"),
        (RING + RULES % "roll d6\n  bump: start", {}, "`bump` is for a race"),
        (
            ROUTES + RULES % "go to the road of your place",
            {"places": "Name,Road\nAsh,Birch\nBirch,Ahs\nCedar,\nDamson,\n"},
            'places.csv:3: .*no place called "Ahs"',
        ),
    ],
)
def test_a_fault_is_named_with_its_line(here, spec, files, said):
    with pytest.raises(InputError, match=said):
        ludopress.generate(written(spec, **files))
