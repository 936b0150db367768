"""Takes a game; writes it for a browser, a virtual table, a print shop or a cutting machine."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from ludopress.app.load import LOADER
from ludopress.app.screen import web_writer
from ludopress.base.problems import InputError, Place, Problem, Problems, listed, quoted, reporting
from ludopress.game.drawing import check_fit, draw, select
from ludopress.game.loading import Source
from ludopress.game.playable import check_playable
from ludopress.game.printout import extras_of
from ludopress.game.spec import Opened
from ludopress.generators.edition import Edition
from ludopress.printing.documents.document import Document, parts_of
from ludopress.printing.documents.output import (
    MANIFEST,
    Output,
    game_folder,
    read_manifest,
    selection_folder,
)
from ludopress.printing.targets.job import Job
from ludopress.simulation.engine import Progress
from ludopress.spec.files import shown
from ludopress.spec.models import flag_of
from ludopress.spec.options import BuildOptions, CheckOptions, Jobs, options_for
from ludopress.spec.printing import Printing

_ONLY_FOR = {"base_url": "tts", "profile": "dtc"}
_FIRST_ROLES = ("web", "tts", "order", "print")


def _web_address(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = url.isprintable() and not set(url) & set(" ?#")
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            return url
    hint = "write it like https://example.org/my-game, with no space, ? or #"
    raise InputError(f"{quoted(url)} is not the address of a folder on the web", hint)


class ExportOptions(CheckOptions):
    to: Literal["tts", "tgc", "mpc", "dtc", "cut", "web"] = Field(
        description="Tabletop Simulator, The Game Crafter, MakePlayingCards, DriveThruCards, "
        "a cutting machine, or a page on which to play it."
    )
    out: str | None = Field(
        None, description="Where to make a folder named after the target. Default output/<game>."
    )
    base_url: Annotated[str, AfterValidator(_web_address)] | None = Field(
        None,
        description="For Tabletop Simulator: the web address at which you will put the folder. "
        "Unless given, pictures load from this computer, and other players cannot see them.",
    )
    profile: str | None = Field(
        None, description="For dtc: the file of the shop's CMYK ICC profile."
    )
    force: bool = Field(False, description="Export a game even if it is found unplayable.")
    where: dict[str, str] = Field(
        default_factory=dict, description=BuildOptions.model_fields["where"].description
    )
    jobs: Jobs = None


@dataclass(frozen=True, kw_only=True)
class Exported:
    edition: Edition[Any, Any]
    folder: Path
    files: tuple[Path, ...]
    """With the file to open first at the front."""
    problems: tuple[Problem, ...]
    """Warnings, with those of ``left_out`` and ``preflight`` among them."""
    left_out: tuple[Problem, ...]
    """One for each set of parts that the target cannot make."""
    preflight: tuple[Problem, ...]
    """What a shop would print badly."""


def export(source: Source, **options: Any) -> Exported:
    """Export a game. The options are the flags of ``ludopress export``, with _ for -.

    Raises InputError, also when the target can make none of the parts, or UnplayableError; and
    then writes nothing.
    """
    return export_with(source, options_for(ExportOptions, {"jobs": 1} | options))


def export_with(
    source: Source, options: ExportOptions, progress: Progress | None = None
) -> Exported:
    with reporting() as problems:
        _check_flags(options, problems)
        opened = LOADER.open(source, options, problems)
        options = options.over(opened.edition.spec.printing)
        write = web_writer(opened, progress) if options.to == "web" else _writer(options, problems)
        documents = _documents(opened, options, problems)
    edition = opened.edition
    check_playable(opened, problems, force=options.force)

    # A folder of its own: beside a build, it would take the kit for outdated, and remove it.
    folder = game_folder(options.out, edition.game) / options.to
    folder = selection_folder(folder, options.where, named=bool(options.out))
    total = sum(bool(part.count) for part in parts_of(documents))
    progress = None if options.to == "web" else progress  # its time goes on teaching the bot
    with reporting(problems):
        _check_folder(folder, options.to)
        with (
            Output(folder, game=edition.game, edition=edition.hash) as output,
            progress(total, "Exporting") if progress else nullcontext(lambda _: None) as advance,
        ):
            job = Job(
                documents=documents,
                title=edition.title,
                game=edition.game,
                edition=edition.hash,
                output=output,
                problems=problems,
                advance=advance,
                jobs=options.jobs,
            )
            preflight = tuple(write(job) or ())
            problems.add([*job.omissions, *preflight])
            _require_a_part(job, options.to)
            if options.to == "tts" and not options.where:
                output.write_all(extras_of(opened))
            output.details |= {"target": options.to, "left_out": job.left_out}
            output.details |= {"where": options.where} if options.where else {}
            output.details["preflight"] = [problem.as_json() for problem in preflight]
    paths = sorted(output.files, key=lambda path: _rank(output.files[path]["role"]))
    return Exported(
        edition=edition,
        folder=folder,
        files=tuple(folder / path for path in paths),
        problems=tuple(problems),
        left_out=tuple(job.omissions),
        preflight=preflight,
    )


def _require_a_part(job: Job, target: str) -> None:
    copies = sum(part.count for part in parts_of(job.documents))
    if copies == sum(entry["count"] for entry in job.left_out):
        names = listed(dict.fromkeys(quoted(entry["name"]) for entry in job.left_out))
        cause = f"no part of {quoted(job.title)} can be exported to {target}"
        hint = "print them with `ludopress build`, or change their size"
        raise InputError(f"{cause}: it has only {names}" if names else cause, hint)


def _rank(role: str) -> int:
    return (*_FIRST_ROLES, role).index(role)


def _check_flags(options: ExportOptions, problems: Problems) -> None:
    for name, target in _ONLY_FOR.items():
        if getattr(options, name) is not None and options.to != target:
            problems.error(f"{flag_of(name, None)} is only for --to {target}", "leave it out")
    if options.where and options.to == "web":
        problems.error("--to web needs the whole game", "leave out --where")
    idle = [
        flag_of(name, field)
        for name, field in Printing.model_fields.items()
        if name not in ("paper", "ink") and getattr(options, name) != field.default
    ]
    if idle and options.to != "cut":
        problems.warn(f"--to {options.to} prints no sheets, so it ignores {listed(idle)}")


def _writer(
    options: ExportOptions, problems: Problems
) -> Callable[[Job], Sequence[Problem] | None]:
    """It returns what a preflight found, if it makes one."""
    if options.to == "cut":
        from ludopress.printing.targets.cut import write_cut

        return lambda job: write_cut(job, options)
    if options.to == "tts":
        from ludopress.printing.targets.tts import write_tts

        return lambda job: write_tts(job, base_url=options.base_url)
    from ludopress.printing.targets.shops import write_shop, writer_for
    from ludopress.printing.targets.shops.catalogue import SHOPS

    write = writer_for(options.to, options.profile, problems)
    return lambda job: write_shop(job, SHOPS[options.to], write)


def _documents(opened: Opened, options: ExportOptions, problems: Problems) -> Sequence[Document]:
    printing: Printing = options
    if options.to != "cut":
        from ludopress.printing.targets.shops.catalogue import MOST_BLEED, SHOPS
        from ludopress.printing.targets.shops.matching import booklet_paper

        bleed = 0 if options.to in ("tts", "web") else MOST_BLEED
        printing = Printing(paper=options.paper, ink=options.ink, bleed=bleed)
        if options.to in SHOPS and (paper := booklet_paper(SHOPS[options.to])):
            printing = Printing(
                paper=paper, margin=(0,) * 4, rulebook="booklet", ink=options.ink, bleed=bleed
            )
    documents = select(draw(opened, printing, problems), options.where, problems)
    if options.to == "cut":  # no other target puts parts on paper
        check_fit(opened, documents, printing, problems)
    return documents


def _check_folder(folder: Path, target: str) -> None:
    if os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (Path's raises on too long a name)
        record = read_manifest(folder)
        if not isinstance(record, dict) or record.get("target") != target:
            cause = "the folder holds something other than this export"
            raise InputError(cause, "choose another folder with --out", place=Place(shown(folder)))
