"""Inputs that fuzzing found fault with, each made as small as it will go."""

import json

import pytest
import uniseg.graphemecluster

import ludopress
from ludopress.base.problems import did_you_mean
from tests.support.decks import write, write_deck
from tests.support.matrices import quick


def test_a_long_word_is_cut_into_letters_once_however_many_sizes_are_tried(here, monkeypatch):
    cut, words = uniseg.graphemecluster.grapheme_cluster_boundaries, []
    monkeypatch.setattr(
        uniseg.graphemecluster,
        "grapheme_cluster_boundaries",
        lambda word: words.append(word) or cut(word),
    )
    assert ludopress.check(write_deck([{"name": "Imp", "attack": "78" * 90}])).ok
    assert words == ["78" * 90]


def messages(layout):
    write("layout.yaml", json.dumps(layout))
    checked = ludopress.check(write_deck([{"name": "Imp"}]), layout="layout.yaml")
    return [problem.message for problem in checked.problems]


def repeated(inner):
    return {"repeat": 500, "layers": {"pip": inner}}


@pytest.mark.parametrize(
    ("front", "message"),
    [
        ({"repeat": "1 +", "icon": "{{ item }}"}, '"1 +" is not an expression'),
        ({"text": "{{ " + "9" * 400 + " }}"}, "has no value: int too large"),
        (
            repeated(repeated({"repeat": 500, "if": "item > 900", "icon": "{{ item }}"})),
            "tries over 50,000 elements on one card",
        ),
    ],
    ids=["faulty repeat", "huge number", "repeats that draw nothing"],
)
def test_a_layout_is_refused_with_the_cause(here, front, message):
    (told,) = messages({"front": front})
    assert message in told


def test_a_long_chain_of_lets_is_followed_and_a_ring_is_named_by_a_member(here):
    chain = {f"a{n}": f"{{{{ a{n + 1} }}}}" for n in range(600)}
    front = {"text": "{{ name }}", "colour": "{{ a0 }}"}
    (told,) = messages({"let": chain | {"a600": "puce"}, "front": front})
    assert told.endswith('"puce" is not a colour')
    assert messages({"let": chain | {"a600": "{{ a600 }}"}, "front": front}) == [
        '"a600" is defined in terms of itself'
    ]


def test_a_hint_shortens_the_names_that_it_lists_and_makes_them_harmless():
    hint = did_you_mean("title", ["W" * 3000, "\x1b[2J"])
    assert hint == f"choose from {'W' * 39}… or  [2J"


@pytest.mark.parametrize("turn", quick(["spin s0", "spin s9, draw d11, spin s0"]))
def test_effects_cannot_lead_on_without_end_in_whichever_order_they_are_met(here, turn):
    names = [*(f"spin s{n}" for n in range(10)), *(f"draw d{n}" for n in range(11, 22))]
    onward = dict(zip((name[5:] for name in names), [*names[1:], "forward 1"], strict=True))
    spinners = {name: [{"effect": to}, 1] for name, to in onward.items() if name[0] == "s"}
    decks = {name: {"cards": [{"effect": to}]} for name, to in onward.items() if name[0] == "d"}
    spec = {"board": {"spaces": 9}, "rules": {"turn": turn}, "spinners": spinners, "decks": decks}
    with pytest.raises(ludopress.InputError, match="over 20 dice, spinners and decks lead"):
        ludopress.generate(write("game.yaml", json.dumps(spec)))
