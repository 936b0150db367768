"""Takes the paths of runs of any kind; has each verified or audited by the rules of its own."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Place
from ludopress.declarative.copies.audit.checks import auditor_for
from ludopress.declarative.copies.judging import Judge
from ludopress.declarative.copies.kind import ANY_KIND, OwnRun, kind_of
from ludopress.declarative.copies.printed import Prints
from ludopress.game.model import Console
from ludopress.games.portalnomicon import commands as scratch
from ludopress.games.portalnomicon.run.kind import SCRATCH
from ludopress.generators.edition import MAX_BYTES
from ludopress.printing.documents.output import RUN_FILE
from ludopress.runs import claims
from ludopress.runs.audit import auditing
from ludopress.runs.manifest import Source, source_at
from ludopress.runs.verify.referee import Referee
from ludopress.spec.files import read_json

VerifyOptions = scratch.verify.options
AuditOptions = auditing.AuditFlags
_EDITION = "edition.json"


def verify(flags: Any, console: Console) -> int:
    paths = list(map(Path, flags.path))
    if not any(map(_is_own, paths)):
        return scratch.verify.run(flags, console)
    claims.refuse(
        flags.model_fields_set & set(SCRATCH.keys), "is for Portalnomicon", "leave it out"
    )
    if flags.code is not None:
        return claims.check_code(ANY_KIND, flags.code, flags, console)
    # Files that have left their folder are named with its run.json.
    keys = [path for path in paths if path.suffix.lower() == ".json" and len(paths) > 1][:1]
    runs = {path: _run_of(*keys or [path]) for path in paths if path not in keys}
    referees = {path: _referee(Prints(*found)) for path, found in runs.items()}
    kind = kind_of(next(iter(runs.values()))[0].edition)
    flags = flags.model_copy(update={"path": tuple(map(str, runs))})
    return claims.verify(kind, referees.__getitem__, flags, console)


def audit(flags: AuditOptions, console: Console) -> int:
    if not _is_own(path := Path(flags.path)):
        return scratch.audit.run(flags, console)
    prints = Prints(*_run_of(path))
    auditor = auditor_for(prints, source_at(path, ANY_KIND.command, auditing.WHAT_TO_NAME))
    return auditing.audit(kind_of(prints.run.edition), auditor, flags, console)


def _homes(path: Path) -> Iterator[Path]:
    """The folders of which it may be, or be a part."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 (a link is not followed out of its folder)
    yield path
    yield from (p.parent for p in (path, path.parent) if p.name in ("print", "private"))


def _is_own(path: Path) -> bool:
    """What cannot be read is left for the other kind to report."""
    files = [home / name for home in _homes(path) for name in (RUN_FILE, _EDITION)]
    for file in [path] * (path.suffix.lower() == ".json") + files:
        with suppress(InputError, LookupError, TypeError, AttributeError, OSError):
            found = read_json(file, limit=MAX_BYTES)
            return "run" in (found["edition"] if "seed" in found else found)["data"]
    return False


def _run_of(path: Path) -> tuple[OwnRun, Source]:
    """With its folder, if it lies in one."""
    for home in _homes(path):
        if os.path.lexists(home / RUN_FILE) and (run := ANY_KIND.saved(home)):
            with suppress(InputError):
                return run, source_at(home, ANY_KIND.command)
            return run, Source(home, "")
    if os.path.lexists(path) and (run := ANY_KIND.saved(path)):
        return run, Source(path, "")
    raise InputError(
        f"these cards cannot be checked without their run's {RUN_FILE}",
        "name the run's own folder; or, to verify, name its run.json as well",
        place=Place(str(path)),
    )


def _referee(prints: Prints) -> Referee:
    judge = Judge(prints.run.edition.stored)
    referee = Referee(
        record=judge.record,
        pages=partial(prints.verdicts, judge),
        promise=judge.rules.promise,
        totals=judge.rules.totals,
        pieces=kind_of(prints.run.edition).pieces,
    )
    if prints.drawn_alike:
        return referee
    read = "only their words were read" if prints.worded else "they were only counted"
    return replace(referee, caveat=f"another release drew the printed cards, so {read}")
