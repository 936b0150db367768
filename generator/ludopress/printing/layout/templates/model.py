"""The keys of a layout's file. Any value of an element may hold ``{{ expressions }}``."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from ludopress.spec.models import Model
from ludopress.spec.values import Format, Size

_Value = Annotated[str | None, WithJsonSchema({"type": ["string", "number", "boolean", "null"]})]


def _key(description: str, alias: str | None = None) -> Any:
    return Field(None, description=description, alias=alias)


class Element(Model):
    """A box on a card. It holds one thing, such as text, a grid or a row of others; or nothing."""

    text: _Value = _key("Words to print. An element whose text is empty is left out.")
    picture: _Value = _key("The name of a PNG, JPEG, WebP or SVG file.")
    icon: _Value = _key("A bundled icon's name, one of the layout's `icons`, or a picture's file.")
    path: _Value = _key("Lines and curves, as SVG path data in millimetres from its top left.")
    grid: _Value = _key("Cells: a run's grid, map or maze; a list; or empty ones, such as 5x4.")
    each: dict[str, Element | None] | None = _key(
        "Named elements to draw in every cell of its grid. Unless given, an icon or the value."
    )
    boxes: _Value = _key("This many boxes to tick; or a list, with a label for each.")
    lines: _Value = _key("This many lines to write on; or a list, with a label for each.")
    row: dict[str, Element | None] | None = _key("Named elements, from left to right.")
    column: dict[str, Element | None] | None = _key("Named elements, from top to bottom.")
    layers: dict[str, Element | None] | None = _key("Named elements, each on top of the last.")

    when: _Value = _key("Leave the element out unless this is true, or is not empty.", "if")
    repeat: _Value = _key("Draw it this many times, or once for each `item` of a list.")
    before: _Value = _key("Move it in front of this other element of its row, column or layers.")
    inside: _Value = _key(
        "Under `change`: move it into this other element. It keeps its type, and its conditions."
    )

    width: _Value = _key("A length, or a percentage of its parent. Unless given, what it needs.")
    height: _Value = _key("A length, or a percentage of its parent. Unless given, what it needs.")
    max_width: _Value = _key("The most that it may take of a row.")
    min_height: _Value = _key("How far its height may give way in a column, before text shrinks.")
    grow: _Value = _key("Its share of the room left over in a row or a column, such as 1.")
    left: _Value = _key("Place it this far from its parent's left edge, outside any flow.")
    top: _Value = _key("Likewise, from the top.")
    right: _Value = _key("Likewise, from the right.")
    bottom: _Value = _key("Likewise, from the bottom.")
    offset: _Value = _key(
        "Shift it across and down from its place, while all else stays put. Two more lengths are "
        "added to its width and height."
    )
    padding: _Value = _key("Room inside its edge: one length; two; or top, right, bottom, left.")
    gap: _Value = _key("Room between the elements of a row or a column.")
    wrap: _Value = _key("true lets a row run on to further lines.")
    columns: _Value = _key("How many boxes, or items of a grid's list, go in a row.")
    stretch: _Value = _key("true lets a grid's cells lose their proportions, to fill its box.")
    align: _Value = _key(
        "start, left, centre, right or justify, for its text or elements. Inherited."
    )
    direction: _Value = _key(
        "rtl runs its text and rows from the right; ltr, from the left. Inherited. Default auto."
    )
    valign: _Value = _key("top, middle or bottom, for its text or its elements.")
    rotate: _Value = _key("Degrees clockwise about its centre.")
    opacity: _Value = _key("From 0 to 1.")
    cover: _Value = _key("true makes it a patch to scratch off, which hides what it holds.")

    fill: _Value = _key("A colour; or several with commas, for a gradient from top to bottom.")
    stroke: _Value = _key("The colour of its edge.")
    stroke_width: _Value = _key("The width of its edge. Default 0.25mm.")
    shape: _Value = _key(
        "Its outline, which also masks its picture: rect, ellipse, hexagon, diamond, shield, "
        "ribbon, arch, bevel, notch, burst, any icon's name, or SVG path data, stretched to fit."
    )
    radius: _Value = _key("The size of the corners of a rect, a bevel or a notch.")
    pattern: _Value = _key("A texture over its fill: dots, stripes, lattice, grid, rays or scales.")
    pattern_colour: _Value = _key("The texture's colour.")
    fit: _Value = _key(
        "cover fills the box and crops the picture; contain shows all of it; face is for a "
        "finished card, which it turns if need be, and does not crop."
    )
    focus: _Value = _key("The point of a picture to keep when it is cropped, such as 50% 20%.")
    picture_bleed: _Value = _key(
        "How much of its picture lies beyond its box, to be cut off: one length; two; or top, "
        "right, bottom, left."
    )

    font: _Value = _key("A family's name, or font files with commas between them. Inherited.")
    size: _Value = _key("Of the text, in points. Inherited. Default 9.")
    min_size: _Value = _key("How far text may shrink to fit, in points. Inherited. Default 6.")
    size_step: _Value = _key(
        "Text shrinks by steps of this many points, so that a deck has few sizes. Inherited."
    )
    colour: _Value = _key("Of text and icons. Inherited.")
    weight: _Value = _key("regular, bold, or 100 to 900. Inherited.")
    italic: _Value = _key("true or false. Inherited.")
    leading: _Value = _key("From one line to the next, as a multiple of the size. Inherited.")
    tracking: _Value = _key("Space between letters, as a share of the size. Inherited.")
    halo: _Value = _key("The colour of a rim around the letters. Inherited.")
    max_lines: _Value = _key("Text shrinks to stay within this many lines.")


class Icon(Model):
    """An icon of your own, for ``{name}`` in text and for the `icon` key."""

    icon: str = Field(description="A bundled icon's name, or a picture's file.")
    colour: str | None = _key("Unless given, the colour of the text around it.")


class Layout(Model):
    """How the cards of a deck look."""

    format: Format = Field(1, description="The version of this file's format.")
    extends: str | None = _key("A built-in theme, or another layout's file, to start from.")
    size: Size = Field((63.5, 88.9), description="The cards' size, unless the deck gives one.")
    scales: bool = Field(
        False, description="On cards of another size, lengths and type grow or shrink with them."
    )
    let: dict[str, _Value] = Field({}, description="Names for values that elements can use.")
    icons: dict[str, Icon] = Field({}, description="Your own icons, by name.")
    front: Element | None = _key("The card's face. It replaces that of a layout that is extended.")
    back: Element | None = _key("The card's back. It replaces that of a layout that is extended.")
    change: dict[str, Element | None] = Field(
        {}, description="New values for elements of the layout that is extended, by their names."
    )
