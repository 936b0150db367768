"""Takes sets of pieces as they were written; returns them with every icon and colour settled."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle
from typing import TypeVar

from ludopress.declarative.art.themes import Theme
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.spec import (
    DieSpec,
    Marked,
    MatSpec,
    PadSpec,
    Piece,
    PieceSet,
    SpinnerSpec,
    StandeeSpec,
    TileSpec,
    TokenSpec,
)
from ludopress.declarative.race.effects import singular
from ludopress.declarative.race.model import Race, Result
from ludopress.declarative.race.wording import icon_for, titled
from ludopress.printing.layout.colours import mix
from ludopress.printing.layout.icons import icon_names, is_icon

S = TypeVar("S", bound=PieceSet)

_SPARE_COUNTERS = 5
"""For each player, beyond those that they start with."""
_KNOWN = {
    **dict.fromkeys(("sea", "ocean", "lake", "pond", "river"), "waves"),
    **dict.fromkeys(("plain", "meadow", "grassland"), "grass"),
    "mountain": "peaks",
    "hill": "hills",
    "wood": "forest",
    "field": "wheat",
    "town": "village",
    "city": "castle",
    "marsh": "swamp",
    "bog": "swamp",
}
_NATURAL = {
    word: colour
    for colour, words in {
        "#4aa3d8": "sea ocean lake pond river water stream canal",
        "#3f8f4f": "forest wood jungle tree",
        "#a5cb62": "plain meadow grass grassland",
        "#9a9aa5": "mountain rock stone wall rail railway",
        "#e8c867": "desert sand field wheat beach",
        "#c29a62": "hill",
        "#7a8f66": "swamp marsh bog",
        "#eedcae": "road path track",
        "#d9703f": "lava volcano",
    }.items()
    for word in words.split()
}


def icon_called(name: str) -> str:
    """A bundled icon for a thing of this name, if there is one."""
    word = singular(name.lower())
    guesses = (_KNOWN.get(word, ""), word, name.lower(), f"{word}s")
    return next((guess for guess in guesses if is_icon(guess)), "")


def icon_in(name: str) -> str:
    """Of one of its words, such as the fishing net for Net Loft. It is only for ornament.

    Only the last word may be the first of an icon's: a Shark has a fin, but a Grand Hotel no piano.
    """
    words = re.findall(r"[^\W\d]{3,}", name.lower())
    for word in words:
        near = [icon for icon in _by_word().get(singular(word), ()) if icon.count("-") == 1]
        last = [icon for icon in near if icon.endswith(singular(word))]
        choices = last or (near if word == words[-1] else [])
        if found := icon_called(word) or min(choices, key=len, default=""):
            return found
    return ""


@cache
def _by_word() -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in icon_names():
        for word in set(name.split("-")) - {"the", "and", "old", "new", "alt"}:
            found[word].append(name)
    return found


def natural_colour(name: str) -> str:
    """That of a sea or a forest; or none."""
    return _NATURAL.get(singular(name.lower()), "")


def dressed(pieces: Sequence[Piece], colours: Sequence[str]) -> tuple[Piece, ...]:
    """Pieces with no colour take the next of ``colours``; those of one name take the same."""
    names = dict.fromkeys((piece.name, piece.icon) for piece in pieces)
    usual = dict(zip(names, cycle(colours)))
    return tuple(
        piece.model_copy(
            update={
                "icon": piece.icon or ("" if piece.picture else icon_called(piece.name)),
                "colour": piece.colour or usual[piece.name, piece.icon],
            }
        )
        for piece in pieces
    )


def settled(sets: dict[str, S], theme: Theme) -> dict[str, S]:
    found = {}
    for number, (name, spec) in enumerate(sets.items()):
        pieces = [
            piece.model_copy(
                update={"icon": piece.icon or spec.icon, "picture": piece.picture or spec.picture}
            )
            for piece in spec.pieces or [Piece(name=titled(singular(name)))]
        ]
        turn = 0 if spec.pieces else (number + 3) % len(theme.inks)
        colours = [spec.colour] if spec.colour else theme.inks[turn:]
        found[name] = spec.model_copy(
            update={"pieces": () if spec.cards else dressed(pieces, colours)}
        )
    return found


def standees_of(spec: OwnSpec, theme: Theme) -> dict[str, StandeeSpec]:
    """A game with pawns and none of its own gets the theme's cast."""
    cast = tuple(Piece(name=name, icon=icon) for name, icon in theme.cast[: spec.pawns])
    usual = {"racers" if spec.has_track else "pawns": StandeeSpec(pieces=cast)} if cast else {}
    return settled(spec.standees or usual, theme)


def tokens_of(spec: OwnSpec, theme: Theme) -> dict[str, TokenSpec]:
    """Each counter of the rules gets tokens, unless a set has its name."""
    sets = dict(spec.tokens)
    if (rules := spec.rules) and spec.has_track:
        for name, start in rules.counters.items():
            if singular(name.lower()) not in {singular(other.lower()) for other in spec.tokens}:
                sets[name] = TokenSpec(count=rules.players[1] * (int(start) + _SPARE_COUNTERS))
    return settled(sets, theme)


def pads_of(spec: OwnSpec) -> dict[str, PadSpec]:
    """A lone kind of sheet bears only the game's title and emblem."""
    players = min(spec.rules.players[1], 10) if spec.rules else 4
    return {
        name: pad.model_copy(
            update={
                "players": pad.players or players,
                "pieces": () if pad.cards else pad.pieces or (_sheet(name, pad, spec),),
            }
        )
        for name, pad in spec.pads.items()
    }


def _sheet(name: str, pad: PadSpec, spec: OwnSpec) -> Piece:
    shown = titled(name) if len(spec.pads) > 1 or not spec.title else ""
    return Piece(name=shown, icon=pad.icon, picture=pad.picture, colour=pad.colour)


def mats_of(spec: OwnSpec, theme: Theme) -> dict[str, MatSpec]:
    """A set of one kind is in the game's own colour."""
    return settled(
        {
            name: mat
            if mat.pieces or mat.cards or mat.colour
            else mat.model_copy(update={"colour": theme.deep})
            for name, mat in spec.mats.items()
        },
        theme,
    )


def kinds_of(kinds: Mapping[str, Marked], theme: Theme) -> tuple[Piece, ...]:
    """Terrains or edges as pieces. A sea is blue unless it is said to be otherwise."""
    natural = (
        Piece(name=name, icon=kind.icon, colour=kind.colour or natural_colour(name) or None)
        for name, kind in kinds.items()
    )
    return dressed(list(natural), theme.inks[3:] + theme.inks[:3])


def tiles_of(sets: dict[str, TileSpec], theme: Theme) -> dict[str, TileSpec]:
    found = settled(sets, theme)
    for name, spec in sets.items():
        if spec.edges:
            usual = [mix(*theme.ground, 0.4), *(k.colour for k in kinds_of(spec.edges, theme)[1:])]
            edges = {
                kind: edge.model_copy(update={"colour": edge.colour or colour})
                for (kind, edge), colour in zip(spec.edges.items(), usual, strict=True)
            }
            found[name] = spec.model_copy(update={"edges": edges})
    return found


def dice_of(dice: Mapping[str, DieSpec], race: Race | None, theme: Theme) -> dict[str, DieSpec]:
    found = {}
    for name, die in dice.items():
        faces = _faces(die.faces, race.dice.get(name) if race else None, [die.colour or theme.deep])
        found[name] = die.model_copy(update={"faces": faces})
    return found


def spinners_of(spec: OwnSpec, race: Race | None, theme: Theme) -> dict[str, SpinnerSpec]:
    found = {}
    for name, dial in spec.spinners.items():
        sectors = _faces(dial.sectors, race.spinners.get(name) if race else None, theme.inks)
        found[name] = dial.model_copy(update={"sectors": sectors})
    return found


def _faces(
    faces: Sequence[Piece], results: Sequence[Result] | None, colours: Sequence[str]
) -> tuple[Piece, ...]:
    """In play, a face that is more than a number shows what it does."""
    shown = [face for face in faces if face.count]
    for number, (face, result) in enumerate(zip(shown, results or (), strict=False)):
        name = face.name or face.effect
        if not (face.icon or face.picture or name.lstrip("+-").isdecimal() or not name):
            own = icon_called(name) if face.effect else ""
            face = face.model_copy(update={"icon": own or icon_for(result.effect)})
        shown[number] = face.model_copy(update={"name": name[:1].upper() + name[1:]})
    return dressed(shown, colours)
