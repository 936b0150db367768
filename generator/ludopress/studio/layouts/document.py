"""A designer's layout file as data. Takes changes to the whole layout; says them in few words."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import Any

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.printing.layout.templates.keys import CONTAINERS
from ludopress.printing.layout.templates.reading import laid_over
from ludopress.printing.layout.templates.tree import (
    Way,
    befores_of,
    carried,
    container_in,
    given,
    in_order,
    kind_of,
    ways,
)
from ludopress.spec.nodes import Node

Keys = dict[str, Any]


class Document:
    """An element is known by its way through the whole layout, as that is now."""

    def __init__(self, own: Keys, base: Node, file: str) -> None:
        """``base`` is the layout that it extends, which may be empty."""
        self.own, self.base, self._place = own, base, Place(file)
        self._base_ways = ways(base)
        self._read: tuple[str, Node, Problems] | None = None

    @property
    def whole(self) -> Node:
        return self._laid()[0]

    @property
    def problems(self) -> Problems:
        return self._laid()[1]

    def _laid(self) -> tuple[Node, Problems]:
        if self._read is None or self._read[0] != repr(self.own):
            node, problems = Node.of(self.own, self._place), Problems()
            self._read = repr(self.own), laid_over(self.base.fields(), node, problems), problems
        return self._read[1:]

    def way_to(self, path: Iterable[str]) -> Way:
        """From the names alone."""
        names = tuple(path)
        if way := next((way for way in ways(self.whole) if way[::2] == names), None):
            return way
        cause = f"the layout no longer has an element {quoted(' › '.join(names))}"
        raise InputError(cause, "choose it again")

    def keys(self, way: Way) -> dict[str, str]:
        """Those of an element that have a value, but for the elements inside it."""
        found = given(self.whole.nearest(way))
        return {key: str(item.value) for key, item in found.items() if key not in CONTAINERS}

    def children(self, way: Way) -> list[str]:
        """In the order in which they are drawn."""
        inner = self._inner(way)
        return [name for name in in_order(befores_of(inner)) if inner[name].value is not None]

    def _inner(self, way: Way) -> dict[str, Node]:
        element = self.whole.nearest(way)
        return element.fields("each" if (kind := kind_of(element)) == "grid" else kind)

    def origin(self, way: Way) -> Way | None:
        """The way to it in the layout that is extended, if it comes from there."""
        for n in range(len(way) - 1, 0, -2):
            if (self._changes.get(way[n]) or {}).get("inside"):
                found = (old + way[n + 1 :] for old in self._base_ways if old[-1] == way[n])
                return next((old for old in found if old in self._base_ways), None)
        return way if way in self._base_ways and way[0] not in self.own else None

    def stated(self, way: Way) -> set[str]:
        """The keys that this file gives it."""
        return {key for entry in self._entries(way) for key in self._at(entry)}

    @property
    def removed(self) -> list[str]:
        return [name for name, change in self._changes.items() if change is None]

    def set(self, way: Way, values: Mapping[str, str | None]) -> None:
        """None takes a key's value away."""
        origin = self.origin(way)
        inherited = self.base.nearest(origin).plain() if origin else {}
        for key, value in values.items():
            if value == inherited.get(key):
                self.reset(way, [key])
            if self.keys(way).get(key) != value:
                having = [entry for entry in self._entries(way) if key in self._at(entry)]
                (self._at(having[-1]) if having else self._home(way))[key] = value

    def reset(self, way: Way, keys: Collection[str]) -> None:
        """Go back to what is inherited."""
        for entry in self._entries(way):
            for key in keys:
                self._delete((*entry, key))

    def let(self, name: str, value: str | None) -> None:
        if value is None or value == (self.base.plain().get("let") or {}).get(name):
            self._delete(("let", name))
        elif self.own.get("let"):
            self.own["let"][name] = value
        else:
            later = [key for key in ("front", "back", "change") if key in self.own]
            entries = list(self.own.items())
            at = min((list(self.own).index(key) for key in later), default=len(entries))
            self.own = dict([*entries[:at], ("let", None), *entries[at:]]) | {"let": {name: value}}

    def fresh_name(self, name: str, taken: Collection[str] = ()) -> str:
        used = {way[-1] for way in (*ways(self.whole), *self._base_ways)} | {*taken, *self._changes}
        stem = name.rstrip("0123456789").removesuffix("_") or name
        names = (f"{stem}_{n}" if n > 1 else name for n in count(1))
        return next(each for each in names if each not in used)

    def add(self, parent: Way, name: str, element: Keys, before: str | None = None) -> Way:
        order, kind = self.children(parent), self._container(parent)
        self._mapping(self._home(parent), kind)[name] = element
        return self._placed((*parent, kind, name), order, before)

    def copy_of(self, way: Way) -> tuple[str, Keys]:
        """With new names throughout."""
        taken: list[str] = []

        def copied(way: Way) -> tuple[str, Keys]:
            taken.append(name := self.fresh_name(way[-1], taken))
            keys: Keys = {key: value for key, value in self.keys(way).items() if key != "before"}
            for kind in given(self.whole.nearest(way)).keys() & CONTAINERS:
                keys[kind] = dict(copied((*way, kind, child)) for child in self.children(way))
            return name, keys

        return copied(way)

    def remove(self, way: Way) -> None:
        order = [name for name in self.children(way[:-2]) if name != way[-1]]
        every, orders = ways(self.whole), self._orders()
        within = [other for other in every if other[: len(way)] == way]
        gone = {o[-1] for o in within} - {o[-1] for o in every if o not in within}
        is_unique, entries = self._is_unique(way[-1]), self._entries(way)
        for name in gone & self._changes.keys():
            if (self._changes[name] or {}).get("inside"):
                self._changes[name] = None  # or it would go back to where it came from
            elif name != way[-1]:
                self._delete(("change", name))
        for entry in entries:
            if self._at(entry) is not None:
                self._delete(entry)
        self._settle(every, orders)
        if way in ways(self.whole):
            if is_unique:
                self._mapping(self.own, "change")[way[-1]] = None
            else:
                self._mapping(self._home(way[:-2]), way[-2])[way[-1]] = None
        self._arrange(way[:-2], order)

    def restore(self, name: str) -> None:
        if name in self.removed:
            self._delete(("change", name))

    def move(self, way: Way, parent: Way, before: str | None = None) -> Way:
        """Into ``parent``, in front of one of its elements or else last. Returns the new way."""
        name, old = way[-1], way[:-2]
        left = [other for other in self.children(old) if other != name]
        if parent == old:
            return self._placed(way, left, before)
        if parent[: len(way)] == way:
            raise InputError(f"{quoted(name)} cannot go inside itself", "choose another place")
        order, kind = self.children(parent), self._container(parent)
        kept = {key: item.plain() for key, item in carried(self.whole, way, parent).items()}
        origin, entries, every = self.origin(way), self._entries(way), ways(self.whole)
        orders = self._orders()
        is_defined = not origin and len(entries) == 1 and entries[0][:-1] != ("change",)
        if is_defined and name not in self._inner(parent):
            element = self._at(entries[0])
            self._mapping(self._home(parent), kind)[name] = element
            element |= kept
            element.pop("before", None)
            self._delete(entries[0])
        elif self._is_unique(name) and self._is_unique(parent[-1]):
            self.reset(way, ["before"])
            if origin and origin[:-2] == self.origin(parent):
                self._delete(("change", name, "inside"))
            else:
                self._mapping(self._mapping(self.own, "change"), name)["inside"] = parent[-1]
        else:
            name, element = self.copy_of(way)
            self.remove(way)
            self._mapping(self._home(parent), kind)[name] = element | kept
        new, n = (*parent, kind, name), len(way)
        self._settle((new + each[n:] if each[:n] == way else each for each in every), orders)
        self._arrange(old, left)
        return self._placed(new, order, before)

    def _container(self, way: Way) -> str:
        return "each" if "each" in given(self.whole.nearest(way)) else container_in(self.whole, way)

    def _placed(self, way: Way, others: list[str], before: str | None) -> Way:
        at = others.index(before) if before in others else len(others)
        self._arrange(way[:-2], [*others[:at], way[-1], *others[at:]], way[-1])
        return way

    def _arrange(self, parent: Way, order: list[str], moved: str | None = None) -> None:
        """By the order of the lines, if they are all this file's; or else by `before`."""
        befores = befores_of(self._inner(parent))

        def gives_order(tried: Mapping[str, str | None]) -> bool:
            whole = all(target is None or target in tried for target in tried.values())
            return whole and [name for name in in_order(tried) if name in order] == order

        if gives_order(befores):
            return
        kind = self._container(parent)
        inside = [(*parent, kind, name) for name in order]
        written = [self._at(entry).get(kind) or {} for entry in self._entries(parent)]
        if not any(map(self.origin, inside)) and written and written[0].keys() >= set(order):
            written[0].update({name: written[0].pop(name) for name in order})
            wanted: dict[str, str | None] = dict.fromkeys(order)
        else:
            after = dict(zip(order, [*order[1:], None], strict=True))
            tries = (
                befores | {name: target}
                for name in sorted(order, key=lambda name: name != moved)
                for target in (None, after[name])
            )
            wanted = next(filter(gives_order, tries), _befores_for(list(befores), order))
        for way in inside:
            self.set(way, {"before": wanted[way[-1]]})

    def _orders(self) -> dict[str, list[str]]:
        """Of each element that others were moved into. It depends on the order of the changes."""
        hosts = {change.get("inside") for change in self._changes.values() if change}
        return {way[-1]: self.children(way) for way in ways(self.whole) if way[-1] in hosts}

    def _settle(self, final: Iterable[Way], orders: Mapping[str, list[str]]) -> None:
        """Changes are made in turn. If one comes too soon, moves go after the others, from the
        outermost element inwards; and removals last, from the innermost outwards.

        ``final`` has the ways that are wanted, and ``orders`` the orders to keep.
        """
        if not self.problems.failed:
            return
        depths, removed = {way[-1]: len(way) for way in final}, self.removed
        kept = {name: keys for name, keys in self._changes.items() if keys is not None}
        turns = {name: depths.get(name, 0) if "inside" in kept[name] else 0 for name in kept}
        self.own["change"] = {name: kept[name] for name in sorted(kept, key=turns.__getitem__)}
        depths = {way[-1]: len(way) for way in ways(self.whole)}
        removed = sorted(filter(depths.__contains__, removed), key=lambda name: -depths[name])
        self.own["change"] |= dict.fromkeys(removed)
        for way in ways(self.whole):
            if set(order := orders.get(way[-1], [])) == set(self.children(way)) and order:
                self._arrange(way, order)

    @property
    def _changes(self) -> Keys:
        return self.own.get("change") or {}

    def _is_unique(self, name: str) -> bool:
        both = ways(self.whole), self._base_ways
        return all(sum(way[-1] == name for way in each) <= 1 for each in both)

    def _entries(self, way: Way) -> list[Way]:
        """Where this file speaks of an element, in the order in which that takes effect."""
        found = [way] + [
            ("change", name, *way[n + 1 :])
            for name in self._changes
            for n in range(0, len(way), 2)
            if way[n] == name
        ]
        return [entry for entry in found if isinstance(self._at(entry), dict)]

    def _home(self, way: Way) -> Keys:
        """The last of those; or a new one, by the nearest name that means nothing else."""
        if entries := self._entries(way):
            keys: Keys = self._at(entries[-1])
            return keys
        if len(way) > 1 and not self._is_unique(way[-1]):
            return self._mapping(self._mapping(self._home(way[:-2]), way[-2]), way[-1])
        return self._mapping(self._mapping(self.own, "change"), way[-1])

    @staticmethod
    def _mapping(within: Keys, key: str) -> Keys:
        if within.get(key) is None:
            within[key] = {}
        keys: Keys = within[key]
        return keys

    def _at(self, entry: Way) -> Any:
        found: Any = self.own
        for step in entry:
            found = found.get(step) if isinstance(found, dict) else None
        return found

    def _delete(self, entry: Way) -> None:
        """And the mappings around it, for as far as they then say nothing."""
        around = self._at(entry[:-1])
        if not isinstance(around, dict) or entry[-1] not in around:
            return
        del around[entry[-1]]
        if not around and entry[0] in ("change", "let") and self._is_idle(entry[:-1]):
            self._delete(entry[:-1])

    def _is_idle(self, entry: Way) -> bool:
        """Whether an empty mapping only leads to something that is inherited."""
        if len(entry) <= 2:
            return True
        rest = entry[2:]
        return any(way[-1] == entry[1] and _has(self.base, way + rest) for way in self._base_ways)


def _has(node: Node | None, way: Way) -> bool:
    for step in way:
        node = node.get(step) if node else None
    return node is not None and node.value is not None


def _befores_for(written: list[str], order: list[str]) -> dict[str, str | None]:
    """Each goes in front of the next in ``order`` of those that are written above it."""
    return {
        name: next((o for o in order[n + 1 :] if written.index(o) < written.index(name)), None)
        for n, name in enumerate(order)
    }
