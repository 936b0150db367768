"""The command that deals: takes its flags; deals a run into a folder, or carries one on."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ludopress.base.problems import InputError, Place, counted, listed
from ludopress.game.model import Console
from ludopress.runs.dealing import filling
from ludopress.runs.dealing.resuming import (
    Request,
    carried_on,
    dealt_before,
    own_folder,
    shared,
)
from ludopress.runs.dealing.settings import SettingFlags, settings_of
from ludopress.runs.dealing.uniqueness import refuse_too_many
from ludopress.runs.folder import RunFolder, carry_on
from ludopress.runs.kind import AnyKind
from ludopress.runs.run import LAST_SERIAL, AnyRun, Run
from ludopress.spec.options import Jobs, SpecOptions

_OPENED = ("proof", "print", "records", "table")
"""The roles of the files that a user wants to see first."""
_BESIDE = {"caller": "is for the caller", "winners": "lists the winners"}
_GUESSABLE = 16
"""A seed of fewer characters could be found by trying them all against one scratched card."""


class DealFlags(SpecOptions, SettingFlags):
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
        description="The secret that deals what is hidden. Unless given, 128 random bits.",
    )
    jobs: Jobs = None
    scheduler: str | None = Field(
        None,
        min_length=1,
        max_length=300,
        description="Make the parts on the Dask cluster at this address, such as "
        "tcp://127.0.0.1:8786. Its workers are sent the seed.",
    )
    out: str | None = Field(
        None, description="The folder to write into. Default a new one in output/<game>."
    )


def deal(kind: AnyKind, flags: DealFlags, console: Console) -> int:
    deal_run(kind, flags, console)
    return 0


def deal_run(
    kind: AnyKind, flags: DealFlags, console: Console, new: AnyRun | None = None
) -> tuple[RunFolder, AnyRun]:
    """``new`` is the run that the flags ask for, if their source has been read already."""
    request, home = _request(kind, flags, console, new)
    refuse_too_many(kind, request.run)
    filling.check(kind, request.run)

    with RunFolder(home or own_folder(request), console.problems) as folder:
        run = carried_on(folder, request)
        if request.seeded_by_flag:
            for other, saved in dealt_before(request, folder.folder.parent):
                _warn_of_copies(shared(kind, saved, run), saved, other, folder.folder, console)
        try:
            made = filling.fill(
                folder, kind, run, console, jobs=flags.jobs, scheduler=flags.scheduler
            )
        except KeyboardInterrupt:
            console.say(f"\nTo carry on: {carry_on(kind.command, folder.folder)}")
            raise

    for line in kind.summary(run):
        console.say(line)
    if flags.seed and len(flags.seed) < _GUESSABLE:
        hint = "leave out --seed for cards that carry a prize"
        console.problems.warn("a short seed can be guessed, and with it every card", hint)
    for line in _where_to_look(folder, run, made, kind.noun.split()[-1]):
        console.say(line)
    return folder, run


def _request(
    kind: AnyKind, flags: DealFlags, console: Console, new: AnyRun | None
) -> tuple[Request, Path | None]:
    """With the folder for it, if one is named."""
    given = flags.given(kind.logo_size, console.problems)
    home = Path(flags.out) if flags.out else None
    saved = kind.saved(Path(flags.source)) if flags.source and not new else None
    if given.get("cover", kind.covers[0]) not in kind.covers:
        cause = f"--cover {flags.cover} does not suit this {kind.noun}"
        raise InputError(cause, f"choose from {listed(kind.covers, 'or')}")
    if saved is None:
        _refuse_seedless(flags.source)
        run = new or Run(
            edition=kind.edition(flags.source, flags, flags, console.problems),
            serials=range(flags.start, flags.start + flags.count),
        )
        run = replace(run, seed=flags.seed or run.seed)
        given.setdefault("cover", kind.covers[0])
    elif flags.set or kind.changes(flags) or flags.seed not in (None, saved.seed):
        hint = "change only --start, --count and how it is printed"
        raise InputError("a saved run's seed and boards cannot be changed", hint)
    else:
        start = flags.start if "start" in flags.model_fields_set else saved.serials.start
        length = flags.count if "count" in flags.model_fields_set else len(saved.serials)
        serials = range(start, start + length)
        run = replace(saved, serials=serials, top_ups=saved.top_ups * (serials == saved.serials))
        if flags.source and os.path.isdir(flags.source):  # noqa: PTH112 (Path's may raise)
            home = home or Path(flags.source)
        _warn_of_copies(shared(kind, saved, run), saved, Path(flags.source or ""), home, console)
    run = replace(run, settings=settings_of(run, **given).model_dump(mode="json"))
    return Request(kind, run, bool(saved or flags.seed), bool(flags.seed and not saved)), home


def _refuse_seedless(source: str | None) -> None:
    """Such as the copy of a run that a printer was given."""
    if source and all(os.path.lexists(Path(source, name)) for name in ("print", "manifest.json")):
        hint = "restore it from a copy: the seed is nowhere else"
        raise InputError("the run's private/run.json is missing", hint, place=Place(source))


def _warn_of_copies(
    both: range, saved: AnyRun, source: Path, home: Path | None, console: Console
) -> None:
    if both and not (home and source.resolve().is_relative_to(home.resolve())):
        console.problems.warn(
            f"cards {both[0]:,} to {both[-1]:,} are copies of that run's, codes and all",
            f"for new cards, add --start {saved.serials.stop}",
            place=Place(str(source)),
        )


def _where_to_look(folder: RunFolder, run: AnyRun, made: int, noun: str) -> Iterator[str]:
    """After a top-up it names only the new cards' files, as the others may have been printed."""
    *earlier, latest = run.orders
    first = next(path for role in _OPENED for path in folder.paths(role, start=latest.start))
    kept = len(run.serials) - made
    before = f", {kept:,} of them earlier" if made and kept else " already" * (not made)
    yield f"{counted(len(run.serials), noun)} dealt{before}: open {first}"
    pdfs = [p.name for p in folder.paths("print", start=latest.start) if p.match("cards*.pdf")]
    if pdfs and (earlier or len(pdfs) > 1):
        files = " to ".join(dict.fromkeys([pdfs[0], pdfs[-1]]))
        tickets = "".join(f", with {path.name}" for path in folder.paths("ticket")[-1:])
        yield f"  for {noun}s {latest[0]:,} to {latest[-1]:,}, print {files}{tickets}"
    for role, what in _BESIDE.items():
        yield from (f"  {path} {what}" for path in folder.paths(role)[:1])
    yield f"  {folder.run_file.parent} holds the seed and the answers: keep it to yourself"
