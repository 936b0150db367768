"""All that a game may import. `docs/python.md` shows how the names fit together."""

from importlib import import_module
from typing import TYPE_CHECKING

from ludopress.base.problems import (
    InputError,
    Place,
    Problems,
    blaming,
    counted,
    did_you_mean,
    listed,
    quoted,
)
from ludopress.base.resources import cache_folder
from ludopress.base.workers import workers_for
from ludopress.game.loading import edition_of
from ludopress.game.model import Command, Console, Game
from ludopress.generators.edition import Edition
from ludopress.generators.grids import Grid
from ludopress.generators.mazes import grid_maze
from ludopress.generators.routes import routes_from, steps_from
from ludopress.generators.streams import Stream
from ludopress.generators.tracks import between, distance, winding_track
from ludopress.printing.components.board import board
from ludopress.printing.components.box import open_box, tuck_box
from ludopress.printing.components.card import card
from ludopress.printing.components.component import (
    FULL_BLEED,
    Component,
    assembly_steps,
    bled,
    inventory,
)
from ludopress.printing.components.die import die_net, die_stickers
from ludopress.printing.components.flats import tile, token
from ludopress.printing.components.rulebook import Look, Trim, rulebook
from ludopress.printing.components.screen import screen
from ludopress.printing.components.spinner import Sector, spinner
from ludopress.printing.components.standee import standee
from ludopress.printing.documents.document import Document, File, check_document, printed
from ludopress.printing.documents.opening import Opening
from ludopress.printing.documents.press import Press
from ludopress.printing.documents.webpage import web_page
from ludopress.printing.layout.colours import mix, readable_on
from ludopress.printing.layout.drawings import drawing
from ludopress.printing.layout.geometry import Box, Matrix, Point, placement, polar
from ludopress.printing.layout.icons import icon
from ludopress.printing.layout.outlines import (
    Outline,
    arc,
    circle,
    ellipse,
    joined,
    line,
    path,
    polygon,
    rect,
    regular,
    smooth,
    star,
    wedge,
)
from ludopress.printing.layout.pictures.single import picture, read_picture
from ludopress.printing.layout.scene import (
    Gradient,
    Group,
    Item,
    Page,
    Scene,
    Shape,
    Shared,
    Stop,
    linear,
    place,
    radial,
)
from ludopress.printing.layout.sketching import Brush, glow, rays
from ludopress.printing.layout.text import Paragraphs, Style, text, text_box, text_width
from ludopress.printing.targets.cut import cut_files
from ludopress.reports.board_map import BoardMap
from ludopress.runs.folder import RunFolder
from ludopress.runs.kind import RunKind
from ludopress.runs.run import Run
from ludopress.runs.verify.referee import Referee, Verdict
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.rules import Checklist, Count, Decision, Outcome, Rules, Table
from ludopress.simulation.states import per_edition
from ludopress.spec.folder import Folder
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model
from ludopress.spec.options import SpecOptions
from ludopress.spec.printing import Printing, comma_separated
from ludopress.spec.shell import command_line
from ludopress.spec.values import Colour, Length, Size

if TYPE_CHECKING:
    from ludopress.runs.audit.auditing import Audit
    from ludopress.runs.commands import run_commands

__all__ = [
    "FULL_BLEED",
    "Audit",
    "BoardMap",
    "Box",
    "Brush",
    "Checklist",
    "Colour",
    "Command",
    "Component",
    "Console",
    "Count",
    "Decision",
    "Document",
    "Edition",
    "File",
    "Folder",
    "Game",
    "GameSpec",
    "Gradient",
    "Grid",
    "Group",
    "InputError",
    "Item",
    "Length",
    "Look",
    "Matrix",
    "Model",
    "Opening",
    "Outcome",
    "Outline",
    "Page",
    "Paragraphs",
    "Place",
    "Point",
    "Press",
    "Printing",
    "Problems",
    "Referee",
    "Rules",
    "Run",
    "RunFolder",
    "RunKind",
    "Scene",
    "SearchBot",
    "Sector",
    "Shape",
    "Shared",
    "Size",
    "SpecOptions",
    "Stop",
    "Stream",
    "Style",
    "Table",
    "Trim",
    "Verdict",
    "arc",
    "assembly_steps",
    "between",
    "blaming",
    "bled",
    "board",
    "cache_folder",
    "card",
    "check_document",
    "circle",
    "comma_separated",
    "command_line",
    "counted",
    "cut_files",
    "did_you_mean",
    "die_net",
    "die_stickers",
    "distance",
    "drawing",
    "edition_of",
    "ellipse",
    "glow",
    "grid_maze",
    "icon",
    "inventory",
    "joined",
    "line",
    "linear",
    "listed",
    "mix",
    "open_box",
    "path",
    "per_edition",
    "picture",
    "place",
    "placement",
    "polar",
    "polygon",
    "printed",
    "quoted",
    "radial",
    "rays",
    "read_picture",
    "readable_on",
    "rect",
    "regular",
    "routes_from",
    "rulebook",
    "run_commands",
    "screen",
    "smooth",
    "spinner",
    "standee",
    "star",
    "steps_from",
    "text",
    "text_box",
    "text_width",
    "tile",
    "token",
    "tuck_box",
    "web_page",
    "wedge",
    "winding_track",
    "workers_for",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """These need numpy, for which no other game should wait."""
        if name not in ("Audit", "run_commands"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("ludopress.runs.commands"), name)
