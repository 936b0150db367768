import pytest

from ludopress.base.problems import Problems
from ludopress.spec.cardlists import cards_from_node
from ludopress.spec.yamlfile import parse_yaml
from tests.support.cardlists import read, read_one, refusal, values, write_text


def write(folder, text):
    return write_text(folder, text, "cards.yaml")


def test_values_stay_as_typed(tmp_path):
    cards = read_one(write(tmp_path, "- name: No\n  id: 010\n  time: 59:01\n  cost: 1.10\n"))
    assert values(cards) == [["No", "010", "59:01", "1.10"]]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("colour: #ff0000", '"#ff0000"'),
        ("name: Orc", "keep one"),
        ("Name: Orc", "keep one"),
        ("text: {coin}", "quotes"),
        ("qty: two", "whole number"),
    ],
)
def test_faults_have_a_hint(tmp_path, line, hint):
    _, (error,) = read(write(tmp_path, f"- name: Elf\n- name: Imp\n  {line}\n"))
    assert (error.level, hint in error.hint) == ("error", True)
    assert error.place.line == (2 if "qty" in line else 3)


def test_cards_need_not_share_their_keys(tmp_path):
    text = "- name: Imp\n  cost: null\n- Name: 'null'\n  tags: [big, slow]\n  qty: 2\n- Elf\n"
    cards = read_one(write(tmp_path, text))
    assert cards.columns == ("name", "cost", "tags", "qty")
    assert values(cards) == [
        ["Imp", "", "", ""],
        ["null", "", "big, slow", "2"],
        ["Elf", "", "", ""],
    ]
    assert [(row.place.line, row.copies) for row in cards.rows] == [(1, 1), (3, 2), (6, 1)]


def test_cards_by_name(tmp_path):
    cards = read_one(write(tmp_path, "Imp: {cost: 1}\nOrc: {cost: 2}\n"))
    assert (cards.columns, values(cards)) == (("name", "cost"), [["Imp", "1"], ["Orc", "2"]])


def test_several_decks(tmp_path):
    path = write(tmp_path, "foes: [Imp, Orc]\nloot: [Gem]\n")
    assert [(cards.name, cards.cards) for cards in read(path)[0]] == [("foes", 2), ("loot", 1)]
    assert values(read_one(path, sheets="loot")) == [["Gem"]]


@pytest.mark.parametrize("text", ["", "[]", "just words", "name: Imp\ntext: Hi\n"])
def test_what_is_no_list_of_cards(tmp_path, text):
    assert "- name: Imp" in refusal(write(tmp_path, text)).hint


def test_cards_inside_a_spec():
    problems = Problems()
    spec = parse_yaml("title: Run\ncards:\n  - {name: Imp, copies: 3}\n", "game.yaml", problems)
    cards = cards_from_node("foes", spec.get("cards"), problems)
    assert (cards.name, cards.cards, str(cards.rows[0].place)) == ("foes", 3, "game.yaml:3")
    assert not list(problems)
