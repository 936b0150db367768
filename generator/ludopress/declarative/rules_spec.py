"""The `rules` of a designer's `game.yaml`: those of a race, or of any card or dice game."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ludopress.base.problems import InputError, Problem, quoted
from ludopress.declarative.parts.spec import Name, WithEffects
from ludopress.declarative.race.spec import MAX_SPACES

MAX_PLAYERS = 8
PRACTICE = 100_000
_RACE_KEYS = ("finish", "bump", "head_start")
_SCRIPT_KEYS = ("piles", "shared", "marks", "terms", "actions", "setup", "play", "always", "teams")
_RACE_COUNTERS, _RACE_START = 6, 50


def _players(given: object) -> object:
    if isinstance(given, list | tuple):
        return given
    if not (match := re.fullmatch(r"([0-9]{1,3})(?: *(?:-|–|to|\.\.) *([0-9]{1,3}))?", str(given))):
        raise InputError(f"{quoted(given)} is not a number of players", "write it like 2-4")
    return match[1], match[2] or match[1]


def _own(default: Any, description: str, **limits: Any) -> Any:
    """A key that the edition of a race does not hold."""
    return Field(default, description=description, exclude_if=lambda v: v == default, **limits)


def _entries(example: str) -> BeforeValidator:
    """For a key that holds names. It says what YAML has made of a stray colon or comma."""

    def check(given: object) -> object:
        if isinstance(given, list | str):
            raise InputError("each name here needs a colon after it", f"write it like {example}")
        empty = (
            [name for name, value in given.items() if value is None]
            if isinstance(given, dict)
            else []
        )
        if empty:
            raise InputError.of(_no_value(name, example) for name in empty)
        return given

    return BeforeValidator(check)


def _no_value(name: str, example: str) -> Problem:
    hint = f"write it like {example}"
    if ":" in name:
        hint = "put a space after the colon"
    elif " " in name:
        hint += "; between { and } a comma ends a value, so give each name a line of its own"
    return Problem(f"{quoted(name)} has no value", hint, key=(name,))


def _one_line(given: object) -> object:
    if isinstance(given, list | dict):
        raise InputError("`win` is one phrase", "write it like: most points, then most coins")
    return given


_Seats = Annotated[int, Field(ge=1, le=MAX_PLAYERS)]
_Start = Annotated[int | str, Field(union_mode="left_to_right")]
_Body = str | list[Any] | dict[str, Any]
_Values = Annotated[dict[Name, _Start], _entries("{coins: 0, life: 20}")]
_Piles = Annotated[dict[Name, str | list[str]], _entries("hand: each, private")]
_Terms = Annotated[dict[Name, _Body], _entries("cheap: its cost is at most 2")]
_Actions = Annotated[dict[Name, _Body], _entries("play it: move it to discards")]


class RulesSpec(WithEffects):
    """How the game is played. The simulator and the printed rules both follow it."""

    players: Annotated[tuple[_Seats, _Seats], BeforeValidator(_players, str | list[int])] = Field(
        (2, 4), description="The fewest and the most, like 3-5. Default 2-4."
    )
    turn: _Body = Field(
        "", description="What a turn is. In a race, unless given: the first die, spinner, or a d6."
    )
    finish: Literal["reach", "exact", "bounce"] = Field(
        "reach", description="A move past the finish stops on it, is lost, or counts back from it."
    )
    bump: Literal["none", "start", "swap"] = Field(
        "none",
        description="Whoever you land on stays, goes to Start, or goes to where your turn began.",
    )
    counters: _Values = Field(
        {}, max_length=32, description="What each player keeps count of, and how each starts."
    )
    win: Annotated[str, BeforeValidator(_one_line)] = Field(
        "first home",
        description="most points, fewest points, last left, first to 10 coins; in a race also "
        "first home, or first home with 3 keys.",
    )
    head_start: tuple[Annotated[int, Field(ge=0, le=MAX_SPACES)], ...] = Field(
        (), max_length=MAX_PLAYERS, description="The space on which each seat begins."
    )
    equal_turns: bool = Field(False, description="Play the last round out. Ties share the win.")
    rounds: int | None = Field(None, ge=1, le=500, description="End after this many at the latest.")
    shared: _Values = _own({}, "Values of the table's, and how each starts.", max_length=32)
    marks: _Values = _own({}, "Values of each card's, and how each starts.", max_length=8)
    piles: _Piles = _own({}, "Where cards and dice lie.", max_length=64)
    terms: _Terms = _own({}, "Named numbers and tests.", max_length=100)
    actions: _Actions = _own({}, "Your own verbs.", max_length=100)
    setup: _Body = _own("", "What is done before play.")
    play: _Body = _own("", "The whole game, once through, in place of `turn`.")
    always: _Body = _own("", "Steps that keep the table right, after each line.")
    teams: int = _own(0, "How many. Seats alternate, and scores add.", ge=0, le=MAX_PLAYERS // 2)
    practice: int = _own(
        PRACTICE, "The most games from which the bot `learned` learns.", ge=32, le=10_000_000
    )

    @model_validator(mode="after")
    def _fewest_first(self) -> Self:
        if self.players[0] > self.players[1]:
            raise InputError("the fewest players come first", "write it like 2-4", key=("players",))
        return self

    def check_as_race(self) -> None:
        for key in _SCRIPT_KEYS:
            if getattr(self, key):
                hint = "leave it out; or, for a card or dice game, leave out the board's `spaces`"
                raise InputError(
                    f"a race along a track cannot have `{key}`", hint, key=("rules", key)
                )
        if not isinstance(self.turn, str):
            hint = "write it on one line, like: roll d6 or draw omens"
            raise InputError("the turn of a race is one effect", hint, key=("rules", "turn"))
        for number, (name, start) in enumerate(self.counters.items(), 1):
            if number > _RACE_COUNTERS or not (
                isinstance(start, int) and 0 <= start <= _RACE_START
            ):
                message = (
                    f"a race has up to {_RACE_COUNTERS} counters, each from 0 to {_RACE_START}"
                )
                raise InputError(
                    message, "correct or remove this one", key=("rules", "counters", name)
                )

    def check_as_script(self, *, on_board: bool) -> None:
        usual, (fewest, most) = type(self).model_fields, self.players
        on_track = [key for key in _RACE_KEYS if getattr(self, key) != usual[key].default]
        if on_board and (on_track or not (self.turn or self.play)):
            message = "rules need a `turn` or a `play`"
            message = f"`{on_track[0]}` is for a race along a track" if on_track else message
            hint = "say it in steps, under `setup` and `turn`, like turn: roll d6"
            raise InputError(message, hint, key=("rules", *on_track[:1]))
        if on_track or not (self.turn or self.play):
            message = "rules need a `turn` or a `play`, or a board with spaces to race along"
            message = f"`{on_track[0]}` is for a race, which needs a board" if on_track else message
            hint = "for a race, add a line like board: {spaces: 40}"
            raise InputError(message, hint, key=("rules", *on_track[:1]))
        if self.turn and self.play:
            hint = "put the turn inside `play`, under `take turns:`"
            raise InputError("the rules have both `turn` and `play`", hint, key=("rules", "turn"))
        for key in ("rounds", "equal_turns"):
            if self.play and getattr(self, key):
                hint = "use `turn`, or count the rounds with `repeat`"
                raise InputError(f"`{key}` cannot go with `play`", hint, key=("rules", key))
        if self.teams == 1:
            hint = "leave it out, and use the steps `everyone wins` and `everyone loses`"
            raise InputError("a co-operative game needs no `teams`", hint, key=("rules", "teams"))
        if self.teams and (fewest % self.teams or most % self.teams):
            message = f"{self.teams} teams cannot be made of every number of players"
            hint = "have players that divide evenly, like players: 4"
            raise InputError(message, hint, key=("rules", "teams"))
