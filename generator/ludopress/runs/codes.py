"""The code on a card, which only the holder of the seed can make. It must never change."""

import hmac
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ludopress.base.problems import InputError, quoted
from ludopress.generators.streams import Stream

CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letter that could be taken for a digit."""
CODE_LENGTH = 8
_LETTER_OF_BYTE = (CHARACTERS * 8).encode()
_LONGEST = 100
_LABEL = re.compile(r"^\W*N[O°]?")
_LOOKALIKES = str.maketrans("OIL", "011")
_SERIAL = re.compile(r"[0-9]{1,8}")
_PRINTED_SERIAL = re.compile(r"[0-9]{6,8}")


class Claim(NamedTuple):
    serial: int
    code: str
    """As it would be printed."""

    def __str__(self) -> str:
        return f"No. {self.serial:06}-{self.code}"


@dataclass(frozen=True)
class Issuer:
    """Knows the code of any serial, without dealing its card."""

    stream: Stream
    boards: Sequence[str]
    """Their keys."""

    def __call__(self, serials: Sequence[int]) -> list[str]:
        """Such as ``7K3M-9QXD``: 40 bits, from a stream that deals nothing else."""
        streams = [self.stream.fork("code", key) for key in self.boards]
        draws = (streams[(n - 1) % len(streams)].fork(n).take(CODE_LENGTH) for n in serials)
        codes = (draw.translate(_LETTER_OF_BYTE).decode() for draw in draws)
        return [f"{code[:4]}-{code[4:]}" for code in codes]

    def issued(self, claim: Claim) -> bool:
        """It takes as long for a near miss as for a wild guess."""
        return hmac.compare_digest(self([claim.serial])[0], claim.code) and claim.serial > 0


def claim_of(typed: str) -> Claim:
    """From a card's number as somebody typed it."""
    text = _LABEL.sub("", unicodedata.normalize("NFKC", typed[:_LONGEST]).upper())
    groups = re.findall(r"[^\W_]+", text.translate(_LOOKALIKES))
    # A serial that stands apart must not lend a figure to a code that is one short.
    apart = len(groups) > 1 and _PRINTED_SERIAL.fullmatch(groups[0])
    joined = "".join(groups)
    split = len(groups[0]) if apart else max(0, len(joined) - CODE_LENGTH)
    serial, code = joined[:split], joined[split:]
    shaped = _SERIAL.fullmatch(serial) and len(code) == CODE_LENGTH and code.isascii()
    if not shaped or len(typed) > _LONGEST:
        raise InputError(
            f"--code: {quoted(typed)} is not a serial and {CODE_LENGTH} letters or figures",
            "type all of the card's number, such as 000123-7K3M-9QXD; quote it if it has spaces",
        )
    return Claim(int(serial), f"{code[:4]}-{code[4:]}")
