"""Takes an edition's printed parts; gives their pictures to the faces, seats and board in play."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from ludopress.base.problems import Problems
from ludopress.declarative.art.easel import ICON_CREDIT, Easel
from ludopress.declarative.art.scenery import cover
from ludopress.declarative.decks.suits import icon_name
from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.race import wording
from ludopress.declarative.screen import boards
from ludopress.declarative.screen.pictures import Pictures
from ludopress.printing.components.component import Component
from ludopress.printing.layout.colours import deepened
from ludopress.printing.layout.scene import Page, Text, walk
from ludopress.rules.board import rolled
from ludopress.rules.compiler.code import Code
from ludopress.rules.playing.screen import SLOT
from ludopress.rules.program import MAX_PLAYERS
from ludopress.rules.wording import Wording
from ludopress.spec.printing import Printing

Json = dict[str, Any]

# Pixels along the longer side.
_CARD, _ONE_OF_MANY, _SPACE, _SMALL = 700, 480, 400, 160
_BOARD, _BOOK, _BANNER = 2000, 1500, 1260
_MANY = 120
_MOVES = {f"moves to space {SLOT}": "walk", f"is carried to space {SLOT}": "slide"}


def with_pictures(game: Json, edition: OwnEdition, code: Code, parts: Sequence[Component]) -> Json:
    """``game`` is as `for_screen` gives it. Its faces, stores and notes gain their pictures."""
    pieces = _Pieces(edition, code, parts)
    for key, looks in (
        ("faces", pieces.faces()),
        ("stores", map(pieces.sign, game["stores"])),
        ("notes", map(pieces.throw, game["notes"])),
    ):
        for thing, look in zip(filter(None, game[key]), looks, strict=True):
            thing |= look
    return game | pieces.whole()


class _Pieces:
    def __init__(self, edition: OwnEdition, code: Code, parts: Sequence[Component]) -> None:
        self._edition, self._code, self._data = edition, code, edition.data
        self._easel, self._pictures = Easel(edition, Printing(), Problems()), Pictures()
        self._parts: dict[tuple[str, str], list[Component]] = defaultdict(list)
        for part in parts:
            self._parts[part.kind, part.name].append(part)

    def _of_kind(self, wanted: str) -> list[Component]:
        return [part for (kind, _), some in self._parts.items() if kind == wanted for part in some]

    def faces(self) -> Iterator[Json]:
        """One that is not printed by itself has no picture, and is shown by its name."""
        faces = self._code.material.faces.values()
        longest = _CARD if len(faces) <= _MANY else _ONE_OF_MANY
        cards = {face.deck: iter(self._parts["card", face.deck]) for face in faces}
        spaces = {
            int(patch.fields["card.at"]): patch
            for board in self._parts["board", "board"]
            for patch in board.patches
        }
        for number, face in enumerate(faces, 1):
            if face.sides:
                yield {"front": self._sides(face.deck).get(face.name), "shape": 1}
            elif number in spaces:
                yield self._card(spaces[number], _SPACE)
            else:
                card = next(cards[face.deck], None)
                yield self._card(card, longest) if card else {}

    def _card(self, card: Component, longest: int) -> Json:
        front, back = (
            None
            if scene is None
            else self._pictures.add(Page(*card.size, scene), longest, card.outline)
            for scene in (card.front, card.back)
        )
        return {
            "front": front,
            "back": back,
            "shape": card.width / card.height,
            "cut": bool(card.outline),
            "text": _words_on(Page(*card.size, card.front)),
        }

    def _sides(self, name: str) -> dict[str, int]:
        """Of a die, by what the rules call each."""
        if not (printed := self._parts["die", name]):
            return {}
        pieces = [piece for piece in self._data.dice[name].faces for _ in range(piece.count)]
        return {
            called: self._pictures.add(page, _SMALL)
            for piece, page in zip(pieces, printed[0].faces, strict=True)
            for called in (piece.effect, piece.name or piece.icon or "blank")
        }

    def sign(self, store: Json) -> Json:
        name, easel = store["key"], self._easel
        if (outfit := self._data.outfit) and name in outfit.signs:
            icon = easel.files.icon(icon_name(name), easel.theme.deep)
            return {"icon": self._pictures.add_sign(Page(1, 1, [icon]))} if icon else {}
        for token in self._parts["token", name][:1]:
            return {"icon": self._pictures.add(Page(*token.size, token.front), 96, token.outline)}
        return {}

    def throw(self, note: Json) -> Json:
        """What a note shows: a die's side for each number, or one side; or a pawn's move."""
        words, race, board = note["words"], self._data.race, self._code.material.board
        for die in board.dice if board else ():
            if words == rolled(die).replace("\0", SLOT):
                return {"throws": True, "sides": self._sides(die.name)}
        for name, results in race.dice.items() if race else ():
            sides = self._sides(name)
            if words == f"rolls {SLOT} on {wording.die_called(name)}":
                return {"throws": True, "sides": {r.number: sides.get(r.name) for r in results}}
            for result in results:
                if words == f"rolls {result.name}":
                    return {"throws": True, "side": sides.get(result.name), "shows": result.name}
        if words.startswith("spins "):
            return {"throws": True, "shows": words.removeprefix("spins ")}
        return {"moves": _MOVES.get(words)}

    def whole(self) -> Json:
        edition, easel, data = self._edition, self._easel, self._data
        rules, theme = edition.spec.rules, easel.theme
        assert rules
        if data.race:
            aim, turn = wording.aim(data.race.goal), wording.phrase(data.race.turn[0])
        else:
            assert self._code.program
            aim, turn = Wording(self._code.program).aim(), ""
        return {
            "title": edition.title,
            "game": edition.game,
            "edition": edition.hash,
            "description": edition.spec.description,
            "aim": aim,
            "turn": wording.titled(turn),
            "rounds": rules.rounds,
            "credit": f"Made with ludopress. {ICON_CREDIT} Type: Source Sans 3, by Adobe, OFL 1.1.",
            "colours": {"deep": theme.deep, "gold": theme.gold, "paper": theme.paper},
            "banner": self._pictures.add(cover(easel, (180, 55)), _BANNER),
            "pips": self._sides("d6"),
            "seats": [None, *self._seats()],
            "board": self._board(),
            "book": [
                {"picture": self._pictures.add(page, _BOOK), "text": _words_on(page)}
                for book in self._of_kind("rulebook")
                for page in book.faces
            ],
            "pictures": self._pictures.files(),
        }

    def _seats(self) -> Iterator[Json]:
        """On a board, each has a standee of the game's, for as long as they last."""
        colours = {p.name: p.colour for some in self._data.standees.values() for p in some.pieces}
        standees = self._of_kind("standee") if self._data.course or self._data.board else []
        pawns, inks = (part for part in standees for _ in range(part.count)), self._easel.theme.inks
        for _, ink in zip(range(MAX_PLAYERS), cycle(inks)):
            pawn = next(pawns, None)
            name = pawn.fields.get("name", "") if pawn else ""
            yield {
                "name": name,
                "colour": deepened(colours.get(name) or ink, 4.5),
                "pawn": pawn and self._pictures.add(pawn.faces[0], _SMALL),
            }

    def _board(self) -> Json | None:
        data, program = self._data, self._code.program
        for board in self._parts["board", "board"][:1] if data.course or data.board else ():
            picture = self._pictures.add(Page(*board.size, board.front), _BOARD)
            whole = {"picture": picture, "size": board.size}
            if data.course:
                return whole | boards.track(data.course)
            if data.board and program:
                return whole | boards.listed(data.board, program)
        return None


def _words_on(page: Page) -> str:
    """For those who cannot see the picture."""
    lines = (item.words for item, _ in walk(page.scene) if isinstance(item, Text))
    return " ".join(" ".join("".join(word.text for word in line) for line in lines).split())
