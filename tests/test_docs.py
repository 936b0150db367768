import re
import shlex
import shutil
from pathlib import Path

import pytest

from scripts.reference import PAGE, reference
from tests.support.pages import page_texts

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/README.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_manual_is_named_rightly_in_the_source():
    files = [*ROOT.glob("generator/**/*.py"), *ROOT.glob("templates/starters/*/*.yaml")]
    named = {
        name for file in files for name in re.findall(r"docs/\S+?\.md", file.read_text("utf-8"))
    }
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def first_block(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


def test_the_readmes_deck_builds_as_it_says(here, run):
    readme, cards = (ROOT / "README.md").read_text("utf-8"), first_block("README.md", "csv")
    assert cards == (ROOT / "examples/ferry/cards.csv").read_text("utf-8")
    Path("cards.csv").write_text(cards, "utf-8")
    for line in re.findall(r"^ludopress ((?:build cards|icons).*)", readme, re.M):
        result = run(*shlex.split(line, comments=True))
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    assert " ".join(page_texts("output/cards/cards.pdf")).upper().count("GALLEON") == 4


def test_the_manuals_layouts_draw_a_deck(here, run):
    shutil.copy(ROOT / "examples/first-deck/cards.csv", here)
    layouts = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/layouts.md").read_text("utf-8"), re.S)
    assert layouts
    for layout in layouts:
        Path("mine.yaml").write_text(layout, "utf-8")
        result = run("check", "cards.csv", "--layout", "mine.yaml")
        assert result.exit_code == 0, result.stderr
