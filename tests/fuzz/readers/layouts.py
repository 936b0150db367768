"""Layouts, and the drawings that they name, through to the PDF or SVG of a small deck."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from ludopress.base.problems import Problems
from ludopress.printing.layout.templates.model import Layout
from ludopress.printing.layout.templates.reading import read_layout
from ludopress.spec.folder import Folder
from tests.fuzz.mutations import in_lines, in_tree
from tests.fuzz.readers import using
from tests.fuzz.schemas import with_new_key
from tests.fuzz.words import NUMBERS, awkward, expression, outline

_OWN = using.ROOT / "examples/own-layout"
SAMPLES = {
    "own": _OWN / "potion.yaml",
    "extending": using.ROOT / "examples/changed-theme/harbour.yaml",
    "small": using.ROOT / "examples/island-kit/claim.yaml",
    **{path.stem: path for path in sorted(using.ROOT.glob("templates/layouts/*.yaml"))},
}
_DECK = """Name,Type,Cost,Art,Colour,Text,Ingredients,Rare,Back
Dawn Cordial,Tonic,1,art/dawn.svg,#c8551b,Wake **one** ally. Gain {coin}.,"moon, drop",yes,Brew
Dregs,Waste,0,,,,,,
"""
_LENGTHS = ["0", "0.01", "1mm", "3mm", "40mm", "4999mm", "-2mm", "0%", "50%", "100%", "900%"]
_COLOURS = ["red", "#fff", "red, blue", "red, white, blue", "{{ card.tint }}"]
# fmt: off
_LIKELY = {
    "text": ["{{ text }}", "{{ name }}", "{coin}", "שלום 12", "a\n\nb", " ", "W" * 80],
    "picture": ["art/tide.svg", "{{ image }}"],
    "icon": ["coin", "art/spark.svg"],
    "name": ["title", "art", "body", "a", "b", "item", "name"],
    "extends": ["plain", "classic", "layout.yaml"],
    "before": ["title", "a", "b"],
    "repeat": ["0", "3", "500", "card.lines", "cost", "text | split(' ')"],
    "shape": ["rect", "ellipse", "hexagon", "diamond", "shield", "ribbon", "arch", "bevel", "notch",
              "burst", "coin"],
    "pattern": ["dots", "stripes", "lattice", "grid", "rays", "scales"],
    "align": ["start", "left", "centre", "right"],
    "valign": ["top", "middle", "bottom"],
    "fit": ["cover", "contain"],
    "focus": ["0% 0%", "100% 50%", "900% -5%"],
    "font": ["Cinzel", "Oswald", "Noto Emoji"],
    "weight": ["bold", "100", "900"],
    **dict.fromkeys(["if", "wrap", "italic"], ("true", "false")),
    **dict.fromkeys(["fill", "stroke", "colour", "pattern_colour", "halo"], _COLOURS),
    **dict.fromkeys(["grow", "rotate", "opacity", "size", "min_size", "leading", "tracking",
                     "max_lines"], NUMBERS),
}
# fmt: on


def layouts(rng: Random, folder: Path) -> Iterator[str]:
    name = rng.choice([*SAMPLES, "drawing"])
    using.copy(_OWN / "art", folder / "art")
    deck, path = folder / "cards.csv", folder / "layout.yaml"
    deck.write_text(_DECK, encoding="utf-8")

    def change(tree):
        if rng.random() < 0.4:
            return in_tree(rng, tree, lambda rng: _wording(rng, rng.choice(list(_LIKELY))))
        if rng.random() < 0.15:
            return _nested(rng, tree)
        for _ in range(rng.choice([1, 1, 2, 3])):
            tree = with_new_key(rng, tree, Layout, _wording)
        return tree

    if name == "drawing":
        path.write_bytes(SAMPLES["own"].read_bytes())
        drawing = rng.choice(
            [*sorted(_OWN.glob("art/*")), using.GAMES["every-key"] / "art/shell.svg"]
        )
        (folder / "art/dawn.svg").write_bytes(in_lines(rng, drawing.read_bytes()))
    else:
        path.write_bytes(using.damaged_yaml(rng, SAMPLES[name], change))
    yield name

    options = {"layout": path, **using.printing(rng)}
    options |= rng.choice([{}, {}, {"size": "mini"}, {"size": "tarot landscape"}])
    errors = using.check(deck, **options)
    problems = Problems()
    read_layout(path, Folder(folder, problems))
    problems.stop_if_failed()
    yield "read"
    if not errors:
        yield "drawn"
        using.build(rng, deck, **options)
        yield "printed"


def _nested(rng: Random, tree: dict) -> dict:
    """The front inside many like containers, where any waste in measuring multiplies."""
    keys = rng.sample(["repeat", "if", "grow", "wrap", "min_height", "padding", "left"], 2)
    settings = {key: _wording(rng, key) for key in keys}
    front = tree.get("front", {"text": "{{ text }}"})
    for kind in rng.choices(["row", "column", "layers"], k=rng.choice([2, 4, 15])):
        front = {kind: {"a": front, "b": {"text": "{{ name }}"}}} | settings
    return tree | {"front": front}


def _wording(rng: Random, key: str) -> object:
    kind = rng.random()
    if kind < 0.2:
        return f"{{{{ {expression(rng)} }}}}"
    if kind < 0.3:
        return awkward(rng)
    if key == "shape" and kind < 0.6:
        return outline(rng)
    return rng.choice(_LIKELY.get(key, _LENGTHS))
