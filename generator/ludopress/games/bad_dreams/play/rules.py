"""What the engine is given: the rules, the bot, and what a playtest should look for."""

from ludopress.games.bad_dreams.data import DreamEdition
from ludopress.games.bad_dreams.play.bots import night_1_survival, wary
from ludopress.games.bad_dreams.play.state import PLAYERS, invariant, setup
from ludopress.games.bad_dreams.play.turns import turn
from ludopress.kit import Checklist, Count, Rules

_ABOUT = {
    "night_1_survival": "The share of first nights that the child survives.",
    "nights_survived": "A child's score in one round.",
    "survival_by_night": "The share of children who survive each night, of those who reach it.",
    "won_by_reaching_bed": "Of nights survived, those that end under the bed and not at dawn.",
    "caught_by": "The kind of apparition that makes the catch.",
    "hours_a_night": "How many moves the child makes in a night.",
    "best_rolls_to_goal": "The shortest way to the goal, over the child's highest usual roll.",
    "score_by_seat": "The lead in nights, with the last night's hours as a fraction.",
    "caught": "Where the child is caught.",
    "stopped": "Where a move of any figure ends.",
}


def checklist(edition: DreamEdition, players: int, bot: str) -> Checklist:
    spots = range(len(edition.data.board.spots))
    return Checklist(
        counts=[
            Count("caught", spots, of="spaces", every=False),
            Count("stopped", spots, of="spaces"),
        ],
        exact={"night_1_survival": night_1_survival(edition)} if bot == "wary" else {},
        # Seats are level only when one bot plays both.
        even=() if "," in bot else ("wins_by_seat",),
        about=_ABOUT,
    )


RULES = Rules(
    setup=setup,
    turn=turn,
    players=(PLAYERS,),
    seats=("child first", "hunter first"),
    bots={"wary": wary},
    checklist=checklist,
    invariant=invariant,
)
