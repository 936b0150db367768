"""Takes what a card shows; returns its faults, by the rules as a player would apply them."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from hashlib import blake2b
from itertools import chain, compress

from ludopress.kit import Verdict

KINDS = ("start", "empty", "medallion", "trap", "arrow", "portal")
Spaces = tuple[tuple[Hashable, str, tuple[Hashable, ...]], ...]
"""Each space's name, its kind, and the names of the spaces that it leads to."""


class Fault(Exception):
    """What is wrong with a card, as the end of a sentence that begins with its serial."""


@dataclass(frozen=True, kw_only=True)
class Shown:
    spaces: Spaces
    spikes: Mapping[Hashable, bool]
    """Empty where a die stands in for them."""
    tablet: Sequence[Sequence[int]]
    highest: int
    talismans: int
    goal: int
    solution: Sequence[Sequence[tuple[int, Hashable]]] | None = None
    """A route to replay. With none, the referee looks for one."""


def judge(card: Shown, serial: int, where: str, code: str | None = None) -> Verdict:
    """Raises Fault for the first that it finds."""
    track = _track(card.spaces)
    _check_numbers(card)
    if card.solution is not None:
        _replay(card, card.solution, track)
    elif most_medallions(card, at_least=card.goal) < card.goal:
        most = most_medallions(card)
        found = f"carries out {most} medallions" if most >= 0 else "never reaches the portal"
        raise Fault(f"no route wins {card.goal} medallions if all traps wound: the best {found}")
    shape, size = track.shapes[track.start], len(card.tablet[0])
    spiked = map(track.shapes.__getitem__, compress(card.spikes, card.spikes.values()))
    return Verdict(
        serial,
        where,
        plays=_hashed(shape, size, bytes(chain(*map(sorted, card.tablet))).hex()),
        face=_hashed(shape, size, bytes(chain(*card.tablet)).hex(), card.talismans, card.goal),
        marks=_hashed(sum(spiked)) if card.spikes else 0,
        code=code,
    )


class _Track:
    def __init__(self, spaces: Spaces) -> None:
        self.kinds = {name: kind for name, kind, _ in spaces}
        self.links = {name: links for name, _, links in spaces}
        if len(self.kinds) < len(spaces):
            raise Fault("two spaces have the same id")
        for space in spaces:
            self._check_space(*space)
        kinds = Counter(self.kinds.values())
        if kinds["start"] != 1 or kinds["portal"] != 1:
            raise Fault(f"it has {kinds['start']} starts and {kinds['portal']} portals")
        self.start = next(name for name, kind, _ in spaces if kind == "start")
        entered = {self.start}.union(*self.links.values())
        if stranded := [name for name in self.kinds if name not in entered]:
            raise Fault(f"the route is cut: nothing leads to space {stranded[0]}")
        if not kinds["arrow"]:
            raise Fault("the track has no fork")

        self.shapes: dict[Hashable, int] = {}
        """A hash of all that lies ahead of each space, whatever the spaces are called."""
        self.gold_ahead: dict[Hashable, int] = {}
        """The most medallions on any way from each space, itself included."""
        try:
            for name in TopologicalSorter(self.links).static_order():
                ahead = sorted(self.shapes[link] for link in self.links[name])
                self.shapes[name] = _hashed(self.kinds[name], ahead)
                gold = max((self.gold_ahead[link] for link in self.links[name]), default=0)
                self.gold_ahead[name] = gold + (self.kinds[name] == "medallion")
        except CycleError as error:
            raise Fault(f"the track runs in a circle through space {error.args[1][0]}") from None
        self.ends = lru_cache(None)(self._ends)

    def _check_space(self, name: Hashable, kind: str, links: tuple[Hashable, ...]) -> None:
        if kind not in KINDS:
            raise Fault(f"space {name} is of no known kind")
        if not all(link in self.kinds for link in links):
            raise Fault(f"the route is cut: space {name} leads to no space")
        if kind == "portal" and links:
            raise Fault("the track goes on beyond the portal")
        if kind != "portal" and not links:
            raise Fault(f"the route is cut: space {name} is a dead end")
        if (kind == "arrow") != (len(set(links)) > 1):
            raise Fault(f"space {name} is of kind {kind}, and has {len(set(links))} ways on")

    def _ends(self, space: Hashable, steps: int) -> frozenset[Hashable]:
        if steps == 0 or self.kinds[space] == "portal":
            return frozenset([space])
        return frozenset().union(*(self.ends(link, steps - 1) for link in self.links[space]))


_track = lru_cache(maxsize=128)(_Track)


def _check_numbers(card: Shown) -> None:
    counts = Counter(chain(*card.tablet))
    each = counts.total() / card.highest
    if dict(counts) != dict.fromkeys(range(1, card.highest + 1), each):
        held = ", ".join(f"{count} of {number}" for number, count in sorted(counts.items()))
        raise Fault(f"the tablet holds {held}, where each number must appear equally often")


def _replay(card: Shown, turns: Sequence[Sequence[tuple[int, Hashable]]], track: _Track) -> None:
    space, kind, wounds, medallions = track.start, "start", 0, 0
    if len(turns) > len(card.tablet):
        raise Fault("the solution has more turns than the tablet has blocks")
    for turn, (block, moves) in enumerate(zip(card.tablet, turns, strict=False), 1):
        unspent = list(block)
        for number, to in moves:
            if kind == "portal":
                raise Fault(f"the solution moves on from the portal, in turn {turn}")
            if number not in unspent:
                raise Fault(f"the solution spends a {number} that turn {turn} does not have")
            if to not in track.ends(space, number):
                raise Fault(f"the solution cannot go from {space} to {to} by {number}, turn {turn}")
            unspent.remove(number)
            space, kind = to, track.kinds[to]
            if kind == "medallion":
                medallions += 1
            elif kind == "trap" and (wounds := wounds + 1) == card.talismans:
                raise Fault(f"the solution loses its last talisman in turn {turn}, if traps wound")
    if kind != "portal":
        raise Fault("the solution does not reach the portal")
    if medallions < card.goal:
        raise Fault(f"the solution wins {medallions} medallions, not {card.goal}")


def most_medallions(card: Shown, at_least: int = 0) -> int:
    """That a player who saw everything could carry out, with spikes in every trap; or −1.

    Routes that can no longer reach ``at_least`` are given up, which is quicker.
    """
    track = _track(card.spaces)
    best: dict[tuple[Hashable, int], int] = {(track.start, 0): 0}
    """The most medallions, by space and wounds."""
    for block in card.tablet:
        holding = {tuple(sorted(block)): dict(best)}
        for _ in block:
            after: dict[tuple[int, ...], dict[tuple[Hashable, int], int]] = {}
            for hand, positions in holding.items():
                for number in set(hand):
                    place = hand.index(number)
                    reached = after.setdefault(hand[:place] + hand[place + 1 :], {})
                    for position, score in _moves(positions, number, track, card.talismans):
                        hopeful = score + track.gold_ahead[position[0]] >= at_least
                        if hopeful and score > reached.get(position, -1):
                            reached[position] = score
                            best[position] = max(score, best.get(position, -1))
            holding = after
    out = (score for (space, _), score in best.items() if track.kinds[space] == "portal")
    return max(out, default=-1)


def _moves(
    positions: Mapping[tuple[Hashable, int], int], number: int, track: _Track, talismans: int
) -> Iterator[tuple[tuple[Hashable, int], int]]:
    for (space, wounds), score in positions.items():
        for end in track.ends(space, number):
            kind = track.kinds[end]
            if wounds + (kind == "trap") < talismans:
                yield (end, wounds + (kind == "trap")), score + (kind == "medallion")


def _hashed(*things: object) -> int:
    return int.from_bytes(blake2b(repr(things).encode(), digest_size=8).digest())
