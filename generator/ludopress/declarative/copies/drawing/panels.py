"""Takes a run's values; returns the elements that show them on the built-in sheet."""

from collections.abc import Mapping
from typing import Any

from ludopress.declarative.copies.drawing.values import RunValues
from ludopress.declarative.copies.spec import ValueSpec
from ludopress.declarative.decks.values import slug

Element = dict[str, Any]

SMALL, LARGE = "126x190mm", "190x250mm"
_SMALL_HOLDS = 14
"""Columns or rows of a grid, and lines of what is picked."""
_NOTES = {
    "grow": 1,
    "radius": 2.5,
    "fill": "white",
    "pattern": "grid",
    "pattern_colour": "{{ ink | lighten(0.85) }}",
    "stroke": "{{ ink }}",
}


def sheet_size(values: Mapping[str, ValueSpec], description: str) -> str:
    boards = [grid for value in values.values() if (grid := _grid(value))]
    lines = sum(value.pick or 1 for value in values.values()) + len(description) // 70
    small = len(boards) < 2 and max([lines + 5 * len(boards), *map(max, boards)]) <= _SMALL_HOLDS
    return SMALL if small else LARGE


def panels(values: RunValues) -> dict[str, Element]:
    """Numbers and picks go at the top. Boards share the rest, or else squared paper takes it."""
    specs = values.run.values or {}
    numbers = [name for name, value in specs.items() if value.number]
    picks = [name for name, value in specs.items() if value.pick]
    boards = [name for name, value in specs.items() if _grid(value)]
    rows: dict[str, Element] = {}
    long = [name for name in picks if _columns(specs[name]) > 1]
    short = [name for name in picks if name not in long]
    few = len(numbers) + len(short) <= 3
    top = [short + numbers] if few else _in_rows(numbers, 5) + _in_rows(short, 3)
    for n, names in enumerate(filter(None, top + _in_rows(long, 1))):
        shown = {name: _picked(name, values) if name in picks else _number(name) for name in names}
        rows[f"top_{n}"] = _row(shown, values)
    # The widest board takes any row that is left with one.
    boards.sort(key=lambda name: _aspect(specs[name]))
    for n, names in enumerate(
        _in_rows(boards, 1 if len(boards) < 3 else 2 if len(boards) < 7 else 4)
    ):
        shown = {name: _board(name, specs[name], values) for name in names}
        rows[f"boards_{n}"] = _row(shown, values) | {"grow": 1}
    if not boards:
        rows["notes"] = _NOTES
    return rows


def _grid(value: ValueSpec) -> tuple[int, int] | None:
    return value.grid or (value.map.grid if value.map else value.maze.grid if value.maze else None)


def _aspect(value: ValueSpec) -> float:
    columns, rows = _grid(value) or (1, 1)
    return columns / rows


def _columns(value: ValueSpec) -> int:
    """Of a list of what is picked."""
    return 1 + sum((value.pick or 0) > most for most in (10, 40, 90))


def _in_rows(names: list[str], most: int) -> list[list[str]]:
    return [names[first : first + most] for first in range(0, len(names), most)]


def _row(contents: Mapping[str, dict[str, Element]], values: RunValues) -> Element:
    order = list(values.run.values or ())
    return {
        "gap": 3,
        "row": {
            f"{name}_panel": _panel(name, order.index(name), inner)
            for name, inner in contents.items()
        },
    }


def _panel(name: str, number: int, contents: dict[str, Element]) -> Element:
    colour = f"(theme.inks[{number + 1} % 12] | deepen)"
    heading = {
        "text": name.replace("_", " ").capitalize(),
        "font": "{{ title_font }}",
        "weight": "{{ theme.weight }}",
        "size": 11,
        "leading": 1.05,
        "colour": f"{{{{ {colour} }}}}",
    }
    return {
        "grow": 1 if "figure" in contents else 4,
        "padding": "2mm 2.5mm 2.5mm 2.5mm",
        "gap": 1.5,
        "radius": 2.5,
        "fill": "white",
        "stroke": f"{{{{ {colour} }}}}",
        "stroke_width": 0.45,
        "column": {"heading": heading, **contents},
    }


def _number(name: str) -> dict[str, Element]:
    figure = {"size": 24, "weight": 700, "leading": 1, "align": "centre", "max_lines": 1}
    figure |= {"grow": 1, "valign": "middle"}
    return {"figure": {"text": f"{{{{ copy.{name} }}}}", **figure}}


def _picked(name: str, values: RunValues) -> dict[str, Element]:
    """An entry shows its icon, its name, its text and its labelled lines."""
    roles = values.data.list_roles[name]
    named = {"name", "text"} & set(roles.values())
    lines = [column for column, role in roles.items() if role in ("line", "cost", "type")]
    labels = [column for column in lines if named or column != next(iter(roles))]
    words = "{{ '**' ~ item.name ~ '**  ' ~ item.text if item.name and item.text else item }}"
    parts: dict[str, Element] = {
        "tick": {"boxes": 1, "size": 6.5, "radius": 0.7},
        "entry_icon": {"icon": "{{ item.icon }}", "height": 5},
        "entry_words": {"text": words, "grow": 1},
    }
    for n, column in enumerate(labels[:3]):
        cell, label = f"item[{slug(column)!r}]", " ".join(slug(column).split("_")).strip()
        text = f"{label.capitalize()} **{{{{ {cell} }}}}**"
        parts[f"entry_cell_{n}"] = {"if": cell, "text": text, "max_width": "25%", "size": 8.5}
    entry: Element = {"repeat": f"copy.{name}", "gap": 1.6, "valign": "middle", "row": parts}
    assert values.run.values
    width = f"{100 // _columns(values.run.values[name]) - 2}%"
    entry |= {"size": 9.5, "leading": 1.08, "width": width}
    return {"entries": {"wrap": True, "gap": 2.4, "row": {"entry": entry}}}


def _board(name: str, value: ValueSpec, values: RunValues) -> dict[str, Element]:
    board: Element = {
        "grid": f"{{{{ copy.{name} }}}}",
        "grow": 1,
        "stroke": "{{ ink | lighten(0.4) }}",
    }
    if value.maze:
        board |= {"stroke": "{{ ink | lighten(0.88) }}", "padding": 0.6}
    legend: Element = {
        "repeat": f"run.{name}_legend",
        "gap": 0.8,
        "valign": "middle",
        "row": {
            "key_icon": {
                "icon": "{{ item.icon }}",
                "colour": "{{ item.colour | deepen }}",
                "height": 4,
            },
            "key_name": {"text": "{{ item }}", "size": 8},
        },
    }
    key = {"wrap": True, "gap": 2.5, "align": "centre", "row": {"key": legend}}
    return {"board": board} | ({"legend": key} if values.common[legend["repeat"]] else {})
