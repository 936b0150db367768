"""Cuts marked text into pieces, between which a line may break, and shapes each piece once."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple, cast

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.scene import record
from ludopress.printing.layout.text import markup
from ludopress.printing.layout.text.direction import RIGHT_TO_LEFT, embedding_levels
from ludopress.printing.layout.text.families import fallbacks, missing_glyph
from ludopress.printing.layout.text.fonts import Family, Font
from ludopress.printing.layout.text.shaping import Word, shape

_BOLD, _ITALIC = 1, 2
_SWITCHES = {
    markup.BOLD_ON: (_BOLD, True),
    markup.BOLD_OFF: (_BOLD, False),
    markup.ITALIC_ON: (_ITALIC, True),
    markup.ITALIC_OFF: (_ITALIC, False),
}
_CHARACTER = re.compile(f"{markup.ICON_START}[^{markup.ICON_END}]*.|.", re.S)
# A word and the spaces after it. French sets some punctuation off with a space, where Unicode
# still allows no break.
_TOKEN = re.compile(r"(?:[(«¿¡] +)?[^ ]+(?: +[!?;:»)](?![^ ,.]))* *| +")
# Words that hold no place to break. They spare most texts the import of uniseg's tables.
_CODE = r"(?=[A-Z-]*[0-9])(?:[0-9]++-)?[0-9A-Z]{4}-[0-9A-Z]{4}"
"""Such as 000123-7K3M-9QXD. Each copy of a run has its own, so no cache would help."""
_UNBROKEN = re.compile(rf"""[("'“‘«+−-]*+[A-Za-z0-9À-ɏͰ-ӿ'’.]*+[)"'”’».,:;!?…%]* *|. *|{_CODE} *""")
_JOINS_NEIGHBOUR = re.compile("[!?;:»)]|[(«¿¡]$")
_NUMBER = re.compile(r"\W*(?:\d[\d.,/–-]*|X)\W*")
_STOPS = tuple(".,;:!?")
_MAX_CACHED = 10_000
MAX_WORD = 2000


class InlineIcon(NamedTuple):
    name: str
    level: int
    width: float = 1.12
    font: None = None


Run = Word | InlineIcon


class _Character(NamedTuple):
    text: str
    icon: str
    emphasis: int
    level: int


@dataclass(slots=True, eq=False)
class Piece:
    """Widths are in ems. The spaces at a piece's end vanish at a line's end."""

    width: float
    advance: float
    runs: tuple[Run, ...]
    spaces: tuple[Run, ...]
    font: Font | None
    """Of all its runs and spaces, if they share one."""
    spaced: tuple[Word, ...]
    """Those runs and spaces together, if they share a font."""
    characters: list[_Character] | int
    """For the rare piece that must be split. A plain word needs only its emphasis."""
    tied: bool = False
    """It stays on one line with the piece before it, if a line can hold both."""

    @property
    def text(self) -> str:
        return "".join(r.text if isinstance(r, Word) else f"{{{r.name}}}" for r in self.runs)


class Paragraph(NamedTuple):
    pieces: list[Piece]
    level: int | None
    """None where all of it runs from left to right."""


class _PlainWords(dict[str, Piece | None]):
    """Each word's piece, made when it is first asked for; or None, if the word is not plain."""

    def __init__(self, make: Callable[[str], Piece | None]) -> None:
        self._make = make

    def __missing__(self, word: str) -> Piece | None:
        if len(self) > _MAX_CACHED:
            self.clear()
        piece = self[word] = self._make(word)
        return piece


class Cutter:
    """Makes pieces in one family, weight, slant and tracking, and remembers them."""

    def __init__(self, family: Family, weight: int, italic: bool, tracking: float) -> None:
        self._family = family
        self._weight = weight
        self._italic = italic
        self._tracking = tracking
        self._tokens: list[dict[str, tuple[list[Piece], int]]] = [{}, {}, {}, {}]
        self._words = _PlainWords(partial(self._plain_word, spaces=" "))
        self._last_words = _PlainWords(partial(self._plain_word, spaces=""))
        self._fallbacks: dict[tuple[str, int], Font] = {}
        self._shaped: dict[tuple[Font, str, int], Word] = {}
        self._letters = lru_cache(maxsize=64)(self._measure_letters)
        self._regular = family.font(weight, italic)
        self.cap_height = self._regular.cap_height

    def paragraphs(self, text: str) -> list[Paragraph]:
        paragraphs = []
        emphasis = 0
        level: int | None
        for line in text.split("\n"):
            if not line.isascii() and re.search(RIGHT_TO_LEFT, line):
                characters, emphasis = _characters(line, emphasis)
                base, levels = embedding_levels("".join(char.text for char in characters))
                levelled = [c._replace(level=n) for c, n in zip(characters, levels, strict=True)]
                pieces, level = self._cut(levelled), base
            elif not emphasis and (words := self._plain_words(line)):
                pieces, level = words, None
            else:
                pieces, level = [], None
                for token in _TOKEN.findall(line):
                    known = self._tokens[emphasis].get(token)
                    found, emphasis = known or self._learn(token, emphasis)
                    pieces += found
            if markup.ICON_START in line:
                pieces = _with_icons_tied(pieces)
            paragraphs.append(record(Paragraph, (pieces, level)))
        return paragraphs

    def split(self, piece: Piece, room: float) -> list[Piece]:
        """The piece; or, if it is wider than the room, parts of it cut between whole letters."""
        if piece.width <= room:
            return [piece]
        if isinstance(characters := piece.characters, int):
            characters, _ = _characters("".join(word.text for word in piece.spaced), characters)
        starts, used = [0], 0.0
        for start, letter in self._letters(tuple(characters)):
            # Letters measured one by one lack their kerning, so leave them a little room for it.
            if used and used + letter > room * 0.97:
                starts.append(start)
                used = 0.0
            used += letter
        return [self._piece(characters[a:b]) for a, b in pairwise([*starts, len(characters)])]

    def _measure_letters(self, characters: tuple[_Character, ...]) -> list[tuple[int, float]]:
        """Where each letter starts, and its advance. Fitting asks again at every size it tries."""
        from uniseg.graphemecluster import grapheme_cluster_boundaries

        text = "".join(char.text for char in characters).rstrip(" ")
        return [
            (start, self._piece(list(characters[start:end])).advance)
            for start, end in pairwise(grapheme_cluster_boundaries(text))
        ]

    def _plain_words(self, line: str) -> list[Piece] | None:
        """A quick way to the pieces of a line that is only plain words and single spaces."""
        words = line.split(" ")
        last = self._last_words[words.pop()]
        pieces = [*map(self._words.__getitem__, words), last]
        return cast("list[Piece]", pieces) if all(pieces) else None

    def _plain_word(self, word: str, spaces: str, emphasis: int = 0) -> Piece | None:
        """Most words need no breaking, no fallback and no direction, and so skip all three."""
        font = self._font(self._family, emphasis) if emphasis else self._regular
        if not (0 < len(word) <= MAX_WORD and font.plain_letters.issuperset(word + spaces)):
            return None
        simple = word.isalnum() and word.isascii()
        if not simple and (not _UNBROKEN.fullmatch(word) or _JOINS_NEIGHBOUR.match(word)):
            return None
        run = self._shape(font, word, 0)
        if not spaces:
            return Piece(run.width, run.width, (run,), (), font, (run,), emphasis)
        gap = self._shape(font, spaces, 0)
        return Piece(run.width, run.width + gap.width, (run,), (gap,), font, (run, gap), emphasis)

    def _shape(self, font: Font, text: str, level: int) -> Word:
        key = font, text, level
        if (word := self._shaped.get(key)) is None:
            if len(self._shaped) > _MAX_CACHED:
                self._shaped.clear()
            word = self._shaped[key] = shape(font, text, level=level, tracking=self._tracking)
        return word

    def _learn(self, token: str, emphasis: int) -> tuple[list[Piece], int]:
        if len(token) > MAX_WORD and len(token.strip()) > MAX_WORD:
            cause = f"{quoted(token, 20)} runs for over {MAX_WORD:,} characters without a space"
            raise InputError(cause, "shorten it, or add spaces or line breaks")
        known = self._tokens[emphasis]
        if len(known) > _MAX_CACHED:
            known.clear()
        word = token.rstrip(" ")
        if piece := self._plain_word(word, token[len(word) :], emphasis):
            known[token] = [piece], emphasis
        else:
            characters, after = _characters(token, emphasis)
            known[token] = self._cut(characters), after
        return known[token]

    def _cut(self, characters: list[_Character]) -> list[Piece]:
        # An icon counts as a letter, so a row of them stays whole, and with its punctuation.
        text = "".join("x" if char.icon else char.text for char in characters)
        if _UNBROKEN.fullmatch(text):
            return [self._piece(characters)]
        from uniseg.linebreak import line_break_boundaries

        breaks = pairwise([0, *line_break_boundaries(text)])
        return [self._piece(characters[start:end]) for start, end in breaks if end > start]

    def _piece(self, characters: list[_Character]) -> Piece:
        end = len(characters)
        while end and characters[end - 1].text == " ":
            end -= 1
        runs, spaces = tuple(self._runs(characters[:end])), tuple(self._runs(characters[end:]))
        width = sum(run.width for run in runs)
        advance = width + sum(run.width for run in spaces)
        fonts = {run.font for run in runs + spaces}
        font = fonts.pop() if len(fonts) == 1 else None
        spaced = tuple(run for run in runs + spaces if font and isinstance(run, Word))
        return Piece(width, advance, runs, spaces, font, spaced, characters)

    def _runs(self, characters: Sequence[_Character]) -> Iterator[Run]:
        for (icon, emphasis, level), same in groupby(characters, lambda char: char[1:]):
            if icon:
                yield from (InlineIcon(icon, level) for _ in same)
                continue
            text = "".join(char.text for char in same)
            for font, pairs in groupby(self._fonts(text, emphasis), lambda pair: pair[0]):
                letters = "".join(char for _, char in pairs)
                yield self._shape(font, letters, level)

    def _fonts(self, text: str, emphasis: int) -> Iterator[tuple[Font, str]]:
        """Each character with its font. A word's letters stay in one font where they can."""
        own = font = letter_font = self._font(self._family, emphasis)
        lacking = next((char for char in text if char.isalpha() and not own.has(char)), None)
        if lacking and lacking < "\u2000":
            letter_font = self._fallback(lacking, emphasis)
        for char in text:
            if not (_is_invisible(char) or (unicodedata.combining(char) and font.has(char))):
                font = letter_font if char.isalpha() else own
                if not font.has(char) and not char.isspace():
                    font = self._fallback(char, emphasis)
            yield font, char

    def _font(self, family: Family, emphasis: int) -> Font:
        weight = min(900, max(700, self._weight + 200)) if emphasis & _BOLD else self._weight
        return family.font(weight, self._italic != bool(emphasis & _ITALIC))

    def _fallback(self, char: str, emphasis: int) -> Font:
        if (char, emphasis) not in self._fallbacks:
            fonts = (self._font(family, emphasis) for family in chain([self._family], fallbacks()))
            font = next((font for font in fonts if font.has(char)), None)
            if font is None:
                raise missing_glyph(char)
            self._fallbacks[char, emphasis] = font
        return self._fallbacks[char, emphasis]


cutter_for = lru_cache(maxsize=256)(Cutter)


def _with_icons_tied(pieces: list[Piece]) -> list[Piece]:
    """An icon goes with its number, on either side of it; or else with a word of its clause."""
    said = ["".join(run.text for run in piece.runs if isinstance(run, Word)) for piece in pieces]
    free = {n for n, text in enumerate(said) if _NUMBER.fullmatch(text)}
    tied = list(pieces)
    for n, piece in enumerate(pieces):
        if all(isinstance(run, Word) for run in piece.runs) or any(map(str.isalnum, said[n])):
            continue
        follows = n > 0 and not said[n - 1].endswith(_STOPS)
        leads = n + 1 < len(pieces) and not said[n].endswith(_STOPS)
        if follows and n - 1 in free:
            second = n
        elif leads and n + 1 in free:
            second = n + 1
            free.remove(second)
        else:
            second = n if follows or n + 1 == len(pieces) else n + 1
        tied[second] = replace(pieces[second], tied=True)
    return tied


def _characters(text: str, emphasis: int) -> tuple[list[_Character], int]:
    """The characters of marked text, and the emphasis in force after them."""
    characters = []
    for char in _CHARACTER.findall(text):
        if char in _SWITCHES:
            bit, on = _SWITCHES[char]
            emphasis = emphasis | bit if on else emphasis & ~bit
        elif len(char) > 1:
            characters.append(_Character("\ufffc", char[1:-1], emphasis, 0))
        else:
            characters.append(_Character(char, "", emphasis, 0))
    return characters, emphasis


def _is_invisible(char: str) -> bool:
    """Joiners, direction marks and variation selectors: they steer shaping and need no glyph."""
    selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return selector or unicodedata.category(char) == "Cf"
