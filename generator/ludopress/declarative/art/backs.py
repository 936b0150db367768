"""Gives backs to cards that have none. Cards that can share a hidden pile get the same."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from ludopress.base.problems import listed, quoted
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import card_back
from ludopress.declarative.race.wording import titled
from ludopress.declarative.scripted.sharing import hidden_together
from ludopress.declarative.scripted.supplies import alike
from ludopress.printing.components.component import Component
from ludopress.printing.components.names import says_nothing
from ludopress.printing.layout.colours import BLACK, WHITE, mix
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.scene import Scene, Shared
from ludopress.rules.program import Program

Decks = Mapping[str, Sequence[Component]]
_LONGEST_TITLE = 40


def backed(easel: Easel, decks: Decks) -> list[Component]:
    """Only in a themed game, and in one with rules."""
    if easel.data.script and easel.data.outfit and not easel.problems.failed:
        decks = _for_play(easel, easel.data.script.program, decks)
    elif easel.spec.theme or easel.spec.rules or easel.spec.colours:
        decks = {
            name: _with(cards, _named(easel, name, cards[0]))
            if cards and all(card.back is None for card in cards)
            else cards
            for name, cards in decks.items()
        }
    return [card for cards in decks.values() for card in cards]


def _named(easel: Easel, deck: str, card: Component) -> Scene:
    theme, number = easel.theme, crc32(deck.encode())
    inks = [ink for ink in theme.inks[:7] if not (theme.pattern and alike(ink, theme.deep))]
    if easel.spec.colours:
        shades = [mix(theme.main, other, 0.42) for other in (theme.gold, BLACK, WHITE)]
        inks = [theme.main] if deck == easel.data.decks[0].name else shades
    name = _title(easel) if says_nothing(deck) else titled(deck)
    return _back(easel, card, name, inks[number % len(inks)])


def _back(easel: Easel, card: Component, words: str, colour: str) -> Scene:
    return [Shared(card_back(easel, card.size, words, colour, card.outline))]


def _form(card: Component) -> Hashable:
    return card.size, card.outline


def _title(easel: Easel) -> str:
    return easel.edition.title * (len(easel.edition.title) <= _LONGEST_TITLE)


def _with(cards: Sequence[Component], back: Scene) -> list[Component]:
    return [replace(card, back=back) if card.back is None else card for card in cards]


def _for_play(easel: Easel, program: Program, decks: Decks) -> Decks:
    faces, prints = program.material.faces, Fingerprints()
    piles = {
        pile: [faces[face] for face in sorted(lying) if faces[face].deck in decks]
        for pile, lying in hidden_together(program).items()
    }
    groups = [[name] for name, cards in decks.items() if cards]
    for lying in piles.values():
        names = {face.deck for face in lying}
        if len(met := [group for group in groups if names & set(group)]) > 1:
            met[0] += [name for group in met[1:] for name in group]
            groups = [group for group in groups if group not in met[1:]]

    def look(card: Component) -> Hashable:
        return _form(card), None if card.back is None else prints.of(card.back)

    done: dict[str, Sequence[Component]] = {name: [] for name in decks}
    for group in groups:
        # A back that the designer gave to one whole deck serves for those that it mixes with.
        uniform = (decks[name][0] for name in group if len(set(map(look, decks[name]))) == 1)
        backs = {_form(card): card.back for card in uniform if card.back is not None}
        for name in group:
            if (form := _form(card := decks[name][0])) not in backs:
                title = _title(easel)
                is_main = group is groups[0] and easel.theme.pattern
                own = _back(easel, card, title, easel.theme.main) if is_main else None
                backs[form] = own or _named(easel, group[0], card)
            done[name] = _with(decks[name], backs[form])

    rows = {d.name: [n for n, copies in enumerate(d.copies) if copies] for d in easel.data.decks}
    told = set[frozenset[Hashable]]()
    for pile, lying in piles.items():
        cards = {face: done[face.deck][rows[face.deck].index(face.row)] for face in lying}
        kinds = {look(card): face for face, card in reversed(cards.items())}
        if len(kinds) > 1 and frozenset(kinds) not in told:
            told.add(frozenset(kinds))
            first, second, *_ = reversed(kinds.values())
            what = "backs" if _form(cards[first]) == _form(cards[second]) else "sizes"
            easel.problems.warn(
                f"{listed([quoted(first.name), quoted(second.name)])} can both lie hidden in "
                f"{quoted(pile)}, but their {what} tell them apart",
                f"make their {what} the same: bots play as if they were",
                place=cards[second].place,
            )
    return done
