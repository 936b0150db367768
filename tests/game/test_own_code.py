"""A game in Python outside the package: `--allow-code` and `ludopress exam`."""

import re
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.workers import local_workers
from ludopress.kit import Problems
from ludopress.simulation.match import new_match
from ludopress.simulation.runner import _parcel
from ludopress.simulation.runner import run as play
from ludopress.spec.options import LoadOptions
from tests.support import proofs
from tests.support.decks import write
from tests.support.own_games import EXAMPLES


@pytest.fixture(autouse=True)
def _stones(here):
    shutil.copytree(EXAMPLES / "python-game", "stones", ignore=shutil.ignore_patterns("__*"))


def change(file, old, new):
    path = Path("stones", file)
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_no_code_runs_unless_it_is_allowed(run):
    change("game.py", "class River", "open('ran', 'w').close()\n\nclass River")
    write("quiet/game.yaml", "title: Quiet")
    shutil.copy("stones/game.py", "quiet")
    assert run("build", "stones", "--allow-code", "--out", "out").exit_code == 0
    Path("ran").unlink()
    shutil.move("stones", "moved")
    for command in ("build", "check", "playtest", "exam", "log"):
        for source in (
            ["moved"],
            ["out/edition.json"],
            ["out"],
            ["quiet", "--set", "code=game.py"],
        ):
            result = run(command, *source)
            assert (result.exit_code, "add --allow-code" in result.stderr) == (2, True), command
    with pytest.raises(ludopress.InputError, match="--allow-code"):
        ludopress.generate("out/edition.json")
    assert not Path("ran").exists()

    shutil.rmtree("moved")
    again = ludopress.build("out/edition.json", allow_code=True, out="again")
    assert again.files[0].read_bytes() == Path("out/stepping-stones.pdf").read_bytes()


def test_saved_code_that_was_changed_is_not_run(run):
    run("build", "stones", "--allow-code", "--out", "out")
    (archive,) = Path("out/assets").glob("*.pyz")
    archive.write_bytes(archive.read_bytes().replace(b"careful", b"carfeul"))
    assert "was changed after it was saved" in run("build", "out", "--allow-code").stderr


def test_it_plays_on_workers_as_it_does_alone():
    game, edition, _ = LOADER.open("stones", LoadOptions(allow_code=True), Problems())
    match = new_match(game.rules, edition)
    with local_workers(2) as workers:
        assert _parcel(match, workers), "the games would be played in this process"
        assert play(match, range(64), workers).metrics() == play(match, range(64)).metrics()


def test_a_change_to_the_code_is_a_new_edition():
    before = ludopress.generate(ludopress.load("stones", allow_code=True), seed=2)
    change("rules.py", "range(1, 7)", "range(1, 21)")
    after = ludopress.generate("stones", allow_code=True, seed=2)
    turns = [ludopress.playtest(e, games=20).as_json()["metrics"]["turns"] for e in (before, after)]
    assert before.hash != after.hash and turns[0]["mean"] > 2 * turns[1]["mean"]


@pytest.mark.slow
def test_a_translation_sits_the_exam(run):
    assert run("exam", EXAMPLES / "languages", "--lang", "fr").exit_code == 0


def test_it_passes_the_exam_and_prints_well(run):
    result = run("exam", "stones", "--allow-code")
    assert (result.exit_code, result.stdout.count("passed: ")) == (0, 6), result.output
    built = ludopress.build("stones", allow_code=True)
    data = built.files[0].read_bytes()
    assert not (proofs.small_type(data) or proofs.pages_inked_in_margin(data, 6.35))
    assert not (proofs.loose_fonts(data) or proofs.labelling_faults(data, built.edition.hash))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "failed"),
    [
        ("draw.py", "colour)])", "colour)], size=250)", "prints on every paper"),
        (
            "game.py",
            "spec.stones, slip",
            "20 + __import__('os').getpid() % 9973 % 11, slip",
            "same bytes",
        ),
        ("rules.py", "if stone == river.stones", "if stone > river.stones", "every game ends"),
        (
            "rules.py",
            "    slippery = d",
            "    decision.view.places[0] += 0.5\n    slippery = d",
            "cheat",
        ),
        ("rules.py", "turn=turn", "turn=lambda *given: turn(*given)", "another process"),
        ("draw.py", "enumerate(centres(edition.data.stones))", "", "can map"),
    ],
)
def test_each_test_of_the_exam_can_fail(run, file, old, new, failed):
    change(file, old, new)
    result = run("exam", "stones", "--allow-code")
    assert result.exit_code == 1 and re.search(f"FAILED: .*{failed}", result.stdout)


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("game.py", "sorted(slippery)", "1 / 0", r"game.py:\d+: error: .* ZeroDivisionError"),
        ("draw.py", "SIZE = (", "SIZE = ((", r"draw.py:5: error: .* SyntaxError"),
        ("game.py", "from .rules", "from rules", "write: from .rules import"),
        ("game.py", "GAME =", "MINE =", "defines no GAME"),
        ("game.yaml", "stones: 24", "stones: 99", 'game.yaml:3: error: "stones" must be at most'),
        ("game.yaml", "game.py", "../game.py", "game.yaml:1: error: .* lies outside"),
    ],
)
def test_a_fault_in_the_code_is_told_with_its_line(run, file, old, new, told):
    change(file, old, new)
    result = run("build", "stones", "--allow-code")
    assert result.exit_code == 2 and re.search(told, result.stderr), result.stderr


def test_the_manuals_game_builds():
    page = (EXAMPLES.parent / "docs" / "python.md").read_text("utf-8")
    write("words/game.py", re.search("```python\n(.*?)```", page, re.S)[1])
    built = ludopress.build(write("words/game.yaml", "code: game.py"), allow_code=True)
    assert built.files[0].name == "words.pdf" and len(built.edition.data.chosen) == 3
