"""Takes a phrase; returns its words, numbers and stops. Case, hyphens and accents' forms go."""

import re
import unicodedata
from typing import NamedTuple

Spelling = tuple[str, ...]

_WORD = r"[^\s.,;:!?()\[\]{}<>\"“”'’‘`´/+*=&|_\-–—−]"
_TOKEN = re.compile(
    rf"""[0-9]+(?:\ ?/\ ?-?[0-9]+)+ | (?<!\w)[-+−–][0-9]+(?!\w)
    | (?<=\w)['’´`][sS](?!\w) | (?<=[sS])['’](?!\w) | {_WORD}+(?:['’](?![sS](?!\w)){_WORD}+)*
    | [\r\n]+ | [^\s_\-]""",
    re.VERBOSE,
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SAME = str.maketrans({"’": "'", "´": "'", "`": "'", "−": "-", "–": "-", " ": None, "!": "."})


class Token(NamedTuple):
    word: str
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    """A line break ends a sentence, unless it comes after a stop or a comma."""
    found: list[Token] = []
    for match in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", match[0].translate(_SAME)).casefold()
        if word[:1] in ("\r", "\n"):
            if not found or found[-1].word in (".", ",", ";", "or"):
                continue
            word = "."
        found.append(Token("'s" if word == "'" else word, *match.span()))
    return found


def spelling(name: str) -> Spelling:
    return tuple(token.word for token in tokens(name))


def numeral(word: str) -> int | None:
    if word in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(word)
    return int(word) if re.fullmatch("[-+]?[0-9]{1,18}", word) else None
