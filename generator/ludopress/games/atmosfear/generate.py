"""Takes the spec and a stream; returns the provinces, the powers, the Rangers and the evening."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from ludopress.games.atmosfear.board.provinces import new_side
from ludopress.games.atmosfear.data import AtmosfearData, Power, Province, RangerCard
from ludopress.games.atmosfear.spec import COLOURS, HOUR, PLAYERS, AtmosfearSpec, Event
from ludopress.games.atmosfear.wording import clock
from ludopress.kit import Folder, InputError, Stream, blaming, counted

SHORTEST_GAP = 30
"""Seconds. In less, he would still be speaking."""
LONGEST_BANISHMENT = 600
_DRIFT = 25
_TRIES = 200


def generate(spec: AtmosfearSpec, stream: Stream, folder: Folder) -> AtmosfearData:
    if faults := [*schedule_faults(spec.events), *_fate_faults(spec)]:
        raise InputError.of(problem for fault in faults for problem in fault.problems)
    with blaming("rules"):
        rules = folder.text(spec.rules)
    events = spec.events
    if spec.evening:
        events = new_evening(events, stream.fork("evening", spec.evening))
    powers = _latin_square(stream.fork("powers"))
    provinces = [
        Province(
            front=new_side(spec.provinces, stream.fork("front", colour), reverse=False),
            reverse=new_side(spec.provinces, stream.fork("reverse", colour), reverse=True),
            powers=powers[n],
        )
        for n, colour in enumerate(COLOURS)
    ]
    colours = stream.fork("rangers").shuffled(range(len(COLOURS)))
    rangers = [RangerCard(freedom=colour, dice=colours[n - 1]) for n, colour in enumerate(colours)]
    return AtmosfearData(
        provinces=tuple(provinces),
        rangers=tuple(rangers),
        events=events,
        rules=rules,
    )


def _latin_square(stream: Stream) -> list[tuple[Power, ...]]:
    """A row for each Harbinger, a column for each colour, and the Duel down the diagonal."""
    duel, *others = get_args(Power)
    powers = [duel, *stream.shuffled(others)]
    places = stream.shuffled(range(len(COLOURS)))
    return [tuple(powers[colour - own] for colour in places) for own in places]


def _fate_faults(spec: AtmosfearSpec) -> list[InputError]:
    crowds = ("everyone", "rivals", "released")
    drawers = [step.who for event in spec.events for step in event.steps if step.do == "fate"]
    faults = []
    for players in PLAYERS:
        draws = sum(players if who in crowds else 1 for who in drawers)
        if (cards := sum(players in card.players for card in spec.fate)) < draws:
            cause = f"{players} players have {counted(cards, 'Fate card')}, and may draw {draws}"
            faults.append(InputError(cause, "add cards for that many players", key=("fate",)))
    names = [card.name for card in spec.fate]
    return faults + [
        InputError("two Fate cards share this name", "rename one", key=("fate", n, "name"))
        for n, name in enumerate(names)
        if name in names[:n]
    ]


def schedule_faults(events: Sequence[Event]) -> Iterator[InputError]:
    def fault(n: int, cause: str, hint: str) -> InputError:
        return InputError(f"the event at {events[n].at} {cause}", hint, key=("events", n))

    last = len(events) - 1
    if events[last].left or not events[last].does("end"):
        yield fault(last, "is the last, but is not the end", "finish with {do: end} at 0:00")
    if sum(event.does("deadline") for event in events) != 1:
        cause = "the race for headstones needs exactly one deadline"
        yield InputError(cause, "give one event the step {do: deadline}", key=("events",))
    for n, (before, after) in enumerate(pairwise([HOUR, *(event.left for event in events)])):
        if before - after < SHORTEST_GAP:
            cause = f"does not come {SHORTEST_GAP} seconds or more after {clock(before)}"
            yield fault(n, cause, "list the events from 60:00 down, and space them out")
    for n, event in enumerate(events[:last]):
        later = events[n + 1 :]
        if event.does("end"):
            yield fault(n, "ends the game early", "keep the end for 0:00")
        soon = [other for other in later if event.left - other.left <= LONGEST_BANISHMENT]
        if event.does("banish", "fate") and not any(e.does("release", "end") for e in soon):
            cause = f"may banish a player for over {LONGEST_BANISHMENT // 60} minutes"
            yield fault(n, cause, "add an event with {do: release} after it")
        endless = any(step.do == "curfew" and not step.n for step in event.steps)
        if endless and not any(other.does("unleash") for other in later):
            yield fault(n, "starts a curfew that is never lifted", "add a later {do: unleash}")


def new_evening(events: Sequence[Event], stream: Stream) -> tuple[Event, ...]:
    """The same orders at other times. Those of the race stay in the race.

    Orders to the whole table keep their sequence, as each undoes an earlier one.
    """
    deadline = next(n for n, event in enumerate(events) if event.does("deadline"))
    for attempt in range(_TRIES):
        luck = stream.fork(attempt)
        dealt = list(events)
        for part in (range(deadline), range(deadline + 1, len(events) - 1)):
            slots = [n for n in part if events[n].to != "all"]
            for slot, other in zip(slots, luck.shuffled(slots), strict=True):
                dealt[slot] = events[other]
        times = [HOUR, *(event.left for event in events)]
        for n in range(1, len(events)):
            if n - 1 != deadline:
                earliest = min(times[n] + _DRIFT, times[n - 1] - SHORTEST_GAP)
                latest = max(times[n] - _DRIFT, times[n + 1] + SHORTEST_GAP)
                times[n] = luck.between(latest, earliest)
        timed = zip(dealt, times[1:], strict=True)
        evening = tuple(event.model_copy(update={"at": clock(left)}) for event, left in timed)
        if not (faults := list(schedule_faults(evening))):
            return evening
    raise InputError(
        f"no new evening was found in {_TRIES} tries: {faults[0].problems[0].message}",
        "add more releases to the events, or write evening: 0",
        key=("evening",),
    )
