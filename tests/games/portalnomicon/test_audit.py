"""`ludopress audit` passes real runs, and names the check that each planted leak breaks."""

import json
import math
import random
import shutil
from fractions import Fraction

import pytest

from ludopress.games.portalnomicon.run.audit import reference
from ludopress.runs.audit import chances
from tests.support.big_runs import record_lines
from tests.support.scratch import command, first_quick, saved_edition, scratch

CARDS = 3000


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audited")
    return scratch(folder, "--count", CARDS, "--format", "jsonl", "--jobs", 1)


@pytest.fixture
def cards(run):
    return list(map(json.loads, record_lines(run)))


@pytest.fixture(scope="module")
def samples():
    return {}


@pytest.fixture
def one_sample(monkeypatch, samples):
    """Any fair sample of a board will do, so the first is kept."""

    def kept(task, draw=reference.sample):
        return samples.get(task[0]) or samples.setdefault(task[0], draw(task))

    monkeypatch.setattr(reference, "sample", kept)


@pytest.fixture
def ungraded(monkeypatch):
    """Grading is most of a small audit's time, and no leak depends on it."""
    monkeypatch.setattr(reference, "grade", lambda _: saved_edition().data.odds[0].grade)


def audited(path, *flags):
    result = command("audit", path, "--json", "--jobs", 1, *flags)
    report = json.loads(result.stdout)
    assert result.exit_code == (report["verdict"] == "failed")
    return report


def failures(path):
    checks = audited(path)["checks"]
    return {check["name"]: check["detail"] for check in checks if check["result"] == "failed"}


def written(cards, folder):
    lines = (json.dumps(card, separators=(",", ":")) for card in cards)
    (folder / "cards.jsonl").write_text("\n".join(lines), encoding="utf-8")
    return folder / "cards.jsonl"


def traps(card):
    return [space for space in card["spaces"] if space["kind"] == "trap"]


def lead_with(card, number):
    """By a swap, so that the tablet keeps its twelve of each."""
    block = next(block for block in card["tablet"][::-1] if number in block)
    block[block.index(number)], card["tablet"][0][0] = card["tablet"][0][0], number


def test_a_real_run_passes_every_check(run, cards, one_sample):
    report = audited(run)
    assert (report["verdict"], report["cards"]) == ("passed", CARDS)
    assert {check["result"] for check in report["checks"]} == {"passed"}
    (board,) = report["boards"]
    assert board["grade"] == saved_edition().data.odds[0].grade
    last = [card["tablet"][-1][-1] for card in cards]
    assert board["numbers"][-1] == [last.count(number) for number in (1, 2, 3, 4)]
    spiked = [sum(traps(card)[n]["spikes"] for card in cards) for n in range(len(traps(cards[0])))]
    assert list(board["spikes"].values()) == spiked
    assert board["sample"] > CARDS


def spikes_by_serial(card, before, luck):
    if card["serial"] % 10 == 7:
        traps(card)[4]["spikes"] = True


def number_by_serial(card, before, luck):
    if card["serial"] % 4 == 0 and luck.random() < 0.3:
        lead_with(card, 3)


def spikes_by_code(card, before, luck):
    if card["code"][0].isdigit() and luck.random() < 0.4:
        traps(card)[0]["spikes"] = False


def spikes_by_tablet(card, before, luck):
    if card["tablet"][0][0] == 1 and luck.random() < 0.6:
        traps(card)[9]["spikes"] = True


def spikes_by_trap(card, before, luck):
    if luck.random() < 0.2:
        traps(card)[2]["spikes"] = traps(card)[11]["spikes"]


def spikes_by_neighbour(card, before, luck):
    if luck.random() < 0.2:
        traps(card)[3]["spikes"] = traps(before)[8]["spikes"]


def faintly_copied(card, before, luck):
    for trap, theirs in zip(traps(card), traps(before), strict=True):
        if luck.random() < 0.035:
            trap["spikes"] = theirs["spikes"]


def number_by_neighbour(card, before, luck):
    if luck.random() < 0.2:
        lead_with(card, before["tablet"][5][1])


def kinder_later(card, before, luck):
    for trap in traps(card):
        trap["spikes"] = luck.random() < (0.69 if card["serial"] < CARDS / 2 else 0.643)


def too_many_spikes(card, before, luck):
    for trap in traps(card):
        trap["spikes"] = luck.random() < 0.685


def loaded_shuffle(card, before, luck):
    if luck.random() < 0.1:
        lead_with(card, 4)


def twins(card, before, luck):
    if card["serial"] == 1234:
        card["tablet"] = [block[::-1] for block in before["tablet"]]


@pytest.mark.parametrize(
    ("plant", "check", "told"),
    first_quick(
        (spikes_by_tablet, "spikes by tablet", "when number 1 is a 1"),
        (spikes_by_serial, "spikes by serial", "the serial over 10 leaves 7"),
        (number_by_serial, "numbers by serial", "number 1 is a 3"),
        (spikes_by_code, "spikes by code", "character 1 of the code"),
        (spikes_by_trap, "spikes by other traps", "has spikes"),
        (spikes_by_neighbour, "spikes by neighbours", "on the card 1 before"),
        (faintly_copied, "spikes copied from neighbours", "cards 1 apart"),
        (number_by_neighbour, "numbers by neighbours", "number 17 is a"),
        (kinder_later, "trend in spikes", "the serial is at most 1,"),
        (too_many_spikes, "spike rate", "2/3"),
        (loaded_shuffle, "numbers by position", "number 1 is a 4"),
        (twins, "duplicates", "1233 plays like 1234"),
    ),
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_planted_leak_is_caught(cards, tmp_path, ungraded, one_sample, plant, check, told):
    luck = random.Random(1)
    for before, card in zip(cards[-1:] + cards, cards, strict=False):
        plant(card, before, luck)
    assert told in failures(written(cards, tmp_path)).get(check, "")


def test_a_false_grade_and_a_lost_card_are_caught(run, tmp_path, ungraded, one_sample):
    copy = shutil.copytree(run, tmp_path / "run")
    manifest = json.loads((copy / "manifest.json").read_bytes())
    manifest["boards"][0]["grade"] += 0.01
    manifest["count"] += 1
    (copy / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    assert failures(copy).keys() == {"grade", "serials"}


@pytest.mark.parametrize(
    ("count", "verdict"), first_quick((50, "too few cards"), (CARDS, "passed"))
)
def test_records_read_alike_however_they_were_saved(
    run, tmp_path, ungraded, one_sample, count, verdict
):
    cards = list(map(json.loads, record_lines(run)[:count]))
    plain = audited(written(cards, tmp_path))
    text = "\r\n".join(json.dumps(card, sort_keys=True) for card in cards)
    (tmp_path / "windows.jsonl").write_text(text, encoding="utf-16", newline="")
    assert audited(tmp_path / "windows.jsonl") == plain
    assert plain["verdict"] == verdict


def test_a_few_cards_are_not_called_fair(run, tmp_path, ungraded, one_sample):
    result = command("audit", written(map(json.loads, record_lines(run)[:50]), tmp_path))
    assert (result.exit_code, "too few cards to tell" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cards.jsonl", b"", "no scratch card was found"),
        ("cards.jsonl", b"\n{}\n", "cards.jsonl:2: error: this is not a card's record"),
        ("cards.jsonl", b"[" * 100_000, "this is not a card's record"),
        ("cards.jsonl.gz", b"\x1f\x8b\x08", "cut short or damaged"),
        ("cards.pdf", b"%PDF", "cannot be audited"),
        ("manifest.json", b"[]", "no manifest.json that can be read"),
    ],
    ids=["empty", "not a card", "deep", "cut short", "pdf", "manifest"],
)
def test_what_is_no_run_is_refused(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    result = command("audit", tmp_path if name == "manifest.json" else tmp_path / name)
    assert (result.exit_code, cause in result.output) == (2, True), result.output


def test_an_unfinished_run_is_not_audited(run, tmp_path):
    copy = shutil.copytree(run, tmp_path / "run")
    (copy / "manifest.json").rename(copy / "private/.journal")
    assert "finish it: ludopress scratch" in command("audit", copy).output


@pytest.mark.parametrize("hits", [0, 100, 170, 200, 225, 300])
def test_the_binomial_tail_is_exact(hits):
    terms = [math.comb(300, k) * Fraction(2**k, 3**300) for k in range(301)]
    tail = sum(terms[: hits + 1] if hits < 200 else terms[hits:])
    assert chances.binomial(hits, 300, 2 / 3) == pytest.approx(min(1, 2 * tail), rel=1e-9, abs=0)


@pytest.mark.parametrize("both", [0, 12, 30, 41, 100])
def test_fishers_tail_is_exact(both):
    ways = [math.comb(120, k) * math.comb(280, 100 - k) for k in range(101)]
    tail = Fraction(sum(ways[: both + 1] if both < 30 else ways[both:]), sum(ways))
    assert chances.fisher(both, 100, 120, 400) == pytest.approx(min(1, 2 * tail), rel=1e-9, abs=0)


@pytest.mark.slow
def test_fair_runs_raise_no_more_alarms_than_luck_allows(tmp_path, ungraded):
    chances_found = []
    for seed in range(40):
        out, flags = tmp_path / str(seed), ("--count", 2000, "--format", "jsonl", "--jobs", 1)
        command("scratch", "--seed", f"a fair run, number {seed}", "--out", out, *flags)
        report = audited(out / "private/cards.jsonl")
        assert report["verdict"] == "passed"
        chances_found += [check["p"] for check in report["checks"] if check["p"] is not None]
    for level in (0.01, 0.1):
        expected = level * len(chances_found)
        assert sum(p < level for p in chances_found) < expected + 3 * math.sqrt(expected)


@pytest.mark.slow
def test_a_run_on_several_boards_passes_with_any_number_of_workers(tmp_path):
    flags = "--boards", 3, "--difficulty", "hard", "--count", 30_000, "--format", "jsonl"
    command("scratch", "--seed", "three hard boards, each with its lean", "--out", tmp_path, *flags)
    report = audited(tmp_path)
    assert (report["verdict"], len(report["boards"])) == ("passed", 3)
    assert audited(tmp_path, "--jobs", 2) == report
