"""Takes the run that was asked for; says which folder it goes into, and what it carries on."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ludopress.base.problems import InputError, Place, Problems, listed, quoted
from ludopress.printing.documents.output import file_name
from ludopress.runs.dealing.settings import settings_of
from ludopress.runs.folder import RunFolder, carry_on
from ludopress.runs.kind import AnyKind
from ludopress.runs.run import AnyRun
from ludopress.spec.models import Model, flag_of


class Request(NamedTuple):
    kind: AnyKind
    run: AnyRun
    seeded: bool
    """Whether the seed was named. If not, any run's seed will do."""
    seeded_by_flag: bool = False
    """Unlike naming a saved run, that does not say that its cards are wanted again."""


def own_folder(request: Request) -> Path:
    """The one that holds the same seed's cards, or in which the same command was cut short, or
    else a new one."""
    home = Path("output", file_name(request.run.edition.game))
    for folder, saved in dealt_before(request, home) if request.seeded_by_flag else ():
        if not _differences(saved, request) and request.run.serials.start in saved.serials:
            return folder
        raise InputError(
            "this run has the same --seed, so the cards would be copies, codes and all",
            f"for new cards, leave out --seed or add --start {saved.serials.stop}; "
            "to print the same cards in another way, name a new folder with --out",
            place=Place(str(folder)),
        )
    for folder in (home / f"run-{number:03}" for number in count(1)):
        if not os.path.lexists(folder):
            try:
                folder.mkdir(parents=True)
            except FileExistsError:  # another command has just taken it
                continue
            except OSError:  # writing will fail too, and say why
                pass
            return folder
        with suppress(InputError):
            held = RunFolder(folder, Problems())
            if held.unfinished and _fits(held, request):
                with held:  # refused if it is busy, or holds files that are not a run's
                    return folder
    raise AssertionError


def dealt_before(request: Request, within: Path) -> Iterator[tuple[Path, AnyRun]]:
    """The runs in that folder's folders which hold some of the very cards that are asked for."""
    for folder in sorted(within.glob("*")):
        with suppress(InputError):
            file = RunFolder(folder, Problems()).run_file
            saved = request.kind.saved(file) if os.path.lexists(file) else None
            if saved and shared(request.kind, saved, request.run):
                yield folder, saved


def shared(kind: AnyKind, one: AnyRun, other: AnyRun) -> range:
    """The serials whose cards may be in both. Runs with no board in common share none."""
    ours, theirs = kind.boards(one.edition), kind.boards(other.edition)
    if one.seed != other.seed or set(ours).isdisjoint(theirs):
        return range(0)
    first, second = one.serials, other.serials
    return range(max(first.start, second.start), min(first.stop, second.stop))


def carried_on(folder: RunFolder, request: Request) -> AnyRun:
    """The folder's own run, topped up if more is asked for; or, if it has none, the new one."""
    if not os.path.lexists(folder.run_file):
        return request.run
    saved, place = request.kind.saved(folder.folder), Place(str(folder.folder))
    if saved is None:
        raise InputError("its run.json is not a run's", "restore it from a copy", place=place)
    if differences := _differences(saved, request):
        raise InputError(
            f"the folder holds a run with another {listed(differences)}",
            "choose another folder with --out; or carry that run on: "
            f"{carry_on(request.kind.command, folder.folder)}",
            place=place,
        )
    return replace(saved, settings=request.run.settings).including(request.run.serials)


def _fits(folder: RunFolder, request: Request) -> bool:
    if not os.path.lexists(folder.run_file):
        return True
    saved = request.kind.saved(folder.folder)
    # A run that was topped up has been finished before, so its cards are not new ones.
    if saved is None or (saved.top_ups and not request.seeded):
        return False
    return saved.serials == request.run.serials and not _differences(saved, request)


def _differences(saved: AnyRun, request: Request) -> list[str]:
    asked = request.run
    found = ["--seed"] * (request.seeded and saved.seed != asked.seed)
    if saved.edition.hash != asked.edition.hash:
        specs = _changed(saved.edition.spec, asked.edition.spec)
        flags = {key: flag_of(name) for name, key in request.kind.keys.items()}
        found += [flags.get(key, f"`{key}`") + values for key, values in specs] or ["edition"]
    settings = _changed(_printing(saved), _printing(asked))
    return found + [flag_of(key) + values for key, values in settings]


def _printing(run: AnyRun) -> Model:
    settings = settings_of(run)
    return settings.model_copy(update={"format": tuple(sorted(settings.format))})


def _changed(saved: Model, asked: Model) -> Iterator[tuple[str, str]]:
    """Each key that differs, with both its values if they are short enough to tell."""
    new = asked.model_dump()
    for key, old in saved.model_dump().items():
        if old != new[key]:
            told = isinstance(old, str | int) and not isinstance(old, bool)
            yield key, f" ({quoted(old, 20)}, not {quoted(new[key], 20)})" * told
