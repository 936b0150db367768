"""Writes a page as one self-contained SVG, with glyphs as outlines and the text as their label."""

import base64
from collections.abc import Callable, Hashable
from typing import Any

import svgwrite

from ludopress.base.problems import printable
from ludopress.printing.formats.numbers import filled, path_template
from ludopress.printing.layout.geometry import IDENTITY, Matrix
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import (
    Gradient,
    Group,
    Item,
    Page,
    Picture,
    Scene,
    Shape,
    Shared,
    Text,
)
from ludopress.printing.layout.text.fonts import Font

Element = Any

_GLYPH_GRID = 1000
"""Glyphs are stored this many units to the em: some renderers round very small coordinates."""


def svg_bytes(page: Page, *, title: str = "") -> bytes:
    drawing = svgwrite.Drawing(
        size=(f"{page.width:g}mm", f"{page.height:g}mm"),
        viewBox=f"0 0 {page.width:g} {page.height:g}",
        debug=False,
    )
    if title:
        drawing.set_desc(title=printable(title, 200))
    _Writer(drawing).fill(drawing, page.scene)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _Writer:
    def __init__(self, drawing: Element) -> None:
        self._drawing = drawing
        self._ids: dict[Hashable, str] = {}
        self._shared: dict[Shared, str] = {}

    def fill(self, parent: Element, scene: Scene) -> Element:
        for item in scene:
            parent.add(self._element(item))
        return parent

    def _element(self, item: Item) -> Element:
        if isinstance(item, Shape):
            return self._shape(item)
        if isinstance(item, Text):
            return self._text(item)
        if isinstance(item, Picture):
            return self._picture(item)
        if isinstance(item, Group):
            return self._group(item)
        if item not in self._shared:
            # Known by what it draws, so the bytes do not depend on what was cached on the way.
            group = self.fill(self._drawing.g(), item.items)
            self._shared[item] = self._defined(group.tostring(), lambda: group)
        return self._drawing.use(self._shared[item])

    def _defined(self, key: Hashable, make: Callable[[], Element]) -> str:
        """The address of the definition for ``key``, which is made on first use."""
        if key not in self._ids:
            element = make()
            element["id"] = name = f"d{len(self._ids)}"
            self._drawing.defs.add(element)
            self._ids[key] = f"#{name}"
        return self._ids[key]

    def _group(self, group: Group) -> Element:
        element = self.fill(self._drawing.g(), group.items)
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if (clip := group.clip) is not None:
            element["clip-path"] = f"url({self._defined(clip, lambda: self._clip(clip))})"
        if group.opacity < 1:
            element["opacity"] = f"{group.opacity:.3f}"
        return element

    def _clip(self, outline: Outline) -> Element:
        clip = self._drawing.clipPath()
        clip.add(self._path(outline))
        return clip

    def _path(self, outline: Outline) -> Element:
        return self._drawing.path(path_data(outline) or "M0 0")

    def _shape(self, shape: Shape) -> Element:
        element, fill = self._path(shape.outline), shape.fill
        if isinstance(fill, Gradient):
            element["fill"] = f"url({self._defined(fill, lambda: self._gradient(fill))})"
        else:
            element["fill"] = fill or "none"
        if shape.even_odd:
            element["fill-rule"] = "evenodd"
        if shape.opacity < 1:
            element["fill-opacity"] = element["stroke-opacity"] = f"{shape.opacity:.3f}"
        if shape.stroke:
            element["stroke"], element["stroke-width"] = shape.stroke, f"{shape.width:g}"
            if shape.dash:
                element["stroke-dasharray"] = " ".join(f"{length:g}" for length in shape.dash)
            element["stroke-linecap"], element["stroke-linejoin"] = shape.cap, shape.join
        return element

    def _gradient(self, gradient: Gradient) -> Element:
        start, end, stops, radius, transform = gradient
        if radius is None:
            element = self._drawing.linearGradient(start, end)
        else:
            element = self._drawing.radialGradient(end, radius, start)
        element["gradientUnits"] = "userSpaceOnUse"
        if transform != IDENTITY:
            element["gradientTransform"] = _matrix(transform)
        for offset, colour, opacity in stops:
            element.add_stop_color(f"{offset:g}", colour, f"{opacity:g}")
        return element

    def _picture(self, picture: Picture) -> Element:
        raster, (x, y, width, height) = picture

        def image() -> Element:
            address = f"data:image/{raster.format};base64,{base64.b64encode(raster.data).decode()}"
            return self._drawing.image(address, size=(raster.width, raster.height))

        scale = Matrix(width / raster.width, 0, 0, height / raster.height, x, y)
        return self._drawing.use(self._defined(raster, image), transform=_matrix(scale))

    def _text(self, text: Text) -> Element:
        font, scale = text.words[0].font, text.size / _GLYPH_GRID
        letters = self._drawing.g(
            fill=text.colour, transform=_matrix(Matrix(scale, 0, 0, scale, text.x, text.y))
        )
        for glyph, x, y in text.glyphs():
            if font.outline(glyph).verbs:
                at = round(x * _GLYPH_GRID), round(y * _GLYPH_GRID)
                letters.add(self._drawing.use(self._glyph(font, glyph), at))
        label = self._drawing.g(role="img")
        words = text.words[::-1] if text.words[0].level % 2 else text.words
        label["aria-label"] = printable("".join(word.text for word in words), 10_000)
        if text.stroke:
            label.add(self._shape(text.halo()))
        label.add(letters)
        return label

    def _glyph(self, font: Font, glyph: int) -> str:
        grid = Matrix(_GLYPH_GRID, 0, 0, _GLYPH_GRID)
        return self._defined(
            (font, glyph), lambda: self._path(font.outline(glyph).transformed(grid))
        )


def path_data(outline: Outline) -> str:
    template = path_template(outline.verbs, "M%g %g", "L%g %g", "C%g %g %g %g %g %g", "Z")
    return filled(template, outline.numbers)


def _matrix(matrix: Matrix) -> str:
    return filled("matrix(%g %g %g %g %g %g)", matrix)
