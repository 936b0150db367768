"""Takes a set of parts that are not a deck; returns them as things, having written their art."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageOps

from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.colours import BLACK
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import Outline, circle, polygon
from ludopress.printing.layout.scene import Page, Scene, Shape, place
from ludopress.printing.targets.job import Job
from ludopress.printing.targets.sets import form_of, spoken
from ludopress.printing.targets.tts import objects
from ludopress.printing.targets.tts.assets import Assets, pixels_for, tiled
from ludopress.printing.targets.tts.objects import State, Thing, custom_image, state
from ludopress.printing.targets.tts.slabs import collider, slab
from ludopress.spec.measures import INCH

_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2}
_THICKNESS = 0.1
_CARDBOARD = 3
_BAG = 3 * INCH
_BOOK_SCALE = 2.0
_BOOK_ROOM = Box(0, 0, 125, 170)
"""A rulebook is read by zooming in, so it need not take its true room on the table."""
_DIE_PIXELS = 512
# For each face from 1: its column and row in the picture, its turn there, and the tilt about x and
# about z that brings it to the top.
_DIE_FACES = (
    (0, 2, 180, -90, 0),
    (0, 1, 0, 0, 0),
    (1, 2, 0, 0, -90),
    (1, 1, 0, 0, 90),
    (2, 1, 0, 0, -180),
    (2, 2, 180, 90, 0),
)
_SPIN = """function onLoad()
  self.addContextMenuItem("Spin", function()
    self.setRotationSmooth({0, math.random() * 360, 0}, false, false)
  end)
end
"""


def things(parts: Sequence[Component], assets: Assets, job: Job) -> list[Thing]:
    """Copies of a small flat part are stacked. Any others each have a place."""
    made: list[Thing] = []
    boards = sum(p.count for d in job.documents for p in d.components if p.kind == "board")
    for part in parts:
        picture = picture_of(part)
        if part.kind == "rulebook":
            picture = Page(*_BOOK_ROOM[2:], [fitted(picture, _BOOK_ROOM)])
        stack = list(_states(part, assets, job))
        # Where there are several boards, the players must be able to put them together.
        stack[0]["Locked"] = part.kind == "spinner" or (part.kind == "board" and boards == 1)
        if part.kind in ("tile", "token", "sheet", "pad", "card"):
            made.append(Thing(stack * part.count, picture))
        else:
            made += [Thing(stack, picture, part.kind == "board")] * part.count
        job.advance(1)
    return made


def bag(name: str, contents: Sequence[Thing]) -> Thing:
    inside = [each | {"Locked": False} for thing in contents for each in thing.stack]
    half = _BAG / 2
    sample = fitted(contents[0].picture, Box(0, 0, _BAG, _BAG).grown(-_BAG / 4))
    picture = Page(_BAG, _BAG, [Shape(circle(half, half, half * 0.8), "#b45d00"), sample])
    brown = {"r": 0.7, "g": 0.37, "b": 0.0}
    held = state("Bag", name, scale=1, ColorDiffuse=brown, ContainedObjects=inside)
    return Thing([held], picture)


def _states(part: Component, assets: Assets, job: Job) -> Iterator[State]:
    name = spoken(part.name)
    if part.kind == "rulebook" and part.faces:
        url = assets.file(name, "pdf", pdf_bytes(part.faces, title=job.title))
        book = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        yield state("Custom_PDF", name, scale=_BOOK_SCALE, CustomPDF=book)
    elif part.kind == "die" and len(part.faces) == 6:
        yield _die(part, assets)
    elif part.kind == "standee" and part.faces:
        sides = rendered(part.faces[:2], pixels_for(part.size))
        image = custom_image(*(assets.picture(name, side) for side in sides))
        scale = part.size[0] / objects.FIGURINE_BASE
        yield state("Figurine_Custom", name, scale=scale, upright=True, CustomImage=image)
    elif part.outline is None or form_of(part) in _TILE_TYPES:
        yield _tile(part, assets)
    else:
        yield _model(part, part.outline, assets)
    if part.kind == "spinner":
        yield _pointer(name, part.width, assets)


def _tile(part: Component, assets: Assets) -> State:
    name, form = spoken(part.name), form_of(part)
    size, turn = (part.width, part.height), 0
    sides: list[Scene] = [part.front, part.back or ()]
    if form == "hex":
        # The simulator's hex lies on a flat, in a square picture. Ours stands on a point.
        size, turn = (part.height, part.height), -90
        spare = (part.height - part.width) / 2
        sides = [
            [place(sides[0], part.height, spare, angle=90)],
            [place(sides[1], 0, part.height - spare, angle=-90)],
        ]
    # Given no back, the simulator shows the front twice. What can be turned over needs a blank.
    shown = sides[:1] if part.kind in ("board", "mat", "spinner") and part.back is None else sides
    images = rendered((Page(*size, side) for side in shown), pixels_for(size))
    urls = map(assets.picture, (name, f"{name} back"), images)
    tile = {"Type": _TILE_TYPES[form], "Thickness": _THICKNESS}
    image = custom_image(*urls, CustomTile=tile | {"Stackable": False, "Stretch": True})
    scale = min(size) / objects.TILE_SHORT_SIDE
    return state("Custom_Tile", name, scale=scale, turn=turn, CustomImage=image)


def _model(part: Component, outline: Outline, assets: Assets) -> State:
    name = spoken(part.name)
    texture = tiled([part.front, part.back or ()], part.size, (2, 1))
    shape = assets.file(name, "obj", slab(outline, part.size, _THICKNESS))
    hull = assets.file(f"{name} collider", "obj", collider(outline, part.size, _THICKNESS))
    urls = {"MeshURL": shape, "ColliderURL": hull, "DiffuseURL": assets.picture(name, texture)}
    mesh = {**urls, "NormalURL": "", "Convex": True, "MaterialIndex": _CARDBOARD, "TypeIndex": 0}
    return state("Custom_Model", name, scale=1, CustomMesh=mesh)


def _token(name: str, page: Page, outline: Outline, assets: Assets) -> State:
    """The simulator cuts it out where its picture is clear."""
    shadow = page._replace(scene=[Shape(outline, BLACK, even_odd=True)])
    art, mask = rendered([page, shadow], pixels_for(page[:2]))
    art.putalpha(ImageOps.invert(mask.convert("L")))
    token = {"Thickness": _THICKNESS, "MergeDistancePixels": 15.0, "Stackable": False}
    image = custom_image(assets.picture(name, art), CustomToken=token)
    scale = math.sqrt(page.width * page.height) / objects.TOKEN_MEAN_SIDE
    return state("Custom_Token", name, scale=scale, CustomImage=image)


def _pointer(name: str, dial: float, assets: Assets) -> State:
    """In place of the paper clip."""
    length, width = dial * 0.55, dial * 0.07
    needle = polygon((width / 2, 0), (width, length * 0.9), (width / 2, length), (0, length * 0.9))
    page = Page(width, length, [Shape(needle, "#d8261c", BLACK, width / 8)])
    pointer = _token(f"{name} pointer", page, needle, assets)
    return pointer | {"Description": "Right-click it, and choose Spin.", "LuaScript": _SPIN}


def _die(part: Component, assets: Assets) -> State:
    name, side = spoken(part.name), _DIE_PIXELS
    faces = list(rendered(part.faces, (side, side)))
    picture = Image.new("RGB", (3 * side, 3 * side), faces[0].getpixel((1, 1)))
    values = []
    for value, (face, (column, row, turn, x, z)) in enumerate(
        zip(faces, _DIE_FACES, strict=True), 1
    ):
        picture.paste(face.rotate(turn), (column * side, row * side))
        values.append({"Value": str(value), "Rotation": {"x": x, "y": 0, "z": z}})
    return state(
        "Custom_Dice",
        name,
        scale=part.size[0] / objects.DIE_EDGE,
        upright=True,
        CustomImage=custom_image(assets.picture(name, picture), CustomDice={"Type": 1}),
        RotationValues=values,
    )
