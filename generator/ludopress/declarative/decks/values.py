"""What a layout can know about a card: its cells by column and by role, and ``card.…``."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, get_args

from ludopress.declarative.decks.emblems import is_emblem, own_icons
from ludopress.declarative.decks.habits import directions, habit_of
from ludopress.declarative.decks.keywords import Keywords
from ludopress.declarative.decks.suits import (
    NO_SUIT,
    SUIT_COLOURS,
    cells_of,
    icon_name,
    rank_column,
    suit_column,
    suit_values,
)
from ludopress.declarative.model import Deck
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.printing.layout.text.markup import Formatted
from ludopress.spec.cardlists.model import SHARED_ROLES, Role
from ludopress.spec.measures import colour_in

ROLES = tuple(role for role in get_args(Role) if role not in SHARED_ROLES)
FILE_ROLES = ("image", "icon", "back")
CARD_VALUES = (
    *("card.lines", "card.tint", "card.picture", "card.emblem", "card.back_picture"),
    *("card.back_text", "card.number", "card.deck", "card.game", "card.low_ink", "card.landscape"),
    *("card.id", "card.revision", "card.stamp", "card.stats", "card.others"),
    *("card.serial", "card.total"),  # `serials.py` fills these in where they are wanted
    *("card.ground", "card.back_ground", "card.tall"),
    *("card.shape", "card.width", "card.height"),
    *("card.deck_text", "card.deck_full", "card.direction"),
    *NO_SUIT,
)
SHAPE_NAMES = {"rectangle": "rect", "square": "rect", "round": "ellipse", "hex": "hexagon"}
"""A part's shape, as an element's `shape` names it."""
PICTURE_NAME = re.compile(
    r".+\.(png|jpe?g|webp|svgz?|gif|bmp|tiff?|heic|avif|pdf(#(page=)?\d+)?)", re.I
)

# All are dark enough for white type. The first five differ most, so they are used first.
_TINTS = ("#1f5f99", "#a63a2b", "#2b7350", "#6b4392", "#94650f")
_FURTHER_TINTS = ("#0f6f7c", "#a13668", "#4f5a66")
# Plain colour words get inks that print well, in place of the screen's pure ones.
_INKS = {
    "#a63a2b": "red rouge rot rojo rosso vermelho rood",
    "#1f5f99": "blue bleu blau azul blu blauw",
    "#2b7350": "green vert grün verde groen",
    "#e9b91f": "yellow jaune gelb amarillo giallo amarelo geel",
    "#e07b1f": "orange naranja arancione laranja oranje",
    "#6b4392": "purple violet lila morado viola roxo paars",
    "#d9709f": "pink rose rosa roze",
    "#7a5230": "brown marron braun marrón marrone castanho bruin",
    "#26262b": "black noir schwarz negro nero preto zwart",
    "#f1eee6": "white blanc weiss weiß blanco bianco branco wit",
    "#6f7680": "grey gray gris grau grigio cinzento grijs",
}
_INK_OF = {word: ink for ink, words in _INKS.items() for word in words.split()}


def value_names(deck: Deck) -> list[str]:
    columns = [name for column in deck.columns for name in (slug(column), f"cell.{column}")]
    return list(dict.fromkeys([*columns, *ROLES, *CARD_VALUES]))


def slug(column: str) -> str:
    """``Hit Points`` as ``hit_points``, and ``Coût`` as ``cout``."""
    letters = unicodedata.normalize("NFKD", column.lower())
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    words = re.sub(r"\W+", "_", unicodedata.normalize("NFC", plain)).strip("_")
    return f"_{words}" if column.startswith("_") or words[:1].isdigit() else words


def card_values(deck: Deck, *, title: str, low_ink: bool) -> Iterator[dict[str, Any]]:
    """The values of each row, in order."""
    rows = _plain_values(deck, title, low_ink)
    if any(name in repr(deck.layout) for name in ("card.index", "card.sign")):
        rows = _as_playing_cards(deck, rows)
    return _with_stats(deck, rows) if deck.stats else rows


def _label(deck: Deck, column: str) -> str:
    return deck.labels.get(column, column) if deck.headed else ""


def _with_stats(deck: Deck, rows: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    icons = {_label(deck, column): icon and f"{icon}\xa0" for column, icon in deck.stats.items()}
    for values in rows:
        lines = values["card.others"]
        values["card.stats"] = tuple((icons[a] + a, b) for a, b in lines if a in icons)
        values["card.others"] = tuple(line for line in lines if line[0] not in icons)
        yield values


def _as_playing_cards(deck: Deck, rows: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Each takes its suit's colour, unless it names one. Its corners stand for two of its lines."""
    suits = cells_of(deck, column := suit_column(deck))
    cornered = {_label(deck, name) for name in (column, rank_column(deck.columns)) if name}
    icons = {name.lower(): icon for name, icon in (deck.layout.get("icons") or {}).items()}
    tints = _tints({suit.casefold() for suit in suits if suit}) | SUIT_COLOURS
    for values, own, suit in zip(rows, suit_values(deck), suits, strict=True):
        values |= own
        values["card.others"] = tuple(x for x in values["card.others"] if x[0] not in cornered)
        if suit and not ink(values["colour"]):
            stated = icons.get(icon_name(suit), {}).get("colour") or ""
            values["card.tint"] = ink(stated) or _tint(suit, tints)
        yield values


def _plain_values(deck: Deck, title: str, low_ink: bool) -> Iterator[dict[str, Any]]:
    index = {deck.roles[column]: n for n, column in enumerate(deck.columns)}
    places = {slug(column): n for n, column in reversed(list(enumerate(deck.columns)))}
    places |= {f"cell.{column}": n for n, column in enumerate(deck.columns)}
    places |= {role: index[role] for role in ROLES if role in index}
    # A layout reads the original cells. Those that only `card.…` prints are translated here.
    printed = {column: (_label(deck, column), n) for column, n in deck.printed_columns().items()}
    places |= {deck.roles[c]: n for c, (_, n) in printed.items() if deck.roles[c] in FILE_ROLES}
    lines = [line for column, line in printed.items() if deck.roles[column] == "line"]
    colour_label, colour_at = (
        printed[deck.columns[index["colour"]]] if "colour" in index else ("", 0)
    )
    back = deck.labels.get(deck.back, deck.back)
    habit, direction = habit_of(deck), directions(deck)
    common = dict.fromkeys(ROLES, "") | {
        "card.deck_text": habit.text,
        "card.deck_full": habit.full,
        "card.deck": deck.name,
        "card.game": title,
        "card.low_ink": low_ink,
        "card.landscape": deck.size[0] > deck.size[1],
        "card.shape": SHAPE_NAMES[deck.shape],
        "card.width": deck.size[0],
        "card.height": deck.size[1],
        # `stamps.py` fills these in where they are wanted.
        "card.id": "",
        "card.revision": "",
        "card.stamp": False,
        "card.stats": (),
        **NO_SUIT,
    }
    tall = set(deck.tall)
    kinds = (row[index[role]] for role in ("type", "colour") if role in index for row in deck.rows)
    tints = _tints({kind.casefold() for kind in kinds if kind})

    @lru_cache(maxsize=1024)
    def dressing(colour: str, kind: str, image: str, icon: str, reverse: str) -> dict[str, Any]:
        """The values that many cards have in common."""
        picture = image if image in deck.files else ""
        emblems = [n for n in (icon, "" if picture else image) if n and is_emblem(deck, n)]
        reverse = reverse or back
        return {
            "back": reverse,
            "card.tint": _tint(colour or kind, tints),
            "card.picture": picture,
            "card.emblem": emblems[0] if emblems else "",
            "card.ground": deck.grounds.get(picture or (emblems[0] if emblems else ""), ""),
            "card.tall": picture in tall,
            "card.back_ground": deck.grounds.get(reverse, ""),
            "card.back_picture": reverse if reverse in deck.files else "",
            "card.back_text": "" if PICTURE_NAME.fullmatch(reverse) else reverse,
        }

    # With every key in place, a copy never has to grow.
    blank = dict.fromkeys([*places, *CARD_VALUES], "") | common
    dressed_by = itemgetter("colour", "type", "image", "icon", "back")
    rows = _with_emphasis(deck) if deck.emphasis and deck.markup != "none" else deck.rows
    for number, row in enumerate(_with_keywords(deck, rows) if deck.keywords else rows, 1):
        values: dict[str, Any] = blank.copy()
        for name, n in places.items():
            values[name] = row[n]
        labelled = [(label, row[n]) for label, n in lines if row[n]] if lines else []
        if values["colour"] and (deck.names_colour or not ink(values["colour"])):
            labelled.append((colour_label, row[colour_at]))
        values |= dressing(*dressed_by(values))
        values["card.number"], values["card.lines"] = number, tuple(labelled)
        values["card.others"] = values["card.lines"]
        values["card.direction"] = direction[number - 1]
        yield values


def _with_emphasis(deck: Deck) -> Iterator[Sequence[str]]:
    """A cell that has been edited or reworded since it was read is plain."""
    twins = set(deck.translated.values())
    for number, row in enumerate(deck.rows):
        given = (deck.emphasis or {}).get(number, {})
        cells = list(row)
        for source, runs in given.items():
            text = Formatted(runs)
            for n, column in enumerate(deck.columns):
                worded = deck.roles[column] not in (*FILE_ROLES, "colour", "count")
                if worded and (column == source or column in twins) and row[n] == str(text):
                    cells[n] = text
        yield cells


def _with_keywords(deck: Deck, rows: Iterable[Sequence[str]]) -> Iterator[list[str]]:
    """Names, types, costs and labelled lines have no room for reminders."""
    keywords = Keywords(deck.keywords, own_icons(deck))
    roles = deck.roles | {twin: deck.roles[column] for column, twin in deck.translated.items()}
    roomy = [roles[column] in ("text", "hidden") for column in deck.columns]

    def spelt_out(cell: str, room: bool) -> str:
        if isinstance(cell, Formatted):
            return Formatted([(spelt_out(part, room), style) for part, style in cell.runs])
        return keywords.on_card(cell, reminding=room, marked=deck.markup != "none")

    for row in rows:
        yield list(map(spelt_out, row, roomy))


def card_name(values: Scope) -> str:
    """What to call a card in a message."""
    return str(values["name"] or values["text"] or f"number {values['card.number']}")


def _tint(word: str, tints: dict[str, str]) -> str:
    return ink(word) or tints.get(word.casefold(), "")


@lru_cache(maxsize=4096)
def ink(word: str) -> str:
    """The colour that a cell names, if it names one."""
    if not word or len(word) > 30:
        return ""
    return _INK_OF.get(word.lower()) or colour_in(word)


def _tints(kinds: set[str]) -> dict[str, str]:
    """A colour for each kind of card. Sorting the rows, or adding a kind, seldom changes one."""
    tints: dict[str, str] = {}
    taken = set(map(ink, kinds))  # by cards that name their own colour
    for kind in sorted(kind for kind in kinds if not ink(kind)):
        start = zlib.crc32(kind.encode()) % len(_TINTS)
        choices = _TINTS[start:] + _TINTS[:start] + _FURTHER_TINTS
        tints[kind] = next((tint for tint in choices if tint not in taken), choices[0])
        taken.add(tints[kind])
    return tints
