"""The bold, italic and colour within a workbook's cells. They travel beside the cells' text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import accumulate, groupby, pairwise

from ludopress.spec.cardlists.model import Role, Runs
from ludopress.spec.cardlists.table import Record, Table, tidy

MAX_RUNS = 200
"""In one cell. One that has more is read as plain."""
_OF_WHOLE_TEXTS = {"bold", "italic"}
_GREY = 40
"""A colour whose channels are closer than this is the sheet's ink, and the card has its own."""


class Rich(str):
    """A cell's text, on its way from a reader to its table."""

    __slots__ = ("runs",)
    runs: Runs


def rich(runs: Iterable[tuple[str, str]]) -> str:
    runs = tuple(runs)
    text = "".join(part for part, _ in runs)
    if len(runs) > MAX_RUNS or not any(style for _, style in runs):
        return text
    cell = Rich(text)
    cell.runs = runs
    return cell


def colour_word(hexadecimal: str) -> str:
    """A colour as a style names it; or nothing, for black, white, a grey or what is no colour."""
    try:
        channels = bytes.fromhex(hexadecimal[-6:])
    except ValueError:
        return ""
    vivid = len(channels) == 3 and max(channels) - min(channels) >= _GREY
    return f"#{channels.hex()}" if vivid else ""


def emphasis_of(
    table: Table, body: list[Record], indexes: Mapping[str, int], roles: Mapping[str, Role]
) -> dict[tuple[int, str], Runs]:
    """By line and column. What covers a whole cell is the sheet's own look, or a mark to work by,
    and is left out. Only a card's text may be bold or italic throughout, where others' is not."""
    found, styled = {}, table.emphasis or {}
    for column, index in indexes.items() if styled else ():
        filled = [(line, cells[index]) for line, cells, _ in body if any(cells[index : index + 1])]
        cells = {line: _tidied(styled.get((line, index), ()), cell) for line, cell in filled}
        everywhere = _shared(run for runs in cells.values() for run in runs)
        kept = _OF_WHOLE_TEXTS - everywhere if roles[column] == "text" else set()
        for line, runs in cells.items():
            dropped = _shared(runs) - kept
            own = [(p, " ".join(w for w in style.split() if w not in dropped)) for p, style in runs]
            if any(style for _, style in own):
                found[line, column] = tuple(
                    ("".join(part for part, _ in same), style)
                    for style, same in groupby(own, lambda run: run[1])
                )
    return found


def _shared(runs: Iterable[tuple[str, str]]) -> set[str]:
    styles = [set(style.split()) for part, style in runs if part.strip()]
    return set.intersection(*styles) if styles else set()


def _tidied(runs: Runs, cell: str) -> Runs:
    """The same runs over the cell as its table holds it, with stray spaces gone."""
    if len(runs) < 2:
        return ((cell, runs[0][1] if runs else ""),)
    starts = accumulate(part for part, _ in runs[:-1])
    edges = [0, *(len(tidy(f"{start}.")) - 1 for start in starts), len(cell)]
    edges = list(accumulate(edges, max))
    parts = (cell[start:end] for start, end in pairwise(edges))
    return tuple((part, style) for part, (_, style) in zip(parts, runs, strict=True) if part)
