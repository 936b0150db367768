"""`ludopress verify` passes real cards, and names the serial and the fault of each broken one."""

import ast
import json
import shutil
from dataclasses import replace
from itertools import cycle, product
from pathlib import Path

import pytest

import ludopress
from ludopress.games.portalnomicon.draw import palette, symbols
from ludopress.games.portalnomicon.draw.measures import centre, square
from ludopress.games.portalnomicon.draw.printer import Printer
from ludopress.games.portalnomicon.run import referee
from ludopress.kit import Shape, place, rect
from ludopress.runs.dealing.parts import Part
from tests.support import proofs
from tests.support.scratch import command, records, saved_edition, scratch


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return scratch(tmp_path_factory.mktemp("run"), "--count", 3)


def rejected(path):
    result = command("verify", path)
    assert result.exit_code == 1, result.output
    return result.output


def test_a_real_run_passes(run):
    result = command("verify", run)
    assert (result.exit_code, result.output[:40]) == (0, "3 records and 3 printed cards: all valid")


def change_a_number(cards):
    cards[1]["tablet"][0][0] = cards[1]["tablet"][0][0] % 4 + 1


def cut_the_route(cards):
    cards[1]["spaces"][3]["next"] = []


def loop_the_route(cards):
    cards[1]["spaces"][-2]["next"] = [1]
    next(s for s in cards[1]["spaces"] if s["kind"] == "arrow")["next"].append(
        cards[1]["spaces"][-1]["id"]
    )


def copy_a_card(cards):
    cards[1] = cards[0] | {"serial": 2, "tablet": [block[::-1] for block in cards[0]["tablet"]]}


def repeat_a_serial(cards):
    cards[2]["serial"] = 2


def jump(cards):
    next(filter(None, cards[1]["solution"]))[0]["to"] += 30


def spend_twice(cards):
    turn = next(moves for moves in cards[1]["solution"][:-1] if len(moves) == 3)
    turn.append(turn[0])


def stop_short(cards):
    cards[1]["solution"].pop()


def relabel(old, new):
    def change(cards):
        for space in cards[1]["spaces"]:
            if space["kind"] == old:
                space.update(kind=new, spikes=False)

    return change


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (change_a_number, "the tablet holds"),
        (cut_the_route, "the route is cut: space 3 is a dead end"),
        (loop_the_route, "the track runs in a circle"),
        (copy_a_card, "a duplicate: it plays just like card 1"),
        (repeat_a_serial, "a duplicate: another card has this serial"),
        (jump, "the solution cannot go from 0"),
        (spend_twice, "the solution spends a"),
        (stop_short, "the solution does not reach the portal"),
        (relabel("medallion", "empty"), "the solution wins 0 medallions, not 12"),
        (relabel("empty", "trap"), "the solution loses its last talisman"),
        (lambda cards: cards[1]["tablet"].pop(), "the tablet is not 16 blocks of 3"),
        (lambda cards: cards[1].pop("solution"), "its record has no 'solution'"),
        (lambda cards: cards[1].update(spaces=7), "its record is damaged"),
        (lambda cards: cards[1].update(rules=[]), "its record is damaged"),
    ],
)
def test_a_broken_record_is_named(run, tmp_path, tamper, fault):
    cards = records(run)
    tamper(cards)
    (tmp_path / "cards.jsonl").write_text("\n".join(map(json.dumps, cards)), encoding="utf-8")
    output = rejected(tmp_path / "cards.jsonl")
    assert f"card 2: {fault}" in output
    assert "1 fault in 3 records" in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_records_pass_however_they_were_saved(run, tmp_path, encoding):
    lines = [json.dumps({k: v for k, v in c.items() if k != "rules"}) for c in records(run)]
    (tmp_path / "cards.jsonl").write_bytes("\r\n".join([*lines, "", ""]).encode(encoding))
    assert command("verify", tmp_path / "cards.jsonl").exit_code == 0


def test_a_pdf_is_judged_by_what_it_draws(tmp_path):
    """Each card but the first is changed on top of correct marks, which stay in the file."""
    edition = saved_edition()
    printer, board = Printer(edition, "paint", low_ink=False), edition.data.boards[0]
    layout, cards = printer.fronts.layout, edition.data.samples
    (x, y), (to_x, to_y) = (centre(space.cell) for space in board.spaces[1:3])
    gap = (x + to_x) / 2, (y + to_y) / 2
    backwards = tuple(a - b for a, b in zip(*(s.cell for s in board.spaces[1:3]), strict=True))
    blank = Shape(rect(*square(layout.at(4, 1), 4)), palette.PAPER)
    gold = [centre(board.spaces[space].cell) for space in board.ids("medallion")]
    across = (1.4, 3) if y == to_y else (3, 1.4)
    link = rect(gap[0] - across[0] / 2, gap[1] - across[1] / 2, *across)
    changes = {
        "": [],
        "the tablet holds": [blank, symbols.number(cards[1].tablet[4][1] % 4 + 1, layout.at(4, 1))],
        "a number in block 5 of the tablet cannot be read": [blank],
        "the route is cut": [Shape(link, "#000000")],
        "space (column": [
            Shape(link, palette.MORTAR),
            place([symbols.link(backwards)], *gap),
        ],
        "no route wins 12 medallions": [place([symbols.flagstone()], *at) for at in gold[:2]],
    }
    parts = printer.cards([*cards[: len(changes)], cards[0]._replace(serial=12345678)])
    for n, extra in enumerate(changes.values()):
        parts[n] = replace(parts[n], front=[*parts[n].front, *extra])
    (tmp_path / "cards.pdf").write_bytes(proofs.pdf(parts, backs="none"))
    *lines, total = rejected(tmp_path / "cards.pdf").splitlines()
    assert total == "6 faults in 7 printed cards"
    expected = [f"card {n}: {fault}" for n, fault in enumerate(changes, 1) if fault]
    for line, fault in zip(lines, [*expected, "card 12345678: a duplicate"], strict=True):
        assert fault in line


def test_a_print_that_differs_from_its_record_is_caught(tmp_path, monkeypatch):
    sheets = Part.sheets

    def misprinted(part, cards):
        first = cards[0]._replace(tablet=tuple(block[::-1] for block in cards[0].tablet))
        others = [c._replace(spikes=(not c.spikes[0], *c.spikes[1:])) for c in cards[1:2]]
        return sheets(replace(part, serials=part.serials[:2]), [first, *others])

    monkeypatch.setattr(Part, "sheets", misprinted)
    output = rejected(scratch(tmp_path, "--count", 3, "--backs", "none"))
    assert "card 1: its printed board or tablet differs from its record" in output
    assert "card 2: its printed spikes differ from its record" in output
    assert "card 3: missing from the PDF" in output


def test_a_changed_or_missing_file_is_caught(run, tmp_path):
    folder = shutil.copytree(run, tmp_path / "run")
    (folder / "print/cards.pdf").unlink()
    (folder / "private/cards.jsonl").write_text(json.dumps(records(run)[0]), encoding="utf-8")
    output = rejected(folder)
    assert '"print/cards.pdf" is missing' in output
    assert '"private/cards.jsonl" was changed' in output
    assert "card 2: missing from the records" in output


EXTRAS = [(), ("--ink", "low"), ("--landscape", "--margin", "4mm", "--bleed", "0.5mm")]
BACKS = ("long-edge", "short-edge", "manual", "fold", "none")
EVERY_WAY = [
    (*way, extra)
    for way, extra in zip(product(("paint", "fold"), ("a4", "letter", "a3"), BACKS), cycle(EXTRAS))
]


@pytest.mark.parametrize(
    ("cover", "paper", "backs", "more"),
    [
        ("fold", "letter", "fold", ("--ink", "low", "--marks", "lines")),
        *(pytest.param(*way, marks=pytest.mark.slow) for way in EVERY_WAY),
    ],
)
def test_cards_are_read_however_they_are_printed(cover, paper, backs, more, tmp_path):
    flags = "--cover", cover, "--paper", paper, "--backs", backs, "--start", 987, *more
    result = command("verify", scratch(tmp_path, "--count", 2, *flags))
    assert "2 records and 2 printed cards: all valid" in result.output


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_many_boards_are_read(difficulty, tmp_path):
    command("scratch", "--difficulty", difficulty, "--boards", 4, "--count", 24, "--out", tmp_path)
    assert "24 records and 24 printed cards: all valid" in command("verify", tmp_path).output


@pytest.mark.slow
def test_the_built_kit_passes(tmp_path):
    ludopress.build("portalnomicon", out=tmp_path)
    assert "8 printed cards: all valid" in command("verify", tmp_path).output


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.pdf", b"%PDF-1.7"),
        ("a.jsonl", b""),
        ("a.gz", b"\x1f\x8b\x08"),
        ("a.txt", b"{}"),
        ("", 0),
    ],
)
def test_what_holds_no_card_is_bad_input(tmp_path, name, data):
    if name:
        (tmp_path / name).write_bytes(data)
    result = command("verify", tmp_path / name)
    assert (result.exit_code, result.output.count("error:")) == (2, 1)


def test_the_referee_shares_no_code_with_the_generator():
    game, used = "ludopress.games.portalnomicon", set()
    for file in Path(referee.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                used |= {f"{node.module}.{alias.name}" for alias in node.names}
    ours = {name.removeprefix(game) for name in used if name.startswith(game)}
    allowed = ".run.referee.", ".draw.measures.", ".draw.palette", ".draw.symbols", ".spec.MAX_"
    assert ours and all(name.startswith(allowed) for name in ours), ours
    assert not used & {f"ludopress.kit.{name}" for name in ("Run", "RunKind", "Stream")}
