"""Cuts marked text into pieces, between which a line may break, and shapes each piece once."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple, cast

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.scene import record
from ludopress.printing.layout.text import codes
from ludopress.printing.layout.text.direction import (
    RIGHT_TO_LEFT,
    embedding_levels,
    reads_from_right,
)
from ludopress.printing.layout.text.emphasis import (
    BOLD,
    ITALIC,
    LOWERED,
    OF_THE_FONT,
    RAISED,
    Character,
    characters_of,
)
from ludopress.printing.layout.text.families import (
    SYMBOL_FAMILY,
    fallbacks,
    find_family,
    missing_glyph,
)
from ludopress.printing.layout.text.fonts import Family, Font
from ludopress.printing.layout.text.runs import SMALL, Decorated, InlineIcon, Run, widened
from ludopress.printing.layout.text.shaping import Word, shape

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
_HANGUL = "[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]"
_KOREAN_WORD = 14
"""Letters. Korean that runs on for longer without a space may break anywhere."""
_KOREAN_SPACE = 0.3
"""Ems. A Latin font's own may be too narrow to part its words."""
_MAY_BE_EMOJI = "[\u203c-\u2b55\u3030\u303d\u3297\u3299\ufe0f\U0001f000-\U0001faff]"
_INDENT = 0.9
"""Of each further level of a list, and the least room for its sign. In ems."""
_MAX_CACHED = 10_000
_MAX_SYLLABLES, _MAX_HYPHENATED = 24, 100
MAX_WORD = 2000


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
    characters: list[Character] | int
    """For the rare piece that must be split. A plain word needs only its emphasis."""
    tied: bool = False
    """It stays on one line with the piece before it, if a line can hold both."""
    soft: Callable[[], list[tuple[Piece, Piece]]] | None = None
    """For each soft hyphen in it, what would end a line there, and what would start the next."""
    hangs: bool = False
    """It is the sign of a list's item, whose further lines start below what follows it."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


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
        self._tokens: dict[int, dict[str, tuple[list[Piece], int]]] = defaultdict(dict)
        self._words = _PlainWords(partial(self._plain_word, spaces=" "))
        self._last_words = _PlainWords(partial(self._plain_word, spaces=""))
        self._fallbacks: dict[tuple[str, int], Font] = {}
        self._shaped: dict[tuple[Font, str, int], Word] = {}
        self._letters = lru_cache(maxsize=64)(self._measure_letters)
        self._regular = family.font(weight, italic)
        self.cap_height = self._regular.cap_height

    def paragraphs(self, text: str, direction: str = "auto") -> list[Paragraph]:
        paragraphs = []
        emphasis = 0
        is_ascii = text.isascii()
        mirrored = direction == "rtl" or (
            not is_ascii and direction == "auto" and reads_from_right(_said(text))
        )
        level: int | None
        for line in text.split("\n"):
            sign = ""
            if line[:1] == codes.ITEM:
                sign, _, line = line.partition(" ")
            # A line with no letter that runs from the right keeps its order, but not its place.
            level = 1 if mirrored else None
            if not is_ascii and re.search(RIGHT_TO_LEFT, line):
                level = int(mirrored or (direction == "auto" and reads_from_right(_said(line))))
                characters, emphasis = characters_of(line, emphasis)
                levels = embedding_levels("".join(char.text for char in characters), level)
                pairs = zip(characters, levels, strict=True)
                pieces = self._cut([char._replace(level=n) for char, n in pairs])
            elif not emphasis and (words := self._plain_words(line)):
                pieces = words
            else:
                pieces = []
                for token in _TOKEN.findall(line):
                    known = self._tokens[emphasis].get(token)
                    found, emphasis = known or self._learn(token, emphasis)
                    pieces += found
            if codes.ICON_START in line:
                pieces = _with_icons_tied(pieces)
            if sign and pieces:
                pieces = [self._sign(sign, level or 0), *pieces]
            paragraphs.append(record(Paragraph, (pieces, level)))
        return paragraphs

    def _sign(self, sign: str, level: int) -> Piece:
        """A list's bullet or number, with the room before and after it."""
        bare = sign.lstrip(codes.ITEM)
        words = re.findall(r"\d+|.", bare)
        runs = [
            run
            for word in words
            for run in self._runs([Character(c, "", 0, 2 if c.isdigit() else level) for c in word])
        ]
        space, width = self._shape(self._regular, " ", level), sum(run.width for run in runs)
        if depth := _INDENT * (len(sign) - len(bare) - 1):
            runs.insert(0, widened(space, depth - space.width))
        after = max(space.width, _INDENT + 0.25 * (len(words) > 1) - width)
        gap = widened(space, after - space.width)
        width += depth
        return Piece(width, width + after, tuple(runs), (gap,), None, (), [], hangs=True)

    def split(self, piece: Piece, room: float) -> list[Piece]:
        """The piece; or, if no line could hold it, parts of it cut between whole letters."""
        if piece.hangs or narrowest(piece, room) <= room:
            return [piece]
        if isinstance(characters := piece.characters, int):
            characters, _ = characters_of("".join(word.text for word in piece.spaced), characters)
        starts, used = [0], 0.0
        for start, letter in self._letters(tuple(characters)):
            # Letters measured one by one lack their kerning, so leave them a little room for it.
            if used and used + letter > room * 0.97:
                starts.append(start)
                used = 0.0
            used += letter
        return [self._piece(characters[a:b]) for a, b in pairwise([*starts, len(characters)])]

    def _measure_letters(self, characters: tuple[Character, ...]) -> list[tuple[int, float]]:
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
        if emphasis > OF_THE_FONT:
            return None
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
            characters, after = characters_of(token, emphasis)
            known[token] = self._cut(characters), after
        return known[token]

    def _cut(self, characters: list[Character]) -> list[Piece]:
        # An icon counts as a letter, so a row of them stays whole, and with its punctuation.
        text = "".join("x" if char.icon else char.text for char in characters)
        if _UNBROKEN.fullmatch(text):
            return [self._piece(characters)]
        from uniseg.linebreak import line_break_boundaries

        ends = list(line_break_boundaries(text))
        if re.search(_HANGUL, text):
            ends = _between_korean_words(text, ends)
        breaks = pairwise([0, *ends])
        return [self._piece(characters[start:end]) for start, end in breaks if end > start]

    def _piece(self, characters: list[Character]) -> Piece:
        end = len(characters)
        while end and characters[end - 1].text == " ":
            end -= 1
        runs, spaces = tuple(self._runs(characters[:end])), tuple(self._runs(characters[end:]))
        if end and "\uac00" <= characters[end - 1].text <= "\ud7a3":
            spaces = tuple(widened(run, max(0.0, _KOREAN_SPACE - run.width)) for run in spaces)
        width = sum(run.width for run in runs)
        advance = width + sum(run.width for run in spaces)
        fonts = {run.font for run in runs + spaces}
        font = fonts.pop() if len(fonts) == 1 else None
        spaced = tuple(run for run in runs + spaces if font and isinstance(run, Word))
        piece = Piece(width, advance, runs, spaces, font, spaced, characters)
        if end <= _MAX_HYPHENATED and any(char.soft for char in characters[1:end]):
            piece.soft = cache(partial(self._halves, characters, end))
        return piece

    def _halves(self, characters: list[Character], end: int) -> list[tuple[Piece, Piece]]:
        halves = []
        for n in [n for n in range(1, end) if characters[n].soft][:_MAX_SYLLABLES]:
            hyphen = characters[n - 1]._replace(text="-", icon="", soft=False)
            halves.append((self._piece([*characters[:n], hyphen]), self._piece(characters[n:])))
        return halves

    def _runs(self, characters: Sequence[Character]) -> Iterator[Run]:
        for (icon, emphasis, level), same in groupby(characters, lambda char: char[1:4]):
            if icon:
                yield from (InlineIcon(icon, level, emphasis) for _ in same)
                continue
            text = "".join(char.text for char in same)
            scale = SMALL if emphasis & (RAISED | LOWERED) else 1.0
            for word, is_emoji in self._words_in(text, emphasis & OF_THE_FONT, level):
                plain = emphasis <= OF_THE_FONT and not is_emoji
                yield word if plain else Decorated(word, emphasis, word.width * scale, is_emoji)

    def _words_in(self, text: str, emphasis: int, level: int) -> Iterator[tuple[Word, bool]]:
        """Each stretch in one font, with whether it is an emoji."""
        stretches: Iterable[tuple[str, bool]] = [(text, False)]
        if not text.isascii() and re.search(_MAY_BE_EMOJI, text):
            from ludopress.printing.layout.text import emoji

            stretches = emoji.parted(text, self._regular, find_family(SYMBOL_FAMILY).font())
        for stretch, is_emoji in stretches:
            if is_emoji:
                yield emoji.emoji_word(stretch, level), True
                continue
            for font, pairs in groupby(self._fonts(stretch, emphasis), lambda pair: pair[0]):
                yield self._shape(font, "".join(char for _, char in pairs), level), False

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
        weight = min(900, max(700, self._weight + 200)) if emphasis & BOLD else self._weight
        return family.font(weight, self._italic != bool(emphasis & ITALIC))

    def _fallback(self, char: str, emphasis: int) -> Font:
        if (char, emphasis) not in self._fallbacks:
            fonts = (self._font(family, emphasis) for family in chain([self._family], fallbacks()))
            font = next((font for font in fonts if font.has(char)), None)
            if font is None:
                raise missing_glyph(char)
            self._fallbacks[char, emphasis] = font
        return self._fallbacks[char, emphasis]


cutter_for = lru_cache(maxsize=256)(Cutter)


def narrowest(piece: Piece, room: float) -> float:
    """The widest that any line must be for it, if it is hyphenated to suit the room."""
    widest = 0.0
    while piece.width > room and piece.soft:
        halves = piece.soft()
        head, piece = next((pair for pair in halves[::-1] if pair[0].width <= room), halves[0])
        widest = max(widest, head.width)
    return max(widest, piece.width)


def _between_korean_words(text: str, ends: list[int]) -> list[int]:
    """Unicode lets Korean break between any two syllables. It is written with spaces, though."""
    inside = {
        n
        for word in re.finditer(r"[^ ,/·–—-]+", text)
        if len(word[0]) <= _KOREAN_WORD and re.search(_HANGUL, word[0])
        for n in range(word.start() + 1, word.end())
    }
    return [end for end in ends if end not in inside]


def _with_icons_tied(pieces: list[Piece]) -> list[Piece]:
    """An icon goes with its number, on either side of it; or else with a word of its clause."""
    said = [
        "".join(run.text for run in piece.runs if type(run) is not InlineIcon) for piece in pieces
    ]
    free = {n for n, text in enumerate(said) if _NUMBER.fullmatch(text)}
    tied = list(pieces)
    for n, piece in enumerate(pieces):
        if InlineIcon not in map(type, piece.runs) or any(map(str.isalnum, said[n])):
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


def _said(text: str) -> str:
    """Marked text without the names of its icons and colours."""
    starts, ends = codes.ICON_START + codes.COLOUR_START, codes.ICON_END + codes.COLOUR_END
    return re.sub(f"[{starts}][^{ends}]*", "", text)


def _is_invisible(char: str) -> bool:
    """Joiners, direction marks and variation selectors: they steer shaping and need no glyph."""
    selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return selector or unicodedata.category(char) == "Cf"
