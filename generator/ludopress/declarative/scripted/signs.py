"""Finds the icons by which a game's counters, columns and words are shown."""

from collections.abc import Mapping, Sequence
from typing import Any

from ludopress.declarative.decks.suits import SUIT_COLOURS, icon_name, signs_of
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.spec import Marked
from ludopress.printing.layout.icons import is_icon
from ludopress.rules import values as v
from ludopress.rules.english import singular, spellings
from ludopress.rules.program import Program

# Names that have no icon of their own, or whose icon has another name too.
_USUAL = {
    "life": "heart", "health": "heart", "gold": "coin", "money": "coin", "mana": "drop",
    "water": "drop", "energy": "bolt", "attack": "sword", "defence": "shield", "defense": "shield",
    "armour": "breastplate", "armor": "breastplate", "wall": "stone-wall", "cup": "coffee-cup",
    "pearl": "oyster-pearl", "shell": "spiral-shell", "weed": "algae", "shark": "shark-fin",
    "chip": "token", "wound": "bleeding-wound", "victory-point": "laurel-crown",
}  # fmt: skip
_SECOND_BEST = {"heart": "health-normal", "coin": "two-coins"}


def same_name(one: str, other: str) -> bool:
    return singular(icon_name(one)) == singular(icon_name(other))


def usual_icon(name: str) -> str:
    """The bundled icon for a thing of this name, if there is one."""
    word = singular(icon_name(name))
    return next(filter(is_icon, (_USUAL.get(word, ""), word, icon_name(name))), "")


def stated_sign(name: str, icons: Mapping[str, Any]) -> Marked | None:
    """Among the icons of a layout or of the game, in the singular or the plural."""
    known = {icon_name(key): icon for key, icon in icons.items()}
    for form in (icon_name(name), *sorted(spellings(icon_name(name)))):
        if form in known:
            return Marked.model_validate({k: x for k, x in dict(known[form]).items() if x})
    return None


def signs_in(
    program: Program, decks: Sequence[Deck], stated: Mapping[str, Marked], stats: Sequence[str]
) -> dict[str, Marked]:
    """``stats`` are headings. No two names are given one icon, unless the designer does that."""
    icons: dict[str, Any] = {}
    for deck in reversed(decks):
        icons |= deck.layout.get("icons") or {}
    icons |= stated
    stores = program.material.stores.values()
    names = [*(store.name for store in stores), *stats]
    found = {name: sign for name in names if (sign := stated_sign(name, icons))}
    # A theme's `coin` only colours the bundled icon, which another name may have been given.
    found = {n: s for n, s in found.items() if icon_name(n) in icons or s.icon != usual_icon(n)}
    numbers = [store.name for store in stores if store.start.sort == v.NUMBER]
    for name in (*numbers, *stats):
        taken = {sign.icon for sign in found.values()}
        if name not in found and (icon := usual_icon(name)):
            for choice in filter(None, (icon, _SECOND_BEST.get(icon))):
                if (sign := stated_sign(choice, icons) or Marked(icon=choice)).icon not in taken:
                    found.setdefault(name, sign)
    for deck in decks:
        if "card.sign" in repr(deck.layout):
            for suit, icon in signs_of(deck).items():
                usual = Marked(icon=icon, colour=SUIT_COLOURS.get(suit.casefold()))
                own = stated_sign(icon, icons) if icon in map(icon_name, icons) else None
                found.setdefault(suit, own or usual)
    return found
