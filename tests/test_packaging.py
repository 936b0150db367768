"""The installed package must work with no checkout near it, and on any kind of computer."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from PIL import Image

from ludopress.app.new import STARTERS
from ludopress.base.resources import CONTENT, TEMPLATES
from ludopress.games import game_names
from ludopress.printing.targets.sets import stem
from ludopress.spec.shell import command_line
from tests.support.cardlists import write_xlsx
from tests.support.foreign import Foreign, unportable
from tests.support.pages import page_texts

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "generator" / "ludopress"
UNIX_ONLY = re.compile(
    r"\b(import|from) (fcntl|resource|pwd|grp|termios|pty)\b"
    r"|\bos\.(fork|wait[34]?|getuid|killpg|setsid|mkfifo|O_NOFOLLOW|O_NONBLOCK)\b"
    r"|\bsignal\.(alarm|setitimer|SIG(ALRM|KILL|HUP|PIPE|USR))"
    r"|%-[dmHI]|[\"']/(tmp|dev|proc)\b"
)


def write_cards(folder):
    Image.new("RGB", (900, 900), "green").save(folder / "żaba.png")
    rows = "name,text,image\nŻółć,竜 {coin},żaba.png\n"
    (folder / "kärtchen.csv").write_text(rows, "utf-8")


def test_a_deck_with_foreign_names_builds_on_a_bare_computer(tmp_path):
    foreign = Foreign(tmp_path, sys.executable, "-m", "ludopress")
    write_cards(foreign.work)
    said = foreign.run("build", "kärtchen.csv", "--back", "Żółw", "--out", "kit")
    [pdf] = (foreign.work / "kit").glob("*.pdf")
    assert "warning" not in said and foreign.manifest_faults() == []
    assert all(word in " ".join(page_texts(pdf)) for word in ("Żółć", "Żółw"))


def test_the_package_names_nothing_that_only_unix_has():
    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    assert [path for path, source in sources.items() if UNIX_ONLY.search(source)] == []
    assert all(map(UNIX_ONLY.search, ("import fcntl", "os.fork()", "signal.SIGALRM", "%-d %B")))


def test_every_file_that_ships_can_be_stored_on_windows():
    files = [path for folder in (PACKAGE, CONTENT, TEMPLATES) for path in folder.rglob("*")]
    assert unportable([path.relative_to(ROOT).as_posix() for path in files]) == []
    assert unportable(["a/aux.svg", "b.", "c:d", "E", "e"]) == ["a/aux.svg", "b.", "c:d", "e"]


@pytest.mark.parametrize("name", ["con", "AUX+", "nul.", "a:b?", "...", "x" * 39 + " y"])
def test_an_exported_files_name_can_be_stored_on_windows(name):
    assert unportable([stem(name), f"{stem(name)}.pdf"]) == []


@pytest.mark.parametrize(
    ("platform", "line"), [("win32", r'games\mine "my game"'), ("linux", r"'games\mine' 'my game'")]
)
def test_a_command_to_paste_is_quoted_for_the_users_terminal(platform, line, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    assert command_line([r"games\mine", "my game"]) == line


@pytest.mark.parametrize(
    ("word", "line"), [("R&D", '"R&D"'), ("a,b", '"a,b"'), ("a (1)\\", r'"a (1)\\"'), ("", '""')]
)
def test_what_a_windows_prompt_would_act_on_is_quoted(word, line, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line([word]) == line


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
def test_each_python_has_one_pin_for_each_package(python):
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [
        pin
        for pin in map(Requirement, lines)
        if not pin.marker or pin.marker.evaluate({"python_version": python})
    ]
    assert len(pins) == len({Requirement(line).name for line in lines})
    (numpy,) = (pin for pin in pins if pin.name == "numpy")
    # 2.4 is the last for Python 3.11, and has no wheel for 3.15.
    assert numpy.specifier.contains("2.4.6") == (python != "3.15")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, git_url, "checkout"])
def installed(request, tmp_path_factory):
    """The command, in a new environment with no extras; or in this one."""
    if request.param == "checkout":
        return sys.executable, "-m", "ludopress"
    folder = tmp_path_factory.mktemp("install")
    venv.create(folder / "my venv", with_pip=True)
    programs = folder / "my venv" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "-q", "-c", ROOT / "constraints.txt", request.param(folder)]
    no_compiler = ["--only-binary", ":all:", "--no-binary", "ludopress"]
    subprocess.run([programs / "python", "-m", "pip", *install, *no_compiler], check=True)
    return (programs / "ludopress",)


@pytest.fixture
def foreign(installed, tmp_path):
    return Foreign(tmp_path, *installed)


@pytest.mark.slow
def test_an_install_builds_every_game_and_a_spreadsheet(foreign):
    foreign.run("build")
    write_xlsx(foreign.work, {"Talia": [["name", "text"], ["Żółć", "竜 {coin}"]]})
    foreign.run("build", "cards.xlsx", "--format", "pdf,svg,png")

    output = foreign.work / "output"
    assert "Żółć" in page_texts(output / "cards/cards.pdf")[0]
    assert all((output / name / "manifest.json").is_file() for name in game_names())
    assert foreign.manifest_faults() == []


@pytest.mark.slow
@pytest.mark.parametrize("name", STARTERS)
def test_an_install_builds_plays_balances_and_deals_the_starters(foreign, name):
    foreign.run("new", name, "--starter", name)
    assert files_in(foreign.work / name) >= files_in(TEMPLATES / "starters" / name) > set()
    assert "warning" not in foreign.run("build", name)
    spec = yaml.safe_load((foreign.work / name / "game.yaml").read_bytes())
    if "rules" in spec:
        assert "200 games" in foreign.run("playtest", name, "--games", 200, "--jobs", 2)
    if name in ("deck-builder", "race"):
        assert ".html in a browser" in foreign.run("export", name, "--to", "web")
        foreign.run("balance", name)
        assert (foreign.work / "output" / name / "balance/report.html").is_file()
    if "run" in spec:
        foreign.run("deal", name, "--out", "run")
        foreign.run("verify", "run", "--sample", 10)
    assert foreign.manifest_faults() == []


@pytest.mark.slow
def test_an_install_runs_every_other_command_or_names_its_extra(foreign, installed):
    write_cards(foreign.work)
    foreign.run("scratch", "--count", 10, "--jobs", 2, "--out", "losy ż")
    foreign.run("verify", "losy ż")
    for target in ("tts", "mpc", "tgc", "dtc", "cut"):
        foreign.run("export", "kärtchen.csv", "--to", target)
    foreign.run("new", "talia ż", "--from", "kärtchen.csv")
    foreign.run("check", "talia ż")

    foreign.run("new", "wyścig")
    foreign.run("build", "wyścig", "--label", "v1", "--seed", "żółw")
    foreign.run("playtest", "wyścig", "--games", 64, "--jobs", 2)
    (foreign.work / "środa.csv").write_text("printing,players,winner\nv1,2,1\n", "utf-8")
    assert "1 game on paper" in foreign.run("log", "wyścig", "--from", "środa.csv", "--games", 5)
    assert (foreign.work / "wyścig/playtests/logged.json").is_file()

    shutil.copytree(ROOT / "examples/python-game", foreign.work / "kamyki ż")
    foreign.run("exam", "kamyki ż", "--allow-code")
    for command in (["calibrate"], ["icons", "skull"], ["schema"], ["build", "--help"]):
        foreign.run(*command)
    if installed[0] != sys.executable:  # the checkout has every extra
        assert ".[studio]" in foreign.run("studio", "--no-browser", status=2)
    assert foreign.manifest_faults() == []
