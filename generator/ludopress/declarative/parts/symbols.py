"""Takes a list of symbols; returns a deck in which any two cards share exactly one of them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ludopress.base.problems import InputError, Place, Problems, counted, listed, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.art.themes import THEMES
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.decks.shapes import size_of
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.decks.values import PICTURE_NAME, ink
from ludopress.declarative.lists.reading import names_beside
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.deck_spec import OwnDeckSpec
from ludopress.declarative.parts.faces import decks_from
from ludopress.declarative.parts.lists import cells
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.pieces import icon_called
from ludopress.declarative.parts.sides import Fitted, Size
from ludopress.generators.streams import Stream
from ludopress.generators.strewing import Strewn, strewn
from ludopress.generators.symbols import PER_CARD, one_in_common, symbols_needed
from ludopress.spec.cardlists import CardList, Role, Row
from ludopress.spec.folder import Folder
from ludopress.spec.measures import CARD_SIZES, format_size
from ludopress.spec.nodes import Node

_BUNDLED = TEMPLATES / "parts" / "symbols.txt"
_ROUND = (80.0, 80.0)
_MARGIN = 4.6
_SMALLEST = 5.0
"""The side of a square as large as the smallest symbol that can be made out."""
_LONGEST_LINE, _LOWEST_LINE = 10, 2.6


class _Symbol(NamedTuple):
    icon: str
    picture: str
    word: str
    colour: str
    aspect: float
    place: Place


def symbol_decks(
    name: str, deck: OwnDeckSpec, spec: OwnSpec, stream: Stream, folder: Folder
) -> tuple[Deck, ...]:
    """The symbols are read as a card list is. An InputError's key starts from the deck's own."""
    written = folder.spec.nearest(("decks", name))
    symbols = written.nearest(("symbols",))
    if isinstance(deck.symbols, str) and deck.symbols.isdecimal():
        symbols = Node.of(_bundled(deck.symbols, stream.fork("icons")), symbols.place)
    stated = deck.model_fields_set
    shape = deck.shape if "shape" in stated else "round"
    size = deck.size or CARD_SIZES["poker"]
    size = size if shape == "rectangle" else size_of(shape, deck.size, _ROUND)
    layout = deck.layout if "layout" in stated else "symbols"
    changes = {"cards": symbols.plain(), "shape": shape, "size": size, "layout": layout}
    deck = deck.model_copy(update=changes)
    node = Node({"decks": Node({name: written}, written.place)}, written.place)
    node = node.with_value(("decks", name, "cards"), symbols)
    fit = partial(_dealt, deck, size, spec, stream, folder)
    made = decks_from(spec, {name: deck}, node, folder, fit=fit)
    if any(one.layout and "card.places" not in repr(one.own_layout) for one in made):
        hint = "start it with `extends: symbols`, or leave it out"
        raise InputError("this layout does not show the symbols", hint, key=("layout",))
    return tuple(one.model_copy(update={"written": None}) for one in made)


def _bundled(wanted: str, stream: Stream) -> list[dict[str, str]]:
    names = _BUNDLED.read_text("utf-8").split()
    if len(wanted) > 3 or not 0 < int(wanted) <= len(names):
        cause = f"ludopress can choose 7 to {len(names)} icons, not {wanted[:12]}"
        raise InputError(cause, "ask for 57, or list your own symbols", key=("symbols",))
    return [{"icon": name} for name in stream.sample(names, int(wanted))]


def _dealt(
    deck: OwnDeckSpec, size: Size, spec: OwnSpec, stream: Stream, folder: Folder, given: CardList
) -> Fitted:
    symbols = _symbols(given, deck, spec, folder)
    per_card = _per_card(deck, symbols, folder.problems)
    cards = stream.fork("cards").shuffled(enumerate(one_in_common(per_card)))
    if deck.sample and not 2 <= deck.sample <= len(cards):
        cause = f"with {per_card} symbols a card, a deck has 2 to {len(cards)} cards"
        raise InputError(cause, "change sample, or put more on each card", key=("sample",))
    room = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN
    rows = []
    for number, card in cards[: deck.sample]:
        shown = [symbols[n] for n in card]
        places = []
        if min(size) > 3 * _MARGIN:
            places = strewn(
                stream.fork("places", number), [one.aspect for one in shown], deck.shape, room
            )
        if not places or min(box.width * box.height for box in places) < _SMALLEST**2:
            cause = f"{per_card} symbols are too many for a card of {format_size(*size)}"
            raise InputError(cause, "enlarge it, or lower per_card", key=("size",))
        for symbol, box in zip(shown, places, strict=True):
            if box.height / len(_lines(symbol.word)) < _LOWEST_LINE:
                cause = f"{quoted(_called(symbol), 40)} is too long to be read on these cards"
                raise InputError(cause, "shorten it, or enlarge them", place=symbol.place)
        rows.append(Row(_cells(shown, places, size), 1, given.rows[0].place))
    roles: dict[str, Role] = dict.fromkeys(rows[0].cells, "hidden")
    if back := cells(given, "back")[0]:  # as a folder of pictures may hold one
        rows = [Row(row.cells | {"back": back}, 1, row.place) for row in rows]
        roles["back"] = "back"
    values = {
        f"card.{kind}s": f"{{{{ ({', '.join(f'_{kind}_{n + 1}' for n in range(per_card))}) }}}}"
        for kind in ("place", "icon", "picture", "word")
    }
    note = f"Each has {per_card} of {len(cards)} symbols, and any two share one."
    return CardList(
        given.name, tuple(roles), roles, tuple(rows), True, (note,), unlisted=True
    ), values


def _cells(shown: Sequence[_Symbol], places: Sequence[Strewn], size: Size) -> dict[str, str]:
    row = {"symbols": ", ".join(sorted(map(_called, shown)))}
    for n, (symbol, box) in enumerate(zip(shown, places, strict=True), 1):
        left, top = box.x + (size[0] - box.width) / 2, box.y + (size[1] - box.height) / 2
        numbers = ",".join(f"{length:.2f}" for length in (left, top, box.width, box.height))
        row[f"_place_{n}"] = f"{numbers},{box.angle},{symbol.colour},{len(_lines(symbol.word))}"
        row |= {f"_{kind}_{n}": getattr(symbol, kind) for kind in ("icon", "picture", "word")}
    return row


def _called(symbol: _Symbol) -> str:
    return symbol.word or symbol.icon or symbol.picture


def _lines(word: str) -> list[str]:
    """Several words that are long together go on two lines."""
    spaces = [n for n, letter in enumerate(word) if letter == " " and len(word) > _LONGEST_LINE]
    at = min(spaces, key=lambda n: abs(2 * n - len(word)), default=None)
    return [word] if at is None else [word[:at], word[at + 1 :]]


def _symbols(given: CardList, deck: OwnDeckSpec, spec: OwnSpec, folder: Folder) -> list[_Symbol]:
    """A picture, an icon, or else the icon of its name, or else that name in words."""
    lists = [folder.find(deck.cards, or_folder=True)] if isinstance(deck.cards, str) else []
    files = NamedFiles(folder, [*map(names_beside, lists), folder.root / "game.yaml"])
    inks = THEMES["meadow"].inks
    files.own_icons = set(map(icon_name, spec.icons))
    roles: tuple[Role, ...] = ("name", "icon", "image", "colour")
    found: dict[tuple[str, ...], _Symbol] = {}
    for row, name, icon, image, colour in zip(
        given.rows, *(cells(given, role) for role in roles), strict=True
    ):
        if not row.copies:
            continue
        art = image or icon or name * bool(PICTURE_NAME.fullmatch(name))
        if not (art or deck.words):
            art = icon_name(name) if icon_name(name) in files.own_icons else icon_called(name)
        if not (art or name):
            hint = "give it a name, an icon or an image"
            raise InputError("this row has no symbol", hint, place=row.place)
        if art:
            files.keep("icon", art, row.place)
        tint = ink(colour) or inks[len(found) % len(inks)]
        lines = _lines(name)
        aspect = (0.5 * max(map(len, lines)) + 0.3) / len(lines)
        symbol = _Symbol("", "", name, tint, aspect, row.place)
        if art in files.kept:
            picture = files.art(art)
            aspect = min(max(picture.width / picture.height, 0.25), 4)
            symbol = _Symbol("", art, "", tint, aspect, row.place)
        elif art:
            symbol = _Symbol(art, "", "", tint, 1, row.place)
        # Only the designer may tell two symbols apart by their colour alone.
        look = files.kept.get(art) or (_called(symbol).casefold(), ink(colour))
        if (twin := found.setdefault(look, symbol)) is not symbol:
            cause = f"{quoted(name or art)} looks the same as {quoted(_called(twin))} above it"
            raise InputError(cause, "remove one, or give it other art", place=row.place)
    return list(found.values())


def _per_card(deck: OwnDeckSpec, symbols: Sequence[_Symbol], problems: Problems) -> int:
    possible = [n for n in PER_CARD if symbols_needed(n) <= len(symbols)]
    per_card = deck.per_card or max(possible, default=PER_CARD[0])
    if (spare := len(symbols) - symbols_needed(per_card)) < 0:
        cause = f"{per_card} symbols a card take {symbols_needed(per_card)} different ones"
        fewer = f", or set per_card to {possible[-1]}" if possible else ""
        hint = f"add {-spare}{fewer}"
        raise InputError(f"{cause}, not {len(symbols)}", hint, key=("symbols",))
    if spare:
        counts = listed((str(symbols_needed(n)) for n in PER_CARD), "or")
        message = f"the last {counted(spare, 'symbol')} will be on no card"
        problems.warn(message, f"a deck takes {counts}", place=symbols[-spare].place)
    return per_card
