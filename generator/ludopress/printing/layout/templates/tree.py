"""The elements of a layout as a tree: the ways to them, their order, and moving one."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.printing.layout.templates.keys import CONTAINERS, CONTENTS, SIDES
from ludopress.printing.layout.templates.look import STYLE_PARSERS
from ludopress.spec.nodes import Node

Way = tuple[str, ...]
"""The keys from a layout to an element: its side, then a container's key and a name in turn."""

_BRACED = re.compile(r"\s*\{\{((?:(?!\{\{).)*)\}\}\s*", re.S)


def ways(layout: Node) -> list[Way]:
    return [way for side in SIDES for way in _ways(layout, (side,))]


def _ways(parent: Node, way: Way) -> Iterator[Way]:
    element = parent.get(way[-1])
    if element is None or element.value is None:
        return
    yield way
    for kind in CONTAINERS:
        if children := element.get(kind):
            for name in children.fields():
                yield from _ways(children, (*way, kind, name))


def given(element: Node) -> dict[str, Node]:
    """Its keys that have a value."""
    return {key: item for key, item in element.fields().items() if item.value is not None}


def kind_of(element: Node) -> str:
    return next((kind for kind in CONTENTS if kind in given(element)), "layers")


def in_order(befores: Mapping[str, str | None]) -> list[str]:
    """Names in the order in which they are written, but each in front of the one that it gives."""
    ordered = list(befores)
    for name, target in befores.items():
        if target:
            ordered.remove(name)
            ordered.insert(ordered.index(target) if target in ordered else len(ordered), name)
    return ordered


def befores_of(children: Mapping[str, Node]) -> dict[str, str | None]:
    """One that was removed keeps its place, for those that stand before it."""
    found = {name: given(child).get("before") for name, child in children.items()}
    return {name: str(before.value) if before else None for name, before in found.items()}


def carried(layout: Node, way: Way, target: Way) -> dict[str, Node]:
    """What an element must say for itself inside ``target``, to have the type that it has now and
    to be on the same cards."""
    own = given(layout.nearest(way))
    left = [way[:n] for n in range(1, len(way), 2) if way[:n] != target[:n]]
    around = [given(layout.nearest(each)) for each in left]
    keys = (*STYLE_PARSERS, "min_size")
    kept = {key: each[key] for each in around for key in keys if key in each and key not in own}
    if tests := [each["if"] for each in around if "if" in each]:
        kept["if"] = _all_of([*tests, *([own["if"]] if "if" in own else [])])
    return kept


def _all_of(tests: Sequence[Node]) -> Node:
    if len(tests) == 1:
        return tests[0]
    texts = (str(test.value) for test in tests)
    bare = dict.fromkeys(m[1].strip() if (m := _BRACED.fullmatch(t)) else t for t in texts)
    return Node(" and ".join(f"({test})" for test in bare), tests[-1].place)


def container_in(layout: Node, way: Way) -> str:
    """The key under which that element takes others."""
    if (kind := kind_of(layout.nearest(way))) not in CONTAINERS:
        cause = f"{quoted(way[-1])} holds {quoted(kind)}, so it cannot hold elements"
        raise InputError(cause, "choose a row, a column or layers")
    return kind


def moved(layout: Node, way: Way, name: str) -> tuple[Node, Way]:
    """With that element last in the one called ``name``, and the new way to it."""
    others = [other for other in ways(layout) if other[: len(way)] != way]
    if len(way) == 1 or len(targets := [other for other in others if other[-1] == name]) != 1:
        cause = f"there is no one element {quoted(name)} to put {quoted(way[-1])} inside"
        raise InputError(cause, did_you_mean(name, [o[-1] for o in others if o[-1] != name]))
    element, new = layout.nearest(way), (*targets[0], container_in(layout, targets[0]), way[-1])
    if new == way:
        return layout, way
    if new in others:
        cause = f"{quoted(name)} already holds an element called {quoted(way[-1])}"
        raise InputError(cause, "leave one of them where it is")
    fields = given(element) | carried(layout, way, targets[0])
    fields.pop("before", None)
    emptied = layout.with_value(way, Node(None, element.place))
    return emptied.with_value(new, Node(fields, element.place)), new
