"""Takes parts; returns a hash of what each shows. It is only ever compared within one command."""

import hashlib
from collections.abc import Iterable

from ludopress.components.component import Component
from ludopress.components.gallery import picture_of
from ludopress.layout.outlines import Outline
from ludopress.layout.scene import Group, Picture, Scene, Shape, Shared, Text, walk


class Fingerprints:
    def __init__(self, kit: Iterable[Component]) -> None:
        cards = {part.size: part for part in kit if part.kind == "card"}
        pictures = (next(walk(picture_of(card).scene))[0] for card in cards.values())
        self._card_edges = {edge.outline for edge in pictures if isinstance(edge, Shape)}
        self._shared: dict[tuple[Shared, bool], bytes] = {}

    def of(self, part: Component) -> str:
        if "card.digest" in part.fields:
            # A back that the game gave it, and not its layout, is no part of its revision.
            given = () if part.fields["card.back"] else part.back or ()
            return part.fields["card.digest"] + self._scene(given, blind=False).hex()
        # Rules and boxes are decorated with cards, and a new wording on one is no reason to
        # print them again.
        blind = part.kind in ("rulebook", "box")
        scenes = [part.front, part.back or (), *(face.scene for face in part.faces)]
        drawn = [self._scene(scene, blind) for scene in scenes]
        return _hash((part.width, part.height, part.outline, part.folds, drawn)).hex()

    def _scene(self, scene: Scene, blind: bool) -> bytes:
        told: list[object] = []
        for item in scene:
            if isinstance(item, Shared):
                if (item, blind) not in self._shared:
                    self._shared[item, blind] = self._scene(item.items, blind)
                told.append(self._shared[item, blind])
            elif isinstance(item, Group):
                hidden = blind and self._is_card(item.clip)
                told.append((item[1:], b"" if hidden else self._scene(item.items, blind)))
            elif isinstance(item, Text):
                words = [(word.font.name, word.text, word.width) for word in item.words]
                told.append((item._replace(words=()), words))
            elif isinstance(item, Picture):
                told.append((hashlib.sha256(item.raster.data).digest(), item.box))
            else:
                told.append(item)
        return _hash(told)

    def _is_card(self, clip: Outline | None) -> bool:
        return clip is not None and clip in self._card_edges


def _hash(data: object) -> bytes:
    return hashlib.sha256(repr(data).encode("utf-8", "surrogatepass")).digest()
