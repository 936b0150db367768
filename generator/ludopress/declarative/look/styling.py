"""Puts a game's look on a layout: between its theme and whatever the designer's own files say."""

import re
from dataclasses import dataclass

from ludopress.base.resources import TEMPLATES
from ludopress.declarative.art.themes import TABLES, THEMES, Theme
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.look.theme import layout_theme, restyled
from ludopress.declarative.parts.model import OwnSpec
from ludopress.printing.layout.templates.reading import overlaid
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

_LOOKS = TEMPLATES / "looks"
_READS = re.compile(r"theme\.(\w+)")
_VALUES = {
    **{name: (name, "colours") for name in ("main", "deep", "gold", "paper", "rim")},
    **{name: (name, "fonts") for name in ("font", "text_font", "weight")},
    "icon": ("emblem", "icon"),
}
"""What a layout may read as `theme.…`: the theme's field, and the key of the spec that sets it."""


def with_fonts_kept(spec: OwnSpec, files: NamedFiles, folder: Folder) -> OwnSpec:
    """Fonts that are at fault are reported and left out, or every card would be blamed for them."""
    for key, name in dict(spec.fonts or {}).items():
        if name:
            files.keep("font", name, folder.spec.nearest(("fonts", key)).place)
    return spec.model_copy(update={"fonts": None}) if folder.problems.failed else spec


@dataclass(frozen=True)
class Styling:
    spec: OwnSpec
    folder: Folder
    theme: Theme | None = None
    """The whole game's. While decks are read there is none, as it may depend on them."""

    @property
    def keywords(self) -> dict[str, tuple[str, str]]:
        return {name: (name, reminder) for name, reminder in self.spec.keywords.items()}

    def on_theme(self, name: str, layout: Node) -> Node:
        """A built-in layout, in the colours and fonts that the game states."""
        if (spec := self.spec).colours:
            layout = overlaid(layout, name, _LOOKS, self.folder.problems)
        for key, value in (("title", "font"), ("text", "text_font")):
            if spec.fonts and getattr(spec.fonts, key):
                place = self.folder.spec.nearest(("fonts", key)).place
                layout = layout.with_value(
                    ("let", f"{key}_font"), Node(f"{{{{ theme.{value} }}}}", place)
                )
        return layout

    def with_values(self, layout: Node, own: tuple[object, ...]) -> tuple[Node, tuple[str, ...]]:
        """The layout with each `theme.…` that it reads; and what the designer wrote for those."""
        spec = self.spec
        base = TABLES[layout_theme(own)]
        theme = self.theme or restyled(THEMES[spec.theme] if spec.theme else base, spec)
        written = set()
        for name in sorted(_VALUES.keys() & _READS.findall(repr(layout.plain()))):
            field, key = _VALUES[name]
            value = str(getattr(theme, field))
            place = self.folder.spec.nearest((key,)).place
            layout = layout.with_value(("let", f"theme.{name}"), Node(value, place))
            stated = spec.model_dump(include={"theme", key}) if key == "colours" else value
            written.add(f"{key}: {stated}")
        return layout, tuple(sorted(written))


def unstyled(folder: Folder) -> Styling:
    """For bare decks, whose layouts may still read their theme's colours and fonts."""
    return Styling(OwnSpec.model_construct(), folder)
