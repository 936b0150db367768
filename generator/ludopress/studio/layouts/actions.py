"""What the page can ask to have done to a layout. Each gives back the element to select."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.declarative.decks.unprinted import is_shown
from ludopress.printing.layout.templates.keys import CONTAINERS, CONTENTS, EDGES
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.printing.layout.templates.tree import Way, given, kind_of, ways
from ludopress.studio.layouts.document import Document, Keys
from ludopress.studio.layouts.fields import KEYS
from ludopress.studio.layouts.placing import PLACE_KEYS, Drag, dragged, millimetres, spacer_of
from ludopress.studio.layouts.proofs import Proof

_Length = Annotated[float, Field(ge=-5000, le=5000)]
_Text = Annotated[str, Field(max_length=20_000)]
_OF_CONTENT = ("valign", "fit", "focus", "picture_bleed", "max_lines", "columns", "stretch")


class Shown(NamedTuple):
    """What the page showed when it asked."""

    proof: Proof
    card: int
    side: str


class _Action(BaseModel):
    def label(self) -> str:
        """For the buttons that undo and redo it."""
        raise NotImplementedError

    def merge(self) -> str:
        """Quick actions in a row that give the same are undone together."""
        return ""

    def apply(self, document: Document, shown: Shown) -> Way:
        raise NotImplementedError


class _OnElement(_Action):
    path: tuple[str, ...] = Field(min_length=1)

    def _inner_way(self, document: Document) -> Way:
        if len(way := document.way_to(self.path)) == 1:
            raise InputError(f"{quoted(way[0])} is the card itself", "choose an element on it")
        return way


class Move(_OnElement):
    do: Literal["move"]
    by: tuple[_Length, _Length, _Length, _Length]
    leaves: bool = False
    nudge: bool = False

    def label(self) -> str:
        return f"{'Resize' if any(self.by[2:]) else 'Move'} {self.path[-1]}"

    def merge(self) -> str:
        return f"nudge {self.path}" * self.nudge

    def apply(self, document: Document, shown: Shown) -> Way:
        self._inner_way(document)
        side = shown.proof.placed(shown.card, shown.side)
        index = next((n for n, each in enumerate(side) if each.path == self.path), None)
        if index is None:
            raise InputError(f"this card has no {quoted(self.path[-1])}", "choose one that has")
        return dragged(document, side, index, Drag(*self.by), leaves=self.leaves)


class Order(_OnElement):
    do: Literal["order"]
    parent: tuple[str, ...]
    before: str | None = None
    flows: bool = False
    """It takes its place in that row or column, whatever place it had."""

    def label(self) -> str:
        return f"Move {self.path[-1]}"

    def apply(self, document: Document, shown: Shown) -> Way:
        old, parent = self._inner_way(document), document.way_to(self.parent)
        if parent == old[:-2] and not self.flows:
            return document.move(old, parent, self.before)
        if len(parent) == 1 and kind_of(document.whole.nearest(parent)) == "layers":
            side = shown.proof.placed(shown.card, shown.side)
            index = next((n for n, each in enumerate(side) if each.path == self.path), None)
            if index is not None:  # on the card itself, it stays where it was
                old = dragged(document, side, index, Drag(0, 0), leaves=True)
            return document.move(old, parent, self.before)
        way = document.move(old, parent, self.before)
        if document.origin(way) and parent != old[:-2]:
            document.reset(way, PLACE_KEYS)
        document.set(way, dict.fromkeys((*EDGES, "offset")))
        return way


class Set(_OnElement):
    do: Literal["set"]
    values: dict[str, _Text] = Field(min_length=1)

    def label(self) -> str:
        return f"Change {', '.join(self.values)} of {self.path[-1]}"

    def merge(self) -> str:
        return f"{self.path} {list(self.values)}"

    def apply(self, document: Document, shown: Shown) -> Way:
        way = document.way_to(self.path)
        for key, value in self.values.items():
            if key not in KEYS:
                raise InputError(f"an element has no {quoted(key)}", did_you_mean(key, KEYS))
            document.set(way, {key: value if key in CONTENTS else value.strip() or None})
        return way


class Reset(_OnElement):
    do: Literal["reset"]
    key: str

    def label(self) -> str:
        return f"Reset {self.key} of {self.path[-1]}"

    def apply(self, document: Document, shown: Shown) -> Way:
        document.reset(way := document.way_to(self.path), {self.key} & KEYS.keys())
        return way


class PutBack(_OnElement):
    do: Literal["put back"]

    def label(self) -> str:
        return f"Put {self.path[-1]} back"

    def apply(self, document: Document, shown: Shown) -> Way:
        way = self._inner_way(document)
        if origin := document.origin(way):
            homes = (each for each in ways(document.whole) if document.origin(each) == origin[:-2])
            if (parent := next(homes, None)) is None:
                cause = f"{quoted(origin[-3])}, in which it was, has been removed"
                raise InputError(cause, "restore that first")
            order = Document({}, document.base, "").children(origin[:-2])
            later = order[order.index(way[-1]) + 1 :]
            before = next((name for name in later if name in document.children(parent)), None)
            document.reset(way := document.move(way, parent, before), PLACE_KEYS)
            if (spacer := spacer_of(way)) in document.children(parent):
                document.remove((*way[:-1], spacer))
        return way


class Remove(_OnElement):
    do: Literal["remove"]

    def label(self) -> str:
        return f"Remove {self.path[-1]}"

    def apply(self, document: Document, shown: Shown) -> Way:
        document.remove(self._inner_way(document))
        return ()


class Restore(_Action):
    do: Literal["restore"]
    name: str

    def label(self) -> str:
        return f"Restore {self.name}"

    def apply(self, document: Document, shown: Shown) -> Way:
        document.restore(self.name)
        return next((way for way in ways(document.whole) if way[-1] == self.name), ())


class Duplicate(_OnElement):
    do: Literal["duplicate"]

    def label(self) -> str:
        return f"Duplicate {self.path[-1]}"

    def apply(self, document: Document, shown: Shown) -> Way:
        way = self._inner_way(document)
        (name, keys), order = document.copy_of(way), document.children(way[:-2])
        for edge in EDGES:
            if (number := keys.get(edge, "").removesuffix("mm")).replace(".", "", 1).isdigit():
                keys[edge] = millimetres(float(number) + 2)
        return document.add(way[:-2], name, keys, [*order, None][order.index(way[-1]) + 1])


class Add(_Action):
    do: Literal["add"]
    kind: Literal["text", "picture", "icon", "shape", "line", "row", "column"]
    content: _Text = ""

    def label(self) -> str:
        return f"Add {'an' if self.kind == 'icon' else 'a'} {self.kind}"

    def apply(self, document: Document, shown: Shown) -> Way:
        side, proof = document.way_to([shown.side]), shown.proof
        if (kind := kind_of(document.whole.nearest(side))) not in CONTAINERS:
            _, old = document.copy_of(side)
            inner = {key: old[key] for key in (kind, "each", *_OF_CONTENT) if key in old}
            document.reset(side, ["each"])
            document.set(side, dict.fromkeys(inner.keys() - {"each"}))
            document.add(side, document.fresh_name(kind), inner)
        name, (width, height), keys = self._element(proof)
        across, down = (n / proof.layout.scale(proof.deck.size) for n in proof.deck.size)
        width, height = min(width, across * 0.8), min(height, down * 0.8)
        start, step = (down - height) / 3, 4
        # The card's ink is made for its text, at the foot, and may not show on its art.
        if self.kind in ("text", "icon") and proof.deck.shape == "rectangle" and down > 50:
            start, step = down - height - 6, -4
        # Each goes a little further than the last, so that it hides none.
        tops = {document.keys(way).get("top") for way in ways(document.whole) if len(way) == 3}
        places = (round(start + step * n) for n in range(int(down / 8)))
        top = next((y for y in places if millimetres(y) not in tops), 0)
        box = {"left": (across - width) / 2, "top": top, "width": width, "height": height}
        keys |= {key: millimetres(value) for key, value in box.items()}
        return document.add(side, document.fresh_name(name), keys)

    def _element(self, proof: Proof) -> tuple[str, tuple[float, float], Keys]:
        lets = proof.node.fields("let")
        accent = "{{ accent }}" if "accent" in lets else "#1f5f99"
        if self.kind == "text":
            deck = proof.deck
            columns = (c for c in deck.own_columns() if deck.roles[c] in ("name", "text", "line"))
            unseen = next((c for c in columns if not is_shown(deck, c, proof.layout)), None)
            text = f"{{{{ {proof.cards.reference(unseen, lets)} }}}}" if unseen else "Your words"
            keys = {"text": self.content or text, "size": "12", "align": "centre"}
            return "caption", (36, 8), keys | {"valign": "middle"}
        if self.kind == "picture":
            return "image", (26, 26), {"picture": self.content, "fit": "contain"}
        if self.kind == "icon":
            return "symbol", (12, 12), {"icon": self.content or "star"}
        if self.kind == "shape":
            return "shape", (24, 14), {"fill": accent}
        if self.kind == "line":
            return "divider", (40, 0.4), {"fill": accent}
        return self.kind, (40, 10 if self.kind == "row" else 26), {"gap": "1mm", self.kind: {}}


class Let(_Action):
    do: Literal["let"]
    name: str
    value: _Text

    def label(self) -> str:
        return f"Change {self.name.replace('_', ' ')}"

    def merge(self) -> str:
        return self.label()

    def apply(self, document: Document, shown: Shown) -> Way:
        document.let(self.name, self.value.strip() or None)
        return (shown.side,)


class Theme(_Action):
    do: Literal["theme"]
    name: str

    def label(self) -> str:
        return "Change the theme"

    def apply(self, document: Document, shown: Shown) -> Way:
        if self.name not in (names := theme_names()):
            raise InputError(
                f"there is no theme {quoted(self.name)}", did_you_mean(self.name, names)
            )
        document.own["extends"] = self.name
        return (shown.side,)


class GiveBack(_Action):
    do: Literal["give back"]

    def label(self) -> str:
        return "Give every card a back"

    def apply(self, document: Document, shown: Shown) -> Way:
        text = "{{ card.back_text or card.game or card.deck }}"
        if "back" in given(document.whole):
            document.set(("back",), {"if": None})
            for way in ways(document.whole):
                if document.keys(way).get("text") == "{{ card.back_text }}":
                    document.set(way, {"text": text})
            return ("back",)
        words = {"text": text, "size": "18", "weight": "bold", "padding": "6mm"}
        document.own["back"] = {
            "fill": "{{ 'white' if card.low_ink else '#39424c' }}",
            "colour": "{{ '#39424c' if card.low_ink else 'white' }}",
            "layers": {
                document.fresh_name("back_words"): words | {"align": "centre", "valign": "middle"},
                document.fresh_name("back_picture"): {"picture": "{{ card.back_picture }}"},
            },
        }
        return ("back",)


Action = Annotated[
    Move
    | Order
    | Set
    | Reset
    | PutBack
    | Remove
    | Restore
    | Duplicate
    | Add
    | Let
    | Theme
    | GiveBack,
    Field(discriminator="do"),
]
