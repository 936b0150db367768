"""Takes a deck whose pictures are kept; notes which are cut-out figures, and which are tall."""

from collections.abc import Callable, Collection

from ludopress.declarative.model import Deck
from ludopress.printing.layout.pictures import Art
from ludopress.printing.layout.pictures.held_bleed import held_bleed
from ludopress.printing.layout.templates.compiled import CompiledLayout

_TALL = 1.15


def _is_whole(art: Art, deck: Deck) -> bool:
    art, (short, long) = art.upright(), sorted(deck.size)
    return abs(art.width * long / art.height / short - 1) < 0.01 or bool(
        held_bleed(art, (short, long))
    )


def with_grounds(deck: Deck, layout: CompiledLayout, picture: Callable[[str], Art]) -> Deck:
    read = layout.inputs("front") | layout.inputs("back")
    names = []
    if read & {"card.ground", "card.tall"}:
        names += deck.art("image") + deck.art("icon")
    backs: list[str] = []
    if "card.back_ground" in read:
        backs = deck.art("back") + [deck.back] * (deck.back in deck.files)
    return with_grounds_of(deck, names, picture, backs)


def with_grounds_of(
    deck: Deck, names: Collection[str], picture: Callable[[str], Art], backs: Collection[str] = ()
) -> Deck:
    if not (names or backs):
        return deck
    from ludopress.printing.layout.pictures.figures import ground_for

    grounds, tall = dict(deck.grounds), list(deck.tall)
    alone = {*backs} - {*names}
    for name in dict.fromkeys([*names, *backs]):
        art = picture(name)
        if ground := ground_for(art):
            # A back that has the card's own shape is drawn to fill it, on white paper.
            whole = ground == "light" and name in alone and _is_whole(art, deck)
            grounds[name] = "white" if whole else ground
        if art.height > _TALL * art.width:
            tall.append(name)
    return deck.model_copy(update={"grounds": grounds, "tall": tuple(tall)})
