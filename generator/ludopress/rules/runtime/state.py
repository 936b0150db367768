"""The memory of a game. `G`, `S` and `Twin` are the block that a bot copies to imagine a game."""

from ludopress.rules.runtime.codes import (
    ABOUT,
    ATTENDED,
    CHOSE,
    COUNTED,
    EVENT,
    EVENTS,
    EVERYTHING,
    FAILED,
    GROUP_SITES,
    MOST_STEPS,
    MOST_WORK,
    NOTED,
    OVERWORKED,
    STUCK,
)
from ludopress.rules.runtime.generated import (
    CARDS,
    COUNTS,
    DEPTH,
    FACES,
    FRAME,
    GROUP,
    LINES,
    LIST,
    OFFERS,
    PILE_KINDS,
    PILES,
    QUEUE,
    TEXT_FRAME,
    THINKS,
    TOGETHER,
    VALUES,
)
from ludopress.rules.runtime.primitives import Wide, array, end, start


class G:
    """What a playtest wants of a finished game. The record stops short of the marks."""

    status: int
    fault: int
    line: int
    turns: int
    decisions: int
    asked: int
    """Questions, counting those with one option; and the options of them all."""
    offered: int
    longest_wait: int
    ending: int
    winners: int
    scores: list[int] = array(9)
    size: list[int] = array(PILES + 1)
    refills: list[int] = array(PILES + 1)
    ran_dry: list[int] = array(PILES + 1)
    values: list[int] = array(VALUES)


class S:
    luck: Wide
    bots_key: Wide
    work: Wide
    pc: int
    steps: int
    dirty: int
    players: int
    direction: int
    current: int
    out: int
    """A bit for each player, as in the next four."""
    survivors: int
    qualified: int
    crowned: int
    waiting: int
    alone: int
    """Whose part of a `together` it is."""
    seats_passed: int
    plays: int
    last_play: list[int] = array(9)
    answers: list[int] = array(9)
    blind: list[int] = array(9)
    """For each player, those who cannot tell what cards that player has in all."""
    asker: int
    site: int
    answer: int
    moves: int
    face: list[int] = array(CARDS + 1)
    pile: list[int] = array(CARDS + 1)
    above: list[int] = array(CARDS + 1)
    below: list[int] = array(CARDS + 1)
    holder: list[int] = array(CARDS + 1)
    moved_at: list[int] = array(CARDS + 1)
    shown: list[int] = array(CARDS + 1)
    bottom: list[int] = array(PILES + 1)
    top: list[int] = array(PILES + 1)
    frame: list[int] = array(FRAME)
    depth: int
    saved: list[int] = array(DEPTH * TEXT_FRAME)
    queue_length: int
    queue_before: int
    """Its length when the `together` began, and when this player's part did."""
    queue_own: int
    queue: list[int] = array(4 * QUEUE + 4)
    height: int
    listed: list[int] = array(LIST + 8)


class Twin:
    """Within `together`, what each player has done or must still do. It is laid out as G and S."""

    block: list[int] = array(TOGETHER * (end(S) - start(G)) // 4)


class Q:
    """The open question."""

    count: int
    site: list[int] = array(OFFERS)
    value: list[int] = array(OFFERS)
    of_face: list[int] = array(FACES)


class K:
    """What each observer knows: players 1 to 8, and as 9 to 16 what they will after `together`.

    For each card that an observer does not know, they have a record: a face, and the piles in
    which it may be. Which record goes with which card is what they cannot tell.
    """

    observers: int
    known: list[int] = array(CARDS + 1)
    count: list[int] = array(17)
    face: list[int] = array(THINKS * (9 + 8 * TOGETHER) * CARDS)
    piles: list[Wide] = array(THINKS * (9 + 8 * TOGETHER) * CARDS)


class R:
    """How the game is being run. Python sets these."""

    bots: list[int] = array(9)
    tracking: int
    logging: int
    counting: int
    pausing: int
    swerve_at: int
    swerve_by: int
    keen: int
    """If not 0, the only player who keeps their bot in the second half of an endless game."""
    meek_bot: int
    others: int
    """A bit for each player whose learned bot is the one in `Other`."""
    rollouts: int
    game: int
    events: int
    log: list[int] = array(EVENT * EVENTS)
    card: int
    option: int
    about: list[int] = array(ABOUT * EVENTS)
    groups: list[int] = array(GROUP_SITES * GROUP)
    """By site, the cards of which groups are on offer."""


class C:
    """Counts over many games."""

    times: list[Wide] = array(COUNTS)
    games: list[int] = array(COUNTS)
    last_game: list[int] = array(COUNTS)
    lines: list[int] = array(LINES)
    entered: list[int] = array(PILE_KINDS * FACES + 1)


def fail(fault: int) -> None:
    """Play goes on harmlessly, to the next loop or question."""
    if G.status != FAILED:
        G.status = FAILED
        G.fault = fault


def has_failed() -> bool:
    return G.status == FAILED


def ran(line: int) -> None:
    if not has_failed():
        G.line = line
        C.lines[line] = 1


def spent(line: int) -> bool:
    S.steps += 1
    if S.steps > MOST_STEPS or S.work > MOST_WORK:
        if line and not has_failed():
            G.line = line
        fail(STUCK if S.steps > MOST_STEPS else OVERWORKED)
    return has_failed()


def log(kind: int, a: int, b: int, c: int, d: int) -> None:
    if R.logging == EVERYTHING or kind == CHOSE:
        place = R.events if R.events < EVENTS else EVENTS // 2 + R.events % (EVENTS // 2)
        R.events += 1
        R.log[place * EVENT] = kind
        R.log[place * EVENT + 1] = a
        R.log[place * EVENT + 2] = b
        R.log[place * EVENT + 3] = c
        R.log[place * EVENT + 4] = d
        R.about[place * ABOUT] = R.card
        R.about[place * ABOUT + 1] = R.option
        R.about[place * ABOUT + 2] = G.line
        R.about[place * ABOUT + 3] = S.alone


def log_card(kind: int, card: int, b: int, c: int, d: int) -> None:
    R.card = card
    log(kind, S.face[card], b, c, d)


def attend(topic: int, value: int, begins: int) -> None:
    """Play comes to one of the code's topics, or is done with it."""
    if R.logging:
        log(ATTENDED, topic, value, begins, 0)


def note(sentence: int, player: int, number: int) -> None:
    if R.logging:
        log(NOTED, sentence, player, number, 0)


def noted_throw(sentence: int, number: int) -> int:
    note(sentence, S.current, number)
    return number


def count(slot: int) -> None:
    if R.counting:
        C.times[slot] += 1
        C.games[slot] += C.last_game[slot] != R.game
        C.last_game[slot] = R.game
    if R.logging:
        log(COUNTED, slot, 0, 0, 0)


def count_card(first: int, card: int) -> None:
    count(first + S.face[card])
