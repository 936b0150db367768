"""Decks in which every card has a photograph of its own: memory, rebuilds and the slow exports.

The baseline is Pillow alone: it decodes each photograph, scales it to a card and saves it as PNG.
"""

import csv
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image, ImageChops

from benchmarks.processes import peak_memory, spent

_LUDOPRESS = [sys.executable, "-m", "ludopress"]
_PILLOW = """
from PIL import Image
for n in range(100):
    Image.open(f"{n}.jpg").resize((825, 1125)).save("card.png", compress_level=3)
"""


def write_inputs(folder: Path) -> None:
    """1,000 JPEGs of 1500 × 2100 with grain, of about 540 kB each."""
    size = 1500, 2100
    bands = [Image.effect_mandelbrot(size, (-2, -1.4, 0.6, 1.4), 12 + 20 * n) for n in range(3)]
    scene = Image.merge("RGB", bands).point(lambda value: 3 * value + 40)
    grain = Image.merge("RGB", [Image.effect_noise(size, 6)] * 3)
    photo = ImageChops.add(scene, grain, offset=-128)
    for number in range(1000):
        ImageChops.offset(photo, 7 * number, number).save(folder / f"{number}.jpg", quality=80)


def write_list(folder: Path, cards: int, first: str = "Gain a coin.") -> None:
    rows = [(f"Card {n}", f"{n}.jpg", "Draw a card." if n else first) for n in range(cards)]
    with (folder / f"deck{cards}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("name", "image", "text"), *rows])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["LUDOPRESS_CACHE"] = str(folder / "cache")
        with ProcessPoolExecutor(1) as executor:  # a child's peak memory starts from its parent's
            executor.submit(write_inputs, folder).result()
        size = sum(path.stat().st_size for path in folder.glob("*.jpg"))
        print(f"1,000 photographs take {size / 1e6:.0f} MB.\n\n| | time | memory |\n|---|--:|--:|")

        def measure(*words: str) -> None:
            seconds, _, memory = spent([*_LUDOPRESS, *words], folder)
            print(f"| {' '.join(words)} | {seconds:.1f} s | {memory:.0f} MiB |", flush=True)

        for cards in (100, 1000):
            write_list(folder, cards)
        few, many = (
            peak_memory([*_LUDOPRESS, "build", f"deck{cards}.csv", "--out", f"{cards}"], folder)
            for cards in (100, 1000)
        )
        measure("build", "deck1000.csv")
        measure("build", "deck1000.csv", "--label", "v1")
        write_list(folder, 1000, "Gain two coins.")
        measure("build", "deck1000.csv", "--since", "v1")
        for target in ("dtc", "tgc"):
            measure("export", "deck100.csv", "--to", target)
        measure("build", "deck100.csv", "--format", "png")
        seconds = spent([sys.executable, "-c", _PILLOW], folder).seconds
        print(f"| Pillow alone, 100 cards | {seconds:.1f} s | |")
        print(f"\n1,000 build in {many:.0f} MiB (target: under 400), which is {many / few:.2f}")
        print(f"times the {few:.0f} MiB of 100 (target: at most 1.5).")


if __name__ == "__main__":
    main()
