"""What a set of parts is called in a list of contents."""

import re

_NO_NAMES = {"main", "deck", "main deck", "cards", "card list", "default", "all", "sheet1"}
_KINDS = ("card", "tile", "board", "token", "die", "spinner", "standee", "box")
_NOUNS = {
    noun: f"{noun}s"
    for noun in (*_KINDS, "aid", "marker", "track", "dial", "mat", "pad", "screen", "sheet", "coin")
} | {"die": "dice", "box": "boxes"}


def says_nothing(name: str) -> bool:
    """Whether it is a name that any deck might have, and so is not worth printing."""
    return name.casefold().replace("-", " ") in _NO_NAMES


def called(name: str, kind: str, copies: int) -> str:
    """What follows the number of a set's parts: "cards", "luck cards", "heroes", "player aids"."""
    words = name.replace("-", " ").replace("_", " ").split()
    if kind in ("card", "box") and says_nothing(" ".join(words).removesuffix(" box")):
        words = []
    if kind == "card" and words and words[-1].casefold() == "deck":
        words.pop()
    last = words[-1].casefold() if words else ""
    noun = next((one for one, many in _NOUNS.items() if last in (one, many)), "")
    if noun and (noun == kind or noun not in _KINDS or kind not in ("card", "box")):
        words[-1] = words[-1][0] + (noun if copies == 1 else _NOUNS[noun])[1:]
    elif kind in ("mat", "pad"):
        words.append(("mat" if kind == "mat" else "sheet") + "s" * (copies != 1))
    elif re.search("[^su'’]s$", last) and kind != "box":
        words[:0] = ["set", "of"] * (copies == 1)
    elif kind in _KINDS and not (kind == "box" and "of" in words):
        words.append(kind if copies == 1 else _NOUNS[kind])
    return " ".join(words)
