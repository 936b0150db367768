"""Takes a board's spec and its lists; returns where each space and each link lies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, blaming, counted, did_you_mean, listed, quoted
from ludopress.declarative.boards import links
from ludopress.declarative.boards.model import (
    MAX_LISTED,
    MAX_PLACES,
    SPACES,
    Graph,
    Plan,
    Route,
    Spot,
)
from ludopress.declarative.lists.reading import edited
from ludopress.declarative.parts.lists import cells, one_list
from ludopress.declarative.race.course import MARGIN, side_panel
from ludopress.declarative.race.spec import BoardSpec
from ludopress.generators.grids import Square
from ludopress.generators.lattices import Lattice
from ludopress.generators.networks import Wanted, islands, network_of
from ludopress.generators.rings import FEWEST, ring_of
from ludopress.generators.streams import Stream
from ludopress.printing.components.flats import HEX_HEIGHT
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.templates.expressions import as_number
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.model import Row
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.folder import Folder

RIM = 6.0
"""Round a ring."""
_SMALLEST_CELL, _LARGEST_CELL = 18.0, 60.0
_GAPS = ("", ".", "-")


class Planned(NamedTuple):
    plan: Plan
    spaces: CardList
    """With a copy of a row for each of its spaces."""
    links: CardList | None = None


def field_of(size: tuple[float, float]) -> Box:
    """What a grid or routes have to themselves, beside the key."""
    return Box(MARGIN, MARGIN, side_panel(size).x - 1.5 * MARGIN, size[1] - 2 * MARGIN)


def planned(board: BoardSpec, stream: Stream, folder: Folder) -> Planned:
    """An InputError's key starts from the board's own."""
    cards = edited(one_list(("board",), board, folder), SPACES, folder)
    if not isinstance(board.cells, tuple):
        _check_count(cards.cards, board)
    rows = [number for number, row in enumerate(cards.rows) for _ in range(row.copies)]
    if board.shape == "routes":
        return _routes(board, cards, rows, stream, folder)
    plan = _ring(board, cards, rows) if board.shape == "ring" else _grid(board, cards, rows)
    return Planned(plan, with_copies(cards, plan))


def with_copies(cards: CardList, plan: Plan) -> CardList:
    """Also without the columns that only say where a place is."""
    copies = Counter(spot.row for spot in plan.spots)
    rows = tuple(Row(row.cells, copies[n], row.place) for n, row in enumerate(cards.rows))
    placing = [find_column(axis, cards.columns) for axis in "xy" if plan.shape == "routes"]
    hidden: Any = dict.fromkeys(filter(None, placing), "hidden")
    return replace(cards, rows=rows, roles=cards.roles | hidden)


def _check_count(count: int, board: BoardSpec) -> None:
    fewest = FEWEST if board.shape == "ring" else 2
    most = MAX_PLACES if board.shape == "routes" else MAX_LISTED
    if not fewest <= count <= most:
        message = f"this board takes {fewest} to {most} spaces, and has {count:,}"
        hint = "add or remove rows; a column headed Qty repeats one"
        raise InputError(message, hint, key=("cards",))


def _spot(row: int, box: Box) -> Spot:
    x, y = box.centre
    size = round(box.width, 2), round(box.height, 2)
    return Spot(row=row, centre=(round(x, 2), round(y, 2)), size=size)


def _ring(board: BoardSpec, cards: CardList, rows: Sequence[int]) -> Plan:
    count, names = len(rows), cells(cards, "name")
    corners = _corners(board.corners, [names[row] for row in rows])
    boxes = ring_of(count, Box(0, 0, *board.size).grown(-RIM), corners)
    ways = tuple((n, n % count + 1, 1) for n in range(1, count + 1))
    return Plan(
        shape="ring",
        graph=Graph(shape="ring", spaces=count, links=ways),
        spots=tuple(_spot(row, Box(*box)) for row, box in zip(rows, boxes, strict=True)),
    )


def _corners(given: Sequence[str], names: Sequence[str]) -> list[int]:
    """Each is the next space of that name, or the space of that number."""
    found, folded = list[int](), [name.casefold() for name in names]
    for number, word in enumerate(given):
        after, key = found[-1] + 1 if found else 0, ("corners", number)
        if word.casefold() in folded[after:]:
            found.append(folded.index(word.casefold(), after))
        elif word in map(str, range(after + 1, len(names) + 1)):
            found.append(int(word) - 1)
        else:
            hint = did_you_mean(word, names[after:], otherwise="name them in the list's order")
            where = f" after {quoted(given[number - 1])}" if found else ""
            raise InputError(f"there is no space {quoted(word)}{where}", hint, key=key)
    for one, other in zip(found, found[1:] + found[:1], strict=True):
        if (other - one) % len(names) == 1:
            corners = listed(quoted(names[n]) for n in (one, other))
            message = f"no space lies between the corners {corners}"
            raise InputError(message, "choose corners that are further apart", key=("corners",))
    return found


def _grid(board: BoardSpec, cards: CardList, rows: Sequence[int]) -> Plan:
    laid = dict(
        _named(board.cells, cards) if isinstance(board.cells, tuple) else _filled(board, rows)
    )
    _check_count(len(laid), board)
    squares = sorted(laid, key=laid.__getitem__)
    is_hex, field = board.shape == "hex", field_of(board.size)
    lattice = Lattice("hex" if is_hex else "square", *(max(n) + 1 for n in zip(*laid, strict=True)))
    tall, centres = HEX_HEIGHT if is_hex else 1, [lattice.centre(square) for square in squares]
    (left, right), (top, bottom) = ((min(n), max(n)) for n in zip(*centres, strict=True))
    cell = min(
        field.width / (right - left + 1), field.height / (bottom - top + tall), _LARGEST_CELL
    )
    if cell < _SMALLEST_CELL:
        message = (
            f"{lattice.columns}x{lattice.rows} cells of at least {_SMALLEST_CELL:g}mm do not fit"
        )
        raise InputError(message, "use fewer, or a larger size", key=("cells",))
    numbers = {square: number for number, square in enumerate(squares)}
    pairs = [
        (number, numbers[other])
        for square, number in numbers.items()
        for other in lattice.neighbours(square)
        if numbers.get(other, 0) > number
    ]
    if len(groups := islands(len(squares), pairs)) > 1:
        column, row = squares[min(groups, key=len)[0]]
        message = f"cell {column + 1} of row {row + 1} is cut off from the rest"
        raise InputError(message, "fill a gap beside it", key=("cells", row))
    x, y = field.centre[0] - (left + right) / 2 * cell, field.centre[1] - (top + bottom) / 2 * cell
    return Plan(
        shape="hex" if is_hex else "grid",
        graph=Graph(
            shape="grid", spaces=len(squares), links=tuple((a + 1, b + 1, 1) for a, b in pairs)
        ),
        spots=tuple(
            _spot(
                laid[square],
                Box(x + (a - 0.5) * cell, y + (b - tall / 2) * cell, cell, tall * cell),
            )
            for square, (a, b) in zip(squares, centres, strict=True)
        ),
    )


def _named(lines: Sequence[str], cards: CardList) -> Iterator[tuple[Square, int]]:
    names = cells(cards, "name")
    rows = {name.casefold(): row for row, name in reversed(list(enumerate(names)))}
    for down, line in enumerate(lines):
        for across, name in enumerate(map(str.strip, line.split(","))):
            if name not in _GAPS and name.casefold() not in rows:
                hint = did_you_mean(name, names, otherwise="put commas between the names")
                raise InputError(f"the list has no {quoted(name)}", hint, key=("cells", down))
            if name not in _GAPS:
                yield (across, down), rows[name.casefold()]


def _filled(board: BoardSpec, rows: Sequence[int]) -> Iterator[tuple[Square, int]]:
    """Row by row, in the list's order."""
    if board.cells:
        columns, down = map(int, str(board.cells).split("x"))
        if columns * down != len(rows):
            message = f"{board.cells} is {columns * down} cells, but the list has {len(rows)}"
            raise InputError(message, "a column headed Qty repeats a row", key=("cells",))
    else:
        field, count = field_of(board.size), len(rows)

        def worth(columns: int) -> float:
            cell = min(field.width / columns, field.height / -(-count // columns))
            return cell * (1 if count % columns else 1.2)

        columns = max(range(1, count + 1), key=worth)
    return (((n % columns, n // columns), row) for n, row in enumerate(rows))


def _routes(
    board: BoardSpec, cards: CardList, rows: Sequence[int], stream: Stream, folder: Folder
) -> Planned:
    field, named = field_of(board.size), cells(cards, "name")
    names = [named[row] or f"place {n}" for n, row in enumerate(rows, 1)]
    listed_links = links.read_links(board, len(names), folder)
    wishes = links.wishes_of(listed_links, names)
    kinds, letters, labels = links.kinds_and_labels(listed_links)
    given = [wish for wish in wishes if wish.ends]
    wanted = Wanted(
        names,
        complex(field.width, field.height),
        dict(_pinned(cards, rows)),
        [(*wish.ends, wish.length) for wish in given if wish.ends],
        len(wishes) - len(given),
        max((links.label_radius(labels[wish.row][1]) for wish in wishes), default=0),
    )
    with blaming("links"):
        network = network_of(stream, wanted)
    # The longer a generated link is on paper, the longer is the row that it gets.
    free = sorted(
        stream.fork("rows").shuffled(w for w in wishes if not w.ends), key=lambda w: w.length
    )
    order = sorted(range(len(wishes)), key=lambda n: (*given, *free)[n].row)
    corner, radius = complex(field.x, field.y), network.radius

    def on_board(point: complex) -> tuple[float, float]:
        return round((point + corner).real, 2), round((point + corner).imag, 2)

    placed = [
        ((*given, *free)[n], network.links[n], network.lines[n], network.labels[n]) for n in order
    ]
    plan = Plan(
        shape="routes",
        graph=Graph(
            shape="routes",
            spaces=len(rows),
            links=tuple((a + 1, b + 1, wish.length) for wish, (a, b), *_ in placed),
        ),
        spots=tuple(
            Spot(row=row, centre=on_board(point), size=(2 * radius, 2 * radius))
            for row, point in zip(rows, network.points, strict=True)
        ),
        kinds=kinds,
        routes=tuple(
            Route(
                kind=labels[wish.row][0],
                line=(on_board(line[0]), on_board(line[1])),
                label=labels[wish.row][1],
                label_at=on_board(label),
            )
            for wish, _, line, label in placed
        ),
        letters=letters,
    )
    return Planned(plan, with_copies(cards, plan), listed_links)


def _pinned(cards: CardList, rows: Sequence[int]) -> Iterator[tuple[int, complex]]:
    columns = [find_column(axis, cards.columns) for axis in "xy"]
    for place, row in enumerate(cards.rows[n] for n in rows):
        written = [row.cells[column] if column else "" for column in columns]
        x, y = (as_number(cell.removesuffix("%").replace(",", ".") or "x") for cell in written)
        if not any(written):
            continue
        if not (0 <= x <= 100 and 0 <= y <= 100):
            hint = "give both, from 0 at the left or the top to 100; or neither, to have it placed"
            raise InputError(
                f"X and Y cannot be {listed(map(quoted, written))}", hint, place=row.place
            )
        if row.copies > 1:
            message = f"{counted(row.copies, 'place')} cannot lie at one X and Y"
            raise InputError(message, "give each a row", place=row.place)
        yield place, complex(x / 100, y / 100)
