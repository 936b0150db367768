"""The quick, seeded part of the fuzzing; and proof that the harness can fail."""

import signal
from contextlib import suppress
from functools import partial

import pytest

from ludopress.declarative.decks import drawing
from tests.fuzz.harness import fuzz
from tests.fuzz.readers import READERS, using
from tests.support.card_games import CARD_GAMES

# The other games take a second or more to draw, and are left to the long runs.
LIGHT = {name: using.GAMES[name] for name in ("decks", "parts")}


def seeds(count):
    return [f"q{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("reader", "count"),
    [
        (partial(READERS["specs"], games=LIGHT), 8),
        (READERS["card-lists"], 8),
        (READERS["layouts"], 15),
        (partial(READERS["editions"], games=LIGHT), 10),
    ],
    ids=["specs", "card-lists", "layouts", "editions"],
)
def test_every_input_gives_a_result_or_a_clear_error(reader, count):
    report = fuzz(reader, seeds(count))
    assert not report.faults, "\n".join([*report.tracebacks.values(), str(report)])
    assert 0 < report.count("drawn") < report.count() == count


def test_damaged_rules_are_played_or_give_a_clear_error():
    small = {name: CARD_GAMES[name] for name in ("leduc", "pearl-divers")}
    report = fuzz(partial(READERS["rules"], games=small, made_up=0), seeds(8))
    assert not report.faults, "\n".join([*report.tracebacks.values(), str(report)])
    assert 0 < report.count("compared") < report.count() == 8


@pytest.mark.slow
@pytest.mark.parametrize("name", READERS)
def test_more_inputs_and_every_game(name):
    report = fuzz(READERS[name], seeds(150))
    assert not report.faults, "\n".join([*report.tracebacks.values(), str(report)])


def test_a_traceback_planted_in_the_drawing_of_a_card_is_found(monkeypatch):
    monkeypatch.setattr(drawing, "card_values", lambda *_, **__: [][0])
    (fault,) = fuzz(READERS["card-lists"], seeds(3)).faults
    assert fault.startswith("IndexError at declarative/decks/drawing.py")


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="the watchdog needs a POSIX timer")
def test_a_planted_hang_is_found_even_if_it_swallows_exceptions(monkeypatch):
    def hang(*_, **__):
        while True:
            with suppress(Exception):
                sum(range(1000))

    def reader(rng, folder):
        (folder / "cards.csv").write_text("name\nImp\n", encoding="utf-8")
        yield "planted"
        using.check(folder / "cards.csv")

    assert not fuzz(reader, ["1"]).faults
    monkeypatch.setattr(drawing, "card_values", hang)
    (fault,) = fuzz(reader, ["1"], patience=0.3).faults
    assert fault.startswith("Hang at declarative/decks/drawing.py")
