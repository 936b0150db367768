"""Takes places, links and a rectangle; returns a map on which all can be read and reached.

A place that has no point is given one, and a link that has no ends is given two. Places are discs
of one radius that hold their own names, and each link has room for a label.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import sqrt

from ludopress.base.problems import InputError, counted, listed, quoted
from ludopress.generators.routes import neighbours, steps_from
from ludopress.generators.streams import Stream

Pair = tuple[int, int]
Line = tuple[complex, complex]

SMALLEST, _LARGEST = 11.0, 21.0
"""The radius of a place."""
CLEAR, _SHOWN, _BESIDE = 3.5, 8.0, 4.0
"""Between a place and a link that passes it; of a link between its places; and from the line
between two places to each of two links that join them."""
_SHARPEST = 0.9
"""The cosine of the least angle between generated links."""
_WORK = 720
"""Places, over all the attempts."""


@dataclass(frozen=True)
class Wanted:
    names: Sequence[str]
    size: complex
    """Of the rectangle, which begins at 0."""
    pinned: Mapping[int, complex]
    """From 0 to 1, across and down."""
    links: Sequence[tuple[int, int, int]]
    """Those whose ends are given, with their lengths."""
    more: int = 0
    label: float = 0.0
    """The radius of a link's label."""


@dataclass(frozen=True)
class Network:
    points: Sequence[complex]
    radius: float
    links: Sequence[Pair]
    """The given ones; and then the generated, shortest first."""
    lines: Sequence[Line] = ()
    labels: Sequence[complex] = ()


def network_of(stream: Stream, wanted: Wanted) -> Network:
    """What cannot be met is an error that names it."""
    _check_counts(wanted)
    count, size = len(wanted.names), wanted.size
    largest = min(_LARGEST, max(SMALLEST, int(0.56 * sqrt(size.real * size.imag / count)) / 2))
    attempts = 1 if len(wanted.pinned) == count else min(max(_WORK // count, 4), 24)
    best, fault = None, None
    for attempt in range(attempts):
        points = _points(stream.fork("places", attempt), wanted, largest, attempt / attempts)
        radius = largest
        while radius >= SMALLEST and not (best and best.radius >= radius):
            try:
                best = _joined(stream.fork("links", attempt), wanted, points, radius)
            except InputError as error:
                fault, radius = error, radius - 1 if radius >= SMALLEST + 1 else radius - 0.5
        if best and best.radius >= largest - 1 - attempt:
            break
    if best is None:
        assert fault
        raise fault
    return best


def _check_counts(wanted: Wanted) -> None:
    count, names, size = len(wanted.names), wanted.names, wanted.size
    if count * (2 * SMALLEST + _SHOWN / 2) ** 2 > size.real * size.imag:
        message = f"{count} places of at least {2 * SMALLEST:g}mm do not fit on the board"
        raise InputError(message, "use fewer, or a larger size")
    pairs = _pairs(wanted)
    groups = islands(count, pairs)
    if len(groups) - 1 > wanted.more:
        cut_off = listed(quoted(names[place]) for place in min(groups[1:], key=len)[:4])
        message = f"no link leads from {quoted(names[0])} to {cut_off}"
        if wanted.more:
            needed = len(wanted.links) + len(groups) - 1
            message = f"it takes {needed} links to join {count} places"
        raise InputError(message, f"add {counted(len(groups) - 1 - wanted.more, 'link')}")
    most = max(3 * count - 6, 1)
    if (wanted.more or len(wanted.pinned) < count) and len(pairs) + wanted.more > most:
        message = f"{len(pairs) + wanted.more} links between {count} places must cross"
        raise InputError(message, f"{most} is the most, and about {2 * count - 3} lie well")


def _pairs(wanted: Wanted) -> dict[Pair, int]:
    return {(min(a, b), max(a, b)): length for a, b, length in wanted.links}


def islands(count: int, links: Iterable[Pair]) -> list[list[int]]:
    """The places that can reach each other, with the first place in the first."""
    ways, found, seen = neighbours(count, links), [], set[int]()
    for place in range(count):
        if place not in seen:
            found.append(list(steps_from([place], ways.__getitem__)))
            seen.update(found[-1])
    return found


def _points(stream: Stream, wanted: Wanted, radius: float, leeway: float) -> list[complex]:
    """A place that is given at the very edge is moved in, just enough to be whole.

    As ``leeway`` goes from 0 to 1, links need only clear ever smaller places.
    """
    corner = complex(radius, radius)
    inner = wanted.size - 2 * corner
    pinned = {
        place: complex(
            min(max(at.real * wanted.size.real - radius, 0), inner.real),
            min(max(at.imag * wanted.size.imag - radius, 0), inner.imag),
        )
        for place, at in wanted.pinned.items()
    }
    points = [pinned.get(place, 0j) for place in range(len(wanted.names))]
    if len(pinned) < len(points):
        from ludopress.generators.graph_layout import spread

        clearance = (radius + (SMALLEST - radius) * leeway + CLEAR) * 1.3
        points = spread(stream, len(points), _pairs(wanted), inner, clearance, pinned)
    return [complex(round(p.real + radius, 1), round(p.imag + radius, 1)) for p in points]


def _joined(stream: Stream, wanted: Wanted, points: Sequence[complex], radius: float) -> Network:
    network = Network(points, radius, [(a, b) for a, b, _ in wanted.links])
    _check_room(network, wanted)
    if wanted.more:
        added = sorted(_added(stream, network, wanted), key=lambda link: _span(network, link))
        network = replace(network, links=[*network.links, *added])
    network = replace(network, lines=list(_lines(network)))
    return replace(network, labels=_labels(network, wanted))


def length_of(way: complex) -> float:
    return sqrt(way.real * way.real + way.imag * way.imag)


def _span(network: Network, link: Pair) -> float:
    return length_of(network.points[link[0]] - network.points[link[1]])


def _dot(one: complex, other: complex) -> float:
    return one.real * other.real + one.imag * other.imag


def _gap(point: complex, line: Line) -> float:
    start, way = line[0], line[1] - line[0]
    along = min(max(_dot(point - start, way) / (_dot(way, way) or 1), 0), 1)
    return length_of(start + way * along - point)


def crosses(one: Line, other: Line) -> bool:
    def parts(line: Line, ends: Line) -> bool:
        normal = (line[1] - line[0]) * 1j
        return _dot(normal, ends[0] - line[0]) * _dot(normal, ends[1] - line[0]) < 0

    return not {*one} & {*other} and parts(one, other) and parts(other, one)


def _line(network: Network, link: Pair) -> Line:
    return network.points[link[0]], network.points[link[1]]


def _grazed(network: Network, link: Pair, spare: float = 0) -> int | None:
    line, room = _line(network, link), network.radius + CLEAR + spare
    near = (n for n, point in enumerate(network.points) if _gap(point, line) < room)
    return next((place for place in near if place not in link), None)


def _room(wanted: Wanted) -> float:
    """The least of a link that must show."""
    return max(_SHOWN, 2 * wanted.label + 4)


def _called(wanted: Wanted, link: Pair) -> str:
    return f"the link from {quoted(wanted.names[link[0]])} to {quoted(wanted.names[link[1]])}"


def _no_way(wanted: Wanted, fault: str) -> InputError:
    if len(wanted.pinned) == len(wanted.names):
        return InputError(fault, "change an X or a Y, or give the board a larger size")
    hint = "remove a link, enlarge the board, try another seed, or give each place an X and a Y"
    return InputError(f"no clear map was found: in the last that was tried, {fault}", hint)


def _check_room(network: Network, wanted: Wanted) -> None:
    """Links may cross only where the designer has placed all four of their ends."""
    names, twins = wanted.names, Counter(frozenset(link) for link in network.links)
    for one, other in combinations(network.links, 2):
        chosen = wanted.pinned.keys() >= {*one, *other}
        if not chosen and crosses(_line(network, one), _line(network, other)):
            raise _no_way(wanted, f"{_called(wanted, one)} crosses {_called(wanted, other)}")
    for pair in combinations(range(len(names)), 2):
        room = _room(wanted) if frozenset(pair) in twins else 2
        if _span(network, pair) < 2 * network.radius + room:
            fault = f"{quoted(names[pair[0]])} and {quoted(names[pair[1]])} lie too close together"
            raise _no_way(wanted, fault)
    for link in network.links:
        spare = _BESIDE * (twins[frozenset(link)] > 1)
        if (place := _grazed(network, link, spare)) is not None:
            raise _no_way(wanted, f"{_called(wanted, link)} runs into {quoted(names[place])}")


def _clash(network: Network, one: Pair, other: Pair) -> bool:
    if not (shared := {*one} & {*other}):
        return crosses(_line(network, one), _line(network, other))
    at = shared.pop()
    ways = [network.points[sum(link) - at] - network.points[at] for link in (one, other)]
    return _dot(*ways) > _SHARPEST * length_of(ways[0]) * length_of(ways[1])


def _added(stream: Stream, network: Network, wanted: Wanted) -> list[Pair]:
    """Short links join all the places. Then come those that save the longest way round."""
    count, least = len(network.points), 2 * network.radius + _room(wanted)
    spans = {pair: _span(network, pair) for pair in combinations(range(count), 2)}
    near = sorted((pair for pair in spans if spans[pair] >= least), key=spans.__getitem__)
    costs = {
        pair: spans[pair] * stream.uniform(1, 1.15)
        for pair in near[: 8 * count]
        if _grazed(network, pair) is None
        and not any(_clash(network, pair, link) for link in network.links)
    }
    added: list[Pair] = []
    while costs and len(added) < wanted.more:
        ways = neighbours(count, [*network.links, *added])
        steps = {one: steps_from([one], ways.__getitem__) for one in {one for one, _ in costs}}
        worths = {pair: _saving(pair, ways, steps) / (c * c * c) for pair, c in costs.items()}
        added.append(link := max(worths, key=worths.__getitem__))
        costs = {pair: cost for pair, cost in costs.items() if not _clash(network, pair, link)}
    if len(added) < wanted.more:
        found = len(network.links) + len(added)
        message = (
            f"{found - len(added) + wanted.more} links are wanted, but only {found} were found"
        )
        raise InputError(f"{message} that keep clear of each other", "ask for fewer")
    if len(groups := islands(count, [*network.links, *added])) > 1:
        raise _no_way(wanted, f"no link can reach {quoted(wanted.names[groups[1][0]])}")
    return added


def _saving(pair: Pair, ways: list[list[int]], steps: dict[int, dict[int, int]]) -> float:
    if pair[1] not in steps[pair[0]]:
        return 1e9
    return min(steps[pair[0]][pair[1]], 5) + 4 * sum(len(ways[end]) == 1 for end in pair)


def _lines(network: Network) -> Iterator[Line]:
    """Each ends just under its places. Two between the same places lie side by side."""
    twins, met = Counter(frozenset(link) for link in network.links), set[frozenset[int]]()
    for link in network.links:
        start, end = _line(network, (min(link), max(link)))
        way = (end - start) * (1 / length_of(end - start))
        aside, hidden = way * 1j * _BESIDE, way * (network.radius - 1.5)
        aside *= 0 if twins[frozenset(link)] == 1 else -1 if frozenset(link) in met else 1
        met.add(frozenset(link))
        yield start + aside + hidden, end + aside - hidden


def _labels(network: Network, wanted: Wanted) -> list[complex]:
    """Each lies as near to the middle of its link as it can. The shortest links choose first."""
    lines, radius, found = network.lines, wanted.label, dict[int, complex]()
    for number in sorted(range(len(lines)), key=lambda n: _span(network, network.links[n])):
        start, end = lines[number]
        others = [line for n, line in enumerate(lines) if n != number]
        for shift in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6):
            at = start + (end - start) * (0.5 + 0.06 * shift)
            if not radius or (
                all(
                    length_of(at - point) >= network.radius + radius + 1 for point in network.points
                )
                and all(length_of(at - other) >= 2 * radius + 0.5 for other in found.values())
                and all(_gap(at, line) >= radius + 2 for line in others)
            ):
                found[number] = at
                break
        else:
            raise _no_way(
                wanted, f"{_called(wanted, network.links[number])} has no room for its label"
            )
    return [found[number] for number in range(len(lines))]
