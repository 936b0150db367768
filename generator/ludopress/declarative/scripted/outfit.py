"""Takes a card or dice game as it was read; returns its printed decks, its dice and its outfit."""

from collections.abc import Sequence
from itertools import cycle

from ludopress.base.problems import Problems
from ludopress.declarative.art.themes import THEMES
from ludopress.declarative.look.theme import look_of_decks
from ludopress.declarative.model import Deck
from ludopress.declarative.parts.model import SETS, OwnSpec
from ludopress.declarative.parts.spec import DieSpec, Marked
from ludopress.declarative.scripted.cards import printed_deck, stats_of
from ludopress.declarative.scripted.model import Outfit
from ludopress.declarative.scripted.reach import columns_read
from ludopress.declarative.scripted.signs import signs_in, stated_sign, usual_icon
from ludopress.declarative.scripted.supplies import dice_thrown, supplies_of
from ludopress.rules.program import Facts, Program
from ludopress.rules.values import NUMBER


def outfitted(
    spec: OwnSpec, program: Program, decks: Sequence[Deck], problems: Problems
) -> tuple[Outfit, tuple[Deck, ...]]:
    read = columns_read(program)
    stats = list(dict.fromkeys(c for deck in decks for c in stats_of(deck, program, read)))
    stats += (facts.heading for key, facts in _board_numbers(program).items() if key in read)
    signs = signs_in(program, decks, spec.stated_icons, stats)
    own = [name for group in SETS if group != "boxes" for name in getattr(spec, group)]
    outfit = Outfit(
        look=look_of_decks(spec, decks, list(signs.values())),
        signs=signs,
        supplies=tuple(supplies_of(program, own, signs, THEMES[spec.theme or "meadow"].inks)),
    )
    return outfit, tuple(printed_deck(deck, program, read, signs, problems) for deck in decks)


def _board_numbers(program: Program) -> dict[str, Facts]:
    board, columns = program.material.board, program.material.columns.items()
    return {
        key: facts
        for key, facts in (columns if board else ())
        if board and facts.sort == NUMBER and any(facts.cells[: board.spaces + 1])
    }


def printed_spaces(deck: Deck, program: Program, outfit: Outfit, problems: Problems) -> Deck:
    return printed_deck(deck, program, columns_read(program), outfit.signs, problems)


def dice_for(spec: OwnSpec, program: Program) -> dict[str, DieSpec]:
    """The designer's, for the fullest table and with a look for each face; and the plain ones."""
    material, found, inks = program.material, {}, THEMES[spec.theme or "meadow"].inks
    tables = {
        material.faces[face].deck: material.copies_of(pile)
        for pile in material.piles.values()
        for face in pile.holds
    }
    for name, die in spec.dice.items():
        words = [face.name for face in die.faces if not face.name.lstrip("+-").isdecimal()]
        colours = {} if die.colour else dict(zip(dict.fromkeys(words), cycle(inks)))
        faces = []
        for face in die.faces:
            sign = stated_sign(face.name, spec.icons) or Marked(icon=usual_icon(face.name))
            icon = face.icon or ("" if face.picture else sign.icon)
            colour = face.colour or sign.colour or colours.get(face.name)
            faces.append(face.model_copy(update={"icon": icon, "colour": colour}))
        count = die.count * tables.get(name, 1)
        found[name] = die.model_copy(update={"faces": tuple(faces), "count": count})
    if thrown := dice_thrown(program).get(6):
        found.setdefault("d6", DieSpec().model_copy(update={"count": thrown}))
    return found


def dice_to_find(program: Program) -> list[str]:
    """Those that the rules throw, and that cannot be folded from paper."""
    return [
        f"{count} {sides}-sided dice" if count > 1 else f"One {sides}-sided die"
        for sides, count in dice_thrown(program).items()
        if sides != 6
    ]
