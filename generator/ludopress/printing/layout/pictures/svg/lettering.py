"""Takes an SVG tree; turns its text into paths, so that it looks the same on every machine.

Text that is set in a way not handled here, such as along a curve, is left for resvg.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ludopress.base.problems import InputError
from ludopress.printing.layout.colours import BLACK
from ludopress.printing.layout.outlines import Outline, joined
from ludopress.printing.layout.pictures.svg.markup import XML_SPACE
from ludopress.printing.layout.pictures.svg.values import Axis, Context, stated_size, view_box
from ludopress.printing.layout.scene import Shape, Text, walk
from ludopress.printing.layout.text.direction import visual_order
from ludopress.printing.layout.text.emoji import drawn_emoji
from ludopress.printing.layout.text.families import DEFAULT_FAMILY, EMOJI_FAMILY, find_family
from ludopress.printing.layout.text.pieces import cutter_for
from ludopress.printing.layout.text.runs import Decorated
from ludopress.printing.layout.text.shaping import Word

_GENERIC = {
    "serif": "Crimson Pro",
    "sans-serif": DEFAULT_FAMILY,
    "sans": DEFAULT_FAMILY,
    "system-ui": DEFAULT_FAMILY,
    "cursive": "Caveat",
    "fantasy": "Cinzel",
}
_FACE = re.compile("-(Regular|Roman|Light|Medium|SemiBold|Bold|Black)?(Italic|It|Oblique)?$")
"""Illustrator names a font by its face, as in Cinzel-Bold."""
_WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
_BASELINES = {
    "auto": 0.0,
    "alphabetic": 0.0,
    "baseline": 0.0,
    "middle": 0.25,
    "central": 0.33,
    "hanging": 0.75,
    "text-before-edge": 0.95,
    "text-after-edge": -0.3,
}
"""How far each lowers the letters, in ems, in a font of ordinary proportions."""
_LEFT_TO_RESVG = {
    "baseline-shift",
    "direction",
    "font-variant",
    "rotate",
    "text-decoration",
    "textLength",
    "word-spacing",
    "writing-mode",
}
_AS_USUAL = {"none", "normal", "baseline", "0", "0px", "ltr", "lr", "lr-tb", "horizontal-tb"}
_PAINT = re.compile("fill|stroke|color|visibility|paint-order")
_AS_LETTERS = {"fill-rule": "nonzero", "clip-rule": "nonzero"}
"""A font's outlines overlap, and would show holes by the other rule."""
_SOFT_HYPHEN = "\xad"
_POSITIONS: dict[str, Axis] = {"x": "x", "y": "y", "dx": "x", "dy": "y"}


class _Letter(NamedTuple):
    char: str
    span: Element
    context: Context
    moves: dict[str, float]


class _Run(NamedTuple):
    context: Context
    text: Text


class Lettering:
    def __init__(self, replaced: dict[str, str], root: Element) -> None:
        """``replaced`` collects the fonts that are not found, with those that stand in."""
        self._replaced = replaced
        self._families: dict[str, str] = {}
        self._quoted = {tref.get("href", "#")[1:] for tref in root.iter("tref")}
        """resvg needs the words that a ``tref`` repeats, so they must stay words."""

    def outline_all(self, element: Element, context: Context | None = None) -> None:
        view = view_box(element)
        size = view[2:] if view else stated_size(element) if element.tag == "svg" else None
        context = context or Context({}, 1, 1)
        context = (Context(context.style, *size, context.em) if size else context).within(element)
        if element.get("display") == "none" and element.tag == "text":
            return
        if element.tag != "text":
            for child in element:
                self.outline_all(child, context)
            return
        letters = _collapsed(list(_letters(element, context)))
        _note_positions(element, letters)
        runs = list(self._set(letters))
        quoted = any(span.get("id") in self._quoted for span in element.iter())
        if _is_plain(element, context) and not quoted:
            _replace(element, context, runs)
        else:
            for letter in letters:
                letter.span.set("font-family", f"'{self._family(letter.context)}'")
            for tref in element.findall("tref"):
                tref.set("font-family", f"'{self._family(context.within(tref))}'")

    def _set(self, letters: list[_Letter]) -> Iterator[_Run]:
        x = y = 0.0
        for chunk in _split(letters, lambda one, _: "x" in one.moves or "y" in one.moves):
            start = x = chunk[0].moves.get("x", x)
            y = chunk[0].moves.get("y", y)
            runs = []
            for same in _split(chunk, lambda one, last: one.span is not last.span or one.moves):
                _, _, context, moves = same[0]
                x, y = x + moves.get("dx", 0), y + moves.get("dy", 0)
                drop = _BASELINES.get(context.style.get("dominant-baseline", ""), 0) * context.em
                for word in self._words("".join(letter.char for letter in same), context):
                    runs.append(_Run(context, Text(x, y + drop, context.em, "", (word,))))
                    x += word.width * context.em
            anchor = chunk[0].context.style.get("text-anchor", "")
            shift = (x - start) * {"middle": 0.5, "end": 1}.get(anchor, 0)
            yield from (_Run(context, text._replace(x=text.x - shift)) for context, text in runs)

    def _words(self, text: str, context: Context) -> list[Word]:
        style = context.style
        face = style.get("font-family", "")
        stated = style.get("font-weight", "bold" if "-Bold" in face else "")
        spacing = style.get("letter-spacing", "normal")
        cutter = cutter_for(
            find_family(self._family(context)),
            int(stated) if re.fullmatch("[1-9]00", stated) else _WEIGHTS.get(stated, 400),
            style.get("font-style", "normal") != "normal" or "Italic" in face,
            0 if spacing == "normal" else context.length(spacing) / (context.em or 1),
        )
        cases = {"uppercase": text.upper(), "lowercase": text.lower(), "capitalize": text.title()}
        [line] = cutter.paragraphs(cases.get(style.get("text-transform", ""), text))
        found = (run for piece in line.pieces for run in (*piece.runs, *piece.spaces))
        runs = (run.word if isinstance(run, Decorated) else run for run in found)
        return visual_order([run for run in runs if isinstance(run, Word)])

    def _family(self, context: Context) -> str:
        wanted = context.style.get("font-family", DEFAULT_FAMILY)
        if wanted not in self._families:
            names = [name.strip(" '\"\t\r\n") for name in wanted.split(",")][:20]
            known = [_GENERIC.get(name.lower()) or _FACE.sub("", name) for name in names]
            found = self._families[wanted] = next(filter(_is_installed, known), DEFAULT_FAMILY)
            if found != known[0]:
                self._replaced[names[0]] = found
        return self._families[wanted]


def _is_installed(family: str) -> bool:
    try:
        find_family(family)
    except InputError:
        return False
    return True


def _is_plain(text: Element, context: Context) -> bool:
    settings = [*context.style.items(), *(pair for span in text.iter() for pair in span.items())]
    if any(name in _LEFT_TO_RESVG and value not in _AS_USUAL for name, value in settings):
        return False
    return all(span.tag in ("text", "tspan", "a", "desc") for span in text.iter())


def _letters(span: Element, context: Context) -> Iterator[_Letter]:
    yield from (_Letter(char, span, context, {}) for char in span.text or "")
    for child in span:
        if child.get("display") != "none":
            yield from _letters(child, context.within(child))
        yield from (_Letter(char, span, context, {}) for char in child.tail or "")


def _collapsed(letters: list[_Letter]) -> list[_Letter]:
    """Without the white space that only lays out the file."""
    kept: list[_Letter] = []
    for letter in letters:
        if letter.char in " \t\r\n\x85\u2028\u2029":
            if _keeps_spaces(letter) or (kept and kept[-1].char != " "):
                kept.append(letter._replace(char=" "))
        elif letter.char != _SOFT_HYPHEN:
            kept.append(letter)
    return kept[:-1] if kept and kept[-1].char == " " and not _keeps_spaces(kept[-1]) else kept


def _keeps_spaces(letter: _Letter) -> bool:
    return letter.context.style.get(XML_SPACE) == "preserve"


def _note_positions(text: Element, letters: list[_Letter]) -> None:
    """Give each letter the x, y, dx and dy that the innermost list has for it."""
    for span in text.iter():
        if names := _POSITIONS.keys() & span.attrib.keys():
            inside = set(span.iter())
            own = [letter for letter in letters if letter.span in inside]
            for name in names if own else ():
                values = own[0].context.lengths(span.attrib[name], _POSITIONS[name])
                for letter, value in zip(own, values, strict=False):
                    letter.moves[name] = value


def _split(
    letters: list[_Letter], starts_anew: Callable[[_Letter, _Letter], object]
) -> list[list[_Letter]]:
    parts: list[list[_Letter]] = []
    for letter in letters:
        if not parts or starts_anew(letter, parts[-1][-1]):
            parts.append([])
        parts[-1].append(letter)
    return parts


def _replace(text: Element, context: Context, runs: list[_Run]) -> None:
    """Make the element a path, or a group of them if its spans are painted differently."""

    def own_paint(run: _Run) -> dict[str, str]:
        return {
            name: value
            for name, value in run.context.style.items()
            if _PAINT.match(name) and value != context.style.get(name)
        }

    painted = (pair for run in runs for pair in _painted(run.text, own_paint(run)))
    paths = [
        paint | {"d": _path_data(joined(outline for _, outline in same))} | _AS_LETTERS
        for paint, same in groupby(painted, lambda pair: pair[0])
    ]
    attributes = dict(text.attrib)
    text.clear()
    text.attrib = attributes
    if len(paths) == 1:
        text.tag, text.attrib = "path", attributes | paths[0]
    else:
        text.tag = "g"
        text.extend([Element("path", path) for path in paths])


def _painted(text: Text, paint: dict[str, str]) -> Iterator[tuple[dict[str, str], Outline]]:
    """A word has one outline, and an emoji has one for each of its colours."""
    if text.words[0].font is not find_family(EMOJI_FAMILY).font():
        yield paint, text.outline()
        return
    for item, matrix in walk(list(drawn_emoji(text._replace(colour=BLACK), hatched=False))):
        if isinstance(item, Text):
            yield paint | {"fill": item.colour}, item.outline()
        elif isinstance(item, Shape) and isinstance(item.fill, str):
            faded = {"fill-opacity": f"{item.opacity:g}"} if item.opacity < 1 else {}
            yield paint | {"fill": item.fill} | faded, item.outline.transformed(matrix)


def _path_data(outline: Outline) -> str:
    segments = outline.segments()
    return "".join(verb + " ".join(f"{n:.6g}" for n in numbers) for verb, numbers in segments)
