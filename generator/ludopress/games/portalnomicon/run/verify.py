"""`ludopress verify`: takes its flags; calls the referee, or checks one card's code."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.run.answer import answer
from ludopress.games.portalnomicon.run.claims import Issuer, claim_of
from ludopress.games.portalnomicon.run.dealer import deal
from ludopress.games.portalnomicon.run.referee import verifying
from ludopress.games.portalnomicon.run.referee.folders import WHAT_TO_NAME
from ludopress.games.portalnomicon.run.resuming import saved_run
from ludopress.games.portalnomicon.spec import MAX_BOARDS, Difficulty, Spec
from ludopress.kit import (
    Console,
    InputError,
    Model,
    Place,
    Run,
    SpecOptions,
    edition_of,
    quoted,
)

_BOARD_FLAGS = {"difficulty", "boards", "board_seed"}


def _sample(value: object) -> object:
    text = str(value).strip().lower().replace(",", "")
    if text == "all":
        return text
    if text.isdecimal() and len(text) < 10 and int(text):
        return int(text)
    raise InputError(f"{quoted(value)} is not a number of cards", "write 1 or more, or all")


class VerifyFlags(Model):
    path: tuple[str, ...] = Field(
        (),
        description="A run's folder, a cards.jsonl (gzipped or not) or a PDF; or several, to seek "
        "duplicates across them. With --code, a run's folder or its run.json.",
    )
    sample: Annotated[int | Literal["all"], BeforeValidator(_sample)] = Field(
        1000, description="Read at least this many printed cards, picked at random; or all."
    )
    jobs: int | None = Field(
        None, ge=1, le=61, description="Processes to use. Unless given, one for each core."
    )
    code: str | None = Field(
        None,
        description="Check one card's number, such as 000123-7K3M-9QXD, and show its answer.",
    )
    seed: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="With --code and no run.json: the run's secret. PATH is then its spec or its "
        "edition.json, unless it was the game as it comes.",
    )
    difficulty: Difficulty | None = Field(None, description="With --seed: as given to scratch.")
    boards: int | None = Field(
        None, ge=1, le=MAX_BOARDS, description="With --seed: as given to scratch."
    )
    board_seed: str | None = Field(
        None, max_length=200, description="With --seed: as given to scratch."
    )


class _Held(NamedTuple):
    run: Run[Spec, Data]
    path: str | None
    """None if it was made from a seed, so that its serials and its cover are not known."""


def verify(flags: VerifyFlags, console: Console) -> int:
    given = flags.model_fields_set
    if flags.code is not None:
        _refuse(given & {"sample", "jobs"}, "does not go with --code", "leave one of them out")
        return _check_code(flags.code, flags, console)
    _refuse(given & {"seed", *_BOARD_FLAGS}, "is only for --code", "leave it out, or add --code")
    if not flags.path:
        raise InputError("there is nothing to verify", WHAT_TO_NAME)
    paths, sample = list(map(Path, flags.path)), None if flags.sample == "all" else flags.sample
    return verifying.verify(paths, console, sample=sample, jobs=flags.jobs, codes_for=_codes_for)


def _refuse(names: set[str], cause: str, hint: str) -> None:
    if names:
        raise InputError(f"--{min(names).replace('_', '-')} {cause}", hint)


def _issuer(run: Run[Spec, Data]) -> Issuer:
    return Issuer(run.stream, run.edition.data.boards)


def _codes_for(folder: Path) -> Issuer | None:
    """A run.json that is missing or damaged is left for its checksum to report."""
    with suppress(InputError):
        if run := saved_run(folder):
            return _issuer(run)
    return None


def _check_code(typed: str, flags: VerifyFlags, console: Console) -> int:
    claim = claim_of(typed)
    held = [_held(path, flags, console) for path in flags.path or [None]]
    makers = [one for one in held if _issuer(one.run).issued(claim)]
    if not makers:
        console.say(f"{claim} is NOT genuine: it is mistyped, made up, or from another run")
        if any(one.path is None for one in held):
            console.say("  the seed and the boards must be just those that the run was dealt with")
        return 1
    run, path = max(makers, key=lambda one: claim.serial in one.run.serials)
    console.say(f"{claim} is genuine")
    if path is not None and claim.serial not in run.serials:
        console.say(
            f"  but it lies outside the run in {path}, which has cards {run.serials[0]:,} to "
            f"{run.serials[-1]:,}: it is from another range of the same seed"
        )
    edition, serials = run.edition, range(claim.serial, claim.serial + 1)
    (card,) = deal(edition.data.boards, edition.spec, run.stream, serials)
    for line in answer(edition, card, folds=run.settings.get("cover") == "fold"):
        console.say(line)
    return 0


def _held(path: str | None, flags: VerifyFlags, console: Console) -> _Held:
    place = Place(path) if path else None
    if path is not None and not os.path.lexists(path):
        hint = "name the run's folder; put the code in quotes if it has spaces"
        raise InputError("there is no such file", hint, place=place)
    if path is not None and (run := saved_run(Path(path))):
        hint = "leave it out, as the run.json has it"
        _refuse(flags.model_fields_set & _BOARD_FLAGS, "cannot change a saved run", hint)
        if flags.seed not in (None, run.seed):
            raise InputError("the run has another seed", "leave out --seed", place=place)
        return _Held(run, path)
    if flags.seed is None:
        hint = "name the run's folder or its private/run.json, or give --seed"
        raise InputError("a code cannot be checked without the run's seed", hint, place=place)
    if path is not None and os.path.lexists(saved := Path(path, "edition.json")):
        path = str(saved)
    changes = flags.model_dump(include={"difficulty", "boards"}, exclude_none=True)
    options = SpecOptions(set=changes)
    edition = edition_of(GAME, path, options, console.problems, seed=flags.board_seed)
    return _Held(Run(edition=edition, serials=range(0), seed=flags.seed), None)
