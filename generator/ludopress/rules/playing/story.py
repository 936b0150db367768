"""Takes a game's log of events; returns it as sentences that a designer can follow."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from ludopress.base.problems import counted, listed
from ludopress.rules import values as v
from ludopress.rules.compiler.code import HIDDEN, PLACE
from ludopress.rules.compiler.expanding import AGAIN, MISS
from ludopress.rules.playing.machine import Compiled, Event
from ludopress.rules.runtime import codes
from ludopress.rules.wording.grammar import capital, is_plural, one_of, spoken
from ludopress.rules.wording.labels import Labels
from ludopress.rules.wording.lexicon import Forms, Lexicon

_SILENT = (codes.COUNTED, codes.ATTENDED)


def seat(player: int) -> str:
    return f"seat {player}" if player else "nobody"


class Story:
    def __init__(self, game: Compiled) -> None:
        self._code, self._layout = game.code, game.layout
        self._material = material = game.code.material
        self._faces = ["a card", *(face.name for face in material.faces.values())]
        self._headed = False
        self._lexicon = Lexicon(game.code.program) if game.code.program else None
        self._labels = Labels(self._lexicon) if self._lexicon else None
        faces = len(self._faces)
        self._columns = {
            label: game.code.text_columns[place // faces]
            for place, label in enumerate(game.code.text_labels)
        }

    def lines(self, events: Iterable[Event | None]) -> Iterator[str]:
        told = (
            e
            for e in events
            if not e or not (e[0] in _SILENT or (e[0] == codes.CHOSE and e[4] < 2))
        )
        for _, run in groupby(told, _together):
            alike = list(run)
            if alike[0] is None:
                yield "… many more lines …"
            elif alike[0][0] == codes.TURN:
                _, player, turn, *_ = alike[0]
                self._headed = True
                yield f"Turn {turn}" + f": {seat(player)}" * bool(player)
            elif sentence := self._sentence([event for event in alike if event]):
                yield from ["Setup"] * (not self._headed)
                self._headed = True
                yield f"  {capital(sentence)}."

    def _sentence(self, events: list[Event]) -> str:
        kind, a, b, c, d = events[0]
        match kind:
            case codes.CHOSE:
                return self._choice(a, b, c, d)
            case codes.MOVED:
                verb, end = "goes" if len(events) == 1 else "go", "the bottom of " * bool(d)
                return f"{self._cards(events)} {verb} from {self.pile(b)} to {end}{self.pile(c)}"
            case codes.CHANGED:
                return self._change(a, b, c, d)
            case codes.SHUFFLED:
                piles = listed(self.pile(event[1]) for event in events)
                return f"{piles} {'are' if is_plural(piles) else _is(events)} shuffled"
            case codes.REFILLED:
                return f"{self.pile(a)} is refilled with {counted(c, 'card')} from {self.pile(b)}"
            case codes.RAN_DRY:
                return f"there are too few cards in {self.pile(a)}"
            case codes.SHOWN:
                whom = listed(seat(player) for player in range(9) if c >> player & 1) or "nobody"
                return f"{self._cards(events)} in {self.pile(b)} {_is(events)} shown to {whom}"
            case codes.THROWN:
                return f"the throw in {self.pile(b)} shows {self._cards(events)}"
            case codes.TOTALLED:
                return f"a throw of {a}d{b} gives {c}"
            case codes.TEXT:
                column = self._columns.get(b, "effect")
                what = self._lexicon.text(column) if self._lexicon else column
                return f"{seat(c)} does the {what} of {self._faces[a]}"
            case codes.PASSED:
                passes = (
                    f"{self.pile(event[1])} becomes {self.pile(event[2])}" for event in events
                )
                return listed(passes)
            case codes.NOTED:
                return self._note(a, b, c)
        return {
            codes.DROPPED_OUT: f"{seat(a)} drops out",
            codes.ALL_BACK: "everyone is back in",
            codes.REVERSED: "play now goes the other way round",
            codes.MISSED: f"{seat(a)} misses a turn",
        }[kind]

    def _note(self, note: int, player: int, number: int) -> str:
        before, numbered, after = self._code.notes[note].partition("\0")
        return f"{seat(player)} {before}{number if numbered else ''}{after}"

    def _cards(self, events: list[Event]) -> str:
        names = Counter(self._faces[event[1]] for event in events)
        return listed(name + f" ×{times}" * (times > 1) for name, times in names.items())

    def pile(self, number: int) -> str:
        kind, owner, index = self._layout.piles[number - 1]
        name = self._lexicon.pile(kind.name) if self._lexicon else kind.name
        name = f"{one_of(name)} {index}" if index else name
        return f"{seat(owner)}'s {name}" if owner else name if index else f"the {name}"

    def value(self, sort: v.Sort, value: int) -> str:
        """A card is given by its face; one that is unseen, by its pile, as a negative number."""
        if sort == v.CARD:
            return f"a card in {self.pile(-value)}, unseen" if value < 0 else self._faces[value]
        if v.column_of(sort):
            return self._material.words[value] or f"no {v.column_of(sort)}"
        if sort == v.GROUP:
            return counted((value & 0xFFF).bit_count(), "card")
        return (
            seat(value) if sort == v.PLAYER else self.pile(value) if sort == v.PILE else str(value)
        )

    def label(self, site: int, value: int) -> str:
        """An option in the words of the printed rules."""
        found = self._code.sites[site]
        if not self._labels:
            return self.option(site, value)
        picked = self.value(found.sort, value) if found.sort else ""
        return f"“{self._labels.of(found.words, found.sort, picked)}”"

    def option(self, site: int, value: int) -> str:
        """In the designer's own words."""
        found = self._code.sites[site]
        return f"“{found.words}”" + (f": {self.value(found.sort, value)}" if found.sort else "")

    def _choice(self, player: int, site: int, value: int, options: int) -> str:
        return f"{seat(player)} chooses {self.label(site, value)} (one of {options} options)"

    def _change(self, slot: int, old: int, new: int, face: int) -> str:
        layout = self._layout
        if slot >= layout.first_mark:
            store, who = (
                layout.marks[(slot - layout.first_mark) % len(layout.marks)],
                self._faces[face],
            )
        else:
            name = max(
                (n for n, at in layout.slots.items() if at <= slot), key=layout.slots.__getitem__
            )
            store = self._material.stores[name]
            who = seat(slot - layout.slots[name]) if store.kind == "counter" else ""
        if store.name == PLACE and self._material.board:
            return f"{who} moves to {self._faces[new]}"
        if store.name.startswith(HIDDEN):
            turns = {MISS: f"will miss {counted(new, 'turn')}", AGAIN: "will play again"}
            return f"{who} {turns[store.name]}" if store.name in turns and new else ""
        lexicon, sort = self._lexicon, store.start.sort
        if who and sort == v.NUMBER and (not lexicon or lexicon.is_amount(store.name)):
            unit = lexicon.unit(store.name) if lexicon else Forms(one_of(store.name), store.name)
            change = f"{'gains' if new > old else 'loses'} {unit.counted(abs(new - old))}"
            is_flag = lexicon and lexicon.is_flag(store.name)
            return f"{who} {change}" + f", and has {new:,}" * (not is_flag)
        now = ("a card" if new else "no card") if sort == v.CARD else self.value(sort, new)
        if who:
            return f"{who}'s {spoken(store.name)} is now {now}"
        return f"the {lexicon.shared(store.name) if lexicon else store.name} is now {now}"


def _together(event: Event | None) -> object:
    """Events that have the same key, and come in a row, are told in one sentence."""
    if event and event[0] in (codes.MOVED, codes.SHOWN, codes.THROWN):
        return event[0], *event[2:]
    return event[0] if event and event[0] in (codes.SHUFFLED, codes.PASSED) else object()


def _is(events: list[Event]) -> str:
    return "is" if len(events) == 1 else "are"
