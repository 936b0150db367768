"""Takes a board's spec; returns its course: the track, its jumps and its special spaces."""

from contextlib import suppress
from math import ceil, sqrt

from ludopress.base.problems import InputError, Problems, quoted
from ludopress.declarative.parts.faults import under
from ludopress.declarative.parts.pieces import icon_called
from ludopress.declarative.race.effects import Vocabulary, on_board
from ludopress.declarative.race.model import Course, Jump, JumpKind, Special
from ludopress.declarative.race.spec import BoardSpec, SpecialSpec
from ludopress.declarative.race.wording import icon_for, sentence
from ludopress.generators.scattering import scattered_jumps, scattered_spaces
from ludopress.generators.streams import Stream
from ludopress.generators.tracks import winding_track
from ludopress.printing.layout.geometry import Box

MARGIN = 9.0
_LONGEST_WINDING = 70
_SMALLEST_STEP, _LARGEST_STEP = 14.0, 34.0
_KINDS: tuple[JumpKind, ...] = ("ladder", "snake", "arrow")


def side_panel(size: tuple[float, float]) -> Box:
    """Where a board has its title and its key. The track has the rest."""
    width = min(max(size[0] * 0.2, 54), 90)
    return Box(size[0] - MARGIN - width, MARGIN, width, size[1] - 2 * MARGIN)


def generate_course(
    board: BoardSpec, words: Vocabulary, stream: Stream, problems: Problems
) -> Course:
    """A jump or a space that is at fault goes to ``problems``, and is left out."""
    placing = _Placing(_track(board, words.home, stream.fork("track")), stream)
    # What the designer has placed comes first, and the seed fills in around it.
    for kind in _KINDS:
        given = getattr(board, f"{kind}s")
        for start, end in given.items() if isinstance(given, dict) else ():
            with under(problems, "board", f"{kind}s", start):
                placing.jump(kind, _space(start), _space(end))
    for name, special in board.special.items():
        with under(problems, "board", "special", name, "at"):
            placing.mark(name, list(special.at))
    for kind in _KINDS:
        if isinstance(count := getattr(board, f"{kind}s"), int):
            with under(problems, "board", f"{kind}s"):
                placing.scatter_jumps(kind, count)

    specials = []
    for name, special in sorted(board.special.items(), key=lambda item: not item[1].every):
        with under(problems, "board", "special", name):
            placing.scatter_spaces(name, special)
    for name, special in board.special.items():
        with under(problems, "board", "special", name, "effect"):
            effect = words.effect(special.effect)
            specials.append(
                Special(
                    name=name,
                    spaces=tuple(sorted(placing.marked.get(name, ()))),
                    effect=effect,
                    sentence=sentence(effect),
                    icon=special.icon or icon_called(name) or icon_for(effect),
                    colour=special.colour,
                )
            )
    jumps = tuple(placing.jumps.values())
    return placing.track.model_copy(update={"jumps": jumps, "specials": tuple(specials)})


def _space(word: str) -> int:
    if not (word.isascii() and word.removeprefix("-").isdecimal() and len(word) < 10):
        raise InputError(f"{quoted(word)} is not a space", "give its number")
    return int(word)


class _Placing:
    def __init__(self, track: Course, stream: Stream) -> None:
        self.track = track
        self.jumps: dict[int, Jump] = {}
        self.marked: dict[str, list[int]] = {}
        self._stream = stream
        self._uses = {0: "Start", track.home: "the finish"}

    @property
    def _taken(self) -> set[int]:
        return {*self._uses, *(jump.end for jump in self.jumps.values())}

    def _claim(self, space: int, use: str) -> None:
        if on_board(space, self.track.home) in self._uses:
            message = f"space {space} cannot be {use}: it is {self._uses[space]}"
            raise InputError(message, "choose another space")
        self._uses[space] = use

    def jump(self, kind: JumpKind, start: int, end: int) -> None:
        onward = on_board(end, self.track.home)
        if {"ladder": end <= start, "snake": end >= start, "arrow": end == start}[kind]:
            hint = "a ladder leads up, a snake down, and an arrow to another space"
            raise InputError(f"the {kind} cannot lead from {start} to {end}", hint)
        while onward in self.jumps:
            onward = self.jumps[onward].end
        if onward == start:
            message = f"the {kind} from {start} to {end} leads back to {start}, round and round"
            raise InputError(message, "end it on another space")
        self._claim(start, f"the start of {'an' if kind == 'arrow' else 'a'} {kind}")
        self.jumps[start] = Jump(kind=kind, start=start, end=end)

    def mark(self, name: str, spaces: list[int]) -> None:
        for space in spaces:
            self._claim(space, quoted(name))
            self.marked.setdefault(name, []).append(space)

    def scatter_jumps(self, kind: JumpKind, count: int) -> None:
        others = [(jump.start, jump.end) for jump in self.jumps.values()]
        stream, track = self._stream.fork("jumps", kind), self.track
        pairs = scattered_jumps(stream, count, track.centres, track.step, self._taken, others)
        for number, (low, high) in enumerate(pairs):
            down = kind == "snake" or (kind == "arrow" and number % 2)
            self.jump(kind, *((high, low) if down else (low, high)))

    def scatter_spaces(self, name: str, special: SpecialSpec) -> None:
        home = self.track.home
        if special.every:
            multiples = range(special.every, home, special.every)
            if not (free := [space for space in multiples if space not in self._uses]):
                message = f"no free space is a multiple of {special.every}"
                raise InputError(message, "choose a smaller number", key=("every",))
            self.mark(name, free)
        elif not special.at:
            count = max(1, home // 14) if special.count is None else special.count
            stream = self._stream.fork("special", name)
            self.mark(name, scattered_spaces(stream, count, home, self._taken))


def _track(board: BoardSpec, spaces: int, stream: Stream) -> Course:
    field = Box(MARGIN, MARGIN, side_panel(board.size).x - 2 * MARGIN, board.size[1] - 2 * MARGIN)
    winds = board.shape == "winding" or (board.shape is None and spaces <= _LONGEST_WINDING)
    track = _winding(field, spaces, stream) if winds else None
    if track is None and board.shape != "winding":
        track = _grid(field, spaces)
    if track is None:
        raise InputError(
            f"{spaces} spaces of at least {_SMALLEST_STEP:g}mm do not fit on the board",
            "use fewer, a larger size, or shape: grid",
            key=("spaces",),
        )
    return track


def _winding(field: Box, spaces: int, stream: Stream) -> Course | None:
    # A road looks best with about as much scenery beside it as there is of itself.
    step = min(_LARGEST_STEP, int(sqrt(field.width * field.height / (2.15 * (spaces + 3)))))
    while step >= _SMALLEST_STEP:
        left, top, width, height = field.grown(-step * 0.72)
        # A short road cannot reach the top and the bottom, so it keeps to the middle.
        spare = max(0.0, height - spaces * step * 0.5) / 2
        inset = max(0.0, width - spaces * step * 0.6) / 2
        sides = left + inset, left + width - inset
        for end in reversed(sides):
            with suppress(InputError):
                ends = {"start": (sides[0], top + height - spare), "end": (end, top + spare)}
                track = winding_track(stream, spaces + 1, **ends, sides=sides, step=step)
                return Course(centres=track.centres, step=step, road=track.road)
        step -= 2 if step > 22 else 1
    return None


def _grid(field: Box, spaces: int) -> Course | None:
    """Rows that run to and fro from the bottom left, with Start beside the first."""

    def step_for(columns: int) -> float:
        return min(field.width / (columns + 1.3), field.height / ceil(spaces / columns), 45)

    # Full rows look better, and are worth slightly smaller spaces.
    columns = max(range(2, 30), key=lambda n: step_for(n) * (1 if spaces % n else 1.15))
    if (step := round(step_for(columns), 2)) < _SMALLEST_STEP:
        return None
    left = field.centre[0] - (columns - 2.3) * step / 2
    bottom = field.centre[1] + (ceil(spaces / columns) - 1) * step / 2
    centres = [(left - 1.15 * step, bottom)]
    for row, along in (divmod(space, columns) for space in range(spaces)):
        column = columns - 1 - along if row % 2 else along
        centres.append((left + column * step, bottom - row * step))
    return Course(centres=tuple((round(x, 2), round(y, 2)) for x, y in centres), step=step)
