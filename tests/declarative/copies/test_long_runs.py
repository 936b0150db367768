"""Runs at full size, and in real processes that are killed."""

import signal
import sys
from collections import Counter

import pytest

from tests.support.big_runs import Cluster, contents, ended, parts_in, processes, until
from tests.support.own_runs import SEED, dealt, records, spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("here")]


def test_100_000_tickets_hold_exactly_their_prizes(run):
    prizes = {"Car": 1, "Hamper": 25, "Mug": 1000, "Sticker": 9000}
    tickets = records(dealt(f"count: 100000, ticket: {{prizes: {prizes}}}", format="jsonl"))
    shown = Counter()
    for ticket in tickets:
        panels, prize = ticket["values"]["panels"], ticket["values"]["prize"]
        matches = [(panel, n) for panel, n in Counter(panels).items() if n > 2]
        assert matches == [(prize, 3)] * bool(prize)
        shown.update(panel for panel, _ in matches)
    assert shown == prizes
    assert len({tuple(ticket["values"]["panels"]) for ticket in tickets}) == 100_000
    assert "100,000 records: all valid" in run("verify", "run").output
    assert "100,000 cards: passed" in run("audit", "run").output


@pytest.mark.parametrize("form", ["75", "90", "words"])
def test_10_000_bingo_cards_pass(run, form):
    dealt(form, count=10_000, jobs=2)
    told = run("verify", "run", "--sample", 100).output
    assert "10,000 records and" in told
    assert "of 10,000 printed cards: all valid" in told


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("kind", ["match", "words", "pack"])
def test_a_killed_run_resumes_to_the_same_bytes(here, kind):
    """Word cards and packs depend on those before them, whichever process dealt those."""
    with processes() as started:

        def deal(out, *flags):
            words = spec(kind), "--count", 240, "--seed", SEED, "--out", out, *flags
            return started.ludopress("deal", *words)

        ended(deal("whole", "--jobs", 1))
        cluster = Cluster(started, here)
        cluster.worker(), cluster.worker()
        ways = {
            "one": ("--jobs", 1),
            "two": ("--jobs", 2),
            "dask": ("--scheduler", cluster.address),
        }
        for out, flags in ways.items():
            process = deal(out, *flags)
            until(lambda out=out: parts_in(out) >= 2)
            process.kill()
            process.communicate(timeout=60)
            assert process.returncode == -signal.SIGKILL
            assert not (here / out / "manifest.json").exists()
            assert "of them earlier" in ended(deal(out, *flags))
            assert contents(out) == contents("whole")
