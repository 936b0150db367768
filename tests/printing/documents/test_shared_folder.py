"""One output folder, met by other commands, viewers, kills and faults."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ludopress
from ludopress.base.problems import InputError
from ludopress.kit import Problems, RunFolder
from ludopress.printing.documents.output import Output
from tests.support.decks import write_deck
from tests.support.pages import page_texts

ROWS = [{"name": "Imp", "type": "Beast"}, {"name": "Zap", "type": "Spell"}]
KILLED = """
import os, sys
from pathlib import Path
from ludopress.printing.documents.output import Output
with Output(Path(sys.argv[1]), game="game", edition="e") as output:
    output.write("half.pdf", b"1", role="print")
    os._exit(9)
"""


def publish(folder, files):
    with Output(Path(folder), game="game", edition="e") as output:
        for path, data in files.items():
            output.write(path, data, role="print")


def contents(folder):
    found = Path(folder).rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in found}


def test_a_second_command_is_refused_and_strands_nothing(tmp_path):
    with Output(tmp_path, game="game", edition="e") as first:
        first.write("a.pdf", b"1", role="print")
        with pytest.raises(InputError, match="another command is writing here"):
            publish(tmp_path, {"b.pdf": b"2"})
        with pytest.raises(InputError, match="another command"), RunFolder(tmp_path, Problems()):
            pass
    publish(tmp_path, {"b.pdf": b"3"})
    assert sorted(contents(tmp_path)) == ["b.pdf", "manifest.json"]


@pytest.mark.parametrize("inner", ["", "tts"])
def test_what_a_killed_command_staged_is_removed_by_the_next(tmp_path, inner):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path / inner], check=False)
    assert list(tmp_path.rglob("half.pdf"))
    publish(tmp_path, {"a.pdf": b"1"})
    assert set(contents(tmp_path)) - {inner} == {"a.pdf", "manifest.json"}


def test_what_a_running_command_has_staged_is_left_to_it(tmp_path):
    with Output(tmp_path / "tts", game="game", edition="e") as export:
        export.write("a.png", b"1", role="asset")
        publish(tmp_path, {"a.pdf": b"1"})
    assert (tmp_path / "tts/a.png").read_bytes() == b"1"


@pytest.mark.skipif(os.name != "posix", reason="reads Unix permissions")
def test_files_are_staged_with_the_rights_of_their_folder(tmp_path):
    """On Windows they would keep those of a closed staging folder."""
    with Output(tmp_path / "out", game="game", edition="e") as output:
        (staging,) = (path for path in output.folder.iterdir() if path.is_dir())
        assert staging.stat().st_mode == output.folder.stat().st_mode


def hold_open(monkeypatch, name):
    """As Windows treats a file that a viewer shows."""
    replace = Path.replace

    def refusing(source, target):
        if target.name == name and target.exists():
            raise PermissionError(errno.EACCES, "Access is denied", str(source), 5, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)


@pytest.mark.parametrize("shown", ["b.pdf", "outdated.pdf"])
def test_a_pdf_that_is_open_in_a_viewer_is_named_and_nothing_moves(here, monkeypatch, shown):
    publish("out", {"a.pdf": b"1", "b.pdf": b"1", "outdated.pdf": b"1"})
    before = contents("out")
    hold_open(monkeypatch, shown)
    with pytest.raises(InputError) as refusal:
        publish("out", {"a.pdf": b"2", "b.pdf": b"2"})
    (problem,) = refusal.value.problems
    assert Path(problem.place.file) == Path("out", shown)
    assert problem.hint == "if it is open in another program, close it, and try again"
    assert contents("out") == before


@pytest.mark.parametrize("out", [None, "kit"])
@pytest.mark.parametrize("to", [None, "cut"])
def test_a_selection_never_replaces_the_whole_kit(here, out, to):
    command, flags = (ludopress.export, {"to": to}) if to else (ludopress.build, {})
    whole = command(write_deck(ROWS), out=out, **flags)
    before = contents(whole.folder)
    some = command("cards.csv", out=out, where={"type": "Spell"}, **flags)
    assert some.folder == whole.folder / "where-type-spell"
    assert before.items() <= contents(whole.folder).items()
    manifest = json.loads((some.folder / "manifest.json").read_bytes())
    assert (manifest["where"], manifest["components"][0]["count"]) == ({"type": "Spell"}, 1)


def test_selections_may_be_given_a_folder_of_their_own(here):
    for kind, name in (("Spell", "Zap"), ("Beast", "Imp")):
        ludopress.build(write_deck(ROWS), out="some", where={"type": kind})
        assert name in page_texts("some/cards.pdf")[0]


def test_a_label_that_cannot_be_recorded_leaves_the_kit_as_it_was(here):
    ludopress.build(write_deck(ROWS), out="out")
    before = contents("out")
    for name in ("playtests", "cards-playtests"):
        Path(name).write_bytes(b"a file in the folder's way")
    with pytest.raises(InputError, match="playtests"):
        ludopress.build("cards.csv", out="out", label="v1")
    assert contents("out") == before


def test_a_kit_that_cannot_be_written_takes_no_label(here):
    ludopress.build(write_deck(ROWS), out="out")
    Path("out/cards.pdf").write_bytes(b"retouched")
    with pytest.raises(InputError, match="would be overwritten"):
        ludopress.build("cards.csv", out="out", label="v1")
    assert list(here.rglob("label-*")) == []
