"""Takes a scene; returns a digest that is the same whenever it is drawn the same.

It may differ between versions of Python and of ludopress, so it is never stored.
"""

import hashlib
import marshal
from collections.abc import Container, Hashable
from weakref import WeakKeyDictionary

from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Group, Item, Picture, Scene, Shape, Shared, Text
from ludopress.printing.layout.text.fonts import Font
from ludopress.printing.layout.text.shaping import Word

_fonts: WeakKeyDictionary[Font, bytes] = WeakKeyDictionary()


class Fingerprints:
    """It remembers the art that scenes share. What is clipped to one of ``ignored`` is left out."""

    def __init__(self, *, ignored: Container[Outline | None] = ()) -> None:
        self._ignored = ignored
        self._known: dict[Hashable, bytes] = {}

    def of(self, scene: Scene) -> bytes:
        return _digest(b"".join(map(self._digests, scene)))

    def _digests(self, item: Item) -> bytes:
        """Whether art is Shared may depend on what was drawn before, so it makes no difference."""
        if not isinstance(item, Shared):
            return _digest(self._item(item))
        if item not in self._known:
            self._known[item] = b"".join(map(self._digests, item.items))
        return self._known[item]

    def _item(self, item: Shape | Group | Picture | Text) -> bytes:
        if isinstance(item, Shape):
            return _outline(item.outline) + repr(item[1:]).encode()
        if isinstance(item, Group):
            placing = _packed((*item.transform, item.opacity))
            return (
                self.of(() if item.clip in self._ignored else item.items)
                + placing
                + _outline(item.clip)
            )
        if isinstance(item, Picture):
            return bytes.fromhex(item.raster.blob.digest) + _packed(tuple(item.box))
        return _packed(item[:4] + item[5:]) + b"".join(map(self._word, item.words))

    def _word(self, word: Word) -> bytes:
        if word not in self._known:
            self._known[word] = _font(word.font) + _packed(tuple(map(tuple, word.glyphs)))
        return self._known[word]


def _font(font: Font) -> bytes:
    """Its name alone would not tell it from a new version of its file."""
    if font not in _fonts:
        _fonts[font] = font.name.encode() + hashlib.sha256(font.shaper.face.blob.data).digest()
    return _fonts[font]


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=12).digest()


def _outline(outline: Outline | None) -> bytes:
    return _packed((outline.verbs, outline.numbers) if outline else ())


def _packed(plain: tuple[object, ...]) -> bytes:
    """Much quicker than ``repr``. Version 2 takes no note of which values are one object."""
    try:
        return marshal.dumps(plain, 2)  # type: ignore[arg-type]
    except ValueError:  # a game's code may use any kind of number
        return repr(plain).encode()
