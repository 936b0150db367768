"""Scratching a part's cover, in Chromium."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import ludopress
from tests.studio.browsing import (
    tile,
)
from tests.support.studio import serving

pytestmark = pytest.mark.slow


def test_a_sample_ticket_can_be_scratched(page):
    ludopress.new("fair", starter="raffle")
    with serving("fair", {}) as address:
        page.goto(address)
        tile(page, "Scratch it").first.locator("button").click()
        page.locator("#viewer img").first.evaluate("(image) => image.decode()")
        box = page.locator("#viewer canvas").bounding_box()

        def look():
            return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")

        covered = look()
        page.get_by_role("button", name="Scratch the next").click()
        expect(page.locator("#scratching span")).to_contain_text("1 of 1")
        changed = ImageChops.difference(covered, look()).convert("L").point(lambda n: n > 90)
        assert changed.getbbox()[0] > box["width"] * 0.47  # the panels are on the right


def test_a_cover_comes_off_where_it_is_scratched(page):
    with serving("portalnomicon", {"set": {"samples": "1"}}) as address:
        page.goto(address)
        tile(page, "Scratch it").first.locator("button").click()
        canvas, told = page.locator("#viewer canvas"), page.locator("#scratching span")
        page.locator("#viewer img").first.evaluate("(image) => image.decode()")
        box = canvas.bounding_box()
        scale = box["width"] / 133  # a card and its bleed

        def look():
            return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")

        def changed_from(before):
            difference = ImageChops.difference(before, look())
            return difference.convert("L").point(lambda value: value > 90).getbbox()

        def rub(*points):
            page.mouse.move(box["x"] + points[0][0] * scale, box["y"] + points[0][1] * scale)
            page.mouse.down()
            for x, y in points[1:]:
                page.mouse.move(box["x"] + x * scale, box["y"] + y * scale)
            page.mouse.up()

        covered = look()
        # The first block of the tablet is 37.2 mm down.
        rub((12, 40.2), (16, 40.2))
        _, top, _, bottom = changed_from(covered)
        assert 38 < top / scale < bottom / scale < 42.5

        # That block is still mostly covered, so it is the next.
        page.get_by_role("button", name="Scratch the next").press("Enter")
        expect(told).to_contain_text("1 of")
        left, top, right, bottom = (side / scale for side in changed_from(covered))
        assert left < 12 < 16 < right < 45
        assert 36 < top < 38 < 42.5 < bottom < 44

        page.get_by_role("button", name="Cover again").click()
        expect(told).to_contain_text("Rub the silver")
        rub((left, 38.5), (right, 38.5), (right, 40.2), (left, 40.2), (left, 42), (right, 42))
        expect(told).to_contain_text("1 of")
