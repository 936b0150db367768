"""A game as its seed and its answers: written as a code, and played again from them."""

import hashlib
import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass

from ludopress.base.problems import InputError
from ludopress.rules.playing.engine import CompiledEngine, Playable
from ludopress.rules.playing.records import Records
from ludopress.rules.runtime import codes

CODE = re.compile(r"([1-8])p-moves-([0-9a-f]{8})-([0-9]{1,20})-([\w-]+)", re.ASCII)
MOST_ANSWERS = 1 << 16
_OTHER_RULES = "these moves are of a game with other rules", "open the edition that was played"


@dataclass(frozen=True)
class Moves:
    players: int
    seed: int
    answers: Sequence[int]
    """The option that was taken at each question that had several."""

    def played(self, game: Playable) -> Records:
        """Raises InputError, unless the answers are just those of one whole game."""
        return self._played(game)[0]

    def code(self, game: Playable) -> str:
        """It holds a digest of how the game went, and so outlasts any change that it survives."""
        packed = zlib.compress(struct.pack(f"<{len(self.answers)}I", *self.answers), 9)
        answers = urlsafe_b64encode(packed).decode().rstrip("=")
        return f"{self.players}p-moves-{self._played(game)[1]}-{self.seed}-{answers}"

    def _played(self, game: Playable) -> tuple[Records, str]:
        (fewest, most), teams = game.code.material.players, game.code.material.teams
        if not fewest <= self.players <= most or self.players % (teams or 1):
            raise InputError(f"the rules are not for {self.players} players", _OTHER_RULES[1])
        machine, course = game.machine(thinks=True), list[int]()
        status, asker, count = machine["G", "status"], machine["S", "asker"], machine["Q", "count"]
        machine.call("begin", self.players, self.seed)
        for answer in self.answers:
            if status[0] != codes.ASKING or not 0 <= answer < count[0]:
                raise InputError(*_OTHER_RULES)
            course += asker[0], count[0]
            machine.call("resume", answer)
        if status[0] == codes.ASKING:
            raise InputError(*_OTHER_RULES)
        course += (n for name in ("turns", "winners", "scores") for n in machine["G", name])
        digest = hashlib.sha256(repr(course).encode()).hexdigest()[:8]
        return Records.read(game.compiled, machine, self.players, "G", 1), digest


def moves_of(engine: CompiledEngine, number: int) -> Moves:
    """Of one of a playtest's games."""
    machine = engine.machine()
    machine.set("R", logging=codes.CHOICES)
    engine.records(machine, range(number, number + 1), 1)
    return Moves(len(engine.bots), (engine.first_seed + number) % (1 << 64), machine.answers())


def moves_in(found: re.Match[str], game: Playable) -> Moves:
    """Of a match of `CODE`."""
    players, digest, seed, answers = found.groups()
    unpacker = zlib.decompressobj()
    try:
        packed = unpacker.decompress(urlsafe_b64decode(answers + "=="), 4 * MOST_ANSWERS)
        numbers = [number for (number,) in struct.iter_unpack("<I", packed)]
    except (ValueError, zlib.error, struct.error):
        numbers = []
    if not unpacker.eof:
        raise InputError("this replay is damaged, or cut short", "copy the whole of it")
    moves = Moves(int(players), int(seed), numbers)
    if moves._played(game)[1] != digest:
        raise InputError(*_OTHER_RULES)
    return moves
