import json
from functools import cache
from itertools import combinations

import numpy as np
import pytest

import ludopress
from ludopress.printing.components.board import board
from ludopress.printing.components.box import tuck_box
from ludopress.printing.components.card import card
from ludopress.printing.components.die import die_net, die_stickers
from ludopress.printing.components.flats import tile, token
from ludopress.printing.components.spinner import Sector, spinner
from ludopress.printing.components.standee import standee
from ludopress.printing.documents.document import Document
from ludopress.printing.layout.outlines import circle, joined, line, polygon, rect
from tests.support.decks import write_deck
from tests.support.exports import (
    colour_at,
    export_parts,
    is_near,
    local_file,
    manifest,
    marked,
    painted,
    picture,
)
from tests.support.matrices import quick

SMALL = (10, 14)
RED, BLUE, BLACK = "#c02020", "#2040c0", "#000000"
pytestmark = pytest.mark.usefixtures("here")


def objects(exported):
    return json.loads(exported.files[0].read_bytes())["ObjectStates"]


def colour_of(number, side):
    return f"#{number % 16 * 16:02x}{number // 16 * 16:02x}{side * 200:02x}"


def cut_out(card_id, sheets, side, load):
    """As the format prescribes: the hundreds are the sheet, and the rest counts along its rows."""
    sheet, slot = sheets[str(card_id // 100)], card_id % 100
    image, columns, rows = load(sheet[side]), sheet["NumWidth"], sheet["NumHeight"]
    assert columns <= 10 and rows <= 7 and max(image.size) <= 4096 and image.mode == "RGB"
    assert slot < columns * rows - (not sheet["BackIsHidden"])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    width, height = image.width / columns, image.height / rows
    x, y = slot % columns * width, slot // columns * height
    return image.crop((x, y, x + width, y + height))


@pytest.mark.parametrize("unique", [True, False])
@pytest.mark.parametrize("cards", quick([1, 69, 70, 71, 200], 0, 3))
def test_each_id_finds_its_face_and_its_back(cards, unique):
    parts = [
        card(
            "deck",
            marked(colour_of(n, 0), SMALL),
            marked(colour_of(n * unique, 1), SMALL),
            size=SMALL,
            count=3 if n == 5 else 1,
            fields={"name": f"Card {n}"},
        )
        for n in range(cards)
    ]
    (deck,) = objects(export_parts(parts, to="tts"))
    held = deck.get("ContainedObjects", [deck])
    assert deck["Name"] == ("DeckCustom" if cards > 1 else "CardCustom")
    assert deck.get("DeckIDs", [held[0]["CardID"]]) == [each["CardID"] for each in held]
    numbers = [n for n, part in enumerate(parts) for _ in range(part.count)]
    assert [each["Nickname"] for each in held] == [f"Card {n}" for n in numbers]
    assert len({each["CardID"] for each in held}) == cards
    assert len({each["GUID"] for each in held}) == len(numbers)
    assert unique or not any(sheet["UniqueBack"] for sheet in deck["CustomDeck"].values())
    load = cache(lambda url: picture(local_file(url)))
    for n, each in zip(numbers, held, strict=True):
        assert each["CustomDeck"].items() <= deck["CustomDeck"].items()
        for side, colour in (("FaceURL", colour_of(n, 0)), ("BackURL", colour_of(n * unique, 1))):
            image = cut_out(each["CardID"], deck["CustomDeck"], side, load)
            assert is_near(colour_at(image), colour) and is_near(colour_at(image, 0.9, 0.9), colour)
            assert is_near(colour_at(image, 0.1, 0.1), BLACK)
            assert image.width / image.height == pytest.approx(10 / 14, abs=0.01)


def test_a_card_list_has_names_one_back_and_no_markup():
    rows = [{"Titre": name, "Texte": "Piochez."} for name in ("Lutin", "[b]Ogre", "Żółć 竜")]
    exported = ludopress.export(write_deck(rows), to="tts", back="Monstres", size="mini")
    (deck,) = objects(exported)
    assert [c["Nickname"] for c in deck["ContainedObjects"]] == ["Lutin", "(b)Ogre", "Żółć 竜"]
    assert not deck["CustomDeck"]["1"]["UniqueBack"]
    assert exported.problems == ()


def test_a_card_with_no_back_gets_a_plain_one_and_the_user_is_told():
    exported = export_parts([card("deck", painted(RED, SMALL), size=SMALL, count=2)], to="tts")
    back = picture(local_file(objects(exported)[0]["CustomDeck"]["1"]["BackURL"]))
    assert is_near(colour_at(back, 0.03, 0.5), "#39424c")
    assert "2 cards with no back" in exported.problems[0].message


def test_two_decks_never_share_a_sheet_number():
    parts = [card(name, [], [], size=SMALL, count=2) for name in ("one", "two")]
    one, two = objects(export_parts(parts, to="tts"))
    assert one["CustomDeck"].keys().isdisjoint(two["CustomDeck"])


def test_a_base_url_leads_to_the_folder_and_new_art_gets_a_new_address():
    def face_url(colour):
        parts = [card("Żółć & co", painted(colour, SMALL), [], size=SMALL)]
        exported = export_parts(parts, to="tts", base_url="https://example.org/game/")
        url = objects(exported)[0]["CustomDeck"]["1"]["FaceURL"]
        assert url.isascii() and url.startswith("https://example.org/game/assets/%C5%BC")
        assert (exported.folder / "assets" / f"żółć-co-faces-{url.rpartition('-')[2]}").is_file()
        return url

    assert face_url(RED) == face_url(RED) != face_url(BLUE)


def test_a_die_has_its_faces_where_the_simulator_looks():
    faces = [marked(colour_of(n * 40, 1), (20, 20)) for n in range(6)]
    (die,) = objects(export_parts([die_net("die", faces)], to="tts"))
    assert (die["Name"], die["CustomImage"]["CustomDice"]) == ("Custom_Dice", {"Type": 1})
    assert len({str(value["Rotation"]) for value in die["RotationValues"]}) == 6
    image = picture(local_file(die["CustomImage"]["ImageURL"]))
    for row, values in ((1, (2, 4, 5)), (2, (1, 3, 6))):
        for column, value in enumerate(values):
            middle = colour_at(image, (column + 0.5) / 3, (row + 0.5) / 3)
            corner = 0.9 if value in (1, 6) else 0.1
            assert is_near(middle, colour_of((value - 1) * 40, 1))
            assert is_near(colour_at(image, (column + corner) / 3, (row + corner) / 3), BLACK)


def test_a_game_lies_at_true_scale_with_nothing_on_top_of_anything_else():
    sizes = {"map": (127, 50.8), "omens": (25.4, 50.8), "coins": (20, 20), "hero": (16, 34)}
    parts = [
        board("map", painted(RED, sizes["map"]), size=sizes["map"]),
        card("omens", [], [], size=sizes["omens"], count=9),
        token("coins", painted(RED, (20, 20)), painted(BLUE, (20, 20)), count=3),
        standee("hero", painted(RED, (16, 34)), painted(BLUE, (16, 34)), size=(16, 34), count=2),
    ]
    laid = objects(export_parts(parts, to="tts"))
    inches = {
        (each["Name"], each["Nickname"]): each["Transform"]["scaleX"] * unit
        for each in laid
        for unit in [{"Custom_Tile": 2, "DeckCustom": 3.1, "Figurine_Custom": 1}[each["Name"]]]
    }
    assert inches == pytest.approx(
        {
            ("Custom_Tile", "map"): 2,
            ("DeckCustom", "omens"): 2,
            ("Custom_Tile", "coins"): 20 / 25.4,
            ("Figurine_Custom", "hero"): 16 / 25.4,
        },
        abs=1e-3,
    )
    assert [each["Nickname"] for each in laid if each["Locked"]] == ["map"]
    assert len({tuple(each["Transform"].values()) for each in laid}) == len(laid) == 7
    places = {(e["Nickname"], e["Transform"]["posX"], e["Transform"]["posZ"]) for e in laid}
    assert len(places) == 5  # the coins are one stack
    for (a, *here), (b, *there) in combinations(places, 2):
        gaps = (abs(here[n] - there[n]) * 25.4 - (sizes[a][n] + sizes[b][n]) / 2 for n in (0, 1))
        assert max(gaps) > 1
    for each in laid:
        if each["Nickname"] in ("coins", "hero"):
            for key, colour in (("ImageURL", RED), ("ImageSecondaryURL", BLUE)):
                assert is_near(colour_at(picture(local_file(each["CustomImage"][key]))), colour)


def test_shapes():
    parts = [
        tile("hex", marked(RED, (30, 35)), size=30, shape="hex"),
        token("round", [], ground=RED),
        spinner("dial", [Sector("a"), Sector("b")], size=40),
    ]
    named = {each["Nickname"]: each for each in objects(export_parts(parts, to="tts"))}
    types = [named[name]["CustomImage"]["CustomTile"]["Type"] for name in ("hex", "round", "dial")]
    assert types == [1, 2, 2]
    hexagon = picture(local_file(named["hex"]["CustomImage"]["ImageURL"]))
    assert is_near(colour_at(hexagon, 0.02, 0.5), RED) and is_near(
        colour_at(hexagon, 0.5, 0.08), RED
    )
    clear = picture(local_file(named["dial pointer"]["CustomImage"]["ImageURL"])).getchannel("A")
    assert (colour_at(clear, 0.5, 0.8)[0], colour_at(clear, 0.1, 0.1)[0]) == (255, 0)
    dial, pointer = named["dial"]["Transform"], named["dial pointer"]["Transform"]
    assert dial["posX"] == pointer["posX"] and dial["posY"] < pointer["posY"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_shaped_part_is_a_solid_of_its_true_size_with_both_sides(order):
    size = (50.8, 50.8)
    notched = [(0, 0), (25.4, 0), (50.8, 0), (50.8, 25.4), (25.4, 25.4), (25.4, 50.8), (0, 50.8)]
    sides = marked(RED, size), marked(BLUE, size)
    part = board("wing", *sides, size=size, outline=polygon(*notched[::order]), count=2)
    model, other = objects(export_parts([part], to="tts"))
    assert not model["Locked"] and not other["Locked"]
    mesh = model["CustomMesh"]
    lines = [line.split() for line in local_file(mesh["MeshURL"]).read_text("ascii").splitlines()]
    tables = [np.array([v for k, *v in lines if k == key], float) for key in ("v", "vt", "vn")]
    texture, volume = picture(local_file(mesh["DiffuseURL"])), 0
    for corners in (rest for key, *rest in lines if key == "f"):
        indexes = np.array([corner.split("/") for corner in corners], int).T - 1
        (a, b, c), uvs, normals = (table[n] for table, n in zip(tables, indexes, strict=True))
        assert np.cross(b - a, c - a) @ normals[0] > 0
        volume += a @ np.cross(b, c) / 6
        if up := normals[0][1]:
            (x, _, z), (u, v) = (a + b + c) / 3, uvs.mean(axis=0)
            # From below, left and right change places.
            assert (u, v) == pytest.approx((0.5 - up / 4 + up * x / 4, 0.5 - z / 2), abs=1e-3)
    assert volume == pytest.approx(3 * 0.1)
    assert is_near(colour_at(texture, 0.25), RED) and is_near(colour_at(texture, 0.75), BLUE)


def solid(url):
    """Each triangle's corners, in millimetres from the middle; and how many vertices there are."""
    lines = [line.split() for line in local_file(url).read_text("ascii").splitlines()]
    points = np.array([rest for key, *rest in lines if key == "v"], float) * 25.4
    faces = [rest for key, *rest in lines if key == "f"]
    indexes = [[int(corner.partition("/")[0]) - 1 for corner in face] for face in faces]
    return points[np.array(indexes)], len({corner for face in faces for corner in face})


def area_of(triangles):
    """From the volume, which comes out right only if the solid is closed and faces outwards."""
    a, b, c = (triangles + np.array([7, 3, 5])).transpose(1, 0, 2)
    return (a * np.cross(b, c)).sum() / 6 / 2.54


def layers_over(triangles, x, y):
    a, b, c = (triangles[:, n, ::2] - (x, y) for n in range(3))
    turns = [p[:, 0] * q[:, 1] - p[:, 1] * q[:, 0] for p, q in ((a, b), (b, c), (c, a))]
    return int((abs(np.sign(turns).sum(axis=0)) == 3).sum())


def test_a_part_with_holes_keeps_them_and_its_back():
    size, island, slit = (100, 100), rect(45, 45, 10, 10), line((20, 40), (15, 50), (20, 60))
    outline = joined([circle(50, 50, 50), circle(50, 50, 20), island, rect(40, 5, 20, 9), slit])
    part = board("ring", painted(RED, size), painted(BLUE, size), size=size, outline=outline)
    exported = export_parts([part], to="tts")
    mesh = objects(exported)[0]["CustomMesh"]
    triangles, _ = solid(mesh["MeshURL"])
    assert area_of(triangles) == pytest.approx(np.pi * (50**2 - 20**2) + 100 - 180, rel=0.001)
    spots = {(35.1, 1.3): 2, (12.1, 1.3): 0, (2.1, 1.3): 2, (2.1, -41.3): 0, (-32.1, 1.3): 2}
    assert {spot: layers_over(triangles, *spot) for spot in spots} == spots
    texture = picture(local_file(mesh["DiffuseURL"]))
    assert is_near(colour_at(texture, 0.1), RED) and is_near(colour_at(texture, 0.9), BLUE)
    assert exported.problems == ()
    hull, _ = solid(mesh["ColliderURL"])
    assert len(hull) <= 255 and area_of(hull) == pytest.approx(np.pi * 50**2, rel=0.005)


def test_lines_that_cross_leave_a_hole_where_they_overlap():
    outline = polygon((20, 0), (40, 20), (20, 40), (0, 20))
    outline += polygon((40, 0), (60, 20), (40, 40), (20, 20))
    (model,) = objects(export_parts([board("bow", [], size=(60, 40), outline=outline)], to="tts"))
    triangles, _ = solid(model["CustomMesh"]["MeshURL"])
    spots = {(0.3, 1.1): 0, (0.3, 15.1): 0, (-20.3, 1.1): 2, (8.3, -12.1): 2, (-8.3, 12.1): 2}
    assert {spot: layers_over(triangles, *spot) for spot in spots} == spots


def test_an_intricate_part_stays_within_the_simulators_limits():
    turns = np.linspace(0, 2 * np.pi, 3000, endpoint=False)
    edge = (190 + 10 * np.cos(12 * turns)) * np.exp(1j * turns) + 200 + 200j
    outline = polygon(*((point.real, point.imag) for point in edge.tolist()))
    part = board("cog", [], size=(400, 400), outline=outline)
    mesh = objects(export_parts([part], to="tts"))[0]["CustomMesh"]
    (triangles, vertices), (hull, _) = solid(mesh["MeshURL"]), solid(mesh["ColliderURL"])
    assert vertices < 25_000 and len(hull) <= 255
    assert area_of(triangles) == pytest.approx(np.pi * (190**2 + 50), rel=0.001)
    assert np.ptp(hull.reshape(-1, 3), axis=0) == pytest.approx((400, 2.54, 400), abs=0.1)


def test_large_sets_and_secrets_go_in_bags():
    documents = [
        Document(name="kit", components=[token("coins", [], count=40)]),
        Document(name="key", role="answers", components=[card("key", [], [], size=SMALL)]),
    ]
    bags = objects(export_parts(documents, to="tts"))
    held = {bag["Nickname"]: (bag["Name"], len(bag["ContainedObjects"])) for bag in bags}
    assert held == {"coins": ("Bag", 40), "answers": ("Bag", 1)}


def test_what_has_no_place_on_a_virtual_table_is_named():
    parts = [token("coin", []), tuck_box("box", [], cards=9), die_stickers("stickers", [[]] * 6)]
    exported = export_parts(parts, to="tts")
    assert [problem.message.split()[0] for problem in exported.left_out] == ['"box"', '"stickers"']
    assert [entry["name"] for entry in manifest(exported)["left_out"]] == ["box", "stickers"]
    assert [entry["name"] for entry in manifest(exported)["components"]] == ["coin"]
