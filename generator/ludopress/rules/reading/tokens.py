"""Takes a phrase; returns its words, numbers and stops. Case, hyphens and quotation marks go."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

Spelling = tuple[str, ...]

_WORD = r"[^\s.,;:!?()\[\]{}<>\"“”'’‘`´/+*=&|_\-–—−]"
_TOKEN = re.compile(
    rf"""[0-9]+(?:\ ?/\ ?-?[0-9]+)+ | (?<!\w)[-+−–][0-9]+(?!\w)
    | (?<=\w)['’´`][sS](?!\w) | (?<=[sS])['’](?!\w) | {_WORD}+(?:['’](?![sS](?!\w)){_WORD}+)*
    | [\r\n]+ | [<>=!]= | \*\* | (?<=\s)-(?=\s) | [^\s_\-]""",
    re.VERBOSE,
)
_NUMBER_WORDS = dict(
    zip(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty""".split(),  # noqa: SIM905
        (*range(21), 30, 40, 50),
        strict=True,
    )
)
_SAME = str.maketrans({"’": "'", "´": "'", "`": "'", "−": "-", "–": "-", " ": None})
_SIGNS = {"'": "'s", "!": ".", "&": "and", "≥": ">=", "≤": "<=", "≠": "!=", "==": "=", "×": "*"}
_DECORATION = frozenset(('"', "“", "”", "„", "«", "»", "‘", "**", "\u200b", "\ufeff"))


class Token(NamedTuple):
    word: str
    start: int
    end: int


def tokens(text: str) -> list[Token]:
    """A line break ends a sentence, unless it comes after a stop or a comma."""
    found: list[Token] = []
    quoting = False
    for match in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", match[0].translate(_SAME)).casefold()
        if word == "'" and (quoting or not text[match.start() - 1 : match.start()].strip()):
            quoting = not quoting
            continue
        if word in _DECORATION or not word.strip(" "):
            quoting |= word == "‘"
            continue
        if word[:1] in ("\r", "\n"):
            if not found or found[-1].word in (".", ",", ";", "or"):
                continue
            word = "."
        found.append(Token(_SIGNS.get(word, word), *match.span()))
    return found


@lru_cache(maxsize=4096)
def spelling(name: str) -> Spelling:
    return tuple(token.word for token in tokens(name))


def numeral(word: str) -> int | None:
    if word in _NUMBER_WORDS:
        return _NUMBER_WORDS[word]
    return int(word) if re.fullmatch("[-+]?[0-9]{1,18}", word) else None
