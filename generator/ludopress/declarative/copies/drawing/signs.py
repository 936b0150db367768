"""Takes the names of prizes, blanks, words or things; returns an icon and a colour for each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, cycle

from ludopress.declarative.art.themes import Theme
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.parts.pieces import icon_called, kinds_of
from ludopress.declarative.parts.spec import Marked
from ludopress.declarative.race.effects import singular
from ludopress.printing.layout.icons import icon_outline
from ludopress.printing.layout.templates.cells import Sign

_PRIZES = {
    word: icon
    for icon, words in {
        "basket": "hamper",
        "shamrock": "clover",
        "coffee-mug": "mug coffee cup",
        "teapot": "tea",
        "cake-slice": "cake",
        "wine-bottle": "wine bottle champagne prosecco",
        "beer-stein": "beer drink pint",
        "chocolate-bar": "chocolate",
        "wrapped-sweet": "sweet candy lollipop",
        "ice-cream-cone": "cream",
        "cookie": "biscuit",
        "bear-face": "teddy bear toy",
        "banknote": "cash money £ $ €",
        "ticket": "voucher coupon pass",
        "t-shirt": "shirt",
        "dutch-bike": "bike bicycle",
        "soccer-ball": "ball football",
        "meal": "dinner lunch",
        "flower-pot": "plant",
        "gamepad": "game console",
        "star": "sticker",
        "ribbon-medal": "badge",
        "present": "gift mystery surprise",
        "trophy": "grand jackpot",
    }.items()
    for word in words.split()
}
_SPARE = (
    *("present", "trophy", "crown", "gem", "star", "medal", "balloons", "heart", "chest", "rocket"),
    *("party-popper", "ringing-bell", "kite", "laurels", "diamond-ring", "crystal-ball", "flag"),
    *("two-coins", "shield", "potion", "scroll", "dragon", "leaf", "bolt", "die", "clock", "gear"),
    *("drop", "eye", "lock", "snow", "tree", "sword", "boot", "book", "axe", "bow", "hex", "plus"),
    *("cupcake", "cookie", "teapot", "pencil", "honey-jar", "flowers", "ticket", "basket"),
    *("triangle", "square", "circle"),
)
"""Enough for every prize and every blank."""


def symbol_signs(
    names: Sequence[str], stated: Mapping[str, Marked], icons: Mapping[str, Marked], theme: Theme
) -> dict[str, Sign]:
    """A ticket is played by its icons, so one that is guessed is like no other."""
    marks = [_marked(name, stated.get(name), icons) for name in names]
    taken: set[object] = {icon_outline(mark.icon) for mark in marks}
    signs = {}
    for name, mark, colour in zip(names, marks, cycle(theme.inks)):
        guesses = chain(_guesses(name), _SPARE)
        icon = mark.icon or next(icon for icon in guesses if icon_outline(icon) not in taken)
        taken.add(icon_outline(icon))
        signs[name] = Sign(icon, mark.colour or colour)
    return signs


def thing_signs(
    things: Mapping[str, Marked], icons: Mapping[str, Marked], theme: Theme
) -> dict[str, Sign]:
    """Of terrains and finds. One that no icon suits has none."""
    marks = {name: _marked(name, mark, icons) for name, mark in things.items()}
    return {piece.name: Sign(piece.icon, piece.colour or "") for piece in kinds_of(marks, theme)}


def word_signs(words: Sequence[str], icons: Mapping[str, Marked], theme: Theme) -> dict[str, Sign]:
    """None, unless every word has an icon: a few among words would look like a mistake."""
    pictured = all(icon_name(word) in icons or icon_called(word) for word in words)
    return thing_signs(dict.fromkeys(words, Marked()), icons, theme) if pictured else {}


def _marked(name: str, own: Marked | None, icons: Mapping[str, Marked]) -> Marked:
    own, usual = own or Marked(), icons.get(icon_name(name), Marked())
    return Marked(icon=own.icon or usual.icon, colour=own.colour or usual.colour)


def _guesses(name: str) -> Iterator[str]:
    """In English a name's last word mostly says what it is, but not after "of" or "for"."""
    head, *_ = re.split(r" (?:for|with|at|from|to) ", name.lower())
    words = re.findall(r"[a-z]{3,}|[£$€]", head)[::-1]
    known = (_PRIZES.get(singular(word), "") for word in words)
    return filter(None, chain(known, map(icon_called, [name, *words[:1]])))
