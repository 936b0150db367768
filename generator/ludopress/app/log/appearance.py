"""Takes parts; returns for each a key that is equal where there is no need to print it again."""

from collections.abc import Hashable, Iterable

from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.scene import Shape, walk


class Appearances:
    def __init__(self, kit: Iterable[Component]) -> None:
        cards = {part.size: part for part in kit if part.kind == "card"}
        pictures = (next(walk(picture_of(card).scene))[0] for card in cards.values())
        edges = {edge.outline for edge in pictures if isinstance(edge, Shape)}
        self._whole, self._without_cards = Fingerprints(), Fingerprints(ignored=edges)

    def of(self, part: Component) -> Hashable:
        if "card.digest" in part.fields:
            # A back that the game gave it, and not its layout, is no part of its revision.
            given = () if part.fields["card.back"] else part.back or ()
            return part.fields["card.digest"], self._whole.of(given)
        # Rules and boxes are decorated with cards, and a new wording on one is no reason to
        # print them again.
        prints = self._without_cards if part.kind in ("rulebook", "box") else self._whole
        scenes = [part.front, part.back or (), *(face.scene for face in part.faces)]
        return part.width, part.height, part.outline, part.folds, *map(prints.of, scenes)
