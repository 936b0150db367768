"""Takes the runs of one line and its place; returns its letters, icons, emoji and rules."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from ludopress.printing.layout.colours import BLACK, WHITE, contrast, deepened, mix
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Shape, Text
from ludopress.printing.layout.text.emphasis import LOWERED, RAISED, STRIKE, UNDERLINE, colour_of
from ludopress.printing.layout.text.pieces import Piece
from ludopress.printing.layout.text.runs import SMALL, Decorated, InlineIcon, Run, widened
from ludopress.printing.layout.text.shaping import Word
from ludopress.printing.layout.text.style import Style

_RISE, _DROP = 0.36, 0.16
_RULE, _UNDER, _THROUGH = 0.055, 0.11, -0.27
"""A rule's thickness, and how far below the baseline its top lies. All in ems."""
_WIDEST_GAP = 2.5
"""Ems added to a space. A line that would need more is left short."""
_LEGIBLE = 3.0


def runs_of(pieces: Sequence[Piece], spare: float = 0.0) -> list[Run]:
    """In the order of reading. ``spare`` ems are shared among the line's spaces; or, in a script
    that has none, among the places where it could break."""
    *leading, last = pieces
    spaced = any(piece.spaces for piece in leading)
    gaps = [not piece.hangs and bool(piece.spaces or not spaced) for piece in leading]
    extra = round(spare / sum(gaps), 3) if any(gaps) else 0.0
    runs: list[Run] = []
    for piece, gap in zip(leading, gaps, strict=True):
        runs += piece.runs + piece.spaces
        if gap and runs and 0 < extra <= _WIDEST_GAP:
            runs[-1] = widened(runs[-1], extra)
    return [*runs, *last.runs]


def drawn_runs(
    runs: Sequence[Run], x: float, y: float, em: float, style: Style, cap_height: float
) -> Iterator[Item]:
    """From left to right, from x on the baseline y."""
    rim = 2 * style.halo_width * em
    for _, same in groupby(enumerate(runs), _kind):
        stretch = [run for _, run in same]
        first, start = stretch[0], x
        for run in stretch:
            x += run.width * em
        emphasis = 0 if isinstance(first, Word) else first.emphasis
        colour = _legible(emphasis, style.colour) if emphasis else style.colour
        size = em * SMALL if emphasis & (RAISED | LOWERED) else em
        base = y - _RISE * em if emphasis & RAISED else y + _DROP * em if emphasis & LOWERED else y
        if isinstance(first, InlineIcon):
            if art := style.icons(first.name, colour):
                left, top = start + (first.width - 1) / 2 * em, y - (cap_height + 1) / 2 * em
                yield Group((art,), Matrix(em, 0, 0, em, left, top))
        else:
            words = (run.word if isinstance(run, Decorated) else run for run in stretch)
            letters = tuple(word for word in words if isinstance(word, Word))
            text = Text(start, base, size, colour, letters, style.halo, rim)
            if isinstance(first, Decorated) and first.is_emoji:
                from ludopress.printing.layout.text.emoji import drawn_emoji

                yield from drawn_emoji(text, hatched=style.low_ink)
            else:
                yield text
        if emphasis & UNDERLINE:
            yield Shape(rect(start, y + _UNDER * em, x - start, _RULE * em), colour)
        if emphasis & STRIKE:
            yield Shape(rect(start, base + _THROUGH * size, x - start, _RULE * em), colour)


def _kind(numbered: tuple[int, Run]) -> object:
    """Neighbours of one kind are drawn together. An icon or an emoji is drawn alone."""
    number, run = numbered
    if isinstance(run, Word):
        return run.font
    if isinstance(run, Decorated) and not run.is_emoji:
        return run.word.font, run.emphasis
    return number


@lru_cache(maxsize=256)
def _legible(emphasis: int, usual: str) -> str:
    """A colour that was chosen for white paper may meet a dark card, as the usual ink tells."""
    if (colour := colour_of(emphasis)) is None:
        return usual
    if contrast(usual, WHITE) >= _LEGIBLE:
        return deepened(colour, _LEGIBLE)
    tints = (mix(colour, WHITE, step / 20) for step in range(21))
    return next(tint for tint in tints if contrast(tint, BLACK) >= 2 * _LEGIBLE)
