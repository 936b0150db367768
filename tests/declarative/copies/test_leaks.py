"""`audit` passes a fair raffle, and catches each leak that is planted in one."""

import json
import random
import shutil
from dataclasses import replace

import pytest

import ludopress
from ludopress.declarative.copies.dealers.tickets import Tickets
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Shape
from tests.support.own_runs import RUNS, SEED, dealt, misprinting, records, rewrite, spec

pytestmark = pytest.mark.usefixtures("here", "one_core")
RAFFLE = "count: 1500, ticket: {prizes: {Hamper: 1, Mug: 20, Sticker: 60}, play: %s}"


def failed(run, path):
    result = run("audit", path, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == (report["verdict"] == "failed")
    return {check["name"] for check in report["checks"] if check["result"] == "failed"}


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("raffle")
    game = spec(RAFFLE % "match 3 of 9", folder)
    return ludopress.deal(game, seed=SEED, format="jsonl", out=str(folder / "run")).folder


@pytest.fixture
def tickets(fair):
    return records(shutil.copytree(fair, "run"))


def audited(run, tickets, faces):
    return failed(
        run, rewrite("run", [t | {"values": v} for t, v in zip(tickets, faces, strict=True)])
    )


def test_a_fair_run_passes(run, tickets):
    assert "1,500 cards: passed" in run("audit", "run").output


def test_winners_bunched_by_serial(run, tickets):
    faces = [ticket["values"] for ticket in tickets]
    for serial, old in enumerate([n for n, face in enumerate(faces) if face["prize"]][:16], 700):
        faces[serial], faces[old] = faces[old], faces[serial]
    assert "winners bunched by serial" in audited(run, tickets, faces)


def test_inflated_near_misses(run, tickets):
    faces, luck = [ticket["values"] for ticket in tickets], random.Random(1)
    for face in faces:
        if not face["prize"] and luck.random() < 0.5:
            pair = next(panel for panel in face["panels"] if face["panels"].count(panel) == 2)
            traded = {pair: "Hamper", "Hamper": pair}
            face["panels"] = [traded.get(panel, panel) for panel in face["panels"]]
    assert "near misses against chance" in audited(run, tickets, faces)


def test_a_code_that_tells(run, tickets):
    for ticket in tickets:
        ticket["code"] = "W" + ticket["code"][1:] if ticket["values"]["prize"] else ticket["code"]
    assert failed(run, rewrite("run", tickets)) >= {"prizes by code"}


@pytest.mark.slow
def test_winners_in_one_place_on_the_sheet(run, monkeypatch):
    """Whatever the number to a sheet, if it divides 24."""
    order = sorted(range(480), key=lambda n: n % 24)
    places = [order.index(n) for n in range(480)]
    monkeypatch.setattr(Tickets, "_places", lambda *_: places)
    dealt("count: 480, ticket: {prizes: {Mug: 20}}")
    assert "winners by place on the sheet" in failed(run, "run")


@pytest.mark.slow
@pytest.mark.parametrize("cover", ["paint", "press"])
def test_a_tell_outside_the_cover_of_the_one_grand_prize(run, monkeypatch, cover):
    def telling(cards, copies, codes):
        dot = Shape(rect(2, 2, 0.4, 0.4), "#ff00ff")
        return [
            replace(part, front=[*part.front, *[dot] * (copy.values["prize"] == "Hamper")])
            for part, copy in zip(cards(copies, codes), copies, strict=True)
        ]

    misprinting(monkeypatch, telling)
    dealt("match", cover=cover)
    assert failed(run, "run") == {"tells outside the cover"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["75", "90", "words", "values", "pack"])
def test_fair_runs_of_other_kinds_pass(run, kind):
    dealt(kind, format="jsonl", count=300 if kind == "pack" else 3000)
    assert "cards: passed" in run("audit", "run").output


@pytest.mark.slow
def test_a_biased_bingo_fails(run):
    cards = records(dealt(RUNS["75"], format="jsonl", count=2000))
    for grid in (card["values"]["grid"] for card in cards[::4]):
        grid[1][0] = grid[1][0] if any(row[0] == 7 for row in grid) else 7
    assert failed(run, rewrite("run", cards)) >= {"squares against chance"}


@pytest.mark.slow
@pytest.mark.parametrize("play", ["match 3 of 9", "match 2 of 4", "reveal", "lucky number"])
def test_many_fair_raffles_pass(run, play):
    for seed in range(8):
        dealt(RAFFLE % play, f"run-{seed}", seed=f"{SEED} {seed}", format="jsonl", count=5000)
        assert not failed(run, f"run-{seed}")
