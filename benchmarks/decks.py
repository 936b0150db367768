"""Builds one illustrated deck with ludopress and with three other tools, as whole processes.

Every card is different: a name, a type, a cost, one of 20 photographs and 15 to 45 words. The
baselines draw a plainer card than our default theme, in the same fonts, nine to an A4 sheet.
"""

import compileall
import csv
import random
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import Image

import ludopress
from benchmarks.processes import peak_memory, spent
from ludopress.base.resources import TEMPLATES

BASELINES = Path(__file__).parent / "deck_baselines"
TOOLS = {
    "ludopress": ["-m", "ludopress", "build", "deck.csv", "--out", "."],
    "reportlab script": [str(BASELINES / "with_reportlab.py")],
    "Jinja2 + CairoSVG": [str(BASELINES / "with_cairosvg.py")],
    "Typst": [str(BASELINES / "with_typst.py")],
}
FLOOR = """
import atexit, gc, os
gc.set_threshold(1_000_000, 50, 100)
atexit.register(gc.freeze)
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
import click, filelock, jinja2, pydantic.fields, reportlab.pdfbase.pdfdoc, uharfbuzz, yaml
import PIL.JpegImagePlugin, chardet
class Model(pydantic.BaseModel):
    field: int
chardet.detect(b"name,text")
"""
"""What any build pays before its own code runs: Python, and the libraries that it needs."""
TYPES = ("Creature", "Spell", "Treasure", "Place", "Event")


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def write_inputs(folder: Path, cards: int) -> None:
    rng = random.Random(1)
    syllables = [a + b for a in "bcdfghlmnprstvw" for b in ("a", "e", "i", "o", "u", "an", "er")]
    words = ["".join(rng.choices(syllables, k=rng.choice((1, 1, 2, 2, 3)))) for _ in range(1500)]
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", "type", "cost", "image", "text"])
        for number in range(cards):
            name = f"{' '.join(rng.choices(words, k=2)).title()} {number}"
            text = " ".join(rng.choices(words, k=rng.randint(15, 45))).capitalize() + "."
            table.writerow([name, rng.choice(TYPES), rng.randrange(10), f"{number % 20}.jpg", text])
    for number in range(20):
        view = (-2 + number / 15, -1, 0.6, 1 - number / 25)
        bands = [Image.effect_mandelbrot((750, 600), view, 15 + 25 * n) for n in range(3)]
        picture = Image.merge("RGB", bands).point(lambda v: 3 * v + 40)
        picture.save(folder / f"{number}.jpg")
        # CairoSVG converts a JPEG to PNG each time that it is drawn, so it is spared that.
        picture.save(folder / f"{number}.jpg.png")
    # reportlab cannot read a variable font, so the baselines get fixed ones.
    for file, source, weight in (
        ("title", "vollkorn/Vollkorn", 700),
        ("body", "crimson-pro/CrimsonPro", 400),
    ):
        font = TTFont(TEMPLATES / "fonts" / f"{source}.ttf")
        instantiateVariableFont(font, {"wght": weight}, inplace=True, updateFontNames=True)
        font.save(folder / f"{file}.ttf")


def run(cards: int, tools: list[str], rounds: int) -> dict[str, Cost]:
    """Each tool's median run. They take turns, so that a busy moment does not fall on one.

    Memory is measured in a run of its own, since watching it takes time.
    """
    times: dict[str, list[float]] = {tool: [] for tool in tools}
    sizes = {}
    with tempfile.TemporaryDirectory() as name:
        folder, pdf = Path(name), Path(name, "deck.pdf")
        # In a process of its own, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as executor:
            executor.submit(write_inputs, folder, cards).result()
        for tool in tools + [tool for tool in tools if "Cairo" not in tool] * (rounds - 1):
            times[tool].append(spent([sys.executable, *TOOLS[tool]], folder).seconds)
            shutil.rmtree(folder / "assets", ignore_errors=True)
            with pypdfium2.PdfDocument(pdf) as document:
                assert len(document) == -(-cards // 9), f"{tool} made {len(document)} pages"
            sizes[tool] = pdf.stat().st_size / 1e6
            pdf.unlink()
        peaks = {}
        for tool in tools:
            peaks[tool] = peak_memory([sys.executable, *TOOLS[tool]], folder)
            pdf.unlink()
    best = {tool: Cost(median(times[tool]), peaks[tool]) for tool in tools}
    for tool, (seconds, memory) in best.items():
        print(f"| {cards:,} | {tool} | {seconds:.2f} s | {memory:.0f} MiB | {sizes[tool]:.1f} MB |")
    return best


def main() -> None:
    # An installed package is compiled once, by pip. A checkout may never have been.
    compileall.compile_dir(Path(ludopress.__file__).parent, quiet=1)
    print("| cards | tool | time | peak memory | PDF |\n|---|---|---|---|---|")
    quick = ["ludopress", "reportlab script", "Typst"]
    tiny = run(54, quick, rounds=5)
    with tempfile.TemporaryDirectory() as name:
        floor = median(spent([sys.executable, "-c", FLOOR], Path(name)).seconds for _ in range(5))
    print(f"| 0 | Python and our libraries alone | {floor:.2f} s | | |")
    small = run(1000, list(TOOLS), rounds=5)
    large = run(10_000, quick, rounds=5)
    ours, many = small["ludopress"], large["ludopress"]
    ratios = [
        (
            "our time ÷ the reportlab script's",
            ours.seconds / small["reportlab script"].seconds,
            "≤ 2.5",
        ),
        ("CairoSVG's time ÷ ours", small["Jinja2 + CairoSVG"].seconds / ours.seconds, "≥ 8"),
        ("our time at 10,000 ÷ at 1,000", many.seconds / ours.seconds, "≤ 11"),
        ("our memory at 10,000 ÷ at 1,000", many.mebibytes / ours.mebibytes, "≤ 11"),
        ("our time ÷ Typst's, at 54", tiny["ludopress"].seconds / tiny["Typst"].seconds, "≤ 4"),
        ("our time ÷ Typst's, at 1,000", ours.seconds / small["Typst"].seconds, "≤ 1.5"),
        ("our time ÷ Typst's, at 10,000", many.seconds / large["Typst"].seconds, "≤ 0.7"),
        ("our memory ÷ Typst's, at 10,000", many.mebibytes / large["Typst"].mebibytes, "< 0.5"),
    ]
    print("\nPeak memory is the sum of the peak resident sizes of all of a tool's processes.")
    print("\n| ratio | measured | target |\n|---|---|---|")
    for name, ratio, target in ratios:
        print(f"| {name} | {ratio:.2f} | {target} |")


if __name__ == "__main__":
    main()
