"""The pictures, icons and fonts that a layout's values name, as an edition holds them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ludopress.layout.geometry import Box
from ludopress.layout.icons import find_icon
from ludopress.layout.pictures import Art, fitted, load_picture
from ludopress.layout.scene import Item, Shared
from ludopress.layout.text.families import DEFAULT_FAMILY, family_of_files, find_family
from ludopress.layout.text.fonts import Family
from ludopress.problems import InputError


class Files:
    """A name that the edition lacks gives nothing here: generation has already reported it."""

    def __init__(
        self, kept: Mapping[str, Sequence[bytes]], icons: Mapping[str, tuple[str, str | None]]
    ) -> None:
        self._kept = kept
        self._icons = {name.lower(): icon for name, icon in icons.items()}
        self.picture = lru_cache(maxsize=None)(self._picture)
        self.icon = lru_cache(maxsize=None)(self._icon)

    def _picture(self, name: str) -> Art | None:
        return load_picture(self._kept[name][0]) if name in self._kept else None

    def _icon(self, name: str, colour: str) -> Item | None:
        """Art on the unit square."""
        name, own_colour = self._icons.get(name.lower(), (name, None))
        if "." in name and (art := self.picture(name)):
            return Shared([fitted(art, Box(0, 0, 1, 1), fit="contain")])
        return find_icon(name, own_colour or colour)

    def family(self, name: str) -> Family:
        if name in self._kept:
            return family_of_files(tuple(self._kept[name]))
        try:
            return find_family(name)
        except InputError:
            return find_family(DEFAULT_FAMILY)
