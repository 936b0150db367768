"""Takes the spec and a stream; returns every tile, proved playable, and the rules text."""

from ludopress.games.odd_places.board.checks import prove
from ludopress.games.odd_places.board.grounds import generate_grounds
from ludopress.games.odd_places.board.rooms import generate_room
from ludopress.games.odd_places.data import OddData, Tile
from ludopress.games.odd_places.spec import OddSpec
from ludopress.kit import Folder, Problems, Stream, blaming


def generate(spec: OddSpec, stream: Stream, folder: Folder) -> OddData:
    tiles = generate_tiles(spec, stream)
    problems = Problems()
    prove(spec, tiles, problems)
    problems.stop_if_failed()
    with blaming("rulebook"):
        rules = folder.text(spec.rulebook)
    # A marker for every tile, so that they cannot run short.
    return OddData(
        tiles=tiles, rulebook=rules, markers=len(tiles), inhabitant_cards=True, truce_at_start=True
    )


def generate_tiles(spec: OddSpec, stream: Stream) -> tuple[Tile, ...]:
    rooms = (
        generate_room(name, room, stream.fork("room", name)) for name, room in spec.rooms.items()
    )
    return (*generate_grounds(spec, stream.fork("grounds")), *rooms)
