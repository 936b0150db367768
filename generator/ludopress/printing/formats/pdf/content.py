"""Translates a scene into PDF's drawing operators, and the resources that they name."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple, cast

from ludopress.printing.formats.numbers import filled, path_template
from ludopress.printing.formats.pdf.fonts import SEAM, EmbeddedFont
from ludopress.printing.formats.pdf.inks import Inks
from ludopress.printing.formats.pdf.objects import Objects
from ludopress.printing.formats.pdf.shadings import shading
from ludopress.printing.layout.geometry import IDENTITY, Matrix
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Gradient, Group, Picture, Scene, Shape, Shared, Text
from ludopress.printing.layout.text.fonts import Font

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_MATRIX = "%g %g %g %g %g %g cm"
# A form is clipped to its box. Scenes do their own clipping, so the box is as large as PDF allows.
_FORM = {"Type": "/XObject", "Subtype": "/Form", "BBox": "[-32000 -32000 32000 32000]"}


class Content(NamedTuple):
    operators: str
    resources: str


@dataclass(slots=True, eq=False)
class _Resource:
    kind: str
    name: str
    reference: str


class Painter:
    """Writes the content of one file's pages, and of the forms that they share."""

    def __init__(self, objects: Objects, inks: Inks) -> None:
        self._objects, self._inks = objects, inks
        self._fill = cache(lambda colour: _setting(inks.amounts(colour), inks.fill))
        self._stroke = cache(lambda colour: _setting(inks.amounts(colour), inks.stroke))
        self._resources: dict[Hashable, _Resource] = {}
        self._dictionaries: dict[frozenset[_Resource], str] = {}
        self._shared: dict[Shared, _Resource] = {}
        self._fonts: dict[Font, tuple[EmbeddedFont, _Resource]] = {}
        self._pens: dict[tuple[Font, float, str], tuple[str, EmbeddedFont, _Resource]] = {}
        self._lines: list[str] = []
        self._used: set[_Resource] = set()

    def content(self, scene: Scene, opening: str = "") -> Content:
        # Round caps and joins are the scene's default, so most strokes need not name them.
        return self._recorded(lambda: self._paint(scene), f"{opening} 1 J 1 j 4 M")

    def finish(self) -> None:
        """Embed the fonts, now that it is known which glyphs are used."""
        for font, _ in self._fonts.values():
            font.embed()

    def _recorded(self, paint: Callable[[], None], opening: str) -> Content:
        outer = self._lines, self._used
        self._lines, self._used = [opening], set()
        paint()
        content = Content("\n".join(self._lines), self._dictionary(frozenset(self._used)))
        self._lines, self._used = outer
        return content

    def _dictionary(self, used: frozenset[_Resource]) -> str:
        if used not in self._dictionaries:
            kinds: dict[str, list[str]] = {}
            for resource in sorted(used, key=attrgetter("name")):
                kinds.setdefault(resource.kind, []).append(f"{resource.name} {resource.reference}")
            entries = {kind: f"<<{''.join(names)}>>" for kind, names in kinds.items()}
            self._dictionaries[used] = self._objects.dictionary(entries)
        return self._dictionaries[used]

    def _resource(self, kind: str, key: Hashable, make: Callable[[], str]) -> _Resource:
        """The resource for ``key``, made on first use and noted as used by the current content."""
        resource = self._resources.get(key)
        if resource is None:
            reference = make()
            resource = _Resource(kind, f"/{kind[0]}{len(self._resources)}", reference)
            self._resources[key] = resource
        self._used.add(resource)
        return resource

    def _paint(self, scene: Scene) -> None:
        write = self._lines.append
        for item in scene:
            if type(item) is Shared:
                if (resource := self._shared.get(item)) is None:
                    resource = self._shared[item] = self._form(self.content(item.items))
                self._used.add(resource)
                write(f"{resource.name} Do")
            elif type(item) is Text:
                self._text(item)
            elif type(item) is Group:
                items, transform, clip, opacity = item
                if clip is not None or opacity != 1:
                    self._group(item)
                elif transform == IDENTITY:
                    self._paint(items)
                else:
                    write(_opening(transform))
                    self._paint(items)
                    write("Q")
            elif type(item) is Shape:
                self._shape(item)
            else:
                self._picture(cast("Picture", item))

    def _form(self, content: Content, group: str = "") -> _Resource:
        """Equal forms are one form, so the bytes do not depend on what was cached on the way."""
        entries = {**_FORM, "Resources": content.resources} | ({"Group": group} if group else {})
        return self._resource(
            "XObject", (content, group), lambda: self._objects.stream(entries, content.operators)
        )

    def _state(self, entries: str) -> str:
        return f"{self._resource('ExtGState', entries, lambda: f'<<{entries}>>').name} gs"

    def _opacity(self, opacity: float) -> str:
        return self._state(f"/ca {opacity:.3f}/CA {opacity:.3f}")

    def _group(self, group: Group) -> None:
        items, transform, clip, opacity = group
        lines = self._lines
        lines.append(_opening(transform))
        if clip is not None:
            lines.append(_clipping(clip))
        if opacity < 1:
            form = self._form(self.content(items), "<</S/Transparency>>")
            lines.append(f"{self._opacity(opacity)} {form.name} Do")
        else:
            self._paint(items)
        lines.append("Q")

    def _shape(self, shape: Shape) -> None:
        outline, fill, stroke, width, dash, opacity, cap, join, even_odd = shape
        if not outline.verbs:
            return
        path, rule, lines = _path(outline), "*" * even_odd, self._lines
        settings = [self._opacity(opacity)] if opacity < 1 else []
        if stroke and (dash or cap != "round" or join != "round"):
            dashes = filled("%g " * len(dash), dash)
            settings.append(f"[{dashes}] 0 d {_CAPS[cap]} J {_JOINS[join]} j")
        if settings:
            lines.append("q " + " ".join(settings))
        if isinstance(fill, Gradient):
            lines.append(f"q {path}W{rule} n {self._gradient(fill)} Q")
        elif fill:
            lines.append(f"{self._fill(fill)} {path}f{rule}")
        if stroke and width > 0:
            lines.append(f"{self._stroke(stroke)} {filled('%g w', (width,))} {path}S")
        if settings:
            lines.append("Q")

    def _gradient(self, gradient: Gradient) -> str:
        operators = [filled(_MATRIX, gradient.transform)]
        if any(stop.opacity < 1 for stop in gradient.stops):
            # PDF's gradients have no opacity of their own: a grey twin masks the coloured one.
            twin = shading(gradient, None)
            grey = self._recorded(lambda: self._lines.append(self._shade(twin)), "")
            mask = self._form(grey, "<</S/Transparency/CS/DeviceGray>>").reference
            operators.append(self._state(f"/SMask<</S/Luminosity/G {mask}>>"))
        return " ".join([*operators, self._shade(shading(gradient, self._inks))])

    def _shade(self, entries: dict[str, str]) -> str:
        key = tuple(entries.values())
        return (
            f"{self._resource('Shading', key, lambda: self._objects.dictionary(entries)).name} sh"
        )

    def _picture(self, picture: Picture) -> None:
        raster, (x, y, width, height) = picture
        image = self._resource("XObject", raster, lambda: self._inks.image(self._objects, raster))
        matrix = filled(_MATRIX, (width, 0, 0, -height, x, y + height))
        self._lines.append(f"q {matrix} {image.name} Do Q")

    def _text(self, text: Text) -> None:
        x, y, size, colour, words, stroke, _ = text
        key = words[0].font, size, colour
        start, embedded, resource = self._pens.get(key) or self._pen(*key)
        self._used.add(resource)
        if stroke:
            # Drawn as outlines, so that a search does not find the text twice.
            self._shape(text.halo())
        shown = "".join(map(embedded.__getitem__, words)).replace(SEAM, "")
        self._lines.append(f"{start}{x:.3f} {y:.3f} Tm [{shown}] TJ ET")

    def _pen(self, font: Font, size: float, colour: str) -> tuple[str, EmbeddedFont, _Resource]:
        """All of a line of text that comes before its place, and the font that it names."""
        if font not in self._fonts:
            new = EmbeddedFont(font, self._objects)
            self._fonts[font] = new, self._resource("Font", font, lambda: new.reference)
        embedded, resource = self._fonts[font]
        start = f"{self._fill(colour)} BT {resource.name} 1 Tf {size:.4f} 0 0 {-size:.4f} "
        self._pens[font, size, colour] = start, embedded, resource
        return start, embedded, resource


# In both, adding 0.0 makes -0 into 0. The two share an entry, so they must be written alike.
@lru_cache(maxsize=1024)
def _opening(transform: Matrix) -> str:
    numbers = tuple([number + 0.0 for number in transform])
    return "q" if transform == IDENTITY else filled("q " + _MATRIX, numbers)


@lru_cache(maxsize=256)
def _clipping(clip: Outline) -> str:
    path = _path(Outline(clip.verbs, tuple([number + 0.0 for number in clip.numbers])))
    return f"{path or '0 0 m '}W n"


def _path(outline: Outline) -> str:
    template = path_template(outline.verbs, "%g %g m ", "%g %g l ", "%g %g %g %g %g %g c ", "h ")
    return filled(template, outline.numbers)


def _setting(amounts: tuple[float, ...], operator: str) -> str:
    return "".join(f"{amount:.3g} " for amount in amounts) + operator
