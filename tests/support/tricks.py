"""A toy with hidden hands and a choice out of turn: the higher card takes the trick."""

import os
from dataclasses import dataclass

from ludopress.generators.edition import new_edition
from ludopress.simulation.rules import Checklist, Count, Outcome, Rules
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model


class TricksSpec(GameSpec):
    cards: int = 14
    tricks: int = 5
    left_in_box: tuple[int, ...] = ()
    hats: bool = False
    """Adds a choice that changes nothing."""


def edition(**settings):
    return new_edition("tricks", TricksSpec(**{"title": "Tricks"} | settings), Model())


@dataclass
class Deal:
    spec: TricksSpec
    deck: list[int]
    hands: list[list[int]]
    taken: list[int]
    played: list[int]
    leader: int


def setup(edition, table):
    spec = edition.spec
    deck = [card for card in range(1, spec.cards + 1) if card not in spec.left_in_box]
    hands = [sorted(table.draw("deck", deck) for _ in range(3)) for _ in range(2)]
    return Deal(spec, deck, hands, [0, 0], [], table.chance("coin", (0, 1)))


def turn(deal, table):
    leader, follower = deal.leader, 1 - deal.leader
    table.turn_of(leader)
    if deal.spec.hats:
        table.note("wears", table.choose(leader, "hat", ["red", "blue"]), player=leader)
    lead = _play(deal, leader, table.choose(leader, "lead", deal.hands[leader]))
    reply = _play(deal, follower, table.choose(follower, "reply", deal.hands[follower], lead=lead))
    deal.leader = leader if lead > reply else follower
    deal.taken[deal.leader] += 1
    table.note("takes the trick", player=deal.leader)
    table.measure("lead_wins", lead > reply)
    table.measure("winning_card", "high" if max(lead, reply) > 10 else "low")

    if sum(deal.taken) == deal.spec.tricks:
        ending = "close" if min(deal.taken) == deal.spec.tricks // 2 else "rout"
        return Outcome([deal.taken.index(max(deal.taken))], ending=ending)
    for hand in deal.hands:
        hand.append(table.draw("deck", deal.deck))
        hand.sort()
    return None


def turn_that_tells_its_process(deal, table):
    table.measure("process", str(os.getpid()))
    return turn(deal, table)


def _play(deal, player, card):
    deal.hands[player].remove(card)
    deal.played.append(card)
    return card


def view(deal, player):
    return deal.hands[player], deal.taken, deal.played


def redeal(deal, player, rng):
    theirs = deal.hands[1 - player]
    hidden = sorted(deal.deck + theirs)
    rng.shuffle(hidden)
    deal.hands[1 - player], deal.deck = sorted(hidden[: len(theirs)]), hidden[len(theirs) :]


def invariant(deal):
    cards = len(deal.deck) + sum(map(len, deal.hands)) + len(deal.played)
    assert cards == deal.spec.cards - len(deal.spec.left_in_box), "a card is lost"


def thrifty(decision):
    """Leads its best, and replies with the least card that wins, or else its least."""
    if decision.question == "reply":
        return min(decision.options, key=lambda card: (card < decision.facts["lead"], card))
    return max(decision.options)


def checklist(edition, players, bot):
    return Checklist(counts=[Count("deck", range(1, edition.spec.cards + 1), of="cards")])


RULES = Rules(
    setup=setup,
    turn=turn,
    players=[2],
    bots={"thrifty": thrifty},
    view=view,
    redeal=redeal,
    invariant=invariant,
    checklist=checklist,
)
