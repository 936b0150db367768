"""Parts and generators from YAML, read back from the edition and from the page."""

import json
import re
from collections import Counter
from itertools import product
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import ludopress
from ludopress.declarative.art.kit import draw
from ludopress.declarative.art.themes import THEMES
from ludopress.generators.grids import Grid
from ludopress.kit import Printing, Problems
from ludopress.printing.formats.pixels import page_images
from tests.support import proofs
from tests.support.decks import write
from tests.support.own_games import EXAMPLES, edition, faults
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here")

MANUAL = "".join(
    (EXAMPLES.parent / "docs" / page).read_text("utf-8") for page in ("parts.md", "boards.md")
)
SAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
ISLAND = (
    (EXAMPLES / "island-kit" / "game.yaml").read_text("utf-8").replace("layout: claim.yaml,", "")
)


def built(spec, **options):
    return ludopress.build(write("game.yaml", spec), out="out", **options)


def cards(deck):
    rows = zip(deck.rows, deck.copies, strict=True)
    return [dict(zip(deck.columns, row, strict=True)) for row, n in rows for _ in range(n)]


@pytest.mark.slow
@pytest.mark.parametrize("spec", SAMPLES, ids=lambda spec: spec.split(":")[0])
def test_the_manuals_samples_have_no_problems(spec):
    assert ludopress.check(write("game.yaml", spec)).problems == ()


def test_every_part_is_printed_well_and_reprints_the_same():
    first = built(ISLAND)
    data = first.files[0].read_bytes()
    parts = json.loads(Path("out/manifest.json").read_bytes())["components"]
    assert {part["name"]: part["count"] for part in parts} == {
        "crew": 9,
        "cargo": 16,
        "island": 1,
        "sea-caves": 1,
        "trails": 12,
        "places": 4,
        "captains": 3,
        "coins": 10,
        "goods": 6,
        "claims": 2,
        "weather": 1,
        "wind": 1,
        "cargo-box": 1,
        "bank": 1,
        "cabin": 1,
    }
    assert not proofs.small_type(data) and not proofs.pages_inked_in_margin(data, 6.35)
    assert ludopress.build("out/edition.json", out="again").files[0].read_bytes() == data


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "ink"), list(product(THEMES, ("colour", "low"))))
def test_every_theme_prints_well(theme, ink):
    race = "board: {spaces: 60, snakes: 2, arrows: 2, special: {Bog: miss 1}}\n"
    race += "rules: {players: 8, turn: roll d6}"
    spec = re.sub(r"standees:\n.*\n", "", ISLAND) + race
    result = built(spec, set={"theme": theme, "decks.crew.size": "poker"}, ink=ink)
    assert result.problems == ()
    for file in result.files:
        assert not proofs.small_type(file.read_bytes())
        assert not proofs.pages_inked_in_margin(file.read_bytes(), 6.35)


def test_combinations_and_constraints():
    spec = next(sample for sample in SAMPLES if "combine:" in sample)
    for seed in range(3):
        playing, loot = map(cards, edition(spec, seed=seed).data.decks)
        ranks = [*map(str, range(1, 11)), "Queen", "King"]
        names = [f"{rank} of {suit}" for suit, rank in product(("Hearts", "Stars"), ranks)]
        assert [card["name"] for card in playing] == [*names[:-1], "Joker", "Joker"]
        assert len(loot) == 30 and 100 <= sum(int(card["cost"]) for card in loot) <= 110
        assert Counter(card["name"] for card in loot)["Crown"] in (2, 3)
        assert max(Counter((card["name"], card["cost"]) for card in loot).values()) <= 4


def test_a_maze_connects_and_hides_its_finds_in_dead_ends():
    maze = edition("mazes: {m: {grid: 9x7, finds: [{name: Gem, count: 2}]}}").data.mazes["m"]
    grid = Grid(9, 7).with_walls(maze.walls)
    assert grid.unreachable((0, 0)) == []
    assert [len(grid.neighbours(square)) for square, _ in maze.finds] == [1, 1]


def test_adding_a_part_reshuffles_no_other_and_the_seed_does():
    board = "board: {spaces: 30, snakes: 2, special: {A: back 1, %s}}\n"
    before = edition(ISLAND + board % "").data
    more = re.sub(r"\n(maps|mazes|decks):", r"\n\1:\n  new: {\1}", ISLAND)
    more = more.replace("{maps}", "{terrain: {a: 1, b: 1}}").replace("{mazes}", "4x4")
    after = edition(
        more.replace("{decks}", "{combine: {n: 1..9}, sample: 4}") + board % "B: 1"
    ).data
    other = edition(ISLAND + board % "", seed=2).data

    def seeded(data):
        course = data.course
        generated = data.maps["island"], data.mazes["sea-caves"], data.edges, data.decks[-1].rows
        return *generated, course.road, course.jumps, course.specials[0]

    assert seeded(after) == seeded(before)
    assert all(a != b for a, b in zip(seeded(other), seeded(before), strict=True))


def test_a_tuck_box_grows_with_its_deck():
    def net_width(count):
        game = edition(f"decks: {{d: {{cards: [{{name: A, count: {count}}}]}}}}\nboxes: {{d: }}")
        return draw(game, Printing(), Problems())[0].components[-1].width

    assert net_width(140) - net_width(40) == pytest.approx(2 * 100 * 0.32)


@pytest.mark.parametrize(
    "part",
    [
        "board: {%s, size: 150x150mm}",
        "standees: {s: {%s}}",
        "tokens: {s: {%s, shape: hex}}",
        "tiles: {s: {%s}}",
        "screens: {s: {%s}}",
        "boxes: {s: {%s, tray: [40, 40, 30]}}",
    ],
)
def test_a_picture_fills_a_part(part):
    Image.new("RGB", (300, 300), "#ff00fe").save("art.png")
    assert shows(built(part % "picture: art.png"), "#ff00fe")


def shows(result, colour):
    *_, last = page_images(result.files[0].read_bytes(), dpi=30)
    return proofs.mask(last, colour).sum() > 40


def test_any_part_can_have_a_layout():
    own = "front: {fill: white, layers: {words: {text: 'Own {{ name }}', size: 6}}}"
    write("own.yaml", own)
    write("edges.yaml", own.replace("name", "edge_1"))
    result = built(
        """
        title: Board
        board: {spaces: 12, layout: own.yaml, size: 190x140mm}
        standees: {a: {layout: own.yaml, pieces: [Fox]}}
        tokens: {coins: {layout: own.yaml}}
        tiles: {b: {layout: edges.yaml, edges: {moor: 1, road: 1}, grid: 1x1}}
        dice: {c: {layout: own.yaml}}
        spinners: {d: {layout: own.yaml, sectors: [Up, Down]}}
        maps: {e: {layout: own.yaml, grid: 2x2, terrain: {fen: 1}}}
        mazes: {caves: {layout: own.yaml, grid: 2x2}}
        screens: {hide: {layout: own.yaml}}
        boxes: {bank: {layout: own.yaml, tray: [40, 40, 20]}}
        """
    )
    text = " ".join(page_texts(result.files[0]))
    for name in ("Board", "Fox", "Coin", "moor", "6", "Down", "fen", "caves", "hide", "bank"):
        assert f"Own {name}" in text


def test_the_rulebook_places_the_rules_and_no_name_becomes_markup():
    Image.new("RGB", (300, 100), "#ff00fe").save("art.png")
    write("rules.md", "All {{ board.spaces }}.\n\n{% rules %}\n\n![Mine](art.png)\n![Map](board)\n")
    spec = 'board: {spaces: 12, special: {"**{{x}}|#": back 2}}\nrules:\nrulebook: rules.md'
    text = " ".join(page_texts(built(spec).files[1]))
    for words in ("All 12.", "**{{x}}|# Move back 2 spaces.", "Roll a 6-sided die", "Mine", "Map"):
        assert words in text
    write("rules.md", "{% rules %}\n\n{{ nothing }}\n")
    assert faults(spec) == ['rules.md:3: there is no value called "nothing"']


@pytest.mark.parametrize(
    ("spec", "fault"),
    [
        ("bord: {spaces: 9}\ntokens: {a: }", '1: unknown key "bord"'),
        ("tokens: {a: {count: 0}}", "1: the game has no parts"),
        ("tokens: {a: {count: 500, pieces: [a, b, c, d, e]}}", "1: the set has 2,500 pieces"),
        ("dice:\n  d: [1, 2, 3]", "2: a die has 6 faces, not 3"),
        (
            "tokens:\n  a:\n  - Fox\n  - {icon: dargon}",
            '4: there is no icon or file called "dargon"',
        ),
        ("tokens:\n  a: {picture: ../a.png}", '2: "../a.png" lies outside'),
        ("tokens: {a: }\nboxes:\n  cards:", '3: there is no deck "cards"'),
        ("board:\n  spaces: 150\n  shape: winding", "2: 150 spaces of at least 14mm do not fit"),
        ("tokens: {a: }\nrules: {players: 2}", "2: rules need a `turn` or a `play`"),
        ("mazes:\n  m: {grid: 3x3, loops: 5}", "2: a maze of 3 × 3 squares cannot have 5 loops"),
        (
            "maps:\n  m:\n    terrain:\n      a: 1\n      b: {count: 60, spread: apart}",
            '5: no map was found with 60 cells of "b" with no two touching',
        ),
        ("tiles:\n  t:\n    edges: {a: 1, b: 1}\n    most_alike: 1", "4: no set of 16 tiles"),
        (
            "decks:\n  d:\n    combine: {n: 1..3}\n    sample: 5\n    constraints:\n"
            "    - {total: n, min: 5}\n    - {where: {n: 3}, min: 6}",
            "7: the number of cards with n 3 cannot be at least 6",
        ),
        ("decks:\n  d:\n    combine: {a: 1..999, b: 1..999}", "3: the tables make 998,001"),
        ("decks:\n  d:\n    combine: {a: 1..3}\n    each: {b: '{{ a * 2 }}'}", "4: a card has no"),
    ],
)
def test_a_fault_is_named_with_its_line(spec, fault):
    (found,) = faults(spec)
    assert found.startswith(f"game.yaml:{fault}")


def test_the_schema_accepts_every_shorthand(run):
    schema = jsonschema.Draft202012Validator(json.loads(run("schema", "game").stdout))
    for spec in (*SAMPLES, ISLAND, "board: {spaces: 9}\nrules: {players: 2}"):
        assert [error.message for error in schema.iter_errors(yaml.safe_load(spec))] == []
    assert not schema.is_valid({"dice": {"d": {"faecs": []}}})
