"""The installed package must work with no checkout near it."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from ludopress.games import game_names
from tests.support.pages import page_texts

ROOT = Path(__file__).parents[1]


def wheel(folder):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_install_works_from_an_empty_folder(package, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    work = tmp_path / "empty"
    work.mkdir()
    plain_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def run(program, *arguments):
        command = [programs / program, *arguments]
        result = subprocess.run(command, cwd=work, env=plain_locale, capture_output=True)
        assert result.returncode == 0, result.stderr.decode(errors="replace")

    run("pip", "install", "-c", ROOT / "constraints.txt", package(tmp_path))
    run("ludopress", "scratch", "--count", "10", "--out", "run")
    run("ludopress", "verify", "run")
    run("ludopress", "build")
    (work / "cards.csv").write_text("name,text\nŻółć,竜 {coin}\n", encoding="utf-8")
    run("ludopress", "build", "cards.csv")

    assert "Żółć" in page_texts(work / "output/cards/cards.pdf")[0]
    assert all((work / "output" / name / "manifest.json").is_file() for name in game_names())
