"""Scratch cards, as a kind of run."""

from collections.abc import Iterator

from pydantic import Field

from ludopress.games.portalnomicon.data import Card, Data, Temple
from ludopress.games.portalnomicon.draw import measures, organiser, palette
from ludopress.games.portalnomicon.draw.printer import Printer
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.run import answer, dealer, likeness, records
from ludopress.games.portalnomicon.run.ranks import expected_ranks, table
from ludopress.games.portalnomicon.spec import MAX_BOARDS, Difficulty, Spec
from ludopress.kit import Model, Run, RunKind, Stream

_WORTH_A_TABLE = 50
"""For fewer cards, the expected ranks are mostly margin, and are only in the manifest."""


class _Flags(Model):
    difficulty: Difficulty | None = Field(
        None, description="easy, normal or hard. Unless given, the spec's, which is normal."
    )
    boards: int | None = Field(
        None, ge=1, le=MAX_BOARDS, description="Spread the cards over this many boards."
    )
    board_seed: str | None = Field(
        None, max_length=200, description="Draw other boards, from this public seed."
    )


def _boards(edition: Temple) -> list[str]:
    return [board.key for board in edition.data.boards]


def _deal(edition: Temple, stream: Stream, serials: range) -> list[Card]:
    return dealer.deal(edition.data.boards, edition.spec, stream, serials)


def _details(run: Run[Spec, Data]) -> dict[str, object]:
    odds = enumerate(run.edition.data.odds, 1)
    return {
        "difficulty": run.edition.spec.difficulty,
        "cover": run.settings["cover"],
        "boards": [{"board": number, **figures.model_dump()} for number, figures in odds],
        "expected": expected_ranks(run.edition, run.serials),
    }


def _summary(run: Run[Spec, Data]) -> Iterator[str]:
    edition = run.edition
    for number, odds in enumerate(edition.data.odds, 1):
        yield (
            f"Board {number} ({edition.spec.difficulty}): grade {odds.grade:.1%}; "
            f"{odds.accepted:.0%} of shuffles accepted; the best play reaches the top rank on "
            f"about {odds.dealt:.0%} of dealt cards"
        )
    if len(run.serials) >= _WORTH_A_TABLE:
        yield from table(expected_ranks(edition, run.serials))


SCRATCH = RunKind(
    game=GAME,
    command="scratch",
    noun="scratch card",
    flags=_Flags,
    keys={"difficulty": "difficulty", "boards": "boards", "board_seed": "seed"},
    boards=_boards,
    deal=_deal,
    likeness=likeness.likeness,
    chance_alike=likeness.chance_alike,
    more_cards="use more --boards",
    records=records.jsonl_bytes,
    table=records.csv_bytes,
    answer=answer.answer,
    details=_details,
    summary=_summary,
    printer=Printer,
    size=(measures.WIDTH, measures.HEIGHT),
    logo_size=organiser.LOGO_SIZE,
    drift=measures.OVERLAP,
    blacks=(palette.INK,),
)
