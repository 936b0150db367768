"""Takes pages; returns each as its art, and the type that can be printed over that.

A press that takes no transparency needs the art as pixels. Type stays sharp only as outlines, so
it is lifted off the art, unless something covers, clips or fades it.
"""

import math
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from PIL import Image, ImageChops

from ludopress.printing.formats.inked import inked_box
from ludopress.printing.formats.pixels import Pixels, rendered
from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.pictures.resampling import at_dpi
from ludopress.printing.layout.scene import Group, Item, Page, Picture, Scene, Shared, Text, walk

Lettering = Sequence[tuple[Text, Matrix]]
_Change = Callable[[Item, Matrix, Sequence[Box]], Item | None]
"""It is given an item, its transform, and the bounds of all that clips it."""

_BATCH, _ROUGH_DPI = 12, 40
_NEAR = 0.5
"""Millimetres: more than a pixel of the trial."""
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
            page._replace(scene=_without(page.scene, free))
            for page, free in zip(batch, lifted, strict=True)
        )
        for art, texts, free in zip(bare, lettering, lifted, strict=True):
            yield Flat(art, [texts[n] for n in sorted(free)])


def _lettering(scene: Scene) -> Lettering:
    """Halos are left out, as they stay with the art."""
    return [(i._replace(stroke=None), matrix) for i, matrix in walk(scene) if isinstance(i, Text)]


def _trial(page: Page, texts: Lettering) -> tuple[Page, Page]:
    """The page as it is, and with all its type on top. Neither has the pictures that touch none."""
    boxes = [box.grown(_NEAR) for placed in texts if (box := inked_box(*placed))]

    def if_near(item: Item, matrix: Matrix, clips: Sequence[Box]) -> Item | None:
        if not isinstance(item, Picture):
            return item
        limits = [*clips, rect(*item.box).transformed(matrix).bounds()]
        return item if any(all(map(box.overlaps, limits)) for box in boxes) else None

    scene = _changed(page.scene, if_near)
    on_top = [*_without(scene, range(len(texts))), *(Group([text], at) for text, at in texts)]
    return page._replace(scene=scene), page._replace(scene=on_top)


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


def _without(scene: Scene, lifted: Container[int]) -> Scene:
    """Texts are numbered as ``walk`` meets them."""
    numbers = count()

    def left(item: Item, *_: object) -> Item | None:
        if not isinstance(item, Text) or next(numbers) not in lifted:
            return item
        return item.halo() if item.stroke else None

    return _changed(scene, left)


def _changed(
    scene: Scene, change: _Change, outer: Matrix = IDENTITY, clips: Sequence[Box] = ()
) -> Scene:
    """Each item that paints is kept, replaced or left out. A scene that keeps all is returned."""
    items: list[Item] = []
    for item in scene:
        if isinstance(item, Group):
            matrix = item.transform.then(outer)
            own = [item.clip.transformed(matrix).bounds()] if item.clip else []
            inner = _changed(item.items, change, matrix, [*clips, *own])
            items.append(item if inner is item.items else item._replace(items=inner))
        elif isinstance(item, Shared):
            inner = _changed(item.items, change, outer, clips)
            items.append(item if inner is item.items else Group(inner))
        elif (left := change(item, outer, clips)) is not None:
            items.append(left)
    same = len(items) == len(scene) and all(a is b for a, b in zip(items, scene, strict=True))
    return scene if same else items
