"""What a designer is told. `mistakes.txt` has phrases on a card; `mistakes.yaml`, whole files."""

import random
from pathlib import Path

import pytest
import yaml

from ludopress.rules.reading import parsing
from tests.support.designer import problems_of, read_cell, sampled

HERE = Path(__file__).parent
PHRASES = (HERE / "mistakes.txt").read_text(encoding="utf-8").split("\n\n")
FILES = yaml.load((HERE / "mistakes.yaml").read_bytes(), yaml.CSafeLoader)
TURN = "  win: first"


@pytest.mark.parametrize("case", sampled(PHRASES, 3), ids=lambda case: case.partition("\n")[0])
def test_a_faulty_phrase_gets_its_cell_a_cause_and_a_hint(case):
    phrase, *told = map(str.strip, case.splitlines())
    _, errors = read_cell(phrase)
    assert [words for e in errors for words in (e.message.partition(": ")[2], e.hint)] == told
    assert {(str(e.place), e.message.partition(": ")[0]) for e in errors} == {
        ("cards.csv:2", "Porter, Effect")
    }


@pytest.mark.parametrize("case", sampled(FILES, 12), ids=lambda c: c.get("add") or c["to"])
def test_a_fault_in_a_file_is_told_once_with_its_line(case, here):
    old, new = (TURN, f"{case['add']}\n{TURN}") if "add" in case else (case["change"], case["to"])
    told = [f"{p.place}: {p.level}: {p.message} | {p.hint}" for p in problems_of(old, new)]
    assert told == case["told"]


@pytest.mark.parametrize(
    "phrase",
    sampled(
        [
            "draw 1 card " * 5000,
            "draw 1 card, " * 75 + "x",
            "gain coins equal to " + "the number of cards in hand whose cost is " * 22 + "1",
            "gain coins equal to " + "coins plus " * 85 + "x",
            "move " + "cheap ship " * 85,
            "move hand" + ", hand" * 150 + " x",
            "a rival draws a card" + " and draws a card" * 55 + " x",
            "if " + "not " * 240,
            "(" * 990,
            "9" * 999,
            "\u200b",
        ],
        2,
    ),
    ids=lambda phrase: phrase[:24],
)
def test_a_hostile_phrase_is_refused_in_few_words(phrase):
    (error,) = read_cell(phrase)[1]
    assert len(error.message) < 200 and error.hint


@pytest.mark.slow
def test_reading_stops_after_a_few_phrases_that_are_hard_to_refuse(here, monkeypatch):
    parsed, whole = set(), parsing.Parser.whole
    monkeypatch.setattr(
        parsing.Parser, "whole", lambda self, *how: parsed.add(self.origin) or whole(self, *how)
    )
    rows = (f'B{n},Ship,2,1,1,"{"draw 1 card, " * 70}x{n}"' for n in range(200))
    *_, last = problems_of("Barge,Ship,2,1,6,draw 1 card", "\n".join(rows))
    assert last.message == "the rest of the rules were not read" and len(parsed) < 30


@pytest.mark.slow
def test_a_phrase_with_one_word_changed_is_read_or_refused_with_a_hint():
    luck = random.Random(1)
    lines = (HERE / "everyday.txt").read_text(encoding="utf-8").splitlines()
    words = sorted({word for line in lines for word in line.split()})
    refused = 0
    for _ in range(2000):
        phrase = luck.choice(lines).split()
        at = luck.randrange(len(phrase) + 1)
        phrase[at : at + luck.randrange(2)] = luck.sample(words, luck.randrange(3))
        errors = read_cell(" ".join(phrase) or "x")[1]
        refused += bool(errors)
        assert all(error.hint and error.place for error in errors), phrase
    assert 1000 < refused < 1900
