"""Takes the run that was asked for; says which folder it goes into, and what it carries on."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.settings import settings_of
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import InputError, Place, Problems, Run, RunFolder, listed

_HOME = Path("output", GAME.name)


class Request(NamedTuple):
    run: Run[Spec, Data]
    seeded: bool
    """Whether the seed was named. If not, any run's seed will do."""


def saved_run(path: Path) -> Run[Spec, Data] | None:
    """From a run.json, or from a run's folder."""
    file = RunFolder(path, Problems()).run_file
    return Run.saved(file if os.path.lexists(file) else path, GAME.name, Spec, Data)


def own_folder(request: Request) -> Path:
    """The one in which the same command was cut short, or else a new one."""
    for folder in _numbered_folders():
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
            saved = saved_run(folder) if held.unfinished else None
            same = saved and saved.serials == request.run.serials
            if saved and same and not _differences(saved, request) and not held.busy:
                return folder
    raise AssertionError


def carried_on(folder: RunFolder, request: Request) -> Run[Spec, Data]:
    """The folder's own run, topped up if more is asked for; or, if it has none, the new one."""
    if not os.path.lexists(folder.run_file):
        return request.run
    saved, place = saved_run(folder.folder), Place(str(folder.folder))
    if saved is None:
        raise InputError("its run.json is not a run's", "restore it from a copy", place=place)
    if differences := _differences(saved, request):
        raise InputError(
            f"the folder holds a run with another {listed(differences)}",
            f"choose another folder with --out; or carry that run on: ludopress scratch {place}",
            place=place,
        )
    return replace(saved, settings=request.run.settings).including(request.run.serials)


def _numbered_folders() -> Iterator[Path]:
    return (_HOME / f"run-{number:03}" for number in count(1))


def _differences(saved: Run[Spec, Data], request: Request) -> list[str]:
    asked = request.run
    found = ["seed"] * (request.seeded and saved.seed != asked.seed)
    if saved.edition.hash != asked.edition.hash:
        specs = saved.edition.spec.model_dump(), asked.edition.spec.model_dump()
        found += [f"`{key}`" for key in _changed(*specs)] or ["edition"]
    settings = settings_of(saved).model_dump(), settings_of(asked).model_dump()
    return found + [f"--{key.replace('_', '-')}" for key in _changed(*settings)]


def _changed(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    return [key for key in before if before[key] != after[key]]
