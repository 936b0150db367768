"""Takes a picture as an edition keeps it; returns it without what is not drawn: where a photo was
taken, who made it, and what its layers were called."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ludopress.printing.layout.pictures.rasters import raster_kind, read_raster

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_LABEL = re.compile(r"(?:data-|aria-|on).*|name|title|alt|role|content|docname")
_REFERENCE = re.compile(r"#([\w.-]+)")


def bare(data: bytes) -> bytes:
    """Raises InputError if the picture is damaged."""
    if kind := raster_kind(data):
        raster = read_raster(data, kind)
        return bare_png(raster.data) if raster.format == "png" else raster.data
    return bare_svg(data)


def bare_png(png: bytes) -> bytes:
    """For a ``Raster``'s, which is upright and in sRGB, and so needs only its pixels."""
    return b"".join((png[:8], *png_chunks(png, b"IHDR", b"IDAT"), _PNG_END))


def png_chunks(png: bytes, *kinds: bytes) -> Iterator[bytes]:
    at = 8
    while at < len(png) and (kind := png[at + 4 : at + 8]) != b"IEND":
        end = at + 12 + int.from_bytes(png[at : at + 4])
        if kind in kinds:
            yield png[at:end]
        at = end


def bare_svg(svg: bytes) -> bytes:
    """For one that has been linked, which leaves no comments, `metadata` or style sheets."""
    from ludopress.printing.layout.pictures.svg import markup
    from ludopress.printing.layout.pictures.svg.limits import Budget

    root = markup.parse(svg, Budget())
    values = (value for element in root.iter() for value in element.attrib.values())
    used = {name for value in values for name in _REFERENCE.findall(value)}
    lettering = {element for text in root.iter("text") for element in text.iter()}
    for element in root.iter():
        element.attrib = {
            name: _embedded(value) if name == "href" else value
            for name, value in element.items()
            if not _LABEL.fullmatch(name) and (name != "id" or value in used)
        }
        if element not in lettering:
            _drop_words(element)
    return markup.written(root)


def _embedded(href: str) -> str:
    header, base64, body = href.partition(";base64,")
    return header + base64 + b64encode(bare(b64decode(body))).decode() if base64 else href


def _drop_words(element: Element) -> None:
    if element.text and not element.text.isspace():
        element.text = None
    for child in element:
        if child.tail and not child.tail.isspace():
            child.tail = None


def png_rows(data: bytes) -> bytes:
    """Its pixels, still filtered and compressed."""
    return b"".join(chunk[8:-4] for chunk in png_chunks(data, b"IDAT"))
