"""The code on a card, which only the holder of the seed can make. It must never change."""

from collections.abc import Iterable, Sequence

from ludopress.games.portalnomicon.data import Board, Card
from ludopress.kit import Stream

CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letter that could be taken for a digit."""
CODE_LENGTH = 8
_LETTER_OF_BYTE = (CHARACTERS * 8).encode()


def codes_of(run_stream: Stream, boards: Sequence[Board], cards: Iterable[Card]) -> list[str]:
    """Such as ``7K3M-9QXD``: 40 bits, from a stream that deals nothing else."""
    streams = [run_stream.fork("code", board.key) for board in boards]
    draws = (streams[card.board].fork(card.serial).take(CODE_LENGTH) for card in cards)
    codes = (draw.translate(_LETTER_OF_BYTE).decode() for draw in draws)
    return [f"{code[:4]}-{code[4:]}" for code in codes]
