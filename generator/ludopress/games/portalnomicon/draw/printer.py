"""Takes an edition and its cards; returns the parts to print."""

from collections.abc import Iterable
from functools import cache
from itertools import cycle, islice, zip_longest

from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.games.portalnomicon.draw import answers
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.back import back, credit
from ludopress.games.portalnomicon.draw.covers import cover_boxes, covers, stencil
from ludopress.games.portalnomicon.draw.facade import facade
from ludopress.games.portalnomicon.draw.front import Fronts
from ludopress.games.portalnomicon.draw.guide import guide
from ludopress.games.portalnomicon.draw.mask import mask, overprint
from ludopress.games.portalnomicon.draw.measures import HEIGHT, MAZE, WIDTH, Cover
from ludopress.games.portalnomicon.draw.organiser import Organiser
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.trim import trim
from ludopress.games.portalnomicon.wording import die_name
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Component,
    Group,
    Opening,
    Outline,
    Page,
    Printing,
    Scene,
    Stream,
    placement,
)


class Printer:
    """Makes the parts of one edition under one cover. Keep it: it holds the art that they share."""

    def __init__(
        self, edition: Temple, cover: Cover, *, low_ink: bool, logo: bytes = b"", line: str = ""
    ) -> None:
        self._edition, self._cover, organiser = edition, cover, Organiser(logo, line)
        self._look = Look(edition.spec.level.colour, low_ink)
        self.fronts = Fronts(edition, cover, self._look, organiser)
        boards, layout, finish = edition.data.boards, self.fronts.layout, self.fronts.finish
        self._boards, self.scale = boards, finish.scale
        self.back: Scene = [back(edition, cover, layout, self._look, organiser)]
        self._answers = answers.Answers(edition)
        self._scaled = placement(scale=finish.scale)
        self._hidden = cache(lambda n: covers(boards[n], layout, finish).transformed(self._scaled))

    def cards(self, cards: Iterable[Card], codes: Iterable[str] = ()) -> list[Component]:
        name = "label-cards" if self._cover == "labels" else f"{self._cover}-cards"
        back = [Group(self.back, self._scaled)]
        return [
            Component(
                name=name,
                kind="card",
                width=WIDTH * self.scale,
                height=HEIGHT * self.scale,
                front=[Group(self.fronts.front(card, code), self._scaled)],
                back=back,
                bleed=FULL_BLEED,
                cover=self._hidden(card.board),
            )
            for card, code in zip_longest(cards, codes)
        ]

    def answers(self, cards: Iterable[Card]) -> list[Component]:
        return [sheet("answers", self._answers.answer(card), answers.SIZE) for card in cards]

    def tools(self, printing: Printing) -> list[Component]:
        """A guide to the cover, any stencils, and the rules if the cards have no backs."""
        boards = self._boards
        parts = [sheet("guide", guide(self._cover, self.fronts, boards[0], self.back))]
        for number, board in enumerate(boards * (self._cover == "paint"), 1):
            name = f"Stencil: {self._edition.spec.difficulty}" + f" {number}" * (len(boards) > 1)
            parts.append(sheet("stencils", stencil(board, self.fronts.layout, name)))
        if printing.backs == "none":
            parts.append(sheet("rules", self.back))
        return parts

    def labels(self, board: int) -> list[Box]:
        return cover_boxes(self._boards[board], self.fronts.layout, self.fronts.finish)

    def mask(self, board: int) -> Outline:
        return mask(self._boards[board], self.fronts.layout, self._edition.spec.talismans)

    def overprint(self, board: int) -> Scene:
        return overprint(self._boards[board], self.fronts.layout)

    def specimen(self, board: int) -> Scene:
        tablet = self._edition.spec.tablet
        numbers = iter(Stream("proof").shuffled(tablet.numbers))
        blocks = tuple(tuple(islice(numbers, tablet.block)) for _ in range(tablet.blocks))
        spikes = islice(cycle((True, True, False)), len(self._boards[board].ids("trap")))
        return self.fronts.front(Card(0, board, blocks, tuple(spikes), ()))

    def opening(self, tools: str) -> Opening:
        """``tools`` says where the guide is to be found."""
        edition, spec = self._edition, self._edition.spec
        chance = sum(odds.dealt for odds in edition.data.odds) / spec.boards
        if self._cover == "fold":
            needs = ["Scissors", "A pencil", die_name(spec).capitalize()]
            cover = "Fold each tablet out of sight and snip it into flaps"
        elif self._cover == "labels":
            needs = [
                "Scissors",
                "Scratch-off sticker film",
                "A cutting machine",
                "A coin and a pencil",
            ]
            cover = "Cut the labels, and stick them over each tablet and every trap"
        else:
            needs = ["Scissors and a craft knife", "Clear packing tape", "Metallic acrylic paint"]
            needs += ["Washing-up liquid and a sponge", "A coin and a pencil"]
            cover = "Tape each card, and paint over its tablet and traps through the stencil"
        return Opening(
            blurb=f"A game for one thief. Every card has its own tablet, and on "
            f"every card the top rank can be reached. On these {spec.difficulty} cards, the best "
            f"play reaches it about {chance:.0%} of the time.",
            needs=needs,
            assembly=[
                "Cut the cards out along the marks, without reading their tablets.",
                f"{cover}, as the guide {tools} shows.",
                "The rules are on the cards’ backs; with no backs, they follow the guide.",
            ],
            credit=credit(edition),
            colour=c.DARK_BLOOD,
            font="Cinzel",
            banner=Page(WIDTH, MAZE.y, facade(edition.title, spec.subtitle, self._look)),
            trim=trim(self._look),
        )


def sheet(name: str, front: Scene, size: tuple[float, float] = (WIDTH, HEIGHT)) -> Component:
    return Component(name=name, kind="sheet", width=size[0], height=size[1], front=front)
