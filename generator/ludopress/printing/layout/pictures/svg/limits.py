"""How large an SVG may be, with all that it links to, and once every reference is followed."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ludopress.base.problems import InputError, quoted
from ludopress.spec.files import MEGABYTE
from ludopress.spec.folder import MAX_ASSET_BYTES

MAX_ELEMENTS = 100_000
MAX_DRAWN = 250_000
MAX_DEPTH = 100
MAX_LETTERS = 20_000
MAX_LINKS = 2_000
MAX_LINK_DEPTH = 8
MAX_CSS_BYTES = MEGABYTE

SIMPLIFY = "simplify the drawing, or export it as PNG"
_PATH_DATA_A_UNIT = 100
_DRAWN_ANEW = {"clipPath", "mask", "pattern", "filter", "marker"}
"""What is worked out again for each element that names it."""
_LOCAL_URL = re.compile(r"url\(#([^)]*)\)")


class Budget:
    """What is left for one picture. Linked files draw on it too, so links cannot multiply it."""

    def __init__(self) -> None:
        self.bytes = MAX_ASSET_BYTES
        self._elements = MAX_ELEMENTS
        self._letters = MAX_LETTERS
        self._links = MAX_LINKS
        self._css = MAX_CSS_BYTES

    def spend_bytes(self, count: int) -> None:
        self.bytes -= count
        if self.bytes < 0:
            raise _past(f"{MAX_ASSET_BYTES // MEGABYTE} MB, unpacked and with what it links to")

    def spend_element(self) -> None:
        self._elements -= 1
        if self._elements < 0:
            raise _past(f"{MAX_ELEMENTS:,} elements")

    def spend_letters(self, count: int) -> None:
        self._letters -= count
        if self._letters < 0:
            raise _past(f"{MAX_LETTERS:,} characters of text")

    def spend_css(self, count: int) -> None:
        self._css -= count
        if self._css < 0:
            raise _past(f"{MAX_CSS_BYTES // MEGABYTE} MB of style sheets")

    def spend_link(self, depth: int) -> None:
        self._links -= 1
        if self._links < 0:
            raise _past(f"{MAX_LINKS:,} linked or embedded files")
        if depth > MAX_LINK_DEPTH:
            raise InputError(
                f"files are linked within files more than {MAX_LINK_DEPTH} deep",
                "see whether a file links to itself",
            )


def too_deep() -> InputError:
    return _past(f"{MAX_DEPTH} levels of nesting")


def too_many_drawn() -> InputError:
    return _past(f"{MAX_DRAWN:,} elements, counting each reuse")


def _past(limit: str) -> InputError:
    return InputError(f"the SVG is past the limit of {limit}", SIMPLIFY)


def by_id(root: Element) -> dict[str, Element]:
    """The elements that have an id. Where two share one, the first has it."""
    return {element.attrib["id"]: element for element in [*root.iter()][::-1] if element.get("id")}


def check_expansion(root: Element, inner: dict[str, tuple[int, int]]) -> tuple[int, int]:
    """The drawing's weight and depth with every reference followed, found without following
    any twice. ``inner`` holds those of the SVG pictures in it, by their ``href``."""
    ids = by_id(root)
    known: dict[Element, tuple[int, int] | None] = {}

    def measure(element: Element, depth: int) -> tuple[int, int]:
        if depth > MAX_DEPTH:
            raise too_deep()
        if element not in known:
            known[element] = None
            parts = [measure(part, depth + 1) for part in _parts(element, ids)]
            parts.append(inner.get(element.get("href", ""), (0, 0)))
            data = len(element.get("d") or element.get("points") or "")
            weight = 1 + data // _PATH_DATA_A_UNIT + sum(weight for weight, _ in parts)
            known[element] = weight, 1 + max(height for _, height in parts)
        if (size := known[element]) is None:
            name = quoted(element.get("id") or element.tag)
            raise InputError(f"the SVG's element {name} contains itself", "remove the reference")
        if size[0] > MAX_DRAWN:
            raise too_many_drawn()
        if depth + size[1] - 1 > MAX_DEPTH:
            raise too_deep()
        return size

    return measure(root, 1)


def _parts(element: Element, ids: dict[str, Element]) -> Iterator[Element]:
    yield from element
    for name, value in element.items():
        if name == "href" and value.startswith("#") and value[1:] in ids:
            yield ids[value[1:]]
        elif (url := _LOCAL_URL.match(value)) and url[1] in ids and ids[url[1]].tag in _DRAWN_ANEW:
            yield ids[url[1]]
