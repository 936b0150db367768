"""Times the search bot in the exported page of each starter, and weighs that page.

Search bots fill the table and play one game in Chromium. A bot's clock runs from the page's
question until it has the worker's answer. The baseline is the same game's choices in wasmtime.
"""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import ludopress
from tests.support.browser import find_chromium
from tests.support.table import PATIENCE, STARTERS, kept, playable, replayed, start

_CLOCKS = """
  window.answers = [];
  window.stalls = [0];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    const note = () => answers.push(performance.now() - asked);
    if (message.task === "choose") this.addEventListener("message", note, { once: true });
    post.call(this, message);
  };
  window.watch = () => new PerformanceObserver((list) => {
    stalls.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
"""


def main() -> None:
    print("| starter | file | mean answer | in wasmtime | slowest answer | longest stall |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        for starter in STARTERS:
            ludopress.new(source := Path(folder, starter), starter=starter)
            file = ludopress.export(source, to="web", out=f"{source}-out").files[0]
            game, page = playable(source), browser.new_page()
            page.set_default_timeout(5 * PATIENCE)
            page.add_init_script(_CLOCKS)
            page.goto(file.as_uri())
            page.wait_for_selector("#start")
            page.evaluate("watch()")
            start(page, *["search"] * game.code.material.players[1])
            page.wait_for_selector("#prompt.over")
            answers, stall = page.evaluate("[answers, Math.max(...stalls)]")
            game.machine(thinks=True), game.weights()
            began = time.perf_counter()
            replayed(game, kept(page))
            native = 1000 * (time.perf_counter() - began) / len(answers)
            page.close()
            figures = sum(answers) / len(answers), native, max(answers)
            print(
                f"| {starter} | {file.stat().st_size / 1e6:.1f} MB | "
                + "".join(f"{figure:.0f} ms | " for figure in figures)
                + (f"{stall:.0f} ms |" if stall else "under 50 ms |"),
                flush=True,
            )


if __name__ == "__main__":
    main()
