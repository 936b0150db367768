"""The traits of serials and codes: a column of yes or no for each, and the words for it."""

import numpy as np
from numpy.typing import NDArray

from ludopress.runs.codes import CHARACTERS, CODE_LENGTH

Traits = NDArray[np.bool_]
"""By card and trait."""

_DIVISORS = (2, 3, 4, 5, 7, 8, 10, 16)
_DIGITS = {"tens": 10, "hundreds": 100}
_SERIAL_BITS = range(1, 10)
_CODE_BITS = range(5)


def of_serials(serials: NDArray[np.int64]) -> Traits:
    column = serials[:, None]
    return _columns(
        *(column % divisor == _remainders(divisor) for divisor in _DIVISORS),
        *(column // unit % 10 == np.arange(10) for unit in _DIGITS.values()),
        column >> np.array(_SERIAL_BITS) & 1 == 1,
    )


def serial_names() -> list[str]:
    return [
        *(
            "the serial is odd" if divisor == 2 else f"the serial over {divisor} leaves {left}"
            for divisor in _DIVISORS
            for left in _remainders(divisor)
        ),
        *(f"the serial's {name} digit is {digit}" for name in _DIGITS for digit in range(10)),
        *(f"bit {bit} of the serial is set" for bit in _SERIAL_BITS),
    ]


def of_codes(codes: NDArray[np.uint8]) -> Traits:
    values = codes[:, :, None]
    letters = np.arange(len(CHARACTERS), dtype=np.uint8)
    return _columns(values == letters, values >> np.array(_CODE_BITS, np.uint8) & 1)


def code_names() -> list[str]:
    places = [f"character {place} of the code" for place in range(1, CODE_LENGTH + 1)]
    return [
        *(f"{place} is {letter}" for place in places for letter in CHARACTERS),
        *(f"bit {bit} of {place} is set" for place in places for bit in _CODE_BITS),
    ]


def _remainders(divisor: int) -> NDArray[np.int64]:
    return np.arange(divisor == 2, divisor)  # even says no more than odd


def _columns(*arrays: NDArray[np.generic]) -> Traits:
    flat = [array.reshape(len(array), int(np.prod(array.shape[1:]))) for array in arrays]
    return np.concatenate(flat, axis=1, dtype=np.bool_, casting="unsafe")
