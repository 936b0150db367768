"""The slow things that the page can ask for. Each takes a game and a folder to write into."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple, cast, get_args

from pydantic import BaseModel

from ludopress.app.build import build
from ludopress.app.check import check
from ludopress.app.export import ExportOptions, export_with
from ludopress.app.load import LOADER
from ludopress.app.playtest import PlaytestOptions, playtest_with
from ludopress.app.screen import designers_page
from ludopress.base.problems import Problem, Problems, reporting
from ludopress.base.workers import cores
from ludopress.game.model import Console
from ludopress.printing.documents.output import file_name
from ludopress.simulation.engine import Progress
from ludopress.spec.locales import as_text
from ludopress.spec.options import CheckOptions, PageFormat, options_for
from ludopress.spec.unsaved import standing_in
from ludopress.studio.drafts import Drafts
from ludopress.studio.preview import Json

PLAYTEST, DOWNLOAD, CHECK, TABLE = "playtest", "download", "check", "table"
BALANCE, DEAL = "balance", "deal"
REPORTS = (PLAYTEST, BALANCE)
"""The tasks whose first file is a page to show."""
FORMATS: tuple[str, ...] = get_args(PageFormat)
TARGETS: tuple[str, ...] = get_args(ExportOptions.model_fields["to"].annotation)

OFFERED = (PLAYTEST, TABLE, *FORMATS, *TARGETS)

_MOST_FILES = 12
_TEMPORARY_PICTURES = Problem(
    "the saved object loads its pictures from a folder that goes when the studio stops",
    "give a base URL, or run: ludopress export --to tts",
    level="warning",
)


class JobRequest(NamedTuple):
    task: str
    source: str
    unsaved: dict[Path, bytes]
    options: Json
    """Those of `check`."""
    settings: Json
    basis: Json
    """All that its result depends on. See `Session.basis`."""
    folder: Path


class Result(NamedTuple):
    ok: bool
    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = ()
    """With the one to open or to download at the front."""
    edition: str | None = None
    """The one that it is of, which is later than the request's if a file was saved meanwhile."""
    verdict: str = ""
    replays: tuple[tuple[str, str], ...] = ()
    """What each finding says, and the seed of a game that shows it."""
    kept_in: str = ""
    """The folder in the project that holds its files, if they outlast the studio."""


def perform(request: JobRequest, progress: Progress) -> Result:
    with standing_in(request.unsaved):
        if request.task == CHECK:
            checked = check(request.source, **request.options)
            return Result(checked.ok, checked.problems)
        request.folder.mkdir()
        own = {PLAYTEST: _playtest, TABLE: _table, BALANCE: _balance, DEAL: _deal}
        return own.get(request.task, _download)(request, progress)


def _table(request: JobRequest, progress: Progress) -> Result:
    with reporting() as problems:
        opened = LOADER.open(request.source, options_for(CheckOptions, request.options), problems)
        (page := request.folder / "table.html").write_bytes(
            designers_page(opened, problems, progress)
        )
    return Result(True, (), (page,), opened.edition.hash)


def _playtest(request: JobRequest, progress: Progress) -> Result:
    # The edition is made first: to a playtest, a comma in a changed value would ask to compare.
    with reporting() as problems:
        opened = LOADER.open(request.source, options_for(CheckOptions, request.options), problems)
    options = options_for(PlaytestOptions, request.settings | {"jobs": _jobs()})
    result = playtest_with(opened.edition, options, progress)
    report = request.folder / f"{file_name(opened.edition.game)}-playtest.html"
    report.write_bytes(result.html() or b"")
    verdict, findings = (result.as_json()[field] for field in ("verdict", "findings"))
    replays = tuple((finding["message"], finding["seed"]) for finding in findings)
    return Result(result.ok, result.problems, (report,), opened.edition.hash, verdict, replays)


def _balance(request: JobRequest, progress: Progress) -> Result:
    from ludopress.app.balance import BalanceOptions, balance_with

    options = options_for(BalanceOptions, _for(BalanceOptions, request))
    result = balance_with(request.source, options, progress)
    report, *copies = result.write(request.folder)
    zips = [Path(shutil.make_archive(str(request.folder / "tuned"), "zip", c)) for c in copies]
    return Result(result.ok, result.problems, (report, *zips), None, result.as_json()["verdict"])


def _deal(request: JobRequest, progress: Progress) -> Result:
    """A run holds its secret seed, so it goes into the project and not the temporary folder."""
    from ludopress.app.deal import DealOptions, deal_with

    given = _for(DealOptions, request)
    given.pop("seed", None)  # that is the edition's
    given["allow_folders"] = [Path(folder).absolute() for folder in given.get("allow_folders", ())]
    source = LOADER.find(request.source).absolute()
    Drafts(source.parent).path("output/run")  # refuses a link that leads out of the project
    os.chdir(source.parent)  # this process is the job's alone
    console = SimpleNamespace(problems=Problems(), say=lambda _: None, progress=progress)
    dealt = deal_with(source, options_for(DealOptions, given), cast(Console, console))
    files = tuple(file.absolute() for file in dealt.files[:_MOST_FILES])
    return Result(True, dealt.problems, files, kept_in=as_text(str(dealt.folder.absolute())))


def _for(model: type[BaseModel], request: JobRequest) -> Json:
    flags = {name: value for name, value in request.options.items() if name in model.model_fields}
    return flags | request.settings | {"jobs": _jobs()}


def _jobs() -> int:
    return max(1, cores() - 1)  # one is left for the preview


def _download(request: JobRequest, progress: Progress) -> Result:
    task = request.task
    options = request.options | request.settings | {"out": request.folder / "out"}
    if task in FORMATS:
        built = build(request.source, **options, format=task)
        edition, folder, files, problems = built.edition, built.folder, built.files, built.problems
    else:
        asked = options_for(ExportOptions, options | {"to": task})
        made = export_with(request.source, asked, progress)
        edition, folder, files, problems = made.edition, made.folder, made.files, made.problems
        if task == "web":
            return Result(True, problems, files, edition.hash)
        if task == "tts" and not asked.base_url:
            problems = (_TEMPORARY_PICTURES, *problems)
    stem = request.folder / f"{file_name(edition.game)}-{task}"
    archive = Path(shutil.make_archive(str(stem), "zip", folder))
    if task != "pdf":
        return Result(True, problems, (archive,), edition.hash)
    # The first is saved at once, so it must be the whole kit.
    offered = (*files, archive) if len(files) == 1 else (archive, *files[:_MOST_FILES])
    return Result(True, problems, offered, edition.hash)
