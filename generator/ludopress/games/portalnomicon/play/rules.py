"""What the engine is given: the rules, the bots, what to look for and what must always hold."""

from ludopress.games.portalnomicon.data import Temple
from ludopress.games.portalnomicon.play.bots import best, casual
from ludopress.games.portalnomicon.play.turns import Raid, setup, turn
from ludopress.kit import Checklist, Count, Rules, SearchBot


def invariant(raid: Raid) -> None:
    assert raid.wounds <= raid.spec.talismans
    assert raid.medallions <= sum(space <= raid.space for space in raid.board.ids("medallion"))
    assert len(raid.hidden) % raid.spec.tablet.block == 0


def checklist(edition: Temple, players: int, bot: str) -> Checklist:
    board, odds = edition.data.boards[0], edition.data.odds[0]
    return Checklist(
        counts=[Count("landed", range(1, len(board.spaces)), of="spaces", every=False)],
        exact={"top_rank": odds.grade} if bot == "best" else {},
        even=(),
        about={
            "top_rank": "Games that end at the top rank, over all shuffles. Printed cards leave "
            f"out the hopeless ones, and on them the best play gets there {odds.dealt:.0%} of the "
            "time.",
            "escaped": "Games that end at the portal, at any rank.",
            "medallions": "Medallions carried out, in games that end at the portal.",
            "rank": "The rank earned, in games that end at the portal.",
            "wounds": "Talismans broken in a game.",
            "landed": "How often a move ends on each space.",
        },
    )


RULES = Rules(
    setup=setup,
    turn=turn,
    players=(1,),
    seats=("thief",),
    bots={"best": best, "casual": casual, "search": SearchBot(bot=casual)},
    checklist=checklist,
    invariant=invariant,
    turn_limit=100,
)
