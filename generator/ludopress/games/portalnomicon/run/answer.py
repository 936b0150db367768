"""Takes a card; returns its answer as lines of text, to hold beside the card itself."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest
from string import ascii_uppercase

from ludopress.games.portalnomicon.data import Board, Card, Cell, Data
from ludopress.games.portalnomicon.spec import Spec
from ludopress.games.portalnomicon.wording import die_name, wounding_rolls
from ludopress.kit import Run, counted, quoted

_SIGNS = {"start": "S", "empty": ".", "medallion": "$", "trap": "T", "arrow": "+", "portal": "P"}
_LINKS = {(1, 0): ">", (-1, 0): "<", (0, 1): "v", (0, -1): "^"}
_STOPS = {"medallion": " (medallion)", "trap": " (trap)", "portal": " (portal)"}


def answer(run: Run[Spec, Data], card: Card) -> list[str]:
    """A card that folds has no spikes printed on it."""
    edition, folds = run.edition, run.settings.get("cover") == "fold"
    spec, board = edition.spec, edition.data.boards[card.board]
    spikes = {} if folds else dict(zip(board.ids("trap"), card.spikes, strict=True))
    stops = [board.spaces[move.to].kind for moves in card.solution for move in moves]
    medallions = stops.count("medallion")
    traps = "T trap" if folds else "X spikes, O ring"
    rolled = f"No spikes are printed: a trap wounds on {wounding_rolls(spec)} of {die_name(spec)}."
    return [
        "",
        f"The board: S start, P portal, $ medallion, + fork, {traps}",
        *_map(board, spikes),
        "",
        *([rolled] if folds else _traps(board, spikes)),
        "",
        "The tablet, and the best route that is safe even if every trap wounds:",
        *_turns(board, card),
        "",
        f"That route carries out {counted(medallions, 'medallion')}, for the rank of "
        f"{quoted(spec.rank(medallions).name)}.",
    ]


def _name(cell: Cell) -> str:
    return f"{ascii_uppercase[cell[0]]}{cell[1]}"


def _map(board: Board, spikes: dict[int, bool]) -> Iterator[str]:
    """Spaces lie on every other line and every fourth character, with their links between."""
    signs: dict[Cell, str] = {}
    for index, space in enumerate(board.spaces):
        x, y = space.cell
        signs[2 * x, 2 * y] = "OX"[spikes[index]] if index in spikes else _SIGNS[space.kind]
        for to_x, to_y in (board.spaces[ahead].cell for ahead in space.next):
            signs[x + to_x, y + to_y] = _LINKS.get((to_x - x, to_y - y), " ")
    width, height = (max(axis) + 1 for axis in zip(*signs, strict=True))
    yield " " * 6 + "   ".join(ascii_uppercase[: (width + 1) // 2])
    for y in range(height):
        row = " ".join(signs.get((x, y), " ") for x in range(width))
        yield f"{'' if y % 2 else y // 2:>4}  {row}".rstrip()


def _traps(board: Board, spikes: dict[int, bool]) -> Iterator[str]:
    yield (
        f"Spikes are in {sum(spikes.values())} of {counted(len(spikes), 'trap')}. From left to "
        "right in each row, where row 1 is the one below the portal:"
    )
    traps = sorted((board.spaces[trap].cell[::-1], has) for trap, has in spikes.items())
    for row, found in groupby(traps, lambda trap: trap[0][0]):
        marks = (f"{'spikes' if has else 'ring'} at {_name((x, y))}" for (y, x), has in found)
        yield f"  row {row:>2}: {', '.join(marks)}"


def _turns(board: Board, card: Card) -> Iterator[str]:
    for turn, (block, moves) in enumerate(zip_longest(card.tablet, card.solution), 1):
        steps = []
        for number, to in moves or ():
            space = board.spaces[to]
            steps.append(f"{number} to {_name(space.cell)}{_STOPS.get(space.kind, '')}")
        unspent = Counter(block) - Counter(move.number for move in moves or ())
        if unspent and turn < len(card.solution):
            steps.append("skip the rest" if steps else "stay")
        yield f"  turn {turn:>2}:  {' '.join(map(str, block))}   {', '.join(steps)}".rstrip()
