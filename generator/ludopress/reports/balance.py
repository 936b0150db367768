"""Takes what `balance` found; returns it as text for a terminal, or as one HTML page."""

from __future__ import annotations

import io
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from ludopress.base.problems import counted, printable
from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.scene import Page
from ludopress.reports import text
from ludopress.reports.advice import MOST_PRESSING, Advice, change_text, percent, points
from ludopress.reports.html import page
from ludopress.simulation.balance import Balance, JudgedCard, seat_wins
from ludopress.simulation.log import replay
from ludopress.simulation.statistics import Estimate
from ludopress.spec.shell import command_line

_PIXELS = 340
"""Across a card: twice the size at which it is shown."""
_MOST_PICTURES, _MOST_REPLAYS, _MOST_MOMENTS = 300, 24, 14


def summary(balance: Balance) -> str:
    return f"{counted(balance.games, 'game')}, {counted(balance.playtest.match.players, 'player')}"


def all_clear(balance: Balance) -> str:
    if balance.verdict == "balanced":
        return "Nothing stands out in what was checked."
    return "Nothing was shown to stand out, but the games were too few to clear everything."


def balance_text(balance: Balance, advice: Sequence[Advice]) -> str:
    edition, cards = balance.playtest.match.edition, balance.judgement.cards
    steps = (
        text.wrapped(printable(f"{n}. {one.headline} {one.reason}", 2000))
        for n, one in enumerate(advice, 1)
    )
    rows = [["card", "verdict", "edge in points of wins (95% interval)", "taken"]]
    rows += ([card.name, card.verdict, *_figures(card)] for card in cards)
    return text.paragraphs(
        f"{printable(edition.title, 200)}, edition {edition.hash}: {balance.verdict}\n"
        + summary(balance),
        "" if balance.tuned is None else changes_text(balance).rstrip(),
        "\n".join(steps) or all_clear(balance),
        text.table(rows) if cards else "",
        "\n".join(text.wrapped(printable(line, 2000)) for line in _game_lines(balance)),
        text.unchecked_text(balance.unchecked),
    )


def _figures(card: JudgedCard) -> list[str]:
    return [
        edge_text(card.edge) if card.edge else "never comes to a player" * (card.way == "never"),
        "" if card.taken is None else percent(card.taken),
    ]


def edge_text(edge: Estimate) -> str:
    interval = f" ({points(edge.low)} to {points(edge.high)})" if edge.interval() else ""
    return points(edge.value) + interval


def _game_lines(balance: Balance) -> Iterator[str]:
    found = balance.judgement
    if seats := seat_wins(balance.playtest):
        yield "wins by seat: " + ", ".join(percent(wins.value) for wins in seats.values())
    if lengths := _lengths(balance):
        yield "length: " + ", ".join(f"{mean.value:.1f} {name}" for name, mean in lengths.items())
    if found.skill:
        duels = (f"{d.player} wins {percent(d.wins.value)} against {d.rivals}" for d in found.skill)
        yield f"skill, where {percent(1 / found.sides)} is level: " + "; ".join(duels)
    if lead := found.lead:
        early = lead.early_leader_wins
        wins = f"; the early leader wins {percent(early.value)}" if early else ""
        yield f"lead: it changes {lead.changes.value:.1f} times a game{wins}"
    if ways := found.strategies:
        tried = len({duel.player for duel in ways.duels})
        yield f"strategies: of {tried} tried, {ways.dominant or 'none'} beats all others"


def _lengths(balance: Balance) -> dict[str, Estimate]:
    metrics = balance.playtest.metrics
    return {name: metrics[name].mean() for name in ("rounds", "turns") if name in metrics}


def changes_text(balance: Balance) -> str:
    lines = [f"  {printable(str(change), 600)}" for change in balance.tuned or ()]
    return "\n".join([changes_heading(balance), *lines, ""])


def changes_heading(balance: Balance) -> str:
    done = balance.verdict == "balanced"
    if not balance.tuned:
        return "No change was needed." if done else "No change to those numbers was found to help."
    made = counted(len(balance.tuned), "change")
    return f"Tuned with {made}{'' if done else ', which is not shown to be enough'}:"


@dataclass(frozen=True)
class _Replay:
    lines: Sequence[str]
    moments: list[tuple[str, str]]
    """The first lines that name the cards, each with its turn."""
    on_screen: str
    """The command that steps through it in the studio."""
    command: str = ""


def _replay(balance: Balance, advice: Advice) -> _Replay | None:
    played = balance.playtest

    def on_screen(seed: str) -> str:
        words = ["ludopress", "studio", *played.command[2:], "--replay", seed]
        return command_line(words if played.command else words[-2:])

    if advice.game is None:
        return _Replay(advice.story[1:], [], on_screen(advice.story[0])) if advice.story else None
    told, turn, moments = replay(played.match, advice.game), "", []
    for line in told.lines:
        turn = turn if line.startswith(" ") else line
        if line.startswith(" ") and any(
            name in line.partition(", from ")[0] for name in advice.names
        ):
            moments.append((turn.partition(":")[0], line.strip()))
    command = command_line([*played.command, "--replay", told.seed]) if played.command else ""
    return _Replay(told.lines, moments[:_MOST_MOMENTS], on_screen(told.seed), command)


def _pictures(
    cards: Sequence[JudgedCard], fronts: Mapping[str, list[Page]]
) -> dict[JudgedCard, str]:
    """As data for an address. Of very many, those that stand out come first."""
    drawn = [card for card in cards if card.index < len(fronts.get(card.deck, ()))]
    drawn = sorted(drawn, key=lambda card: not card.stands_out)[:_MOST_PICTURES]
    found = {}
    for deck, some in groupby(sorted(drawn, key=lambda card: card.deck), lambda card: card.deck):
        own, first = list(some), fronts[deck][0]
        size = _PIXELS, round(_PIXELS * first.height / first.width)
        for card, image in zip(
            own, rendered((fronts[deck][c.index] for c in own), size), strict=True
        ):
            image.save(file := io.BytesIO(), "WEBP", quality=80)
            found[card] = b64encode(file.getvalue()).decode()
    return found


def balance_html(
    balance: Balance, advice: Sequence[Advice], fronts: Mapping[str, list[Page]]
) -> bytes:
    found = balance.judgement
    return page(
        "balance.html",
        edition=balance.playtest.match.edition,
        balance=balance,
        found=found,
        summary=summary(balance),
        all_clear=all_clear(balance),
        changes_heading=changes_heading(balance),
        advice=[
            (one, _replay(balance, one) if place < _MOST_REPLAYS else None)
            for place, one in enumerate(advice)
        ],
        pressing=MOST_PRESSING,
        pictures=_pictures(found.cards, fronts),
        seats=seat_wins(balance.playtest),
        lengths=_lengths(balance),
        points=points,
        percent=percent,
        change_text=change_text,
    )
