"""`ludopress scratch`: takes its flags; deals a run into a folder, or carries one on."""

import os
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.draw.measures import SERIAL_FIGURES
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.run import filling
from ludopress.games.portalnomicon.run.referee.folders import scratch_command
from ludopress.games.portalnomicon.run.reporting import prospects, where_to_look
from ludopress.games.portalnomicon.run.resuming import (
    Request,
    carried_on,
    dealt_before,
    own_folder,
    saved_run,
    shared,
)
from ludopress.games.portalnomicon.run.settings import SettingFlags, settings_of
from ludopress.games.portalnomicon.run.uniqueness import MAX_RISK, most_cards
from ludopress.games.portalnomicon.spec import MAX_BOARDS, Difficulty, Spec
from ludopress.kit import Console, InputError, Place, Run, RunFolder, SpecOptions, edition_of

LAST_SERIAL = 10**SERIAL_FIGURES - 1
_GUESSABLE = 16
"""A seed of fewer characters could be found by trying them all against one scratched card."""


class ScratchFlags(SpecOptions, SettingFlags):
    source: str | None = Field(
        None,
        description="A spec of your own or a saved edition; a run's folder, to finish it or top it "
        "up; or a run.json, to deal that run again elsewhere. Unless given, the game as it comes.",
    )
    count: int = Field(10, ge=1, le=LAST_SERIAL, description="How many cards to deal.")
    start: int = Field(1, ge=1, le=LAST_SERIAL, description="The first serial number.")
    seed: str | None = Field(
        None,
        min_length=1,
        max_length=1000,
        description="The secret that deals tablets and spikes. Unless given, 128 random bits.",
    )
    difficulty: Difficulty | None = Field(
        None, description="easy, normal or hard. Unless given, the spec's, which is normal."
    )
    boards: int | None = Field(
        None, ge=1, le=MAX_BOARDS, description="Spread the cards over this many boards."
    )
    board_seed: str | None = Field(
        None, max_length=200, description="Draw other boards, from this public seed."
    )
    jobs: int | None = Field(
        None, ge=1, le=61, description="Processes to use. Unless given, one for each core."
    )
    scheduler: str | None = Field(
        None,
        min_length=1,
        max_length=300,
        description="Make the parts on the Dask cluster at this address, such as "
        "tcp://127.0.0.1:8786. Its workers are sent the seed.",
    )
    out: str | None = Field(
        None, description="The folder to write into. Default a new one in output/portalnomicon."
    )


def scratch(flags: ScratchFlags, console: Console) -> int:
    request, home = _request(flags, console)
    settings = settings_of(request.run)
    _refuse_too_many(request.run)
    filling.check(request.run, settings)

    with RunFolder(home or own_folder(request), console.problems) as folder:
        run = carried_on(folder, request)
        if request.seeded_by_flag:
            for other, saved in dealt_before(request, folder.folder.parent):
                _warn_of_copies(saved, run, other, folder.folder, console)
        try:
            made = filling.fill(
                folder, run, settings, console, jobs=flags.jobs, scheduler=flags.scheduler
            )
        except KeyboardInterrupt:
            console.say(f"\nTo carry on: {scratch_command(folder.folder)}")
            raise

    console.say("\n".join(prospects(run)))
    if flags.seed and len(flags.seed) < _GUESSABLE:
        hint = "leave out --seed for cards that carry a prize"
        console.problems.warn("a short seed can be guessed, and with it every card", hint)
    for line in where_to_look(folder, run, made):
        console.say(line)
    return 0


def _request(flags: ScratchFlags, console: Console) -> tuple[Request, Path | None]:
    """With the folder for it, if one is named."""
    given = flags.given(console.problems)
    changes = flags.set | flags.model_dump(include={"difficulty", "boards"}, exclude_none=True)
    home = Path(flags.out) if flags.out else None
    saved = saved_run(Path(flags.source)) if flags.source else None
    if saved is None:
        _refuse_seedless(flags.source)
        options = SpecOptions(set=changes, allow_folders=flags.allow_folders)
        edition = edition_of(GAME, flags.source, options, console.problems, seed=flags.board_seed)
        run = Run(edition=edition, serials=range(flags.start, flags.start + flags.count))
        run = replace(run, seed=flags.seed or run.seed)
    elif changes or flags.seed not in (None, saved.seed) or flags.board_seed is not None:
        hint = "change only --start, --count and how it is printed"
        raise InputError("a saved run's seed and boards cannot be changed", hint)
    else:
        start = flags.start if "start" in flags.model_fields_set else saved.serials.start
        length = flags.count if "count" in flags.model_fields_set else len(saved.serials)
        serials = range(start, start + length)
        run = replace(saved, serials=serials, top_ups=saved.top_ups * (serials == saved.serials))
        if flags.source and os.path.isdir(flags.source):  # noqa: PTH112 (Path's may raise)
            home = home or Path(flags.source)
        _warn_of_copies(saved, run, Path(flags.source or ""), home, console)
    run = replace(run, settings=settings_of(run, **given).model_dump(mode="json"))
    return Request(
        run, bool(saved or flags.seed), seeded_by_flag=bool(flags.seed and not saved)
    ), home


def _refuse_seedless(source: str | None) -> None:
    """Such as the copy of a run that a printer was given."""
    if source and all(os.path.lexists(Path(source, name)) for name in ("print", "manifest.json")):
        hint = "restore it from a copy: the seed is nowhere else"
        raise InputError("the run's private/run.json is missing", hint, place=Place(source))


def _warn_of_copies(
    saved: Run[Spec, Data], run: Run[Spec, Data], source: Path, home: Path | None, console: Console
) -> None:
    both = shared(saved, run)
    if both and not (home and source.resolve().is_relative_to(home.resolve())):
        console.problems.warn(
            f"cards {both[0]:,} to {both[-1]:,} are copies of that run's, codes and all",
            f"for new cards, add --start {saved.serials.stop}",
            place=Place(str(source)),
        )


def _refuse_too_many(run: Run[Spec, Data]) -> None:
    last, most = run.serials[-1], most_cards(run.edition)
    if last > LAST_SERIAL:
        raise InputError(f"serials end at {LAST_SERIAL:,}", "lower --start or --count")
    if last > most:
        raise InputError(
            f"up to card {last:,}, the chance that two play alike is over {MAX_RISK:.1%}",
            f"stop at card {most:,}, or use more --boards",
        )
