import math
import re
from itertools import pairwise
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pytest

import ludopress
from ludopress.kit import cut_files
from ludopress.printing.components.board import board
from ludopress.printing.components.card import card
from ludopress.printing.components.die import die_net
from ludopress.printing.components.flats import tile, token
from ludopress.printing.components.standee import standee
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.opening import Opening
from ludopress.printing.layout.outlines import circle, line
from tests.support.decks import write_deck
from tests.support.exports import export_parts, manifest, painted
from tests.support.matrices import quick
from tests.support.pages import Rendered, page_texts

pytestmark = pytest.mark.usefixtures("here")


def read_dxf(path):
    """Each layer's segments, from the sheet's top left."""
    drawing = ezdxf.readfile(path)
    audit = drawing.audit()
    assert not audit.errors and not audit.fixes and drawing.header["$INSUNITS"] == 4
    height = drawing.header["$EXTMAX"][1]
    layers = {"cut": [], "score": [], "register": []}
    for entity in drawing.modelspace():
        points = [(round(x, 3), round(height - y, 3)) for x, y, _ in entity.points()]
        layers[entity.dxf.layer.lower()] += pairwise(points + points[:1] * entity.is_closed)
    return layers


def read_svg(path):
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}".replace("mm", "")
    layers = {}
    for group in root:
        layers[group.get("id")] = found = []
        for data in (path.get("d") for path in group):
            points = [(float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", data)]
            found += pairwise(points + points[:1] * data.endswith("Z"))
    return layers


def sheets(exported):
    found = {}
    for path in sorted(exported.folder.glob("*.dxf")):
        found[int(path.stem[-3:])] = layers = read_dxf(path)
        assert read_svg(path.with_suffix(".svg")) == layers
    return found


def test_a_laser_finds_hairlines_to_cut_and_millimetres_to_cut_them_in(tmp_path):
    exported = export_parts([standee("hero", [], [], size=(16, 34))], to="cut")
    stickers = cut_files("stickers", (50, 50), circle(25, 25, 9))
    for path, _, data in stickers:
        (tmp_path / path).write_bytes(data)
    for path in (next(exported.folder.glob("*.dxf")), tmp_path / "stickers.dxf"):
        drawing = ezdxf.readfile(path)
        # Readers ignore the units of any release before 2000.
        assert drawing.dxfversion == ezdxf.const.DXF2000 and drawing.units == ezdxf.units.MM
        widths = [
            (line.dxf.layer.lower(), line.dxf.lineweight / 100) for line in drawing.modelspace()
        ]
        for group in ElementTree.parse(path.with_suffix(".svg")).getroot():
            widths.append((group.get("id"), float(group.get("stroke-width"))))
        for layer, width in widths:
            assert (0.025 <= width <= 0.076) == (layer != "register")
        handles = re.findall(r"^(?:  5|105)\n(\w+)$", path.read_text("ascii"), re.MULTILINE)
        assert len(set(handles)) == len(handles)
        assert max(handles, key=lambda handle: int(handle, 16)) == handles[0]  # $HANDSEED


def length(segments):
    return sum(math.dist(*ends) for ends in segments)


def across(page, segment, share=0.37):
    """The greys on a line across a segment, every 0.02 mm to 0.4 mm on each side."""
    a, b = (complex(*end) for end in segment)
    normal = (b - a) / abs(b - a) * 1j
    points = (a + (b - a) * share + normal * n / 50 for n in range(-20, 21))
    return np.array([page.at(point.real, point.imag)[1] for point in points])


@pytest.mark.parametrize(
    "flags",
    quick(
        [
            {"gutter": "2mm"},
            {"gutter": "1mm", "paper": "letter", "landscape": True, "margin": "5mm 5mm 12mm 5mm"},
        ]
    ),
)
def test_cuts_lie_on_the_edges_that_are_printed(flags):
    sizes = [(63, 88)] * 3 + [(100, 30), (44.45, 63.5)]
    parts = [card("deck", painted("#000000", size), size=size) for size in sizes]
    exported = export_parts(parts, to="cut", marks="none", **flags)
    (layers,) = sheets(exported).values()
    page = Rendered(exported.files[0], dpi=508)
    assert length(layers["cut"]) == pytest.approx(2 * sum(map(sum, sizes)), abs=0.05)
    for segment in layers["cut"]:
        greys = across(page, segment)
        assert {greys[15], greys[25]} == {0, 255}  # 0.1 mm to each side


def test_shapes_and_folds_lie_on_their_printed_lines():
    parts = [
        token("coins", [], count=3),
        tile("hexes", [], size=30, shape="hex", count=2),
        standee("hero", []),
        die_net("die", [[]] * 6),
    ]
    exported = export_parts(parts, to="cut", bleed="2mm")
    (layers,) = sheets(exported).values()
    page = Rendered(exported.files[0], dpi=508)
    for segment in layers["cut"]:
        dark = np.flatnonzero(across(page, segment) < 200)
        assert abs(dark.mean() - 20) <= 5
    assert length(layers["score"]) == pytest.approx(3 * 22 + 12 * 20, abs=0.05)
    for segment in layers["score"]:  # they are dashed
        assert sum(across(page, segment, n / 20)[20] < 200 for n in range(1, 20)) > 6
    # After the paper's edge, all of that layer is on the paper to be seen.
    printed = [ends for ends in layers["register"] if math.dist(*ends) < 200]
    assert max(math.dist(*ends) for ends in printed) == 50
    assert all(across(page, ends)[15:26].min() < 150 for ends in printed)
    assert length(layers["register"]) - length(printed) == pytest.approx(2 * (210 + 297))


def test_the_sheets_are_the_builds_and_an_edge_that_two_cards_share_is_cut_once():
    source = write_deck([{"name": "Imp", "count": 10}])
    exported = ludopress.export(source, to="cut")
    assert exported.files[0].read_bytes() == ludopress.build(source).files[0].read_bytes()
    full, last = sheets(exported).values()
    assert length(full["cut"]) == pytest.approx(4 * 3 * (63.5 + 88.9))
    assert len(full["cut"]) == 8 and len(last["cut"]) == 4


def test_files_are_numbered_as_the_sheets_are():
    parts = [card("deck", [], [], count=10)]
    document = Document(name="kit", components=parts, opening=Opening(needs=["Glue"]))
    exported = export_parts([document], to="cut")
    assert list(sheets(exported)) == [2, 3]
    assert "sheet 2 of 3" in page_texts(exported.files[0])[2]


def test_a_crease_is_scored_and_never_cut():
    parts = [card("deck", [], [], size=(40, 60)), tile("hex", [], [], size=30, shape="hex")]
    (layers,) = sheets(export_parts(parts, to="cut", backs="fold")).values()
    side = 30 / 3**0.5
    assert length(layers["score"]) == pytest.approx(60 + 2 * side, abs=0.01)
    assert length(layers["cut"]) == pytest.approx(2 * (80 + 60) + 10 * side, abs=0.02)


def test_a_tiled_board_keeps_its_contour_and_its_folds():
    def lengths(**shape):
        exported = export_parts([board("map", [], size=(300, 300), **shape)], to="cut")
        found = sheets(exported)
        assert len(found) > 1 and manifest(exported)["components"][0]["count"] == 1
        page = Rendered(exported.files[0], dpi=254)
        on_print = [across(page, ends)[12:29].min() < 220 for ends in found[1]["cut"]]
        assert np.mean(on_print) > 0.9  # a glue strip hides a little of the contour
        return [sum(length(s[layer]) for s in found.values()) for layer in ("cut", "score")]

    plain, none = lengths()
    cut, score = lengths(outline=circle(150, 150, 140), folds=line((50, 60), (250, 60)))
    # What lies in an overlap is on two pieces.
    assert none == 0 and score in (pytest.approx(200), pytest.approx(210))
    assert 0 <= cut - plain - 2 * math.pi * 140 <= 41
