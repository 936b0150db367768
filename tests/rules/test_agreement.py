"""The compiled module and the plain interpreter agree, move for move; and they can disagree."""

from typing import get_args, get_type_hints

import pytest

from ludopress.base.problems import Problems
from ludopress.rules import steps, values
from ludopress.rules.compiler import heads
from ludopress.rules.compiler.expressions import Expressions
from ludopress.rules.compiler.flattening import flatten
from ludopress.rules.playing.engine import Playable
from ludopress.rules.tree import Node, walk
from tests.support.card_games import CARD_GAMES, read
from tests.support.interpreter.compared import Disagreement, compare
from tests.support.made_up import MadeUp

QUICK = ("emberfield", "picnic", "pearl-divers")


@pytest.mark.parametrize("name", QUICK)
def test_a_short_game_of_each_sort(name):
    assert compare(*read(name), [1], most=60)["questions"] > 20


@pytest.mark.slow
@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_example_and_starter(name):
    found = compare(*read(name), range(8), most=1200)
    assert found.total() - found["questions"] - found["unfinished"], "no game was played to its end"


@pytest.mark.parametrize("seed", [2, 3])
def test_two_made_up_games(seed):
    game = MadeUp(seed)
    assert compare(game.program, game.playable, range(2), most=40)["questions"]


@pytest.mark.slow
def test_made_up_games_of_every_form():
    met, questions = set(), 0
    for seed in range(120):
        game = MadeUp(seed)
        questions += compare(game.program, game.playable, range(4), most=80)["questions"]
        met |= {_form(node) for node in walk(_everything(game.program))}
    assert questions > 10_000
    assert _FORMS - met == set()


def _everything(program):
    texts = (text.body for column in program.texts.values() for text in column.cells.values())
    named = (
        *(a.body for a in program.actions.values()),
        *(t.value for t in program.terms.values()),
    )
    return (program.setup, program.play, program.always, *named, *texts)


_VARIED_BY = ("how", "verb", "op", "which", "relation")


def _form(node):
    return type(node).__name__, next((getattr(node, n) for n in _VARIED_BY if hasattr(node, n)), "")


def _forms():
    """Each kind of node that the tree can have, with each of its verbs or ways."""
    for module in (steps, values):
        for kind in vars(module).values():
            if isinstance(kind, type) and issubclass(kind, Node) and not kind.__subclasses__():
                hints = get_type_hints(kind)
                ways = next((get_args(hints[name]) for name in _VARIED_BY if name in hints), [""])
                yield from ((kind.__name__, way) for way in ways)


_FORMS = set(_forms())


@pytest.mark.parametrize(
    ("owner", "name", "wrong", "what"),
    [
        (heads, "_affordable", lambda *_: heads.TRUE, "the options"),
        (Expressions, "_total", lambda *_: "1", "the values"),
    ],
    ids=["everything is affordable", "lasting effects are wrong"],
)
def test_a_fault_planted_in_the_compiler_is_found(monkeypatch, owner, name, wrong, what):
    program, _ = read("emberfield")
    monkeypatch.setattr(owner, name, wrong)
    planted = Playable(flatten(program, Problems()), "", 32)
    with pytest.raises(Disagreement, match=f"{what}|the piles"):
        compare(program, planted, range(3))
