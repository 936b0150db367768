"""All that a game may import. `docs/python-games.md` shows how the names fit together."""

from ludopress.components.board import board
from ludopress.components.box import open_box, tuck_box
from ludopress.components.card import card
from ludopress.components.component import FULL_BLEED, Component, assembly_steps, inventory
from ludopress.components.die import die_net, die_stickers
from ludopress.components.rulebook import Look, Trim, rulebook
from ludopress.components.screen import screen
from ludopress.components.spinner import Sector, spinner
from ludopress.components.standee import standee
from ludopress.components.tile import tile
from ludopress.components.token import token
from ludopress.game import Command, Console, Game
from ludopress.generators.blame import blaming
from ludopress.generators.edition import Edition
from ludopress.generators.grids import Grid
from ludopress.generators.mazes import grid_maze
from ludopress.generators.routes import steps_from
from ludopress.generators.run import Run
from ludopress.generators.streams import Stream
from ludopress.generators.tracks import winding_track
from ludopress.generators.workers import workers_for
from ludopress.layout.colours import mix, readable_on
from ludopress.layout.drawings import drawing
from ludopress.layout.geometry import Box, Matrix, Point, placement, polar
from ludopress.layout.icons import icon
from ludopress.layout.outlines import (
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
from ludopress.layout.pictures.single import picture, read_picture
from ludopress.layout.scene import (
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
from ludopress.layout.sketching import glow, rays
from ludopress.layout.text import Paragraphs, Style, text, text_box, text_width
from ludopress.pipeline import edition_of
from ludopress.problems import InputError, Place, Problems, counted, did_you_mean, listed, quoted
from ludopress.publishing.documents import Document, File, check_document, printed
from ludopress.publishing.opening import Opening
from ludopress.publishing.press import Press
from ludopress.publishing.run_folder import RunFolder
from ludopress.publishing.webpage import web_page
from ludopress.reports.board_map import BoardMap
from ludopress.resources import cache_folder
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
from ludopress.targets.cut.outlines import cut_files

__all__ = [
    "FULL_BLEED",
    "BoardMap",
    "Box",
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
    "Rules",
    "Run",
    "RunFolder",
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
    "arc",
    "assembly_steps",
    "blaming",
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
    "rulebook",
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
