"""Takes a scene; returns a name that is the same whenever it looks the same.

A picture's address is its name, so the browser asks only for those that have changed.
"""

import hashlib
import marshal
import secrets
from collections.abc import Hashable
from weakref import WeakKeyDictionary

from ludopress.layout.outlines import Outline
from ludopress.layout.scene import Group, Item, Picture, Scene, Shape, Shared, Text
from ludopress.layout.text.fonts import Font
from ludopress.layout.text.shaping import Word

_fonts: WeakKeyDictionary[Font, bytes] = WeakKeyDictionary()
"""A font's name does not tell it from a new version of its file."""


class Fingerprints:
    """For one drawing of a game. It remembers the art that parts share."""

    def __init__(self) -> None:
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
            return self.of(item.items) + placing + _outline(item.clip)
        if isinstance(item, Picture):
            if item.raster not in self._known:
                self._known[item.raster] = hashlib.sha256(item.raster.data).digest()
            return self._known[item.raster] + _packed(tuple(item.box))
        return _packed(item[:4] + item[5:]) + b"".join(map(self._word, item.words))

    def _word(self, word: Word) -> bytes:
        if word not in self._known:
            if word.font not in _fonts:
                _fonts[word.font] = secrets.token_bytes(8)
            self._known[word] = _fonts[word.font] + _packed(tuple(map(tuple, word.glyphs)))
        return self._known[word]


def short_name(*things: object) -> str:
    return hashlib.blake2b(repr(things).encode(), digest_size=8).hexdigest()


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
