"""Times how long an edit to one card of 500 takes to reach the studio's page.

The clock runs from the save until Chromium has loaded the card's new picture. The deck is that of
`benchmarks/decks.py`. The baselines are whole rebuilds: in the studio, and by `ludopress build`.

In the Design view, it runs from the pointer's event until the frame that shows the element under
it, and from the drop until the frame that shows the true card.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.decks import write_inputs
from tests.support.browser import find_chromium

CARDS, EDITED, RUNS = 500, 250, 9
LUDOPRESS = [sys.executable, "-m", "ludopress"]

_AWAIT_PICTURE = """(image) => {
  window.loaded = new Promise((done) => (image.onload = () => done(Date.now() / 1000)));
  performance.clearResourceTimings();
}"""
_FETCHED = """performance.getEntriesByType("resource").map((entry) => entry.transferSize)"""

_TIME_DRAGS = """(card) => {
  const frame = (then) => requestAnimationFrame(() => setTimeout(then));
  const ghost = card.querySelector(".ghost");
  window.follows = [];
  addEventListener("pointermove", ({ timeStamp, buttons }) => {
    const before = ghost.style.translate;
    const note = () => follows.push(performance.now() - timeStamp);
    if (buttons) frame(() => ghost.style.translate !== before && note());
  }, true);
  addEventListener("pointerup", ({ timeStamp }) => {
    window.redrawn = new Promise((done) => new MutationObserver((_, observer) => {
      observer.disconnect();
      frame(() => done(performance.now() - timeStamp));
    }).observe(card, { childList: true }));
  }, true);
}"""


@contextmanager
def open_studio(folder: Path) -> Iterator[Page]:
    command = [*LUDOPRESS, "studio", "deck.csv", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8") as studio:
        try:
            address = studio.stderr.readline().split()[-1]
            with sync_playwright() as playwright:
                flags = ["--disable-gpu", "--disable-background-networking"]
                browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
                page = browser.new_page(viewport={"width": 1400, "height": 900})
                page.set_default_timeout(120_000)
                page.goto(address)
                yield page
        finally:
            studio.terminate()


def to_the_page(page: Page, save: Callable[[int], None], runs: int) -> tuple[list[float], str]:
    """The seconds that each save took, and what the last had the page fetch."""
    tile = page.locator("#parts .tile").nth(EDITED)
    tile.scroll_into_view_if_needed()
    seconds = []
    for run in range(runs):
        time.sleep(2)  # for the pictures in view to be drawn
        tile.locator("img").evaluate(_AWAIT_PICTURE)
        saved = time.time()
        save(run)
        seconds.append(page.evaluate("window.loaded") - saved)
    time.sleep(2)
    sizes = page.evaluate(_FETCHED)
    return seconds, f"{len(sizes)} requests, {sum(sizes) / 1000:,.0f} kB"


def drops(page: Page, runs: int, *, rest: bool) -> list[float]:
    """Drags the title to a new place each time. With ``rest``, the deck is drawn in between."""
    seconds = []
    for run in range(runs):
        if rest:
            page.wait_for_selector("#status:not(.busy)")
            time.sleep(1)
        box = page.locator("#design .chosen").bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 4, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.keyboard.down("Alt")  # so that it snaps to no place that has been drawn before
        for step in range(1, 11):
            page.mouse.move(x + step * (1 if run % 2 else -1), y + step * 2)
            time.sleep(0.03)
        page.mouse.up()
        page.keyboard.up("Alt")
        seconds.append(page.evaluate("window.redrawn") / 1000)
    return seconds


def design(page: Page) -> None:
    page.get_by_role("tab", name="Design").click()
    page.get_by_role("treeitem", name="Title").click()
    page.locator("#design .card").evaluate(_TIME_DRAGS)
    rested, hurried = drops(page, RUNS, rest=True), drops(page, RUNS, rest=False)
    follows = [milliseconds / 1000 for milliseconds in page.evaluate("window.follows")]
    row("an element follows the pointer", follows, "", "a frame or two")
    row("the true card, after a drop", rested, "", "< 0.1 s")
    row("the same, in quick succession", hurried, "", "< 0.1 s")


def row(name: str, seconds: list[float], sent: str, target: str = "") -> None:
    times = " | ".join(f"{pick(seconds):.3f} s" for pick in (statistics.median, min, max))
    print(f"| {name} | {times} | {sent} | {target} |", flush=True)


def main() -> None:
    print("| change | median | least | most | sent | target |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder, CARDS)
        deck = folder / "deck.csv"
        heading, *lines = deck.read_text(encoding="utf-8").splitlines()

        def edit(numbers: range, run: int) -> None:
            for number in numbers:
                lines[number] = f"{lines[number].rpartition('.')[0]}. Draw {len(numbers) + run}"
            deck.write_text("\n".join([heading, *lines]), encoding="utf-8")

        with open_studio(folder) as page:
            one, every = range(EDITED, EDITED + 1), range(CARDS)
            row("one card", *to_the_page(page, lambda run: edit(one, run), RUNS), "< 0.5 s")
            row("every card", *to_the_page(page, lambda run: edit(every, run), 3))
            design(page)

        seconds = []
        for _ in range(3):
            started = time.perf_counter()
            command = [*LUDOPRESS, "build", "deck.csv"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            seconds.append(time.perf_counter() - started)
        size = (folder / "output" / "deck" / "deck.pdf").stat().st_size
        row("`ludopress build`", seconds, f"a PDF of {size / 1000:,.0f} kB")


if __name__ == "__main__":
    main()
