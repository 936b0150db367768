"""What an organiser adds to a card: a logo, a line, and the code that proves it real."""

import numpy as np
import pytest
from PIL import Image

from tests.support.pages import Rendered, page_texts
from tests.support.scratch import SAVED_RUN, command, records, scratch

LINE = "**Fête** {coin} <b>$goal</b> 100%"


def sides(folder):
    return page_texts(folder / "print/cards.pdf")[2:4]


def test_a_line_is_printed_as_typed_and_each_card_has_its_code(tmp_path):
    folder = scratch(tmp_path, "--count", 2, "--start", 1234567, "--line", LINE)
    front, back = sides(folder)
    assert back.count(LINE) == 2
    assert all(word in front for word in LINE.split())
    for card in records(folder):
        assert f"{card['serial']}-{card['code']}" in front.replace(" ", "")


def test_a_logo_is_on_both_sides_and_stays_with_the_run(tmp_path):
    logo = tmp_path / "logo.png"
    Image.new("RGB", (60, 30), "#00ff00").save(logo)
    first = scratch(tmp_path / "first", "--count", 1, "--logo", logo, "--line", "Ours")
    for page in (2, 3):
        pixels = np.asarray(Rendered(first / "print/cards.pdf", page, dpi=50.8).image)
        assert (pixels[..., :3] == (0, 255, 0)).all(axis=2).sum() / 4 == pytest.approx(280, rel=0.1)
    assert "Ours" in sides(first)[1]
    logo.unlink()
    command("scratch", first / "private/run.json", "--out", tmp_path / "again")
    again = (tmp_path / "again/print/cards.pdf").read_bytes()
    assert again == (first / "print/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--logo", "missing.png"], "missing.png"),
        (["--logo", SAVED_RUN], "picture"),
        (["--line", "WWWWWWWWW " * 10], "--line"),
        (["--line", "x" * 101], "--line"),
    ],
)
def test_a_bad_logo_or_line_is_refused_before_anything_is_written(tmp_path, flags, message):
    result = command("scratch", SAVED_RUN, *flags, "--out", tmp_path / "out")
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("Weihnachtsgewinnspiel 2026", "Weihnachtsgewinnspiel"),
        ("www.stmarysprimaryschool.org.uk", "stmarysprimaryschool."),
    ],
)
def test_a_long_word_shrinks_or_breaks_at_a_dot(tmp_path, line, whole):
    front, back = sides(scratch(tmp_path, "--count", 1, "--line", line))
    assert whole in front
    assert line in back


@pytest.mark.parametrize(
    ("size", "colour", "warnings"),
    [
        ((300, 150), "navy", []),
        ((40, 20), "navy", ["prints at 43 dpi"]),
        ((300, 150), "white", ["printed on white"]),
    ],
)
def test_a_logo_that_will_disappoint_is_warned_of(tmp_path, size, colour, warnings):
    logo = Image.new("RGBA", size)
    logo.paste(colour, (0, 0, 10, 10))
    logo.save(tmp_path / "logo.png")
    flags = "--start", 900, "--count", 1, "--format", "csv", "--out", tmp_path / "out"
    said = command("scratch", SAVED_RUN, "--logo", tmp_path / "logo.png", *flags).output
    assert said.count("warning") == len(warnings)
    assert all(words in said for words in warnings)
