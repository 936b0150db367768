"""Takes a deck's cards; returns the deck, having written its sheets of faces and backs."""

import math
from collections.abc import Sequence

from ludopress.printing.components.component import Component
from ludopress.printing.layout.scene import Page, Scene
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import backs_of, form_of, spoken, title_of
from ludopress.printing.targets.tts.assets import Assets, pixels_for, tiled
from ludopress.printing.targets.tts.objects import CARD_HEIGHT, State, Thing, state

MOST_COLUMNS, MOST_ROWS = 10, 7
CARD_TYPES = {"rectangle": 0, "round": 4}
_SLOTS = MOST_COLUMNS * MOST_ROWS


def deck(cards: Sequence[Component], assets: Assets, job: Job) -> Thing:
    """Face down, with the first card on top. A lone card lies face up."""
    name, size = cards[0].name, cards[0].size
    backs = backs_of(cards, job.problems)
    scale = size[1] / CARD_HEIGHT
    sheets: dict[str, State] = {}
    contents: list[State] = []
    for start in range(0, len(cards), _SLOTS):
        some, number = cards[start : start + _SLOTS], next(assets.sheet_numbers)
        sheets[str(number)] = _sheet(some, backs[start : start + _SLOTS], assets)
        for slot, card in enumerate(some):
            contents += card.count * [
                state(
                    "CardCustom",
                    title_of(card),
                    scale=scale,
                    CardID=100 * number + slot,
                    CustomDeck={str(number): sheets[str(number)]},
                    Hands=True,
                    HideWhenFaceDown=True,
                )
            ]
        job.advance(len(some))
    if len(contents) == 1:
        return Thing(contents, Page(*size, cards[0].front))
    pile = state(
        "DeckCustom",
        spoken(name),
        scale=scale,
        face_down=True,
        DeckIDs=[card["CardID"] for card in contents],
        CustomDeck=sheets,
        ContainedObjects=contents,
    )
    return Thing([pile], Page(*size, backs[0]))


def _sheet(cards: Sequence[Component], backs: Sequence[Scene], assets: Assets) -> State:
    name, size = cards[0].name, cards[0].size
    grid = _grid(len(cards), size)
    unique = any(back is not backs[0] for back in backs)
    faces = assets.picture(f"{name} faces", tiled([card.front for card in cards], size, grid))
    reverse = tiled(backs, size, grid) if unique else tiled(backs[:1], size, (1, 1))
    return {
        "FaceURL": faces,
        "BackURL": assets.picture(f"{name} back{'s' * unique}", reverse),
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        # Other players see a held card's back, so no slot is needed for a hidden face.
        "BackIsHidden": True,
        "UniqueBack": unique,
        "Type": CARD_TYPES[form_of(cards[0])],
    }


def _grid(cards: int, size: tuple[float, float]) -> tuple[int, int]:
    """The columns and rows that give each card most pixels, and of those the fewest gaps."""
    if cards == 1:
        return 1, 1
    # The simulator's own dialog takes no side under two.
    grids = [(n, max(2, math.ceil(cards / n))) for n in range(2, MOST_COLUMNS + 1)]
    return max(
        (grid for grid in grids if grid[1] <= MOST_ROWS),
        key=lambda grid: (pixels_for(size, *grid), -grid[0] * grid[1]),
    )
