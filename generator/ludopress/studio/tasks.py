"""The slow things that the page can ask for. Each takes a game and a folder to write into."""

import shutil
from pathlib import Path
from typing import NamedTuple, get_args

from ludopress.app.build import build
from ludopress.app.check import check
from ludopress.app.export import ExportOptions, export_with
from ludopress.app.load import LOADER
from ludopress.app.playtest import PlaytestOptions, playtest_with
from ludopress.app.screen import designers_page
from ludopress.base.problems import Problem, reporting
from ludopress.base.workers import cores
from ludopress.printing.documents.output import file_name
from ludopress.simulation.engine import Progress
from ludopress.spec.options import CheckOptions, PageFormat, options_for
from ludopress.spec.unsaved import standing_in
from ludopress.studio.forms import Steps, model_fields
from ludopress.studio.preview import Json

PLAYTEST, DOWNLOAD, CHECK, TABLE = "playtest", "download", "check", "table"
FORMATS: tuple[str, ...] = get_args(PageFormat)
TARGETS: tuple[str, ...] = get_args(ExportOptions.model_fields["to"].annotation)

OFFERED = (PLAYTEST, TABLE, *FORMATS, *TARGETS)

# The page may set only these. None names a file or a folder.
_FOR_BOTS, _FOR_ODDS, _FOR_DOWNLOADS = (
    ("games", "players", "bots"),
    ("hand",),
    ("base_url", "force"),
)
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


def setting_fields(*, has_rules: bool) -> list[Json]:
    playtest = dict.fromkeys(_FOR_BOTS if has_rules else _FOR_ODDS)
    return [
        *model_fields(PlaytestOptions, PLAYTEST, playtest),
        *model_fields(ExportOptions, DOWNLOAD, dict.fromkeys(_FOR_DOWNLOADS)),
    ]


def takes(task: str, setting: Steps) -> bool:
    group, name = setting
    if group == PLAYTEST:
        return task == PLAYTEST
    return task == "tts" if name == "base_url" else task in (*FORMATS, *TARGETS)


def perform(request: JobRequest, progress: Progress) -> Result:
    with standing_in(request.unsaved):
        if request.task == CHECK:
            checked = check(request.source, **request.options)
            return Result(checked.ok, checked.problems)
        request.folder.mkdir()
        return {PLAYTEST: _playtest, TABLE: _table}.get(request.task, _download)(request, progress)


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
    jobs = max(1, cores() - 1)  # one is left for the preview
    options = options_for(PlaytestOptions, request.settings | {"jobs": jobs})
    result = playtest_with(opened.edition, options, progress)
    report = request.folder / f"{file_name(opened.edition.game)}-playtest.html"
    report.write_bytes(result.html() or b"")
    verdict, findings = (result.as_json()[field] for field in ("verdict", "findings"))
    replays = tuple((finding["message"], finding["seed"]) for finding in findings)
    return Result(result.ok, result.problems, (report,), opened.edition.hash, verdict, replays)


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
