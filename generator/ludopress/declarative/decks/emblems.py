"""Takes a deck; tells which names stand for something that its cards can show."""

from ludopress.declarative.model import Deck
from ludopress.printing.layout.icons import is_icon


def own_icons(deck: Deck) -> set[str]:
    """Those that its layout defines, in lower case."""
    return {name.lower() for name in deck.layout.get("icons") or ()}


def is_emblem(deck: Deck, name: str) -> bool:
    """Whether it names one of the deck's files, one of its own icons or a bundled one."""
    return name in deck.files or is_icon(name) or name.lower() in own_icons(deck)
