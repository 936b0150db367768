"""Takes an edition and a run's copies; returns the parts to print."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from ludopress.base.problems import InputError, Problems, quoted
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import scenic_view
from ludopress.declarative.art.tabletop import cloth
from ludopress.declarative.copies.drawing import caller, covers, papers
from ludopress.declarative.copies.drawing.faces import Faces
from ludopress.declarative.copies.drawing.trials import MOVING_COVERS
from ludopress.declarative.copies.drawing.values import BANNER, LOGO, VIEW, RunValues
from ludopress.declarative.copies.model import Copy, RunLayout
from ludopress.declarative.copies.samples import samples
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.model import OwnEdition
from ludopress.printing.components.component import FULL_BLEED, Component, bled
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.opening import Opening
from ludopress.printing.documents.output import file_name
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, joined
from ludopress.printing.layout.pictures import Art, load_picture
from ludopress.printing.layout.scene import Group, Item, Scene, Shared
from ludopress.printing.layout.templates.patches import patches
from ludopress.printing.layout.templates.texts import Verbatim
from ludopress.runs.kind import Cover
from ludopress.spec.printing import Printing

LOGO_SIZE = (22.0, 9.5)
DRIFT = 1.0
_VIEWS = {VIEW: (64.0, 60.0), BANNER: (126.0, 30.0)}
_SAMPLES = {"ticket": 3, "bingo": 4, "values": 2, "pack": 1}


def size_of(edition: OwnEdition) -> tuple[float, float]:
    """The cards of a pack are cut together with the one on top, so that takes their size."""
    deck = _packed_deck(edition)
    return deck.size if deck else _layout_of(edition).size


def covers_of(edition: OwnEdition) -> tuple[Cover, ...]:
    """Those that suit it, with the usual one first."""
    return ("paint", "labels", "press") if _layout_of(edition).covered else ("none", "press")


def samples_document(edition: OwnEdition, printing: Printing, problems: Problems) -> Document:
    assert edition.spec.run
    printer = Printer(edition, covers_of(edition)[0], low_ink=printing.low_ink, sample=True)
    if printing.low_ink and not printer.saves_ink:
        hint = "have its fills and pictures depend on card.low_ink"
        problems.warn("--ink low changes nothing in the run's layout", hint, key=("run", "layout"))
    copies = printer.cards(*zip(*samples(edition, _SAMPLES[edition.spec.run.kind]), strict=True))
    return Document(
        name=f"{file_name(edition.game)}-samples",
        components=[*copies, *printer.tools(printing)],
        opening=printer.opening("in this kit"),
        apart=True,
        overleaf="guide",
    )


def _layout_of(edition: OwnEdition) -> RunLayout:
    if not (edition.data.run and edition.data.run.layout):
        raise InputError("the edition has no layout for its run", "build the game's spec again")
    return edition.data.run.layout


def _packed_deck(edition: OwnEdition) -> Deck | None:
    pack = edition.spec.run and edition.spec.run.pack
    return next((deck for deck in edition.data.decks if pack and deck.name == pack.deck), None)


class Printer:
    scale = 1.0

    def __init__(
        self,
        edition: OwnEdition,
        cover: Cover,
        *,
        low_ink: bool,
        logo: bytes = b"",
        line: str = "",
        sample: bool = False,
    ) -> None:
        assert edition.spec.run and edition.data.run
        self._run, self._cover, self._sample = edition.spec.run, cover, sample
        printing = Printing(ink="low" if low_ink else "colour", bleed=FULL_BLEED)
        self._easel = easel = Easel(edition, printing, Problems())
        self._size = size = size_of(edition)
        self._values = values = RunValues(edition.spec, edition.data.run, easel.theme)
        pictures = _views(easel) | ({LOGO: load_picture(logo)} if logo else {})
        values.common |= {name: name if name in pictures else "" for name in (*_VIEWS, LOGO)}
        values.common["run.title"] = Verbatim(edition.title)
        values.common |= {"card.low_ink": low_ink, "card.landscape": size[0] > size[1]}

        layout, decks = _layout_of(edition), edition.data.decks[:1]
        fonts = {n: keys for d in decks for n, keys in d.files.items() if n == easel.theme.font}
        named = fonts | edition.data.files | layout.files
        kept = edition.assets.named(named)
        names = [*values.common, *sorted(values.varying)]
        self._faces = Faces(layout.elements, names, size, edition.spec, kept, pictures)
        self._backs_differ = bool(self._faces.layout.inputs("back") & values.varying)
        self.saves_ink = bool({"card.low_ink", *_VIEWS} & self._faces.layout.inputs("front"))
        self._add_organiser(bool(logo), line)

        front, back = self._specimen_sides()
        self._front, self._patches = front, tuple(patches(front))
        self._mask = joined(self._patches)
        self._deck = self._packed_cards()
        self.back: Scene = [Shared(back)] if back else self._decks_back()
        if cover == "press":
            self._refuse_many_backs()

    def cards(self, cards: Iterable[Copy], codes: Iterable[str]) -> list[Component]:
        faces, parts = self._faces.afresh(), []
        (width, height), back = self._size, self.back or None
        name = "samples" if self._sample else "copies"
        mark = [papers.sample_mark(self._size)] if self._sample else []
        for copy, code in zip(cards, codes, strict=True):
            values = self._values.of(copy, code)
            front = faces.draw("front", values)[0]
            if self._patches and tuple(patches(front)) != self._patches:
                raise InputError(*MOVING_COVERS)
            parts.append(
                Component(
                    name=name,
                    kind="card",
                    width=width,
                    height=height,
                    front=[*front, *mark],
                    back=(faces.draw("back", values)[0] or None) if self._backs_differ else back,
                    bleed=FULL_BLEED,
                    cover=self._mask if self._patches else None,
                    fields={"name": f"Sample {copy.serial}"} if self._sample else {},
                )
            )
            if self._deck:
                parts += (self._deck[card["row"]] for card in copy.values["cards"])
        return parts

    def answers(self, cards: Iterable[Copy]) -> list[Component]:
        return []

    def winners(self, winners: Sequence[tuple[int, str, str]]) -> list[Component]:
        """Each is a serial, its code and its prize."""
        return papers.winners_list(self._easel, winners)

    def opening(self, tools: str) -> Opening | None:
        return papers.opening(self._easel, self._cover, tools, sample=self._sample)

    def tools(self, printing: Printing) -> list[Component]:
        easel, values, parts = self._easel, self._values, []
        if self._patches and self._cover in ("paint", "labels"):
            parts.append(
                covers.guide(easel, self._cover, self.specimen(0), self._size, self._patches)
            )
            parts += [covers.stencil(self._mask, self._size)] * (self._cover == "paint")
        if self._run.ticket and self.back and printing.backs == "none":
            parts.append(papers.sheet("prizes", self.back, self._size))
        if bingo := self._run.bingo:
            parts += caller.callers_kit(easel, bingo, values.data.words, values.signs["grid"])
        return parts

    def labels(self, board: int) -> list[Box]:
        return [patch.bounds() for patch in self._patches]

    def mask(self, board: int) -> Outline:
        return self._mask

    def overprint(self, board: int) -> Scene:
        return covers.overprint(self._easel, self._patches)

    def specimen(self, board: int) -> Scene:
        return [*self._front, papers.sample_mark(self._size)]

    @cached_property
    def _made_up(self) -> tuple[Copy, str]:
        return samples(self._easel.edition, 1)[0]

    def _specimen_sides(self) -> tuple[Scene, Scene]:
        faces, values = self._faces.afresh(), self._values.of(*self._made_up)
        return faces.draw("front", values)[0], faces.draw("back", values)[0]

    def _add_organiser(self, logo: bool, line: str) -> None:
        """Neither may be left off or cut short in silence."""
        layout = self._faces.layout
        shown = layout.shown("front") | layout.shown("back")
        for given, flag, key in ((logo, "logo", "picture"), (line, "line", "text")):
            if given and f"run.{flag}" not in shown:
                hint = f'add an element to it with {key}: "{{{{ run.{flag} }}}}"'
                raise InputError(f"the run's layout has no place for --{flag}", hint)
        if line:
            before = self._warnings()
            self._values.common["run.line"] = Verbatim(line)
            if self._warnings() - before:
                raise InputError(f"--line {quoted(line, 30)} does not fit", "shorten it")

    def _warnings(self) -> set[str]:
        values = self._values.of(*self._made_up)
        found = (self._faces.draw(side, values)[1] for side in ("front", "back"))
        return {problem.message for problems in found for problem in problems}

    def _packed_cards(self) -> dict[int, Component]:
        """By their rows, from 1. Each is stored once in a file, however many packs hold it."""
        if not (deck := _packed_deck(self._easel.edition)):
            return {}
        rows = [number for number, copies in enumerate(deck.copies, 1) if copies]
        cards = self._easel.cards(deck)
        self._easel.problems.stop_if_failed()
        return {
            row: replace(
                card,
                name=f"{deck.name} in a sample" if self._sample else deck.name,
                count=1,
                front=[Shared(card.front)],
                back=card.back and [Shared(card.back)],
            )
            for row, card in zip(rows, cards, strict=True)
        }

    def _decks_back(self) -> Scene:
        return next((card.back or () for card in self._deck.values()), ())

    def _refuse_many_backs(self) -> None:
        pooled = {row for pool in self._values.data.pools for row in pool}
        backs = [self.back, *(self._deck[row].back or () for row in pooled)]
        if self._backs_differ or len(set(map(Fingerprints().of, backs))) > 1:
            hint = "give all of them the same back, or choose another --cover"
            raise InputError("a press prints one back, and these differ", hint)


def _views(easel: Easel) -> dict[str, Art]:
    """The game's cover picture, or else its theme's scenery. A picture is no use in low ink."""
    if art := easel.files.picture(easel.spec.cover):
        return {} if easel.low_ink else dict.fromkeys(_VIEWS, art)

    def view(size: tuple[float, float]) -> list[Item]:
        on_cloth = easel.spec.colours and easel.theme.pattern
        return cloth(easel, size, easel.theme.main) if on_cloth else scenic_view(easel, size)

    return {
        name: Art(*size, False, Shared([Group(view(size), clip=bled(*size))]))
        for name, size in _VIEWS.items()
    }
