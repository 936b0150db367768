"""`ludopress verify --code` tells a real card from a made-up one, and shows its answer."""

import json
import re
import shutil
from string import ascii_uppercase

import pytest

from ludopress.kit import InputError
from ludopress.runs.codes import CHARACTERS, claim_of
from tests.support.scratch import SAVED_RUN, command, records, saved_edition, scratch

SEED = json.loads(SAVED_RUN.read_bytes())["seed"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    flags = "--start", 121, "--count", 3, "--format", "jsonl"
    return scratch(tmp_path_factory.mktemp("run"), *flags)


def number(record):
    return f"{record['serial']:06}-{record['code']}"


def checked(code, *arguments, status):
    result = command("verify", "--code", code, *arguments)
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.parametrize(
    "typed",
    [
        "000120-7K3M-1Q0D",
        "No. 000120-7K3M-1Q0D",
        " no.000120 7k3m 1q0d\n",
        "№ 120–7K3M–1Q0D",
        "#0001207K3M1Q0D",
        "NoOOOl2o-7K3M-IQOD",
        "000 120 7K 3M LQ 0D",
        "０００１２０-7K3M-1Q0D",
    ],
)
def test_typing_is_forgiven(typed):
    assert str(claim_of(typed)) == "No. 000120-7K3M-1Q0D"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "000123",
        "7K3M-9QXD",
        "000123-7K3M-9QX",
        "000123-47K3M-9QXD",
        "000123-7K3M-9QXÐ",
        "00A123-7K3M-9QXD",
        "123456789-7K3M-9QXD",
        "000123-7K3M-9QXD" + " " * 200 + "X",
    ],
)
def test_what_is_no_card_number_is_refused(typed):
    with pytest.raises(InputError, match="is not a serial"):
        claim_of(typed)


def test_the_answer_is_the_record(run):
    record, board = records(run)[2], saved_edition().data.boards[0]
    output = checked(number(record).lower(), run, status=0)
    assert output.startswith(f"No. {number(record)} is genuine\n\n")
    names = [f"{ascii_uppercase[space.cell[0]]}{space.cell[1]}" for space in board.spaces]
    traps = {names[s["id"]]: s["spikes"] for s in record["spaces"] if s["kind"] == "trap"}
    told = re.findall(r"(spikes|ring) at (\w+)", output)
    assert {name: mark == "spikes" for mark, name in told} == traps
    rows = dict(re.findall(r"^ +(\d+)  (.*)$", output, re.MULTILINE))
    for name, spikes in traps.items():
        assert rows[name[1:]][4 * ascii_uppercase.index(name[0])] == "OX"[spikes]

    turns = re.findall(r"turn +\d+:  (\d \d \d)(.*)", output)
    assert [list(map(int, block.split())) for block, _ in turns] == record["tablet"]
    moves = [[(str(m["number"]), names[m["to"]]) for m in turn] for turn in record["solution"]]
    assert [re.findall(r"(\d) to (\w+)", words) for _, words in turns[: len(moves)]] == moves
    stops = [record["spaces"][move["to"]]["kind"] for turn in record["solution"] for move in turn]
    assert f'{stops.count("medallion")} medallions, for the rank of "Dominus Liminis"' in output


def test_a_near_miss_is_not_genuine_and_learns_nothing(run):
    first, second, _ = records(run)
    true = first["code"]
    wrong = [
        true[:n] + CHARACTERS[CHARACTERS.index(true[n]) - 1] + true[n + 1 :] for n in (0, 3, 5, 8)
    ]
    for code in (*wrong, second["code"], "UUUU-UUUU"):
        assert checked(f"000121-{code}", run, status=1) == (
            f"No. 000121-{code} is NOT genuine: it is mistyped, made up, or from another run\n"
        )


def test_a_card_of_another_range_is_genuine_but_said_to_be_so(run, tmp_path):
    other = scratch(tmp_path, "--count", 1, "--format", "jsonl", "--cover", "fold")
    code = number(records(other)[0])
    output = checked(code, run / "private/run.json", status=0)
    assert "outside the run" in output and "cards 121 to 123" in output
    output = checked(code, run, other, status=0)
    assert "outside the run" not in output
    assert "a trap wounds on 1–4 of a die" in output and "spikes at" not in output


def test_the_seed_and_the_edition_will_do(run, tmp_path):
    code = number(records(run)[0])
    edition = shutil.copy(run / "edition.json", tmp_path)
    answer = checked(code, run, status=0)
    assert checked(code, edition, "--seed", SEED, status=0) == answer
    assert checked(code, tmp_path, "--seed", SEED, status=0) == answer
    assert "the seed and the boards" in checked(code, edition, "--seed", "another", status=1)
    assert "without the run's seed" in checked(code, edition, status=2)


@pytest.mark.slow
def test_the_seed_and_the_flags_will_do(tmp_path):
    flags = "--seed", "sesame", "--difficulty", "hard", "--boards", 2, "--board-seed", "b"
    command("scratch", *flags, "--count", 2, "--format", "jsonl", "--out", tmp_path)
    for record in records(tmp_path):
        answer = checked(number(record), tmp_path, status=0)
        assert checked(number(record), *flags, status=0) == answer
        checked(number(record), *flags[:2], status=1)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--seed", "other"), "the run has another seed"),
        (("--boards", 2), "--boards cannot change a saved run"),
        (("--sample", 5), "--sample does not go with --code"),
        (("7K3M",), "put the code in quotes"),
    ],
)
def test_bad_usage_is_not_a_verdict(run, more, cause):
    assert cause in checked(number(records(run)[0]), run, *more, status=2)


def test_a_code_needs_a_seed_and_a_shape(run):
    assert "without the run's seed" in checked("000123-7K3M-9QXD", status=2)
    assert "is not a serial" in checked("", run, status=2)
