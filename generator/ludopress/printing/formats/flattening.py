"""Takes pages; returns each as its art, and the type that can be printed over that.

A press that takes no transparency needs the art as pixels. Type stays sharp only as outlines, so
it is lifted off the art, unless something covers, clips or fades it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from PIL import Image, ImageChops

from ludopress.printing.formats.inked import inked_box
from ludopress.printing.formats.pixels import Pixels, rendered
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.pictures.resampling import at_dpi
from ludopress.printing.layout.scene import Group, Item, Page, Scene, Shared, Text, walk

Lettering = Sequence[tuple[Text, Matrix]]

_BATCH, _ROUGH_DPI = 12, 40
_UNSEEN = 24
"""A difference of this many levels in 255, at a pixel or two, does not show."""


class Flat(NamedTuple):
    art: Page
    lettering: Lettering


def flattened(pages: Iterable[Page], pixels: Pixels) -> Iterator[Flat]:
    waiting = iter(pages)
    while batch := list(islice(waiting, _BATCH)):
        lettering = [_lettering(page.scene) for page in batch]
        trials = (p for pair in zip(batch, lettering, strict=True) for p in _trial(*pair))
        # Whether a picture hides type shows as well in a rough copy, which is far quicker to draw.
        proofs = rendered(at_dpi(trials.__iter__, _ROUGH_DPI), (pixels[0] // 2, pixels[1] // 2))
        lifted = [
            _free(page, texts, next(proofs), next(proofs))
            for page, texts in zip(batch, lettering, strict=True)
        ]
        bare = (
            page._replace(scene=_without(page.scene, free, count()))
            for page, free in zip(batch, lifted, strict=True)
        )
        for art, texts, free in zip(bare, lettering, lifted, strict=True):
            yield Flat(art, [texts[n] for n in sorted(free)])


def _lettering(scene: Scene) -> Lettering:
    """Halos are left out, as they stay with the art."""
    return [(i._replace(stroke=None), matrix) for i, matrix in walk(scene) if isinstance(i, Text)]


def _trial(page: Page, texts: Lettering) -> tuple[Page, Page]:
    """The page as it is, and with all its type on top."""
    art = _without(page.scene, set(range(len(texts))), count())
    return page, page._replace(scene=[*art, *(Group([text], matrix) for text, matrix in texts)])


def _free(page: Page, texts: Lettering, true: Image.Image, lifted: Image.Image) -> set[int]:
    """The numbers of the texts that look the same on top."""
    changed = ImageChops.difference(true, lifted).point(lambda level: level > _UNSEEN)
    if changed.getbbox() is None:
        return set(range(len(texts)))
    scale = true.width / page.width

    def unchanged(text: Text, matrix: Matrix) -> bool:
        box = inked_box(text, matrix)
        if box is None:
            return True
        left, top = (max(0, math.floor(side * scale)) for side in (box.x, box.y))
        right = min(true.width, math.ceil(box.right * scale))
        bottom = min(true.height, math.ceil(box.bottom * scale))
        on_page = left < right and top < bottom
        return on_page and changed.crop((left, top, right, bottom)).getbbox() is None

    return {number for number, placed in enumerate(texts) if unchanged(*placed)}


def _without(scene: Scene, lifted: set[int], numbers: Iterator[int]) -> Scene:
    """Texts are numbered as ``walk`` meets them. A scene that loses none is returned itself."""
    items: list[Item] = []
    for item in scene:
        if isinstance(item, Group | Shared):
            inner = _without(item.items, lifted, numbers)
            if inner is not item.items:
                item = item._replace(items=inner) if isinstance(item, Group) else Group(inner)
            items.append(item)
        elif not isinstance(item, Text) or next(numbers) not in lifted:
            items.append(item)
        elif item.stroke:
            items.append(item.halo())
    same = len(items) == len(scene) and all(a is b for a, b in zip(items, scene, strict=True))
    return scene if same else items
