"""Takes an SVG file's bytes; returns art that is vector if a scene can hold all of it.

``links`` makes the file self-contained and free of CSS, ``vector`` turns it into scene items, and
``pixels`` renders what ``vector`` cannot. Nothing is left out without a warning.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from ludopress.base.problems import Place, counted, quoted
from ludopress.printing.layout.pictures.art import Art
from ludopress.printing.layout.pictures.svg import markup
from ludopress.printing.layout.pictures.svg.links import Linker
from ludopress.printing.layout.pictures.svg.shapes import DRAWN
from ludopress.printing.layout.pictures.svg.values import NeedsPixels
from ludopress.printing.layout.pictures.svg.vector import Drawing
from ludopress.printing.layout.scene import Raster, Shared
from ludopress.spec.files import shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder

_NEVER_DRAWN = {
    "foreignObject": "HTML",
    "flowRoot": "flowed text",
    "meshgradient": "a mesh gradient",
    "hatch": "a hatch",
}


def read_svg(data: bytes, path: Path | None, folder: Folder | None) -> tuple[bytes, Art] | Raster:
    """The self-contained SVG and its art, or else its pixels. Warnings go to the folder."""

    def warn(message: str, hint: str) -> None:
        if folder and path:
            folder.problems.warn(message, hint, place=Place(shown(path)))

    linker = Linker(folder)
    root = linker.read(data, path)
    documents = [root, *(one for one in linker.pictures.values() if isinstance(one, Element))]
    for document in documents:
        for what in _never_drawn(document):
            warn(f"the SVG has {what}, which is left out", "convert it to paths, or export a PNG")
    for wanted, found in linker.replaced_fonts.items():
        warn(
            f"there is no font called {quoted(wanted)}, so the SVG's text is set in {found}",
            "install the font, or convert the text to paths",
        )
    if unread := list(dict.fromkeys(linker.unread_colours)):
        more = f" and {counted(len(unread) - 1, 'other')}" if unread[1:] else ""
        warn(
            f"the SVG's colour {quoted(unread[0], 60)}{more} cannot be read",
            "write it like #ff3b30; until then it is skipped, and what it paints may be black",
        )
    try:
        page, items = Drawing(root, linker.pictures).whole()
    except (NeedsPixels, ArithmeticError) as need:
        from ludopress.printing.layout.pictures.svg.pixels import rendered

        has_text = any(document.find(".//text") is not None for document in documents)
        raster = rendered(root, system_fonts=has_text)
        reason = need if isinstance(need, NeedsPixels) else "a shape that cannot be measured"
        warn(
            f"the SVG is printed as {raster.width} × {raster.height} pixels, as it uses {reason}",
            "that is sharp on a card; to keep it vector, use plain shapes and gradients instead",
        )
        return raster
    if not items:
        warn("the SVG draws nothing", "see whether its layers are hidden")
    kept = markup.written(root)
    if folder and len(kept) > MAX_ASSET_BYTES // 10:
        # Embedding makes files larger. What is kept now must not be refused when it is drawn.
        Linker(None).read(kept, None)
    return kept, Art(page.width, page.height, False, Shared(items), kept)


def _never_drawn(element: Element) -> Iterator[str]:
    for child in element:
        # A switch offers something else in its place.
        if child.tag in _NEVER_DRAWN and element.tag != "switch":
            yield _NEVER_DRAWN[child.tag]
        if child.get("vector-effect") == "non-scaling-stroke":
            yield "a rule that strokes keep their width when scaled"
        if "pathLength" in child.attrib and "stroke-dasharray" in child.attrib:
            yield "a pathLength for its dashes"
        if child.tag.endswith("Gradient") and child.get("color-interpolation") == "linearRGB":
            yield "a rule that a gradient blends in linear RGB"
        for name in ("rotate", "scale", "translate"):
            if child.tag in DRAWN - {"text"} and child.get(name, "none") != "none":
                yield f"the CSS property {name}"
        yield from _never_drawn(child)
