"""A run in parts, in this process: cut short, damaged, topped up, or met by another run."""

import errno
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

import pytest

from ludopress.base.workers import Workers
from ludopress.kit import Problems, RunFolder
from ludopress.printing.documents.locking import LOCK
from ludopress.runs import folder as run_folder
from ludopress.runs.dealing import filling, parts
from tests.support.big_runs import contents, record_lines
from tests.support.matrices import quick
from tests.support.scratch import SAVED_RUN, SEED, command, first_quick, saved_edition, scratch

pytestmark = pytest.mark.usefixtures("one_core")
QUICK = "--format", "jsonl", "--jobs", 1
FIVE = "--count", 5, *QUICK
SECOND = "private/cards-00002.jsonl.gz"


@pytest.fixture(scope="module", autouse=True)
def _small_parts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "PART_SIZE", 3)
        yield


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return scratch(tmp_path_factory.mktemp("whole"), *FIVE)


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    return record_lines(scratch(tmp_path_factory.mktemp("long"), "--count", 8, *QUICK))


@pytest.fixture
def copy(whole, tmp_path):
    return shutil.copytree(whole, tmp_path / "copy")


@pytest.fixture
def edition(here):
    (here / "edition.json").write_bytes(saved_edition().to_json())
    return here / "edition.json"


@pytest.fixture
def made(monkeypatch):
    """The first serial of each part that is made."""
    firsts = []
    monkeypatch.setattr(filling, "make", lambda p: firsts.append(p.serials[0]) or parts.make(p))
    return firsts


class Killed(BaseException):
    pass


@contextmanager
def failing(step, error):
    """Fails the step-th write, rename or removal, a write when half done. Yields whether it did.
    After a kill nothing more reaches the disk, so nothing is tidied away either."""
    steps, failed = count(), []

    def due():
        if next(steps) == step or (failed and isinstance(error, Killed)):
            failed.append(True)
            raise error

    class Torn:
        def __init__(self, file):
            self.file, self.flush, self.fileno = file, file.flush, file.fileno

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.file.close()

        def write(self, data):
            self.file.write(data[: len(data) // 2])
            due()
            self.file.write(data[len(data) // 2 :])

    def guarded(real):
        def act(path, *a, **k):
            # The lock goes when the run is already whole, so failing there cuts nothing short.
            if path.exists() and (failed or path.name != LOCK):
                due()
            return real(path, *a, **k)

        return act

    def appending(path, mode="r", *a, real=Path.open, **k):
        return Torn(real(path, mode)) if mode == "ab" else real(path, mode, *a, **k)

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        patch.setattr(run_folder, "open", lambda *a, **k: Torn(open(*a, **k)), raising=False)  # noqa: PTH123, SIM115
        patch.setattr(Path, "open", appending)
        patch.setattr(Path, "replace", guarded(Path.replace))
        patch.setattr(Path, "unlink", guarded(Path.unlink))
        yield failed


def cut_short(step, *arguments):
    with failing(step, Killed()) as failed:
        command("scratch", *arguments)
    return bool(failed)


SOME_OR_ALL = pytest.mark.parametrize("stride", [11, pytest.param(1, marks=pytest.mark.slow)])


@SOME_OR_ALL
def test_a_full_disk_at_each_write_in_turn(whole, tmp_path, stride):
    for step in count(0, stride):
        out = tmp_path / str(step)
        with failing(step, OSError(errno.ENOSPC, "No space left on device")) as failed:
            result = command("scratch", SAVED_RUN, "--out", out, *FIVE)
        if not failed:
            break
        assert result.exit_code == 2
        assert "free some space, and give the same command again" in result.output
        assert contents(scratch(out, *FIVE)) == contents(whole), step
    assert step >= 19


@SOME_OR_ALL
def test_a_kill_at_each_write_in_turn_keeps_the_folder_and_its_seed(edition, stride):
    folder, step = Path("output/portalnomicon/run-001"), 0
    while cut_short(step, edition, *FIVE):
        saved = contents(folder).get("private/run.json")
        assert command("scratch", edition, *FIVE).exit_code == 0
        assert list(folder.parent.iterdir()) == [folder]
        assert saved in (None, contents(folder)["private/run.json"])
        command("scratch", folder / "private/run.json", "--out", "output/unbroken", "--jobs", 1)
        assert contents(folder) == contents("output/unbroken"), step
        shutil.rmtree("output")
        step += stride
    assert step >= 19


@pytest.mark.slow
def test_a_kill_at_each_write_of_a_top_up(whole, copy, tmp_path):
    more = "--count", 8, "--jobs", 1
    command("scratch", copy, *more)
    for step in count():
        out = shutil.copytree(whole, tmp_path / str(step))
        if not cut_short(step, out, *more):
            break
        assert command("scratch", out, *more).exit_code == 0
        assert contents(out) == contents(copy), step
    assert step >= 19


def test_threads_make_the_same_bytes(whole, tmp_path, monkeypatch):
    with ThreadPoolExecutor(2) as pool:
        monkeypatch.setattr(filling, "workers_for", lambda *_, **__: nullcontext(Workers(pool, 2)))
        assert contents(scratch(tmp_path, *FIVE)) == contents(whole)


@pytest.mark.parametrize("kept", [None, 0, 100], ids=["deleted", "emptied", "truncated"])
def test_only_a_damaged_part_is_made_again(whole, copy, made, kept):
    data = (copy / SECOND).read_bytes()
    (copy / SECOND).unlink() if kept is None else (copy / SECOND).write_bytes(data[:kept])
    assert "5 cards dealt, 3 of them earlier" in command("scratch", copy).output
    assert (made, contents(copy)) == ([4], contents(whole))


@pytest.mark.parametrize("name", [SECOND, "edition.json"])
def test_a_changed_file_is_kept_and_made_again(whole, copy, name):
    data, kept = (copy / name).read_bytes(), {}
    for number, mine in enumerate([data[:50] + bytes([data[50] ^ 1]) + data[51:], b"mine"], 1):
        (copy / name).write_bytes(mine)
        kept[aside := f"private/set-aside/{number}-{Path(name).name}"] = mine
        assert f"the changed file is kept as {aside}" in command("scratch", copy).output
        assert contents(copy) == contents(whole) | kept


@pytest.mark.parametrize(
    ("damage", "again"),
    quick(
        [
            (lambda data: data, []),
            (lambda data: data[:-30], [4]),
            (lambda data: data[:-30] + bytes(30), [4]),
            (lambda data: data.replace(b"[4, 5]", b"[4, 6]", 1), [4]),
            (lambda data: b"\xff[[[", [1, 4]),
        ]
    ),
    ids=["sound", "torn", "zeroed", "altered", "lost"],
)
def test_a_damaged_journal_vouches_for_nothing(whole, tmp_path, monkeypatch, made, damage, again):
    with monkeypatch.context() as patch:
        patch.setattr(filling, "refuse_duplicates", interrupt)
        result = command("scratch", SAVED_RUN, "--out", tmp_path, *FIVE)
    assert f"To carry on: ludopress scratch {tmp_path}" in result.output
    journal = tmp_path / "private/.journal"
    journal.write_bytes(damage(journal.read_bytes()))
    made.clear()
    assert command("scratch", tmp_path, "--jobs", 1).exit_code == 0
    assert (made, contents(tmp_path)) == (again, contents(whole))


def interrupt(*_):
    raise KeyboardInterrupt


def refusal(folder, *arguments):
    before = contents(folder)
    result = command("scratch", *arguments, "--out", folder)
    assert (result.exit_code, contents(folder)) == (2, before), result.output
    return result.output


def test_a_busy_folder_is_refused(copy):
    with RunFolder(copy, Problems()):
        (copy / "private/.draft").write_bytes(b"half a part")
        assert "another command is writing here" in refusal(copy, SAVED_RUN, *FIVE)


def test_without_out_a_busy_run_or_another_is_left_alone(edition):
    first = Path("output/portalnomicon/run-001")
    assert cut_short(8, edition, *FIVE)
    with RunFolder(first, Problems()):
        before = contents(first)
        assert "run-002" in command("scratch", edition, *FIVE).output
        assert contents(first) == before
    assert "run-003" in command("scratch", edition, "--count", 1, *QUICK).output
    assert "run-004" in command("scratch", edition, "--seed", "other", *FIVE).output


def test_a_top_up_that_was_cut_short_is_not_taken_for_a_new_run(edition):
    command("scratch", edition, "--count", 1, *QUICK)
    assert cut_short(6, "output/portalnomicon/run-001", *FIVE)
    assert "run-002" in command("scratch", edition, *FIVE).output


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--seed", "other"], "another --seed\n"),
        (["--cover", "fold"], 'another --cover ("paint", not "fold")'),
        (["--paper", "letter"], 'another --paper ("a4", not "letter")'),
        (["--start", 7], "has cards 1 to 5, and these do not follow on"),
    ],
)
def test_another_run_is_refused_by_name(copy, edition, flags, named):
    said = refusal(copy, edition, *flags, *FIVE)
    assert named in said
    assert SEED not in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "old", "new"),
    [("--difficulty", "normal", "easy"), ("--boards", 1, 2), ("--board-seed", "malice", "spite")],
)
def test_other_boards_are_refused_by_name(tmp_path, flag, old, new):
    assert command("scratch", "--out", tmp_path, *FIVE).exit_code == 0
    assert f'another {flag} ("{old}", not "{new}")\n' in refusal(tmp_path, flag, new, *FIVE)


def test_the_order_of_formats_is_no_difference(tmp_path):
    flags = SAVED_RUN, "--out", tmp_path, "--count", 1, "--format"
    assert "1 card dealt: open" in command("scratch", *flags, "csv,jsonl").output
    assert "1 card dealt already" in command("scratch", *flags, "jsonl,csv").output
    assert "another --format" in refusal(tmp_path, SAVED_RUN, "--count", 1, "--format", "csv")


@pytest.mark.parametrize("finished", [True, False])
def test_a_changed_or_lost_run_json_is_refused(copy, finished):
    assert finished or cut_short(8, copy, "--count", 8, "--jobs", 1)
    for stray in [*copy.rglob(".*draft"), *copy.glob(".*lock")]:
        stray.unlink()
    file = copy / "private/run.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"seed": "x"}), encoding="utf-8")
    assert "not the one that this folder's files were made from" in refusal(copy, copy)
    file.unlink()
    assert "with no private/run.json" in refusal(copy, SAVED_RUN, *FIVE)


@pytest.mark.parametrize("way", first_quick("start", "out", "folder"))
def test_a_top_up_keeps_what_was_made_and_deals_as_one_long_run(whole, copy, long_run, made, way):
    arguments = {
        "out": (SAVED_RUN, "--out", copy, "--count", 8),
        "folder": (copy, "--count", 8),
        "start": (copy, "--start", 6, "--count", 3),
    }[way]
    assert "8 cards dealt, 5 of them earlier" in command("scratch", *arguments, *QUICK).output
    assert "8 cards dealt already" in command("scratch", *arguments, *QUICK).output
    changed = {path for path, data in contents(whole).items() if contents(copy)[path] != data}
    assert (made, changed) == ([6, 7], {"manifest.json", "private/run.json"})
    assert record_lines(copy) == long_run


def test_a_run_that_came_whole_is_topped_up_in_parts(tmp_path, long_run):
    first = contents(scratch(tmp_path, "--start", 3, "--count", 2, *QUICK))["private/cards.jsonl"]
    command("scratch", tmp_path, "--count", 6, "--jobs", 1)
    assert contents(tmp_path)["private/cards.jsonl"] == first
    assert record_lines(tmp_path) == long_run[2:]


def test_ranges_of_one_seed_are_the_long_run(whole, tmp_path, long_run):
    rest = scratch(tmp_path, "--start", 6, "--count", 3, *QUICK)
    assert record_lines(whole) + record_lines(rest) == long_run


def test_a_scheduler_needs_dask(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = command("scratch", SAVED_RUN, "--out", tmp_path, *FIVE, "--scheduler", "nonsense://")
    assert (result.exit_code, 'pip install ".[dask]"' in result.output) == (2, True)


def test_a_top_up_names_only_its_own_cards(tmp_path):
    command("scratch", SAVED_RUN, "--count", 1, "--out", tmp_path)
    said = command("scratch", tmp_path, "--count", 2).output
    assert (
        f"open {tmp_path / 'print/cards-00002.pdf'}\n  for cards 2 to 2, print cards-00002" in said
    )


@pytest.mark.parametrize(("start", "warned"), [(3, True), (6, False)])
def test_dealing_the_same_cards_elsewhere_is_warned_of(whole, tmp_path, start, warned):
    said = command("scratch", whole, "--start", start, "--count", 9, "--out", tmp_path).output
    assert ("cards 3 to 5 are copies" in said, "--start 6" in said) == (warned, warned), said


def test_a_copy_without_its_private_folder_says_so(tmp_path):
    command("scratch", SAVED_RUN, "--count", 1, "--out", tmp_path)
    shutil.rmtree(tmp_path / "private")
    assert "private/run.json is missing" in command("scratch", tmp_path).output
    assert "1 printed card: all valid" in command("verify", tmp_path / "print").output


def test_the_command_to_carry_on_can_be_pasted(whole, tmp_path):
    folder = shutil.copytree(whole, tmp_path / "winter fair")
    said = command("scratch", SAVED_RUN, "--count", 5, "--out", folder).output
    quote = '"' if sys.platform == "win32" else "'"
    assert f"carry that run on: ludopress scratch {quote}{folder}{quote}" in said


def test_the_same_seed_again_leads_to_its_run_and_makes_no_copy(edition):
    home, seeded = Path("output/portalnomicon"), (edition, "--seed", SEED, *QUICK)
    command("scratch", *seeded, "--count", 2)
    again = command("scratch", *seeded, "--count", 2).output
    assert f"2 cards dealt already: open {home / 'run-001'}" in again
    more = command("scratch", *seeded, "--count", 3).output
    assert "3 cards dealt, 2 of them earlier" in more
    otherwise = command("scratch", *seeded, "--cover", "fold")
    assert otherwise.exit_code == 2
    assert "run-001: error: this run has the same --seed" in otherwise.output
    assert "add --start 4" in otherwise.output
    assert [folder.name for folder in home.iterdir()] == ["run-001"]
    assert "run-002" in command("scratch", *seeded, "--start", 4, "--count", 1).output


def test_the_same_seed_in_a_folder_beside_its_run_is_warned_of(edition):
    seeded = edition, "--seed", SEED, "--count", 2, *QUICK
    assert "copies" not in command("scratch", *seeded, "--out", "spring").output
    said = command("scratch", *seeded, "--out", "autumn").output
    assert "spring: warning: cards 1 to 2 are copies of that run's" in said


@pytest.mark.skipif(sys.platform == "win32", reason="reads Unix permissions")
def test_the_private_folder_is_closed_from_the_first_and_the_rest_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "chmod", lambda *_: None)
    scratch(tmp_path, *FIVE)
    (tmp_path / "usual").touch()
    usual = (tmp_path / "usual").stat().st_mode
    private = [tmp_path / "private", *(tmp_path / "private").iterdir()]
    assert len(private) > 3
    assert {path.stat().st_mode & 0o077 for path in private} == {0}
    assert (tmp_path / "manifest.json").stat().st_mode == usual


@pytest.mark.skipif(sys.platform == "win32", reason="reads Unix permissions")
def test_a_private_folder_that_was_left_open_is_closed(copy):
    (copy / "private").chmod(0o755)
    command("scratch", copy, "--jobs", 1)
    assert (copy / "private").stat().st_mode & 0o777 == 0o700
