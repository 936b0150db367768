import json
from collections import Counter

import pytest

import ludopress
from ludopress.base.problems import Problems
from ludopress.games import find_game, game_names
from ludopress.printing.components.component import inventory
from ludopress.spec.printing import Printing
from tests.support.decks import write, write_deck
from tests.support.exports import local_file, manifest

TARGETS = ["tts", "tgc", "mpc", "dtc", "cut"]
ROWS = [{"name": "Imp", "type": "Beast", "count": 2}, {"name": "Zap", "type": "Spell"}]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_exports_leave_a_build_and_each_other_alone_and_repeat_exactly(run, here):
    source = write_deck(ROWS)
    run("build", source)
    before = contents(here / "output")
    for target in TARGETS:
        result = run("export", source, "--to", target)
        assert result.exit_code == 0 and result.stdout == ""
        record = json.loads((here / "output/cards" / target / "manifest.json").read_bytes())
        assert (record["target"], record["components"][0]["count"]) == (target, 3)
    after = contents(here / "output")
    assert before.items() <= after.items()
    run("build", source)
    for target in TARGETS:
        run("export", "output/cards/edition.json", "--to", target)
    assert contents(here / "output") == after


def test_a_build_in_the_exports_own_folder_is_not_replaced(run, here):
    run("build", write_deck(ROWS), "--out", "out/cut")
    before = contents(here / "out")
    result = run("export", "cards.csv", "--to", "cut", "--out", "out")
    assert result.exit_code == 2 and "something other than this export" in result.stderr
    assert contents(here / "out") == before


@pytest.mark.parametrize("target", ["tts", "cut"])
def test_where_picks_cards(here, target):
    exported = ludopress.export(write_deck(ROWS), to=target, where={"type": "beast"})
    assert manifest(exported)["components"][0]["count"] == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "--to is missing"),
        (["--to", "tss"], 'did you mean "tts"'),
        (["--to", "tts", "--base-url", "example.org"], "not the address"),
        (["--to", "tts", "--base-url", "https://[x"], "not the address"),
        (["--to", "tgc", "--base-url", "https://example.org"], "only for --to tts"),
        (["--to", "cut", "--profile", "a.icc"], "only for --to dtc"),
        (["--to", "mpc", "--size", "euro"], "no part of"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, here, flags, cause):
    result = run("export", write_deck(ROWS), *flags)
    assert result.exit_code == 2 and cause in result.stderr
    assert not contents(here / "output")


def test_a_flag_that_does_nothing_is_pointed_out(run):
    result = run("export", write_deck(ROWS), "--to", "tts", "--bleed", "2mm")
    assert result.exit_code == 0 and "ignores --bleed" in result.stderr


def test_every_part_that_is_left_out_is_named_however_many(run):
    decks = "".join(f"  d{n}: {{size: {20 + n}x99mm, cards: [{{name: A}}]}}\n" for n in range(22))
    write("game.yaml", f"format: 1\ntitle: T\ndecks:\n{decks}  good: {{cards: [{{name: A}}]}}\n")
    result = run("export", "--to", "mpc")
    assert result.exit_code == 0 and all(f'"d{n}"' in result.stderr for n in range(22))


def _inventory(name):
    documents = find_game(name).draw(ludopress.generate(name), Printing(), Problems())
    counts = Counter()
    for parts in inventory(part for document in documents for part in document.components):
        counts[parts.name] += parts.copies
    return counts


def _on_table(states):
    for state in states:
        if "ContainedObjects" in state:
            yield from _on_table(state["ContainedObjects"])
        elif "LuaScript" not in state:  # a dial's pointer is no printed part
            yield state


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("name", game_names())
def test_every_part_of_every_game_is_made_or_named(here, name, target):
    wanted = _inventory(name)
    try:
        exported = ludopress.export(name, to=target)
    except ludopress.InputError as refusal:
        assert target not in ("tts", "cut")
        assert all(f'"{part}"' in str(refusal) for part in wanted)
        return
    record, accounted = manifest(exported), Counter()
    for entry in record["components"] + record["left_out"]:
        accounted[entry["name"]] += entry["count"]
    assert accounted == wanted
    if target == "tts":
        saved = exported.files[0].read_text("ascii")
        states = list(_on_table(json.loads(saved)["ObjectStates"]))
        assert len(states) == sum(entry["count"] for entry in record["components"])
        urls = {json.loads(f'"{word}"') for word in saved.split('"') if word.startswith("file:")}
        assets = {path.resolve() for path in (exported.folder / "assets").iterdir()}
        assert set(map(local_file, urls)) == assets
