"""Takes a game with YAML rules; judges its cards and its play, tunes it if asked, and reports."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.app.balance.bench import Bench
from ludopress.app.playtest import MAX_GAMES
from ludopress.base.problems import InputError, Problem, Problems
from ludopress.base.workers import MAX_JOBS, workers_for
from ludopress.game.loading import Source
from ludopress.game.spec import Opened
from ludopress.printing.documents.output import Output, file_name, game_folder
from ludopress.reports.advice import advice_for
from ludopress.reports.balance import balance_html, balance_text, changes_text
from ludopress.simulation.balance import Balance
from ludopress.simulation.engine import Progress
from ludopress.spec.options import Jobs, LoadOptions, Scheduler, options_for

REPORT, TUNED = "balance/report.html", "tuned"


class BalanceOptions(LoadOptions):
    players: int | None = Field(
        None, ge=1, description="How many play. Default the nearest to four."
    )
    games: int | None = Field(
        None,
        ge=200,
        le=MAX_GAMES,
        description="The most games to play in all, learning included. Unless given, it follows "
        "from the kinds of card and the length of a game.",
    )
    tune: dict[str, str] = Field(
        default_factory=dict,
        description="Search these numbers until the aims are met and no card stands out, and write "
        "a changed copy. Name a column, a counter or a key, with a range: Cost=1..9.",
    )
    jobs: Jobs = None
    scheduler: Scheduler = None


@dataclass(frozen=True, kw_only=True)
class Balanced:
    ok: bool
    """It is playable, and nothing was shown to stand out."""
    text: str
    """What ``ludopress balance`` prints."""
    problems: tuple[Problem, ...]
    """Warnings about the spec."""
    _found: Balance = field(repr=False)
    _opened: Opened = field(repr=False)
    _html: Callable[[], bytes] = field(repr=False)
    _copy: dict[str, bytes] = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        """What ``ludopress balance --json`` prints."""
        return self._found.as_json()

    def html(self) -> bytes:
        """The report, as one file."""
        return self._html()

    def write(self, out: str | Path | None = None) -> list[Path]:
        """The report; and, if ``tune`` made changes, the folder of the changed copy."""
        edition = self._opened.edition
        folder, names = game_folder(str(out or ""), edition.game), (edition.game, edition.hash)
        written, page = [folder / REPORT], self.html()
        if self._copy:
            _refuse_own_source(self._opened, folder)
            # The copy keeps the game's name, by which `--since` knows its printings.
            written.append(folder / TUNED / file_name(edition.game))
            with Output(folder / TUNED, game=names[0], edition=names[1]) as output:
                output.write("changes.txt", changes_text(self._found).encode(), role="report")
                for name, data in self._copy.items():
                    output.write(f"{written[1].name}/{name}", data, role="source")
        with Output(written[0].parent, game=names[0], edition=names[1]) as output:
            output.write(written[0].name, page, role="report")
        return written


def balance(source: Source, **options: Any) -> Balanced:
    """The options are the flags of ``ludopress balance``, but for ``out`` and ``json``."""
    return balance_with(source, options_for(BalanceOptions, {"jobs": 1} | options))


def balance_with(
    source: Source,
    options: BalanceOptions,
    progress: Progress | None = None,
    out: str | None = None,
) -> Balanced:
    """If the result is to be written, ``out`` is its `--out` or empty, to be checked first."""
    problems, copy = Problems(), dict[str, bytes]()
    bench = Bench(
        source, options, options.players, options.games, problems, tuning=bool(options.tune)
    )
    tuner = None
    if options.tune:
        from ludopress.app.balance.tuning import Tuner

        tuner = Tuner(bench, options.tune)
        if out is not None:
            _refuse_own_source(bench.first, game_folder(out, bench.first.edition.game))
    with workers_for(MAX_JOBS, jobs=options.jobs, scheduler=options.scheduler) as workers:
        opened, played = bench.first, bench.start(workers, progress)
        left = bench.budget - bench.lab.played
        with progress(left, "experiments") if progress else nullcontext(None) as advance:
            bench.lab.advance = advance or bench.lab.advance
            if tuner and played.verdict == "playable":
                opened, found = tuner.tuned(played)
            else:
                found = bench.judged(opened, played, left)
            if advance:
                advance(left)
    if tuner and found.tuned:
        copy = tuner.copy()
    advice = advice_for(found)
    return Balanced(
        ok=found.verdict in ("balanced", "unclear"),
        text=balance_text(found, advice),
        problems=tuple(problems),
        _found=found,
        _opened=opened,
        _html=lambda: balance_html(found, advice, bench.pictures(opened)),
        _copy=copy,
    )


def _refuse_own_source(opened: Opened, folder: Path) -> None:
    if opened.spec and opened.spec.root.resolve().is_relative_to((folder / TUNED).resolve()):
        hint = "move it somewhere of your own, or name another folder with --out"
        raise InputError("the changed copy would replace the game that it is made from", hint)
