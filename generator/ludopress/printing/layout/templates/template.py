"""A layout compiled once. Binding a card's values to it gives frames.

Each element knows which values it reads, and remembers its frames by them. So whatever two cards
have in common is bound, measured and drawn once, and stored once in the file.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, listed, quoted
from ludopress.printing.layout.templates.blanks import BLANK_FRAMES
from ludopress.printing.layout.templates.containers import CONTAINER_FRAMES, Layers
from ludopress.printing.layout.templates.contents import CONTENT_FRAMES
from ludopress.printing.layout.templates.expressions import (
    Scope,
    Value,
    as_number,
    as_text,
    condition,
)
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.filling import (
    CELL_NAMES,
    CELL_NAMES_ALL,
    LINES,
    PLAIN_CELL,
    Filler,
    cell_scopes,
    cells_of,
)
from ludopress.printing.layout.templates.frames import Frame
from ludopress.printing.layout.templates.grids import GridFrame
from ludopress.printing.layout.templates.keys import CONTAINERS, CONTENTS, EDGES
from ludopress.printing.layout.templates.look import PARSERS, STYLE_PARSERS, Heritage, Look
from ludopress.printing.layout.templates.patches import OVERLAP
from ludopress.printing.layout.templates.paths import parse_path
from ludopress.printing.layout.templates.texts import Entry
from ludopress.printing.layout.templates.tree import befores_of, in_order
from ludopress.spec.nodes import Node

MAX_REPEAT = 500
MAX_NESTED_REPEAT = 50_000
MAX_FRAMES = 5000
"""On one side of one card."""

ITEM_NAMES = ("item", "item.label", "item.value", "item.long", "item.number")
_KEPT = re.compile(r"\{\{ *card\.(picture|emblem|back_picture|sign) *\}\}|\{\{ *item\.icon *\}\}")
_HIDDEN_KEYS = (*CONTENTS, *STYLE_PARSERS, "min_size", "max_lines")
"""Those of a cover's own that change only what it hides."""
_LONG_ITEM = 40
"""Letters. A look that reads only whether an item is longer is the same for most cards."""
_TIMES = "item.times"
_REMEMBERED = 256


class Template:
    """One element, and those inside it."""

    _is_cover = False

    def __init__(self, name: str, node: Node, known: Collection[str], problems: Problems) -> None:
        self.name = name
        given = {k: v for k, v in node.fields().items() if v.value is not None}
        given.pop("before", None)
        if inside := given.pop("inside", None):
            cause = "`inside` is only for an element that is named right under `change`"
            problems.error(cause, "write this one where it belongs", place=inside.place)
        kinds = [kind for kind in CONTENTS if kind in given]
        if len(kinds) > 1:
            hint = "an element holds one thing; put several in `layers`, a `row` or a `column`"
            problems.error(f"{quoted(name)} holds {listed(kinds)}", hint, place=node.place)
        self._kind = kinds[0] if kinds else "layers"

        if self._kind == "grid" and "each" not in given:
            given.setdefault("stroke", Node(LINES, node.place))
        elif self._kind != "grid" and "each" in given:
            cause = f"{quoted(name)} has `each`, but no `grid`"
            problems.error(cause, "add one, such as `grid: 5x4`", place=given["each"].place)
        if "cover" in given and str(given["cover"].value).lower() in ("true", "yes"):
            given.setdefault("padding", Node(f"{OVERLAP}mm", node.place))
            self._is_cover = True

        inner = dict.fromkeys([*known, *ITEM_NAMES]) if "repeat" in given else known
        self._values: dict[str, Value] = {}
        for key, item in given.items():
            if key not in CONTAINERS:
                with problems.catching(item.place):
                    self._values[key] = _compiled(key, item, known if key == "repeat" else inner)
        if "repeat" in given:  # even if it is at fault, as nothing else gives `item` a value
            self._values.setdefault("repeat", Value(""))
        self._places = {key: item.place for key, item in given.items()}
        self._repeat_source = str(given["repeat"].value) if "repeat" in given else ""
        self._when, self._repeat = self._values.get("if"), self._values.get("repeat")
        self._shown = self._when.value if self._when and not self._repeat else None
        self._looked_at = [(key, value) for key, value in self._values.items() if key in PARSERS]
        self._content = self._values.get(self._kind)
        self._children = [
            Template(child, item, inner, problems)
            for child, item in _in_order(node.fields(self._kind), problems)
            if item.value is not None
        ]

        self._cell = _cell(name, given, inner, problems) if self._kind == "grid" else None
        self._filler = Filler(self._cell.names if self._cell else ())

        self._looks: dict[Hashable, Look] = {}
        self._heritages: dict[Hashable, Heritage] = {}
        self._distinct_looks: dict[Hashable, Look] = {}
        self._frames: dict[Hashable, tuple[Frame, ...] | None] = {}
        self._look_key = _reader(self._own_names(PARSERS))
        self.names: set[str] = self._own_names(self._values) | self._within("names")
        self.has_covers: bool = "cover" in given or any(
            part.has_covers for part in (*self._children, self._cell) if part
        )
        self.exposed = self._exposed()
        if self._repeat:
            self.names = self.names - set(ITEM_NAMES) | set(self._repeat.names)
        self._frame_key = _reader(self.names)
        self.shown: set[str] = self._own_names((self._kind, "repeat", "shape")) | self._within(
            "shown"
        )

        # Pictures that `card` names are kept already. A font is needed whether its element is
        # shown or not, so most layouts name the same files for every card, and are asked once.
        self._pictured = self._kind in ("picture", "icon") and not _KEPT.fullmatch(
            str(given[self._kind].value)
        )
        self._asks: bool = (
            self._pictured
            or any(part._asks for part in (*self._children, self._cell) if part)
            or bool(self._own_names(["font"]) & set(CELL_NAMES_ALL))
        )
        self.file_names: set[str] = self._own_names(
            ("font", "if", "repeat", self._kind) if self._asks else ("font",)
        ).union(self._within("file_names")) - set(ITEM_NAMES)

    def _within(self, which: str) -> set[str]:
        """That set of names, of all the elements inside it."""
        if self._cell:
            return set(getattr(self._cell, which)) - set(CELL_NAMES_ALL)
        return set().union(*(getattr(child, which) for child in self._children))

    def placing(self) -> set[str]:
        """The names that its edges read, and those of the elements inside it."""
        own = self._own_names((*EDGES, "offset"))
        if self._repeat and own & set(ITEM_NAMES):
            own |= set(self._repeat.names)
        return own.union(*(child.placing() for child in self._children)) & self.names

    def _exposed(self) -> set[str]:
        """The names that can change what is seen of it with its covers on. How many items a list
        has, or a grid, is taken to be no secret."""
        hidden = list(_HIDDEN_KEYS) if self._is_cover else []
        if self._cell and self._cell.has_covers and self._cell.exposed.isdisjoint(CELL_NAMES):
            hidden.append("grid")
        names = self._own_names(self._values.keys() - {*hidden, "repeat"})
        names |= set() if self._is_cover else self._within("exposed")
        if self._repeat:
            plain = self.has_covers and all(map(self._is_plain, self._repeat.names))
            if not plain or names & set(ITEM_NAMES[:-1]):
                return names - set(ITEM_NAMES) | set(self._repeat.names)
            return names - set(ITEM_NAMES)
        return names

    def _is_plain(self, name: str) -> bool:
        """Whether ``repeat`` goes over that value as it is."""
        return self._repeat_source.strip("{} ") == name

    def _own_names(self, keys: Iterable[str]) -> set[str]:
        return {name for key in keys if key in self._values for name in self._values[key].names}

    def bind(self, scope: Scope, parent: Heritage, files: Files) -> tuple[Frame, ...]:
        """A frame for each time that the element appears on this card."""
        if self._shown and not self._shown(scope):
            return ()
        key, known = (parent, self._frame_key(scope)), self._frames
        count = len(known)
        if (frames := known.setdefault(key, None)) is not None:
            return frames
        if self._repeat:
            frames = self._repeated(scope, parent, files)
        else:
            frames = (frame,) if (frame := self._frame(scope, parent, files)) else ()
        # Most frames of a large deck are never met again, and keeping them costs more than
        # making them. So one is kept only from its second time.
        if len(known) == count:
            known[key] = frames
            for frame in frames:
                frame.keep()
        elif count >= _REMEMBERED:
            known.clear()
        return frames

    def _repeated(self, scope: Scope, parent: Heritage, files: Files) -> tuple[Frame, ...]:
        frames, count = [], 0
        for each in self._appearances(scope):
            if frame := self._frame(each, parent, files):
                frames.append(frame)
                count += frame.count
                if count > MAX_FRAMES:
                    raise _too_many_frames()
        return tuple(frames)

    def files(self, scope: Scope) -> Iterator[tuple[str, str, Place | None]]:
        for each in self._appearances(scope) if self._asks else [scope]:
            for key in ("font", self._kind) if self._pictured else ("font",):
                value = self._values.get(key)
                if value and (name := as_text(value.value(each)).strip()):
                    yield key, name, None if value.names and key != "font" else self._places[key]
            for child in self._children:
                yield from child.files(each)
            if self._cell and self._content and self._cell._asks:
                for inside in cell_scopes(cells_of(self._content.value(each) or (), None), each):
                    yield from self._cell.files(inside)
            elif self._cell:
                yield from self._cell.files(each)

    def _appearances(self, scope: Scope) -> list[Scope]:
        if self._repeat is None:
            return [scope] if self._when is None or self._when.value(scope) else []
        items = self._items(self._repeat.value(scope))
        # What `if` leaves out makes no frame, but takes time all the same.
        outer = {**scope, _TIMES: scope.get(_TIMES, 1) * len(items)}
        if outer[_TIMES] > MAX_NESTED_REPEAT:
            cause = f"the layout tries over {MAX_NESTED_REPEAT:,} elements on one card"
            raise InputError(cause, "repeat less, above all one repeat inside another")
        scopes: list[Scope] = [outer | _item_values(item, n) for n, item in enumerate(items, 1)]
        return [each for each in scopes if self._when.value(each)] if self._when else scopes

    def _items(self, given: Any) -> Collection[Any]:
        count = len(given) if isinstance(given, tuple) else as_number(given)
        if math.isnan(count) or not 0 <= count <= MAX_REPEAT or count % 1:
            times = quoted(count if isinstance(given, tuple) else as_text(given))
            raise InputError(
                f"{quoted(self.name)} cannot be repeated {times} times",
                f"give a whole number up to {MAX_REPEAT}, or a list; `| number` makes 0 of text",
            )
        return given if isinstance(given, tuple) else range(1, int(count) + 1)

    def _frame(self, scope: Scope, parent: Heritage, files: Files) -> Frame | None:
        key = parent, self._look_key(scope)
        look = self._looks.get(key) or self._looks.setdefault(key, self._look(scope, parent, files))
        if self._content:
            # A cover stays even with nothing under it, or its absence would tell.
            filled = self._filled(self._content.value(scope), scope, look, files)
            return filled or (Layers(self.name, look, []) if look.cover else None)
        children: list[Frame] = []
        for child in self._children:
            children += child.bind(scope, look.heritage, files)
        seen = look.fill or look.stroke or look.grow or look.cover
        if self._children and not children and not seen:
            return None
        frame = CONTAINER_FRAMES[self._kind](self.name, look, children)
        if frame.count > MAX_FRAMES:
            raise _too_many_frames()
        return frame

    def _filled(self, value: Any, scope: Scope, look: Look, files: Files) -> Frame | None:
        if self._kind in CONTENT_FRAMES:
            text = as_text(value)
            if not text or text.isspace():
                return None
            return CONTENT_FRAMES[self._kind](self.name, look, text, files)
        if not value:
            return None
        if (cell := self._cell) is None:
            items = self._items(value)
            labels = list(map(as_text, items)) if isinstance(value, tuple) else [""] * len(items)
            return BLANK_FRAMES[self._kind](self.name, look, labels) if labels else None
        cells = cells_of(value, look.columns)
        frames = self._filler.frames(
            cells, scope, look, files, lambda inside: cell._frame(inside, look.heritage, files)
        )
        return GridFrame(self.name, look, cells, frames)

    def _look(self, scope: Scope, parent: Heritage, files: Files) -> Look:
        """Different cells often come to the same look, which can then share what is drawn in it."""
        texts = [as_text(value.value(scope)).strip() for _, value in self._looked_at]
        if (key := (parent, *texts)) not in self._distinct_looks:
            self._distinct_looks[key] = self._new_look(texts, parent, files)
        return self._distinct_looks[key]

    def _new_look(self, texts: list[str], parent: Heritage, files: Files) -> Look:
        values: dict[str, Any] = {"min_size": parent.min_size}
        for (key, _), text in zip(self._looked_at, texts, strict=True):
            if text:
                try:
                    values[key] = _parsed(key, text)
                except InputError as error:
                    cause, hint = error.problems[0].message, error.problems[0].hint
                    raise InputError(f"the {key} of {quoted(self.name)}: {cause}", hint) from None
        style = {key: values.pop(key) for key in STYLE_PARSERS if key in values}
        if "font" in style:
            style["font"] = files.family(style["font"])
        min_size = values.pop("min_size")
        if style or min_size != parent.min_size:
            heritage = Heritage(parent.style.but(**style), min_size)
            parent = self._heritages.setdefault((heritage.style, min_size), heritage)
        return Look(heritage=parent, **values)


def _cell(
    name: str, given: dict[str, Node], known: Collection[str], problems: Problems
) -> Template:
    """The element that a grid has in every cell."""
    place = given["grid"].place
    fields = Node.of({"align": "centre", "valign": "middle"}, place).fields()
    fields["layers"] = given.get("each") or Node.of(PLAIN_CELL, place)
    return Template(name, Node(fields, place), dict.fromkeys([*known, *CELL_NAMES_ALL]), problems)


def checked_value(source: str, known: Collection[str]) -> Value:
    value = Value(source)
    _check_names(value, known)
    return value


def _compiled(key: str, node: Node, known: Collection[str]) -> Value:
    source = str(node.value)
    value = condition(source) if key in ("if", "repeat") else Value(source)
    _check_names(value, known)
    if not value.names and (text := as_text(value.value({})).strip()) and key in PARSERS:
        _parsed(key, text)
    if key == "path" and not value.names and text:
        parse_path(text)
    if key == "grid" and not value.names:
        cells_of(value.value({}), None)
    return value


@lru_cache(maxsize=4096)
def _parsed(key: str, text: str) -> Any:
    return PARSERS[key](text)


def _check_names(value: Value, known: Collection[str]) -> None:
    for name in value.names:
        if name not in known:
            usual = [
                other for other in known if other.startswith("cell.") == name.startswith("cell.")
            ]
            raise InputError(
                f"there is no column or value called {quoted(name)}", did_you_mean(name, usual)
            )


def _in_order(children: dict[str, Node], problems: Problems) -> list[tuple[str, Node]]:
    befores = befores_of(children)
    for name, target in befores.items():
        if target and (target == name or target not in children):
            message = f"there is no element {quoted(target)} beside {quoted(name)}"
            others = [other for other in children if other != name and children[other].value]
            place = children[name].nearest(("before",)).place
            problems.error(message, did_you_mean(target, others), place=place)
    return [(name, children[name]) for name in in_order(befores)]


def _reader(names: Collection[str]) -> Callable[[Scope], Hashable]:
    return itemgetter(*sorted(names)) if names else lambda _: None


def _item_values(item: Any, number: int) -> dict[str, Any]:
    is_pair = type(item) is tuple and len(item) == 2
    label, value = item if is_pair else ("", item)
    own, value = (dict(item.cells), str(item)) if isinstance(item, Entry) else ({}, value)
    long = isinstance(value, str) and len(value) > _LONG_ITEM
    return dict(zip(ITEM_NAMES, (value, label, value, long, number), strict=True)) | own


def _too_many_frames() -> InputError:
    hint = "repeat less, above all one repeat inside another"
    return InputError(f"the layout puts over {MAX_FRAMES:,} elements on one card", hint)
