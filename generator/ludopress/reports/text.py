"""Takes a playtest or a comparison; returns it as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill

from ludopress.base.problems import counted, listed, printable
from ludopress.simulation.comparison import Comparison, SeedSearch
from ludopress.simulation.findings import Finding, Unchecked
from ludopress.simulation.playtest import Playtest
from ludopress.simulation.statistics import Metric
from ludopress.simulation.tally import split_name
from ludopress.simulation.targets import Target
from ludopress.spec.shell import command_line

AGREEMENT = {"met": "agrees", "missed": "disagrees"}
"""An exact answer's status, in words."""
_WIDTH = 96
_LARGEST_FAMILY = 12
"""Larger ones are left to the HTML report and the JSON."""


def summary(playtest: Playtest) -> str:
    """Such as ``1,000 games, 4 players, careful bots``."""
    match, tally = playtest.match, playtest.tally
    parts = [counted(tally.games, "game"), counted(match.players, "player")]
    parts.append(f"{match.lineup} bots")
    if tally.unfinished:
        parts.append(f"{tally.unfinished:,} unfinished")
    if tally.games < playtest.asked:
        parts.append(f"stopped short of {playtest.asked:,}")
    return ", ".join(parts)


def playtest_text(playtest: Playtest) -> str:
    edition = playtest.match.edition
    columns = {f"{playtest.match.lineup} bots": playtest.metrics}
    if playtest.baseline:
        columns["random bots"] = playtest.baseline_metrics
    return paragraphs(
        f"{printable(edition.title, 200)}, edition {edition.hash}: {playtest.verdict}\n"
        + summary(playtest),
        table(list(_metric_rows("mean (95% interval)", columns))) if playtest.metrics else "",
        _targets("aim", playtest.aims, {}),
        _targets("exact answer", playtest.exact, AGREEMENT),
        table(count_rows(playtest)) if playtest.others else "",
        *(finding_text(finding, playtest) for finding in playtest.findings),
        "" if playtest.findings else all_clear(playtest),
        unchecked_text(playtest.unchecked),
    )


def all_clear(playtest: Playtest) -> str:
    return "No findings in what was checked." if playtest.unchecked else "No findings."


def count_rows(playtest: Playtest) -> list[list[str]]:
    """A heading, and what came of each player count."""
    rows = [["players", "games", "verdict", "findings", "not checked"]]
    for one in playtest.by_count:
        bots = "" if playtest.match.is_usual else f", {one.match.lineup} bots"
        kinds = ", ".join(dict.fromkeys(finding.kind for finding in one.findings)) or "none"
        games = f"{one.tally.games:,}"
        rows.append([f"{one.match.players}{bots}", games, one.verdict, kinds, not_checked(one)])
    return rows


def not_checked(playtest: Playtest) -> str:
    return ", ".join(dict.fromkeys(item.check for item in playtest.unchecked)) or "-"


def unchecked_text(unchecked: Sequence[Unchecked]) -> str:
    lines = (printable(f"not checked: {item.check}: {item.reason}.", 2000) for item in unchecked)
    return "\n".join(map(wrapped, lines))


def wrapped(line: str) -> str:
    return fill(line, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)


def replay_command(finding: Finding, playtest: Playtest) -> str:
    """Only the flag, for an edition that came from no file or name."""
    return command_line([*playtest.command, "--replay", finding.seed])


def comparison_text(comparison: Comparison) -> str:
    playtests = {variant.label: variant.playtest for variant in comparison.variants}
    head, *rows = _metric_rows(comparison.keys, {k: p.metrics for k, p in playtests.items()})
    facts = [
        ["verdict", *(playtest.verdict for playtest in playtests.values())],
        ["games", *(f"{playtest.tally.games:,}" for playtest in playtests.values())],
    ]
    if any(playtest.unchecked for playtest in playtests.values()):
        facts.append(["not checked", *map(not_checked, playtests.values())])
    if any(playtest.aims for playtest in playtests.values()):
        best = comparison.best
        marks = (aims_met(v.playtest) + ", best" * (v is best) for v in comparison.variants)
        facts.append(["aims met", *marks])
    return paragraphs(
        table([head, *facts, *rows]) + f"\nMeans, with 95% intervals. {scope(comparison)}",
        printable(best_text(comparison), 400),
        *(
            finding_text(finding, one.playtest, f"with {comparison.keys} = {one.label}: ")
            for one in comparison.best_first
            for finding in one.playtest.findings
        ),
    )


def best_text(comparison: Comparison) -> str:
    if not (best := comparison.best):
        return ""
    fit = "Best for the aims" if best.playtest.meets_aims else "None meets every aim. The nearest"
    return f"{fit}: {comparison.keys} = {best.label}."


def scope(comparison: Comparison) -> str:
    playtests = [variant.playtest for variant in comparison.variants]
    shown = {playtest.match.players for playtest in playtests}
    played = shown.union(other.match.players for p in playtests for other in p.others)
    figures = f"Figures are for a table of {listed(map(str, sorted(shown)), 'or')}"
    return figures + ", and verdicts for every player count" * (played != shown) + "."


def search_text(search: SeedSearch) -> str:
    flag = printable(command_line(["--seed", search.playtest.match.edition.spec.seed]), 300)
    tried = counted(len(search.tried), "seed")
    match = search.playtest.match
    several = len(match.rules.player_counts(match.edition)) > 1
    aims = "every aim" + f" with {counted(match.players, 'player')}" * several
    verdict = (
        f"Tried {tried}, and none meets {aims}. The nearest, shown above, is {flag}"
        if search.found is None
        else f"Tried {tried}, and found one that meets {aims}: {flag}"
    )
    return paragraphs(playtest_text(search.playtest), verdict)


def aims_met(playtest: Playtest) -> str:
    return f"{sum(aim.status == 'met' for aim in playtest.aims)} of {len(playtest.aims)}"


def finding_text(finding: Finding, playtest: Playtest, lead: str = "") -> str:
    told = printable(f"{finding.level}: {lead}{finding.message}", 2000)
    return "\n".join(
        [
            wrapped(told),
            *([f"  hint: {printable(finding.hint, 400)}"] if finding.hint else []),
            f"  see it: {printable(replay_command(finding, playtest), 10_000)}",
        ]
    )


def _metric_rows(corner: str, columns: dict[str, dict[str, Metric]]) -> Iterator[list[str]]:
    yield [corner, *columns]
    families: dict[str, list[str]] = {}
    for name in dict.fromkeys(name for metrics in columns.values() for name in metrics):
        families.setdefault(split_name(name)[0], []).append(name)
    for family, names in families.items():
        if len(names) > _LARGEST_FAMILY:
            yield [f"{family}[…]", f"{len(names)} in the report"]
            continue
        for name in names:
            found = (metrics.get(name) for metrics in columns.values())
            yield [name, *(metric.mean().show(metric.share) if metric else "-" for metric in found)]


def _targets(heading: str, targets: Iterable[Target], words: dict[str, str]) -> str:
    rows = []
    for target in targets:
        found = target.estimate.show(target.share) if target.estimate else "-"
        rows.append([target.subject, target.wanted, found, words.get(target.status, target.status)])
    return table([[heading, "wanted", "found", ""], *rows]) if rows else ""


def table(rows: Sequence[Sequence[str]]) -> str:
    cells = [[printable(cell, 60) for cell in row] for row in rows]
    widths = [max(len(row[n]) for row in cells if n < len(row)) for n in range(len(cells[0]))]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
