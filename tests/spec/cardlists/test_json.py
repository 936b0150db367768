import json

import pytest

import ludopress
from tests.support.cardlists import read, read_one, refusal, values, write_text
from tests.support.pages import page_texts

FERRY = {"title": "Ferry", "count": 2, "text": "Cross 🚣."}
TOLL = {"title": "Toll", "count": 1.0, "text": None}
ROWS = [["Ferry", "2", "Cross 🚣."], ["Toll", "1.0", ""]]


def write(folder, text, name="cards.json"):
    return write_text(folder, text if isinstance(text, str) else json.dumps(text), name)


def test_a_json_list_is_printed(here):
    write(here, [FERRY | {"text": "Cross."}, TOLL])
    (page,) = page_texts(ludopress.build("cards.json").files[0])
    assert (page.count("Ferry"), page.count("Toll")) == (2, 1)


@pytest.mark.parametrize("name", ["cards.json", "cards.yaml"])
@pytest.mark.parametrize(
    "data",
    [
        [FERRY, TOLL],
        {"cards": [FERRY, TOLL]},
        {"name": "River", "edition": "2nd", "tags": ["wet"], "cards": [FERRY, TOLL]},
        {"data": {"total": 2, "cards": [FERRY, TOLL]}},
        [list(FERRY), list(FERRY.values()), list(TOLL.values())],
        {"range": "A1:C3", "values": [list(FERRY), list(FERRY.values()), list(TOLL.values())]},
        {key: [FERRY[key], TOLL[key]] for key in FERRY},
        {key: {"0": FERRY[key], "1": TOLL[key]} for key in FERRY},
    ],
)
def test_the_shapes_that_other_programs_save(tmp_path, data, name):
    cards = read_one(write(tmp_path, json.dumps(data, ensure_ascii=False), name))
    assert (cards.columns, values(cards), cards.cards) == (tuple(FERRY), ROWS, 3)


@pytest.mark.parametrize("kind", ["json", "yaml"])
def test_a_list_that_was_copied_from_a_markdown_page(tmp_path, kind):
    cards = read_one(write(tmp_path, f'```{kind}\n[{{"name": "Imp"}}]\n```\n', f"cards.{kind}"))
    assert (values(cards), cards.rows[0].place.line) == ([["Imp"]], 2)


def test_json_lines(tmp_path):
    text = f"{json.dumps(FERRY)}\n{json.dumps(TOLL)}\n"
    assert values(read_one(write(tmp_path, text, "cards.jsonl"))) == ROWS
    assert values(read_one(write(tmp_path, FERRY, "cards.jsonl"))) == ROWS[:1]


def test_what_is_typed_by_hand(tmp_path):
    text = '[ // "first"\n\t{"name": "a // b,]", /* ] */ "cost": 1.50, "rare": true,},\n]'
    cards = read_one(write(tmp_path, text))
    assert (values(cards), cards.rows[0].place.line) == ([["a // b,]", "1.50", "true"]], 2)


def test_groups_of_fields_are_columns_and_entries_are_lines(tmp_path):
    moves = [{"name": "Bite", "harm": 2}, {"name": "Claw", "harm": 1}]
    card = {"name": "Imp", "stats": {"hp": 3}, "foe": {"name": "Elf"}, "moves": moves, "x": {}}
    assert read_one(write(tmp_path, [card])).rows[0].cells == {
        "name": "Imp",
        "hp": "3",
        "foe name": "Elf",
        "moves": "Bite · 2\nClaw · 1",
        "x": "",
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[\n{"name": "Imp"}\n{"name": "Elf"}]', 3, "not valid JSON"),
        ("[\n{'name': 'Imp'}]", 2, "not valid JSON"),
        ("[" * 60 + "]" * 60, 1, "nested"),
        ("[" * 100_000, None, "nested"),
        ("", 1, "no cards"),
        ("7", 1, "not a list of cards"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_refused(tmp_path, text, line, cause):
    problem = refusal(write(tmp_path, text))
    assert (problem.place.line, cause in problem.message) == (line, True)


def test_a_key_that_is_given_twice(tmp_path):
    _, (error,) = read(write(tmp_path, '[{"name": "Imp",\n"name": "Elf"}]'))
    assert (error.place.line, error.message) == (2, '"name" is given twice')


def test_an_edition_under_any_name_is_still_an_edition(here):
    edition = ludopress.generate(write(here, [TOLL]))
    (here / "kept.json").write_bytes(edition.to_json())
    assert ludopress.generate("kept.json").hash == edition.hash
