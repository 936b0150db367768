"""Takes one entry of a spec's `decks`; returns its card lists, each with its deck's name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ludopress.declarative.decks.named_files import is_picture
from ludopress.declarative.lists.earlier_printing import Earlier
from ludopress.declarative.lists.finished_faces import is_finished
from ludopress.declarative.lists.guesses import with_answers, with_art
from ludopress.declarative.model import DeckSpec
from ludopress.spec.cardlists import CardList, cards_from_node, read_card_lists
from ludopress.spec.files import is_folder
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node


def _is_pdf(spec: DeckSpec) -> bool:
    return isinstance(spec.cards, str) and spec.cards.lower().endswith(".pdf")


def common_back(spec: DeckSpec) -> str:
    """For the cards that have none. Of a PDF, `back` may only say which pages are backs."""
    if _is_pdf(spec):
        from ludopress.spec.cardlists.pdf_pages import BACKS

        return "" if spec.back.lower() in BACKS else spec.back
    return spec.back


def read_lists(
    name: str, spec: DeckSpec, node: Node, folder: Folder, beside: list[Path], *, has_rules: bool
) -> list[CardList]:
    """``node`` is the value of its `cards`. The file that this names is added to ``beside``."""
    earlier = Earlier.of(folder.earlier, name)
    if isinstance(spec.cards, str):
        path = folder.find(spec.cards, or_folder=True)
        beside.append(names_beside(path))

        def read(sheets: Sequence[str]) -> list[CardList]:
            if _is_pdf(spec):
                from ludopress.spec.cardlists.pdf_pages import read_pdf_pages

                return [read_pdf_pages(path, spec.back)]
            reading = spec.model_copy(update={"sheets": tuple(sheets)})
            return read_card_lists(path, folder.problems, reading)

        lists = earlier.sheets(read(spec.sheets), read) if earlier else read(spec.sheets)
    else:
        lists = [cards_from_node(name, node, folder.problems, spec)]

    def settled(cards: CardList) -> CardList:
        exists = partial(is_picture, folder, beside[0] if beside else None)
        cards = with_art(cards, spec, exists)
        if not (spec.back or has_rules):
            cards = with_answers(cards, spec)
        own_name = name if len(lists) == 1 else cards.name
        if earlier:
            cards = earlier.roles(cards, own_name, spec, has_rules=has_rules)
        finished = is_finished(cards, exists) and not (earlier and earlier.is_framed(own_name))
        return replace(cards, finished=finished)

    return [settled(cards) for cards in lists]


def names_beside(cards: Path) -> Path:
    """The file beside which the names in a list are looked for. A folder's start inside it."""
    return cards / "pictures" if is_folder(cards) else cards


def edited(cards: CardList, name: str, folder: Folder) -> CardList:
    """With the cells that `balance` is trying."""
    for (deck, number, column), cell in folder.edits.items():
        if deck == name:
            cards.rows[number].cells[column] = cell
    return cards
