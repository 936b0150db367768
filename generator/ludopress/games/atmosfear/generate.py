"""Takes the spec and a stream; returns the provinces, the powers, the Rangers and the evening."""

from typing import get_args

from ludopress.games.atmosfear.board.provinces import new_side
from ludopress.games.atmosfear.data import AtmosfearData, Power, Province, RangerCard
from ludopress.games.atmosfear.schedule import new_evening, schedule_faults
from ludopress.games.atmosfear.spec import COLOURS, PLAYERS, AtmosfearSpec
from ludopress.kit import Folder, InputError, Stream, blaming, counted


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
