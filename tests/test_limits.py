"""Holds every figure in docs/limits.md to the constant that the program checks."""

import re
from importlib import import_module
from pathlib import Path

from PIL import Image

from ludopress.spec.files import MEGABYTE
from ludopress.spec.printing import Printing

ROOT = Path(__file__).parents[1]
ROWS = dict(
    re.findall(r"^\| (?!what)(.*?) \| (.*) \|$", (ROOT / "docs/limits.md").read_text("utf-8"), re.M)
)


def of(module, names):
    """The constants of these names. `NAME/MB` is one in megabytes, and `NAME/M` in millions."""
    found, units = import_module(f"ludopress.{module}"), {"": 1, "MB": MEGABYTE, "M": 10**6}
    pairs = (name.partition("/")[::2] for name in names.split())
    return [getattr(found, name) / units[unit] for name, unit in pairs]


def constants():
    lists, svg = "spec.cardlists.limits", "printing.layout.pictures.svg.limits"
    layouts = "printing.layout.templates"
    page = (ROOT / "templates/studio/adding.js").read_text("utf-8")
    bleed = Printing.model_fields["bleed"].metadata
    return {
        "a CSV": of(lists, "MAX_TEXT_BYTES/MB MAX_LINES"),
        "a workbook": of(lists, "MAX_WORKBOOK_BYTES/MB MAX_SHEETS")
        + of("spec.cardlists.archive", "_MOST_PARTS")
        + of(lists, "MAX_UNZIPPED_BYTES/MB"),
        "a YAML": of(
            "spec.yamlfile", "MAX_BYTES/MB MAX_DEPTH MAX_VALUES MAX_ALIASED_CHARACTERS/MB"
        ),
        "a JSON": of("spec.jsonfile", "MAX_BYTES/MB MAX_VALUES MAX_DEPTH"),
        "a card list": of(lists, "MAX_ROWS MAX_COLUMNS MAX_CELLS MAX_CHARACTERS"),
        "a cell": of(lists, "MAX_CELL_LENGTH") + of("printing.layout.text.pieces", "MAX_WORD"),
        "copies of": of(lists, "MAX_ROW_COPIES MAX_DECK_COPIES"),
        "a PDF": of("spec.pdffile", "MAX_BYTES/MB MAX_PAGES"),
        "a font": of("spec.folder", "MAX_ASSET_BYTES/MB"),
        "a picture's": [
            *of("printing.layout.pictures.rasters", "MAX_PIXELS/M"),
            2 * Image.MAX_IMAGE_PIXELS // 10**6,
        ],
        "an SVG's elements": of(svg, "MAX_ELEMENTS MAX_DEPTH MAX_DRAWN"),
        "an SVG's links": of(svg, "MAX_LINKS MAX_LINK_DEPTH MAX_CSS_BYTES/MB MAX_LETTERS"),
        "a rulebook": of("printing.components.rulebook", "MAX_CHARACTERS")
        + of("declarative.art.card_figures", "_MOST_CALL_OUTS"),
        "a Python": of("game.own_code", "MAX_FILES MAX_FILE_BYTES/MB")
        + of("spec.folder", "MAX_TEXT_BYTES/MB"),
        "an `edition": of("generators.edition", "MAX_BYTES/MB"),
        "a file added": of("studio.adding", "MAX_DROP_BYTES/MB")
        + of("studio.workspace", "MAX_BATCH_BYTES/MB")
        + [int(re.search(r"MOST_FILES = (\d+)", page)[1])],
        "a length": [
            *of("spec.measures", "MAX_LENGTH"),
            *(rule.le for rule in bleed if hasattr(rule, "le")),
            *of("spec.printing", "MAX_BACK_OFFSET"),
        ],
        "a side": of("spec.papers", "LONGEST_SIDE SHORTEST_SIDE")
        + of("runs.dealing.settings", "_MAX_SHEET"),
        "pieces in a set": of("declarative.parts.spec", "MAX_PIECES")
        + of("declarative.parts.terrain", "MAX_TILES")
        + of("declarative.parts.decks", "MAX_COMBINATIONS"),
        "pieces in which": [2 * of("printing.imposition.tiling", "MAX_PIECES")[0]],
        "spaces": of("declarative.race.spec", "MAX_SPACES")
        + of("declarative.boards.model", "MAX_LISTED"),
        "places": of("declarative.boards.model", "MAX_PLACES MAX_LINKS")
        + of("declarative.boards.links", "_MOST_KINDS")
        + of("declarative.boards.model", "LONGEST_LINK"),
        "layouts": of(f"{layouts}.reading", "MAX_EXTENDS"),
        "an expression": of(f"{layouts}.expressions", "MAX_SOURCE MAX_RESULT"),
        "a `repeat`": of(f"{layouts}.template", "MAX_REPEAT MAX_NESTED_REPEAT"),
        "elements": of(f"{layouts}.template", "MAX_FRAMES") + of(f"{layouts}.cells", "MAX_CELLS"),
        "a run": of("declarative.copies.spec", "MAX_COPIES")
        + of("declarative.copies.kind", "_MOST_ASSETS/M"),
        "the last serial": [
            *of("runs.run", "LAST_SERIAL"),
            1,
            1 / of("runs.dealing.uniqueness", "_MAX_RISK")[0],
        ],
        "the last serial of": of("declarative.copies.dealers.dealer", "_LONGEST_WALK"),
        "a ticket's": of("declarative.copies.spec", "_MOST_PANELS")
        + of("declarative.copies.reading", "_MOST_WORDS"),
        "a logo": of("runs.dealing.settings", "_MAX_LOGO/M"),
        "players": of("rules.program", "MAX_PLAYERS"),
        "cards and dice": of("rules.program", "MAX_CARDS MAX_PILES"),
        "terms": of("rules.compiler.inlining", "MAX_NESTING"),
        "phrases": of("rules.reading.structures", "_MOST_PHRASES")
        + of("rules.reading.parsing", "MAX_LENGTH"),
        "things": of("rules.program", "MAX_HEAD_PICKS"),
        "a throw": of("rules.reading.values", "_MOST_DICE _MOST_SIDES"),
        "an effect": of("declarative.race.effects", "MAX_LENGTH MAX_OPTIONS MAX_STEPS MAX_AMOUNT"),
        "decks that": [
            of("rules.program", "MAX_PILES")[0] // 2,
            *of("declarative.race.reading", "MAX_CHAIN"),
        ],
        "editions": of("app.playtest", "MAX_VARIANTS")
        + of("declarative.tuning.dials", "MOST_DIALS"),
        "a number": of("rules.program", "MAX_NUMBER"),
        "turns": of("rules.compiler.layout", "TURN_LIMIT")
        + of("rules.runtime.codes", "MOST_STEPS"),
        "cards looked": of("rules.runtime.codes", "MOST_WORK"),
        "cards among": of("rules.program", "MAX_GROUP"),
        "numbers": of("rules.runtime.codes", "MOST_NUMBERS"),
        "card texts": of("rules.program", "MAX_QUEUE MAX_DO_DEPTH"),
    }


def test_every_figure_is_the_programs_own():
    expected, stated = constants(), {}
    for what, most in ROWS.items():
        key = max((key for key in expected if what.startswith(key)), key=len, default=what)
        stated[key] = [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", most)]
    assert len(stated) == len(ROWS)
    assert stated == expected
