"""A game as its seed and its answers: written as a code, and played again from them."""

import hashlib
import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass

from ludopress.base.problems import InputError
from ludopress.rules.playing.engine import Playable
from ludopress.rules.playing.records import Records
from ludopress.rules.runtime import codes

CODE = re.compile(r"\b([1-8])p-moves-([0-9a-f]{8})-([0-9]{1,20})-([\w-]{1,200000})", re.ASCII)
MOST_ANSWERS = 1 << 16
_CUT_SHORT = "copy the whole of it"


@dataclass(frozen=True)
class Moves:
    players: int
    seed: int
    answers: Sequence[int]
    """The option that was taken at each question that had several."""

    def code(self, game: Playable) -> str:
        packed = zlib.compress(struct.pack(f"<{len(self.answers)}I", *self.answers), 9)
        answers = urlsafe_b64encode(packed).decode().rstrip("=")
        return f"{self.players}p-moves-{digest_of(game)}-{self.seed}-{answers}"

    def played(self, game: Playable) -> Records:
        """Raises InputError, unless the answers are just those of one whole game."""
        machine = game.machine(thinks=True)
        _check_players(game, self.players)
        machine.call("begin", self.players, self.seed)
        for answer in self.answers:
            if (
                machine["G", "status"][0] != codes.ASKING
                or not 0 <= answer < machine["Q", "count"][0]
            ):
                raise InputError("these moves do not fit the rules", "play the game again")
            machine.call("resume", answer)
        if machine["G", "status"][0] == codes.ASKING:
            raise InputError("this game has not ended", "play it to its end")
        return Records.read(game.compiled, machine, self.players, "G", 1)


def digest_of(game: Playable) -> str:
    """Games that have the same play alike, whatever their cards look like."""
    rules = f"{game.code.material.players}{game.compiled.thinking.text}"
    return hashlib.sha256(rules.encode()).hexdigest()[:8]


def moves_in(found: re.Match[str], game: Playable) -> Moves:
    """Of a match of `CODE`."""
    players, digest, seed, answers = found.groups()
    if digest != digest_of(game):
        hint = "open the edition that it was played with, or run the playtest again"
        raise InputError("this replay is of other rules, or of another release of ludopress", hint)
    _check_players(game, int(players))
    try:
        unpacker = zlib.decompressobj()
        packed = unpacker.decompress(urlsafe_b64decode(answers + "=="), 4 * MOST_ANSWERS)
        numbers = [number for (number,) in struct.iter_unpack("<I", packed)]
    except (ValueError, zlib.error, struct.error):
        raise InputError("this replay is damaged", _CUT_SHORT) from None
    if not unpacker.eof:
        raise InputError("this replay is cut short", _CUT_SHORT)
    return Moves(int(players), int(seed), numbers)


def _check_players(game: Playable, players: int) -> None:
    material = game.code.material
    if not material.players[0] <= players <= material.players[1] or players % (material.teams or 1):
        raise InputError(f"the rules are not for {players} players")
