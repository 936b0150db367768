"""What a layout can know about a run and about one copy of it."""

from collections.abc import Callable, Mapping
from typing import Any

from ludopress.base.problems import counted, listed
from ludopress.declarative.art.themes import Theme
from ludopress.declarative.copies.drawing.signs import symbol_signs, thing_signs, word_signs
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import BingoSpec, PackSpec, RunSpec, TicketSpec, ValueSpec
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.decks.values import ROLES, slug
from ludopress.declarative.parts.model import OwnSpec
from ludopress.declarative.parts.spec import Marked
from ludopress.printing.layout.templates.cells import Cells, Sign, Signed
from ludopress.printing.layout.templates.texts import Entry, Verbatim
from ludopress.spec.cardlists.model import Role

VIEW, BANNER, LOGO = "theme.view", "theme.banner", "run.logo"
"""Each is a value, and the name of the picture that it stands for."""
SECRETS = ("prize", "panels", "numbers")
"""Those of a ticket's values that can tell a winner. Its lucky number alone cannot."""

_Readers = dict[str, Callable[[Mapping[str, Any]], Any]]
"""For each of a kind's names, how to get its value from a copy's record."""


class RunValues:
    def __init__(self, spec: OwnSpec, data: RunData, theme: Theme) -> None:
        assert spec.run
        self.run, self.data, self._theme = spec.run, data, theme
        self._icons = {icon_name(name): mark for name, mark in spec.stated_icons.items()}
        self.signs: dict[str, dict[str, Sign]] = {}
        """Of each value that is set in cells."""
        self.common: dict[str, Any] = {
            "run.title": Verbatim(spec.title),
            "run.description": spec.description,
            "run.count": spec.run.count,
            **dict.fromkeys(("run.line", LOGO, "run.play", "run.instructions", "run.odds"), ""),
            "run.prizes": (),
            "run.panels": 0,
            "run.pictured": False,
            **{f"theme.{key}": getattr(theme, key) for key in ("deep", "gold", "paper", "inks")},
            "theme.main": theme.main,
            "theme.font": theme.font,
            "theme.text_font": theme.text_font,
            "theme.weight": theme.weight,
            "theme.icon": theme.emblem,
            VIEW: VIEW,
            BANNER: BANNER,
            "card.low_ink": False,
            "card.landscape": False,
        }
        self._readers = self._kind(spec.run)

    @property
    def varying(self) -> set[str]:
        """The names whose values differ from copy to copy."""
        return {"copy.serial", "copy.code", *self._readers, *map("copy.{}".format, self._readers)}

    def of(self, copy: Copy, code: str) -> dict[str, Any]:
        values = self.common | {"copy.serial": copy.serial, "copy.code": code}
        for name, read in self._readers.items():
            values[name] = values[f"copy.{name}"] = read(copy.values)
        return values

    def _kind(self, run: RunSpec) -> _Readers:
        if run.ticket:
            return self._ticket(run.ticket)
        if run.bingo:
            return self._bingo(run.bingo)
        if run.pack:
            self.common["run.instructions"] = Verbatim(_contents(run.pack))
            return {"cards": lambda record: tuple(card["name"] for card in record["cards"])}
        return {name: self._value(name, value) for name, value in (run.values or {}).items()}

    def _ticket(self, ticket: TicketSpec) -> _Readers:
        signs = symbol_signs(self.data.symbols, ticket.prizes, self._icons, self._theme)
        self.signs["panels"] = signs
        prizes = (
            self._entry(name, {"count": f"{prize.count:,}", **signs[name]._asdict()})
            for name, prize in ticket.prizes.items()
        )
        self.common |= {
            "run.prizes": tuple(prizes),
            "run.play": ticket.game,
            "run.panels": ticket.panels,
            "run.odds": _odds(ticket.winners, self.run.count),
            "run.instructions": {
                "match": f"Find {ticket.match} alike to win that prize",
                "reveal": "Scratch to see if you have won",
                "lucky": "Match the lucky number to win its prize",
            }[ticket.game],
        }
        return {
            "prize": lambda record: record["prize"] or "",
            "panels": lambda record: Signed((name or "" for name in record["panels"]), signs),
            "lucky": lambda record: record.get("lucky", ""),
            "numbers": lambda record: tuple(record.get("numbers", ())),
        }

    def _bingo(self, bingo: BingoSpec) -> _Readers:
        signs = self.signs["grid"] = word_signs(self.data.words, self._icons, self._theme)
        ways = "across, down or corner to corner" if len({*bingo.grid}) == 1 else "across or down"
        self.common |= {
            "run.play": str(bingo.balls or "words"),
            "run.pictured": bool(signs),
            "run.instructions": "One line, two lines, then a full house, on any one ticket"
            if bingo.balls == 90
            else f"Mark a line {ways}, and call “Bingo!”",
        }
        readers: _Readers = {"grid": lambda record: _cells(record["grid"], signs=signs)}
        if bingo.balls == 90:
            readers["tickets"] = lambda record: tuple(
                _cells(record["grid"][top : top + 3]) for top in range(0, 18, 3)
            )
        return readers

    def _value(self, name: str, value: ValueSpec) -> Callable[[Mapping[str, Any]], Any]:
        if value.number:
            return lambda record: record[name]
        if value.pick:
            roles = self.data.list_roles[name]
            self._row(self.data.lists[name][0], roles)
            return lambda record: tuple(self._row(row, roles) for row in record[name])
        things: Mapping[str, Marked] = value.map.terrain if value.map else value.holds
        if maze := value.maze:
            things = {find.name: find for find in maze.finds}
        signs = self.signs[name] = thing_signs(things, self._icons, self._theme)
        legend = (self._entry(thing, sign._asdict()) for thing, sign in signs.items() if sign.icon)
        self.common[f"run.{name}_legend"] = tuple(legend)
        if maze:
            return lambda record: _maze(record[name], maze.grid, signs)
        shape = value.map.shape if value.map else "square"
        return lambda record: _cells(record[name], shape=shape, signs=signs)

    def _row(self, row: Mapping[str, str], roles: Mapping[str, Role]) -> Entry:
        cells = dict.fromkeys(ROLES, "") | {slug(column): cell for column, cell in row.items()}
        cells |= {roles[column]: cell for column, cell in row.items() if roles[column] in ROLES}
        return self._entry(cells["name"] or cells["text"] or next(iter(row.values())), cells)

    def _entry(self, name: str, cells: Mapping[str, str]) -> Entry:
        """Outside a repeat over such entries, their names are known and empty."""
        entry = Entry(name, cells)
        self.common.update((key, "") for key, _ in entry.cells if key not in self.common)
        return entry


def _cells(rows: list[list[Any]], **more: Any) -> Cells:
    return Cells([tuple([str(cell) if cell else "" for cell in row]) for row in rows], **more)


def _maze(maze: Mapping[str, Any], grid: tuple[int, int], signs: Mapping[str, Sign]) -> Cells:
    finds = {(column, row): name for column, row, name in maze["finds"]}
    rows = (tuple(finds.get((x, y), "") for x in range(grid[0])) for y in range(grid[1]))
    return Cells(rows, walls=tuple(((a, b), (c, d)) for a, b, c, d in maze["walls"]), signs=signs)


def _odds(winners: int, count: int) -> str:
    if winners == count:
        return "Every ticket wins."
    return f"{winners:,} of these {count:,} tickets {'wins' if winners == 1 else 'win'}."


def _contents(pack: PackSpec) -> str:
    """Such as "11 cards: 10 common and 1 rare"."""
    kinds = [
        " ".join(v if isinstance(v, str) else listed(v, "or") for v in slot.where.values())
        for slot in pack.slots
    ]
    slots = (
        f"{slot.count} {kind or 'of any kind'}"
        for slot, kind in zip(pack.slots, kinds, strict=True)
    )
    return counted(pack.cards, "card") + f": {listed(slots)}" * any(kinds)
