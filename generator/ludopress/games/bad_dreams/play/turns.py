"""The rules of a match: two rounds, in each of which one player is the child and one hunts."""

from ludopress.games.bad_dreams.play.moves import Stops, numbers_of
from ludopress.games.bad_dreams.play.state import PLAYERS, Bedroom, Figure, Score
from ludopress.games.bad_dreams.spec import DIE, KINDS
from ludopress.kit import Outcome, Table


def turn(room: Bedroom, table: Table) -> Outcome | None:
    """One hour of the night."""
    if room.hour == 0:
        _fall_asleep(room, table)

    # 1. The clock strikes, and the child runs.
    room.hour += 1
    table.turn_of(room.dreamer)
    dice = _roll(table, room.spec.dice_against(room.night))
    stops = _stops(room.moves.child, room.child, numbers_of(dice, choosing=True))
    room.child = table.choose(room.dreamer, "run", stops)
    table.note("stopped", room.child, figure="child", hour=room.hour)
    if room.child == room.board.goal:
        return _survive(room, table)
    for figure in room.apparitions:
        if figure.spot == room.child:
            return _catch(room, table, figure)

    # 2. Each apparition hunts, in the order in which they appeared.
    table.turn_of(room.hunter)
    for index, (kind, spot) in enumerate(room.apparitions):
        dice = _roll(table, room.spec.apparition(kind).dice)
        numbers = numbers_of(dice, choosing=room.spec.apparitions_choose)
        stops = _stops(room.moves.apparition, spot, numbers)
        stop = table.choose(room.hunter, "hunt", stops, apparition=index)
        room.apparitions[index] = Figure(kind, stop)
        table.note("stopped", stop, figure=kind)
        if stop == room.child:
            return _catch(room, table, room.apparitions[index])

    # 3. If that was the last hour, dawn comes.
    return _survive(room, table) if room.hour == room.spec.hours else None


def _fall_asleep(room: Bedroom, table: Table) -> None:
    """The hunter puts one apparition on the board for each night."""
    table.note("night", room.night, player=room.dreamer)
    while len(room.apparitions) < room.night:
        hunting = [figure.kind for figure in room.apparitions]
        kinds = [kind for kind in KINDS if hunting.count(kind) < room.spec.most_of(kind)]
        options = [Figure(kind, gateway) for kind in kinds for gateway in room.board.gateways]
        room.apparitions.append(table.choose(room.hunter, "summon", options))


def _roll(table: Table, count: int) -> list[int]:
    return [table.chance("die", DIE) for _ in range(count)]


def _stops(stops: Stops, spot: int, numbers: tuple[int, ...]) -> tuple[int, ...]:
    if len(numbers) == 1:
        return stops[numbers[0]][spot]
    return tuple(sorted({stop for number in numbers for stop in stops[number][spot]}))


def _survive(room: Bedroom, table: Table) -> Outcome | None:
    under_bed = room.child == room.board.goal
    table.note("under the bed" if under_bed else "dawn", player=room.dreamer)
    table.measure("won_by_reaching_bed", under_bed)
    _measure_night(room, table, survived=True)
    if room.night == room.spec.last_night:
        return _end_round(room, table, Score(room.night, 0))
    _clear_board(room, room.night + 1)
    return None


def _catch(room: Bedroom, table: Table, figure: Figure) -> Outcome | None:
    table.note("caught", room.child, by=figure.kind)
    table.measure("caught_by", figure.kind)
    _measure_night(room, table, survived=False)
    return _end_round(room, table, Score(room.night - 1, room.hour))


def _measure_night(room: Bedroom, table: Table, *, survived: bool) -> None:
    table.measure("survival_by_night", survived, by=room.night)
    table.measure("hours_a_night", room.hour)
    if room.night == 1:
        table.measure("night_1_survival", survived)


def _clear_board(room: Bedroom, night: int) -> None:
    room.night, room.hour, room.child, room.apparitions = night, 0, room.board.start, []


def _end_round(room: Bedroom, table: Table, score: Score) -> Outcome | None:
    table.measure("nights_survived", score.nights)
    room.scores.append(score)
    _clear_board(room, 1)
    if len(room.scores) < PLAYERS:
        return None
    table.measure("best_rolls_to_goal", room.rolls_to_goal)
    first, second = room.scores
    ending = "more nights" if first.nights != second.nights else "more hours"
    # One number that ranks as the scores do, so that a hunter who searches wants an early catch.
    lead = first.nights - second.nights + (first.hour - second.hour) / (room.spec.hours + 1)
    return Outcome(
        [player for player, score in enumerate(room.scores) if score == max(room.scores)],
        scores=(lead, -lead),
        ending="shared" if first == second else ending,
    )
