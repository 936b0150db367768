"""Takes a cell's value and its Excel number format; returns the text that the spreadsheet shows."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ludopress.spec.cardlists.dates import show_date

# Formats 14 and 22 follow the settings of whoever opens the file. We show them the ISO way.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    12: "# ?/?",
    13: "# ??/??",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
}

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|(?<=/)[1-9]\d*|.',
    re.IGNORECASE | re.DOTALL,
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*\]")
_USUAL_CONDITIONS: dict[int, tuple[tuple[str, float] | None, ...]] = {
    1: (None,),
    2: ((">=", 0), None),
    3: ((">", 0), ("<", 0), None),
}
"""For sections that state none, by how many sections there are."""
_OWN_SIGN = re.compile("[-(\u2212\u2013]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARE |= {"=": operator.eq, "<>": operator.ne}
_DIGITS = ("0", "#", "?")
_PADDING = {"0": "0", "#": "", "?": ""}
_LONGEST_FORMAT = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """A part of a format between semicolons. Literal text is a token that starts with ``"``."""

    tokens: list[str]
    condition: tuple[str, float] | None


@lru_cache(maxsize=8192)
def show_number(value: float, code: str, *, from_1904: bool) -> str:
    sections = [section for section in _sections(code)[:3] if "@" not in section.tokens]
    if not sections or not code or not math.isfinite(value):
        return _general(value)
    tokens, signed = _choose(sections, value)
    if any(map(_DATE_PART.fullmatch, tokens)):
        return show_date(value, tokens, from_1904=from_1904) or _general(value)
    text = _show_size(abs(value), tokens).strip()
    return f"-{text}" if signed and value < 0 and re.search("[1-9]", text) else text


def show_text(text: str, code: str) -> str:
    """Text is changed only by a format that puts words round it, such as ``"Level "@``."""
    tokens = _sections(code)[-1].tokens if "@" in code else []
    if tokens.count("@") != 1:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    sections = [_Section([], None)]
    for token in _TOKEN.findall(code[:_LONGEST_FORMAT]):
        tokens = sections[-1].tokens
        if token == ";":
            sections.append(_Section([], None))
        elif condition := _CONDITION.fullmatch(token):
            sections[-1] = _Section(tokens, (condition[1], float(condition[2])))
        elif token.startswith("[$"):
            tokens.append('"' + token[2:-1].partition("-")[0])
        elif token[0] in '"\\':
            tokens.append('"' + (token[1:].removesuffix('"') if token[0] == '"' else token[1:]))
        elif _DATE_PART.fullmatch(token.lower()) or token.lower() in ("general", "am/pm", "a/p"):
            tokens.append(token.lower())
        elif token[0] not in "[_*":  # Colours, and spacing that lines up a column.
            tokens.append(token)
    return sections


def _choose(sections: list[_Section], value: float) -> tuple[list[str], bool]:
    """The section for a value, and whether a minus sign is left for us to add."""
    usual = _USUAL_CONDITIONS[len(sections)]
    if len(sections) == 2 and sections[1].condition:
        usual = _USUAL_CONDITIONS[3][:2]
    conditions = [own or implied for (_, own), implied in zip(sections, usual, strict=True)]

    def chosen(number: float) -> int | None:
        met = (n for n, c in enumerate(conditions) if not c or _COMPARE[c[0]](number, c[1]))
        return next(met, None)

    if (index := chosen(value)) is None:
        return ["general"], True
    tokens, own = sections[index]
    # A section that only negative numbers reach marks them in its own way, if at all.
    limits = [0.0, *(condition[1] for condition in conditions if condition and condition[1] > 0)]
    samples = [*limits, *(math.nextafter(limit, math.inf) for limit in limits)]
    if index in map(chosen, samples):
        return tokens, True
    # Where the first takes only some of them, spreadsheets disagree. To keep the sign is safer.
    before = "".join(map(_literal, takewhile(lambda token: token not in _DIGITS, tokens)))
    narrow = index == 0 and own is not None and own[1] < 0
    return tokens, narrow and not _OWN_SIGN.search(before)


def _general(value: float) -> str:
    """Whole numbers in full, and fractions to the ten digits that Excel shows."""
    if value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if 1e-9 <= abs(value) < 1e10:
        return format(Decimal(f"{value:.10g}"), "f")
    return f"{value:.6G}"


def _literal(token: str) -> str:
    return token.removeprefix('"')


def _show_size(size: float, tokens: list[str]) -> str:
    if "general" in tokens or not any(token in _DIGITS for token in tokens):
        return "".join(_general(size) if t == "general" else _literal(t) for t in tokens)
    # Fifteen digits are all that a spreadsheet keeps, and they make 1.005 round up as it does.
    number = Decimal(f"{size:.15g}").scaleb(2 * tokens.count("%"))
    for at, token in enumerate(tokens):
        if token.upper() in ("E+", "E-"):
            return _scientific(number, tokens[:at], token, tokens[at + 1 :])
        if token == "/" and at and tokens[at - 1] in _DIGITS and tokens[at + 1 :]:
            return _fraction(Fraction(number), tokens[:at], tokens[at + 1 :])
    return _decimal(number, tokens)


def _split(tokens: list[str]) -> tuple[list[str], list[str]]:
    """The tokens before the decimal point, and those from it on."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point:]


def _count_digits(tokens: list[str]) -> int:
    return sum(token in _DIGITS for token in tokens)


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _decimal(number: Decimal, tokens: list[str]) -> str:
    shape = "".join("0" if token in _DIGITS else token[0] for token in tokens)
    # A comma between digits groups thousands; one after them divides by a thousand.
    thousands = sum(map(len, re.findall("(?<=0),++(?!0)", shape)))
    before, after = _split([token for token in tokens if token != ","])
    rounded = _rounded(number.scaleb(-3 * thousands), _count_digits(after))
    whole, _, part = format(rounded, "f").partition(".")
    digits = iter(part.rstrip("0"))
    tail = (next(digits, _PADDING[t]) if t in _DIGITS else _literal(t) for t in after)
    return _whole(whole, before, grouped="0,0" in shape) + "".join(tail)


def _whole(digits: str, tokens: list[str], *, grouped: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    least = next((len(places) - n for n, at in enumerate(places) if tokens[at] == "0"), 0)
    left = list(digits.lstrip("0").zfill(least))
    for at in range(len(left) - 4, -1, -3) if grouped else ():
        left[at] += ","
    shown = [_literal(token) for token in tokens]
    for at in reversed(places[1:]):
        shown[at] = left.pop() if left else ""
    if not places:
        return "".join(shown + left)
    shown[places[0]] = "".join(left)
    return "".join(shown)


def _scientific(number: Decimal, before: list[str], mark: str, after: list[str]) -> str:
    whole, part = _split(before)
    step = max(1, _count_digits(whole))
    exponent = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-exponent), _count_digits(part)) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else mark[1].strip("-")
    mantissa = _decimal(number.scaleb(-exponent), before)
    return f"{mantissa}{mark[0]}{sign}{_whole(str(abs(exponent)), after)}"


def _fraction(number: Fraction, before: list[str], after: list[str]) -> str:
    while before and before[-1] in _DIGITS:
        before = before[:-1]
    if after[0].isdecimal() and int(after[0]):
        below, after = int(after[0]), after[1:]
    else:
        below = number.limit_denominator(max(1, 10 ** _count_digits(after) - 1)).denominator
    above = math.floor(number * below + Fraction(1, 2))
    unit = "".join(_literal(token) for token in after if token not in _DIGITS)
    if not _count_digits(before):
        return f"{_whole('', before)}{above}/{below}{unit}"
    whole, above = divmod(above, below)
    if not above:
        return (_whole(str(whole), before).strip() or "0") + unit
    return f"{_whole(str(whole), before)}{above}/{below}{unit}"
