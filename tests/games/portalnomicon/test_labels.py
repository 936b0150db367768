"""The `labels` cover: its cut files against its rendered cards."""

import re
from collections import Counter
from itertools import combinations

import ezdxf
import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.support.covers import PIXELS, covered, marks_that_differ
from tests.support.scratch import command, scratch


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    flags = "--cover", "labels", "--count", 3, "--backs", "none"
    return scratch(tmp_path_factory.mktemp("labels"), *flags) / "print"


def paths(dxf, layer):
    lines = ezdxf.readfile(dxf).modelspace().query(f"POLYLINE[layer=='{layer}']")
    assert all(line.is_closed for line in lines)
    return [np.array([(point.x, point.y) for point in line.points()]) for line in lines]


def least_gap(labels):
    pairs = combinations(labels, 2)
    return min(np.maximum(a.min(0) - b.max(0), b.min(0) - a.max(0)).max() for a, b in pairs)


def test_each_label_covers_its_mark_by_3_2_mm_and_is_as_far_from_the_next(folder):
    (card,), labels = paths(folder / "labels.dxf", "REGISTER"), paths(folder / "labels.dxf", "CUT")
    width, height = card.max(axis=0)
    left, bottom = (210 - width) / 2, (297 + height) / 2
    hidden = marks_that_differ(folder / "cards.pdf", (1, 2, 3), ignoring=(0, 254, 210, 297))
    film = Image.new("1", hidden.shape[::-1])
    for label in labels:
        corners = [((left + x) * PIXELS, (bottom - y) * PIXELS) for x, y in label]
        ImageDraw.Draw(film).polygon(corners, fill=1)
    assert (len(labels), hidden.sum() > 50 * PIXELS**2) == (16 + 20, True)
    # Spikes fill their square, so their last row of pixels is only partly theirs.
    assert covered(hidden, np.array(film), 3.2 - 1 / PIXELS)
    assert not covered(hidden, np.array(film), 3.4)
    assert least_gap(labels) >= 3.2


def test_the_packed_sheet_holds_whole_sets_of_the_same_labels(folder):
    one, packed = (paths(folder / f"{name}.dxf", "CUT") for name in ("labels", "labels-packed"))
    sizes, many = (Counter(tuple(np.ptp(p, 0).round(1)) for p in ps) for ps in (one, packed))
    sets = len(packed) // len(one)
    assert sets >= 5
    assert many == {size: count * sets for size, count in sizes.items()}
    assert least_gap(packed) > 1.9
    svg = (folder / "labels-packed.svg").read_text(encoding="utf-8")
    assert len(re.findall("<path", svg)) == len(packed) + 1


def test_verify_reads_the_larger_cards(folder):
    result = command("verify", folder.parent)
    assert (result.exit_code, "3 printed cards" in result.output) == (0, True), result.output
