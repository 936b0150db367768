"""Takes a designer's spec; returns all that its seed decides, and every file that it names.

Each part draws from a stream of its own name, so adding one changes no other. A part that is at
fault goes to the folder's problems, and the rest are still generated.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar
from urllib.parse import unquote

from pydantic import BaseModel

from ludopress.base.problems import InputError, Key, Place, Problems, counted, did_you_mean, quoted
from ludopress.declarative.art.themes import Theme
from ludopress.declarative.boards.faces import links_deck, tables_of
from ludopress.declarative.boards.model import LINKS, SPACES
from ludopress.declarative.boards.planning import Planned, planned
from ludopress.declarative.copies.model import RunData
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.decks.values import PICTURE_NAME
from ludopress.declarative.look.styling import with_fonts_kept
from ludopress.declarative.look.theme import stored_theme, theme_of
from ludopress.declarative.model import Deck
from ludopress.declarative.parts import lists, pieces, terrain
from ludopress.declarative.parts.decks import generated_cards
from ludopress.declarative.parts.faces import decks_from, own_faces
from ludopress.declarative.parts.faults import under
from ludopress.declarative.parts.lists import Lists
from ludopress.declarative.parts.model import SETS, OwnData, OwnSpec
from ludopress.declarative.parts.sides import mat_size
from ludopress.declarative.parts.spec import Listed, MatSpec
from ludopress.declarative.race.course import generate_course
from ludopress.declarative.race.model import Course, Race
from ludopress.declarative.race.reading import RaceReader, vocabulary
from ludopress.declarative.script import read_script
from ludopress.generators.streams import Stream
from ludopress.spec.folder import Folder
from ludopress.spec.measures import CARD_SIZES
from ludopress.spec.nodes import Node

S = TypeVar("S")
R = TypeVar("R")

_PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\( *<?([^\s()<>]{1,300})")
_RULES_TAG = re.compile(r"\{%\s*rules\s*%\}")


def generate(spec: OwnSpec, stream: Stream, folder: Folder) -> OwnData:
    problems = folder.problems

    def each(group: str, specs: Mapping[str, S], make: Callable[[S, Stream], R]) -> dict[str, R]:
        made = {}
        for name, part in specs.items():
            with under(problems, group, name):
                made[name] = make(part, stream.fork(group, name))
        return made

    files = NamedFiles(folder, [folder.root / "game.yaml"])
    spec = with_fonts_kept(spec, files, folder)
    listed = _lists(spec, folder)
    spec = _with_listed_dice(spec, listed, folder)
    course, race, decks = _race(spec, _decks(spec, stream, folder), stream, problems)
    script, outfit, dice, kept = None, None, spec.dice, {}
    board = _board(spec, stream, folder)
    if board:
        listed["board",] = board.spaces
    whole = len(decks) >= len(spec.decks) and bool(board) == spec.has_listed_board
    if spec.rules and not spec.has_track and whole:
        with under(problems, "rules"):
            laid = (board.plan.graph, [*tables_of(board)]) if board else None
            script = read_script(spec.rules, folder.spec, decks, spec.dice, problems, laid)
    if script and not problems.failed:
        from ludopress.declarative.scripted.outfit import dice_for, outfitted

        outfit, decks = outfitted(spec, script.program, decks, problems)
        dice = dice_for(spec, script.program)
        icons = {sign.icon for sign in outfit.signs.values()}
        kept = {name: keys for deck in decks for name, keys in deck.files.items() if name in icons}
    theme = stored_theme(spec, outfit)
    edged = {name: tiles for name, tiles in spec.tiles.items() if tiles.edges}
    edges = each("tiles", edged, terrain.generated_edges)
    tiles = {name: s for name, s in spec.tiles.items() if name in edges or not s.edges}
    data = OwnData(
        decks=decks,
        standees=pieces.standees_of(spec, theme),
        tokens=pieces.tokens_of(spec, theme),
        tiles=pieces.tiles_of(tiles, theme),
        mats=_mats(spec, listed, decks, theme_of(spec, outfit, decks), problems),
        pads=pieces.pads_of(spec),
        dice=pieces.dice_of(dice, race, theme),
        spinners=pieces.spinners_of(spec, race, theme),
        edges=edges,
        maps=each("maps", spec.maps, terrain.generated_map),
        terrains={name: pieces.kinds_of(m.terrain, theme) for name, m in spec.maps.items()},
        mazes=each(
            "mazes",
            spec.mazes,
            lambda maze, own: terrain.generated_maze(
                maze, pieces.dressed(maze.finds, theme.inks), own
            ),
        ),
        course=course,
        race=race,
        board=board and board.plan,
        script=script,
        outfit=outfit,
        run=_run(spec, decks, folder),
        rulebook=_rulebook(spec, files, folder),
        faces={},
        files={},
    )
    for key, kind, name in _pictures(spec, ()):
        files.keep(kind, name, folder.spec.nearest(key).place)
    _check_boxes(spec, decks, problems)
    _check_seats(spec, data, listed, problems)
    faces = own_faces(spec, data, folder, listed)
    if script and outfit and SPACES in faces:
        from ludopress.declarative.scripted.outfit import printed_spaces

        faces[SPACES] = printed_spaces(faces[SPACES], script.program, outfit, problems)
    if board and board.links:
        faces[LINKS] = links_deck(board.links)
    return data.model_copy(update={"faces": faces, "files": kept | files.kept})


def _board(spec: OwnSpec, stream: Stream, folder: Folder) -> Planned | None:
    if spec.board and spec.board.cards:
        with under(folder.problems, "board"):
            for name in {SPACES, LINKS, "spaces", "links"} & spec.decks.keys():
                message = f"the deck {quoted(name)} has a name that the board needs"
                raise InputError(message, "rename the deck")
            return planned(spec.board, stream.fork("board"), folder)
    return None


def _lists(spec: OwnSpec, folder: Folder) -> Lists:
    """Those of the sets that have `cards`, as far as they can be read."""
    found: Lists = {}
    for group in SETS:
        for name, part in getattr(spec, group).items():
            if isinstance(part, Listed) and part.cards:
                with under(folder.problems, group, name):
                    cards = lists.one_list((group, name), part, folder)
                    lists.check_size(cards, part)
                    found[group, name] = cards
    return found


def _with_listed_dice(spec: OwnSpec, listed: Lists, folder: Folder) -> OwnSpec:
    dice = dict(spec.dice)
    for name, die in spec.dice.items():
        if cards := listed.pop(("dice", name), None):
            with under(folder.problems, "dice", name):
                if folder.spec.nearest(("dice", name)).get("faces"):
                    raise InputError("this die has both cards and faces", "keep one of the two")
                dice[name] = lists.with_faces(die, cards)
                listed["dice", name] = cards
    return spec.model_copy(update={"dice": dice})


def _mats(
    spec: OwnSpec, listed: Lists, decks: tuple[Deck, ...], theme: Theme, problems: Problems
) -> dict[str, MatSpec]:
    found, card = {}, decks[0].size if decks else CARD_SIZES["poker"]
    for name, mat in pieces.mats_of(spec, theme).items():
        with under(problems, "mats", name):
            size = mat.size or mat_size(mat, listed.get(("mats", name)), card)
            found[name] = mat.model_copy(update={"size": size})
    return found


def _check_seats(spec: OwnSpec, data: OwnData, listed: Lists, problems: Problems) -> None:
    seats = spec.pawns
    made = sum(
        figures.copies * (cards.cards if (cards := listed.get(("standees", name))) else 1)
        for name, figures in data.standees.items()
    )
    if made < seats:
        message = f"up to {seats} may play, but the game has {counted(made, 'standee')}"
        problems.warn(message, "add some, or change rules.players", key=("standees",))


def _decks(spec: OwnSpec, stream: Stream, folder: Folder) -> tuple[Deck, ...]:
    node, decks, strewn = folder.spec, {}, list[Deck]()
    for name, deck in spec.decks.items():
        with under(folder.problems, "decks", name):
            if deck.symbols:
                from ludopress.declarative.parts.symbols import symbol_decks

                strewn += symbol_decks(name, deck, spec, stream.fork("decks", name), folder)
                continue
            if deck.combine:
                cards = generated_cards(deck, stream.fork("decks", name))
                place = node.nearest(("decks", name, "combine")).place
                written = node.nearest(("decks", name)).get("cards")
                extra = written.value if written and isinstance(written.value, list) else []
                rows = [*(Node.of(card, place) for card in cards), *extra]
                node = node.with_value(("decks", name, "cards"), Node(rows, place))
            decks[name] = deck
    return (*(decks_from(spec, decks, node, folder) if decks else ()), *strewn)


def _run(spec: OwnSpec, decks: tuple[Deck, ...], folder: Folder) -> RunData | None:
    if spec.run and len(decks) >= len(spec.decks):
        from ludopress.declarative.copies.layout import with_layout
        from ludopress.declarative.copies.reading import read_run

        with under(folder.problems, "run"):
            return with_layout(spec, read_run(spec.run, decks, folder), folder)
    return None


def _race(
    spec: OwnSpec, decks: tuple[Deck, ...], stream: Stream, problems: Problems
) -> tuple[Course | None, Race | None, tuple[Deck, ...]]:
    course = None
    if spec.board and spec.board.spaces:
        words = vocabulary(spec, decks, spec.board.spaces)
        with under(problems, "board"):
            course = generate_course(spec.board, words, stream.fork("board"), problems)
    if not (course and spec.rules):
        return course, None, decks
    reader = RaceReader(spec, decks, words, problems)
    race = reader.read(spec.rules, course)
    if not problems.failed:
        from ludopress.declarative.race.checks import check_race

        check_race(race, course, spec.rules, problems)
    return course, race, tuple(map(reader.worded, decks))


def _rulebook(spec: OwnSpec, files: NamedFiles, folder: Folder) -> str:
    markdown = ""
    with under(folder.problems, "rulebook"):
        markdown = folder.text(spec.rulebook) if spec.rulebook else ""
    for number, line in enumerate(markdown.splitlines(), 1):
        for name in map(unquote, _PICTURE.findall(line)):
            if PICTURE_NAME.fullmatch(name):
                files.keep("picture", name, Place(spec.rulebook, number))
        if _RULES_TAG.search(line) and not (spec.rules and _RULES_TAG.fullmatch(line.strip())):
            cause = "is within other text" if spec.rules else "has no rules to print"
            hint = "give it a line of its own, in a game whose spec has rules"
            folder.problems.error(
                f"{{% rules %}} {cause}", hint, place=Place(spec.rulebook, number)
            )
    return markdown


def _pictures(value: object, key: Key) -> Iterator[tuple[Key, str, str]]:
    """Every `icon` and `picture` in the spec, but for those of cards, which decks look after."""
    items: list[tuple[str | int, object]] = []
    if isinstance(value, BaseModel | dict):
        items = list(dict(value).items())
    elif isinstance(value, tuple):
        items = list(enumerate(value))
    for step, item in items:
        if step in ("icon", "picture") and isinstance(item, str) and item:
            yield (*key, step), str(step), item
        elif (*key, step) == ("cover",) and item:
            yield ("cover",), "picture", str(item)
        elif (*key, step) not in (("decks",), ("rules",)) and not _is_listed(value, step):
            yield from _pictures(item, (*key, step))


def _is_listed(part: object, key: str | int) -> bool:
    """Its list looks after these."""
    return (
        isinstance(part, Listed)
        and bool(part.cards)
        and key in ("cards", "columns", "faces", "links")
    )


def _check_boxes(spec: OwnSpec, decks: tuple[Deck, ...], problems: Problems) -> None:
    names = [deck.name for deck in decks] if not problems.failed else [*spec.decks]
    for name, box in spec.boxes.items():
        if not box.tray and (wanted := box.deck or name) not in names:
            tray = "for other parts, give it a size such as `tray: [70mm, 50mm, 30mm]`"
            hint = did_you_mean(wanted, names) or f"name the box after a deck; or, {tray}"
            message = f"there is no deck {quoted(wanted)} for this box to hold"
            problems.error(message, hint, key=("boxes", name, "deck"))
