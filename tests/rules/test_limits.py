"""Rules that overrun a limit give an error or a finding, with its line, and soon."""

from itertools import pairwise

import pytest

import ludopress
from ludopress import InputError
from ludopress.rules.playing.engine import CompiledEngine
from tests.support.compiled import match_of
from tests.support.sketches import Played, first, sketch

SPEC = """\
title: Limits
decks:
  plain:
    combine: {{rank: [1..{cards}]}}
    each: {{name: "Card {{{{ rank }}}}"}}
rules:
  players: {players}
  counters: {{points: 0}}
  piles:
    deck: face down, holds plain
    row: each, {rows} piles, face up
  play: {play}
  win: most points
"""


def spec(folder, cards=4, players=2, rows=2, play="shuffle deck"):
    (folder / "game.yaml").write_text(SPEC.format(**locals()), encoding="utf-8")
    return folder / "game.yaml"


@pytest.mark.parametrize(
    ("keys", "cause", "line"),
    [
        ({"players": 9}, "8", 7),
        ({"cards": 1001}, "the limit is 1,000", 10),
        ({"players": 8, "rows": 8}, "the limit is 64", 10),
        ({"play": "everyone gains 2147483648 points"}, "too large a number", 12),
    ],
)
def test_too_large_a_table_is_an_error(tmp_path, keys, cause, line):
    with pytest.raises(InputError) as error:
        ludopress.generate(spec(tmp_path, **keys))
    problem = next(problem for problem in error.value.problems if problem.level == "error")
    assert cause in str(problem)
    assert problem.place.line in (line, line - 1)


@pytest.mark.slow
def test_the_largest_table_is_played_by_every_bot_in_little_memory(tmp_path):
    play = "[{each player: [{repeat 3 times: [move the top 30 cards in deck to a row]}]}]"
    edition = ludopress.generate(spec(tmp_path, cards=1000, players=8, rows=7, play=play))
    game = match_of(edition).engine.game
    assert game.compiled.thinking.memory.size < 16 << 20
    assert CompiledEngine(game, ["search", "learned", *["random"] * 6], 0).play(0).outcome


def errors(**keys):
    with pytest.raises(InputError) as error:
        sketch(**keys)
    return [f"{problem.place}: {problem.message}" for problem in error.value.problems]


def test_a_head_may_have_three_picks_but_not_four():
    three = "choose a card in hand, choose a rival, choose a suit"
    assert sketch(play=first(three))
    (error,) = errors(play=first("gain 1 coin", f"{three}, choose a card in market"))
    assert error.startswith("game.yaml:4: over 3 things are chosen")


def test_terms_and_actions_cannot_use_themselves():
    (error,) = errors(actions={"ping": "pong", "pong": "ping"}, play="ping")
    assert error.startswith("game.yaml:3: the action")
    assert "uses itself" in errors(terms={"more": "more plus 1"}, play="nothing")[0]


def test_actions_that_double_at_each_level_are_too_large():
    names = [f"step{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    actions = {a: f"{b}, {b}" for a, b in zip(names, [*names[1:], "nothing"], strict=True)}
    assert "too large" in errors(actions=actions, play=names[0])[0]


def chain(depth):
    effect = f"add 1 to pot, if pot is less than {depth}, do the effect of this card"
    return Played("do the effect of the Urn", texts={"Effect": {"Urn": effect}})


def test_text_may_run_text_four_deep_but_not_five():
    assert (chain(4).fault, chain(4)["pot"]) == (None, 4)
    assert "over 4 deep" in chain(5).fault.cause
    assert "cards.csv:6" in chain(5).fault.cause


def test_64_texts_may_wait_but_not_65():
    def tolled(times):
        texts = {
            "When tolled": {"Urn": "add 1 to pot"},
            "Effect": {"Urn": f"repeat {times} times, toll it"},
        }
        return Played("do the effect of the Urn", texts=texts, actions={"toll it": "nothing"})

    assert tolled(64)["pot"] == 64
    assert "over 64 card texts were waiting" in tolled(65).fault.cause


def test_twelve_cards_may_be_grouped_but_not_thirteen():
    count = "set pot to the number of groups of cards in every hand"
    assert Played([count], players=4)["pot"] == 2**12 - 1
    cause = Played(["the first player draws 1 card", count], players=4).fault.cause
    assert "among over 12 cards" in cause
    assert "game.yaml:3" in cause


@pytest.mark.parametrize(
    "step", ["add 1 to pot", "set log to pot times pot", "set pot to 0 minus pot minus 1"]
)
def test_a_number_beyond_32_bits_is_a_finding(step):
    cause = Played(["set pot to 2147483647", step]).fault.cause
    assert cause.startswith("a number grew beyond 2,147,483,647")
    assert "game.yaml:3" in cause


def test_a_question_may_offer_many_things_for_each_of_many_options():
    options = [f"choose a number from 1 to 1000, gain {n} points" for n in range(1, 7)]
    assert len(Played(first({"choose": options})).asked[0][1]) == 6000
    assert "too many things" in Played(first("choose a number from 0 to 1000")).fault.cause


@pytest.mark.parametrize(
    ("keys", "kind", "line"),
    [
        ({"play": [{"repeat": "add 0 to pot"}]}, "stuck-turn", 2),
        ({"play": first({"repeat": "gain 0 coins or gain 0 points"})}, "stuck-turn", 3),
        ({"always": "move the Urn to market", "play": "nothing"}, "stuck-turn", 1),
        ({"play": first("draw 2000000000 cards from hand")}, "stuck-turn", 3),
        ({"turn": "miss 2000000000 turns"}, "stuck-turn", 1),
        ({"turn": "play again"}, "turn-limit", 1),
        (
            {
                "play": "toll the Urn",
                "actions": {"toll it": "nothing"},
                "texts": {"When tolled": {"Urn": "toll it"}},
            },
            "stuck-turn",
            3,
        ),
    ],
)
def test_an_endless_loop_is_a_finding(keys, kind, line):
    _, game = sketch(**keys)
    fault = CompiledEngine(game, ["random"] * 2, 0).play(0).fault
    assert fault.kind == kind
    assert f"game.yaml:{line})" in fault.cause


@pytest.mark.slow
def test_one_phrase_that_would_take_years_is_a_finding():
    terms = {"level a": "its cost"}
    for inner, name in pairwise("abcdefghij"):
        those = f"cards in every hand whose level {inner} is at least its cost"
        terms[f"level {name}"] = f"the number of {those}"
    play = "set pot to the total level j of every hand"
    _, game = sketch(play=play, terms=terms, players=8)
    fault = CompiledEngine(game, ["random"] * 8, 0).play(0).fault
    assert "looked at over" in fault.cause
