"""Takes a playtest or a comparison; returns one HTML page that needs no other file or script."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ludopress.base.resources import TEMPLATES
from ludopress.printing.documents.webpage import html_templates
from ludopress.printing.formats.svg import svg_bytes
from ludopress.reports import heat, plots, text
from ludopress.reports.board_map import BoardMap
from ludopress.simulation.comparison import Comparison
from ludopress.simulation.playtest import Playtest
from ludopress.simulation.statistics import Estimate, Metric, figure
from ludopress.simulation.tally import split_name

_ABOUT = {
    "turns": "How many turns a game lasts.",
    "decisions": "Choices in a game that had more than one option.",
    "wins_by_seat": "The share of games that each player wins, alone or with others.",
    "score_by_seat": "Each player's final score.",
    "ending": "How games end.",
    "longest_wait": "The most turns in a row that any one player sits out.",
}


@dataclass(frozen=True)
class _Panel:
    """A metric, or a family on one scale. Each row has a metric, or None, for each column."""

    name: str
    rows: dict[str, list[Metric | None]]

    @property
    def metrics(self) -> list[Metric]:
        return [metric for row in self.rows.values() for metric in row if metric]

    @property
    def share(self) -> bool:
        return all(metric.share for metric in self.metrics)

    @property
    def means(self) -> list[Estimate]:
        return [metric.mean() for metric in self.metrics]


def playtest_html(playtest: Playtest, board: BoardMap | None = None) -> bytes:
    columns = {playtest.match.lineup: playtest.metrics}
    if playtest.baseline:
        columns["random"] = playtest.baseline_metrics
    counts = playtest.match.checklist.counts
    censuses = [heat.census(count, playtest.tally, board) for count in counts]
    drawn = board if any(census.discs for census in censuses) else None
    return _render(
        "playtest.html",
        playtest,
        columns=list(columns),
        panels=_panels(list(columns.values())),
        censuses=censuses,
        board=drawn,
        board_svg=b64encode(svg_bytes(drawn.page)).decode() if drawn else "",
        agreement=text.AGREEMENT,
        ramp=heat.RAMP,
    )


def comparison_html(comparison: Comparison) -> bytes:
    playtests = [variant.playtest for variant in comparison.variants]
    panels = _panels([playtest.metrics for playtest in playtests])
    return _render("comparison.html", playtests[0], comparison=comparison, panels=panels)


def _panels(columns: Sequence[dict[str, Metric]]) -> list[_Panel]:
    panels: dict[str, _Panel] = {}
    for name in dict.fromkeys(name for metrics in columns for name in metrics):
        family, member = split_name(name)
        panel = panels.setdefault(family, _Panel(family, {}))
        panel.rows[member] = [metrics.get(name) for metrics in columns]
    return list(panels.values())


def _render(template: str, playtest: Playtest, **values: Any) -> bytes:
    about = _ABOUT | dict(playtest.match.checklist.about)
    return page(template, about, playtest=playtest, edition=playtest.match.edition, **values)


def page(template: str, about: dict[str, str] | None = None, **values: Any) -> bytes:
    environment = html_templates(TEMPLATES / "report")
    environment.filters["thousands"] = "{:,}".format
    environment.filters["words"] = lambda name: name.replace("_", " ").capitalize()
    environment.globals.update(
        figure=figure,
        scale_for=plots.scale_for,
        histogram=plots.histogram,
        summary=text.summary,
        aims_met=text.aims_met,
        all_clear=text.all_clear,
        count_rows=text.count_rows,
        not_checked=text.not_checked,
        replay_command=text.replay_command,
        scope=text.scope,
        best_text=text.best_text,
        about=about,
    )
    return environment.get_template(template).render(**values).encode("utf-8", "replace")
