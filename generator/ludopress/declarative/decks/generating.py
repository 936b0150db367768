"""Reads a designer's card lists and layouts, and every file that they name, into an edition."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ludopress.base.problems import InputError, Place, Problems
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.decks.cut_outs import with_grounds
from ludopress.declarative.decks.identity import FACES
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.decks.own_layout import names_read, own_layout
from ludopress.declarative.decks.serials import different_cards
from ludopress.declarative.decks.stamps import stamped
from ludopress.declarative.decks.unprinted import unprinted_notes, warn_of_dropped_backs, with_back
from ludopress.declarative.decks.values import PICTURE_NAME, card_name, card_values, value_names
from ludopress.declarative.lists.finished_faces import noting_faces, sized
from ludopress.declarative.lists.foreign_markup import hint_at_markup
from ludopress.declarative.lists.reading import common_back, edited, read_lists
from ludopress.declarative.model import Deck, DeckSpec, DesignerData, DesignerSpec
from ludopress.generators.streams import Stream
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.reading import find_layout, read_layout
from ludopress.spec.cardlists import CardList
from ludopress.spec.cardlists.limits import MAX_DECK_COPIES
from ludopress.spec.cardlists.model import Runs
from ludopress.spec.folder import Folder
from ludopress.spec.nodes import Node

if TYPE_CHECKING:
    from ludopress.declarative.look.styling import Styling


class Defaults(NamedTuple):
    """What a game of many parts gives to each of its decks."""

    layout: Callable[[CardList], str] | None = None
    """For a deck that names none."""
    icons: Node | None = None
    """They join its layout's."""
    styling: "Styling | None" = None
    fit: Callable[[CardList], tuple[CardList, Mapping[str, str]]] | None = None
    """Takes a list; returns it as it is to be printed, and further values for its layout."""


def generate(spec: DesignerSpec, stream: Stream, folder: Folder) -> DesignerData:
    return DesignerData(decks=read_decks(spec, folder, Defaults()))


def read_decks(spec: DesignerSpec, folder: Folder, defaults: Defaults) -> tuple[Deck, ...]:
    """A fault in one deck goes to the folder's problems, and the others are still read."""
    decks: list[Deck] = []
    for name, deck_spec in spec.decks.items():
        decks += _decks(name, deck_spec, spec, folder, defaults)
        if sum(max(sum(deck.copies), len(deck.rows)) for deck in decks) > MAX_DECK_COPIES:
            cause = f"the decks hold over {MAX_DECK_COPIES:,} cards, which is the limit"
            raise InputError(cause, "print them as several games", key=("decks", name))
    if not folder.problems.failed and not any(any(deck.copies) for deck in decks):
        folder.problems.error("there is no card to print", "give a card a count above 0")
    return tuple(decks)


def _decks(
    name: str, spec: DeckSpec, game: DesignerSpec, folder: Folder, defaults: Defaults
) -> Iterator[Deck]:
    """One deck; or, from a workbook, one for each sheet of cards."""
    problems, node = folder.problems, folder.spec.nearest(("decks", name))
    lists: list[CardList] = []
    beside: list[Path] = []
    with problems.catching(node.nearest(("cards",)).place):
        has_rules = bool(getattr(game, "rules", None))
        lists = read_lists(
            name, spec, node.nearest(("cards",)), folder, beside, has_rules=has_rules
        )

    @cache
    def laid(chosen: str) -> tuple[Node | None, tuple[object, ...], list[Path]]:
        with problems.catching(node.nearest(("layout",)).place):
            path = find_layout(chosen, folder)
            return *_layout(path, spec, folder, defaults), [*beside, path]
        return None, (), beside

    unnamed = "layout" not in spec.model_fields_set
    usual = defaults.layout(lists[0]) if defaults.layout and unnamed and lists else spec.layout
    if not lists:
        laid(usual)  # for its faults
    for cards in lists:
        layout, own, places = laid(FACES if unnamed and cards.finished else usual)
        hint_at_markup(cards, spec.markup, problems)
        own_name = name if len(lists) == 1 else cards.name
        cards = edited(cards, own_name, folder)
        whole, fitted = layout, tuple[object, ...]()
        if defaults.fit and layout:
            cards, values = defaults.fit(cards)
            whole, fitted = with_values(layout, values)
        deck = Deck(
            name=own_name,
            columns=cards.columns,
            roles=cards.roles,
            headed=cards.headed,
            rows=cards.table,
            copies=tuple(row.copies for row in cards.rows),
            size=spec.size or "poker",
            shape=spec.shape,
            back=common_back(spec),
            markup=spec.markup,
            picture_bleed=spec.picture_bleed,
            layout={},
            files={},
            own_layout=own + fitted,
            keywords=defaults.styling.keywords if defaults.styling else {},
            places=tuple(row.place for row in cards.rows),
            emphasis=_emphasis(cards),
            notes=cards.notes,
            unlisted=cards.unlisted,
            written=cards if getattr(game, "rules", None) else None,
        )
        if whole is not None:
            deck = _laid_out(deck, spec, whole, folder, places, game.title)
        yield deck


def with_values(layout: Node, values: Mapping[str, str]) -> tuple[Node, tuple[object, ...]]:
    """The layout with those of the values that it reads; and they, as a part of `own_layout`."""
    written = repr(layout.plain())
    read = [[name, value] for name, value in values.items() if name in written]
    for name, value in read:
        layout = layout.with_value(("let", name), Node(value, layout.place))
    return layout, (read,) if read else ()


def on_theme(
    spec: DeckSpec, styling: "Styling | None", problems: Problems
) -> Callable[[str, Node], Node] | None:
    """What the game changes in a deck's theme, before the designer's own files do."""
    restyle = styling.on_theme if styling else None
    if spec.shape == "rectangle":
        return restyle
    from ludopress.declarative.decks.shapes import reshaping

    return reshaping(restyle, problems)


def _layout(
    path: Path, spec: DeckSpec, folder: Folder, defaults: Defaults
) -> tuple[Node, tuple[object, ...]]:
    """The whole layout, and the part of it that the designer wrote."""
    styling = defaults.styling
    layout = read_layout(path, folder, restyle=on_theme(spec, styling, folder.problems))
    own = own_layout(path, folder)
    if not styling and any(name.startswith("theme.") for name in names_read(own)):
        from ludopress.declarative.look.styling import unstyled

        styling = unstyled(folder)
    if styling:
        layout, stated = styling.with_values(layout, own)
        own += stated
    if defaults.icons:
        icons = Node(layout.fields("icons") | defaults.icons.fields(), defaults.icons.place)
        layout = Node(layout.fields() | {"icons": icons}, layout.place)
        own += (f"icons: {sorted(defaults.icons.plain().items())}",)
    return layout, own


def _emphasis(cards: CardList) -> dict[int, dict[str, Runs]] | None:
    if cards.emphasis is None:
        return None
    numbers = {row.place.line: number for number, row in enumerate(cards.rows)}
    found: dict[int, dict[str, Runs]] = {}
    for (line, column), runs in cards.emphasis.items():
        if line in numbers:
            found.setdefault(numbers[line], {})[column] = runs
    return found


def _laid_out(
    deck: Deck, spec: DeckSpec, layout: Node, folder: Folder, beside: list[Path], title: str
) -> Deck:
    """The deck with its layout and files; or, if the layout is at fault, without."""
    files, problems, faults = NamedFiles(folder, beside), folder.problems, Problems()
    compiled = CompiledLayout(layout, value_names(deck), faults)
    problems.add(faults)
    notes = deck.notes
    if not faults.failed:
        if backed := with_back(layout, deck, compiled, folder):
            layout, compiled = backed, CompiledLayout(backed, value_names(deck), faults)
        warn_of_dropped_backs(deck, compiled, layout.nearest(("back",)).place, problems)
        notes += tuple(unprinted_notes(deck, compiled))
    size = spec.size or compiled.size
    if spec.shape != "rectangle":
        from ludopress.declarative.decks.shapes import size_of

        size = size_of(spec.shape, spec.size, compiled.size)
    deck = deck.model_copy(
        update={
            "size": size,
            "layout": layout.plain(),
            "files": files.kept,
            "checksums": files.checksums,
            "notes": notes,
        }
    )
    for name, (target, _) in compiled.icons.items():
        files.keep("icon", target, layout.nearest(("icons", name)).place)
    files.own_icons = {name.lower() for name in compiled.icons}

    # The pictures in cells come first, as a layout may ask whether a card has one.
    with files.at_once():
        _keep_cells_pictures(deck, files)
    if files.kept:
        deck = with_grounds(deck, compiled, files.art)
    if deck.own_layout[:1] == (FACES,) and not spec.size and spec.shape == "rectangle":
        with problems.catching(Place(deck.places[0].file)):
            deck = sized(deck, files.art)
    elif files.kept and "layout" not in spec.model_fields_set and deck.own_layout[0] != FACES:
        deck = noting_faces(deck, files.art)
    _keep_layouts_files(deck, compiled, files, title)
    # Drawing a faulty layout would only blame each card for it.
    blamed = {
        problem.place.file for problem in problems if problem.place and problem.level == "error"
    }
    at_fault = faults.failed or layout.place.file in blamed
    if at_fault:
        return deck.model_copy(update={"layout": {}})
    if not beside[-1].is_relative_to(TEMPLATES):
        from ludopress.declarative.decks.unseen import unseen_in_deck

        problems.add(unseen_in_deck(deck, layout, compiled, folder, title))
    return deck


def _keep_cells_pictures(deck: Deck, files: NamedFiles) -> None:
    index = {deck.roles[column]: n for n, column in enumerate(deck.columns)}
    columns = [
        map(itemgetter(index[role]), deck.rows) if role in index else [""] * len(deck.rows)
        for role in ("name", "image", "icon", "back")
    ]
    for place, copies, name, image, icon, back in zip(
        deck.places, deck.copies, *columns, strict=True
    ):
        back = back or deck.back
        for file in (image, icon, back if back and PICTURE_NAME.fullmatch(back) else ""):
            if file and copies:
                files.keep("icon", file, place, card=name or f"on line {place.line}")


def _keep_layouts_files(deck: Deck, layout: CompiledLayout, files: NamedFiles, title: str) -> None:
    inputs = sorted(layout.file_inputs)
    seen: set[Hashable] = set()
    for low_ink in (False, True) if "card.low_ink" in inputs else (False,):
        rows = stamped(deck, layout, card_values(deck, title=title, low_ink=low_ink), stamp=False)
        for row, values, _ in different_cards(deck, layout, rows):
            key, place = tuple(map(values.__getitem__, inputs)), deck.places[row]
            if key not in seen:
                with suppress(InputError):  # drawing meets the same fault, and names the card
                    for kind, name, line in layout.files(values):
                        files.keep(
                            kind, name, line or place, card="" if line else card_name(values)
                        )
                    seen.add(key)
            if seen and not inputs:
                return
