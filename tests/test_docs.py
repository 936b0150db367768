import re
import shlex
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


def test_the_readmes_deck_builds_as_it_says(here, run):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    for language, name in (("csv", "cards.csv"), ("yaml", "mine.yaml")):
        Path(name).write_text(
            re.search(f"```{language}\n(.*?)```", readme, re.S)[1], encoding="utf-8"
        )
    lines = re.findall(r"^ludopress ((?:build cards|icons).*)", readme, re.M)
    for line in [*lines, "build cards.csv --layout mine.yaml"]:
        result = run(*shlex.split(line, comments=True))
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    assert page_texts("output/cards/cards.pdf")[0].count("Marsh Imp") == 3
