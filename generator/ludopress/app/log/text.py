"""Takes the summaries of paper playtests; returns them as text for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import fill

from ludopress.app.log.fields import BEST_RATING
from ludopress.app.log.matching import Intake, differences
from ludopress.app.log.rows import Row
from ludopress.app.log.summary import Remark, Version, apart
from ludopress.base.problems import counted, listed, printable
from ludopress.reports.text import paragraphs, table
from ludopress.simulation.statistics import Metric

_WIDTH = 96
_SIDE_BY_SIDE = 4
_MOST_LISTED = 20


def intake_text(file: str, intake: Intake, ledger: str) -> str:
    """What became of a table from elsewhere."""
    lines = [
        f"From {file}: {_tally(intake.added)} added, "
        f"{_tally([new for _, new in intake.replaced])} replaced, "
        f"{_tally([new for _, new in intake.same])} already logged."
    ]
    lines += _some([f"added     line {row.place.line}: {row.name}" for row in intake.added])
    lines += _some(
        [
            f"replaced  line {new.place.line}: {new.name}: {differences(old, new)}"
            for old, new in intake.replaced
        ]
    )
    lines += _some([f"restored  {row.name}, as it was before" for row in intake.restored])
    if intake.replaced:
        lines.append(f"What was replaced is kept in {ledger}.")
        lines.append("If it was no correction, run this again with --as new, and both will count.")
    return "\n".join(lines)


def _tally(rows: Sequence[Row]) -> str:
    kinds = Counter(row.kind for row in rows)
    return listed(counted(number, kind) for kind, number in kinds.items()) or "nothing"


def _some(lines: list[str]) -> list[str]:
    if (more := len(lines) - _MOST_LISTED) > 0:
        lines = [*lines[:_MOST_LISTED], f"and {more:,} more, which --json lists"]
    return [f"  {line}" for line in lines]


def log_text(title: str, versions: Sequence[Version], remarks: Sequence[Remark]) -> str:
    screened = sum(s.games for version in versions for s in version.sittings if s.on_screen)
    games = sum(version.games for version in versions) - screened
    counts = {sitting.players for version in versions for sitting in version.sittings}
    figures = [
        *(text for n in sorted(counts, key=lambda n: n or 0) for text in _results(versions, n)),
        *_feedback(versions),
    ]
    key = "Means, with 95% intervals. A few games give wide ones."
    marks = {
        "*": "* lies clearly apart from the bots' figure.",
        "†": "† lies clearly apart from the printing before.",
    }
    used = [line for mark, line in marks.items() if any(f") {mark}" in t for t in figures)]
    return paragraphs(
        f"{printable(title, 200)}: {counted(games, 'game')} on paper"
        + f", and {screened:,} on screen" * bool(screened),
        *figures,
        "\n".join([key, *used]) if figures else "",
        _notes(remarks),
    )


def _results(versions: Sequence[Version], players: int | None) -> Iterator[str]:
    sittings = [(v.label, s) for v in versions for s in v.sittings if s.players == players]
    names = list(dict.fromkeys(name for _, sitting in sittings for name in sitting.metrics))
    columns = []
    earlier: dict[bool, dict[str, Metric]] = {False: {}, True: {}}
    for label, sitting in sittings:
        before = earlier[sitting.on_screen]
        cells = [
            _shown(sitting.metrics.get(name), before.get(name), sitting.bots.get(name))
            for name in names
        ]
        columns.append([[label + " on screen" * sitting.on_screen, f"{sitting.games:,}", *cells]])
        if sitting.simulated:
            bots = (_shown(sitting.bots.get(name)) for name in names)
            columns[-1].append([f"{label} by bots", f"{sitting.simulated.games:,}", *bots])
        earlier[sitting.on_screen] = sitting.metrics
    corner = counted(players, "player") if players else "players not given"
    yield from _tables([corner, "games", *names], columns)


def _feedback(versions: Sequence[Version]) -> Iterator[str]:
    answered = [version for version in versions if version.feedback]
    names = list(dict.fromkeys(name for version in answered for name in version.feedback))
    columns = []
    before: dict[str, Metric] = {}
    for version in answered:
        cells = (_shown(version.feedback.get(name), before.get(name)) for name in names)
        columns.append([[version.label, f"{version.forms:,}", *cells]])
        before = version.feedback
    yield from _tables([f"feedback, 1 to {BEST_RATING}", "forms", *names], columns)


def _tables(side: list[str], groups: list[list[list[str]]]) -> Iterator[str]:
    """As many tables as it takes to keep each narrow. A group of columns is never parted."""
    each = max(1, _SIDE_BY_SIDE // max(map(len, groups), default=1))
    for start in range(0, len(groups), each):
        columns = [column for group in groups[start : start + each] for column in group]
        yield table(list(zip(side, *columns, strict=True)))


def _shown(metric: Metric | None, before: Metric | None = None, bots: Metric | None = None) -> str:
    if metric is None:
        return "-"
    marks = [mark for mark, other in (("*", bots), ("†", before)) if other and apart(metric, other)]
    mean = metric.mean()
    return " ".join([mean.show(metric.share).replace("one game only", "one only"), *marks])


def _notes(remarks: Sequence[Remark]) -> str:
    groups: dict[str, list[str]] = {}
    for remark in sorted(remarks, key=lambda remark: not remark.note.card):
        note, card = remark.note, remark.card
        heading = note.card or {"note": "On the game", "best": "Best moments"}.get(note.kind)
        if card:
            heading = f"{card.deck}: {card.name}   {card.id}".rstrip()
        where = [note.printing, f"game {note.game}" * bool(note.game)]
        where.append(f"{remark.fate} since" * (remark.fate in ("changed", "removed")))
        line = printable(f"{', '.join(filter(None, where))}: {note.text}", 2000)
        told = fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    ")
        groups.setdefault(printable(heading or "To change", 120), []).append(told)
    return "\n".join(line for heading, lines in groups.items() for line in (heading, *lines))
