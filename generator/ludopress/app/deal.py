"""Takes a spec that has a `run`, or a saved run; deals it into a folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Place, Problem, Problems, reporting
from ludopress.declarative.copies.kind import ANY_KIND, OwnRun, kind_of
from ludopress.declarative.copies.spec import MAX_COPIES
from ludopress.declarative.parts.model import OwnSpec
from ludopress.game.loading import Source
from ludopress.game.model import Console
from ludopress.game.spec import SPEC_FILE, Spec
from ludopress.generators.edition import Edition
from ludopress.runs.dealing.command import DealFlags, deal_run
from ludopress.runs.run import Run
from ludopress.spec.options import LoadOptions, SpecOptions, options_for


class DealOptions(DealFlags):
    source: str | None = Field(
        None,
        description="A game's folder, a spec or an edition; a run's folder, to finish it or top it "
        f"up; or a run.json, to deal that run again elsewhere. Unless given, the {SPEC_FILE} here.",
    )
    count: int = Field(
        10, ge=1, le=MAX_COPIES, description="How many copies to deal. Default the spec's."
    )
    start: int = Field(
        1, ge=1, le=9 * MAX_COPIES, description="The first serial number. Default the spec's."
    )


@dataclass(frozen=True, kw_only=True)
class Dealt:
    edition: Edition[Any, Any]
    folder: Path
    serials: range
    files: tuple[Path, ...]
    """What there is to print or to send to a printer. None of it is from `private`."""
    records: tuple[Path, ...]
    problems: tuple[Problem, ...]
    """Warnings."""


class _Quiet:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def say(self, message: str) -> None:
        pass

    @contextmanager
    def progress(self, total: int, label: str) -> Iterator[Callable[[int], None]]:
        yield lambda _: None


def deal(source: Source, **options: Any) -> Dealt:
    """Deal a run. The options are the flags of ``ludopress deal``, with _ for -.

    Raises InputError, with every problem that was found. A script that sets ``jobs`` must call
    this under its ``__main__`` guard.
    """
    with reporting() as problems:
        flags = options_for(DealOptions, {"jobs": 1} | options)
        return deal_with(source, flags, _Quiet(problems))


def deal_with(source: Source, flags: DealOptions, console: Console) -> Dealt:
    path = None if isinstance(source, Spec | Edition) else os.fspath(source)
    flags = flags.model_copy(update={"source": path})
    saved = ANY_KIND.saved(Path(path)) if path else None
    run = saved or new_run(source, flags, flags.model_dump(exclude_unset=True), console.problems)
    if flags.cover != "press" and not saved:  # a press has its own sheets and margins
        flags = flags.over(run.edition.spec.printing)
    folder, run = deal_run(kind_of(run.edition), flags, console, None if saved else run)
    printed = folder.folder / "print"
    return Dealt(
        edition=run.edition,
        folder=folder.folder,
        serials=run.serials,
        files=tuple(path for path in folder.paths() if path.is_relative_to(printed)),
        records=tuple(folder.paths("records")),
        problems=tuple(console.problems),
    )


def new_run(
    source: Source, options: SpecOptions, given: dict[str, Any], problems: Problems
) -> OwnRun:
    """``given`` may hold a start, a count and a seed."""
    span = {key: given[key] for key in ("start", "count") if key in given}
    loading = LoadOptions(set=options.set, allow_folders=options.allow_folders)
    loaded = LOADER.load(source, loading, problems if not span else Problems())
    if span and isinstance(loaded, Spec):
        changes = {f"run.{key}": n for key, n in span.items() if _moves_prizes(loaded, given)}
        loading = loading.model_copy(update={"set": options.set | changes})
        loaded = LOADER.load(source, loading, problems)
    problems.stop_if_failed()
    values = loaded.values if isinstance(loaded, Spec) else loaded.spec
    if not (isinstance(values, OwnSpec) and values.run):
        hint = "add one, or begin with: ludopress new DIR --starter raffle"
        if values.game:
            hint = "deal is for games of your own; Portalnomicon's cards come from scratch"
        place = loaded.node.place if isinstance(loaded, Spec) else loaded.place
        raise InputError("the game has no `run` to deal", hint, place=place and Place(place.file))
    edition = LOADER.generate(loaded, problems).edition
    problems.stop_if_failed()
    start = span.get("start", values.run.start)
    return Run(edition=edition, serials=range(start, start + span.get("count", values.run.count)))


def _moves_prizes(spec: Spec[Any, Any], given: dict[str, Any]) -> bool:
    """They go to just the tickets asked for, unless a seed and a start name some of the spec's."""
    if not spec.node.nearest(("run",)).get("ticket"):
        return False
    if not (given.get("seed") and "start" in given and isinstance(spec.values, OwnSpec)):
        return True
    whole = spec.values.run.serials if spec.values.run else range(0)
    last = given["start"] + given.get("count", len(whole)) - 1
    return given["start"] not in whole or last not in whole
