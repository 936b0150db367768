"""Takes what `balance` found; returns what to change, the most pressing first, in plain words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ludopress.base.problems import listed
from ludopress.simulation.balance import FREE_PLAY, Balance, Change, JudgedCard, flaws_of
from ludopress.simulation.findings import Finding

MOST_PRESSING = 3
_RUNAWAY = 0.6
"""Of the way from a fair share of the wins to all of them."""
_SOME_SKILL = 1.15
"""Of a fair share."""
_GOT = {"chosen": "takes", "dealt": "is dealt", "won": "wins", "turned up": "turns up"}


@dataclass(frozen=True, kw_only=True)
class Advice:
    headline: str
    reason: str
    game: int | None = None
    """The number of a playtest's game that shows it."""
    story: tuple[str, ...] = ()
    """Or else a game of an experiment: its code, and then its lines."""
    names: tuple[str, ...] = ()
    """To look for in that game."""
    card: JudgedCard | None = None


def points(share: float) -> str:
    """A difference between two shares of wins."""
    return f"{round(100 * share, 1) + 0.0:+.1f}".replace("-", "−")


def percent(share: float) -> str:
    return f"{100 * share:.0f}%"


def change_text(change: Change) -> str:
    """Of a phrase, only the number and the words beside it."""
    old, new = change.old.split(), change.new.split()
    if len(old) == 1:
        return f"its {change.column} from {change.old} to {change.new}"
    place = next(n for n, (word, other) in enumerate(zip(old, new, strict=True)) if word != other)
    was, now = (" ".join(words[max(place - 1, 0) : place + 2]).rstrip(",") for words in (old, new))
    return f"“{was}” to “{now}” in its {change.column}"


def advice_for(balance: Balance) -> list[Advice]:
    found, findings = balance.judgement, flaws_of(balance.playtest)
    cards = sorted((card for card in found.cards if card.stands_out), key=lambda c: -c.misfit)
    return [
        *(_finding(finding) for finding in findings if finding.level == "error"),
        *(_card(card) for card in cards if card.verdict == "strong"),
        *_strategy(balance),
        *(_finding(finding) for finding in findings if finding.kind == "edge"),
        *(_card(card) for card in cards if card.verdict == "weak"),
        *(_finding(f) for f in findings if f.level == "warning" and f.kind != "edge"),
        *_flow(balance),
        *(
            Advice(
                headline=f"Watch {listed(pair.names)} together.",
                reason=f"A player who gets both wins {100 * pair.bonus.value:.0f} more games in "
                "100 than the two account for apart. If you meant them as a pair, all is well.",
                game=pair.game,
                names=pair.names,
            )
            for pair in found.pairs
        ),
    ]


def _finding(finding: Finding) -> Advice:
    headline = "Even out the seats." if finding.kind == "edge" else finding.hint
    message = finding.message.replace("In wins_by_seat, ", "")
    reason = f"{message[:1].upper()}{message[1:]}" + f" {finding.hint}" * (headline != finding.hint)
    if not headline or finding.level == "error":
        headline, reason = reason, finding.hint
    return Advice(headline=headline, reason=reason, game=int(finding.seed.rpartition("-")[2]))


def _card(card: JudgedCard) -> Advice:
    assert card.worth
    assert card.usual is not None
    peers = "a usual card at that price" if card.priced else "a typical card"
    gain = _more(card.worth.value - card.usual)
    wins = "no more often" if gain == "no more" else f"{gain} games in 100"
    told = [f"A player who {_GOT[card.way]} one wins {wins} than with {peers}."]
    if card.idle:
        told.append("The bots seldom use it.")
    if card.way == "chosen" and card.verdict == "strong" and card.edge and card.edge.low > 0:
        told.append(f"A player who may not take it wins {_more(-card.edge.value)}.")
    if card.after:
        told.append(f"That shows once {listed(card.after)} has been mended.")
    headline = f"{card.name} is too {card.verdict}"
    if card.suggestion:
        headline += f": change {change_text(card.suggestion)}"
        told.append("With the change it stood out no longer, in fresh games.")
    elif card.sought:
        told.append(
            "No change that was tried to one of its numbers mends it: rethink what it does."
        )
    else:
        told.append("No change to it was tried: mend the others first, or give more --games.")
    reason = " ".join(told)
    return Advice(
        headline=f"{headline}.", reason=reason, game=card.game, names=(card.name,), card=card
    )


def _more(share: float) -> str:
    games = round(100 * share)
    return f"{abs(games)} {'fewer' if games < 0 else 'more'}" if games else "no more"


def _strategy(balance: Balance) -> Iterator[Advice]:
    if (found := balance.judgement.strategies) and found.dominant:
        own = [d for d in found.duels if d.player == found.dominant and d.rivals != FREE_PLAY]
        yield Advice(
            headline=f"One way to play beats the others: {found.dominant}.",
            reason=f"It wins {percent(min(duel.wins.value for duel in own))} of games "
            "against the best of them, and a bot that is free to do anything does little better. "
            "Weaken it, or give the others an answer to it.",
            story=found.story,
        )


def _flow(balance: Balance) -> Iterator[Advice]:
    found, fair = balance.judgement, 1 / balance.judgement.sides
    early = found.lead and found.lead.early_leader_wins
    if found.lead and early and early.low > fair + _RUNAWAY * (1 - fair):
        yield Advice(
            headline="Give those behind a way back.",
            reason=f"Whoever leads a third of the way in wins {percent(early.value)} of games.",
            story=found.lead.story,
        )
    against_random = [duel.wins for duel in found.skill if duel.rivals == "random"]
    skilled = [d.wins for d in found.skill if d.rivals == "random" and d.player != "search"]
    bar = _SOME_SKILL * fair
    if skilled and all(w.high < bar for w in skilled) and all(w.low < bar for w in against_random):
        best = percent(max(wins.value for wins in skilled))
        yield Advice(
            headline="Make the choices matter more, unless it is meant as a game of luck.",
            reason=f"A practised bot wins {best} of games against random players, where luck "
            f"alone would give it {percent(fair)}.",
            game=0,
        )
