"""`ludopress scratch`: takes its flags; deals a run into a folder, or carries one on."""

import os
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ludopress.games.portalnomicon import filling
from ludopress.games.portalnomicon.art.measures import SERIAL_FIGURES
from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.ranks import expected_ranks, table
from ludopress.games.portalnomicon.resuming import Request, carried_on, own_folder, saved_run
from ludopress.games.portalnomicon.settings import SettingFlags, settings_of
from ludopress.games.portalnomicon.spec import MAX_BOARDS, Difficulty, Spec
from ludopress.games.portalnomicon.uniqueness import MAX_RISK, most_cards
from ludopress.kit import Console, InputError, Run, RunFolder, SpecOptions, counted, edition_of

LAST_SERIAL = 10**SERIAL_FIGURES - 1
_OPENED = ("proof", "print", "records", "table")
"""The roles of the files that a user wants to see first."""
_WORTH_A_TABLE = 50
"""For fewer cards, the expected ranks are mostly margin, and are only in the manifest."""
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
        try:
            made = filling.fill(
                folder, run, settings, console, jobs=flags.jobs, scheduler=flags.scheduler
            )
        except KeyboardInterrupt:
            console.say(f"\nTo carry on: ludopress scratch {folder.folder}")
            raise

    _report(run, console)
    if flags.seed and len(flags.seed) < _GUESSABLE:
        hint = "leave out --seed for cards that carry a prize"
        console.problems.warn("a short seed can be guessed, and with it every card", hint)
    first_file = next(path for role in _OPENED for path in folder.paths(role))
    kept = len(run.serials) - made
    before = f", {kept:,} of them earlier" if made and kept else " already" * (not made)
    console.say(f"{counted(len(run.serials), 'card')} dealt{before}: open {first_file}")
    console.say(f"  {folder.run_file.parent} holds the seed and the answers: keep it to yourself")
    return 0


def _request(flags: ScratchFlags, console: Console) -> tuple[Request, Path | None]:
    """With the folder for it, if one is named."""
    given = flags.given(console.problems)
    changes = flags.set | flags.model_dump(include={"difficulty", "boards"}, exclude_none=True)
    home = Path(flags.out) if flags.out else None
    saved = saved_run(Path(flags.source)) if flags.source else None
    if saved is None:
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
    run = replace(run, settings=settings_of(run, **given).model_dump(mode="json"))
    return Request(run, seeded=bool(saved or flags.seed)), home


def _refuse_too_many(run: Run[Spec, Data]) -> None:
    last, most = run.serials[-1], most_cards(run.edition)
    if last > LAST_SERIAL:
        raise InputError(f"serials end at {LAST_SERIAL:,}", "lower --start or --count")
    if last > most:
        raise InputError(
            f"up to card {last:,}, the chance that two play alike is over {MAX_RISK:.1%}",
            f"stop at card {most:,}, or use more --boards",
        )


def _report(run: Run[Spec, Data], console: Console) -> None:
    edition = run.edition
    for number, odds in enumerate(edition.data.odds, 1):
        console.say(
            f"Board {number} ({edition.spec.difficulty}): grade {odds.grade:.1%}; "
            f"{odds.accepted:.0%} of shuffles accepted; the best play reaches the top rank on "
            f"about {odds.dealt:.0%} of dealt cards"
        )
    if len(run.serials) >= _WORTH_A_TABLE:
        console.say("\n".join(table(expected_ranks(edition, run.serials))))
