"""Grids, boxes to tick, lines to write on, and covers."""

import pytest

from ludopress.base.problems import Place, Problems
from ludopress.generators.mazes import grid_maze
from ludopress.generators.streams import Stream
from ludopress.printing.layout.scene import Shape, Text, walk
from ludopress.printing.layout.templates.cells import Cells
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.patches import patches
from ludopress.spec.nodes import Node
from tests.support.decks import deck_pdf, write
from tests.support.pages import Rendered

LEFT, TOP = 9.75, 15.15  # of the first poker card on A4


def compiled(front, names=(), **more):
    problems = Problems()
    node = Node.of({"front": front, **more}, Place("own.yaml"))
    return CompiledLayout(node, ["card.low_ink", *names], problems), [p.message for p in problems]


def drawn(front, **values):
    layout, faults = compiled(front, values)
    assert faults == []
    scope = layout.scope({"card.low_ink": False, **values})
    return layout.draw("front", scope, Files({}, {}), (60, 60), 0, "none")


def texts(scene):
    """Each line, with where it starts."""
    lines = ((item, matrix) for item, matrix in walk(scene) if isinstance(item, Text))
    return {"".join(w.text for w in t.words): matrix.apply(t.x, t.y) for t, matrix in lines}


def strokes(scene):
    found = ((item, matrix) for item, matrix in walk(scene) if isinstance(item, Shape))
    return [shape.outline.transformed(matrix) for shape, matrix in found if shape.stroke]


@pytest.mark.parametrize(
    ("value", "keys"),
    [(("1", "2", "3", "4", "5"), {"columns": "3"}), ((("1", "2", "3"), ("4", "5")), {})],
)
def test_a_grid_sets_its_values_in_reading_order(value, keys):
    scene, _ = drawn({"grid": "{{ v }}", "valign": "top", **keys}, v=value)
    cells = {text: (int(x // 20), int(y // 20)) for text, (x, y) in texts(scene).items()}
    assert cells == {"1": (0, 0), "2": (1, 0), "3": (2, 0), "4": (0, 1), "5": (1, 1)}


def test_each_cell_knows_its_place_and_is_printed_there(here):
    layout = (
        "front: {grid: 2x4, stretch: true,"
        " each: {a: {if: item.row == 3 and item.column == 2, fill: red}}}"
    )
    pdf, problems = deck_pdf([{"name": "A"}], layout=write("own.yaml", layout), marks="none")
    card = Rendered(pdf).crop(LEFT, TOP, 63.5, 88.9).getchannel("G")
    box = card.point(lambda green: 255 * (green < 128)).getbbox()
    assert [side / 10 for side in box] == pytest.approx([31.75, 44.45, 63.5, 66.7], abs=0.2)
    assert problems == ()


def test_hexagons_are_regular_and_odd_rows_lie_to_the_right():
    scene, _ = drawn({"grid": "{{ v }}"}, v=Cells([("1", "2"), ("3", "4")], "hex"))
    (x1, y1), (x2, _), (x3, y3), _ = texts(scene).values()
    assert (x2 - x1, x3 - x1, y3 - y1) == pytest.approx((24, 12, 24 * 3**0.5 / 2), abs=0.1)


def test_a_mazes_walls_part_just_the_squares_that_it_parts():
    maze = grid_maze(Stream("a"), 6, 6)
    cells = Cells([("",) * 6] * 6, walls=tuple(sorted(maze.walls)))
    [walls] = strokes(drawn({"grid": "{{ v }}", "stroke": "none"}, v=cells)[0])
    ends = [numbers for _, numbers in walls.segments()][6:]
    middles = {((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(ends[::2], ends[1::2])}  # noqa: B905
    assert middles == {(5 * (a[0] + b[0] + 1), 5 * (a[1] + b[1] + 1)) for a, b in maze.walls}


def test_boxes_run_on_and_say_when_they_are_too_small():
    scene, warnings = drawn({"boxes": "12", "size": "15"})
    boxes = [outline.bounds() for outline in strokes(scene)]
    assert (len(boxes), len({box.y for box in boxes}), warnings) == (12, 2, ())
    assert max(box.right for box in boxes) <= 60
    _, [warning] = drawn({"boxes": "40", "columns": "40"})
    assert "too little room for its boxes" in warning.message


def test_lines_start_after_their_labels():
    scene, _ = drawn({"column": {"a": {"lines": "{{ ['Name', ''] }}"}}})
    [(x1, y1, _, _, x2, y2, end, _)] = [outline.numbers for outline in strokes(scene)]
    assert (list(texts(scene)), y1, y2, x2, end) == (["Name"], 8, 16, 0, 60)
    assert 7 < x1 < 12


@pytest.mark.parametrize("hidden", ["", "Mug", "A very long name indeed " * 4])
def test_a_cover_is_the_same_whatever_it_hides(hidden):
    column = {"a": {"text": "{{ v }}", "cover": "true"}, "b": {"text": "Below"}}
    scene, _ = drawn({"padding": "5mm", "column": column}, v=hidden)
    assert [patch.bounds() for patch in patches(scene)] == [(5, 5, 50, 12)]
    assert texts(scene)["Below"][1] == pytest.approx(20, abs=0.3)


COVERED = {"cover": "true", "text": "{{ item }}"}


@pytest.mark.parametrize(
    ("element", "tells"),
    [
        ({"cover": "true", "text": "{{ v }}", "size": "{{ 9 if v else 12 }}"}, False),
        ({"cover": "true", "grid": "{{ v }}"}, False),
        ({"grid": "{{ v }}", "each": {"a": COVERED}}, False),
        ({"repeat": "v", **COVERED}, False),
        ({"text": "{{ v }}"}, True),
        ({"cover": "true", "if": "v"}, True),
        ({"cover": "true", "height": "{{ 9 if v else 10 }}"}, True),
        ({"cover": "true", "fill": "{{ shade }}"}, True),
        ({"grid": "{{ v }}", "each": {"a": COVERED, "b": {"if": "item", "fill": "red"}}}, True),
        ({"repeat": "v", "if": "item", **COVERED}, True),
        ({"repeat": "v | length", "cover": "true"}, True),
    ],
)
def test_a_layout_knows_which_values_show_with_its_covers_on(element, tells):
    lets = {"shade": "{{ 'red' if v else 'blue' }}"}
    layout, faults = compiled({"column": {"it": element}}, ["v"], let=lets)
    assert (faults, "v" in layout.exposed()) == ([], tells)


@pytest.mark.parametrize(
    ("front", "said"),
    [
        ({"grid": "five"}, "is not a grid"),
        ({"grid": "90x90"}, "over the limit of 1,600"),
        ({"each": {"a": {"fill": "red"}}}, "has `each`, but no `grid`"),
        ({"grid": "2x2", "boxes": "3"}, "holds grid and boxes"),
        ({"text": "{{ item.row }}"}, "no column or value"),
    ],
)
def test_a_faulty_grid_is_refused(front, said):
    [fault] = compiled(front)[1]
    assert said in fault
