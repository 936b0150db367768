"""Each rule of the referee, shown failing."""

import json
from collections import Counter
from copy import deepcopy

import pytest

import ludopress
from ludopress.declarative.copies.judging import Judge
from tests.support.own_runs import RUNS, spec, values_of


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """For each kind, its judge and a copy's values. The ticket is a loser."""
    found = {}
    for kind in RUNS:
        edition = ludopress.generate(spec(kind, tmp_path_factory.mktemp(kind)))
        copies = values_of(edition, range(1, 13))
        found[kind] = Judge(edition.stored), next(v for v in copies if not v.get("prize"))
    return found


def put(*path):
    """Sets the last item at the path before it. A function there is given the values."""
    *steps, key, new = path

    def change(values):
        inner = values
        for step in steps:
            inner = inner[step]
        inner[key] = new(values) if callable(new) else new

    return change


def swap_in_a_column(values):
    grid = values["grid"]
    top, column = next(
        (r, c) for r in range(0, 18, 3) for c in range(9) if grid[r][c] and grid[r + 1][c]
    )
    grid[top][column], grid[top + 1][column] = grid[top + 1][column], grid[top][column]


def island(*rows):
    names = {".": "sea", "f": "forest", "p": "peak"}
    return put("island", [[names[cell] for cell in row] for row in rows])


MUGS = ["Mug"] * 3 + ["Hamper", "Sticker"] * 2
FOULS = [
    ("match", put("prize", "Mug"), "should win Mug, and its panels win nothing"),
    ("match", put("prize", "Yacht"), "no prize called Yacht"),
    ("match", put("panels", ["Mug"] * 3 + ["Hamper"] * 3 + ["Sticker"] * 3), "Mug and Hamper"),
    ("match", lambda v: v.update(prize="Mug", panels=[*MUGS, "Mug", "Mug"]), "win Mug and Mug"),
    ("match", put("panels", 0, "Yacht"), "no symbol of the run's"),
    ("match", put("panels", MUGS), "should have 9 panels"),
    ("match", put("winner", True), "should be just prize, panels"),
    ("reveal", put("panels", ["Mug"]), "should win nothing, and its panels win Mug"),
    ("lucky", put("numbers", 2, lambda v: v["lucky"]), "should win nothing"),
    ("lucky", put("lucky", 41), "from 1 to 40"),
    ("75", put("grid", 0, 0, 16), "16 does not belong under B"),
    ("75", put("grid", 0, 0, lambda v: v["grid"][1][0]), "twice"),
    ("75", put("grid", 2, 2, 33), "centre is not free"),
    ("75", put("grid", None), "not 5 by 5"),
    ("90", put("grid", 0, [None] * 9), "row 1 does not have five"),
    ("90", lambda v: v["grid"][0].reverse(), "stray number"),
    ("90", put("grid", 3, lambda v: v["grid"][0]), "twice"),
    ("90", swap_in_a_column, "out of order"),
    ("words", put("grid", 0, 0, "Yacht"), "Yacht is not on the caller's list"),
    ("words", put("grid", 0, 0, ["Eel"]), "cannot be read"),
    ("values", put("bonus", 13), "bonus is not from 2 to 12"),
    ("values", put("goals", 0, lambda v: v["goals"][1]), "an entry twice"),
    ("values", put("goals", 0, {"word": "Yacht"}), "not on its list"),
    ("values", put("field", 0, ["Tree"] * 4), "does not hold just"),
    ("values", island("fffff", ".....", "p..p.", "....."), ""),
    ("values", island("ffff.", "....f", "p..p.", "....."), "forest is not in one piece"),
    ("values", island("fff.f", "...f.", "p..p.", "....."), "forest is not in one piece"),
    ("values", island("fffff", "p....", ".p...", "....."), "two of peak touch"),
    ("values", island("fffff", ".p...", "p....", "....."), ""),
    ("values", island("fffff", "f....", "p..p.", "....."), "12 of sea, not 13"),
    ("values", lambda v: v["caves"]["walls"].pop(), "1 loops, and has 2"),
    ("values", put("caves", "walls", [[0, 0, 1, 0], [0, 0, 0, 1]]), "walled off"),
    ("values", put("caves", "finds", []), "just its finds"),
    ("values", put("caves", "finds", [[0, 0, "Key"]]), "its way in"),
    ("pack", put("cards", 3, {"row": 1, "name": "Imp 0"}), "card 4 does not suit its slot"),
    ("pack", put("cards", 0, lambda v: v["cards"][1]), "twice"),
    ("pack", put("cards", 0, "name", "Titan"), "misnamed"),
    ("pack", lambda v: v["cards"].pop(), "should have 4 cards"),
]


@pytest.mark.parametrize(("kind", "change", "foul"), FOULS)
def test_a_broken_rule_is_named(sound, kind, change, foul):
    judge, values = sound[kind]
    assert not judge.values(1, values, "").fault
    change(values := deepcopy(values))
    fault = judge.values(1, values, "").fault
    assert foul in fault if foul else not fault


@pytest.mark.parametrize("line", ["", "[]", "{", '{"serial": "1"}', "[" * 9999])
def test_a_line_that_is_no_record(sound, line):
    assert sound["75"][0].record(line, "").fault == "the record cannot be read"


def test_a_card_that_is_upside_down_plays_alike(sound):
    judge, values = sound["75"]
    grid = values["grid"]
    others = grid[::-1], [grid[1], grid[0], *grid[2:]]
    plays = [
        judge.values(1, json.loads(json.dumps({"grid": g})), "").plays for g in (grid, *others)
    ]
    assert plays[0] == plays[1] != plays[2]


def test_an_uneven_run_of_packs_is_a_fault(sound):
    rules, counts = sound["pack"][0].rules, Counter({str(row): 6 for row in range(1, 16)})
    assert not rules.totals(counts, range(1, 25), 24).faults
    counts.update({"13": 4, "15": -4})
    assert rules.totals(counts, range(1, 25), 24).faults == [
        "the packs hold 10 of Wyrm, and only 2 of Titan"
    ]
