import re
import sys
from pathlib import Path
from types import ModuleType

from ludopress.simulation.exam import examine
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from tests.support import tricks


def test_the_manuals_example_plays_and_passes_the_exam(monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    example = ModuleType("example")
    monkeypatch.setitem(sys.modules, "example", example)
    exec(re.search("```python\n(from dataclasses.*?)```", manual, re.DOTALL)[1], vars(example))
    match = new_match(example.RULES, tricks.edition())
    result = playtest(match, range(100))
    assert result.verdict == "playable"
    assert result.metrics["splashed"].mean().high < result.baseline.metrics()["splashed"].mean().low
    assert examine(match, range(2)) == []
