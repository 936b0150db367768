"""What the engine is given: the rules, the bots, and what a playtest should look for."""

from ludopress.games.atmosfear.data import Atmosfear
from ludopress.games.atmosfear.play.bots import planner
from ludopress.games.atmosfear.play.hour import setup, turn
from ludopress.games.atmosfear.play.state import box_of, invariant, redeal, view
from ludopress.games.atmosfear.spec import PLAYERS
from ludopress.kit import Checklist, Count, Rules, SearchBot

_ABOUT = {
    "gatekeeper_wins": "Games that ran out of time or were forfeited.",
    "forfeits": "Games in which more than half the players reached no headstone in time.",
    "late_for_a_headstone": "The share of players who were still Numb Skulls at the deadline.",
    "minutes": "Time on the clock when the game ended. The table's pace is an assumption.",
    "winning_minute": "The same, for games that a player won.",
    "fear_draw_wins": "Draws from the Well of Fears that brought out someone else's fear.",
    "wins_by_harbinger": "Each Harbinger's share of the games that a Harbinger won.",
    "wins_by_role": "A player's chance of winning as a Harbinger, and as a Soul Ranger.",
    "ranger_wins": "Games that a Soul Ranger won.",
    "longest_wait_minutes": "The longest that any player went without a turn in which to move.",
    "landed": "Moves that ended on each square by an exact roll.",
    "fate": "Fate cards drawn.",
}


def checklist(edition: Atmosfear, players: int, bot: str) -> Checklist:
    deck = [card.name for card in edition.spec.fate if players in card.players]
    return Checklist(
        counts=[
            # A side that is seldom turned up, or a Black Hole, may well go unvisited.
            Count("landed", box_of(edition).atlas.names, of="spaces", every=False),
            Count("fate", deck, of="cards"),
        ],
        exact={"fear_draw_wins": (players - 1) / players},
        about=_ABOUT,
    )


RULES = Rules(
    setup=setup,
    turn=turn,
    players=PLAYERS,
    seats=("the Chosen One",),
    bots={"planner": planner, "search": SearchBot(bot=planner, rollouts=16)},
    view=view,
    redeal=redeal,
    checklist=checklist,
    invariant=invariant,
    turn_limit=4000,
    build_games=60,
)
