"""`ludopress scratch` as a user meets it: its files, its secrets and its errors."""

import gc
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

from ludopress.games.portalnomicon.run.kind import SCRATCH
from ludopress.runs.dealing import parts
from ludopress.runs.dealing.settings import settings_of
from tests.support import proofing
from tests.support.pages import page_texts
from tests.support.scratch import (
    SAVED_RUN,
    SEED,
    command,
    first_quick,
    records,
    saved_edition,
    scratch,
)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return scratch(tmp_path_factory.mktemp("run"), "--count", 2, "--format", "pdf,svg,jsonl,csv")


@pytest.fixture
def edition_file(tmp_path):
    (tmp_path / "edition.json").write_bytes(saved_edition().to_json())
    return tmp_path / "edition.json"


def test_the_manifest_lists_every_file(run):
    manifest = json.loads((run / "manifest.json").read_bytes())
    roles = {file["path"]: file["role"] for file in manifest["files"]}
    assert {*roles, "manifest.json"} == set(contents(run))
    assert roles["print/cards.pdf"] == roles["print/svg/cards-003.svg"] == "print"
    assert (roles["private/cards.jsonl"], roles["private/answers.pdf"]) == ("records", "answers")
    cards = {"name": "paint-cards", "kind": "card", "count": 2, "size_mm": [127, 178]}
    assert manifest["components"][0] == cards
    assert manifest["boards"] == [{"board": 1, **saved_edition().data.odds[0].model_dump()}]


def test_the_table_says_what_the_records_say(run):
    header, *rows = (run / "private/cards.csv").read_text(encoding="ascii").splitlines()
    assert header == "serial,board,tablet,spikes"
    for row, record in zip(rows, records(run), strict=True):
        serial, board, tablet, spikes = row.split(",")
        assert (int(serial), int(board)) == (record["serial"], record["board"])
        assert [list(map(int, block)) for block in tablet.split()] == record["tablet"]
        marks = [space["spikes"] for space in record["spaces"] if space["kind"] == "trap"]
        assert [mark == "1" for mark in spikes.split()] == marks


def test_the_seed_is_in_run_json_and_nowhere_else(run):
    def unpacked(path, data):
        if not path.endswith(".pdf"):
            return data
        reader = pypdf.PdfReader(io.BytesIO(data))
        objects = (reader.get_object(number) for number in reader.xref[0])
        streams = b"".join(item.get_data() for item in objects if hasattr(item, "get_data"))
        return data + streams + "".join(page_texts(data)).encode()

    spellings = [SEED.encode(), SEED.encode("utf-16-be"), SEED.encode().hex().encode()]
    files = {path: unpacked(path, data) for path, data in contents(run).items()}
    holders = [path for path, data in files.items() if any(seed in data for seed in spellings)]
    assert holders == ["private/run.json"]


def test_the_same_seed_gives_the_same_bytes(run, tmp_path, edition_file):
    flags = "--count", 2, "--format", "pdf,svg,jsonl,csv", "--seed", SEED
    assert command("scratch", edition_file, "--out", tmp_path / "again", *flags).exit_code == 0
    assert contents(tmp_path / "again") == contents(run)


@pytest.mark.slow
@pytest.mark.parametrize("page", [2, 3], ids=["fronts", "backs"])
def test_cairosvg_draws_the_svg_as_pdfium_draws_the_pdf(run, page):
    pdf, svg = run / "print/cards.pdf", run / f"print/svg/cards-00{page + 1}.svg"
    assert proofing.difference(pdf.read_bytes(), svg.read_bytes(), page=page) <= proofing.TOLERANCE


def test_each_new_run_gets_a_folder_and_a_seed_of_its_own(tmp_path, monkeypatch, edition_file):
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        assert command("scratch", edition_file, "--count", 1, "--format", "csv").exit_code == 0
    saved = Path("output/portalnomicon").glob("run-00[12]/private/run.json")
    seeds = {json.loads(file.read_bytes())["seed"] for file in saved}
    assert len(seeds) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", seed) for seed in seeds)


def test_a_run_is_made_again_from_run_json_alone(tmp_path):
    first = scratch(tmp_path / "first", "--start", 40, "--count", 3, "--format", "csv")
    command("scratch", first / "private/run.json", "--out", tmp_path / "second")
    assert contents(tmp_path / "second") == contents(first)


CROWDED = "--set", "levels.normal.medallions=40", "--set", "levels.normal.length=20"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--count", 0], "--count must be at least 1"),
        (CROWDED, "40 medallions and 20 traps do not fit"),
        (["--cover", "wax"], "--cover cannot be"),
        ([SAVED_RUN], "holds a run with another --format"),
        ([SAVED_RUN, "--seed", "other"], "cannot be changed"),
        ([SAVED_RUN, "--count", 90_000_000], "two play alike"),
        ([SAVED_RUN, "--margin", "60mm"], "too large for A4"),
    ],
)
def test_bad_input_gives_a_message_and_leaves_earlier_output_whole(run, flags, message):
    before = contents(run)
    result = command("scratch", *flags, "--out", run)
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert result.output.count("error:") == 1
    assert contents(run) == before


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    result = command("scratch", SAVED_RUN, "--format", "csv", "--out", tmp_path / "file" / "cards")
    assert (result.exit_code, result.output.count("error:")) == (2, 1)
    assert "the folder cannot be written" in result.output
    assert contents(tmp_path) == {"file": b"mine"}


@pytest.mark.slow
def test_a_thousand_cards_take_at_most_1500_bytes_of_pdf_each(tmp_path):
    folder = scratch(tmp_path, "--count", 1000)
    assert (folder / "print/cards.pdf").stat().st_size <= 1000 * 1500


@pytest.mark.slow
def test_the_spec_changes_the_print_the_solver_and_the_rules_together(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "game: portalnomicon\nboards: 2\ntalismans: 4\nspike_chance: 3/8\n"
        "tablet: {highest: 5, copies: 8, block: 4}\n"
        "ranks: [{name: Fool, medallions: 0}, {name: Sage, medallions: 9}]\n"
        "levels: {normal: {medallions: 10, forks: 4, length: 80, grade: {min: 1%, max: 100%}}}\n",
        encoding="utf-8",
    )
    out = tmp_path / "out"
    assert command("scratch", tmp_path, "--cover", "fold", "--out", out).exit_code == 0
    front, back = page_texts(out / "print/cards.pdf")[2:4]
    assert "Sage" in front
    for words in ("4 numbers", "8 each of 1, 2, 3, 4 and 5", "the fourth", "8 sides. On 1–3"):
        assert words in back
    assert records(out)[0]["rules"] == dict(goal=9, talismans=4, highest=5, copies=8, block=4)  # noqa: C408
    assert "10 records and 10 printed cards: all valid" in command("verify", out).output


@pytest.mark.parametrize("cover", first_quick("paint", "press"))
def test_a_part_leaves_no_garbage_to_pile_up(cover):
    run = replace(SCRATCH.saved(SAVED_RUN), serials=range(1, 3))
    settings = settings_of(run, cover=cover, format="pdf").model_dump(mode="json")
    (part,) = parts.parts_of(SCRATCH, replace(run, settings=settings))
    parts.make(part)
    gc.collect()
    gc.disable()  # as good as the command line's pace, in one part
    try:
        parts.make(part)
        assert gc.collect() == 0
    finally:
        gc.enable()
