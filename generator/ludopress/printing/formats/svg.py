"""Writes a page as one self-contained SVG, with glyphs as outlines and the text as their label.

A definition is named after what it draws. So art that many pages share is written out once, and
the bytes do not depend on what was cached on the way.
"""

import base64
import hashlib
from functools import lru_cache
from html import escape

from ludopress.base.problems import printable
from ludopress.printing.formats.numbers import filled, path_template
from ludopress.printing.layout.geometry import IDENTITY, Matrix
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import (
    Gradient,
    Group,
    Page,
    Picture,
    Raster,
    Scene,
    Shape,
    Shared,
    Text,
)
from ludopress.printing.layout.text.fonts import Font

_GLYPH_GRID = 1000
"""Glyphs are stored this many units to the em: some renderers round very small coordinates."""
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

_Definitions = dict[str, str | Raster]
"""By their ids, each after those that it uses."""


def svg_bytes(page: Page, *, title: str = "") -> bytes:
    width, height = f"{page.width:g}", f"{page.height:g}"
    body = _markup(page.scene, definitions := _Definitions())
    return "".join(
        (
            f'<?xml version="1.0" encoding="utf-8"?>\n<svg {_NAMESPACES} version="1.1" ',
            f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
            f"<title>{escape(printable(title, 200))}</title>" if title else "",
            "<defs>",
            *(
                _image(name, it) if isinstance(it, Raster) else it
                for name, it in definitions.items()
            ),
            f"</defs>{body}</svg>\n",
        )
    ).encode()


def _markup(scene: Scene, definitions: _Definitions) -> str:
    parts = []
    for item in scene:
        if isinstance(item, Shared):
            use, needed = _shared(item)
            definitions.update(needed)
            parts.append(use)
        elif isinstance(item, Group):
            parts.append(_group(item, definitions))
        elif isinstance(item, Shape):
            parts.append(_shape(item, definitions))
        elif isinstance(item, Text):
            parts.append(_text(item, definitions))
        else:
            parts.append(_picture(item, definitions))
    return "".join(parts)


def _defined(tag: str, rest: str) -> tuple[str, str]:
    """The id of an element, and the element with it."""
    digest = hashlib.blake2b(f"{tag}{rest}".encode(), digest_size=8).digest()
    name = "d" + base64.b32encode(digest).decode().lower()[:11]
    return name, f'<{tag} id="{name}"{rest}'


@lru_cache(maxsize=1024)
def _shared(shared: Shared) -> tuple[str, _Definitions]:
    inside = _markup(shared.items, definitions := _Definitions())
    name, definitions[name] = _defined("g", f">{inside}</g>")
    return f'<use xlink:href="#{name}"/>', definitions


def _group(group: Group, definitions: _Definitions) -> str:
    items, transform, clip, opacity = group
    settings = "" if transform == IDENTITY else f' transform="{_matrix(transform)}"'
    if clip is not None:
        path = path_data(clip) or "M0 0"
        name, definitions[name] = _defined("clipPath", f'><path d="{path}"/></clipPath>')
        settings += f' clip-path="url(#{name})"'
    if opacity < 1:
        settings += f' opacity="{opacity:.3f}"'
    return f"<g{settings}>{_markup(items, definitions)}</g>"


def _shape(shape: Shape, definitions: _Definitions) -> str:
    outline, fill, stroke, width, dash, opacity, cap, join, even_odd = shape
    if isinstance(fill, Gradient):
        name, definitions[name] = _gradient(fill)
        fill = f"url(#{name})"
    settings = f'fill="{escape(fill or "none")}"'
    if even_odd:
        settings += ' fill-rule="evenodd"'
    if opacity < 1:
        settings += f' fill-opacity="{opacity:.3f}" stroke-opacity="{opacity:.3f}"'
    if stroke:
        settings += f' stroke="{escape(stroke)}" stroke-width="{width:g}"'
        settings += f' stroke-linecap="{cap}" stroke-linejoin="{join}"'
        if dash:
            settings += f' stroke-dasharray="{filled("%g " * len(dash), dash).strip()}"'
    return f'<path d="{path_data(outline) or "M0 0"}" {settings}/>'


def _gradient(gradient: Gradient) -> tuple[str, str]:
    start, end, stops, radius, transform = gradient
    if radius is None:
        tag, place = "linearGradient", filled('x1="%g" y1="%g" x2="%g" y2="%g"', (*start, *end))
    else:
        tag = "radialGradient"
        place = filled('fx="%g" fy="%g" cx="%g" cy="%g" r="%g"', (*start, *end, radius))
    if transform != IDENTITY:
        place += f' gradientTransform="{_matrix(transform)}"'
    colours = "".join(
        f'<stop offset="{offset:g}" stop-color="{escape(colour)}" stop-opacity="{opacity:g}"/>'
        for offset, colour, opacity in stops
    )
    return _defined(tag, f' gradientUnits="userSpaceOnUse" {place}>{colours}</{tag}>')


def _picture(picture: Picture, definitions: _Definitions) -> str:
    raster, (x, y, width, height) = picture
    definitions[name := f"p{raster.blob.digest[:12]}"] = raster
    scale = Matrix(width / raster.width, 0, 0, height / raster.height, x, y)
    return f'<use xlink:href="#{name}" transform="{_matrix(scale)}"/>'


def _image(name: str, raster: Raster) -> str:
    address = f"data:image/{raster.format};base64,{base64.b64encode(raster.data).decode()}"
    size = f'width="{raster.width}" height="{raster.height}"'
    return f'<image id="{name}" {size} xlink:href="{address}"/>'


def _text(text: Text, definitions: _Definitions) -> str:
    font, scale = text.words[0].font, text.size / _GLYPH_GRID
    letters = []
    for glyph, x, y in text.glyphs():
        if defined := _glyph(font, glyph):
            name, definitions[name] = defined
            down = f' y="{round(y * _GLYPH_GRID)}"' if y else ""
            letters.append(f'<use xlink:href="#{name}" x="{round(x * _GLYPH_GRID)}"{down}/>')
    words = text.words[::-1] if text.words[0].level % 2 else text.words
    label = escape(printable("".join(word.text for word in words), 10_000))
    halo = _shape(text.halo(), definitions) if text.stroke else ""
    place = _matrix(Matrix(scale, 0, 0, scale, text.x, text.y))
    return (
        f'<g role="img" aria-label="{label}">{halo}'
        f'<g fill="{escape(text.colour)}" transform="{place}">{"".join(letters)}</g></g>'
    )


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int) -> tuple[str, str] | None:
    outline = font.outline(glyph).transformed(Matrix(_GLYPH_GRID, 0, 0, _GLYPH_GRID))
    return _defined("path", f' d="{path_data(outline)}"/>') if outline.verbs else None


def path_data(outline: Outline) -> str:
    template = path_template(outline.verbs, "M%g %g", "L%g %g", "C%g %g %g %g %g %g", "Z")
    return filled(template, outline.numbers)


def _matrix(matrix: Matrix) -> str:
    return filled("matrix(%g %g %g %g %g %g)", matrix)
