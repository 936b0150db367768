"""Takes a deck whose pictures are kept; returns it with what its layout asks about them."""

from collections.abc import Callable

from ludopress.declarative.model import Deck
from ludopress.printing.layout.pictures import Art
from ludopress.printing.layout.templates.compiled import CompiledLayout

_TALL = 1.15


def with_grounds(deck: Deck, layout: CompiledLayout, picture: Callable[[str], Art]) -> Deck:
    read = layout.inputs("front") | layout.inputs("back")
    names = []
    if read & {"card.ground", "card.tall"}:
        names += deck.art("image") + deck.art("icon")
    if "card.back_ground" in read:
        names += deck.art("back") + [deck.back] * (deck.back in deck.files)
    if not names:
        return deck
    from ludopress.printing.layout.pictures.figures import ground_for

    grounds, tall = {}, []
    for name in dict.fromkeys(names):
        art = picture(name)
        if ground := ground_for(art):
            grounds[name] = ground
        if art.height > _TALL * art.width:
            tall.append(name)
    return deck.model_copy(update={"grounds": grounds, "tall": tuple(tall)})
