"""What a line is made of, from left to right: words, icons, and words that need more drawing."""

from functools import lru_cache
from typing import NamedTuple

from ludopress.printing.layout.text.shaping import Word

SMALL = 0.7
"""The size of raised and lowered letters, as a share of the rest's."""


class InlineIcon(NamedTuple):
    name: str
    level: int
    emphasis: int = 0
    width: float = 1.12
    font: None = None

    @property
    def text(self) -> str:
        return f"{{{self.name}}}"


class Decorated(NamedTuple):
    """A word in a colour, with a line through or under it, raised or lowered; or an emoji."""

    word: Word
    emphasis: int
    width: float
    is_emoji: bool = False
    font: None = None

    @property
    def level(self) -> int:
        return self.word.level

    @property
    def text(self) -> str:
        return self.word.text


Run = Word | InlineIcon | Decorated


@lru_cache(maxsize=4096)
def widened(run: Run, extra: float) -> Run:
    """With ``extra`` ems of space on its right."""
    if isinstance(run, InlineIcon):
        return run._replace(width=run.width + extra)
    if isinstance(run, Decorated):
        scale = run.word.width / run.width if run.width else 1.0
        return run._replace(word=_wider(run.word, extra * scale), width=run.width + extra)
    return _wider(run, extra)


def _wider(word: Word, extra: float) -> Word:
    last = (glyph._replace(advance=glyph.advance + extra) for glyph in word.glyphs[-1:])
    return Word(word.font, word.text, (*word.glyphs[:-1], *last), word.width + extra, word.level)
