"""Takes a self-contained SVG tree with no CSS; returns scene items, or raises NeedsPixels."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from xml.etree.ElementTree import Element

from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix, placement
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.pictures.svg import clips, markers
from ludopress.printing.layout.pictures.svg.groups import FORM_REACH, grouped, shared
from ludopress.printing.layout.pictures.svg.limits import MAX_DRAWN, by_id, too_many_drawn
from ludopress.printing.layout.pictures.svg.painting import painted
from ludopress.printing.layout.pictures.svg.shapes import DRAWN, outline_of, scene_bounds
from ludopress.printing.layout.pictures.svg.values import (
    Context,
    NeedsPixels,
    fraction,
    referred,
    stated_size,
    transform,
    view_box,
    viewing,
)
from ludopress.printing.layout.scene import Item, Picture, Raster, Shape

_UNSTATED_SIZE = (300.0, 150.0)
"""What browsers give a picture that states no size."""

_EDGES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


class Drawing:
    """One SVG file. ``pictures`` holds what its ``image`` elements refer to."""

    def __init__(self, root: Element, pictures: Mapping[str, Raster | Element]) -> None:
        self._root = root
        self._pictures = pictures
        self._ids = by_id(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._shared: dict[Hashable, list[Item]] = {}
        self._inner: dict[Element, tuple[Box, list[Item]]] = {}
        self._markers_open: set[Element] = set()
        self._count = 0

    def whole(self) -> tuple[Box, list[Item]]:
        """The picture's page, at the origin, and the items cut to it."""
        size = stated_size(self._root)
        page = Box(0, 0, *(size or _UNSTATED_SIZE))
        context = Context({}, page.width, page.height).within(self._root)
        items = self._viewport(self._root, page, context)
        items = self._with_effects(items, self._root, context)
        if size is None and items:
            drawn = scene_bounds(items)
            page = Box(0, 0, max(drawn.right, 1), max(drawn.bottom, 1))
        if background := self._root.get("background-color"):
            colour, opacity = context.colour(background)
            items = [Shape(rect(*page), colour, opacity=opacity), *items] if opacity else items
        # The page's size is only a proportion, so it may shrink to what a PDF form can hold.
        scale = min(1.0, FORM_REACH / max(page.width, page.height))
        items = grouped(clips.cut(items, rect(*page)), placement(scale=scale))
        return Box(0, 0, page.width * scale, page.height * scale), items

    def _all(self, elements: Iterable[Element], context: Context) -> list[Item]:
        return [item for element in elements for item in self._draw(element, context)]

    def _draw(self, element: Element, context: Context) -> list[Item]:
        if element.tag not in DRAWN or element.get("display") == "none" or not _applies(element):
            return []
        self._spend()
        context = context.within(element)
        return self._with_effects(self._content(element, context), element, context)

    def _spend(self, count: int = 1) -> None:
        # How many markers there are is known only once the paths have been read.
        self._count += count
        if self._count > MAX_DRAWN:
            raise too_many_drawn()

    def _content(self, element: Element, context: Context) -> list[Item]:
        match element.tag:
            case "g" | "a":
                return self._all(element, context)
            case "switch":
                usable = [child for child in element if child.tag in DRAWN and _applies(child)]
                return self._all(usable[:1], context)
            case "svg":
                return self._nested(element, context.box(element, "100%"), context)
            case "use":
                return self._use(element, context)
            case "text":
                raise NeedsPixels(
                    "text that is curved, vertical, underlined or otherwise specially set"
                )
        if context.style.get("visibility") in ("hidden", "collapse"):
            return []
        if element.tag == "image":
            return self._image(element, context)
        outline = outline_of(element, context)
        if not outline.verbs:
            return []
        return [*painted(outline, context, self._ids), *self._markers(element, outline, context)]

    def _with_effects(self, items: list[Item], element: Element, context: Context) -> list[Item]:
        if clips.target(element, "filter", self._ids) is not None:
            raise NeedsPixels("a filter, such as a blur or a shadow")
        if not items:
            return []
        if element.get("mix-blend-mode", "normal") != "normal":
            raise NeedsPixels("a blend mode")
        matrix = _placement(element, items, context)
        items = clips.clipped(items, element, context, self._ids)
        if (mask := clips.target(element, "mask", self._ids)) is not None:
            content = self._all(mask, self._inherited(mask, context))
            items = clips.masked(items, mask, content, context)
        return grouped(items, matrix, fraction(element.get("opacity")))

    def _inherited(self, element: Element, context: Context) -> Context:
        """A mask or marker takes its style from where it stands, not from where it is used."""
        parent = self._parents.get(element)
        outer = context._replace(style={}) if parent is None else self._inherited(parent, context)
        return outer.within(element)

    def _viewport(self, element: Element, port: Box, context: Context) -> list[Item]:
        view = view_box(element) or Box(0, 0, port.width, port.height)
        items = self._all(element, context._replace(width=view.width, height=view.height))
        return grouped(items, viewing(view, port, element))

    def _nested(self, element: Element, port: Box, context: Context) -> list[Item]:
        if port.width <= 0 or port.height <= 0:
            return []
        return _cut_unless_overflowing(self._viewport(element, port, context), element, port)

    def _use(self, use: Element, context: Context) -> list[Item]:
        used = self._ids.get(use.get("href", "#")[1:])
        if used is None:
            return []
        size = {name: use.attrib[name] for name in ("width", "height") if name in use.attrib}
        key = (used, *context.style.items(), context[1:], *size.items())
        if key not in self._shared:
            if used.tag in ("symbol", "svg"):
                inner = context.within(used)
                port = inner.box(Element("svg", used.attrib | size), "100%")
                items = self._with_effects(self._nested(used, port, inner), used, inner)
            else:
                items = self._draw(used, context)
            self._shared[key] = shared(items)
        return grouped(self._shared[key], placement(context.get(use, "x"), context.get(use, "y")))

    def _image(self, element: Element, context: Context) -> list[Item]:
        picture = self._pictures.get(element.get("href", ""))
        if picture is None:
            return []
        if isinstance(picture, Raster):
            page = Box(0, 0, picture.width, picture.height)
            items: list[Item] = [Picture(picture, page)]
        else:
            if picture not in self._inner:
                page, items = Drawing(picture, self._pictures).whole()
                self._inner[picture] = page, shared(items)
            page, items = self._inner[picture]
        x, y, width, height = context.box(element)
        width = width or (height * page.width / page.height if height else page.width)
        port = Box(x, y, width, height or width * page.height / page.width)
        return clips.cut(grouped(items, viewing(page, port, element)), rect(*port))

    def _markers(self, element: Element, outline: Outline, context: Context) -> list[Item]:
        chosen = {
            kind: marker
            for kind in ("marker-start", "marker-mid", "marker-end")
            if (marker := self._ids.get(referred(context.style.get(kind, ""))[0] or "")) is not None
            and marker not in self._markers_open
        }
        if not chosen or element.tag in ("rect", "circle", "ellipse"):
            return []
        sites = [site for site in markers.sites(outline) if site.kind in chosen]
        drawn: dict[str, list[Item]] = {}
        for kind, times in Counter(site.kind for site in sites).items():
            before = self._count
            drawn[kind] = self._marker(chosen[kind], context)
            self._spend(times + (self._count - before) * (times - 1))
        return [
            item
            for site in sites
            for item in grouped(drawn[site.kind], markers.placing(chosen[site.kind], site, context))
        ]

    def _marker(self, marker: Element, context: Context) -> list[Item]:
        page, matrix = markers.frame(marker, context)
        self._markers_open.add(marker)
        items = self._all(marker, self._inherited(marker, context).lent(context))
        self._markers_open.remove(marker)
        return _cut_unless_overflowing(grouped(items, matrix), marker, page)


def _applies(element: Element) -> bool:
    """Whether the element's conditions hold for a reader with no extensions, set to English."""
    languages = element.get("systemLanguage", "en").split(",")
    english = any(language.strip().partition("-")[0] == "en" for language in languages)
    return english and "requiredExtensions" not in element.attrib


def _cut_unless_overflowing(items: list[Item], element: Element, port: Box) -> list[Item]:
    return (
        items if element.get("overflow") in ("visible", "auto") else clips.cut(items, rect(*port))
    )


def _placement(element: Element, items: list[Item], context: Context) -> Matrix:
    """The element's transform, about the origin that it names."""
    if "transform" not in element.attrib:
        return IDENTITY
    own_box = element.get("transform-box") == "fill-box"
    box = scene_bounds(items) if own_box else Box(0, 0, context.width, context.height)
    across, down, *_ = [*element.get("transform-origin", "0 0").split(), "center", "center"]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    measure = context._replace(width=box.width, height=box.height)
    x = box.x + measure.length(_EDGES.get(across, across), "x")
    y = box.y + measure.length(_EDGES.get(down, down), "y")
    return placement(-x, -y).then(transform(element.attrib["transform"])).then(placement(x, y))
