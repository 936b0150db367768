import os
import sys
from dataclasses import replace
from types import ModuleType

import pytest

from ludopress.base.workers import local_workers
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.runner import run
from tests.support import snakes, tricks


@pytest.fixture(scope="module")
def workers():
    with local_workers(2) as workers:
        yield workers


@pytest.mark.parametrize(
    ("rules", "edition", "games"),
    [
        (tricks.RULES, tricks.edition(), 200),
        (snakes.RULES, snakes.edition(jumps=snakes.PIT), 2000),
        (replace(tricks.RULES, bots={"unpicklable": lambda d: d.options[0]}), tricks.edition(), 9),
    ],
)
def test_results_do_not_depend_on_the_workers(rules, edition, games, workers):
    match = new_match(rules, edition, 2)
    alone, shared = (playtest(match, range(games), workers=w) for w in (None, workers))
    assert alone.as_json() == shared.as_json()


def test_the_workers_really_play(workers):
    match = new_match(
        replace(tricks.RULES, turn=tricks.turn_that_tells_its_process), tricks.edition()
    )
    metrics = run(match, range(8), workers).metrics()
    assert f"process[{os.getpid()}]" not in metrics
    assert any(name.startswith("process[") for name in metrics)


def test_code_that_workers_cannot_import_is_played_here(workers, monkeypatch):
    module = ModuleType("only_here")
    exec("def first(decision): return decision.options[0]", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    match = new_match(replace(tricks.RULES, bots={"first": module.first}), tricks.edition())
    assert run(match, range(5), workers).games == 5
