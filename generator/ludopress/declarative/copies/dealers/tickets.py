"""Deals scratch tickets: exactly the prizes stated, and no two tickets alike.

One secret permutation gives each serial a place, and the first places win. Another, for each prize
and for the losers, turns a place into one of all the faces that such a ticket could have. Every
face is as likely, so a near miss comes just as often as chance makes it.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import comb, perm

from ludopress.base.problems import InputError, counted, quoted
from ludopress.declarative.copies.dealers.dealer import Dealer, Values, spelt
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import LUCKY_NUMBERS, OWN_NUMBERS, RunSpec, TicketSpec
from ludopress.generators.permutations import Permutation, nth_combination
from ludopress.generators.streams import Stream

_BLANKS = (
    *("Clover", "Horseshoe", "Anchor", "Feather", "Acorn", "Moon", "Key", "Umbrella", "Snail"),
    *("Cactus", "Mushroom", "Frog", "Owl", "Sun", "Butterfly", "Sailboat", "Rose", "Bee"),
)
_FEWEST_SYMBOLS = 6


def symbols_for(ticket: TicketSpec, count: int) -> tuple[str, ...]:
    """The prizes, and then the blanks: the designer's, or enough for every ticket to differ."""
    if ticket.game != "match":
        return tuple(ticket.prizes)
    symbols = [*ticket.prizes, *(ticket.blanks or ())]
    if ticket.blanks is None:
        fewest = max(_FEWEST_SYMBOLS, ticket.panels // (ticket.match - 1) + 2)
        for blank in _BLANKS:
            if len(symbols) >= fewest and not any(_shortages(ticket, count, len(symbols))):
                break
            if blank.casefold() not in map(str.casefold, symbols):
                symbols.append(blank)
    return tuple(symbols)


def _shortages(ticket: TicketSpec, count: int, symbols: int) -> Iterator[InputError]:
    if ticket.winners > count:
        yield InputError(
            f"there are {ticket.winners:,} prizes for {counted(count, 'ticket')}",
            f"deal at least {ticket.winners:,}, or give fewer prizes",
            key=("prizes",),
        )
    wanted = {name: prize.count for name, prize in ticket.prizes.items()}
    for name, tickets in (wanted | {"": count - ticket.winners}).items():
        if tickets > (most := _faces(ticket, symbols, wins=bool(name))):
            outcome = f"win {quoted(name)}" if name else "lose"
            more = "add panels" if name else "add panels or blanks"
            yield InputError(
                f"{counted(tickets, 'ticket')} must {outcome}, and only {most:,} such can differ",
                f"{more}; or write play: reveal, whose tickets differ only in their codes",
            )


def _faces(ticket: TicketSpec, symbols: int, *, wins: bool) -> int:
    """How many differ among the losers, or among the winners of one prize."""
    panels, match = ticket.panels, ticket.match
    if ticket.game == "reveal":
        return 10**12
    if ticket.game == "lucky":
        return LUCKY_NUMBERS * perm(LUCKY_NUMBERS - 1, panels - wins) * (panels if wins else 1)
    if wins:
        return comb(panels, match) * _fillings(panels - match, symbols - 1, match)
    return _fillings(panels, symbols, match)


@cache
def _fillings(panels: int, symbols: int, match: int) -> int:
    """The ways to fill the panels so that no symbol makes a match."""
    if not symbols:
        return int(not panels)
    times = range(min(panels, match - 1) + 1)
    return sum(comb(panels, n) * _fillings(panels - n, symbols - 1, match) for n in times)


class Tickets(Dealer):
    noun, more = "ticket", "deal another run"

    def __init__(self, run: RunSpec, data: RunData) -> None:
        super().__init__(run, data)
        assert run.ticket
        self.ticket, self.most = run.ticket, run.count
        self._prizes: list[str | None] = [*run.ticket.prizes, None]
        self._firsts = [0, *accumulate(prize.count for prize in run.ticket.prizes.values())]
        for shortage in _shortages(run.ticket, run.count, len(data.symbols)):
            raise shortage

    def refuse(self, serials: range) -> None:
        whole = self.run.serials
        if serials[0] not in whole or serials[-1] not in whole:
            raise InputError(
                f"the prizes are all among tickets {whole[0]:,} to {whole[-1]:,}, "
                "so there can be no others in this run",
                f"follow it with another: deal its spec again, with --start {whole.stop}",
            )

    def deal(self, stream: Stream, serials: range) -> list[Copy]:
        places = self._places(stream)
        return self._at(stream, {n: places[n - self.run.start] for n in serials})

    def winners(self, stream: Stream) -> list[tuple[int, str]]:
        """Each one's serial and prize, in order, without dealing any."""
        places = self._places(stream)
        return sorted(
            (self.run.start + places.index(first + n), name)
            for (name, prize), first in zip(self.ticket.prizes.items(), self._firsts, strict=False)
            for n in range(prize.count)
        )

    def samples(self, stream: Stream, count: int) -> list[Copy]:
        """The first prize, and then the last places, which lose if any does."""
        places = [0, *range(self.run.count - 1, 0, -1)[: count - 1]]
        return self._at(stream, dict(enumerate(places, 1)))

    def likenesses(self, copy: Copy) -> list[bytes]:
        # All that one panel can say is whether it has won.
        return [spelt(copy.serial if self.ticket.game == "reveal" else copy.values)]

    def _places(self, stream: Stream) -> Permutation:
        return Permutation(stream.fork("places"), self.run.count)

    def _at(self, stream: Stream, places: dict[int, int]) -> list[Copy]:
        @cache
        def faces(tier: int) -> Permutation:
            wins = self._prizes[tier] is not None
            size = _faces(self.ticket, len(self.data.symbols), wins=wins)
            return Permutation(stream.fork("faces", tier), size)

        copies = []
        for serial, place in places.items():
            tier = bisect_right(self._firsts, place) - 1
            prize, face = self._prizes[tier], faces(tier)[place - self._firsts[tier]]
            if self.ticket.game == "match":
                shown = self._match(face, prize)
            elif self.ticket.game == "lucky":
                shown = self._lucky(face, prize, stream.fork("panels", serial))
            else:
                shown = {"panels": [prize]}
            copies.append(Copy(serial, {"prize": prize, **shown}))
        return copies

    def _match(self, face: int, prize: str | None) -> Values:
        """Undoes the sums of `_faces`, a symbol at a time."""
        match, panels = self.ticket.match, [""] * self.ticket.panels
        free = list(range(len(panels)))

        def put(symbol: str, times: int, way: int) -> None:
            for index in nth_combination(len(free), times, way):
                panels[free.pop(index)] = symbol

        if prize is not None:
            face, way = divmod(face, comb(len(free), match))
            put(prize, match, way)
        others = [symbol for symbol in self.data.symbols if symbol != prize]
        while free:
            symbol = others.pop()
            for times in range(match):
                ways = comb(len(free), times)
                if face < (share := ways * _fillings(len(free) - times, len(others), match)):
                    face, way = divmod(face, ways)
                    put(symbol, times, way)
                    break
                face -= share
        return {"panels": panels}

    def _lucky(self, face: int, prize: str | None, stream: Stream) -> Values:
        left, drawn = list(range(1, LUCKY_NUMBERS + 1)), []
        for _ in range(OWN_NUMBERS + (prize is None)):
            face, index = divmod(face, len(left))
            drawn.append(left.pop(index))
        lucky, *numbers = drawn
        panels = [stream.choice(self.data.symbols) for _ in numbers]
        if prize is not None:
            numbers.insert(face, lucky)
            panels.insert(face, prize)
        return {"lucky": lucky, "numbers": numbers, "panels": panels}
