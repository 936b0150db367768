"""The pictures, icons and fonts that a layout's values name, as an edition holds them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import find_icon, is_icon
from ludopress.printing.layout.pictures import Art, fitted, load_picture
from ludopress.printing.layout.scene import Item, Shared
from ludopress.printing.layout.templates.cells import Sign
from ludopress.printing.layout.text.families import (
    DEFAULT_FAMILY,
    OWN_FONT_SUFFIXES,
    family_of_files,
    find_family,
)
from ludopress.printing.layout.text.fonts import Family


class Files:
    """A name that the edition lacks gives nothing here: generation has already reported it."""

    def __init__(
        self,
        kept: Mapping[str, Sequence[Blob]],
        icons: Mapping[str, tuple[str, str | None]],
        loaded: Mapping[str, Art] | None = None,
    ) -> None:
        self._kept = kept
        self._icons = {name.lower(): icon for name, icon in icons.items()}
        self._loaded = dict(loaded or {})
        self.icon = lru_cache(maxsize=None)(self._icon)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process is sent the pictures as art, so that it need not read them again."""
        for name in self._kept:
            if not name.lower().endswith(OWN_FONT_SUFFIXES):
                with suppress(InputError):  # the card that shows it meets the same fault
                    self.picture(name)
        others = {name: data for name, data in self._kept.items() if name not in self._loaded}
        return Files, (others, self._icons, self._loaded)

    def picture(self, name: str) -> Art | None:
        if name not in self._loaded and name in self._kept:
            self._loaded[name] = load_picture(self._kept[name][0])
        return self._loaded.get(name)

    def _icon(self, name: str, colour: str) -> Item | None:
        """Art on the unit square."""
        is_own = name.lower() in self._icons
        name, own_colour = self._icons.get(name.lower(), (name, None))
        if (is_own or "." in name) and (art := self.picture(name)):
            return Shared([fitted(art, Box(0, 0, 1, 1), fit="contain")])
        return find_icon(name, own_colour or colour)

    def sign(self, value: str, given: Sign) -> Sign:
        """How a cell's value is shown: by the layout's icon of its name, as its grid says, or by
        the bundled icon of its name."""
        name = value.strip().lower()
        if name in self._icons:
            return Sign(name, self._icons[name][1] or given.colour)
        if given.icon:
            return given
        return Sign(name if is_icon(name) else "", given.colour)

    def family(self, name: str) -> Family:
        if name in self._kept:
            return family_of_files(tuple(blob.read() for blob in self._kept[name]))
        try:
            return find_family(name)
        except InputError:
            return find_family(DEFAULT_FAMILY)
