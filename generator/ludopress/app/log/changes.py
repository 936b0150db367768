"""Takes the parts of two printings; returns what to add to the old kit, replace and remove."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ludopress.base.problems import printable
from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.documents.document import Document
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.scene import Shape, walk

Action = Literal["replace", "add", "remove"]
ACTIONS: tuple[Action, ...] = ("replace", "add", "remove")


@dataclass(frozen=True)
class Change:
    copies: int
    old: Component | None
    new: Component | None

    @property
    def action(self) -> Action:
        return "replace" if self.old and self.new else "add" if self.new else "remove"

    @property
    def part(self) -> Component:
        part = self.new or self.old
        assert part is not None
        return part

    @property
    def name(self) -> str:
        """Such as ``omens: Black cat``."""
        own, group = printable(own_name(self.part), 60), printable(self.part.name, 40)
        if self.old and self.new and (was := printable(own_name(self.old), 60)) != own:
            own += f" (was {was})"
        return f"{group}: {own}" if own else group

    @property
    def stamps(self) -> str:
        """Such as ``KQ72MX 03fa to KQ72MX 9b1c``, for cards that bear them."""
        return " to ".join(filter(None, (stamp(part) for part in (self.old, self.new) if part)))

    def __str__(self) -> str:
        return f"{self.action:<7} {self.copies:>3} × {self.name}   {self.stamps}".rstrip()


class Appearances:
    """Gives each part a key that is equal where there is no need to print it again."""

    def __init__(self, kit: Iterable[Component]) -> None:
        cards = {part.size: part for part in kit if part.kind == "card"}
        pictures = (next(walk(picture_of(card).scene))[0] for card in cards.values())
        edges = {edge.outline for edge in pictures if isinstance(edge, Shape)}
        self._whole, self._without_cards = Fingerprints(), Fingerprints(ignored=edges)

    def of_bare(self, part: Component) -> Hashable:
        """Where this is equal, new patches make the old part as good as the new."""
        return part.name, part.size, len(part.patches), self._whole.of(part.bare)

    def of(self, part: Component) -> Hashable:
        if "card.digest" in part.fields:
            # A back that the game gave it, and not its layout, is no part of its revision.
            given = () if part.fields["card.back"] else part.back or ()
            return part.fields["card.digest"], self._whole.of(given)
        # Rules and boxes are decorated with cards, and a new wording on one is no reason to
        # print them again.
        prints = self._without_cards if part.kind in ("rulebook", "box") else self._whole
        scenes = [part.front, part.back or (), *(face.scene for face in part.faces)]
        return part.width, part.height, part.outline, part.folds, *map(prints.of, scenes)


def with_patches(parts: Iterable[Component]) -> list[Component]:
    return [piece for part in parts for piece in (part, *part.patches)]


def own_name(part: Component) -> str:
    return " ".join((part.fields.get("card.name") or part.fields.get("name", "")).split())


def stamp(part: Component) -> str:
    if "card.id" not in part.fields:
        return ""
    return f"{printable(part.fields['card.id'], 40)} {part.fields['card.revision']}"


def changes_between(old: Sequence[Component], new: Sequence[Component]) -> list[Change]:
    looks = Appearances([*old, *new])
    bare = [{looks.of_bare(part) for part in parts if part.patches} for parts in (old, new)]

    def pieces(part: Component) -> Sequence[Component]:
        """A board that is otherwise the same is compared space by space."""
        is_kept = part.patches and all(looks.of_bare(part) in some for some in bare)
        return part.patches if is_kept else [part]

    old, new = ([piece for part in parts for piece in pieces(part)] for parts in (old, new))
    before, after = _families(old, looks), _families(new, looks)
    found = [
        change
        for family in after | before
        for change in _within(before.get(family, {}), after.get(family, {}))
    ]
    return sorted(found, key=lambda change: ACTIONS.index(change.action))


_Family = dict[Hashable, list[Component]]
"""Parts that stand for one thing, by what they show."""


def _families(parts: Sequence[Component], looks: Appearances) -> dict[object, _Family]:
    families: dict[object, _Family] = defaultdict(lambda: defaultdict(list))
    for part in parts:
        if part.count:
            family = part.fields.get("card.at") or part.fields.get("card.family")
            key = part.kind, part.name, family or own_name(part)
            families[key][looks.of(part)].append(part)
    return families


def _within(before: _Family, after: _Family) -> Iterator[Change]:
    """What both have stays. A part with a new look takes the place of one whose look has gone."""
    gone, fresh = [], []
    for look in before | after:
        had, has = (sum(part.count for part in side.get(look, ())) for side in (before, after))
        if not has:
            gone.append((before[look][0], had))
        elif not had:
            fresh.append((after[look][0], has))
        elif has > had:
            yield Change(has - had, None, after[look][0])
        elif has < had:
            yield Change(had - has, before[look][0], None)
    gone, fresh = gone[::-1], fresh[::-1]
    while gone and fresh:
        (old, had), (new, has) = gone.pop(), fresh.pop()
        yield Change(min(had, has), old, new)
        gone += [(old, had - has)] * (had > has)
        fresh += [(new, has - had)] * (has > had)
    yield from (Change(copies, None, part) for part, copies in reversed(fresh))
    yield from (Change(copies, part, None) for part, copies in reversed(gone))


def to_print(documents: Sequence[Document], changes: Sequence[Change]) -> list[Document]:
    """The documents with only the copies that the changes call for, and no first page."""
    wanted: dict[Component, int] = defaultdict(int)
    for change in changes:
        if change.new:
            wanted[change.new] += change.copies
    reduced = []
    for document in documents:
        every = with_patches(document.components)
        parts = [replace(p, count=wanted.pop(p)) for p in every if p in wanted]
        if parts:
            reduced.append(replace(document, components=parts, opening=None))
    return reduced
