"""The slow things that the page can ask for. Each takes a game and a folder to write into."""

import shutil
from pathlib import Path
from typing import NamedTuple, get_args

from ludopress.api.building import build_with
from ludopress.api.exporting import ExportOptions, export_with
from ludopress.api.loading import open_source, options_for, reporting
from ludopress.api.playtesting import PlaytestOptions, playtest_with
from ludopress.generators.workers import cores
from ludopress.problems import InputError, Problem, quoted
from ludopress.publishing.output import file_name
from ludopress.simulation.runner import Progress
from ludopress.spec.options import BuildOptions, CheckOptions, PageFormat
from ludopress.studio.forms import model_fields
from ludopress.studio.preview import Json

PLAYTEST = "playtest"
FORMATS: tuple[str, ...] = get_args(PageFormat)
TARGETS: tuple[str, ...] = get_args(ExportOptions.model_fields["to"].annotation)

# The page may set only these. None names a file or a folder.
_PLAYTEST_SETTINGS = ("games", "players", "bots", "hand")
_DOWNLOAD_SETTINGS = ("base_url", "force")
_MOST_FILES = 12
_TEMPORARY_PICTURES = Problem(
    "the saved object loads its pictures from a folder that goes when the studio stops",
    "give a base URL, or run: ludopress export --to tts",
    level="warning",
)


class Order(NamedTuple):
    task: str
    source: str
    options: Json
    """Those of `check`."""
    settings: Json
    folder: Path


class Result(NamedTuple):
    ok: bool
    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = ()
    """With the one to open or to download at the front."""
    text: str = ""


def offered() -> Json:
    """The tasks, and the fields of their settings."""
    return {
        "formats": FORMATS,
        "targets": TARGETS,
        "playtest": model_fields(PlaytestOptions, PLAYTEST, dict.fromkeys(_PLAYTEST_SETTINGS)),
        "download": model_fields(ExportOptions, "download", dict.fromkeys(_DOWNLOAD_SETTINGS)),
    }


def check_request(task: str, settings: Json) -> None:
    if task not in (PLAYTEST, *FORMATS, *TARGETS):
        raise InputError(f"the studio has no task called {quoted(task)}")
    for name in settings:
        if name not in (_PLAYTEST_SETTINGS if task == PLAYTEST else _DOWNLOAD_SETTINGS):
            raise InputError(f"{quoted(name)} cannot be set from the page")


def perform(order: Order, progress: Progress) -> Result:
    return (_playtest if order.task == PLAYTEST else _download)(order, progress)


def _playtest(order: Order, progress: Progress) -> Result:
    # The edition is made first: to a playtest, a comma in a changed value would ask to compare.
    with reporting() as problems:
        opened = open_source(order.source, options_for(CheckOptions, order.options), problems)
    jobs = max(1, cores() - 1)  # one is left for the preview
    options = options_for(PlaytestOptions, order.settings | {"jobs": jobs})
    result = playtest_with(opened.edition, options, progress)
    report = order.folder / f"{file_name(opened.edition.game)}-playtest.html"
    report.write_bytes(result.html() or b"")
    return Result(result.ok, result.problems, (report,), result.text)


def _download(order: Order, progress: Progress) -> Result:
    task, settings = order.task, dict(order.settings)
    if task != "tts":
        settings.pop("base_url", None)
    options = order.options | settings | {"out": order.folder / "out"}
    if task in FORMATS:
        built = build_with(order.source, options_for(BuildOptions, options | {"format": task}))
        edition, folder, files, problems = built.edition, built.folder, built.files, built.problems
    else:
        asked = options_for(ExportOptions, options | {"to": task})
        made = export_with(order.source, asked, progress)
        edition, folder, files, problems = made.edition, made.folder, made.files, made.problems
        if task == "tts" and not asked.base_url:
            problems = (_TEMPORARY_PICTURES, *problems)
    stem = order.folder / f"{file_name(edition.game)}-{task}"
    archive = Path(shutil.make_archive(str(stem), "zip", folder))
    return Result(True, problems, (*files[:_MOST_FILES], archive) if task == "pdf" else (archive,))
