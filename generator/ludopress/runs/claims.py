"""The command that verifies: takes its flags; calls the referee, or checks one card's code."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from ludopress.base.problems import InputError, Place, printable, quoted
from ludopress.game.model import Console
from ludopress.printing.documents.output import RUN_FILE
from ludopress.runs.codes import Claim, Issuer, claim_of
from ludopress.runs.kind import AnyKind
from ludopress.runs.manifest import WHAT_TO_NAME, sources_of
from ludopress.runs.redeeming import LIST, redeem, redeemed
from ludopress.runs.run import AnyRun, Run
from ludopress.runs.verify.referee import Referee
from ludopress.runs.verify.verifying import Match
from ludopress.spec.models import Model, flag_of
from ludopress.spec.options import Jobs, SpecOptions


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
    jobs: Jobs = None
    code: str | None = Field(
        None,
        description="Check one card's number, such as 000123-7K3M-9QXD, and show its answer.",
    )
    redeem: bool = Field(
        False, description=f"With --code: add the card to {LIST}, or fail if it is there already."
    )
    seed: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="With --code and no run.json: the run's secret. PATH is then its "
        "edition.json. For Portalnomicon it may be a spec, or none for the game as it comes.",
    )


class _Held(NamedTuple):
    run: AnyRun
    path: str | None
    """None if it was made from a seed, so that its serials and its cover are not known."""


def verify(
    kind: AnyKind,
    referee: Referee | Callable[[Path], Referee],
    flags: VerifyFlags,
    console: Console,
) -> int:
    """Each path may have a referee of its own."""
    given = flags.model_fields_set
    if flags.code is not None:
        return check_code(kind, flags.code, flags, console)
    refuse(
        given & {"seed", "redeem", *kind.keys}, "is only for --code", "leave it out, or add --code"
    )
    if not flags.path:
        raise InputError("there is nothing to verify", WHAT_TO_NAME)
    paths, sample = list(map(Path, flags.path)), None if flags.sample == "all" else flags.sample
    sources = sources_of(paths, kind.command)
    codes = [_codes_for(kind, source.path) if source.serials else None for source in sources]
    match = Match(sources, codes, [referee(p) if callable(referee) else referee for p in paths])
    return match.judge(console, noun=kind.noun, sample=sample, jobs=flags.jobs)


def refuse(names: set[str], cause: str, hint: str) -> None:
    if names:
        raise InputError(f"{flag_of(min(names))} {cause}", hint)


def _issuer(kind: AnyKind, run: AnyRun) -> Issuer:
    return Issuer(run.stream, kind.boards(run.edition))


def _codes_for(kind: AnyKind, folder: Path) -> Issuer | None:
    """A run.json that is missing or damaged is left for its checksum to report."""
    with suppress(InputError):
        if run := kind.saved(folder):
            return _issuer(kind, run)
    return None


def check_code(kind: AnyKind, typed: str, flags: VerifyFlags, console: Console) -> int:
    strays = flags.model_fields_set & {"sample", "jobs"}
    refuse(strays, "does not go with --code", "leave one of them out")
    claim = claim_of(typed)
    held = [_held(kind, path, flags, console) for path in flags.path or [None]]
    if flags.redeem and any(one.path is None for one in held):
        hint = "name the run's folder, and leave out --seed"
        raise InputError("--redeem keeps its list beside the run's run.json", hint)
    makers = [one for one in held if _issuer(kind, one.run).issued(claim)]
    if not makers:
        console.say(f"{claim} is NOT genuine: it is mistyped, made up, or from another run")
        if any(one.path is None for one in held):
            console.say("  the seed and the boards must be just those that the run was dealt with")
        return 1
    makers.sort(key=lambda one: claim.serial not in one.run.serials)
    run, path = makers[0]
    lists = [_private(Path(one.path)) for one in makers if one.path]
    if (when := _shown_before(claim, lists, adding=flags.redeem)) is not None:
        console.say(f"{claim} was ALREADY REDEEMED: {printable(when, 100)}")
    else:
        console.say(f"{claim} is genuine" + ", and is now redeemed" * flags.redeem)
    if path is not None and claim.serial not in run.serials:
        console.say(
            f"  but it lies outside the run in {path}, which has cards {run.serials[0]:,} to "
            f"{run.serials[-1]:,}: it is from another range of the same seed"
        )
    (card,) = kind.deal(run.edition, run.stream, range(claim.serial, claim.serial + 1))
    for line in kind.answer(run, card):
        console.say(line)
    return int(when is not None)


def _private(path: Path) -> Path:
    """The folder of the run.json that it stands for."""
    return (path / RUN_FILE if path.is_dir() else path).resolve().parent


def _shown_before(claim: Claim, lists: list[Path], *, adding: bool) -> str | None:
    """Copies of a run each have a list. A new entry goes on the first."""
    for folder in lists:
        if (when := redeemed(folder, claim)) is not None:
            return when
    return redeem(lists[0], claim) if adding else None


def _held(kind: AnyKind, path: str | None, flags: VerifyFlags, console: Console) -> _Held:
    place = Place(path) if path else None
    if path is not None and not os.path.lexists(path):
        hint = "name the run's folder; put the code in quotes if it has spaces"
        raise InputError("there is no such file", hint, place=place)
    if path is not None and (run := kind.saved(Path(path))):
        hint = "leave it out, as the run.json has it"
        refuse(flags.model_fields_set & set(kind.keys), "cannot change a saved run", hint)
        if flags.seed not in (None, run.seed):
            raise InputError("the run has another seed", "leave out --seed", place=place)
        return _Held(run, path)
    if flags.seed is None:
        hint = "name the run's folder or its private/run.json, or give --seed"
        raise InputError("a code cannot be checked without the run's seed", hint, place=place)
    if path is not None and os.path.lexists(saved := Path(path, "edition.json")):
        path = str(saved)
    edition = kind.edition(path, SpecOptions(), flags, console.problems)
    return _Held(Run(edition=edition, serials=range(0), seed=flags.seed), None)
