"""An edition that was edited by hand and hashed again is refused with the cause."""

import json

import pytest

import ludopress
from tests.fuzz.readers.editions import rehashed
from tests.fuzz.readers.using import GAMES
from tests.support.decks import write_deck


def altered(folder, source, key, value):
    stored = holder = json.loads(ludopress.generate(source).to_json())
    for step in key[:-1]:
        holder = holder[step]
    holder[key[-1]] = value
    (folder / "edition.json").write_bytes(rehashed(json.dumps(stored).encode()))
    return "edition.json"


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        (["rows", 0], ["Imp"], 'deck "cards" must have a cell for each column in every row'),
        (["rows", 0], ["Imp", "a", "b"], "must have a cell for each column in every row"),
        (["copies"], [], "must have a number of copies for each row"),
        (["copies"], [10**12], '"copies" must be at most 10,000'),
        (["copies"], [-1], '"copies" must be at least 0'),
        (["roles"], {"name": "name"}, "must have a role for each column"),
        (["columns"], ["name", "name"], "and no column twice"),
        (["translated"], {"name": "name@fr"}, "must have a column for each translation"),
        (["layout"], {"front": {"text": "{{ cots }}"}}, 'no column or value called "cots"'),
        (["layout"], {"front": {"text": "\ud800"}}, "was changed after it was saved"),
        (["own_layout"], nested(400), "was changed after it was saved"),
        (["files"], {"imp.png": ["assets/lost.png"]}, "data does not fit together (KeyError at"),
    ],
)
def test_a_deck(here, run, key, value, message):
    cards = write_deck([{"name": "Imp", "text": "Draw."}])
    result = run("build", altered(here, cards, ["data", "decks", 0, *key], value))
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (here / "output").exists()


def test_a_built_in_game_names_its_file_also_when_it_was_opened_earlier(here):
    edition = ludopress.generate(altered(here, "atmosfear", ["data", "provinces"], []))
    (problem,) = ludopress.check(edition).problems
    assert problem.message.startswith("the edition's data does not fit together (IndexError at")
    assert problem.place.file == "edition.json"


def test_a_fault_in_drawing_what_was_just_generated_is_not_blamed_on_a_file(here, monkeypatch):
    edition = ludopress.generate(write_deck([{"name": "Imp"}]))
    monkeypatch.setattr("ludopress.declarative.decks.drawing.card_values", lambda *_, **__: [][0])
    with pytest.raises(IndexError):
        ludopress.check(edition)


def test_a_track_whose_spaces_have_no_width(here):
    path = altered(here, GAMES["snakes"], ["data", "course", "step"], 0)
    (problem,) = ludopress.check(path).problems
    assert problem.message == '"step" must be at least 1, not 0'
