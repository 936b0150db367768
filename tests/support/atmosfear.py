"""Positions to test Atmosfear's rules from, and its board put together from rendered pieces."""

from PIL import Image

from ludopress.games.atmosfear.board.geometry import BOTTOM, HUB, RIM, TOP
from ludopress.games.atmosfear.draw.board import hub_piece, province_piece
from ludopress.games.atmosfear.play import hour
from ludopress.games.atmosfear.play.state import invariant
from ludopress.games.atmosfear.play.turns import become_harbinger
from ludopress.kit import Group, Page, Shape
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import page_images
from tests.support.built_in import opened
from tests.support.scripted import ScriptedTable

PURPLE, YELLOW, ORANGE, BLUE, RED, GREEN = range(6)
NUMBERS = (2, 5, 3, 6)
"""Of the players, by seat."""


def edition():
    return opened("atmosfear").edition


def race(players=4):
    """The start, with the provinces in the order of their colours."""
    return hour.setup(edition(), ScriptedTable(*range(6), *NUMBERS[:players], players=players))


def midgame():
    """Purple, yellow and orange Harbingers in seats 0 to 2, and a Ranger in seat 3.

    Each stands on a plain square of the province with its seat's number, and holds nothing. The
    Ranger's colours are green for Freedom and red for Double Dice. No province is turned over.
    """
    state = race()
    for seat, player in enumerate(state.world.players):
        if seat < 3:
            become_harbinger(state, seat, seat)
        player.square = squares(state, seat, "plain")[-1]
    ranger = state.world.players[3]
    ranger.role, ranger.keys = "ranger", {"freedom": GREEN, "dice": RED}
    state.world.unleashed = True
    return state


def squares(state, colour, kind):
    return state.world.board.face(colour).of_kind(kind)


def sewer_skull(state, colour):
    sewers = state.world.board.atlas.zones["sewers"]
    return next(n for n in squares(state, colour, "skull") if sewers >> n & 1)


def give(state, seat, *colours):
    """Move Keystones from the board to a hand, the last square of each colour first."""
    for colour in colours:
        lying = [n for n in squares(state, colour, "keystone") if state.world.stones >> n & 1]
        state.world.stones ^= 1 << lying[-1]
        state.hands[seat][colour] += 1


def played(function, state, *args, answers=()):
    """Call a rule with a script, all of which it must use. Returns its result and the table."""
    table = ScriptedTable(*answers, players=len(state.hands))
    result = function(state, table, *args)
    assert not table.answers
    invariant(state)
    return result, table


def laid_out(edition, order, turned=(), *, dpi=50, pieces=None):
    """A picture of the pieces, each rendered from a PDF, cut out, and laid round the hub."""
    scale = dpi / 25.4
    size = round(2 * RIM * scale)
    table = Image.new("RGB", (size, size), "#ff00ff")

    def lay(part, scene, x, y, angle):
        pages = [
            Page(part.width, part.height, art)
            for art in ([Group(scene)], [Shape(part.outline, "#000000", "#000000", 0.5)])
        ]
        face, cut = page_images(pdf_bytes(pages), dpi=dpi)
        face.putalpha(cut.convert("L").point(lambda grey: 255 - grey))
        layer = Image.new("RGBA", table.size)
        layer.paste(face, (round((RIM + x) * scale), round((RIM + y) * scale)))
        layer = layer.rotate(-angle, Image.Resampling.BICUBIC)
        table.paste(layer, mask=layer)

    hub = hub_piece(False)
    lay(hub, hub.front, -HUB, -TOP, 0)
    for slot, colour in enumerate(order):
        part = (pieces or {}).get(colour) or province_piece(edition, colour, False)
        assert part.height == BOTTOM - TOP
        lay(part, part.back if colour in turned else part.front, -RIM / 2, TOP, 60 * slot)
    return table
