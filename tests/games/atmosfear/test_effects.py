"""Each event, Fate card and punishment, by all that it changes on one table.

Seat 0, whose number is 2, obeys. The times and effects below were taken from a transcript of
the published game's tape, and not from `game.yaml`.
"""

import pytest

from ludopress.games.atmosfear import wording
from ludopress.games.atmosfear.effects import Step
from ludopress.games.atmosfear.play import hour, orders
from ludopress.games.atmosfear.play.state import NO_CURFEW, invariant
from ludopress.games.atmosfear.spec import COLOURS
from tests.support.atmosfear import (
    BLUE,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    YELLOW,
    edition,
    give,
    midgame,
    sewer_skull,
    squares,
)
from tests.support.scripted import ScriptedTable


class Table(ScriptedTable):
    """Takes the first square or link that is offered, which is of the last colour."""

    def choose(self, player, question, options, /, **facts):
        if question in ("put back", "sewer", "hole", "place gate", "claim", "fly"):
            return options[0]
        return super().choose(player, question, options, **facts)


class FirstAnswers(ScriptedTable):
    def _next(self, name, options):
        return options[0]


def position():
    state = midgame()
    give(state, 0, PURPLE, YELLOW, RED)
    give(state, 1, YELLOW, BLUE)
    give(state, 2, PURPLE, ORANGE, RED, GREEN)
    give(state, 3, BLUE)
    return state


def seen(state):
    world = state.world
    atlas = world.board.atlas
    facts = {"gates": len(world.gates), "loose": world.unleashed, "curfew": world.curfew_ends}
    for seat, player in enumerate(world.players):
        kind = atlas.kinds[player.square]
        own = kind != "headstone" or atlas.colours[player.square] == player.colour
        facts |= {
            f"{seat} on": atlas.names[player.square] if kind == "home" or not own else kind,
            f"{seat} holds": "".join(
                c[0] * n for c, n in zip(COLOURS, state.hands[seat], strict=True)
            ),
            f"{seat} misses": player.misses,
            f"{seat} free": player.free_turns,
            f"{seat} needs": player.must_roll,
            f"{seat} holed": player.holed,
            f"{seat} shown": player.shown,
            f"{seat} best": max(player.cards, default=None),
        }
    return facts


def changes(state, act, answers):
    before, table = seen(state), Table(*answers, players=4)
    act(table)
    assert not table.answers
    invariant(state)
    return {name: value for name, value in seen(state).items() if value != before[name]}


def with_seat_2_holed(state):
    state.world.players[2].square = squares(state, RED, "hole")[0]
    state.world.players[2].holed = True


def with_rangers_below(state):
    state.world.unleashed = False


def under_curfew(state):
    state.world.curfew_ends = -1


def with_seat_1_next(state):
    state.world.up = 1


def with_a_gate_and_a_prisoner(state):
    state.world.gates = ((0, 1),)
    with_seat_2_holed(state)


def with_seat_3_late(state):
    state.world.players[3].role = "numb skull"


def with_seat_0_a_ranger(state):
    state.world.players[0].role = "ranger"


def with_seat_0_leading(state):
    give(state, 0, GREEN, GREEN)


def with_seats_1_and_2_level(state):
    give(state, 1, PURPLE, PURPLE)


def banished(seat):
    return {f"{seat} on": "hole", f"{seat} holed": True}


def holding(*hands):
    return {f"{seat} holds": hand for seat, hand in enumerate(hands) if hand is not None}


FATE = (["The Trapdoor"], banished(0))
GATE = ([], {"gates": 1})
RELEASE = ([], {"2 holed": False}, with_seat_2_holed)
RELEASE_TO_HEADSTONE = ([], {"2 holed": False, "2 on": "headstone"}, with_seat_2_holed)
NUMBER_OF_TURNS = ([0], {"0 free": 2})
PAY_OR_WAIT = [([0], holding("py")), ([1], {"0 needs": 2})]
FROM_EACH = holding("pyybrg", "b", "por", "")

EVENTS = {
    "59:01": [([], {"0 on": "home 2"})],
    "57:48": [NUMBER_OF_TURNS, ([1, 2], {"2 on": "home 3"})],
    "56:30": [([], {"0 misses": 1})],
    "55:08": [([], {"0 free": 2}), ([], {"1 free": 5}, with_seat_1_next)],
    "54:00": [RELEASE],
    "52:47": [([], {"0 free": 2})],
    "51:30": [([], {"gates": 1, "0 misses": 1})],
    "50:08": [([4], {"3 on": "skull"}, with_seat_3_late)],
    "48:48": [FATE],
    "47:32": [GATE],
    "46:30": [([], {"loose": True}, with_rangers_below)],
    "45:46": [([], banished(0))],
    "44:59": [
        NUMBER_OF_TURNS,
        ([1], holding(None, None, "por")),
        ([1], holding("pyrg"), with_seat_0_leading),
        ([1, 1], holding(None, "ppy"), with_seats_1_and_2_level),
    ],
    "43:55": [RELEASE],
    "42:41": [NUMBER_OF_TURNS, ([1, 3], {"3 shown": True})],
    "40:43": [([4], {"0 misses": 4})],
    "39:26": [FATE],
    "38:30": [([], banished(0))],
    "37:05": [GATE],
    "35:54": [([0], {"0 free": 1}), ([1], {"curfew": 25 * 60 + 54, "3 on": "skull"})],
    "33:52": [FATE],
    "32:39": [RELEASE_TO_HEADSTONE],
    "31:32": [([1], {"1 needs": 5}, with_seat_1_next)],
    "29:46": [
        ([0, 6], {"0 free": 6}),
        ([1], {"2 holds": "por", "2 on": "headstone"}),
        ([1, 2], {"2 holds": "por", "2 on": "headstone"}, with_seats_1_and_2_level),
    ],
    "28:23": [([], {"curfew": -1, "3 on": "skull"})],
    "27:01": PAY_OR_WAIT,
    "25:46": [([], {"curfew": NO_CURFEW}, under_curfew)],
    "24:47": [RELEASE],
    "23:38": [([0], banished(0)), ([1], holding("py")), ([2], {"0 needs": 2})],
    "21:17": [
        ([1, 3, 4, 5, 2, 6, 6, 6, 5], holding("pyybr", "")),
        ([1, 1, 1, 1, 2], holding("", "pyybr")),
    ],
    "19:56": [([], {"0 on": "headstone"})],
    "18:52": [FATE],
    "16:18": [
        ([], {"0 misses": 1, "1 misses": 1} | banished(2)),
        ([], {"0 misses": 1, "1 misses": 1}, with_seat_2_holed),
    ],
    "15:04": [RELEASE_TO_HEADSTONE],
    "13:48": [GATE],
    "11:58": [([YELLOW, GREEN, BLUE], FROM_EACH | {"0 needs": 2})],
    "10:21": [([0], {"0 free": 1}), ([1, 1], {"1 needs": 6})],
    "9:05": [([2, ORANGE], holding("pyor", None, "prg"))],
    "7:47": [([0, True], holding("py")), ([1, False], {"0 needs": 2, "0 misses": 1})],
    "6:43": [RELEASE],
    "5:51": [([YELLOW, GREEN, BLUE], FROM_EACH)],
    "4:50": [NUMBER_OF_TURNS, ([1, 1], {"1 on": "headstone"}), ([1, 3], {"3 on": "skull"})],
    "3:46": [FATE],
    "1:50": [([0], holding(None, None, "por")), ([1], {"2 needs": 3})],
    "0:00": [([], {})],
}

ALL_TO_HEADSTONES = {"0 on": "headstone", "1 on": "headstone", "2 on": "headstone", "3 on": "skull"}
FATES = {
    "Grave Robbers": [([], holding("p"))],
    "The Trapdoor": [([], banished(0))],
    "Carrion Crows": [([], holding("py"))],
    "The Black Tide": [([], holding("py") | {"0 on": "headstone"})],
    "Ashes to Ashes": [([], holding("py") | {"0 misses": 1})],
    "The Ferryman": [([0], holding("py")), ([1], {"0 misses": 3})],
    "Homesick": [([], {"0 on": "headstone"})],
    "Hoarfrost": [([], {"0 needs": 2})],
    "Plague": [([4], {"0 misses": 4})],
    "Cobwebs": [([], {"0 misses": 2})],
    "Stone Stare": [([], {"0 needs": 6})],
    "Glass Ribs": [([], {"0 shown": True})],
    "Moths": [([], {"0 best": 6, "0 misses": 1})],
    "Rust and Chains": [GATE],
    "Rats Rising": [([], {"loose": True, "0 misses": 1}, with_rangers_below)],
    "The Will Is Read": [([], holding(None, "ybg", "porgg"))],
    "The Tithe": [([], holding(None, None, "por"))],
    "The Reckoning": [([], holding(None, None, "po"))],
    "Roll Call": [([], ALL_TO_HEADSTONES)],
    "The Bell Tolls": [([], {"gates": 0, "2 holed": False}, with_a_gate_and_a_prisoner)],
    "The Wake": [([], holding("pyrg", "ybg", "porgg") | {"3 free": 2})],
    "Danse Macabre": [
        ([], {f"{seat} free": 1 for seat in range(4)} | {"2 holed": False}, with_seat_2_holed)
    ],
    "Open Coffin": [([], holding("pyrg")), ([], {"0 free": 2}, with_seat_0_a_ranger)],
    "Light Fingers": [([1, BLUE], holding("pybr", "y"))],
    "The Bargain": [([0], holding("py") | {"0 free": 5}), ([1], {"0 free": 1})],
    "Borrowed Wings": [([], {"0 on": "compass"}), ([], {"0 free": 2}, with_seat_0_a_ranger)],
    "Hounds Behind": [([], {"0 free": 3})],
    "Eclipse": [([], {f"{seat} misses": 1 for seat in (1, 2, 3)})],
    "Earthquake": [GATE],
    "Wax Doll": [([2], {"2 needs": 3})],
}

PUNISHMENTS = {
    "purple": ([], banished(1)),
    "yellow": ([], {"1 needs": 6}),
    "orange": ([], holding(None, "y")),
    "blue": ([], {"1 on": "headstone"}),
    "red": ([BLUE], holding("pybr", "y")),
    "green": ([], {"1 misses": 3}),
}


def cases(table):
    """Each with its answers, what must change, and what to arrange first."""
    return [
        pytest.param(name, answers, expected, before, id=f"{name}-{n}")
        for name, listed in table.items()
        for n, (answers, expected, *before) in enumerate(listed)
    ]


def arranged(before):
    state = position()
    for arrange in before:
        arrange(state)
    return state


def test_the_times_are_those_of_the_tape_and_every_card_is_tested():
    assert [event.at for event in edition().data.events] == list(EVENTS)
    assert [card.name for card in edition().spec.fate] == list(FATES)
    assert len(EVENTS) == 45


@pytest.mark.parametrize(("at", "answers", "expected", "before"), cases(EVENTS))
def test_event(at, answers, expected, before):
    state, ends = arranged(before), []
    state.world.event = list(EVENTS).index(at)
    assert (
        changes(state, lambda table: ends.append(hour.interrupt(state, table)), answers) == expected
    )
    assert [end and end.ending for end in ends] == ["out of time" if at == "0:00" else None]


@pytest.mark.parametrize(("name", "answers", "expected", "before"), cases(FATES))
def test_fate_card(name, answers, expected, before):
    state = arranged(before)
    state.world.fate = [name]

    def draw(table):
        orders.carry_out(state, table, 0, (Step(do="fate"),))

    assert changes(state, draw, [name, *answers]) == expected
    assert state.world.fate == []


@pytest.mark.parametrize("colour", COLOURS)
def test_punishment(colour):
    state, steps = position(), edition().spec.harbingers[colour].punishment
    answers, expected = PUNISHMENTS[colour]
    assert (
        changes(state, lambda table: orders.carry_out(state, table, 0, steps, 1), answers)
        == expected
    )


def interrupted(state, at, *answers):
    state.world.event = list(EVENTS).index(at)
    return changes(state, lambda table: hour.interrupt(state, table), answers)


def test_whose_turn_is_next_passes_over_a_black_hole():
    state = arranged([with_seat_2_holed])
    state.world.up = 2
    assert interrupted(state, "56:30") == {"3 misses": 1}


def test_a_player_with_no_keystone_cannot_offer_one():
    assert interrupted(midgame(), "27:01") == {"0 needs": 2}


def test_those_who_tie_for_most_keystones_roll_for_it():
    state = position()
    give(state, 0, GREEN)
    assert interrupted(state, "1:50", 3, 3, 2, 5, 1) == {"2 needs": 3}


def test_only_those_level_in_the_lead_can_be_pointed_at():
    state = arranged([with_seats_1_and_2_level])
    state.world.event = list(EVENTS).index("44:59")
    hour.interrupt(state, table := Table(1, 2, players=4))
    assert table.asked[-1] == (0, "leader", [1, 2])


@pytest.mark.parametrize("role", ["ranger", "numb skull"])
def test_whatever_a_card_offers_only_a_harbinger_takes_from_the_board(role):
    state, steps = position(), (Step(do="claim", who="everyone"),)
    state.world.players[3].role = role
    taken = changes(state, lambda table: orders.carry_out(state, table, 0, steps), [])
    assert taken == holding("pyrg", "ybg", "porgg")


@pytest.mark.parametrize("card", edition().spec.fate, ids=lambda card: card.name)
def test_every_table_uses_the_card_and_it_costs_one_player_two_keystones_at_most(card):
    assert card.players == (3, 4, 5, 6)
    for steps in [*((*option, *card.then) for option in card.either), card.then]:
        state = midgame()
        for seat in range(4):
            give(state, seat, *range(6))
        orders.carry_out(state, FirstAnswers(players=4), 0, steps)
        losses = [6 - sum(hand) for hand in state.hands if sum(hand) < 6]
        assert losses in ([], [1], [2])


def test_a_ranger_is_not_banished_and_its_freedom_ignores_curfew():
    state = position()
    state.world.up = 3
    give(state, 3, GREEN)
    assert interrupted(state, "45:46") == {}
    assert interrupted(state, "28:23") == {"curfew": -1}


def test_a_gate_goes_across_the_way_that_the_piece_came():
    state = position()
    player = state.world.players[0]
    player.square, player.came_from = 5, 4
    interrupted(state, "51:30")
    assert state.world.gates == ((4, 5),)


def test_a_fifth_gate_is_one_of_the_four():
    state = position()
    state.world.gates = ((0, 1), (1, 2), (2, 3), (3, 4))
    assert interrupted(state, "47:32", (1, 2)) == {}
    assert (1, 2) not in state.world.gates


def test_the_banished_go_to_the_nearest_hole():
    state = position()
    [hole] = squares(state, GREEN, "hole")
    state.world.players[0].square = state.world.board.routes().neighbours[hole][0]
    interrupted(state, "45:46")
    assert state.world.players[0].square == hole


def test_a_ranger_is_offered_only_empty_skulls_in_the_sewers():
    state = position()
    state.world.players[0].square = sewer_skull(state, RED)
    table = ScriptedTable(sewer_skull(state, BLUE), players=4)
    orders.carry_out(state, table, 3, (Step(do="headstone"),))
    [(_, _, offered)] = table.asked
    assert set(offered) == {sewer_skull(state, c) for c in range(6) if c != RED}


@pytest.mark.parametrize(
    ("at", "lines"),
    [
        ("51:30", ["Place a gate directly behind you, then miss one turn."]),
        (
            "29:46",
            [
                "Either take as many free turns as one die shows.",
                "Or point at the player with the most Keystones, who must put one Keystone back, "
                "then return to their headstone.",
            ],
        ),
        (
            "11:58",
            [
                "Each opponent must let you take one Keystone, unseen. Then you must roll your "
                "number to play again."
            ],
        ),
    ],
)
def test_sentences_are_made_from_the_effects(at, lines):
    assert wording.order_lines(edition().data.events[list(EVENTS).index(at)]) == lines


def test_a_step_for_one_role_says_so():
    printed = {card.name: wording.order_lines(card) for card in edition().spec.fate}
    assert printed["Open Coffin"] == [
        "If you are a Harbinger, take one Keystone of your choice from the board. If you are a "
        "Soul Ranger, take two free turns."
    ]
    assert printed["The Will Is Read"] == [
        "Each other Harbinger must take one Keystone of their choice from the board."
    ]
